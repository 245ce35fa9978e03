// Reads the profiler output under each path, and sorts it into the executions of a run.
import { dirname, join, relative } from 'node:path';
import { groupBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import { withoutJoinedCopies } from './discover/compute.ts';
import { type RunExecutions, sortExecutions } from './discover/executions.ts';
import { isForeign, notProfilerOutput } from './discover/foreign.ts';
import { processName } from './discover/process-names.ts';
import { checkRanks, processesOf } from './discover/ranks.ts';
import { type Found, findSources, type Source, statOf } from './discover/sources.ts';
import { NoKernels } from './errors.ts';
import { readSources } from './read-source.ts';
import type { TallyOptions } from './tally/process-tally.ts';
import type { Reading } from './tally/source-tally.ts';
import { checkCounted } from './tally/zero-counters.ts';

export interface RawOptions extends TallyOptions {
  /** The gate itself filled each folder, in one execution, and knows how many ranks it started. */
  isOneExecution?: boolean;
}

export interface RawRun {
  path: string;
  sources: Source[];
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
  for (const alike of groupBy(
    tables,
    ({ path }) => `${dirname(path)}\n${processName(root, path).execution}`,
  ).values()) {
    if (alike.some(({ parts }) => parts.length > 0)) continue;
    throw noKernels(`${alike[0]?.path}:1`, 'The file has a header and no rows.');
  }
}

/** Beside one process it is a shell's. Beside several ranks, nothing in the file tells whether it was one more. */
function emptyBesideRanks(root: string, { sources }: Found, readings: Reading[], { timing }: RunExecutions): string[] {
  const empty = readings.find(
    ({ path, parts }, at) =>
      parts.length === 0 &&
      sources[at]?.main.kind !== 'host-events' &&
      processName(root, path).execution === timing.name,
  );
  if (!empty || new Set(timing.ranks).size < 2) return [];
  return [
    `${empty.path} holds no kernels, beside ranks that ran some. If it is a rank, the totals lack its work; if it is a shell or launcher, remove it.`,
  ];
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

function explainNoKernels(path: string, found: Found): UserError {
  const [first] = found.files;
  if (found.files.some(({ kind }) => kind === 'samples')) {
    return noKernels(path, 'PC samples need the kernel trace of the same run beside them.');
  }
  if (!statOf(path).isDirectory()) {
    return first?.kind === 'other'
      ? notProfilerOutput(path)
      : noKernels(path, `It holds no kernels, only ${first?.kind} data.`);
  }
  const stored = found.files.filter(({ kind }) => kind === 'profile').map((file) => file.path);
  if (stored.length > 0) {
    return new UserError(
      `${path} holds stored profiles, and a folder is one run of profiler output. Pass one or more of these instead:\n  ${stored.join('\n  ')}`,
    );
  }
  if (found.sources.length === 0 && found.files.some(({ kind }) => kind === 'binary')) {
    return new NoKernels(`${path} holds no profiler output. To read machine code, pass the binaries themselves.`);
  }
  const foreign =
    found.sources.length === 0 && found.files.find((file) => file.kind === 'other' && isForeign(file.path));
  return foreign ? notProfilerOutput(foreign.path) : noKernels(path, describeContents(path, found));
}

function sortRun(path: string, found: Found, all: Reading[], { isOneExecution }: RawOptions): RawRun {
  const isFolder = statOf(path).isDirectory();
  const root = isFolder ? path : dirname(path);
  const { sources } = found;
  checkNothingIsEmpty(root, found, all);
  const readings = withoutJoinedCopies(all);
  const processes = processesOf(root, sources, readings);
  if (processes.length === 0) {
    if (readings.some(({ hostCalls }) => hostCalls.length > 0)) return { path, sources, readings };
    throw explainNoKernels(path, found);
  }

  const executions = sortExecutions(root, processes, isOneExecution);
  const warnings = [
    ...checkCounted(executions.passes),
    ...passesWithoutCounters(path, found, executions),
    ...(isOneExecution || !isFolder
      ? []
      : [...checkRanks(root, found, executions.timing), ...emptyBesideRanks(root, found, all, executions)]),
  ];
  return { path, sources, readings, executions, warnings };
}

/** The files of all the paths share one pool of threads. */
export async function readRawRuns(paths: string[], options: RawOptions): Promise<RawRun[]> {
  const found: Found[] = [];
  for (const path of paths) found.push(await findSources(path));
  const readings = await readSources(
    found.flatMap(({ sources }) => sources),
    options,
  );
  return found.map((each, at) => sortRun(paths[at] ?? '', each, readings.splice(0, each.sources.length), options));
}
