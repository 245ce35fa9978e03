import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  identifyGpu,
  recogniseDevice
} from "./counters.devices.shared.js";
import {
  occupancyOf,
  trustedResources
} from "./metrics.occupancy.shared.js";
import {
  isAtLeast
} from "./hardware.versions.shared.js";
import {
  METRICS
} from "./metrics.catalog.shared.js";
import {
  sumAt
} from "./profile.kernels.shared.js";
import {
  compareText,
  remembered,
  sumBy
} from "./collections.shared.js";

// src/metrics/counters.ts
var CYCLE_PASS_NS = "cyclePassNs";
var CounterTable = class {
  columns;
  /** Of each pass. */
  calls;
  constructor({ passes }) {
    const added = (a, b) => a.map((value, at) => value + (b[at] ?? 0));
    const counted = (dispatches) => dispatches.map((count) => Math.sign(count));
    const columns = /* @__PURE__ */ new Map();
    const add = (name, sums, dispatches) => {
      const known = columns.get(name);
      columns.set(name, {
        name,
        sums: known ? added(known.sums, sums) : sums,
        dispatches: known ? added(known.dispatches, dispatches) : dispatches,
        passes: known && added(known.passes ?? counted(known.dispatches), counted(dispatches))
      });
    };
    for (const { calls, totalNs, counters } of passes) {
      for (const [name, { sums, dispatches }] of Object.entries(counters)) add(name, sums, dispatches ?? calls);
      if (counters.GRBM_GUI_ACTIVE) add(CYCLE_PASS_NS, totalNs, calls);
    }
    this.calls = passes.map(({ calls }) => calls);
    this.columns = [...columns.values()].sort((a, b) => compareText(a.name, b.name));
  }
  get size() {
    return this.columns.length;
  }
  covers(launches) {
    return this.calls.some((calls) => sumAt(calls, launches) > 0);
  }
  /** What was counted in one execution, and over how many dispatches. */
  measured(launches, visit) {
    for (const { name, sums, dispatches, passes } of this.columns) {
      let [sum, count] = [0, 0];
      for (const at of launches) {
        sum += (sums[at] ?? 0) / (passes?.[at] || 1);
        count += (dispatches[at] ?? 0) / (passes?.[at] || 1);
      }
      if (count > 0 && name !== CYCLE_PASS_NS) visit(name, sum, count);
    }
  }
  /** Passes join here, by kernel and shape: each counter is averaged over the dispatches that it covers. */
  perCall(groups) {
    const values = /* @__PURE__ */ new Map();
    for (const { name, sums, dispatches } of this.columns) {
      let total = 0;
      let weights = 0;
      for (const { launches, weight } of groups) {
        const count = sumAt(dispatches, launches);
        if (count === 0) continue;
        total += weight * sumAt(sums, launches) / count;
        weights += weight;
      }
      if (weights > 0) values.set(name, total / weights);
    }
    return values;
  }
};
var withoutSum = remembered((name) => name.replace(/_sum$/, ""));
function readerOf(values) {
  return (name) => values.get(name) ?? values.get(withoutSum(name)) ?? Number.NaN;
}
var orElse = (value, fallback) => Number.isNaN(value) ? fallback : value;

