// The frame around one job: a folder outside the checkout, a log, and a signal for cancelling.
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import type { Log } from './log.ts';
import { whileRunning } from './uncaught.ts';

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

function openLog(path: string, fail: (error: unknown) => void) {
  const file = openSync(path, 'a', 0o600);
  let room = MAX_LOG_BYTES;
  return {
    path,
    write(text: string) {
      try {
        if (room > 0) room -= writeSync(file, `${text}\n`);
      } catch (error) {
        room = 0;
        fail(new UserError(`${path} cannot be written (${messageOf(error)}). Free some space, or set TMPDIR.`));
      }
    },
    close() {
      // A server that ignored its end could still write, and the descriptor's number will be reused.
      room = 0;
      closeSync(file);
    },
  };
}

/** The folder and the logs in it are removed when `body` ends. A failure outside `body` cancels it, and is thrown. */
export async function withJob<T>(
  onProgress: (line: string) => void,
  body: (job: Job) => Promise<T>,
  onTranscript?: (text: string) => void,
): Promise<T> {
  // The runner empties RUNNER_TEMP after each job, even one that was killed.
  const workDir = mkdtempSync(join(resolve(process.env.RUNNER_TEMP || tmpdir()), 'rocprof-gate-'));
  const controller = new AbortController();
  const failures: unknown[] = [];
  const fail = (error: unknown) => {
    failures.push(error);
    controller.abort(error);
  };
  const own = openLog(join(workDir, 'rocprof-gate.log'), fail);
  const full = openLog(join(workDir, 'transcript.log'), fail);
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
