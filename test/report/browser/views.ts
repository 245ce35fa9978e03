import { parse } from 'csv-parse/sync';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { summarize } from '../../../src/metrics/summarize.ts';
import { resultsCsv, summaryCsv } from '../../../src/report/csv.ts';
import { resultsHtml, summaryHtml } from '../../../src/report/html.ts';
import { resultsMarkdown } from '../../../src/report/markdown.ts';
import { resultsText, summaryText } from '../../../src/report/text.ts';
import { jobOf } from '../../support/profiles.ts';
import { verdictOn } from '../../support/workloads.ts';
import { finding, kernel, measured, regression, result, summary, TRANSPOSE } from '../builders.ts';
import { inChromium, onEveryScreen, open, soon, unreadable } from './screens.ts';

const cells = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

const CODE = { fingerprint: 'a', vgprs: 32, agprs: 0, sgprs: 16, ldsBytes: 0, scratchBytes: 0, spills: 0 };

/** The candidate lost its overlap, and waits for a copy and for the host. */
function lostOverlap() {
  const event = (kernel: string | undefined, from: number, to: number) => ({
    kernel,
    startNs: 1000 * from,
    durationNs: 1000 * (to - from),
  });
  const lap = { laps: 50, kernelNs: 70_000, overlapNs: 0, copyNs: 0, collectiveNs: 0, idleNs: 0 };
  const timeline = (elapsedNs: number, ...events: ReturnType<typeof event>[]) => ({
    elapsedNs,
    timeline: { elapsedNs, events },
  });
  const before = { ...lap, overlapNs: 20_000, ...timeline(50_000, event('gemm', 0, 50), event('saxpy', 10, 30)) };
  const after = {
    ...lap,
    copyNs: 10_000,
    idleNs: 20_000,
    ...timeline(100_000, event('gemm', 0, 50), event(undefined, 50, 60), event('saxpy', 80, 100)),
  };
  return result({ loops: [{ kernel: 'gemm', before, after }] });
}

