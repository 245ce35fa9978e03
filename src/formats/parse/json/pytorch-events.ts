// One event of the PyTorch profiler's trace, as a record.
import { shortened } from '../../../profile/long-names.ts';
import { type HostEvent, impossibleDuration, queueOf, type RecordSink } from '../../records.ts';
import { nonEmpty, positive } from '../agents.ts';

interface TraceEvent {
  ph?: string;
  cat?: unknown;
  name?: unknown;
  pid?: unknown;
  tid?: unknown;
  /** Microseconds. */
  ts?: unknown;
  dur?: unknown;
  args?: Partial<Record<'device' | 'stream' | 'correlation' | 'grid' | 'block' | 'bytes', unknown>>;
}

/** Older versions spell the categories the second way. */
const KINDS = new Map<unknown, HostEvent['kind'] | 'kernel'>([
  ['kernel', 'kernel'],
  ['Kernel', 'kernel'],
  ['gpu_memcpy', 'copy'],
  ['Memcpy', 'copy'],
  ['gpu_memset', 'copy'],
  ['Memset', 'copy'],
  ['cuda_runtime', 'hip'],
  ['cuda_driver', 'hip'],
  ['Runtime', 'hip'],
  ['cpu_op', 'range'],
  ['Operator', 'range'],
  ['user_annotation', 'range'],
]);

const SIDES: Record<string, string> = { H: 'HOST', D: 'DEVICE', P: 'DEVICE' };

function nameOf(kind: HostEvent['kind'], name: string): string {
  if (kind === 'range') return name.replace(/^(ProfilerStep)#\d+$/, '$1');
  const [, from, to] = (kind === 'copy' && /^Memcpy ([HDP])to([HDP])/.exec(name)) || [];
  return from && to ? `MEMORY_COPY_${SIDES[from]}_TO_${SIDES[to]}` : name;
}

const volume = (size: unknown) =>
  positive(Array.isArray(size) ? size.reduce((product, each) => product * Number(each), 1) : 0) ?? 0;

/** A kernel's grid is left as its launch gave it, and its id as 0. */
export function decodeEvent(event: TraceEvent, line: number, sink: RecordSink): string | undefined {
  const { ph, cat, name, pid, tid, ts, dur, args } = event;
  const kind = KINDS.get(cat);
  if (ph !== 'X' || !kind) return undefined;
  const correlation = Number(args?.correlation);
  const start = 1000 * Number(ts);
  const durationNs = Math.round(1000 * Number(dur));
  if (kind !== 'kernel') {
    if (typeof name !== 'string' || !(start >= 0 && durationNs >= 0)) return undefined;
    const [thread, bytes] = [Number(tid) || 0, kind === 'copy' ? positive(args?.bytes) : undefined];
    return void sink.hostEvent({
      kind,
      name: nameOf(kind, name),
      session: '',
      thread,
      correlation,
      start,
      durationNs,
      bytes,
    });
  }
  const fault = impossibleDuration({ start, durationNs });
  if (fault || !nonEmpty(name)) return fault ?? 'the kernel has no name';
  return void sink.dispatch({
    line,
    session: '',
    process: '',
    thread: 0,
    correlation,
    id: 0,
    agent: `${args?.device ?? pid}`,
    queue: queueOf(Number.NaN, Number(args?.stream)),
    symbol: shortened(name as string),
    grid: volume(args?.grid),
    workgroup: volume(args?.block),
    start,
    durationNs,
  });
}
