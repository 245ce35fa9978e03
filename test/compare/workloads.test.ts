import { describe, expect, test } from 'vitest';
import { seeded } from '../support/noise.ts';
import { jobOf, type Launched } from '../support/profiles.ts';
import { blamed, changed, job, PROGRAM, type Step, slowed, verdictOn } from '../support/workloads.ts';

const kinds = ({ findings }: ReturnType<typeof verdictOn>) =>
  findings.map(({ kind, level }) => `${kind} ${level}`).sort();

describe('shapes', () => {
  const sizes: Step[] = [1, 2, 16].map((size) => ({ name: 'jacobi', ns: size * 100_000, grid: size << 16 }));

  test('one shape that slows is caught, though the kernel as a whole hardly moves', () => {
    const candidate = sizes.map((step, at) => (at === 0 ? { ...step, ns: step.ns * 1.3 } : step));
    expect(verdictOn(job(sizes), job(candidate)).findings).toMatchObject([
      { kernel: 'jacobi', level: 'fail', shape: { grid: 65_536 }, change: expect.closeTo(0.3, 1) },
    ]);
  });

  test('fewer small launches are no slowdown per call', () => {
    const candidate = sizes.map((step, at) => (at === 0 ? { ...step, calls: 4 } : step));
    expect(verdictOn(job([...PROGRAM, ...sizes]), job([...PROGRAM, ...candidate])).verdict).toBe('pass');
  });

  test('a retuned workgroup size is judged, and named as the cause', () => {
    const retuned = (by: number) => job(changed('transpose', ({ ns }) => ({ workgroup: 64, ns: ns * by })));
    expect(verdictOn(job(), retuned(0.9)).verdict).toBe('pass');
    expect(verdictOn(job(), retuned(1.2)).findings[0].causes).toMatchObject([
      { metric: 'shape', text: expect.stringContaining('workgroup 256 → 64') },
    ]);
  });

  test('the same work in fewer, larger launches passes', () => {
    expect(
      verdictOn(job(), job(changed('transpose', ({ ns, grid = 0 }) => ({ calls: 10, ns: 2 * ns, grid: 2 * grid }))))
        .verdict,
    ).toBe('pass');
  });

  test('sizes that differ in every run are judged together', () => {
    const { uniform } = seeded(5);
    const dynamic = (ns: number) =>
      jobOf(3, () =>
        Array.from({ length: 200 }, () => ({ name: 'attention', ns, grid: 256 * Math.ceil(1e5 * uniform()) })),
      );
    expect(verdictOn(dynamic(1e6), dynamic(1e6)).verdict).toBe('pass');
    expect(blamed(verdictOn(dynamic(1e6), dynamic(1.1e6)))).toEqual(['attention']);
  });

  test('a finding names the range whose time grew', () => {
    const tests: Step[] = ['test_a', 'test_b', 'test_c'].map((range, at) => ({
      name: 'gemm',
      ns: at === 0 ? 5e6 : 2e5,
      range,
    }));
    const candidate = tests.map((step) => (step.range === 'test_b' ? { ...step, ns: 2.6e5 } : step));
    expect(verdictOn(job(tests), job(candidate)).findings).toMatchObject([
      { level: 'fail', range: 'test_b', change: expect.closeTo(0.3, 1) },
    ]);
  });
});

describe('call counts', () => {
  test.each(['gemm', 'reduce'])('extra launches of %s are a regression', (name) => {
    expect(
      verdictOn(
        job(),
        job(
          changed(name, () => ({ calls: 25 })),
          { runs: 1 },
        ),
      ).findings,
    ).toMatchObject([
      {
        kernel: expect.stringContaining(name),
        metric: 'calls',
        before: 20,
        after: 25,
        level: 'fail',
      },
    ]);
  });

  test('so are those of a kernel that is nearly all the time', () => {
    const program = slowed('gemm', 100);
    expect(blamed(verdictOn(job(program), job(changed('gemm', () => ({ calls: 40 }), program))))).toEqual([
      PROGRAM[0].name,
    ]);
  });

  test.each([40, 22, 10])('%d iterations instead of 20 only warn, with set-up unchanged', (iterations) => {
    const program = [
      { name: 'init', ns: 900_000, calls: 1 },
      ...PROGRAM,
      { name: '__amd_rocclr_copyBuffer', ns: 90_000 },
    ];
    const comparison = verdictOn(job(program), job(program, { iterations }));
    expect(comparison).toMatchObject({
      verdict: 'pass',
      findings: [{ kind: 'iterations', level: 'warn', before: 20, after: iterations }],
    });
  });

  test('doubled iterations hide neither a slowdown nor extra launches', () => {
    expect(blamed(verdictOn(job(), job(slowed('reduce', 1.1), { iterations: 40 })))).toEqual(['reduce']);
    expect(
      blamed(
        verdictOn(
          job(),
          job(
            changed('reduce', () => ({ calls: 80 })),
            { iterations: 40 },
          ),
        ),
      ),
    ).toEqual(['reduce']);
  });

  test('more turns of an inner loop block, though the outer one runs a tenth as often', () => {
    const inner = (calls: number) => job(changed('gemm', () => ({ calls }), PROGRAM.slice(0, 2)));
    expect(blamed(verdictOn(inner(200), inner(400)))).toEqual([PROGRAM[0].name]);
  });

  test('fewer launches of every kernel pass, though some fell less than others', () => {
    const fewer = PROGRAM.slice(0, 2).map((step, at) => ({ ...step, calls: [14, 10][at] }));
    expect(verdictOn(job(PROGRAM.slice(0, 2)), job(fewer)).verdict).toBe('pass');
  });

  test('a solver whose iterations vary from run to run passes', () => {
    const solver = (counts: number[]) => jobOf(3, (run) => Array<Launched[]>(counts[run]).fill(PROGRAM).flat());
    expect(verdictOn(solver([48, 50, 55]), solver([57, 54, 49])).verdict).toBe('pass');
  });
});

