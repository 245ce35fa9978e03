// Report mode: gathers what the jobs in measure mode left, in this run or, under workflow_run, in the one that ended.
import { digest, NO_LEG } from '../baselines/layout.ts';
import { compareText } from '../collections.ts';
import type { Result } from '../compare/result.ts';
import { UserError } from '../errors.ts';
import { failedResult } from '../gate/record.ts';
import { type Artifact, listArtifacts, type OtherRun } from '../github/artifacts.ts';
import { explain, statusOf } from '../github/client.ts';
import { isRunningOn, listJobs } from '../github/jobs.ts';
import { conclude } from './conclude.ts';
import { isOfReportJob } from './files.ts';
import { withCommittedFile } from './inputs.ts';
import { recordShards } from './recording.ts';
import { missingSinceBaseline, rollCall, wasRunningAt } from './roll-call.ts';
import { downloadShard, isShard, type Shard } from './shard.ts';
import type { Step } from './step.ts';
import { unrelatedJobs } from './workflow-file.ts';

/** As many as a matrix can have jobs, twice over for re-runs. */
const MAX_SHARDS = 512;

/** Empty if they cannot be listed. The results that did arrive are still shown and recorded. */
async function otherJobs({ client, trigger, notes }: Step, run: number, errors: Result[]) {
  try {
    return (await listJobs(client, run)).filter((job) => !isRunningOn(job, trigger.runner));
  } catch (error) {
    // As under act, whose runs exist on no server.
    if (statusOf(error) === 404) {
      notes.push('GitHub does not know this run, so a job that left no result is noticed only if it has a baseline.');
    } else {
      const reason = `Whether every job left its result is not known: ${explain(error, 'actions: read')}`;
      errors.push(failedResult({ workload: trigger.job }, new UserError(reason)));
    }
    return [];
  }
}

async function downloadShards(step: Step, artifacts: Artifact[], from: OtherRun, errors: Result[]): Promise<Shard[]> {
  if (artifacts.length > MAX_SHARDS) throw new UserError(`The run has over ${MAX_SHARDS} results. Split the workflow.`);
  const shards: Shard[] = [];
  for (const artifact of artifacts) {
    await downloadShard(step, artifact, from).then(
      (shard) => shards.push(shard),
      (error: unknown) => errors.push(failedResult({ workload: artifact.name }, error)),
    );
  }
  const label = ({ result }: Shard) =>
    [result.workload, result.variant, result.comparison?.candidate.device?.name].join();
  return shards.sort((a, b) => compareText(label(a), label(b)));
}

async function gather(step: Step): Promise<{ results: Result[]; unmeasured: string[] }> {
  const { settings, trigger } = step;
  const source = trigger.payload.workflow_run ?? undefined;
  const { owner: repositoryOwner, repo: repositoryName } = trigger.repo;
  const from = source && {
    token: settings.githubToken ?? '',
    workflowRunId: source.id,
    repositoryOwner,
    repositoryName,
  };

  const errors: Result[] = [];
  const jobs = await otherJobs(step, source?.id ?? trigger.run, errors);
  const artifacts = await listArtifacts(from).catch((error: unknown) => {
    throw new UserError(`The run's artifacts could not be listed: ${explain(error, 'actions: read')}`);
  });
  // The run that ended has a report job of its own, which fails on a regression and owes no result.
  const reported = source ? artifacts.filter(isOfReportJob).map(({ createdAt }) => Number(createdAt)) : [];
  const measuring = jobs.filter((job) => !reported.some((time) => wasRunningAt(job, time)));
  const downloaded = await downloadShards(step, artifacts.filter(isShard), from, errors);
  const unrelated = measuring.some(({ state }) => state !== 'success') ? await unrelatedJobs(step) : [];
  const { shards, missing } = rollCall(downloaded, measuring, unrelated);
  if (jobs.length === 0) missing.push(...missingSinceBaseline(shards));
  if (shards.length + errors.length + missing.length === 0) {
    throw new UserError(
      'No job of this run left a result. Run a job with "mode: measure" first, and list it in "needs".',
    );
  }
  const judged = await recordShards(step, shards);
  return { results: [...judged, ...errors, ...missing], unmeasured: shards.flatMap(({ unmeasured }) => unmeasured) };
}

export async function reportMode(given: Step): Promise<void> {
  const step = await withCommittedFile(given);
  const { payload, workflow, job } = step.trigger;
  const { results, unmeasured } = await gather(step).catch((error: unknown) => ({
    results: [failedResult({ workload: job }, error)],
    unmeasured: [],
  }));
  // Named after the workflow that measured, so that its own report job and a workflow_run one keep one comment.
  const commentKey = digest(payload.workflow_run ? (payload.workflow ?? payload.workflow_run).name : workflow);
  await conclude(step, results, { unmeasured, commentKey, leg: NO_LEG });
}
