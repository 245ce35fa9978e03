// Where one job's commands run: their folder, environment and container, and a folder that all of them share.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { join as joinWords, quote } from 'shlex';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { type Job, removeFolder } from '../system/job.ts';
import { type Finished, runChild } from './child.ts';
import { masked, secretsIn, workloadEnvironment } from './isolation.ts';
import { entryOf, launcherWords, losesDirectory } from './launchers/launcher.ts';
import { ChildOutput } from './output.ts';

/** Every process of ours inherits this variable, which is how the ones that leave their group are found. */
const TAG = 'GPU_GATE_PROCESS_TAG';
const QUERY_TIMEOUT_MS = 20_000;

const END_TAGGED = `
tagged() { grep -ls "${TAG}=$1" /proc/[0-9]*/environ | cut -d/ -f3; }
signal=TERM
for ((tenths = $2; tenths > -10; tenths--)); do
  pids=$(tagged "$1")
  [ -n "$pids" ] || exit 0
  ((tenths > 0)) || signal=KILL
  kill -s "$signal" $pids 2>/dev/null
  signal=0
  sleep 0.1
done`;

/** What a `run` leaves behind is ended with it. What a `preparation` starts, such as a server, lasts for the job. */
type Lifetime = 'run' | 'preparation';

export interface Measuring extends Omit<Job, 'logFile' | 'fullLogFile'> {
  settings: Settings;
}

export class Workspace {
  readonly cwd: string;
  readonly launcher: string[];
  /** The words that enter the launcher's container, if it has one. */
  readonly entry: string[];
  readonly shared: string;
  private readonly secrets: string[];
  private readonly env: NodeJS.ProcessEnv;
  private readonly id = randomUUID();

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

    const parent = resolve(settings.outputDir ?? workDir);
    mkdirSync(parent, { recursive: true });
    this.shared = mkdtempSync(join(parent, 'rocprof-gate-'));
    // A container's user need not be ours.
    if (this.entry.length > 0) chmodSync(this.shared, 0o755);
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
      ...(losesDirectory(this.launcher) ? [`cd ${quote(this.cwd)} 2>/dev/null`] : []),
    ];
    return ['bash', this.write(`${name}.sh`, `${[...preamble, body].join('\n')}\n`)];
  }

  run(argv: string[], lifetime: Lifetime = 'run'): Promise<Finished> {
    const { settings, log, signal } = this.job;
    const tag = `${this.id}.${lifetime}`;
    log.transcript(masked(`$ ${joinWords(argv)}`, this.secrets));
    return runChild({
      argv,
      cwd: this.cwd,
      env: { ...this.env, [TAG]: tag },
      timeoutMs: settings.timeout,
      signal,
      output: new ChildOutput(log, this.secrets),
      endStrays: (graceMs) => this.endTagged(tag, graceMs),
      mayLinger: lifetime === 'preparation',
    });
  }

  /** The standard output of a short bash command in the workload's container, or nothing if it failed. */
  query(
    command: string,
    args: string[] = [],
    entry = this.entry,
    timeout = QUERY_TIMEOUT_MS,
  ): Promise<string | undefined> {
    const [program = '', ...words] = [...entry, 'bash', '-c', command, 'bash', ...args];
    const options = { cwd: this.cwd, env: this.env, timeout, killSignal: 'SIGKILL', maxBuffer: 1 << 26 } as const;
    return new Promise((done) => {
      execFile(program, words, options, (error, stdout) => done(error ? undefined : stdout)).stdin?.end();
    });
  }

  async close(): Promise<void> {
    await this.endTagged(this.id, 2000);
    removeFolder(this.shared, this.job.log.progress);
  }

  private async endTagged(tag: string, graceMs: number): Promise<void> {
    const places = this.entry.length > 0 ? [[], this.entry] : [[]];
    const args = [tag, String(graceMs / 100)];
    await Promise.all(places.map((entry) => this.query(END_TAGGED, args, entry, graceMs + QUERY_TIMEOUT_MS)));
  }
}
