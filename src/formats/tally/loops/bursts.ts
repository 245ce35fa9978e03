// Cuts the calls of one variant of a kernel where its duration moves to a lasting new level, or it stays away.
import { differences, groupBy, sumBy } from '../../../collections.ts';
import { FEWEST_LAPS } from '../../../profile/loops.ts';
import { median, thirdLargest } from '../../../stats/order.ts';
import { levelCuts } from './levels.ts';
import { placesBy, type Trace } from './trace.ts';

/** Places in the trace. */
export interface Burst {
  first: number;
  last: number;
  calls: number;
  /** The longest wait between calls that recurs, in dispatches. */
  period: number;
}

const ABSENCE_IN_PERIODS = 4;
const LITTLE = 0.1;
const STEPS = { fewest: 5, mostCalls: 200, leastTurns: 0.35 };

const piecesOf = (calls: number[], cuts: number[]) => [0, ...cuts].map((from, at) => calls.slice(from, cuts[at]));

function burstOf(calls: number[], period = thirdLargest(differences(calls))): Burst {
  return { first: calls[0] ?? 0, last: calls.at(-1) ?? 0, calls: calls.length, period };
}

/** `calls` are places in the trace. */
function burstsOf(calls: number[], trace: Trace, callsOf: Map<number, number[]>): Burst[] {
  if (calls.length < FEWEST_LAPS) return [];
  return piecesOf(calls, calls.length < 2 * FEWEST_LAPS ? [] : levelCuts(calls, trace, callsOf)).flatMap((level) => {
    const waits = differences(level);
    const period = thirdLargest(waits);
    const absences: number[] = [];
    waits.forEach((wait, at) => {
      if (wait > ABSENCE_IN_PERIODS * (period + 1)) absences.push(at + 1);
    });
    return piecesOf(level, absences)
      .filter(({ length }) => length >= FEWEST_LAPS)
      .map((piece) => burstOf(piece, period));
  });
}

/** Many like bursts of one kernel, whose times go up and down from one to the next. A sweep's rise. */
function isVarying(bursts: Burst[], { durationNs }: Trace): boolean {
  const usual = median(bursts.map(({ calls }) => calls));
  const alike = bursts.filter(({ calls }) => calls === usual).sort((a, b) => a.first - b.first);
  if (alike.length < Math.max(STEPS.fewest, bursts.length / 3) || usual > STEPS.mostCalls) return false;
  const changes = differences(alike.map(({ last }) => durationNs[last] ?? 0));
  return differences(changes.map(Math.sign)).filter(Boolean).length > STEPS.leastTurns * (alike.length - 2);
}

/** Benchmarks that share kernels vary too, but between them lie others in which those take little of the time. */
function isSuite(bursts: Burst[], varying: Set<number>, { kernel, durationNs }: Trace): boolean {
  const excess = new Float64Array(kernel.length + 1);
  kernel.forEach((each, at) => {
    excess[at + 1] = (excess[at] ?? 0) + (durationNs[at] ?? 0) * (Number(varying.has(each)) - LITTLE);
  });
  const apart = bursts.filter(({ first, last }) => (excess[last + 1] ?? 0) < (excess[first] ?? 0));
  return sumBy(apart, ({ calls }) => calls) > LITTLE * sumBy(bursts, ({ calls }) => calls);
}

/** Batches of varying length make each step of a model a burst of its kernels, all of which go on as one loop. */
export function allBursts(trace: Trace): Burst[] {
  const { length } = trace.variant;
  const callsOf = placesBy(trace.kernel, 0, length);
  const bursts = [...placesBy(trace.variant, 0, length).values()].flatMap((calls) => burstsOf(calls, trace, callsOf));
  const byKernel = groupBy(bursts, ({ first }) => trace.kernel[first] ?? 0);
  const varying = [...byKernel].filter(([, own]) => own.length >= STEPS.fewest && isVarying(own, trace));
  if (varying.length < 2) return bursts;

  const whole = varying.map(([kernel]) => burstOf(callsOf.get(kernel) ?? []));
  // An autotuner's trials vary too, but one kernel's after another's.
  const overlaps = (a: Burst, b: Burst) =>
    Math.min(a.last, b.last) - Math.max(a.first, b.first) > (a.last - a.first) / 2;
  const together = whole.filter((one) => whole.some((other) => other !== one && overlaps(one, other)));
  const isInside = ({ first, last }: Burst) =>
    together.some((burst) => first >= burst.first - burst.period && last <= burst.last + burst.period);

  if (isSuite(bursts.filter(isInside), new Set(varying.map(([kernel]) => kernel)), trace)) return bursts;

  return [...bursts.filter((burst) => !isInside(burst)), ...together];
}
