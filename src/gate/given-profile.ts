// A profile that was measured before the gate started.
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { readRuns } from '../formats/read.ts';
import type { Repository } from '../git/repository.ts';
import type { Profile } from '../profile/profile.ts';
import type { Change } from './check.ts';

/** A pull request is measured at its head or at a test merge of that, and either stands for the other. */
async function areOnePull(repository: Repository, one: string, other: string): Promise<boolean> {
  const mergedBy = async (commit: string) => (await repository.parents(commit).catch(() => []))[1];
  return (await mergedBy(one)) === other || (await mergedBy(other)) === one;
}

export async function readGivenProfile(repository: Repository, settings: Settings, change: Change): Promise<Profile> {
  if (settings.baselineRun !== undefined) {
    throw new UserError('profile and baseline-run are both set. Remove one: with profile, nothing is run.');
  }
  const profile = await readRuns(settings.profile ?? [], settings);
  if (profile.partial) throw new UserError('The profile is of a job that was cut short. Measure it again.');
  const judged = change.commit ?? repository.checkout?.head;
  if (profile.commit === undefined || judged === undefined || profile.commit === judged) return profile;
  if (!change.record && (await areOnePull(repository, judged, profile.commit))) return profile;
  throw new UserError(
    `The profile is of commit ${profile.commit}, not of ${judged.slice(0, 7)}. Measure it again, or check that commit out.`,
  );
}
