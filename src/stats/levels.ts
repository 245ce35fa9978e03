// Reads a history as levels: a lasting change is a step, and a job that stands alone is an outlier.
import { differences } from '../collections.ts';
import { median } from './order.ts';

export type Mark = 'step' | 'outlier' | undefined;

export interface Levels {
  marks: Mark[];
  /** The jobs of each level, oldest level first, without the outliers. */
  levels: number[][];
  /** The standard deviation between jobs that the history shows, which no step or drift adds to. */
  scatter: number;
}

export interface Expected {
  /** The standard deviation between jobs that is expected. */
  noise: number;
  smallestStep: number;
  /** How far a job may lie off this level, and the next one not, for a reason that will recur. */
  allowance(job: number, level: number[]): number;
}

/** A level is the median of its latest jobs, so that it follows a slow drift. */
export const JOBS_IN_A_LEVEL = 5;
const STEP_IN_SDS = 3.5;
/** More than a step, since the scatter without its largest reversals is too small. */
const OF_A_KIND = 6;
/** The mean square of a reversal in normal noise of variance 1. */
const REVERSAL_VARIANCE = 0.78;

/** Noise comes back and a real change does not, so only a job beyond both its neighbours is a sign of noise. */
export function scatterOf(centres: number[], expected: number): number {
  const changes = differences(centres);
  const reversals = changes
    .slice(1)
    .map((out, at) => (out * (changes[at] ?? 0) < 0 ? Math.min(Math.abs(out), Math.abs(changes[at] ?? 0)) : 0))
    .sort((a, b) => a - b);
  // The largest few may be disturbed jobs, and count only if they are of a kind with the rest.
  let count = reversals.length - Math.ceil(reversals.length / 8);
  let squares = reversals.slice(0, count).reduce((sum, size) => sum + size ** 2, 0);
  const scatter = () => Math.sqrt(squares / count / REVERSAL_VARIANCE) || 0;
  for (; (reversals[count] ?? Number.NaN) <= Math.max(STEP_IN_SDS * expected, OF_A_KIND * scatter()); count++) {
    squares += (reversals[count] ?? 0) ** 2;
  }
  return scatter();
}

/** `centres` are logarithms, oldest first. No later job can refute the newest, so if it lies off the level it is a step. */
export function findLevels(centres: number[], { noise, smallestStep, allowance }: Expected): Levels {
  let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const centre of centres) [lowest, highest] = [Math.min(lowest, centre), Math.max(highest, centre)];
  if (highest - lowest <= smallestStep) return { marks: [], levels: [[...centres.keys()]], scatter: 0 };

  const scatter = scatterOf(centres, noise);
  const tolerance = Math.max(smallestStep, STEP_IN_SDS * Math.max(noise, scatter));
  const marks: Mark[] = [];
  const levels = [[0]];
  for (let at = 1; at < centres.length; at++) {
    const current = levels.at(-1) ?? [];
    const latest = current.slice(-JOBS_IN_A_LEVEL).map((job) => centres[job] ?? 0);
    const [centre = 0, next] = [centres[at], centres[at + 1]];
    const level = median(latest);
    const distance = Math.abs(centre - level);
    // A drift leaves the median behind, but each job stays near the one before.
    const follows =
      Math.abs(centre - (latest.at(-1) ?? 0)) <= smallestStep && isDrifting([...latest, centre], smallestStep);
    const lasts = next !== undefined && Math.abs(next - centre) < Math.abs(next - level);
    if (distance <= tolerance || follows || (!lasts && distance <= allowance(at, current))) current.push(at);
    else if (lasts || next === undefined) {
      marks[at] = 'step';
      levels.push([at]);
    } else marks[at] = 'outlier';
  }
  return { marks, levels, scatter };
}

/** Whether each of these jobs moved the same way, and by more than nothing. */
export function isDrifting(centres: number[], smallestStep: number): boolean {
  const changes = differences(centres);
  return changes.length >= 2 && [1, -1].some((sign) => changes.every((change) => sign * change > smallestStep / 10));
}
