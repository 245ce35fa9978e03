import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { workloadEnvironment } from '../../src/measure/isolation.ts';
import { CLI } from '../support/cli.ts';
import { BENCH } from '../support/simulator.ts';
import { canMount, ONE_RUN, RELEASES, runner } from './support.ts';

const TOKEN = 'made-up-token-0123456789';

describe.concurrent('scripts', () => {
  test('setup runs once and before-each every time, both unprofiled, and run is bash', async () => {
    const machine = runner({}, { 'checkout/sub dir/marker': '' });
    const { kernel } = await machine.measure([
      ...['--max-runs', '2', '--counters', 'SQ_WAVES', '--working-directory', 'sub dir'],
      ...['--setup', `echo setup >>order; ${BENCH}`, '--before-each', `echo reset >>order; ${BENCH}`],
      ...['--run', `steps=(3 4)\n${BENCH} --iterations \${steps[1]} | grep -c steps >>order`],
    ]);
    expect(machine.read('checkout/sub dir/order')).toBe(`setup\n${'reset\n1\n'.repeat(3)}`);
    expect(kernel('saxpy')?.calls).toBe(4);
  });

  test('the words after -- reach the program as they are', async () => {
    const machine = runner({}, { 'bin/program': `#!/bin/sh\nprintf '%s\\n' "$@" >../words; exec ${BENCH}` });
    const words = ['$(touch x)', 'a b', '*', '', "it's", '--pmc'];
    await machine.measure([...ONE_RUN, '--', 'program', ...words]);
    expect(machine.read('words')).toBe(`${words.join('\n')}\n`);
  });

  test('what setup starts lasts until the job ends, and what a run starts ends with it', async () => {
    const machine = runner();
    await machine.measure([
      ...[
        '--max-runs',
        '2',
        '--counters',
        'none',
        '--timeout',
        '10s',
        '--setup',
        'sleep 600 & echo $! | tee ../server >../pids',
      ],
      ...['--run', `kill -0 $(cat ../server); setsid sleep 600 & echo $! >>../pids; ${BENCH}`],
    ]);
    expect(machine.survivors()).toEqual([]);
  });

  test('another autotuner winner is reported and its counters are not joined, until setup fills the cache', async () => {
    const run = `echo >>../count; ${BENCH} --winner $(cat ../cache || echo $(($(wc -l <../count) - 1)))`;
    const args = ['--max-runs', '1', '--counters', 'TCP_TOTAL_CACHE_ACCESSES_sum', '--run', run];
    const cold = await runner().measure(args);
    expect(cold.profile.warnings).toEqual([expect.stringMatching(/softmax_kernel.*autotuner/)]);
    expect(cold.kernel('softmax')?.metrics.l1Bytes).toBeUndefined();
    expect(cold.kernel('saxpy')?.metrics.l1Bytes).toBe(20 * 12 * 2 ** 25);
    const warm = await runner().measure([...args, '--setup', 'echo 1 >../cache']);
    expect(warm.profile.warnings).toEqual([]);
  });
});

test('a profile names its commit only if the checkout is clean', async () => {
  const machine = runner({}, { 'checkout/bench.args': '' });
  machine.git('init');
  machine.git('add', '.');
  machine.git('commit', '-m', 'Start');
  const commitOf = async () => (await machine.measure([...ONE_RUN, '--', BENCH])).profile.commit;
  expect(await commitOf()).toBe(machine.git('rev-parse', 'HEAD').trim());
  writeFileSync(machine.at('checkout/bench.args'), '--spills');
  expect(await commitOf()).toBeUndefined();
});

describe.concurrent('failures', () => {
  test.for([
    [['--rocprofv3', './absent', '--', BENCH], /not found at .*absent.*Correct the rocprofv3 setting/],
    [['--', BENCH, '--fail'], /exited with code 1. Fix it.*\| bench: the result is wrong/s],
    [['--run', `${BENCH} --fail | cat`], /exited with code 1/],
    [['--', './unbuilt'], /Check that the program is built/],
    [['--setup', 'echo no compiler; false', '--', BENCH], /setup script exited with code 1.*\| no compiler/s],
    [['--region', 'solve', '--', BENCH], /no GPU kernel inside the region "solve"/],
    [['--working-directory', 'absent', '--', BENCH], /Correct the working-directory/],
    [['--launcher', 'absent-launcher -n 2', '--', BENCH], /absent-launcher could not be started/],
    [['--run', 'echo "is outside of valid rocprofiler configuration period"; false'], /brings its own ROCm/],
    [[], /no workload to measure/],
  ] as const)('%j names its cause and remedy', async ([args, message]) => {
    expect(await runner().fail([...args])).toMatch(message);
  });

  test.skipIf(existsSync('/opt/rocm/bin/rocprofv3'))('a missing rocprofv3 says where it was sought', async () => {
    const message = await runner().fail(['--', BENCH], { PATH: '/usr/bin:/bin' });
    expect(message).toMatch(/not found on PATH, under ROCM_PATH or in \/opt\/rocm. Install ROCm 6.3/);
  });

  test.for(RELEASES)('on ROCm %s a crash fails although it leaves well-formed files', async (rocm) => {
    const machine = runner({ rocm });
    expect(await machine.fail(['--', BENCH, '--crash'])).toMatch(/killed by SIGABRT.*\| Memory access fault/s);
    expect(readdirSync(machine.cwd)).toEqual([]);
  });
});

