import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inRegion
} from "./profile.pattern.shared.js";
import {
  mergeCode
} from "./profile.listing.shared.js";
import {
  baseName,
  roleOf
} from "./profile.names.shared.js";
import {
  regroup
} from "./profile.regroup.shared.js";
import {
  counterNames,
  emptyProfile,
  moveLoop
} from "./hardware.device.shared.js";
import {
  kernelsOf,
  shapeKey,
  sumAt
} from "./profile.kernels.shared.js";
import {
  entry,
  groupBy,
  maxBy,
  sumBy
} from "./collections.shared.js";

// src/profile/changed-builds.ts
var COUNTER_FILE_GRID_RANGE = 2 ** 32;
var FIXED_AT_COMPILE_TIME = ["vgprs", "agprs", "sgprs", "scratchBytes"];
var keyOf = ({ grid, workgroup }) => `${grid % COUNTER_FILE_GRID_RANGE}/${workgroup}`;
var builtDifferently = (a, b) => FIXED_AT_COMPILE_TIME.some((key) => a[key] !== void 0 && b[key] !== void 0 && a[key] !== b[key]);
function checkBuilds(profiles) {
  const [timed, ...others] = profiles.toSorted((a, b) => Math.sign(b.runs.length) - Math.sign(a.runs.length));
  const known = /* @__PURE__ */ new Map();
  for (const launch of timed?.launches ?? []) entry(known, launch.kernel, () => /* @__PURE__ */ new Map()).set(keyOf(launch), launch);
  const counterpart = (launch) => known.get(launch.kernel)?.get(keyOf(launch));
  const changed = /* @__PURE__ */ new Set();
  for (const profile of others) {
    const totalNs = (profile.runs[0] ?? profile.passes[0])?.totalNs ?? [];
    for (const { name, shapes } of kernelsOf(profile)) {
      if (!known.has(name) || roleOf(name) !== "compute") continue;
      const heaviest = profile.launches[maxBy(shapes, (shape) => sumAt(totalNs, shape.launches))?.launches[0] ?? 0];
      if (!heaviest || heaviest.workgroup === 0 || known.get(name)?.has("0/0")) continue;
      const before = counterpart(heaviest);
      if (!before || builtDifferently(before, heaviest)) changed.add(name);
    }
  }
  return {
    asTimed(launch) {
      const before = counterpart(launch);
      if (!before) return launch;
      if (builtDifferently(before, launch) && !timed?.runs[0]?.serialised) return void 0;
      return launch.grid < COUNTER_FILE_GRID_RANGE ? { ...launch, grid: before.grid } : launch;
    },
    warnings: [...changed].map(
      (name) => `${baseName(name)} had another launch shape or other registers from one execution to the next, as when an autotuner picks another winner. Counters are not joined to the timing run of another variant. Fill the autotune cache in setup.`
    )
  };
}

// src/profile/pool.ts
var MAX_VARIANTS = 1e3;
var withoutNumbers = (range) => range?.replace(/\d+/g, "#");
function poolVariants(profile) {
  const poolers = /* @__PURE__ */ new Map();
  for (const [kernel, launches] of groupBy(profile.launches, (launch) => launch.kernel)) {
    if (launches.length === 1) continue;
    const count = (keyOf2) => new Set(launches.map(keyOf2)).size;
    const shapes = count(shapeKey);
    const poolShapes = shapes > MAX_VARIANTS || shapes > 1 && launches.some(({ workgroup }) => workgroup === 0);
    const poolRanges = count(({ range }) => range) > MAX_VARIANTS;
    if (!poolShapes && !poolRanges) continue;
    const numbersSuffice = poolRanges && count(({ range }) => withoutNumbers(range)) <= MAX_VARIANTS;
    poolers.set(kernel, (launch) => ({
      ...launch,
      ...poolShapes && { grid: 0, workgroup: 0 },
      ...poolRanges && { range: numbersSuffice ? withoutNumbers(launch.range) : void 0 }
    }));
  }
  if (poolers.size === 0) return profile;
  return { ...profile, ...regroup([profile], (launch) => poolers.get(launch.kernel)?.(launch) ?? launch) };
}

