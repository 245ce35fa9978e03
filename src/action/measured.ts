// One workload's result, with what is needed to accept, record or reuse it. From a fork it is anyone's data.
import * as v from 'valibot';
import { resultSchema } from '../compare/result.ts';
import { DEFINITIONS, type Settings } from '../config/settings.ts';
import { type FailOn, stricter } from '../gate/fail-on.ts';
import type { Profile } from '../profile/profile.ts';
import type { Step } from './step.ts';

const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{1,128}$/));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export const measuredSchema = v.object({
  // Only the job that reports may say that a result is accepted or recorded.
  result: v.pipe(
    v.omit(resultSchema, ['accepted', 'recorded']),
    v.check(({ comparison, error }) => (comparison === undefined) !== (error === undefined)),
  ),
  base: v.optional(hex),
  unmeasured: v.array(hex),
  /** The workloads that were recorded in one run with its baseline, once for each job. */
  recordedWith: v.pipe(v.array(v.string()), v.maxLength(1000)),
  /** As the settings file has it, the base's too. */
  fileFailOn: v.optional(DEFINITIONS.failOn.schema),
  source: v.object({
    /** The job's id, and the size of its matrix. */
    job: v.string(),
    jobs: count,
    /** Of the workflow, job and step, and the job's place in the matrix. */
    place: hex,
    key: v.object({ matrix: hex, inputs: hex }),
    /** As JSON. */
    matrix: v.optional(v.string()),
    /** The settings file does not say what is run. */
    hasOwnRun: v.boolean(),
    /** Of the pull request. */
    head: v.optional(hex),
    attempt: count,
  }),
});

export interface Measured extends v.InferOutput<typeof measuredSchema> {
  /** `place` is of the store that it belongs in. */
  toRecord?: { profile: Profile; commit: string; place: string };
}

/** An input beats the settings file, and the base's input counts beside the change's. */
export function failOnFor({ settings, withBaseInputs = settings }: Step, { fileFailOn }: Measured): FailOn {
  const failOnOf = ({ config, overrides, failOn }: Settings) => {
    const hasOwn = config !== undefined || fileFailOn === undefined;
    return overrides?.failOn ?? (hasOwn ? stricter(failOn, fileFailOn) : fileFailOn);
  };
  return stricter(failOnOf(settings), failOnOf(withBaseInputs));
}
