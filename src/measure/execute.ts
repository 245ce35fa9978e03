// One execution of a workload under rocprofv3, from resetting its state to reading what it left.
import { cpSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { join as joinWords } from 'shlex';
import { UserError } from '../errors.ts';
import { NoKernels } from '../formats/errors.ts';
import { readRun } from '../formats/read.ts';
import type { Profile } from '../profile/profile.ts';
import { makeFolder } from '../system/files.ts';
import { BASH, type Workload } from './launchers/launcher.ts';
import { missingProcesses } from './launchers/ranks.ts';
import { cardOf } from './machine/card.ts';
import { type Finished, succeeded } from './processes/child.ts';
import { installPythonRanges } from './python/python-ranges.ts';
import { profilerOptions, rankScript } from './rocprofv3/command-line.ts';
import { CANCELLED, failureOf } from './rocprofv3/failure.ts';
import { FatalWatch } from './rocprofv3/fatal.ts';
import { withoutLitter } from './rocprofv3/litter.ts';
import type { Profiler } from './rocprofv3/profiler.ts';
import type { Workspace } from './workspace.ts';

/** One build of the workload, with its profiler and the place where it runs. */
export interface Build {
  workspace: Workspace;
  workload: Workload;
  profiler: Profiler;
}

/** What an execution records. */
export interface Recording {
  /** For rocprofv3. */
  options?: string[];
  /** Lines of bash that each rank runs first. There "$scratch" is a new folder of its own. */
  exports?: string[];
  /** Wraps the workload's run, and nothing before or after it. `scratch` holds the ranks' folders. */
  around?<Result>(run: () => Promise<Result>, scratch: string): Promise<Result>;
}

export interface Request extends Recording {
  /** Less than the timeout setting, where a hang can be told sooner. */
  timeoutMs?: number;
  onLines?(text: string): void;
  /** Replaces the usual reading of rocprofv3's output. */
  read?(raw: string): Promise<Profile>;
}

export interface Execution {
  finished: Finished;
  fatal: FatalWatch;
  /** The folder with rocprofv3's output. */
  raw: string;
  scratch: string;
  /** Whatever could be read, even after a crash. */
  profile?: Profile;
  /** Why the output is not that of a whole run. */
  flaw?: UserError;
}

/** Runs a script such as `setup`: once, unprofiled, and in the launcher's container. */
export async function prepare(workspace: Workspace, name: string, script: string | undefined): Promise<void> {
  if (script === undefined) return;
  await workspace.locate();
  const start = workspace.script(name, 'exec "$@"', 'preparation');
  const finished = await workspace.run([...workspace.entry, ...start, ...BASH, script], { lifetime: 'preparation' });
  if (!succeeded(finished)) throw failureOf(`The ${name} script`, finished, 'Correct it, and run again.');
}

/** The shared folder may be on another file system, and is removed with the job. */
function move(from: string, to: string): void {
  // One job may measure more than once.
  rmSync(to, { recursive: true, force: true });
  makeFolder(dirname(to));
  try {
    renameSync(from, to);
  } catch {
    cpSync(from, to, { recursive: true });
  }
}

function noKernels(region: string | undefined): NoKernels {
  return new NoKernels(
    region === undefined
      ? 'The workload ran, but no GPU kernel was recorded. Check that it does not fall back to the CPU, and that the process that uses the GPU ends normally: one that is killed or calls _exit writes nothing. A container belongs in the launcher setting.'
      : `The workload ran, but launched no GPU kernel inside the region "${region}". Check that it uses the GPU, and that region names a range that the launching thread pushes with roctxRangePush.`,
  );
}

/** `name` is the execution's folder. */
export async function execute(build: Build, name: string, request: Request, riders: Recording[]): Promise<Execution> {
  const { workspace, workload, profiler } = build;
  const { settings, workDir, log, signal } = workspace.job;
  if (signal.aborted) throw new UserError(CANCELLED);
  await prepare(workspace, 'before-each', settings.beforeEach);

  const recordings = [request, ...riders];
  const [output, scratch] = [workspace.folder(name), workspace.folder(`${name}-scratch`)];
  const collect = recordings.flatMap(({ options = [] }) => options);
  const options = profilerOptions(profiler, settings, collect);
  const exports = [...installPythonRanges(workspace), ...recordings.flatMap(({ exports = [] }) => exports)];
  const folders = { output: workspace.inside(output), scratch: workspace.inside(scratch) };
  const start = workspace.script(name, rankScript({ profiler, options, ...folders, ranked: workload.ranked, exports }));
  log.detail(`${name}: ${joinWords([profiler.path, ...options])}`);

  const fatal = new FatalWatch();
  const onLines = (text: string) => {
    fatal.read(text);
    request.onLines?.(text);
  };
  const running = { timeoutMs: request.timeoutMs, stop: fatal.signal, onLines, writingTo: output };
  const run = recordings.reduce(
    (inner, recording) => () => recording.around?.(inner, scratch) ?? inner(),
    () => workspace.run(workload.wrapped(start), running),
  );
  const finished = await withoutLitter(workspace.cwd, profiler.hosts, run);
  workspace.checkRoom();

  const raw = join(workDir, 'raw', name);
  move(output, raw);
  const execution = { finished, fatal, raw, scratch };
  if (signal.aborted) return { ...execution, finished: { ...finished, ending: 'cancelled' } };
  const flaw = missingProcesses(raw, scratch);
  try {
    const profile = await (request.read?.(raw) ?? readRun(raw, { ...settings, isOneExecution: true }));
    const card = cardOf(profile.environment, profiler);
    const environment = { ...profile.environment, rocm: profiler.rocm, sdk: profiler.sdk, card };
    return { ...execution, flaw, profile: { ...profile, environment } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { ...execution, flaw: flaw ?? (error instanceof NoKernels ? noKernels(settings.region) : error) };
  }
}
