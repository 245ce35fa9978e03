import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  codeFiguresSchema,
  codeOf,
  hotspotSchema,
  samplesOf
} from "./hardware.device.shared.js";
import {
  array,
  number,
  optional
} from "./valibot.dist.index.shared.js";

// src/metrics/code.ts
var codeSummaryFields = {
  code: optional(codeFiguresSchema),
  /** All of the kernel's PC samples, and the instructions with most of them. */
  samples: optional(number()),
  hotspots: optional(array(hotspotSchema))
};
function figuresOf({ fingerprint, vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills, mix }) {
  return { fingerprint, vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills, mix };
}
function summarizeCode(profile, kernel) {
  const code = codeOf(profile, kernel);
  const samples = samplesOf(profile, kernel);
  return {
    ...code && { code: figuresOf(code) },
    ...samples && { samples: samples.total, hotspots: samples.hotspots }
  };
}
function resourcesOf({ vgprs, agprs, sgprs, ldsBytes, scratchBytes }, target) {
  return { vgprs: target === "gfx908" ? vgprs : Math.max(0, vgprs - agprs), agprs, sgprs, ldsBytes, scratchBytes };
}
function withCodeResources(traced, code, target) {
  if (!code) return traced;
  const known = Object.entries(traced).filter(([, amount]) => amount !== void 0);
  return { ...resourcesOf(code, target), ...Object.fromEntries(known), spills: code.spills };
}

export {
  codeSummaryFields,
  summarizeCode,
  resourcesOf,
  withCodeResources
};
