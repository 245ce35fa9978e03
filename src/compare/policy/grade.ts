// From answers to findings, and from findings to the verdict.

import type { Finding, Verdict } from '../comparison.ts';
import type { Sides } from '../match/sides.ts';
import { type Answer, changeBetween, type Outcome } from '../questions/answer.ts';
import { type Decision, decide } from './decide.ts';

export interface Graded extends Decision {
  answer: Answer;
  mayBlock: boolean;
  /** Absent if it is not worth a word. */
  finding?: Finding;
}

/** Another process or a throttled clock can take at most two thirds of the GPU, where it is not known how much it took. */
const MOST_DISTURBED_SHARE = 2 / 3;
/** A reading just before or after a run may have missed some of the other's work. */
const UNSEEN_SHARE = 0.3;

/** The slowdown that a disturbance of the candidate's runs could explain. */
function explainedByDisturbance({ candidate }: Sides): number {
  const shares = candidate.runs.map(({ disturbed, machine }) => {
    const seen = machine?.othersBusyPercent;
    if (disturbed === undefined) return 0;
    return seen === undefined ? MOST_DISTURBED_SHARE : Math.min(0.9, seen / 100 + UNSEEN_SHARE);
  });
  return 1 / (1 - Math.max(0, ...shares)) - 1;
}

export class Policy {
  private readonly tests: Record<Answer['family'] | 'changed', number>;

  constructor(
    private readonly sides: Sides,
    answers: Answer[],
  ) {
    const count = (holds: (answer: Answer) => unknown) => Math.max(1, answers.filter(holds).length);
    this.tests = {
      whole: count(({ family }) => family === 'whole'),
      part: count(({ family }) => family !== 'minor'),
      minor: answers.length,
      changed: count(({ family, isChanged }) => family !== 'minor' && isChanged),
    };
  }

  grade(answer: Answer): Graded {
    const { settings } = this.sides;
    const { rule, family, isChanged } = answer;
    const threshold = rule?.threshold ?? settings.threshold;
    const tests = Math.min(
      this.tests[family],
      isChanged && family !== 'minor' ? this.tests.changed : Number.POSITIVE_INFINITY,
    );
    const decision = decide(answer, threshold, tests, settings.maxRuns);
    const { outcome, change, looksSlower } = decision;
    const isAsked = settings.judge === 'time' || rule?.metric === 'time' || answer.subject.kind === 'figure';
    const isBlocking = family !== 'minor' && (rule?.level ?? 'fail') === 'fail' && isAsked;
    const excuse = looksSlower || change > threshold ? answer.excuse?.() : undefined;
    const mayBlock = isBlocking && excuse === undefined;

    let grade: Pick<Finding, 'level' | 'unsure'> | undefined;
    if (!mayBlock) grade = outcome === 'slower' ? { level: excuse ? 'info' : 'warn' } : undefined;
    else if (change > threshold && answer.isCorroborated?.()) grade = { level: 'fail' };
    else if (outcome === 'slower' && change > explainedByDisturbance(this.sides)) grade = { level: 'fail' };
    else if (outcome === 'slower' || outcome === 'doubtful') grade = { level: 'warn', unsure: true };
    else if (outcome === 'noticeable' && answer.subject.kernel !== null) grade = { level: 'warn' };
    const finding = grade && { ...findingOf(answer, decision), ...grade, excuse, ...answer.explain?.(change) };
    return { ...decision, answer, mayBlock, finding };
  }
}

/** Without its level. A doubt that rests on the level before the baseline's newest job gives that level's figures. */
export function findingOf({ subject, estimate, weight }: Answer, decision: Decision): Omit<Finding, 'level'> {
  const isFromEarlier = decision.isAboveEarlierLevel && decision.outcome !== 'slower';
  const [before, after] = [
    Math.exp((isFromEarlier && estimate.earlierLevel) || estimate.before),
    Math.exp(estimate.after),
  ];
  return {
    ...subject,
    ...(isFromEarlier
      ? changeBetween(before, after)
      : { before, after, change: decision.change, interval: decision.interval }),
    lostNs: weight > 0 ? (after - before) * weight : undefined,
    causes: [],
  };
}

export function urgency({ level, unsure }: Pick<Finding, 'level' | 'unsure'>): number {
  return { fail: 3, warn: 1, info: 0 }[level] + Number(unsure === true);
}

export function verdictOf(findings: Finding[], outcomes: Outcome[], hasBaseline: boolean): Verdict {
  if (findings.some(({ level }) => level === 'fail')) return 'regression';
  if (!hasBaseline) return 'no-baseline';
  const isUnchecked = outcomes.some(({ unchecked = [], failures = [] }) => unchecked.length + failures.length > 0);
  return isUnchecked || findings.some(({ unsure }) => unsure) ? 'inconclusive' : 'pass';
}
