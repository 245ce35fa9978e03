// The decision rule: whether a change is large enough and sure enough. docs/method.md explains it.
import jStat from 'jstat';
import { entry, sumBy } from '../collections.ts';
import { type Fit, medianVariance, type Observed } from './fit.ts';
import { SAME_JOB_SHARE } from './priors.ts';
import type { Widening } from './widening.ts';

/** The chance, if the model holds, that noise makes any test of one family significant. */
const ERROR_RATE = 0.03;
/** A prior counts for this many degrees of freedom. */
const RUN_PRIOR_WEIGHT = 4;
const JOB_PRIOR_WEIGHT = 6;
/** Each further run draws only the run noise again, so that part alone is widened to pay for looking after each. */
const REPEATED_LOOKS = 1.5;
/** With one run on a side, or a handful of short dispatches, nothing smaller is evidence. */
const LEAST_WEAK_EVIDENCE = Math.log(1.15);
/** Among more tests than this, chance alone carries some past the threshold, so doubt needs evidence too. */
const MANY_TESTS = 20;
const DOUBT_RATE = 0.1;
/** With few tests the threshold stops most false alarms. Past this many, only the error rate does, so it shrinks. */
const VERY_MANY_TESTS = 50;
/** How far, in standard errors, further runs can be expected to move an estimate. */
const REACH = 1.5;

export interface Conditions {
  /** Both sides were measured alternately in one job. */
  isSameJob: boolean;
  widening: Widening;
  maxRuns: number;
}

export interface Decision {
  outcome: 'slower' | 'doubtful' | 'faster' | 'unchanged';
  /** Fractions. */
  change: number;
  interval: [number, number];
  detectable: number;
  /** More runs could change the outcome. */
  isUnsettled: boolean;
}

const tailFor = (rate: number, tests: number) => rate / (tests * Math.max(1, tests / VERY_MANY_TESTS));

const quantiles = new Map<string, number>();

function tQuantile(tail: number, freedom: number): number {
  const rounded = freedom < 30 ? Math.max(1, Math.floor(freedom)) : Math.min(1000, 10 * Math.floor(freedom / 10));
  return entry(quantiles, `${tail}/${rounded}`, () => -jStat.studentt.inv(tail, rounded));
}

/** A variance, and how unsure it is: the sum of each estimated part's square over its degrees of freedom. */
function shrunk(observed: Observed, prior: number, widening: Observed, weight: number, times: number) {
  const ofPrior = (times * prior * weight) / (weight + observed.freedom);
  const ofKernel = (times * observed.variance * observed.freedom) / (weight + observed.freedom);
  const ofRunner = ofPrior * (widening.variance - 1);
  return {
    variance: ofPrior + ofKernel + ofRunner,
    unsureness: ofKernel ** 2 / (observed.freedom || 1) + ofRunner ** 2 / (widening.freedom || 1),
  };
}

/** The standard error of the change, and its degrees of freedom by Satterthwaite, were the candidate to have `runs`. */
function errorOf(fit: Fit, { isSameJob, widening }: Conditions, runs: number, looks = REPEATED_LOOKS) {
  const jobPrior = (fit.prior.job * (isSameJob ? SAME_JOB_SHARE : 1)) ** 2;
  const jobWidening = widening.job.variance > widening.acrossKernels.variance ? widening.job : widening.acrossKernels;
  const runTimes = looks * medianVariance(runs) + medianVariance(fit.levelRuns);
  const run = shrunk(fit.runNoise, fit.prior.run ** 2, widening.run, RUN_PRIOR_WEIGHT, runTimes);
  const job = shrunk(fit.jobNoise, jobPrior, jobWidening, JOB_PRIOR_WEIGHT, 1 + medianVariance(fit.levelJobs));
  const variance = run.variance + job.variance;
  return {
    size: Math.sqrt(variance),
    freedom: variance ** 2 / (run.unsureness + job.unsureness),
    ofCandidateRuns: Math.sqrt((run.variance / runTimes) * medianVariance(runs)),
  };
}

/** `tests` is the size of the family that shares the error rate. */
export function decide(fit: Fit, conditions: Conditions, threshold: number, tests: number): Decision {
  const least = Math.log1p(threshold);
  const marginAt = (runs: number, tail: number, looks?: number) => {
    const { size, freedom } = errorOf(fit, conditions, runs, looks);
    return size * tQuantile(tail, freedom);
  };
  // A counter has no run noise, and is always collected once.
  const isSingle = (runs: number) => fit.prior.run > 0 && Math.min(runs, fit.levelRuns) === 1;
  const barAt = (runs: number) => {
    const floor = isSingle(runs) || fit.prior.isScant ? LEAST_WEAK_EVIDENCE : 0;
    return Math.max(least, floor, marginAt(runs, tailFor(ERROR_RATE, tests)));
  };

  const { candidateRuns: runs } = fit;
  const change = fit.after - fit.before;
  const bar = barAt(runs);
  const doubtBar =
    tests > MANY_TESTS ? Math.max(least, Math.min(bar, marginAt(runs, tailFor(DOUBT_RATE, tests)))) : least;
  // The level lags behind a drift, for which this change is not to blame.
  const isOwn = fit.changeFromNewest > least / 2;
  const canBlock = !(fit.prior.isScant && isSingle(runs));

  let outcome: Decision['outcome'] = 'unchanged';
  if (change > doubtBar && isOwn) outcome = canBlock && fit.surestChange > bar ? 'slower' : 'doubtful';
  else if (-change > bar) outcome = 'faster';

  const reach = REACH * errorOf(fit, conditions, runs).ofCandidateRuns;
  const couldBlock = change + reach > barAt(Math.max(runs, conditions.maxRuns));
  const margin = marginAt(runs, 0.025, 1);
  return {
    outcome,
    change: Math.expm1(change),
    interval: [Math.expm1(change - margin), Math.expm1(change + margin)],
    detectable: Math.expm1(bar),
    isUnsettled: outcome !== 'slower' && (couldBlock || (outcome === 'doubtful' && change - reach < doubtBar)),
  };
}

/** How far the candidate has crept from the oldest jobs, leaving out steps, if that is more than noise. */
export function driftOf(fit: Fit, threshold: number, tests: number): { change: number; since: number } | undefined {
  const jobs = fit.levels.flat();
  if (jobs.length < 3) return undefined;
  const centreOf = (job: number | undefined) => fit.centres[job ?? 0] ?? 0;
  const path = [...jobs.map(centreOf), fit.after];
  const steps = sumBy(path.slice(1).entries(), ([at, centre]) => {
    const change = centre - (path[at] ?? 0);
    return Math.abs(change) > fit.tolerance ? change : 0;
  });
  const drift = fit.after - centreOf(jobs[0]) - steps;
  const bar = Math.max(Math.log1p(threshold), Math.SQRT2 * fit.scatter * tQuantile(tailFor(ERROR_RATE, tests), 1000));
  // Part of it must be in the history, or it is only the candidate's own change.
  const isInHistory = centreOf(jobs.at(-1)) - centreOf(jobs[0]) - steps > bar / 2;
  return drift > bar && isInHistory
    ? { change: Math.expm1(drift), since: fit.jobIndexes[jobs[0] ?? 0] ?? 0 }
    : undefined;
}
