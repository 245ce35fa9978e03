// Tables with a row for each dispatch, or for each dispatch and counter: rocprofv3's and `rocpd convert`'s CSV,
// rocprof-compute's and Omniperf's files, rooflineExtractor's counters.csv, and rocprof's results.csv.
import { UserError } from '../../errors.ts';
import { type CounterValues, type Dispatch, impossibleDuration, type Sink } from '../records.ts';
import { type Header, numberAt, type RowReader, readTable } from './table.ts';
import { durationBetween } from './timestamps.ts';

const axes = (name: string) => ['x', 'y', 'z'].map((axis) => `${name}_${axis}`);

/** Each field's column, as the different tools name it. */
const COLUMNS = {
  symbol: ['kernel_name', 'kernelname'],
  id: ['dispatch_id', 'index'],
  agent: ['agent_id', 'gpu_id', 'gpu-id'],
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
  end: ['end_timestamp', 'endns'],
  counter: ['counter_name'],
  value: ['counter_value'],
};
type Columns = Record<keyof typeof COLUMNS, number>;

/** rocprof-compute repeats some of these for each pass, with a number after them. */
const NOT_A_COUNTER = new RegExp(
  `^(${Object.values(COLUMNS).flat().join('|')}|queue[-_]\\w+|stream_id|kernel_id|wave_size|obj|sig|fbar|xcc_index|` +
    'node|dispatchns|completens|duration(ns)?)([_.]\\d+)?$',
  'i',
);

export function isDispatchTable(header: Header): boolean {
  // rooflineExtractor's dumps are its results, written beside its input.
  if (header.has('total_ops')) return false;
  return header.has(...COLUMNS.symbol) && header.has(...COLUMNS.grid, 'grid_size_x', ...COLUMNS.start);
}

function profilerOf(header: Header): string {
  if (header.has('obj', 'kernelname')) return 'rocprof';
  return header.has('kernel_id', 'agent_id', 'counter_name') ? 'rocprofv3' : 'rocprofv2';
}

/** Hardware counters are upper case, whatever case the header was saved in. */
function counterNameOf(heading: string): string {
  if (!heading.includes('_')) return heading;
  return heading.toUpperCase().replace(/_(SUM|AVR|MIN|MAX|EXPAND)$/, (suffix) => suffix.toLowerCase());
}

/** Gives the row's dispatch, or why it is damaged. */
function dispatchParser(header: Header, at: Columns): (cells: string[], line: number) => Dispatch | string {
  const sizeColumns = (whole: number, name: string) =>
    whole >= 0
      ? [whole]
      : axes(name)
          .map((axis) => header.find(axis))
          .filter((column) => column >= 0);
  const gridColumns = sizeColumns(at.grid, 'grid_size');
  const workgroupColumns = sizeColumns(at.workgroup, 'workgroup_size');
  const product = (cells: string[], columns: number[]) =>
    columns.reduce((size, column) => size * numberAt(cells, column), Math.sign(columns.length));
  const textAt = (cells: string[], column: number) => (column < 0 ? '' : (cells[column] ?? ''));
  const known = (cells: string[], column: number) => {
    const value = numberAt(cells, column);
    return value >= 0 ? value : undefined;
  };
  const isTimed = at.start >= 0 && at.end >= 0;

  return (cells, line) => {
    const record: Dispatch = {
      line,
      session: textAt(cells, at.session),
      process: textAt(cells, at.process),
      thread: known(cells, at.thread) ?? 0,
      correlation: numberAt(cells, at.correlation),
      id: at.id < 0 ? line : numberAt(cells, at.id),
      agent: textAt(cells, at.agent),
      symbol: textAt(cells, at.symbol),
      grid: product(cells, gridColumns),
      workgroup: product(cells, workgroupColumns),
      start: numberAt(cells, at.start),
      durationNs: isTimed ? durationBetween(textAt(cells, at.start), textAt(cells, at.end)) : Number.NaN,
      vgprs: known(cells, at.vgprs),
      agprs: known(cells, at.agprs),
      sgprs: known(cells, at.sgprs),
      ldsBytes: known(cells, at.ldsBytes),
      scratchBytes: known(cells, at.scratchBytes),
    };
    if (record.symbol === '') return 'the kernel has no name';
    const isSize = (value: number) => Number.isInteger(value) && value >= 0;
    if (!isSize(record.id) || !isSize(record.grid) || !isSize(record.workgroup)) {
      return 'the dispatch id, grid or workgroup size is not a whole number';
    }
    return (isTimed && impossibleDuration(record)) || record;
  };
}

