// What could not be checked is not green, and what was left out is said.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Rule } from '../../src/compare/settings.ts';
import { parseProfile } from '../../src/profile/file.ts';
import type { Profile, Run } from '../../src/profile/profile.ts';
import { jobOf } from '../support/profiles.ts';
import { blamed, changed, job, PROGRAM, type Step, slowed, verdictOn } from '../support/workloads.ts';

const [gemm, transpose, reduce] = PROGRAM;
const withRuns = (profile: Profile, more: Partial<Run>) => ({
  ...profile,
  runs: profile.runs.map((run) => ({ ...run, ...more })),
});
const onRanks = (ranks: number, ns = 1e6) => job(Array.from({ length: ranks }, (_, rank) => ({ name: 'k', ns, rank })));
const rules = (...some: Partial<Rule>[]) => ({ rules: some.map((rule): Rule => ({ level: 'fail', ...rule })) });

describe('lost work blocks', () => {
  test.for<[string, Profile, Profile, string]>([
    ['the kernel with 95% of the time is gone', job(slowed('gemm', 11)), job([transpose, reduce]), 'time'],
    ['the run ends after 2 of 20 steps', job(), job(PROGRAM, { iterations: 2 }), 'calls'],
    ['3 of 4 workers ran', onRanks(4), onRanks(3), 'ranks'],
    ['only a memset ran', job(), job([{ name: '__amd_rocclr_fillBufferAligned', ns: 3000, calls: 1 }]), 'time'],
  ])('when %s, unless the run is a subset', ([, before, after, metric]) => {
    expect(verdictOn(before, after).findings[0]).toMatchObject({ kind: 'lost', metric, level: 'fail' });
    expect(verdictOn(before, after, { subset: true }).verdict).not.toBe('regression');
  });

  test('but not when a far quicker kernel, or one large launch, is in its place', () => {
    const before = job(slowed('gemm', 11));
    expect(verdictOn(before, job([{ name: 'fft', ns: 1e5, grid: 512 }, transpose, reduce])).verdict).toBe('pass');
    expect(verdictOn(job([gemm]), job([{ ...gemm, grid: 20 << 20, ns: 3e6, calls: 1 }])).verdict).toBe('pass');
  });

  test('when a blocking rule has lost its kernel', () => {
    expect(blamed(verdictOn(job(), job([gemm, transpose]), rules({ kernel: 'reduce', threshold: 0.02 })))).toEqual([
      'reduce',
    ]);
    const { findings } = verdictOn([], job([reduce]), rules({ kernel: 'gemm', metric: 'calls', min: 20 }));
    expect(findings).toMatchObject([{ kind: 'budget', kernel: 'gemm', after: 0, level: 'fail' }]);
  });
});

test('a blocking budget whose passes all failed is an error', () => {
  expect(() => verdictOn([], job(), rules({ metric: 'l2HitPercent', min: 10 }))).toThrow(
    /needs l2HitPercent.* missing for .*gemm/,
  );
});

test('a disturbance explains only so much', () => {
  const disturbed = (by: number, othersBusyPercent?: number) =>
    verdictOn(
      job(),
      withRuns(job(slowed('gemm', by)), { disturbed: 'another process', machine: { othersBusyPercent } }),
    ).verdict;
  expect([disturbed(1.2, 6), disturbed(2, 6), disturbed(2), disturbed(10)]).toEqual([
    'inconclusive',
    'regression',
    'inconclusive',
    'regression',
  ]);
});

describe('a warning names', () => {
  const warned = (before: Profile, after: Profile) => {
    const { verdict, findings } = verdictOn(before, after);
    expect(verdict).toBe('pass');
    return findings.filter(({ level }) => level === 'warn');
  };
  const sizes: Step[] = [1, 16].map((size) => ({ name: 'jacobi', ns: size * 1e5, grid: size << 16 }));

  test('a shape, or calls, that held most of the time and were skipped', () => {
    expect(warned(job([reduce, ...sizes]), job([reduce, sizes[0]]))).toMatchObject([
      { kind: 'removed', kernel: 'jacobi', metric: 'calls' },
    ]);
    expect(warned(job(), job(changed('gemm', () => ({ calls: 5 }))))).toMatchObject([
      { kind: 'removed', before: 20, after: 5 },
    ]);
  });

  test('a warm-up that grew', () => {
    const starting = (coldNs: number) =>
      jobOf(3, () => Array.from({ length: 50 }, (_, at) => ({ name: 'k', ns: at < 10 ? coldNs : 1e5 })));
    expect(warned(starting(1e5), starting(1e6))).toMatchObject([{ kind: 'warm-up', after: expect.closeTo(9e6, -6) }]);
  });

  test('a solver that needs more cycles', () => {
    expect(warned(job(), job(PROGRAM, { iterations: 35 }))).toMatchObject([{ kind: 'iterations', change: 0.75 }]);
  });

  test('another problem size', () => {
    expect(warned(job(), job(changed('', ({ ns, grid = 0 }) => ({ ns: ns / 2, grid: grid / 2 }))))).toMatchObject([
      { kind: 'problem-size', change: -0.5 },
    ]);
  });

  test.for<[string, Profile, Profile, RegExp]>([
    ['a disturbed baseline', withRuns(job(), { disturbed: 'heat' }), job(), /baseline was disturbed \(heat\)/],
    [
      'another clock',
      withRuns(job(), { machine: { clockMHz: 1700 } }),
      withRuns(job(), { machine: { clockMHz: 2100 } }),
      /1700 MHz.*2100 MHz/,
    ],
    [
      'a patch release of ROCm',
      ...(['7.0.1', '7.0.2'].map((rocm) => ({ ...job(), environment: { rocm } })) as [Profile, Profile]),
      /7.0.1 to 7.0.2/,
    ],
  ])('%s', ([, before, after, words]) => {
    expect(verdictOn(before, after).warnings).toEqual([expect.stringMatching(words)]);
  });
});

