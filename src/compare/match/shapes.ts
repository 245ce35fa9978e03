// Cuts a kernel into slices that mean the same on both sides, so that a change in the mix of shapes is no slowdown.
import { groupBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { type Kernel, type Shape, shapeKey } from '../../profile/kernels.ts';
import { median } from '../../stats/order.ts';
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

type ShapePair = [older: Shape, newer: Shape];

/** Most kernels have one shape, whose own list is spared a copy. */
const launchesOf = (shapes: Shape[]) =>
  (shapes.length === 1 && shapes[0]?.launches) || shapes.flatMap(({ launches }) => launches);

const timedShapes = ({ view, kernel }: Located) =>
  kernel.shapes.filter(({ launches }) => view.mean('calls', launches) > 0);

/** The shapes that ran whenever the kernel did, in the order that they first ran. */
function steadyShapes({ view, kernel }: Located, shapes: Shape[]): Shape[] {
  const ran = callsByRun(view, kernel.launches);
  return shapes
    .filter(({ launches }) => callsByRun(view, launches).every((calls, run) => calls > 0 || ran[run] === 0))
    .sort((a, b) => a.firstNs - b.firstNs);
}

/** By equal shape, and then retuned ones by order, if as many are left on each side. */
function pairShapes(older: Shape[], newer: Shape[], mayBeRetuned: boolean, distance: (pair: ShapePair) => number) {
  const byKey = new Map(newer.map((shape) => [shapeKey(shape), shape]));
  const equal = older.flatMap((shape): ShapePair[] => {
    const counterpart = byKey.get(shapeKey(shape));
    return counterpart ? [[shape, counterpart]] : [];
  });
  if (!mayBeRetuned || older.length !== newer.length || equal.length === older.length) return equal;
  const inOrder = (a: Shape[], b: Shape[]) => a.map((shape, at): ShapePair => [shape, b[at] as Shape]);
  // With another block size, each size of a sweep may take the grid that its neighbour had.
  const all = inOrder(older, newer);
  if (equal.length === 0 || median(all.map(distance)) < median(equal.map(distance)) / 2) return all;
  const taken = new Set(equal.flat());
  const left = (shapes: Shape[]) => shapes.filter((shape) => !taken.has(shape));
  // One that has moved to another place is a size that came as another went.
  return [...equal, ...inOrder(left(older), left(newer)).filter(([a, b]) => older.indexOf(a) === newer.indexOf(b))];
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
      isReshaped: first?.workgroup !== 0 && newer.every((each) => each.workgroup !== 0 && !oldKeys.has(shapeKey(each))),
    };
  };
  const [older, newer] = [timedShapes(before), timedShapes(after)];
  const whole = [sliceOf(older, newer, (_, kernel) => kernel.launches)];
  if (older.length === 1 && newer.length === 1) return whole;

  const [steadyOlder, steadyNewer] = [steadyShapes(before, older), steadyShapes(after, newer)];
  const isDynamic = steadyOlder.length < older.length || steadyNewer.length < newer.length;
  const nsOf = ({ view }: Located, { launches }: Shape) =>
    view.mean('totalNs', launches) / view.mean('calls', launches);
  const pairs = pairShapes(steadyOlder, steadyNewer, !isDynamic, ([a, b]) =>
    Math.abs(Math.log(nsOf(after, b) / nsOf(before, a))),
  );
  if (pairs.length === 0) return whole;
  const slices = pairs.map(([a, b]) => sliceOf([a], [b], (_, kernel) => shapeIn(kernel, shapeKey(a))?.launches ?? []));
  if (!isDynamic) return slices;

  // Sizes that differ from run to run are judged together.
  const paired = new Set(pairs.flat());
  const pairedKeys = new Set(pairs.map(([shape]) => shapeKey(shape)));
  const rest = sliceOf(
    older.filter((shape) => !paired.has(shape)),
    newer.filter((shape) => !paired.has(shape)),
    (_, kernel) => launchesOf(kernel.shapes.filter((shape) => !pairedKeys.has(shapeKey(shape)))),
  );
  const ranAlways = (view: ProfileView, launches: number[]) => callsByRun(view, launches).every((calls) => calls > 0);
  const hasRest = ranAlways(before.view, rest.before) && ranAlways(after.view, rest.after);
  return hasRest ? [...slices, { ...rest, shape: undefined, isReshaped: false }] : slices;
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
