import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  codeSummaryFields
} from "./metrics.code.shared.js";
import {
  deviceSchema,
  environmentSchema,
  hostCallSchema
} from "./hardware.device.shared.js";
import {
  array,
  boolean,
  nullable,
  number,
  object,
  optional,
  picklist,
  record,
  string,
  tuple
} from "./valibot.dist.index.shared.js";

// src/compare/base-evidence.ts
var share = object({
  source: picklist([
    /** The commits after `from` up to `to`, which had no baseline. */
    "main",
    /** The upgrade from the version `from` to `to`. */
    "rocm",
    /** This card, beside the one that measured the commit `from`. */
    "card",
    /** The change from the commit `from` to `to`, where the verdict is about an upgrade too. */
    "code"
  ]),
  from: string(),
  to: string(),
  /** The worst finding of this share. Absent if it has none. */
  worst: optional(object({ kernel: nullable(string()), metric: string(), change: optional(number()) }))
});
var baseEvidenceSchema = object({
  /** The base, if it was needed. */
  commit: optional(string()),
  /** The verdict rests on the base as built and measured in this job. Otherwise it rests on the stored baseline. */
  decided: boolean(),
  /** Every kernel of the two builds has one fingerprint. */
  sameCode: optional(boolean()),
  shares: array(share)
});

// src/metrics/summary.ts
var optionalNumber = optional(number());
var optionalText = optional(string());
var figures = record(string(), number());
var usage = { calls: number(), totalNs: optionalNumber, perCallNs: optionalNumber };
var kernelSummarySchema = object({
  name: string(),
  /** `runtime` kernels count in the total only, and `collective` (RCCL) kernels in nothing. */
  role: picklist(["compute", "runtime", "collective"]),
  ...usage,
  /** Fraction of GPU time. */
  share: optionalNumber,
  /** Sums over the dispatches that were measured, and the number of those for each counter that missed some. */
  counters: figures,
  counterDispatches: optional(figures),
  /** Additive metrics are scaled to all calls. */
  metrics: figures,
  /** The nearest roof: `compute`, or a key of MEMORY_LEVELS. */
  limiter: optionalText,
  /** The instruction-mix ceiling in GFLOP/s: the flat part of this kernel's own roof. */
  computeRoof: optionalNumber,
  /** What bounds `occupancy`: VGPRs, SGPRs, LDS, workgroup size or wave slots. */
  occupancyLimit: optionalText,
  shapes: array(object({ grid: number(), workgroup: number(), ...usage })),
  operators: optional(array(object({ name: string(), ...usage }))),
  ranks: optional(array(object({ rank: number(), ...usage }))),
  ...codeSummaryFields
});
var overviewSchema = object({
  workload: optionalText,
  commit: optionalText,
  environment: environmentSchema,
  device: optional(deviceSchema),
  runs: number(),
  passes: number(),
  /** The durations come from a counter pass, which runs kernels one at a time. */
  serialised: optional(boolean()),
  /** Leaves out collectives, whose time is mostly waiting. */
  gpuTimeNs: optionalNumber,
  wallNs: optionalNumber,
  /** Present with more than one rank. `imbalance` is the slowest rank's GPU time over the mean, less 1. */
  ranks: optional(array(object({ rank: number(), ...usage }))),
  slowestRank: optionalNumber,
  imbalance: optionalNumber,
  apiCalls: optional(array(hostCallSchema))
});

// src/compare/code-change.ts
var hotterSchema = object({
  /** The one that gained most, of those on this line. */
  instruction: string(),
  source: optional(string()),
  /** Its share of the kernel's samples. `before` is absent if the baseline has none. */
  before: optional(number()),
  after: number(),
  /** Why it mostly could not issue, such as WAITCNT. */
  stall: optional(string())
});
var codeChangeFields = {
  /** Whether the fingerprints differ. Absent unless both sides have code. */
  codeChanged: optional(boolean()),
  /** Hunks of a unified diff of the disassembly. */
  codeDiff: optional(string()),
  /** For a slower kernel: the lines, or else instructions, that gained most time. Without `before`, the hottest. */
  hotter: optional(array(hotterSchema))
};

