// Reads the profiler output under each path, and sorts it into the executions of a run.
import { dirname, relative } from 'node:path';
import { NoKernels } from './errors.ts';
import { type RunExecutions, sortExecutions } from './executions.ts';
import type { TallyOptions } from './process-tally.ts';
import { readSources } from './read-parallel.ts';
import type { Reading } from './source-tally.ts';
import { type Found, findSources, isMergedByCompute, notProfilerOutput, statOf } from './sources.ts';
import { checkCounted } from './zero-counters.ts';

export interface RawRun {
  path: string;
  readings: Reading[];
  /** Absent where only host calls were traced. */
  executions?: RunExecutions;
  warnings?: string[];
}

const MOST_FILES_LISTED = 20;

export function noKernels(path: string, holds: string): NoKernels {
  return new NoKernels(
    `${path}: no kernel dispatches were found. ${holds}\nCheck that the workload ran on the GPU, and was profiled with --kernel-trace or --pmc.`,
  );
}

function describeContents(root: string, { files }: Found): string {
  const names = files.map(({ path }) => relative(root, path));
  const more = names.length > MOST_FILES_LISTED ? [`and ${names.length - MOST_FILES_LISTED} more`] : [];
  return names.length === 0
    ? 'It is empty.'
    : ['It holds:', ...names.slice(0, MOST_FILES_LISTED), ...more].join('\n  ');
}

function sortRun(path: string, found: Found, readings: Reading[]): RawRun {
  const isFolder = statOf(path).isDirectory();
  const root = isFolder ? path : dirname(path);
  const parts = readings.flatMap((reading) => reading.parts);
  // A table with a header alone may be a whole rank or pass that was lost.
  const emptyTable = found.sources.find(
    ({ main }, at) => main.kind === 'dispatches' && readings[at]?.parts.length === 0,
  );
  if (emptyTable) throw noKernels(`${emptyTable.main.path}:1`, 'The file has a header and no rows.');
  if (parts.length === 0) {
    if (readings.some(({ hostCalls }) => hostCalls.length > 0)) return { path, readings };
    if (found.files[0]?.kind === 'other' && !isFolder) throw notProfilerOutput(path);
    throw noKernels(path, isFolder ? describeContents(root, found) : `It holds ${found.files[0]?.kind} data alone.`);
  }

  const executions = sortExecutions(root, parts);
  // Older rocprof-compute takes the times in pmc_perf.csv from a run without counters, and saves that run beside it.
  const hasOwnTimingRun = found.files.some((file) => /(^|\/)timestamps\.csv/.test(file.path));
  if (isMergedByCompute(executions.timing.name) && hasOwnTimingRun) executions.isSerialised = false;
  return { path, readings, executions, warnings: checkCounted(executions.passes) };
}

/** The files of all the paths share one pool of threads. */
export async function readRawRuns(paths: string[], options: TallyOptions): Promise<RawRun[]> {
  const found: Found[] = [];
  for (const path of paths) found.push(await findSources(path));
  const readings = await readSources(
    found.flatMap(({ sources }) => sources),
    options,
  );
  return found.map((each, at) => sortRun(paths[at] ?? '', each, readings.splice(0, each.sources.length)));
}
