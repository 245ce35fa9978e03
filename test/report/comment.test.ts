import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Result } from '../../src/compare/result.ts';
import { annotations } from '../../src/report/annotations.ts';
import { resultsMarkdown } from '../../src/report/markdown.ts';
import { FORMATS, renderResults, renderSummary } from '../../src/report/render.ts';
import { resultsText } from '../../src/report/text.ts';
import { trendText } from '../../src/report/trend/listing.ts';
import { failure, finding, kernel, largeResult, measured, overview, regression, result, summary } from './builders.ts';
import { SCENARIOS } from './scenarios.ts';
import { trendsOf } from './trend-builders.ts';

const links = [{ label: 'Full report', url: 'https://github.example/o/r/actions/runs/1/artifacts/2' }];
const comment = (results: Result[], limit = 65_000) => resultsMarkdown(results, { limit, links, pullRequest: true });
const scenario = (name: string) => SCENARIOS[name] ?? expect.unreachable(name);
const gallery = (render: (results: Result[]) => string) =>
  Object.entries(SCENARIOS)
    .map(([name, results]) => `======== ${name}\n\n${render(results)}`)
    .join('\n');

describe('every situation reads as in its golden file', () => {
  test('as a comment', () =>
    expect(gallery((results) => comment(results, 2500))).toMatchFileSnapshot('golden/comments.txt'));
  test('in a terminal', () => expect(gallery(resultsText)).toMatchFileSnapshot('golden/terminal.txt'));
  test('as annotations', () => {
    const lines = (results: Result[]) =>
      annotations(results).map(({ level, title, message }) => `${level} | ${title} | ${message}\n`);
    return expect(gallery((results) => lines(results).join(''))).toMatchFileSnapshot('golden/annotations.txt');
  });
});

test.each(['pass', 'speed-up', 'recorded push'])('the comment for a %s is two lines', (name) => {
  expect(comment(scenario(name)).split('\n').filter(Boolean)).toHaveLength(2);
});

test('a pass counts its warnings in the answer, however little room there is', () => {
  expect(comment(scenario('pass with warnings'), 50)).toBe('**✅ No regression, 8 warnings**');
  expect(comment([result(), result({ warnings: ['A hot kernel is gone.'] })])).toMatch(
    /^\*\*✅ No regression in 2 workloads, 1 warning\*\*.*A hot kernel is gone.*<details>/s,
  );
});

test('the label is advised only where it would help', () => {
  expect(comment([regression()])).toContain('Add the label');
  expect(resultsMarkdown([regression()], { limit: 65_000 })).not.toContain('label');
  for (const name of ['accepted', 'recorded push that regressed', 'inconclusive', 'error']) {
    expect(comment(scenario(name))).not.toContain('Add the label');
  }
});

test('a comment always fits, starts with the answer, and drops the mildest rows first', () => {
  const large = largeResult(60, 60);
  const property = fc.property(fc.integer({ min: 400, max: 20_000 }), fc.nat(8), (limit, passes) => {
    const text = comment([...Array(passes).fill(result()), large], limit);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
    expect(text).toMatch(/^\*\*❌/);
    expect(text.split('<details>').length).toBe(text.split('</details>').length);
    const listed = [...text.matchAll(/^\| `stage<(\d+)>`/gm)].map((row) => Number(row[1]));
    expect(listed).toEqual(listed.map((_, place) => place));
    if (limit > 1000 && listed.length < 60) expect(text).toContain(`and ${60 - listed.length} more`);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test('all of 200 regressed kernels fit in a real comment', () => {
  expect(comment(scenario('200 regressed kernels')).match(/^\| `stage</gm)).toHaveLength(200);
});

test("a huge error keeps its cause and the workload's last line", () => {
  const text = comment([failure(`It timed out.\n${'é'.repeat(5000).concat('\n').repeat(500)}last line`)], 5000);
  expect(text).toMatch(/It timed out.*last line/s);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(5000);
});

test.each([
  ['tests/gpu/test_mm.py::test_mm[a/b]/aten::mm', '`aten::mm` in `test_mm.py::test_mm[a/b]`'],
  ['tests/test_mm.py::TestMM::test_big', '`test_mm.py::TestMM::test_big`'],
  ['Net.forward/Linear.forward/aten::linear/aten::addmm', '`aten::addmm` in `Linear.forward`'],
  ['step/diffuse', '`diffuse` in `step`'],
  ['solve', '`solve`'],
])('the range %s reads as %s', (range, words) => {
  expect(comment([regression({ range })])).toContain(`from ${words} |`);
});

describe('the product name', () => {
  const on = (product: string) => overview({ environment: { product } });

  test.each(FORMATS)('reaches %s output when it says that the GPU is simulated', async (format) => {
    const candidate = on('Simulated MI300X');
    for (const results of [[result({ candidate })], [result({ candidate }), result({ candidate })]]) {
      expect(await renderResults(results, format)).toContain('Simulated MI300X');
    }
    expect(await renderSummary(summary([measured('gemm', 1000)], candidate), format)).toContain('Simulated MI300X');
  });

  test.each(['AMD Instinct MI300X OAM', 'AMD Radeon Graphics', 'unknown'])('is left out when it is %s', (product) => {
    expect(comment([result({ candidate: on(product) })])).toContain('`bench` on MI300X ·');
  });
});

test('a history marks steps, and measures each change from the last undisturbed job', () => {
  const ids = ['a', 'b', 'c'].map((digit) => digit.repeat(10));
  const points = [{ value: 1000 }, { value: 3000, outlier: true }, { value: 1500, step: true }];
  expect(
    trendText(trendsOf('void gemm<float>(float*)', ids, points))
      .split('\n')
      .slice(2),
  ).toEqual([
    'gemm<float>',
    'Commit   Time per call  Change',
    'aaaaaaa        1.00 µs',
    'bbbbbbb        3.00 µs   +200%  disturbed, left out',
    'ccccccc        1.50 µs    +50%  ← step',
    '',
  ]);
});

test("a cause's figures say what they count where its words do not, and a renamed kernel gives its old name", () => {
  const causes = [
    { metric: 'occupancy', text: 'lower occupancy, limited by VGPRs', before: 32, after: 16 },
    { metric: 'SQ_INSTS_MFMA', text: 'MFMA lost', before: 4096, after: 0 },
  ];
  const text = comment([regression({ causes }, {}, { before: measured('padded(float*)', 1000) })]);
  expect(text).toContain('limited by VGPRs (32 → 16 waves per CU); MFMA lost (4,096 → 0 MFMA instructions)');
  expect(text).toContain('`transpose<float>` (was `padded`)');
});

test('what cost most comes first, though it is no row of the table', async () => {
  const causes = [{ kernel: 'copy', metric: 'time', text: 'a new kernel', before: 0, after: 27e6 }];
  const findings = [finding(null, 1e6, 28e6, { loop: 'gemm', causes }), finding('saxpy', 2e4, 3e4)];
  const kernels = [kernel('saxpy', 2e4, 3e4), kernel('copy', 1, 1), kernel('gemm', 1, 1)];
  const results = [result({ verdict: 'regression', findings, kernels })];
  const page = (await renderResults(results, 'html')).split('<main')[1];
  for (const text of [comment(results), resultsText(results), page, JSON.stringify(annotations(results))]) {
    expect(text).toMatch(/^(?:(?!saxpy).)*copy.*a new kernel \(0 → 27.0 ms a lap\).*saxpy/s);
  }
});
