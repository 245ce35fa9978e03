// Plays one process's events on the simulated GPU, and keeps the records that the options ask for.
import type { Kernel } from '../workload/gpu.ts';
import { type CounterRequest, counterTurns } from './counting.ts';
import { faults, gpu, release } from './machine.ts';
import { countersOf, durationNs } from './model.ts';
import { noise } from './noise.ts';
import type { Options } from './options.ts';
import type { Process } from './processes.ts';

export interface Span {
  correlation: number;
  start: bigint;
  end: bigint;
}
export interface Call extends Span {
  name: string;
}
export interface Dispatch extends Span {
  id: number;
  kernelId: number;
  kernel: Kernel;
  /** As the release reports them. */
  registers: { vgprs: number; agprs: number; sgprs: number };
  counters: [name: string, value: number][];
}
export interface Trace {
  pid: number;
  dispatches: Dispatch[];
  markers: Call[];
  hip: Call[];
  hsa: Call[];
  copies: (Call & { bytes: number })[];
}

/** A host that has been up for 110 days, so that timestamps do not fit a double. */
const BOOT_NS = 9_504_000_000_000_001n;
/** Between processes that run one after another. */
const TURN_NS = 20_000_000_000n;
const CALL_NS = 3000n;
const JOB_NOISE = 0.004;
const RUN_NOISE = 0.004;
const DISPATCH_NOISE = 0.01;
const FIRST_DISPATCH = 1.28;
const UNDER_COUNTERS = 1.12;

function reportedRegisters({ vgprs }: Kernel): Dispatch['registers'] {
  if (gpu.target === 'gfx950' && release < 714) return { vgprs: Math.ceil(vgprs / 8) * 4, agprs: 0, sgprs: 32 };
  return { vgprs, agprs: gpu.target === 'gfx908' ? vgprs : vgprs % 8, sgprs: 32 };
}

/** `run` tells this execution from the others of its job, for the noise. */
export function play({ events, pid, turn }: Process, options: Options, request: CounterRequest, run: string): Trace {
  const traces = (...kinds: string[]) => kinds.some((kind) => options.has(`--${kind}-trace`));
  const trace: Trace = { pid, dispatches: [], markers: [], hip: [], hsa: [], copies: [] };
  const kernels = new Map<string, { id: number; launches: number }>();
  const open: Call[] = [];
  const countersFor = counterTurns(options, request);
  const startNs = BOOT_NS + BigInt(turn) * TURN_NS;
  let [host, device, correlations] = [startNs, startNs, 0];

  function hostCall(name: string, waitsForDevice = false): Call {
    const start = host + 200n;
    host = (waitsForDevice && device > start ? device : start) + CALL_NS;
    const call = { name, correlation: ++correlations, start, end: host };
    if (traces('hip', 'hip-runtime')) trace.hip.push(call);
    if (waitsForDevice && traces('hsa', 'hsa-core')) {
      trace.hsa.push({
        name: 'hsa_signal_wait_scacquire',
        correlation: ++correlations,
        start: start + 1n,
        end: host - 1n,
      });
    }
    return call;
  }

  function launch(kernel: Kernel): void {
    const { name } = kernel;
    const seen = kernels.get(name) ?? { id: kernels.size + 1, launches: 0 };
    kernels.set(name, seen);
    const iteration = ++seen.launches;
    const ns =
      durationNs(kernel) *
      noise(JOB_NOISE, name) *
      noise(RUN_NOISE, name, run) *
      noise(DISPATCH_NOISE, name, run, iteration) *
      (iteration === 1 ? FIRST_DISPATCH : 1) *
      (request.groups.length > 0 ? UNDER_COUNTERS : 1);

    const call = hostCall('hipLaunchKernel');
    const range = release >= 700 && !traces('hip', 'hip-runtime', 'hsa', 'hsa-core') ? open.at(-1) : undefined;
    // On the old way of tracing, the kernel takes the id of the call that rings the queue's doorbell.
    const doorbell = traces('hsa', 'hsa-core') && {
      name: 'hsa_signal_store_screlease',
      correlation: ++correlations,
      start: call.start + 1n,
      end: call.end - 1n,
    };
    if (doorbell) trace.hsa.push(doorbell);
    const start = (device > host ? device : host) + 1000n;
    device = start + BigInt(Math.round(ns));

    const values = faults.includes('counters-zero') ? {} : countersOf(kernel, ns, noise(0.001, name, run, 'cache'));
    trace.dispatches.push({
      id: trace.dispatches.length + 1,
      kernelId: seen.id,
      kernel,
      registers: reportedRegisters(kernel),
      correlation: (range ?? (doorbell || call)).correlation,
      start,
      end: device,
      counters: countersFor(name, iteration).map((counter) => [
        counter,
        Math.round(values[counter.replace(/_sum$/, '')] ?? 0),
      ]),
    });
  }

  for (const event of events) {
    if ('launch' in event) launch(event.launch);
    else if ('call' in event) {
      const name = event.call === 'hipHostMalloc' && release === 603 ? 'hipExtHostAlloc' : event.call;
      hostCall(name, name.endsWith('Synchronize'));
    } else if ('copy' in event) {
      const call = hostCall('hipMemcpy', true);
      if (traces('memory-copy')) trace.copies.push({ ...call, name: `MEMORY_COPY_${event.copy}`, bytes: event.bytes });
    } else if (traces('marker') && ('push' in event || 'pop' in event)) {
      host += 100n;
      if ('push' in event) open.push({ name: event.push, correlation: ++correlations, start: host, end: host });
      else trace.markers.push(...open.splice(-1).map((range) => ({ ...range, end: host })));
    }
  }
  return trace;
}