onEveryScreen('the report', (screen) => {
  test('draws a lap before and after to one scale, with its overlap, copies and idle time', async () => {
    const page = await open(resultsHtml([lostOverlap()]), screen);
    const bars = (side: string) =>
      page.locator(`.timeline .${side} rect`).evaluateAll((rects) =>
        rects.map((rect) => {
          const [box, chart] = [rect, rect.closest('svg')].map((each) => each?.getBoundingClientRect() as DOMRect);
          const percent = (x: number) => Math.round((100 * (x - chart.left)) / chart.width);
          return `${rect.classList[0] ?? `row ${Math.floor(Number(rect.getAttribute('y')) / 22)}`} ${percent(box.left)} to ${percent(box.right)}`;
        }),
      );
    expect(await bars('before')).toEqual(['row 0 0 to 50', 'row 1 10 to 30']);
    expect(await bars('after')).toEqual(['idle 60 to 80', 'row 0 0 to 50', 'row 0 80 to 100', 'copy 50 to 60']);
    expect(await cells(page, '.amounts tbody tr')).toEqual([
      ['Kernels', '70.0 → 70.0 µs', '0.0%'],
      ['Less their overlap', '20.0 µs → 0 ns', '+40%'],
      ['Waiting for copies', '0 → 10.0 µs', '+20%'],
      ['Idle', '0 → 20.0 µs', '+40%'],
      ['Time per lap', '50.0 → 100 µs', '+100%'],
    ]);
    expect(await unreadable(page)).toEqual([]);
    await page.getByLabel('Zoom').selectOption('4×');
    await soon(() => page.locator('.pan').evaluate((pan) => pan.scrollWidth / pan.clientWidth)).toBe(4);
    await page.locator('.timeline .after .call').last().click();
    await soon(() => page.locator('.opener:focus').textContent()).toBe('saxpy');
  });

  test('shows the code diff, and the hot instructions and lines', async () => {
    const place = { instruction: 's_waitcnt lgkmcnt(0)', source: '/src/solver/transpose.hip:42' };
    const hotspots = [{ ...place, samples: 600, stalls: { WAITCNT: 590 } }];
    const moved = {
      before: measured(TRANSPOSE, 42_800, { code: CODE }),
      after: measured(TRANSPOSE, 87_900, { code: { ...CODE, spills: 4 }, samples: 1000, hotspots }),
      codeChanged: true,
      codeDiff: `@@ -1,2 +1,2 @@\n s_barrier\n-ds_read_b64 v[0:1], v2\n+scratch_load_dwordx4 v[100:103], off, s32 offset:1024 sc0 sc1 <b>`,
      hotter: [{ ...place, before: 0.1, after: 0.6, stall: 'WAITCNT' }],
    };
    const page = await open(resultsHtml([regression({}, {}, moved)]), screen);
    expect(await page.locator('.diff .taken').innerText()).toMatch(/^-ds_read_b64/);
    expect(await page.locator('.diff .added').innerText()).toMatch(/^\+scratch_load.*<b>/);
    expect(await cells(page, '.kernel tr:is(:has-text("s_waitcnt"), :has-text("Spills"))')).toEqual([
      ['Spills', '0 → 4'],
      [place.instruction, 'solver/transpose.hip:42', '10% → 60%', 'waiting for memory (WAITCNT)'],
      [place.instruction, 'solver/transpose.hip:42', '600', '60%', 'waiting for memory (WAITCNT)'],
    ]);
    expect(await unreadable(page)).toEqual([]);
  });

  test('a row says why it was flagged', async () => {
    const causes = [{ kernel: 'copy', metric: 'time', text: 'more time', before: 1e4, after: 2e4 }];
    const findings = [
      finding('gemm', 60, 41, { kind: 'budget', metric: 'percentOfRoof', level: 'fail' }),
      finding(null, 1e6, 2e6, { causes }),
      finding('fill', 10, 20, { kind: 'launches', metric: 'calls', level: 'warn' }),
    ];
    const kernels = ['saxpy', 'fill', 'copy', 'gemm'].map((name) => kernel(name, 2e4, 2e4));
    const flagged = result({ verdict: 'regression', findings, kernels });
    const page = await open(resultsHtml([flagged]), screen);
    const rows = await cells(page, '.kernels > tbody > tr:first-child');
    expect(rows.map(([name, status, , , change]) => [name, status, change])).toEqual([
      ['gemm', 'over budget', '0.0%'],
      ['copy', 'fails', '0.0%'],
      ['fill', 'more launches', '+100% calls'],
      ['saxpy', 'unchanged', '0.0%'],
    ]);
    const reasons = [
      'percent of roof is 41%, below its minimum of 60%',
      'more time 10.0 → 20.0 µs',
      'launches 10 → 20 (+100%)',
    ];
    const levels = ['Fails', 'Fails', 'Warning'];
    expect(await page.locator('.why li').allInnerTexts()).toEqual(
      reasons.map((reason, at) => `${levels[at]} ${reason}`),
    );
    const exported: Record<string, string>[] = parse(resultsCsv([flagged]), { columns: true });
    expect(exported.map(({ reason }) => reason)).toEqual(['', ...reasons.toReversed()]);
  });

  test('time per call has one value in every table and format, whatever the warm-up and the history', async () => {
    const job = (ns: number) =>
      jobOf(3, () =>
        Array.from({ length: 30 }, (_, call) => ({ name: 'gemm', range: 'aten::mm', ns: call === 0 ? 20 * ns : ns })),
      );
    const candidate = job(150_000);
    const results = [result(verdictOn([job(100_000), job(100_000), job(101_000)], candidate))];
    const page = await open(resultsHtml(results), screen);
    const [{ beforeNs, afterNs }]: Record<string, string>[] = parse(resultsCsv(results), { columns: true });
    const pair = `${Math.round(Number(beforeNs) / 1000)} → 150 µs`;
    expect(Number(afterNs)).toBeCloseTo(150_000);
    expect(await page.locator('td[data-label="Time per call"]').allTextContents()).toEqual([pair, pair, pair]);
    expect((await cells(page, '.kernels > tbody > tr:first-child'))[0]).toContain(pair);
    expect(resultsText(results)).toContain(pair);
    expect(resultsMarkdown(results, { limit: 9000 }).replaceAll('\u00A0', ' ')).toContain(pair);
    expect(
      summaryText(summarize(candidate))
        .match(/ 30 +\S+ µs/g)
        ?.map((cell) => cell.slice(-6)),
    ).toEqual(['150 µs', '150 µs']);
    expect(parse(summaryCsv(summarize(candidate)), { columns: true })).toMatchObject([{ perCallNs: '150000' }]);
  });
});

inChromium('the report', () => {
  test("the comment's link opens its own workload's kernel, with scripts on or off", async () => {
    const results = [regression(), regression()];
    const comment = resultsMarkdown(results, { limit: 9000, reportUrl: 'https://git.invalid/report' });
    const [, second] = [...comment.matchAll(/\[`transpose<float>`\]\(<https:\/\/git\.invalid\/report(#.*?)>\)/g)];
    for (const javaScriptEnabled of [true, false]) {
      const page = await open(resultsHtml(results), { javaScriptEnabled }, second[1]);
      const row = page.locator('article').nth(1).locator('tbody:target, tbody:has(:focus)');
      expect(await row.locator('.opener').textContent()).toBe('transpose<float>');
      await soon(async () => (await row.boundingBox())?.y).toBeLessThan(500);
    }
  });

  test('a build has its registers, and no time or roofline', async () => {
    const metrics = { vgprs: 32, spills: 2, occupancy: 32 };
    const built = { name: 'fill', role: 'compute' as const, calls: 0, counters: {}, shapes: [], code: CODE, metrics };
    const page = await open(summaryHtml(summary([built], { environment: { profiler: 'machine code' } })));
    expect(await cells(page, '.kernels > * > tr:first-child')).toEqual([
      ['Kernel', 'VGPRs', 'Spills', 'Waves per CU'],
      ['fill', '32', '2', '32'],
    ]);
    expect(await page.locator('h2').allTextContents()).not.toContain('Roofline');
  });
});
