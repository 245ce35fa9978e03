import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  entry
} from "./collections.shared.js";

// src/profile/mix.ts
var MIX = {
  instructions: "instructions",
  matrix: "matrix instructions",
  loads: "global loads",
  loadBytes: "bytes of global loads",
  stores: "global stores",
  storeBytes: "bytes of global stores",
  atomics: "global atomics",
  lds: "LDS accesses",
  waits: "waits",
  barriers: "barriers",
  toDouble: "conversions to double",
  divisions: "divisions",
  calls: "calls",
  scratch: "scratch accesses",
  scratchInLoops: "scratch accesses in loops"
};

// src/metrics/catalog.ts
var amount = (label, unit, noise = "exact") => ({
  label,
  unit,
  additive: true,
  worse: "higher",
  noise
});
var cost = (label, unit, noise) => ({
  ...amount(label, unit, noise),
  additive: false
});
var merit = (label, unit, noise) => ({
  ...cost(label, unit, noise),
  worse: "lower"
});
var METRICS = {
  flops: amount("FLOPs", "count"),
  valuFlopsF16: amount("VALU F16 FLOPs", "count"),
  valuFlopsF32: amount("VALU F32 FLOPs", "count"),
  valuFlopsF64: amount("VALU F64 FLOPs", "count"),
  mfmaFlopsF6F4: amount("MFMA F6 and F4 FLOPs", "count"),
  mfmaFlopsF8: amount("MFMA F8 FLOPs", "count"),
  mfmaFlopsF16: amount("MFMA F16 FLOPs", "count"),
  mfmaFlopsBF16: amount("MFMA BF16 FLOPs", "count"),
  mfmaFlopsF32: amount("MFMA F32 FLOPs", "count"),
  mfmaFlopsF64: amount("MFMA F64 FLOPs", "count"),
  mfmaOpsI8: amount("MFMA I8 operations", "count"),
  intOps: amount("VALU integer operations", "count"),
  allOps: amount("operations of all kinds", "count"),
  hbmBytes: amount("HBM traffic", "bytes", "cache"),
  hbmReadBytes: amount("HBM reads", "bytes", "cache"),
  hbmWriteBytes: amount("HBM writes", "bytes", "cache"),
  l2Bytes: amount("L2 traffic", "bytes", "cache"),
  l1Bytes: amount("vL1D traffic", "bytes"),
  ldsBytes: amount("LDS traffic", "bytes"),
  hbmIntensity: merit("intensity at HBM", "FLOP/B", "cache"),
  l2Intensity: merit("intensity at L2", "FLOP/B", "cache"),
  l1Intensity: merit("intensity at vL1D", "FLOP/B", "exact"),
  ldsIntensity: merit("intensity at LDS", "FLOP/B", "exact"),
  gflopsPerS: merit("throughput", "GFLOP/s", "timed"),
  hbmGBPerS: merit("HBM bandwidth", "GB/s", "timed"),
  l2GBPerS: merit("L2 bandwidth", "GB/s", "timed"),
  l1GBPerS: merit("vL1D bandwidth", "GB/s", "timed"),
  ldsGBPerS: merit("LDS bandwidth", "GB/s", "timed"),
  percentOfRoof: merit("percent of roof", "percent", "timed"),
  l2HitPercent: merit("L2 hit rate", "percent", "cache"),
  l1HitPercent: merit("vL1D hit rate", "percent", "cache"),
  ldsConflictsPerAccess: cost("LDS bank conflicts per access", "ratio", "exact"),
  coalescingPercent: merit("coalescing", "percent", "exact"),
  l2RequestsPerInstruction: cost("L2 requests per memory instruction", "ratio", "cache"),
  activeLanes: merit("active lanes", "ratio", "exact"),
  dependencyWaitPercent: cost("cycles waiting on dependencies", "percent", "cycles"),
  issueWaitPercent: cost("cycles waiting to issue", "percent", "cycles"),
  valuBusyPercent: merit("VALU busy", "percent", "cycles"),
  mfmaBusyPercent: merit("MFMA busy", "percent", "cycles"),
  achievedWavesPerCu: merit("achieved waves per CU", "ratio", "cycles"),
  clockMHz: merit("clock", "MHz", "cache"),
  occupancy: merit("occupancy in waves per CU", "ratio", "exact"),
  vgprs: cost("VGPRs", "count", "exact"),
  agprs: cost("AGPRs", "count", "exact"),
  sgprs: cost("SGPRs", "count", "exact"),
  ldsPerWorkgroup: cost("LDS per workgroup", "bytes", "exact"),
  scratchBytes: cost("scratch per work-item", "bytes", "exact"),
  spills: cost("spilled registers", "count", "exact")
};
var MEMORY_LEVELS = { hbm: "HBM", l2: "L2", l1: "vL1D", lds: "LDS" };
var METRIC_NAMES = new Set(Object.keys(METRICS));
var isMetric = (name) => METRIC_NAMES.has(name);
var OTHER_QUANTITIES = {
  ...Object.fromEntries(Object.entries(MIX).map(([kind, label]) => [kind, cost(label, "count", "exact")])),
  time: cost("time", "ns", "timed"),
  calls: cost("launches", "count", "exact"),
  loadWidth: merit("width of a global load", "bytes", "exact"),
  storeWidth: merit("width of a global store", "bytes", "exact"),
  SQ_INSTS_VALU: amount("vector instructions", "count"),
  SQ_INSTS_SALU: amount("scalar instructions", "count"),
  SQ_INSTS_VMEM: amount("memory instructions", "count"),
  SQ_INSTS_LDS: amount("LDS instructions", "count"),
  SQ_INSTS_MFMA: amount("MFMA instructions", "count"),
  SQ_WAVES: amount("waves", "count"),
  SQ_LDS_BANK_CONFLICT: amount("LDS bank conflict cycles", "count")
};
var EXACT_COUNTER = /^(SQ_INSTS_|SQ_WAVES$|SQ_LDS_(IDX_ACTIVE|BANK_CONFLICT)$|TCP_TOTAL_|TA_\w*WAVEFRONTS)/;
var CYCLE_COUNTER = /CYCLE|STALL|WAIT|BUSY|ACTIVE|IDLE|LATENCY|LEVEL|GRBM_|UTIL|EVICT|UTCL|Occupancy/i;
var BETTER_WHEN_HIGHER = /HIT|UTIL|Occupancy/i;
var described = new Map(Object.entries({ ...METRICS, ...OTHER_QUANTITIES }));
function describeQuantity(name) {
  return entry(described, name, () => {
    const noise = EXACT_COUNTER.test(name) ? "exact" : CYCLE_COUNTER.test(name) ? "cycles" : "cache";
    return { ...amount(name, "count", noise), worse: BETTER_WHEN_HIGHER.test(name) ? "lower" : "higher" };
  });
}
var TRACED_QUANTITIES = ["time", "calls", "hostCalls"];

export {
  MIX,
  METRICS,
  MEMORY_LEVELS,
  isMetric,
  describeQuantity,
  TRACED_QUANTITIES
};
