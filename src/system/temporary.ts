// A temporary folder that goes however the gate ends, and whose failures name it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { join as joinWords } from 'shlex';
import { cannotWrite, isDiskFull, messageOf } from '../errors.ts';
import { startWatchdog } from './watchdog.ts';

type Say = (line: string) => void;

/** A container's root can leave files that are not ours to delete, which is no reason to lose the result. */
export function removeFolder(folder: string, say?: Say): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    say?.(`${folder} could not be removed: ${messageOf(error)}`);
  }
}

// The runner empties RUNNER_TEMP after each job, even one that was killed.
const parentFolder = () => resolve(process.env.RUNNER_TEMP || tmpdir());

export function temporaryFailure(error: unknown): Error {
  const variable = process.env.RUNNER_TEMP ? 'RUNNER_TEMP' : 'TMPDIR';
  return cannotWrite(`The temporary folder ${parentFolder()}`, error, `set ${variable} to another`);
}

function create(): string {
  try {
    return mkdtempSync(join(parentFolder(), 'rocprof-gate-'));
  } catch (error) {
    throw temporaryFailure(error);
  }
}

/** If the gate is killed, the words of `endWriters` run before the folder is removed. */
export async function inTemporaryFolder<T>(
  use: (folder: string) => Promise<T>,
  { say, endWriters = [] }: { say?: Say; endWriters?: string[] } = {},
): Promise<T> {
  const folder = create();
  const watchdog = startWatchdog();
  watchdog.ifKilled([endWriters, ['rm', '-rf', folder]].map(joinWords).join('\n'));
  try {
    return await use(folder);
  } catch (error) {
    throw isDiskFull(error) ? temporaryFailure(error) : error;
  } finally {
    removeFolder(folder, say);
    watchdog.dismiss();
  }
}
