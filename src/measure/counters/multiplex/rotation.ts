// Plans a multiplexed pass by trying rotations on the timing run's order, so that no loop locks in step with it.
import { entry, groupBy, maxBy, sumBy } from '../../../collections.ts';
import { type Iterations, includesIteration, rangesOf } from '../../rocprofv3/filters.ts';
import { areSteady, byDuration, NEARLY_ALL } from './likeness.ts';
import type { Call, Sequence, Shape } from './order.ts';

/** Calls that differ are all counted, up to this many blocks of this length for each shape and GPU. */
const BLOCKS = 20;
const BLOCK_LENGTH = 100;
/** Kernels that nobody needs are counted too while that is cheap. */
const CHEAP_CALLS = 5000;
const MOST_REPEATED_GROUPS = 8;
const LONGEST_INTERVAL = 16;

export interface Wish {
  groups: number;
  /** Kernels that are to meet every group. */
  needed: string[];
  /** All that may be counted. */
  selected: string[];
  /** Take no few calls to stand for the rest. */
  distrustsSamples?: boolean;
  /** The user's own choice of calls. */
  iterations?: Iterations;
}

interface Cycle {
  /** The group of each turn. */
  turns: number[];
  /** Counted dispatches in each turn. */
  interval: number;
}

export interface Rotation extends Cycle {
  /** Those to count, and all that the workload launches. */
  kernels: string[];
  launched: string[];
  /** Absent where every call is counted. */
  iterations?: Iterations;
  /** Kernels of which a few calls are to stand for all. */
  sampled: Set<string>;
  /** Kernels whose calls took unlike times. */
  uneven: Set<string>;
  /** The timing run's calls of each counted kernel, by shape. */
  shapes: Map<string, ShapeCalls[]>;
}

export interface ShapeCalls {
  shape: Shape;
  /** For each sequence. */
  lists: Call[][];
  calls: number;
  ns: number;
}

function shapesByKernel(sequences: Sequence[], isWanted: (call: Call) => boolean): Map<string, ShapeCalls[]> {
  const shapes = new Map<Shape, ShapeCalls>();
  for (const sequence of sequences) {
    for (const [shape, list] of groupBy(sequence.filter(isWanted), (call) => call.shape)) {
      const known = entry(shapes, shape, () => ({ shape, lists: [], calls: 0, ns: 0 }));
      known.lists.push(list);
      known.calls += list.length;
      known.ns += sumBy(list, ({ ns }) => ns);
    }
  }
  return groupBy(shapes.values(), ({ shape }) => shape.kernel);
}

/** Whether these of a kernel's shapes can stand for it. */
export function standFor(some: ShapeCalls[], all: ShapeCalls[]): boolean {
  const holdMost = (key: 'calls' | 'ns') =>
    sumBy(some, (each) => each[key]) >= NEARLY_ALL * sumBy(all, (each) => each[key]);
  return some.length > 0 && holdMost('calls') && holdMost('ns');
}

/** The first call is cold, whatever it does. */
const isSteady = ({ lists }: ShapeCalls) => areSteady(lists.flatMap((list) => list.slice(1).map(({ ns }) => ns)));

/** Runs of calls, evenly spread from the first to the last. */
function blocksOf(calls: Call[], blocks: number, length: number): Call[] {
  if (calls.length <= blocks * length) return calls;
  const starts = Array.from({ length: blocks }, (_, at) => Math.round((at * (calls.length - length)) / (blocks - 1)));
  return starts.flatMap((start) => calls.slice(start, start + length));
}

function cyclesOf(groups: number): Cycle[] {
  const turns = (length: number) => Array.from({ length }, (_, turn) => turn % groups);
  return [
    ...Array.from({ length: MOST_REPEATED_GROUPS + 1 }, (_, more) => ({ turns: turns(groups + more), interval: 1 })),
    ...Array.from({ length: LONGEST_INTERVAL - 1 }, (_, at) => ({ turns: turns(groups), interval: at + 2 })),
  ];
}

