// How a job in measure mode hands its result to the job in report mode.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { compareText, groupBy } from '../../collections.ts';
import type { Result } from '../../compare/result.ts';
import { messageOf, UserError } from '../../errors.ts';
import { failedResult } from '../../gate/record.ts';
import { type Artifact, download, listArtifacts, type OtherRun, uploadFile } from '../../github/artifacts.ts';
import { explain } from '../../github/client.ts';
import { parseProfile, serializeProfile } from '../../profile/file.ts';
import { isRecordingEvent } from '../context/change.ts';
import { type Measured, measuredSchema } from '../measured.ts';
import { artifactName, runOf } from '../publishing/files.ts';
import type { Step } from '../step.ts';

const SUFFIX = '.result.json.gz';
const MAX_MIB = { packed: 64, unpacked: 256 };
/** As many as a matrix can have jobs, twice over for re-runs. */
const MAX_RESULTS = 512;

const handedSchema = v.object({
  ...measuredSchema.entries,
  toRecord: v.optional(
    v.object({ profile: v.string(), commit: v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/)), place: v.string() }),
  ),
});

export async function handOver({ job, trigger, settings }: Step, measured: Measured): Promise<void> {
  const file = join(job.workDir, artifactName(measured.result.workload, trigger) + SUFFIX);
  const toRecord = measured.toRecord && { ...measured.toRecord, profile: serializeProfile(measured.toRecord.profile) };
  writeFileSync(file, gzipSync(JSON.stringify({ ...measured, toRecord })));
  await uploadFile(file, settings.retentionDays).catch((error: unknown) => {
    throw new UserError(`The result could not be handed to the report job. Re-run this job. ${messageOf(error)}`);
  });
}

async function receive(step: Step, artifact: Artifact, from: OtherRun): Promise<Measured> {
  const failure = (what: string) => (error: unknown) => {
    throw new UserError(`The result ${artifact.name} ${what} ${messageOf(error).slice(0, 300)}`);
  };
  const unreadable = failure('could not be read. Start a new run, with one version of rocprof-gate in both modes.');
  if (artifact.size > MAX_MIB.packed << 20) unreadable(`It is over the limit of ${MAX_MIB.packed} MiB`);
  const bytes = await download(artifact, step.job.workDir, from).catch(
    failure('could not be downloaded. Re-run this job.'),
  );
  try {
    const text = gunzipSync(bytes, { maxOutputLength: MAX_MIB.unpacked << 20 }).toString();
    const { toRecord: offered, ...measured } = v.parse(handedSchema, JSON.parse(text));
    const toRecord = isRecordingEvent(step) ? offered : undefined;
    return {
      ...measured,
      toRecord: toRecord && { ...toRecord, profile: parseProfile(toRecord.profile, artifact.name) },
    };
  } catch (error) {
    return unreadable(error);
  }
}

const gpuOf = ({ result }: Measured) => result.comparison?.candidate.device?.name;

/** The callers of a reusable workflow all have one place, so only what they run and their GPU tell them apart. */
function newestOfEach(all: Measured[]): Measured[] {
  return [...groupBy(all, ({ source, result }) => source.place + result.workload).values()].flatMap((same) => {
    const isShared = new Set(same.map(({ source }) => source.attempt)).size < same.length;
    const isAlike = (newer: Measured, older: Measured) =>
      newer.source.key.inputs === older.source.key.inputs && (!gpuOf(older) || gpuOf(newer) === gpuOf(older));
    const replaces = (newer: Measured, older: Measured) =>
      newer.source.attempt > older.source.attempt && (!isShared || isAlike(newer, older));
    return same.filter((older) => !same.some((newer) => replaces(newer, older)));
  });
}

/** The artifacts of another run, and those of an earlier attempt, may be known to the REST API alone. */
async function listResults(step: Step): Promise<[Artifact[], OtherRun]> {
  const { trigger } = step;
  const source = trigger.payload.workflow_run;
  const run = runOf(step, source?.id ?? trigger.run);
  const list = async (from: OtherRun): Promise<[Artifact[], OtherRun]> => [await listArtifacts(from), from];
  if (source) return list(run);
  return trigger.attempt > 1 ? list(run).catch(() => list(undefined)) : list(undefined);
}

/** `unread` has an error for each artifact that is no whole result. */
export async function receiveAll(step: Step): Promise<{ measured: Measured[]; unread: Result[] }> {
  const [all, from] = await listResults(step).catch((error: unknown) => {
    throw new UserError(`The run's artifacts could not be listed: ${explain(error, 'actions: read')}`);
  });
  // The artifact client prints the name, in which a fork could otherwise put a workflow command.
  const artifacts = all.filter(({ name }) => /^rocprof-gate-[\w.-]+$/.test(name) && name.endsWith(SUFFIX));
  if (artifacts.length > MAX_RESULTS)
    throw new UserError(`The run has over ${MAX_RESULTS} results. Split the workflow.`);
  const measured: Measured[] = [];
  const unread: Result[] = [];
  for (const artifact of artifacts) {
    await receive(step, artifact, from).then(
      (each) => measured.push(each),
      (error: unknown) => unread.push(failedResult({ workload: artifact.name }, error)),
    );
  }
  const label = (each: Measured) => [each.result.workload, each.result.variant, gpuOf(each)].join();
  return { measured: newestOfEach(measured).sort((a, b) => compareText(label(a), label(b))), unread };
}
