// Figures that cannot be true are never judged.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { summarize } from '../../src/metrics/summarize.ts';
import { withoutDeadCounters } from '../../src/profile/dead-counters.ts';
import { parseProfile, serializeProfile } from '../../src/profile/file.ts';
import { cli } from '../support/cli.ts';
import { type Launched, runOf } from '../support/profiles.ts';
import { scratch } from '../support/scratch.ts';
import { show } from '../support/show.ts';
import { verdictOn } from '../support/workloads.ts';
import { AGENTS_CSV, countersCsv, text, timed, traceCsv } from '../support/writers.ts';
import { counting, DISPATCHES, GEMM, TRACE, totals, WAVES } from './sample.ts';

const NAME = '7_kernel_trace.csv';

function shifted(csv: string, dispatches: number[], startNs: number, endNs: number): string {
  const shift = (row: string) =>
    row.replace(
      /(\d{16,}),(\d{16,})/,
      (_, start, end) => `${BigInt(start) + BigInt(startNs)},${BigInt(end) + BigInt(endNs)}`,
    );
  return csv
    .split('\n')
    .map((row, at) => (dispatches.includes(at) ? shift(row) : row))
    .join('\n');
}

describe('a false timestamp', () => {
  test.each([
    ['an end that overruns the later kernels', [31], 0, 40e6],
    ['a start that is minutes early', [31], -806e9, 0],
    ['the first start, with nothing before it', [1], -806e9, 0],
    ['two ends, one inside the other', [31, 61], 0, 40e6],
    ['two ends in a row', [31, 32], 0, 40e6],
    ['seven ends', [31, 32, 61, 91, 92, 93, 121], 0, 40e6],
    ['the first two starts', [1, 2], -806e9, 0],
  ])('gives way to the usual time: %s', async (_, dispatches, startNs, endNs) => {
    const folder = scratch({ [`a/${NAME}`]: TRACE, [`b/${NAME}`]: shifted(TRACE, dispatches, startNs, endNs) });
    expect(await show(`${folder}/b`)).toMatchObject({
      kernels: totals(),
      warnings: [expect.stringMatching(/cannot be true.*dispatch \d+ of gemm/)],
    });
    expect((await cli(['compare', '--baseline', 'a', '--candidate', 'b'], { cwd: folder })).code).toBe(0);
  });

  test('gives way wherever a few starts and ends are false', async () => {
    const rows = fc.uniqueArray(fc.integer({ min: 4, max: 290 }), { minLength: 2, maxLength: 20 });
    const property = fc.asyncProperty(rows, fc.nat(20), async (all, cut) => {
      const csv = shifted(shifted(TRACE, all.slice(0, cut), 0, 40e6), all.slice(cut), -806e9, 0);
      expect((await show(scratch({ [NAME]: csv }))).kernels).toMatchObject(totals());
    });
    await fc.assert(property, { seed: 3, numRuns: 30 });
  });

  describe('in a counter pass that names no queue', () => {
    const joined = (dispatches: Launched[], counter = ',SQ_WAVES') =>
      `Dispatch_ID,GPU_ID,Grid_Size,Kernel_Name,Start_Timestamp,End_Timestamp${counter}\n` +
      [...timed(dispatches)]
        .map(({ id, name, start, end }) => `${id},2,1024,"${name}",${start},${end}${counter && ',16'}\n`)
        .join('');
    const read = (csv: string) => show(scratch({ 'pmc_perf.csv': csv }));

    test('gives way too, since the GPU ran one kernel at a time', async () => {
      expect((await read(shifted(joined(DISPATCHES), [31], 0, 40e6))).kernels).toMatchObject(totals());
    });

    test.each([
      ['on another GPU', shifted(joined(DISPATCHES), [31], 0, 40e6).replace('\n31,2,', '\n31,3,')],
      ['without counters', shifted(joined(DISPATCHES, ''), [31], 0, 40e6)],
      [
        'among times that overlap, as averaged ones may',
        shifted(shifted(joined(DISPATCHES), [31], 0, 40e6), [2], -6000, -6000),
      ],
    ])('is not a long call %s', async (_, csv) => {
      expect(await read(csv)).toMatchObject({ kernels: [{ totalNs: 40_500_100 }, {}], warnings: [] });
    });
  });

  test("of a kernel's only call gives way to the room before the next", async () => {
    const once = text(traceCsv([...DISPATCHES.slice(0, 3), { name: 'once', ns: 400_000 }, ...DISPATCHES]));
    const { kernels } = await show(scratch({ [NAME]: shifted(once, [4], 0, 40e6) }));
    expect(kernels.find(({ name }) => name === 'once')?.totalNs).toBe(402_000);
  });

  test('is not a long call on another stream, one that the next waits for, or a queue that overlaps its kernels', async () => {
    const gemmNs = async (csv: string) => {
      const { kernels, warnings } = await show(scratch({ [NAME]: csv }));
      return [kernels[0].totalNs, warnings];
    };
    const overrun = shifted(TRACE, [31], 0, 40e6);
    expect(await gemmNs(overrun.replace(',1,0,7,31,', ',1,1,7,31,'))).toEqual([40_500_100, []]);
    const stalled = DISPATCHES.map((each, at) => (at === 30 ? { ...each, ns: 40e6 + 5001 } : each));
    expect(await gemmNs(text(traceCsv(stalled)))).toEqual([40_500_100, []]);
    // As on two branches of a graph, each gemm starts with the kernel after it. Three are 100 times slower.
    const gemms = Array.from({ length: 100 }, (_, lap) => 3 * lap + 1);
    const branches = shifted(TRACE, gemms, 6900, 6900);
    expect(await gemmNs(shifted(branches, [31, 61, 91], 0, 500_000))).toEqual([2_000_100, []]);
    expect(await gemmNs(shifted(TRACE, gemms, 0, 20_000))).toEqual([2_500_100, []]);
  });

  test('is not a kernel that became 100 times slower in a few calls', async () => {
    const slower = DISPATCHES.map((each, at) =>
      [30, 60, 90, 120, 150].includes(at) ? { ...each, ns: 100 * each.ns } : each,
    );
    const folder = scratch({ [`a/${NAME}`]: TRACE, [`b/${NAME}`]: text(traceCsv(slower)) });
    expect((await cli(['compare', '--baseline', 'a', '--candidate', 'b'], { cwd: folder })).code).toBe(1);
  });
});

