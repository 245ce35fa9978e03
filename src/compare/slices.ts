// Cuts a kernel into slices that mean the same on both sides, so that a change in the mix of shapes is no slowdown.
import { groupBy } from '../collections.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import { type Kernel, type Shape, shapeKey } from '../profile/kernels.ts';
import { autotuningTrials, FEWEST_BENCHMARK_CALLS } from './autotuning.ts';
import { callsByRun, typicalCalls } from './timing.ts';

export interface Slice {
  /** Launches of the newest baseline and of the candidate. */
  before: number[];
  after: number[];
  /** Its calls in the baseline. */
  weight: number;
  /** The launches of an older profile that belong to it. */
  pick(view: ProfileView, kernel: Kernel): number[];
  /** The candidate's. Absent where shapes were pooled. */
  shape?: Shape;
  range?: string;
  isReshaped?: boolean;
}

export interface Located {
  view: ProfileView;
  kernel: Kernel;
}

const launchesOf = (shapes: Shape[]) => shapes.flatMap(({ launches }) => launches);

/** The shapes that ran whenever the kernel did. Others come and go, as autotuning trials and dynamic sizes do. */
function steadyShapes({ view, kernel }: Located, shapes: Shape[]): Shape[] {
  const ran = callsByRun(view, kernel.launches);
  return shapes
    .filter(({ launches }) => callsByRun(view, launches).every((calls, run) => calls > 0 || ran[run] === 0))
    .sort((a, b) => a.firstNs - b.firstNs);
}

/** By equal shape; then retuned ones, by equal grid or, if as many are left on each side, by order. */
function pairShapes(before: Located, after: Located, shapes: [Shape[], Shape[]]): [Shape, Shape][] {
  let [older, newer] = [steadyShapes(before, shapes[0]), steadyShapes(after, shapes[1])];
  const pairs: [Shape, Shape][] = [];
  for (const keyOf of [shapeKey, ({ grid }: Shape) => grid]) {
    const [olderByKey, newerByKey] = [older, newer].map((shapes) => groupBy<Shape, unknown>(shapes, keyOf));
    for (const [key, [shape, ...rivals]] of olderByKey ?? []) {
      const [counterpart, ...others] = newerByKey?.get(key) ?? [];
      if (shape && counterpart && rivals.length + others.length === 0) pairs.push([shape, counterpart]);
    }
    const taken = new Set(pairs.flat());
    [older, newer] = [older.filter((shape) => !taken.has(shape)), newer.filter((shape) => !taken.has(shape))];
  }
  // Beside shapes that stayed, those that ran only a few times are dynamic sizes.
  const repeats = ({ launches }: Shape) => typicalCalls(before.view, launches) >= FEWEST_BENCHMARK_CALLS;
  const areRetuned = older.length === newer.length && (pairs.length === 0 || older.every(repeats));
  return areRetuned ? pairs.concat(older.map((shape, at) => [shape, newer[at] as Shape])) : pairs;
}

/** The baseline decides for a shape that both sides have, so that one which became slow cannot pass for a trial. */
function withoutTrials(before: Located, older: Shape[], after: Located, newer: Shape[]): [Shape[], Shape[]] {
  const known = new Set(older.map(shapeKey));
  const oldTrials = new Set(autotuningTrials(before.view, older).map(shapeKey));
  const newTrials = new Set(autotuningTrials(after.view, newer));
  const isTrial = (shape: Shape) => {
    const key = shapeKey(shape);
    if (!known.has(key)) return newTrials.has(shape);
    // What was a trial may have become the winner.
    return oldTrials.has(key) && typicalCalls(after.view, shape.launches) < FEWEST_BENCHMARK_CALLS;
  };
  const kept = newer.filter((shape) => !isTrial(shape));
  return kept.length > 0 ? [older.filter((shape) => !oldTrials.has(shapeKey(shape))), kept] : [older, newer];
}

const shapesByKey = new WeakMap<Kernel, Map<string, Shape>>();

function shapeIn(kernel: Kernel, key: string): Shape | undefined {
  if (!shapesByKey.has(kernel))
    shapesByKey.set(kernel, new Map(kernel.shapes.map((shape) => [shapeKey(shape), shape])));
  return shapesByKey.get(kernel)?.get(key);
}

export function sliceByShape(before: Located, after: Located): Slice[] {
  const sliceOf = (older: Shape[], newer: Shape[], pick: Slice['pick']): Slice => {
    const [first, shape] = [older[0], newer.length === 1 ? newer[0] : undefined];
    const oldKeys = new Set(older.map(shapeKey));
    return {
      before: launchesOf(older),
      after: launchesOf(newer),
      weight: typicalCalls(before.view, launchesOf(older)),
      pick,
      shape: older.length === 1 && shape?.workgroup ? shape : undefined,
      isReshaped: first?.workgroup !== 0 && newer.some((each) => each.workgroup !== 0 && !oldKeys.has(shapeKey(each))),
    };
  };
  const [allOlder, allNewer] = [before, after].map(({ view, kernel }) =>
    kernel.shapes.filter(({ launches }) => view.mean('calls', launches) > 0),
  ) as [Shape[], Shape[]];
  const whole = [sliceOf(allOlder, allNewer, (_, kernel) => kernel.launches)];
  if (allOlder.length === 1 && allNewer.length === 1) return whole;

  const [older, newer] = withoutTrials(before, allOlder, after, allNewer);
  const pairs = pairShapes(before, after, [older, newer]);
  if (pairs.length === 0) return whole;
  const slices = pairs.map(([a, b]) => sliceOf([a], [b], (_, kernel) => shapeIn(kernel, shapeKey(a))?.launches ?? []));
  const paired = new Set(pairs.flat());
  const pairedKeys = new Set(pairs.map(([shape]) => shapeKey(shape)));
  const rest = sliceOf(
    older.filter((shape) => !paired.has(shape)),
    newer.filter((shape) => !paired.has(shape)),
    (_, kernel) => launchesOf(kernel.shapes.filter((shape) => !pairedKeys.has(shapeKey(shape)))),
  );
  const ranAlways = (view: ProfileView, launches: number[]) => callsByRun(view, launches).every((calls) => calls > 0);
  const hasRest = ranAlways(before.view, rest.before) && ranAlways(after.view, rest.after);
  return hasRest ? [...slices, { ...rest, shape: undefined }] : slices;
}

/** One slice for each range that both sides have, since one shape can do different work under each. */
export function sliceByRange(slice: Slice, before: ProfileView, after: ProfileView): Slice[] {
  const byRange = (view: ProfileView, launches: number[]) => groupBy(launches, (at) => view.launch(at).range);
  const newer = byRange(after, slice.after);
  return [...byRange(before, slice.before)].flatMap(([range, launches]) => {
    const counterparts = newer.get(range);
    const weight = typicalCalls(before, launches);
    if (range === undefined || !counterparts || weight === 0) return [];
    const pick: Slice['pick'] = (view, kernel) =>
      slice.pick(view, kernel).filter((at) => view.launch(at).range === range);
    return [{ ...slice, before: launches, after: counterparts, weight, pick, range }];
  });
}
