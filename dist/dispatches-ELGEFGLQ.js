import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  isStoredProfile,
  noKernels,
  readCeilingsSetting,
  readRawRuns
} from "./chunk-GK43FMFM.js";
import "./chunk-7GLJOCMF.js";
import {
  CYCLE_PASS_NS,
  deriveMetrics,
  hardwareOf,
  knownMetrics
} from "./chunk-JAPTD647.js";
import {
  recogniseDevice
} from "./chunk-CQDXZAW6.js";
import "./chunk-NOPKGFRC.js";
import "./chunk-BZEJ4EOP.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-2K7SOJVA.js";
import {
  firstKnown
} from "./chunk-LM2CWQDX.js";
import "./chunk-ALLI6W7K.js";
import {
  inRegion
} from "./chunk-ISJNKCCF.js";
import "./chunk-UTGA3J5L.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-AWCJHIDQ.js";
import "./chunk-OACDSAI6.js";
import "./chunk-54CZILRN.js";
import {
  groupBy
} from "./chunk-AXPIPRA2.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";

// src/formats/dispatches.ts
function rowsOf({ parts, ranks }) {
  return parts.flatMap(
    ({ profile, dispatchIds }, part) => profile.launches.map((launch, at) => ({ launch, rank: ranks[part] ?? 0, id: dispatchIds[at] ?? 0, profile, at })).sort((a, b) => a.launch.firstNs - b.launch.firstNs)
  );
}
var shapeOf = ({ rank, launch }) => `${rank}/${launch.grid}/${launch.workgroup}/${launch.kernel}`;
function matchPasses(timed, passes) {
  const matches = new Map(timed.map((row) => [row, []]));
  const timedByShape = groupBy(timed, shapeOf);
  for (const pass of passes) {
    for (const [shape, counted] of groupBy(rowsOf(pass), shapeOf)) {
      const candidates = timedByShape.get(shape) ?? [];
      const byId = new Map(candidates.map((row) => [row.id, row]));
      counted.forEach((row, nth) => {
        const match = counted.length === candidates.length ? candidates[nth] : byId.get(row.id);
        if (match) matches.get(match)?.push(row);
      });
    }
  }
  return matches;
}
function summarizeRun({ timing, passes }, run, given) {
  const profiles = [timing, ...passes].flatMap(({ parts }) => parts.map(({ profile }) => profile));
  const hardware = hardwareOf({
    environment: firstKnown(profiles.map(({ environment }) => environment)),
    ceilings: [given, ...profiles].find(({ ceilings }) => ceilings)?.ceilings
  });
  const machine = { environment: hardware.environment, device: recogniseDevice(hardware.environment) };
  return [...matchPasses(rowsOf(timing), passes)].map(([{ launch, rank, id, profile, at }, counted]) => {
    const counters = /* @__PURE__ */ new Map();
    let cyclePassNs = Number.NaN;
    for (const row of counted) {
      const [pass] = row.profile.passes;
      for (const [name2, { sums, dispatches }] of Object.entries(pass?.counters ?? {})) {
        if (!(dispatches ?? pass?.calls)?.[row.at]) continue;
        counters.set(name2, sums[row.at] ?? 0);
        if (name2 === "GRBM_GUI_ACTIVE") cyclePassNs = pass?.totalNs[row.at] ?? Number.NaN;
      }
    }
    const shown = Object.fromEntries(counters);
    if (cyclePassNs > 0) counters.set(CYCLE_PASS_NS, cyclePassNs);
    const { kernel: name, grid, workgroup, range } = launch;
    const durationNs = profile.runs[0]?.totalNs[at] ?? 0;
    const resources = firstKnown([launch, ...counted.map((row) => row.launch)]);
    const derived = deriveMetrics({ counters, durationNs, workgroup, resources }, hardware);
    return {
      machine,
      run,
      rank,
      dispatchId: id,
      name,
      grid,
      workgroup,
      range,
      durationNs: durationNs || void 0,
      counters: shown,
      metrics: knownMetrics(derived, 1),
      limiter: derived.limiter
    };
  });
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
  const { region } = options;
  return (await readRawRuns(paths, { warmup: 0, perDispatch: true })).flatMap(({ path, executions }, at) => {
    if (!executions) throw noKernels(path, "It holds host calls alone.");
    return summarizeRun(executions, at + 1, { ceilings });
  }).filter(({ range }) => region === void 0 || inRegion(region, range));
}
export {
  readDispatches
};
