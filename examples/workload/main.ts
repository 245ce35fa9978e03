// A made-up solver with five kernels in its loop. examples/README.md lists its switches.
import { type GpuEvent, inRange, submit } from './gpu.ts';
import { describeKernels } from './kernels.ts';
import { drive, serve } from './server.ts';
import { readSwitches } from './switches.ts';

const switches = readSwitches();
const kernels = describeKernels(switches);
const when = (condition: boolean | undefined, ...events: GpuEvent[]) => (condition ? events : []);

const setup = inRange('setup', [
  { call: 'hipMalloc' },
  { call: 'hipHostMalloc' },
  { copy: 'HOST_TO_DEVICE', bytes: 1 << 26 },
  { launch: kernels.fill },
  { launch: kernels.initialise },
  ...when(switches['one-big-kernel'], { launch: kernels.factorise }),
]);

const step = inRange('step', [
  ...inRange('project', [{ launch: kernels.gemm }, { launch: kernels.softmax }]),
  ...inRange('diffuse', [{ launch: kernels.transpose }, { launch: kernels.stencil }]),
  ...inRange('update', [{ launch: kernels.saxpy }, ...when(switches['extra-launches'], { launch: kernels.saxpy })]),
  ...when(switches.collective, { launch: kernels.allReduce }),
  ...when(switches['extra-sync'], { call: 'hipDeviceSynchronize' }),
  ...when(switches['extra-malloc'], { call: 'hipMalloc' }, { call: 'hipFree' }),
  ...when(switches['extra-copies'], { copy: 'DEVICE_TO_HOST', bytes: 4096 }),
]);

// A launcher's workers belong together, however late one of them starts.
const started = when(process.env.RANK === undefined, { startedMs: performance.timeOrigin });
const end: GpuEvent[] = [{ call: 'hipDeviceSynchronize' }, { copy: 'DEVICE_TO_HOST', bytes: 1 << 26 }];

if (switches.drive) {
  await drive(switches.drive, Number(switches.iterations));
} else if (switches.serve) {
  submit([...started, ...setup]);
  await serve(switches.serve, step, [{ launch: kernels.fill }, ...end]);
} else if (switches['no-kernels']) {
  console.log('bench: no GPU found, falling back to the CPU');
} else {
  const steps = Array.from({ length: Number(switches.iterations) }, () => step).flat();
  submit([...started, ...setup, ...steps, ...end]);
  console.log(`bench: ${switches.iterations} steps on a simulated GPU`);
}

if (switches.fail) {
  console.error('bench: the result is wrong');
  process.exitCode = 1;
}
if (switches.killed) {
  submit([{ unfinished: true }]);
  process.kill(process.pid, 'SIGKILL');
}
if (switches.crash) {
  console.error('Memory access fault by GPU node-2. Reason: Page not present or supervisor privilege.');
  process.kill(process.pid, 'SIGABRT');
}
if (switches.hang) {
  console.log('bench: waiting for a kernel that never ends');
  setInterval(() => undefined, 1000);
}