// src/compare/comparison.ts
var optionalNumber2 = optional(number());
var optionalText2 = optional(string());
var optionalFlag = optional(boolean());
var interval = optional(tuple([number(), number()]));
var cause = object({
  /** `time`, `calls`, `shape`, `limiter`, a metric or a counter. */
  metric: string(),
  /** In a kernel author's words, such as "register spills". Holds no figure that `before` and `after` give. */
  text: string(),
  /** Per call, in the unit that describeQuantity gives for `metric`. */
  before: optionalNumber2,
  after: optionalNumber2,
  /** In a finding on a loop or the whole workload: the kernel that this cause is about. */
  kernel: optionalText2
});
var finding = object({
  kind: picklist([
    /** Time per call. With a null kernel, kernel time or elapsed time per lap of `loop`, or in all without one. */
    "slower",
    "faster",
    /** More launches of one kernel. `before` and `after` are calls in a run, and `change` is per lap. */
    "launches",
    /** A metric or counter got worse. */
    "metric",
    /** A rule's bound was crossed: `before` is the bound. */
    "budget",
    /** `before` and `after` are total time in a run. */
    "new",
    "removed",
    /** A loop went round more or less often: `before` and `after` are laps. */
    "iterations",
    /** The grids of a loop's kernels changed together: `before` and `after` are the heaviest's. */
    "problem-size",
    /** `before` and `after` are what a run's warm-up took beyond the same calls once warm. */
    "warm-up",
    /** Work that should have been checked is gone. `metric` is `time`, `calls`, `ranks` or a figure's name. */
    "lost",
    /** A figure from the workload's output got worse, or at level `info` better. */
    "figure",
    /** Slowdowns that each passed have added up since `since`. */
    "drift",
    "wall-time",
    /** More calls of `hostCall`. */
    "host-call"
  ]),
  /** The candidate's full name; the baseline's if removed; null for the whole workload. */
  kernel: nullable(string()),
  /** `time`, `elapsed`, `calls`, a metric, a counter or a figure's name. */
  metric: string(),
  before: number(),
  after: number(),
  /** A fraction per call: 0.05 is 5% more. Absent when `before` is 0. */
  change: optionalNumber2,
  interval,
  level: picklist(["fail", "warn", "info"]),
  /** It would block if it were sure. Makes the verdict inconclusive. */
  unsure: optionalFlag,
  /** What it adds to a run of the baseline's length. */
  lostNs: optionalNumber2,
  /** Why a sure slowdown does not block. */
  excuse: optionalText2,
  /** The heaviest kernel of the loop that the finding is about. */
  loop: optionalText2,
  /** The iteration counts differ, and `after` (for launches, `change`) was scaled to the baseline's. */
  rescaled: optionalFlag,
  /** Set when the finding is about this one of the kernel's shapes. */
  shape: optional(object({ grid: number(), workgroup: number() })),
  /** The operator or test under which most of the time was lost: nested ranges joined by `/`. */
  range: optionalText2,
  rank: optionalNumber2,
  hostCall: optionalText2,
  since: optionalText2,
  /** Most likely first. Empty where nothing that was measured explains a slowdown. */
  causes: array(cause)
});
var historyPoint = object({
  commit: optionalText2,
  /** Time per call. */
  ns: number(),
  /** A new level starts here. */
  step: optionalFlag,
  /** Left out of the level and the noise as a disturbed job. */
  outlier: optionalFlag
});
var kernelComparison = object({
  name: string(),
  /** `unjudged`: no comparable baseline, a runtime or RCCL kernel, an ignoring rule, or no durations. */
  status: picklist(["slower", "unsure", "faster", "unchanged", "new", "removed", "unjudged"]),
  /** From the newest baseline. `before.name` differs from `name` if the kernel was renamed. */
  before: optional(kernelSummarySchema),
  after: optional(kernelSummarySchema),
  /** Metrics of `after` that rest on the baseline's counters, because their passes were not run. */
  fromBaseline: optional(array(string())),
  /** Time per call after warm-up, at the baseline's mix of shapes. */
  time: optional(
    object({
      before: number(),
      after: number(),
      change: number(),
      interval,
      /** The smallest slowdown that would have shown. */
      detectable: number(),
      beforeRuns: array(number()),
      afterRuns: array(number())
    })
  ),
  /** Oldest first. Present with more than one baseline profile. */
  history: optional(array(historyPoint)),
  ...codeChangeFields
});
var lap = object({
  laps: number(),
  elapsedNs: number(),
  kernelNs: number(),
  overlapNs: number(),
  copyNs: number(),
  collectiveNs: number(),
  idleNs: number(),
  /** An event with no kernel is a copy. */
  timeline: optional(
    object({
      elapsedNs: number(),
      cutAtNs: optionalNumber2,
      events: array(object({ kernel: optionalText2, startNs: number(), durationNs: number() }))
    })
  )
});
var loopComparison = object({ kernel: string(), rank: optionalNumber2, before: lap, after: lap });
var comparisonSchema = object({
  verdict: picklist(["pass", "regression", "inconclusive", "no-baseline"]),
  /** Worst first. */
  findings: array(finding),
  /** What was not judged, or not judged fully, and why. */
  warnings: array(string()),
  /** What else was left out or differs, and is no cause for concern. */
  notes: optional(array(string())),
  threshold: number(),
  /** The smallest slowdown that would have shown in the typical kernel, weighted by time. */
  detectable: optionalNumber2,
  /** The main loops, longest first. */
  loops: optional(array(loopComparison)),
  /** GPU time per run after warm-up, as measured. Absent in a benchmark suite, where it means nothing. */
  total: optional(object({ before: number(), after: number(), change: number(), interval })),
  /** The workload is a series of benchmarks, each judged by itself. */
  suite: optionalFlag,
  /** The newest baseline, and how many profiles stood behind it. With `no-baseline` it may be an incomparable one. */
  baseline: optional(object({ ...overviewSchema.entries, profiles: number() })),
  candidate: overviewSchema,
  /** Longest total first. */
  kernels: array(kernelComparison)
});