describe.runIf(canMount)('a full disk', () => {
  /** Runs the gate with a temporary folder of this size, and lists what it left there. */
  function withRoom(size: string, run: string) {
    const machine = runner();
    const script = `mount -t tmpfs -o size=${size} none "$TMPDIR" && "$@"; code=$?; ls -A "$TMPDIR"; exit $code`;
    const gate = [process.execPath, CLI, 'measure', '--output', machine.at('profile.json'), ...ONE_RUN, '--run', run];
    const options = { cwd: machine.cwd, env: { ...process.env, ...machine.env }, encoding: 'utf8' } as const;
    return {
      machine,
      ...spawnSync('unshare', ['--map-root-user', '--mount', 'bash', '--norc', '-c', script, 'bash', ...gate], options),
    };
  }

  test('is named when there is too little room to ask for rocprofv3', () => {
    const { status, stdout, stderr } = withRoom('16k', BENCH);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/is full, or nearly so|no space left/)]);
  });

  test('ends the workload, cleans up and exits with 2 when the log cannot be written', () => {
    const run = 'echo $$ >../pids; cat /dev/zero >"$ROCPROF_TMPDIR/filler" || true; seq 100000; exec sleep 600';
    const { machine, status, stdout, stderr } = withRoom('4m', run);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/cannot be written.*no space left/)]);
    expect(machine.survivors()).toEqual([]);
  });
});

test('an uncaught error during a run ends the workload, cleans up and exits with 2', async () => {
  const fault =
    "import { existsSync } from 'node:fs'; setInterval(() => { if (existsSync('../pids')) throw new Error('a fault'); }, 20).unref();";
  const machine = runner(
    {},
    {
      'fault.mjs': `if (process.argv[2] === 'measure') await import(${JSON.stringify(`data:text/javascript,${fault}`)});`,
    },
  );
  const message = await machine.fail(['--run', 'echo $$ >../pid; mv ../pid ../pids; exec sleep 600'], {
    NODE_OPTIONS: `--import=${machine.at('fault.mjs')}`,
  });
  expect(message).toMatch(/a fault of its own.*a fault/s);
  expect([machine.survivors(), readdirSync(machine.at('tmp'))]).toEqual([[], []]);
});

describe.concurrent('isolation', () => {
  test('no script gets a token or a command file', async () => {
    const withheld = {
      'INPUT_GITHUB-TOKEN': TOKEN,
      INPUT_OTHER: 'x',
      ACTIONS_RUNTIME_TOKEN: 'made-up-runtime-token',
      ACTIONS_RESULTS_URL: 'http://127.0.0.1/',
      ROCPROF_GATE_GITHUB_TOKEN: TOKEN,
      COPY: `https://x:${TOKEN}@example.invalid`,
      ...Object.fromEntries(
        ['ENV', 'PATH', 'OUTPUT', 'STATE', 'STEP_SUMMARY'].map((name) => [`GITHUB_${name}`, '/absent']),
      ),
    };
    const machine = runner();
    await machine.measure(
      [...ONE_RUN, '--setup', 'env >../setup', '--before-each', 'env >../before', '--run', `env >../run; ${BENCH}`],
      { ...withheld, GITHUB_ACTIONS: 'true', RUNNER_TRACKING_ID: 'kept' },
    );
    for (const script of ['setup', 'before', 'run']) {
      const names = machine.read(script).match(/^[^=\n]+/gm);
      expect(names?.filter((name) => name in withheld)).toEqual([]);
      expect(names).toContain('RUNNER_TRACKING_ID');
    }
  });

  test("outside a workflow, INPUT_DIR is the workload's own", () => {
    expect(workloadEnvironment({ INPUT_DIR: 'data', INPUT_RUN: 'x' }, [])).toEqual({ INPUT_DIR: 'data' });
  });

  test('output is bounded, masked and inert', async () => {
    const machine = runner({}, { first: TOKEN.slice(0, 9), second: TOKEN.slice(9) });
    const leak = 'cat ../first; sleep 0.2; cat ../second; echo';
    const run = `${leak}; head -c 30000000 /dev/zero | tr '\\0' x; echo; ${leak}; echo '::error::a ##[error]b'; false`;
    const message = await machine.fail(['--run', run], { ROCPROF_GATE_GITHUB_TOKEN: TOKEN });
    expect(message).toContain('| ***\n');
    expect(message).not.toMatch(/^\s*::|##\[/m);
    const log = machine.read('log');
    expect(log.match(/^\*\*\*$/gm)).toHaveLength(2);
    expect(log).not.toContain(TOKEN);
    expect(log.length).toBeLessThan(2_000_000);
  });
});
