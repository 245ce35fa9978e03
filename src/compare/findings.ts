// How a decision becomes a finding, and findings a verdict.

import type { Finding } from './comparison.ts';
import type { Decision } from './decide.ts';
import type { Fit } from './fit.ts';
import type { Rule } from './settings.ts';
import type { Trial } from './trial.ts';

/** What each part of a comparison contributes to it. */
export interface Outcome {
  findings: Finding[];
  warnings: string[];
  /** More timing runs could change the verdict. */
  isUnsettled?: boolean;
  /** A blocking rule could not be checked, so the comparison cannot pass. */
  isUnchecked?: boolean;
  /** A rule of any level needs a figure that is unknown. */
  lacksCounters?: boolean;
}

export function changeBetween(before: number, after: number): Pick<Finding, 'before' | 'after' | 'change'> {
  return { before, after, change: before === 0 ? undefined : after / before - 1 };
}

export function figuresOf(fit: Fit, { change, interval }: Decision) {
  return { before: Math.exp(fit.before), after: Math.exp(fit.after), change, interval };
}

export interface Slowdown {
  decision: Decision;
  isHot: boolean;
  rule?: Rule;
  /** An exact count got worse too. */
  isCorroborated: boolean;
}

/** The level of a slowdown, or undefined if it is not worth a finding. */
export function gradeSlowdown(
  trial: Trial,
  { decision, isHot, rule, isCorroborated }: Slowdown,
): Pick<Finding, 'level' | 'unsure'> | undefined {
  const { outcome, change } = decision;
  const isPastThreshold = change > (rule?.threshold ?? trial.settings.threshold);
  const mayBlock =
    isHot && (rule?.level ?? 'fail') === 'fail' && (trial.settings.judge === 'time' || rule?.metric === 'time');
  if (!mayBlock) return outcome === 'slower' ? { level: 'warn' } : undefined;
  if (isPastThreshold && isCorroborated) return { level: 'fail' };
  const isDisturbed = trial.candidate.runs.some(({ disturbed }) => disturbed !== undefined);
  if (outcome === 'slower' && !isDisturbed) return { level: 'fail' };
  return outcome === 'slower' || outcome === 'doubtful' ? { level: 'warn', unsure: true } : undefined;
}

export function urgency({ level, unsure }: Pick<Finding, 'level' | 'unsure'>): number {
  return { fail: 3, warn: 1, info: 0 }[level] + Number(unsure === true);
}

export const missingForRule = (metric: string) =>
  `A rule needs ${metric}, which is unknown for some of its kernels, so it cannot pass. Collect the counters for it on both sides.`;
