// Where the time between a loop's kernels goes, lap by lap.
import { differences, sumBy } from '../../../collections.ts';
import type { Loop, Timeline } from '../../../profile/loops.ts';
import { firstPlaceWhere, median } from '../../../stats/order.ts';
import { isEvenlySpaced } from './stretches.ts';
import type { Span, Trace } from './trace.ts';

/** The first laps load code, compile and capture graphs. */
const SETTLING_SHARE = 0.25;
const MOST_EVENTS = 300;
/** A fifth of a short loop's laps, and of a long one's, ten or one in thirty. */
const manyOf = (laps: number) => Math.min(laps / 5, Math.max(10, laps / 30));
const BLOCKS = 12;
const LEAST_LAP_ERROR = 0.005;
/** More than this is laps of several kinds, which is no reason to let more through. */
const MOST_LAP_ERROR = 0.04;
const MOST_CALLS_IN_A_STEP = 256;

function copiesDuring({ copies }: Trace, from: number, to: number): Span[] {
  const firstAfter = (time: number) => firstPlaceWhere(copies.length, (at) => (copies[at]?.start ?? 0) >= time);
  return copies
    .slice(Math.max(0, firstAfter(from) - 1), firstAfter(to))
    .filter((copy) => copy.start + copy.durationNs > from);
}

/** `marks` are the places of the calls that start a lap. */
const settled = (marks: number[]) => marks.slice(Math.ceil(SETTLING_SHARE * (marks.length - 1)));

/** A pause that comes neither in many laps nor at an even pace is a checkpoint, a compilation or the operating system. */
function longestRecurring(gaps: number[]): number {
  const sorted = Float64Array.from(gaps).sort().reverse();
  for (let rank = 2; ; rank = Math.ceil(1.5 * rank)) {
    const level = sorted[rank] ?? 0;
    if (rank >= manyOf(gaps.length)) return level;
    const places = gaps.flatMap((gap, lap) => (gap >= 0.7 * level ? lap : []));
    if (isEvenlySpaced(places, gaps.length, 0)) return level;
  }
}

export function gapsPerLap(
  trace: Trace,
  marks: number[],
): Pick<Loop, 'idleNs' | 'copyNs' | 'collectiveNs' | 'overlapNs'> {
  const { start, durationNs, kernel, isCollective } = trace;
  const [first = 0, ...ends] = settled(marks);
  const copies = copiesDuring(trace, start[first] ?? 0, start[ends.at(-1) ?? 0] ?? 0);
  const gaps = ends.map(() => 0);
  const sums = { copyNs: 0, collectiveNs: 0, overlapNs: 0 };
  // The ends of the latest kernel of any kind, and of the latest that computes.
  let [busyUntil, workUntil] = [0, 0];
  let [lap, copy] = [0, 0];

  for (let at = marks[0] ?? 0; lap < ends.length; at++) {
    const from = start[at] ?? 0;
    const to = from + (durationNs[at] ?? 0);
    const isWork = !isCollective[kernel[at] ?? 0];
    if (at > first) {
      gaps[lap] = (gaps[lap] ?? 0) + Math.max(0, from - busyUntil);
      for (let covered = busyUntil; covered < from && (copies[copy]?.start ?? from) < from; copy++) {
        const span = copies[copy] as Span;
        const end = Math.min(from, span.start + span.durationNs);
        sums.copyNs += Math.max(0, end - Math.max(covered, span.start));
        covered = Math.max(covered, end);
        if (end === from) break;
      }
      const worked = isWork ? Math.max(0, to - Math.max(from, workUntil)) : 0;
      if (isWork) sums.overlapNs += to - from - worked;
      sums.collectiveNs += Math.max(0, to - Math.max(from, busyUntil)) - worked;
      if (at === ends[lap]) lap++;
    }
    busyUntil = Math.max(busyUntil, to);
    if (isWork) workUntil = Math.max(workUntil, to);
  }

  const longest = gaps.length > 4 ? longestRecurring(gaps) : median(gaps);
  const gapNs = sumBy(gaps, (gap) => Math.min(gap, longest));
  const copyNs = Math.min(sums.copyNs, gapNs);
  const perLap = (ns: number) => Math.max(0, Math.round(ns / ends.length));
  return {
    idleNs: perLap(gapNs - copyNs),
    copyNs: perLap(copyNs),
    collectiveNs: perLap(sums.collectiveNs),
    overlapNs: perLap(sums.overlapNs),
  };
}

/** A kernel that runs several times in a step, at uneven distances, starts a whole step only at every so many calls. */
function wholeSteps(marks: number[]): number[] {
  const gaps = differences(marks);
  for (let period = 1; period <= Math.min(MOST_CALLS_IN_A_STEP, gaps.length / 2); period++) {
    if (gaps.every((gap, at) => at < period || gap === gaps[at - period]))
      return marks.filter((_, at) => at % period === 0);
  }
  return marks;
}

/** The lap of median length, as far as its first few hundred kernels and copies. */
export function typicalLap(trace: Trace, marks: number[]): Timeline {
  const laps = wholeSteps(settled(marks));
  const lengths = differences(laps.map((at) => trace.start[at] ?? 0));
  const elapsedNs = Float64Array.from(lengths).sort()[lengths.length >> 1] ?? 0;
  const [from = 0, to = 0] = laps.slice(lengths.indexOf(elapsedNs));
  const zero = trace.start[from] ?? 0;
  const event = ({ start, durationNs }: Span, launch?: number) => ({
    launch,
    startNs: Math.max(0, Math.round(start - zero)),
    durationNs: Math.round(durationNs + Math.min(0, start - zero)),
  });
  // Kernels of the lap before may still be running.
  const first = Math.max(0, from - Math.min(to - from, MOST_EVENTS));
  const kernels = Array.from({ length: Math.min(to, from + MOST_EVENTS) - first }, (_, step) => first + step).flatMap(
    (at) => {
      const span = { start: trace.start[at] ?? 0, durationNs: trace.durationNs[at] ?? 0 };
      return at >= from || span.start + span.durationNs > zero ? event(span, trace.launch[at]) : [];
    },
  );
  const copies = copiesDuring(trace, zero, zero + elapsedNs).map((copy) => event(copy));
  const events = [...kernels, ...copies].sort((a, b) => a.startNs - b.startNs).slice(0, MOST_EVENTS);
  return {
    elapsedNs: Math.round(elapsedNs),
    cutAtNs: Math.max(to - from, kernels.length) + copies.length > MOST_EVENTS ? events.at(-1)?.startNs : undefined,
    events,
  };
}

/** How much the mean lap's kernel time owes to which laps happened to run, as a fraction. Absent where that is little. */
export function lapErrorOf({ durationNs }: Trace, lapMarks: number[]): number | undefined {
  const marks = wholeSteps(settled(lapMarks));

  const length = Math.min(BLOCKS, marks.length - 1);
  const size = Math.floor((marks.length - 1) / length);
  const blocks = Array.from({ length }, (_, block) => {
    let total = 0;
    for (let at = marks[block * size] ?? 0; at < (marks[(block + 1) * size] ?? 0); at++) total += durationNs[at] ?? 0;
    return Math.log(total);
  });
  // Second differences, in which a trend cancels. Of normal noise their median is 1.65 standard deviations.
  const error = median(differences(differences(blocks)).map(Math.abs)) / 1.65 / Math.sqrt(length);
  return error > LEAST_LAP_ERROR ? Number(Math.min(error, MOST_LAP_ERROR).toPrecision(2)) : undefined;
}
