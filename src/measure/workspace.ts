// Where one job's commands run: their folder, environment and container, and a folder that all of them share.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, closeSync, mkdtempSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { join as joinWords, quote } from 'shlex';
import type { Settings } from '../config/settings.ts';
import { cannotWrite, UserError } from '../errors.ts';
import { checkRoom, makeFolder } from '../system/files.ts';
import type { Job } from '../system/job.ts';
import { AT_ONCE, type Patience, strayEnder, TAG } from '../system/strays.ts';
import { removeFolder } from '../system/temporary.ts';
import { startWatchdog, type Watchdog } from '../system/watchdog.ts';
import { masked, secretsIn, workloadEnvironment } from './isolation.ts';
import { entryOf, launcherWords, losesDirectory } from './launchers/launcher.ts';
import { FIND_FOLDER, type Mount, parseMount, pathInside } from './launchers/mounts.ts';
import { type Finished, runChild } from './processes/child.ts';
import { ProcessGroups } from './processes/groups.ts';
import { ChildOutput } from './processes/output.ts';

const QUERY_TIMEOUT_MS = 20_000;

/** What a `run` leaves behind is ended with it. What a `preparation` starts, such as a server, lasts for the job. */
type Lifetime = 'run' | 'preparation';

export interface Measuring extends Omit<Job, 'logFile' | 'fullLogFile'> {
  settings: Settings;
}

export interface Running {
  lifetime?: Lifetime;
  timeoutMs?: number;
  stop?: AbortSignal;
  onLines?(text: string): void;
  /** Processes that outlast the command are waited for while they write here. */
  writingTo?: string;
}

function writingIn<T>(folder: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw cannotWrite(`The folder ${folder}`, error, 'set output-dir to another');
  }
}

export class Workspace {
  readonly cwd: string;
  readonly launcher: string[];
  /** The words that enter the launcher's container, if it has one. */
  readonly entry: string[];
  shared: string;
  private readonly secrets: string[];
  private readonly env: NodeJS.ProcessEnv;
  private readonly id = randomUUID();
  private readonly groups = new ProcessGroups(() => this.watch());
  private mount: Mount = { outside: '', inside: '' };
  private located?: Promise<void>;
  private watchdog?: Watchdog;
  private locks: number[] = [];

