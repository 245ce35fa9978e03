// One quantity's history and candidate runs, reduced to levels and to the noise that was observed.
import { median } from 'simple-statistics';
import { differences, sumBy } from '../collections.ts';
import { type Expected, findLevels, JOBS_IN_A_LEVEL, type Levels, MAD_TO_SD } from './levels.ts';
import type { Prior } from './priors.ts';

/** Positive values, one for each run. */
export interface Series {
  /** Oldest first. A job that lacks the quantity has no values. */
  jobs: number[][];
  candidate: number[];
  prior: Prior;
  /** Whether the newest job is known to have changed the code's speed on purpose. */
  isNewestDeliberate?: () => boolean;
}

export interface Observed {
  variance: number;
  freedom: number;
}

/** Everything but `jobIndexes` is in logarithms. */
export interface Fit extends Levels, Expected {
  prior: Prior;
  /** The jobs that have values. `centres` are their medians, and `marks` and `levels` index them. */
  jobIndexes: number[];
  before: number;
  after: number;
  /** The change that holds even if the runs, where there are only two, are taken at their kindest. */
  surestChange: number;
  changeFromNewest: number;
  levelJobs: number;
  levelRuns: number;
  candidateRuns: number;
  runNoise: Observed;
  jobNoise: Observed;
}

const CLIP_IN_SDS = 2;

/** The variance of a median of n values, in variances of one. */
export const medianVariance = (n: number) => (n <= 2 ? 1 / n : (Math.PI / 2 - 0.66 / n) / n);

/** By insertion: a job has a few runs, and a large history has a million jobs of single kernels. */
function sortedLogs(values: number[]): number[] {
  const logs = values.map(Math.log);
  for (let from = 1; from < logs.length; from++) {
    const value = logs[from] ?? 0;
    let to = from;
    for (; to > 0 && (logs[to - 1] ?? 0) > value; to--) logs[to] = logs[to - 1] ?? 0;
    logs[to] = value;
  }
  return logs;
}

const middle = (sorted: ArrayLike<number>) =>
  ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;

/** Values further than `limit` from the middle of their group count only that far. */
function pooledVariance(groups: number[][], limit = Number.POSITIVE_INFINITY): Observed {
  let squares = 0;
  let freedom = 0;
  for (const group of groups) {
    const centre = middle(group);
    let sum = 0;
    for (const value of group) {
      const residual = Math.min(limit, Math.max(-limit, value - centre));
      sum += residual;
      squares += residual ** 2;
    }
    squares -= sum ** 2 / group.length;
    freedom += group.length - 1;
  }
  return { variance: freedom > 0 ? Math.max(0, squares) / freedom : 0, freedom };
}

/** Clipped, so that one hiccup of a run does not hide a slowdown. */
function runNoiseOf(jobs: number[][], prior: number): Observed {
  const sizes: number[] = [];
  for (const runs of jobs) {
    const centre = middle(runs);
    const itself = (runs.length - 1) / 2;
    for (let at = 0; at < runs.length; at++) if (at !== itself) sizes.push(Math.abs((runs[at] ?? 0) - centre));
  }
  if (sizes.every((size) => size <= CLIP_IN_SDS * prior)) return pooledVariance(jobs);
  return pooledVariance(jobs, CLIP_IN_SDS * Math.max(prior, MAD_TO_SD * middle(new Float64Array(sizes).sort())));
}

/** A median lags behind jobs that each move the same way, so then the newest alone is the level. */
function isDrifting(centres: number[], threshold: number): boolean {
  const changes = differences(centres);
  return changes.length >= 3 && [1, -1].some((sign) => changes.every((change) => sign * change > threshold / 10));
}

/** Undefined if either side has no values. `runnerScatter` is the scatterRatio of all the kernels. */
export function fitSeries(series: Series, threshold: number, runnerScatter = 1): Fit | undefined {
  const { jobs, candidate, prior, isNewestDeliberate } = series;
  const jobIndexes = [...jobs.keys()].filter((at) => jobs[at]?.length);
  if (jobIndexes.length === 0 || candidate.length === 0) return undefined;
  const runs = jobIndexes.map((at) => sortedLogs(jobs[at] ?? []));
  const candidateRuns = sortedLogs(candidate);
  const centres = runs.map(middle);
  const after = middle(candidateRuns);

  const runNoise = runNoiseOf([...runs, candidateRuns], prior.run);
  const runShare = sumBy(runs, ({ length }) => medianVariance(length)) / runs.length;
  const centreNoise = Math.sqrt(prior.job ** 2 + Math.max(prior.run ** 2, runNoise.variance) * runShare);
  // The candidate holds the newest job's code, so it is the witness: a step shows in it too.
  const isStep = (oldLevel: number, newest: number) =>
    after > (oldLevel + newest) / 2 || isNewestDeliberate?.() === true;
  const found = findLevels(centres, centreNoise * runnerScatter, Math.log1p(threshold), isStep);

  const latest = found.levels
    .flat()
    .slice(-JOBS_IN_A_LEVEL)
    .map((job) => centres[job] ?? 0);
  const level = (found.levels.at(-1) ?? []).slice(isDrifting(latest, threshold) ? -1 : -JOBS_IN_A_LEVEL);
  const levelRuns = level.flatMap((job) => runs[job] ?? []);
  const before = median(level.map((job) => centres[job] ?? 0));
  const kindestAfter = candidateRuns.length === 2 ? Math.min(...candidateRuns) : after;
  const kindestBefore = levelRuns.length === 2 ? Math.max(...levelRuns) : before;
  const betweenJobs = pooledVariance(found.levels.map((each) => each.map((job) => centres[job] ?? 0)));
  return {
    marks: found.marks,
    levels: found.levels,
    scatter: found.scatter,
    tolerance: found.tolerance,
    prior,
    jobIndexes,
    centres,
    centreNoise,
    before,
    after,
    surestChange: kindestAfter - kindestBefore,
    changeFromNewest: after - (centres[level.at(-1) ?? 0] ?? 0),
    levelJobs: level.length,
    levelRuns: levelRuns.length,
    candidateRuns: candidateRuns.length,
    runNoise,
    jobNoise: {
      variance: Math.max(0, betweenJobs.variance - runNoise.variance * runShare),
      freedom: betweenJobs.freedom,
    },
  };
}
