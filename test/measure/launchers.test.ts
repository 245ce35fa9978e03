import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeWorkload } from '../../src/measure/launchers/launcher.ts';
import { findProgram, forkedWorkers } from '../../src/measure/launchers/rank-launchers.ts';
import { BENCH } from '../support/simulator.ts';
import { canMount, DOCKER, has, MPIRUN, ONE_RUN, RELEASES, runner } from './support.ts';

test.each([
  ['mpirun -n 4 ./app -n 5', './app'],
  ['mpirun --oversubscribe --bind-to core --mca btl true -x env sh app.sh', 'sh'],
  ['OMP_NUM_THREADS=2 /opt/mpi/bin/mpiexec -genv A true -ppn 2 ./app', './app'],
  ['srun -p test -N2 --gpus-per-node=8 ./app', './app'],
  ['srun -n $SLURM_NTASKS $HOME/app', '$HOME/app'],
  ['jsrun -n 6 -g 1 -b packed:7 ./app', './app'],
  ['flux run -N2 -n 8 ./app', './app'],
  ['flux jobs ./app', undefined],
  ['aprun -n 2 -- ./app', './app'],
  ['mpirun $FLAGS ./app', undefined],
  ['mpirun -n 1 ./a : -n 1 ./b', undefined],
  ['./app mpirun', undefined],
])('the program of "%s" is %s', (command, program) => {
  const words = command.split(' ');
  expect(words[findProgram(words, '/') ?? -1]).toBe(program);
});

test.each([
  ['# ranks\nmpirun -n 2 \\\n  ./app "a;b" 2>&1 | tee log # done\n', true],
  ['mpirun -n 2 ./a && ./b', false],
  ['mpirun -n 2 ./a\nmpirun -n 2 ./b', false],
  ['cd build; mpirun -n 2 ./a', false],
])('rocprofv3 goes inside the launcher of %j: %s', (script, inside) => {
  const { ranked, warnings } = describeWorkload([], script, '/');
  expect([ranked, warnings.length]).toEqual([inside, inside ? 0 : 1]);
});

test.each([
  ['cd train\nsource env.sh\ntorchrun --standalone \\\n --nproc_per_node=4 main.py # 8 is too many', 4],
  ['deepspeed --num_gpus "$GPUS" main.py', 8],
  ['GPUS=2; torchrun --nproc-per-node $GPUS main.py', undefined],
  ['torchrun --nproc-per-node gpu main.py', undefined],
  ['if big; then torchrun --nproc-per-node 8 main.py; fi', undefined],
])('%j asks for %s workers', (script, workers) => {
  expect(forkedWorkers(script, { GPUS: '8' })).toBe(workers);
});

describe.runIf(has('mpirun')).concurrent('Open MPI', () => {
  test.for(RELEASES)('on ROCm %s each rank is measured in the working directory', async (rocm) => {
    const machine = runner({ rocm }, { 'checkout/bench.args': '--rank 1 --slowdown 50' });
    const launcher = ['--launcher', `${MPIRUN} -n 2`];
    const { summary, kernel } = await machine.measure([
      '--max-runs',
      '1',
      '--counters',
      'SQ_WAVES',
      ...launcher,
      '--',
      BENCH,
    ]);
    expect(summary.slowestRank).toBe(1);
    expect(summary.imbalance).toBeCloseTo(0.2, 1);
    expect(kernel('saxpy')).toMatchObject({ calls: 40, counters: { SQ_WAVES: 40 * 2 ** 19 } });
    expect(machine.executions().filter((words) => words.some((word) => word.endsWith('run-1/rank_1')))).toHaveLength(1);
  });

  test('a run that starts with mpirun keeps its variables and its pipe', async () => {
    const machine = runner();
    const run = `${MPIRUN} -n $RANKS \\\n ${BENCH} --rank 2 --slowdown 50 | wc -l >../lines`;
    const { summary } = await machine.measure([...ONE_RUN, '--run', run], { RANKS: '3', SLURM_PROCID: '0' });
    expect([summary.slowestRank, machine.read('lines'), machine.executions().length]).toEqual([2, '3\n', 3]);
  });

  test('a rank without output is an error', async () => {
    const message = await runner().fail(['--', ...MPIRUN.split(' '), '-n', '3', BENCH, '--rank', '2', '--no-kernels']);
    expect(message).toContain('Rank 2 of 3 left no kernels');
  });
});

