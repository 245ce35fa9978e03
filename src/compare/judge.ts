// From a history and a candidate to findings and a verdict.
import { compareText, sumBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import { ProfileView } from '../metrics/profile-view.ts';
import { environmentDifferences } from '../profile/environment.ts';
import { matchesPattern } from '../profile/pattern.ts';
import type { Profile } from '../profile/profile.ts';
import { checkBudgets } from './budgets.ts';
import type { Comparison, Finding, Verdict } from './comparison.ts';
import { type Outcome, urgency } from './findings.ts';
import { type Judged, judgeKernel } from './judge-kernel.ts';
import { judgeTotal } from './judge-total.ts';
import { comingsAndGoings, hostCalls, wallTime } from './notices.ts';
import { Rules } from './rules.ts';
import type { JudgeSettings } from './settings.ts';
import { judgeTotalWork } from './total-work.ts';
import { setUpTrial, type Trial } from './trial.ts';

export interface Judgement extends Outcome, Pick<Comparison, 'verdict' | 'total' | 'detectable'> {
  candidate: ProfileView;
  /** Absent with no comparable baseline. */
  trial?: Trial;
  kernels: Judged[];
}

/** The profiles that the candidate can be held against. A disturbed job counts only if there is no other. */
function comparable(history: Profile[], candidate: Profile): Profile[] {
  const alike = history.filter(
    (profile) => !profile.partial && environmentDifferences(profile, candidate).length === 0,
  );
  const undisturbed = alike.filter(({ runs }) => runs.some(({ disturbed }) => disturbed === undefined));
  return undisturbed.length > 0 ? undisturbed : alike;
}

function whyNoBaseline(history: Profile[], candidate: Profile): string[] {
  const newest = history.at(-1);
  if (!newest) return [];
  const reason = newest.partial ? 'its job was cut short' : environmentDifferences(newest, candidate).join(', ');
  return [`The baseline is not comparable: ${reason}. Nothing was judged against it; record one in this environment.`];
}

function whyNothingJudged({ settings, pairs, candidate, history }: Trial, kernels: Judged[]): string | undefined {
  if (pairs.every(({ role }) => role !== 'compute') && kernels.every(({ subject }) => !subject.isJudged)) {
    return 'No kernel could be judged: none of the workload’s own is in both the baseline and the candidate. Pair renamed ones with aliases.';
  }
  if (settings.judge === 'work') {
    const uncounted = kernels.some(({ subject, wasWorkCompared }) => subject.isHot && !wasWorkCompared);
    if (uncounted)
      return 'judge is work, but some hot kernels have no counters in common on the two sides. Collect counters for both.';
    return kernels.some(({ wasWorkCompared }) => wasWorkCompared)
      ? undefined
      : 'No kernel could be judged: no counters were collected.';
  }
  if (kernels.some(({ status }) => status !== 'unjudged')) return undefined;
  const isUntimed = [candidate, history.at(-1)].some((view) =>
    view?.runs.every(({ totalNs }) => totalNs.every((ns) => ns === 0)),
  );
  return `No kernel could be judged: ${isUntimed ? 'a side has no durations. Profile with --kernel-trace.' : 'rules ignore them all, or none ran often enough.'}`;
}

function unmatchedAliases({ settings, candidate }: Trial): string[] {
  return Object.values(settings.aliases ?? {})
    .filter((pattern) => !candidate.kernels.some(({ name }) => matchesPattern(pattern, name)))
    .map((pattern) => `The alias "${pattern}" matches no kernel. Correct the pattern, or remove the alias.`);
}

/** The time-weighted median. In a suite, every benchmark weighs the same. */
function typicalDetectable(kernels: Judged[], isSuite: boolean): number | undefined {
  const weightOf = ({ subject }: Judged) => (isSuite ? 1 : subject.pair.before.totalNs);
  const sorted = kernels
    .filter(({ detectable }) => detectable !== undefined)
    .sort((a, b) => (a.detectable ?? 0) - (b.detectable ?? 0));
  let remaining = sumBy(sorted, weightOf) / 2;
  return sorted.find((kernel) => {
    remaining -= weightOf(kernel);
    return remaining <= 0;
  })?.detectable;
}

function worstFirst(findings: Finding[], kernels: Judged[]): Finding[] {
  const calls = new Map(kernels.map(({ subject }) => [subject.pair.name, subject.pair.before.calls]));
  const totals = new Map(kernels.map(({ subject }) => [subject.pair.name, subject.pair.before.totalNs]));
  const lostNs = ({ kind, kernel, before, after, change = 0 }: Finding) => {
    if (kind === 'launches') return change * (totals.get(kernel ?? '') ?? 0);
    if (kind === 'metric' || kind === 'budget' || kind === 'host-call' || kind === 'iterations') return 0;
    return Math.abs(after - before) * (calls.get(kernel ?? '') ?? 1);
  };
  return findings
    .map((finding) => ({ finding, urgency: urgency(finding), lostNs: lostNs(finding) }))
    .sort(
      (a, b) =>
        b.urgency - a.urgency || b.lostNs - a.lostNs || compareText(a.finding.kernel ?? '', b.finding.kernel ?? ''),
    )
    .map(({ finding }) => finding);
}

export function judge(history: Profile[], profile: Profile, settings: JudgeSettings): Judgement {
  if (profile.partial)
    throw new UserError('The candidate profile is partial: its job was cut short. Measure it again.');
  const candidate = new ProfileView(profile);
  const rules = new Rules(settings.rules);
  const views = comparable(history, profile).map((each) => new ProfileView(each));
  const trial = views.length > 0 ? setUpTrial(views, candidate, settings, rules) : undefined;
  const kernels = trial?.subjects.map((subject) => judgeKernel(trial, subject)) ?? [];
  const total = trial && !trial.isSuite ? judgeTotal(trial, kernels) : undefined;

  const outcomes: Outcome[] = [
    { findings: [], warnings: profile.warnings },
    checkBudgets(candidate, rules),
    ...kernels,
  ];
  const warn = (...warnings: string[]) => outcomes.push({ findings: [], warnings });
  if (trial) {
    const nothingJudged = whyNothingJudged(trial, kernels);
    const gpuNsAdded = total?.total ? total.total.after - total.total.before : 0;
    outcomes.push(...(total ? [total] : []), hostCalls(trial), {
      findings: [...judgeTotalWork(trial), ...comingsAndGoings(trial), ...wallTime(trial, gpuNsAdded)],
      warnings: [...(nothingJudged ? [nothingJudged] : []), ...unmatchedAliases(trial)],
      isUnchecked: nothingJudged !== undefined,
    });
    const newest = views.at(-1) as ProfileView;
    if (newest.profile.droppedRows > 0)
      warn(...newest.profile.warnings.map((warning) => `In the baseline: ${warning}`));
  } else warn(...whyNoBaseline(history, profile));
  const disturbance = candidate.runs[0]?.disturbed;
  if (disturbance) warn(`Every timing run was disturbed (${disturbance}), so time alone could not block.`);
  const names = [candidate, ...views.slice(-1)].flatMap((view) => [...view.kernels, ...view.profile.hostRuns.flat()]);
  warn(...rules.unmatched(names.map(({ name }) => name)));

  const findings = worstFirst(
    outcomes.flatMap((outcome) => outcome.findings),
    kernels,
  );
  const isUnchecked = outcomes.some((outcome) => outcome.isUnchecked);
  let verdict: Verdict = isUnchecked || findings.some(({ unsure }) => unsure) ? 'inconclusive' : 'pass';
  if (!trial) verdict = 'no-baseline';
  if (findings.some(({ level }) => level === 'fail')) verdict = 'regression';
  return {
    verdict,
    findings,
    warnings: [...new Set(outcomes.flatMap(({ warnings }) => warnings))],
    lacksCounters: outcomes.some(({ lacksCounters }) => lacksCounters),
    isUnsettled: settings.judge === 'time' && outcomes.some(({ isUnsettled }) => isUnsettled),
    total: total?.total,
    detectable: settings.judge === 'time' ? typicalDetectable(kernels, trial?.isSuite ?? false) : undefined,
    candidate,
    trial,
    kernels,
  };
}
