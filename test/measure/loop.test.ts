// What the loop spends, and what it leaves, when it measures for a verdict.
import { describe, expect, test } from 'vitest';
import type { Comparison } from '../../src/compare/comparison.ts';
import { parseProfile } from '../../src/profile/file.ts';
import { BENCH, SIMULATOR } from '../support/simulator.ts';
import { runner } from './support.ts';

type Runner = ReturnType<typeof runner>;

async function check(machine: Runner, args: string[], env: NodeJS.ProcessEnv = {}) {
  const earlier = machine.executions().length;
  const { code, stdout, stderr } = await machine.run(['check', '--format', 'json', ...args], env);
  const comparison: Comparison = JSON.parse(stdout);
  const folders = machine
    .executions()
    .slice(earlier)
    .map((words) => words[words.indexOf('-d') + 1]?.replace(/.*\//, ''));
  return { code, comparison, stderr, folders };
}

describe.concurrent('against a stored baseline', () => {
  async function recorded(settings = '', rocm: '6.4' | '7.14' = '7.14', executions = 4) {
    const machine = runner({ rocm }, { 'checkout/rocprof-gate.yml': `baseline-dir: baselines\n${settings}` });
    machine.git('init', '-b', 'main');
    machine.git('add', '.');
    machine.git('commit', '-m', 'Start');
    expect((await check(machine, ['--record', '--', BENCH])).folders).toHaveLength(executions);
    machine.git('add', '.');
    machine.git('commit', '-m', 'Record');
    machine.git('checkout', '-b', 'change');
    return machine;
  }

  test('a harmless change costs a run and a pass, and a regression one more run', async () => {
    const machine = await recorded();
    const harmless = await check(machine, ['--', BENCH], { SIMULATOR_SEED: 'another job' });
    expect([harmless.comparison.verdict, harmless.folders]).toEqual(['pass', ['run-1', 'pass-1']]);
    expect(harmless.comparison.kernels[0]?.fromBaseline ?? []).toEqual([]);

    const regressed = await check(machine, ['--', BENCH, '--bank-conflicts']);
    expect([regressed.code, regressed.folders.slice(1)]).toEqual([1, ['pass-1', 'run-2']]);
    expect(regressed.comparison.findings[0]?.causes[0]?.metric).toBe('ldsConflictsPerAccess');
  });

  test('a job that stopped early does not give what one run alone could have shown', async () => {
    const machine = await recorded('counters: none', '7.14', 3);
    const { stdout } = await machine.run(['check', '--', BENCH], { SIMULATOR_SEED: 'another job' });
    expect(stdout).toMatch(/^6 kernels unchanged\.$/m);
  });

  test('before ROCm 7.0 a harmless change gets one pass of four, and a regression the others', async () => {
    const machine = await recorded('', '6.4', 7);
    const harmless = await check(machine, ['--', BENCH], { SIMULATOR_SEED: 'another job' });
    expect([harmless.comparison.verdict, harmless.folders]).toEqual(['pass', ['run-1', 'pass-1']]);
    expect(harmless.comparison.kernels[0]?.fromBaseline).toContain('flops');
    const regressed = await check(machine, ['--', BENCH, '--bank-conflicts']);
    expect([regressed.code, regressed.folders.slice(3)]).toEqual([1, ['pass-2', 'pass-3', 'pass-4']]);
  });

  test('judging by work counts a kernel that only the baseline shows to be hot', async () => {
    const machine = await recorded('judge: work', '7.14', 6);
    // The slower saxpy takes init_random, which runs once, below 1% of the time.
    const { code, comparison } = await check(machine, ['--', BENCH, '--uncoalesced']);
    expect([code, comparison.findings[0]?.kernel]).toEqual([1, expect.stringContaining('saxpy')]);
  });

  test("a rule's counter is collected, and the rule cannot pass without it", async () => {
    const machine = await recorded('rules: [{ kernel: saxpy, metric: SQ_INSTS_SALU, max: 1000000000 }]');
    const measured = await check(machine, ['--', BENCH]);
    expect([measured.comparison.verdict, measured.folders.length]).toEqual(['pass', 2]);
    const lacking = await check(machine, ['--report-dir', '../report', '--', BENCH], {
      SIMULATOR_FAULTS: 'lacks:SQ_INSTS_SALU',
    });
    expect([lacking.code, lacking.stderr]).toEqual([2, expect.stringContaining('SQ_INSTS_SALU')]);
    expect(parseProfile(machine.read('report/profile.json'), 'profile.json').partial).toBe(true);
  });
});

describe.concurrent('same-job A/B', () => {
  const against = (base: string, counters = 'none') => ['--counters', counters, '--baseline-run', base];

  test('alternates the builds, and needs no repository', async () => {
    const { comparison, folders } = await check(runner(), [...against(BENCH, 'auto'), '--', BENCH]);
    expect(comparison.verdict).toBe('pass');
    expect(folders.slice(0, 4)).toEqual(['base-run-1', 'run-1', 'pass-1', 'base-pass-1']);
  });

  test('compares two ROCm versions, and their renamed host calls as one', async () => {
    const machine = runner({}, { old: `#!/bin/sh\nSIMULATOR_ROCM=6.3 exec '${SIMULATOR}' "$@"` });
    const { comparison } = await check(machine, [
      ...[...against(BENCH), '--baseline-rocprofv3', machine.at('old'), '--host-calls'],
      ...['--', BENCH, '--slowdown', '6', '--kernel', 'gemm', '--extra-malloc'],
    ]);
    expect(comparison).toMatchObject({ verdict: 'regression', baseline: { environment: { rocm: '6.3' } } });
    expect(comparison.findings[0]?.kernel).toContain('gemm');
    expect(comparison.findings.flatMap(({ hostCall }) => hostCall ?? []).sort()).toEqual(['hipFree', 'hipMalloc']);
  });

  test('a region leaves a slower set-up out', async () => {
    const args = [...against(BENCH), '--', BENCH, '--slow-setup'];
    expect((await check(runner(), args)).comparison.verdict).toBe('regression');
    expect((await check(runner(), ['--region', 'step', ...args])).comparison.verdict).toBe('pass');
  });

  test('a broken base build is named as such', async () => {
    const { code, stderr } = await check(runner(), [...against(`${BENCH} --fail`), '--', BENCH]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('The base build (baseline-run) exited with code 1')]);
  });

  test('after a crash, what was measured is kept and marked as partial', async () => {
    const machine = runner();
    const run = `${BENCH} $([ -e ../ran ] && echo --crash) --slowdown 50; touch ../ran`;
    expect((await check(machine, [...against(BENCH), '--report-dir', '../report', '--run', run])).code).toBe(2);
    const { partial, runs } = parseProfile(machine.read('report/profile.json'), 'profile.json');
    expect([partial, runs.length]).toEqual([true, 2]);
  });
});