// src/profile/merge.ts
function firstKnown(objects) {
  const known = {};
  for (const object of objects.toReversed()) {
    for (const key in object) if (object[key] !== void 0) known[key] = object[key];
  }
  return known;
}
function mergeProfiles(...profiles) {
  const builds = checkBuilds(profiles);
  const { launches, runs, passes } = regroup(
    profiles,
    (launch, { runs: runs2 }) => runs2.length > 0 ? launch : builds.asTimed(launch)
  );
  const traced = runs.filter((run) => !run.serialised);
  return poolVariants({
    ...firstKnown([...profiles, emptyProfile()]),
    environment: firstKnown(profiles.map((profile) => profile.environment)),
    ...mergeCode(profiles),
    launches,
    runs: traced.length > 0 ? traced : runs,
    passes,
    hostRuns: profiles.flatMap((profile) => profile.hostRuns),
    droppedRows: sumBy(profiles, (profile) => profile.droppedRows),
    warnings: [.../* @__PURE__ */ new Set([...profiles.flatMap((profile) => profile.warnings), ...builds.warnings])].sort()
  });
}
function loopsOf(processes) {
  if (processes.some(({ runs }) => !runs[0]?.loops)) return void 0;
  let [offset, isDrawn] = [0, false];
  return processes.flatMap(({ launches, runs }) => {
    const loops = (runs[0]?.loops ?? []).flatMap(
      (loop) => moveLoop(isDrawn ? { ...loop, timeline: void 0 } : loop, (launch) => launch + offset)
    );
    offset += launches.length;
    isDrawn ||= loops.length > 0;
    return loops;
  });
}
function addProcesses(processes, ranks) {
  const together = {
    ...firstKnown(processes),
    environment: firstKnown(processes.map(({ environment }) => environment)),
    launches: processes.flatMap(({ launches }, at) => launches.map((launch) => ({ ...launch, rank: ranks[at] ?? 0 })))
  };
  const joined = (columnOf) => processes.flatMap((process) => columnOf(process) ?? process.launches.map(() => 0));
  const ofRuns = (key) => joined(({ runs }) => runs[0]?.[key]);
  together.runs = [
    {
      calls: ofRuns("calls"),
      totalNs: ofRuns("totalNs"),
      warmupCalls: ofRuns("warmupCalls"),
      warmupNs: ofRuns("warmupNs"),
      loops: loopsOf(processes)
    }
  ];
  const names = [...new Set(processes.flatMap(counterNames))];
  const counters = names.map((name) => {
    const counterOf = ({ passes }) => passes[0]?.counters[name];
    const coversAll = processes.every((process) => counterOf(process) && !counterOf(process)?.dispatches);
    const dispatchesOf = (process) => counterOf(process) && (counterOf(process)?.dispatches ?? process.passes[0]?.calls);
    return [
      name,
      { sums: joined((process) => counterOf(process)?.sums), dispatches: coversAll ? void 0 : joined(dispatchesOf) }
    ];
  });
  const ofPasses = (key) => joined(({ passes }) => passes[0]?.[key]);
  together.passes = names.length > 0 ? [{ calls: ofPasses("calls"), totalNs: ofPasses("totalNs"), counters: Object.fromEntries(counters) }] : [];
  return { ...together, ...regroup([together], (launch) => launch) };
}
function limitToRegion(profile, region) {
  if (region === void 0 || profile.region === region) return profile;
  const inside = regroup([profile], (launch) => inRegion(region, launch.range) ? launch : void 0);
  return { ...profile, ...inside, region };
}
function addHostCalls(calls, runs = 1) {
  return [...groupBy(calls, ({ name }) => name).values()].map((alike) => {
    const mean = (key) => sumBy(alike, (call) => call[key] ?? 0) / runs;
    return {
      ...alike[0],
      calls: mean("calls"),
      totalNs: mean("totalNs"),
      bytes: mean("bytes") || void 0
    };
  });
}

export {
  firstKnown,
  mergeProfiles,
  addProcesses,
  limitToRegion,
  addHostCalls
};
