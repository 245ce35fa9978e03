import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  maxBy,
  sumBy
} from "./collections.shared.js";
import {
  array,
  boolean,
  custom,
  finite,
  minValue,
  number,
  object,
  optional,
  picklist,
  pipe,
  record,
  string
} from "./valibot.dist.index.shared.js";

// src/profile/code.ts
var count = pipe(number(), finite(), minValue(0));
var counts = record(string(), count);
var codeFiguresSchema = object({
  fingerprint: string(),
  /** From gfx90a on, this includes the AGPRs. */
  vgprs: count,
  agprs: count,
  sgprs: count,
  ldsBytes: count,
  scratchBytes: count,
  /** Vector and scalar registers together. */
  spills: count,
  /** Instructions of each class in the kernel and its callees. Absent if it was not disassembled. */
  mix: optional(counts)
});
var kernelCode = object({
  ...codeFiguresSchema.entries,
  /** Builds only: the work-items that occupancy is reckoned for. */
  workgroup: optional(count),
  /** Builds only: a digest of the mangled name, which is the same whatever demangler a machine has. */
  symbol: optional(string()),
  /** The disassembly, packed by listing.ts. */
  listing: optional(string())
});
var hotspotSchema = object({
  instruction: string(),
  /** `path:line`, where the build has line information. */
  source: optional(string()),
  samples: count,
  /** The samples in which it could not issue, by reason, such as WAITCNT. Only stochastic sampling tells. */
  stalls: optional(counts)
});
var kernelSamples = object({ total: count, hotspots: array(hotspotSchema) });
var codeFields = {
  code: optional(record(string(), kernelCode)),
  samples: optional(record(string(), kernelSamples))
};
var NO_PROFILER = "machine code";
var isBuild = ({ environment }) => environment.profiler === NO_PROFILER;
var own = (byName, name) => byName && Object.hasOwn(byName, name) ? byName[name] : void 0;
var codeOf = (profile, kernel) => own(profile.code, kernel);
var samplesOf = (profile, kernel) => own(profile.samples, kernel);
function placeOf(source = "") {
  const [, path, line] = /^(.+?):([1-9]\d*)(?::\d+)?$/.exec(source) ?? [];
  return path === void 0 ? void 0 : { path, line: Number(line) };
}
function mainStall({ samples, stalls = {} }) {
  const reasons = Object.entries(stalls);
  return 2 * sumBy(reasons, ([, stalled]) => stalled) >= samples ? maxBy(reasons, ([, each]) => each)?.[0] : void 0;
}

// src/hardware/device.ts
var optionalNumber = optional(pipe(number(), finite()));
var optionalText = optional(string());
var environmentSchema = object({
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
  /** A digest that names the physical GPU, on whichever host. */
  card: optionalText,
  /** The version of the GPU's command processor firmware. */
  firmware: optionalNumber,
  rocm: optionalText,
  /** rocprofiler-sdk's own version, which need not be the one that came with that ROCm. */
  sdk: optionalText,
  profiler: optionalText
});
var ceilingsSchema = object({
  /** GB/s by memory level: hbm, l2, l1, lds. */
  bandwidth: record(string(), number()),
  /** Gop/s by instruction class, such as FMA_F32 or MFMA_MOPS_BF16. */
  throughput: record(string(), number())
});
var deviceSchema = object({
  /** The model, with its partition if it has one; for an unknown GPU, its product name or target. */
  name: string(),
  ceilings: optional(ceilingsSchema),
  /** `machine` is a roofline.csv; `table` was measured on another card of this model. */
  ceilingsSource: optional(picklist(["machine", "table", "estimate"]))
});

// src/profile/columns.ts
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

