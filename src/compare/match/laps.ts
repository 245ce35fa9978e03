// Puts a phase in terms of the baseline's: how much longer it ran, and what each kernel cost over the calls in common.
import { sumBy } from '../../collections.ts';
import { firstPlaceWhere, weightedQuantile } from '../../stats/order.ts';
import type { Phase, Stretch } from './phases.ts';
import type { Track } from './tracks.ts';

/** One run's phase, beside the baseline's typical one. */
export interface Lapped {
  phase: Phase;
  reference: Phase;
  /** How many times as often it went round. */
  lapRatio: number;
  /** The share of its laps that every run has. */
  common: number;
  /** Kept by lapsIn. */
  laps?: number;
}

/** The laps changed only if all but this share of the loop changed with them. Otherwise some kernels ran more often. */
const STEADY_SHARE = 0.18;
/** Some calls are warm-up or set-up, so a count may follow the laps this loosely, as a share of their change. */
const SLACK = 0.3;
/** The calls that a loop may gain or lose at its two ends. */
const EDGE_CALLS = 2;

export const isReshaped = (a: Stretch, b: Stretch) =>
  a.launch.grid !== b.launch.grid || a.launch.workgroup !== b.launch.workgroup;

const distanceFromOne = (ratio: number) => Math.abs(Math.log(ratio));

export function lapRatioOf(reference: Phase, phase: Phase): number {
  let most = 0;
  let isSame = true;
  for (const { track, calls } of reference.stretches) {
    most = Math.max(most, calls);
    isSame &&= (phase.stretchOf(track)?.calls ?? calls) === calls;
  }
  if (isSame) return 1;

  const fewest = reference.loop ? Math.min(4, reference.loop.laps) : Math.max(Math.min(2, most), most / 10);
  const all = reference.stretches.flatMap((before) => {
    const { track } = before;
    const after = phase.stretchOf(track);
    if (!after || track.role !== 'compute' || before.calls < fewest) return [];
    // With as many calls in the run, only the loop's edge has moved.
    const ratio = phase.callsInRun(track) === reference.callsInRun(track) ? 1 : after.calls / before.calls;
    // Fewer launches of a larger grid are the same work in larger pieces.
    const ofItems = (ratio * after.launch.grid) / before.launch.grid;
    const isRebatched = isReshaped(before, after) && distanceFromOne(ofItems) < distanceFromOne(ratio) / 3;
    return {
      ratio: isRebatched ? 1 : ratio,
      ns: before.calls * before.ns,
      isIrregular: before.isIrregular || after.isIrregular,
    };
  });
  const regular = all.filter(({ isIrregular }) => !isIrregular);
  const witnesses = regular.length > 0 ? regular : all;
  const meanNs = sumBy(witnesses, ({ ns }) => ns) / witnesses.length || 1;
  witnesses.sort((a, b) => distanceFromOne(a.ratio) - distanceFromOne(b.ratio));
  return weightedQuantile(witnesses, ({ ns }) => (reference.loop ? 1 : 1 + ns / meanNs), STEADY_SHARE)?.ratio ?? 1;
}

/** A count as it would be at the baseline's number of laps. One that the laps explain is the baseline's own. */
function atBaselineLaps(count: number, was: number, { lapRatio, reference }: Lapped): number {
  if (lapRatio === 1 || was === 0) return count / lapRatio;
  const laps = reference.loop?.laps ?? Number.POSITIVE_INFINITY;
  const [own, all] = [Math.log(count / was), Math.log(lapRatio)];
  const slack = Math.max(2 / Math.min(count, was), 1 / (laps * Math.min(1, lapRatio)));
  const [least, most] = all > 0 ? [(1 - SLACK) * all, (1 + SLACK) * all] : [(1 + SLACK) * all, (1 - SLACK) * all];
  return count === was || (own >= least - slack && own <= most + slack) ? was : count / lapRatio;
}

export function callsIn(lapped: Lapped, track: Track): number {
  const { phase, reference, lapRatio } = lapped;
  const calls = phase.stretchOf(track)?.calls ?? 0;
  const was = reference.stretchOf(track)?.calls ?? 0;
  if (calls === was && lapRatio === 1) return was;
  // What comes and goes with the data says nothing about the laps that only one side has.
  const isIrregular = [phase, reference].every((each) => each.stretchOf(track)?.isIrregular ?? true);
  const isRare = Math.max(was, calls / lapRatio) < (reference.loop?.laps ?? 0);
  if (lapRatio !== 1 && reference.loop && isIrregular && (isRare || (was > 0 && calls > 0))) return was;
  if (lapRatio !== 1) return calls && atBaselineLaps(calls, was, lapped);
  if (was > 0 && Math.abs(calls - was) <= Math.min(EDGE_CALLS, (reference.loop?.laps ?? 0) / 5)) return was;
  // A loop's edge may fall a little earlier or later, which only moves calls to a neighbour.
  const inRun = phase.callsInRun(track) - reference.callsInRun(track);
  return was + Math.min(Math.max(0, inRun), Math.max(Math.min(0, inRun), calls - was));
}

/** Over the laps that every run has, so that a longer run of a growing cache is not slower. */
export function nsPerCallIn({ phase, common }: Lapped, track: Track): number | undefined {
  const stretch = phase.stretchOf(track);
  if (!stretch?.trend || common >= 1) return stretch?.ns;
  const { trend } = stretch;
  const wanted = common * stretch.calls;
  const next = firstPlaceWhere(trend.calls.length, (at) => (trend.calls[at] ?? 0) >= wanted);
  const [toCalls = stretch.calls, toNs = stretch.ns] = [trend.calls[next], trend.ns[next]];
  const [fromCalls = 0, fromNs = toNs] = [trend.calls[next - 1], trend.ns[next - 1]];
  return fromNs + ((toNs - fromNs) * (wanted - fromCalls)) / (toCalls - fromCalls);
}

/** The kernel's time in the phase, at the baseline's number of laps. */
export const costIn = (lapped: Lapped, track: Track) =>
  callsIn(lapped, track) * (nsPerCallIn(lapped, track) ?? lapped.reference.stretchOf(track)?.ns ?? 0);

/** What turns a loop's figure per lap into its total at the baseline's number of laps. */
export function lapsIn(lapped: Lapped): number {
  if (lapped.laps !== undefined) return lapped.laps;
  const { phase } = lapped;
  const calls = sumBy(phase.stretches, ({ track }) => (track.role === 'collective' ? 0 : callsIn(lapped, track)));
  lapped.laps = (phase.loop?.laps ?? 1) * (calls / phase.calls || 1);
  return lapped.laps;
}

/** It ran longer or shorter, or its edges fall elsewhere. */
export const hasOtherLaps = (run: Lapped) =>
  run.lapRatio !== 1 || Math.abs(lapsIn(run) / (run.phase.loop?.laps ?? 1) - 1) > 0.05;
