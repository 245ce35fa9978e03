// The findings on one kernel that both sides have.
import { groupBy, maxBy } from '../collections.ts';
import { describeQuantity, TRACED_QUANTITIES } from '../metrics/catalog.ts';
import { causesOf } from './causes.ts';
import type { Finding, KernelComparison, Level } from './comparison.ts';
import { type Decision, decide, driftOf } from './decide.ts';
import { changeBetween, figuresOf, gradeSlowdown, missingForRule, type Outcome, urgency } from './findings.ts';
import { fitSeries } from './fit.ts';
import { type KernelPair, totalSeries } from './pairs.ts';
import type { Slice } from './slices.ts';
import { callsByRun, isConstant, steadyNs, typicalCalls } from './timing.ts';
import type { Subject, Test, Trial } from './trial.ts';
import { compareWork, settlesDoubt, type Work } from './work.ts';

export interface Judged extends Outcome {
  subject: Subject;
  status: KernelComparison['status'];
  /** On its time per call. */
  decision?: Decision;
  /** The smallest slowdown that would have shown in any part of it that can block. */
  detectable?: number;
  /** Its counters differ enough that the baseline's cannot stand in for missing ones. */
  hasMoved: boolean;
  wasWorkCompared: boolean;
}

function workOf({ rules, settings, conditions }: Trial, pair: KernelPair, slices: Slice[]): Work {
  const byMetric = new Map<string, number>();
  for (const metric of rules.metricsFor(pair.name)) {
    const rule = rules.forChange(pair.name, metric);
    if (!TRACED_QUANTITIES.includes(metric) && rule?.level !== 'ignore')
      byMetric.set(metric, rule?.threshold ?? settings.threshold);
  }
  return compareWork(
    pair,
    slices,
    { threshold: settings.threshold, thresholds: byMetric, counters: settings.counters },
    conditions,
  );
}

/** The range under which the most time was added. */
function rangeToBlame({ before, after }: KernelPair, slices: Slice[]): string | undefined {
  const byRange = (side: typeof before, launches: number[]) => groupBy(launches, (at) => side.view.launch(at).range);
  const older = byRange(
    before,
    slices.flatMap((slice) => slice.before),
  );
  const timeOf = ({ view }: typeof before, launches: number[] = []) =>
    Math.min(...view.runs.map((run) => steadyNs(run, launches) || 0)) * typicalCalls(view, launches);
  const ranges = [
    ...byRange(
      after,
      slices.flatMap((slice) => slice.after),
    ),
  ].filter(([range]) => range !== undefined);
  return maxBy(ranges, ([range, launches]) => timeOf(after, launches) - timeOf(before, older.get(range)))?.[0];
}

function slowdownIn(
  trial: Trial,
  subject: Subject,
  test: Test,
  decision: Decision,
  wholeWork: Work,
): Finding | undefined {
  const { pair, rule, whole } = subject;
  if (decision.change <= (rule?.threshold ?? trial.settings.threshold)) return undefined;
  const work = test === whole ? wholeWork : workOf(trial, pair, test.slices);
  const grade = gradeSlowdown(trial, {
    decision,
    isHot: test.isHot,
    rule,
    isCorroborated: work.worse.some(settlesDoubt),
  });
  if (!grade) return undefined;
  const shape = test !== whole ? test.slices[0]?.shape : undefined;
  return {
    kind: 'slower',
    kernel: pair.name,
    metric: 'time',
    ...figuresOf(test.fit, decision),
    ...grade,
    shape: shape && { grid: shape.grid, workgroup: shape.workgroup },
    range: rangeToBlame(pair, test.slices),
    causes: causesOf(pair, test.slices, work, decision.change),
  };
}

/** More launches are a regression if the kernel's whole time grew by more than its time per call did. */
function extraLaunches(trial: Trial, { pair, isHot, iterations }: Subject, perCall = 0): Outcome | undefined {
  const { before, after, name } = pair;
  const { settings, candidate } = trial;
  const rule = trial.rules.forChange(name, 'calls');
  const threshold = rule?.threshold ?? settings.threshold;
  const lost = before.view.profile.droppedRows + candidate.profile.droppedRows;
  const expected = before.calls * iterations;
  if (trial.isSuite || rule?.level === 'ignore' || after.calls <= expected + lost) return undefined;

  const isExact = [before, after].every(({ view, kernel }) => isConstant(callsByRun(view, kernel.launches)));
  const figures = changeBetween(expected, after.calls);
  const causes = [{ metric: 'calls', text: 'more launches', before: expected, after: after.calls }];
  const finding = {
    kind: 'launches',
    kernel: name,
    metric: 'calls',
    ...figures,
    range: rangeToBlame(pair, pair.slices),
    causes,
  } as const;
  // Here the count itself is judged, whatever it cost.
  if (rule?.metric === 'calls' || (settings.judge === 'work' && isExact && isHot)) {
    const level = rule?.level === 'warn' ? 'warn' : 'fail';
    return after.calls > expected * (1 + threshold) ? { findings: [{ ...finding, level }], warnings: [] } : undefined;
  }

  const fit = fitSeries(
    { ...totalSeries(pair, iterations), isNewestDeliberate: () => true },
    settings.threshold,
    trial.scatter,
  );
  const decision = fit && decide(fit, trial.conditions, threshold, trial.tests[isHot ? 'hotKernels' : 'smallKernels']);
  if (!decision || (1 + decision.change) / (1 + Math.max(0, perCall)) <= 1 + threshold) return undefined;
  const grade = gradeSlowdown(trial, { decision, isHot, rule, isCorroborated: isExact && !trial.mayCountsWobble });
  return (
    grade && { findings: [{ ...finding, ...grade }], warnings: [], isUnsettled: grade.unsure && decision.isUnsettled }
  );
}

