// Where the duration of one variant of a kernel moves to a lasting new level.
import { FEWEST_LAPS } from '../../../profile/loops.ts';
import { median } from '../../../stats/order.ts';
import type { Trace } from './trace.ts';

const NEW_LEVEL = 1.22;
const SAME_LEVEL = 1.1;
/** The sizes of a close sweep differ by this much, which only whole blocks of calls can show. */
const NEXT_SIZE = 1.02;
const MOSTLY = 0.8;
const FEWEST_IN_A_BLOCK = 10;
/** Launch overheads move a short kernel by any percentage. */
const LEAST_STEP_NS = 800;
const TIMES_TO_RECUR = 3;
const OFTEN = 0.25;

interface Step {
  at: number;
  before: number;
  after: number;
}

const differ = (a: number, b: number, by: number) => a > by * b || b > by * a;

/** The median of four calls, or NaN if more than one of them strays. */
function steadyLevel(ns: number[], from: number): number {
  const [lowest = 0, low = 0, high = 0, highest = 0] = ns.slice(from, from + FEWEST_LAPS).sort((a, b) => a - b);
  const isSteady = !differ(lowest, high, SAME_LEVEL) || !differ(low, highest, SAME_LEVEL);
  return isSteady ? (low + high) / 2 : Number.NaN;
}

function largeSteps(ns: number[]): Step[] {
  const steps: Step[] = [];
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
  return steps;
}

/** A step that keeps coming back is an inner loop's. Only neighbours are asked, which keeps the work linear. */
function isRecurring({ before, after }: Step, index: number, steps: Step[]): boolean {
  const isSame = (other: Step) => !differ(other.before, before, SAME_LEVEL) && !differ(other.after, after, SAME_LEVEL);
  return steps.slice(Math.max(0, index - 64), index + 64).filter(isSame).length >= TIMES_TO_RECUR;
}

/** The calls before which a rare kernel ran, as one does that makes the data for the next size. */
function interruptions(calls: number[], { kernel }: Trace, callsOf: Map<number, number[]>): number[] {
  const found = [0];
  for (let at = FEWEST_IN_A_BLOCK; at <= calls.length - FEWEST_IN_A_BLOCK; at++) {
    const call = calls[at] ?? 0;
    const previous = kernel[call - 1] ?? 0;
    const isRare = (callsOf.get(previous)?.length ?? 0) * FEWEST_IN_A_BLOCK <= calls.length;
    if (isRare && at - (found.at(-1) ?? 0) >= FEWEST_IN_A_BLOCK) found.push(at);
  }
  return found;
}

/** Between interruptions, if the blocks that they make rise or fall from one to the next. An outer loop's do not. */
function sweepCuts(ns: number[], starts: number[]): number[] {
  if (starts.length < TIMES_TO_RECUR) return [];
  const levels = starts.map((from, block) => median(ns.slice(from, starts[block + 1])));
  const moved = levels.slice(1).filter((level, block) => differ(level, levels[block] ?? 0, NEXT_SIZE));
  const [first = 0, last = 0] = [levels[0], levels.at(-1)];
  const onward = levels.slice(1).filter((level, block) => level > (levels[block] ?? 0) === last > first);
  const isSweep = differ(first, last, NEW_LEVEL) && onward.length >= MOSTLY * (levels.length - 1);
  return isSweep && 2 * moved.length > levels.length - 1 ? starts.slice(1) : [];
}

/** Whether it often runs beside a neighbour, whose share of the GPU then sets its duration. */
function isOverlapped(calls: number[], { start, durationNs }: Trace): boolean {
  const endOf = (at: number) => (start[at] ?? Number.NaN) + (durationNs[at] ?? 0);
  const sharedNs = (at: number) =>
    Math.max(endOf(at - 1) - (start[at] ?? 0) || 0, endOf(at) - (start[at + 1] ?? Number.NaN) || 0);
  return calls.filter((at) => 2 * sharedNs(at) > (durationNs[at] ?? 0)).length > OFTEN * calls.length;
}

/** `calls` are places in the trace, and the cuts places among them. `callsOf` has each kernel's. */
export function levelCuts(calls: number[], trace: Trace, callsOf: Map<number, number[]>): number[] {
  const ns = calls.map((at) => trace.durationNs[at] ?? 0);
  const ofSweep = sweepCuts(ns, interruptions(calls, trace, callsOf));
  // The end of warm-up is no new level.
  const steps = largeSteps(ns).filter(
    (step, index, all) => !isRecurring(step, index, all) && trace.weight[calls[step.at - 1] ?? 0] === 1,
  );
  const sure = steps.length > 0 && isOverlapped(calls, trace) ? [] : steps;
  return [...new Set([...ofSweep, ...sure.map(({ at }) => at)])].sort((a, b) => a - b);
}
