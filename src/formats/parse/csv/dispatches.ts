// Tables with a row for each dispatch, or for each dispatch and counter: rocprofv3's and `rocpd convert`'s CSV,
// rocprof-compute's and Omniperf's files, rooflineExtractor's counters.csv, and rocprof's results.csv.
import { UserError } from '../../../errors.ts';
import {
  type CounterValues,
  type Dispatch,
  impossibleDuration,
  impossibleShape,
  queueOf,
  type Sink,
} from '../../records.ts';
import { kindOfOperation } from '../operations.ts';
import type { Header } from './header.ts';
import type { Row } from './row.ts';
import type { RowReader } from './table.ts';

const axes = (name: string) => ['x', 'y', 'z'].map((axis) => `${name}_${axis}`);

/** Each field's column, as the different tools name it. */
const COLUMNS = {
  symbol: ['kernel_name', 'kernelname'],
  id: ['dispatch_id', 'index'],
  agent: ['agent_id', 'gpu_id', 'gpu-id'],
  queue: ['queue_id', 'queue-id'],
  stream: ['stream_id'],
  session: ['guid'],
  process: ['guid', 'application', 'process_id', 'pid'],
  thread: ['thread_id', 'tid'],
  correlation: ['correlation_id'],
  grid: ['grid_size', 'grd'],
  workgroup: ['workgroup_size', 'wgr'],
  ldsBytes: ['lds_block_size', 'group_segment_size', 'lds_per_workgroup', 'lds'],
  scratchBytes: ['scratch_size', 'private_segment_size', 'scratch_per_workitem', 'scr'],
  vgprs: ['vgpr_count', 'arch_vgpr', 'vgpr'],
  agprs: ['accum_vgpr_count', 'accum_vgpr'],
  sgprs: ['sgpr_count', 'sgpr'],
  start: ['start_timestamp', 'beginns'],
  end: ['end_timestamp', 'endns', 'stop_timestamp'],
  operation: ['operation'],
  counter: ['counter_name'],
  value: ['counter_value'],
};
type Columns = Record<keyof typeof COLUMNS, number>;

/** rocprof-compute repeats some of these for each pass, with a number after them. */
const NOT_A_COUNTER = new RegExp(
  `^(${Object.values(COLUMNS).flat().join('|')}|queue[-_]\\w+|kernel_id|wave_size|obj|sig|fbar|xcc_index|` +
    'node|domain|dispatchns|completens|duration(ns)?)([_.]\\d+)?$',
  'i',
);

export function isDispatchTable(header: Header): boolean {
  // rooflineExtractor's dumps are its results, written beside its input.
  if (header.has('total_ops')) return false;
  return header.has(...COLUMNS.symbol) && header.has(...COLUMNS.grid, 'grid_size_x', ...COLUMNS.start);
}

/** rocprofv2's trace of all GPU operations, which has no launch shapes. */
export const isOperationsTable = (header: Header) => isDispatchTable(header) && header.has(...COLUMNS.operation);

export function profilerOf(header: Header): string {
  if (header.has('obj', 'kernelname')) return 'rocprof';
  return header.has('kernel_id', 'agent_id', 'counter_name') ? 'rocprofv3' : 'rocprofv2';
}

/** Hardware counters are upper case, whatever case the header was saved in. */
function counterNameOf(heading: string): string {
  if (!heading.includes('_')) return heading;
  return heading.toUpperCase().replace(/_(SUM|AVR|MIN|MAX|EXPAND)$/, (suffix) => suffix.toLowerCase());
}

/** Gives the row's dispatch, or why it is damaged. */
function dispatchParser(header: Header, at: Columns): (row: Row) => Dispatch | string {
  const sizeColumns = (whole: number, name: string) =>
    [whole, ...axes(name).map((axis) => (whole < 0 ? header.find(axis) : -1))].filter((column) => column >= 0);
  const gridColumns = sizeColumns(at.grid, 'grid_size');
  const workgroupColumns = sizeColumns(at.workgroup, 'workgroup_size');
  const product = (row: Row, columns: number[]) => {
    let size = Math.sign(columns.length);
    for (const column of columns) size *= row.number(column);
    return size;
  };
  const known = (value: number) => (value >= 0 ? value : undefined);
  const isTimed = at.start >= 0 && at.end >= 0;

  return (row) => {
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
      grid: product(row, gridColumns),
      workgroup: product(row, workgroupColumns),
      start: row.number(at.start),
      durationNs: row.duration(at.start, at.end),
      vgprs: known(row.number(at.vgprs)),
      agprs: known(row.number(at.agprs)),
      sgprs: known(row.number(at.sgprs)),
      ldsBytes: known(row.number(at.ldsBytes)),
      scratchBytes: known(row.number(at.scratchBytes)),
    };
    if (record.symbol === '' && at.operation < 0) return 'the kernel has no name';
    return impossibleShape(record) || (isTimed && impossibleDuration(record)) || record;
  };
}