describe('kernels that come and go', () => {
  const [gemm, transpose, reduce] = PROGRAM;

  test('a new hot kernel is a regression of the total', () => {
    const comparison = verdictOn(job(), job([...PROGRAM, { name: 'convert', ns: 100_000 }]));
    expect(comparison.findings[0]).toMatchObject({
      kernel: null,
      level: 'fail',
      causes: [{ kernel: 'convert', text: 'a new kernel' }],
    });
  });

  test('a hot kernel that vanished passes with a warning', () => {
    const comparison = verdictOn(job(), job([gemm, reduce]));
    expect([comparison.verdict, kinds(comparison)]).toEqual(['pass', ['removed warn']]);
  });

  test('a fusion passes if it is quicker than its parts, and blocks if it is slower', () => {
    const fused = (ns: number) => job([gemm, { ...transpose, name: 'transpose_reduce', ns }]);
    expect(verdictOn(job(), fused(200_000)).verdict).toBe('pass');
    expect(verdictOn(job(), fused(300_000)).verdict).toBe('regression');
  });

  test.each([
    ['a similar name', 'void gemm_v2<float>(float*, int)'],
    ['other template arguments', 'void gemm<float, 4>(float*, int, int)'],
    ['another name in the same place and shape', 'matmul'],
  ])('a kernel with %s is followed', (_, name) => {
    const renamed = (by: number) => verdictOn(job(), job(changed('gemm', ({ ns }) => ({ name, ns: ns * by }))));
    expect(renamed(1)).toMatchObject({ verdict: 'pass', findings: [] });
    expect(blamed(renamed(1.1))).toEqual([name]);
  });

  test('an alias pairs what nothing else can, and stays harmless once the rename is merged', () => {
    const renamed = changed('reduce', ({ ns }) => ({ name: 'sum_rows', grid: 512, ns: ns * 1.1 }));
    const aliases = { reduce: 'sum_*' };
    expect(kinds(verdictOn(job(), job(renamed)))).toEqual(['new warn', 'removed warn']);
    expect(blamed(verdictOn(job(), job(renamed), { aliases }))).toEqual(['sum_rows']);
    expect(verdictOn(job(renamed), job(renamed), { aliases })).toMatchObject({ verdict: 'pass', warnings: [] });
  });

  test.each([
    ['Cijk_Ailk_Bljk_BBS_MT256x224x64_MI16x16', 'Cijk_Ailk_Bljk_BBS_MT128x128x32_MI32x32_GSU2'],
    ['triton_poi_fused_add_mul_3', 'triton_poi_fused_add_mul_4'],
    ['matmul_BLOCK_M64_num_warps4', 'matmul_BLOCK_M128_num_warps8'],
  ])('%s is %s under another tuning', (older, newer) => {
    const { kernels } = verdictOn(
      job([reduce, { ...gemm, name: older }]),
      job([{ ...gemm, name: newer, grid: 512 }, reduce]),
    );
    expect(kernels[0]).toMatchObject({ name: newer, before: { name: older }, status: 'unchanged' });
  });

  test('with no kernel in common, the loop is judged', () => {
    const rewritten = (ns: number) => verdictOn(job(), job([{ name: 'other', ns, grid: 64 }]));
    expect(rewritten(500_000)).toMatchObject({ verdict: 'pass', warnings: [expect.stringContaining('Only loops')] });
    expect(rewritten(700_000).findings[0]).toMatchObject({ level: 'fail', causes: [{ kernel: 'other' }] });
  });
});

