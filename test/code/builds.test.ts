// The check with no GPU, through the command line.
import { execFileSync } from 'node:child_process';
import { mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Comparison } from '../../src/compare/comparison.ts';
import type { Summary } from '../../src/metrics/summary.ts';
import { cli } from '../support/cli.ts';
import { compile, hasClang, TARGETS } from '../support/hip.ts';
import { kernelTrace } from '../support/kernel-trace.ts';
import { scratch } from '../support/scratch.ts';
import { show } from '../support/show.ts';

const TILE = 'void blas::tile<float, 2000>(float*, int)';
const worse = (target = 'gfx942') => compile({ targets: [target], flags: ['-DWORSE'] });

async function compared(baseline: string, candidate: string, rules?: object[], env?: NodeJS.ProcessEnv) {
  const cwd = scratch(rules ? { 'rocprof-gate.yml': JSON.stringify({ rules }) } : {});
  const { code, stdout, stderr } = await cli(
    ['compare', '--baseline', baseline, '--candidate', candidate, '--format', 'json'],
    { cwd, env },
  );
  expect(stderr).toBe('');
  const comparison: Comparison = JSON.parse(stdout);
  const found = comparison.findings.map(({ level, kernel, metric }) => `${level} ${kernel} ${metric}`);
  return { code, found, ...comparison };
}

/** A machine with none of LLVM or binutils, but for these. */
function bare(programs: Record<string, string> = {}) {
  const folder = scratch();
  mkdirSync(join(folder, 'llvm/bin'), { recursive: true });
  for (const [name, real] of Object.entries(programs)) {
    symlinkSync(execFileSync('which', [real], { encoding: 'utf8' }).trim(), join(folder, 'llvm/bin', name));
  }
  return { PATH: folder, ROCM_PATH: folder };
}

describe.skipIf(!hasClang)('show', () => {
  test.each([
    ['gfx90a', 4],
    ['gfx942', 4],
    ['gfx950', 8],
  ])('gives figures and occupancy on %s, the tightest kernel first', async (target, waves) => {
    const library = compile({ form: 'library', targets: TARGETS, flags: ['-DWORSE'] });
    const { kernels }: Summary = JSON.parse(
      (await cli(['show', library, '--target', target, '--format', 'json'])).stdout,
    );
    const named = (name: string) => kernels.find((kernel) => kernel.name === name);
    expect(kernels.slice(0, 2).map(({ name }) => name)).toEqual(['lookup', 'stencil']);
    expect(named('stencil')).toMatchObject({
      code: { vgprs: 128 },
      metrics: { occupancy: 16 },
      occupancyLimit: 'VGPRs',
    });
    expect(named(TILE)).toMatchObject({
      code: { ldsBytes: 64_000, spills: 0 },
      metrics: { occupancy: waves },
      occupancyLimit: 'LDS',
    });
  });

  test('has a table of them in every format', async () => {
    expect((await cli(['show', worse()])).stdout).toMatch(/VGPRs.*Spills.*Waves per CU[\s\S]*stencil +128 /);
    for (const format of ['markdown', 'csv', 'html']) {
      const { code, stdout } = await cli(['show', worse(), '--format', format]);
      expect([code, stdout.includes('stencil')]).toEqual([0, true]);
    }
  });
});

