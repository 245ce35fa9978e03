// Picks the next execution from what is known so far, so that a job costs only what its answer needs.
import { outlook } from '../../compare/outlook.ts';
import type { JudgeSettings } from '../../compare/settings.ts';
import type { Profile } from '../../profile/profile.ts';

interface Budget {
  canAffordRun: boolean;
  /** The profile will be a baseline, so it needs every counter and enough runs to show its noise. */
  record: boolean;
  screenPassDone: boolean;
  allPassesDone: boolean;
  counters: 'auto' | 'all' | 'none';
}

export type Step = 'run' | 'screen-pass' | 'remaining-passes' | 'stop';

export const RUNS_TO_RECORD = 3;
/** One run is evidence only of a large change. */
export const RUNS_TO_JUDGE = 2;

export function nextStep(history: Profile[], candidate: Profile, settings: JudgeSettings, budget: Budget): Step {
  const { record, counters, canAffordRun } = budget;
  const runs = candidate.runs.length;
  const undisturbed = candidate.runs.filter(({ disturbed }) => disturbed === undefined).length;
  const mayRun = runs < settings.maxRuns;
  const isTimeJudged = settings.judge === 'time' && (history.length > 0 || record);
  if (mayRun && isTimeJudged && runs < RUNS_TO_JUDGE) return 'run';
  const wanted = isTimeJudged ? (record ? RUNS_TO_RECORD : RUNS_TO_JUDGE) : 0;
  if (mayRun && canAffordRun && undisturbed < wanted) return 'run';

  // Before more runs, since a worse exact count settles a doubt for the price of one execution.
  const hasPassesLeft = counters !== 'none' && !budget.allPassesDone;
  if (hasPassesLeft && !budget.screenPassDone) return 'screen-pass';

  const { isUnsettled, lacksCounters, verdict, hasMoved } = outlook(history, candidate, settings);
  // Once something blocks, more runs could only lengthen the list.
  if (isUnsettled && verdict !== 'regression' && mayRun && canAffordRun) return 'run';

  const wantsAll = record || counters === 'all' || lacksCounters || (hasMoved && canAffordRun);
  return hasPassesLeft && wantsAll ? 'remaining-passes' : 'stop';
}
