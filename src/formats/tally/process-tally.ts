// Adds up one process's dispatches by kernel, shape and range, counting each dispatch and counter value once.
import { entry } from '../../collections.ts';
import { kernelName } from '../../profile/names.ts';
import { type Launch, RESOURCES } from '../../profile/profile.ts';
import { checkLimit } from '../limits.ts';
import { detach } from '../parse/text.ts';
import type { CounterValues, Dispatch } from '../records.ts';
import { LoopRecorder } from './loops/recorder.ts';
import { PagedColumn } from './paged-column.ts';
import { earliestToKeep } from './warm-up.ts';

export interface Cell {
  index: number;
  launch: Launch;
  shape: ShapeOnAgent;
  /** Of its first record. */
  dispatchId: number;
  calls: number;
  totalNs: number;
  /** The dispatches that have counters. */
  countedCalls: number;
  countedNs: number;
  /** By counter index. */
  sums: number[];
  dispatches: number[];
}

/** Warm-up is counted here, since the first dispatch is cold on each GPU and under whichever range. */
export interface ShapeOnAgent {
  agent: string;
  calls: number;
  totalNs: number;
  cells: Map<string | number | undefined, Cell>;
  earliest: { start: number; durationNs: number; cell: Cell }[];
}

export interface TallyOptions {
  warmup: number;
  /** Gives every dispatch a cell of its own. */
  perDispatch?: boolean;
  /** Loops are sought among the dispatches inside it. */
  region?: string;
}

interface Counter {
  name: string;
  index: number;
  /** Where passes are merged in one file, a dispatch takes its time from the one whose counter comes first by this. */
  timingOrder: string;
  /** One bit for each dispatch. */
  seen: PagedColumn;
}

const LDS_GRANULE = 512;

export class ProcessTally {
  readonly cells: Cell[] = [];
  readonly counters: Counter[] = [];
  /** Dropped at a dispatch that has counters, which serialise kernels, or no timestamps. */
  recorder?: LoopRecorder = new LoopRecorder();
  session = '';
  firstLine = 0;
  firstStart = Number.POSITIVE_INFINITY;
  lastEnd = Number.NEGATIVE_INFINITY;
  private readonly kernels = new Map<string, { name: string; shapes: Map<string, ShapeOnAgent> }>();
  private readonly countersByName = new Map<string, Counter>();
  /** The previous dispatch's counters, which the next one almost always repeats. */
  private readonly recentCounters: Counter[] = [];
  private readonly startsByThread = new Map<number, PagedColumn>();
  private readonly pending = {
    cell: new PagedColumn(),
    start: new PagedColumn(),
    durationNs: new PagedColumn(),
    timedBy: new PagedColumn(),
  };

  constructor(
    private readonly path: string,
    readonly options: TallyOptions,
  ) {}

  addDispatch(record: Dispatch, range: string | undefined, counters?: CounterValues): void {
    const starts = entry(this.startsByThread, record.thread, () => new PagedColumn());
    if (record.start > 0 && starts.get(record.id) === record.start) return;
    starts.set(record.id, record.start);

    const cell = this.cellOf(record, range);
    let isCounted = false;
    counters?.values.forEach((value, at) => {
      if (!Number.isFinite(value)) return;
      this.addCounter(cell, this.counterAt(counters.names, at), value);
      isCounted = true;
    });
    this.addTime(cell, record.id, record.start, record.durationNs, isCounted);
    if (isCounted || this.options.perDispatch || !(record.start + record.durationNs > 0)) this.recorder = undefined;
    this.recorder?.add(record, cell);
    this.session = record.session;
  }

  /** Returns why the fragment cannot belong to the dispatch with its id, if it cannot. */
  addFragment(record: Dispatch, range: string | undefined, { names, values }: CounterValues): string | undefined {
    const { pending } = this;
    const { id } = record;
    this.recorder = undefined;
    const earlier = this.cells[pending.cell.get(id) - 1];
    if (earlier && earlier.launch.kernel !== this.kernelOf(record.symbol).name) {
      return `dispatch ${id} is of another kernel on an earlier row`;
    }
    const cell = earlier ?? this.cellOf(record, range);
    pending.cell.set(id, cell.index + 1);

    const before = this.counters[pending.timedBy.get(id) - 1];
    let timedBy = before;
    const word = Math.floor(id / 32);
    const bit = 1 << (id % 32);
    for (let at = 0; at < names.length; at++) {
      const counter = this.counterAt(names, at);
      const seen = counter.seen.get(word);
      if (seen & bit) continue;
      counter.seen.set(word, seen | bit);
      this.addCounter(cell, counter, values[at] ?? 0);
      if (!timedBy || counter.timingOrder < timedBy.timingOrder) timedBy = counter;
    }
    if (earlier && timedBy === before && pending.durationNs.get(id) > 0) return undefined;
    pending.timedBy.set(id, (timedBy?.index ?? -1) + 1);
    pending.start.set(id, record.start);
    pending.durationNs.set(id, record.durationNs);
    return undefined;
  }

