import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  whileRunning
} from "./system.uncaught.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/system/job.ts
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
        fail(new UserError(`${path} cannot be written (${messageOf(error)}). Free some space, or set TMPDIR.`));
      }
    },
    close() {
      room = 0;
      closeSync(file);
    }
  };
}
async function withJob(onProgress, body, onTranscript) {
  const workDir = mkdtempSync(join(resolve(process.env.RUNNER_TEMP || tmpdir()), "rocprof-gate-"));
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
    removeFolder(workDir, onProgress);
  }
}

export {
  removeFolder,
  withJob
};
