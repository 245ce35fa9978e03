// A queue runs its kernels one after another, so one that seems to hold others has a false start or end. Profilers do
// write these, and one can outweigh a whole run.
import { median } from 'simple-statistics';
import { entry } from '../../collections.ts';
import { roleOf } from '../../profile/names.ts';
import type { Cell, ShapeOnAgent } from './cells.ts';
import type { Columns } from './dispatch-log.ts';

/** Where more of a queue's kernels hold others, it does run them side by side, as the branches of a graph can. */
const MOST_FALSE = { count: 2, share: 0.01 };
/** Against the other calls of its shape. */
const UNUSUAL = 3;
/** Nothing ran before a process's first kernel to contradict its start, so only an absurd length tells. */
const ABSURD = { ns: 10e9, times: 1000 };

export interface FalseTime {
  id: number;
  kernel: string;
  durationNs: number;
}

/** As in most runs, which is far quicker to tell than who holds whom. */
function endInOrder({ start, durationNs }: Columns): boolean {
  let latest = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < start.length; at++) {
    const end = (start[at] as number) + (durationNs[at] as number);
    if (end < latest) return false;
    latest = end;
  }
  return true;
}

/** For each dispatch that holds others of its queue: the first and the last of them. */
function findHolders({ start, durationNs, queue }: Columns): Map<number, { first: number; last: number }> {
  const holders = new Map<number, { first: number; last: number }>();
  const open: number[][] = [];
  const sizes: number[] = [];
  const endOf = (at: number) => (start[at] as number) + (durationNs[at] as number);
  for (let at = 0; at < queue.length; at++) {
    const which = queue[at] as number;
    if (which === 0) continue;
    sizes[which] = (sizes[which] ?? 0) + 1;
    open[which] ??= [];
    const running = open[which];
    while (running.length > 0 && !(endOf(running[running.length - 1] as number) > endOf(at))) running.pop();
    if (running.length > 0) entry(holders, running.at(-1) as number, () => ({ first: at, last: at })).last = at;
    running.push(at);
  }
  const counts = sizes.map(() => 0);
  for (const at of holders.keys()) counts[queue[at] as number] = (counts[queue[at] as number] ?? 0) + 1;
  const isInOrder = (which = 0) =>
    (counts[which] ?? 0) <= Math.max(MOST_FALSE.count, MOST_FALSE.share * (sizes[which] ?? 0));
  return new Map([...holders].filter(([at]) => isInOrder(queue[at])));
}

/** Gives each the usual time of its shape, or else the room between its neighbours. `columns` are in order of start. */
export function mendFalseTimes(columns: Columns, cells: Cell[]): FalseTime[] {
  const { id, start, durationNs } = columns;
  const cellAt = (at: number) => cells[columns.cell[at] as number] as Cell;
  const holders = endInOrder(columns) ? undefined : findHolders(columns);
  const suspects = new Set(holders?.keys());
  if ((durationNs[0] ?? 0) > ABSURD.ns && roleOf(cellAt(0).launch.kernel) !== 'collective') suspects.add(0);
  if (suspects.size === 0) return [];

  const others = new Map<ShapeOnAgent, number[]>([...suspects].map((at) => [cellAt(at).shape, []]));
  durationNs.forEach((ns, at) => void (suspects.has(at) || others.get(cellAt(at).shape)?.push(ns)));
  const usual = new Map([...others].flatMap(([shape, all]) => (all.length > 0 ? [[shape, median(all)]] : [])));

  return [...suspects].flatMap((at) => {
    const [from, ns, held] = [start[at] as number, durationNs[at] as number, holders?.get(at)];
    const isStartFalse = !held || (id[held.last] as number) < (id[at] as number);
    const roomNs = !held
      ? ns
      : isStartFalse
        ? from + ns - (start[held.last] as number) - (durationNs[held.last] as number)
        : (start[held.first] as number) - from;
    const mendedNs = Math.max(1, Math.round(usual.get(cellAt(at).shape) ?? roomNs));
    if (ns <= mendedNs * (held ? UNUSUAL : ABSURD.times)) return [];
    durationNs[at] = mendedNs;
    if (isStartFalse) start[at] = from + ns - mendedNs;
    return { id: id[at] as number, kernel: cellAt(at).launch.kernel, durationNs: ns };
  });
}
