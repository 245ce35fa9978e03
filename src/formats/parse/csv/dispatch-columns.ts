// Tables with a row for each dispatch, or for each dispatch and counter: rocprofv3's and `rocpd convert`'s CSV,
// rocprof-compute's and Omniperf's files, rooflineExtractor's counters.csv, and rocprof's results.csv.
import type { Header } from './header.ts';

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
export type Columns = Record<keyof typeof COLUMNS, number>;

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

/** Any other column that holds text is someone's remarks. */
export const isHardwareCounter = (name: string) => /^(SQC?|T[ACD][ACP]?|GRBM|SPI|CP[CF]|GL[12]C|GDS)_/.test(name);

/** The column of each field, or -1. */
export function columnsOf(header: Header): Columns {
  return Object.fromEntries(Object.entries(COLUMNS).map(([key, names]) => [key, header.find(...names)])) as Columns;
}

/** The columns whose product is a size: one for the whole, or one for each axis. */
export function sizeColumns(header: Header, whole: number, name: string): number[] {
  return whole >= 0
    ? [whole]
    : axes(name)
        .map((axis) => header.find(axis))
        .filter((column) => column >= 0);
}

/** Where each counter has a column of its own. */
export function counterColumns(header: Header): { column: number; name: string }[] {
  if (header.has('kind', 'grid_size_x')) return [];
  return header.names
    .map((name) => name.replaceAll(' ', '_'))
    .flatMap((name, column) =>
      /^[A-Za-z]\w*(\[\d+\])?$/.test(name) && !NOT_A_COUNTER.test(name) ? { column, name: counterNameOf(name) } : [],
    );
}

/** Without ids, a dispatch is known by its line, which only a reader of the whole file can tell. */
export const hasDispatchIds = (header: Header) => header.has(...COLUMNS.id) && !isOperationsTable(header);
