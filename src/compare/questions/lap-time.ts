// The second and third questions of time: a loop's kernel time per lap, and its elapsed time per lap.
import { sumBy } from '../../collections.ts';
import { gapCauses, kernelCauses } from '../causes/loop.ts';
import type { Lapped } from '../match/laps.ts';
import { besideKernels, gapIn, lostIn, medians } from '../match/ledger.ts';
import type { LoopPair } from '../match/loops.ts';
import { heaviestIn } from '../match/phases.ts';
import type { Sides } from '../match/sides.ts';
import type { Excuses } from '../policy/excuses.ts';
import { changedInNewest } from '../work/compare.ts';
import { type Answer, measured, type Values } from './answer.ts';
import { type Expectation, hostShare, kernelPrior, withHost, withOtherLaps } from './priors.ts';

export interface LapTime {
  loop: LoopPair;
  kernels?: Answer;
  elapsed?: Answer;
}

/** Fewer are all warm-up, as far as the host goes. */
const FEWEST_LAPS_FOR_ELAPSED = 6;

const lapsOf = ({ reference }: LoopPair) => reference.loop?.laps ?? 1;

export function perLap(loop: LoopPair, of: (run: Lapped) => number): Values {
  const valuesOf = (runs: (Lapped | undefined)[]) =>
    runs.flatMap((run) => (run ? of(run) / lapsOf(loop) : [])).filter((ns) => ns > 0);
  return { jobs: loop.jobs.map(valuesOf), candidate: valuesOf(loop.candidate) };
}

/** The noise of a sum is taken as that of its typical kernel, since kernels speed up and slow down together. */
function priorOf({ reference: { stretches, totalNs } }: LoopPair): Expectation {
  const mean = { run: 0, day: 0, machine: 0, odd: 0, scant: 0 };
  for (const { track, calls, ns } of stretches) {
    if (track.role === 'collective' || ns === 0) continue;
    const [prior, share] = [kernelPrior(ns, calls), (calls * ns) / totalNs];
    for (const part of ['run', 'day', 'machine', 'odd'] as const) mean[part] += share * prior[part];
    mean.scant += share * Number(prior.isScant);
  }
  return { ...mean, isScant: mean.scant > 0.5 };
}

/** The share of the baseline's lap that is at the host's mercy. */
export function hostShareOf(loop: LoopPair): number {
  const { calls, totalNs } = loop.reference;
  const waitingNs = medians(loop, (run) => gapIn(run, 'idleNs') + gapIn(run, 'copyNs')).beforeNs;
  return hostShare(waitingNs, calls, totalNs + medians(loop, besideKernels).beforeNs);
}

/** Without loops, a total means something only if the calls behind it repeat, as a self-timed suite's do not. */
function hasMeaningfulTotal({ ledgers, settings, whole }: Sides, loop: LoopPair): boolean {
  if (loop.reference.loop) return true;
  const unsteadyNs = sumBy(ledgers.ofLoop(loop), ({ isSteady, beforeNs }) => (isSteady ? 0 : beforeNs));
  return (
    settings.suite === false ||
    (settings.suite === 'auto' && (whole === 'irregular' || !(unsteadyNs > loop.reference.totalNs / 2)))
  );
}

export function askLapTime(sides: Sides, excuses: Excuses, loop: LoopPair): LapTime {
  const { ledgers, rules, settings } = sides;
  const rule = rules.forChange(null, 'time');
  if (!loop.isMain || rule?.level === 'ignore' || !hasMeaningfulTotal(sides, loop)) return { loop };

  const { reference } = loop;
  const lines = ledgers.ofLoop(loop);
  const prior = withOtherLaps(priorOf(loop), loop);
  const hasChanged = () => {
    const [previous, newest] = loop.jobs.slice(-2).map((runs) => runs.find(Boolean)?.phase.calls);
    return (
      previous !== newest ||
      lines.some(({ track, beforeNs }) => beforeNs >= sides.hotNs && track.pair && changedInNewest(track.pair))
    );
  };
  const isRescaled = !reference.loop && loop.after.some(({ lapRatio }) => lapRatio !== 1);
  const subject = {
    kind: 'slower',
    kernel: null,
    loop: reference.loop && heaviestIn(reference)?.name,
    rank: reference.rank,
    rescaled: isRescaled || undefined,
  } as const;
  const common = { weight: lapsOf(loop), rule, family: 'whole' } as const;

  // A kernel alone in its loop has been asked this already.
  const isAlone =
    lines.length === 1 &&
    !lines[0]?.isRecounted &&
    lines[0]?.track.role === 'compute' &&
    sides.loops.at(-1)?.reference.rank === sides.loops[0]?.reference.rank &&
    reference.rank === 0;
  const ofKernels = isAlone
    ? undefined
    : measured(
        sides,
        perLap(loop, (run) => ledgers.kernelNs(run)),
        prior,
        hasChanged,
      );
  const isExact =
    loop.before.length + loop.after.length > 2 ||
    !lines.some((line) => line.afterCalls > 0 && line.afterCalls < line.beforeCalls);
  const recounted = lines.filter(({ isRecounted, isSteady }) => isRecounted && isSteady);
  const kernels: Answer | undefined = ofKernels && {
    ...ofKernels,
    ...common,
    subject: { ...subject, metric: 'time' },
    isChanged: recounted.length > 0,
    // Launches that were only added need no statistics.
    isCorroborated: () =>
      isExact &&
      recounted.every((line) => line.afterCalls > line.beforeCalls) &&
      sumBy(recounted, (line) => line.afterNs * (1 - line.beforeCalls / line.afterCalls)) >
        settings.threshold * reference.totalNs,
    excuse: () => excuses.ofLoop(loop),
    explain: () => ({ causes: kernelCauses(lines) }),
  };

  const isLongEnough = [...loop.before, ...loop.after].every(
    ({ phase }) => (phase.loop?.laps ?? 0) >= FEWEST_LAPS_FOR_ELAPSED,
  );
  const elapsedOf = (run: Lapped) => ledgers.kernelNs(run) + besideKernels(run);
  // A kernel's first launch waits for its code, so where most laps bring new ones, other laps wait otherwise.
  const isLoading = reference.stretches.filter(({ calls }) => calls === 1).length > lapsOf(loop) / 2;
  const isComparable = isLongEnough && !(isLoading && loop.after.some(({ lapRatio }) => lapRatio !== 1));
  const ofElapsed = isComparable
    ? measured(sides, perLap(loop, elapsedOf), withHost(prior, hostShareOf(loop)), hasChanged)
    : undefined;
  const elapsed: Answer | undefined = ofElapsed && {
    ...ofElapsed,
    ...common,
    subject: { ...subject, metric: 'elapsed' },
    explain: () => ({ causes: gapCauses(loop, lines) }),
  };
  return { loop, kernels, elapsed };
}

/** Whether the time between kernels grew enough to be a matter of its own. */
export function isLostBetweenKernels({ loop, elapsed }: LapTime, threshold: number): boolean {
  const elapsedNs = Math.exp(elapsed?.estimate.before ?? 0) * lapsOf(loop);
  const lostNs = Math.exp(elapsed?.estimate.after ?? 0) * lapsOf(loop) - elapsedNs;
  return lostIn(medians(loop, besideKernels)) > Math.max((threshold / 2) * elapsedNs, lostNs / 10);
}
