// One repository of a checkout, the top one or a submodule, as something that can be moved to another commit.
import { existsSync, lstatSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder } from '../../system/files.ts';
import { type Checkout, changedFiles } from '../checkout.ts';
import { Git, type GitConfig } from '../git.ts';
import { type Access, GIVE_UP_IF_STALLED, tokenConfig } from '../remote.ts';
import type { Move } from './journal.ts';
import { differences, listFiles, obstacles } from './obstacles.ts';

/** Nothing of the user's may start because of a switch that they did not ask for. */
const QUIET: GitConfig = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', ''],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['submodule.recurse', 'false'],
];

const nulEnded = (paths: string[]) => paths.map((path) => `${path}\0`).join('');

export class WorkTree {
  readonly git: Git;
  private readonly config: GitConfig;

  constructor(
    private readonly checkout: Checkout,
    private readonly access: Access | undefined,
    /** From the top of the checkout. */
    readonly path = '',
  ) {
    const folder = join(checkout.git.folder, path);
    // Whoever is trusted with the checkout is trusted with its submodules.
    const isTrusted = checkout.trust.length > 0;
    const trust: GitConfig = isTrusted ? [['safe.directory', folder]] : [];
    this.config = [...trust, ...(access ? tokenConfig(access) : []), ...GIVE_UP_IF_STALLED, ...QUIET];
    this.git = new Git(folder, this.config, { isTop: isTrusted });
  }

  at(path: string): WorkTree {
    return new WorkTree(this.checkout, this.access, path);
  }

  async position(): Promise<{ commit: string; branch?: string }> {
    const [commit = '', ref = ''] = (await this.git.text(['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD'])).split(
      '\n',
    );
    return { commit, branch: /^refs\/heads\/(.*)/.exec(ref)?.[1] };
  }

  /** A cancel may end a fetch, but never a switch. */
  cancellable(signal?: AbortSignal): Git {
    return new Git(this.git.folder, this.config, { ...this.git.options, signal });
  }

  /** Gets the commit if it is missing, and in a shallow clone nothing else. */
  async fetch(commit: string, signal?: AbortSignal): Promise<void> {
    // A partial clone would otherwise answer by fetching the commit with all its history.
    if ((await this.git.ask(['-c', 'protocol.allow=never', 'cat-file', '-e', commit])) !== undefined) return;
    const depth = (await this.git.text(['rev-parse', '--is-shallow-repository'])) === 'true' ? ['--depth=1'] : [];
    const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--recurse-submodules=no', ...depth];
    await this.cancellable(signal).remotely(['fetch', ...options, 'origin', commit]);
  }

  async submodules(commit: string): Promise<Map<string, string>> {
    const listing = await this.git.text(['ls-tree', '-r', '-d', '-z', commit]);
    const entries = [...listing.matchAll(/\d+ commit (\w+)\t([^\0]+)\0/g)];
    return new Map(entries.map(([, id = '', path = '']) => [path, id]));
  }

  async switchTo(commit: string, branch?: string): Promise<void> {
    const { folder } = this.git;
    // From 2.35, git does not remove the folder that it was started in, which the user's shell is in too.
    const git = new Git(existsSync(process.cwd()) ? process.cwd() : folder, this.config);
    const place = [`--git-dir=${join(folder, '.git')}`, `--work-tree=${folder}`];
    const where = branch === undefined ? ['--detach', commit] : ['--no-guess', '--ignore-other-worktrees', branch];
    await git.text([...place, 'switch', '--quiet', '--no-overwrite-ignore', ...where]);
  }

  /** Moves files to the same paths under `aside`. */
  setAside(paths: string[], aside: string): void {
    for (const path of paths) {
      const [from, to] = [join(this.git.folder, path), join(aside, this.path, path)];
      if (!lstatSync(from, { throwIfNoEntry: false })) continue;
      makeFolder(dirname(to));
      renameSync(from, to);
    }
  }

  /** Undoes a move, however far it got. A repository that someone has since put elsewhere is left there. */
  async undo({ home, branch, target, arrived }: Move, aside: string): Promise<void> {
    const now = await this.position();
    const isAway = now.commit === target && now.branch === undefined;
    if (!isAway && (arrived || now.commit !== home)) return;

    const touched = await differences(this.git, now.commit, isAway ? home : target);
    const paths = new Set(touched.map(({ path }) => path));
    this.setAside(await obstacles(this.git, touched), aside);
    const staged = (await changedFiles(this)).filter((path) => paths.has(path));
    const reset = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul'];
    if (staged.length > 0) await this.git.text(reset, nulEnded(staged));
    if (isAway) await this.switchTo(home, branch);
    const missing = (await listFiles(this.git, '--deleted')).filter((path) => paths.has(path));
    if (missing.length > 0) await this.git.text(['checkout-index', '--index', '-z', '--stdin'], nulEnded(missing));
  }
}
