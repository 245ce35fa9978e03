// The PyTorch profiler's trace, from export_chrome_trace or tensorboard_trace_handler.
import { entry } from '../../../collections.ts';
import type { Environment } from '../../../hardware/device.ts';
import { identifyGpu } from '../../../hardware/devices.ts';
import { TARGET_NAMES } from '../../../hardware/targets.ts';
import { shortened } from '../../../profile/long-names.ts';
import { type Dispatch, type HostEvent, impossibleDuration, queueOf, type Sink } from '../../records.ts';
import { nonEmpty, positive } from '../agents.ts';
import { workItems } from '../operations.ts';
import { readJsonLists } from './lists.ts';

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
/** By the first two digits of the target, which are all that some traces give. */
const TARGETS: Record<string, string> = { '9.4': 'gfx942', '9.5': 'gfx950' };

function nameOf(kind: HostEvent['kind'], name: string): string {
  if (kind === 'range') return name.replace(/^(ProfilerStep)#\d+$/, '$1');
  const [, from, to] = (kind === 'copy' && /^Memcpy ([HDP])to([HDP])/.exec(name)) || [];
  return from && to ? `MEMORY_COPY_${SIDES[from]}_TO_${SIDES[to]}` : name;
}

const volume = (size: unknown) =>
  positive(Array.isArray(size) ? size.reduce((product, each) => product * Number(each), 1) : 0) ?? 0;

function environmentOf({ name, numSms, computeMajor, computeMinor }: Record<string, unknown>): Environment {
  const product = nonEmpty(name);
  const target = TARGET_NAMES.find((each) => identifyGpu({ target: each, product }).spec);
  return { product, computeUnits: positive(numSms), target: target ?? TARGETS[`${computeMajor}.${computeMinor}`] };
}

/** HIP numbers 6.4 as 604xxxxx. */
function rocmOf(hipVersion: unknown): string | undefined {
  const [, major, minor] = /^(\d+)(\d\d)\d{5}$/.exec(`${hipVersion}`) ?? [];
  return major && `${major}.${Number(minor)}`;
}

export async function readPytorchTrace(path: string, sink: Sink): Promise<void> {
  // A kernel may come before the call that launched it, so all of them wait for the end.
  const kernels: Dispatch[] = [];
  const symbols = new Map<string, string>();
  const launchedAsItems = new Map<number, string>();

  const readEvent = ({ ph, cat, name, pid, tid, ts, dur, args }: TraceEvent, index: number) => {
    const kind = KINDS.get(cat);
    if (ph !== 'X' || !kind) return;
    const correlation = Number(args?.correlation);
    const start = 1000 * Number(ts);
    const durationNs = Math.round(1000 * Number(dur));
    if (kind !== 'kernel') {
      if (typeof name !== 'string' || !(start >= 0 && durationNs >= 0)) return;
      if (kind === 'hip' && name.includes('ModuleLaunch')) launchedAsItems.set(correlation, name);
      const [thread, bytes] = [Number(tid) || 0, kind === 'copy' ? positive(args?.bytes) : undefined];
      return sink.hostEvent({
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
    if (fault || !nonEmpty(name)) return sink.damaged(`${path}, event ${index + 1}`, fault ?? 'the kernel has no name');
    const symbol = shortened(name as string);
    kernels.push({
      line: index + 1,
      session: '',
      process: '',
      thread: 0,
      correlation,
      id: kernels.length + 1,
      agent: `${args?.device ?? pid}`,
      queue: queueOf(Number.NaN, Number(args?.stream)),
      symbol: entry(symbols, symbol, () => symbol),
      grid: volume(args?.grid),
      workgroup: volume(args?.block),
      start,
      durationNs,
    });
  };
  const readDevice = (device: Record<string, unknown>) =>
    sink.agent({ names: [`${device.id}`], environment: environmentOf(device) });

  const trace = (await readJsonLists(path, (list) => {
    if (list === 'deviceProperties') return (item) => readDevice(Object(item));
    return list === 'traceEvents' ? (item, index) => readEvent(Object(item), index) : undefined;
  })) as { hip_runtime_version?: unknown; distributedInfo?: { rank?: unknown } };

  sink.environment({ profiler: 'PyTorch', rocm: rocmOf(trace.hip_runtime_version) });
  const rank = trace.distributedInfo?.rank;
  const process = typeof rank === 'number' ? `rank_${rank}` : '';
  for (const kernel of kernels) {
    kernel.grid = workItems(launchedAsItems.get(kernel.correlation) ?? '', kernel.grid, kernel.workgroup);
    kernel.process = process;
    sink.dispatch(kernel);
  }
}
