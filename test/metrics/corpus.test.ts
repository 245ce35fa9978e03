// Against rooflineExtractor, rocprof-compute and LLVM, wherever their definitions are ours.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { readDispatches } from '../../src/formats/dispatches.ts';
import type { Metrics } from '../../src/metrics/catalog.ts';
import { deriveMetrics, hardwareOf, knownMetrics } from '../../src/metrics/derive.ts';
import { occupancyOf } from '../../src/metrics/occupancy.ts';
import { corpus, hasCorpus } from '../support/shared.ts';
import { READ, show } from '../support/show.ts';

const {
  madeUp = [],
  real = [],
  madeUpOccupancy = [],
} = hasCorpus ? JSON.parse(readFileSync(corpus('expected-metrics.json'), 'utf8')) : {};
const DEVICE_IDS: Record<string, number> = {
  MI250: 0x740c,
  MI250X: 0x7408,
  MI300A: 0x74a0,
  MI300X: 0x74a1,
  MI325X: 0x74a5,
  MI350X: 0x75a0,
  MI355X: 0x75a3,
};

function expectNear(actual: number | undefined, expected: number, relative = 1e-5, absolute = 1e-5) {
  expect(Math.abs((actual ?? Number.NaN) - expected)).toBeLessThanOrEqual(relative * Math.abs(expected) + absolute);
}

/** rocprof-compute's figures that share our definition. A null is a blank cell. */
function expectComputeFigures(metrics: Metrics, durationNs: number, figures: Record<string, number | null>) {
  const { valuFlopsF16 = Number.NaN, valuFlopsF32 = Number.NaN, valuFlopsF64 = Number.NaN } = metrics;
  const perNs = (amount = Number.NaN) => amount / durationNs;
  const ourFigures = {
    '2.1 VALU FLOPs': perNs(valuFlopsF16 + valuFlopsF32 + valuFlopsF64),
    '2.1 VALU IOPs': perNs(metrics.intOps),
    '2.1 MFMA FLOPs (BF16)': perNs(metrics.mfmaFlopsBF16),
    '2.1 MFMA FLOPs (F64)': perNs(metrics.mfmaFlopsF64),
    '2.1 MFMA IOPs (Int8)': perNs(metrics.mfmaOpsI8),
    '2.1 VALU Active Threads': metrics.activeLanes,
    '2.1 Theoretical LDS Bandwidth': metrics.ldsGBPerS,
    '2.1 LDS Bank Conflicts/Access': metrics.ldsConflictsPerAccess,
    '2.1 vL1D Cache Hit Rate': metrics.l1HitPercent,
    '2.1 L2 Cache Hit Rate': metrics.l2HitPercent,
    '16.1 Coalescing': metrics.coalescingPercent,
    '16.3 L1-L2 BW': metrics.l2GBPerS,
  };
  for (const [name, value] of Object.entries(ourFigures)) {
    const theirs = figures[name];
    if (typeof theirs === 'number') expectNear(value, theirs);
  }
}

