// Locks on files. The kernel frees a flock when the last process that has the file open ends, however it ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, fchmodSync, openSync } from 'node:fs';

const { O_CREAT, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = constants;

interface Locking {
  signal: AbortSignal;
  /** Called once, if another process holds the lock. */
  onWait(): void;
  /** Others may hold it too, unless they want it alone. */
  shared?: boolean;
}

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
  const child = spawn('flock', [...options, '3'], { stdio: ['ignore', 'ignore', 'ignore', file], signal });
  const [code] = await once(child, 'exit');
  return code === 0;
}

/** Resolves to the descriptor that holds the lock until it is closed, or to nothing where flock is not installed. */
export async function openLocked(path: string, { signal, onWait, shared }: Locking): Promise<number | undefined> {
  const file = openLockFile(path);
  const mode = shared ? '-s' : '-x';
  try {
    if (await flock(file, [mode, '-n'], signal)) return file;
    onWait();
    if (await flock(file, [mode], signal)) return file;
    throw new Error(`flock failed on ${path}`);
  } catch (error) {
    closeSync(file);
    if ((error as NodeJS.ErrnoException).syscall === 'spawn flock') return undefined;
    throw error;
  }
}

/** Resolves to the function that frees the lock. */
export async function lockFile(path: string, locking: Locking): Promise<() => void> {
  const file = await openLocked(path, locking);
  return () => file === undefined || closeSync(file);
}
