import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/system/strays.ts
import { randomUUID } from "node:crypto";
var TAG = "GPU_GATE_PROCESS_TAG";
var OWN_TAG = randomUUID();
var END_STRAYS = `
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
var AT_ONCE = { beforeTermMs: 0, beforeKillMs: 2e3 };
function strayEnder(tag, patience = AT_ONCE, groups = []) {
  const { beforeTermMs, beforeKillMs, writingTo = "" } = patience;
  const [beforeTerm, beforeKill] = [beforeTermMs, beforeKillMs].map((ms) => Math.ceil(ms / 100));
  return ["bash", "--norc", "-c", END_STRAYS, "bash", tag, beforeTerm, beforeKill, writingTo, ...groups].map(String);
}

export {
  TAG,
  OWN_TAG,
  AT_ONCE,
  strayEnder
};
