// Which calls of one kernel and shape do the same work.
import { sumBy } from '../../../collections.ts';
import { median } from '../../../stats/order.ts';

/** Exact counts of like calls agree this well. */
const SAME_COUNT = 1.01;
/** A step between durations that noise does not make. */
const OTHER_LEVEL = 1.2;
const USUAL_NOISE = 0.15;
/** A figure stands for a kernel if it covers this much of its time and calls. */
export const NEARLY_ALL = 0.99;

function split<Item>(items: Item[], value: (item: Item) => number, joins: (next: number, run: number[]) => boolean) {
  const sets: Item[][] = [];
  let run: number[] = [];
  for (const item of items.toSorted((a, b) => value(a) - value(b))) {
    if (run.length === 0 || !joins(value(item), run)) {
      run = [];
      sets.push([]);
    }
    run.push(value(item));
    sets.at(-1)?.push(item);
  }
  return sets;
}

export function bySameCount<Item>(items: Item[], count: (item: Item) => number): Item[][] {
  return split(items, count, (next, [least = 0]) => next <= least * SAME_COUNT);
}

export function byDuration<Item extends { ns: number }>(calls: Item[]): Item[][] {
  return split(
    calls,
    ({ ns }) => ns,
    (next, run) => next <= (run.at(-1) ?? 0) * OTHER_LEVEL,
  );
}

/** Whether a few of these calls can stand for all. */
export function areSteady(durations: number[]): boolean {
  if (durations.length === 0) return true;
  const usual = median(durations);
  const beyondNoise = sumBy(durations, (ns) => Math.max(0, Math.abs(ns - usual) - USUAL_NOISE * usual));
  return beyondNoise <= (1 - NEARLY_ALL) * usual * durations.length;
}
