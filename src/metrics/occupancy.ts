// The most waves that a kernel's registers, LDS and workgroup size let one CU hold. It needs no counters.

import { maxBy, roundUp } from '../collections.ts';
import type { Environment } from '../hardware/device.ts';
import { isAtLeast } from '../hardware/versions.ts';
import type { Resources } from '../profile/profile.ts';

const SIMDS_PER_CU = 4;
const SGPRS_PER_SIMD = 800;
const MAX_WORKGROUPS_PER_CU = 16;

const CDNA2 = { wavesPerSimd: 8, vectorRegisters: 512, sharesRegisters: true, ldsBytes: 65_536, ldsGranule: 512 };
const LIMITS = new Map([
  ['gfx908', { ...CDNA2, wavesPerSimd: 10, vectorRegisters: 256, sharesRegisters: false }],
  ['gfx90a', CDNA2],
  ['gfx942', CDNA2],
  ['gfx950', { ...CDNA2, ldsBytes: 163_840, ldsGranule: 1280 }],
]);

/** Older versions report half of a kernel's vector registers on gfx950, and never any AGPRs. */
export function trustedResources(resources: Resources, { target, rocm, sdk }: Environment): Resources {
  const isFixed = (sdk ? isAtLeast(sdk, '1.3.1') : isAtLeast(rocm, '7.14')) || (resources.agprs ?? 0) > 0;
  return target === 'gfx950' && !isFixed ? { ...resources, vgprs: undefined, agprs: undefined } : resources;
}

export function occupancyOf(
  { vgprs, agprs = 0, sgprs = 0, ldsBytes = 0 }: Resources,
  workgroup: number,
  target = '',
): { wavesPerCu: number; limit: string } | undefined {
  const limits = LIMITS.get(target);
  if (!limits || vgprs === undefined || workgroup === 0) return undefined;

  const waves = Math.ceil(workgroup / 64);
  const allocated = limits.sharesRegisters ? roundUp(roundUp(vgprs, 4) + agprs, 8) : roundUp(Math.max(vgprs, agprs), 4);
  const fitting = (wavesPerSimd: number) => Math.floor((SIMDS_PER_CU * Math.floor(wavesPerSimd)) / waves);
  const bySlots = fitting(limits.wavesPerSimd);
  // On a tie the first one names the limit: a resource limits only if it is scarcer than the slots.
  const bounds: [limit: string, workgroups: number][] = [
    [bySlots * waves < SIMDS_PER_CU * limits.wavesPerSimd ? 'workgroup size' : 'wave slots', bySlots],
    ['workgroup size', waves > 1 ? MAX_WORKGROUPS_PER_CU : Number.POSITIVE_INFINITY],
    ['VGPRs', fitting(limits.vectorRegisters / allocated)],
    ['SGPRs', fitting(SGPRS_PER_SIMD / roundUp(sgprs, 16))],
    ['LDS', Math.floor(limits.ldsBytes / roundUp(ldsBytes, limits.ldsGranule))],
  ];
  const [limit, workgroups] = maxBy(bounds, ([, bound]) => -bound) ?? ['', 0];
  return workgroups > 0 ? { wavesPerCu: workgroups * waves, limit } : undefined;
}
