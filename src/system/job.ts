// The frame around one job: a folder outside the checkout, a log, and a signal for cancelling.
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../errors.ts';
import type { Log } from './log.ts';

const CANCELLING = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const MAX_LOG_BYTES = 64 << 20;

export interface Job {
  workDir: string;
  log: Log;
  logFile: string;
  signal: AbortSignal;
}

/** A container's root can leave files that are not ours to delete, which is no reason to lose the result. */
export function removeFolder(folder: string, say: (line: string) => void): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    say(`${folder} could not be removed: ${messageOf(error)}`);
  }
}

/** The folder and the log in it are removed when `body` ends. */
export async function withJob<T>(onProgress: (line: string) => void, body: (job: Job) => Promise<T>): Promise<T> {
  // The runner empties RUNNER_TEMP after each job, even one that was killed.
  const workDir = mkdtempSync(join(resolve(process.env.RUNNER_TEMP || tmpdir()), 'rocprof-gate-'));
  const logFile = join(workDir, 'rocprof-gate.log');
  const file = openSync(logFile, 'a');
  let room = MAX_LOG_BYTES;
  const log: Log = {
    detail(text) {
      if (room > 0) room -= writeSync(file, `${text}\n`);
    },
    progress(line) {
      log.detail(`[${new Date().toISOString()}] ${line}`);
      onProgress(line);
    },
  };

  const controller = new AbortController();
  const cancel = () => controller.abort();
  for (const signal of CANCELLING) process.on(signal, cancel);
  try {
    return await body({ workDir, log, logFile, signal: controller.signal });
  } finally {
    for (const signal of CANCELLING) process.off(signal, cancel);
    // A server that ignored its end could still write, and the descriptor's number will be reused.
    room = 0;
    closeSync(file);
    removeFolder(workDir, onProgress);
  }
}
