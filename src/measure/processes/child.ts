// Runs one command as a process group of its own, and ends all of it on a timeout or cancel.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { UserError } from '../../errors.ts';
import type { Patience } from '../../system/strays.ts';
import { signalGroup } from './groups.ts';
import type { ChildOutput } from './output.ts';

/** Time for rocprofv3 to write after SIGTERM. GitHub kills a cancelled step within 10 s. */
const GRACE_MS = { cancelled: 3000, 'timed out': 10_000, exited: 30_000, stopped: 0 };
/** A server that the script has told to stop may still be shutting down, and a second signal would lose its output. */
const SHUTDOWN_MS = 10_000;
/** A process left running on purpose holds the pipes open. */
const DRAIN_MS = 200;

interface Child {
  argv: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  /** Whoever sets a short timeout does not want to wait long after it. */
  longestWaitMs: number;
  signal: AbortSignal;
  /** Fires when the command is known to have failed, although it has not ended. */
  stop?: AbortSignal;
  output: ChildOutput;
  onStart(group: number): void;
  /** Ends what has left the process group, or runs in a container. */
  endStrays(patience: Patience): Promise<void>;
  /** What it leaves running after it exits may stay. */
  mayLinger?: boolean;
}

export interface Finished {
  ending: keyof typeof GRACE_MS;
  code: number | null;
  signal: NodeJS.Signals | null;
  wallNs: number;
  timeoutMs: number;
  tail: string;
}

export const succeeded = ({ ending, code }: Finished) => ending === 'exited' && code === 0;

/** Whether `event` came before the time ran out or a signal fired. */
async function within(ms: number, event: Promise<unknown>, ...signals: AbortSignal[]): Promise<boolean> {
  const settled = new AbortController();
  const timer = delay(ms, false, { signal: AbortSignal.any([settled.signal, ...signals]) });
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
  rest.onStart(pid);
  const [exited, closed] = [once(child, 'exit'), once(child, 'close')];
  const pipes = [child.stdout, child.stderr] as Socket[];
  for (const pipe of pipes) output.follow(pipe);

  const hasExited = await within(timeoutMs, exited, signal, rest.stop ?? signal);
  const ending = hasExited ? 'exited' : signal.aborted ? 'cancelled' : rest.stop?.aborted ? 'stopped' : 'timed out';
  const wallNs = Math.round((performance.now() - started) * 1e6);
  const beforeKillMs = Math.min(GRACE_MS[ending], rest.longestWaitMs);
  if (!hasExited) {
    signalGroup(pid, 'SIGTERM');
    await Promise.all([within(beforeKillMs, exited), rest.endStrays({ beforeTermMs: 0, beforeKillMs })]);
  } else if (!rest.mayLinger) {
    await rest.endStrays({ beforeTermMs: Math.min(SHUTDOWN_MS, rest.longestWaitMs / 10), beforeKillMs });
  }
  if (!hasExited || !rest.mayLinger) signalGroup(pid, 'SIGKILL');

  await within(DRAIN_MS, closed);
  // A process stuck in the GPU driver outlives even SIGKILL, and must not keep us waiting.
  for (const handle of [child, ...pipes]) handle.unref();
  output.finish();
  return { ending, code: child.exitCode, signal: child.signalCode, wallNs, timeoutMs, tail: output.tail };
}