describe.skipIf(!hasCorpus)('metrics', () => {
  for (const { case: name, arch, input, rooflineExtractor: extractor, rocprofCompute: compute } of madeUp) {
    test(name, () => {
      const environment = {
        target: arch,
        deviceId: DEVICE_IDS[extractor.device],
        computeUnits: extractor.device === 'MI250' ? 104 : undefined,
      };
      const hardware = hardwareOf({ environment });
      const call = {
        counters: new Map<string, number>(Object.entries(input.counters)),
        durationNs: input.durationNs,
        workgroup: 256,
        resources: {},
      };
      const derived = deriveMetrics(call, hardware);
      const [metrics, limiter] = [knownMetrics(derived, 1), derived.limiter];

      const floats = Object.entries<number>(extractor.ops).filter(([kind]) => /F\d/.test(kind));
      expect(metrics.flops).toBe(floats.reduce((sum, [, ops]) => sum + ops, 0));
      expect(metrics).toMatchObject({
        allOps: extractor.totalOps,
        hbmBytes: extractor.bytes.HBM,
        l1Bytes: extractor.bytes.vL1d,
        ldsBytes: extractor.bytes.LDS,
      });
      expectComputeFigures(metrics, input.durationNs, compute.values);
      // It spreads the compute time over scalar operations too, which we leave out.
      const scalarShare = limiter === 'compute' ? extractor.ops.SALU / extractor.totalOps : 0;
      // Its ceiling for half-precision FMA is below what the hardware issues.
      const { FMA_F16, FMA_F32 } = hardware.ceilings?.throughput ?? {};
      const halves = limiter === 'compute' ? 128 * input.counters.SQ_INSTS_VALU_FMA_F16 : 0;
      const excess = (100 * halves * (1 / FMA_F16 - 1 / FMA_F32)) / input.durationNs;
      expectNear(metrics.percentOfRoof, extractor.linear.percentOfRoof * (1 - scalarShare) - excess, 1e-4);
      expect(limiter).toBe(extractor.linear.limiter.startsWith('KERNEL_COMPUTE') ? 'compute' : 'hbm');
    });
  }

  for (const { case: name, arch, rooflineExtractor: extractor, rocprofCompute: compute } of real) {
    test(name, async () => {
      const { kernels, device } = await show(corpus(name));
      const metrics = kernels[0]?.metrics ?? {};
      expect(metrics.l2Bytes).toBe(3 * 16_777_216);
      expect(metrics.flops).toBe(arch === 'gfx908' ? undefined : 0);
      // The counters for reads were not collected on gfx950, and the gfx942 formula would halve them.
      if (arch === 'gfx950') expect(metrics.hbmBytes).toBeUndefined();
      else expectNear(metrics.hbmReadBytes, 3 * 8_388_608, 0.01);

      const all = arch === 'gfx950' ? undefined : extractor?.allDispatches;
      if (all) {
        expectNear(kernels[0]?.totalNs, 3 * all.durationNs);
        expectNear(metrics.hbmBytes, 3 * all.bytes.HBM);
        expectNear(metrics.allOps, 3 * all.totalOps);
        expectNear(metrics.percentOfRoof, (100 * all.gbPerS.HBM) / (device?.ceilings?.bandwidth.hbm ?? 0));
        if (device?.ceilingsSource === 'table') expectNear(metrics.percentOfRoof, all.linear.percentOfRoof);
      }
      if (!compute) return;
      const dispatches = [...(await readDispatches([corpus(name)], READ)).rows];
      for (const [id, figures] of Object.entries<Record<string, number>>(compute.byDispatchId)) {
        const each = dispatches.find(({ dispatchId }) => dispatchId === Number(id));
        expectComputeFigures(each?.metrics ?? {}, each?.durationNs ?? 0, figures);
      }
    });
  }

  test.each([
    'compute-coalescing-mi300x/coalesced_profile',
    'compute-coalescing-mi300x/uncoalesced_profile',
    'compute-bank-conflict-mi300x/conflict_profile',
    'compute-bank-conflict-mi300x/no_conflict_profile',
    'compute-l2-mi300x/high_hit_profile',
    'compute-l2-mi300x/low_hit_profile',
  ])("%s agrees with rocprof-compute's tables", async (path) => {
    const table = (file: string) => {
      const rows = parse(readFileSync(corpus(path, 'MI300X_A1/analyze', file)), { columns: true }) as Record<
        string,
        string
      >[];
      return Object.fromEntries(rows.map(({ Metric, Avg }) => [Metric, Number(Avg || Number.NaN)]));
    };
    const { kernels, device } = await show(corpus(path));
    const [{ metrics, counters, totalNs = 0 }] = kernels as [(typeof kernels)[0]];
    const [light, l1, fabric] = [
      '2.1_Speed-of-Light.csv',
      '16.3_L1D_Cache_Accesses.csv',
      '17.2_L2_-_Fabric_Transactions.csv',
    ].map(table);
    const waves = counters.SQ_WAVES ?? 0;
    const pairs = [
      [metrics.gflopsPerS, light['VALU FLOPs']],
      [metrics.activeLanes, light['VALU Active Threads']],
      [metrics.ldsGBPerS, light['Theoretical LDS Bandwidth']],
      [metrics.l1HitPercent, light['vL1D Cache Hit Rate']],
      [metrics.l2HitPercent, light['L2 Cache Hit Rate']],
      [metrics.ldsConflictsPerAccess ?? 0, light['LDS Bank Conflicts/Access'] || 0],
      [(metrics.hbmReadBytes ?? 0) / totalNs, light['L2-Fabric Read BW']],
      [(metrics.hbmWriteBytes ?? 0) / waves, fabric['Write and Atomic BW']],
      [(metrics.l2Bytes ?? 0) / waves, l1['L1-L2 BW']],
    ];
    for (const [value, theirs] of pairs) expectNear(value, theirs, 0, 0.0051);
    expect(device?.ceilingsSource).toBe('machine');
  });

  test('FLOPs are unknown, not too low, where the matrix instructions were of a type that was not counted', async () => {
    const { kernels } = await show(corpus('compute-mi325x-fp8'));
    const gemm = kernels.find(({ counters }) => (counters.SQ_INSTS_MFMA ?? 0) > 0);
    expect(gemm?.metrics.hbmBytes).toBeGreaterThan(0);
    expect(gemm?.metrics).not.toHaveProperty('flops');
    expect(gemm?.metrics).not.toHaveProperty('percentOfRoof');
  });

  test("occupancy equals LLVM's, but where LLVM rounds up or counts part of a workgroup", () => {
    const differences = madeUpOccupancy.map(
      ({ arch, workgroupSize, wavesPerSimd, ...resources }) =>
        wavesPerSimd - (occupancyOf(resources, workgroupSize, arch)?.wavesPerCu ?? 0) / 4,
    );
    expect(differences.filter((difference: number) => difference === 0)).toHaveLength(72);
    expect(Math.min(...differences)).toBe(0);
  });
});
