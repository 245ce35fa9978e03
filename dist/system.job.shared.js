import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inTemporaryFolder,
  temporaryFailure
} from "./system.temporary.shared.js";
import {
  whileRunning
} from "./system.uncaught.shared.js";
import {
  OWN_TAG,
  strayEnder
} from "./system.strays.shared.js";

// src/system/job.ts
import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
var CANCELLING = ["SIGINT", "SIGTERM", "SIGHUP"];
var MAX_LOG_BYTES = 64 << 20;
function openLog(path, fail) {
  const file = openSync(path, "a", 384);
  let room = MAX_LOG_BYTES;
  return {
    path,
    write(text) {
      try {
        if (room > 0) room -= writeSync(file, `${text}
`);
      } catch (error) {
        room = 0;
        fail(temporaryFailure(error));
      }
    },
    close() {
      room = 0;
      closeSync(file);
    }
  };
}
async function runJob(workDir, onProgress, body, onTranscript) {
  const controller = new AbortController();
  const failures = [];
  const fail = (error) => {
    failures.push(error);
    controller.abort(error);
  };
  const own = openLog(join(workDir, "rocprof-gate.log"), fail);
  const full = openLog(join(workDir, "transcript.log"), fail);
  const log = {
    detail(text) {
      own.write(text);
      full.write(text);
    },
    transcript(text) {
      full.write(text);
      onTranscript?.(text);
    },
    progress(line) {
      log.detail(`[${(/* @__PURE__ */ new Date()).toISOString()}] ${line}`);
      onProgress(line);
    }
  };
  const cancel = () => controller.abort();
  for (const signal of CANCELLING) process.on(signal, cancel);
  const ended = whileRunning(fail);
  try {
    const job = { workDir, log, logFile: own.path, fullLogFile: full.path, signal: controller.signal };
    return await body(job).finally(() => {
      if (failures.length > 0) throw failures[0];
    });
  } finally {
    ended();
    for (const signal of CANCELLING) process.off(signal, cancel);
    own.close();
    full.close();
  }
}
function withJob(onProgress, body, onTranscript) {
  const cleaning = { say: onProgress, endWriters: strayEnder(OWN_TAG) };
  return inTemporaryFolder((workDir) => runJob(workDir, onProgress, body, onTranscript), cleaning);
}

export {
  withJob
};
