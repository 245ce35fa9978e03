import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  messageOf
} from "./chunk-MPLRI6NH.js";

// src/gate/job.ts
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
var CANCELLING = ["SIGINT", "SIGTERM", "SIGHUP"];
var MAX_LOG_BYTES = 64 << 20;
function removeFolder(folder, say) {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    say(`${folder} could not be removed: ${messageOf(error)}`);
  }
}
async function withJob(onProgress, body) {
  const workDir = mkdtempSync(join(resolve(process.env.RUNNER_TEMP || tmpdir()), "rocprof-gate-"));
  const logFile = join(workDir, "rocprof-gate.log");
  const file = openSync(logFile, "a");
  let room = MAX_LOG_BYTES;
  const log = {
    detail(text) {
      if (room > 0) room -= writeSync(file, `${text}
`);
    },
    progress(line) {
      log.detail(`[${(/* @__PURE__ */ new Date()).toISOString()}] ${line}`);
      onProgress(line);
    }
  };
  const controller = new AbortController();
  const cancel = () => controller.abort();
  for (const signal of CANCELLING) process.on(signal, cancel);
  try {
    return await body({ workDir, log, logFile, signal: controller.signal });
  } finally {
    for (const signal of CANCELLING) process.off(signal, cancel);
    room = 0;
    closeSync(file);
    removeFolder(workDir, onProgress);
  }
}

export {
  removeFolder,
  withJob
};
