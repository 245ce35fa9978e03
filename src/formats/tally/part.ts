// What one process left in one source: plain data, which a worker thread can hand back.
import { compareText, groupBy } from '../../collections.ts';
import { emptyProfile, type Pass, type Profile, type Run } from '../../profile/profile.ts';
import type { ShapeOnAgent } from './cells.ts';
import type { Span } from './loops/trace.ts';
import type { ProcessTally } from './process-tally.ts';
import { warmUpShares } from './warm-up.ts';

export interface Part {
  path: string;
  /** Its label within a merged file, or what the file says of its rank, such as rank_2_of_4. */
  process: string;
  /** One run, and one pass if it has counters. Its launches are unsorted and all on rank 0. */
  profile: Profile;
  /** For each launch. */
  dispatchIds: number[];
  firstLine: number;
  hasClock: boolean;
  firstStart: number;
  lastEnd: number;
  hive?: string;
}

function runOf({ cells, options, recorder, timeline }: ProcessTally, copies: Span[]): Run {
  const warmUp = new Map<ShapeOnAgent, number[]>();
  const warmupCalls = cells.map(() => 0);
  const warmupNs = cells.map(() => 0);
  for (const shape of new Set(cells.map((cell) => cell.shape))) {
    const { earliest, calls, totalNs } = shape;
    const shares = warmUpShares(
      earliest.map(({ durationNs }) => durationNs),
      calls,
      totalNs,
      options.warmup,
    );
    warmUp.set(shape, shares);
    earliest.forEach(({ cell, durationNs }, at) => {
      const share = shares[at] ?? 0;
      warmupCalls[cell.index] = (warmupCalls[cell.index] ?? 0) + share;
      warmupNs[cell.index] = (warmupNs[cell.index] ?? 0) + share * durationNs;
    });
  }
  return {
    calls: cells.map((cell) => cell.calls),
    totalNs: cells.map((cell) => cell.totalNs),
    warmupCalls,
    warmupNs,
    loops: timeline && recorder.loops(timeline, cells, warmUp, copies, options.region),
  };
}

/** rocprof-compute has a column for each L2 channel, such as TCC_HIT[3]. They are kept as their sum. */
const wholeCounter = (name: string) => name.replace(/\[\d+\]$/, '_sum');

function passOf({ cells, counters }: ProcessTally): Pass {
  const pass: Pass = {
    calls: cells.map((cell) => cell.countedCalls),
    totalNs: cells.map((cell) => cell.countedNs),
    counters: {},
  };
  const columns = new Map<string, Pass['counters'][string]>();
  for (const [name, all] of groupBy(counters.all, (counter) => wholeCounter(counter.name))) {
    const whole = all.filter((counter) => counter.name === name);
    const indexes = (whole.length > 0 ? whole : all).map(({ index }) => index);
    const dispatches = cells.map(() => 0);
    const sums = cells.map(() => 0);
    for (const index of indexes) {
      cells.forEach((cell, at) => {
        dispatches[at] = Math.max(dispatches[at] ?? 0, cell.dispatches[index] ?? 0);
        sums[at] = (sums[at] ?? 0) + (cell.sums[index] ?? 0);
      });
    }
    columns.set(name, {
      sums,
      dispatches: dispatches.every((count, at) => count === pass.calls[at]) ? undefined : dispatches,
    });
  }
  return { ...pass, counters: Object.fromEntries([...columns].sort(([a], [b]) => compareText(a, b))) };
}

export function partOf(tally: ProcessTally, path: string, process: string, copies: Span[] = []): Part {
  const { cells, firstLine, hasClock, firstStart, lastEnd } = tally;
  const profile: Profile = {
    ...emptyProfile(),
    launches: cells.map(({ launch }) => ({ ...launch, firstNs: launch.firstNs - firstStart })),
    runs: [runOf(tally, copies)],
    passes: tally.counters.all.length > 0 ? [passOf(tally)] : [],
  };
  return {
    path,
    process,
    profile,
    dispatchIds: cells.map((cell) => cell.dispatchId),
    firstLine,
    hasClock,
    firstStart,
    lastEnd,
  };
}
