// Cleans up after a gate that is killed, and so can run no code of its own.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Its standard input ends when the gate does. */
const WATCHDOG = `while IFS= read -rd '' latest; do script=$latest; done; eval "$script"`;

interface Watch {
  /** It keeps these descriptors open until it is done. */
  locks?: number[];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

export interface Watchdog {
  /** The bash to run, in place of any given before. */
  ifKilled(script: string): void;
  dismiss(): void;
}

export function startWatchdog({ locks = [], cwd, env = { PATH: process.env.PATH } }: Watch = {}): Watchdog {
  // Node's pipes are sockets, and with a socket as its input bash would read ~/.bashrc as if ssh had started it.
  const child = spawn('bash', ['--norc', '-c', WATCHDOG], {
    cwd,
    env,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore', ...locks],
  });
  // Without bash a workload cannot start either, and that failure has the better message.
  for (const source of [child, child.stdin]) source?.on('error', () => {});
  child.unref();
  (child.stdin as Socket | null)?.unref();
  return {
    ifKilled: (script) => child.stdin?.write(`${script}\0`),
    dismiss: () => child.pid && child.kill('SIGKILL'),
  };
}
