// One profiled execution: start the application, then write what each of its processes did.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { EVENTS_VARIABLE, SIGNALS_VARIABLE } from '../workload/gpu.ts';
import { dumpCode } from './code-objects.ts';
import { type CounterRequest, checkRequest } from './counting.ts';
import { log } from './log.ts';
import { faults, release, sdk } from './machine.ts';
import type { Options } from './options.ts';
import { isRunning, type Process, pidsIn, readProcesses } from './processes.ts';
import { checkSampling, sampleRows } from './sampling.ts';
import { play } from './trace.ts';
import { writeCsv } from './write-csv.ts';
import { writeRocpd } from './write-rocpd.ts';

/** After one of these the real tool writes well-formed but partial output. After any other it writes nothing. */
const CAUGHT: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGABRT', release >= 700 ? 'SIGQUIT' : 'SIGSEGV'];
/** Holds the event folder, for a copy of the simulator that waits for processes that outlive the application. */
const FOLLOW_VARIABLE = 'SIMULATOR_FOLLOW';

interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
}

const hang = () => new Promise<never>(() => setInterval(() => undefined, 1000));

function outputPrefix(options: Options, pid: number): string {
  const { SLURM_PROCID, OMPI_COMM_WORLD_RANK } = process.env;
  const [directory = '.'] = options.get('--output-directory') ?? [];
  const [file = '%hostname%/%pid%'] = options.get('--output-file') ?? [];
  return resolve(directory, file)
    .replaceAll('%pid%', String(pid))
    .replaceAll('%hostname%', hostname())
    .replaceAll('%rank%', SLURM_PROCID ?? OMPI_COMM_WORLD_RANK ?? '0');
}

function writeProcess(profiled: Process, options: Options, request: CounterRequest): void {
  const { events, pid, isLost } = profiled;
  dumpCode(events);
  const spool = join(process.env.ROCPROF_TMPDIR ?? '.', '.rocprofv3');
  if (release >= 604 || isLost) mkdirSync(spool, { recursive: true });
  if (isLost) {
    writeFileSync(join(spool, `${process.pid}-${pid}-kernel_trace.dat`), '');
    return;
  }

  const prefix = outputPrefix(options, pid);
  // The folder's own name, since the path above it is often random.
  const run = /[^/]*(\/rank_\d+)?$/.exec(dirname(prefix))?.[0] ?? '';
  const trace = play(profiled, options, request, run);
  const inherited = process.env.ROCPROF_OUTPUT_FORMAT?.split(',') ?? [];
  const formats = [...inherited, ...(options.get('--output-format') ?? [release >= 700 ? 'rocpd' : 'csv'])];
  mkdirSync(dirname(prefix), { recursive: true });
  if (formats.includes('csv')) writeCsv(prefix, trace, options.has('--kernel-trace'), sampleRows(trace, options));
  if (formats.includes('rocpd')) writeRocpd(prefix, trace);
}

async function runApplication([program = '', ...args]: string[], env: NodeJS.ProcessEnv): Promise<Ending> {
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  const forward = (signal: NodeJS.Signals) => child.kill(signal);
  for (const signal of CAUGHT) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, 'exit');
    return { code, signal };
  } catch {
    console.error(
      `Traceback (most recent call last):\nFileNotFoundError: [Errno 2] No such file or directory: '${program}'`,
    );
    return { code: 1, signal: null };
  } finally {
    for (const signal of CAUGHT) process.off(signal, forward);
  }
}

/** Resolves to the signal that ends it, if the request is refused. */
async function writeAll(
  folder: string,
  options: Options,
  request: CounterRequest,
): Promise<NodeJS.Signals | undefined> {
  const processes = readProcesses(folder);
  rmSync(folder, { recursive: true });
  // A bad request shows only once a kernel is dispatched.
  if (processes.length > 0) {
    const { complaint, ending, groups } = request;
    if (complaint) log(ending ? 'F' : 'W', 'tool.cpp', complaint);
    const isInterposed = sdk === '1.3.2' && groups.length === 0 && process.env.ROCPROFILER_QUEUE_INTERPOSITION !== '0';
    if (ending === 'hang' || (isInterposed && faults.includes('tracing-hang'))) await hang();
    if (ending === 'abort') return 'SIGABRT';
  }
  for (const each of processes) writeProcess(each, options, request);
  if (processes.length === 0 && release < 604)
    writeProcess({ pid: process.pid, events: [], turn: 0, isLost: false }, options, request);
  if (release < 604 && faults.includes('litter')) {
    mkdirSync(hostname(), { recursive: true });
    writeFileSync(join(hostname(), `${process.pid}_agent_info.csv`), '');
  }
  return undefined;
}

export async function profile(options: Options, application: string[]): Promise<Ending> {
  checkSampling(options);
  const request = checkRequest(options);
  const followed = process.env[FOLLOW_VARIABLE];
  if (followed) {
    for (const signal of CAUGHT) process.on(signal, () => {});
    while (pidsIn(followed).some(isRunning)) await delay(20);
    return { code: 0, signal: (await writeAll(followed, options, request)) ?? null };
  }

  const folder = mkdtempSync(join(process.env.ROCPROF_TMPDIR ?? tmpdir(), 'simulator-'));
  const takesSignals = release >= 700 && !options.has('--disable-signal-handlers');
  const { code, signal } = await runApplication(application, {
    [EVENTS_VARIABLE]: folder,
    [SIGNALS_VARIABLE]: takesSignals ? 'yes' : '',
  });
  if (signal && !CAUGHT.includes(signal)) {
    rmSync(folder, { recursive: true });
    return { code, signal };
  }
  if (signal) log('W', 'tool.cpp', `rocprofv3 caught signal ${signal}`);
  // The real tool lives in each process, and writes when that ends.
  if (!signal && pidsIn(folder).some(isRunning)) {
    const env = { ...process.env, [FOLLOW_VARIABLE]: folder, SIMULATOR_LOG: '' };
    spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit', env }).unref();
    return { code, signal };
  }
  const refusal = await writeAll(folder, options, request);
  return refusal ? { code: null, signal: refusal } : { code, signal };
}
