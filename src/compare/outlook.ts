// What the evidence so far says about the evidence that is still worth its GPU time.
import type { Profile } from '../profile/profile.ts';
import type { Verdict } from './comparison.ts';
import { judge } from './judge.ts';
import type { JudgeSettings } from './settings.ts';
import { hasOtherCounts } from './work/compare.ts';

export interface Outlook {
  verdict: Verdict;
  /** Another timing run could change the verdict. */
  isUnsettled: boolean;
  /** Something hot looks slower by half the threshold, so the base on this card could change the verdict. */
  looksSlower: boolean;
  /** Something hot is slower, faster or new, so counters have something to explain. */
  hasMoved: boolean;
  /** A blocking rule, or judging by work, needs counters that the candidate does not have. */
  lacksCounters: boolean;
}

export function outlook(history: Profile[], candidate: Profile, settings: JudgeSettings): Outlook {
  const { verdict, kernels, findings, graded, uncounted, sides } = judge(history, candidate, settings);
  const blockers = graded.filter(({ mayBlock }) => mayBlock);
  const hasMoved =
    kernels.some(
      ({ own, status }) =>
        own.isHot && (!['unchanged', 'unjudged'].includes(status) || (sides && hasOtherCounts(sides, own.pair))),
    ) || findings.some(({ kind, level }) => level === 'fail' || (kind === 'new' && level === 'warn'));
  return {
    verdict,
    isUnsettled: blockers.some(({ isUnsettled }) => isUnsettled),
    looksSlower:
      blockers.some(({ looksSlower }) => looksSlower) ||
      findings.some(({ level, unsure }) => level === 'fail' || unsure),
    hasMoved,
    lacksCounters: uncounted.length > 0,
  };
}
