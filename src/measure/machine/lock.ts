// Keeps two jobs of one host off the same GPU.
import { closeSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../errors.ts';
import { makeFolder } from '../../system/files.ts';
import { openLocked } from '../../system/lock.ts';
import { CANCELLED } from '../rocprofv3/failure.ts';
import type { Measuring } from '../workspace.ts';

/** Waits for these GPUs, or for the whole host if none is named. Resolves to the descriptors that hold the locks. */
export async function lockGpus(gpus: string[], { settings: { lockDir }, log, signal }: Measuring): Promise<number[]> {
  const files: number[] = [];
  try {
    makeFolder(lockDir);
    // Taking them in one order rules out deadlock.
    for (const name of ['any', ...gpus.toSorted()]) {
      const path = join(lockDir, `rocprof-gate-gpu-${name}.lock`);
      const onWait = () => log.progress(`Waiting for another job to finish with the GPU (${path}).`);
      const file = await openLocked(path, { signal, onWait, shared: name === 'any' && gpus.length > 0 });
      if (file === undefined) {
        log.progress('flock is not installed, so other jobs are not kept off this GPU. It is part of util-linux.');
        break;
      }
      files.push(file);
    }
    return files;
  } catch (error) {
    for (const file of files) closeSync(file);
    if (signal.aborted) throw new UserError(CANCELLED);
    throw new UserError(
      `The GPU could not be locked (${messageOf(error)}). Set lock-dir to a local folder that every job can write to.`,
    );
  }
}
