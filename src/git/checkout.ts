// The user's repository.
import { existsSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { realPath } from '../system/files.ts';
import { foldersToTop } from '../system/top-folder.ts';
import { Git, type GitConfig, GitFailed } from './git.ts';

export interface Checkout {
  /** Runs in the top folder. */
  git: Git;
  head: string;
  /** Lets git use a workspace that belongs to another user. */
  trust: GitConfig;
}

/** `trusted` is a workspace that may belong to another user, as it does in a job's container. */
export async function findCheckout(folder: string, trusted?: string): Promise<Checkout | undefined> {
  const start = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? folder : '.';
  const top = resolve(foldersToTop(start).at(-1) as string);
  const isTrusted = trusted !== undefined && isWithin(relative(realPath(trusted), realPath(top)));
  const trust: GitConfig = isTrusted && existsSync(join(top, '.git')) ? [['safe.directory', top]] : [];
  // A partial clone would otherwise fetch what it lacks into itself.
  const config: GitConfig = [...trust, ['protocol.allow', 'never']];
  const options = { isTop: trust.length > 0 };
  const question = new Git(top, config, options).text(['rev-parse', '--show-toplevel', 'HEAD']);
  const found = await question.catch((error: unknown) => {
    // Git distrusts another user's repository, such as one mounted into a container, and its message has the remedy.
    if (error instanceof GitFailed && !error.message.includes('safe.directory')) return undefined;
    throw error;
  });
  const [root, head] = found?.split('\n') ?? [];
  return root && head ? { git: new Git(root, config, options), head, trust } : undefined;
}

const isWithin = (relativePath: string) => relativePath !== '..' && !relativePath.startsWith('../');

/** A path as git names it, or nothing if it lies outside the repository. */
export function pathInRepository(checkout: Checkout | undefined, path: string): string | undefined {
  const inside = relative(checkout?.git.folder ?? '.', realPath(path));
  return isWithin(inside) ? inside : undefined;
}

/** Tracked files that differ from the commit that is checked out. */
export async function changedFiles({ git }: Pick<Checkout, 'git'>): Promise<string[]> {
  const status = await git.text(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no']);
  return status.split('\0').flatMap((entry) => (entry ? [entry.slice(3)] : []));
}

/** The same without the records in `baselineDir`, which are no part of what is measured. */
export async function uncommittedFiles(checkout: Checkout, baselineDir?: string): Promise<string[]> {
  const store = baselineDir && pathInRepository(checkout, baselineDir);
  return (await changedFiles(checkout)).filter((path) => !(store && path.startsWith(`${store}/`)));
}
