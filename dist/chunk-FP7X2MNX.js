import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  ProfileView
} from "./chunk-342PHNJ7.js";
import {
  deriveMetrics,
  knownMetrics
} from "./chunk-JAPTD647.js";
import {
  recogniseDevice
} from "./chunk-CQDXZAW6.js";
import {
  addHostCalls
} from "./chunk-LM2CWQDX.js";
import {
  roleOf
} from "./chunk-ISJNKCCF.js";
import {
  rankCount
} from "./chunk-32CIHY6P.js";
import {
  compareText,
  groupBy,
  maxBy,
  sumBy
} from "./chunk-AXPIPRA2.js";

// src/metrics/summarize.ts
var longestFirst = (a, b) => (b.totalNs ?? 0) - (a.totalNs ?? 0) || b.calls - a.calls || compareText(a.name, b.name);
function usageOf(view, launches) {
  return { calls: view.mean("calls", launches), totalNs: view.mean("totalNs", launches) || void 0 };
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
  const { calls, totalNs } = usageOf(view, launches);
  const derived = deriveMetrics(call, view.hardware);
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
    share: role !== "collective" && totalNs && overview.gpuTimeNs ? totalNs / overview.gpuTimeNs : void 0,
    counters,
    counterDispatches,
    metrics: knownMetrics(derived, calls),
    limiter,
    computeRoof,
    occupancyLimit,
    shapes: shapes.map(({ grid, workgroup, launches: ofShape }) => ({ grid, workgroup, ...usageOf(view, ofShape) })),
    operators: operatorsOf(view, launches),
    ranks: overview.ranks && ranksOf(view, launches)
  };
}
function summarize(profile) {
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
  longestFirst,
  hostCallsOf,
  overviewOf,
  summarizeKernel,
  summarize
};
