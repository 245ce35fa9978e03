// The user's repository, which is only ever read.
import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { realPath } from '../system/files.ts';
import { Git, type GitConfig, GitFailed } from './git.ts';

export interface Checkout {
  /** Runs in the top folder. */
  git: Git;
  head: string;
}

/** `trusted` is a workspace that may belong to another user, as it does in a job's container. */
export async function findCheckout(folder: string, trusted?: string): Promise<Checkout | undefined> {
  const safe: GitConfig = trusted ? [trusted, resolve(folder)].map((path) => ['safe.directory', path]) : [];
  // A partial clone would otherwise fetch what it lacks into itself.
  const config: GitConfig = [...safe, ['protocol.allow', 'never']];
  const start = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? folder : '.';
  const found = await new Git(start, config).text(['rev-parse', '--show-toplevel', 'HEAD']).catch((error: unknown) => {
    // Git distrusts another user's repository, such as one mounted into a container, and its message has the remedy.
    if (error instanceof GitFailed && !error.message.includes('safe.directory')) return undefined;
    throw error;
  });
  const [root, head] = found?.split('\n') ?? [];
  return root && head ? { git: new Git(root, config), head } : undefined;
}

/** A path as git names it, or nothing if it lies outside the repository. */
export function pathInRepository(checkout: Checkout | undefined, path: string): string | undefined {
  const inside = relative(checkout?.git.folder ?? '.', realPath(path));
  return inside === '..' || inside.startsWith('../') ? undefined : inside;
}

/** Tracked files that differ from the commit that is checked out. */
export async function changedFiles({ git }: Checkout): Promise<string[]> {
  const status = await git.text(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no']);
  return status.split('\0').flatMap((entry) => (entry ? [entry.slice(3)] : []));
}
