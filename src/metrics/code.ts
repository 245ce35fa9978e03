// Machine code and samples in a kernel's summary.
import * as v from 'valibot';
import {
  codeFiguresSchema,
  codeOf,
  hotspotSchema,
  type KernelCode,
  samplesOf,
  type WithCode,
} from '../profile/code.ts';
import type { Resources } from '../profile/profile.ts';

export const codeSummaryFields = {
  code: v.optional(codeFiguresSchema),
  /** All of the kernel's PC samples, and the instructions with most of them. */
  samples: v.optional(v.number()),
  hotspots: v.optional(v.array(hotspotSchema)),
};

export type CodeSummary = v.InferOutput<v.ObjectSchema<typeof codeSummaryFields, undefined>>;

function figuresOf({ fingerprint, vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills, mix }: KernelCode) {
  return { fingerprint, vgprs, agprs, sgprs, ldsBytes, scratchBytes, spills, mix };
}

export function summarizeCode(profile: WithCode, kernel: string): CodeSummary {
  const code = codeOf(profile, kernel);
  const samples = samplesOf(profile, kernel);
  return {
    ...(code && { code: figuresOf(code) }),
    ...(samples && { samples: samples.total, hotspots: samples.hotspots }),
  };
}

/** A profiler counts AGPRs apart from VGPRs, which a code object does on gfx908 alone. */
export function resourcesOf({ vgprs, agprs, sgprs, ldsBytes, scratchBytes }: KernelCode, target?: string): Resources {
  return { vgprs: target === 'gfx908' ? vgprs : Math.max(0, vgprs - agprs), agprs, sgprs, ldsBytes, scratchBytes };
}

/** Fills in what a trace lacks or gets wrong. What it has stays, so that a baseline without code still compares. */
export function withCodeResources(
  traced: Resources,
  code: KernelCode | undefined,
  target?: string,
): Resources & { spills?: number } {
  if (!code) return traced;
  const known = Object.entries(traced).filter(([, amount]) => amount !== undefined);
  return { ...resourcesOf(code, target), ...Object.fromEntries(known), spills: code.spills };
}
