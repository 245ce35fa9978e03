// What noise to expect before any has been seen. docs/method.md gives the recordings behind these figures.
import type { MetricInfo } from '../metrics/catalog.ts';

/** Standard deviations of a logarithm, so 0.01 is 1%. */
export interface Prior {
  /** Between the runs of one job. */
  run: number;
  /** Between jobs: another card, another day. */
  job: number;
  /** So little was timed that one hiccup can move it by any amount. */
  isScant?: boolean;
}

const RUN_NOISE = 0.004;
const DISPATCH_NOISE = 0.015;
const JOB_NOISE = 0.007;
/** Launch overheads are fixed times, so they weigh more the shorter the kernel is. */
const RUN_NOISE_NS = 100;
const DISPATCH_NOISE_NS = 300;
const JOB_NOISE_NS = 100;

const SCANT_DISPATCHES = 5;
const SCANT_NS = 100_000;

export function timePrior(nsPerCall: number, dispatches: number): Prior {
  const perDispatch = Math.hypot(DISPATCH_NOISE, DISPATCH_NOISE_NS / nsPerCall);
  return {
    run: Math.hypot(RUN_NOISE, RUN_NOISE_NS / nsPerCall, perDispatch / Math.sqrt(dispatches)),
    job: Math.hypot(JOB_NOISE, JOB_NOISE_NS / nsPerCall),
    isScant: dispatches <= SCANT_DISPATCHES && nsPerCall < SCANT_NS,
  };
}

/** A counter is collected once in a job, so all its noise is between jobs. */
export const COUNTER_PRIORS: Record<MetricInfo['noise'], Prior> = {
  exact: { run: 0, job: 0.001 },
  cache: { run: 0, job: 0.015 },
  timed: { run: 0, job: 0.015 },
  cycles: { run: 0, job: 0.08 },
};

export const WALL_TIME_PRIOR: Prior = { run: 0.03, job: 0.03 };

/** The share of the job noise that is left between two builds measured alternately on one card. */
export const SAME_JOB_SHARE = 0.25;
