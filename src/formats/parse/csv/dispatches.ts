// Turns the rows of a table into dispatches. These are classes, since V8 would compile a closure anew for each file.
import { UserError } from '../../../errors.ts';
import {
  type CounterValues,
  type Dispatch,
  impossibleDuration,
  impossibleShape,
  queueOf,
  type RecordSink,
} from '../../records.ts';
import { kindOfOperation } from '../operations.ts';
import { type Columns, columnsOf, counterColumns, isHardwareCounter, sizeColumns } from './dispatch-columns.ts';
import type { Header } from './header.ts';
import type { Repeats, Row } from './row.ts';
import type { RowReader } from './table.ts';

const NOT_A_VALUE = 'a counter value is not a number';

const known = (value: number) => (value >= 0 ? value : undefined);

function product(row: Row, columns: number[]): number {
  let size = Math.sign(columns.length);
  for (let at = 0; at < columns.length; at++) size *= row.number(columns[at] as number);
  return size;
}

/** The cells that every layout has. */
class DispatchParser {
  readonly at: Columns;
  private readonly grid: number[];
  private readonly workgroup: number[];

  constructor(header: Header) {
    this.at = columnsOf(header);
    this.grid = sizeColumns(header, this.at.grid, 'grid_size');
    this.workgroup = sizeColumns(header, this.at.workgroup, 'workgroup_size');
  }

  get isTimed(): boolean {
    return this.at.start >= 0 && this.at.end >= 0;
  }

  /** Gives the row's dispatch, or why it is damaged. */
  parse(row: Row): Dispatch | string {
    const { at } = this;
    const record: Dispatch = {
      line: row.line,
      session: row.text(at.session),
      process: row.text(at.process),
      thread: known(row.number(at.thread)) ?? 0,
      correlation: row.number(at.correlation),
      id: at.id < 0 ? row.line : row.number(at.id),
      agent: row.text(at.agent),
      queue: queueOf(row.number(at.queue), row.number(at.stream)),
      symbol: row.text(at.symbol),
      grid: product(row, this.grid),
      workgroup: product(row, this.workgroup),
      start: row.number(at.start),
      durationNs: row.duration(at.start, at.end),
      vgprs: known(row.number(at.vgprs)),
      agprs: known(row.number(at.agprs)),
      sgprs: known(row.number(at.sgprs)),
      ldsBytes: known(row.number(at.ldsBytes)),
      scratchBytes: known(row.number(at.scratchBytes)),
    };
    if (record.symbol === '' && at.operation < 0) return 'the kernel has no name';
    return impossibleShape(record) || (this.isTimed && impossibleDuration(record)) || record;
  }
}

abstract class DispatchReader implements RowReader {
  readonly textColumn: number;

  constructor(
    protected readonly parser: DispatchParser,
    protected readonly sink: RecordSink,
  ) {
    this.textColumn = parser.at.symbol;
  }

  abstract read(row: Row): string | undefined;
}

class RowPerDispatch extends DispatchReader {
  private readonly names: string[];

  constructor(
    parser: DispatchParser,
    sink: RecordSink,
    private readonly counters: { column: number; name: string }[],
  ) {
    super(parser, sink);
    this.names = counters.map(({ name }) => name);
  }

  read(row: Row): string | undefined {
    const record = this.parser.parse(row);
    if (typeof record === 'string') return record;
    if (this.names.length === 0) return void this.sink.dispatch(record);
    const values: number[] = [];
    for (const { column, name } of this.counters) {
      const value = row.number(column);
      // A blank is a counter that this dispatch lacks.
      if (!Number.isFinite(value) && !/^(nan|n\/a)?$/i.test(row.text(column)) && isHardwareCounter(name))
        return NOT_A_VALUE;
      values.push(value);
    }
    return void this.sink.dispatch(record, { names: this.names, values });
  }
}

class RowPerOperation extends DispatchReader {
  read(row: Row): string | undefined {
    const name = row.text(this.parser.at.operation);
    const kind = kindOfOperation(name);
    const record = kind && this.parser.parse(row);
    if (typeof record !== 'object') return record;
    if (kind === 'copy') return void this.sink.hostEvent({ ...record, kind, name });
    return void this.sink.dispatch({ ...record, symbol: record.symbol || name });
  }
}

const isSame = (a: Dispatch, b: Dispatch) =>
  a.id === b.id && a.process === b.process && a.symbol === b.symbol && Object.is(a.start, b.start);

/** The rows of one dispatch usually follow one another, and then its other cells are read only once. */
class RowPerCounter extends DispatchReader implements Repeats {
  readonly column = this.parser.at.counter;
  readonly repeats: Repeats | undefined =
    this.parser.at.id >= 0 && this.parser.at.value === this.column + 1 ? this : undefined;
  private record: Dispatch | undefined = undefined;
  private counters: CounterValues = { names: [], values: [] };

  read(row: Row): string | undefined {
    const record = this.parser.parse(row);
    if (typeof record === 'string') return record;
    if (!this.record || !isSame(record, this.record)) {
      this.flush();
      this.record = record;
    }
    return this.readRepeat(row) ? undefined : NOT_A_VALUE;
  }

  readRepeat(row: Row): boolean {
    const name = row.text(this.column);
    const value = row.number(this.parser.at.value);
    if (name === '' || !Number.isFinite(value)) return false;
    this.counters.names.push(name);
    this.counters.values.push(value);
    return true;
  }

  flush(): void {
    if (!this.record || this.counters.names.length === 0) return;
    this.sink.fragment(this.record, this.counters);
    this.counters = { names: [], values: [] };
  }
}

export function dispatchReader(header: Header, sink: RecordSink, path: string): RowReader {
  const parser = new DispatchParser(header);
  const { at } = parser;
  const refusal = (fault: string) => new UserError(`${path}:${header.layout.line}: the header has ${fault}`);
  if (at.counter < 0 !== at.value < 0) {
    throw refusal('only one of Counter_Name and Counter_Value. Pass the file as the profiler wrote it.');
  }
  if (at.counter >= 0) return new RowPerCounter(parser, sink);
  const counters = counterColumns(header);
  if (counters.length === 0 && !parser.isTimed) {
    throw refusal(
      'neither counters nor both Start_Timestamp and End_Timestamp, so nothing was measured. ' +
        'Profile again with --kernel-trace (rocprof: --timestamp on).',
    );
  }
  return at.operation >= 0 ? new RowPerOperation(parser, sink) : new RowPerDispatch(parser, sink, counters);
}
