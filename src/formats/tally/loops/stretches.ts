// One kernel's calls in one loop, reduced to a few numbers.
import { differences } from '../../../collections.ts';
import type { Trend } from '../../../profile/loops.ts';
import { FEWEST_LAPS } from '../../../profile/loops.ts';
import { median, thirdLargest } from '../../../stats/order.ts';
import type { Trace } from './trace.ts';

const CHECKPOINT_GROWTH = 1.3;
const LEAST_TREND = 0.01;
const TREND_IN_SDS = 3;
const LONG_WAIT = 0.7;
const UNEVEN = 0.25;
const EVEN_SHARE = 0.75;

/** The places at which the loop has gone round 4, 6, 8, 11, … times: few, however long it runs. */
export function checkpointsOf(marks: number[], from: number): number[] {
  const places: number[] = [];
  const lead = (marks[0] ?? 0) - from;
  for (let laps = FEWEST_LAPS; laps < marks.length; laps = Math.ceil(CHECKPOINT_GROWTH * laps)) {
    places.push((marks[laps] ?? 0) - lead);
  }
  return places;
}

/** Whether its longest waits come at even distances, in calls and in dispatches, all through the loop. A library's choice of kernel by size does not. */
export function isRegular(calls: number[], dispatches: number): boolean {
  const waits = differences(calls);
  const long = LONG_WAIT * thirdLargest(waits);
  const starts: number[] = [];
  for (let at = 0; at < waits.length; at++) if ((waits[at] as number) >= long) starts.push(at);
  return (
    isEvenlySpaced(starts, calls.length, 0) &&
    isEvenlySpaced(
      starts.map((at) => calls[at + 1] ?? 0),
      dispatches,
    )
  );
}

/** Over a whole of this length. */
export function isEvenlySpaced(places: number[], length: number, slack = 1): boolean {
  const cycles = differences(places);
  const typical = median(cycles);
  let even = 0;
  for (const cycle of cycles) if (Math.abs(cycle - typical) <= slack + UNEVEN * typical) even++;
  return even >= EVEN_SHARE * cycles.length && (cycles.length + 3) * typical >= EVEN_SHARE * length;
}

/** The scatter of one call, from how it differs from the same call a lap later. */
function scatterOf(calls: number[], perLap: number, { durationNs, weight }: Trace): number {
  let [squares, count] = [0, 0];
  for (let at = perLap; at < calls.length; at++) {
    const earlier = calls[at - perLap] ?? 0;
    const counts = weight[earlier] ?? 0;
    squares += counts * ((durationNs[calls[at] ?? 0] ?? 0) - (durationNs[earlier] ?? 0)) ** 2;
    count += counts;
  }
  return Math.sqrt(squares / (2 * count));
}

export interface Stretch {
  launch: number;
  calls: number;
  ns: number;
  trend?: Omit<Trend, 'stretch'>;
}

/** `calls` and `checkpoints` are places in the trace. `spent` is scratch space by launch, and is left as zeros. */
export function stretchOf(
  calls: number[],
  laps: number,
  checkpoints: number[],
  trace: Trace,
  spent: Float64Array,
): Stretch {
  const trend = { calls: [] as number[], ns: [] as number[] };
  let [timed, timedNs, allNs, next] = [0, 0, 0, 0];
  let launch = trace.launch[calls[0] ?? 0] ?? 0;
  for (let count = 0; count < calls.length; count++) {
    const at = calls[count] ?? 0;
    for (; next < checkpoints.length && at >= (checkpoints[next] ?? 0); next++) {
      if (timed < 1 || trend.calls.at(-1) === count) continue;
      trend.calls.push(count);
      trend.ns.push(Math.round(timedNs / timed));
    }
    const ns = trace.durationNs[at] ?? 0;
    const own = trace.launch[at] ?? 0;
    timed += trace.weight[at] ?? 0;
    timedNs += (trace.weight[at] ?? 0) * ns;
    allNs += ns;
    spent[own] = (spent[own] ?? 0) + ns;
    if ((spent[own] ?? 0) > (spent[launch] ?? 0)) launch = own;
  }
  for (const at of calls) spent[trace.launch[at] ?? 0] = 0;

  const ns = timed > 0 ? timedNs / timed : allNs / calls.length;
  const scatter = scatterOf(calls, Math.max(1, Math.round(calls.length / laps)), trace);
  const strays = (early: number, at: number) =>
    Math.abs(early - ns) > Math.max(LEAST_TREND * ns, (TREND_IN_SDS * scatter) / Math.sqrt(trend.calls[at] ?? 1));
  return { launch, calls: calls.length, ns: Math.round(ns), trend: trend.ns.some(strays) ? trend : undefined };
}
