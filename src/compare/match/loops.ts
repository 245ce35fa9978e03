// Follows each of the baseline's loops through every run. One with no partner is a benchmark that came or went.
import { entry, groupBy, sumBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { shapeKey } from '../../profile/kernels.ts';
import type { Run } from '../../profile/profile.ts';
import { haveAlikeLoops, MAIN_SHARE } from './alike-loops.ts';
import { type Lapped, lapRatioOf } from './laps.ts';
import { isWarmUp, partners, timeOf } from './partners.ts';
import { heaviestIn, loopsIn, type Phase, restOf } from './phases.ts';
import type { Track, Tracks } from './tracks.ts';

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

/** Whatever the order of the runs. */
function typicalRun({ runs }: ProfileView): Run {
  const total = (values: number[]) => sumBy(values, (value) => value);
  const sizes = runs.map((run) => ({
    run,
    loops: run.loops?.length ?? 0,
    calls: total(run.calls),
    ns: total(run.totalNs),
  }));
  return sizes.sort((a, b) => a.loops - b.loops || a.calls - b.calls || a.ns - b.ns)[runs.length >> 1]?.run as Run;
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
    const looping = new Set(large.flatMap(({ reference }) => reference.stretches.map(({ track }) => track)));
    const ownNs = ({ stretches }: Phase) =>
      sumBy(stretches, ({ track, calls, ns }) => (looping.has(track) || track.role === 'collective' ? 0 : calls * ns));
    for (const pair of ofRank) {
      const { reference } = pair;
      pair.isMain = reference.loop
        ? reference.stretches.some(({ track, calls }) => leaders.has(track) && 2 * calls >= (reference.loop?.laps ?? 0))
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
  const [typicalBefore, typicalAfter] = [typicalRun(baseline), typicalRun(candidate)];
  const [older, newer] = [loopsOf(typicalBefore), loopsOf(typicalAfter)];

  const typical = partners(older, newer, loops.get(typicalAfter));
  const taken = new Set(typical.values());
  let [went, came] = [older.filter((loop) => !typical.has(loop)), newer.filter((loop) => !taken.has(loop))];
  const isRegular =
    !(isOneProgram && came.length > 0) &&
    haveAlikeLoops(
      { typical: older, runs: baseline.runs.map(loopsOf), unpaired: went },
      { typical: newer, runs: candidate.runs.map(loopsOf), unpaired: came },
      typical,
    );
  const whole = isTraced(baseline) && isTraced(candidate) ? (isRegular ? undefined : 'irregular') : 'untraced';
  if (whole) [went, came] = [[], []];

  const restIn = (view: ProfileView, run: Run) => restOf(view, run, tracks, (!whole && run.loops) || []);
  const references = [...(whole ? [] : older), ...restIn(baseline, typicalBefore)];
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
  for (const { track, launch } of [...came, ...went].flatMap(({ stretches }) => stretches)) {
    entry(unpairedShapes, track, () => new Set<string>()).add(shapeKey(launch));
  }
  return { loops: pairs, came, unpairedShapes, whole };
}
