// Switches the checkout to another commit in place, as git bisect does, and back again without losing a file.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../errors.ts';
import { makeFolder } from '../../system/files.ts';
import { lockFile } from '../../system/lock.ts';
import { type Checkout, changedFiles } from '../checkout.ts';
import { GitFailed } from '../git.ts';
import type { Access } from '../remote.ts';
import { Journal } from './journal.ts';
import { differences, isPopulated, obstacles } from './obstacles.ts';
import { WorkTree } from './work-tree.ts';

type Say = (line: string) => void;

export class Visitor {
  readonly journal: Journal;

  private constructor(
    readonly top: WorkTree,
    /** Ours, in the git directory. */
    private readonly folder: string,
    private readonly say: Say,
  ) {
    this.journal = new Journal(folder);
  }

  static async of(checkout: Checkout, say: Say, access?: Access): Promise<Visitor> {
    const folder = join(await checkout.git.text(['rev-parse', '--absolute-git-dir']), 'rocprof-gate');
    return new Visitor(new WorkTree(checkout, access), folder, say);
  }

  /** Keeps other runs from switching or building in this checkout. Resolves to the function that lets them. */
  async lock(signal = new AbortController().signal): Promise<() => void> {
    const onWait = () => this.say('Waiting for another run to finish with this checkout.');
    try {
      makeFolder(this.folder);
      return await lockFile(join(this.folder, 'lock'), { signal, onWait });
    } catch (error) {
      if (signal.aborted) throw error;
      // Network file systems, on which clusters keep their checkouts, often have no locks.
      this.say(`Other runs are not kept out of this checkout: ${messageOf(error)}`);
      return () => {};
    }
  }

  /** Runs `body` with the commit checked out, submodules and all. */
  async visit<T>(commit: string, body: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    try {
      await this.move(this.top, commit, signal);
      return await body();
    } finally {
      await this.goHome();
    }
  }

  private async move(tree: WorkTree, target: string, signal?: AbortSignal): Promise<void> {
    const { commit: home, branch } = await tree.position();
    if (home === target) return;
    await tree.fetch(target, signal);
    const [obstacle] = await obstacles(tree.git, await differences(tree.git, home, target));
    if (obstacle !== undefined) throw new UserError(`Switching would overwrite ${join(tree.path, obstacle)}.`);

    const move = { path: tree.path, branch, home, target, arrived: false };
    this.journal.update(({ moves }) => moves.push(move));
    await tree.switchTo(target);
    this.journal.update(({ moves }) => moves.splice(-1, 1, { ...move, arrived: true }));

    const atHome = await tree.submodules(home);
    for (const [path, commit] of await tree.submodules(target)) {
      const submodule = tree.at(join(tree.path, path));
      const { folder } = submodule.git;
      if (isPopulated(folder)) await this.move(submodule, commit, signal);
      // One that both commits have was left empty on purpose, and a sparse checkout has no folder for one.
      else if (!atHome.has(path) && existsSync(folder) && readdirSync(folder).length === 0)
        await this.add(tree, path, signal);
    }
  }

  private async add(parent: WorkTree, path: string, signal?: AbortSignal): Promise<void> {
    this.journal.update(({ added }) => added.push({ parent: parent.path, path }));
    const update = ['submodule', '--quiet', 'update', '--init', '--recursive', '--checkout', '--', path];
    // The workload may well build without it.
    await parent
      .cancellable(signal)
      .text(update)
      .catch((error: unknown) => {
        if (!(error instanceof GitFailed)) throw error;
        this.say(`The submodule ${path} could not be fetched: ${error.message}`);
      });
  }

  /** Undoes all that the journal holds. Whatever has appeared in the way is kept in the git directory. */
  async goHome(): Promise<void> {
    const { moves, added } = this.journal.read();
    const [first] = moves;
    if (!first) return;
    const aside = join(this.folder, `set-aside-${new Date().toISOString().replace(/[-:.]/g, '')}`);
    try {
      for (const { parent, path } of added) await this.remove(this.top.at(parent), path, aside);
      for (const move of moves) {
        const tree = this.top.at(move.path);
        if (isPopulated(tree.git.folder)) await tree.undo(move, aside);
      }
      this.journal.clear();
    } catch (error) {
      const command = `git switch ${first.branch ?? `--detach ${first.home}`}`;
      throw new UserError(
        `The checkout could not be put back, and may still be at ${first.target.slice(0, 7)}. Run this again, or "${command}" and "git submodule update --recursive".\n${messageOf(error)}`,
      );
    } finally {
      if (existsSync(aside)) this.say(`Files that were in the way of switching back are kept in ${aside}.`);
    }
  }

  private async remove(parent: WorkTree, path: string, aside: string): Promise<void> {
    const submodule = parent.at(join(parent.path, path));
    if (isPopulated(submodule.git.folder)) submodule.setAside(await changedFiles(submodule), aside);
    await parent.git.ask(['submodule', '--quiet', 'deinit', '--force', '--', path]);
  }
}
