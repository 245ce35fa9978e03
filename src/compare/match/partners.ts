// Which loop of one run is which of another's, and which only rehearse the next.
import { groupBy, sumBy } from '../../collections.ts';
import { shapeKey } from '../../profile/kernels.ts';
import { align } from './align.ts';
import { isReshaped } from './laps.ts';
import { type Phase, type Stretch, timeIn } from './phases.ts';
import { typicalCalls } from './timing.ts';

export const MOSTLY = 0.75;
const NEARLY_ALL = 0.9;
/** Sizes of a sweep lie further apart in time than this. */
const SAME_SIZE = 0.6;
/** Without a flush between calls, a kernel may take only this share of its time. */
const WARM_CACHE = 0.35;
/** In loops: an optimiser makes its state between the first step and the second. */
const WARM_UP_REACH = 5;
const TRIAL_SHARE = 0.25;

export const closeness = (a: number, b: number) => Math.min(a, b) / (Math.max(a, b) || 1);
export const timeOf = (phases: Phase[]) => sumBy(phases, ({ totalNs }) => totalNs);
export const nsPerCall = ({ totalNs, calls }: Phase) => totalNs / (calls || 1);

/** The share of their dispatches that are of the same kernels. */
function kinship(a: Phase, b: Phase): number {
  let shared = 0;
  for (const { track, calls } of a.stretches) {
    if (track.role !== 'collective') shared += Math.min(calls / a.calls, (b.stretchOf(track)?.calls ?? 0) / b.calls);
  }
  return shared;
}

/** By the frequent kernel that differs most, since a cache flush takes as long at every size. */
function sizeCloseness(a: Phase, b: Phase): number {
  let least = closeness(nsPerCall(a), nsPerCall(b));
  for (const { track, calls, ns } of a.stretches) {
    if (calls >= a.calls / 4) least = Math.min(least, closeness(ns, b.stretchOf(track)?.ns ?? ns));
  }
  return least;
}

const isAlike = (a: Phase, b: Phase) => a.loop?.signature === b.loop?.signature;

/** Two sizes of one benchmark, each of which has its own counterpart on the other side. */
function areOtherSizes(a: Phase, b: Phase): boolean {
  return a.stretches.some((was) => {
    const { track } = was;
    const now = b.stretchOf(track);
    if (!now || was.calls < a.calls / 4 || !isReshaped(was, now) || closeness(was.ns, now.ns) > MOSTLY) return false;
    const { slices = [], after } = track.pair ?? {};
    // A shape that one side only tried is no counterpart of a winner.
    const isKept = ({ launch }: Stretch) =>
      slices.some(
        (slice) =>
          !slice.isReshaped &&
          slice.shape &&
          shapeKey(slice.shape) === shapeKey(launch) &&
          after &&
          closeness(slice.weight, typicalCalls(after.view, slice.after)) > TRIAL_SHARE,
      );
    return isKept(was) && isKept(now);
  });
}

/** Which kernels ran counts most, so that a slower loop is not taken for its larger neighbour. */
function likeness(a: Phase, b: Phase): number {
  if (!isAlike(a, b) && areOtherSizes(a, b)) return 0;
  const sizes = 0.4 * sizeCloseness(a, b) + 0.1 * closeness(a.calls, b.calls);
  return (0.1 + kinship(a, b) ** 2) * (1 + 0.5 * Number(isAlike(a, b)) + sizes);
}

/** The sizes of one benchmark, paired by size instead where that fits far better: the sweep runs in another order. */
function inAnyOrder(pairs: [Phase, Phase][]): [Phase, Phase][] {
  const misfit = (some: [Phase, Phase][]) => sumBy(some, ([a, b]) => 1 - sizeCloseness(a, b));
  const sweeps = groupBy(pairs, ([a, b]) => (isAlike(a, b) ? a.loop?.signature : a));
  return [...sweeps.values()].flatMap((sweep) => {
    if (sweep.length === 1) return sweep;
    const [older = [], newer = []] = [0, 1].map((side) =>
      sweep.map((pair) => pair[side] as Phase).sort((a, b) => nsPerCall(a) - nsPerCall(b)),
    );
    const bySize = older.map((a, at): [Phase, Phase] => [a, newer[at] as Phase]);
    return misfit(bySize) < misfit(sweep) / 4 && bySize.every(([a, b]) => kinship(a, b) > MOSTLY) ? bySize : sweep;
  });
}

/** For each of `reference` that has one, its partner among `loops`. */
export function partners(reference: Phase[], loops: Phase[], withWarmUps = loops): Map<Phase, Phase> {
  const byRank = groupBy(loops, ({ rank }) => rank);
  const pairs = [...groupBy(reference, ({ rank }) => rank)].flatMap(([rank, older]) => {
    const newer = byRank.get(rank) ?? [];
    const isUnchanged = (a: Phase, at: number) =>
      isAlike(a, newer[at] as Phase) && kinship(a, newer[at] as Phase) > MOSTLY;
    if (older.length !== newer.length || !older.every(isUnchanged)) return inAnyOrder(align(older, newer, likeness));
    return inAnyOrder(older.map((a, at): [Phase, Phase] => [a, newer[at] as Phase]));
  });
  // Benchmarks may change places, and so may workers that are numbered as they start.
  const kept = new Map(pairs.filter(([a, b]) => isAlike(a, b) && kinship(a, b) > MOSTLY));
  const taken = new Set(kept.values());
  const free = groupBy(
    withWarmUps.filter((loop) => !taken.has(loop)),
    ({ loop }) => loop?.signature,
  );
  for (const a of reference.filter((each) => !kept.has(each))) {
    const isSame = (b: Phase) =>
      !taken.has(b) && kinship(a, b) > MOSTLY && sizeCloseness(a, b) > SAME_SIZE && closeness(a.calls, b.calls) > 0.5;
    const moved = free.get(a.loop?.signature)?.find(isSame);
    if (moved) taken.add(kept.set(a, moved).get(a) as Phase);
  }
  for (const [a, b] of pairs) if (!kept.has(a) && !taken.has(b)) kept.set(a, b);
  return kept;
}

/** A rehearsal of a loop that follows soon, with the same kernels at the same sizes, and at greater length. */
export function isWarmUp(loop: Phase, at: number, loops: Phase[]): boolean {
  return loops.slice(at + 1, at + 1 + WARM_UP_REACH).some((later, between, next) => {
    if (timeOf(next.slice(0, between)) > 2 * loop.totalNs || later.rank !== loop.rank || later.calls < 1.5 * loop.calls)
      return false;
    // Among the same kernels, another signature is another of an autotuner's trials.
    const isSameCompany = later.stretches.length === loop.stretches.length && kinship(loop, later) > MOSTLY;
    if (isSameCompany && !isAlike(loop, later)) return false;
    const repeatedNs = sumBy(loop.stretches, (stretch) => {
      const again = later.stretchOf(stretch.track);
      const isSame =
        again &&
        !isReshaped(stretch, again) &&
        (isSameCompany
          ? closeness(stretch.ns, again.ns) > NEARLY_ALL
          : SAME_SIZE * stretch.ns < again.ns && WARM_CACHE * again.ns < stretch.ns);
      return isSame && again.calls > stretch.calls ? timeIn(stretch) : 0;
    });
    return repeatedNs > NEARLY_ALL * loop.totalNs;
  });
}
