// What a build's code says of its kernels before any has run.
import { compareText } from '../collections.ts';
import { roleOf } from '../profile/names.ts';
import type { Profile } from '../profile/profile.ts';
import { resourcesOf, summarizeCode } from './code.ts';
import { occupancyOf } from './occupancy.ts';
import type { KernelSummary, Summary } from './summary.ts';

/** Kernels that spill come first, then those with most registers. */
export function summarizeBuild(build: Profile): Summary {
  const { workload, commit, environment, warnings } = build;
  const tightestFirst = Object.entries(build.code ?? {}).sort(
    ([nameA, a], [nameB, b]) =>
      b.scratchBytes - a.scratchBytes || b.spills - a.spills || b.vgprs - a.vgprs || compareText(nameA, nameB),
  );
  const kernels = tightestFirst.map(([name, code]): KernelSummary => {
    const { vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills, workgroup = 0 } = code;
    const occupancy = occupancyOf(resourcesOf(code, environment.target), workgroup, environment.target);
    const metrics = { vgprs, agprs, sgprs, ldsPerWorkgroup: ldsBytes, scratchBytes, spills };
    return {
      name,
      role: roleOf(name),
      calls: 0,
      counters: {},
      metrics: occupancy ? { ...metrics, occupancy: occupancy.wavesPerCu } : metrics,
      occupancyLimit: occupancy?.limit,
      shapes: [],
      ...summarizeCode(build, name),
    };
  });
  const device = { name: environment.target ?? 'GPU' };
  return { workload, commit, environment, device, runs: 0, passes: 0, kernels, warnings };
}
