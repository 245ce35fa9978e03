// Reads a history of jobs as levels: a lasting change is a step, and a job that stands alone is an outlier.
import { median } from 'simple-statistics';
import { differences } from '../collections.ts';

export type Mark = 'step' | 'outlier' | undefined;

export interface Levels {
  marks: Mark[];
  /** The jobs of each level, oldest level first, without the outliers. */
  levels: number[][];
  /** The robust spread between jobs, less any steady trend. */
  scatter: number;
  /** A change of this size is no noise. */
  tolerance: number;
}

/** A level is the median of its latest jobs, so that it follows a slow drift. */
export const JOBS_IN_A_LEVEL = 5;
export const MAD_TO_SD = 1.4826;
const STEP_IN_SDS = 3.5;
/** A step beside an outlier can fool both estimates of the scatter. */
const MOST_SCATTER_IN_PRIORS = 4;

/** A history's centres, and the standard deviation that they were expected to have. */
export interface Expected {
  centres: number[];
  centreNoise: number;
}

/** How many times wider than expected these histories scatter, taken together; from 1. Steps and outliers aside. */
export function scatterRatio(histories: Expected[]): number {
  const changeSizes: number[] = [];
  const distances: number[] = [];
  for (const { centres, centreNoise } of histories) {
    if (centres.length < 3) continue;
    const changes = differences(centres);
    const goes = (sign: number) => changes.filter((change) => sign * change > 0).length > 0.8 * changes.length;
    const trend = goes(1) || goes(-1) ? median(changes) : 0;
    for (const change of changes) changeSizes.push(Math.abs(change - trend) / Math.SQRT2 / centreNoise);
    const middle = median(centres);
    // The middle job's own distance says nothing, but that of a job equal to it does.
    const itself = centres.length % 2 === 1 ? centres.indexOf(middle) : -1;
    centres.forEach((centre, at) => {
      if (at !== itself) distances.push(Math.abs(centre - middle) / centreNoise);
    });
  }
  const lowerMedian = (sizes: number[]) => new Float64Array(sizes).sort()[(sizes.length - 1) >> 1] ?? 0;
  // The first is blind to a step, and the second to an outlier.
  const ratio = MAD_TO_SD * Math.min(lowerMedian(changeSizes), lowerMedian(distances));
  return Math.min(Math.max(1, ratio), MOST_SCATTER_IN_PRIORS);
}

/**
 * `centres` are logarithms, oldest first. No later job can confirm the newest one, so if it is slower than the level
 * before it, `isNewestAStep` decides. If it is faster it is a step: disturbances only slow a GPU down.
 */
export function findLevels(
  centres: number[],
  prior: number,
  smallestStep: number,
  isNewestAStep: (oldLevel: number, newest: number) => boolean,
): Levels {
  const isFlat = Math.max(...centres) - Math.min(...centres) <= smallestStep;
  const scatter = isFlat ? prior : prior * scatterRatio([{ centres, centreNoise: prior }]);
  const tolerance = Math.max(smallestStep, STEP_IN_SDS * scatter);
  const oneLevel = { marks: [], levels: [[...centres.keys()]], scatter, tolerance };
  if (isFlat) return oneLevel;

  const marks: Mark[] = [undefined];
  const levels = [[0]];
  for (let at = 1; at < centres.length; at++) {
    const current = levels.at(-1) ?? [];
    const level = median(current.slice(-JOBS_IN_A_LEVEL).map((job) => centres[job] ?? 0));
    const [centre = 0, next] = centres.slice(at, at + 2);
    if (Math.abs(centre - level) <= tolerance) {
      current.push(at);
      continue;
    }
    const lasts =
      next === undefined
        ? centre < level || isNewestAStep(level, centre)
        : Math.abs(next - centre) < Math.abs(next - level);
    marks[at] = lasts ? 'step' : 'outlier';
    if (lasts) levels.push([at]);
  }
  // Where most jobs jump about, that is this runner's noise.
  const marked = marks.filter(Boolean).length;
  const directions = new Set(
    marks.flatMap((mark, at) => (mark ? Math.sign((centres[at] ?? 0) - (centres[at - 1] ?? 0)) : [])),
  );
  return marked >= 3 && marked > centres.length / 2 && directions.size > 1
    ? oneLevel
    : { marks, levels, scatter, tolerance };
}
