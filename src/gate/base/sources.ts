// Whether a file may be a kernel's source. Few builds carry line information, so the kernel's name has to tell.
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baseName } from '../../profile/names.ts';

const PROSE = /\.(md|rst|adoc)$/i;
/** Anything larger is data. */
const MAX_BYTES = 4 << 20;

function wordsIn(file: string): string[] {
  const stats = existsSync(file) ? lstatSync(file) : undefined;
  return (stats?.isFile() && stats.size <= MAX_BYTES && readFileSync(file, 'latin1').match(/\w+/g)) || [];
}

/** The first of these paths under `folder` that names one of the kernels. */
export function sourceAmong(folder: string, paths: string[], kernels: string[]): string | undefined {
  const names = new Set(kernels.map((kernel) => baseName(kernel).split('::').at(-1)));
  return paths.find((path) => !PROSE.test(path) && wordsIn(join(folder, path)).some((word) => names.has(word)));
}
