import { entry } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Checkout } from './checkout.ts';
import { type Git, type GitConfig, GitFailed, type Parse, type TreeFile } from './git.ts';
import { Mirror } from './mirror.ts';
import { type Access, remoteConfig, urlOf } from './remote.ts';

/** How far back to look, in commits: first cheaply, then as far as we ever do. */
export const DEPTHS = [128, 10_000] as const;

export interface Commit {
  id: string;
  /** In seconds. */
  time: number;
  subject: string;
}

interface Place extends Access {
  /** For our own git directories. The caller removes it. */
  workDir: string;
  /** Ends whatever is being asked of the remote. */
  signal?: AbortSignal;
}

function commitsIn(log = ''): Commit[] {
  const entries = [...log.matchAll(/^commit (\w+)\n(\d+) ?([^\n]*)/gm)];
  return entries.map(([, id = '', time, subject = '']) => ({ id, time: Number(time), subject }));
}

/** The history of the code: from the checkout where it has it, and from the remote where it is shallow or absent. */
export class Repository {
  private source?: Promise<Mirror>;
  private readonly local = new Map<string, Promise<string | undefined>>();
  private readonly fetchedDepths = new Map<string, number>();

  private readonly remotes = new Map<string, Promise<GitConfig | undefined>>();

  constructor(
    readonly checkout: Checkout | undefined,
    readonly access: Place,
    /** The remote that changes are merged into. */
    readonly home = 'origin',
  ) {}

  private remote(name = this.home): Promise<GitConfig | undefined> {
    return entry(this.remotes, name, async () => {
      const url = await urlOf(name, this.checkout, this.access);
      return url === undefined ? undefined : remoteConfig(url, this.checkout, this.access);
    });
  }

  async newMirror(name?: string): Promise<Mirror> {
    const remote = await this.remote(name);
    if (remote) return Mirror.create(this.access.workDir, remote, this.access.signal);
    throw new UserError(
      'This repository has no remote named origin. Add one, or keep baselines in the repository with baseline-dir.',
    );
  }

  mirror(): Promise<Mirror> {
    this.source ??= this.newMirror();
    return this.source;
  }

  /** Nothing if there is no remote or it cannot be reached, so that the checkout alone can answer. */
  private async askRemote<Answer>(question: (mirror: Mirror) => Promise<Answer>): Promise<Answer | undefined> {
    if (!(await this.remote())) return undefined;
    return question(await this.mirror()).catch((error: unknown) => {
      if (!(error instanceof GitFailed)) throw error;
      return undefined;
    });
  }

  private async fetched(commit: string, depth: number): Promise<Mirror> {
    const mirror = await this.mirror();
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

  private async checkoutWith(commit: string): Promise<Git | undefined> {
    const local = this.checkout?.git;
    if (commit === this.checkout?.head) return local;
    return (await entry(this.local, commit, async () => local?.commitOf(commit))) ? local : undefined;
  }

  /** A git directory in which this commit and its files can be read. */
  async holding(commit: string): Promise<Git> {
    return (await this.checkoutWith(commit)) ?? this.fetched(commit, DEPTHS[0]);
  }

  /** Of files of this commit. A partial clone, such as a sparse checkout, may list them and yet lack them. */
  async contents<Parsed>(commit: string, files: TreeFile[], parse: Parse<Parsed>): Promise<Parsed[]> {
    const git = await this.holding(commit);
    return git.contents(files, parse).catch(async (error: unknown) => {
      if (!(error instanceof GitFailed) || git instanceof Mirror) throw error;
      return (await this.fetched(commit, DEPTHS[0])).contents(files, parse);
    });
  }

  /** The text of the first of these files that the commit has. */
  async fileText(commit: string, paths: string[]): Promise<string | undefined> {
    const files = await (await this.holding(commit)).files(commit, paths);
    const file = paths.map((path) => files.find((each) => each.path === path)).find(Boolean);
    return file && (await this.contents(commit, [file], (text) => text))[0];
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
    const local = commitsIn(await (await this.checkoutWith(commit))?.ask([...walk, commit, '--']));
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
    const remoteBranches = `refs/remotes/${this.home}/`;
    const known = await this.checkout?.git.ask(['symbolic-ref', '--quiet', `${remoteBranches}HEAD`]);
    if (known) return known.replace(remoteBranches, '');
    const advertised = await this.askRemote((mirror) => mirror.text(['ls-remote', '--symref', 'origin', 'HEAD']));
    const named = advertised?.match(/^ref: refs\/heads\/(\S+)/)?.[1];
    if (named) return named;
    for (const usual of ['main', 'master']) if (await this.localTip(usual)) return usual;
    return undefined;
  }

  /** Nothing if the remote does not answer. */
  hasBranch(branch: string): Promise<boolean | undefined> {
    return this.askRemote(async (mirror) => (await mirror.advertised(`refs/heads/${branch}`)).size > 0);
  }

  private async localTip(branch: string): Promise<string | undefined> {
    const local = this.checkout?.git;
    return (await local?.commitOf(`refs/remotes/${this.home}/${branch}`)) ?? (await local?.commitOf(branch));
  }

  /** The commit that a tag or a full id names. */
  async resolve(name: string): Promise<string | undefined> {
    const local = await this.checkout?.git.commitOf(name);
    if (local || /^[0-9a-f]{40,64}$/.test(name)) return local ?? name;
    const tag = `refs/tags/${name}`;
    return (await (await this.mirror()).advertised(tag, `${tag}^{}`)).get(tag);
  }

  /**
   * Where a commit left a branch, or any revision that the checkout knows. Nothing if they share no history. The remote
   * says where the branch is, since a workspace that is used again may remember it from long ago.
   */
  async mergeBase(commit: string, branch: string): Promise<string | undefined> {
    const local = this.checkout?.git;
    const ref = `refs/heads/${branch}`;
    const tip = (await this.askRemote((mirror) => mirror.advertised(ref)))?.get(ref) ?? (await this.localTip(branch));
    if (tip === undefined) return undefined;
    const known = await local?.ask(['merge-base', commit, tip]);
    if (known || !(await this.remote())) return known;
    for (const depth of DEPTHS) {
      // The remote may never have seen the commit, so each side is listed where it is known.
      const own = new Set(await this.pastOf(commit, depth));
      const base = (await this.pastOf(tip, depth)).find((each) => own.has(each));
      if (base) return base;
    }
    return undefined;
  }

  /** The commit and its ancestors through every parent, children first. */
  private async pastOf(commit: string, depth: number): Promise<string[]> {
    const walk = ['rev-list', '--topo-order', commit, '--'];
    const local = this.checkout?.git;
    const listed = await local?.ask(walk);
    const isWhole = listed && (await local?.ask(['rev-parse', '--is-shallow-repository'])) === 'false';
    const fetching = isWhole ? undefined : this.fetched(commit, depth);
    const mirror = await (listed ? fetching?.catch(() => undefined) : fetching);
    return ((await mirror?.text(walk)) ?? listed ?? '').split('\n');
  }
}
