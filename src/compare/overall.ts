// The figures that a report gives for the workload as a whole.
import { sumBy } from '../collections.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import { roleOf } from '../profile/names.ts';
import { rankCount } from '../profile/profile.ts';
import { median, weightedQuantile } from '../stats/order.ts';
import type { Comparison, LoopComparison } from './comparison.ts';
import type { JudgedKernel } from './judge.ts';
import type { Lapped } from './match/laps.ts';
import { besideKernels, gapIn } from './match/ledger.ts';
import { heaviestIn } from './match/phases.ts';
import type { Sides } from './match/sides.ts';
import { steadyTotalNs } from './match/timing.ts';
import { decide } from './policy/decide.ts';
import { measured } from './questions/answer.ts';
import type { LapTime } from './questions/lap-time.ts';
import { kernelPrior } from './questions/priors.ts';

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

export function totalTime(sides: Sides): Comparison['total'] {
  const { history, baseline, candidate, settings } = sides;
  const totalsOf = ({ runs, kernels }: ProfileView) => {
    const working = kernels.filter(({ name }) => roleOf(name) !== 'collective');
    return runs.map((run) => sumBy(working, (kernel) => steadyTotalNs(run, kernel))).filter((ns) => ns > 0);
  };
  const [was, now] = [totalsOf(baseline), totalsOf(candidate)];
  const calls = sumBy(baseline.runs[0]?.calls ?? [], (count) => count);
  const values = { jobs: history.map((view) => (view === baseline ? was : [])), candidate: now };
  const found = measured(sides, values, kernelPrior(median(was) / calls, calls));
  if (!found) return undefined;
  const [before, after] = [median(was), median(now)];
  return { before, after, change: after / before - 1, interval: decide(found, settings.threshold, 1).interval };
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

export function mainLoops(sides: Sides, lapTimes: LapTime[]): LoopComparison[] | undefined {
  const main = lapTimes
    .filter(({ loop }) => loop.isMain && loop.reference.loop)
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
