// What every reader yields, whatever the format. Everything after the readers works on these alone.
import type { Environment } from '../hardware/device.ts';
import type { HostCall, Resources } from '../profile/profile.ts';
import { truncated } from './errors.ts';

interface Timed {
  /** The scope of correlation ids, where one file holds several: a rocpd guid, or a pid. */
  session: string;
  thread: number;
  correlation: number;
  /** Since boot, to within a few ns: it only orders events. Both are NaN where the file has no timestamps. */
  start: number;
  durationNs: number;
  /** A file of statistics gives only sums: this many calls took `durationNs` together. */
  calls?: number;
}

export interface Dispatch extends Timed, Resources {
  /** The line, row or record that it came from. */
  line: number;
  /** Tells apart the processes of a merged file. */
  process: string;
  id: number;
  agent: string;
  /** Equal for the dispatches of one queue and stream of that agent. Absent where the file does not say. */
  queue?: number;
  symbol: string;
  grid: number;
  workgroup: number;
}

export interface CounterValues {
  names: string[];
  /** NaN where this dispatch lacks the counter. */
  values: number[];
}

/** A ROCTx range, an API call or a copy. */
export interface HostEvent extends Timed {
  kind: HostCall['kind'] | 'range';
  name: string;
  bytes?: number;
}

export interface Agent {
  /** Every way in which a dispatch may name it, the likelier first. */
  names: string[];
  environment: Environment;
  /** Shared by the linked GPUs of one machine, and by no other's. */
  hive?: string;
}

/** Readers give all host events before the dispatches that they launched. */
export interface Sink {
  /** One whole dispatch. */
  dispatch(record: Dispatch, counters?: CounterValues): void;
  /** Some of a dispatch's counters. The same dispatch may come again with others, even from another pass. */
  fragment(record: Dispatch, counters: CounterValues): void;
  hostEvent(record: HostEvent): void;
  agent(record: Agent): void;
  environment(known: Environment): void;
  /** The file holds PC samples too, which have a reader of their own. */
  sampled?(): void;
  damaged(place: string, reason: string): void;
}

export type Damaged = (line: number, reason: string) => void;

/** Given for a damaged last line that has no end, in place of any other reason. */
export const UNENDED = 'the line has no end';

/** A last line that is damaged and has no end was cut off. */
export function refusingTruncation(path: string, damaged: Damaged): Damaged {
  return (line, reason) => {
    if (reason === UNENDED) throw truncated(`${path}:${line}`);
    damaged(line, reason);
  };
}

/** For the records of a table or list, or of a slice of one, which are known by their number in it. */
export interface RecordSink extends Pick<Sink, 'dispatch' | 'fragment' | 'hostEvent'> {
  damaged: Damaged;
}

export const recordSink = (sink: Sink, damaged: Damaged): RecordSink => ({
  dispatch: (record, counters) => sink.dispatch(record, counters),
  fragment: (record, counters) => sink.fragment(record, counters),
  hostEvent: (record) => sink.hostEvent(record),
  damaged,
});

const LONGEST_DURATION_NS = 3600e9;
/** Timestamps count from boot, so a kernel longer than this and than the time before it has lost its start. */
const LONG_DURATION_NS = 10e9;

/** Why a kernel cannot have taken this long, if it cannot. */
export function impossibleDuration({ start, durationNs }: Pick<Timed, 'start' | 'durationNs'>): string | undefined {
  if (!Number.isFinite(durationNs))
    return 'a timestamp is not a whole number of nanoseconds (did a spreadsheet round it?)';
  if (durationNs > 0 && durationNs <= Math.min(LONGEST_DURATION_NS, Math.max(LONG_DURATION_NS, start)))
    return undefined;
  return `a duration of ${durationNs} ns cannot be true`;
}

const isSize = (value: number) => Number.isSafeInteger(value) && value >= 0;

export function impossibleShape({ id, grid, workgroup }: Dispatch): string | undefined {
  if (isSize(id) && isSize(grid) && isSize(workgroup)) return undefined;
  return 'the dispatch id, grid or workgroup size is not a whole number';
}

/** Either number may be NaN. */
export function queueOf(queue: number, stream: number): number | undefined {
  return queue >= 0 || stream >= 0 ? (queue || 0) * 2 ** 20 + (stream || 0) : undefined;
}

/** The kind of host event that a rocprofv3 domain holds, if we use it. */
export function kindOfDomain(domain: string): HostEvent['kind'] | undefined {
  if (domain.startsWith('MARKER_CORE')) return 'range';
  if (domain.startsWith('HIP_')) return 'hip';
  return domain.startsWith('HSA_') ? 'hsa' : undefined;
}
