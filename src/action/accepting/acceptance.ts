// The label accepts what was on show when it was added, and nothing else. What comes after inherits that.
import { entry } from '../../collections.ts';
import { ACCEPT_LABEL, type Result } from '../../compare/result.ts';
import { fails } from '../../gate/fail-on.ts';
import { explain, timeOf } from '../../github/client.ts';
import { shownAt } from '../../github/comment-state.ts';
import { ownComments } from '../../github/comments.ts';
import { isAcceptLabel, type Label, type PullSummary, pullOfQueueRef, readPull } from '../../github/pulls.ts';
import { concernsOf, notCovered, type Shown, together } from '../../github/shown.ts';
import { addsAcceptLabel } from '../context/trigger.ts';
import { failOnFor, type Measured } from '../measured.ts';
import type { Step } from '../step.ts';
import { includedPulls } from './included.ts';
import { keepUncommented, uncommented } from './uncommented.ts';

export interface Judged extends Measured {
  result: Result;
  /** The other pull requests that are in the measurement, and what they accepted. */
  pulls: PullSummary[];
  inherited: Shown;
}

/** With no comment, findings were on show only in a summary. So the label covers the commit that it was added on. */
function coversCommit({ settings, trigger }: Step, { addedAt }: Label): boolean {
  const pull = trigger.payload.pull_request;
  if (addsAcceptLabel(trigger) && !settings.comment) return true;
  // A re-run replays the payload, which has the time and the labels of the push.
  const pushedAt = timeOf(pull?.updated_at);
  const cameLater = addedAt && pushedAt ? addedAt > pushedAt : pull?.labels?.some(isAcceptLabel) === false;
  return trigger.attempt > 1 && cameLater;
}

/** Nothing if it does not have the label. */
async function acceptedIn(step: Step, number: number, measured: Measured[]): Promise<Shown | undefined> {
  try {
    const { head, label } = await readPull(step.client, number);
    if (!label) return undefined;
    const comments = step.settings.comment ? await ownComments(step.client, number) : [];
    if (comments.length > 0) return comments.flatMap((comment) => shownAt(comment, label));
    if (number !== step.pull?.number) return await uncommented(step, head);
    return coversCommit(step, label) ? await keepUncommented(step, measured) : [];
  } catch (error) {
    step.notes.push(`The label ${ACCEPT_LABEL} could not be read: ${explain(error, 'pull-requests: read')}`);
    return undefined;
  }
}

/** What must be covered. A regression is, even where it fails nothing, so that it reads as accepted. */
function toCover(step: Step, measured: Measured): Shown {
  const { result, toRecord } = measured;
  const { regression, verdict, warning } = concernsOf(result);
  const failOn = toRecord || !result.comparison ? [] : failOnFor(step, measured);
  const withoutWarning = failOn.filter((outcome) => outcome !== 'warning');
  return [
    ...regression,
    ...(!toRecord && fails(result, withoutWarning) ? verdict : []),
    ...(failOn.includes('warning') ? warning : []),
  ];
}

interface Accepted {
  /** Present if the change has the label itself. */
  own?: Shown;
  /** What these earlier pull requests accepted. */
  earlier: Shown[];
  numbers: number[];
}

function withLabel(result: Result, concerns: Shown, { own, earlier, numbers }: Accepted): Result {
  const left = notCovered(concerns, together([own ?? [], ...earlier]), result.comparison?.threshold ?? 0).length;
  if (left === 0) {
    const pulls = [...numbers.map((number) => `#${number}`), ...(own ? ['this pull request'] : [])];
    return { ...result, accepted: true, notes: [`Accepted by the label ${ACCEPT_LABEL} on ${pulls.join(', ')}.`] };
  }
  const warning = `The label ${ACCEPT_LABEL} covers only what was on show when it was added, and ${left === 1 ? '1 finding is' : `${left} findings are`} new or larger. Once the pull request's own check shows them, remove the label and add it again.`;
  return own ? { ...result, warnings: [warning, ...result.warnings] } : result;
}

export async function accept(step: Step, measured: Measured[]): Promise<Judged[]> {
  const { trigger, pull } = step;
  const group = trigger.payload.merge_group;
  const ownNumber = group ? pullOfQueueRef(group.head_ref ?? trigger.branch ?? '') : pull?.number;
  const wanting = measured.filter((each) => each.toRecord || toCover(step, each).length > 0);
  const pullsIn = wanting.length > 0 ? await includedPulls(step, wanting) : () => [];
  const lists = new Map<number, Promise<Shown | undefined>>();
  const listOf = (number: number) => entry(lists, number, () => acceptedIn(step, number, measured));

  const judged: Judged[] = [];
  for (const each of measured) {
    const pulls = pullsIn(each);
    const concerns = toCover(step, each);
    const labelled =
      concerns.length > 0 ? pulls.filter(({ hasLabel, number }) => hasLabel && number !== ownNumber) : [];
    const earlier: Shown[] = [];
    for (const { number } of labelled) earlier.push((await listOf(number)) ?? []);
    const own = concerns.length > 0 && ownNumber !== undefined ? await listOf(ownNumber) : undefined;

    const numbers = labelled.map(({ number }) => number);
    const result = concerns.length > 0 ? withLabel(each.result, concerns, { own, earlier, numbers }) : each.result;
    judged.push({ ...each, result, pulls, inherited: together(earlier) });
  }
  return judged;
}
