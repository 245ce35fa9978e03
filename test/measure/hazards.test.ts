// The ways in which rocprofv3 can hang a job, break a program or reset a card.
import { existsSync, readdirSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hangsAfterMs } from '../../src/measure/collectors/trouble.ts';
import { safeguards } from '../../src/measure/rocprofv3/hazards.ts';
import { emptyProfile, type Run } from '../../src/profile/profile.ts';
import { BENCH, SIMULATOR } from '../support/simulator.ts';
import { has, ONE_RUN, runner, until } from './support.ts';

const SERVE = join(BENCH, '../serve.sh');
const gpu = (fields: string, minor = 128) =>
  `simd_count 1216\ngfx_target_version 90402\ndrm_render_minor ${minor}\nlocation_id 1280\n${fields}\n`;

describe.concurrent('firmware that counters can reset', () => {
  test('gets timings and no pass, and the report says why', async () => {
    const machine = runner({ firmware: 185 });
    const { profile } = await machine.measure(['--max-runs', '1', '--', BENCH]);
    expect(machine.executions()).toHaveLength(1);
    expect(profile.warnings).toEqual([expect.stringMatching(/can reset this GPU.*version 185.*186 or later/)]);
  });

  test('is no hazard on another GPU', async () => {
    const { profile } = await runner({ firmware: 60, gpu: 'gfx90a' }).measure(['--max-runs', '1', '--', BENCH]);
    expect([profile.passes.length, profile.warnings]).toEqual([1, []]);
  });

  test('is named by doctor', async () => {
    const machine = runner({}, { 'nodes/1/properties': gpu('fw_version 177') });
    const { stdout } = await machine.run(['doctor'], { ROCPROFILER_KFD_TOPOLOGY: machine.at('nodes') });
    expect(stdout).toMatch(/^note +firmware +No counters are collected.*version 177/m);
  });
});

describe.concurrent('MI300A under ROCm 10.0.0', () => {
  const FILES = {
    'nodes/1/properties': gpu('device_id 29856'),
    'nodes/2/properties': gpu('device_id 29856', 129),
    'bin/srun': '#!/bin/bash\nfor rank in 0 1; do SLURM_PROCID=$rank "$@"; done',
  };
  const onNode = (rocm: '7.14' | '10.0') => {
    const machine = runner({ rocm }, FILES);
    return { machine, env: { ROCPROFILER_KFD_TOPOLOGY: machine.at('nodes'), HIP_VISIBLE_DEVICES: '0' } };
  };

  test('several ranks are refused before anything is profiled, unless the user consents', async () => {
    const { machine, env } = onNode('10.0');
    const args = [...ONE_RUN, '--launcher', 'srun', '--', BENCH];
    expect(await machine.fail(args, env)).toMatch(/can reset the whole node.*allow-node-reset/);
    expect(await machine.fail(['--run', `torchrun --nproc-per-node 2 ${BENCH}`], env)).toContain(
      'reset the whole node',
    );
    expect(machine.executions()).toEqual([]);
    expect((await machine.measure(['--allow-node-reset', ...args], env)).summary.ranks).toHaveLength(2);
  });

  test('workers that only the first run shows end the job there', async () => {
    const { machine, env } = onNode('10.0');
    expect(await machine.fail(['--run', `export RANK=0; ${BENCH} & ${BENCH}; wait`], env)).toContain(
      'reset the whole node',
    );
    expect(machine.executions()).toHaveLength(1);
  });

  test.runIf(has('flock')).for([
    ['10.0', 'whole'],
    ['7.14', 'shared'],
  ] as const)('on ROCm %s the node is held %s', async ([rocm, held]) => {
    const { machine, env } = onNode(rocm);
    const run = `flock -sn ../rocprof-gate-gpu-any.lock echo -n shared >../held || echo -n whole >../held; ${BENCH}`;
    await machine.measure([...ONE_RUN, '--run', run], env);
    expect(machine.read('held')).toBe(held);
  });
});

