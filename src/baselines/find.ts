// Chooses the profiles that a measurement is compared with, and says why if there are none.
import { entry } from '../collections.ts';
import { environmentDifferences, environmentKey } from '../profile/environment.ts';
import type { Profile } from '../profile/profile.ts';
import { digest, type Leg, type StoredRecord, safeName, UNKNOWN } from './layout.ts';
import { recordsOfLeg } from './legs.ts';
import type { Lineage } from './lineage.ts';

const HISTORY_LENGTH = 30;

export interface Baseline {
  /** Oldest first. If nothing is comparable, the nearest profile of another environment, to show what differs. */
  history: Profile[];
  /** The commits from the base back to the newest profile, which have none. */
  unmeasured?: string[];
  /** The newest profiles that jobs of one workflow run recorded with nothing to tell them apart. */
  twins: Profile[];
  inMatrix: boolean;
  /** The workload of each job of the run that recorded the newest profile. */
  recordedWith: string[];
  warnings: string[];
}

export const noBaseline = (...warnings: string[]): Baseline => ({
  history: [],
  twins: [],
  inMatrix: false,
  recordedWith: [],
  warnings,
});

export function recordsOfWorkload({ store }: Lineage, workload: string): StoredRecord[] {
  const folder = safeName(workload);
  return store.records.filter((record) => record.workload === folder);
}

function twinsAmong(profiles: Map<StoredRecord, Profile>): Profile[] {
  const byRun = new Map<string, Profile[]>();
  for (const [{ run, attempt, commit, leg }, profile] of profiles) {
    if (run !== UNKNOWN) entry(byRun, JSON.stringify([run, attempt, commit, leg]), () => []).push(profile);
  }
  return [...byRun.values()].find((group) => group.length > 1) ?? [];
}

function recordedWith({ run, commit }: StoredRecord, { store }: Lineage): string[] {
  const ofRun = store.records.filter((record) => run !== UNKNOWN && record.run === run && record.commit === commit);
  // A job that was run again counts once.
  const jobs = new Map(ofRun.map(({ workload, environment, leg }) => [digest(workload, environment, leg), workload]));
  return [...jobs.values()];
}

function whyNone(lineage: Lineage, workload: string): string[] {
  const { place } = lineage.store;
  // Another job, or an earlier attempt, may have recorded the very commit that is being measured.
  const { commit, exclusive } = lineage.base;
  const records = lineage.store.records.filter((record) => !exclusive || record.commit !== commit);
  if (records.some((record) => record.workload === safeName(workload))) {
    return [
      `The baselines of "${workload}" in ${place} are all of newer or unrelated commits, not of the base's past.`,
    ];
  }
  const others = [...new Set(records.map((record) => record.workload))].slice(0, 10).join(', ');
  return others ? [`No baseline in ${place} is of "${workload}". It has other workloads: ${others}.`] : [];
}

/** A field that one side does not know is no difference, so another environment's folder may still be comparable. */
async function nearestEnvironment(lineage: Lineage, records: StoredRecord[], candidate: Profile, warnings: string[]) {
  const nearestOfEach = new Map<string, StoredRecord>();
  for (const record of await lineage.nearest(records, 1)) entry(nearestOfEach, record.environment, () => record);
  const samples = await lineage.read([...nearestOfEach.values()], nearestOfEach.size, warnings);
  const differences = (profile: Profile) => environmentDifferences(profile, candidate).length;
  return [...samples].sort(([, a], [, b]) => differences(a) - differences(b))[0];
}

export async function findBaseline(
  lineage: Lineage,
  workload: string,
  leg: Leg,
  candidate: Profile,
): Promise<Baseline> {
  const all = recordsOfWorkload(lineage, workload);
  const series = (key: string) => all.filter((record) => record.environment === key);
  const warnings: string[] = [];

  const key = environmentKey(candidate);
  let records = await lineage.nearest(series(key), HISTORY_LENGTH);
  if (records.length === 0) {
    const others = all.filter((record) => record.environment !== key);
    const [record, profile] = (await nearestEnvironment(lineage, others, candidate, warnings)) ?? [];
    if (!record || !profile) return noBaseline(...(warnings.length > 0 ? warnings : whyNone(lineage, workload)));
    if (environmentDifferences(profile, candidate).length > 0)
      return { ...noBaseline(...warnings), history: [profile] };
    records = await lineage.nearest(series(record.environment), HISTORY_LENGTH);
  }

  const { own, inMatrix } = recordsOfLeg(records, leg);
  if (own.length === 0) {
    const remedy = 'Give each job of a matrix its own name, and it keeps its baselines whatever its command.';
    warnings.push(`The baselines of "${workload}" are of other jobs, with other commands or job names. ${remedy}`);
  }
  const profiles = await lineage.read(own, HISTORY_LENGTH, warnings);
  const [newest] = profiles.keys();
  const inputs = [newest?.leg.inputs ?? UNKNOWN, leg.inputs];
  if (!inputs.includes(UNKNOWN) && inputs[0] !== inputs[1]) {
    warnings.push('The baseline was measured with another command, or other settings for running it.');
  }
  return {
    history: [...profiles.values()].reverse(),
    unmeasured: newest && lineage.since(newest.commit),
    twins: twinsAmong(profiles),
    inMatrix,
    recordedWith: newest ? recordedWith(newest, lineage) : [],
    warnings,
  };
}