  /** Adds the time of the dispatches that came in fragments, now that no more can come. */
  finish(): void {
    const { cell, start, durationNs, timedBy } = this.pending;
    for (const id of cell.ids()) {
      this.addTime(this.cells[cell.get(id) - 1] as Cell, id, start.get(id), durationNs.get(id), timedBy.get(id) > 0);
    }
  }

  private kernelOf(symbol: string) {
    let kernel = this.kernels.get(symbol);
    if (!kernel) {
      checkLimit('kernels', this.kernels.size + 1, this.path);
      const copy = detach(symbol);
      kernel = { name: kernelName(copy), shapes: new Map() };
      this.kernels.set(copy, kernel);
    }
    return kernel;
  }

  private cellOf(record: Dispatch, range: string | undefined): Cell {
    const { grid, workgroup, agent } = record;
    const kernel = this.kernelOf(record.symbol);
    const shape = entry(kernel.shapes, `${grid}/${workgroup}/${agent}`, () => ({
      agent: detach(agent),
      calls: 0,
      totalNs: 0,
      cells: new Map(),
      earliest: [],
    }));
    const cell = entry(shape.cells, this.options.perDispatch ? this.cells.length : range, () => {
      this.firstLine ||= record.line;
      const launch = { kernel: kernel.name, grid, workgroup, range, rank: 0, firstNs: Number.POSITIVE_INFINITY };
      const counts = { calls: 0, totalNs: 0, countedCalls: 0, countedNs: 0, sums: [], dispatches: [] };
      const created: Cell = { index: this.cells.length, launch, shape, dispatchId: record.id, ...counts };
      this.cells.push(created);
      return created;
    });
    for (const resource of RESOURCES) {
      const amount = record[resource];
      if (typeof amount !== 'number' || amount <= (cell.launch[resource] ?? -1)) continue;
      // Some files round LDS up to its granule and some do not.
      cell.launch[resource] = resource === 'ldsBytes' ? Math.ceil(amount / LDS_GRANULE) * LDS_GRANULE : amount;
    }
    return cell;
  }

  private counterAt(names: string[], at: number): Counter {
    const name = names[at] ?? '';
    const recent = this.recentCounters[at];
    if (recent?.name === name) return recent;
    const counter = entry(this.countersByName, name, () => {
      checkLimit('counters', this.counters.length + 1, this.path);
      const copy = detach(name);
      const timingOrder = copy === 'SQ_INSTS_VALU' ? '' : copy;
      const created = { name: copy, index: this.counters.length, timingOrder, seen: new PagedColumn() };
      this.counters.push(created);
      return created;
    });
    this.recentCounters[at] = counter;
    return counter;
  }

  private addCounter({ sums, dispatches }: Cell, { index }: Counter, value: number): void {
    while (sums.length <= index) {
      sums.push(0);
      dispatches.push(0);
    }
    sums[index] = (sums[index] ?? 0) + value;
    dispatches[index] = (dispatches[index] ?? 0) + 1;
  }

  private addTime(cell: Cell, id: number, timestamp: number, duration: number, isCounted: boolean): void {
    // Without timestamps, ids give the order.
    const start = Number.isNaN(timestamp) ? id : timestamp;
    const durationNs = duration || 0;
    cell.calls++;
    cell.totalNs += durationNs;
    if (isCounted) {
      cell.countedCalls++;
      cell.countedNs += durationNs;
    }
    cell.launch.firstNs = Math.min(cell.launch.firstNs, start);
    this.firstStart = Math.min(this.firstStart, start);
    this.lastEnd = Math.max(this.lastEnd, start + durationNs);

    // Rows come in any order, so the earliest are kept sorted as they arrive.
    const { earliest } = cell.shape;
    const kept = earliestToKeep(this.options.warmup);
    cell.shape.calls++;
    cell.shape.totalNs += durationNs;
    if (earliest.length === kept && start >= (earliest.at(-1)?.start ?? 0)) return;
    earliest.splice(earliest.findLastIndex((each) => each.start <= start) + 1, 0, { start, durationNs, cell });
    if (earliest.length > kept) earliest.pop();
  }
}
