import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { findSources } from '../../src/formats/discover/sources.ts';
import { readSource } from '../../src/formats/read-source.ts';
import { inThreads } from '../../src/formats/threads/pool.ts';
import type { Launched } from '../support/profiles.ts';
import { scratch } from '../support/scratch.ts';
import { hasSqlite } from '../support/shared.ts';
import { READ } from '../support/show.ts';
import {
  BOOT_NS,
  countersCsv,
  markersCsv,
  pytorchTrace,
  resultsJson,
  text,
  timed,
  traceCsv,
  writePieces,
  writeRocpd,
  writeRpd,
} from '../support/writers.ts';
import { TRACE } from './sample.ts';

const many = (count: number, counters?: Record<string, number>): Launched[] =>
  Array.from({ length: count }, (_, at) => ({ name: `${'k'.repeat(900)}${at % 3}`, ns: 1001 + (at % 7), counters }));
const ranged = (count: number, counters?: Record<string, number>) =>
  many(count, counters).map((each, at) => ({ ...each, range: `step ${at % 2}` }));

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

async function expectSharedAlike(path: string, dispatches: number) {
  const shared = await readWith(3, path);
  expect(shared).toEqual(await readWith(1, path));
  expect(shared.parts[0].profile.runs[0].calls.reduce((sum, calls) => sum + calls)).toBe(dispatches);
  return shared;
}

describe.each([
  ['plain', (content: string) => content],
  ['gzipped', (content: string) => gzipSync(content, { level: 1 })],
])('a %s file that threads share', (_, save) => {
  function saved(name: string, content: string): string {
    const path = join(scratch(), name);
    writeFileSync(path, save(content));
    return path;
  }
  /** A field that nobody reads, in each record, makes a long file of few. */
  const padded = (json: string, value: unknown) =>
    json.replaceAll('{"thread_id"', `{"more":${JSON.stringify(value)},"thread_id"`);

  test('as CSV gives the same sums', async () => {
    await expectSharedAlike(saved('large.csv', text(traceCsv(many(14_000)))), 14_000);
  });

  test('as JSON gives the same counters and ranges', async () => {
    const json = text(resultsJson(() => ranged(3000, { SQ_WAVES: 2, SQ_INSTS_VALU: 3 })));
    const { parts } = await expectSharedAlike(saved('7_results.json', padded(json, 'x'.repeat(1500))), 3000);
    expect(parts[0].profile.passes[0].counters.SQ_INSTS_VALU.sums).toEqual(Array(6).fill(1500));
  });

  test('as JSON may be cut inside its records, and names a damaged one by its number', async () => {
    const json = text(resultsJson(() => many(6000))).replace(/"kernel_id":\d,"dispatch_id":5001/, '"dispatch_id":5001');
    const { warnings } = await expectSharedAlike(
      saved('7_results.json', padded(json, [{ a: 'x'.repeat(900) }, { b: 'y'.repeat(900) }])),
      5999,
    );
    expect(warnings).toEqual([expect.stringContaining('kernel_dispatch record 5001: ')]);
  });

  test('as JSON is refused at the line where it is damaged or ends', async () => {
    const lines = padded(text(resultsJson(() => many(6000))), 'x'.repeat(1500)).split(/(?=\{"more")/);
    const damaged = saved('7_results.json', lines.with(5000, lines[5000].replace(':', ' ')).join('\n'));
    await expect(readWith(3, damaged)).rejects.toThrow('7_results.json:5001: the JSON is damaged');
    const cut = saved('7_results.json', lines.slice(0, 5500).join('\n'));
    await expect(readWith(3, cut)).rejects.toThrow('7_results.json:5500: the file is truncated');
  });

  test('as JSON is refused if one value is past the limit', async () => {
    const json = padded(text(resultsJson(() => many(6000))), 'x'.repeat(1500));
    const path = saved('7_results.json', json.replace('"dispatch_id":5001', `"long":"${'y'.repeat(40e6)}",$&`));
    await expect(readWith(3, path)).rejects.toThrow('past the limit of 16 MiB');
  });

  test('as a PyTorch trace gives the same operators and copies', async () => {
    const { hostCalls } = await expectSharedAlike(saved('trace.json', text(pytorchTrace(() => ranged(7000)))), 7000);
    expect(hostCalls.map(({ calls }) => calls)).toEqual([7000, 7000]);
  });
});

test('markers that threads share may span lines', async () => {
  const dispatches = many(5000).map((each) => ({ ...each, range: `a\n${'b'.repeat(2000)}\nc` }));
  const path = join(scratch({ '7_marker_api_trace.csv': text(markersCsv(dispatches)) }), '7_kernel_trace.csv');
  writePieces(path, traceCsv(dispatches));
  const { parts, warnings } = await expectSharedAlike(dirname(path), 5000);
  expect([warnings, parts[0].profile.launches.map(({ range }) => range)]).toEqual([
    [],
    Array(3).fill(dispatches[0].range),
  ]);
});

test.skipIf(!hasSqlite)('an .rpd that threads share gives the same sums', async () => {
  const path = join(scratch(), 'trace.rpd');
  const dispatches = ranged(80_000).map((each) => ({ ...each, name: each.name.slice(-2) }));
  writeRpd(path, () => dispatches);
  await expectSharedAlike(path, 80_000);
});

test('a roctracer trace that threads share keeps its ranges and the names of its kernels', async () => {
  const path = join(scratch(), 'trace.txt');
  const lines = [...timed(many(14_000))].map(
    ({ id, name, start, end }) =>
      `${start}:${end} 2:0 KernelExecution:${id}:7\n${start - 500n}:${start - 400n} 7:7 hipLaunchKernel() kernel=${name} :${id}\n`,
  );
  writePieces(path, [`${BOOT_NS - 900n} 7:7 1:0:"all"\n`, ...lines, `${2n * BOOT_NS} 7:7 2:0:""\n`]);
  const { parts } = await expectSharedAlike(path, 14_000);
  expect(parts[0].profile.launches.map(({ kernel, range }) => [kernel, range])).toEqual(
    many(3).map(({ name }) => [name, 'all']),
  );
});
