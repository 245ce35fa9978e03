import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { UserError } from '../errors.ts';
import { retry } from '../system/retry.ts';
import { OWN_TAG, strayEnder, TAG } from '../system/strays.ts';
import { blobsIn } from './batch.ts';

export type GitConfig = [key: string, value: string][];

/** Git ran and refused. The message is git's own, without any password that a URL held. */
export class GitFailed extends UserError {}

export const withoutPassword = (said: string) => said.replace(/\/\/[^/\s]*@/g, '//');

export interface TreeFile {
  path: string;
  blob: string;
}

export type Parse<Parsed> = (text: string, path: string) => Parsed;

const OUTAGE =
  /error: (429|5\d\d)|HTTP (429|5\d\d)|timed out|too slow|reset by peer|early EOF|Empty reply|resolve host/i;
const DISK_FULL = /^(?!.*remote).*(No space left on device|Disk quota exceeded|Out of diskspace)/m;
const RETRY_DELAYS_MS = [1000, 3000, 9000];

// Set when we are run from a git hook. They would point every command at the user's repository.
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX)$/;

/** Configuration travels in the environment, so that a secret in it reaches no command line and no file. */
function environmentWith(config: GitConfig): NodeJS.ProcessEnv {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of config) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return {
    ...env,
    GIT_CONFIG_COUNT: String(count),
    GIT_LITERAL_PATHSPECS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
  };
}

interface GitOptions {
  /** Names the repository, so that git need not look for it: before 2.38 it takes safe.directory from files alone. */
  isTop?: boolean;
  /** Ends a command that is running, and refuses any more. */
  signal?: AbortSignal;
}

/** Runs git in one folder. */
export class Git {
  private readonly env: NodeJS.ProcessEnv;

  constructor(
    readonly folder: string,
    config: GitConfig = [],
    readonly options: GitOptions = {},
  ) {
    this.env = { ...environmentWith(config), ...(options.isTop && { GIT_DIR: '.git', GIT_WORK_TREE: '.' }) };
  }

  private async run<Output>(
    args: string[],
    input: string,
    collect: (stdout: Readable) => Promise<Output>,
  ): Promise<Output> {
    const { signal } = this.options;
    signal?.throwIfAborted();
    // Git stays in our process group, where ssh can ask for a passphrase, so its children are found by their tag.
    const tag = `${OWN_TAG}.${randomUUID()}`;
    const child = spawn('git', args, { cwd: this.folder, env: signal ? { ...this.env, [TAG]: tag } : this.env });
    let ending: Promise<unknown> | undefined;
    const end = () => {
      const [program = '', ...words] = strayEnder(tag);
      ending = once(spawn(program, words, { stdio: 'ignore', detached: true }), 'exit').catch(() => {});
      if (child.pid) child.kill();
    };
    signal?.addEventListener('abort', end);
    // Git may exit without reading its input, and its exit status says why.
    child.stdin.on('error', () => {}).end(input);
    const output = Promise.all([collect(child.stdout), text(child.stderr)]);
    output.catch(() => {});
    try {
      const [code] = await once(child, 'exit');
      if (code === 0) return (await output)[0];
      signal?.throwIfAborted();
      const said = (await output)[1].replace(/^(hint|warning):.*\n/gm, '') || `git ${args[0]} was stopped.`;
      if (DISK_FULL.test(said)) throw new UserError(`The disk that holds ${this.folder} is full. Free some space.`);
      throw new GitFailed(withoutPassword(said).trim());
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      throw new UserError('git is not on PATH. Install git 2.31 or later.');
    } finally {
      signal?.removeEventListener('abort', end);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      await ending;
    }
  }

  async text(args: string[], input = ''): Promise<string> {
    return (await this.run(args, input, text)).trimEnd();
  }

  /** Runs a command that talks to the remote, and waits out a rate limit or a short outage. */
  remotely(args: string[], input?: string): Promise<string> {
    const delayAfter = (error: unknown, attempt: number) =>
      error instanceof GitFailed && OUTAGE.test(error.message) ? RETRY_DELAYS_MS[attempt] : undefined;
    return retry(() => this.text(args, input), { delayAfter, signal: this.options.signal });
  }

  /** For a question that git answers with "no" by failing. */
  async ask(args: string[]): Promise<string | undefined> {
    try {
      return await this.text(args);
    } catch (error) {
      if (error instanceof GitFailed) return undefined;
      throw error;
    }
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
  }

  /** The files of a commit at or under these paths, or all of them. */
  async files(commit: string, paths: string[] = []): Promise<TreeFile[]> {
    const listing = await this.text(['ls-tree', '-r', '-z', '--full-tree', commit, '--', ...paths]);
    return [...listing.matchAll(/\d+ blob (\w+)\t([^\0]+)\0/g)].map(([, blob = '', path = '']) => ({ blob, path }));
  }

  /** Each file is parsed as it comes, so that no more than one is held as text. */
  contents<Parsed>(files: TreeFile[], parse: Parse<Parsed>): Promise<Parsed[]> {
    return this.run(['cat-file', '--batch'], files.map(({ blob }) => `${blob}\n`).join(''), async (stdout) => {
      const parsed: Parsed[] = [];
      for await (const content of blobsIn(stdout)) {
        const path = files[parsed.length]?.path ?? '';
        if (content === undefined) throw new GitFailed(`The contents of ${path} are missing from the repository.`);
        parsed.push(parse(content, path));
      }
      return parsed;
    });
  }
}
