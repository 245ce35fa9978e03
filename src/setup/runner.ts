// What the commands that inspect a runner share: its launcher and its profiler, with no workload.
import type { Settings } from '../config/settings.ts';
import { describeWorkload, type Workload } from '../measure/launchers/launcher.ts';
import { Workspace } from '../measure/workspace.ts';
import { type Job, withJob } from '../system/job.ts';

export interface Runner {
  job: Job;
  workspace: Workspace;
  workload: Workload;
}

export function onRunner<Result>(
  settings: Settings,
  say: (line: string) => void,
  body: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  return withJob(say, async (job) => {
    const workspace = new Workspace({ ...job, settings });
    const workload = describeWorkload(workspace.launcher, settings.run ?? [], workspace.cwd);
    return body({ job, workspace, workload }).finally(() => workspace.close());
  });
}
