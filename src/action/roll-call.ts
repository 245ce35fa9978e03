// Which shards count, and which jobs owe one. A job that never reached our step leaves no trace but in the run's list.
import { safeName, UNKNOWN } from '../baselines/layout.ts';
import { groupBy } from '../collections.ts';
import type { Result } from '../compare/result.ts';
import { splitJobName, type WorkflowJob } from '../github/jobs.ts';
import type { Shard } from './shard.ts';

/** GitHub's own runners, which have no AMD GPU. */
const HOSTED = /^(ubuntu|windows|macos)-/;
const ENDED_BADLY = ['failure', 'cancelled', 'timed_out'];
/** Jobs' times are whole seconds, from another service than artifacts'. */
const CLOCK_SLACK_MS = 2000;

export const wasRunningAt = (job: WorkflowJob, time: number) =>
  job.startedAt <= time && time <= job.endedAt + CLOCK_SLACK_MS;

const delivered = (job: WorkflowJob, { runner, uploadedAt }: Shard) =>
  job.runner === runner && wasRunningAt(job, uploadedAt);

const gpuOf = ({ result }: Shard) => result.comparison?.candidate.device?.name;

function replaces(newer: Shard, older: Shard): boolean {
  const jobs = [newer.leg.job, older.leg.job];
  return (
    newer.attempt > older.attempt &&
    newer.result.workload === older.result.workload &&
    newer.leg.inputs === older.leg.inputs &&
    (jobs[0] === jobs[1] || jobs.includes(UNKNOWN)) &&
    (older.result.error !== undefined || gpuOf(newer) === gpuOf(older))
  );
}

/** With no list of jobs: the workloads that have fewer results than the run that recorded their baselines had. */
export function missingSinceBaseline(shards: Shard[]): Result[] {
  const present = groupBy(shards, ({ result }) => safeName(result.workload));
  const missing = shards.flatMap(({ recordedWith }) =>
    [...groupBy(recordedWith, (workload) => workload)].flatMap(([workload, { length }]) =>
      length > (present.get(workload)?.length ?? 0) ? [workload] : [],
    ),
  );
  return [...new Set(missing)].map((workload) => ({
    workload,
    error: 'A job that recorded this baseline left no result here, so nothing of it was judged. Re-run it.',
    warnings: [],
  }));
}

/** `jobs` holds the newest attempt of every other job of the run. `unrelated` names jobs that measure nothing. */
export function rollCall(
  all: Shard[],
  jobs: WorkflowJob[],
  unrelated: string[],
): { shards: Shard[]; missing: Result[] } {
  const shards = all.filter(
    (shard) => jobs.some((job) => delivered(job, shard)) || !all.some((other) => replaces(other, shard)),
  );
  const hasDelivered = (job: WorkflowJob) => shards.some((shard) => delivered(job, shard));
  const families = new Set(jobs.filter(hasDelivered).map(({ name }) => splitJobName(name).family));
  // A job is also skipped when one that it needs, such as its build, has failed.
  const cutShort = jobs.some(({ state }) => ENDED_BADLY.includes(state)) ? [...ENDED_BADLY, 'skipped'] : [];
  // GitHub adds a matrix's values, or the jobs of a called workflow, to the name that the file gives.
  const isUnrelated = (name: string) =>
    unrelated.some((each) => name === each || name.startsWith(`${each} (`) || name.startsWith(`${each} / `));
  const owesShard = ({ name, state, labels }: WorkflowJob) =>
    families.has(splitJobName(name).family) ||
    (cutShort.includes(state) && !isUnrelated(name) && !labels.some((label) => HOSTED.test(label)));

  const missing = jobs.filter((job) => owesShard(job) && !hasDelivered(job));
  return {
    shards,
    missing: missing.map(({ name, state, endedAt }) => ({
      workload: name,
      error: Number.isFinite(endedAt)
        ? `This job left no result (it ended as "${state}"), so nothing of it was judged. Re-run it.`
        : 'This job has not finished, so nothing of it was judged. List it in the report job\'s "needs".',
      warnings: [],
    })),
  };
}
