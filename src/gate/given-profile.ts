// A profile that was measured before the gate started, or a binary whose machine code is judged.
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { readRuns } from '../formats/read.ts';
import type { Repository } from '../git/repository.ts';
import type { Profile } from '../profile/profile.ts';
import { build } from './base/builds.ts';
import type { Change, CheckRequest } from './check.ts';

/** A pull request is measured at its head or at a test merge of that, and either stands for the other. */
async function areOnePull(repository: Repository, one: string, other: string): Promise<boolean> {
  const mergedBy = async (commit: string) => (await repository.parents(commit).catch(() => []))[1];
  return (await mergedBy(one)) === other || (await mergedBy(other)) === one;
}

/** A build in the settings file is for the file's own workload, and not for a profile that a flag or input names. */
const isBuiltHere = ({ overrides }: Settings) => overrides?.build !== undefined || overrides?.profile === undefined;

export async function readGivenProfile(
  { repository, job }: CheckRequest,
  settings: Settings,
  change: Change,
): Promise<Profile> {
  if (settings.baselineRun !== undefined) {
    throw new UserError('profile and baseline-run are both set. Remove one: with profile, nothing is run.');
  }
  if (isBuiltHere(settings)) await build({ ...job, settings }, 'the change');
  const profile = await readRuns(settings.profile ?? [], settings);
  if (profile.partial) throw new UserError('The profile is of a job that was cut short. Measure it again.');
  const judged = change.commit ?? repository.checkout?.head;
  if (profile.commit === undefined || judged === undefined || profile.commit === judged) return profile;
  if (!change.record && (await areOnePull(repository, judged, profile.commit))) return profile;
  throw new UserError(
    `The profile is of commit ${profile.commit}, not of ${judged.slice(0, 7)}. Measure it again, or check that commit out.`,
  );
}