// src/profile/loops.ts
var FEWEST_LAPS = 4;
var amount = pipe(number(), finite(), minValue(0));
var trend = object({ stretch: amount, calls: amounts, ns: amounts });
var timeline = object({
  elapsedNs: amount,
  /** Where the events end, in a lap that has more than are kept. */
  cutAtNs: optional(amount),
  events: array(object({ launch: optional(amount), startNs: amount, durationNs: amount }))
});
var loopSchema = object({
  /** The calls of the kernel that marks a lap. */
  laps: pipe(amount, minValue(1)),
  /** A digest of its kernels' shapes and registers, which tells an autotuner's trials apart. */
  signature: amount,
  /** Per lap: nothing ran, only a copy did, only a collective did, and kernels ran beside each other. */
  idleNs: amount,
  copyNs: amount,
  collectiveNs: amount,
  overlapNs: amount,
  /** One stretch for each kernel, under its heaviest launch. `ns` is per call, after warm-up. */
  stretches: object({ launch: amounts, calls: amounts, ns: amounts }),
  /** The stretches that do not go round at an even pace. */
  irregular: optional(amounts),
  /** Where laps differ, as batches of varying length do: the standard error of the mean lap, as a fraction. */
  lapError: optional(amount),
  trends: optional(array(trend)),
  timeline: optional(timeline)
});
function moveLoop(loop, placeOf2) {
  const { launch, calls, ns } = loop.stretches;
  const places = launch.map(placeOf2);
  const kept = (items) => items.filter((_, at) => places[at] !== void 0);
  const stretches = { launch: kept(places), calls: kept(calls), ns: kept(ns) };
  if (stretches.launch.length === 0) return [];
  const isWhole = stretches.launch.length === launch.length;
  const events = loop.timeline?.events.flatMap((event) => {
    const place = event.launch === void 0 ? void 0 : placeOf2(event.launch);
    return event.launch !== void 0 && place === void 0 ? [] : { ...event, launch: place };
  });
  const survivors = isWhole ? void 0 : kept([...launch.keys()]);
  const trends = loop.trends?.map((each) => survivors ? { ...each, stretch: survivors.indexOf(each.stretch) } : each).filter(({ stretch }) => stretch >= 0);
  const irregular = survivors ? loop.irregular?.map((at) => survivors.indexOf(at)).filter((at) => at >= 0) : loop.irregular;
  return [{ ...loop, stretches, irregular, trends, timeline: loop.timeline && events && { ...loop.timeline, events } }];
}
function isWholeLoop({ stretches: { launch, calls, ns }, trends = [], timeline: timeline2 }, launches) {
  const exists = (at) => at === void 0 || Number.isInteger(at) && at < launches;
  return launch.length > 0 && calls.length === launch.length && ns.length === launch.length && launch.every(exists) && trends.every((each) => each.stretch < launch.length && each.calls.length === each.ns.length) && (timeline2?.events.every((event) => exists(event.launch)) ?? true);
}

// src/profile/profile.ts
var finite2 = pipe(number(), finite());
var optionalNumber2 = optional(finite2);
var optionalText2 = optional(string());
var machineState = object({
  clockMHz: optionalNumber2,
  powerW: optionalNumber2,
  temperatureC: optionalNumber2,
  /** How busy other processes kept the GPU just before or after a disturbed run. */
  othersBusyPercent: optionalNumber2
});
var run = object({
  calls: amounts,
  totalNs: amounts,
  /** The part of `calls` and `totalNs` that is warm-up. */
  warmupCalls: amounts,
  warmupNs: amounts,
  /** By rank, in the order that they ran. Absent without timestamps, from a counter pass, and in format 1. */
  loops: optional(array(loopSchema)),
  /** Set when the durations come from a counter pass, which runs kernels one at a time. */
  serialised: optional(boolean()),
  wallNs: optionalNumber2,
  /** What the workload printed, by the names in the figures setting. */
  figures: optional(record(string(), finite2)),
  machine: optional(machineState),
  /** Why this run's durations cannot be trusted, such as throttling or another process on the GPU. */
  disturbed: optionalText2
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
  calls: finite2,
  totalNs: finite2,
  bytes: optionalNumber2
});
var profileFields = {
  workload: optionalText2,
  /** Tells apart the jobs of a matrix that share a workload name. */
  variant: optionalText2,
  commit: optionalText2,
  /** ISO 8601. */
  measuredAt: optionalText2,
  /** Shared by profiles measured alternately on one card in one job, which have no job-to-job noise between them. */
  job: optionalText2,
  /** The commit's slowdown was accepted on purpose, so it is a new level and no disturbance. */
  accepted: optional(boolean()),
  /** The job was cut short. Such a profile is never judged or recorded. */
  partial: optional(boolean()),
  /** The range that the kernels were limited to. */
  region: optionalText2,
  environment: environmentSchema,
  /** Measured on the machine, and preferred to the device table. */
  ceilings: optional(ceilingsSchema),
  runs: array(run),
  passes: array(pass),
  /** One list for each run that traced host calls. */
  hostRuns: array(array(hostCallSchema)),
  ...codeFields,
  droppedRows: finite2,
  /** What is missing or doubtful in this profile. Every report repeats them. */
  warnings: array(string())
};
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
  FEWEST_LAPS,
  moveLoop,
  isWholeLoop,
  environmentSchema,
  deviceSchema,
  codeFiguresSchema,
  hotspotSchema,
  NO_PROFILER,
  isBuild,
  codeOf,
  samplesOf,
  placeOf,
  mainStall,
  hostCallSchema,
  profileFields,
  RESOURCES,
  emptyProfile,
  counterNames,
  rankCount,
  trustedRuns
};