describe.concurrent('other launchers', () => {
  const SRUN = `#!/bin/bash\nfor rank in $RANKS; do SLURM_PROCID=$rank SLURM_STEP_NUM_TASKS=2 "\${@:2}"; done`;

  test("Slurm's ranks are told apart, and one that never started is missed", async () => {
    const args = [...ONE_RUN, '--run', `srun -n2 ${BENCH} --rank 1 --slowdown 50`];
    const { summary } = await runner({}, { 'bin/srun': SRUN }).measure(args, { RANKS: '1 0' });
    expect(summary.warnings).toEqual([expect.stringContaining('outside an allocation')]);
    expect(summary.slowestRank).toBe(1);
    expect(await runner({}, { 'bin/srun': SRUN }).fail(args, { RANKS: '0' })).toContain('Rank 1 of 2 left no kernels');
  });

  test("Flux's ranks are told apart, and each has a spool folder of its own", async () => {
    const flux = `#!/bin/bash\nfor rank in 1 0; do FLUX_TASK_RANK=$rank FLUX_JOB_SIZE=2 RANK=$rank "\${@:3}"; done`;
    const machine = runner({}, { 'bin/flux': flux });
    const run = `echo $ROCPROF_TMPDIR >>../spools; ${BENCH} --rank 1 --slowdown 50`;
    const { summary } = await machine.measure([...ONE_RUN, '--launcher', 'flux run -n2', '--run', run]);
    expect([summary.slowestRank, new Set(machine.read('spools').trim().split('\n')).size]).toEqual([1, 2]);
  });

  test('two programs that a script runs in turn are not ranks', async () => {
    const { summary, kernel } = await runner().measure([
      '--max-runs',
      '1',
      '--run',
      `${BENCH}; ${BENCH} --iterations 10`,
    ]);
    expect([summary.ranks, kernel('saxpy')?.calls]).toEqual([undefined, 30]);
    expect(kernel('saxpy')?.metrics.flops).toBe(30 * 2 * 2 ** 25);
  });

  test.runIf(canMount)('a container may see the checkout at another path, and nothing else of the host', async () => {
    const enter = `mount --bind "$TEST_HOME/checkout" "$TEST_HOME/in side" && mount -t tmpfs none "$TEST_HOME/checkout" &&
      mount -t tmpfs none "$TEST_HOME/tmp" && cd / && exec "$@"`;
    const docker = `#!/bin/bash\nexec unshare --map-root-user --mount bash -c '${enter}' bash "\${@:3}"`;
    const machine = runner(
      {},
      { 'bin/docker': docker, 'in side/.keep': '', 'checkout/sub/bench.args': '--iterations 7' },
    );
    const { kernel } = await machine.measure([
      ...['--max-runs', '1', '--launcher', 'docker exec rocm', '--working-directory', 'sub'],
      ...['--run', `pwd >"$TEST_HOME/where"; ${BENCH}`],
    ]);
    expect([machine.read('where'), kernel('saxpy')?.metrics.flops]).toEqual([
      `${machine.at('in side/sub')}\n`,
      7 * 2 * 2 ** 25,
    ]);
    expect(readdirSync(machine.at('checkout/sub'))).toEqual(['bench.args']);
  });

  test('the workers of a forking launcher stay apart, even in a batch job, and a lost one is missed', async () => {
    const files = { 'bin/torchrun': '#!/bin/bash\nfor rank in $(seq $1); do RANK=$rank "$2" & done; wait' };
    const batch = { SLURM_PROCID: '0', SLURM_NTASKS: '4' };
    const { summary } = await runner({}, files).measure([...ONE_RUN, '--', 'torchrun', '3', BENCH], batch);
    expect(summary.ranks).toHaveLength(3);
    const losesOne = `torchrun $([ -e ../ran ] && echo 2 || echo 3) ${BENCH}; touch ../ran`;
    expect(await runner({}, files).fail(['--counters', 'none', '--run', losesOne])).toContain('a rank is missing');
  });

  test('a torchrun worker that is missing from every run is an error', async () => {
    const machine = runner({}, { 'bin/torchrun': '#!/bin/bash\n"$3" & "$3"; wait' });
    const start = (workers: number) => [...ONE_RUN, '--run', `torchrun --nproc-per-node ${workers} ${BENCH}`];
    expect(await machine.fail(start(3))).toContain('started 3 workers and 2 left kernels');
    expect((await machine.measure(start(2))).summary.ranks).toHaveLength(2);
  });

  test('probes, setup and environment go through docker exec, whose words meet no shell', async () => {
    const machine = runner(
      {},
      {
        'bin/docker': DOCKER,
        'image/rocprofv3': '#!/bin/bash\nSIMULATOR_ROCM=6.4 exec "$(type -aP rocprofv3 | sed -n 2p)" "$@"',
      },
    );
    const { profile } = await machine.measure([
      ...[...ONE_RUN, '--launcher', "docker exec '$(touch x) y'", '--output-dir', machine.at("it's $shared")],
      ...['--setup', 'echo $IN_CONTAINER >../setup', '--run', `echo $IN_CONTAINER >../run; ${BENCH}`],
    ]);
    expect([profile.environment.rocm, machine.read('setup'), machine.read('run')]).toEqual(['6.4', 'yes\n', 'yes\n']);
    expect(new Set(machine.read('containers').trim().split('\n'))).toEqual(new Set(['$(touch x) y']));
    expect([readdirSync(machine.cwd), readdirSync(machine.at("it's $shared"))]).toEqual([[], []]);
  });

  test('a container that cannot see the output folder is told to share one', async () => {
    const machine = runner({}, { 'bin/apptainer': `#!/bin/bash\nexec "$3" "/unshared$4"` });
    expect(await machine.fail(['--launcher', 'apptainer exec rocm.sif', '--', BENCH])).toMatch(
      /set output-dir.*No such file/s,
    );
  });
});
