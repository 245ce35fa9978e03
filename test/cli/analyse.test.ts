// import, show, compare and calibrate.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DISPATCHES, GEMM, totals } from '../formats/sample.ts';
import { builtCli, cli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { BENCH, simulated } from '../support/simulator.ts';
import { AGENTS_CSV, text, traceCsv } from '../support/writers.ts';

const run = (folder: string, gemmNs: number, agents = AGENTS_CSV) => ({
  [`${folder}/7_kernel_trace.csv`]: text(
    traceCsv(DISPATCHES.map((each) => (each.name === GEMM ? { ...each, ns: gemmNs } : each))),
  ),
  [`${folder}/7_agent_info.csv`]: agents,
});

test('an imported profile shows the mean of its runs, as the raw files do', async () => {
  const cwd = scratch({ ...run('a', 4001), ...run('b', 6001) });
  expect((await cli(['import', 'a', 'b', '--output', 'new/p.json'], { cwd })).code).toBe(0);
  const [stored, raw] = await Promise.all(
    [['new/p.json'], ['a', 'b']].map((paths) => cli(['show', ...paths, '--format', 'json'], { cwd })),
  );
  expect(JSON.parse(stored.stdout)).toMatchObject({ runs: 2, kernels: totals() });
  expect(stored.stdout).toBe(raw.stdout);
});

test('compare exits 0, 1, 2 or 3 by its verdict', async () => {
  const cwd = scratch({
    ...run('base', 1e6),
    ...run('slow', 2e6),
    ...run('unsure', 1.1e6),
    ...run('other', 1e6, AGENTS_CSV.replace('29857', '29861')),
  });
  const outcomes = await Promise.all(
    ['base', 'slow', 'missing', 'unsure', 'other'].map(async (candidate) => {
      const { code, stdout, stderr } = await cli(
        ['compare', '--baseline', 'base', '--candidate', candidate, '--format', 'json'],
        { cwd },
      );
      return [code, stdout ? JSON.parse(stdout).verdict : stderr];
    }),
  );
  expect(outcomes).toEqual([
    [0, 'pass'],
    [1, 'regression'],
    [2, 'rocprof-gate: missing does not exist. Check the path.\n'],
    [3, 'inconclusive'],
    [3, 'no-baseline'],
  ]);
});

test('with one run a side, compare blocks from the slowdown that its help names', async () => {
  const least = 1 + Number(/blocks only past (\d+)%/.exec((await cli(['compare', '--help'])).stdout)?.[1]) / 100;
  const steady = (folder: string, ns: number) => ({
    [`${folder}/7_kernel_trace.csv`]: text(
      traceCsv(Array.from({ length: 50 }, () => ({ ...DISPATCHES[0], ns: Math.round(ns) }) as (typeof DISPATCHES)[0])),
    ),
  });
  const cwd = scratch({
    ...steady('base', 1e6),
    ...steady('under', (least - 0.01) * 1e6),
    ...steady('over', (least + 0.01) * 1e6),
  });
  const codeOf = async (run: string) =>
    (await cli(['compare', '--baseline', 'base', '--candidate', run], { cwd })).code;
  expect([await codeOf('under'), await codeOf('over')]).toEqual([3, 1]);
});

test('compare reads the settings file, and stored baselines as a history', async () => {
  const cwd = scratch({ ...run('old', 2e6), ...run('new', 1e6), ...run('pr', 1.5e6), 'loose.yml': 'threshold: 60%' });
  for (const name of ['old', 'new']) await cli(['import', name, '--output', `${name}.json`], { cwd });
  const against = (...rest: string[]) =>
    cli(['compare', '--candidate', 'pr', '--output', 'report.txt', ...rest], { cwd });
  expect((await against('--baseline', 'new.json', '--baseline', 'old.json')).code).toBe(3);
  expect((await against('--baseline', 'new.json', '--config', 'loose.yml')).code).toBe(0);
  expect((await against('--baseline', 'old.json', '--baseline', 'new.json')).code).toBe(1);
  expect(readFileSync(join(cwd, 'report.txt'), 'utf8')).toContain('gemm');
});

test('a usage error exits 2, and help exits 0', async () => {
  const codes = await Promise.all(
    [['show'], ['show', '.', '--format', 'pdf'], ['frobnicate'], ['compare', '--help']].map(
      async (args) => (await cli(args)).code,
    ),
  );
  expect(codes).toEqual([2, 2, 2, 0]);
});

test('a command keeps nothing from the one before, and answers as the bundle does', async () => {
  const cwd = scratch({ ...run('base', 1e6), ...run('slow', 2e6) });
  for (const line of [
    'compare --baseline base --candidate slow --format markdown',
    'compare --baseline base --candidate slow --threshold 150%',
    'compare --baseline base',
    'show missing',
    '--version',
  ]) {
    expect(await cli(line.split(' '), { cwd }), line).toEqual(await builtCli(line.split(' '), { cwd }));
  }
});

test('a trace that is large enough for a worker thread is read in full', async () => {
  const calls = 200_000;
  const trace = text(traceCsv(Array(calls).fill(DISPATCHES[0])));
  expect(trace.length).toBeGreaterThan(16 << 20);
  const cwd = scratch({ '7_kernel_trace.csv': trace });
  const { stdout, stderr } = await cli(['show', '.', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout || '{}').kernels, stderr).toMatchObject([{ calls }]);
});

test.for(['1', '100', '2.5', '1e1', ''])('a count of "%s" is refused, with the range', async (count) => {
  expect(await cli(['calibrate', '--jobs', count])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--jobs.*from 2 to 99/),
  });
});

test('calibrate tells a steady runner from a noisy one', async () => {
  const calibrate = async (noise: number, ...options: string[]) => {
    const { env, executions } = simulated({ noise, seed: 1 });
    const { stdout } = await cli(['calibrate', '--jobs', '2', ...options, '--', BENCH], { cwd: scratch(), env });
    return { stdout, executions: executions() };
  };
  const [steady, noisy] = await Promise.all([calibrate(1, '--format', 'json'), calibrate(25)]);
  const { twoRuns, sameJob, verdicts, kernels } = JSON.parse(steady.stdout);
  expect(verdicts).toEqual(['pass', 'pass']);
  expect([twoRuns < 0.04, sameJob <= twoRuns, kernels[0].spread < 0.01]).toEqual([true, true, true]);
  expect(steady.executions.filter((words) => !words.includes('--pmc'))).toHaveLength(6);
  expect(steady.executions).toHaveLength(6);
  expect(noisy.stdout).toMatch(/Simulated MI300X.*is noisy.*judge: work/s);
});
