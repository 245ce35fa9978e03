import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  isAtLeast
} from "./hardware.versions.shared.js";
import {
  maxBy,
  roundUp
} from "./collections.shared.js";

// src/metrics/occupancy.ts
var SIMDS_PER_CU = 4;
var SGPRS_PER_SIMD = 800;
var MAX_WORKGROUPS_PER_CU = 16;
var CDNA2 = { wavesPerSimd: 8, vectorRegisters: 512, sharesRegisters: true, ldsBytes: 65536, ldsGranule: 512 };
var LIMITS = /* @__PURE__ */ new Map([
  ["gfx908", { ...CDNA2, wavesPerSimd: 10, vectorRegisters: 256, sharesRegisters: false }],
  ["gfx90a", CDNA2],
  ["gfx942", CDNA2],
  ["gfx950", { ...CDNA2, ldsBytes: 163840, ldsGranule: 1280 }]
]);
function trustedResources(resources, { target, rocm, sdk }) {
  const isFixed = (sdk ? isAtLeast(sdk, "1.3.1") : isAtLeast(rocm, "7.14")) || (resources.agprs ?? 0) > 0;
  return target === "gfx950" && !isFixed ? { ...resources, vgprs: void 0, agprs: void 0 } : resources;
}
function occupancyOf({ vgprs, agprs = 0, sgprs = 0, ldsBytes = 0 }, workgroup, target = "") {
  const limits = LIMITS.get(target);
  if (!limits || vgprs === void 0 || workgroup === 0) return void 0;
  const waves = Math.ceil(workgroup / 64);
  const allocated = limits.sharesRegisters ? roundUp(roundUp(vgprs, 4) + agprs, 8) : roundUp(Math.max(vgprs, agprs), 4);
  const fitting = (wavesPerSimd) => Math.floor(SIMDS_PER_CU * Math.floor(wavesPerSimd) / waves);
  const bySlots = fitting(limits.wavesPerSimd);
  const bounds = [
    [bySlots * waves < SIMDS_PER_CU * limits.wavesPerSimd ? "workgroup size" : "wave slots", bySlots],
    ["workgroup size", waves > 1 ? MAX_WORKGROUPS_PER_CU : Number.POSITIVE_INFINITY],
    ["VGPRs", fitting(limits.vectorRegisters / allocated)],
    ["SGPRs", fitting(SGPRS_PER_SIMD / roundUp(sgprs, 16))],
    ["LDS", Math.floor(limits.ldsBytes / roundUp(ldsBytes, limits.ldsGranule))]
  ];
  const [limit, workgroups] = maxBy(bounds, ([, bound]) => -bound) ?? ["", 0];
  return workgroups > 0 ? { wavesPerCu: workgroups * waves, limit } : void 0;
}

export {
  trustedResources,
  occupancyOf
};