// src/compare/result.ts
var optionalText3 = optional(string());
var resultSchema = object({
  workload: string(),
  /** Tells apart the jobs of a matrix that share a workload name. */
  variant: optionalText3,
  /** Exactly one of these two is set. */
  comparison: optional(comparisonSchema),
  error: optionalText3,
  /** The regression is covered by the label. */
  accepted: optional(boolean()),
  /** The profile was stored as a baseline, which a regression then does not fail. */
  recorded: optional(boolean()),
  /** Commits between the base and the baseline that was used. */
  baselineDistance: optional(number()),
  /** With `build`. */
  base: optional(baseEvidenceSchema),
  /** Executions of the workload that this result cost. */
  executions: optional(number()),
  /** Facts from outside the comparison that are no cause for concern, such as who accepted a slowdown. */
  notes: optional(array(string())),
  /** This workload has baselines on this GPU model and none could be used, so it does not pass unjudged. */
  baselineLost: optional(boolean()),
  /** From outside the comparison, such as a pull request that changes its own rules. */
  warnings: array(string())
});
var ACCEPT_LABEL = "perf-accepted";
var WORST_FIRST = ["error", "regression", "inconclusive", "no-baseline", "accepted", "pass"];
function outcomeOf({ comparison, accepted }) {
  if (!comparison) return "error";
  return accepted && comparison.verdict === "regression" ? "accepted" : comparison.verdict;
}
function worstOutcome(results) {
  return WORST_FIRST.find((outcome) => results.some((result) => outcomeOf(result) === outcome)) ?? "error";
}

export {
  resultSchema,
  ACCEPT_LABEL,
  outcomeOf,
  worstOutcome
};
