// The PyTorch profiler's trace, from export_chrome_trace or tensorboard_trace_handler.
import type { Environment } from '../../../hardware/device.ts';
import { identifyGpu } from '../../../hardware/devices.ts';
import { TARGET_NAMES } from '../../../hardware/targets.ts';
import { type Dispatch, type RecordSink, recordSink, type Sink } from '../../records.ts';
import { playTape, TapeWriter } from '../../threads/tape.ts';
import { nonEmpty, positive } from '../agents.ts';
import { workItems } from '../operations.ts';
import { readJsonLists, type VisitorFor } from './lists.ts';

/** By the first two digits of the target, which are all that some traces give. */
const TARGETS: Record<string, string> = { '9.4': 'gfx942', '9.5': 'gfx950' };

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

export async function readPytorchTrace(path: string, sink: Sink, threads: number): Promise<void> {
  // A kernel may come before the call that launched it, so all of them wait for the end.
  const kernels = new TapeWriter();
  const launchedAsItems = new Map<number, string>();
  const records = recordSink(sink, (event, reason) => sink.damaged(`${path}, event ${event}`, reason));
  const events: RecordSink = {
    ...records,
    dispatch: (kernel) => kernels.dispatch(kernel),
    hostEvent(event) {
      if (event.kind === 'hip' && event.name.includes('ModuleLaunch'))
        launchedAsItems.set(event.correlation, event.name);
      sink.hostEvent(event);
    },
  };
  const readDevice = (device: Record<string, unknown>) =>
    sink.agent({ names: [`${device.id}`], environment: environmentOf(device) });
  const visitorFor: VisitorFor = (list) => {
    if (list === 'deviceProperties') return (item) => readDevice(Object(item));
    return list === 'traceEvents' ? events : undefined;
  };

  const trace = (await readJsonLists(path, 'pytorch', visitorFor, threads)) as {
    hip_runtime_version?: unknown;
    distributedInfo?: { rank?: unknown; world_size?: unknown };
  };
  sink.environment({ profiler: 'PyTorch', rocm: rocmOf(trace.hip_runtime_version) });
  const rank = trace.distributedInfo?.rank;
  const process = typeof rank === 'number' ? `rank_${rank}_of_${positive(trace.distributedInfo?.world_size) ?? 0}` : '';
  let count = 0;
  const dispatch = (kernel: Dispatch) => {
    kernel.id = ++count;
    kernel.grid = workItems(launchedAsItems.get(kernel.correlation) ?? '', kernel.grid, kernel.workgroup);
    kernel.process = process;
    sink.dispatch(kernel);
  };
  playTape(kernels.finish(), { ...records, dispatch });
}