describe.concurrent('hangs', () => {
  test("SDK 1.3.2 traces the old way, and a user's choice stands", async () => {
    const run = `echo $ROCPROFILER_QUEUE_INTERPOSITION >../way; ${BENCH}`;
    const { profile } = await runner({ faults: 'tracing-hang' }).measure([...ONE_RUN, '--run', run]);
    expect(profile.environment).toMatchObject({ sdk: '1.3.2', rocm: '7.14.0' });
    const chosen = runner();
    await chosen.measure([...ONE_RUN, '--run', run], { ROCPROFILER_QUEUE_INTERPOSITION: '1' });
    expect(chosen.read('way')).toBe('1\n');
    expect(['1.3.1', '1.3.4', '1.3.5', undefined].map((sdk) => safeguards({ sdk }).length)).toEqual([0, 1, 0, 0]);
  });

  test('a fatal line ends a pass that would stick, with its reason', async () => {
    const machine = runner({ rocm: '7.2', faults: 'counters-abort' });
    const { profile } = await machine.measure(['--max-runs', '1', '--counters', 'SQ_WAVES', '--', BENCH]);
    expect(profile.warnings).toEqual([expect.stringMatching(/ended by a fatal error.*exceeds the capabilities/)]);
  });

  test('a pass may take a multiple of the timing run, and more for many dispatches', () => {
    const limit = (seconds: number, calls: number) =>
      hangsAfterMs({ ...emptyProfile(), runs: [{ wallNs: seconds * 1e9, calls: [calls] } as Run] }) / 1000;
    expect([limit(1, 100), limit(60, 100), limit(1, 100_000)]).toEqual([26, 321, 1025]);
  });

  test('where the GPU counts nothing there is one pass, and no zero is kept', async () => {
    for (const rocm of ['6.4', '7.14'] as const) {
      const machine = runner({ rocm, faults: 'counters-zero' });
      const { profile } = await machine.measure(['--max-runs', '1', '--', BENCH]);
      expect([machine.executions().length, profile.passes]).toEqual([2, []]);
      expect(profile.warnings).toEqual([expect.stringMatching(/counted nothing.*no other pass is tried/)]);
    }
  });
});

describe.concurrent('servers', () => {
  test('one that is stopped with SIGTERM and not waited for is measured to its last kernel', async () => {
    const { kernel, profile } = await runner().measure(['--max-runs', '1', '--', SERVE, '--iterations', '8']);
    expect([kernel('saxpy')?.calls, kernel('fillBuffer')?.calls, profile.warnings]).toEqual([8, 2, []]);
    expect(kernel('saxpy')?.metrics.flops).toBe(8 * 2 * 2 ** 25);
  });

  test("under rocprofv3's own handlers it would lose its shutdown", async () => {
    const hides = `#!/bin/bash\n[ "$1" = --help ] || exec '${SIMULATOR}' "$@"\n'${SIMULATOR}' --help | grep -v signal`;
    const { kernel } = await runner({}, { 'bin/rocprofv3': hides }).measure([...ONE_RUN, '--', SERVE]);
    expect(kernel('fillBuffer')?.calls).toBe(1);
  });

  test('a worker that is killed is missed in the first run', async () => {
    const run = `${BENCH} & ${BENCH} & ${BENCH} & ${BENCH} --killed & wait`;
    expect(await runner().fail(['--run', run])).toContain('1 of 4 processes launched kernels and left no output');
  });
});

