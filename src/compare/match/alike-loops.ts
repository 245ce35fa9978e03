// Whether two sides can be judged loop by loop. If the same work is cut into other loops, only the whole run can be.
import { groupBy, sumBy } from '../../collections.ts';
import { lapRatioOf } from './laps.ts';
import { closeness, MOSTLY, nsPerCall, partners, timeOf } from './partners.ts';
import { heaviestIn, type Phase, timeIn } from './phases.ts';
import type { Track } from './tracks.ts';

/** A loop with this much of the time is a large part of the workload. */
export const MAIN_SHARE = 0.1;

export interface Side {
  /** The loops of its typical run, and of every run. */
  typical: Phase[];
  runs: Phase[][];
  /** Those of the typical run that have no partner on the other side. */
  unpaired: Phase[];
}

/** Whether the runs of one job agree on their loops. */
function repeats({ typical, runs }: Side): boolean {
  const agreeing = runs.filter((loops) => {
    const found = [...partners(typical, loops)].filter(([a, b]) => closeness(nsPerCall(a), nsPerCall(b)) > MOSTLY);
    return timeOf(found.map(([a]) => a)) >= MOSTLY * timeOf(typical);
  });
  return 2 * agreeing.length > runs.length;
}

const byTrack = (phases: Phase[]) =>
  groupBy(
    phases.flatMap(({ stretches }) => stretches),
    ({ track }) => track,
  );

/** Whether a loop has taken in much that ran outside it on the other side, as when a few steps become many. */
function hasAbsorbed(phase: Phase, partner: Phase, elsewhere: Map<Track, unknown>): boolean {
  if (elsewhere.size === 0) return false;
  const lapRatio = lapRatioOf(phase, partner);
  const movedNs = phase.stretches.flatMap(({ track, calls, ns }) => {
    const extra = calls - (partner.stretchOf(track)?.calls ?? 0) / lapRatio;
    return elsewhere.has(track) && extra > calls / 2 ? extra * ns : [];
  });
  return movedNs.length > 1 && sumBy(movedNs, (ns) => ns) > MAIN_SHARE * phase.totalNs;
}

/** Whether loops that only one side has hold much work that both runs did as often, so that only the seams differ. */
function hasMovedSeams(own: Side, other: Side): boolean {
  const replaced = byTrack(other.unpaired);
  const movedNs = sumBy(byTrack(own.unpaired), ([track, stretches]) => {
    const [calls = 0, others = 0] = [stretches, replaced.get(track) ?? []].map((all) =>
      sumBy(all, (each) => each.calls),
    );
    const gained = (own.typical[0]?.callsInRun(track) ?? 0) - (other.typical[0]?.callsInRun(track) ?? 0);
    return others < calls / 2 && Math.abs(gained) < (calls - others) / 10 ? sumBy(stretches, timeIn) : 0;
  });
  return movedNs > (1 - MOSTLY) * timeOf(own.typical);
}

/** Whether the other side does this loop's work in a few larger launches. */
function isRebatched(loop: Phase, others: Phase[]): boolean {
  const track = heaviestIn(loop);
  if (!track?.pair?.slices.every((slice) => slice.isReshaped)) return false;
  return !others.some((other) => other.stretchOf(track)) && loop.totalNs > MAIN_SHARE * timeOf(others);
}

/** `pairs` has each of its loops with its partner. */
function isCutOtherwise(own: Side, other: Side, pairs: [Phase, Phase][]): boolean {
  const elsewhere = byTrack(other.unpaired);
  return (
    pairs.some(([loop, partner]) => hasAbsorbed(loop, partner, elsewhere)) ||
    hasMovedSeams(own, other) ||
    own.unpaired.some((loop) => isRebatched(loop, other.typical))
  );
}

export function haveAlikeLoops(older: Side, newer: Side, partnerOf: Map<Phase, Phase>): boolean {
  const pairs = [...partnerOf];
  return (
    [older, newer].every((side) => side.typical.length <= 1 || repeats(side)) &&
    !isCutOtherwise(older, newer, pairs) &&
    !isCutOtherwise(
      newer,
      older,
      pairs.map(([a, b]) => [b, a]),
    )
  );
}
