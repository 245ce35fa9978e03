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
  /** The gate's own lines, which are safe to publish. */
  logFile: string;
  /** The same with the transcript, for a user who asks for it by name. */
  fullLogFile: string;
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

function openLog(path: string) {
  const file = openSync(path, 'a', 0o600);
  let room = MAX_LOG_BYTES;
  return {
    path,
    write(text: string) {
      if (room > 0) room -= writeSync(file, `${text}\n`);
    },
    close() {
      // A server that ignored its end could still write, and the descriptor's number will be reused.
      room = 0;
      closeSync(file);
    },
  };
}

/** The folder and the logs in it are removed when `body` ends. */
export async function withJob<T>(
  onProgress: (line: string) => void,
  body: (job: Job) => Promise<T>,
  onTranscript?: (text: string) => void,
): Promise<T> {
  // The runner empties RUNNER_TEMP after each job, even one that was killed.
  const workDir = mkdtempSync(join(resolve(process.env.RUNNER_TEMP || tmpdir()), 'rocprof-gate-'));
  const own = openLog(join(workDir, 'rocprof-gate.log'));
  const full = openLog(join(workDir, 'transcript.log'));
  const log: Log = {
    detail(text) {
      own.write(text);
      full.write(text);
    },
    transcript(text) {
      full.write(text);
      onTranscript?.(text);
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
    return await body({ workDir, log, logFile: own.path, fullLogFile: full.path, signal: controller.signal });
  } finally {
    for (const signal of CANCELLING) process.off(signal, cancel);
    own.close();
    full.close();
    removeFolder(workDir, onProgress);
  }
}
