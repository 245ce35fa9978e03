import { UserError } from '../../errors.ts';
import type { Build } from '../execute.ts';
import { mayResetNode, NODE_RESET } from '../rocprofv3/hazards.ts';
import type { Workspace } from '../workspace.ts';
import { DESCRIBE_GPUS, visibleGpus } from './gpus.ts';
import { lockGpus } from './lock.ts';
import { findMonitor, type Monitor } from './monitor.ts';

/** Locks the GPUs that the workload can see until the workspace is closed. Resolves to what can watch them. */
export async function takeGpus(workspace: Workspace, builds: Build[]): Promise<Monitor | undefined> {
  const risky = builds.filter(({ profiler }) => mayResetNode(profiler, profiler.gpus));
  const usesSeveral = ({ profiler: { hosts }, workload: { workers = 1 } }: Build) =>
    workers > 1 || new Set(hosts).size < hosts.length;
  if (risky.some(usesSeveral) && !workspace.job.settings.allowNodeReset) throw new UserError(NODE_RESET);
  // This host's GPUs and locks say nothing about the hosts that a launcher sends the ranks to.
  if (builds[0]?.profiler.remote) return undefined;

  // Where profiling two GPUs at once can reset the node, another job must not profile its own meanwhile.
  const gpus = risky.length > 0 ? [] : visibleGpus(await workspace.query(DESCRIBE_GPUS));
  const names = gpus.map(({ renderNode }) => renderNode);
  workspace.hold(await lockGpus(names, workspace.job));
  return findMonitor(workspace);
}
