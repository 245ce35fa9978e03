// Sorts what was read under one path into the executions of one run: a timing run and its counter passes.
import { dirname, relative } from 'node:path';
import { compareText, entry, groupBy, sumBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { counterNames } from '../../profile/profile.ts';
import type { Part } from '../tally/part.ts';
import { isMergedByCompute, prefixOf } from './file-names.ts';
import { findApart } from './one-run.ts';
import { invocationName } from './process-names.ts';
import { kernelNames, overlap, type Process, ranksOf } from './ranks.ts';

export interface Execution {
  name: string;
  counters: string[];
  /** In the order of their ranks. */
  parts: Process[];
  ranks: number[];
}

const total = (values: number[] = []) => sumBy(values, (value) => value);

/** Equal for copies, whatever their format. */
function fingerprint(parts: Part[]): string {
  const sum = (of: (part: Part) => number) => sumBy(parts, of).toPrecision(12);
  const counted = ({ profile }: Part) => profile.passes[0] ?? profile.runs[0];
  const counterSum = ({ profile }: Part) =>
    sumBy(Object.values(profile.passes[0]?.counters ?? {}), ({ sums }) => total(sums));
  const start = Math.min(...parts.map((part) => (part.profile.passes[0] ? 0 : part.firstStart)));
  return [
    sum((part) => total(counted(part)?.calls)),
    sum((part) => total(counted(part)?.totalNs)),
    sum(counterSum),
    start,
  ].join();
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first as Item);
}

/** Whether a process with fewer counters than `full` was in its pass all the same, and no pass or trace of its own. */
function missedItsTurn(part: Part, full: Part): boolean {
  const [pass] = full.profile.passes;
  const isMultiplexed = Object.values(pass?.counters ?? {}).some(({ dispatches }) => dispatches);
  if (part.profile.passes.length > 0) return isMultiplexed;
  // A filter left out its rank, or all its kernels.
  const own = kernelNames([part]);
  return overlap(part, full) || !full.profile.launches.some(({ kernel }, at) => pass?.calls[at] && own.has(kernel));
}

/** Processes that hold other counters are other passes, even in one file. */
function splitByCounters(parts: Process[]): Pick<Execution, 'counters' | 'parts'>[] {
  const groups: Pick<Execution, 'counters' | 'parts'>[] = [];
  const described = parts.map((part) => ({ part, counters: counterNames(part.profile) }));
  for (const { part, counters } of described.sort((a, b) => b.counters.length - a.counters.length)) {
    const holders = groups.filter((each) => counters.every((name) => each.counters.includes(name)));
    const group =
      holders.find((each) => each.counters.length === counters.length) ??
      holders.find((each) => missedItsTurn(part, each.parts[0] as Part));
    if (group) group.parts.push(part);
    else groups.push({ counters, parts: [part] });
  }
  return groups;
}

/** Orders pids by value. Not Intl.Collator, which takes longer to load than a small file takes to read. */
const naturalKey = ({ path, process }: Part) =>
  `${path}/${process}`.replace(/\d+/g, (digits) => digits.padStart(20, '0'));

function executionsOf(parts: Process[]): Execution[] {
  const executions = [...groupBy(parts, ({ execution }) => execution)].flatMap(([name, alike]) =>
    splitByCounters(alike).map(({ counters, parts: processes }) => {
      const identity = (part: Process) => [part.rank, prefixOf(part.path), part.process, fingerprint([part])].join();
      const ordered = distinct(processes, identity).sort((a, b) => compareText(naturalKey(a), naturalKey(b)));
      return { name, counters, parts: ordered, ranks: ranksOf(ordered) };
    }),
  );
  // Of two formats, JSON and rocpd say more than CSV. Passes go in an order that does not depend on their folders.
  const isCsv = ({ name }: Execution) => Number(/\.csv/.test(name));
  executions.sort(
    (a, b) =>
      compareText(a.counters.join(), b.counters.join()) || isCsv(a) - isCsv(b) || b.parts.length - a.parts.length,
  );
  return distinct(executions, ({ counters, parts: processes }) => `${counters}/${fingerprint(processes)}`);
}

