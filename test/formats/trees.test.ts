// Which files under one path add up, which are passes, which are copies, and which are other runs.
import { mkdirSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRun } from '../../src/formats/read.ts';
import { serializeProfile } from '../../src/profile/file.ts';
import { runOf } from '../support/profiles.ts';
import { scratch } from '../support/scratch.ts';
import { READ, show } from '../support/show.ts';
import { AGENTS_CSV, BOOT_NS, countersCsv, resultsJson, text, traceCsv, writePieces } from '../support/writers.ts';
import { counting, DISPATCHES, GEMM, HITS, TRACE, totals, WAVES } from './sample.ts';

const LATER_TRACE = text(traceCsv(DISPATCHES, 10n ** 15n));
const laterBy = (ns: number) => text(traceCsv(DISPATCHES, BOOT_NS + BigInt(ns)));

test.each([
  ['node01/7_kernel_trace.csv', 'gpu-b/7_kernel_trace.csv'],
  ['rank_0/trace_kernel_trace.csv', 'rank_1/trace_kernel_trace.csv'],
  ['bench_rank0_kernel_trace.csv', 'bench_rank1_kernel_trace.csv'],
  ['10.0.0.1/7_kernel_trace.csv', '10.0.0.2/7_kernel_trace.csv'],
  ['a01/7_kernel_trace.csv', 'a02/7_kernel_trace.csv'],
  ['node1/rank_0/trace_kernel_trace.csv', 'node2/rank_1/trace_kernel_trace.csv'],
  ['nodeA/71/71_kernel_trace.csv', 'nodeB/72/72_kernel_trace.csv'],
  ['nodeA_77_kernel_trace.csv', 'nodeB_78_kernel_trace.csv'],
])('%s and %s are two ranks, whatever their clocks say', async (first, second) => {
  const { kernels, ranks } = await show(scratch({ [first]: TRACE, [second]: LATER_TRACE }));
  expect(kernels).toMatchObject(totals(2));
  expect(ranks).toMatchObject([
    { rank: 0, calls: 300 },
    { rank: 1, calls: 300 },
  ]);
});

test.each([
  ['run1/7_kernel_trace.csv', 'run2/8_kernel_trace.csv', ['run1', 'run2']],
  ['before/host/7_kernel_trace.csv', 'after/host/8_kernel_trace.csv', ['after', 'before']],
  ['run_a/7_kernel_trace.csv', 'run_b/8_kernel_trace.csv', ['run_a', 'run_b']],
  ['fast/7_kernel_trace.csv', 'slow/8_kernel_trace.csv', ['fast', 'slow']],
  ['202601011200/7_kernel_trace.csv', '202601011300/8_kernel_trace.csv', ['202601011200', '202601011300']],
  ['run_1_kernel_trace.csv', 'run_2_kernel_trace.csv', ['run_1_kernel_trace.csv', 'run_2_kernel_trace.csv']],
  ['old_kernel_trace.csv', 'new_kernel_trace.csv', ['new_kernel_trace.csv', 'old_kernel_trace.csv']],
])('%s and %s are two runs, and refused', async (first, second, paths) => {
  const folder = scratch({ [first]: TRACE, [second]: LATER_TRACE });
  await expect(show(folder)).rejects.toThrow(`instead:\n  ${paths.map((path) => join(folder, path)).join('\n  ')}`);
});

