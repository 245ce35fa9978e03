// One record of rocprofv3's JSON. It gives kernels, agents, counters and calls by id, and these stand in for their names.
import {
  type CounterValues,
  type Dispatch,
  impossibleDuration,
  impossibleShape,
  queueOf,
  type RecordSink,
} from '../../records.ts';
import { durationBetween } from '../timestamps.ts';

type Integer = number | string;
export type Id = Integer | { handle?: Integer };
type Size = Partial<Record<'x' | 'y' | 'z', number>>;

/** The fields that we read, over all kinds of record. Any of them may be missing from a damaged file. */
interface Item {
  kind?: Integer;
  operation?: number;
  bytes?: number;
  thread_id?: number;
  correlation_id?: { internal?: number };
  start_timestamp?: Integer;
  end_timestamp?: Integer;
  stream_id?: Id;
  dispatch_data?: Item;
  records?: ({ counter_id?: Id; value?: Integer } | null)[];
  dispatch_info?: {
    agent_id?: Id;
    queue_id?: Id;
    kernel_id?: number;
    dispatch_id?: number;
    private_segment_size?: number;
    group_segment_size?: number;
    grid_size?: Size;
    workgroup_size?: Size;
  };
}

export const handleOf = (id: Id | undefined) => (typeof id === 'object' ? id?.handle : id);
export const optional = (value: unknown) => (typeof value === 'number' && value >= 0 ? value : undefined);
export const callId = (domain: number, operation: number) => `${domain * 2 ** 16 + operation}`;
const volume = (size: Size | undefined) => Number(size?.x) * Number(size?.y) * Number(size?.z);

function durationOf({ start_timestamp: start, end_timestamp: end }: Item): number {
  return typeof start === 'number' && typeof end === 'number' ? end - start : durationBetween(`${start}`, `${end}`);
}

/** A counter has one record for each instance of its block. */
function countersOf({ records }: Item): CounterValues {
  const handles: unknown[] = [];
  const values: number[] = [];
  let at = -1;
  for (const record of Array.isArray(records) ? records : []) {
    const handle = handleOf(record?.counter_id);
    if (at < 0 || handle !== handles[at]) at = handles.indexOf(handle);
    if (at >= 0) values[at] = (values[at] as number) + Number(record?.value);
    else {
      at = handles.push(handle) - 1;
      values.push(Number(record?.value));
    }
  }
  return { names: handles.map((handle) => `${handle}`), values };
}

/** Its kind comes with its name. */
function decodeHostEvent(item: Item, sink: RecordSink): void {
  sink.hostEvent({
    kind: 'hip',
    name: callId(Number(item.kind), Number(item.operation)),
    session: '',
    thread: Number(item.thread_id ?? 0),
    correlation: Number(item.correlation_id?.internal),
    start: Number(item.start_timestamp),
    durationNs: durationOf(item),
    bytes: optional(item.bytes),
  });
}

export function decodeRecord(item: Item, line: number, sink: RecordSink): string | undefined {
  const data = item.dispatch_data ?? item;
  const info = data.dispatch_info;
  if (!info) return void decodeHostEvent(item, sink);
  const record: Dispatch = {
    line,
    session: '',
    process: '',
    thread: Number(item.thread_id ?? 0),
    correlation: Number(data.correlation_id?.internal),
    id: Number(info.dispatch_id),
    agent: `${handleOf(info.agent_id)}`,
    queue: queueOf(Number(handleOf(info.queue_id)), Number(handleOf(item.stream_id))),
    symbol: `${info.kernel_id}`,
    grid: volume(info.grid_size),
    workgroup: volume(info.workgroup_size),
    start: Number(data.start_timestamp),
    durationNs: durationOf(data),
    vgprs: undefined,
    agprs: undefined,
    sgprs: undefined,
    ldsBytes: optional(info.group_segment_size),
    scratchBytes: optional(info.private_segment_size),
  };
  // Counter records have no timestamps before ROCm 6.3.
  const fault =
    impossibleShape(record) ?? (data.start_timestamp === undefined ? undefined : impossibleDuration(record));
  if (fault) return fault;
  return void (data === item ? sink.dispatch(record) : sink.fragment(record, countersOf(item)));
}
