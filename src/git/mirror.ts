import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { Git, type GitConfig, GitFailed, type Parse, type TreeFile } from './git.ts';

/** Nothing of the user's set-up may run in our directory, or outlive the command that started it. */
const QUIET: GitConfig = [
  ['core.hooksPath', '/dev/null'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['push.gpgSign', 'false'],
  ['safe.bareRepository', 'all'],
];

/** A temporary git directory that holds only what has been asked of the remote. */
export class Mirror extends Git {
  static async create(parent: string, remote: GitConfig, signal?: AbortSignal): Promise<Mirror> {
    const mirror = new Mirror(mkdtempSync(join(parent, 'git-')), [...remote, ...QUIET], { signal });
    await mirror.text(['init', '--quiet', '--bare', '--template=']);
    return mirror;
  }

  /** The commit of each branch or tag that the remote has under these patterns, by its full name. */
  async advertised(...patterns: string[]): Promise<Map<string, string>> {
    const listing = await this.remotely(['ls-remote', 'origin', ...patterns]);
    // An annotated tag is followed by its commit.
    return new Map([...listing.matchAll(/^(\w+)\t(.+?)(?:\^\{\})?$/gm)].map(([, id = '', ref = '']) => [ref, id]));
  }

  /** A remote that allows no filters sends more, which is slower and no less right. */
  async fetch(refspecs: string[], filter: 'blob:none' | 'tree:0', depth?: number): Promise<void> {
    // With no depth these are blobs, and a server would leave out any that it thought came with our commits.
    const [before, after] = depth ? [[], [`--depth=${depth}`]] : [['-c', 'fetch.negotiationAlgorithm=noop'], []];
    const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--recurse-submodules=no', `--filter=${filter}`];
    await this.remotely([...before, 'fetch', ...options, ...after, '--stdin', 'origin'], `${refspecs.join('\n')}\n`);
  }

  /** Fetches a branch and gives its newest commit, or nothing if the remote answers that it has no such branch. */
  async fetchBranch(branch: string, filter: 'blob:none' | 'tree:0', depth: number): Promise<string | undefined> {
    try {
      await this.fetch([`+refs/heads/${branch}:refs/fetched`], filter, depth);
    } catch (error) {
      if (error instanceof GitFailed && /couldn't find remote ref/i.test(error.message)) return undefined;
      throw error;
    }
    return this.text(['rev-parse', 'refs/fetched']);
  }

  /** One request for them all, where git by itself would make one for each. */
  fetchFiles(files: TreeFile[]): Promise<void> {
    return this.fetch([...new Set(files.map(({ blob }) => blob))], 'blob:none');
  }

  override async contents<Parsed>(files: TreeFile[], parse: Parse<Parsed>): Promise<Parsed[]> {
    await this.fetchFiles(files);
    return super.contents(files, parse);
  }
}
