// Incomplete output is not taken as whole.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { show } from '../support/show.ts';
import { AGENTS_CSV, pytorchTrace, text, traceCsv } from '../support/writers.ts';
import { DISPATCHES, TRACE, totals, WAVES } from './sample.ts';

const torch = (rank: number) =>
  text(pytorchTrace(() => DISPATCHES, rank)).replace(`"rank":${rank}`, `"rank":${rank},"world_size":3`);
const fault = (path: string) => readFileSync(new URL(`faults/${path}`, import.meta.url));

describe.each([
  ['empty', ''],
  ['all NUL', Buffer.alloc(4096)],
])('a file that is %s', (_, nothing) => {
  test.each<[string, Record<string, string | Buffer>]>([
    ['rank2.pt.trace.json', { 'rank0.pt.trace.json': torch(0), 'rank1.pt.trace.json': torch(1) }],
    ['node1_72.1700000002.pt.trace.json', { 'node1_71.1700000001.pt.trace.json': torch(0) }],
    ['rank_1/kernels.csv', { 'rank_0/kernels.csv': TRACE }],
    ['trace_4712.rpd', { 'trace_4711.rpd': fault('other-formats/trace.rpd') }],
    ['results_pmc_perf_1.csv', { 'results_pmc_perf_0.csv': WAVES }],
    ['results_pmc_perf_0.csv', { 'pmc_perf.csv': WAVES }],
    ['timestamps.csv', { 'pmc_perf.csv': WAVES }],
  ])('is a lost rank or pass: %s', async (name, others) => {
    await expect(show(scratch({ ...others, [name]: nothing }))).rejects.toThrow(`${name}:1: the file is truncated`);
  });

  test.each([
    ['results.sysinfo.txt', 'results.csv'],
    ['sysinfo.csv', 'pmc_perf.csv'],
    ['7_agent_info.csv', '7_counter_collection.csv'],
  ])('does not hide which GPU ran: %s', async (name, main) => {
    const folder = scratch({ [main]: WAVES, [name]: nothing });
    for (const path of [folder, join(folder, main)]) await expect(show(path)).rejects.toThrow(`${name} is empty`);
  });

  test('is passed over where nothing depends on it', async () => {
    const names = ['rank0.log', 'rank1.log', 'notes.csv', 'old.rpd', 'sysinfo.csv', '6_agent_info.csv'];
    const files = Object.fromEntries(names.map((name) => [name, nothing]));
    const folder = scratch({ ...files, '7_kernel_trace.csv': TRACE, '7_agent_info.csv': AGENTS_CSV });
    expect(await show(folder)).toMatchObject({ kernels: totals(), warnings: [] });
  });
});

test('the last rank is missed if the traces say how many there were, unless one alone was profiled', async () => {
  const warningsOf = async (...ranks: number[]) =>
    (await show(scratch(Object.fromEntries(ranks.map((rank) => [`rank${rank}.pt.trace.json`, torch(rank)]))))).warnings;
  expect(await warningsOf(0, 1)).toEqual([expect.stringContaining('no output of rank 2,')]);
  expect(await warningsOf(0, 1, 2)).toEqual([]);
  expect(await warningsOf(0)).toEqual([]);
});

test('a table with no rows is named beside several ranks', async () => {
  const files = { '7_kernel_trace.csv': TRACE, '8_kernel_trace.csv': TRACE, '9_kernel_trace.csv': text(traceCsv([])) };
  expect(await show(scratch(files))).toMatchObject({
    kernels: totals(2),
    warnings: [expect.stringContaining('9_kernel_trace.csv holds no kernels')],
  });
});

test('a baseline that lacks its last rank passes nothing, and says so', async () => {
  const ranks = (side: string, ...all: number[]) =>
    all.map((rank) => [`${side}/rank${rank}.pt.trace.json`, torch(rank)]);
  const cwd = scratch(Object.fromEntries([...ranks('old', 0, 1), ...ranks('new', 0, 1, 2)]));
  const { stdout } = await cli(['compare', '--baseline', 'old', '--candidate', 'new', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'inconclusive',
    warnings: [
      expect.stringContaining('only 2 of 3 ranks'),
      expect.stringMatching(/^In the baseline: .*no output of rank 2,/),
    ],
  });
});
