// The two modes that run on a GPU.
import { digest, UNKNOWN } from '../baselines/layout.ts';
import { check } from '../gate/check.ts';
import { failedResult } from '../gate/record.ts';
import { createClient } from '../github/client.ts';
import { isRunningOn, listJobs, splitJobName } from '../github/jobs.ts';
import { announce } from './announce.ts';
import { findChange } from './change.ts';
import { conclude } from './conclude.ts';
import { publishFiles } from './files.ts';
import { recordBaselines } from './recording.ts';
import { type Measured, uploadShard } from './shard.ts';
import type { Step } from './step.ts';
import { matrixVariables } from './workflow-file.ts';

/** Needs "actions: read" in a private repository. Without it the step's inputs alone tell jobs apart. */
async function displayName({ trigger, settings }: Step): Promise<string | undefined> {
  if (!settings.githubToken) return undefined;
  const jobs = await listJobs(createClient(settings.githubToken, trigger.repo, 'optional'), trigger.run).catch(
    () => [],
  );
  return jobs.find((job) => isRunningOn(job, trigger.runner))?.name;
}

async function checkHere(step: Step) {
  const { settings, trigger, repository, job } = step;
  const { run, launcher, workingDirectory, setup, beforeEach, region, baselineRun } = settings;
  const [name, variables] = await Promise.all([displayName(step), matrixVariables(step)]);
  const leg = {
    job: name === undefined ? UNKNOWN : digest(name),
    inputs: digest(
      run,
      launcher,
      workingDirectory,
      setup,
      beforeEach,
      region,
      settings.profile,
      baselineRun,
      ...variables,
    ),
  };
  const { result, profile, unmeasured, recordedWith, toRecord } = await check({
    settings,
    job,
    repository,
    workload: settings.name ?? trigger.job,
    variant: name && splitJobName(name).values,
    leg,
    findChange: () => findChange(step),
  });
  const measured: Measured = {
    result,
    unmeasured,
    recordedWith,
    leg,
    toRecord: toRecord?.profile,
    place: toRecord?.store.place,
    attempt: trigger.attempt,
  };
  return { measured, profile, store: toRecord?.store };
}

export async function checkMode(step: Step): Promise<void> {
  const { measured, profile, store } = await checkHere(step);
  const { result, unmeasured, leg } = measured;
  const results = store ? await recordBaselines(step, store, [measured]) : [result];
  const commentKey = digest(step.trigger.workflow, step.trigger.job, result.workload);
  await conclude(step, results, { profile, unmeasured, commentKey, leg });
}

/** Fails on an error alone, so that accepting a regression costs only a re-run of the report job. */
export async function measureMode(step: Step): Promise<void> {
  const { measured, profile } = await checkHere(step);
  const result = await uploadShard(step, measured).then(
    () => measured.result,
    (error: unknown) => failedResult(measured.result, error),
  );
  const failed = result.error !== undefined;
  const published = await publishFiles(step, [result], profile);
  await announce([result], { ...published, failed, quiet: !failed, notes: step.notes });
}
