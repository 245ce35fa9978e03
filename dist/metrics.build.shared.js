import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  ProfileView
} from "./metrics.profile-view.shared.js";
import {
  knownMetrics
} from "./metrics.counters.shared.js";
import {
  resourcesOf,
  summarizeCode
} from "./metrics.code.shared.js";
import {
  recogniseDevice
} from "./counters.devices.shared.js";
import {
  addHostCalls
} from "./profile.changed-builds.shared.js";
import {
  occupancyOf
} from "./metrics.occupancy.shared.js";
import {
  roleOf
} from "./profile.names.shared.js";
import {
  isBuild,
  rankCount
} from "./hardware.device.shared.js";
import {
  compareText,
  groupBy,
  maxBy,
  sumBy
} from "./collections.shared.js";

// src/metrics/build.ts
function summarizeBuild(build) {
  const { workload, commit, environment, warnings } = build;
  const tightestFirst = Object.entries(build.code ?? {}).sort(
    ([nameA, a], [nameB, b]) => b.scratchBytes - a.scratchBytes || b.spills - a.spills || b.vgprs - a.vgprs || compareText(nameA, nameB)
  );
  const kernels = tightestFirst.map(([name, code]) => {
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
      ...summarizeCode(build, name)
    };
  });
  const device = { name: environment.target ?? "GPU" };
  return { workload, commit, environment, device, runs: 0, passes: 0, kernels, warnings };
}

// src/metrics/summarize.ts
var longestFirst = (a, b) => (b.totalNs ?? 0) - (a.totalNs ?? 0) || b.calls - a.calls || compareText(a.name, b.name);
var totalsOf = (view, launches) => ({
  calls: view.mean("calls", launches),
  totalNs: view.mean("totalNs", launches) || void 0
});
function usageOf(view, launches) {
  const { calls, totalNs } = totalsOf(view, launches);
  return { calls, totalNs, perCallNs: view.perCallNs(launches) };
}
function operatorsOf(view, launches) {
  const attributed = launches.filter((at) => view.launch(at).range !== void 0);
  if (attributed.length === 0) return void 0;
  return [...groupBy(attributed, (at) => view.launch(at).range ?? "")].map(([name, under]) => ({ name, ...usageOf(view, under) })).filter(({ calls }) => calls > 0).sort(longestFirst);
}
function ranksOf(view, launches) {
  return [...groupBy(launches, (at) => view.launch(at).rank)].map(([rank, on]) => ({ rank, ...usageOf(view, on) })).sort((a, b) => a.rank - b.rank);
}
function hostCallsOf({ hostRuns }) {
  return addHostCalls(hostRuns.flat(), hostRuns.length).sort(longestFirst);
}
function overviewOf(view) {
  const { profile, runs } = view;
  const working = view.kernels.filter(({ name }) => roleOf(name) !== "collective").flatMap(({ launches }) => launches);
  const gpuTimeNs = view.mean("totalNs", working);
  const ranks = rankCount(profile) > 1 ? ranksOf(view, working) : void 0;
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
    gpuTimeNs: gpuTimeNs || void 0,
    wallNs: sumBy(runs, ({ wallNs }) => wallNs ?? Number.NaN) / runs.length || void 0,
    ranks,
    slowestRank: slowest?.rank,
    imbalance: ranks && slowest?.totalNs ? slowest.totalNs * ranks.length / gpuTimeNs - 1 : void 0,
    apiCalls: apiCalls.length > 0 ? apiCalls : void 0
  };
}
function summarizeKernel(view, kernel, overview, call = view.callOf(kernel)) {
  const { name, launches } = kernel;
  const role = roleOf(name);
  const { calls, totalNs, perCallNs } = usageOf(view, launches);
  const derived = view.metricsOf(call);
  const { limiter, computeRoof, occupancyLimit } = derived;
  const counters = {};
  let counterDispatches;
  const shapes = kernel.shapes.filter((shape) => view.mean("calls", shape.launches) > 0);
  view.counters.measured(
    shapes.flatMap((shape) => shape.launches),
    (counter, sum, dispatches) => {
      counters[counter] = sum;
      if (dispatches === calls) return;
      counterDispatches ??= {};
      counterDispatches[counter] = dispatches;
    }
  );
  return {
    name,
    role,
    calls,
    totalNs,
    perCallNs,
    share: role !== "collective" && totalNs && overview.gpuTimeNs ? totalNs / overview.gpuTimeNs : void 0,
    counters,
    counterDispatches,
    metrics: knownMetrics(derived, calls),
    limiter,
    computeRoof,
    occupancyLimit,
    shapes: shapes.map(({ grid, workgroup, launches: ofShape }) => ({ grid, workgroup, ...usageOf(view, ofShape) })),
    operators: operatorsOf(view, launches),
    ranks: overview.ranks && ranksOf(view, launches),
    ...summarizeCode(view.profile, name)
  };
}
function summarize(profile) {
  if (isBuild(profile)) return summarizeBuild(profile);
  const view = new ProfileView(profile);
  const overview = overviewOf(view);
  return {
    ...overview,
    kernels: view.timedKernels().map((kernel) => summarizeKernel(view, kernel, overview)).sort(longestFirst),
    operators: operatorsOf(view, [...profile.launches.keys()]),
    warnings: profile.warnings
  };
}

export {
  summarizeBuild,
  longestFirst,
  totalsOf,
  hostCallsOf,
  overviewOf,
  summarizeKernel,
  summarize
};