// src/metrics/operations.ts
var LANES = 64;
var OPS_PER_MFMA_COUNT = 512;
var instructionClass = (name, opsPerCount, standIn) => ({
  name,
  counter: `SQ_INSTS_VALU_${name}`,
  opsPerCount,
  standIn
});
var valu = (precision) => {
  const fma = `FMA_${precision}`;
  return [
    instructionClass(`ADD_${precision}`, LANES, { name: fma, share: 1 / 2 }),
    instructionClass(`MUL_${precision}`, LANES, { name: fma, share: 1 / 2 }),
    instructionClass(`TRANS_${precision}`, LANES, { name: fma, share: 1 / 8 }),
    // The published FMA_F16 ceilings are about half of what the hardware issues.
    { ...instructionClass(fma, 2 * LANES), floor: precision === "F16" ? "FMA_F32" : void 0 }
  ];
};
var mfma = (type) => [instructionClass(`MFMA_MOPS_${type}`, OPS_PER_MFMA_COUNT)];
var VALU_FLOATS = { valuFlopsF16: valu("F16"), valuFlopsF32: valu("F32"), valuFlopsF64: valu("F64") };
var MFMA_FLOATS = {
  mfmaFlopsF16: mfma("F16"),
  mfmaFlopsBF16: mfma("BF16"),
  mfmaFlopsF32: mfma("F32"),
  mfmaFlopsF64: mfma("F64")
};
var NARROW_FLOATS = { mfmaFlopsF8: mfma("F8"), mfmaFlopsF6F4: mfma("F6F4") };
var INTEGERS = { intOps: ["INT32", "INT64"].map((name) => instructionClass(name, LANES)), mfmaOpsI8: mfma("I8") };
var GROUPS = Object.entries({ ...VALU_FLOATS, ...MFMA_FLOATS, ...NARROW_FLOATS, ...INTEGERS });
var VALU_COUNTERS = [...Object.values(VALU_FLOATS).flat(), ...INTEGERS.intOps].map(({ counter }) => counter);
var MFMA_COUNTERS = ["F16", "BF16", "F32", "F64", "I8", "F8", "F6F4"].map((type) => `SQ_INSTS_VALU_MFMA_${type}`);
var OTHER = instructionClass("OTHER", LANES, { name: "FMA_F32", share: 1 / 2 });
var namesOf = (group) => Object.keys(group);
var [VALU_NAMES, MFMA_NAMES, NARROW_NAMES, INTEGER_NAMES] = [
  namesOf(VALU_FLOATS),
  namesOf(MFMA_FLOATS),
  namesOf(NARROW_FLOATS),
  namesOf(INTEGERS)
];
function countOperations(figures, read, throughput = {}) {
  let computeNs = 0;
  const spend = ({ name, standIn, floor }, ops) => {
    const own = throughput[name] ?? (standIn ? (throughput[standIn.name] ?? 0) * standIn.share : 0);
    const ceiling = floor ? Math.max(own, throughput[floor] ?? 0) : own;
    if (ops > 0 && ceiling > 0) computeNs += ops / ceiling;
    return ops;
  };
  for (const [metric, classes] of GROUPS) {
    figures[metric] = sumBy(classes, (each) => spend(each, read(each.counter) * each.opsPerCount));
  }
  const total = (names, fallback = Number.NaN) => sumBy(names, (name) => orElse(figures[name], fallback));
  const mfmaOps = total(MFMA_NAMES, 0) + total(NARROW_NAMES, 0) + orElse(figures.mfmaOpsI8, 0);
  const typed = MFMA_COUNTERS.map(read).filter((count) => !Number.isNaN(count));
  const typedCount = typed.length > 0 ? sumBy(typed, (count) => count) : Number.NaN;
  const mfmaCount = orElse(read("SQ_INSTS_MFMA"), orElse(typedCount, mfmaOps === 0 ? 0 : Number.NaN));
  const missesMfma = mfmaCount > 0 && (mfmaOps === 0 || Number.isNaN(total(NARROW_NAMES)) && typedCount < 0.99 * mfmaCount);
  if (!missesMfma) figures.flops = total(VALU_NAMES) + total(MFMA_NAMES) + total(NARROW_NAMES, 0);
  const otherOps = spend(OTHER, LANES * (read("SQ_INSTS_VALU") - sumBy(VALU_COUNTERS, read) - mfmaCount));
  if (otherOps >= 0) figures.allOps = figures.flops + total(INTEGER_NAMES) + otherOps + read("SQ_INSTS_SALU");
  return VALU_NAMES.some((name) => !Number.isNaN(figures[name])) && !missesMfma ? computeNs : Number.NaN;
}

