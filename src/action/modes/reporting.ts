// Report mode: gathers what the jobs in measure mode left, in this run or, under workflow_run, in the one that ended.
import { digest } from '../../baselines/layout.ts';
import type { Result } from '../../compare/result.ts';
import { UserError } from '../../errors.ts';
import { failedResult } from '../../gate/record.ts';
import { savedResults } from '../accepting/saved.ts';
import { conclude } from '../conclude.ts';
import { addsAcceptLabel } from '../context/trigger.ts';
import type { Measured } from '../measured.ts';
import { announceSkipped } from '../publishing/announce.ts';
import type { Step } from '../step.ts';
import { receiveAll } from './handover.ts';
import { missingResults, stateOfRun } from './missing.ts';

/** Nothing if every measuring job was skipped on purpose. */
async function gather(step: Step, key: string): Promise<{ measured: Measured[]; errors: Result[] } | undefined> {
  const { measured, unread } = await receiveAll(step);
  const errors = unread.length > 0 ? unread : await missingResults(step, measured);
  if (measured.length + errors.length > 0) return { measured, errors };

  const { trouble, skipped } = await stateOfRun(step);
  if (trouble) throw new UserError(`No job left a result, and ${trouble}. Re-run it.`);
  if (!skipped) {
    throw new UserError(
      'No job of this run left a result. Run a job with "mode: measure" first, and list it in "needs".',
    );
  }
  // A run that measures nothing, as for a label, does not undo what was found in this commit.
  const [saved] = await savedResults(step, key);
  if (saved || !addsAcceptLabel(step.trigger)) return saved;
  throw new UserError('Measuring was skipped, and no comment has a result of this commit to accept. Measure it.');
}

export async function reportMode(step: Step): Promise<void> {
  const { payload, workflow, job } = step.trigger;
  const ending = payload.workflow_run?.conclusion;
  if (ending === 'cancelled' || ending === 'skipped') {
    return announceSkipped(`The run was ${ending}, so there is nothing to report.`);
  }
  const key = digest(workflow);
  const gathered = await gather(step, key).catch((error: unknown) => ({
    measured: [],
    errors: [failedResult({ workload: job }, error)],
  }));
  if (!gathered) return announceSkipped('The measuring jobs were skipped, so nothing was judged.');
  await conclude(step, { ...gathered, writer: { key } });
}
