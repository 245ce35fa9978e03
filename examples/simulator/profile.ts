// One profiled execution: start the application, then write what each of its processes did.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { EVENTS_VARIABLE, type GpuEvent } from '../workload/gpu.ts';
import { checkRequest } from './counting.ts';
import { release } from './machine.ts';
import type { Options } from './options.ts';
import { play } from './trace.ts';
import { writeCsv } from './write-csv.ts';
import { writeRocpd } from './write-rocpd.ts';

/** After one of these the real tool writes well-formed but partial output. After any other it writes nothing. */
const CAUGHT: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGABRT', release >= 700 ? 'SIGQUIT' : 'SIGSEGV'];

interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
}

function outputPrefix(options: Options, pid: number): string {
  const { SLURM_PROCID, OMPI_COMM_WORLD_RANK } = process.env;
  const [directory = '.'] = options.get('--output-directory') ?? [];
  const [file = '%hostname%/%pid%'] = options.get('--output-file') ?? [];
  return resolve(directory, file)
    .replaceAll('%pid%', String(pid))
    .replaceAll('%hostname%', hostname())
    .replaceAll('%rank%', SLURM_PROCID ?? OMPI_COMM_WORLD_RANK ?? '0');
}

function writeProcess(events: GpuEvent[], pid: number, options: Options, counters: string[]): void {
  const prefix = outputPrefix(options, pid);
  // The folder's own name, since the path above it is often random.
  const run = /[^/]*(\/rank_\d+)?$/.exec(dirname(prefix))?.[0] ?? '';
  const trace = play(events, pid, options, counters, run);

  const inherited = process.env.ROCPROF_OUTPUT_FORMAT?.split(',') ?? [];
  const formats = [...inherited, ...(options.get('--output-format') ?? [release >= 700 ? 'rocpd' : 'csv'])];
  mkdirSync(dirname(prefix), { recursive: true });
  if (release >= 604) mkdirSync(join(process.env.ROCPROF_TMPDIR ?? '.', '.rocprofv3'), { recursive: true });
  if (formats.includes('csv')) writeCsv(prefix, trace, options.has('--kernel-trace'));
  if (formats.includes('rocpd')) writeRocpd(prefix, trace);
}

async function runApplication([program = '', ...args]: string[], eventFolder: string): Promise<Ending> {
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, [EVENTS_VARIABLE]: eventFolder } });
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

async function collectEvents(application: string[]): Promise<Ending & { processes: [number, GpuEvent[]][] }> {
  const folder = mkdtempSync(join(process.env.ROCPROF_TMPDIR ?? tmpdir(), 'simulator-'));
  const ending = await runApplication(application, folder);
  const processes = readdirSync(folder).map((file): [number, GpuEvent[]] => {
    const lines = readFileSync(join(folder, file), 'utf8').split('\n').slice(0, -1);
    return [Number.parseInt(file, 10), lines.map((line) => JSON.parse(line))];
  });
  rmSync(folder, { recursive: true });
  return { ...ending, processes };
}

export async function profile(options: Options, application: string[]): Promise<Ending> {
  const { processes, code, signal } = await collectEvents(application);
  if (signal && !CAUGHT.includes(signal)) return { code, signal };
  if (signal) console.error(`W20260101 00:00:00.000000 tool.cpp] rocprofv3 caught signal ${signal}`);

  // A bad counter request shows only once a kernel is dispatched.
  const { names, complaint, ending } = checkRequest(options);
  if (processes.length > 0) {
    if (complaint) console.error(`${ending ? 'F' : 'W'}20260101 00:00:00.000000 tool.cpp] ${complaint}`);
    if (ending === 'hang') await new Promise(() => setInterval(() => undefined, 1000));
    if (ending === 'abort') return { code: null, signal: 'SIGABRT' };
  }

  for (const [pid, events] of processes) writeProcess(events, pid, options, names);
  if (processes.length === 0 && release < 604) writeProcess([], process.pid, options, names);
  return { code, signal };
}
