import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { hasSqlite } from '../support/shared.ts';
import { show } from '../support/show.ts';
import { countersCsv, resultsJson, text, writeRocpd } from '../support/writers.ts';
import { counting, DISPATCHES, TRACE, totals, WAVES } from './sample.ts';

const JSON_RUN = text(resultsJson(() => DISPATCHES));
const NAME = '7_kernel_trace.csv';

/** Lines count from 1, as in the messages. */
function editing(csv: string, line: number, edit: (row: string, next: string) => string): string {
  const lines = csv.split('\n');
  return lines.toSpliced(line - 1, 1, edit(lines[line - 1], lines[line])).join('\n');
}

describe('a few damaged rows are dropped, counted and located', () => {
  test.each<[string, (row: string, next: string) => string, RegExp]>([
    ['two GPUs wrote one line', (row, next) => row.slice(0, 60) + next, /does not have the columns/],
    ['two whole rows share a line', (row, next) => row + next, /does not have the columns|whole number/],
    ['a row stops short', (row) => row.slice(0, 100), /does not have the columns/],
    ['the end precedes the start', (row) => row.replace(/(\d{16}),(\d{16})/, '$2,$1'), /-5001 ns cannot be true/],
    ['the start is zero', (row) => row.replace(/\d{16}/, '0'), /cannot be true/],
    ['the start is lost soon after boot', (row) => row.replace(/\d{16},\d{16}/, '0,600000000000'), /cannot be true/],
    ['it took no time', (row) => row.replace(/(\d{16}),\d{16}/, '$1,$1'), /0 ns cannot be true/],
  ])('%s', async (_, edit, reason) => {
    const { kernels, warnings } = await show(scratch({ [NAME]: editing(TRACE, 5, edit) }));
    expect(kernels.map(({ calls }) => calls)).toEqual([99, 200]);
    expect(warnings).toEqual([expect.stringMatching(/^1 damaged row left out.*7_kernel_trace\.csv:5: /)]);
    expect(warnings[0]).toMatch(reason);
  });

  test('a counter that is not a number', async () => {
    const { kernels, warnings } = await show(
      scratch({ 'pass.csv': editing(WAVES, 2, (row) => row.replace('16.000000', 'nan')) }),
    );
    expect(kernels[0]).toMatchObject({
      calls: 100,
      counters: { SQ_WAVES: 16 * 99 },
      counterDispatches: { SQ_WAVES: 99 },
    });
    expect(warnings).toEqual([expect.stringContaining('pass.csv:2: a counter value is not a number')]);
  });

  test('a row lost from the baseline is not an extra launch, and the report says so', async () => {
    const folder = scratch({ [`a/${NAME}`]: editing(TRACE, 5, (row) => row.slice(0, 100)), [`b/${NAME}`]: TRACE });
    const { code, stdout } = await cli(['compare', '--baseline', 'a', '--candidate', 'b'], { cwd: folder });
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining('1 damaged row') });
  });
});

describe('what cannot be trusted is refused, and writes no profile', () => {
  const zeros = text(countersCsv(counting({ SQ_WAVES: 0, SQ_INSTS_LDS: 0 })));
  const headerOf = (csv: string) => csv.slice(0, csv.indexOf('\n') + 1);

  test.each<[string, Record<string, string | Buffer>, RegExp]>([
    ['a truncated trace', { [NAME]: TRACE.slice(0, -30) }, /kernel_trace\.csv:301: the file is truncated/],
    ['a pass cut inside its last number', { 'p.csv': WAVES.slice(0, -4) }, /p\.csv:601: the file is truncated/],
    ['a truncated gzip', { [`${NAME}.gz`]: gzipSync(TRACE).subarray(0, 900) }, /csv\.gz: the file is truncated/],
    ['truncated JSON', { 'r.json': JSON_RUN.slice(0, -200) }, /r\.json:1: the file is truncated/],
    ['broken JSON', { 'r.json': JSON_RUN.replace('"hip_api":', '\n"hip_api"') }, /r\.json:\d: the JSON is damaged/],
    [
      'an empty file of one rank',
      { [`rank_0/${NAME}`]: TRACE, [`rank_1/${NAME}`]: '' },
      /rank_1.*:1: the file is truncated/,
    ],
    ['a header and no rows', { [NAME]: headerOf(TRACE) }, /kernel_trace\.csv:1: no kernel dispatches/],
    ['a pass with no counters', { [NAME]: TRACE, 'pmc_1/p.csv': headerOf(WAVES) }, /p\.csv:1: no kernel dispatches/],
    ['JSON with no dispatches', { 'r.json': text(resultsJson(() => [])) }, /no kernel dispatches/],
    [
      'counters that are all zero',
      { [NAME]: TRACE, 'pmc_1/p.csv': zeros },
      /p\.csv:2: the counters are all zero.*stable_std/,
    ],
    [
      'timestamps that a spreadsheet rounded',
      { [NAME]: TRACE.replace(/\d{16}/g, '9.4606E+15') },
      /csv:2: .*spreadsheet.*300 damaged rows/,
    ],
    ['a missing column', { [NAME]: TRACE.replace('End_Timestamp', 'Stop') }, /csv:1: .*End_Timestamp/],
    ['UTF-16', { [NAME]: Buffer.from(`\uFEFF${TRACE}`, 'utf16le') }, /csv:1: .*UTF-8/],
    ['a line past the limit', { [NAME]: headerOf(TRACE) + 'x'.repeat(17 << 20) }, /csv:2 is past the limit of 16 MiB/],
    [
      'NUL bytes in place of rows',
      { [NAME]: TRACE.slice(0, 4096) + '\0'.repeat(4096) + TRACE.slice(8192) },
      /kernel_trace\.csv: NUL bytes stand in place of records from byte 4096/,
    ],
    ['a folder of something else', { 'notes.txt': 'hello' }, /It holds:\n {2}notes\.txt/],
  ])('%s', async (_, files, message) => {
    const cwd = scratch(files);
    expect(await cli(['import', '.', '--output', 'out/profile.json'], { cwd })).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(join(cwd, 'out'))).toBe(false);
  });

  test.skipIf(!hasSqlite).each([8192, 100])('a database that lacks its last %d bytes', async (bytes) => {
    const path = join(scratch(), '7_results.db');
    writeRocpd(path, () => counting({ SQ_WAVES: 1 }));
    truncateSync(path, readFileSync(path).length - bytes);
    await expect(show(path)).rejects.toThrow(/7_results\.db.* is truncated/);
  });

  test('a file past the size limit is refused unread', async () => {
    const path = join(scratch({ [NAME]: TRACE }), NAME);
    truncateSync(path, 65 * 2 ** 30);
    await expect(show(path)).rejects.toThrow(/past the limit of 64 GiB/);
  });

  test('import does not write over its own input', async () => {
    const cwd = scratch({ [NAME]: TRACE });
    expect((await cli(['import', NAME, '--output', NAME], { cwd })).code).toBe(2);
    expect(readFileSync(join(cwd, NAME), 'utf8')).toBe(TRACE);
  });
});

