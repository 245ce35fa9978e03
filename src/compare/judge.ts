// From a history and a candidate to findings and a verdict: pair the sides, ask every question, apply the policy.
import { compareText, maxBy, sumBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import { ProfileView } from '../metrics/profile-view.ts';
import type { Profile } from '../profile/profile.ts';
import { median } from '../stats/order.ts';
import type { Finding, Verdict } from './comparison.ts';
import { type Sides, sidesOf } from './match/sides.ts';
import { Excuses } from './policy/excuses.ts';
import { type Graded, Policy, urgency, verdictOf } from './policy/grade.ts';
import { type TimedKernel, timeKernel } from './policy/kernels.ts';
import { loopFindings, type TimedLoop } from './policy/loops.ts';
import type { Outcome } from './questions/answer.ts';
import { checkBudgets } from './questions/budgets.ts';
import { conditions } from './questions/conditions.ts';
import { askCounters, type Counted } from './questions/counters.ts';
import { askFigure, missingFigures } from './questions/figures.ts';
import { hostCalls, wallTime } from './questions/host-calls.ts';
import { askLapTime, type LapTime } from './questions/lap-time.ts';
import { extraLaunches } from './questions/launches.ts';
import { lostWork } from './questions/lost-work.ts';
import { otherWork } from './questions/other-work.ts';
import { askOwnTime } from './questions/own-time.ts';
import { workPerLap } from './questions/total-work.ts';
import { Rules } from './rules.ts';
import type { JudgeSettings } from './settings.ts';
import { usableHistory, whyNoBaseline } from './usable-history.ts';

export type JudgedKernel = TimedKernel & { counted: Counted };

interface Asked {
  kernels: JudgedKernel[];
  /** Every answer that statistics decided. */
  graded: Graded[];
  lapTimes: LapTime[];
  outcomes: Outcome[];
  isSuite: boolean;
}

export interface Judgement extends Omit<Asked, 'outcomes'>, Required<Omit<Outcome, 'unchecked'>> {
  verdict: Verdict;
  candidate: ProfileView;
  /** Absent with no comparable baseline. */
  sides?: Sides;
}

/** No one loop has most of the time. */
function isSeriesOfBenchmarks({ loops, settings }: Sides): boolean {
  const ofRank = loops.filter(
    ({ reference, isMain }) => isMain && reference.loop && reference.rank === loops[0]?.reference.rank,
  );
  const times = ofRank.map(({ reference }) => reference.totalNs);
  return settings.suite === 'auto'
    ? ofRank.length > 1 && Math.max(...times) < 0.6 * sumBy(times, (ns) => ns)
    : settings.suite;
}

function nothingJudged({ pairs, candidate, baseline }: Sides, kernels: TimedKernel[], loops: TimedLoop[]): Outcome {
  if (kernels.some(({ own }) => own.isJudged && own.whole)) return {};
  const isUntimed = [candidate, baseline].some(({ runs }) =>
    runs.every(({ totalNs }) => totalNs.every((ns) => ns === 0)),
  );
  if (kernels.some(({ own }) => own.isJudged) && isUntimed)
    return { unchecked: ['No kernel could be judged: a side has no durations. Profile with --kernel-trace.'] };
  if (pairs.some(({ role }) => role === 'compute'))
    return { unchecked: ['No kernel could be judged: rules ignore them all.'] };
  const none =
    'none of the workload’s own kernels is in both the baseline and the candidate. Pair renamed ones with aliases.';
  return loops.some(({ kernels: ofLap }) => ofLap)
    ? { warnings: [`Only loops and totals were judged: ${none}`] }
    : { unchecked: [`No kernel could be judged: ${none}`] };
}

function ask(sides: Sides): Asked {
  const { settings } = sides;
  const excuses = new Excuses(sides);
  const ownTimes = sides.pairs.map((pair) => askOwnTime(sides, excuses, pair));
  const lapTimes = sides.loops.map((loop) => askLapTime(sides, excuses, loop));
  const figures = Object.keys(settings.figures ?? {}).flatMap((name) => askFigure(sides, name) ?? []);
  const answers = [
    ...ownTimes.flatMap(({ whole, parts }) => (whole ? [whole, ...parts] : parts)),
    ...lapTimes.flatMap(({ kernels, elapsed }) => [kernels ?? [], elapsed ?? []].flat()),
    ...figures,
  ];
  const policy = new Policy(sides, answers);

  // Elapsed time first, since a loop that got quicker excuses what is in it.
  const loops = lapTimes.map((time): TimedLoop => {
    const elapsed = time.elapsed && policy.grade(time.elapsed);
    if (elapsed?.outcome === 'faster') excuses.quicker.add(time.loop);
    return { time, elapsed, kernels: time.kernels && policy.grade(time.kernels) };
  });
  const slowerLaps = new Map(
    loops.flatMap(({ time, kernels }) => (kernels?.finding && kernels.mayBlock ? [[time.loop, kernels.finding]] : [])),
  );
  const kernels = ownTimes.map((own): JudgedKernel => {
    const timed = timeKernel(sides, policy, own);
    const launches = extraLaunches(sides, excuses, own, slowerLaps);
    const status =
      launches.length === 0 || timed.status === 'slower' ? timed.status : launches[0]?.unsure ? 'unsure' : 'slower';
    const hasTimeMoved = settings.judge === 'time' && status !== 'unchanged' && status !== 'unjudged';
    return {
      ...timed,
      status,
      findings: [...timed.findings, ...launches],
      counted: askCounters(sides, own, hasTimeMoved),
    };
  });
  const ofFigures = figures.map((answer) => policy.grade(answer));
  const graded = [
    ...kernels.flatMap((kernel) => kernel.graded),
    ...loops.flatMap((loop) => [loop.kernels ?? [], loop.elapsed ?? []].flat()),
    ...ofFigures,
  ];

  const ofKernels = kernels.flatMap(({ findings }) => findings);
  const ofTime = [...ofKernels, ...loopFindings(sides, loops, ofKernels)];
  const isSuite = isSeriesOfBenchmarks(sides);
  const lapRatio = median(
    maxBy(sides.loops, ({ reference }) => reference.totalNs)?.after.map((run) => run.lapRatio) ?? [1],
  );
  const lost = lostWork(sides);
  const outcomes = [
    {
      findings: [
        ...ofTime,
        ...ofFigures.flatMap(({ finding }) => finding ?? []),
        ...sides.loops.flatMap((loop) => workPerLap(sides, loop)),
      ],
    },
    ...kernels.map(({ counted }) => counted),
    lost,
    missingFigures(sides),
    otherWork(sides, isSuite),
    hostCalls(sides, lapRatio, isSuite),
    lapRatio > 1 + settings.threshold
      ? {}
      : wallTime(
          sides,
          sumBy(ofTime, ({ lostNs = 0 }) => Math.max(0, lostNs)),
        ),
    conditions(sides, ownTimes, graded),
    settings.judge === 'work' && kernels.some(({ counted }) => counted.wasCompared)
      ? {}
      : nothingJudged(sides, kernels, loops),
  ];
  return { kernels, graded, lapTimes, outcomes, isSuite };
}

const worstFirst = (a: Finding, b: Finding) =>
  urgency(b) - urgency(a) ||
  Number(b.kind === 'lost') - Number(a.kind === 'lost') ||
  Math.abs(b.lostNs ?? 0) - Math.abs(a.lostNs ?? 0) ||
  (a.metric === 'time' && b.metric === 'time' ? Math.abs(b.after - b.before) - Math.abs(a.after - a.before) : 0) ||
  compareText(a.kernel ?? '', b.kernel ?? '');

export function judge(history: Profile[], profile: Profile, settings: JudgeSettings): Judgement {
  if (profile.partial)
    throw new UserError('The candidate profile is partial: its job was cut short. Measure it again.');
  const candidate = new ProfileView(profile);
  const views = usableHistory(history, candidate, settings);
  const sides = views.length > 0 ? sidesOf(views, candidate, settings) : undefined;
  const rules = sides?.rules ?? new Rules(settings.rules);
  const asked = sides
    ? ask(sides)
    : {
        kernels: [],
        graded: [],
        lapTimes: [],
        outcomes: [{ warnings: whyNoBaseline(history, profile) }],
        isSuite: false,
      };
  const names = [candidate, ...views.slice(-1)].flatMap((view) => [...view.kernels, ...view.profile.hostRuns.flat()]);
  const outcomes: Outcome[] = [
    { warnings: profile.warnings },
    checkBudgets(candidate, rules, settings.subset),
    ...asked.outcomes,
    { warnings: settings.subset ? [] : rules.unmatched(names.map(({ name }) => name)) },
  ];

  const all = (...lists: ('warnings' | 'notes' | 'unchecked' | 'failures' | 'uncounted')[]) => [
    ...new Set(outcomes.flatMap((outcome) => lists.flatMap((list) => outcome[list] ?? []))),
  ];
  const findings = outcomes.flatMap((outcome) => outcome.findings ?? []).sort(worstFirst);
  return {
    ...asked,
    verdict: verdictOf(findings, outcomes, sides !== undefined),
    findings,
    warnings: all('warnings', 'unchecked', 'failures'),
    notes: all('notes'),
    failures: all('failures'),
    uncounted: all('uncounted'),
    candidate,
    sides,
  };
}