test('a new ROCm is no free pass', () => {
  const on = (rocm: string, program: Step[]) => ({ ...job(program), environment: { rocm } });
  expect(verdictOn(on('6.4.0', PROGRAM), on('7.1.0', slowed('gemm', 11))).verdict).toBe('regression');
});

describe('rules', () => {
  test('say how much time they hid', () => {
    expect(verdictOn(job(), job(slowed('gemm', 2)), rules({ kernel: 'gemm', level: 'ignore' })).notes).toEqual([
      expect.stringMatching(/1 kernel with 78% of the GPU time: 16.0 ms a run, from 8.0\d ms/),
    ]);
  });

  test('follow a paired rename', () => {
    const renamed = job(changed('gemm', () => ({ name: 'matmul' })));
    expect(verdictOn(job(), renamed, rules({ kernel: 'gemm', max: 1e5 })).findings).toMatchObject([
      { kind: 'budget', kernel: 'matmul' },
    ]);
  });

  test('for stencil_2d do not match stencil_3d', () => {
    const program = [
      { name: 'stencil_2d', ns: 1e5 },
      { name: 'stencil_3d', ns: 2e5 },
    ];
    expect(
      blamed(
        verdictOn(job(program), job(slowed('3d', 1.5, program)), rules({ kernel: 'stencil_2d', level: 'ignore' })),
      ),
    ).toEqual(['stencil_3d']);
  });
});

describe('figures', () => {
  const figures = { iterations: { better: 'lower' }, tokens: { better: 'higher' }, loss: { better: 'lower' } } as const;
  const usual = { iterations: 100, tokens: 5000.5, loss: -2.5 };
  const printing = (values: object) =>
    verdictOn(withRuns(job(), { figures: usual }), withRuns(job(), { figures: { ...usual, ...values } }), { figures });

  test('pass while they are the same or better', () => {
    expect(printing({ iterations: 80, tokens: 6000.5, loss: -3.5 })).toMatchObject({ verdict: 'pass', warnings: [] });
  });

  test.for([
    ['iterations', 104],
    ['tokens', 4400.5],
    ['loss', -1.5],
  ] as const)('block when %s gets worse', ([metric, after]) => {
    expect(printing({ [metric]: after }).findings).toMatchObject([
      { kind: 'figure', metric, before: expect.closeTo(usual[metric]), after: expect.closeTo(after), level: 'fail' },
    ]);
  });

  test('are lost work when one stops appearing, and warned of if it never did', () => {
    expect(printing({ tokens: undefined }).findings).toMatchObject([{ kind: 'lost', metric: 'tokens', level: 'fail' }]);
    expect(verdictOn(job(), job(), { figures: { tokens: figures.tokens } }).warnings).toEqual([
      expect.stringContaining('Correct its pattern'),
    ]);
  });
});

describe('a baseline of format 1', () => {
  const withoutLoops = (profile: Profile) => withRuns(profile, { loops: undefined });

  test('judges by what it holds, and the report says what it could not', () => {
    const baseline = withoutLoops(job());
    expect(verdictOn(baseline, job(PROGRAM, { iterations: 60 }))).toMatchObject({
      verdict: 'pass',
      notes: [expect.stringMatching(/format 1.*elapsed time/)],
    });
    expect(blamed(verdictOn(baseline, job(slowed('reduce', 1.05))))).toEqual(['reduce']);
    expect(verdictOn(baseline, job([...PROGRAM, { name: 'convert', ns: 1e5 }])).verdict).toBe('regression');
  });

  test('as it was stored passes against itself', () => {
    const stored = parseProfile(
      readFileSync(new URL('../profile/format-1.json', import.meta.url), 'utf8'),
      'format-1.json',
    );
    expect(verdictOn(stored, stored)).toMatchObject({ verdict: 'pass', findings: [] });
  });
});
