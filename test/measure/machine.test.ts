import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { judgeMachine } from '../../src/measure/machine/disturbance.ts';
import { DESCRIBE_GPUS, visibleGpus } from '../../src/measure/machine/gpus.ts';
import { parseAmdSmi, parseRocmSmi, type Reading } from '../../src/measure/machine/smi.ts';
import { parseListing } from '../../src/measure/rocprofv3/listing.ts';
import { emptyProfile } from '../../src/profile/profile.ts';
import { scratch } from '../support/scratch.ts';
import { corpus, hasCorpus } from '../support/shared.ts';
import { BENCH } from '../support/simulator.ts';
import { has, ONE_RUN, RELEASES, runner, until } from './support.ts';

const OURS = '0000:05:00';
const IDLE = [{ process_info: 'No running processes detected' }];
const TRAINER = [{ process_info: { name: 'trainer', pid: 77, memory_usage: { vram_mem: { value: 1e9, unit: 'B' } } } }];

const metric = (gpu: number, busy: number) => ({
  gpu,
  usage: { gfx_activity: { value: busy, unit: '%' } },
  clock: { gfx_0: { clk: { value: 2050, unit: 'MHz' } } },
  power: { socket_power: { value: 600, unit: 'W' }, throttle_status: 'N/A' },
  temperature: { edge: 'N/A', hotspot: { value: 61, unit: 'C' } },
  throttle: 'N/A',
});

/** Two GPUs, of which ours is the second. The first is always someone else's; ours is too while `busy` exists. */
function amdSmi(wrapped: boolean) {
  const metrics = [metric(0, 100), metric(1, 90)];
  const processes = (ours: unknown) =>
    JSON.stringify([
      { gpu: 0, process_list: TRAINER },
      { gpu: 1, process_list: ours },
    ]);
  return {
    'smi/list': JSON.stringify([
      { gpu: 0, bdf: '0000:26:00.0' },
      { gpu: 1, bdf: `${OURS}.0` },
    ]),
    'smi/metric': JSON.stringify(wrapped ? { gpu_data: metrics } : metrics),
    'smi/process': processes(IDLE),
    'smi/process-busy': processes(TRAINER),
    'bin/amd-smi': '#!/bin/bash\ncd "$TEST_HOME"; [ -e busy ] && cat "smi/$1-busy" || cat "smi/$1"',
    busy: '',
  };
}

describe.concurrent('machine state', () => {
  test.for(RELEASES)('on ROCm %s a run beside another process is repeated', async (rocm) => {
    const machine = runner({ rocm }, amdSmi(rocm >= '7'));
    const { profile, stderr } = await machine.measure([...ONE_RUN, '--run', `rm -f ../busy; ${BENCH}`]);
    expect(stderr).toContain('disturbed, and is repeated: another process used the GPU: trainer (pid 77)');
    expect([machine.executions().length, profile.runs.length, profile.runs[0]?.disturbed]).toEqual([2, 1, undefined]);
  });

  test('a run that cannot be repeated within the budget is marked, with the state under load', async () => {
    const machine = runner({}, amdSmi(true));
    const { profile } = await machine.measure([...ONE_RUN, '--time-budget', '1s', '--run', `sleep 1.5; ${BENCH}`]);
    expect(profile.runs).toMatchObject([
      { disturbed: expect.stringContaining('trainer'), machine: { clockMHz: 2050, powerW: 600, temperatureC: 61 } },
    ]);
  });

  test('amd-smi is asked for five sections, and for four where it has no --throttle', async () => {
    const files = amdSmi(true);
    const guest = files['bin/amd-smi'].replace('cd ', '[ $1 != metric ] || [[ $* == *--temperature ]] || exit 2; cd ');
    const { profile } = await runner({}, { ...files, 'bin/amd-smi': guest }).measure([
      ...ONE_RUN,
      '--time-budget',
      '1ms',
      '--',
      BENCH,
    ]);
    expect(profile.runs[0]?.machine).toMatchObject({ temperatureC: 61, othersBusyPercent: 90 });
  });

  test('a GPU that stays busy costs three repeats at most', async () => {
    const machine = runner({}, amdSmi(true));
    await machine.measure([...ONE_RUN, '--', BENCH]);
    expect(machine.executions()).toHaveLength(4);
  });

  test('rocm-smi is used where amd-smi gives nothing', async () => {
    const card = { 'GPU use (%)': '0', 'Temperature (Sensor junction) (C)': '104.0' };
    const machine = runner(
      {},
      { 'bin/amd-smi': '#!/bin/sh\nexit 1', 'bin/rocm-smi': `#!/bin/sh\necho '${JSON.stringify({ card0: card })}'` },
    );
    const { profile } = await machine.measure([...ONE_RUN, '--time-budget', '1ms', '--', BENCH]);
    expect(profile.runs[0]?.disturbed).toBe('the GPU reached 104 °C');
  });
});

test.each<[string, Partial<Reading>, Partial<Reading>, boolean]>([
  ['heat', { ticks: 0, hotTicks: 10 }, { ticks: 1000, hotTicks: 300 }, true],
  ['heat long ago', { ticks: 0, hotTicks: 10 }, { ticks: 1000, hotTicks: 10 }, false],
  ['an idle process', { processes: ['monitor'], busyPercent: 0 }, { processes: ['monitor'] }, false],
  ['a process that came during the run', { busyPercent: 0 }, { processes: ['trainer'] }, true],
  ['the power cap under our own load', { busyPercent: 0 }, { throttled: true, busyPercent: 100 }, false],
  ['throttling when idle', { busyPercent: 0, throttled: true }, {}, true],
])('%s', (_, before, after, disturbed) => {
  const reading = (fields: Partial<Reading>) => [{ address: OURS, processes: [], ...fields }];
  const profile = { ...emptyProfile(), environment: { pciAddress: OURS } };
  const state = judgeMachine({ before: reading(before), during: [], after: reading(after) }, profile);
  expect(state.disturbed !== undefined).toBe(disturbed);
});

