import { compareText, groupBy, maxBy, sumBy } from '../collections.ts';
import { recogniseDevice } from '../hardware/devices.ts';
import { isBuild } from '../profile/code.ts';
import type { Kernel } from '../profile/kernels.ts';
import { addHostCalls } from '../profile/merge.ts';
import { roleOf } from '../profile/names.ts';
import { type HostCall, type Profile, rankCount } from '../profile/profile.ts';
import { summarizeBuild } from './build.ts';
import { summarizeCode } from './code.ts';
import type { Counters } from './counters.ts';
import { type Call, knownMetrics } from './derive.ts';
import { ProfileView } from './profile-view.ts';
import type { KernelSummary, Overview, Summary } from './summary.ts';

type Usage = Pick<KernelSummary, 'calls' | 'totalNs' | 'perCallNs'>;

export const longestFirst = (a: Usage & { name: string }, b: Usage & { name: string }) =>
  (b.totalNs ?? 0) - (a.totalNs ?? 0) || b.calls - a.calls || compareText(a.name, b.name);

export const totalsOf = (view: ProfileView, launches: number[]) => ({
  calls: view.mean('calls', launches),
  totalNs: view.mean('totalNs', launches) || undefined,
});

function usageOf(view: ProfileView, launches: number[]): Usage {
  const { calls, totalNs } = totalsOf(view, launches);
  return { calls, totalNs, perCallNs: view.perCallNs(launches) };
}

function operatorsOf(view: ProfileView, launches: number[]): KernelSummary['operators'] {
  const attributed = launches.filter((at) => view.launch(at).range !== undefined);
  if (attributed.length === 0) return undefined;
  return [...groupBy(attributed, (at) => view.launch(at).range ?? '')]
    .map(([name, under]) => ({ name, ...usageOf(view, under) }))
    .filter(({ calls }) => calls > 0)
    .sort(longestFirst);
}

function ranksOf(view: ProfileView, launches: number[]): NonNullable<KernelSummary['ranks']> {
  return [...groupBy(launches, (at) => view.launch(at).rank)]
    .map(([rank, on]) => ({ rank, ...usageOf(view, on) }))
    .sort((a, b) => a.rank - b.rank);
}

/** Host calls in the mean run. */
export function hostCallsOf({ hostRuns }: Profile): HostCall[] {
  return addHostCalls(hostRuns.flat(), hostRuns.length).sort(longestFirst);
}

export function overviewOf(view: ProfileView): Overview {
  const { profile, runs } = view;
  const working = view.kernels.filter(({ name }) => roleOf(name) !== 'collective').flatMap(({ launches }) => launches);
  const gpuTimeNs = view.mean('totalNs', working);
  const ranks = rankCount(profile) > 1 ? ranksOf(view, working) : undefined;
  const slowest = maxBy(ranks ?? [], ({ totalNs }) => totalNs ?? 0);
  const apiCalls = hostCallsOf(profile);
  return {
    workload: profile.workload,
    commit: profile.commit,
    environment: profile.environment,
    device: recogniseDevice(profile.environment, profile.ceilings),
    runs: runs.length,
    passes: profile.passes.length,
    serialised: runs[0]?.serialised,
    gpuTimeNs: gpuTimeNs || undefined,
    wallNs: sumBy(runs, ({ wallNs }) => wallNs ?? Number.NaN) / runs.length || undefined,
    ranks,
    slowestRank: slowest?.rank,
    imbalance: ranks && slowest?.totalNs ? (slowest.totalNs * ranks.length) / gpuTimeNs - 1 : undefined,
    apiCalls: apiCalls.length > 0 ? apiCalls : undefined,
  };
}

/** `call` replaces the kernel's own average call, for a caller that knows more counters. */
export function summarizeKernel(
  view: ProfileView,
  kernel: Kernel,
  overview: Overview,
  call: Call = view.callOf(kernel),
): KernelSummary {
  const { name, launches } = kernel;
  const role = roleOf(name);
  const { calls, totalNs, perCallNs } = usageOf(view, launches);
  const derived = view.metricsOf(call);
  const { limiter, computeRoof, occupancyLimit } = derived;
  const counters: Counters = {};
  let counterDispatches: Counters | undefined;
  // A shape that only a pass launched is another variant of the kernel.
  const shapes = kernel.shapes.filter((shape) => view.mean('calls', shape.launches) > 0);
  view.counters.measured(
    shapes.flatMap((shape) => shape.launches),
    (counter, sum, dispatches) => {
      counters[counter] = sum;
      if (dispatches === calls) return;
      counterDispatches ??= {};
      counterDispatches[counter] = dispatches;
    },
  );
  return {
    name,
    role,
    calls,
    totalNs,
    perCallNs,
    share: role !== 'collective' && totalNs && overview.gpuTimeNs ? totalNs / overview.gpuTimeNs : undefined,
    counters,
    counterDispatches,
    metrics: knownMetrics(derived, calls),
    limiter,
    computeRoof,
    occupancyLimit,
    shapes: shapes.map(({ grid, workgroup, launches: ofShape }) => ({ grid, workgroup, ...usageOf(view, ofShape) })),
    operators: operatorsOf(view, launches),
    ranks: overview.ranks && ranksOf(view, launches),
    ...summarizeCode(view.profile, name),
  };
}

export function summarize(profile: Profile): Summary {
  if (isBuild(profile)) return summarizeBuild(profile);
  const view = new ProfileView(profile);
  const overview = overviewOf(view);
  return {
    ...overview,
    kernels: view
      .timedKernels()
      .map((kernel) => summarizeKernel(view, kernel, overview))
      .sort(longestFirst),
    operators: operatorsOf(view, [...profile.launches.keys()]),
    warnings: profile.warnings,
  };
}
