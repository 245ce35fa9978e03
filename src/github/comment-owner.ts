// Which comment is a job's own, when the jobs of a matrix each keep one.
import { UNKNOWN } from '../baselines/layout.ts';
import { sameLeg } from '../baselines/legs.ts';
import type { OwnComment, Writer } from './comment-state.ts';

const only = <Item>(items: Item[]) => (items.length === 1 ? items[0] : undefined);

/** `comments` all have the writer's key. */
export function commentOf(me: Writer, comments: OwnComment[]): OwnComment | undefined {
  const isOfThisRun = (comment: OwnComment) => comment.run === me.run && comment.head === me.head;
  const isSiblings = (comment: OwnComment) =>
    isOfThisRun(comment) &&
    comment.attempt === me.attempt &&
    (comment.execution !== me.execution || comment.variant !== me.variant);
  const free = comments.filter((each) => !isSiblings(each) && (!each.gpu || !me.gpu || each.gpu === me.gpu));
  const ofLeg = free.filter((each) => sameLeg(each.leg, me.leg));
  // A command can change only from one run to the next.
  const outdated = free.filter((each) => !isOfThisRun(each) || each.execution === me.execution);
  const isOtherJobs = ({ leg }: OwnComment) => leg.job !== me.leg.job && ![leg.job, me.leg.job].includes(UNKNOWN);
  return (
    ofLeg.find((each) => each.gpu === me.gpu && each.variant === me.variant) ??
    ofLeg.find((each) => each.gpu === me.gpu) ??
    ofLeg.find((each) => !each.gpu) ??
    only(outdated.filter((each) => me.leg.job !== UNKNOWN && each.leg.job === me.leg.job)) ??
    only(ofLeg.filter(() => comments.length === 1 || me.leg.job !== UNKNOWN)) ??
    only(outdated.filter((each) => comments.length === 1 && !isOtherJobs(each)))
  );
}

/** A job that failed before it knew its GPU could not find its own comment, and left one that is now out of date. */
export function strayErrors(me: Writer, comments: OwnComment[]): OwnComment[] {
  const isOutdated = (comment: OwnComment) => comment.head !== me.head && comment.run < me.run;
  return comments.filter((each) => !each.gpu && sameLeg(each.leg, me.leg) && isOutdated(each));
}
