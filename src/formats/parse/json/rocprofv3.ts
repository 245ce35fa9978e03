// rocprofv3's JSON output.
import type { Resources } from '../../../profile/profile.ts';
import {
  type CounterValues,
  type Dispatch,
  impossibleDuration,
  impossibleShape,
  kindOfDomain,
  queueOf,
  type Sink,
} from '../../records.ts';
import { type AgentFields, agentOf } from '../agents.ts';
import { durationBetween } from '../timestamps.ts';
import { ROCPROFV3_ROOT, readJsonLists, type VisitItem } from './lists.ts';

type Integer = number | string;
type Id = Integer | { handle?: Integer };
type Size = Partial<Record<'x' | 'y' | 'z', number>>;

/** The fields that we read, over all kinds of item. Any of them may be missing from a damaged file. */
interface Item {
  id?: Id;
  name?: string;
  type?: number;
  key?: number;
  value?: string;
  kind?: Integer;
  operation?: number;
  operations?: string[];
  bytes?: number;
  kernel_id?: number;
  kernel_name?: string;
  formatted_kernel_name?: string;
  arch_vgpr_count?: number;
  accum_vgpr_count?: number;
  sgpr_count?: number;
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

const GPU_AGENT = 2;
const COUNTER_LIST = 'callback_records.counter_collection';
const DISPATCH_LIST = 'buffer_records.kernel_dispatch';
const HOST_LIST = /^buffer_records\.((hip|hsa|marker)_api|memory_copy)$/;

const handleOf = (id: Id | undefined) => (typeof id === 'object' ? id?.handle : id);
const volume = (size: Size | undefined) => Number(size?.x) * Number(size?.y) * Number(size?.z);
const optional = (value: unknown) => (typeof value === 'number' && value >= 0 ? value : undefined);
const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

function durationOf({ start_timestamp: start, end_timestamp: end }: Item): number {
  return typeof start === 'number' && typeof end === 'number' ? end - start : durationBetween(`${start}`, `${end}`);
}

type Visit = (item: Item, index: number) => void;

class JsonReader {
  private readonly kernels = new Map<unknown, Resources & { symbol: string }>();
  private readonly counters = new Map<unknown, string>();
  private readonly domains: { domain: string; operations: string[] }[] = [];
  private readonly agents = new Map<unknown, string>();
  readonly rangeTexts = new Map<unknown, string>();
  /** With counters, a dispatch is in two lists. */
  hasCounters = false;

  constructor(
    private readonly path: string,
    private readonly sink: Sink,
  ) {}

  readonly tables = new Map<string, Visit>([
    ['agents', (item) => this.readAgent(item)],
    ['counters', ({ id, name }) => this.counters.set(handleOf(id), textOf(name))],
    ['kernel_symbols', (item) => this.readKernel(item)],
    ['strings.buffer_records', (item) => this.readDomain(item)],
    ['strings.marker_api', ({ key, value }) => this.rangeTexts.set(key, textOf(value))],
    ['strings.pc_sample_instructions', () => this.sink.sampled?.()],
  ]);

  private readAgent(item: Item): void {
    if (item.type !== GPU_AGENT) return;
    const name = `${handleOf(item.id)}`;
    this.agents.set(handleOf(item.id), name);
    this.sink.agent(agentOf(item as AgentFields, [name]));
  }

  private readKernel(item: Item): void {
    this.kernels.set(item.kernel_id, {
      symbol: textOf(item.formatted_kernel_name || item.kernel_name),
      vgprs: optional(item.arch_vgpr_count),
      agprs: optional(item.accum_vgpr_count),
      sgprs: optional(item.sgpr_count),
    });
  }

  private readDomain({ kind, operations }: Item): void {
    this.domains.push({ domain: textOf(kind), operations: Array.isArray(operations) ? operations.map(textOf) : [] });
  }

  readHostEvent(item: Item): void {
    const { domain = '', operations = [] } = this.domains[Number(item.kind)] ?? {};
    const kind = domain === 'MEMORY_COPY' ? 'copy' : kindOfDomain(domain);
    const correlation = Number(item.correlation_id?.internal);
    const name = kind === 'range' ? this.rangeTexts.get(correlation) : operations[Number(item.operation)];
    const durationNs = durationOf(item);
    if (!kind || !name || !(durationNs >= 0)) return;
    const thread = Number(item.thread_id ?? 0);
    const start = Number(item.start_timestamp);
    this.sink.hostEvent({
      kind,
      name,
      session: '',
      thread,
      correlation,
      start,
      durationNs,
      bytes: optional(item.bytes),
    });
  }

