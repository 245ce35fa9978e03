// Runs one command as a process group of its own, and ends all of it on a timeout or cancel.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { UserError } from '../errors.ts';
import type { ChildOutput } from './output.ts';

/** Time for rocprofv3 to write after SIGTERM. GitHub kills a cancelled step within 10 s. */
const GRACE_MS = { cancelled: 3000, 'timed out': 10_000, exited: 30_000 };
/** A process left running on purpose holds the pipes open. */
const DRAIN_MS = 200;

interface Child {
  argv: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  signal: AbortSignal;
  output: ChildOutput;
  /** Ends what has left the process group, or runs in a container. */
  endStrays(graceMs: number): Promise<void>;
  /** What it leaves running after it exits may stay. */
  mayLinger?: boolean;
}

export interface Finished {
  ending: keyof typeof GRACE_MS;
  code: number | null;
  signal: NodeJS.Signals | null;
  wallNs: number;
  tail: string;
}

export const succeeded = ({ ending, code }: Finished) => ending === 'exited' && code === 0;

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch {
    // The group has ended.
  }
}

/** Whether `event` came before the time ran out or the signal fired. */
async function within(ms: number, event: Promise<unknown>, signal?: AbortSignal): Promise<boolean> {
  const settled = new AbortController();
  const timer = delay(ms, false, { signal: AbortSignal.any([settled.signal, signal ?? settled.signal]) });
  return Promise.race([event.then(() => true), timer.catch(() => false)]).finally(() => settled.abort());
}

export async function runChild({ argv, cwd, env, timeoutMs, signal, output, ...rest }: Child): Promise<Finished> {
  const [program = '', ...args] = argv;
  const started = performance.now();
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const { pid } = child;
  if (pid === undefined) {
    const [error] = await once(child, 'error');
    throw new UserError(`${program} could not be started (${error.code}). Install it, or put it on PATH.`);
  }
  const [exited, closed] = [once(child, 'exit'), once(child, 'close')];
  const pipes = [child.stdout, child.stderr] as Socket[];
  for (const pipe of pipes) output.follow(pipe);

  const ending = (await within(timeoutMs, exited, signal)) ? 'exited' : signal.aborted ? 'cancelled' : 'timed out';
  const wallNs = Math.round((performance.now() - started) * 1e6);
  if (ending !== 'exited' || !rest.mayLinger) {
    signalGroup(pid, 'SIGTERM');
    await Promise.all([within(GRACE_MS[ending], exited), rest.endStrays(GRACE_MS[ending])]);
    signalGroup(pid, 'SIGKILL');
  }

  await within(DRAIN_MS, closed);
  // A process stuck in the GPU driver outlives even SIGKILL, and must not keep us waiting.
  for (const handle of [child, ...pipes]) handle.unref();
  output.finish();
  return { ending, code: child.exitCode, signal: child.signalCode, wallNs, tail: output.tail };
}