test('reads throttled time, and nothing from a tool that prints no JSON', () => {
  const throttle = {
    accumulation_counter: 900,
    ppt_accumulated: 800,
    prochot_accumulated: 1,
    hbm_thermal_accumulated: 2,
  };
  expect(parseAmdSmi(`WARNING: not in group render\n${JSON.stringify([{ gpu: 0, throttle }])}`)).toMatchObject([
    { ticks: 900, hotTicks: 3 },
  ]);
  expect([parseAmdSmi('Driver not loaded'), parseRocmSmi('null'), parseRocmSmi('{"card0": [')]).toEqual([[], [], []]);
});

test.runIf(hasCorpus)('reads recorded rocm-smi and --list-avail output', () => {
  const text = (...path: string[]) => readFileSync(corpus(...path), 'utf8');
  const cards = parseRocmSmi(text('rocm-smi-json', 'mi100_rocm602.json'));
  expect(cards).toHaveLength(4);
  expect(cards[0]).toMatchObject({ address: '0000:83:00', clockMHz: 300, powerW: 36, temperatureC: 55, processes: [] });
  const { target, counters } = parseListing(text('text-list-avail', 'list-avail.txt'));
  expect([target, counters.get('SQ_WAVES')]).toEqual(['gfx90a', expect.stringContaining('number of waves')]);
});

test('every way of choosing a GPU names the same lock', () => {
  const gpu = (minor: number) =>
    `simd_count 1216\ngfx_target_version 90010\ndrm_render_minor ${minor}\nunique_id ${minor}\n`;
  const nodes = { '0/properties': 'simd_count 0\n', '2/properties': gpu(128), '3/name': '', '10/properties': gpu(136) };
  const topology = { PATH: process.env.PATH, ROCPROFILER_KFD_TOPOLOGY: scratch(nodes) };
  const described = (env: NodeJS.ProcessEnv) =>
    execFileSync('bash', ['--norc', '-c', DESCRIBE_GPUS], { env: { ...topology, ...env }, encoding: 'utf8' }).replace(
      /^opens .*/gm,
      '',
    );
  const names = (description: string) => visibleGpus(description).map(({ renderNode }) => renderNode);
  expect(visibleGpus(described({})).map(({ target }) => target)).toEqual(['gfx90a', 'gfx90a']);
  expect(names(described({}))).toEqual(['renderD128', 'renderD136']);
  // A container with one of the host's GPUs, with and without the topology.
  for (const env of [
    {},
    { HIP_VISIBLE_DEVICES: '0' },
    { HIP_VISIBLE_DEVICES: '0', ROCPROFILER_KFD_TOPOLOGY: '/absent' },
  ]) {
    expect(names(`opens renderD136\n${described(env)}`)).toEqual(['renderD136']);
  }
  for (const env of [
    { HIP_VISIBLE_DEVICES: '1' },
    { CUDA_VISIBLE_DEVICES: '1' },
    { ROCR_VISIBLE_DEVICES: 'GPU-0000000000000088' },
    { ROCR_VISIBLE_DEVICES: '1,0', HIP_VISIBLE_DEVICES: '0' },
  ]) {
    expect(names(described(env))).toEqual(['renderD136']);
  }
});

describe.runIf(has('flock')).concurrent('the GPU lock', () => {
  async function holding(env: NodeJS.ProcessEnv) {
    const machine = runner();
    const wait = 'touch ../holding; while [ ! -e ../go ] && [ -d "$TEST_HOME" ]; do sleep 0.05; done';
    const job = machine.start([...ONE_RUN, '--run', `${wait}; ${BENCH}`], env);
    await until(() => existsSync(machine.at('holding')));
    return {
      machine,
      job,
      locks: { ROCPROF_GATE_LOCK_DIR: machine.at() },
      go: () => writeFileSync(machine.at('go'), ''),
    };
  }

  test('a job on the same GPU waits, and a job on another does not', async () => {
    const { machine, job, locks, go } = await holding({ HIP_VISIBLE_DEVICES: '0' });
    const same = runner();
    const waiting = same.start([...ONE_RUN, '--', BENCH], { ...locks, ROCR_VISIBLE_DEVICES: '0' });
    const other = await runner().measure([...ONE_RUN, '--', BENCH], { ...locks, HIP_VISIBLE_DEVICES: '1' });
    expect(other.stderr).not.toContain('Waiting');
    await until(() => waiting.stderr.includes('Waiting for another job'));
    expect(same.executions()).toEqual([]);
    // Any user can open it, which is all that flock needs.
    expect(statSync(machine.at('rocprof-gate-gpu-0.lock')).mode & 0o777).toBe(0o444);
    go();
    expect(await Promise.all([job.ended, waiting.ended])).toEqual([0, 0]);
  });

  test('a killed holder frees it, and a waiting job can be cancelled', async () => {
    const { job, locks, go } = await holding({});
    const [cancelled, patient] = [runner(), runner()].map((machine) => machine.start([...ONE_RUN, '--', BENCH], locks));
    await until(() => [cancelled, patient].every((each) => each?.stderr.includes('Waiting')));
    cancelled?.child.kill('SIGTERM');
    expect(await cancelled?.ended).toBe(2);
    job.child.kill('SIGKILL');
    expect(await patient?.ended).toBe(0);
    go();
  });
});
