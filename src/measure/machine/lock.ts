// Keeps two jobs of one host off the same GPU. The kernel frees a flock when its holder dies, whoever that was.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, fchmodSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../errors.ts';
import { CANCELLED } from '../rocprofv3/failure.ts';
import type { Measuring } from '../workspace.ts';
import { visibleGpus } from './gpus.ts';

const { O_CREAT, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = constants;

/** Read-only is enough for flock, and Linux refuses O_CREAT on another user's file in /tmp. */
function openLockFile(path: string): number {
  try {
    const file = openSync(path, O_RDONLY | O_CREAT | O_EXCL);
    fchmodSync(file, 0o444);
    return file;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    return openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  }
}

/** flock locks the open file that we hand it, so the lock stays ours after it exits. */
async function flock(file: number, options: string[], signal: AbortSignal): Promise<boolean> {
  const [code] = await once(
    spawn('flock', [...options, '3'], { stdio: ['ignore', 'ignore', 'ignore', file], signal }),
    'exit',
  );
  return code === 0;
}

/** Waits for every GPU that the workload can see. Resolves to the function that frees them. */
export async function lockGpus({ settings: { lockDir }, log, signal }: Measuring): Promise<() => void> {
  const gpus = visibleGpus(process.env);
  // A job that cannot name its GPUs excludes all others. Taking the rest in sorted order rules out deadlock.
  const locks = [['any', gpus.length > 0 ? '-s' : '-x'] as const, ...gpus.map((gpu) => [gpu, '-x'] as const)];
  const files: number[] = [];
  const release = () => files.splice(0).map((file) => closeSync(file));

  try {
    mkdirSync(lockDir, { recursive: true });
    for (const [name, mode] of locks) {
      const path = join(lockDir, `rocprof-gate-gpu-${name}.lock`);
      const file = openLockFile(path);
      files.push(file);
      if (await flock(file, [mode, '-n'], signal)) continue;
      log.progress(`Waiting for another job to finish with the GPU (${path}).`);
      if (!(await flock(file, [mode], signal))) throw new Error(`flock failed on ${path}`);
    }
  } catch (error) {
    release();
    if (signal.aborted) throw new UserError(CANCELLED);
    if ((error as NodeJS.ErrnoException).syscall !== 'spawn flock') {
      throw new UserError(
        `The GPU could not be locked (${messageOf(error)}). Set lock-dir to a local folder that every job can write to.`,
      );
    }
    log.progress('flock is not installed, so other jobs are not kept off this GPU. It is part of util-linux.');
  }
  return release;
}