const NOT_A_VALUE = 'a counter value is not a number';

function rowPerDispatch(path: string, header: Header, at: Columns, sink: Sink): RowReader {
  const parse = dispatchParser(header, at);
  const isTrace = header.has('kind', 'grid_size_x');
  const columns = [...header.names.entries()].filter(
    ([, name]) => !isTrace && /^[A-Za-z]\w*(\[\d+\])?$/.test(name) && !NOT_A_COUNTER.test(name),
  );
  if (columns.length === 0 && (at.start < 0 || at.end < 0)) {
    throw new UserError(
      `${path}:1: the header has neither counters nor both Start_Timestamp and End_Timestamp, so nothing was measured. ` +
        'Profile again with --kernel-trace (rocprof: --timestamp on).',
    );
  }
  const names = columns.map(([, name]) => counterNameOf(name));
  return {
    textColumn: at.symbol,
    read(cells, line) {
      const record = parse(cells, line);
      if (typeof record === 'string') return record;
      const values = columns.map(([column]) => numberAt(cells, column));
      // A blank is a counter that this dispatch lacks.
      const isBad = (value: number, which: number) =>
        !Number.isFinite(value) && !/^(nan|n\/a)?$/i.test(cells[columns[which]?.[0] ?? 0] ?? '');
      if (values.some(isBad)) return NOT_A_VALUE;
      sink.dispatch(record, names.length > 0 ? { names, values } : undefined);
      return undefined;
    },
  };
}

/** The rows of one dispatch usually follow one another, and then its other cells are read only once. */
function rowPerCounter(header: Header, at: Columns, sink: Sink): RowReader & { flush(): void } {
  const parse = dispatchParser(header, at);
  const identity = [at.id, at.process, at.start, at.end].filter((column) => column >= 0);
  let current: { cells: string[]; record: Dispatch; counters: CounterValues } | undefined;
  const continues = (cells: string[], earlier: string[]) =>
    at.id >= 0 &&
    cells[at.symbol]?.length === earlier[at.symbol]?.length &&
    identity.every((column) => cells[column] === earlier[column]);
  const flush = () => {
    if (current) sink.fragment(current.record, current.counters);
    current = undefined;
  };
  return {
    textColumn: at.symbol,
    flush,
    read(cells, line) {
      const name = cells[at.counter]?.trim();
      const value = numberAt(cells, at.value);
      if (!name || !Number.isFinite(value)) return NOT_A_VALUE;
      if (!current || !continues(cells, current.cells)) {
        const record = parse(cells, line);
        if (typeof record === 'string') return record;
        flush();
        current = { cells, record, counters: { names: [], values: [] } };
      }
      current.counters.names.push(name);
      current.counters.values.push(value);
      return undefined;
    },
  };
}

export async function readDispatchTable(path: string, sink: Sink): Promise<void> {
  let flush = () => {};
  const readerFor = (header: Header) => {
    const at = Object.fromEntries(
      Object.entries(COLUMNS).map(([key, names]) => [key, header.find(...names)]),
    ) as Columns;
    sink.environment({ profiler: profilerOf(header) });
    if (at.counter < 0 !== at.value < 0) {
      throw new UserError(
        `${path}:1: the header has only one of Counter_Name and Counter_Value. Pass the file as the profiler wrote it.`,
      );
    }
    if (at.counter < 0) return rowPerDispatch(path, header, at, sink);
    const reader = rowPerCounter(header, at, sink);
    flush = reader.flush;
    return reader;
  };
  await readTable(path, readerFor, (place, reason) => sink.damaged(place, reason));
  flush();
}