describe('200 OpenMP offload kernels whose file ids and line numbers all shift', () => {
  // Four target regions to a function, ten lines apart, so that a shift of ten gives each its neighbour's line.
  const offload = (commit: number, slow?: number): Step[] =>
    Array.from({ length: 200 }, (_, at) => ({
      name: `__omp_offloading_34_${(0x8975356 + commit * (at % 2)).toString(16)}_solve${at >> 2}_l${8 + 10 * (at % 4) + 10 * commit}`,
      ns: (100_000 + 15_000 * (at % 4)) * (at === slow ? 1.2 : 1),
    }));
  const history = [0, 1, 2].map((commit) => job(offload(commit), { iterations: 8 }));

  test('all keep their history, and only the slower one is blamed', () => {
    const candidate = offload(3, 77);
    const comparison = verdictOn(history, job(candidate, { iterations: 8 }));
    expect(comparison.findings).toMatchObject([{ kernel: candidate[77].name, level: 'fail' }]);
    expect(comparison.kernels.map((kernel) => kernel.history?.length)).toEqual(Array(200).fill(3));
  });

  test('a region added in the middle of a function displaces no other', () => {
    const candidate = offload(3).toSpliced(1, 0, { name: '__omp_offloading_34_aa_solve0_l40', ns: 5000, grid: 512 });
    expect(verdictOn(history, job(candidate, { iterations: 8 })).findings).toMatchObject([
      { kind: 'new', kernel: candidate[1].name },
    ]);
  });

  const ofMain = (line: number, ns: number, grid = 65_536) => ({
    name: `__omp_offloading_34_aa_main_l${line}`,
    ns,
    grid,
  });
  const regions = (shift: number) =>
    Array.from({ length: 40 }, (_, at) => ofMain(shift + 5 * at, 1e5 + 2000 * ((37 * at) % 100)));

  test.each<[string, (steps: Step[]) => Step[]]>([
    ['twenty added before them', (steps) => [...Array.from({ length: 20 }, (_, at) => ofMain(at, 100, 64)), ...steps]],
    ['one removed and another added', (steps) => [...steps.toSpliced(2, 1), ofMain(277, steps[2].ns, 512)]],
  ])('regions of one function stay paired with %s', (_, edit) => {
    const candidate = regions(130);
    candidate[9].ns *= 1.2;
    const comparison = verdictOn(job(regions(100), { iterations: 8 }), job(edit(candidate), { iterations: 8 }));
    expect(blamed(comparison)).toEqual([candidate[9].name]);
  });

  test('a rule sees through the ids', () => {
    const rules = [{ kernel: offload(0)[77].name, level: 'warn' as const }];
    expect(verdictOn(history, job(offload(3, 77), { iterations: 8 }), { rules })).toMatchObject({
      verdict: 'pass',
      warnings: [],
    });
  });
});

describe('a do_bench suite of 200 kernels', () => {
  const SIZES_NS = [10_000, 50_000, 300_000, 1_500_000, 5_000_000];
  const FLUSH = {
    name: 'void at::native::vectorized_elementwise_kernel<4, FillFunctor<int>>(int)',
    ns: 80_000,
    grid: 1 << 24,
  };
  const BUDGET_NS = 30e6;

  function suite(seed: number, runs: number, slow?: { kernel: number; size: number }) {
    const { factor, uniform } = seeded(seed);
    const card = Array.from({ length: 1000 }, () => factor(0.006));
    return jobOf(runs, () =>
      Array.from({ length: 200 }).flatMap((_, kernel) =>
        SIZES_NS.flatMap((base, size) => {
          const isSlow = slow?.kernel === kernel && slow.size === size;
          const ns = base * card[5 * kernel + size] * factor(0.003 + 150 / base) * (isSlow ? 1.2 : 1);
          const launch = { name: `kernel_${kernel}`, grid: 1024 << size };
          const trials = [64, 128, 512]
            .filter(() => uniform() < 0.7)
            .flatMap((workgroup) => Array(2).fill({ ...launch, workgroup, ns: ns * (1 + uniform()) }));
          const calls =
            Math.min(40 - 4 * size, Math.round((BUDGET_NS / (ns + FLUSH.ns)) * factor(0.05))) +
            Math.floor(3 * uniform());
          return [
            ...trials,
            ...Array.from({ length: calls }).flatMap(() => [FLUSH, { ...launch, ns: ns * factor(0.02) }]),
          ];
        }),
      ),
    );
  }
  const baseline = suite(1, 3);

  test('passes unchanged', () => {
    const { verdict, findings: all, suite: isSuite } = verdictOn(baseline, suite(2, 2));
    const findings = all.filter(({ level }) => level !== 'info');
    expect({ verdict, findings, isSuite }).toEqual({ verdict: 'pass', findings: [], isSuite: true });
  });

  test.each([0, 4])('one kernel that is a fifth slower at size %d is caught', (size) => {
    expect(
      verdictOn(baseline, suite(3 + size, 3, { kernel: 123, size })).findings.filter(({ level }) => level !== 'info'),
    ).toMatchObject([{ kernel: 'kernel_123', level: 'fail', shape: { grid: 1024 << size, workgroup: 256 } }]);
  });
});

test.each([
  ['ncclDevKernel_Generic(ncclDevComm*)', 1e6],
  ['rccl_main_kernel(ncclDevComm*)', 1e6],
  ['tiny', 1500],
])('a rule for * does not make %s block', (name, ns) => {
  const rules = [{ kernel: '*', threshold: 0.05, level: 'fail' as const }];
  const [before, after] = [ns, 3 * ns].map((each) => job([...PROGRAM, { name, ns: each }]));
  expect(verdictOn(before, after, { rules }).verdict).toBe('pass');
});
