// Where one loop ends or another begins: the places at which much of what goes round stops or starts.
import { allBursts, type Burst } from './bursts.ts';
import type { Trace } from './trace.ts';

/** One kernel that takes another's place beside a cache flush is two thirds. One of ten that changes is no new loop. */
const LEAST_TURNOVER = 0.3;

/** How far from a seam a burst's first or last call can lie. */
const reachOf = ({ period }: Burst) => Math.ceil(1.5 * period);

/** For each place, the share of the dispatches around it whose bursts start or end there. */
function turnoverOf(bursts: Burst[], length: number): (place: number) => number {
  const [changing, continuing] = [new Float64Array(length + 2), new Float64Array(length + 2)];
  const add = (rates: Float64Array, from: number, to: number, rate: number) => {
    rates[Math.max(0, from)] = (rates[Math.max(0, from)] ?? 0) + rate;
    rates[Math.min(length, to) + 1] = (rates[Math.min(length, to) + 1] ?? 0) - rate;
  };
  for (const burst of bursts) {
    const { first, last, calls, period } = burst;
    const rate = calls / (last - first + period);
    add(changing, first - reachOf(burst), first, rate);
    add(continuing, first + 1, last, rate);
    add(changing, last + 1, last + 1 + reachOf(burst), rate);
  }
  for (const rates of [changing, continuing]) {
    for (let at = 1; at <= length; at++) rates[at] = (rates[at] ?? 0) + (rates[at - 1] ?? 0);
  }
  return (place) => (changing[place] ?? 0) / ((changing[place] ?? 0) + (continuing[place] ?? 0));
}

/** Ascending, from 0 to the trace's length. A seam lies before the dispatch at its place. */
export function seamsOf(trace: Trace): number[] {
  const { length } = trace.variant;
  const bursts = allBursts(trace);
  const turnoverAt = turnoverOf(bursts, length);
  const edges = bursts
    .flatMap((burst) => [burst.first, burst.last + 1].map((place) => ({ place, reach: reachOf(burst) })))
    .map((edge) => ({ ...edge, turnover: turnoverAt(edge.place) }))
    .filter(({ turnover }) => turnover >= LEAST_TURNOVER)
    .sort((a, b) => b.turnover - a.turnover || a.place - b.place);

  // The kernels of one loop start all through its first lap, so the clearest edge speaks for those in reach of it.
  const isSeam = new Uint8Array(length + 1);
  for (const { place, reach } of edges) {
    if (!isSeam.subarray(Math.max(0, place - reach), place + reach + 1).includes(1)) isSeam[place] = 1;
  }
  const seams = [0];
  for (let place = 1; place < length; place++) if (isSeam[place]) seams.push(place);
  return [...seams, length];
}
