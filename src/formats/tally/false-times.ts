// A queue runs its kernels one after another, so one that seems to hold others has a false start or end. Profilers do
// write these, and one can outweigh a whole run.
import { entry, groupBy } from '../../collections.ts';
import { roleOf } from '../../profile/names.ts';
import { firstPlaceWhere, median } from '../../stats/order.ts';
import type { Cell } from './cells.ts';
import type { Columns } from './dispatch-log.ts';

/** Where more of a queue's kernels overlap even at their usual time, it runs them side by side, as a graph can. */
const MOST_OVERLAPS = { count: 2, share: 0.01 };
/** More holders than this are how the program runs, and not worth a closer look. */
const MOST_FALSE = { count: 10, share: 0.1 };
/** Against the other calls of its shape. */
const UNUSUAL = 3;
/** Nothing ran before a process's first kernels to contradict their starts, so only an absurd length tells. */
const ABSURD = { ns: 10e9, times: 1000 };

export interface FalseTime {
  id: number;
  kernel: string;
  durationNs: number;
}

interface Suspect {
  /** Of the dispatches that it holds, the one that ends first. */
  held?: number;
  isStartFalse: boolean;
  isAbsurd?: boolean;
  /** Of the calls of its shape that are not suspected. */
  usualNs?: number;
  /** They are the most of them. */
  isRare?: boolean;
}

type Suspects = Map<number, Suspect>;

const allowed = ({ count, share }: typeof MOST_FALSE, size: number) => Math.max(count, share * size);
const endOf = ({ start, durationNs }: Columns, at: number) => (start[at] as number) + (durationNs[at] as number);

/** As in most runs, which is far quicker to tell than who holds whom. */
function endInOrder(columns: Columns): boolean {
  for (let at = 1; at < columns.start.length; at++) if (endOf(columns, at) < endOf(columns, at - 1)) return false;
  return true;
}

/** 0 where unknown. A counter pass runs one kernel at a time, so there a GPU, below 0, stands in for its queues. */
function queuesOf({ queue, cell, timedBy }: Columns, cells: Cell[]): Int32Array {
  const gpus = new Map<string, number>();
  const gpuOf = cells.map(({ shape }) => entry(gpus, shape.agent, () => -1 - gpus.size));
  return queue.map((which, at) => which || (timedBy[at] ? (gpuOf[cell[at] as number] as number) : 0));
}

function findHolders(columns: Columns, queues: Int32Array): Suspects {
  const holders: Suspects = new Map();
  const firstToEnd = new Map<number, number>();
  const most = allowed(MOST_FALSE, queues.length);
  for (let at = queues.length - 1; at >= 0; at--) {
    const queue = queues[at] as number;
    const held = firstToEnd.get(queue);
    if (held !== undefined && endOf(columns, held) < endOf(columns, at))
      holders.set(at, { held, isStartFalse: (columns.id[held] as number) < (columns.id[at] as number) });
    else if (queue !== 0) firstToEnd.set(queue, at);
    if (holders.size > most) return new Map();
  }
  return holders;
}

function addUsualTimes(suspects: Suspects, { durationNs }: Columns, cellAt: (at: number) => Cell): void {
  const byShape = groupBy(suspects, ([at]) => cellAt(at).shape);
  const others = new Map([...byShape.keys()].map((shape) => [shape, [] as number[]]));
  durationNs.forEach((ns, at) => void (suspects.has(at) || others.get(cellAt(at).shape)?.push(ns)));
  for (const [shape, alike] of byShape) {
    const times = others.get(shape) ?? [];
    const usual = { usualNs: median(times) || undefined, isRare: times.length >= alike.length };
    for (const [, suspect] of alike) Object.assign(suspect, usual);
  }
}

/** The queues that run one kernel at a time, once the suspects are given their usual time. */
function serialQueues({ start, durationNs }: Columns, queues: Int32Array, suspects: Suspects): Set<number> {
  const all = new Map<number, { size: number; overlaps: number; nextStart: number }>();
  const create = () => ({ size: 0, overlaps: 0, nextStart: Number.POSITIVE_INFINITY });
  for (let at = queues.length - 1; at >= 0; at--) {
    const queue = entry(all, queues[at] as number, create);
    const ns = durationNs[at] as number;
    const suspect = suspects.get(at);
    const usualNs = suspect?.usualNs ?? ns;
    const isUnexplained = suspect && !(suspect.isRare && ns > UNUSUAL * usualNs);
    // The timestamps of neighbours often overlap a little.
    const isBesideNext = !suspect?.isStartFalse && queue.nextStart - (start[at] as number) < usualNs / 2;
    if (isUnexplained || isBesideNext) queue.overlaps++;
    if (!suspect?.isStartFalse) queue.nextStart = start[at] as number;
    queue.size++;
  }
  // Times that were averaged over passes overlap wherever the passes ran in another order, so a GPU is allowed none.
  const mostIn = (which: number, size: number) => (which < 0 ? 0 : allowed(MOST_OVERLAPS, size));
  return new Set([...all].flatMap(([which, { size, overlaps }]) => (overlaps <= mostIn(which, size) ? which : [])));
}

/** From a holder's true timestamp to its neighbour in the queue. */
function roomOf(columns: Columns, queues: Int32Array, at: number, { held = at, isStartFalse }: Suspect): number {
  const { start } = columns;
  if (!isStartFalse) return (start[held] as number) - (start[at] as number);
  const end = endOf(columns, at);
  let last = firstPlaceWhere(start.length, (place) => (start[place] as number) >= end) - 1;
  while (last > held && !(queues[last] === queues[at] && endOf(columns, last) < end)) last--;
  return end - endOf(columns, last);
}

/** Gives each the usual time of its shape, or else the room between its neighbours. `columns` are in order of start. */
export function mendFalseTimes(columns: Columns, cells: Cell[]): FalseTime[] {
  const { id, start, durationNs } = columns;
  if (!((durationNs[0] ?? 0) > ABSURD.ns) && endInOrder(columns)) return [];
  const cellAt = (at: number) => cells[columns.cell[at] as number] as Cell;
  const queues = queuesOf(columns, cells);
  const suspects = findHolders(columns, queues);
  for (let at = 0; (durationNs[at] ?? 0) > ABSURD.ns && (start[at] as number) < endOf(columns, 0); at++) {
    if (roleOf(cellAt(at).launch.kernel) !== 'collective')
      entry(suspects, at, (): Suspect => ({ isStartFalse: true })).isAbsurd = true;
  }
  if (suspects.size === 0) return [];

  addUsualTimes(suspects, columns, cellAt);
  const serial = serialQueues(columns, queues, suspects);
  const mended = [...suspects].flatMap(([at, suspect]) => {
    const isHolder = suspect.held !== undefined && serial.has(queues[at] as number);
    if (!isHolder && !(suspect.isAbsurd && suspect.usualNs)) return [];
    const ns = Math.max(1, Math.round(suspect.usualNs ?? roomOf(columns, queues, at, suspect)));
    return (durationNs[at] as number) > ns * (isHolder ? UNUSUAL : ABSURD.times) ? { at, ns, ...suspect } : [];
  });
  return mended
    .sort((a, b) => a.at - b.at)
    .map(({ at, ns, isStartFalse }) => {
      const found = { id: id[at] as number, kernel: cellAt(at).launch.kernel, durationNs: durationNs[at] as number };
      if (isStartFalse) start[at] = endOf(columns, at) - ns;
      durationNs[at] = ns;
      return found;
    });
}