describe('a counter that stays at 0 on a kernel that ran', () => {
  const dead = { SQ_WAVES: 16, SQ_INSTS_VALU: 0, SQ_INSTS_LDS: 0 };
  const pass = (dispatches: Launched[]) =>
    scratch({ [NAME]: TRACE, 'pmc_1/8_counter_collection.csv': text(countersCsv(dispatches)) });

  test('is left out with the zeros beside it, for that kernel alone', async () => {
    const live = { SQ_WAVES: 16, SQ_INSTS_VALU: 5, SQ_INSTS_LDS: 0 };
    const { kernels, warnings } = await show(
      pass(DISPATCHES.map((each) => ({ ...each, counters: each.name === GEMM ? dead : live }))),
    );
    expect(kernels.map(({ counters }) => counters)).toEqual([
      { SQ_WAVES: 1600 },
      { SQ_WAVES: 3200, SQ_INSTS_VALU: 1000, SQ_INSTS_LDS: 0 },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/^SQ_INSTS_VALU stayed at 0.*stable_std/)]);
  });

  const LIVE = { SQ_WAVES: 16, SQ_INSTS_VALU: 100, SQ_INSTS_LDS: 8, FETCH_SIZE: 1000, WRITE_SIZE: 500 };
  const NOTHING = Object.fromEntries(Object.keys(LIVE).map((name) => [name, 0]));
  const byWork = (before: Launched[], after: Launched[]) =>
    cli(['compare', '--baseline', pass(before), '--candidate', pass(after), '--judge', 'work']);
  const except = (isOdd: (each: Launched, at: number) => boolean, odd: object, counters = LIVE) =>
    DISPATCHES.map((each, at) => ({ ...each, counters: isOdd(each, at) ? { ...counters, ...odd } : counters }));

  test.each([
    ['SQ_INSTS_VALU', 'vector instructions'],
    ['FETCH_SIZE', 'HBM traffic'],
    ['WRITE_SIZE', 'HBM traffic'],
  ])('neither blocks nor passes, on either side or both: %s', async (name, label) => {
    const [broken, whole] = [counting({ ...LIVE, [name]: 0 }), counting(LIVE)];
    for (const [before, after] of [
      [broken, whole],
      [whole, broken],
      [broken, broken],
    ]) {
      const { code, stdout } = await byWork(before, after);
      expect([code, stdout]).toEqual([3, expect.stringContaining(`${label} could not be compared`)]);
      expect(stdout).not.toContain('unchanged');
    }
  });

  test('does not hide what the other counters show', async () => {
    const { code, stdout } = await byWork(
      counting({ ...LIVE, WRITE_SIZE: 0 }),
      counting({ ...LIVE, SQ_INSTS_VALU: 200 }),
    );
    expect([code, stdout]).toEqual([1, expect.stringContaining('2 kernels regressed')]);
    expect(stdout).not.toContain('unchanged');
  });

  test('is no loss in an empty kernel, which is so on both sides', async () => {
    const program = except(({ name }) => name === GEMM, { SQ_INSTS_VALU: 0 });
    expect((await byWork(program, program)).code).toBe(0);
  });

  test.each(['SQ_INSTS_LDS', 'SQ_INSTS_VALU_FMA_F64', 'TCP_TOTAL_ATOMIC_WITH_RET_sum'])(
    'is not %s, which blocks when it rises from 0',
    async (name) =>
      expect((await byWork(counting({ ...LIVE, [name]: 0 }), counting({ ...LIVE, [name]: 50 }))).code).toBe(1),
  );

  test('is not a write counter where one kernel only reads', async () => {
    const reading = except(({ name }) => name === GEMM, { WRITE_SIZE: 0 });
    const alone = (program: Launched[]) => runOf(program.filter(({ name }) => name === GEMM));
    expect((await byWork(reading, counting(LIVE))).code).toBe(1);
    expect(verdictOn(withoutDeadCounters(alone(reading)), alone(counting(LIVE)), { judge: 'work' }).verdict).toBe(
      'regression',
    );
  });

  test('is left out of single dispatches, in whatever order their rows come', async () => {
    const [header, ...rows] = text(countersCsv(except((_, at) => at < 30, NOTHING)))
      .trimEnd()
      .split('\n');
    const byCounter = Object.keys(LIVE)
      .reverse()
      .flatMap((name) => rows.filter((row) => row.includes(`"${name}"`)));
    for (const order of [rows, byCounter]) {
      const { kernels, warnings } = await show(scratch({ 'p.csv': `${[header, ...order].join('\n')}\n` }));
      expect(kernels[0]).toMatchObject({
        calls: 100,
        counterDispatches: { SQ_WAVES: 90, WRITE_SIZE: 90 },
        metrics: { hbmBytes: 100 * 1500 * 1024 },
      });
      expect(warnings).toEqual([expect.stringContaining('30 dispatches ran with no waves')]);
    }
  });

  test('in half of the dispatches makes no regression, and hides none', async () => {
    const half = (counters: typeof LIVE) => except((_, at) => at < 150, NOTHING, counters);
    expect((await byWork(half(LIVE), counting(LIVE))).code).toBe(0);
    expect((await byWork(counting(LIVE), half({ ...LIVE, SQ_INSTS_VALU: 200 }))).code).toBe(1);
  });

  test('in one shape does not set the other shapes against all', () => {
    const sized = (large: object) =>
      runOf(
        [1, 10].flatMap((size) =>
          Array(10).fill({ name: 'k', ns: 1e5 * size, grid: 1024 * size, counters: size > 1 ? large : LIVE }),
        ),
      );
    const large = { ...LIVE, SQ_INSTS_VALU: 1000 };
    expect(verdictOn(sized(NOTHING), sized(large), { judge: 'work' })).toMatchObject({
      verdict: 'inconclusive',
      findings: [],
    });
  });

  test('is believed in calls that return at once, and in a pass whose counters can all be 0', async () => {
    const early = except((_, at) => at < 30, { ...NOTHING, SQ_WAVES: 16 });
    const conflicts = DISPATCHES.map((each, at) => ({ ...each, counters: { SQ_LDS_BANK_CONFLICT: at % 2 } }));
    for (const program of [early, conflicts])
      expect(await show(pass(program))).toMatchObject({
        kernels: [{ counterDispatches: undefined }, {}],
        warnings: [],
      });
  });

  test('is left out of a profile that release 1 stored', () => {
    const stored = serializeProfile(runOf(counting(dead))).replace('"version":2', '"version":1');
    expect(summarize(parseProfile(stored, 'p')).kernels[0].counters).toEqual({ SQ_WAVES: 1600 });
  });
});