describe('files whose names fit one run', () => {
  const DAY_NS = 86_400e9;
  const onMachine = (hive: number) => AGENTS_CSV.replace('\n', ',"Hive_Id"\n').replace(/(EPYC|X)"\n/g, `$1",${hive}\n`);

  test.each([
    ['host/7_kernel_trace.csv', 'host/8_kernel_trace.csv'],
    ['out_4711_kernel_trace.csv', 'out_4712_kernel_trace.csv'],
    ['0/out_kernel_trace.csv', '1/out_kernel_trace.csv'],
    ['ada/7_kernel_trace.csv', 'grace/8_kernel_trace.csv'],
  ])('%s and %s are two ranks if they ran at one time, and refused if a day lies between', async (first, second) => {
    expect(await show(scratch({ [first]: TRACE, [second]: laterBy(50) }))).toMatchObject({
      kernels: totals(2),
      ranks: [{ rank: 0 }, { rank: 1 }],
      warnings: [],
    });
    await expect(show(scratch({ [first]: TRACE, [second]: laterBy(DAY_NS) }))).rejects.toThrow(
      /several unrelated runs/,
    );
  });

  test('are steps of a script, and no ranks, if they ran in turn', async () => {
    const files = { '7_kernel_trace.csv': TRACE, '8_kernel_trace.csv': laterBy(5e9) };
    expect(await show(scratch(files))).toMatchObject({
      kernels: totals(2),
      ranks: undefined,
      warnings: [expect.stringContaining('one after another')],
    });
  });

  test('are the same two ranks if a launcher ran twice', async () => {
    const starts = [0, 50, 5e9, 5e9 + 50];
    const { ranks } = await show(
      scratch(Object.fromEntries(starts.map((ns, at) => [`${7 + at}_kernel_trace.csv`, laterBy(ns)]))),
    );
    expect(ranks).toMatchObject([{ calls: 600 }, { calls: 600 }]);
  });

  test('are never doubted in a folder that the gate filled', async () => {
    const folder = scratch({ '7_kernel_trace.csv': TRACE, '8_kernel_trace.csv': laterBy(DAY_NS) });
    expect(await readRun(folder, { ...READ, isOneExecution: true })).toMatchObject({
      runs: [{ calls: [400, 200] }],
      warnings: [],
    });
  });

  test('are hosts only if they are different machines', async () => {
    const pair = (hive: number) =>
      scratch({
        'exp1/7_kernel_trace.csv': TRACE,
        'exp1/7_agent_info.csv': onMachine(11),
        'exp2/8_kernel_trace.csv': laterBy(60e9),
        'exp2/8_agent_info.csv': onMachine(hive),
      });
    expect((await show(pair(12))).kernels).toMatchObject(totals(2));
    await expect(show(pair(11))).rejects.toThrow(/name their folders host_1/);
  });

  test("are refused if one host's are a day older", async () => {
    const folder = scratch({ 'node1/7_kernel_trace.csv': TRACE, 'node2/8_kernel_trace.csv': LATER_TRACE });
    const yesterday = Date.now() / 1000 - 86_400;
    utimesSync(join(folder, 'node1/7_kernel_trace.csv'), yesterday, yesterday);
    await expect(show(folder)).rejects.toThrow(/more than an hour apart/);
  });

  test('are refused if a rank left nothing, and flagged if its folder is gone too', async () => {
    const folder = scratch(
      Object.fromEntries([0, 1, 3].map((rank) => [`rank_${rank}/7_kernel_trace.csv`, laterBy(rank)])),
    );
    expect((await show(folder)).warnings).toEqual([expect.stringContaining('no output of rank 2,')]);
    mkdirSync(join(folder, 'rank_2'));
    await expect(show(folder)).rejects.toThrow(/rank_2: no kernel dispatches/);
    expect((await show(join(folder, 'rank_3'))).warnings).toEqual([]);
    const flat = scratch({ 'rank0_kernel_trace.csv': TRACE, 'rank1_agent_info.csv': AGENTS_CSV });
    await expect(show(flat)).rejects.toThrow(/rank1_agent_info\.csv: no kernel dispatches/);
    expect((await show(join(flat, 'rank0_kernel_trace.csv'))).kernels).toMatchObject(totals());
  });
});

test("a shell's empty trace beside the workload's is passed over, and a pass without counters is named", async () => {
  const files = {
    '6_kernel_trace.csv': text(traceCsv([])),
    '7_kernel_trace.csv': TRACE,
    'pmc_1/8_agent_info.csv': AGENTS_CSV,
  };
  expect(await show(scratch(files))).toMatchObject({
    kernels: totals(),
    warnings: [expect.stringContaining('pmc_1 holds no counters')],
  });
});

test('a pass of another program is refused', async () => {
  const other = text(countersCsv([{ name: 'other', ns: 1000, counters: { SQ_WAVES: 1 } }]));
  await expect(show(scratch({ 'a_kernel_trace.csv': TRACE, 'b_counter_collection.csv': other }))).rejects.toThrow(
    /unrelated runs/,
  );
});

test('the passes of every rank join the trace, whose durations they leave alone', async () => {
  const slow = text(countersCsv(counting({ SQ_WAVES: 16 }).map((each) => ({ ...each, ns: 9000 }))));
  const ofRank = (rank: number) => ({
    [`rank_${rank}/7_kernel_trace.csv`]: TRACE,
    [`rank_${rank}/pass_1/host/8_counter_collection.csv`]: slow,
    [`rank_${rank}/pass_2/host/9_counter_collection.csv`]: HITS,
  });
  const { kernels, passes, serialised } = await show(scratch({ ...ofRank(0), ...ofRank(1) }));
  expect({ kernels, passes, serialised }).toMatchObject({ kernels: totals(2), passes: 2, serialised: undefined });
  expect(kernels[0].counters).toEqual({ SQ_WAVES: 3200, TCC_HIT_sum: 600, TCC_MISS_sum: 200 });
});

test('passes joined into one file are not taken for ranks', async () => {
  expect(await show(scratch({ 'all.csv': WAVES + HITS }))).toMatchObject({
    kernels: totals(),
    passes: 2,
    serialised: true,
  });
});

test('without a trace, the durations come from the same pass whatever its folder', async () => {
  const slow = text(countersCsv(counting({ TCC_HIT_sum: 3 }).map((each) => ({ ...each, ns: 9000 }))));
  for (const [first, second] of [
    [WAVES, slow],
    [slow, WAVES],
  ]) {
    const summary = await show(
      scratch({ 'pmc_1/7_counter_collection.csv': first, 'pmc_2/8_counter_collection.csv': second }),
    );
    expect(summary).toMatchObject({ kernels: totals(), serialised: true });
  }
});

test('a trace taken during a filtered pass gives all the calls, marked as serialised', async () => {
  const filtered = text(countersCsv(counting({ SQ_WAVES: 16 }).slice(0, 1), { firstNs: 10n ** 15n }));
  const summary = await show(scratch({ '7_kernel_trace.csv': LATER_TRACE, '7_counter_collection.csv': filtered }));
  expect(summary).toMatchObject({ kernels: totals(), serialised: true });
});

test('a run saved in several formats counts once', async () => {
  const json = text(resultsJson(() => DISPATCHES));
  const files = {
    '7_kernel_trace.csv': TRACE,
    '7_kernel_trace.csv.gz': gzipSync(TRACE),
    '7_results.json': json,
    'converted/out_kernel_trace.csv': TRACE,
  };
  expect((await show(scratch(files))).kernels).toMatchObject(totals());
});

test('multiplexed counters are scaled by the dispatches that each covers', async () => {
  const groups = [{ TCP_TOTAL_CACHE_ACCESSES_sum: 10 }, { SQ_WAVES: 16 }];
  const multiplexed = DISPATCHES.map((each, at) => ({ ...each, counters: groups[at % 2] }));
  const [gemm] = (
    await show(scratch({ '7_counter_collection.csv': text(countersCsv(multiplexed)), '7_agent_info.csv': AGENTS_CSV }))
  ).kernels;
  expect(gemm).toMatchObject({
    calls: 100,
    counters: { TCP_TOTAL_CACHE_ACCESSES_sum: 500 },
    metrics: { l1Bytes: 100 * 10 * 64 },
  });
});

test('a pass of another build of a kernel is not joined to its timings', async () => {
  const rebuilt = counting({ SQ_WAVES: 16 }).map((each) => ({ ...each, vgprs: each.name === GEMM ? 128 : 32 }));
  const { kernels, warnings } = await show(
    scratch({ '7_kernel_trace.csv': TRACE, 'pmc_1/8_counter_collection.csv': text(countersCsv(rebuilt)) }),
  );
  expect(kernels.map(({ counters }) => counters)).toEqual([{}, { SQ_WAVES: 3200 }]);
  expect(warnings).toEqual([expect.stringMatching(/^gemm .* autotuner/)]);
});

test('a grid that wraps in the counter file still joins', async () => {
  const huge = (grid: number) => [{ name: 'k', ns: 1000, grid, counters: { SQ_WAVES: 4 } }];
  const files = {
    '7_kernel_trace.csv': text(traceCsv(huge(2 ** 32 + 512))),
    'pmc_1/8_counter_collection.csv': text(countersCsv(huge(512))),
  };
  expect(await show(scratch(files))).toMatchObject({
    kernels: [{ counters: { SQ_WAVES: 4 }, shapes: [{ grid: 2 ** 32 + 512 }] }],
    warnings: [],
  });
});

test('runs from two GPU models are not merged', async () => {
  const folder = scratch({
    'a/7_kernel_trace.csv': TRACE,
    'a/7_agent_info.csv': AGENTS_CSV,
    'b/7_kernel_trace.csv': TRACE,
    'b/7_agent_info.csv': AGENTS_CSV.replace('29857', '29861'),
  });
  await expect(show(join(folder, 'a'), join(folder, 'b'))).rejects.toThrow(/GPU model MI300X → MI325X/);
});

test('the order of rows, files and runs changes nothing', async () => {
  const varied = (seed: number) =>
    DISPATCHES.slice(0, 30).map((each, at) => ({
      ...each,
      ns: each.ns + ((at * seed * 37) % 500),
      counters: { SQ_WAVES: at + 1, SQ_INSTS_VALU: seed },
    }));
  const runs = [1, 2].map((seed) => [
    text(traceCsv(varied(seed))),
    text(countersCsv(varied(seed + 2))),
    HITS.split('\n').slice(0, 61).join('\n'),
  ]);
  const read = async (keys: number[]) => {
    const shuffled = <Item>(items: Item[]) =>
      items
        .map((item, at) => ({ item, key: keys[at] ?? 0 }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item);
    const reorder = (csv: string) => {
      const [header, ...rows] = csv.trimEnd().split('\n');
      return `${[header, ...shuffled(rows)].join('\n')}\n`;
    };
    const folders = shuffled(runs).map((files) =>
      scratch(Object.fromEntries(shuffled(files).map((csv, at) => [`pmc_${at + 1}/out.csv`, reorder(csv)]))),
    );
    return show(...folders);
  };
  const expected = await read([]);
  const orders = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(orders, async (keys) => void expect(await read(keys)).toEqual(expected)),
    { seed: 7, numRuns: 25, endOnFailure: true },
  );
});

test('a pass whose counters are all in another is no second process', async () => {
  const fewer = text(countersCsv(counting({ SQ_WAVES: 16 }), { pid: 8, firstNs: 10n ** 15n }));
  const { kernels } = await show(scratch({ '7_counter_collection.csv': WAVES, '8_counter_collection.csv': fewer }));
  expect(kernels).toMatchObject(totals());
});

test('a trace and a pass that were written to one folder do not add up', async () => {
  const folder = scratch({ 'host/7_results.json': text(resultsJson(() => DISPATCHES)) });
  // The pass ran later.
  const pass = text(resultsJson(() => counting({ SQ_WAVES: 16 }))).replace(/(_timestamp":\s*)/g, '$11');
  writePieces(join(folder, 'host/8_results.json'), [pass]);
  expect(await show(folder)).toMatchObject({ kernels: totals(), passes: 1, serialised: undefined });
});

test('a link back to a folder above, or to itself, is not followed', async () => {
  const folder = scratch({ 'host/7_kernel_trace.csv': TRACE });
  for (const name of ['up', 'again']) symlinkSync('..', join(folder, 'host', name));
  symlinkSync('loop', join(folder, 'host/loop'));
  expect((await show(folder)).kernels).toMatchObject(totals());
});

test('a folder of stored profiles is refused with their paths', async () => {
  const folder = scratch({ 'a.json': serializeProfile(runOf(DISPATCHES)) });
  await expect(show(folder)).rejects.toThrow(`instead:\n  ${join(folder, 'a.json')}`);
});
