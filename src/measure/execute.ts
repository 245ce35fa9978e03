// One execution of a workload under rocprofv3, from resetting its state to reading what it left.
import { cpSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { join as joinWords } from 'shlex';
import { UserError } from '../errors.ts';
import { NoKernels } from '../formats/errors.ts';
import { readRun } from '../formats/read.ts';
import type { Profile } from '../profile/profile.ts';
import { type Finished, succeeded } from './child.ts';
import { BASH, type Workload } from './launchers/launcher.ts';
import { missingRanks } from './launchers/ranks.ts';
import type { Watch } from './machine/disturbance.ts';
import { type Monitor, watching } from './machine/monitor.ts';
import { installPythonRanges } from './python/python-ranges.ts';
import { profilerOptions, rankScript } from './rocprofv3/command-line.ts';
import { CANCELLED, failureOf } from './rocprofv3/failure.ts';
import type { Profiler } from './rocprofv3/profiler.ts';
import type { Workspace } from './workspace.ts';

/** One build under one profiler. A same-job comparison has two. */
export interface Subject {
  workspace: Workspace;
  workload: Workload;
  profiler: Profiler;
}

export interface Execution {
  finished: Finished;
  watch: Watch;
  /** Whatever could be read, even after a crash. */
  profile?: Profile;
  /** Why the output is not that of a whole run. */
  flaw?: UserError;
}

/** Runs `setup` or `before-each`: once, unprofiled, and in the launcher's container. */
export async function prepare(workspace: Workspace, name: string, script: string | undefined): Promise<void> {
  if (script === undefined) return;
  const start = workspace.script(name, 'exec "$@"', 'preparation');
  const finished = await workspace.run([...workspace.entry, ...start, ...BASH, script], 'preparation');
  if (succeeded(finished)) return;
  const { timeout } = workspace.job.settings;
  throw failureOf(`The ${name} script`, finished, timeout, 'Correct it, and run again.');
}

/** The shared folder may be on another file system, and is removed with the job. */
function move(from: string, to: string): void {
  // One job may measure more than once.
  rmSync(to, { recursive: true, force: true });
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch {
    cpSync(from, to, { recursive: true });
  }
}

function rankFlaw(output: string, scratch: string): UserError | undefined {
  const { missing, size } = missingRanks(output, scratch);
  if (missing.length === 0) return undefined;
  const which = `${missing.length > 1 ? 'Ranks' : 'Rank'} ${missing.slice(0, 16).join(', ')}`;
  return new UserError(
    `${which} of ${size} left no kernels. Check that every rank uses a GPU, ends normally, and sees output-dir at the same path.`,
  );
}

/** `name` is the execution's folder, and `collect` the options that it needs beside the kernel trace. */
export async function execute(
  subject: Subject,
  name: string,
  collect: string[],
  monitor?: Monitor,
): Promise<Execution> {
  const { workspace, workload, profiler } = subject;
  const { settings, workDir, log, signal } = workspace.job;
  if (signal.aborted) throw new UserError(CANCELLED);
  await prepare(workspace, 'before-each', settings.beforeEach);

  const [output, scratch] = [workspace.folder(name), workspace.folder(`${name}-scratch`)];
  // Made by a container's root, this could not be emptied afterwards.
  workspace.folder(`${name}-scratch/.rocprofv3`);
  const options = profilerOptions(profiler, settings, collect);
  const exports = installPythonRanges(workspace);
  const start = workspace.script(
    name,
    rankScript({ profiler, options, output, scratch, ranked: workload.ranked, exports }),
  );
  log.detail(`${name}: ${joinWords([profiler.path, ...options])}`);
  const [finished, watch] = await watching(monitor, () => workspace.run(workload.wrapped(start)));

  const raw = join(workDir, 'raw', name);
  move(output, raw);
  const flaw = rankFlaw(raw, scratch);
  if (signal.aborted) return { finished: { ...finished, ending: 'cancelled' }, watch };
  try {
    const profile = await readRun(raw, settings);
    return {
      finished,
      watch,
      flaw,
      profile: { ...profile, environment: { ...profile.environment, rocm: profiler.rocm } },
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { finished, watch, flaw: error instanceof NoKernels ? noKernels(settings.region) : error };
  }
}

function noKernels(region: string | undefined): NoKernels {
  return new NoKernels(
    region === undefined
      ? 'The workload ran, but no GPU kernel was recorded. Check that it does not fall back to the CPU, and that the process that uses the GPU ends normally: one that is killed or calls _exit writes nothing. A container belongs in the launcher setting.'
      : `The workload ran, but launched no GPU kernel inside the region "${region}". Check that it uses the GPU, and that region names a range that the launching thread pushes with roctxRangePush.`,
  );
}
