// Benchmark suites that give each size a fixed time, from a few kernels up.
import { describe, expect, test } from 'vitest';
import { seeded } from '../support/noise.ts';
import { jobOf, type Launched } from '../support/profiles.ts';
import { blamed, changed, job, PROGRAM, verdictOn } from '../support/workloads.ts';

const FLUSH = { name: 'void vectorized_elementwise_kernel<4, FillFunctor<int>>(int)', ns: 60_000, grid: 1 << 24 };
const SIZES_NS = [50_000, 200_000, 1_000_000, 5_000_000];
const BUDGET_NS = 10e6;

type Edit = (launch: Launched) => Launched;

function suite(kernels: number, sizes: number[], seed: number, edit: Edit = (launch) => launch) {
  const { uniform } = seeded(seed);
  const benchmark = (kernel: number, ns: number) => {
    const winner = edit({ name: `kernel_${kernel}`, ns: ns * (1 + kernel / 20), grid: ns, workgroup: 256 });
    const trials = [64, 128]
      .filter(() => uniform() < 0.7)
      .flatMap((workgroup) => Array(2).fill({ ...winner, workgroup, ns: winner.ns * (1 + 32 / workgroup) }));
    return [
      ...trials,
      ...Array(Math.round(BUDGET_NS / winner.ns))
        .fill([FLUSH, winner])
        .flat(),
    ];
  };
  return jobOf(1, () => Array.from({ length: kernels }).flatMap((_, at) => sizes.flatMap((ns) => benchmark(at, ns))));
}

const first =
  (change: (launch: Launched) => Partial<Launched>, size?: number): Edit =>
  (launch) =>
    launch.name === 'kernel_0' && (size ?? launch.grid) === launch.grid ? { ...launch, ...change(launch) } : launch;

describe.each([
  [2, [100_000]],
  [1, SIZES_NS],
  [6, SIZES_NS],
])('%d kernels at %j ns, with one run a side', (kernels, sizes) => {
  const against = (edit?: Edit) => verdictOn(suite(kernels, sizes, 1), suite(kernels, sizes, 2, edit));

  test('pass unchanged, whichever autotuning trials were made', () => {
    const { verdict, suite: isSuite, findings } = against();
    expect([verdict, isSuite, findings.filter(({ level }) => level !== 'info')]).toEqual(['pass', true, []]);
  });

  test('pass with a speed-up, which brings more calls and more flushes', () => {
    expect(against(first(({ ns }) => ({ ns: 0.6 * ns }))).verdict).toBe('pass');
  });

  test.each(sizes)('block if the size of %d ns is a fifth slower', (size) => {
    const { findings } = against(first(({ ns }) => ({ ns: 1.2 * ns }), size));
    expect(findings.filter(({ level }) => level === 'fail')).toMatchObject([
      { kernel: 'kernel_0', kind: 'slower', level: 'fail', change: expect.closeTo(0.2, 1) },
    ]);
  });
});

test('one size whose winner has another grid and workgroup is still judged', () => {
  const retuned = first(({ ns }) => ({ ns: 1.2 * ns, grid: 4096, workgroup: 512 }), 200_000);
  expect(blamed(verdictOn(suite(6, SIZES_NS, 1), suite(6, SIZES_NS, 2, retuned)))).toEqual(['kernel_0']);
});

test('a loop that zeroes a buffer is no suite', () => {
  const program = [{ ...FLUSH, calls: 60 }, ...PROGRAM];
  const extra = changed('reduce', () => ({ calls: 40 }), program);
  expect(blamed(verdictOn(job(program), job(extra)))).toEqual(['reduce']);
});
