// The figures that a report gives for the workload as a whole.
import { sumBy } from '../collections.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import { roleOf } from '../profile/names.ts';
import { rankCount } from '../profile/profile.ts';
import { median, weightedQuantile } from '../stats/order.ts';
import type { Comparison, LoopComparison } from './comparison.ts';
import type { JudgedKernel } from './judge.ts';
import type { Lapped } from './match/laps.ts';
import { heaviestIn } from './match/phases.ts';
import { steadyTotalNs } from './match/timing.ts';
import type { Sides } from './sides.ts';

const MOST_LOOPS = 50;

/** The smallest slowdown that would have shown in the typical kernel: the time-weighted median. */
export function typicalDetectable(kernels: JudgedKernel[]): number | undefined {
  const blockers = kernels.flatMap(({ whole, own }) =>
    whole?.mayBlock ? { detectable: whole.detectable, ns: own.pair.before.totalNs } : [],
  );
  return weightedQuantile(
    blockers.sort((a, b) => a.detectable - b.detectable),
    ({ ns }) => ns,
    0.5,
  )?.detectable;
}

export function totalTime({ baseline, candidate }: Sides): Comparison['total'] {
  const totalOf = ({ runs, kernels }: ProfileView) => {
    const working = kernels.filter(({ name }) => roleOf(name) !== 'collective');
    return median(runs.map((run) => sumBy(working, (kernel) => steadyTotalNs(run, kernel))));
  };
  const [before, after] = [totalOf(baseline), totalOf(candidate)];
  return before > 0 && after > 0 ? { before, after, change: after / before - 1 } : undefined;
}

/** The run whose lap is the median, in laps of the baseline's. */
function typicalLap(view: ProfileView, runs: Lapped[]): LoopComparison['before'] {
  const laps = runs.map(({ phase, reference, lapRatio }) => {
    const { laps: own = 1, idleNs = 0, copyNs = 0, collectiveNs = 0, overlapNs = 0, timeline } = phase.loop ?? {};
    const count = Math.max(1, Math.round((reference.loop?.laps ?? 1) * lapRatio));
    const perLap = (ns: number) => (ns * own) / count;
    const parts = {
      kernelNs: phase.totalNs / count,
      overlapNs: perLap(overlapNs),
      copyNs: perLap(copyNs),
      collectiveNs: perLap(collectiveNs),
      idleNs: perLap(idleNs),
    };
    return {
      laps: count,
      elapsedNs: parts.kernelNs + perLap(idleNs + copyNs + collectiveNs - overlapNs),
      ...parts,
      timeline,
    };
  });
  const { timeline, ...lap } = laps.sort((a, b) => a.elapsedNs - b.elapsedNs)[
    laps.length >> 1
  ] as (typeof laps)[number];
  const events = timeline?.events.map(({ launch, ...times }) => ({
    kernel: launch === undefined ? undefined : view.launch(launch).kernel,
    ...times,
  }));
  return { ...lap, timeline: timeline && events && { ...timeline, events } };
}

export function mainLoops({ loops, baseline, candidate }: Sides): LoopComparison[] | undefined {
  const main = loops
    .filter(({ isMain, reference }) => isMain && reference.loop)
    .sort((a, b) => a.reference.rank - b.reference.rank || b.reference.totalNs - a.reference.totalNs);
  const hasRanks = rankCount(candidate.profile) > 1;
  const shown = main.slice(0, MOST_LOOPS).map(({ reference, before, after }) => ({
    kernel: heaviestIn(reference)?.name ?? '',
    rank: hasRanks ? reference.rank : undefined,
    before: typicalLap(baseline, before),
    after: typicalLap(candidate, after),
  }));
  return shown.length > 0 ? shown : undefined;
}