describe.concurrent('installations', () => {
  test('ROCm 6.3 is not asked for a counter that it lacks, which would cost an execution', async () => {
    const machine = runner({ rocm: '6.3' });
    const { profile, kernel } = await machine.measure(['--max-runs', '1', '--', BENCH]);
    expect([machine.executions().length, kernel('saxpy')?.metrics.flops]).toEqual([5, 20 * 2 * 2 ** 25]);
    expect(profile.warnings).toEqual([expect.stringContaining('does not offer SQ_INSTS_VALU_MFMA_MOPS_F8')]);
  });

  test('when the listing crashes, counters are collected all the same and doctor names the crash', async () => {
    const machine = runner({ rocm: '6.3', faults: 'listing-crash,lacks:TCC_HIT_sum' });
    const { kernel } = await machine.measure(['--max-runs', '1', '--counters', 'SQ_WAVES TCC_HIT_sum', '--', BENCH]);
    expect(kernel('saxpy')?.counters).toEqual({ SQ_WAVES: 20 * 2 ** 19 });
    const { stdout } = await machine.run(['doctor']);
    expect(stdout).toMatch(/FAIL +GPU .*crashed with signal 11/);
    expect(stdout).not.toMatch(/\/dev\/kfd/);
  });

  test('rocprofv3 is found in the core folder', async () => {
    const machine = runner(
      {},
      { 'rocm/core-7.14/bin/rocprofv3': `#!/bin/sh\nexec '${process.execPath}' '${SIMULATOR}' "$@"` },
    );
    const env = { PATH: '/usr/bin:/bin', ROCM_PATH: machine.at('rocm') };
    expect((await machine.measure([...ONE_RUN, '--', process.execPath, BENCH], env)).profile.runs).toHaveLength(1);
  });

  test("what ROCm 6.3 drops in the checkout is removed, and the user's files are not", async () => {
    const machine = runner({ rocm: '6.3', faults: 'litter' });
    await machine.measure([...ONE_RUN, '--', BENCH]);
    expect(readdirSync(machine.cwd)).toEqual([]);
    const own = runner({ rocm: '6.3', faults: 'litter' }, { [`checkout/${hostname()}/1_agent_info.csv`]: 'mine' });
    await own.measure([...ONE_RUN, '--', BENCH]);
    expect(readdirSync(own.at('checkout', hostname()))).toEqual(['1_agent_info.csv']);
  });

  test('a card is known by its serial number, whatever its address', async () => {
    const cardWith = async (serial: number) => {
      const machine = runner({}, { 'nodes/1/properties': gpu(`unique_id ${serial}`) });
      const env = { ROCPROFILER_KFD_TOPOLOGY: machine.at('nodes') };
      return (await machine.measure([...ONE_RUN, '--', BENCH], env)).profile.environment.card;
    };
    const [first, again, other] = await Promise.all([7, 7, 8].map(cardWith));
    expect([first === again, first === other]).toEqual([true, false]);
  });
});

describe.runIf(has('flock')).concurrent('a gate that is killed', () => {
  test('takes its workload with it, and the next job starts only then', async () => {
    // Bash reads this file if it takes itself to be started by ssh.
    const machine = runner({}, { '.bashrc': 'exit' });
    const stubborn = `(trap '' TERM; exec sleep 600) & echo $! >>../pids; setsid sleep 600 & echo $! >>../pids`;
    const untagged = 'env -i sleep 600 & echo $! >>../pids';
    const args = [
      '--build',
      untagged,
      '--setup',
      `setsid sleep 600 & echo $! >>../pids; ${untagged}`,
      '--run',
      `${stubborn}; touch ../ready; wait`,
    ];
    const job = machine.start(args, { HOME: machine.at(), SHLVL: undefined });
    await until(() => existsSync(machine.at('ready')));
    job.child.kill('SIGKILL');
    const beside = `for pid in $(cat '${machine.at('pids')}'); do ! grep -qs '^State:.[^Z]' /proc/$pid/status || exit 1; done`;
    await runner().measure([...ONE_RUN, '--setup', beside, '--', BENCH], { ROCPROF_GATE_LOCK_DIR: machine.at() });
    expect([machine.survivors(), readdirSync(machine.at('tmp'))]).toEqual([[], []]);
  });
});