// src/metrics/traffic.ts
var LDS_BYTES_PER_CYCLE = 128;
function hbmBytes(read, target) {
  const prefix = target === "gfx908" || target === "gfx90a" ? "TCC_EA" : "TCC_EA0";
  const requests = (kind) => read(`${prefix}_${kind}_sum`);
  const written = 64 * requests("WRREQ_64B") + 32 * Math.max(0, requests("WRREQ") - requests("WRREQ_64B"));
  if (target === "gfx950") {
    const bySize = 32 * requests("RDREQ_32B") + 64 * requests("RDREQ_64B") + 128 * requests("RDREQ_128B");
    const toDram = 32 * (requests("WRREQ_WRITE_DRAM_32B") + requests("WRREQ_ATOMIC_DRAM_32B"));
    return [orElse(32 * requests("RDREQ_DRAM_32B"), bySize), orElse(toDram, written)];
  }
  const small = target === "gfx942" ? orElse(requests("RDREQ_32B"), 0) : requests("RDREQ_32B");
  const large = target === "gfx942" ? read("TCC_BUBBLE_sum") : 0;
  return [32 * small + 128 * large + 64 * Math.max(0, requests("RDREQ") - large - small), written];
}
function reportedHbmBytes(read, { target, rocm }) {
  const isHalved = target === "gfx950" ? !isAtLeast(rocm, "7.13") : target === "gfx942" && rocm?.startsWith("6.2");
  const fetched = isHalved ? Number.NaN : orElse(read("FETCH_SIZE"), read("FetchSize"));
  return [1024 * fetched, 1024 * orElse(read("WRITE_SIZE"), read("WriteSize"))];
}
var L2_READ_BYTES = { gfx908: 64, gfx90a: 64, gfx942: 128, gfx950: 128 };
function countTraffic(read, environment) {
  const { target = "" } = environment;
  const conflicts = read("SQ_LDS_BANK_CONFLICT");
  const ldsAccesses = read("SQ_LDS_IDX_ACTIVE") - conflicts;
  const l1Accesses = read("TCP_TOTAL_CACHE_ACCESSES_sum");
  const l2Reads = read("TCP_TCC_READ_REQ_sum");
  const l2Writes = read("TCP_TCC_WRITE_REQ_sum") + orElse(read("TCP_TCC_ATOMIC_WITH_RET_REQ_sum"), 0) + orElse(read("TCP_TCC_ATOMIC_WITHOUT_RET_REQ_sum"), 0);
  const ratios = {
    l2HitPercent: 100 * read("TCC_HIT_sum") / (read("TCC_HIT_sum") + read("TCC_MISS_sum")),
    l1HitPercent: 100 * Math.max(0, 1 - (l2Reads + l2Writes) / (l1Accesses || Number.NaN)),
    ldsConflictsPerAccess: ldsAccesses > 0 ? conflicts / ldsAccesses : Number.NaN,
    coalescingPercent: 1600 * read("TA_TOTAL_WAVEFRONTS_sum") / read("TCP_TOTAL_ACCESSES_sum"),
    l2RequestsPerInstruction: (l2Reads + l2Writes) / read("SQ_INSTS_VMEM")
  };
  const l2ReadBytes = L2_READ_BYTES[target];
  const isKnown = typeof l2ReadBytes === "number";
  const [counted, reported] = [isKnown ? hbmBytes(read, target) : [], reportedHbmBytes(read, environment)];
  const hbmReadBytes = orElse(counted[0] ?? Number.NaN, reported[0]);
  const hbmWriteBytes = orElse(counted[1] ?? Number.NaN, reported[1]);
  Object.assign(ratios, { hbmBytes: hbmReadBytes + hbmWriteBytes, hbmReadBytes, hbmWriteBytes });
  if (!isKnown) return ratios;
  return Object.assign(ratios, {
    l2Bytes: l2ReadBytes * l2Reads + 64 * l2Writes,
    l1Bytes: 64 * l1Accesses,
    ldsBytes: LDS_BYTES_PER_CYCLE * Math.max(0, ldsAccesses)
  });
}

