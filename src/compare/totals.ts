// Sums of many kernels' time, as series to be tested.
import { sumBy } from '../collections.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import type { Kernel } from '../profile/kernels.ts';
import { roleOf } from '../profile/names.ts';
import type { Run } from '../profile/profile.ts';
import type { Series } from './fit.ts';
import { type Prior, timePrior } from './priors.ts';
import { steadyNs, steadyTotalNs } from './timing.ts';
import type { Trial } from './trial.ts';
import { changedInNewest } from './work.ts';

/** Kernels of any profile of the trial. */
export type LeftOut = Set<Kernel | undefined>;

/** A kernel, and the factor by which a changed iteration count inflates its time. */
type Counted = [Kernel, divisor: number];

/** The noise of a total is taken as that of its typical kernel, since kernels speed up and slow down together. */
function totalPrior({ subjects, removed }: Trial): Prior {
  const parts = [
    ...subjects.flatMap(({ pair, whole }) =>
      whole && pair.role !== 'collective' ? { ns: pair.before.totalNs, ...whole.fit.prior } : [],
    ),
    ...removed.flatMap(({ totalNs, calls }) =>
      totalNs > 0 ? { ns: totalNs, ...timePrior(totalNs / calls, calls) } : [],
    ),
  ];
  const mean = (of: (part: Prior) => number) =>
    sumBy(parts, (part) => part.ns * of(part)) / sumBy(parts, ({ ns }) => ns);
  return {
    run: mean(({ run }) => run),
    job: mean(({ job }) => job),
    isScant: mean(({ isScant }) => Number(isScant)) > 0.5,
  };
}

function countedIn({ iterations, candidate, subjects, added }: Trial, view: ProfileView, leftOut: LeftOut): Counted[] {
  const divisors = new Map<Kernel, number>();
  if (iterations && view === candidate) {
    for (const { pair, iterations: own } of subjects) {
      const followsLoop = pair.role === 'runtime' && pair.after.calls !== pair.before.calls;
      divisors.set(pair.after.kernel, followsLoop ? iterations.factor : own);
    }
    for (const { kernel, calls } of added) if (calls > 2) divisors.set(kernel, iterations.factor);
  }
  return view.kernels
    .filter((kernel) => !leftOut.has(kernel) && roleOf(kernel.name) !== 'collective')
    .map((kernel) => [kernel, divisors.get(kernel) ?? 1]);
}

function seriesOf(trial: Trial, jobs: number[][], candidate: number[]): Series {
  const [previous, newest] = trial.history.slice(-2);
  const isNewestDeliberate = () =>
    newest?.profile.accepted === true ||
    previous?.kernels.length !== newest?.kernels.length ||
    trial.subjects.some(({ pair, isHot }) => isHot && changedInNewest(pair));
  const timed = (values: number[]) => values.filter((ns) => ns > 0);
  return { jobs: jobs.map(timed), candidate: timed(candidate), prior: totalPrior(trial), isNewestDeliberate };
}

export function gpuTimeSeries(trial: Trial, leftOut: LeftOut): Series {
  const totalsOf = (view: ProfileView) => {
    const counted = countedIn(trial, view, leftOut);
    return view.runs.map((run) => sumBy(counted, ([kernel, divisor]) => steadyTotalNs(run, kernel) / divisor));
  };
  return seriesOf(trial, trial.history.map(totalsOf), totalsOf(trial.candidate));
}

function timeByRank(view: ProfileView, run: Run, counted: Counted[]): Map<number, number> {
  const totals = new Map<number, number>();
  for (const [{ launches }, divisor] of counted) {
    for (const at of launches) {
      const { rank } = view.launch(at);
      totals.set(rank, (totals.get(rank) ?? 0) + (steadyNs(run, [at]) * (run.calls[at] ?? 0) || 0) / divisor);
    }
  }
  return totals;
}

/** Each rank of the candidate against the slowest rank of the baseline, which is what a job waits for. */
export function rankSeries(trial: Trial, leftOut: LeftOut): Map<number, Series> {
  const runsOf = (view: ProfileView) => {
    const counted = countedIn(trial, view, leftOut);
    return view.runs.map((run) => timeByRank(view, run, counted));
  };
  const slowest = seriesOf(
    trial,
    trial.history.map((view) => runsOf(view).map((ranks) => Math.max(...ranks.values()))),
    [],
  );
  const runs = runsOf(trial.candidate);
  const candidateOf = (rank: number) => runs.flatMap((ranks) => ranks.get(rank) || []);
  return new Map([...(runs[0]?.keys() ?? [])].map((rank) => [rank, { ...slowest, candidate: candidateOf(rank) }]));
}
