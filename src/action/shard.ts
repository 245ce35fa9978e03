// What a job in measure mode hands to the job in report mode. From a fork it is anyone's data.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import type { Leg } from '../baselines/layout.ts';
import { type Result, resultSchema } from '../compare/result.ts';
import { messageOf, UserError } from '../errors.ts';
import { type Artifact, downloadFile, type OtherRun, uploadFile } from '../github/artifacts.ts';
import { parseProfile, serializeProfile } from '../profile/file.ts';
import type { Profile } from '../profile/profile.ts';
import { artifactName } from './files.ts';
import type { Step } from './step.ts';

const SUFFIX = '.result.json.gz';
const MAX_MIB = { packed: 64, unpacked: 256 };

/** One workload's result, and what is needed to record or accept it. */
export interface Measured {
  result: Result;
  unmeasured: string[];
  /** The workloads that were recorded in one run with its baseline, once for each job. */
  recordedWith: string[];
  leg: Leg;
  toRecord?: Profile;
  /** Of the store that it belongs in. */
  place?: string;
  attempt: number;
}

export interface Shard extends Measured {
  runner: string;
  uploadedAt: number;
}

const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/));
const shardSchema = v.object({
  // Only the report job may say that a result is accepted or recorded.
  result: v.pipe(
    v.omit(resultSchema, ['accepted', 'recorded']),
    v.check(({ comparison, error }) => (comparison === undefined) !== (error === undefined)),
  ),
  unmeasured: v.array(hex),
  recordedWith: v.pipe(v.array(v.string()), v.maxLength(1000)),
  leg: v.object({ job: hex, inputs: hex }),
  profile: v.optional(v.string()),
  place: v.optional(v.string()),
  attempt: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  runner: v.string(),
});

/** The artifact client prints the name, in which a fork could otherwise put a workflow command. */
export const isShard = ({ name }: Artifact) => /^rocprof-gate-[\w.-]+$/.test(name) && name.endsWith(SUFFIX);

export async function uploadShard({ job, trigger }: Step, { toRecord, ...measured }: Measured): Promise<void> {
  const file = join(job.workDir, artifactName(measured.result.workload, trigger) + SUFFIX);
  const profile = toRecord && serializeProfile(toRecord);
  writeFileSync(file, gzipSync(JSON.stringify({ ...measured, profile, runner: trigger.runner })));
  await uploadFile(file).catch((error: unknown) => {
    throw new UserError(`The result could not be handed to the report job. Re-run this job. ${messageOf(error)}`);
  });
}

/** Throws a UserError for a download that is not a whole result. */
export async function downloadShard({ job }: Step, artifact: Artifact, from: OtherRun): Promise<Shard> {
  try {
    if (artifact.size > MAX_MIB.packed << 20) throw new Error(`It is over the limit of ${MAX_MIB.packed} MiB`);
    const file = await downloadFile(artifact, mkdtempSync(join(job.workDir, 'shard-')), from);
    const text = gunzipSync(readFileSync(file), { maxOutputLength: MAX_MIB.unpacked << 20 }).toString();
    const { profile, ...shard } = v.parse(shardSchema, JSON.parse(text));
    const toRecord = profile === undefined ? undefined : parseProfile(profile, artifact.name);
    return { ...shard, toRecord, uploadedAt: Number(artifact.createdAt) };
  } catch (error) {
    const remedy = 'Start a new run, with one version of rocprof-gate in both modes.';
    throw new UserError(`The result ${artifact.name} could not be read. ${remedy} ${messageOf(error).slice(0, 300)}`);
  }
}
