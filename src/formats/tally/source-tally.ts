// The sink for one source: it routes records to their process, and decides how much damage is too much.
import { entry, groupBy, maxBy, sumBy } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import type { Environment } from '../../hardware/device.ts';
import { firstKnown } from '../../profile/merge.ts';
import { baseName } from '../../profile/names.ts';
import type { HostCall } from '../../profile/profile.ts';
import { detach } from '../parse/text.ts';
import type { Agent, CounterValues, Dispatch, HostEvent, Sink } from '../records.ts';
import type { Span } from './loops/trace.ts';
import { type Part, partOf } from './part.ts';
import { ProcessTally, type TallyOptions } from './process-tally.ts';
import { Ranges } from './ranges.ts';

export interface Reading {
  path: string;
  parts: Part[];
  hostCalls: HostCall[];
  hasSamples: boolean;
  droppedRows: number;
  warnings: string[];
}

const MOST_NAMES = 8;
const MOST_DAMAGED_SHARE = 0.01;
/** This many damaged rows before any good one, and the rest of the file is not worth reading. */
const HOPELESS_ROWS = 1000;

/** Names that differ by ROCm version or by format. */
const SAME_CALL: Record<string, string> = {
  hipExtHostAlloc: 'hipHostMalloc',
  CopyHostToDevice: 'MEMORY_COPY_HOST_TO_DEVICE',
  CopyDeviceToHost: 'MEMORY_COPY_DEVICE_TO_HOST',
  CopyDeviceToDevice: 'MEMORY_COPY_DEVICE_TO_DEVICE',
};

function hostCallName({ name, kind }: HostEvent): string {
  if (Object.hasOwn(SAME_CALL, name)) return SAME_CALL[name] ?? name;
  if (kind === 'copy') return /^(HOST|DEVICE)_TO_/.test(name) ? `MEMORY_COPY_${name}` : name;
  return name.replace(/(R0\d00|_spt)$/, '');
}

export class SourceTally implements Sink {
  private readonly processes = new Map<string, ProcessTally>();
  private readonly ranges = new Map<string, Ranges>();
  private readonly hostCalls = new Map<string, HostCall>();
  /** By session. */
  private readonly copies = new Map<string, Span[]>();
  private readonly agents: Agent[] = [];
  private readonly known: Environment[] = [];
  private hasSamples = false;
  private rows = 0;
  private droppedRows = 0;
  private firstDamage?: string;

  constructor(
    private readonly path: string,
    private readonly options: TallyOptions,
  ) {}

  dispatch(record: Dispatch, counters?: CounterValues): void {
    this.rows++;
    this.processOf(record).addDispatch(record, this.ranges.get(record.session)?.pathOf(record), counters);
  }

  fragment(record: Dispatch, counters: CounterValues): void {
    const fault = this.processOf(record).addFragment(record, this.ranges.get(record.session)?.pathOf(record), counters);
    if (fault) this.damaged(`${this.path}:${record.line}`, fault);
    else this.rows += counters.names.length || 1;
  }

  hostEvent(record: HostEvent): void {
    const { kind, session } = record;
    this.rows++;
    entry(this.ranges, session, () => new Ranges()).add(record);
    if (kind === 'range') return;
    if (kind === 'copy' && record.start + record.durationNs > 0) {
      entry(this.copies, session, () => []).push({ start: record.start, durationNs: record.durationNs });
    }
    const call = entry(
      this.hostCalls,
      record.name,
      (): HostCall => ({
        name: detach(hostCallName(record)),
        kind,
        calls: 0,
        totalNs: 0,
      }),
    );
    call.calls += record.calls ?? 1;
    call.totalNs += record.durationNs;
    if (record.bytes) call.bytes = (call.bytes ?? 0) + record.bytes;
  }

  agent(record: Agent): void {
    this.agents.push(record);
  }

  environment(known: Environment): void {
    this.known.push(known);
  }

  sampled(): void {
    this.hasSamples = true;
  }

  damaged(place: string, reason: string): void {
    this.droppedRows++;
    this.firstDamage ??= `${place}: ${reason}`;
    if (this.rows === 0 && this.droppedRows >= HOPELESS_ROWS) throw this.tooDamaged();
  }

  finish(): Reading {
    const { path, hasSamples, droppedRows } = this;
    if (droppedRows > MOST_DAMAGED_SHARE * (this.rows + droppedRows)) throw this.tooDamaged();
    const warnings = droppedRows > 0 ? [`${count(droppedRows)} left out. The first is ${this.firstDamage}.`] : [];
    const parts = [...this.processes].map(([process, tally]) => {
      tally.finish();
      const part = partOf(tally, path, process, this.copies.get(tally.session));
      const gpu = this.gpuOf(tally, warnings);
      part.profile.environment = firstKnown([...this.known, gpu?.environment ?? {}]);
      warnings.push(...impossibleFigures(path, tally));
      return { ...part, hive: gpu?.hive };
    });
    return { path, parts, hostCalls: [...this.hostCalls.values()], hasSamples, droppedRows, warnings };
  }

  private processOf({ process }: Dispatch): ProcessTally {
    return (
      this.processes.get(process) ?? entry(this.processes, process, () => new ProcessTally(this.path, this.options))
    );
  }

  /** The model that did most of the work. The agent table lists every GPU of the machine, used or not. */
  private gpuOf({ cells }: ProcessTally, warnings: string[]): Pick<Agent, 'environment' | 'hive'> | undefined {
    const agentNamed = (name: string) =>
      maxBy(this.agents, ({ names }) => (names.includes(name) ? -names.indexOf(name) : -Number.MAX_VALUE));
    const used = [...groupBy(cells, (cell) => cell.shape.agent)].map(([name, on]) => ({
      ...(agentNamed(name) ?? { environment: {} as Environment }),
      totalNs: sumBy(on, (cell) => cell.totalNs),
    }));
    if (new Set(used.map(({ environment }) => `${environment.target}/${environment.computeUnits}`)).size > 1) {
      warnings.push('The kernels ran on GPUs of different models. Metrics are for the one that did most of the work.');
    }
    return maxBy(used, ({ totalNs }) => totalNs);
  }

  private tooDamaged(): UserError {
    return new UserError(
      `${this.firstDamage}. With ${count(this.droppedRows)} among ${this.rows + this.droppedRows}, too much is lost to ` +
        'trust the rest. Pass the file as the profiler wrote it; if several GPUs wrote it at once, measure again.',
    );
  }
}

function impossibleFigures(path: string, { falseTimes, uncounted, counters }: ProcessTally): string[] {
  const [first] = falseTimes;
  const times =
    first &&
    `${path}: a timestamp cannot be true in ${dispatches(falseTimes.length)}, for which the kernel's usual time stands in. ` +
      `The first is dispatch ${first.id} of ${baseName(first.kernel)}, at ${first.durationNs} ns.`;
  const counts =
    counters.impossible.size > 0 &&
    `${path}: negative or overflowed values of ${[...counters.impossible].sort().slice(0, MOST_NAMES).join(', ')} were left out.`;
  const zeros =
    uncounted > 0 &&
    `${path}: ${dispatches(uncounted)} ran with no waves or cycles counted, so the counters at 0 there were left out.`;
  return [times || [], counts || [], zeros || []].flat();
}

const dispatches = (count: number) => (count === 1 ? 'one dispatch' : `${count} dispatches`);
const count = (rows: number) => `${rows} damaged ${rows === 1 ? 'row' : 'rows'}`;
