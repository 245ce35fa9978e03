// What noise to expect before any has been seen. docs/method.md gives the recordings behind these figures.
import type { MetricInfo } from '../../metrics/catalog.ts';
import type { Prior } from '../../stats/estimate.ts';
import { hasOtherLaps } from '../match/laps.ts';
import type { LoopPair } from '../match/loops.ts';

export interface Expectation extends Prior {
  /** So little was timed that one hiccup can move it by any amount. */
  isScant?: boolean;
}

const KERNEL = { run: 0.004, dispatch: 0.015, day: 0.004, machine: 0.007 };
/** The most that one kernel was seen to differ between cards, and what a lap may differ between hosts. */
const ODD = { card: 0.082, host: 0.3 };
/** Launch overheads are fixed times, so they weigh more the shorter the kernel is. */
const KERNEL_NS = { run: 100, dispatch: 300, day: 50, machine: 100 };
/** Of the time in which the GPU waits for the host. */
const HOST = { run: 0.05, day: 0.04, machine: 0.05 };
/** A host that only just keeps ahead of the GPU can fall behind, which counts as this much waiting for each dispatch. */
const LAUNCH_NS = 2000;

const SCANT_DISPATCHES = 5;
const SCANT_NS = 100_000;

export function kernelPrior(nsPerCall: number, dispatches: number): Expectation {
  const of = (part: keyof typeof KERNEL) => Math.sqrt(KERNEL[part] ** 2 + (KERNEL_NS[part] / nsPerCall) ** 2);
  return {
    run: Math.sqrt(of('run') ** 2 + of('dispatch') ** 2 / dispatches),
    day: of('day'),
    machine: of('machine'),
    odd: ODD.card,
    isScant: dispatches <= SCANT_DISPATCHES && nsPerCall < SCANT_NS,
  };
}

/** The share of a lap that is at the host's mercy. */
export const hostShare = (waitingNs: number, dispatches: number, elapsedNs: number) =>
  Math.min(1, (waitingNs + dispatches * LAUNCH_NS) / elapsedNs);

export function withHost(prior: Expectation, share: number): Expectation {
  const of = (part: keyof typeof HOST) => Math.hypot((1 - share) * prior[part], share * HOST[part]);
  return {
    ...prior,
    run: of('run'),
    day: of('day'),
    machine: of('machine'),
    odd: (1 - share) * prior.odd + share * ODD.host,
  };
}

/** Where laps differ, a run of another length has drawn other ones. */
export function withOtherLaps(prior: Expectation, { before, after }: LoopPair, weight = 1): Expectation {
  const runs = [...before, ...after];
  const error = runs.some(hasOtherLaps) ? weight * Math.max(...runs.map(({ phase }) => phase.loop?.lapError ?? 0)) : 0;
  // The same laps recur in every job, so nothing that a history shows makes this smaller.
  return error === 0
    ? prior
    : { ...prior, day: Math.hypot(prior.day, 2 * error), machine: Math.hypot(prior.machine, error) };
}

const once = (noise: number): Prior => ({ run: 0, day: noise, machine: noise, odd: 0 });

/** A counter is collected once in a job, so all its noise is between jobs. */
export const COUNTER_PRIORS: Record<MetricInfo['noise'], Prior> = {
  exact: once(0.001),
  cache: once(0.015),
  timed: once(0.015),
  cycles: once(0.08),
};

/** For a workload's own figure, before the host's share is added. */
export const FIGURE_PRIOR: Prior = { run: 0.008, day: 0.006, machine: 0.01, odd: ODD.card };

export const WALL_TIME_PRIOR: Prior = { run: 0.03, day: 0.03, machine: 0.03, odd: ODD.host };
