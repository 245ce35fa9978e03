// Follows each of the baseline's loops through every run. One with no partner is a benchmark that came or went.
import { entry, groupBy, sumBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { shapeKey } from '../../profile/kernels.ts';
import type { Run } from '../../profile/profile.ts';
import { align } from './align.ts';
import { isReshaped, type Lapped, lapRatioOf } from './laps.ts';
import { heaviestIn, loopsIn, type Phase, restOf, type Stretch, type Track, type Tracks } from './phases.ts';

export interface LoopPair {
  /** In the baseline's typical run. */
  reference: Phase;
  /** By job of the history and then by run. A run that lacks the loop leaves a gap. */
  jobs: (Lapped | undefined)[][];
  candidate: (Lapped | undefined)[];
  /** The runs of the newest baseline and of the candidate that have it. */
  before: Lapped[];
  after: Lapped[];
  /** It is a large part of the workload, or another size of such a part. Others are set-up. */
  isMain: boolean;
}

export interface LoopPairing {
  /** With one more for each rank, of what ran outside its loops. */
  loops: LoopPair[];
  came: Phase[];
  /** The shapes of each kernel in the loops that came or went. */
  unpairedShapes: Map<Track, Set<string>>;
  /** Why each run was taken as a whole, if it was. */
  whole?: 'untraced' | 'irregular';
}

const MAIN_SHARE = 0.1;
const MOSTLY = 0.75;
const NEARLY_ALL = 0.9;
/** Sizes of a sweep lie further apart in time than this. */
const SAME_SIZE = 0.6;
/** Without a flush between calls, a kernel may take only this share of its time. */
const WARM_CACHE = 0.35;
/** In loops: an optimiser makes its state between the first step and the second. */
const WARM_UP_REACH = 5;

const closeness = (a: number, b: number) => Math.min(a, b) / (Math.max(a, b) || 1);
const timeOf = (phases: Phase[]) => sumBy(phases, ({ totalNs }) => totalNs);
const nsPerCall = ({ totalNs, calls }: Phase) => totalNs / (calls || 1);

/** The share of their dispatches that are of the same kernels. */
function kinship(a: Phase, b: Phase): number {
  let shared = 0;
  for (const [track, { calls }] of a.stretches) {
    if (track.role !== 'collective')
      shared += Math.min(calls / a.calls, (b.stretches.get(track)?.calls ?? 0) / b.calls);
  }
  return shared;
}

const isAlike = (a: Phase, b: Phase) => a.loop?.signature === b.loop?.signature;

/** Two sizes of one benchmark, each of which has its own counterpart on the other side. */
function areOtherSizes(a: Phase, b: Phase): boolean {
  return [...a.stretches].some(([track, was]) => {
    const now = b.stretches.get(track);
    if (!now || was.calls < a.calls / 4 || !isReshaped(was, now) || closeness(was.ns, now.ns) > MOSTLY) return false;
    const isKept = ({ launch }: Stretch) =>
      track.pair?.slices.some(
        ({ shape, isReshaped: isNew }) => !isNew && shape && shapeKey(shape) === shapeKey(launch),
      );
    return isKept(was) && isKept(now);
  });
}

/** Which kernels ran counts most, so that a slower loop is not taken for its larger neighbour. */
function likeness(a: Phase, b: Phase): number {
  if (!isAlike(a, b) && areOtherSizes(a, b)) return 0;
  const sizes = 0.3 * closeness(nsPerCall(a), nsPerCall(b)) + 0.2 * closeness(a.calls, b.calls);
  return (0.1 + kinship(a, b) ** 2) * (1 + 0.5 * Number(isAlike(a, b)) + sizes);
}

/** For each of `reference` that has one, its partner among `loops`. */
function partners(reference: Phase[], loops: Phase[], withWarmUps = loops): Map<Phase, Phase> {
  const byRank = groupBy(loops, ({ rank }) => rank);
  const pairs = [...groupBy(reference, ({ rank }) => rank)].flatMap(([rank, older]) => {
    const newer = byRank.get(rank) ?? [];
    const isUnchanged = (a: Phase, at: number) =>
      isAlike(a, newer[at] as Phase) && kinship(a, newer[at] as Phase) > MOSTLY;
    if (older.length !== newer.length || !older.every(isUnchanged)) return align(older, newer, likeness);
    return older.map((a, at): [Phase, Phase] => [a, newer[at] as Phase]);
  });
  // Benchmarks may change places, and so may workers that are numbered as they start.
  const kept = new Map(pairs.filter(([a, b]) => kinship(a, b) > MOSTLY));
  const taken = new Set(kept.values());
  const free = groupBy(
    withWarmUps.filter((loop) => !taken.has(loop)),
    ({ loop }) => loop?.signature,
  );
  for (const a of reference.filter((each) => !kept.has(each))) {
    const isSame = (b: Phase) =>
      !taken.has(b) && kinship(a, b) > MOSTLY && closeness(nsPerCall(a), nsPerCall(b)) > SAME_SIZE;
    const moved = free.get(a.loop?.signature)?.find(isSame);
    if (moved) taken.add(kept.set(a, moved).get(a) as Phase);
  }
  for (const [a, b] of pairs) if (!kept.has(a) && !taken.has(b)) kept.set(a, b);
  return kept;
}

/** A rehearsal of a loop that follows soon, with the same kernels at the same sizes, and at greater length. */
function isWarmUp(loop: Phase, at: number, loops: Phase[]): boolean {
  return loops.slice(at + 1, at + 1 + WARM_UP_REACH).some((later, between, next) => {
    if (timeOf(next.slice(0, between)) > 2 * loop.totalNs || later.rank !== loop.rank || later.calls < 1.5 * loop.calls)
      return false;
    // Among the same kernels, another signature is another of an autotuner's trials.
    const isSameCompany = later.stretches.size === loop.stretches.size && kinship(loop, later) > MOSTLY;
    if (isSameCompany && !isAlike(loop, later)) return false;
    const repeatedNs = sumBy(loop.stretches, ([track, stretch]) => {
      const again = later.stretches.get(track);
      const isSame =
        again &&
        !isReshaped(stretch, again) &&
        (isSameCompany
          ? closeness(stretch.ns, again.ns) > NEARLY_ALL
          : SAME_SIZE * stretch.ns < again.ns && WARM_CACHE * again.ns < stretch.ns);
      return isSame && again.calls > stretch.calls ? stretch.calls * stretch.ns : 0;
    });
    return repeatedNs > NEARLY_ALL * loop.totalNs;
  });
}

/** Whatever the order of the runs. */
export function typicalRun({ runs }: ProfileView): Run {
  const total = (values: number[]) => sumBy(values, (value) => value);
  const sizes = runs.map((run) => ({
    run,
    loops: run.loops?.length ?? 0,
    calls: total(run.calls),
    ns: total(run.totalNs),
  }));
  return sizes.sort((a, b) => a.loops - b.loops || a.calls - b.calls || a.ns - b.ns)[runs.length >> 1]?.run as Run;
}

/** Whether the runs of one job agree on their loops. */
function repeats(typical: Phase[], runs: Phase[][]): boolean {
  const agreeing = runs.filter((loops) => {
    const found = [...partners(typical, loops)].filter(([a, b]) => closeness(nsPerCall(a), nsPerCall(b)) > MOSTLY);
    return typical.length <= 1 || timeOf(found.map(([a]) => a)) >= MOSTLY * timeOf(typical);
  });
  return 2 * agreeing.length > runs.length;
}

/** Whether a loop has taken in much that ran outside it on the other side, as when a few steps become many. */
function hasAbsorbed(phase: Phase, partner: Phase, elsewhere: Set<Track>): boolean {
  const moved = [...phase.stretches].filter(([track]) => !partner.stretches.has(track) && elsewhere.has(track));
  return moved.length > 1 && sumBy(moved, ([, { calls, ns }]) => calls * ns) > MAIN_SHARE * phase.totalNs;
}

/** Whether the other side does this loop's work in a few larger launches. */
function isRebatched(loop: Phase, others: Phase[]): boolean {
  const track = heaviestIn(loop);
  const isResized = track?.pair?.slices.every((slice) => slice.isReshaped) ?? false;
  return (
    isResized &&
    !others.some(({ stretches }) => track && stretches.has(track)) &&
    loop.totalNs > MAIN_SHARE * timeOf(others)
  );
}

const present = (runs: (Lapped | undefined)[] = []) => runs.filter((run) => run !== undefined);

function pairOf(reference: Phase, found: (Phase | undefined)[][]): LoopPair {
  const lapped = found.map((runs) =>
    runs.map((phase) => phase && { phase, reference, lapRatio: lapRatioOf(reference, phase), common: 1 }),
  );
  const [before, after] = [present(lapped.at(-2)), present(lapped.at(-1))];
  const shortest = Math.min(...[...before, ...after].map(({ lapRatio }) => lapRatio));
  for (const run of present(lapped.flat())) run.common = shortest / run.lapRatio;
  return { reference, jobs: lapped.slice(0, -1), candidate: lapped.at(-1) ?? [], before, after, isMain: false };
}

function markMain(pairs: LoopPair[], went: Phase[]): void {
  const gone = groupBy(went, ({ rank }) => rank);
  for (const [rank, ofRank] of groupBy(pairs, ({ reference }) => reference.rank)) {
    const total = timeOf([...ofRank.map(({ reference }) => reference), ...(gone.get(rank) ?? [])]);
    const loops = ofRank.filter(({ reference }) => reference.loop);
    const least = total * Math.min(MAIN_SHARE, 0.5 / loops.length);
    const large = loops.filter(({ reference }) => reference.totalNs >= least);
    const leaders = new Set(large.map(({ reference }) => heaviestIn(reference)));
    // What a looping kernel ran outside its loop is warm-up or tuning.
    const looping = new Set(large.flatMap(({ reference }) => [...reference.stretches.keys()]));
    const ownNs = ({ stretches }: Phase) =>
      sumBy(stretches, ([track, { calls, ns }]) =>
        looping.has(track) || track.role === 'collective' ? 0 : calls * ns,
      );
    for (const pair of ofRank) {
      const { reference } = pair;
      pair.isMain = reference.loop
        ? [...reference.stretches].some(
            ([track, { calls }]) => leaders.has(track) && 2 * calls >= (reference.loop?.laps ?? 0),
          )
        : ownNs(reference) >= total / 2;
    }
  }
}

/**
 * `history` is oldest first, and only its latest `depth` jobs are followed. With `isOneProgram`, no loop that came is
 * taken for a benchmark.
 */
export function pairLoops(
  history: ProfileView[],
  candidate: ProfileView,
  tracks: Tracks,
  depth: number,
  isOneProgram: boolean,
): LoopPairing {
  const views = [...history, candidate];
  const baseline = history.at(-1) as ProfileView;
  const isTraced = ({ runs }: ProfileView) => runs.every(({ loops, serialised }) => loops && !serialised);
  const runsOf = (view: ProfileView, at: number) => (at >= history.length - depth ? view.runs : []);
  const loops = new Map(views.flatMap((view, at) => runsOf(view, at).map((run) => [run, loopsIn(view, run, tracks)])));
  const timed = new Map([...loops].map(([run, all]) => [run, all.filter((loop, at) => !isWarmUp(loop, at, all))]));
  const loopsOf = (run: Run) => timed.get(run) ?? [];
  const [older, newer] = [loopsOf(typicalRun(baseline)), loopsOf(typicalRun(candidate))];

  const typical = partners(older, newer, loops.get(typicalRun(candidate)));
  const taken = new Set(typical.values());
  let [went, came] = [older.filter((loop) => !typical.has(loop)), newer.filter((loop) => !taken.has(loop))];
  const kernelsIn = (phases: Phase[]) => new Set(phases.flatMap(({ stretches }) => [...stretches.keys()]));
  const [ofWent, ofCame] = [kernelsIn(went), kernelsIn(came)];
  const isRegular =
    repeats(older, baseline.runs.map(loopsOf)) &&
    repeats(newer, candidate.runs.map(loopsOf)) &&
    ![...typical].some(([a, b]) => hasAbsorbed(b, a, ofWent) || hasAbsorbed(a, b, ofCame)) &&
    !went.some((loop) => isRebatched(loop, newer)) &&
    !came.some((loop) => isRebatched(loop, older)) &&
    !(isOneProgram && came.length > 0);
  const whole = isTraced(baseline) && isTraced(candidate) ? (isRegular ? undefined : 'irregular') : 'untraced';
  if (whole) [went, came] = [[], []];

  const restIn = (view: ProfileView, run: Run) => restOf(view, run, tracks, (!whole && loops.get(run)) || []);
  const references = [...(whole ? [] : older), ...restIn(baseline, typicalRun(baseline))];
  const found = views.map((view, at) =>
    (whole || isTraced(view) ? runsOf(view, at) : []).map((run) => {
      const ofLoops = whole ? undefined : partners(older, loopsOf(run), loops.get(run));
      const rests = new Map(restIn(view, run).map((rest) => [rest.rank, rest]));
      return (reference: Phase) => (reference.loop ? ofLoops?.get(reference) : rests.get(reference.rank));
    }),
  );
  const pairs = references
    .map((reference) =>
      pairOf(
        reference,
        found.map((runs) => runs.map((partnerOf) => partnerOf(reference))),
      ),
    )
    .filter(
      ({ before, after }) => 2 * before.length > baseline.runs.length && 2 * after.length > candidate.runs.length,
    );
  markMain(pairs, went);
  const unpairedShapes = new Map<Track, Set<string>>();
  for (const [track, { launch }] of [...came, ...went].flatMap(({ stretches }) => [...stretches])) {
    entry(unpairedShapes, track, () => new Set<string>()).add(shapeKey(launch));
  }
  return { loops: pairs, came, unpairedShapes, whole };
}
