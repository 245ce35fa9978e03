import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/system/lock.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, fchmodSync, openSync } from "node:fs";
var { O_CREAT, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = constants;
function openLockFile(path) {
  try {
    const file = openSync(path, O_RDONLY | O_CREAT | O_EXCL);
    fchmodSync(file, 292);
    return file;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    return openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  }
}
async function flock(file, options, signal) {
  const child = spawn("flock", [...options, "3"], { stdio: ["ignore", "ignore", "ignore", file], signal });
  const [code] = await once(child, "exit");
  return code === 0;
}
async function openLocked(path, { signal, onWait, shared }) {
  const file = openLockFile(path);
  const mode = shared ? "-s" : "-x";
  try {
    if (await flock(file, [mode, "-n"], signal)) return file;
    onWait();
    if (await flock(file, [mode], signal)) return file;
    throw new Error(`flock failed on ${path}`);
  } catch (error) {
    closeSync(file);
    if (error.syscall === "spawn flock") return void 0;
    throw error;
  }
}
async function lockFile(path, locking) {
  const file = await openLocked(path, locking);
  return () => file === void 0 || closeSync(file);
}

export {
  openLocked,
  lockFile
};
