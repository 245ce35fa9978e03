// Judges total GPU time, which covers new, fused and many slightly slower kernels, and the slowest rank.
import { maxBy } from '../collections.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import type { Kernel } from '../profile/kernels.ts';
import { roleOf } from '../profile/names.ts';
import { rankCount } from '../profile/profile.ts';
import type { Cause, Comparison, Finding } from './comparison.ts';
import { decide } from './decide.ts';
import { figuresOf, gradeSlowdown, type Outcome, urgency } from './findings.ts';
import { fitSeries, type Series } from './fit.ts';
import type { Judged } from './judge-kernel.ts';
import { isConstant } from './timing.ts';
import { gpuTimeSeries, type LeftOut, rankSeries } from './totals.ts';
import type { Trial } from './trial.ts';
import { NO_WIDENING } from './widening.ts';

const MOST_CAUSES = 3;
const WHOLE_WORKLOAD = { kind: 'slower', kernel: null, metric: 'time' } as const;

/** The kernels that added the most time. */
function causesOfTotal({ added, subjects }: Trial, leftOut: LeftOut, addedNs: number): Cause[] {
  const growths = [
    ...added.map(({ kernel, totalNs }) => ({ kernel, text: 'a new kernel', before: 0, after: totalNs })),
    ...subjects.map(({ pair: { before, after }, iterations }) => ({
      kernel: after.kernel,
      text: after.calls > before.calls * iterations ? 'more launches' : 'more time',
      before: before.totalNs,
      after: after.totalNs / iterations,
    })),
  ];
  const largest = growths
    .filter(
      ({ kernel, before, after }) =>
        !leftOut.has(kernel) && roleOf(kernel.name) !== 'collective' && after - before > addedNs / 10,
    )
    .sort((a, b) => b.after - b.before - (a.after - a.before))
    .slice(0, MOST_CAUSES)
    .map((growth) => ({ ...growth, metric: 'time', kernel: growth.kernel.name }));
  return largest.length > 0 ? largest : [{ metric: 'time', text: 'many kernels are each a little slower' }];
}

function judgeSeries(trial: Trial, series: Series, tests = trial.tests.hotKernels) {
  const rule = trial.rules.forChange(null, 'time');
  const fit = fitSeries(series, trial.settings.threshold, trial.scatter);
  if (!fit || !(fit.prior.run > 0)) return undefined;
  // What scatters between kernels averages out in their total.
  const conditions = {
    ...trial.conditions,
    widening: { ...trial.conditions.widening, acrossKernels: NO_WIDENING.acrossKernels },
  };
  const decision = decide(fit, conditions, rule?.threshold ?? trial.settings.threshold, tests);
  const grade =
    rule?.level === 'ignore' ? undefined : gradeSlowdown(trial, { decision, isHot: true, rule, isCorroborated: false });
  const figures = figuresOf(fit, decision);
  return { figures, addedNs: figures.after - figures.before, grade, isUnsettled: decision.isUnsettled };
}

/** Kernels with a rule of their own answer to it alone, and those that already block are not counted twice. */
function accountedFor({ rules, added, removed }: Trial, judged: Judged[]): LeftOut {
  const hasOwnRule = ({ name }: Kernel) => rules.forChange(name, 'time')?.kernel !== undefined;
  const leftOut: LeftOut = new Set([...added, ...removed].map(({ kernel }) => kernel).filter(hasOwnRule));
  for (const { subject, findings } of judged) {
    const { before, after, earlier } = subject.pair;
    const blocks = findings.some(({ kind, level }) => (kind === 'slower' || kind === 'launches') && level === 'fail');
    if (blocks || hasOwnRule(after.kernel))
      for (const located of [...earlier, before, after]) leftOut.add(located?.kernel);
  }
  return leftOut;
}

/** Workers that share out tasks as they come have no slowest rank to speak of. */
function hasSteadyRanks({ history, candidate }: Trial): boolean {
  const newest = history.at(-1) as ProfileView;
  const ranks = rankCount(candidate.profile);
  const repeats = ({ runs }: ProfileView) => isConstant(runs.map(({ calls }) => calls.join()));
  return ranks > 1 && ranks === rankCount(newest.profile) && repeats(candidate) && repeats(newest);
}

function slowRanks(trial: Trial, leftOut: LeftOut, leastNs: number): Finding[] {
  const ranks = hasSteadyRanks(trial) ? [...rankSeries(trial, leftOut)] : [];
  return ranks.flatMap(([rank, series]) => {
    const { figures, grade, addedNs = 0 } = judgeSeries(trial, series, trial.tests.hotKernels + ranks.length) ?? {};
    return figures && grade && addedNs > leastNs / ranks.length
      ? { ...WHOLE_WORKLOAD, ...figures, ...grade, rank, causes: [] }
      : [];
  });
}

export function judgeTotal(trial: Trial, judged: Judged[]): Outcome & Pick<Comparison, 'total'> {
  const whole = judgeSeries(trial, gpuTimeSeries(trial, new Set()));
  const leftOut = accountedFor(trial, judged);
  const rest = leftOut.size > 0 ? judgeSeries(trial, gpuTimeSeries(trial, leftOut)) : whole;
  if (!whole || !rest) return { findings: [], warnings: [], total: whole?.figures };

  const leastNs = trial.settings.threshold * whole.figures.before;
  const ofTotal =
    rest.grade && rest.addedNs > leastNs
      ? [{ ...WHOLE_WORKLOAD, ...whole.figures, ...rest.grade, causes: causesOfTotal(trial, leftOut, rest.addedNs) }]
      : [];
  const slowestFirst = slowRanks(trial, leftOut, leastNs).sort((a, b) => b.after - a.after);
  const worst = maxBy<Finding>([...ofTotal, ...slowestFirst], urgency);
  // A doubt about the total adds nothing to a finding on one of its kernels.
  const isKnown = judged.some(({ status, subject }) => subject.isHot && (status === 'unsure' || status === 'slower'));
  const findings = worst && (worst.level === 'fail' || !isKnown) ? [worst] : [];
  return { findings, warnings: [], total: whole.figures, isUnsettled: rest.isUnsettled };
}
