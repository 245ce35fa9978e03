// The workload that the settings describe, and the base build if there is one.
import { UserError } from '../errors.ts';
import type { Build } from './execute.ts';
import { describeWorkload } from './launchers/launcher.ts';
import { findProfiler } from './rocprofv3/profiler.ts';
import type { Workspace } from './workspace.ts';

export async function findBuilds(workspace: Workspace): Promise<{ candidate: Build; base?: Build }> {
  const { command, run, rocprofv3, baselineRun, baselineRocprofv3 } = workspace.job.settings;
  const program = command ?? run;
  if (program === undefined) {
    throw new UserError('There is no workload to measure. Set run to a bash script, or give a command after --.');
  }
  if (baselineRocprofv3 !== undefined && baselineRun === undefined) {
    throw new UserError(
      'baseline-rocprofv3 is set without baseline-run. Set baseline-run to the script that it should profile.',
    );
  }

  const workload = describeWorkload(workspace.launcher, program, workspace.cwd);
  if (workload.through([]).some((word) => /\bsrun\b/.test(word)) && process.env.SLURM_JOB_ID === undefined) {
    workload.warnings.push(
      'srun ran outside an allocation, so each run may have had other GPUs. Measure inside sbatch or salloc.',
    );
  }
  const candidate = { workspace, workload, profiler: await findProfiler(workspace, workload, rocprofv3) };
  if (baselineRun === undefined) return { candidate };

  const baseBuild = describeWorkload(workspace.launcher, baselineRun, workspace.cwd);
  const profiler = baselineRocprofv3 ? await findProfiler(workspace, baseBuild, baselineRocprofv3) : candidate.profiler;
  return { candidate, base: { workspace, workload: baseBuild, profiler } };
}
