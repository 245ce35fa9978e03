import { UserError } from '../errors.ts';
import { type Checkout, findCheckout } from './checkout.ts';
import { type Git, type GitConfig, GitFailed, type TreeFile } from './git.ts';
import { Mirror } from './mirror.ts';
import { type Access, remoteConfig } from './remote.ts';

/** How far back to look, in commits: first cheaply, then as far as we ever do. */
export const DEPTHS = [128, 10_000] as const;

export interface Commit {
  id: string;
  /** In seconds. */
  time: number;
  subject: string;
}

interface Place extends Access {
  folder: string;
  /** For our own git directories. The caller removes it. */
  workDir: string;
  trusted?: string;
}

function commitsIn(log = ''): Commit[] {
  const entries = [...log.matchAll(/^commit (\w+)\n(\d+) ?([^\n]*)/gm)];
  return entries.map(([, id = '', time, subject = '']) => ({ id, time: Number(time), subject }));
}

/** The history of the code: from the checkout where it has it, and from the remote where it is shallow or absent. */
export class Repository {
  private source?: Promise<Mirror>;
  private readonly fetchedDepths = new Map<string, number>();

  private constructor(
    readonly checkout: Checkout | undefined,
    private readonly remote: GitConfig | undefined,
    readonly access: Place,
  ) {}

  static async open(place: Place): Promise<Repository> {
    const checkout = await findCheckout(place.folder, place.trusted);
    return new Repository(checkout, await remoteConfig(checkout, place), place);
  }

  async newMirror(): Promise<Mirror> {
    if (this.remote) return Mirror.create(this.access.workDir, this.remote);
    throw new UserError(
      'This repository has no remote named origin. Add one, or keep baselines in the repository with baseline-dir.',
    );
  }

  private async fetched(commit: string, depth: number): Promise<Mirror> {
    this.source ??= this.newMirror();
    const mirror = await this.source;
    if ((this.fetchedDepths.get(commit) ?? 0) >= depth) return mirror;
    await mirror.fetch([commit], 'tree:0', depth).catch((error: unknown) => {
      if (!(error instanceof GitFailed)) throw error;
      const remedy = 'Give the job the permission "contents: read", or check out with more history.';
      throw new UserError(`The history of ${commit.slice(0, 7)} could not be fetched. ${remedy}\n${error.message}`);
    });
    // A fetch moves the shallow boundary, so what was known of other commits no longer holds.
    this.fetchedDepths.clear();
    this.fetchedDepths.set(commit, depth);
    return mirror;
  }

  /** A git directory in which this commit and its files can be read. */
  async holding(commit: string): Promise<Git> {
    const local = this.checkout?.git;
    return local && (await local.commitOf(commit)) ? local : this.fetched(commit, DEPTHS[0]);
  }

  /** Of files of this commit. A partial clone, such as a sparse checkout, may list them and yet lack them. */
  async contents(commit: string, files: TreeFile[]): Promise<string[]> {
    const git = await this.holding(commit);
    return git.contents(files).catch(async (error: unknown) => {
      if (!(error instanceof GitFailed) || git instanceof Mirror) throw error;
      return (await this.fetched(commit, DEPTHS[0])).contents(files);
    });
  }

  /** The text of the first of these files that the commit has. */
  async fileText(commit: string, paths: string[]): Promise<string | undefined> {
    const files = await (await this.holding(commit)).files(commit, paths);
    const file = paths.map((path) => files.find((each) => each.path === path)).find(Boolean);
    return file && (await this.contents(commit, [file]))[0];
  }

  private async headerOf(commit: string): Promise<string> {
    return (await (await this.holding(commit)).text(['cat-file', 'commit', commit])).split('\n\n')[0] ?? '';
  }

  /** Read from the commit's own text, since a shallow clone hides its parents from everything else. */
  async parents(commit: string): Promise<string[]> {
    return (await this.headerOf(commit)).match(/(?<=^parent )\w+$/gm) ?? [];
  }

  /** In milliseconds. It cannot have been pushed any earlier. */
  async committedAt(commit: string): Promise<number> {
    return 1000 * Number(/^committer .* (\d+) \S+$/m.exec(await this.headerOf(commit))?.[1]);
  }

  /** The commit and then its first parents, up to `count` in all. */
  async log(commit: string, count: number): Promise<Commit[]> {
    const walk = ['rev-list', '--first-parent', '--format=%ct %s', `--max-count=${count}`];
    const local = commitsIn(await this.checkout?.git.ask([...walk, commit, '--']));
    const oldest = local.at(-1)?.id;
    const [next] = oldest === undefined ? [commit] : local.length < count ? await this.parents(oldest) : [];
    if (next === undefined) return local;
    const rest = await (await this.fetched(next, count)).text([...walk, next, '--']);
    return [...local, ...commitsIn(rest)].slice(0, count);
  }

  async ancestors(commit: string, count: number): Promise<string[]> {
    return (await this.log(commit, count)).map(({ id }) => id);
  }

  async defaultBranch(): Promise<string | undefined> {
    const local = this.checkout?.git;
    const known = await local?.ask(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
    if (known) return known.replace('refs/remotes/origin/', '');
    const advertised = this.remote && (await (await this.newMirror()).ask(['ls-remote', '--symref', 'origin', 'HEAD']));
    const named = advertised?.match(/^ref: refs\/heads\/(\S+)/)?.[1];
    if (named) return named;
    for (const usual of ['main', 'master']) if (await this.localTip(usual)) return usual;
    return undefined;
  }

  private async localTip(branch: string): Promise<string | undefined> {
    const local = this.checkout?.git;
    return (await local?.commitOf(`refs/remotes/origin/${branch}`)) ?? (await local?.commitOf(branch));
  }

  /** Where a commit left a branch, or any revision that the checkout knows. Nothing if they share no history. */
  async mergeBase(commit: string, branch: string): Promise<string | undefined> {
    const localTip = await this.localTip(branch);
    const local = localTip && (await this.checkout?.git.ask(['merge-base', commit, localTip]));
    if (local || !this.remote) return local;
    for (const depth of DEPTHS) {
      const mirror = await this.fetched(commit, depth);
      const tip = await mirror.fetchBranch(branch, 'tree:0', depth);
      this.fetchedDepths.clear();
      const base = tip && (await mirror.ask(['merge-base', commit, tip]));
      if (base || !tip) return base;
    }
    return undefined;
  }
}
