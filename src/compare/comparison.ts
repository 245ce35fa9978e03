// A verdict and its findings, as data. It is a schema because a report job reads comparisons that other jobs made.
// Every string is plain text that may hold a workload's own names, so renderers escape them all.
import * as v from 'valibot';
import { kernelSummarySchema, overviewSchema } from '../metrics/summary.ts';
import { codeChangeFields } from './code-change.ts';

const optionalNumber = v.optional(v.number());
const optionalText = v.optional(v.string());
const optionalFlag = v.optional(v.boolean());
/** The 95% interval of a change, as fractions. */
const interval = v.optional(v.tuple([v.number(), v.number()]));

const cause = v.object({
  /** `time`, `calls`, `shape`, `limiter`, a metric or a counter. */
  metric: v.string(),
  /** In a kernel author's words, such as "register spills". Holds no figure that `before` and `after` give. */
  text: v.string(),
  /** Per call, in the unit that describeQuantity gives for `metric`. */
  before: optionalNumber,
  after: optionalNumber,
  /** In a finding on a loop or the whole workload: the kernel that this cause is about. */
  kernel: optionalText,
});

const finding = v.object({
  kind: v.picklist([
    /** Time per call. With a null kernel, kernel time or elapsed time per lap of `loop`, or in all without one. */
    'slower',
    'faster',
    /** More launches of one kernel. `before` and `after` are calls in a run, and `change` is per lap. */
    'launches',
    /** A metric or counter got worse. */
    'metric',
    /** A rule's bound was crossed: `before` is the bound. */
    'budget',
    /** `before` and `after` are total time in a run. */
    'new',
    'removed',
    /** A loop went round more or less often: `before` and `after` are laps. */
    'iterations',
    /** The grids of a loop's kernels changed together: `before` and `after` are the heaviest's. */
    'problem-size',
    /** `before` and `after` are what a run's warm-up took beyond the same calls once warm. */
    'warm-up',
    /** Work that should have been checked is gone. `metric` is `time`, `calls`, `ranks` or a figure's name. */
    'lost',
    /** A figure from the workload's output got worse, or at level `info` better. */
    'figure',
    /** Slowdowns that each passed have added up since `since`. */
    'drift',
    'wall-time',
    /** More calls of `hostCall`. */
    'host-call',
  ]),
  /** The candidate's full name; the baseline's if removed; null for the whole workload. */
  kernel: v.nullable(v.string()),
  /** `time`, `elapsed`, `calls`, a metric, a counter or a figure's name. */
  metric: v.string(),
  before: v.number(),
  after: v.number(),
  /** A fraction per call: 0.05 is 5% more. Absent when `before` is 0. */
  change: optionalNumber,
  interval,
  level: v.picklist(['fail', 'warn', 'info']),
  /** It would block if it were sure. Makes the verdict inconclusive. */
  unsure: optionalFlag,
  /** What it adds to a run of the baseline's length. */
  lostNs: optionalNumber,
  /** Why a sure slowdown does not block. */
  excuse: optionalText,
  /** The heaviest kernel of the loop that the finding is about. */
  loop: optionalText,
  /** The iteration counts differ, and `after` (for launches, `change`) was scaled to the baseline's. */
  rescaled: optionalFlag,
  /** Set when the finding is about this one of the kernel's shapes. */
  shape: v.optional(v.object({ grid: v.number(), workgroup: v.number() })),
  /** The operator or test under which most of the time was lost: nested ranges joined by `/`. */
  range: optionalText,
  rank: optionalNumber,
  hostCall: optionalText,
  since: optionalText,
  /** Most likely first. Empty where nothing that was measured explains a slowdown. */
  causes: v.array(cause),
});

const historyPoint = v.object({
  commit: optionalText,
  /** Time per call. */
  ns: v.number(),
  /** A new level starts here. */
  step: optionalFlag,
  /** Left out of the level and the noise as a disturbed job. */
  outlier: optionalFlag,
});

const kernelComparison = v.object({
  name: v.string(),
  /** `unjudged`: no comparable baseline, a runtime or RCCL kernel, an ignoring rule, or no durations. */
  status: v.picklist(['slower', 'unsure', 'faster', 'unchanged', 'new', 'removed', 'unjudged']),
  /** From the newest baseline. `before.name` differs from `name` if the kernel was renamed. */
  before: v.optional(kernelSummarySchema),
  after: v.optional(kernelSummarySchema),
  /** Metrics of `after` that rest on the baseline's counters, because their passes were not run. */
  fromBaseline: v.optional(v.array(v.string())),
  /** Time per call after warm-up, at the baseline's mix of shapes. */
  time: v.optional(
    v.object({
      before: v.number(),
      after: v.number(),
      change: v.number(),
      interval,
      /** The smallest slowdown that would have shown. */
      detectable: v.number(),
      beforeRuns: v.array(v.number()),
      afterRuns: v.array(v.number()),
    }),
  ),
  /** Oldest first. Present with more than one baseline profile. */
  history: v.optional(v.array(historyPoint)),
  ...codeChangeFields,
});

/** Per lap, as judged. Elapsed time is kernels less overlap, with copies and idle time but not collectives. */
const lap = v.object({
  laps: v.number(),
  elapsedNs: v.number(),
  kernelNs: v.number(),
  overlapNs: v.number(),
  copyNs: v.number(),
  collectiveNs: v.number(),
  idleNs: v.number(),
  /** An event with no kernel is a copy. */
  timeline: v.optional(
    v.object({
      elapsedNs: v.number(),
      cutAtNs: optionalNumber,
      events: v.array(v.object({ kernel: optionalText, startNs: v.number(), durationNs: v.number() })),
    }),
  ),
});

/** Named by its heaviest kernel. A lap is the baseline's on both sides. */
const loopComparison = v.object({ kernel: v.string(), rank: optionalNumber, before: lap, after: lap });

export const comparisonSchema = v.object({
  verdict: v.picklist(['pass', 'regression', 'inconclusive', 'no-baseline']),
  /** Worst first. */
  findings: v.array(finding),
  /** What was not judged, or not judged fully, and why. */
  warnings: v.array(v.string()),
  /** What else was left out or differs, and is no cause for concern. */
  notes: v.optional(v.array(v.string())),
  threshold: v.number(),
  /** The smallest slowdown that would have shown in the typical kernel, weighted by time. */
  detectable: optionalNumber,
  /** The main loops, longest first. */
  loops: v.optional(v.array(loopComparison)),
  /** GPU time per run after warm-up, as measured. Absent in a benchmark suite, where it means nothing. */
  total: v.optional(v.object({ before: v.number(), after: v.number(), change: v.number(), interval })),
  /** The workload is a series of benchmarks, each judged by itself. */
  suite: optionalFlag,
  /** The newest baseline, and how many profiles stood behind it. With `no-baseline` it may be an incomparable one. */
  baseline: v.optional(v.object({ ...overviewSchema.entries, profiles: v.number() })),
  candidate: overviewSchema,
  /** Longest total first. */
  kernels: v.array(kernelComparison),
});

export type Cause = v.InferOutput<typeof cause>;
export type Finding = v.InferOutput<typeof finding>;
export type Level = Finding['level'];
export type HistoryPoint = v.InferOutput<typeof historyPoint>;
export type KernelComparison = v.InferOutput<typeof kernelComparison>;
export type LoopComparison = v.InferOutput<typeof loopComparison>;
export type Comparison = v.InferOutput<typeof comparisonSchema>;
export type Verdict = Comparison['verdict'];
