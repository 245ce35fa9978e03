import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { newRecordPath, type RecordKey, UNKNOWN } from '../../../src/baselines/layout.ts';
import { environmentKey } from '../../../src/profile/environment.ts';
import { serializeProfile } from '../../../src/profile/file.ts';
import type { Profile } from '../../../src/profile/profile.ts';

export const STORE = 'rocprof-baselines';
export const NO_JOB = { matrix: UNKNOWN, inputs: UNKNOWN };

/** Keeps the machine's own git settings out of a test. */
export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@invalid',
};

export function git(cwd: string, args: string[], input?: string): string {
  const env = { PATH: process.env.PATH, ...GIT_ENV };
  return execFileSync('git', args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 30 }).trim();
}

/** A file's text, or null to delete it. */
export type Files = Record<string, string | null>;

/** The path and text of a record, by default of the workload `perf`. */
export function recordOf(commit: string, profile: Profile, key: Partial<RecordKey> = {}): [string, string] {
  const defaults = { workload: 'perf', environment: environmentKey(profile), job: NO_JOB, run: '0', attempt: '0' };
  return [newRecordPath({ ...defaults, commit, ...key }), serializeProfile(profile)];
}

/** A bare repository as git makes it, which allows no filters and refuses any push that would lose a commit. */
export class Origin {
  private readonly tips = new Map<string, string>();
  private made = 0;

  constructor(readonly path: string) {
    mkdirSync(path, { recursive: true });
    git(path, ['init', '--quiet', '--bare', '--template=', '--initial-branch=main']);
    appendFileSync(join(path, 'config'), '[receive]\ndenyNonFastForwards = true\nautoGc = false\n');
  }

  tip(branch: string): string {
    return this.tips.get(branch) as string;
  }

  /** Commits onto the branch, or onto `parents`, and gives the commits, oldest first. */
  commits(branch: string, changes: Files[], parents = [this.tip(branch)]): string[] {
    const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const stream = changes.flatMap((files, index) => [
      `commit refs/heads/${branch}\nmark :1\ncommitter test <test@invalid> ${1_700_000_000 + ++this.made} +0000\n`,
      data('A change'),
      ...parents.map((parent, order) => (parent && index === 0 ? `${order ? 'merge' : 'from'} ${parent}\n` : '')),
      ...Object.entries(files).map(([path, text]) =>
        text === null ? `D ${path}\n` : `M 644 inline ${path}\n${data(text)}`,
      ),
      '\nget-mark :1\n',
    ]);
    const commits = git(this.path, ['fast-import', '--quiet', '--force'], stream.join('')).split('\n');
    this.tips.set(branch, commits.at(-1) as string);
    return commits;
  }

  commit(branch: string, files: Files = {}, parents?: string[]): string {
    return this.commits(branch, [files], parents)[0] as string;
  }

  /** Fills the baseline branch. */
  store(...records: [string, string][]): void {
    this.commit(STORE, { 'rocprof-gate-baselines.md': '', ...Object.fromEntries(records) });
  }

  /** The paths of the records on a branch. */
  records(branch = STORE): string[] {
    if (!git(this.path, ['branch', '--list', branch])) return [];
    const paths = git(this.path, ['ls-tree', '-r', '--name-only', branch]).split('\n');
    return paths.filter((path) => path.endsWith('.json'));
  }

  read(path: string): string {
    return git(this.path, ['show', `${STORE}:${path}`]);
  }

  /** One commit, detached, as actions/checkout leaves it. */
  checkOut(commit: string, folder: string, url = this.path): void {
    git(folder, ['init', '--quiet', '--template=']);
    appendFileSync(
      join(folder, '.git/config'),
      `[remote "origin"]\nurl = ${url}\nfetch = +refs/heads/*:refs/remotes/origin/*\n`,
    );
    git(folder, ['fetch', '--quiet', '--depth=1', '--no-auto-gc', '--no-tags', this.path, commit]);
    git(folder, ['checkout', '--quiet', commit]);
  }
}
