// For each event: which commit is judged, against which base, and whether it becomes a baseline.

import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { isBaselineBranch } from '../gate/baseline-branches.ts';
import type { Change } from '../gate/check.ts';
import type { Repository } from '../git/repository.ts';
import type { Step } from './step.ts';
import type { Trigger } from './trigger.ts';

export const isRecordingEvent = ({ event }: Trigger) => ['push', 'schedule', 'workflow_dispatch'].includes(event);

async function defaultBranch({ payload }: Trigger, repository: Repository) {
  return payload.repository?.default_branch ?? (await repository.defaultBranch());
}

export async function mayRecord(trigger: Trigger, repository: Repository, settings: Settings): Promise<boolean> {
  if (!isRecordingEvent(trigger)) return false;
  return isBaselineBranch(trigger.branch, await defaultBranch(trigger, repository), settings);
}

/** These events are about a pull request, yet run on the branch that it is meant for. */
function wouldMeasureBase({ event, payload }: Trigger, { profile }: Settings): boolean {
  return event === 'pull_request_target' || (payload.workflow_run?.event === 'pull_request' && !profile?.length);
}

async function baseOf(commit: string, { trigger, repository, settings }: Step): Promise<string | undefined> {
  const { pull_request: pull, merge_group: group } = trigger.payload;
  if (group) return group.base_sha ?? (await repository.parents(commit))[0];
  if (pull) {
    // The payload's base.sha can lag behind the commit that the test merge was made onto.
    const [first, second] = await repository.parents(commit);
    if (second === pull.head.sha) return first;
  }
  if (commit === trigger.sha && wouldMeasureBase(trigger, settings)) {
    throw new UserError(
      `Under ${trigger.event} the checkout is the base, not the pull request. Measure under pull_request, and use "mode: report" to comment from workflow_run.`,
    );
  }
  const branch = pull?.base?.ref ?? (await defaultBranch(trigger, repository));
  return branch && repository.mergeBase(commit, branch);
}

export async function findChange(step: Step): Promise<Change> {
  const { trigger, repository, settings, notes } = step;
  const commit = repository.checkout?.head ?? trigger.sha;
  if (await mayRecord(trigger, repository, settings)) {
    if (commit === trigger.sha) return { commit, base: { commit, exclusive: trigger.event === 'push' }, record: true };
    notes.push(
      `No baseline was recorded, since the checkout is not the commit of ${trigger.branch} that started this run.`,
    );
  }
  const base = await baseOf(commit, step);
  return { commit, base: base === undefined ? undefined : { commit: base }, record: false };
}
