// The frame around one job: a folder outside the checkout, a log, and a signal for cancelling.
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from './log.ts';
import { OWN_TAG, strayEnder } from './strays.ts';
import { inTemporaryFolder, temporaryFailure } from './temporary.ts';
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
        fail(temporaryFailure(error));
      }
    },
    close() {
      // A server that ignored its end could still write, and the descriptor's number will be reused.
      room = 0;
      closeSync(file);
    },
  };
}

async function runJob<T>(
  workDir: string,
  onProgress: (line: string) => void,
  body: (job: Job) => Promise<T>,
  onTranscript?: (text: string) => void,
): Promise<T> {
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
  }
}

/** The folder and the logs in it are removed when `body` ends. A failure outside `body` cancels it, and is thrown. */
export function withJob<T>(
  onProgress: (line: string) => void,
  body: (job: Job) => Promise<T>,
  onTranscript?: (text: string) => void,
): Promise<T> {
  const cleaning = { say: onProgress, endWriters: strayEnder(OWN_TAG) };
  return inTemporaryFolder((workDir) => runJob(workDir, onProgress, body, onTranscript), cleaning);
}
