// The profiles of a history that a candidate can be held against.
import { ProfileView } from '../metrics/profile-view.ts';
import { environmentDifferences } from '../profile/environment.ts';
import type { Profile } from '../profile/profile.ts';
import { pairKernels } from './match/pairs.ts';
import { lostKernels } from './questions/lost-work.ts';
import { Rules } from './rules.ts';
import type { JudgeSettings } from './settings.ts';

const timeOf = (view: ProfileView) => view.mean('totalNs', [...view.profile.launches.keys()]);

/** A disturbed job counts only if there is no other, and one that lost its work only if the loss is the new state. */
export function usableHistory(history: Profile[], candidate: ProfileView, { aliases }: JudgeSettings): ProfileView[] {
  const alike = history.filter(
    (profile) => !profile.partial && environmentDifferences(profile, candidate.profile).length === 0,
  );
  const undisturbed = alike.filter(({ runs }) => runs.some(({ disturbed }) => disturbed === undefined));
  const views = (undisturbed.length > 0 ? undisturbed : alike).map((profile) => new ProfileView(profile));

  const hasLostWork = (before: ProfileView, after: ProfileView) =>
    timeOf(after) < timeOf(before) / 2 && lostKernels(pairKernels([before], after, aliases), new Rules()) !== undefined;
  const [previous, newest] = views.slice(-2);
  const isSameSitting = newest?.profile.job !== undefined && newest.profile.job === candidate.profile.job;
  const isBroken = previous && newest && !newest.profile.accepted && !isSameSitting && hasLostWork(previous, newest);
  return isBroken && !hasLostWork(previous, candidate) ? views.slice(0, -1) : views;
}

export function whyNoBaseline(history: Profile[], candidate: Profile): string[] {
  const newest = history.at(-1);
  if (!newest) return [];
  const reason = newest.partial ? 'its job was cut short' : environmentDifferences(newest, candidate).join(', ');
  return [`The baseline is not comparable: ${reason}. Nothing was judged against it; record one in this environment.`];
}
