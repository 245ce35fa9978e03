// Adds up one process's dispatches by kernel, shape and range, counting each dispatch and counter value once.
import { entry } from '../../collections.ts';
import type { CounterValues, Dispatch } from '../records.ts';
import { type Cell, CellTable } from './cells.ts';
import { type Counter, CounterTally } from './counter-tally.ts';
import { type Columns, DispatchLog } from './dispatch-log.ts';
import { type FalseTime, mendFalseTimes } from './false-times.ts';
import { LoopRecorder } from './loops/recorder.ts';
import { PagedColumn } from './paged-column.ts';
import { earliestToKeep } from './warm-up.ts';

export interface TallyOptions {
  warmup: number;
  /** Gives every dispatch a cell of its own. */
  perDispatch?: boolean;
  /** Loops are sought among the dispatches inside it. */
  region?: string;
}

export class ProcessTally {
  readonly cells: Cell[];
  readonly counters: CounterTally;
  readonly recorder = new LoopRecorder();
  /** Set by `finish`, for a timing run that has timestamps. Counters serialise kernels. */
  timeline?: Columns;
  falseTimes: FalseTime[] = [];
  /** How many dispatches the GPU failed to count. */
  uncounted = 0;
  /** Without timestamps, the times below only order its own dispatches. */
  hasClock = false;
  session = '';
  firstLine = 0;
  firstStart = Number.POSITIVE_INFINITY;
  lastEnd = Number.NEGATIVE_INFINITY;
  private readonly log = new DispatchLog();
  private readonly table: CellTable;
  private readonly queues = new Map<string, number>();
  private readonly startsByThread = new Map<number, PagedColumn>();
  /** From 1, the place in the log of each dispatch that comes in fragments. */
  private readonly places = new PagedColumn();

  constructor(
    path: string,
    readonly options: TallyOptions,
  ) {
    this.counters = new CounterTally(path);
    this.table = new CellTable(path, this.recorder, options.perDispatch);
    this.cells = this.table.cells;
  }

  addDispatch(record: Dispatch, range: string | undefined, counters?: CounterValues): void {
    const starts =
      this.startsByThread.get(record.thread) ?? entry(this.startsByThread, record.thread, () => new PagedColumn());
    if (record.start > 0 && starts.get(record.id) === record.start) return;
    starts.set(record.id, record.start);

    const cell = this.table.cellOf(record, range);
    if (record.calls === undefined) {
      const place = this.note(record, cell);
      this.setTime(place, record, counters && this.counters.add(cell, place, counters));
    } else this.addTime(cell, record.id, record.durationNs, record.calls);
  }

  /** Returns why the fragment cannot belong to the dispatch with its id, if it cannot. */
  addFragment(record: Dispatch, range: string | undefined, counters: CounterValues): string | undefined {
    let place = this.places.get(record.id) - 1;
    const isNew = place < 0;
    if (isNew) {
      place = this.note(record, this.table.cellOf(record, range));
      this.places.set(record.id, place + 1);
    }
    const { columns } = this.log;
    const cell = this.cells[columns.cell[place] as number] as Cell;
    if (!isNew && cell.launch.kernel !== this.table.kernelOf(record.symbol).name) {
      return `dispatch ${record.id} is of another kernel on an earlier row`;
    }
    const before = isNew ? undefined : this.counters.all[(columns.timedBy[place] as number) - 1];
    const timedBy = this.counters.add(cell, place, counters, true, before);
    if (timedBy !== before || !((columns.durationNs[place] as number) > 0)) this.setTime(place, record, timedBy);
    return undefined;
  }

  /** Adds up the times, now that no more dispatches can come. */
  finish(): void {
    this.uncounted = this.counters.dropUncounted(this.cells, this.log.columns.cell);
    let columns = this.log.sorted();
    this.falseTimes = mendFalseTimes(columns, this.cells);
    if (this.falseTimes.length > 0) columns = this.log.sorted();
    const { id, start, durationNs, timedBy } = columns;
    const hasClock = id.length > 0 && !start.includes(Number.NaN);
    this.hasClock = hasClock;
    const kept = earliestToKeep(this.options.warmup);
    for (let at = 0; at < id.length; at++) {
      const cell = this.cells[columns.cell[at] as number] as Cell;
      const ns = durationNs[at] as number;
      this.addTime(cell, (hasClock ? start : id)[at] as number, ns, 1);
      if (cell.shape.earliest.length < kept) cell.shape.earliest.push({ durationNs: ns, cell });
      if (timedBy[at] === 0) continue;
      cell.countedCalls++;
      cell.countedNs += ns;
    }
    if (hasClock && this.counters.all.length === 0 && !this.options.perDispatch) this.timeline = columns;
  }

  private addTime(cell: Cell, start: number, durationNs: number, calls: number): void {
    cell.calls += calls;
    cell.totalNs += durationNs;
    cell.shape.calls += calls;
    cell.shape.totalNs += durationNs;
    cell.launch.firstNs = Math.min(cell.launch.firstNs, start);
    this.firstStart = Math.min(this.firstStart, start);
    this.lastEnd = Math.max(this.lastEnd, start + durationNs);
  }

  private note(record: Dispatch, cell: Cell): number {
    const { log } = this;
    const { shape } = cell;
    if (shape.latestQueue?.id !== record.queue && record.queue !== undefined) {
      const index = entry(this.queues, `${shape.agent}/${record.queue}`, () => this.queues.size + 1);
      shape.latestQueue = { id: record.queue, index };
    }
    this.firstLine ||= record.line;
    this.session = record.session;
    const place = log.add();
    log.columns.id[place] = record.id;
    log.columns.cell[place] = cell.index;
    log.columns.variant[place] = cell.latest?.variant ?? 0;
    log.columns.queue[place] = shape.latestQueue?.index ?? 0;
    return place;
  }

  private setTime(place: number, { start, durationNs }: Dispatch, timedBy: Counter | undefined): void {
    const { columns } = this.log;
    columns.start[place] = Number.isNaN(durationNs) ? Number.NaN : start;
    columns.durationNs[place] = durationNs || 0;
    columns.timedBy[place] = (timedBy?.index ?? -1) + 1;
  }
}
