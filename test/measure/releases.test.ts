import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { counterNames } from '../../src/profile/profile.ts';
import { hasSqlite } from '../support/shared.ts';
import { BENCH, SIMULATOR } from '../support/simulator.ts';
import { ONE_RUN, RELEASES, runner } from './support.ts';

const ON_EACH = [
  ['6.3', 'gfx90a'],
  ['6.4', 'gfx908'],
  ['7.0', 'gfx950'],
  ['7.14', 'gfx942'],
] as const;
const SAXPY_ITEMS = 2 ** 25;

describe.concurrent.each(ON_EACH)('ROCm %s on %s', (rocm, gpu) => {
  test('three runs and all passes give the true work, and leave no file behind', async () => {
    const machine = runner({ rocm, gpu });
    const { profile, kernel, stderr } = await machine.measure(['--', BENCH], { ROCPROF_OUTPUT_FORMAT: 'rocpd' });
    const passes = rocm >= '7' ? 1 : gpu === 'gfx908' ? 2 : 4;
    expect(profile).toMatchObject({ environment: { target: gpu, rocm: expect.stringContaining(rocm) }, warnings: [] });
    expect([profile.runs.length, profile.passes.length, machine.executions().length]).toEqual([3, passes, 3 + passes]);
    expect(profile.runs.some((run) => run.serialised)).toBe(false);
    expect(stderr).toMatch(new RegExp(`Run 2 of ${3 + passes}: .*, about \\d+[sm] left`));
    expect(stderr).toContain('(Simulated MI');

    const saxpy = kernel('saxpy');
    expect(saxpy?.calls).toBe(20);
    expect((saxpy?.metrics.hbmBytes ?? 0) / (20 * 12 * SAXPY_ITEMS)).toBeCloseTo(1, 2);
    expect(saxpy?.metrics.flops).toBe(gpu === 'gfx908' ? undefined : 20 * 2 * SAXPY_ITEMS);
    expect([readdirSync(machine.cwd), readdirSync(machine.at('tmp'))]).toEqual([[], []]);
  });
});

describe.concurrent.each(RELEASES)('ROCm %s', (rocm) => {
  test('filters limit the counters and not the timings; a counter that it lacks is named', async () => {
    const filters = ['--counter-kernels', '*s*', '--counter-kernels', '!s*', '--counter-iterations', '2-4'];
    const { summary, profile, kernel } = await runner({ rocm, faults: 'lacks:TCC_HIT_sum' }).measure([
      ...['--max-runs', '1', '--counters', 'SQ_WAVES TCC_HIT_sum', ...filters, '--', BENCH],
    ]);
    expect(kernel('transpose')).toMatchObject({ calls: 20, counters: { SQ_WAVES: 3 * 2 ** 18 } });
    expect(kernel('saxpy')?.counters).toEqual({});
    expect(summary.kernels).toHaveLength(7);
    expect(profile.warnings).toEqual([expect.stringContaining('does not offer TCC_HIT_sum')]);
  });

  test('a region keeps its kernels with their ranges and counters, and host calls get a run of their own', async () => {
    const machine = runner({ rocm });
    const { profile, summary, kernel } = await machine.measure([
      ...['--max-runs', '1', '--counters', 'SQ_WAVES', '--region', 'step', '--host-calls', '--', BENCH, '--extra-sync'],
    ]);
    expect(summary.kernels).toHaveLength(5);
    expect(kernel('saxpy')).toMatchObject({
      operators: [{ name: 'step/update' }],
      counters: { SQ_WAVES: 20 * 2 ** 19 },
    });
    expect([profile.runs.length, profile.passes.length, profile.hostRuns.length]).toEqual([1, 1, 1]);
    expect(summary.apiCalls?.find(({ name }) => name === 'hipDeviceSynchronize')?.calls).toBeGreaterThanOrEqual(20);
    expect(machine.executions().filter((words) => words.includes('--hsa-trace'))).toHaveLength(1);
  });

  test('a workload without kernels is an error', async () => {
    const message = await runner({ rocm }).fail(['--', BENCH, '--no-kernels']);
    expect(message).toMatch(/no GPU kernel was recorded. Check that.*\| bench: no GPU found/s);
  });

  test('counters and doctor read its listing', async () => {
    const machine = runner({ rocm });
    expect((await machine.run(['counters', 'tcc_hit'])).stdout).toMatch(/^TCC_HIT_sum .*Simulated$/m);
    const { code, stdout } = await machine.run(['doctor']);
    expect(code, stdout).toBe(0);
    expect(stdout).toMatch(new RegExp(`ok +rocprofv3 .*ROCm ${rocm}.*ok +counters +41[89] offered`, 's'));
  });
});

