// The label accepts what was on show when it was added, and nothing else.
import { ACCEPT_LABEL, outcomeOf, type Result } from '../compare/result.ts';
import { explain, timeOf } from '../github/client.ts';
import { shownAt } from '../github/comment-state.ts';
import { ownComments } from '../github/comments.ts';
import {
  acceptedPullsMergedAs,
  isAcceptLabel,
  type Label,
  pullOfQueueRef,
  pullsQueuedAs,
  readPull,
} from '../github/pulls.ts';
import { notCovered, type Shown, shownIn } from '../github/shown.ts';
import type { Pull } from './pull.ts';
import type { Step } from './step.ts';

/** With no comment, findings were on show only in a summary. So the label covers the commit that it was added on. */
async function coversCommit({ settings, trigger, repository }: Step, head: string, { addedAt }: Label) {
  const { pull_request: pull, merge_group: group, action, label } = trigger.payload;
  // A pull request enters the queue only once its own check has passed or been accepted.
  if (group) return addedAt === undefined || addedAt >= (await repository.committedAt(head));
  if (action === 'labeled' && label && isAcceptLabel(label) && !settings.comment) return true;
  // A re-run replays the payload, which has the time and the labels of the push.
  const pushedAt = timeOf(pull?.updated_at);
  const cameLater = addedAt && pushedAt ? addedAt > pushedAt : pull?.labels?.some(isAcceptLabel) === false;
  return trigger.attempt > 1 && cameLater;
}

/** A merge group is measured together with every pull request between it and the baseline. */
async function queuedPulls({ client, trigger }: Step, unmeasured: string[]): Promise<number[]> {
  const headRef = trigger.payload.merge_group?.head_ref ?? trigger.branch ?? '';
  const commits = [...new Set(unmeasured)];
  const queued = commits.length > 0 ? await pullsQueuedAs(client, commits) : [];
  return [...new Set([pullOfQueueRef(headRef) ?? [], queued, await acceptedPullsMergedAs(client, commits)].flat())];
}

/** Nothing if none of these pull requests has the label. */
async function acceptedFindings(step: Step, numbers: number[], results: Result[]): Promise<Shown | undefined> {
  const lists: Shown[] = [];
  for (const number of numbers) {
    const { head, label } = await readPull(step.client, number);
    if (!label) continue;
    const comments = step.settings.comment ? await ownComments(step.client, number) : [];
    if (comments.length > 0) lists.push(comments.flatMap((comment) => shownAt(comment, label)));
    else lists.push((await coversCommit(step, head, label)) ? shownIn(results) : []);
  }
  return lists.length > 0 ? lists.flat() : undefined;
}

export async function withAcceptance(step: Step, results: Result[], pull: Pull | undefined, unmeasured: string[]) {
  const isRegression = (result: Result) => outcomeOf(result) === 'regression';
  const group = step.trigger.payload.merge_group;
  if (!results.some(isRegression)) return results;

  let accepted: Shown | undefined;
  try {
    const numbers = group ? await queuedPulls(step, unmeasured) : pull ? [pull.number] : [];
    accepted = await acceptedFindings(step, numbers, results);
  } catch (error) {
    step.notes.push(`The label ${ACCEPT_LABEL} could not be read: ${explain(error, 'pull-requests: read')}`);
  }
  return results.map((result): Result => {
    if (!accepted || !isRegression(result)) return result;
    const left = notCovered(result, accepted).length;
    if (left === 0) return { ...result, accepted: true };
    const warning = `The label ${ACCEPT_LABEL} covers only what was on show when it was added, and ${left === 1 ? '1 finding is' : `${left} findings are`} new or larger. To accept them too, remove the label, add it again and re-run.`;
    return { ...result, warnings: [warning, ...result.warnings] };
  });
}
