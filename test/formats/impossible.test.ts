// Figures that cannot be true are never judged.
import { describe, expect, test } from 'vitest';
import { summarize } from '../../src/metrics/summarize.ts';
import { parseProfile, serializeProfile } from '../../src/profile/file.ts';
import { cli } from '../support/cli.ts';
import { type Launched, runOf } from '../support/profiles.ts';
import { scratch } from '../support/scratch.ts';
import { show } from '../support/show.ts';
import { countersCsv, text, traceCsv } from '../support/writers.ts';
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
  ])('gives way to the usual time: %s', async (_, dispatches, startNs, endNs) => {
    const folder = scratch({ [`a/${NAME}`]: TRACE, [`b/${NAME}`]: shifted(TRACE, dispatches, startNs, endNs) });
    expect(await show(`${folder}/b`)).toMatchObject({
      kernels: totals(),
      warnings: [expect.stringMatching(/cannot be true.*dispatch \d+ of gemm/)],
    });
    expect((await cli(['compare', '--baseline', 'a', '--candidate', 'b'], { cwd: folder })).code).toBe(0);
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
    expect(await gemmNs(shifted(TRACE, [1, 31, 61, 91, 121], 0, 20_000))).toEqual([600_100, []]);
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

  test('does not block the first candidate on which it works', async () => {
    const sides = ['--baseline', pass(counting(dead)), '--candidate', pass(counting({ ...dead, SQ_INSTS_VALU: 1e6 }))];
    expect((await cli(['compare', ...sides, '--judge', 'work'])).code).not.toBe(1);
  });

  test('is left out of a profile that release 1 stored', () => {
    const stored = serializeProfile(runOf(counting(dead))).replace('"version":2', '"version":1');
    expect(summarize(parseProfile(stored, 'p')).kernels[0].counters).toEqual({ SQ_WAVES: 1600 });
  });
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
