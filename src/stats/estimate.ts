// The one estimator: how a candidate's runs differ from a history of jobs, and how well that is known.
import { findLevels, isDrifting, JOBS_IN_A_LEVEL, type Levels } from './levels.ts';
import { learnt, medianVariance, sumOf, times, type Variance, withinGroups } from './noise.ts';
import { median } from './order.ts';
import { tQuantile } from './student.ts';

/** Standard deviations of a logarithm, so 0.01 is 1%. */
export interface Prior {
  /** Between the runs of one job. */
  run: number;
  /** Between jobs on one machine. */
  day: number;
  /** Between jobs on different machines. */
  machine: number;
  /** Not a standard deviation: the most by which the odd machine differs beyond that. */
  odd: number;
}

/** Where the jobs and the candidate ran. An unknown machine is taken for another one. */
export interface Places {
  jobs: (string | undefined)[];
  candidate?: string;
  /** The newest job was measured in one sitting with the candidate. */
  isSameSitting?: boolean;
}

/** Positive values, one for each run. */
export interface Series {
  /** Oldest first. A job that lacks the quantity has no values. */
  jobs: number[][];
  candidate: number[];
  prior: Prior;
  places: Places;
  /** Whether the newest job is known to have changed on purpose. */
  isNewestDeliberate?: () => boolean;
}

/** Levels and changes are logarithms. */
export interface Estimate extends Levels {
  /** The jobs that have values, and their medians. `marks` and `levels` index these. */
  jobs: number[];
  centres: number[];
  before: number;
  after: number;
  /** The change that holds even if the runs, where a side has only two, are taken at their kindest. */
  surestChange: number;
  /** From the newest job, or more by as much as jobs scatter: what is left once any drift is taken off. */
  ownChange: number;
  /** The level before a newest job that is slower, for no known reason, than those before it. */
  earlierLevel?: number;
  runs: { before: number; after: number };
  isSameSitting: boolean;
  /** Of one run, with the degrees of freedom that were observed. */
  runNoise: Variance & { observed: number };
  /** Of the difference between the candidate's job and the level. */
  jobNoise: Variance;
  /** The prior's, or 0 on a machine that the level has seen. */
  odd: number;
}

/** What each prior is worth, in degrees of freedom. Few give heavy tails: most machines agree, and some do not. */
const WEIGHTS = { run: 6, day: 8, machine: 2 };
/** The share of the day-to-day noise that is left in one sitting. */
const SAME_SITTING = 0.6;
/** Added to the degrees of freedom, for the noise of ordinary machines. */
const WITHOUT_THE_ODD = 20;

/** From each job's difference from the latest earlier one of its level on the same machine, or else on another. */
function betweenJobs(
  { levels }: Levels,
  centres: number[],
  machines: (string | undefined)[],
  isSame: boolean,
): Variance {
  let [squares, freedom] = [0, 0];
  for (const level of levels) {
    const latest = new Map<string | undefined, number>();
    level.forEach((job, at) => {
      const machine = machines[job];
      const other = isSame ? latest.get(machine) : level[at - 1];
      if (machine !== undefined) latest.set(machine, job);
      if (other === undefined || (!isSame && machine !== undefined && machines[other] === machine)) return;
      squares += ((centres[job] ?? 0) - (centres[other] ?? 0)) ** 2 / 2;
      freedom++;
    });
  }
  return { variance: squares / (freedom || 1), freedom };
}

