// Made-up results for the renderers.
import type { Comparison, Finding, KernelComparison } from '../../src/compare/comparison.ts';
import type { Result } from '../../src/compare/result.ts';
import { METRICS } from '../../src/metrics/catalog.ts';
import type { KernelSummary, Overview, Summary } from '../../src/metrics/summary.ts';

export const CEILINGS = {
  bandwidth: { hbm: 4000, l2: 25_000, l1: 34_000, lds: 75_000 },
  throughput: { FMA_F32: 100_000, FMA_F64: 50_000, MFMA_MOPS_BF16: 1_000_000, INT32: 30_000 },
};

export function overview(overrides: Partial<Overview> = {}): Overview {
  return {
    environment: { target: 'gfx942', product: 'AMD Instinct MI300X', rocm: '7.0' },
    device: { name: 'MI300X', ceilings: CEILINGS, ceilingsSource: 'table' },
    runs: 2,
    passes: 4,
    gpuTimeNs: 26.3e6,
    ...overrides,
  };
}

/** Ten calls of `ns` each, with 100 MFLOP, 50 MB at HBM and 200 MB at L2 in each. */
export function measured(name: string, ns: number, overrides: Partial<KernelSummary> = {}): KernelSummary {
  const usage = { calls: 10, totalNs: 10 * ns };
  return {
    name,
    role: 'compute',
    ...usage,
    share: 0.1,
    counters: { SQ_WAVES: 163_840 },
    metrics: {
      flops: 1e9,
      valuFlopsF32: 1e9,
      allOps: 4e9,
      hbmBytes: 5e8,
      l2Bytes: 2e9,
      gflopsPerS: 1e8 / ns,
      hbmGBPerS: 5e7 / ns,
      percentOfRoof: (100 * 5e7) / ns / CEILINGS.bandwidth.hbm,
    },
    limiter: 'hbm',
    computeRoof: 100_000,
    shapes: [{ grid: 1_048_576, workgroup: 256, ...usage }],
    ...overrides,
  };
}

const timeOf = (before: number, after: number) => {
  const change = after / before - 1;
  return { before, after, change, interval: [change - 0.03, change + 0.03] as [number, number] };
};

export function kernel(
  name: string,
  before: number,
  after: number,
  overrides: Partial<KernelComparison> = {},
): KernelComparison {
  return {
    name,
    status: after > before ? 'slower' : after < before ? 'faster' : 'unchanged',
    before: measured(name, before),
    after: measured(name, after),
    time: {
      ...timeOf(before, after),
      detectable: 0.034,
      beforeRuns: [before, before * 1.01],
      afterRuns: [after, after * 1.01],
    },
    ...overrides,
  };
}

export function finding(name: string | null, before: number, after: number, overrides: Partial<Finding> = {}): Finding {
  const [kind, level] = after > before ? (['slower', 'fail'] as const) : (['faster', 'info'] as const);
  return { kind, level, kernel: name, metric: 'time', ...timeOf(before, after), causes: [], ...overrides };
}

export function result(comparison: Partial<Comparison> = {}, overrides: Partial<Result> = {}): Result {
  return {
    workload: 'bench',
    warnings: [],
    comparison: {
      verdict: 'pass',
      findings: [],
      warnings: [],
      threshold: 0.03,
      detectable: 0.034,
      total: timeOf(24.9e6, 24.95e6),
      baseline: { ...overview({ commit: 'a1b2c3d4e5f60718293a4b5c6d7e8f9012345678', gpuTimeNs: 24.9e6 }), profiles: 3 },
      candidate: overview(),
      kernels: [kernel('saxpy', 20_000, 20_000), kernel('gemm', 900_000, 900_000)],
      ...comparison,
    },
    ...overrides,
  };
}

export const TRANSPOSE = 'void transpose<float>(float*, float const*, int)';

export function regression(
  changes: Partial<Finding> = {},
  overrides: Partial<Result> = {},
  moved: Partial<KernelComparison> = {},
): Result {
  const causes = [{ metric: 'ldsConflictsPerAccess', text: 'LDS bank conflicts per access', before: 0, after: 15.5 }];
  return result(
    {
      verdict: 'regression',
      total: timeOf(24.9e6, 26.25e6),
      findings: [finding(TRANSPOSE, 42_800, 87_900, { causes, ...changes })],
      kernels: [
        kernel('gemm', 900_000, 900_000),
        kernel(TRANSPOSE, 42_800, 87_900, moved),
        kernel('saxpy', 20_000, 20_000),
      ],
    },
    overrides,
  );
}

export const failure = (error: string, overrides: Partial<Result> = {}): Result => ({
  workload: 'bench',
  error,
  warnings: [],
  ...overrides,
});

export function summary(kernels: KernelSummary[], overrides: Partial<Summary> = {}): Summary {
  return { ...overview(), kernels, warnings: [], ...overrides };
}

/** Kernels with every metric, 50 counters and 30 points of history. The first `regressed` are slower, worst first. */
export function largeResult(count: number, regressed: number, nameLength = 0): Result {
  const commits = Array.from({ length: 30 }, (_, i) => (0x1234567 * (i + 1)).toString(16).padEnd(40, 'a'));
  const padding = 'ck::Sequence<4, 64, 1>, '.repeat(nameLength / 24);
  const full = (name: string, ns: number, seed: number) => {
    const figures = (names: string[], scale: number) =>
      names.map((each, i) => [each, scale * (1 + ((seed * 7919 + i * 104_729) % 9973))]);
    const counters = Object.fromEntries(
      figures(
        Array.from({ length: 50 }, (_, i) => `SQ_COUNTER_${i}`),
        4099,
      ),
    );
    const base = measured(name, ns, { counters, share: 1 / count });
    const metrics = { ...Object.fromEntries(figures(Object.keys(METRICS), 1 / 7)), ...base.metrics };
    return { ...base, metrics: { ...metrics, flops: 1e6 * (1 + (seed % 997)) } };
  };
  const kernels = Array.from({ length: count }, (_, i) => {
    const name = `void solver::stage<${padding}${i}>(float*, int)`;
    const before = 20_000 + 13.7 * i;
    const after = i < regressed ? before * (2 - (0.9 * i) / regressed) : before;
    const history = commits.map((commit, at) => ({
      commit,
      ns: before * (at < 12 ? 1.2 : 1) + at / 3,
      ...(at === 12 && { step: true }),
    }));
    return kernel(name, before, after, { before: full(name, before, i), after: full(name, after, i), history });
  });
  const causes = [{ metric: 'hbmBytes', text: 'HBM traffic', before: 5e7, after: 9e7 }];
  const findings = kernels
    .slice(0, regressed)
    .map(({ name, time }) => finding(name, time?.before ?? 0, time?.after ?? 0, { causes }));
  return result({ verdict: regressed > 0 ? 'regression' : 'pass', kernels, findings });
}
