// The files that a switch between two commits would destroy.
import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { changedFiles } from '../checkout.ts';
import type { Git } from '../git.ts';

type Kind = 'absent' | 'file' | 'submodule';

export interface Difference {
  path: string;
  from: Kind;
  to: Kind;
}

const kindOf = (mode?: string): Kind => (mode === '000000' ? 'absent' : mode === '160000' ? 'submodule' : 'file');

export const isPopulated = (folder: string) => existsSync(join(folder, '.git'));

export async function differences(git: Git, from: string, to: string): Promise<Difference[]> {
  const listing = await git.text(['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', from, to]);
  const entries = [...listing.matchAll(/:(\d+) (\d+) [^\0]*\0([^\0]+)\0/g)];
  return entries.map(([, before, after, path = '']) => ({ path, from: kindOf(before), to: kindOf(after) }));
}

/** `git ls-files` with these options. */
export async function listFiles(git: Git, ...options: string[]): Promise<string[]> {
  return (await git.text(['ls-files', '-z', ...options])).split('\0').filter(Boolean);
}

/** What stands where a path that git does not track yet is to be written. */
async function inPlaceOf(git: Git, { path, to }: Difference, leaving: Map<string, Kind>): Promise<string[]> {
  const parts = path.split('/');
  for (let length = 1; length <= parts.length; length++) {
    const part = parts.slice(0, length).join('/');
    if (leaving.get(part) === 'file') return [];
    const stats = lstatSync(join(git.folder, part), { throwIfNoEntry: false });
    if (!stats) return [];
    if (!stats.isDirectory()) return [part];
    if (leaving.get(part) === 'submodule' && isPopulated(join(git.folder, part))) return [part];
  }
  if (to !== 'file') return [];
  const submodules = [...leaving].filter(([each, kind]) => kind === 'submodule' && each.startsWith(`${path}/`));
  const populated = submodules.map(([each]) => each).filter((each) => isPopulated(join(git.folder, each)));
  return [...populated, ...(await listFiles(git, '--others', '--', path))];
}

/**
 * Edited, untracked and ignored files, and whole submodules, that are in the way. Git refuses for most of them, but
 * its failure does not say whether it has begun to write.
 */
export async function obstacles(git: Git, toMake: Difference[]): Promise<string[]> {
  const edited = new Set(await changedFiles({ git }));
  const leaving = new Map(toMake.map(({ path, from }) => [path, from]));
  const found = new Set<string>();
  for (const difference of toMake) {
    const { path, from, to } = difference;
    if (from === 'file' && edited.has(path)) found.add(path);
    if (from === 'file' || to === 'absent' || from === to) continue;
    for (const each of await inPlaceOf(git, difference, leaving)) found.add(each);
  }
  return [...found];
}
