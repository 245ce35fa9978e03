import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** The folder, and each above it up to the top of its git checkout. Outside a checkout, the folder alone. */
export function foldersToTop(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; !existsSync(join(at, '.git')); folders.push(at)) {
    if (resolve(at) === dirname(resolve(at))) return [folder];
    at = join(at, '..');
  }
  return folders;
}
