// These tests mostly wait, so they share a file and wait together.
import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BENCH } from '../support/simulator.ts';
import { DOCKER, has, MPIRUN, runner, until } from './support.ts';

/** Leaves one process in the workload's group that ignores SIGTERM, and one in a session of its own. */
const LEAVE_PROCESSES = `(trap '' TERM; exec sleep 600) & echo $! >>../pids; setsid sleep 600 & echo $! >>../pids`;
const UNTAGGED = 'env -i sleep 600 >/dev/null 2>&1 & echo $! >>../pids';

describe.concurrent('timeouts and cancels', () => {
  test('after one hung pass no other is tried', async () => {
    const machine = runner({ faults: 'counters-hang' });
    const { profile } = await machine.measure(['--max-runs', '1', '--timeout', '4s', '--', BENCH]);
    expect([profile.runs.length, profile.passes.length, machine.executions().length]).toEqual([1, 0, 2]);
    expect(profile.warnings.join()).toMatch(/given up after 4s.*no other pass is tried.*SQ_WAVES/);
  });

  test('a timeout ends every process', async () => {
    const machine = runner();
    const message = await machine.fail([
      '--timeout',
      '4s',
      '--run',
      `setsid sleep 600 & echo $! >../pids; ${BENCH} --hang`,
    ]);
    expect(message).toMatch(/stopped at the timeout of 4s. Raise timeout.*never ends/s);
    expect([machine.survivors(), readdirSync(machine.cwd), readdirSync(machine.at('tmp'))]).toEqual([[], [], []]);
  });

  test.runIf(has('mpirun'))('a timeout ends the ranks', async () => {
    const machine = runner();
    const run = `echo $$ >>../pids; exec ${BENCH} --hang`;
    expect(await machine.fail(['--timeout', '4s', '--launcher', `${MPIRUN} -n 2`, '--run', run])).toContain('timeout');
    expect(machine.survivors()).toEqual([]);
  });

  test('the kill goes through docker exec', async () => {
    const machine = runner({}, { 'bin/docker': DOCKER.replace('cd /', 'echo "$*" >>"$TEST_HOME/commands"; cd /') });
    await machine.fail([
      '--timeout',
      '4s',
      '--launcher',
      'docker exec rocm',
      '--run',
      'echo $$ >../pids; exec sleep 600',
    ]);
    expect(machine.survivors()).toEqual([]);
    expect(machine.read('commands')).toContain('kill -s');
  });

  test.for(['SIGINT', 'SIGTERM'] as const)('%s ends every process', async (signal) => {
    const machine = runner();
    const job = machine.start([
      '--build',
      UNTAGGED,
      '--setup',
      UNTAGGED,
      '--run',
      `${LEAVE_PROCESSES}; echo working; touch ../ready; sleep 600`,
    ]);
    await until(() => existsSync(machine.at('ready')));
    job.child.kill(signal);
    expect(await job.ended).toBe(2);
    expect(job.stderr).toMatch(/was cancelled.*\| working/s);
    expect([machine.survivors(), readdirSync(machine.at('tmp'))]).toEqual([[], []]);
  });
});