  constructor(readonly job: Measuring) {
    const { settings, workDir } = job;
    this.cwd = resolve(settings.workingDirectory ?? '.');
    if (!statSync(this.cwd, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UserError(`The folder ${this.cwd} does not exist. Correct the working-directory setting.`);
    }
    this.launcher = launcherWords(settings);
    this.entry = entryOf(this.launcher);
    this.secrets = secretsIn(process.env, settings.githubToken);
    this.env = { ...workloadEnvironment(process.env, this.secrets), PWD: this.cwd };
    this.shared = this.share(resolve(settings.outputDir ?? workDir), 'rocprof-gate-');
  }

  /** Finds where the container sees the shared folder. If it does not, the one in the checkout may do. */
  locate(): Promise<void> {
    this.located ??= this.entry.length > 0 ? this.findMount() : Promise.resolve();
    return this.located;
  }

  /** A path of ours, as the workload sees it. */
  inside(path: string): string {
    return pathInside(path, this.mount);
  }

  checkRoom(): void {
    checkRoom(this.shared, 'Free some space, or set output-dir to a folder on another disk.');
  }

  /** A new folder that the workload can write to. */
  folder(name: string): string {
    const path = join(this.shared, name);
    writingIn(this.shared, () => makeFolder(path));
    if (this.entry.length > 0) chmodSync(path, 0o777);
    return path;
  }

  write(name: string, text: string): string {
    const path = join(this.shared, name);
    writingIn(this.shared, () => {
      makeFolder(dirname(path));
      writeFileSync(path, text);
    });
    return path;
  }

  /** The words that run this bash. It sets its own environment, since a launcher may pass on none of ours. */
  script(name: string, body: string, lifetime: Lifetime = 'run'): string[] {
    const preamble = [
      `export ${TAG}=${this.id}.${lifetime}`,
      `unset "\${!ROCPROF_@}"`,
      // A crash would leave its core file in the checkout.
      'ulimit -Sc 0',
      ...(losesDirectory(this.launcher) ? [`cd ${quote(this.inside(this.cwd))} 2>/dev/null`] : []),
    ];
    return ['bash', this.inside(this.write(`${name}.sh`, `${[...preamble, body].join('\n')}\n`))];
  }

  run(argv: string[], { lifetime = 'run', timeoutMs, stop, onLines, writingTo }: Running = {}): Promise<Finished> {
    const { settings, log, signal } = this.job;
    const tag = `${this.id}.${lifetime}`;
    log.transcript(masked(`$ ${joinWords(argv)}`, this.secrets));
    return runChild({
      argv,
      cwd: this.cwd,
      env: { ...this.env, [TAG]: tag },
      timeoutMs: timeoutMs ?? settings.timeout,
      longestWaitMs: settings.timeout,
      signal,
      stop,
      output: new ChildOutput(log, this.secrets, onLines),
      onStart: this.groups.add,
      endStrays: (patience) => this.end(tag, { ...patience, writingTo: signal.aborted ? undefined : writingTo }),
      mayLinger: lifetime === 'preparation',
    }).finally(this.groups.forgetEmpty);
  }

  /** The standard output of a short bash command in the workload's container, or nothing if it failed. */
  query(command: string, args: string[] = [], entry = this.entry): Promise<string | undefined> {
    return this.outputOf([...entry, 'bash', '-c', command, 'bash', ...args], QUERY_TIMEOUT_MS);
  }

  /** Keeps these locks until the job's last process has ended, however the job ends. */
  hold(locks: number[]): void {
    this.locks = locks;
    this.watchdog?.dismiss();
    this.watchdog = undefined;
    this.watch();
  }

  async close(): Promise<void> {
    await this.end(this.id, AT_ONCE, this.groups.ids);
    this.groups.close();
    for (const lock of this.locks.splice(0)) closeSync(lock);
    this.watchdog?.dismiss();
    removeFolder(this.shared, this.job.log.progress);
  }

  private share(parent: string, prefix: string): string {
    const folder = writingIn(parent, () => {
      makeFolder(parent);
      return mkdtempSync(join(parent, prefix));
    });
    // A container's user need not be ours.
    if (this.entry.length > 0) chmodSync(folder, 0o755);
    return folder;
  }

  private async findMount(): Promise<void> {
    const find = async (folder: string) => parseMount(await this.query(FIND_FOLDER, [folder]));
    let mount = await find(this.shared);
    if (!mount && this.job.settings.outputDir === undefined) {
      const inCheckout = this.share(this.cwd, '.rocprof-gate-');
      writeFileSync(join(inCheckout, '.gitignore'), '*\n');
      mount = await find(inCheckout);
      removeFolder(mount ? this.shared : inCheckout, this.job.log.progress);
      if (mount) this.shared = inCheckout;
    }
    this.mount = mount ?? this.mount;
  }

  /** One command line for this host, and one for the container. */
  private enders(tag: string, patience: Patience, groups?: number[]): string[][] {
    const writingTo = patience.writingTo && this.inside(patience.writingTo);
    const inContainer = [...this.entry, ...strayEnder(tag, { ...patience, writingTo })];
    return [strayEnder(tag, patience, groups), ...(this.entry.length > 0 ? [inContainer] : [])];
  }

  private async end(tag: string, patience: Patience, groups?: number[]): Promise<void> {
    const { settings, signal } = this.job;
    const timeout = patience.beforeTermMs + patience.beforeKillMs + QUERY_TIMEOUT_MS;
    // A cancel cuts a long wait short, and `close` then ends what is left.
    const [limit, cancel] = patience.writingTo ? [timeout + settings.timeout, signal] : [timeout, undefined];
    await Promise.all(this.enders(tag, patience, groups).map((argv) => this.outputOf(argv, Math.ceil(limit), cancel)));
  }

  /** The watchdog keeps the locks, so that the next job waits until the workload has gone. */
  private watch(): void {
    this.watchdog ??= startWatchdog({ locks: this.locks, cwd: this.cwd, env: this.env });
    const ending = this.enders(this.id, AT_ONCE, this.groups.ids).map(joinWords).join(' & ');
    this.watchdog.ifKilled(`${ending}; wait; ${joinWords(['rm', '-rf', this.shared, this.job.workDir])}`);
  }

  private outputOf([program = '', ...args]: string[], timeout: number, signal?: AbortSignal) {
    const options = {
      cwd: this.cwd,
      env: this.env,
      timeout,
      signal,
      killSignal: 'SIGKILL',
      maxBuffer: 1 << 26,
    } as const;
    return new Promise<string | undefined>((done) => {
      execFile(program, args, options, (error, stdout) => done(error ? undefined : stdout)).stdin?.end();
    });
  }
}
