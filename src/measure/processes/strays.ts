// Ends the processes that have left their group or run in a container, even if the gate itself is killed.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Every process of ours inherits this variable, which is how they are found. */
export const TAG = 'GPU_GATE_PROCESS_TAG';

const END_TAGGED = `
tag=$1 folder=$4
tagged() { grep -ls "${TAG}=$tag" /proc/[0-9]*/environ | cut -d/ -f3; }
outlast() {
  for ((tenths = $1; tenths > 0; tenths--)); do
    [ -n "$(tagged)" ] || exit 0
    sleep 0.1
    [ -n "$folder" ] || continue
    before=$files files=$(ls -lR "$folder")
    [ "$files" = "$before" ] || tenths=$1
  done
}
outlast $2
kill -s TERM $(tagged) 2>/dev/null
outlast $3
kill -s KILL $(tagged) 2>/dev/null
outlast 10`;

export interface Patience {
  /** For ending by themselves. */
  beforeTermMs: number;
  beforeKillMs: number;
  /** Both waits start again whenever a file in this folder grows. */
  writingTo?: string;
}

/** The words that end every process whose tag starts with `tag`. */
export function endTagged(tag: string, { beforeTermMs, beforeKillMs, writingTo = '' }: Patience): string[] {
  const tenths = (ms: number) => String(Math.ceil(ms / 100));
  return ['bash', '-c', END_TAGGED, 'bash', tag, tenths(beforeTermMs), tenths(beforeKillMs), writingTo];
}

/** Its standard input ends when the gate does. */
const WATCHDOG = `
while read -r line; do group=$line; done
[ -z "$group" ] || kill -s TERM -- "-$group"
eval "$1"
[ -z "$group" ] || kill -s KILL -- "-$group"
shift
rm -rf -- "$@"`;

interface Watch {
  /** Bash that ends the job's processes. */
  cleanUp: string;
  folders: string[];
  /** It keeps these descriptors open, so that the next job waits until the workload has gone. */
  locks: number[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface Watchdog {
  /** The process group that is running now, if any. */
  watch(group: number | undefined): void;
  dismiss(): void;
}

export function startWatchdog({ cleanUp, folders, locks, cwd, env }: Watch): Watchdog {
  // Node's pipes are sockets, and with a socket as its input bash would read ~/.bashrc as if ssh had started it.
  const child = spawn('bash', ['--norc', '-c', WATCHDOG, 'bash', cleanUp, ...folders], {
    cwd,
    env,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore', ...locks],
  });
  // Without bash the workload cannot start either, and that failure has the better message.
  for (const source of [child, child.stdin]) source?.on('error', () => {});
  child.unref();
  (child.stdin as Socket | null)?.unref();
  return {
    watch: (group) => child.stdin?.write(`${group ?? ''}\n`),
    dismiss: () => child.kill('SIGKILL'),
  };
}
