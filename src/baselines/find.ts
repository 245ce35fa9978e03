// Chooses the profiles that a measurement is compared with, and says why if there are none.
import { groupBy } from '../collections.ts';
import { environmentDifferences, environmentKey } from '../profile/environment.ts';
import type { Profile } from '../profile/profile.ts';
import { type JobRecords, recordsOfJob } from './jobs.ts';
import { digest, gpuOf, type JobKey, type StoredRecord, safeName, UNKNOWN } from './layout.ts';
import type { Lineage } from './lineage.ts';

const HISTORY_LENGTH = 30;
/** A workload of very many kernels gets a shorter history: its kernels tell the noise between jobs in its place. */
const MOST_LAUNCHES = 250_000;
const SHORTEST_HISTORY = 5;

/** Whose baselines are wanted. */
export interface Wanted {
  workload: string;
  key: JobKey;
  /** How many jobs its matrix has. */
  jobs?: number;
}

export interface Baseline {
  /** Oldest first. If nothing is comparable, the nearest profile of another environment, to show what differs. */
  history: Profile[];
  /** The commits from the base back to the newest profile, which have none. */
  unmeasured?: string[];
  /** The workload of each job of the run that recorded the newest profile. */
  recordedWith: string[];
  /** The store has records of this job on this GPU model, whether or not one could be used. */
  wasRecorded: boolean;
  /** Every record that would have been used is damaged or empty. */
  isDamaged?: boolean;
  warnings: string[];
}

export const noBaseline = (...warnings: string[]): Baseline => ({
  history: [],
  recordedWith: [],
  wasRecorded: false,
  warnings,
});

export function recordsOfWorkload({ store }: Pick<Lineage, 'store'>, workload: string): StoredRecord[] {
  const folder = safeName(workload);
  return store.records.filter((record) => record.workload === folder);
}

function recordedWith({ run, commit }: StoredRecord, { store }: Lineage): string[] {
  const ofRun = store.records.filter((record) => run !== UNKNOWN && record.run === run && record.commit === commit);
  // A job that was run again counts once.
  const jobs = new Map(ofRun.map(({ workload, environment, job }) => [digest(workload, environment, job), workload]));
  return [...jobs.values()];
}

function otherWorkloads({ store }: Lineage, workload: string): string[] {
  const others = [...new Set(store.records.map((record) => record.workload))];
  if (others.length === 0 || others.includes(safeName(workload))) return [];
  return [
    `No baseline in ${store.place} is of "${workload}". It has other workloads: ${others.slice(0, 10).join(', ')}.`,
  ];
}

/** The job's records in each environment that has some in the base's past, the nearest environment first. */
async function byEnvironment(lineage: Lineage, records: StoredRecord[], wanted: Wanted): Promise<JobRecords[]> {
  const placed = await lineage.nearest(records, HISTORY_LENGTH);
  const groups = [...groupBy(placed, ({ environment }) => environment).values()];
  return groups.map((group) => recordsOfJob(group, wanted.key, wanted.jobs));
}

/** Another ROCm version is no difference, and nor is a field that one side does not know. */
async function mostAlike(lineage: Lineage, choices: JobRecords[], candidate: Profile, warnings: string[]) {
  const samples: { own: StoredRecord[]; profile: Profile; differences: number }[] = [];
  for (const { own } of choices) {
    const [profile] = (await lineage.read(own, 1, warnings)).values();
    if (profile) samples.push({ own, profile, differences: environmentDifferences(profile, candidate).length });
    if (samples.at(-1)?.differences === 0) break;
  }
  return samples.sort((a, b) => a.differences - b.differences)[0];
}

export async function findBaseline(lineage: Lineage, wanted: Wanted, candidate: Profile): Promise<Baseline> {
  const { workload, key, jobs } = wanted;
  const { base, store } = lineage;
  // Another job, or an earlier attempt, may have recorded the very commit that is being measured.
  const isEarlier = ({ commit }: StoredRecord) => !base.exclusive || commit !== base.commit;
  const all = recordsOfWorkload(lineage, workload).filter(isEarlier);
  if (all.length === 0) return noBaseline(...otherWorkloads(lineage, workload));

  const environment = environmentKey(candidate);
  const isHere = (record: StoredRecord) => record.environment === environment;
  const isOfGpu = (record: StoredRecord) => gpuOf(record.environment) === gpuOf(environment);
  const anywhere = recordsOfJob(all.filter(isOfGpu), key, jobs);
  const wasRecorded = anywhere.own.length > 0 || anywhere.isUnclear;
  const warnings: string[] = [];

  const choices = await byEnvironment(lineage, all.filter(isHere), wanted);
  let records = choices[0]?.own ?? [];
  if (records.length === 0 && !choices[0]?.isUnclear) {
    const elsewhere = all.filter((record) => !isHere(record));
    // Another GPU's records must not cut the search for this one's short.
    choices.push(...(await byEnvironment(lineage, elsewhere.filter(isOfGpu), wanted)));
    const otherGpus = elsewhere.filter((record) => !isOfGpu(record));
    choices.push(...(await byEnvironment(lineage, otherGpus, wanted)));
    const alike = await mostAlike(lineage, choices, candidate, warnings);
    if (alike?.differences) return { ...noBaseline(...warnings), history: [alike.profile], wasRecorded };
    records = alike?.own ?? [];
  }

  const affordable = Math.floor(MOST_LAUNCHES / Math.max(candidate.launches.length, 1));
  const count = Math.min(HISTORY_LENGTH, Math.max(affordable, SHORTEST_HISTORY));
  const profiles = await lineage.read(records, count, warnings);
  const [newest] = profiles.keys();
  if (!newest) {
    const why =
      choices.length === 0
        ? `The baselines of "${workload}" in ${store.place} are all of newer or unrelated commits, not of the base's past. Rebase, or record the base.`
        : `The baselines of "${workload}" are of other jobs, or of several that nothing tells apart. Give each job its own name, or say which this is with matrix.`;
    const isDamaged = warnings.length > 0;
    return { ...noBaseline(...(isDamaged ? warnings : [why])), wasRecorded, isDamaged };
  }
  if (![newest.job.inputs, key.inputs].includes(UNKNOWN) && newest.job.inputs !== key.inputs) {
    warnings.push('The baseline was measured with another command, or other settings for running it.');
  }
  return {
    history: [...profiles.values()].reverse(),
    unmeasured: lineage.since(newest.commit),
    recordedWith: recordedWith(newest, lineage),
    wasRecorded: true,
    warnings: [...new Set(warnings)],
  };
}
