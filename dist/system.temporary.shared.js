import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  join
} from "./shlex.shlex.shared.js";
import {
  cannotWrite,
  isDiskFull,
  messageOf
} from "./errors.shared.js";

// src/system/temporary.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2, resolve } from "node:path";

// src/system/watchdog.ts
import { spawn } from "node:child_process";
var WATCHDOG = `while IFS= read -rd '' latest; do script=$latest; done; eval "$script"`;
function startWatchdog({ locks = [], cwd, env = { PATH: process.env.PATH } } = {}) {
  const child = spawn("bash", ["--norc", "-c", WATCHDOG], {
    cwd,
    env,
    detached: true,
    stdio: ["pipe", "ignore", "ignore", ...locks]
  });
  for (const source of [child, child.stdin]) source?.on("error", () => {
  });
  child.unref();
  child.stdin?.unref();
  return {
    ifKilled: (script) => child.stdin?.write(`${script}\0`),
    dismiss: () => child.pid && child.kill("SIGKILL")
  };
}

// src/system/temporary.ts
function removeFolder(folder, say) {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    say?.(`${folder} could not be removed: ${messageOf(error)}`);
  }
}
var parentFolder = () => resolve(process.env.RUNNER_TEMP || tmpdir());
function temporaryFailure(error) {
  const variable = process.env.RUNNER_TEMP ? "RUNNER_TEMP" : "TMPDIR";
  return cannotWrite(`The temporary folder ${parentFolder()}`, error, `set ${variable} to another`);
}
function create() {
  try {
    return mkdtempSync(join2(parentFolder(), "rocprof-gate-"));
  } catch (error) {
    throw temporaryFailure(error);
  }
}
async function inTemporaryFolder(use, { say, endWriters = [] } = {}) {
  const folder = create();
  const watchdog = startWatchdog();
  watchdog.ifKilled([endWriters, ["rm", "-rf", folder]].map(join).join("\n"));
  try {
    return await use(folder);
  } catch (error) {
    throw isDiskFull(error) ? temporaryFailure(error) : error;
  } finally {
    removeFolder(folder, say);
    watchdog.dismiss();
  }
}

export {
  startWatchdog,
  removeFolder,
  temporaryFailure,
  inTemporaryFolder
};
