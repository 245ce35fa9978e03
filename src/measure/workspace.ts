// Where one job's commands run: their folder, environment and container, and a folder that all of them share.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, closeSync, mkdirSync, mkdtempSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { join as joinWords, quote } from 'shlex';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { checkRoom } from '../system/files.ts';
import { type Job, removeFolder } from '../system/job.ts';
import { masked, secretsIn, workloadEnvironment } from './isolation.ts';
import { entryOf, launcherWords, losesDirectory } from './launchers/launcher.ts';
import { FIND_FOLDER, type Mount, parseMount, pathInside } from './launchers/mounts.ts';
import { type Finished, runChild } from './processes/child.ts';
import { ChildOutput } from './processes/output.ts';
import { endTagged, type Patience, startWatchdog, TAG, type Watchdog } from './processes/strays.ts';

const QUERY_TIMEOUT_MS = 20_000;
const AT_THE_END: Patience = { beforeTermMs: 0, beforeKillMs: 2000 };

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

export class Workspace {
  readonly cwd: string;
  readonly launcher: string[];
  /** The words that enter the launcher's container, if it has one. */
  readonly entry: string[];
  shared: string;
  private readonly secrets: string[];
  private readonly env: NodeJS.ProcessEnv;
  private readonly id = randomUUID();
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
    mkdirSync(path, { recursive: true });
    if (this.entry.length > 0) chmodSync(path, 0o777);
    return path;
  }

  write(name: string, text: string): string {
    const path = join(this.shared, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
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
    const watchdog = this.watched();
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
      onStart: watchdog.watch,
      endStrays: (patience) => this.end(tag, { ...patience, writingTo: signal.aborted ? undefined : writingTo }),
      mayLinger: lifetime === 'preparation',
    }).finally(() => watchdog.watch(undefined));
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
  }

  async close(): Promise<void> {
    await this.end(this.id, AT_THE_END);
    for (const lock of this.locks) closeSync(lock);
    this.hold([]);
    removeFolder(this.shared, this.job.log.progress);
  }

  private share(parent: string, prefix: string): string {
    mkdirSync(parent, { recursive: true });
    const folder = mkdtempSync(join(parent, prefix));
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
  private enders(tag: string, patience: Patience): string[][] {
    const writingTo = patience.writingTo && this.inside(patience.writingTo);
    const inContainer = [...this.entry, ...endTagged(tag, { ...patience, writingTo })];
    return [endTagged(tag, patience), ...(this.entry.length > 0 ? [inContainer] : [])];
  }

  private async end(tag: string, patience: Patience): Promise<void> {
    const { settings, signal } = this.job;
    const timeout = patience.beforeTermMs + patience.beforeKillMs + QUERY_TIMEOUT_MS;
    // A cancel cuts a long wait short, and `close` then ends what is left.
    const [limit, cancel] = patience.writingTo ? [timeout + settings.timeout, signal] : [timeout, undefined];
    await Promise.all(this.enders(tag, patience).map((argv) => this.outputOf(argv, Math.ceil(limit), cancel)));
  }

  private watched(): Watchdog {
    this.watchdog ??= startWatchdog({
      cleanUp: `${this.enders(this.id, AT_THE_END).map(joinWords).join(' & ')}; wait`,
      folders: [this.shared, this.job.workDir],
      locks: this.locks,
      cwd: this.cwd,
      env: this.env,
    });
    return this.watchdog;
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
