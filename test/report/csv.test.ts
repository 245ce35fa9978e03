import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { isMetric } from '../../src/metrics/catalog.ts';
import { dispatchesCsv, resultsCsv, summaryCsv } from '../../src/report/csv.ts';
import { renderResults, renderSummary } from '../../src/report/render.ts';
import { ROOT } from '../support/cli.ts';
import { failure, measured, overview, regression, summary, TRANSPOSE } from './builders.ts';

const records = (csv: string): Record<string, string>[] => parse(csv, { columns: true });

test('a profile has a row for each kernel, with exact figures and nothing for what is unknown', () => {
  const kernels = [measured(TRANSPOSE, 1000 / 3), measured('fill', 10, { metrics: {}, counters: { TCC_HIT_sum: 0 } })];
  expect(records(summaryCsv(summary(kernels)))).toMatchObject([
    {
      name: TRANSPOSE,
      shortName: 'transpose<float>',
      totalNs: String(10 * (1000 / 3)),
      flops: '1000000000',
      SQ_WAVES: '163840',
      TCC_HIT_sum: '',
    },
    { name: 'fill', meanNs: '10', flops: '', SQ_WAVES: '', TCC_HIT_sum: '0' },
  ]);
});

test('results have both sides of each kernel, and an error has a row of its own', () => {
  const [, moved, , failed] = records(resultsCsv([regression(), failure('It crashed.')]));
  expect(moved).toMatchObject({
    verdict: 'regression',
    name: TRANSPOSE,
    status: 'slower',
    level: 'fail',
    cause: 'LDS bank conflicts per access',
    beforeNs: '42800',
    afterNs: '87900',
    totalNs: '879000',
    'before.totalNs': '428000',
    'before.SQ_WAVES': '163840',
  });
  expect(failed).toMatchObject({ verdict: 'error', error: 'It crashed.', name: '', calls: '' });
});

test('dispatches have a row each', () => {
  const dispatch = {
    ...measured('gemm', 500),
    run: 1,
    rank: 0,
    grid: 64,
    workgroup: 64,
    range: 'step',
    machine: overview(),
  };
  const all = [
    { ...dispatch, dispatchId: 4, durationNs: 500 },
    { ...dispatch, dispatchId: 5 },
  ];
  const csv = dispatchesCsv({ counted: all, rows: all });
  expect(records(csv)).toMatchObject([
    { name: 'gemm', device: 'MI300X', range: 'step', dispatchId: '4', durationNs: '500', percentOfRoof: '2500' },
    { dispatchId: '5', durationNs: '' },
  ]);
});

test('the JSON of one result is its comparison or its error', async () => {
  const one = regression();
  expect(JSON.parse(await renderResults([one], 'json'))).toEqual(one.comparison);
  expect(JSON.parse(await renderResults([failure('It crashed.')], 'json'))).toEqual({
    verdict: 'error',
    error: 'It crashed.',
  });
});

test.each(['csv', 'html'] as const)('%s refuses a table of absurdly many counters', async (format) => {
  const counters = Object.fromEntries(Array.from({ length: 4001 }, (_, i) => [`C${i}`, i]));
  await expect(renderSummary(summary([measured('k', 1, { counters })]), format)).rejects.toThrow(
    /4001 different counters.*json/,
  );
});

test('docs/reports.md names every column but the metrics', () => {
  const manual = readFileSync(join(ROOT, 'docs/reports.md'), 'utf8');
  const columns = [summaryCsv(summary([])), resultsCsv([]), dispatchesCsv({ counted: [], rows: [] })].flatMap((csv) =>
    csv.trim().split(','),
  );
  const own = columns.filter((column) => !isMetric(column) && !column.startsWith('before.'));
  expect(own.filter((column) => !manual.includes(`\`${column}\``))).toEqual([]);
});