const NOT_A_VALUE = 'a counter value is not a number';

export type DispatchSink = Pick<Sink, 'dispatch' | 'fragment' | 'hostEvent'>;
/** `flush` hands on the dispatch whose rows were the last. */
export type DispatchReader = RowReader & { flush?(): void };

function rowPerDispatch(path: string, header: Header, at: Columns, sink: DispatchSink): DispatchReader {
  const parse = dispatchParser(header, at);
  const isTrace = header.has('kind', 'grid_size_x');
  const counted = [...header.names.entries()].filter(
    ([, name]) => !isTrace && /^[A-Za-z]\w*(\[\d+\])?$/.test(name) && !NOT_A_COUNTER.test(name),
  );
  if (counted.length === 0 && (at.start < 0 || at.end < 0)) {
    throw new UserError(
      `${path}:1: the header has neither counters nor both Start_Timestamp and End_Timestamp, so nothing was measured. ` +
        'Profile again with --kernel-trace (rocprof: --timestamp on).',
    );
  }
  const names = counted.map(([, name]) => counterNameOf(name));
  const columns = counted.map(([column]) => column);
  return {
    textColumn: at.symbol,
    read(row) {
      const record = parse(row);
      if (typeof record === 'string') return record;
      if (columns.length === 0) return void sink.dispatch(record);
      const values = columns.map((column) => row.number(column));
      // A blank is a counter that this dispatch lacks.
      const isBad = (column: number, which: number) =>
        !Number.isFinite(values[which]) && !/^\s*(nan|n\/a)?$/i.test(row.text(column));
      return columns.some(isBad) ? NOT_A_VALUE : void sink.dispatch(record, { names, values });
    },
  };
}

function rowPerOperation(header: Header, at: Columns, sink: DispatchSink): DispatchReader {
  const parse = dispatchParser(header, at);
  return {
    textColumn: at.symbol,
    read(row) {
      const name = row.text(at.operation);
      const kind = kindOfOperation(name);
      const record = kind && parse(row);
      if (typeof record !== 'object') return record;
      if (kind === 'copy') return void sink.hostEvent({ ...record, kind, name });
      return void sink.dispatch({ ...record, symbol: record.symbol || name });
    },
  };
}

/** The rows of one dispatch usually follow one another, and then its other cells are read only once. */
function rowPerCounter(header: Header, at: Columns, sink: DispatchSink): DispatchReader {
  const parse = dispatchParser(header, at);
  let current: { record: Dispatch; counters: CounterValues } | undefined;
  const isSame = (a: Dispatch, b: Dispatch) =>
    a.id === b.id && a.process === b.process && a.symbol === b.symbol && Object.is(a.start, b.start);
  const flush = () => {
    if (current) sink.fragment(current.record, current.counters);
    current = undefined;
  };
  const readCounter = (row: Row, record?: Dispatch) => {
    const name = row.text(at.counter).trim();
    const value = row.number(at.value);
    if (name === '' || !Number.isFinite(value)) return false;
    if (record && !(current && isSame(record, current.record))) {
      flush();
      current = { record, counters: { names: [], values: [] } };
    }
    current?.counters.names.push(name);
    current?.counters.values.push(value);
    return true;
  };
  return {
    textColumn: at.symbol,
    flush,
    repeated: at.id >= 0 && at.value === at.counter + 1 ? { column: at.counter, read: readCounter } : undefined,
    read(row) {
      const record = parse(row);
      if (typeof record === 'string') return record;
      return readCounter(row, record) ? undefined : NOT_A_VALUE;
    },
  };
}

/** Without ids, a dispatch is known by its line, which only a reader of the whole file can tell. */
export const hasDispatchIds = (header: Header) => header.has(...COLUMNS.id) && !isOperationsTable(header);

export function dispatchReader(path: string, header: Header, sink: DispatchSink): DispatchReader {
  const at = Object.fromEntries(Object.entries(COLUMNS).map(([key, names]) => [key, header.find(...names)])) as Columns;
  if (at.counter < 0 !== at.value < 0) {
    throw new UserError(
      `${path}:1: the header has only one of Counter_Name and Counter_Value. Pass the file as the profiler wrote it.`,
    );
  }
  if (at.operation >= 0) return rowPerOperation(header, at, sink);
  return at.counter < 0 ? rowPerDispatch(path, header, at, sink) : rowPerCounter(header, at, sink);
}