/** Undefined if either side has no values. `smallestStep` is a logarithm. */
export function estimate(series: Series, smallestStep: number): Estimate | undefined {
  const { prior, places } = series;
  const jobs: number[] = [];
  const runs: number[][] = [];
  series.jobs.forEach((values, job) => {
    if (values.length > 0 && jobs.push(job)) runs.push(values.map(Math.log));
  });
  if (jobs.length === 0 || series.candidate.length === 0) return undefined;
  const candidate = series.candidate.map(Math.log);
  const [centres, after] = [runs.map(median), median(candidate)];
  const machines = jobs.map((job) => places.jobs[job]);
  const newest = jobs.length - 1;

  const observed = withinGroups([...runs, candidate], [...centres, after], prior.run);
  const runNoise = learnt({ variance: prior.run ** 2, freedom: WEIGHTS.run }, observed);
  const ofRuns = runNoise.variance * medianVariance(runs[newest]?.length ?? 1);
  const isOneMachine = machines.every((machine) => machine !== undefined && machine === machines[0]);
  const isDeliberate = (job: number) => job === newest && series.isNewestDeliberate?.() === true;
  const isNewTo = (level: number[], job: number) =>
    machines[job] !== undefined && level.every((other) => machines[other] !== machines[job]);
  const found = findLevels(centres, {
    noise: Math.sqrt((isOneMachine ? prior.day : prior.machine) ** 2 + ofRuns),
    smallestStep,
    allowance: (job, level) => (isNewTo(level, job) && !isDeliberate(job) ? prior.odd + 4 * prior.machine : 0),
  });
  const centresOf = (level: number[]) => level.map((job) => centres[job] ?? 0);
  const latestOf = (level: number[] = []) => level.slice(-JOBS_IN_A_LEVEL);

  const isSameSitting = places.isSameSitting === true && jobs[newest] === series.jobs.length - 1;
  const latest = latestOf(found.levels.at(-1));
  const isMoving = isDrifting(centresOf(latestOf(found.levels.flat())), smallestStep) && isOneMachine;
  const current = isSameSitting || isMoving ? [newest] : latest;
  const here = current.filter((job) => places.candidate !== undefined && machines[job] === places.candidate);
  const isSameMachine = isSameSitting || here.length > 0;
  const level = here.length > 0 ? here : current;
  const before = median(centresOf(level));
  const levelRuns = level.flatMap((job) => runs[job] ?? []);

  const between = betweenJobs(found, centres, machines, isSameMachine);

  const kind = isSameMachine ? 'day' : 'machine';
  const jobNoise = learnt(
    { variance: prior[kind] ** 2, freedom: WEIGHTS[kind] },
    { ...between, variance: Math.max(0, between.variance - ofRuns) },
  );
  const previous = median(centresOf(latestOf(found.levels.at(-2))));
  const isUnconfirmed = found.marks[newest] === 'step' && before > previous && !isSameSitting && !isDeliberate(newest);
  return {
    marks: found.marks,
    levels: found.levels,
    scatter: found.scatter,
    jobs,
    centres,
    before,
    after,
    surestChange:
      (candidate.length === 2 ? Math.min(...candidate) : after) -
      (levelRuns.length === 2 ? Math.max(...levelRuns) : before),
    ownChange: after - (centres[newest] ?? 0) + 2 * found.scatter,
    earlierLevel: isUnconfirmed ? previous : undefined,
    runs: { before: levelRuns.length, after: candidate.length },
    isSameSitting,
    runNoise: { variance: runNoise.variance, freedom: runNoise.freedom, observed: observed.freedom },
    jobNoise: times(jobNoise, (isSameSitting ? SAME_SITTING ** 2 : 1) * (1 + medianVariance(level.length))),
    odd: isSameMachine ? 0 : prior.odd,
  };
}

/** The variance of the change, were the candidate's median to have `runShare` of one run's variance. */
export function errorOf({ runNoise, jobNoise, runs }: Estimate, runShare = medianVariance(runs.after)): Variance {
  return sumOf(times(runNoise, runShare + medianVariance(runs.before)), jobNoise);
}

export const quantileOf = ({ variance, freedom }: Variance, tail: number) =>
  Math.sqrt(variance) * tQuantile(tail, freedom);

/** The change that noise alone exceeds with this chance. The heavy tail of machines ends at the oddest one. */
export function marginOf(found: Estimate, tail: number, runShare?: number): number {
  const heavy = quantileOf(errorOf(found, runShare), tail);
  if (heavy <= found.odd || found.odd === 0) return heavy;
  const jobNoise = { ...found.jobNoise, freedom: found.jobNoise.freedom + WITHOUT_THE_ODD };
  return Math.min(heavy, Math.hypot(found.odd, quantileOf(errorOf({ ...found, jobNoise }, runShare), tail)));
}

/** How far the candidate has crept from the oldest job, leaving out steps, and how much of that the history holds. */
export function driftOf({ levels, centres, after }: Estimate): { change: number; inHistory: number; since: number } {
  const at = (job: number | undefined) => centres[job ?? 0] ?? 0;
  const inHistory = levels.reduce((sum, level) => sum + at(level.at(-1)) - at(level[0]), 0);
  return { change: inHistory + after - at(levels.at(-1)?.at(-1)), inHistory, since: levels[0]?.[0] ?? 0 };
}
