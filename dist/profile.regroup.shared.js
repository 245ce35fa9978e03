import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  RESOURCES,
  moveLoop
} from "./hardware.device.shared.js";
import {
  compareText,
  entry
} from "./collections.shared.js";

// src/profile/regroup.ts
function inStoredOrder(a, b) {
  return compareText(a.kernel, b.kernel) || a.grid - b.grid || a.workgroup - b.workgroup || compareText(a.range ?? "", b.range ?? "") || a.rank - b.rank;
}
function regroup(profiles, relabel) {
  const byKernel = /* @__PURE__ */ new Map();
  const timed = /* @__PURE__ */ new Set();
  const join = (launch, isTimed) => {
    const key = `${launch.grid}/${launch.workgroup}/${launch.rank}/${launch.range ?? ""}`;
    const joined = entry(
      entry(byKernel, launch.kernel, () => /* @__PURE__ */ new Map()),
      key,
      () => ({ ...launch })
    );
    if (isTimed === timed.has(joined)) joined.firstNs = Math.min(joined.firstNs, launch.firstNs);
    else if (isTimed) joined.firstNs = launch.firstNs;
    if (isTimed) timed.add(joined);
    for (const resource of RESOURCES) {
      const amount = launch[resource];
      joined[resource] = amount === void 0 ? joined[resource] : Math.max(amount, joined[resource] ?? 0);
    }
    return joined;
  };
  const targets = profiles.map(
    (profile) => profile.launches.map((launch) => {
      const relabelled = relabel(launch, profile);
      return relabelled && join(relabelled, profile.runs.length > 0);
    })
  );
  const launches = [...byKernel.values()].flatMap((each) => [...each.values()]).sort(inStoredOrder);
  const indexes = new Map(launches.map((launch, at) => [launch, at]));
  const runs = [];
  const passes = [];
  profiles.forEach((profile, which) => {
    const destinations = (targets[which] ?? []).map((launch) => launch && indexes.get(launch));
    const move = (values) => {
      const moved = new Array(launches.length).fill(0);
      destinations.forEach((to, from) => {
        if (to !== void 0) moved[to] = (moved[to] ?? 0) + (values[from] ?? 0);
      });
      return moved;
    };
    for (const run of profile.runs) {
      const loops = run.loops?.flatMap((loop) => moveLoop(loop, (launch) => destinations[launch]));
      runs.push({ ...mapRun(run, move), loops });
    }
    for (const pass of profile.passes) passes.push(mapPass(pass, move));
  });
  return { launches, runs, passes };
}
function mapRun(run, map) {
  const { calls, totalNs, warmupCalls, warmupNs } = run;
  return { ...run, calls: map(calls), totalNs: map(totalNs), warmupCalls: map(warmupCalls), warmupNs: map(warmupNs) };
}
function mapPass({ calls, totalNs, counters }, map) {
  const mapped = Object.entries(counters).map(([name, { sums, dispatches }]) => [
    name,
    { sums: map(sums), dispatches: dispatches && map(dispatches) }
  ]);
  return { calls: map(calls), totalNs: map(totalNs), counters: Object.fromEntries(mapped) };
}

export {
  inStoredOrder,
  regroup
};
