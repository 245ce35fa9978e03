// Judges total GPU time, which covers new, fused and many slightly slower kernels, and the slowest rank.
import { maxBy, sumBy } from '../collections.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import type { Kernel } from '../profile/kernels.ts';
import { roleOf } from '../profile/names.ts';
import { type Run, rankCount } from '../profile/profile.ts';
import type { Cause, Comparison, Finding } from './comparison.ts';
import { decide } from './decide.ts';
import { figuresOf, gradeSlowdown, type Outcome } from './findings.ts';
import { fitSeries, type Series } from './fit.ts';
import type { Judged } from './judge-kernel.ts';
import { type Prior, timePrior } from './priors.ts';
import { isConstant, steadyTotalNs } from './timing.ts';
import type { Trial } from './trial.ts';
import { changedInNewest } from './work.ts';

const MOST_CAUSES = 3;

/** The noise of the total is taken as that of its typical kernel, since kernels speed up and slow down together. */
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

/** Times a run over the given kernels, as `add` sees fit: all together, or rank by rank. */
type Adder = (view: ProfileView, run: Run, kernels: [Kernel, divisor: number][]) => number;

const allTogether: Adder = (_, run, kernels) =>
  sumBy(kernels, ([kernel, divisor]) => steadyTotalNs(run, kernel) / divisor);

function byRank(view: ProfileView, run: Run, kernels: [Kernel, number][]): number[] {
  const totals: number[] = [];
  for (const [{ launches }, divisor] of kernels) {
    for (const at of launches) {
      const { rank } = view.launch(at);
      totals[rank] = (totals[rank] ?? 0) + ((run.totalNs[at] ?? 0) - (run.warmupNs[at] ?? 0)) / divisor;
    }
  }
  return Array.from(totals, (total) => total ?? 0);
}

function kernelsIn(trial: Trial, view: ProfileView, leftOut: Set<Kernel | undefined>): [Kernel, number][] {
  const { iterations, candidate, subjects, added } = trial;
  const divisors = new Map<Kernel, number>();
  if (iterations && view === candidate) {
    for (const { pair, iterations: factor } of subjects) divisors.set(pair.after.kernel, factor);
    // Runtime kernels and new ones that repeat are taken to be in the loop.
    const others = [
      ...added,
      ...subjects
        .filter(({ pair }) => pair.role === 'runtime' && pair.after.calls !== pair.before.calls)
        .map(({ pair }) => pair.after),
    ];
    for (const { kernel, calls } of others) if (calls > 2) divisors.set(kernel, iterations.factor);
  }
  return view.kernels
    .filter((kernel) => !leftOut.has(kernel) && roleOf(kernel.name) !== 'collective')
    .map((kernel) => [kernel, divisors.get(kernel) ?? 1]);
}

function seriesOf(trial: Trial, leftOut: Set<Kernel | undefined>, add: Adder): Series {
  const valuesOf = (view: ProfileView) => {
    const kernels = kernelsIn(trial, view, leftOut);
    return view.runs.map((run) => add(view, run, kernels)).filter((ns) => ns > 0);
  };
  const [previous, newest] = trial.history.slice(-2);
  const isNewestDeliberate = () =>
    newest?.profile.accepted === true ||
    previous?.kernels.length !== newest?.kernels.length ||
    trial.subjects.some(({ pair, isHot }) => isHot && changedInNewest(pair));
  return {
    jobs: trial.history.map(valuesOf),
    candidate: valuesOf(trial.candidate),
    prior: totalPrior(trial),
    isNewestDeliberate,
  };
}

/** The kernels that added the most time. */
function causesOfTotal(trial: Trial, leftOut: Set<Kernel | undefined>, addedNs: number): Cause[] {
  const causes: Required<Cause>[] = [
    ...trial.added.map(({ kernel, totalNs }) => ({
      metric: 'time',
      text: 'a new kernel',
      kernel: kernel.name,
      before: 0,
      after: totalNs,
      of: kernel,
    })),
    ...trial.subjects.map(({ pair, iterations }) => ({
      metric: 'time',
      text: pair.after.calls > pair.before.calls * iterations ? 'more launches' : 'more time',
      kernel: pair.name,
      before: pair.before.totalNs,
      after: pair.after.totalNs / iterations,
      of: pair.after.kernel,
    })),
  ]
    .filter(
      ({ of, before, after }) => !leftOut.has(of) && roleOf(of.name) !== 'collective' && after - before > 0.1 * addedNs,
    )
    .map(({ of: _, ...cause }) => cause);
  const largest = causes.sort((a, b) => b.after - b.before - (a.after - a.before)).slice(0, MOST_CAUSES);
  return largest.length > 0 ? largest : [{ metric: 'time', text: 'many kernels are each a little slower' }];
}