/** --kernel-trace together with --pmc writes a trace of the pass, whose kernels ran one at a time. */
function isTraceOfPass(trace: Execution, passes: Execution[]): boolean {
  const [part] = trace.parts;
  return passes.some(({ parts }) =>
    parts.some(
      (other) =>
        part !== undefined &&
        dirname(other.path) === dirname(part.path) &&
        prefixOf(other.path) === prefixOf(part.path) &&
        overlap(part, other),
    ),
  );
}

/** The executions that cannot all be of one run, if there are any. */
function findUnrelated(traces: Execution[], passes: Execution[]): Execution[] | undefined {
  const merged = passes.filter(({ name }) => isMergedByCompute(name));
  const rivals = [
    traces,
    distinct(merged, ({ name }) => name),
    ...[...groupBy(passes, ({ counters }) => counters.join()).values()].map((alike) =>
      distinct(alike, ({ name }) => invocationName(name)),
    ),
  ].find((executions) => executions.length > 1);
  if (rivals) return rivals;

  const all = [...traces, ...passes];
  const kernels = all.map(({ parts }) => kernelNames(parts)).filter((names) => names.size > 0);
  const widest = kernels.toSorted((a, b) => b.size - a.size)[0] ?? new Set();
  return kernels.some((names) => ![...names].some((name) => widest.has(name))) ? all : undefined;
}

/** For each execution, the widest path that holds it and none of its rivals. */
function pathsOf(root: string, rivals: Pick<Execution, 'parts'>[]): string[] {
  const upFrom = (path: string): string[] => (relative(root, path) === '' ? [] : [path, ...upFrom(dirname(path))]);
  const holders = new Map<string, Set<unknown>>();
  for (const execution of rivals) {
    for (const step of execution.parts.flatMap(({ path }) => upFrom(path)))
      entry(holders, step, () => new Set()).add(execution);
  }
  return rivals.map(({ parts }) => {
    const path = parts[0]?.path ?? root;
    return upFrom(path).findLast((step) => holders.get(step)?.size === 1) ?? path;
  });
}

export interface RunExecutions {
  /** Where the durations come from: the trace, or else always the same one of the passes. */
  timing: Execution;
  isSerialised: boolean;
  passes: Execution[];
}

function unrelatedRuns(root: string, runs: Pick<Execution, 'parts'>[], why = ''): UserError {
  const paths = [...new Set(pathsOf(root, runs))].sort();
  return new UserError(
    `${root} holds several unrelated runs, and a path is one run. ${why}Pass one or more of these instead:\n  ${paths.join('\n  ')}`,
  );
}

/** `isOneExecution` says that no file is left from another run, so that no doubt of it arises. */
export function sortExecutions(root: string, parts: Process[], isOneExecution = false): RunExecutions {
  const executions = executionsOf(parts);
  for (const execution of isOneExecution ? [] : executions) {
    const apart = findApart(execution.parts);
    if (apart)
      throw unrelatedRuns(
        root,
        apart.runs.map((each) => ({ parts: each })),
        `${apart.why} `,
      );
  }
  const passes = executions.filter(({ counters }) => counters.length > 0);
  const allTraces = executions.filter(({ counters }) => counters.length === 0);
  const traces = allTraces.filter((trace) => !isTraceOfPass(trace, passes));

  const unrelated = findUnrelated(traces, passes);
  if (unrelated) throw unrelatedRuns(root, unrelated);
  const calls = ({ parts: processes }: Execution) => sumBy(processes, ({ profile }) => total(profile.runs[0]?.calls));
  const isTimed = ({ parts: processes }: Execution) =>
    Number(processes.some(({ profile }) => total(profile.runs[0]?.totalNs) > 0));
  const fullest = [...allTraces, ...passes].toSorted((a, b) => isTimed(b) - isTimed(a) || calls(b) - calls(a));
  return { timing: traces[0] ?? (fullest[0] as Execution), isSerialised: traces.length === 0, passes };
}
