import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  array,
  boolean,
  custom,
  finite,
  number,
  object,
  optional,
  picklist,
  pipe,
  record,
  string
} from "./chunk-54CZILRN.js";

// src/profile/profile.ts
var optionalNumber = optional(pipe(number(), finite()));
var optionalText = optional(string());
function columnFrom(least) {
  return custom((values) => {
    if (!Array.isArray(values)) return false;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (typeof value !== "number" || !(value >= least && value <= Number.MAX_VALUE)) return false;
    }
    return true;
  });
}
var column = columnFrom(-Number.MAX_VALUE);
var amounts = columnFrom(0);
var environment = object({
  /** The gfx target, such as gfx942. */
  target: optionalText,
  deviceId: optionalNumber,
  computeUnits: optionalNumber,
  xcds: optionalNumber,
  clockMHz: optionalNumber,
  /** The driver's name for the GPU. Only a label: it can be wrong. */
  product: optionalText,
  /** Of the GPU that ran most kernels, as 0000:05:00. It tells the host's cards apart, and is no part of the key. */
  pciAddress: optionalText,
  rocm: optionalText,
  profiler: optionalText
});
var ceilingsSchema = object({
  /** GB/s by memory level: hbm, l2, l1, lds. */
  bandwidth: record(string(), number()),
  /** Gop/s by instruction class, such as FMA_F32 or MFMA_MOPS_BF16. */
  throughput: record(string(), number())
});
var machineState = object({
  clockMHz: optionalNumber,
  powerW: optionalNumber,
  temperatureC: optionalNumber
});
var run = object({
  calls: amounts,
  totalNs: amounts,
  /** The part of `calls` and `totalNs` that is warm-up. */
  warmupCalls: amounts,
  warmupNs: amounts,
  /** Set when the durations come from a counter pass, which runs kernels one at a time. */
  serialised: optional(boolean()),
  wallNs: optionalNumber,
  machine: optional(machineState),
  /** Why this run's durations cannot be trusted, such as throttling or another process on the GPU. */
  disturbed: optionalText
});
var pass = object({
  /** Dispatches that carry any counter, and their serialised time. */
  calls: amounts,
  totalNs: amounts,
  /** `dispatches` is left out where it equals the pass's `calls`; multiplexing makes it smaller. */
  counters: record(string(), object({ sums: column, dispatches: optional(column) }))
});
var hostCallSchema = object({
  name: string(),
  kind: picklist(["hip", "hsa", "copy"]),
  calls: number(),
  totalNs: number(),
  bytes: optionalNumber
});
var profileFields = {
  workload: optionalText,
  commit: optionalText,
  /** ISO 8601. */
  measuredAt: optionalText,
  /** Shared by profiles measured alternately on one card in one job, which have no job-to-job noise between them. */
  job: optionalText,
  /** The commit's slowdown was accepted on purpose, so it is a new level and no disturbance. */
  accepted: optional(boolean()),
  /** The job was cut short. Such a profile is never judged or recorded. */
  partial: optional(boolean()),
  /** The range that the kernels were limited to. */
  region: optionalText,
  environment,
  /** Measured on the machine, and preferred to the device table. */
  ceilings: optional(ceilingsSchema),
  runs: array(run),
  passes: array(pass),
  /** One list for each run that traced host calls. */
  hostRuns: array(array(hostCallSchema)),
  droppedRows: number(),
  /** What is missing or doubtful in this profile. Every report repeats them. */
  warnings: array(string())
};
var environmentSchema = environment;
var RESOURCES = ["vgprs", "agprs", "sgprs", "ldsBytes", "scratchBytes"];
function emptyProfile() {
  return { environment: {}, launches: [], runs: [], passes: [], hostRuns: [], droppedRows: 0, warnings: [] };
}
function counterNames(profile) {
  return [...new Set(profile.passes.flatMap((each) => Object.keys(each.counters)))].sort();
}
function rankCount(profile) {
  return new Set(profile.launches.map((launch) => launch.rank)).size;
}
function trustedRuns(profile) {
  const undisturbed = profile.runs.filter((each) => each.disturbed === void 0);
  return undisturbed.length > 0 ? undisturbed : profile.runs;
}

export {
  column,
  ceilingsSchema,
  hostCallSchema,
  profileFields,
  environmentSchema,
  RESOURCES,
  emptyProfile,
  counterNames,
  rankCount,
  trustedRuns
};
