// The stored baselines of one check. What can be read before measuring is, so that a bad store costs no GPU time.
import { type Baseline, findBaseline, noBaseline, recordsOfWorkload, type Wanted } from '../baselines/find.ts';
import { Lineage } from '../baselines/lineage.ts';
import { openStore } from '../baselines/open.ts';
import type { Store } from '../baselines/store.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { DEPTHS } from '../git/repository.ts';
import type { Profile } from '../profile/profile.ts';
import type { Change, CheckRequest } from './check.ts';
import { driftOrigin, releaseCommit } from './drift.ts';

export const UNNAMED = 'default';

export interface Stored {
  store: Store;
  workload: string;
  find(profile: Profile): Promise<Baseline>;
  /** Nothing without drift-since. */
  findDriftOrigin(profile: Profile, settings: Settings): Promise<Profile[] | undefined>;
}

/** Outside a workflow no job gives its id, so an unnamed check is of the one workload that has been recorded. */
async function onlyWorkload(lineage: Lineage): Promise<string> {
  const { records, place } = lineage.store;
  const names = [...new Set(records.map(({ workload }) => workload))];
  if (names.length === 0 || names.includes(UNNAMED)) return UNNAMED;
  if (names.length > 1) {
    throw new UserError(`The baselines in ${place} are of ${names.slice(0, 10).join(', ')}. Say which with --name.`);
  }
  const [profile] = (await lineage.read(records, 1, [])).values();
  return profile?.workload ?? (names[0] as string);
}

/** A change that moves or renames its baselines is still compared with the base's. */
export async function openStored(request: CheckRequest, { base, record }: Change, ofBase?: Settings): Promise<Stored> {
  const { repository, settings, jobId, key } = request;
  const store = await openStore(repository, record ? settings : (ofBase ?? settings), base?.commit);
  const lineage = base && new Lineage(repository, store, base);
  const workload = settings.name ?? jobId ?? (lineage && !record ? await onlyWorkload(lineage) : UNNAMED);
  const isStored = (name: string) => recordsOfWorkload({ store }, name).length > 0;
  const names = ofBase && ofBase.name !== settings.name ? [workload, ofBase.name ?? jobId ?? UNNAMED] : [workload];
  const wanted: Wanted = { workload: names.find(isStored) ?? workload, key, jobs: settings.jobTotal };
  if (isStored(wanted.workload)) await lineage?.lookBack(DEPTHS[0]);
  const ownRelease = await releaseCommit(repository, settings);

  const unrelated = 'No commit was found that this one shares with its base branch, so there is no baseline.';
  return {
    store,
    workload,
    find: async (profile) =>
      lineage
        ? findBaseline(lineage, wanted, profile)
        : { ...noBaseline(unrelated), wasRecorded: isStored(wanted.workload) },
    async findDriftOrigin(profile, rules) {
      const release = rules === settings ? ownRelease : await releaseCommit(repository, rules);
      return lineage && release ? driftOrigin(repository, lineage, wanted, release, profile) : undefined;
    },
  };
}
