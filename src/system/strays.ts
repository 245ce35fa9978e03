// Finds and ends processes that a signal to one child would miss: its descendants, daemons, and those in a container.
import { randomUUID } from 'node:crypto';

/** Every process of ours inherits this variable, which is how they are found. */
export const TAG = 'GPU_GATE_PROCESS_TAG';

/** Starts the tag of what the gate runs for itself, such as git. A workspace has its own. */
export const OWN_TAG = randomUUID();

const END_STRAYS = `
tag=$1 folder=$4 groups=("\${@:5}")
strays() {
  {
    grep -ls "${TAG}=$tag" /proc/[0-9]*/environ
    for group in "\${groups[@]}"; do grep -ls ") [^Z] [0-9]* $group " /proc/[0-9]*/stat; done
  } | cut -d/ -f3 | sort -u
}
outlast() {
  for ((tenths = $1; tenths > 0; tenths--)); do
    [ -n "$(strays)" ] || exit 0
    sleep 0.1
    [ -n "$folder" ] || continue
    before=$files files=$(ls -lR "$folder")
    [ "$files" = "$before" ] || tenths=$1
  done
}
outlast $2
kill -s TERM $(strays) 2>/dev/null
outlast $3
kill -s KILL -- "\${groups[@]/#/-}" $(strays) 2>/dev/null
outlast 10`;

export interface Patience {
  /** For ending by themselves. */
  beforeTermMs: number;
  beforeKillMs: number;
  /** Both waits start again whenever a file in this folder grows. */
  writingTo?: string;
}

export const AT_ONCE: Patience = { beforeTermMs: 0, beforeKillMs: 2000 };

/** The words that end every process whose tag starts with `tag`, or that is in one of these process groups. */
export function strayEnder(tag: string, patience = AT_ONCE, groups: number[] = []): string[] {
  const { beforeTermMs, beforeKillMs, writingTo = '' } = patience;
  const [beforeTerm, beforeKill] = [beforeTermMs, beforeKillMs].map((ms) => Math.ceil(ms / 100));
  return ['bash', '--norc', '-c', END_STRAYS, 'bash', tag, beforeTerm, beforeKill, writingTo, ...groups].map(String);
}