test('a negative sum is left out of a profile that release 1 stored', () => {
  const stored = JSON.parse(serializeProfile(runOf(counting({ SQ_WAVES: 16, SQ_INSTS_VALU: 5 }))));
  stored.passes[0].counters.SQ_INSTS_VALU.sums = [-500, -1000];
  const { kernels, warnings } = summarize(parseProfile(JSON.stringify({ ...stored, version: 1 }), 'p'));
  expect([kernels[0].counters, warnings]).toEqual([
    { SQ_WAVES: 1600 },
    ['Negative sums of SQ_INSTS_VALU were left out.'],
  ]);
});

test.each([
  [1000, undefined],
  [50_000, /gemm.*10\.2 TB\/s is above the roof of 4\.22 TB\/s\. A cache/],
  [500_000, /gemm.*102 TB\/s is above the roof.*doubt the counters/],
])('HBM traffic is explained if it is above the roof, with no FLOPs counted: %d KiB', async (FETCH_SIZE, note) => {
  const gemms = counting({ FETCH_SIZE, WRITE_SIZE: 1 }).filter(({ name }) => name === GEMM);
  const folder = scratch({ '7_counter_collection.csv': text(countersCsv(gemms)), '7_agent_info.csv': AGENTS_CSV });
  const { stdout } = await cli(['show', folder]);
  expect(stdout.split('\n').filter((line) => line.includes('roof'))).toEqual(note ? [expect.stringMatching(note)] : []);
});

test.each(['-5.000000', '18446744073709551615'])('a count of %s is left out, and its dispatch kept', async (value) => {
  const { kernels, warnings } = await show(scratch({ 'p.csv': WAVES.replace('100.000000', value) }));
  expect(kernels[0]).toMatchObject({
    calls: 100,
    counters: { SQ_INSTS_VALU: 9900 },
    counterDispatches: { SQ_INSTS_VALU: 99 },
  });
  expect(warnings).toEqual([expect.stringContaining('negative or overflowed values of SQ_INSTS_VALU')]);
});
