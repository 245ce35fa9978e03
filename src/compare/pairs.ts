// A kernel followed through the history to the candidate, and the series of values that are tested for it.
import { sumBy } from '../collections.ts';
import type { Weighted } from '../metrics/counters.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import type { Kernel } from '../profile/kernels.ts';
import { type Role, roleOf } from '../profile/names.ts';
import type { Series } from './fit.ts';
import { matchKernels } from './match-kernels.ts';
import { timePrior } from './priors.ts';
import { type Located, type Slice, sliceByShape } from './slices.ts';
import { steadyCalls, steadyNs, steadyTotalNs, typicalCalls, typicalTotalNs } from './timing.ts';

export interface Sized extends Located {
  calls: number;
  /** In a typical run, after warm-up. */
  totalNs: number;
}

export interface KernelPair {
  name: string;
  role: Role;
  before: Sized;
  after: Sized;
  /** In each profile before the newest baseline, oldest first. */
  earlier: (Located | undefined)[];
  slices: Slice[];
}

export interface Pairing {
  pairs: KernelPair[];
  added: Sized[];
  removed: Sized[];
}

function sized(view: ProfileView, kernel: Kernel): Sized {
  return { view, kernel, calls: typicalCalls(view, kernel.launches), totalNs: typicalTotalNs(view, kernel) };
}

/** `history` is oldest first, and not empty. */
export function pairKernels(history: ProfileView[], candidate: ProfileView, aliases?: Record<string, string>): Pairing {
  const newest = history.at(-1) as ProfileView;
  const matches = matchKernels(newest, candidate, aliases);
  const earlierMatches = history.slice(0, -1).map((view) => ({ view, matches: matchKernels(view, newest, aliases) }));
  const pairs: KernelPair[] = [];
  const added: Sized[] = [];
  for (const kernel of candidate.timedKernels()) {
    const counterpart = matches.get(kernel);
    const after = sized(candidate, kernel);
    if (!counterpart) {
      added.push(after);
      continue;
    }
    const before = sized(newest, counterpart);
    const earlier = earlierMatches.map(({ view, matches: older }) => {
      const found = older.get(counterpart);
      return found && { view, kernel: found };
    });
    pairs.push({
      name: kernel.name,
      role: roleOf(kernel.name),
      before,
      after,
      earlier,
      slices: sliceByShape(before, after),
    });
  }
  const kept = new Set(matches.values());
  const removed = newest.timedKernels().filter((kernel) => !kept.has(kernel));
  return { pairs, added, removed: removed.map((kernel) => sized(newest, kernel)) };
}

export const sideOf = (slices: Slice[], side: 'before' | 'after'): Weighted[] =>
  slices.map((slice) => ({ launches: slice[side], weight: slice.weight }));

export const pickedFrom = (slices: Slice[], { view, kernel }: Located): Weighted[] =>
  slices.map((slice) => ({ launches: slice.pick(view, kernel), weight: slice.weight }));

/** Each run's time per call, with the groups combined at their weights. A run that lacks a group gives nothing. */
export function nsPerCallByRun({ runs }: ProfileView, groups: Weighted[]): number[] {
  const values: number[] = [];
  for (const run of runs) {
    let total = 0;
    let weights = 0;
    for (const { launches, weight } of groups) {
      total += weight * steadyNs(run, launches);
      weights += weight;
    }
    if (total > 0) values.push(total / weights);
  }
  return values;
}

function priorOf({ view }: Located, slices: Slice[]) {
  const values = nsPerCallByRun(view, sideOf(slices, 'before'));
  return timePrior(
    Math.min(...values),
    sumBy(slices, ({ before }) => steadyCalls(view, before)),
  );
}

/** Time per call of these slices, at the baseline's call counts. */
export function perCallSeries({ before, after, earlier }: KernelPair, slices: Slice[]): Series {
  return {
    jobs: [
      ...earlier.map((located) => (located ? nsPerCallByRun(located.view, pickedFrom(slices, located)) : [])),
      nsPerCallByRun(before.view, sideOf(slices, 'before')),
    ],
    candidate: nsPerCallByRun(after.view, sideOf(slices, 'after')),
    prior: priorOf(before, slices),
  };
}

/** The kernel's whole time in a run, over the baseline's calls. The candidate's is first divided by `iterations`. */
export function totalSeries({ before, after, earlier, slices }: KernelPair, iterations: number): Series {
  const totals = (located: Located | undefined, divisor: number) =>
    located?.view.runs.map((run) => steadyTotalNs(run, located.kernel) / divisor).filter((ns) => ns > 0) ?? [];
  const calls = before.calls || 1;
  return {
    jobs: [...earlier, before].map((located) => totals(located, calls)),
    candidate: totals(after, calls * iterations),
    prior: priorOf(before, slices),
  };
}
