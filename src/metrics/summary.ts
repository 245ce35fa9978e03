// A profile as people read it: what `show` prints. Figures are for one run (the mean, if several), over all its
// ranks and dispatches, warm-up included but for `perCallNs`. What is unknown is absent, never 0.
import * as v from 'valibot';
import { deviceSchema, environmentSchema } from '../hardware/device.ts';
import { hostCallSchema } from '../profile/profile.ts';
import type { Metrics } from './catalog.ts';
import { codeSummaryFields } from './code.ts';

const optionalNumber = v.optional(v.number());
const optionalText = v.optional(v.string());
const figures = v.record(v.string(), v.number());
/** `perCallNs` is after warm-up, in the median run: what every report calls time per call. */
const usage = { calls: v.number(), totalNs: optionalNumber, perCallNs: optionalNumber };

export const kernelSummarySchema = v.object({
  name: v.string(),
  /** `runtime` kernels count in the total only, and `collective` (RCCL) kernels in nothing. */
  role: v.picklist(['compute', 'runtime', 'collective']),
  ...usage,
  /** Fraction of GPU time. */
  share: optionalNumber,
  /** Sums over the dispatches that were measured, and the number of those for each counter that missed some. */
  counters: figures,
  counterDispatches: v.optional(figures),
  /** Additive metrics are scaled to all calls. */
  metrics: figures as v.GenericSchema<Metrics>,
  /** The nearest roof: `compute`, or a key of MEMORY_LEVELS. */
  limiter: optionalText,
  /** The instruction-mix ceiling in GFLOP/s: the flat part of this kernel's own roof. */
  computeRoof: optionalNumber,
  /** What bounds `occupancy`: VGPRs, SGPRs, LDS, workgroup size or wave slots. */
  occupancyLimit: optionalText,
  shapes: v.array(v.object({ grid: v.number(), workgroup: v.number(), ...usage })),
  operators: v.optional(v.array(v.object({ name: v.string(), ...usage }))),
  ranks: v.optional(v.array(v.object({ rank: v.number(), ...usage }))),
  ...codeSummaryFields,
});

export const overviewSchema = v.object({
  workload: optionalText,
  commit: optionalText,
  environment: environmentSchema,
  device: v.optional(deviceSchema),
  runs: v.number(),
  passes: v.number(),
  /** The durations come from a counter pass, which runs kernels one at a time. */
  serialised: v.optional(v.boolean()),
  /** Leaves out collectives, whose time is mostly waiting. */
  gpuTimeNs: optionalNumber,
  wallNs: optionalNumber,
  /** Present with more than one rank. `imbalance` is the slowest rank's GPU time over the mean, less 1. */
  ranks: v.optional(v.array(v.object({ rank: v.number(), ...usage }))),
  slowestRank: optionalNumber,
  imbalance: optionalNumber,
  apiCalls: v.optional(v.array(hostCallSchema)),
});

export type KernelSummary = v.InferOutput<typeof kernelSummarySchema>;
export type Overview = v.InferOutput<typeof overviewSchema>;

export interface Summary extends Overview {
  /** Longest total first. */
  kernels: KernelSummary[];
  operators?: KernelSummary['operators'];
  warnings: string[];
}

/** One dispatch of raw profiler output, with the counters of the matching dispatch of each pass. */
export interface DispatchSummary extends Pick<KernelSummary, 'name' | 'counters' | 'metrics' | 'limiter'> {
  machine: Pick<Overview, 'device' | 'environment'>;
  /** Which of the paths it came from, from 1. */
  run: number;
  rank: number;
  dispatchId: number;
  grid: number;
  workgroup: number;
  range?: string;
  durationNs?: number;
}

export interface Dispatches {
  /** The names of all their counters are the keys of these. */
  counted: { counters: object }[];
  /** Each is worked out when its turn comes. */
  rows: Iterable<DispatchSummary>;
}