test('counters that may truly be zero are kept, with a warning if there are no others', async () => {
  const conflicts = text(countersCsv(counting({ SQ_LDS_BANK_CONFLICT: 0 })));
  const alone = await show(scratch({ 'p.csv': conflicts }));
  expect(alone).toMatchObject({
    kernels: [{ counters: { SQ_LDS_BANK_CONFLICT: 0 } }, {}],
    warnings: [expect.stringMatching(/p\.csv:2: .*all zero/)],
  });
  expect((await show(scratch({ 'p.csv': conflicts, 'q.csv': WAVES }))).warnings).toEqual([]);
});

test('one rank that counted nothing is refused', async () => {
  const zeros = text(countersCsv(counting({ SQ_WAVES: 0, SQ_INSTS_VALU: 0 })));
  await expect(show(scratch({ 'rank_0/p.csv': WAVES, 'rank_1/p.csv': zeros }))).rejects.toThrow(/rank_1.*all zero/);
});

test('counter values without their names are refused', async () => {
  await expect(show(scratch({ 'p.csv': WAVES.replace('Counter_Name', 'Name') }))).rejects.toThrow(
    /only one of Counter_Name/,
  );
});

describe.skipIf(!hasSqlite)('a database', () => {
  function edited(sql: string, dispatches = DISPATCHES): string {
    const path = join(scratch(), '7_results.db');
    writeRocpd(path, () => dispatches.map((each) => ({ ...each, range: 'step' })));
    const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path);
    database.exec(sql);
    database.close();
    return path;
  }

  test.each([1, 2])('with no value for instance %d of a counter leaves that dispatch out of it', async (id) => {
    const path = edited(`UPDATE rocpd_pmc_event SET value = NULL WHERE id = ${id}`, counting({ SQ_INSTS_VALU: 10 }));
    const { kernels, warnings } = await show(path);
    const counted = kernels.flatMap(({ counters, counterDispatches }) =>
      counterDispatches ? [counters, counterDispatches] : [],
    );
    expect(counted).toEqual([{ SQ_INSTS_VALU: 990 }, { SQ_INSTS_VALU: 99 }]);
    expect(warnings).toEqual([expect.stringContaining('values of SQ_INSTS_VALU were left out')]);
  });

  test('whose dispatches lack their kernel is refused', async () => {
    const path = edited(
      'DELETE FROM rocpd_info_kernel_symbol WHERE id = (SELECT max(id) FROM rocpd_info_kernel_symbol)',
    );
    await expect(show(path)).rejects.toThrow(/that the database lacks. With 200 damaged rows/);
  });

  test.each([
    [
      'a marker that never ended',
      'rocpd_region SET start = 1 << 61, "end" = 0 WHERE id = 2',
      [expect.stringContaining('1 damaged row')],
    ],
    ['a stream id past 2^53', 'rocpd_kernel_dispatch SET stream_id = 1 << 62', []],
    ['a marker whose text is no JSON', `rocpd_event SET extdata = '{"message":"a "b""}' WHERE id = 3`, []],
    ['a marker whose text is a number', `rocpd_event SET extdata = '{"message":5}' WHERE id = 3`, []],
  ])('with %s keeps its kernels', async (_, change, warnings) => {
    expect(await show(edited(`UPDATE ${change}`))).toMatchObject({
      kernels: totals(),
      warnings,
    });
  });
});

test('lines that end in a bare CR, and blanks around a counter name, read the same', async () => {
  const resaved = WAVES.replaceAll('\n', '\r').replace('SQ_WAVES', ' SQ_WAVES ');
  expect(await show(scratch({ 'p.csv': resaved }))).toEqual(await show(scratch({ 'p.csv': WAVES })));
});

test('a dispatch in JSON that lacks its details is counted as damaged', async () => {
  const json = text(resultsJson(() => DISPATCHES)).replace('"dispatch_info"', '"operation":2,"other"');
  expect((await show(scratch({ '7_results.json': json }))).warnings).toEqual([
    expect.stringMatching(/^1 damaged row.*dispatch_info/),
  ]);
});

test('an archive is not taken for the table inside it', async () => {
  const archive = join(scratch({ 'run.tar': `${NAME.padEnd(512, '\0')}${TRACE}` }), 'run.tar');
  await expect(show(archive)).rejects.toThrow(/not profiler output/);
});
