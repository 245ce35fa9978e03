// Plans a multiplexed pass by trying rotations on the timing run's order, so that no loop locks in step with it.
import { entry, groupBy, maxBy, sumBy } from '../../../collections.ts';
import { type Iterations, iterationTest, rangesOf } from '../../rocprofv3/filters.ts';
import { areSteady, byDuration, NEARLY_ALL } from './likeness.ts';
import type { Call, Sequence, Shape } from './order.ts';

/** Calls that differ are all counted, up to this many for each shape and GPU: the first that stays within MANY_CALLS. */
const SPREADS = [
  { blocks: 20, length: 100 },
  { blocks: 10, length: 60 },
  { blocks: 4, length: 60 },
];
const MANY_CALLS = 50_000;
/** Kernels that nobody needs are counted too while that is cheap. */
const CHEAP_CALLS = 5000;
const MOST_REPEATED_GROUPS = 8;
const LONGEST_INTERVAL = 16;

type Spread = (typeof SPREADS)[number];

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
  iterations: Iterations;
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
function blocksOf(calls: Call[], { blocks, length }: Spread): Call[] {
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

/** The calls that would be counted: few enough to be quick, unless the user chose them. */
function chooseCalls(sequences: Sequence[], wish: Wish, pick: (spread: Spread) => Call[]) {
  const choices = [];
  for (const spread of SPREADS) {
    const iterations = wish.iterations ?? rangesOf(pick(spread).map(({ iteration }) => iteration));
    const isCounted = iterationTest(iterations);
    const choiceOf = (kernels: string[]) => {
      const names = new Set(kernels);
      const counted = sequences.map((calls) =>
        calls.filter((call) => names.has(call.shape.kernel) && isCounted(call.iteration)),
      );
      return { kernels, iterations, isCounted, counted, size: sumBy(counted, (calls) => calls.length) };
    };
    const all = choiceOf(wish.selected);
    const choice = all.size <= CHEAP_CALLS ? all : choiceOf(wish.needed);
    choices.push(choice);
    if (choice.size <= MANY_CALLS) break;
  }
  return choices.at(-1) as (typeof choices)[number];
}

/** Nothing if no needed kernel is called often enough to meet every group. */
export function planRotation(sequences: Sequence[], wish: Wish): Rotation | undefined {
  const { groups } = wish;
  const isAllowed = iterationTest(wish.iterations);
  const shapes = shapesByKernel(sequences, ({ isInRegion, iteration }) => isInRegion && isAllowed(iteration));
  const frequentOf = (kernel: string) => (shapes.get(kernel) ?? []).filter(({ calls }) => calls >= groups);
  const canMeetAll = (kernel: string) => standFor(frequentOf(kernel), shapes.get(kernel) ?? []);
  const [needed, selected] = [wish.needed.filter(canMeetAll), wish.selected.filter(canMeetAll)];
  if (needed.length === 0) return undefined;

  const uneven = new Set(selected.filter((kernel) => !frequentOf(kernel).every(isSteady)));
  const thorough = new Set(needed.filter((kernel) => wish.distrustsSamples || uneven.has(kernel)));
  const neededShapes = needed.flatMap(frequentOf);
  const sets = neededShapes
    .flatMap(({ shape, lists }) => (uneven.has(shape.kernel) ? byDuration(lists.flat()) : [lists.flat()]))
    .filter((calls) => calls.length >= groups);

  const plans = [];
  for (const length of [groups, 2 * groups, 4 * groups]) {
    // A sample has the first calls and the last, which shows work that grows.
    const pick = (spread: Spread) =>
      neededShapes.flatMap(({ shape, lists }) =>
        lists.flatMap((list) => blocksOf(list, thorough.has(shape.kernel) ? spread : { blocks: 2, length })),
      );
    const { kernels, iterations, isCounted, counted } = chooseCalls(sequences, { ...wish, needed, selected }, pick);
    const isWhole = ({ lists }: ShapeCalls) =>
      lists.every((list) => list.every(({ iteration }) => isCounted(iteration)));
    const partly = kernels.filter((kernel) => !shapes.get(kernel)?.every(isWhole));
    const cycle = bestCycle(counted, sets, groups);
    const sampled = new Set(partly.filter((kernel) => !thorough.has(kernel)));
    plans.push({ ...cycle, kernels, sampled, iterations });
    if (cycle.missedNs === 0) break;
  }
  const best = maxBy(plans, ({ missedNs }) => -missedNs);
  const launched = new Set<string>();
  for (const sequence of sequences) for (const { shape } of sequence) launched.add(shape.kernel);
  return best && { ...best, launched: [...launched], uneven, shapes };
}