describe.concurrent('other profilers and GPUs', () => {
  test.runIf(hasSqlite)('a release that writes only rocpd gives the same profile', async () => {
    const args = ['--max-runs', '1', '--counters', 'SQ_WAVES', '--region', 'step', '--', BENCH];
    const [database, csv] = await Promise.all([runner({ rocm: 'rocpd-only' }).measure(args), runner().measure(args)]);
    const figures = ({ summary }: typeof csv) =>
      summary.kernels.map(({ name, calls, totalNs, counters, operators }) => ({
        name,
        calls,
        totalNs,
        counters,
        operators,
      }));
    expect(figures(database)).toEqual(figures(csv));
  });

  test('a rocprofv3 whose help only mentions --pmc is refused as too old', async () => {
    const help = '  --kernel-trace  Traces\n  --output-format {csv}\n  -i INPUT  Replaces\n            --pmc here';
    const machine = runner({}, { 'bin/rocprofv3': `#!/bin/sh\necho '${help}'` });
    expect(await machine.fail(['--', BENCH])).toContain('has no --pmc option. Use the rocprofv3 of ROCm 6.3');
  });

  test('a help that is a usage line alone will do', async () => {
    const usage = 'usage: rocprofv3 [-h] [--kernel-trace] [--pmc [PMC ...]] [--output-format {csv,json}] -- APP';
    const script = `#!/bin/bash\n[ "$1" = --help ] && exec echo '${usage}'\nexec "$(type -aP rocprofv3 | sed -n 2p)" "$@"`;
    const machine = runner({}, { 'bin/rocprofv3': script });
    const { kernel } = await machine.measure([...ONE_RUN, '--', BENCH]);
    expect(kernel('saxpy')?.calls).toBe(20);
    expect((await machine.run(['counters'])).stderr).toContain('no option that lists counters');
  });

  test('an unknown GPU gets timings and counters', async () => {
    const { profile, kernel } = await runner({ gpu: 'gfx1250' }).measure(['--max-runs', '1', '--', BENCH]);
    expect(counterNames(profile)).toEqual(['GRBM_GUI_ACTIVE', 'SQ_INSTS_SALU', 'SQ_INSTS_VALU', 'SQ_WAVES']);
    expect(kernel('saxpy')?.totalNs).toBeGreaterThan(0);
  });

  test('rocprofv3 is found under ROCM_PATH, whose release file gives the version', async () => {
    const machine = runner(
      { rocm: '6.4' },
      {
        'rocm/bin/rocprofv3': `#!/bin/sh\nexec '${process.execPath}' '${SIMULATOR}' "$@"`,
        'rocm/.info/version': '6.4.3-128\n',
      },
    );
    const env = { PATH: '/usr/bin:/bin', ROCM_PATH: machine.at('rocm') };
    const { profile } = await machine.measure([...ONE_RUN, '--', process.execPath, BENCH], env);
    expect(profile.environment.rocm).toBe('6.4.3');
  });

  test.for([
    ['counters-abort', /was killed by SIGABRT.*exceeds the capabilities.*Not collected: SQ_WAVES/],
    ['counters-zero', /left unusable output.*Not collected: SQ_WAVES/],
  ] as const)('with %s the timings stand, and a warning says what is missing', async ([faults, warning]) => {
    const { profile } = await runner({ faults }).measure([
      '--max-runs',
      '1',
      '--counters',
      'SQ_WAVES GRBM_GUI_ACTIVE',
      '--',
      BENCH,
    ]);
    expect(profile).toMatchObject({ runs: [{}], passes: [], warnings: [expect.stringMatching(warning)] });
  });

  test('a mistyped counter and a filter that matches nothing are reported', async () => {
    const typo = await runner().measure(['--max-runs', '1', '--counters', 'SQ_WAVEZ', '--', BENCH]);
    expect(typo.profile.warnings).toEqual(['rocprofv3 does not offer SQ_WAVEZ. Did you mean SQ_WAVES?']);
    const filter = await runner().measure(['--max-runs', '1', '--counter-kernels', 'gemv', '--', BENCH]);
    expect(filter.profile.warnings).toEqual([expect.stringContaining('counter-kernels matches no kernel')]);
  });
});
