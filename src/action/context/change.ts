// For each event: which commit is judged, against which base, and whether it becomes a baseline.
import { UserError } from '../../errors.ts';
import { isBaselineBranch } from '../../gate/baseline-branches.ts';
import type { Change } from '../../gate/check.ts';
import { DEPTHS } from '../../git/repository.ts';
import type { Step } from '../step.ts';
import type { Pull } from './pull.ts';

export const isRecordingEvent = ({ trigger, settings }: Step) =>
  ['push', 'schedule', 'workflow_dispatch'].includes(trigger.event) && settings.pullRequest === undefined;

async function defaultBranch({ trigger, repository }: Step) {
  return trigger.payload.repository?.default_branch ?? (await repository.defaultBranch());
}

export async function mayRecord(step: Step): Promise<boolean> {
  return isRecordingEvent(step) && isBaselineBranch(step.trigger.branch, await defaultBranch(step), step.settings);
}

async function forkPoint(step: Step, commit: string, branch?: string): Promise<string | undefined> {
  const target = branch ?? (await defaultBranch(step));
  return target && step.repository.mergeBase(commit, target);
}

async function changeOfPull(step: Step, pull: Pick<Pull, 'head' | 'base'> & { number?: number }) {
  const { trigger, repository, settings } = step;
  // What another workflow measured is of the head, whatever is checked out here.
  const wasMeasured = trigger.payload.workflow_run && settings.profile?.length;
  const commit = wasMeasured ? pull.head : (repository.checkout?.head ?? trigger.sha);
  // The payload's base.sha can lag behind the commit that the test merge was made onto.
  const [first, second] = await repository.parents(commit);
  if (second === pull.head) return { commit, base: first };
  const base = await forkPoint(step, commit, pull.base);
  // Only a workflow that a pull request started is taken to have checked out what it says, rebased or patched.
  if (commit === pull.head || (base !== commit && trigger.payload.pull_request)) return { commit, base };
  const remedy = ['pull_request_target', 'workflow_run'].includes(trigger.event)
    ? 'Measure under pull_request, and use "mode: report" to comment from workflow_run.'
    : `Give the checkout "ref: refs/pull/${pull.number}/merge".`;
  const what = base === commit ? 'the base' : 'another commit';
  throw new UserError(`Under ${trigger.event} the checkout is ${what}, not the pull request. ${remedy}`);
}

async function unrecordedChange(step: Step, commit: string): Promise<{ commit: string; base?: string }> {
  const { trigger, repository, pull } = step;
  const { merge_group: group, workflow_run: source } = trigger.payload;
  if (pull) return changeOfPull(step, pull);
  if (source?.event === 'pull_request') return changeOfPull(step, { head: source.head_sha });
  if (group) {
    if (commit !== trigger.sha) {
      throw new UserError('The checkout is not the merge group. Leave "ref" out of the checkout in the merge queue.');
    }
    return { commit, base: group.base_sha ?? (await repository.parents(commit))[0] };
  }
  // A tag marks a commit of some branch, whose own past has its baseline.
  return { commit, base: trigger.isTag ? commit : await forkPoint(step, commit) };
}

export async function findChange(step: Step): Promise<Change> {
  const { trigger, repository, notes } = step;
  const head = repository.checkout?.head ?? trigger.sha;
  if (await mayRecord(step)) {
    const isOwn = head === trigger.sha;
    const isDispatch = trigger.event === 'workflow_dispatch';
    if (isOwn || (isDispatch && (await repository.ancestors(trigger.sha, DEPTHS[1])).includes(head))) {
      return { commit: head, base: { commit: head, exclusive: !isOwn || trigger.event === 'push' }, record: true };
    }
    notes.push(
      `No baseline was recorded, since the checkout is not the commit of ${trigger.branch} that started this run.`,
    );
  }
  const { commit, base } = await unrecordedChange(step, head);
  return { commit, base: base === undefined ? undefined : { commit: base }, record: false };
}