function judgeSeries(trial: Trial, series: Series) {
  const rule = trial.rules.forChange(null, 'time');
  const fit = fitSeries(series, trial.settings.threshold);
  if (!fit || !(fit.prior.run > 0)) return undefined;
  const decision = decide(fit, trial.conditions, rule?.threshold ?? trial.settings.threshold, trial.tests.hotKernels);
  const grade =
    rule?.level === 'ignore' ? undefined : gradeSlowdown(trial, { decision, isHot: true, rule, isCorroborated: false });
  return { figures: figuresOf(fit, decision), grade, isUnsettled: decision.isUnsettled && grade?.level !== 'fail' };
}

/** Judges what is left once the kernels that have a rule or a finding of their own are taken out. */
export function judgeTotal(trial: Trial, judged: Judged[]): Outcome & Pick<Comparison, 'total'> {
  const whole = judgeSeries(trial, seriesOf(trial, new Set(), allTogether));
  const hasOwnRule = ({ name }: Kernel) => trial.rules.forChange(name, 'time')?.kernel !== undefined;
  const leftOut = new Set<Kernel | undefined>(
    [...trial.added, ...trial.removed].map(({ kernel }) => kernel).filter(hasOwnRule),
  );
  for (const { subject, findings } of judged) {
    const { before, after, earlier } = subject.pair;
    const isAccountedFor = findings.some(
      ({ kind, level, unsure }) => (kind === 'slower' || kind === 'launches') && (level === 'fail' || unsure),
    );
    if (isAccountedFor || hasOwnRule(after.kernel))
      for (const located of [...earlier, before, after]) leftOut.add(located?.kernel);
  }
  const rest = leftOut.size > 0 ? judgeSeries(trial, seriesOf(trial, leftOut, allTogether)) : whole;
  const outcome = { findings: [] as Finding[], warnings: [], total: whole?.figures, isUnsettled: rest?.isUnsettled };
  if (!whole || !rest) return outcome;

  const addedNs = rest.figures.after - rest.figures.before;
  const base = { kind: 'slower', kernel: null, metric: 'time' } as const;
  if (rest.grade && addedNs > trial.settings.threshold * whole.figures.before) {
    outcome.findings.push({ ...base, ...whole.figures, ...rest.grade, causes: causesOfTotal(trial, leftOut, addedNs) });
  } else if (hasSteadyRanks(trial)) {
    const slowest = judgeSeries(
      trial,
      seriesOf(trial, leftOut, (...each) => Math.max(...byRank(...each))),
    );
    const totals = byRank(trial.candidate, trial.candidate.runs[0] as Run, kernelsIn(trial, trial.candidate, leftOut));
    const rank = maxBy(totals.keys(), (each) => totals[each] ?? 0);
    const isLarge =
      slowest &&
      slowest.figures.after - slowest.figures.before >
        (trial.settings.threshold * whole.figures.before) / totals.length;
    if (slowest?.grade && isLarge)
      outcome.findings.push({ ...base, ...slowest.figures, ...slowest.grade, rank, causes: [] });
  }
  return outcome;
}

/** A job waits for its slowest rank. Workers that share out tasks as they come have no such thing. */
function hasSteadyRanks({ history, candidate }: Trial): boolean {
  const ranks = rankCount(candidate.profile);
  const newest = history.at(-1) as ProfileView;
  const repeats = ({ runs }: ProfileView) => isConstant(runs.map(({ calls }) => calls.join()));
  return ranks > 1 && ranks === rankCount(newest.profile) && repeats(candidate) && repeats(newest);
}
