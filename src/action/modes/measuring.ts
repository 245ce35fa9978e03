// The two modes that run on a GPU.
import { digest } from '../../baselines/layout.ts';
import type { Store } from '../../baselines/store.ts';
import { check } from '../../gate/check.ts';
import { failedResult } from '../../gate/record.ts';
import type { Profile } from '../../profile/profile.ts';
import { reusableResult } from '../accepting/saved.ts';
import { conclude } from '../conclude.ts';
import { findChange } from '../context/change.ts';
import { sourceOf, steadySettings } from '../context/identity.ts';
import type { Measured } from '../measured.ts';
import { announce } from '../publishing/announce.ts';
import { publishFiles } from '../publishing/files.ts';
import type { Step } from '../step.ts';
import { handOver } from './handover.ts';

async function checkHere(step: Step): Promise<{ measured: Measured; profile?: Profile; store?: Store }> {
  const { settings, withBaseInputs, trigger, repository, job } = step;
  const source = sourceOf(step);
  const earlier = await reusableResult(step, source);
  if (earlier) return { measured: earlier };

  const { result, profile, base, unmeasured, recordedWith, failOn, toRecord } = await check({
    settings: steadySettings(step),
    withBaseInputs,
    job,
    repository,
    jobId: trigger.job,
    key: source.key,
    findChange: () => findChange(step),
  });
  const fileFailOn = (withBaseInputs ?? settings).overrides?.failOn ? undefined : failOn;
  const measured: Measured = { result, base, unmeasured, recordedWith, fileFailOn, source };
  if (toRecord) measured.toRecord = { profile: toRecord.profile, commit: toRecord.commit, place: toRecord.store.place };
  return { measured, profile, store: toRecord?.store };
}

export async function checkMode(step: Step): Promise<void> {
  const { measured, profile, store } = await checkHere(step);
  const { result, source } = measured;
  const writer = {
    key: digest(step.trigger.workflow, source.job, result.workload),
    place: source.place,
    inputs: source.key.inputs,
    gpu: result.comparison?.candidate.device?.name,
  };
  await conclude(step, { measured: [measured], errors: [], writer, profile, store });
}

/** Fails on an error alone, so that accepting a regression costs only a re-run of the report job. */
export async function measureMode(step: Step): Promise<void> {
  const { measured, profile } = await checkHere(step);
  const result = await handOver(step, measured).then(
    () => measured.result,
    (error: unknown) => failedResult(measured.result, error),
  );
  const failed = result.error !== undefined;
  const published = await publishFiles(step, [result], profile);
  await announce([result], { ...published, failed, quiet: !failed, notes: step.notes });
}
