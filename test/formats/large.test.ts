import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSources } from '../../src/formats/discover/sources.ts';
import { readSource } from '../../src/formats/read-source.ts';
import { inThreads } from '../../src/formats/threads/pool.ts';
import { serializeProfile } from '../../src/profile/file.ts';
import { emptyProfile } from '../../src/profile/profile.ts';
import type { Launched } from '../support/profiles.ts';
import { scratch } from '../support/scratch.ts';
import { hasSqlite } from '../support/shared.ts';
import { READ, show } from '../support/show.ts';
import { countersCsv, text, traceCsv, writePieces, writeRocpd } from '../support/writers.ts';
import { TRACE } from './sample.ts';

const many = (count: number, counters?: Record<string, number>): Launched[] =>
  Array.from({ length: count }, (_, at) => ({ name: `${'k'.repeat(900)}${at % 3}`, ns: 1001 + (at % 7), counters }));

async function readWith(threads: number, path: string) {
  const [source] = (await findSources(path)).sources;
  return readSource({ source, options: READ, threads });
}

test.each([
  ['trace', () => traceCsv(many(14_000))],
  ['pass', () => countersCsv(many(4600, { SQ_WAVES: 2, SQ_INSTS_VALU: 3, TCC_HIT: 4 }))],
])('a %s that threads share gives the same sums and the same lines in errors', async (_, rowsOf) => {
  const path = join(scratch(), 'large.csv');
  const rows = [...rowsOf()].with(12_000, '1,1,"Ag\n');
  writePieces(path, rows);
  const shared = await readWith(3, path);
  expect(shared).toEqual(await readWith(1, path));
  expect(shared.warnings).toEqual([expect.stringContaining('large.csv:12001: ')]);

  writePieces(path, [...rows, '1,1,"Ag']);
  await expect(readWith(3, path)).rejects.toThrow(`large.csv:${rows.length + 1}: the file is truncated`);
});

test.skipIf(!hasSqlite)('a database that threads share gives the same sums', async () => {
  const path = join(scratch(), '7_results.db');
  const counters = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`SQ_${at}`, 2]));
  writeRocpd(path, () => many(6000, counters));
  const shared = await readWith(2, path);
  expect(shared).toEqual(await readWith(1, path));
  expect(shared.parts[0].profile.passes[0].counters.SQ_29.sums).toEqual([4000, 4000, 4000]);
});

test("files that are read side by side come in order, and another thread's error reaches the user", async () => {
  const folder = scratch({ '1_kernel_trace.csv': TRACE, '2_kernel_trace.csv': TRACE.slice(0, -30) });
  const jobs = (await findSources(folder)).sources.map((source) => ({ source, options: READ, threads: 1 }));
  const readings = inThreads('source', jobs, { threads: 2, batch: 1, ahead: 2 });
  expect((await readings.next()).value.path).toBe(join(folder, '1_kernel_trace.csv'));
  await expect(readings.next()).rejects.toThrow(/2_kernel_trace\.csv:301: the file is truncated/);
});

test('very long names are shortened, and stay apart wherever they differ', async () => {
  const named = (middle: string) => ({
    name: `void k<${'a'.repeat(10_000)}${middle}${'b'.repeat(10_000)}>()`,
    ns: 1000,
  });
  const { kernels } = await show(scratch({ 'long.csv': text(traceCsv(['x', 'y', 'x'].map(named))) }));
  expect(kernels).toMatchObject(
    [2, 1].map((calls) => ({ calls, name: expect.stringMatching(/^void k<a+…\w{12}…b+>\(\)$/) })),
  );
});

test('a profile that could not be read again is not written', () => {
  expect(() => serializeProfile({ ...emptyProfile(), warnings: ['x'.repeat(2 ** 28)] })).toThrow(
    /past the limit of 256 MiB/,
  );
});
