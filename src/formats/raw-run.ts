// Reads the profiler output under each path, and sorts it into the executions of a run.
import { dirname, join, relative } from 'node:path';
import { groupBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import { type RunExecutions, sortExecutions } from './discover/executions.ts';
import { executionName } from './discover/process-names.ts';
import { type Found, findSources, isMergedByCompute, notProfilerOutput, statOf } from './discover/sources.ts';
import { NoKernels } from './errors.ts';
import { readSources } from './read-parallel.ts';
import type { TallyOptions } from './tally/process-tally.ts';
import type { Reading } from './tally/source-tally.ts';
import { checkCounted } from './tally/zero-counters.ts';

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

/** A shell beside the workload may leave an empty table. A folder with no other is a rank or pass that was lost. */
function checkNothingIsEmpty(root: string, { sources }: Found, readings: Reading[]): void {
  const tables = readings.filter((_, at) => sources[at]?.main.kind === 'dispatches');
  for (const alike of groupBy(tables, ({ path }) => `${dirname(path)}\n${executionName(root, path)}`).values()) {
    if (alike.some(({ parts }) => parts.length > 0)) continue;
    throw noKernels(`${alike[0]?.path}:1`, 'The file has a header and no rows.');
  }
}

/** rocprofv3 makes a folder for each pass, and writes no counter file there if it knew none of the counters. */
function passesWithoutCounters(root: string, { files }: Found, { passes }: RunExecutions): string[] {
  const passOf = (path: string) => /^(.*\/)?(pmc|pass)_\d+(?=\/)/.exec(relative(root, path))?.[0];
  const counted = new Set(passes.flatMap(({ parts }) => parts.map(({ path }) => passOf(path))));
  const folders = groupBy(files, ({ path }) => passOf(path));
  return [...folders]
    .filter(([folder, inside]) => folder && !counted.has(folder) && inside.every(({ kind }) => kind === 'agents'))
    .map(([folder = '']) => `${join(root, folder)} holds no counters. Check the names that this pass asked for.`);
}

function sortRun(path: string, found: Found, readings: Reading[]): RawRun {
  const isFolder = statOf(path).isDirectory();
  const root = isFolder ? path : dirname(path);
  const parts = readings.flatMap((reading) => reading.parts);
  checkNothingIsEmpty(root, found, readings);
  if (parts.length === 0) {
    if (readings.some(({ hostCalls }) => hostCalls.length > 0)) return { path, readings };
    const stored = found.files.filter(({ kind }) => kind === 'profile').map((file) => file.path);
    if (isFolder && stored.length > 0) {
      throw new UserError(
        `${path} holds stored profiles, and a folder is one run of profiler output. Pass one or more of these instead:\n  ${stored.join('\n  ')}`,
      );
    }
    if (found.files[0]?.kind === 'other' && !isFolder) throw notProfilerOutput(path);
    throw noKernels(path, isFolder ? describeContents(root, found) : `It holds ${found.files[0]?.kind} data alone.`);
  }

  const executions = sortExecutions(root, parts);
  // Older rocprof-compute takes the times in pmc_perf.csv from a run without counters, and saves that run beside it.
  const hasOwnTimingRun = found.files.some((file) => /(^|\/)timestamps\.csv/.test(file.path));
  if (isMergedByCompute(executions.timing.name) && hasOwnTimingRun) executions.isSerialised = false;
  return {
    path,
    readings,
    executions,
    warnings: [...checkCounted(executions.passes), ...passesWithoutCounters(path, found, executions)],
  };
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
