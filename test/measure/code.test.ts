// Capture and PC sampling, on the simulator.
import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Comparison } from '../../src/compare/comparison.ts';
import { samplingOptions } from '../../src/measure/rocprofv3/sampling.ts';
import { BENCH, type Machine } from '../support/simulator.ts';
import { has, MPIRUN, ONE_RUN, runner } from './support.ts';

const STENCIL = 'stencil7(float*, float const*, int, int, int)';

describe.concurrent('the code that ran', () => {
  test('is captured in the one execution, and gives gfx950 its registers and spills', async () => {
    const { measure, executions } = runner({ gpu: 'gfx950', rocm: '7.0' });
    const { kernel, summary } = await measure([...ONE_RUN, '--', BENCH, '--spills']);
    expect(executions()).toHaveLength(1);
    expect(summary.kernels.filter(({ code }) => !code)).toEqual([]);
    expect(kernel('stencil')).toMatchObject({
      code: { vgprs: 128, spills: 24 },
      metrics: { spills: 24, occupancy: 16 },
    });
  });

  test.skipIf(!has('mpirun'))('is that of every rank', async () => {
    const launch = ['--launcher', `${MPIRUN} -n 2`, '--', BENCH, '--rank', '1', '--collective'];
    const { kernel } = await runner().measure([...ONE_RUN, ...launch]);
    expect(kernel('ncclDevKernel')?.code).toMatchObject({ vgprs: 128 });
  });

  test('is kept for programs that write the same file one after another', async () => {
    // A simulator inside the script saves its code at once, and the outer one at the end.
    const script = `rocprofv3 --kernel-trace -f csv -d "$TEST_HOME/other" -- ${BENCH} --divergence --spills; sleep 0.2; ${BENCH}`;
    const [alone, both] = await Promise.all(
      [script.replace(/.*; /, ''), script].map((run) => runner().measure([...ONE_RUN, '--run', run])),
    );
    expect(both?.kernel('softmax')?.code?.fingerprint).not.toBe(alone?.kernel('softmax')?.code?.fingerprint);
    // The variant that spills has other registers than the one in the trace.
    expect(both?.kernel('stencil')?.code).toEqual(alone?.kernel('stencil')?.code);
  });

  test.for(['no-code', 'code-cut'])('may fail, by %s, and the measurement stands', async (faults) => {
    const { profile, stderr } = await runner({ faults }).measure([...ONE_RUN, '--', BENCH]);
    expect([profile.runs.length, profile.code, profile.warnings]).toEqual([1, undefined, []]);
    expect(stderr).toContain('Some machine code was not captured');
  });

  test("leaves the user's loader options alone, and names no folder that would crash the runtime", async () => {
    const { measure, read, at } = runner({}, { 'a b/keep': '' });
    const args = [...ONE_RUN, '--run', `echo "$LOADER_OPTIONS_APPEND" >>"$TEST_HOME/seen"; ${BENCH}`];
    await measure(args, { LOADER_OPTIONS_APPEND: '-dump-isa' });
    await measure(args, { LOADER_OPTIONS_APPEND: '-dump-isa', TMPDIR: at('a b') });
    expect(read('seen')).toMatch(/^-dump-isa -dump-code -dump-dir=\S+\n-dump-isa\n$/);
  });
});

describe.concurrent('pc-sampling', () => {
  const isSampling = (words: string[]) => words.includes('--pc-sampling-beta-enabled');

  test('samples a baseline and a regression, never with counters, and names the line', async () => {
    const { git, run, executions, at } = runner();
    const check = async (switches: string, ...more: string[]) => {
      writeFileSync(at('checkout/bench.args'), switches);
      git('add', '.');
      git('commit', '--allow-empty', '-m', 'Change');
      const before = executions().length;
      const args = ['--pc-sampling', '--baseline-dir', 'baselines', '--format', 'json', ...more, '--', BENCH];
      const { stdout, stderr } = await run(['check', ...args]);
      expect(stdout, stderr).not.toBe('');
      return { ...(JSON.parse(stdout) as Comparison), sampled: executions().slice(before).filter(isSampling) };
    };
    git('init', '-b', 'main');
    const { sampled } = await check('', '--record');
    expect(sampled.map((words) => words.join(' '))).toEqual([
      expect.stringContaining('method stochastic --pc-sampling-unit cycles'),
    ]);
    expect(sampled.flat().filter((word) => /^(--pmc|-i|--input)$/.test(word))).toEqual([]);

    git('add', '.');
    git('commit', '-m', 'Record');
    git('switch', '-c', 'change');
    expect(await check('')).toMatchObject({ verdict: 'pass', sampled: [] });
    const slower = await check('--bank-conflicts --spills');
    expect([slower.verdict, slower.sampled.length]).toEqual(['regression', 1]);
    expect(slower.kernels.find(({ name }) => name.includes('transpose'))?.hotter).toMatchObject([
      { instruction: 'ds_read_b32 v1, v0', source: at('checkout/kernels.hip:12'), stall: 'ARBITER_WIN_EX_STALL' },
    ]);
    const causes = slower.findings.find(({ kernel, kind }) => kernel === STENCIL && kind === 'slower')?.causes;
    expect(causes).toContainEqual(expect.objectContaining({ metric: 'spills', before: 0, after: 24 }));

    const same = await check('--slowdown 30 --kernel stencil');
    expect([same.verdict, same.findings[0]?.causes.at(-1)?.text]).toEqual([
      'regression',
      expect.stringContaining('identical'),
    ]);
  });

  test('takes host traps where the GPU lists nothing else', async () => {
    const { measure, executions } = runner({ gpu: 'gfx90a' });
    const { kernel } = await measure([...ONE_RUN, '--pc-sampling', '--', BENCH]);
    expect(executions().find(isSampling)?.join(' ')).toContain(
      'host_trap --pc-sampling-unit time --pc-sampling-interval 512',
    );
    expect(kernel('saxpy')?.hotspots?.[0]).toEqual({
      instruction: 's_waitcnt vmcnt(0)',
      source: expect.any(String),
      samples: expect.any(Number),
    });
  });

  test.for<[Machine, string, number]>([
    [{ rocm: '6.4' }, 'Before ROCm 7.0', 0],
    [{ faults: 'no-sampling' }, 'lists no method', 0],
    [{ faults: 'sampling-refused' }, 'The timings stand', 1],
  ])('on %j warns, and keeps the timings', async ([machine, warning, attempts]) => {
    const { measure, executions } = runner(machine);
    const { profile } = await measure([...ONE_RUN, '--pc-sampling', '--', BENCH]);
    expect(profile).toMatchObject({ runs: [{}], warnings: [expect.stringContaining(warning)] });
    expect(executions().filter(isSampling)).toHaveLength(attempts);
  });

  test('keeps to the method and the limits of the GPU in use', () => {
    const method = (name: string, most: number) =>
      `Method :\t${name}\n Unit :\tcycle\n Min_Interval :\t256\n Max_Interval :\t${most}\n`;
    const listing = `GPU:0\nName:gfx90a\n${method('host_trap', 1e9)}GPU:1\nName:gfx942\n${method('stochastic', 3e6)}`;
    const interval = (target: string, seconds: number) => samplingOptions(listing, { target }, seconds * 1e9)?.at(-1);
    expect([0.001, 0.5, 100].map((seconds) => interval('gfx942', seconds))).toEqual(['65536', '1048576', '2097152']);
    expect([interval('gfx90a', 100), interval('gfx908', 1)]).toEqual(['75000', undefined]);
  });
});
