import { expect, test } from 'vitest';
import type { Environment } from '../../src/hardware/device.ts';
import { recogniseDevice } from '../../src/hardware/devices.ts';
import { summarize } from '../../src/metrics/summarize.ts';
import { type Launched, MI300X, runOf } from '../support/profiles.ts';
import { COUNTERS } from '../support/workloads.ts';

const kernelOn = (environment: Environment, launched: Partial<Launched>) =>
  summarize(runOf([{ name: 'k', ns: 100_000, ...launched }], environment)).kernels[0];

test.each([
  ['MI100', 'gfx908', 0x738c, 120, 1],
  ['MI210', 'gfx90a', 0x740f, 104, 1],
  ['MI250', 'gfx90a', 0x740c, 104, 1],
  ['MI250X', 'gfx90a', 0x740c, 110, 1],
  ['MI300A', 'gfx942', 0x74a0, 228, 6],
  ['MI300A TPX', 'gfx942', 0x74a0, 76, 2],
  ['MI300X', 'gfx942', 0x74b5, 304, 8],
  ['MI300X QPX', 'gfx942', 0x74a1, 76, 2],
  ['MI308X CPX', 'gfx942', 0x74a2, 20, 1],
  ['MI325X DPX', 'gfx942', 0x74a5, 152, 4],
  ['MI350X', 'gfx950', 0x75a0, 256, 8],
  ['MI355X CPX', 'gfx950', 0x75a3, 32, 1],
])('%s is recognised', (name, target, deviceId, computeUnits, xcds) => {
  expect(recogniseDevice({ target, deviceId, computeUnits, xcds })?.name).toBe(name);
});

test("a partition gets its share of the chip's ceilings", () => {
  expect(recogniseDevice({ ...MI300X, computeUnits: 38, xcds: 1 })).toMatchObject({
    ceilings: { bandwidth: { hbm: 4224 / 8, lds: 75_657 / 8 } },
    ceilingsSource: 'estimate',
  });
});

test('an unknown GPU gets timings, counters and ratios, and no bytes or roof', () => {
  const { totalNs, counters, metrics } = kernelOn({ target: 'gfx1250', deviceId: 1 }, { counters: COUNTERS });
  expect({ totalNs, counters }).toEqual({ totalNs: 100_000, counters: COUNTERS });
  expect(Object.keys(metrics).sort()).toEqual([
    'activeLanes',
    'l1HitPercent',
    'l2HitPercent',
    'l2RequestsPerInstruction',
    'ldsConflictsPerAccess',
  ]);
});

test.each([
  ['7.2.0', undefined],
  [undefined, undefined],
  ['7.13.0', undefined],
  ['7.14.0', 64],
])('on gfx950 under ROCm %s, 64 reported registers are %s', (rocm, vgprs) => {
  const { metrics } = kernelOn({ target: 'gfx950', rocm }, { vgprs: 64, agprs: 0, sgprs: 16 });
  expect([metrics.vgprs, metrics.occupancy]).toEqual([vgprs, vgprs && 32]);
});

test('cycle figures are given only for long kernels, and never a clock above the maximum', () => {
  const clockOf = (ns: number, MHz: number) =>
    kernelOn(MI300X, { ns, counters: { GRBM_GUI_ACTIVE: (8 * ns * MHz) / 1000 } }).metrics.clockMHz;
  expect([clockOf(2e6, 1800), clockOf(2e4, 1800), clockOf(2e6, 2500)]).toEqual([1800, undefined, undefined]);
});

test('a kernel of known work lies where the arithmetic puts it', () => {
  const zeros = ['ADD', 'MUL', 'TRANS', 'FMA', 'MFMA_MOPS'].flatMap((kind) =>
    ['F16', 'F32', 'F64'].map((type) => [`SQ_INSTS_VALU_${kind}_${type}`, 0]),
  );
  const counters = {
    ...COUNTERS,
    ...Object.fromEntries(zeros),
    SQ_INSTS_VALU_FMA_F32: 1000,
    SQ_INSTS_VALU_MFMA_MOPS_BF16: 100_000,
  };
  const [flops, hbmBytes] = [128 * 1000 + 512 * 100_000, 128 * 400_000 + 64 * 200_000];
  expect(kernelOn(MI300X, { counters })).toMatchObject({
    limiter: 'hbm',
    metrics: {
      flops,
      hbmBytes,
      hbmIntensity: flops / hbmBytes,
      hbmGBPerS: 640,
      percentOfRoof: expect.closeTo((100 * 640) / 4224),
    },
  });
});

test.each([
  [MI300X, 2048],
  [{ target: 'gfx1100' }, 2048],
  [{ target: 'gfx950', rocm: '7.14.0' }, 2048],
  [{ target: 'gfx950', rocm: '7.2.0' }, undefined],
])('FETCH_SIZE and WRITE_SIZE give HBM traffic on %j, unless that version halves reads', (environment, read) => {
  const { metrics } = kernelOn(environment, { ns: 1024, counters: { FETCH_SIZE: 2, WRITE_SIZE: 1 } });
  expect([metrics.hbmReadBytes, metrics.hbmWriteBytes, metrics.hbmGBPerS]).toEqual([read, 1024, read && 3]);
});