// src/metrics/derive.ts
var SHORTEST_NS_FOR_CYCLES = 1e6;
var CATALOG = Object.entries(METRICS);
var UNKNOWN = Object.fromEntries(CATALOG.map(([name]) => [name, Number.NaN]));
var LEVELS = ["hbm", "l2", "l1", "lds"].map((level) => ({
  level,
  bytes: `${level}Bytes`,
  intensity: `${level}Intensity`,
  bandwidth: `${level}GBPerS`
}));
function hardwareOf({ environment, ceilings }) {
  const { spec, xcds } = identifyGpu(environment);
  const maxClockMHz = environment.clockMHz || spec?.clockMHz;
  return { environment, xcds, maxClockMHz, ceilings: recogniseDevice(environment, ceilings)?.ceilings };
}
function cycleMetrics(read, { environment, xcds = Number.NaN, maxClockMHz }) {
  const waveShare = (name) => {
    const share = 100 * read(name) / read("SQ_WAVE_CYCLES");
    return share <= 100 ? share : Number.NaN;
  };
  const passNs = read(CYCLE_PASS_NS);
  const cycles = passNs >= SHORTEST_NS_FOR_CYCLES ? read("GRBM_GUI_ACTIVE") / xcds : Number.NaN;
  const cuCycles = cycles * (environment.computeUnits ?? Number.NaN);
  const clockMHz = 1e3 * cycles / passNs;
  return {
    activeLanes: read("SQ_THREAD_CYCLES_VALU") / read("SQ_ACTIVE_INST_VALU"),
    dependencyWaitPercent: waveShare("SQ_WAIT_ANY"),
    issueWaitPercent: waveShare("SQ_WAIT_INST_ANY"),
    valuBusyPercent: 100 * read("SQ_ACTIVE_INST_VALU") / cuCycles,
    mfmaBusyPercent: 100 * read("SQ_VALU_MFMA_BUSY_CYCLES") / (4 * cuCycles),
    achievedWavesPerCu: 4 * read("SQ_WAVE_CYCLES") / cuCycles,
    clockMHz: clockMHz <= (maxClockMHz ?? 0) ? clockMHz : Number.NaN
  };
}
function placeUnderRoof(figures, read, durationNs, { environment, ceilings }) {
  const computeNs = countOperations(figures, read, ceilings?.throughput);
  Object.assign(figures, countTraffic(read, environment));
  const { flops } = figures;
  figures.gflopsPerS = flops / durationNs;
  let nearest = { limiter: "compute", ns: environment.target === "gfx908" ? 0 : computeNs };
  for (const { level, bytes, intensity, bandwidth } of LEVELS) {
    const moved = figures[bytes];
    figures[intensity] = flops / moved;
    figures[bandwidth] = moved / durationNs;
    const ns = moved / (ceilings?.bandwidth[level] ?? Number.NaN);
    if (ns > nearest.ns) nearest = { limiter: level, ns };
  }
  const hasRoof = nearest.ns > 0 && Number.isFinite(figures.hbmBytes);
  if (hasRoof) figures.percentOfRoof = 100 * nearest.ns / durationNs;
  return {
    limiter: hasRoof ? nearest.limiter : void 0,
    computeRoof: flops > 0 && computeNs > 0 ? flops / computeNs : void 0
  };
}
function deriveMetrics({ counters, durationNs, workgroup, resources }, hardware) {
  const figures = { ...UNKNOWN };
  const { vgprs, agprs, sgprs, ldsBytes, scratchBytes } = resources.spills === void 0 ? trustedResources(resources, hardware.environment) : resources;
  const occupancy = occupancyOf({ vgprs, agprs, sgprs, ldsBytes }, workgroup, hardware.environment.target);
  figures.occupancy = occupancy?.wavesPerCu ?? Number.NaN;
  figures.vgprs = vgprs ?? Number.NaN;
  figures.agprs = agprs ?? Number.NaN;
  figures.sgprs = sgprs ?? Number.NaN;
  figures.ldsPerWorkgroup = ldsBytes ?? Number.NaN;
  figures.scratchBytes = scratchBytes ?? Number.NaN;
  figures.spills = resources.spills ?? Number.NaN;
  if (counters.size === 0) return { figures, occupancyLimit: occupancy?.limit };
  const read = readerOf(counters);
  Object.assign(figures, cycleMetrics(read, hardware));
  const { limiter, computeRoof } = placeUnderRoof(figures, read, durationNs, hardware);
  return { figures, limiter, computeRoof, occupancyLimit: occupancy?.limit };
}
function knownMetrics({ figures }, calls) {
  const metrics = {};
  for (const [name, { additive }] of CATALOG) {
    const value = figures[name];
    if (Number.isFinite(value)) metrics[name] = additive ? value * calls : value;
  }
  return metrics;
}

export {
  CYCLE_PASS_NS,
  CounterTable,
  readerOf,
  hardwareOf,
  deriveMetrics,
  knownMetrics
};
