// A profile holds raw sums only. Metrics are derived when it is read, so a corrected formula applies to old baselines.
import * as v from 'valibot';
import { ceilingsSchema, environmentSchema } from '../hardware/device.ts';
import { codeFields } from './code.ts';
import { amounts, column } from './columns.ts';
import { loopSchema } from './loops.ts';

const finite = v.pipe(v.number(), v.finite());
const optionalNumber = v.optional(finite);
const optionalText = v.optional(v.string());

const machineState = v.object({
  clockMHz: optionalNumber,
  powerW: optionalNumber,
  temperatureC: optionalNumber,
  /** How busy other processes kept the GPU just before or after a disturbed run. */
  othersBusyPercent: optionalNumber,
});

/** Each column has one number for each of the profile's launches. */
const run = v.object({
  calls: amounts,
  totalNs: amounts,
  /** The part of `calls` and `totalNs` that is warm-up. */
  warmupCalls: amounts,
  warmupNs: amounts,
  /** By rank, in the order that they ran. Absent without timestamps, from a counter pass, and in format 1. */
  loops: v.optional(v.array(loopSchema)),
  /** Set when the durations come from a counter pass, which runs kernels one at a time. */
  serialised: v.optional(v.boolean()),
  wallNs: optionalNumber,
  /** What the workload printed, by the names in the figures setting. */
  figures: v.optional(v.record(v.string(), finite)),
  machine: v.optional(machineState),
  /** Why this run's durations cannot be trusted, such as throttling or another process on the GPU. */
  disturbed: optionalText,
});

const pass = v.object({
  /** Dispatches that carry any counter, and their serialised time. */
  calls: amounts,
  totalNs: amounts,
  /** `dispatches` is left out where it equals the pass's `calls`; multiplexing makes it smaller. */
  counters: v.record(v.string(), v.object({ sums: column, dispatches: v.optional(column) })),
});

export const hostCallSchema = v.object({
  name: v.string(),
  kind: v.picklist(['hip', 'hsa', 'copy']),
  calls: finite,
  totalNs: finite,
  bytes: optionalNumber,
});

/** Everything in a profile but its launches, which profile/file.ts stores in a shorter form. */
export const profileFields = {
  workload: optionalText,
  /** Tells apart the jobs of a matrix that share a workload name. */
  variant: optionalText,
  commit: optionalText,
  /** ISO 8601. */
  measuredAt: optionalText,
  /** Shared by profiles measured alternately on one card in one job, which have no job-to-job noise between them. */
  job: optionalText,
  /** The commit's slowdown was accepted on purpose, so it is a new level and no disturbance. */
  accepted: v.optional(v.boolean()),
  /** The job was cut short. Such a profile is never judged or recorded. */
  partial: v.optional(v.boolean()),
  /** The range that the kernels were limited to. */
  region: optionalText,
  environment: environmentSchema,
  /** Measured on the machine, and preferred to the device table. */
  ceilings: v.optional(ceilingsSchema),
  runs: v.array(run),
  passes: v.array(pass),
  /** One list for each run that traced host calls. */
  hostRuns: v.array(v.array(hostCallSchema)),
  ...codeFields,
  droppedRows: finite,
  /** What is missing or doubtful in this profile. Every report repeats them. */
  warnings: v.array(v.string()),
};

export type MachineState = v.InferOutput<typeof machineState>;
export type Run = v.InferOutput<typeof run>;
export type Pass = v.InferOutput<typeof pass>;
export type HostCall = v.InferOutput<typeof hostCallSchema>;

export const RESOURCES = ['vgprs', 'agprs', 'sgprs', 'ldsBytes', 'scratchBytes'] as const;
export type Resources = Partial<Record<(typeof RESOURCES)[number], number>>;

/** The dispatches of one kernel with one shape, under one range, on one rank. */
export interface Launch extends Resources {
  kernel: string;
  /** Work-items. Both sizes are 0 where the shape is unknown or was pooled. */
  grid: number;
  workgroup: number;
  /** Nested ROCTx ranges, joined by `/`. */
  range?: string;
  /** From 0: the MPI rank, or the order of the process where there is none. */
  rank: number;
  /** When it first ran, in ns after its rank's first dispatch. Orders the kernels of a program. */
  firstNs: number;
}

export interface Profile extends v.InferOutput<v.ObjectSchema<typeof profileFields, undefined>> {
  launches: Launch[];
}

export function emptyProfile(): Profile {
  return { environment: {}, launches: [], runs: [], passes: [], hostRuns: [], droppedRows: 0, warnings: [] };
}

export function counterNames(profile: Profile): string[] {
  return [...new Set(profile.passes.flatMap((each) => Object.keys(each.counters)))].sort();
}

export function rankCount(profile: Profile): number {
  return new Set(profile.launches.map((launch) => launch.rank)).size;
}

/** The runs that durations are taken from: disturbed ones count only where there is nothing else. */
export function trustedRuns(profile: Profile): Run[] {
  const undisturbed = profile.runs.filter((each) => each.disturbed === undefined);
  return undisturbed.length > 0 ? undisturbed : profile.runs;
}
