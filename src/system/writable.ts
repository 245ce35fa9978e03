import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../errors.ts';

/** Found out after the runs, this would have wasted them. */
export function checkWritable(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('it is a folder');
    // A file is replaced through its folder, while a device such as /dev/stdout is written in place.
    accessSync(stats && !stats.isFile() ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new UserError(`${path} cannot be written (${messageOf(error)}). Name another file.`);
  }
}