describe.skipIf(!hasClang)('compare on two builds', () => {
  test.each(TARGETS)('on %s blocks spills and scratch, warns of the rest, and names each cause', async (target) => {
    const { code, found, findings, kernels, warnings } = await compared(compile({ targets: [target] }), worse(target));
    expect([code, warnings]).toEqual([1, []]);
    expect(found.toSorted()).toEqual([
      'fail lookup scratchBytes',
      'fail stencil scratchBytes',
      'fail stencil spills',
      'warn aliased waits',
      'warn copy loadWidth',
      'warn gemm matrix',
      'warn hungry occupancy',
      'warn reduce barriers',
      'warn scale toDouble',
      'warn stencil occupancy',
      `warn ${TILE} occupancy`,
    ]);
    const first = (name: string) => findings.find(({ kernel }) => kernel === name);
    const causes = findings.flatMap((finding) => (finding.kernel === 'stencil' ? finding.causes : []));
    expect(causes[0]).toMatchObject({ text: 'spills inside a loop', before: 0 });
    expect(first('copy')).toMatchObject({ before: 16, after: 4 });
    expect(first(TILE)?.causes).toMatchObject([{ text: 'limited by LDS', before: 8000, after: 64_000 }]);
    expect(kernels.find(({ name }) => name === 'gemm')?.codeDiff).toMatch(/^- +v_mfma_f32_16x16x4/m);
    expect(kernels.find(({ name }) => name === 'caller')).toMatchObject({ status: 'unchanged', codeChanged: false });
  });

  test('passes the same code in another form, with a new neighbour and a new name', async () => {
    const other = compile({ form: 'bundle', flags: ['--offload-compress', '-DNEIGHBOUR', '-DSAXPY=axpy'] });
    const { code, found, warnings, kernels } = await compared(compile(), other);
    expect([code, found, warnings]).toEqual([0, [], []]);
    expect(kernels.filter(({ status }) => status !== 'unchanged')).toMatchObject([
      { name: 'neighbour(float*)', status: 'new' },
    ]);
  });

  test('passes a build that spills as it did, or no longer', async () => {
    expect(await compared(worse(), worse())).toMatchObject({ code: 0, found: [] });
    expect((await compared(worse(), compile())).code).toBe(0);
  });

  test('applies rules and budgets', async () => {
    const rules = [
      { kernel: 'lookup', level: 'ignore' },
      { kernel: 'stencil', level: 'warn' },
      { kernel: 'tile', metric: 'occupancy' },
      { kernel: 'hungry', metric: 'occupancy', threshold: '90%' },
      { kernel: 'hungry', metric: 'vgprs', max: 64 },
      { kernel: 'gemm', max: 1000 },
    ];
    const { found, warnings } = await compared(compile(), worse(), rules);
    expect(found.filter((each) => /fail|lookup|hungry/.test(each))).toEqual([
      'fail hungry vgprs',
      `fail ${TILE} occupancy`,
    ]);
    expect(found).toContain('warn stencil spills');
    expect(warnings).toEqual(['Machine code does not give time, so rules on that were not checked.']);
  });

  test('keeps a rule through a rename, and blocks when its kernel is gone', async () => {
    const budget = (kernel: string) => [{ kernel, metric: 'vgprs', max: 1 }];
    const other = compile({ form: 'bundle', flags: ['--offload-compress', '-DNEIGHBOUR', '-DSAXPY=axpy'] });
    expect((await compared(compile(), other, budget('saxpy'))).found).toEqual([
      expect.stringMatching(/^fail axpy.* vgprs/),
    ]);
    expect(await compared(other, compile(), budget('neighbour'))).toMatchObject({
      code: 1,
      findings: [{ kind: 'lost' }],
    });
  });

  test('judges each of the kernels that share a name', async () => {
    const blocked = async (baseline: string[], candidate: string[]) => {
      const sides = [
        ...baseline.flatMap((path) => ['--baseline', path]),
        ...candidate.flatMap((path) => ['--candidate', path]),
      ];
      return (await cli(['compare', ...sides])).code === 1;
    };
    const lean = compile({ flags: ['-DLOOKUP=200'] });
    expect(await blocked([compile(), compile()], [compile(), worse()])).toBe(true);
    expect(await blocked([worse(), compile()], [worse(), lean])).toBe(true);
    expect(await blocked([worse(), compile()], [compile(), worse()])).toBe(false);
  });

  test('has no baseline in a build for another target', async () => {
    expect(await compared(compile(), worse('gfx950'))).toMatchObject({
      code: 3,
      warnings: [expect.stringContaining('for gfx942')],
    });
  });

  test('takes a small stored build as its baseline, even on a machine with no tools', async () => {
    const stored = join(scratch(), 'build.json');
    expect((await cli(['import', compile(), '--output', stored])).code).toBe(0);
    expect(statSync(stored).size).toBeLessThan(12_000);
    const direct = await compared(compile(), worse());
    const fromStore = await compared(stored, worse());
    expect(fromStore.findings).toEqual(direct.findings);
    expect(fromStore.kernels.map(({ codeDiff }) => codeDiff)).toEqual(direct.kernels.map(({ codeDiff }) => codeDiff));

    const without = await compared(stored, worse(), undefined, bare());
    expect(without.found).toEqual(
      expect.arrayContaining(['fail stencil spills', 'warn _ZN4blas4tileIfLi2000EEEvPT_i occupancy']),
    );
    expect(without.warnings).toEqual([expect.stringMatching(/lost matrix instructions, narrower loads.*llvm-objdump/)]);
    const withRocm = await compared(stored, worse(), undefined, bare({ 'llvm-objdump': 'llvm-objdump-22' }));
    expect(withRocm.found).toContain('warn gemm matrix');
  });
});

describe.skipIf(!hasClang)('a binary beside a trace', () => {
  test("gives its code to the kernels that ran, by the profiler's names", async () => {
    const folder = scratch({ 'kernel_trace.csv': kernelTrace([TILE, '_Z5saxpyfPKfPf.kd', 'stencil.kd', 'elsewhere']) });
    const { kernels } = await show(folder, worse());
    expect(Object.fromEntries(kernels.map(({ name, code }) => [name, code?.ldsBytes]))).toEqual({
      [TILE]: 64_000,
      _Z5saxpyfPKfPf: 0,
      stencil: 0,
      elsewhere: undefined,
    });
  });

  test('is refused if it is another program', async () => {
    const folder = scratch({ 'kernel_trace.csv': kernelTrace(['elsewhere']) });
    await expect(show(folder, worse())).rejects.toThrow('holds none of the kernels that were measured');
  });
});
