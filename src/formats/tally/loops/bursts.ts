// Cuts the calls of one variant of a kernel where its duration moves to a lasting new level, or it stays away.
import { differences } from '../../../collections.ts';
import { thirdLargest } from '../../../stats/order.ts';
import type { Trace } from './trace.ts';

/** Places in the trace. */
export interface Burst {
  first: number;
  last: number;
  calls: number;
  /** The longest wait between calls that recurs, in dispatches. */
  period: number;
}

export const FEWEST_LAPS = 4;
const NEW_LEVEL = 1.22;
const SAME_LEVEL = 1.1;
/** Launch overheads move a short kernel by any percentage. */
const LEAST_STEP_NS = 800;
const TIMES_TO_RECUR = 3;
const ABSENCE_IN_PERIODS = 4;

const differ = (a: number, b: number, by: number) => a > by * b || b > by * a;

/** The median of four calls, or NaN if more than one of them strays. */
function steadyLevel(ns: number[], from: number): number {
  const [lowest = 0, low = 0, high = 0, highest = 0] = ns.slice(from, from + FEWEST_LAPS).sort((a, b) => a - b);
  const isSteady = !differ(lowest, high, SAME_LEVEL) || !differ(low, highest, SAME_LEVEL);
  return isSteady ? (low + high) / 2 : Number.NaN;
}

function levelCuts(ns: number[]): number[] {
  const steps: { at: number; before: number; after: number }[] = [];
  for (let at = FEWEST_LAPS; at <= ns.length - FEWEST_LAPS; at++) {
    const previous = ns[at - 1] ?? 0;
    const current = ns[at] ?? 0;
    if (!differ(previous, current, SAME_LEVEL) || Math.abs(current - previous) < LEAST_STEP_NS) continue;
    const before = steadyLevel(ns, at - FEWEST_LAPS);
    if (!(before > 0) || differ(previous, before, NEW_LEVEL)) continue;
    const after = steadyLevel(ns, at);
    if (!differ(before, after, NEW_LEVEL) || Math.abs(after - before) < LEAST_STEP_NS) continue;
    steps.push({ at, before, after });
    at += FEWEST_LAPS - 1;
  }
  // A step that keeps coming back is an inner loop's. Only neighbours are asked, which keeps the work linear.
  const isRecurring = ({ before, after }: (typeof steps)[number], index: number) =>
    steps
      .slice(Math.max(0, index - 64), index + 64)
      .filter((other) => !differ(other.before, before, SAME_LEVEL) && !differ(other.after, after, SAME_LEVEL)).length >=
    TIMES_TO_RECUR;
  return steps.filter((step, index) => !isRecurring(step, index)).map(({ at }) => at);
}

const piecesOf = (calls: number[], cuts: number[]) => [0, ...cuts].map((from, at) => calls.slice(from, cuts[at]));

/** `calls` are places in the trace. */
export function burstsOf(calls: number[], { durationNs, weight }: Trace): Burst[] {
  if (calls.length < FEWEST_LAPS) return [];
  // The end of warm-up is no new level.
  const cuts = levelCuts(calls.map((at) => durationNs[at] ?? 0)).filter((cut) => weight[calls[cut - 1] ?? 0] === 1);
  return piecesOf(calls, cuts).flatMap((level) => {
    const waits = differences(level);
    const period = thirdLargest(waits);
    const absences: number[] = [];
    waits.forEach((wait, at) => {
      if (wait > ABSENCE_IN_PERIODS * (period + 1)) absences.push(at + 1);
    });
    return piecesOf(level, absences)
      .filter(({ length }) => length >= FEWEST_LAPS)
      .map((piece) => ({ first: piece[0] ?? 0, last: piece.at(-1) ?? 0, calls: piece.length, period }));
  });
}