function metricFindings(trial: Trial, { pair, isHot, isJudged }: Subject, work: Work, timeMoved: boolean): Finding[] {
  return work.worse.flatMap(({ metric, before, after, kind }): Finding[] => {
    const rule = trial.rules.forChange(pair.name, metric);
    if (rule?.level === 'ignore' || (!rule && !isJudged)) return [];
    const blocksAsWork = trial.settings.judge === 'work' && kind === 'work' && isHot;
    // Beside a slowdown it is already a cause, and beside a speed-up it was the price.
    const level: Level =
      rule?.level ?? (blocksAsWork ? 'fail' : isHot && !timeMoved && kind !== 'clue' ? 'warn' : 'info');
    return [{ kind: 'metric', kernel: pair.name, metric, ...changeBetween(before, after), level, causes: [] }];
  });
}

function hasMoved({ before, after, worse }: Work, threshold: number): boolean {
  const differs = (name: string) => Math.abs(after.get(name) - before.get(name)) > threshold * before.get(name);
  return (
    worse.length > 0 ||
    [...after.call.counters.keys()].some((name) => differs(name) && describeQuantity(name).noise === 'exact')
  );
}

export function judgeKernel(trial: Trial, subject: Subject): Judged {
  const { pair, rule, whole, parts, isJudged, isHot } = subject;
  const { conditions, tests, settings } = trial;
  const threshold = rule?.threshold ?? settings.threshold;
  const decision =
    whole && decide(whole.fit, conditions, threshold, whole.isHot ? tests.hotKernels : tests.smallKernels);
  const decided = [
    ...(isJudged && whole && decision && !trial.isSuite ? [{ test: whole, decision }] : []),
    ...parts.map((test) => ({ test, decision: decide(test.fit, conditions, threshold, tests.hotParts) })),
  ];

  const work = workOf(trial, pair, pair.slices);
  const slowdowns = decided.flatMap((each) => slowdownIn(trial, subject, each.test, each.decision, work) ?? []);
  // The whole kernel speaks for its parts, unless one of them is surer. Among parts, the largest change does.
  const isWhole = (finding: Finding) => !trial.isSuite && finding.change === decision?.change;
  const worst = maxBy(
    slowdowns,
    (finding) => 10 * urgency(finding) + (isWhole(finding) ? 5 : Math.tanh(finding.change ?? 0)),
  );
  const launches =
    isJudged || trial.rules.forChange(pair.name, 'calls') ? extraLaunches(trial, subject, decision?.change) : undefined;
  const findings = [...(worst ? [worst] : []), ...(launches?.findings ?? [])];

  let status: Judged['status'] = decided.length > 0 ? 'unchanged' : 'unjudged';
  const speedUp = decided.find((each) => each.decision.outcome === 'faster' && (each.test === whole || trial.isSuite));
  if (findings.length > 0) status = findings.every(({ unsure }) => unsure) ? 'unsure' : 'slower';
  else if (speedUp) {
    status = 'faster';
    const figures = figuresOf(speedUp.test.fit, speedUp.decision);
    if (isHot)
      findings.push({ kind: 'faster', kernel: pair.name, metric: 'time', ...figures, level: 'info', causes: [] });
  }
  const drift =
    status === 'unchanged' && isHot && whole ? driftOf(whole.fit, threshold, tests.smallKernels) : undefined;
  if (drift && whole) {
    const after = Math.exp(whole.fit.after);
    const since = trial.history[drift.since]?.profile.commit;
    const figures = { before: after / (1 + drift.change), after, change: drift.change };
    findings.push({ kind: 'drift', kernel: pair.name, metric: 'time', ...figures, level: 'warn', since, causes: [] });
  }
  findings.push(
    ...metricFindings(
      trial,
      subject,
      work,
      status !== 'unchanged' && status !== 'unjudged' && settings.judge === 'time',
    ),
  );

  const ruleFor = (metric: string) => trial.rules.forChange(pair.name, metric);
  const unchecked = work.missing.filter((metric) => isHot || ruleFor(metric)?.kernel !== undefined);
  const blockers = decided.filter(({ test }) => test.isHot && rule?.level !== 'warn');
  const isBlocked = findings.some(({ level }) => level === 'fail');
  return {
    subject,
    status,
    decision,
    findings,
    warnings: unchecked.map(missingForRule),
    isUnchecked: unchecked.some((metric) => ruleFor(metric)?.level === 'fail'),
    lacksCounters: unchecked.length > 0,
    isUnsettled: !isBlocked && (launches?.isUnsettled || blockers.some((each) => each.decision.isUnsettled)),
    detectable: trial.isSuite
      ? maxBy(blockers, (each) => each.decision.detectable)?.decision.detectable
      : blockers[0]?.decision.detectable,
    hasMoved: hasMoved(work, settings.threshold),
    wasWorkCompared: work.after.call.counters.size > 0,
  };
}
