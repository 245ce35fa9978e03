// The situations that a comment must read well in.
import type { Result } from '../../src/compare/result.ts';
import {
  failure,
  finding,
  kernel,
  largeResult,
  measured,
  overview,
  regression,
  result,
  TRANSPOSE,
} from './builders.ts';

const GELU =
  'void at::native::vectorized_elementwise_kernel<4, at::native::GeluBackwardCUDAKernelImpl(at::TensorIteratorBase&)::{lambda(float)#1}, std::array<char*, 3ul> >(int)';

const unjudged = (before?: number) => [
  {
    name: 'gemm',
    status: 'unjudged' as const,
    before: before ? measured('gemm', before) : undefined,
    after: measured('gemm', 900_000),
  },
];
const noBaseline = { verdict: 'no-baseline' as const, total: undefined, baseline: undefined, kernels: unjudged() };
const crashed = failure(
  'The workload exited with code 134. Its last lines were:\nMemory access fault by GPU node-2\nAborted',
  { workload: 'train' },
);
const ranks = [0, 1, 2, 3].map((rank) => ({ rank, calls: 10, totalNs: 1e6 }));

export const SCENARIOS: Record<string, Result[]> = {
  pass: [result()],
  'speed-up': [
    result({
      findings: [finding('gemm', 900_000, 450_000)],
      kernels: [kernel('gemm', 900_000, 450_000), kernel('saxpy', 2e4, 2e4)],
    }),
  ],
  'pass with warnings': [
    result(
      {
        warnings: ['Run 2 was disturbed by another process on the GPU.'],
        findings: [
          finding('saxpy', 20_000, 23_000, { level: 'warn' }),
          finding('gemm', 0, 64, { kind: 'metric', metric: 'scratchBytes', level: 'warn', change: undefined }),
          finding('fft', 4e6, 0, { kind: 'removed', level: 'warn' }),
          finding(null, 2e9, 3e9, { kind: 'wall-time', level: 'warn' }),
          finding(null, 10, 30, { kind: 'host-call', metric: 'calls', hostCall: 'hipMalloc', level: 'warn' }),
          finding(null, 1e6, 1.14e6, { kind: 'drift', metric: 'elapsed', loop: 'gemm', since: 'v1.0', level: 'warn' }),
          finding('gemm', 800_000, 900_000, { kind: 'drift', since: '0123456789abcdef', level: 'warn' }),
        ],
      },
      { warnings: ['This pull request changes rocprof-gate.yml.'] },
    ),
  ],
  regression: [regression()],
  'regression in an operator, on a rank, against an older commit': [
    result(
      {
        verdict: 'regression',
        candidate: overview({ serialised: true, ranks, slowestRank: 2, imbalance: 0.18 }),
        findings: [
          finding(GELU, 50_000, 60_000, {
            range: 'nn.Module.Net.forward/nn.Module.Linear.forward/aten::linear/aten::addmm',
          }),
          finding('copy', 50_000, 58_000, { shape: { grid: 4096, workgroup: 64 } }),
          finding(null, 6e6, 7e6, { rank: 2 }),
          finding('gemm', 60, 41, { kind: 'budget', metric: 'percentOfRoof', level: 'fail' }),
        ],
        kernels: [
          kernel(GELU, 50_000, 60_000, { fromBaseline: ['percentOfRoof'] }),
          kernel('copy', 50_000, 58_000, { after: measured('copy', 58_000, { counters: {}, metrics: {} }) }),
          kernel('gemm', 900_000, 900_000),
        ],
      },
      { baselineDistance: 3 },
    ),
  ],
  accepted: [regression({}, { accepted: true })],
  'recorded push': [result({}, { recorded: true })],
  'recorded push that regressed': [regression({}, { recorded: true })],
  'no baseline': [result(noBaseline)],
  'first baseline': [result(noBaseline, { recorded: true })],
  'incomparable baseline': [
    result({
      ...noBaseline,
      baseline: { ...overview({ commit: 'fedcba9876543210', gpuTimeNs: 30e6 }), profiles: 1 },
      warnings: ['The baseline was measured with ROCm 6.4, and this run with 7.0.'],
      kernels: unjudged(950_000),
    }),
  ],
  inconclusive: [
    result(
      {
        verdict: 'inconclusive',
        findings: [finding(TRANSPOSE, 42_800, 45_000, { level: 'warn', unsure: true, interval: [-0.02, 0.16] })],
        kernels: [kernel(TRANSPOSE, 42_800, 45_000, { status: 'unsure' })],
      },
      { executions: 8 },
    ),
  ],
  error: [crashed],
  matrix: [result({}, { variant: 'rocm7' }), regression({}, { variant: 'rocm6' }), crashed],
  'passing matrix': [result({}, { variant: 'rocm7' }), result({}, { variant: 'rocm6' })],
  'no results': [],
  '200 regressed kernels': [largeResult(220, 200)],
};
