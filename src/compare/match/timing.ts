// The value that one run gives: a mean over its dispatches after warm-up, so that a slow tail counts.
import type { ProfileView } from '../../metrics/profile-view.ts';
import { type Kernel, steadyNs, sumAt } from '../../profile/kernels.ts';
import type { Run } from '../../profile/profile.ts';
import { median } from '../../stats/order.ts';

/** The kernel's time in the run, had its warm-up been as quick as the rest. */
export function steadyTotalNs(run: Run, { shapes }: Kernel): number {
  let total = 0;
  for (const { launches } of shapes) total += steadyNs(run, launches) * sumAt(run.calls, launches) || 0;
  return total;
}

export const callsByRun = ({ runs }: ProfileView, launches: number[]) => runs.map((run) => sumAt(run.calls, launches));

export const typicalCalls = (view: ProfileView, launches: number[]) => median(callsByRun(view, launches));

export const typicalTotalNs = (view: ProfileView, kernel: Kernel) =>
  median(view.runs.map((run) => steadyTotalNs(run, kernel)));

/** Dispatches that a run's value rests on. */
export function steadyCalls(view: ProfileView, launches: number[]): number {
  return Math.max(1, median(view.runs.map((run) => sumAt(run.calls, launches) - sumAt(run.warmupCalls, launches))));
}
