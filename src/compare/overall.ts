// The figures that a report gives for the workload as a whole.
import { sumBy } from '../collections.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import { shapeKey } from '../profile/kernels.ts';
import { roleOf } from '../profile/names.ts';
import { rankCount } from '../profile/profile.ts';
import { median, weightedQuantile } from '../stats/order.ts';
import type { Comparison, LoopComparison } from './comparison.ts';
import type { JudgedKernel } from './judge.ts';
import type { Lapped } from './match/laps.ts';
import { besideKernels, gapIn } from './match/ledger.ts';
import type { LoopPair } from './match/loops.ts';
import { heaviestIn, type Track } from './match/phases.ts';
import type { Sides } from './match/sides.ts';
import { steadyTotalNs } from './match/timing.ts';
import type { LapTime } from './questions/lap-time.ts';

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

/** The figures that findings give, so that a report has one value for each. */
function lapOf(sides: Sides, { loop, kernels, elapsed }: LapTime, side: 'before' | 'after'): LoopComparison['before'] {
  const runs = loop[side];
  const laps = loop.reference.loop?.laps ?? 1;
  const perLap = (of: (run: Lapped) => number) => median(runs.map(of)) / laps;
  const kernelNs = kernels ? Math.exp(kernels.estimate[side]) : perLap((run) => sides.ledgers.kernelNs(run));
  const timelines = runs.flatMap(({ phase }) => phase.loop?.timeline ?? []).sort((a, b) => a.elapsedNs - b.elapsedNs);
  const timeline = timelines[timelines.length >> 1];
  const view = side === 'before' ? sides.baseline : sides.candidate;
  return {
    laps: Math.max(1, Math.round(laps * median(runs.map(({ lapRatio }) => lapRatio)))),
    elapsedNs: elapsed ? Math.exp(elapsed.estimate[side]) : kernelNs + perLap(besideKernels),
    kernelNs,
    overlapNs: perLap((run) => gapIn(run, 'overlapNs')),
    copyNs: perLap((run) => gapIn(run, 'copyNs')),
    collectiveNs: perLap((run) => gapIn(run, 'collectiveNs')),
    idleNs: perLap((run) => gapIn(run, 'idleNs')),
    timeline: timeline && {
      ...timeline,
      events: timeline.events.map(({ launch, ...times }) => ({
        kernel: launch === undefined ? undefined : view.launch(launch).kernel,
        ...times,
      })),
    },
  };
}

/** On one side it changes pace and goes on as another loop, so the laps in common do not speak for it. */
function isSplit({ unpairedShapes, loops }: Sides, { reference }: LoopPair): boolean {
  const track = heaviestIn(reference);
  const stretch = track && reference.stretches.get(track);
  const isAlone = () => loops.filter((each) => each.isMain && each.reference.rank === reference.rank).length === 1;
  return (
    stretch !== undefined && unpairedShapes.get(track as Track)?.has(shapeKey(stretch.launch)) === true && isAlone()
  );
}

export function mainLoops(sides: Sides, lapTimes: LapTime[]): LoopComparison[] | undefined {
  const main = lapTimes
    .filter(({ loop }) => loop.isMain && loop.reference.loop && !isSplit(sides, loop))
    .sort(({ loop: { reference: a } }, { loop: { reference: b } }) => a.rank - b.rank || b.totalNs - a.totalNs);
  const hasRanks = rankCount(sides.candidate.profile) > 1;
  const shown = main.slice(0, MOST_LOOPS).map((time) => ({
    kernel: heaviestIn(time.loop.reference)?.name ?? '',
    rank: hasRanks ? time.loop.reference.rank : undefined,
    before: lapOf(sides, time, 'before'),
    after: lapOf(sides, time, 'after'),
  }));
  return shown.length > 0 ? shown : undefined;
}
