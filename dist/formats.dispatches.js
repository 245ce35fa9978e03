import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  isStoredProfile,
  readCeilingsSetting
} from "./formats.read.shared.js";
import {
  noKernels,
  readRawRuns
} from "./formats.discover.compute.shared.js";
import "./formats.read-source.shared.js";
import "./formats.profile-file.shared.js";
import {
  isComputeTiming
} from "./formats.discover.file-names.shared.js";
import "./formats.discover.foreign.shared.js";
import "./formats.parse.csv.dispatches.shared.js";
import "./formats.threads.slices.shared.js";
import "./formats.parse.csv.dispatch-columns.shared.js";
import "./formats.tally.paged-column.shared.js";
import "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import "./profile.environment.shared.js";
import {
  CYCLE_PASS_NS,
  deriveMetrics,
  hardwareOf,
  knownMetrics
} from "./metrics.counters.shared.js";
import {
  recogniseDevice
} from "./counters.devices.shared.js";
import {
  firstKnown
} from "./profile.changed-builds.shared.js";
import {
  inRegion
} from "./profile.pattern.shared.js";
import "./stats.order.shared.js";
import "./metrics.occupancy.shared.js";
import "./hardware.versions.shared.js";
import "./profile.listing.shared.js";
import "./profile.names.shared.js";
import "./formats.parse.rocminfo.shared.js";
import "./formats.parse.roctracer.lines.shared.js";
import "./formats.parse.operations.shared.js";
import "./formats.parse.text.shared.js";
import "./formats.parse.bytes.shared.js";
import "./formats.parse.agents.shared.js";
import "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./metrics.catalog.shared.js";
import "./profile.kernels.shared.js";
import "./code.magic.shared.js";
import {
  entry,
  groupBy
} from "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./valibot.dist.index.shared.js";
import "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/dispatches.ts
function rowsOf({ parts, ranks }) {
  return parts.flatMap(({ profile, dispatchIds }, part) => {
    const counters = Object.entries(profile.passes[0]?.counters ?? {});
    return profile.launches.map((launch, at) => ({ launch, rank: ranks[part] ?? 0, id: dispatchIds[at] ?? 0, profile, counters, at })).sort((a, b) => a.launch.firstNs - b.launch.firstNs);
  });
}
function matchPasses(timed, passes) {
  const kernels = /* @__PURE__ */ new Map();
  const shapeOf = ({ rank, launch }) => `${rank}/${launch.grid}/${launch.workgroup}/${entry(kernels, launch.kernel, () => kernels.size)}`;
  const matches = new Map(timed.map((row) => [row, []]));
  const timedByShape = groupBy(timed, shapeOf);
  for (const pass of passes) {
    for (const [shape, counted] of groupBy(rowsOf(pass), shapeOf)) {
      const candidates = timedByShape.get(shape) ?? [];
      const byId = new Map(counted.length === candidates.length ? [] : candidates.map((row) => [row.id, row]));
      counted.forEach((row, nth) => {
        const match = counted.length === candidates.length ? candidates[nth] : byId.get(row.id);
        if (match) matches.get(match)?.push(row);
      });
    }
  }
  return matches;
}
function* summarizeRun({ timing, passes }, run, given, region) {
  const profiles = [timing, ...passes].flatMap(({ parts }) => parts.map(({ profile }) => profile));
  const hardware = hardwareOf({
    environment: firstKnown(profiles.map(({ environment }) => environment)),
    ceilings: [given, ...profiles].find(({ ceilings }) => ceilings)?.ceilings
  });
  const machine = { environment: hardware.environment, device: recogniseDevice(hardware.environment) };
  for (const [{ launch, rank, id, profile, at }, counted] of matchPasses(rowsOf(timing), passes)) {
    if (region !== void 0 && !inRegion(region, launch.range)) continue;
    const counters = /* @__PURE__ */ new Map();
    const shown = {};
    let cyclePassNs = Number.NaN;
    for (const row of counted) {
      const [pass] = row.profile.passes;
      for (const [name2, { sums, dispatches }] of row.counters) {
        if (!(dispatches ?? pass?.calls)?.[row.at]) continue;
        shown[name2] = sums[row.at] ?? 0;
        counters.set(name2, shown[name2]);
        if (name2 === "GRBM_GUI_ACTIVE") cyclePassNs = pass?.totalNs[row.at] ?? Number.NaN;
      }
    }
    if (cyclePassNs > 0) counters.set(CYCLE_PASS_NS, cyclePassNs);
    const { kernel: name, grid, workgroup, range } = launch;
    const durationNs = profile.runs[0]?.totalNs[at] ?? 0;
    const resources = firstKnown([launch, ...counted.map((row) => row.launch)]);
    const derived = deriveMetrics({ counters, durationNs, workgroup, resources }, hardware);
    yield {
      machine,
      run,
      rank,
      // rocprof-compute shows the ids of pmc_perf.csv, which need not be those of its timing run.
      dispatchId: isComputeTiming(timing.name) ? counted[0]?.id ?? id : id,
      name,
      grid,
      workgroup,
      range,
      durationNs: durationNs || void 0,
      counters: shown,
      metrics: knownMetrics(derived, 1),
      limiter: derived.limiter
    };
  }
}
async function readDispatches(paths, options) {
  for (const path of paths) {
    if (await isStoredProfile(path)) {
      throw new UserError(
        `${path} is a profile, which keeps sums and no single dispatches. Pass the profiler's own output.`
      );
    }
  }
  const ceilings = await readCeilingsSetting(options);
  const runs = (await readRawRuns(paths, { warmup: 0, perDispatch: true })).map(({ path, executions }) => {
    if (!executions) throw noKernels(path, "It holds host calls alone.");
    return executions;
  });
  function* rows() {
    for (const [at, run] of runs.entries()) yield* summarizeRun(run, at + 1, { ceilings }, options.region);
  }
  const counted = runs.flatMap(
    ({ passes }) => passes.flatMap(({ parts }) => parts.flatMap(({ profile }) => profile.passes))
  );
  return { counted, rows: rows() };
}
export {
  readDispatches
};