  readDispatch(list: string, item: Item, index: number): void {
    const record = this.dispatchOf(item.dispatch_data ?? item, item, index + 1);
    this.hasCounters ||= list === COUNTER_LIST;
    if (typeof record === 'string') this.sink.damaged(`${this.path}, ${list} record ${index + 1}`, record);
    else if (this.hasCounters) this.sink.fragment(record, this.countersOf(item));
    else this.sink.dispatch(record);
  }

  private dispatchOf(data: Item, item: Item, line: number): Dispatch | string {
    const info = data.dispatch_info;
    const kernel = this.kernels.get(info?.kernel_id);
    if (!info || !kernel?.symbol) return 'its kernel is not among the kernel_symbols';
    const record: Dispatch = {
      line,
      session: '',
      process: '',
      thread: Number(item.thread_id ?? 0),
      correlation: Number(data.correlation_id?.internal),
      id: Number(info.dispatch_id),
      agent: this.agents.get(handleOf(info.agent_id)) ?? '',
      queue: queueOf(Number(handleOf(info.queue_id)), Number(handleOf(item.stream_id))),
      symbol: kernel.symbol,
      grid: volume(info.grid_size),
      workgroup: volume(info.workgroup_size),
      start: Number(data.start_timestamp),
      durationNs: durationOf(data),
      vgprs: kernel.vgprs,
      agprs: kernel.agprs,
      sgprs: kernel.sgprs,
      ldsBytes: optional(info.group_segment_size),
      scratchBytes: optional(info.private_segment_size),
    };
    // Counter records have no timestamps before ROCm 6.3.
    return impossibleShape(record) || (data.start_timestamp !== undefined && impossibleDuration(record)) || record;
  }

  /** A counter has one record for each instance of its block. */
  private countersOf({ records }: Item): CounterValues {
    const names: string[] = [];
    const values: number[] = [];
    let previous: unknown;
    let at = -1;
    for (const record of Array.isArray(records) ? records : []) {
      const handle = handleOf(record?.counter_id);
      if (handle !== previous) {
        const name = this.counters.get(handle);
        at = name ? names.indexOf(name) : -1;
        if (name && at < 0) at = names.push(name) - 1;
        previous = handle;
      }
      if (at >= 0) values[at] = (values[at] ?? 0) + Number(record?.value);
    }
    return { names, values };
  }
}

export async function readRocprofv3Json(path: string, sink: Sink): Promise<void> {
  const reader = new JsonReader(path, sink);
  const readLists = (visitorFor: (list: string) => Visit | undefined) =>
    readJsonLists(path, (list): VisitItem | undefined => {
      const visit = visitorFor(list.slice(ROCPROFV3_ROOT.length + 1));
      return visit && ((item, index) => visit((item ?? {}) as Item, index));
    });
  const hostEvents = (list: string) => (HOST_LIST.test(list) ? (item: Item) => reader.readHostEvent(item) : undefined);
  const dispatches = (list: string): Visit | undefined =>
    list === COUNTER_LIST || list === DISPATCH_LIST ? (item, at) => reader.readDispatch(list, item, at) : undefined;

  // Records need the tables, and dispatches their ranges. What comes too early waits for another pass over the file.
  const seen = new Set<string>();
  let isInOrder: boolean | undefined;
  sink.environment({ profiler: 'rocprofv3' });
  await readLists((list) => {
    seen.add(list);
    if (reader.tables.has(list)) return reader.tables.get(list);
    if (!/^(buffer|callback)_records/.test(list)) return undefined;
    isInOrder ??= seen.has('kernel_symbols');
    if (isInOrder) return hostEvents(list) ?? (reader.rangeTexts.size === 0 ? dispatches(list) : undefined);
    return list === COUNTER_LIST ? () => (reader.hasCounters = true) : undefined;
  });
  if (!isInOrder) await readLists(hostEvents);
  if (!isInOrder || reader.rangeTexts.size > 0) await readLists(dispatches);
}
