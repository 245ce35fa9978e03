// rocprofv3's JSON output.
import { UserError } from '../../errors.ts';
import type { Resources } from '../../profile/profile.ts';
import { type CounterValues, type Dispatch, impossibleDuration, kindOfDomain, type Sink } from '../records.ts';
import { type AgentFields, agentOf } from './agents.ts';
import { readJsonLists } from './json-lists.ts';
import { detach } from './text.ts';
import { durationBetween } from './timestamps.ts';

type Id = string | { handle?: string };
type Size = Partial<Record<'x' | 'y' | 'z', string>>;

/** The fields that we read, over all kinds of item. Any of them may be missing from a damaged file. */
interface Item {
  id?: Id;
  name?: string;
  type?: string;
  key?: string;
  value?: string;
  kind?: string;
  operation?: string;
  operations?: string[];
  bytes?: string;
  kernel_id?: string;
  kernel_name?: string;
  formatted_kernel_name?: string;
  arch_vgpr_count?: string;
  accum_vgpr_count?: string;
  sgpr_count?: string;
  thread_id?: string;
  correlation_id?: { internal?: string };
  start_timestamp?: string;
  end_timestamp?: string;
  dispatch_data?: Item;
  records?: { counter_id?: Id; value?: string }[];
  dispatch_info?: {
    agent_id?: Id;
    kernel_id?: string;
    dispatch_id?: string;
    private_segment_size?: string;
    group_segment_size?: string;
    grid_size?: Size;
    workgroup_size?: Size;
  };
}

const GPU_AGENT = '2';
const COUNTER_LIST = 'callback_records.counter_collection';
const DISPATCH_LIST = 'buffer_records.kernel_dispatch';

const handleOf = (id: Id | undefined) => String(typeof id === 'object' ? id?.handle : id);
const volume = (size: Size | undefined) => Number(size?.x) * Number(size?.y) * Number(size?.z);
const optional = (text: string | undefined) => (Number(text) >= 0 ? Number(text) : undefined);

const timingOf = (item: Item, thread = item.thread_id) => ({
  session: '',
  thread: Number(thread ?? 0),
  correlation: Number(item.correlation_id?.internal),
  start: Number(item.start_timestamp),
  durationNs: durationBetween(item.start_timestamp ?? '', item.end_timestamp ?? ''),
});

class JsonReader {
  private readonly kernels = new Map<string | undefined, Resources & { symbol: string }>();
  private readonly counters = new Map<string, string>();
  private readonly domains: Item[] = [];
  readonly rangeTexts = new Map<string | undefined, string>();
  private hasCounters = false;

  constructor(
    private readonly path: string,
    private readonly sink: Sink,
  ) {}

  readTableOrHostEvent(list: string, item: Item): void {
    switch (list) {
      case 'agents':
        if (item.type === GPU_AGENT) this.sink.agent(agentOf(item as AgentFields, [handleOf(item.id)]));
        break;
      case 'counters':
        this.counters.set(handleOf(item.id), detach(item.name ?? ''));
        break;
      case 'kernel_symbols':
        this.kernels.set(item.kernel_id, {
          symbol: detach(item.formatted_kernel_name || item.kernel_name || ''),
          vgprs: optional(item.arch_vgpr_count),
          agprs: optional(item.accum_vgpr_count),
          sgprs: optional(item.sgpr_count),
        });
        break;
      case 'strings.buffer_records':
        this.domains.push(item);
        break;
      case 'strings.marker_api':
        this.rangeTexts.set(item.key, detach(item.value ?? ''));
        break;
      case 'buffer_records.hip_api':
      case 'buffer_records.hsa_api':
      case 'buffer_records.marker_api':
      case 'buffer_records.memory_copy':
        this.readHostEvent(item);
    }
  }

  private readHostEvent(item: Item): void {
    const { kind: domain = '', operations = [] } = this.domains[Number(item.kind)] ?? {};
    const kind = domain === 'MEMORY_COPY' ? 'copy' : kindOfDomain(domain);
    const name =
      kind === 'range' ? this.rangeTexts.get(item.correlation_id?.internal) : operations[Number(item.operation)];
    const timing = timingOf(item);
    if (kind && name && timing.durationNs >= 0)
      this.sink.hostEvent({ ...timing, kind, name, bytes: optional(item.bytes) });
  }

  readDispatch(list: string, item: Item, index: number): void {
    if (list !== COUNTER_LIST && list !== DISPATCH_LIST) return;
    if (this.kernels.size === 0) {
      throw new UserError(
        `${this.path}: dispatches come before any kernel_symbols. Pass the file as rocprofv3 wrote it, with its keys unsorted.`,
      );
    }
    const record = this.dispatchOf(item.dispatch_data ?? item, item.thread_id, index + 1);
    this.hasCounters ||= list === COUNTER_LIST;
    if (typeof record === 'string') this.sink.damaged(`${this.path}, ${list} record ${index + 1}`, record);
    else if (this.hasCounters) this.sink.fragment(record, this.countersOf(item));
    else this.sink.dispatch(record);
  }

  private dispatchOf(data: Item, thread: string | undefined, line: number): Dispatch | string {
    const info = data.dispatch_info;
    const kernel = this.kernels.get(info?.kernel_id);
    if (!info || !kernel?.symbol) return 'its kernel is not among the kernel_symbols';
    const { session, correlation, start, durationNs } = timingOf(data);
    const record: Dispatch = {
      line,
      session,
      process: '',
      thread: Number(thread ?? 0),
      correlation,
      id: Number(info.dispatch_id),
      agent: handleOf(info.agent_id),
      symbol: kernel.symbol,
      grid: volume(info.grid_size),
      workgroup: volume(info.workgroup_size),
      start,
      durationNs,
      vgprs: kernel.vgprs,
      agprs: kernel.agprs,
      sgprs: kernel.sgprs,
      ldsBytes: optional(info.group_segment_size),
      scratchBytes: optional(info.private_segment_size),
    };
    if (Number.isNaN(record.id + record.grid + record.workgroup)) return 'its id or launch shape is missing';
    // Counter records have no timestamps before ROCm 6.3.
    return (data.start_timestamp !== undefined && impossibleDuration(record)) || record;
  }

  /** A counter has one record for each instance of its block. */
  private countersOf({ records = [] }: Item): CounterValues {
    const sums = new Map<string, number>();
    for (const { counter_id, value } of records) {
      const name = this.counters.get(handleOf(counter_id));
      if (name) sums.set(name, (sums.get(name) ?? 0) + Number(value));
    }
    return { names: [...sums.keys()], values: [...sums.values()] };
  }
}

export async function readJson(path: string, sink: Sink): Promise<void> {
  const reader = new JsonReader(path, sink);
  const eachItem = (visit: (list: string, item: Item, index: number) => void) =>
    readJsonLists(path, (list, item, index) => visit(list, (item ?? {}) as Item, index));
  sink.environment({ profiler: 'rocprofv3' });
  // Ranges come after the dispatches that they hold, so a file that has any is read twice.
  await eachItem((list, item, index) => {
    reader.readTableOrHostEvent(list, item);
    if (reader.rangeTexts.size === 0) reader.readDispatch(list, item, index);
  });
  if (reader.rangeTexts.size > 0) await eachItem((list, item, index) => reader.readDispatch(list, item, index));
}
