// rocprofv3's JSON output: its tables, and the names that they give to its records.
import { entry } from '../../../collections.ts';
import type { Resources } from '../../../profile/profile.ts';
import {
  type CounterValues,
  type Dispatch,
  type HostEvent,
  kindOfDomain,
  type RecordSink,
  type Sink,
} from '../../records.ts';
import { playTape, TapeWriter } from '../../threads/tape.ts';
import { type AgentFields, agentOf } from '../agents.ts';
import { ROCPROFV3_ROOT, readJsonLists, type VisitorFor } from './lists.ts';
import { callId, handleOf, type Id, optional } from './rocprofv3-records.ts';

/** The fields that we read, over all the tables. Any of them may be missing from a damaged file. */
interface Item {
  id?: Id;
  name?: string;
  type?: number;
  key?: number;
  value?: string;
  kind?: string;
  operations?: string[];
  kernel_id?: number;
  kernel_name?: string;
  formatted_kernel_name?: string;
  arch_vgpr_count?: number;
  accum_vgpr_count?: number;
  sgpr_count?: number;
}

const GPU_AGENT = 2;
const COUNTER_LIST = 'callback_records.counter_collection';
const DISPATCH_LIST = 'buffer_records.kernel_dispatch';
const HOST_LISTS = ['hip_api', 'hsa_api', 'marker_api', 'memory_copy'].map((list) => `buffer_records.${list}`);
/** In the order that a sink needs them. */
const RECORD_LISTS = [...HOST_LISTS, COUNTER_LIST, DISPATCH_LIST];
const NO_COUNTERS: CounterValues = { names: [], values: [] };

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

class Tables {
  readonly kernels = new Map<string, Resources & { symbol: string }>();
  readonly counters = new Map<string, string>();
  readonly calls = new Map<string, Pick<HostEvent, 'kind' | 'name'>>();
  readonly rangeTexts = new Map<unknown, string>();
  /** With counters, a dispatch is in two lists. */
  hasCounters = false;

  constructor(private readonly sink: Sink) {}

  readonly readers = new Map<string, (item: Item, index: number) => void>([
    ['agents', (item) => this.readAgent(item)],
    ['counters', ({ id, name }) => this.counters.set(`${handleOf(id)}`, textOf(name))],
    ['kernel_symbols', (item) => this.readKernel(item)],
    ['strings.buffer_records', (item, domain) => this.readDomain(item, domain)],
    ['strings.marker_api', ({ key, value }) => this.rangeTexts.set(key, textOf(value))],
    ['strings.pc_sample_instructions', () => this.sink.sampled?.()],
  ]);

  private readAgent(item: Item): void {
    if (item.type === GPU_AGENT) this.sink.agent(agentOf(item as AgentFields, [`${handleOf(item.id)}`]));
  }

  private readKernel(item: Item): void {
    this.kernels.set(`${item.kernel_id}`, {
      symbol: textOf(item.formatted_kernel_name || item.kernel_name),
      vgprs: optional(item.arch_vgpr_count),
      agprs: optional(item.accum_vgpr_count),
      sgprs: optional(item.sgpr_count),
    });
  }

  private readDomain({ kind: name, operations }: Item, domain: number): void {
    const kind = name === 'MEMORY_COPY' ? 'copy' : kindOfDomain(textOf(name));
    if (!kind || !Array.isArray(operations)) return;
    for (const [at, operation] of operations.entries())
      this.calls.set(callId(domain, at), { kind, name: textOf(operation) });
  }
}

/** Puts names in place of the ids in one list's records. */
class Naming implements RecordSink {
  constructor(
    private readonly path: string,
    private readonly list: string,
    private readonly tables: Tables,
    private readonly sink: Sink,
  ) {}

  dispatch(record: Dispatch): void {
    if (!this.name(record)) return;
    if (this.tables.hasCounters) this.sink.fragment(record, NO_COUNTERS);
    else this.sink.dispatch(record);
  }

  fragment(record: Dispatch, counters: CounterValues): void {
    this.tables.hasCounters = true;
    const { values } = counters;
    const names = counters.names.map((id, at) => {
      const name = this.tables.counters.get(id) ?? '';
      if (name === '') values[at] = Number.NaN;
      return name;
    });
    if (this.name(record)) this.sink.fragment(record, { names, values });
  }

  hostEvent(record: HostEvent): void {
    if (!HOST_LISTS.includes(this.list))
      return void this.sink.damaged(`${this.path}, ${this.list}`, 'a record has no dispatch_info');
    const call = this.tables.calls.get(record.name);
    const name = call?.kind === 'range' ? this.tables.rangeTexts.get(record.correlation) : call?.name;
    if (!call || !name || !(record.durationNs >= 0)) return;
    record.kind = call.kind;
    record.name = name;
    this.sink.hostEvent(record);
  }

  damaged(line: number, reason: string): void {
    this.sink.damaged(`${this.path}, ${this.list} record ${line}`, reason);
  }

  private name(record: Dispatch): boolean {
    const kernel = this.tables.kernels.get(record.symbol);
    if (!kernel?.symbol) {
      this.damaged(record.line, 'its kernel is not among the kernel_symbols');
      return false;
    }
    record.symbol = kernel.symbol;
    record.vgprs = kernel.vgprs;
    record.agprs = kernel.agprs;
    record.sgprs = kernel.sgprs;
    return true;
  }
}

export async function readRocprofv3Json(path: string, sink: Sink, threads: number): Promise<void> {
  const tables = new Tables(sink);
  const naming = (list: string) => new Naming(path, list, tables, sink);
  // Records need the tables, and dispatches their ranges and counters. What comes too early waits on a tape.
  const seen = new Set<string>();
  const waiting = new Map<string, TapeWriter>();
  const isEarly = (list: string) =>
    !['counters', 'strings.marker_api', 'kernel_symbols'].every((table) => seen.has(table)) ||
    (!HOST_LISTS.includes(list) && (tables.rangeTexts.size > 0 || waiting.size > 0 || !seen.has(COUNTER_LIST)));

  const visitorFor: VisitorFor = (keys) => {
    const list = keys.slice(ROCPROFV3_ROOT.length + 1);
    const read = tables.readers.get(list);
    seen.add(list);
    if (!RECORD_LISTS.includes(list)) return read && ((item, index) => read((item ?? {}) as Item, index));
    return isEarly(list) ? entry(waiting, list, () => new TapeWriter()) : naming(list);
  };
  sink.environment({ profiler: 'rocprofv3' });
  await readJsonLists(path, 'rocprofv3', visitorFor, threads);
  for (const list of RECORD_LISTS) {
    const tape = waiting.get(list)?.finish();
    if (tape) playTape(tape, naming(list));
  }
}