/** The cycle under which the most time is in sets of like calls that meet every group. */
function bestCycle(counted: Sequence[], sets: Call[][], groups: number): Cycle & { missedNs: number } {
  const positions = new Map(counted.flatMap((sequence) => sequence.map((call, at) => [call, at] as const)));
  const placed = sets.map((calls) => ({
    ns: sumBy(calls, ({ ns }) => ns),
    places: calls.flatMap((call) => positions.get(call) ?? []),
  }));
  const tried = [];
  for (const cycle of cyclesOf(groups)) {
    const { turns, interval } = cycle;
    const meetsAll = (places: number[]) => {
      const met = new Set<number | undefined>();
      return places.some((place) => met.add(turns[Math.floor(place / interval) % turns.length]).size === groups);
    };
    const missedNs = sumBy(placed, ({ ns, places }) => (meetsAll(places) ? 0 : ns));
    tried.push({ ...cycle, missedNs });
    if (missedNs === 0) break;
  }
  return maxBy(tried, ({ missedNs }) => -missedNs) as Cycle & { missedNs: number };
}

/** Nothing if no needed kernel is called often enough to meet every group. */
export function planRotation(sequences: Sequence[], wish: Wish): Rotation | undefined {
  const { groups } = wish;
  const shapes = shapesByKernel(
    sequences,
    (call) => call.isInRegion && includesIteration(wish.iterations, call.iteration),
  );
  const frequentOf = (kernel: string) => (shapes.get(kernel) ?? []).filter(({ calls }) => calls >= groups);
  const canMeetAll = (kernel: string) => standFor(frequentOf(kernel), shapes.get(kernel) ?? []);
  const [needed, selected] = [wish.needed.filter(canMeetAll), wish.selected.filter(canMeetAll)];
  if (needed.length === 0) return undefined;

  const uneven = new Set(selected.filter((kernel) => !frequentOf(kernel).every(isSteady)));
  const isSampled = (kernel: string) => !wish.distrustsSamples && !wish.iterations && !uneven.has(kernel);
  const sets = needed
    .flatMap(frequentOf)
    .flatMap(({ shape, lists }) => (uneven.has(shape.kernel) ? byDuration(lists.flat()) : [lists.flat()]))
    .filter((calls) => calls.length >= groups);

  const plans = [];
  // A sample has the first calls and the last, which shows work that grows.
  for (const length of [groups, 2 * groups, 4 * groups]) {
    const picked = new Set<number>();
    for (const { shape, lists } of needed.flatMap(frequentOf)) {
      for (const list of lists) {
        const calls = isSampled(shape.kernel) ? blocksOf(list, 2, length) : blocksOf(list, BLOCKS, BLOCK_LENGTH);
        for (const { iteration } of wish.iterations ? list : calls) picked.add(iteration);
      }
    }
    const isCounted = ({ iteration }: Call) =>
      wish.iterations ? includesIteration(wish.iterations, iteration) : picked.has(iteration);
    const countedOf = (kernels: string[]) => {
      const names = new Set(kernels);
      return sequences.map((sequence) => sequence.filter((call) => names.has(call.shape.kernel) && isCounted(call)));
    };
    const kernels = sumBy(countedOf(selected), (calls) => calls.length) <= CHEAP_CALLS ? selected : needed;
    const isPartly = (kernel: string) => shapes.get(kernel)?.some(({ lists }) => !lists.flat().every(isCounted));
    const partly = kernels.filter(isPartly);
    const isNeeded = new Set(needed);
    const plan = {
      ...bestCycle(countedOf(kernels), sets, groups),
      kernels,
      iterations: wish.iterations ?? (partly.length > 0 ? rangesOf(picked) : undefined),
      sampled: new Set(partly.filter((kernel) => isSampled(kernel) || !isNeeded.has(kernel))),
    };
    plans.push(plan);
    if (plan.missedNs === 0) break;
  }
  const best = maxBy(plans, ({ missedNs }) => -missedNs);
  const launched = new Set<string>();
  for (const sequence of sequences) for (const { shape } of sequence) launched.add(shape.kernel);
  return best && { ...best, launched: [...launched], uneven, shapes };
}
