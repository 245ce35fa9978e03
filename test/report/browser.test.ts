import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { resultsHtml, summaryHtml } from '../../src/report/html.ts';
import { chromiumPath, launchChromium } from '../support/chromium.mjs';
import { scratch } from '../support/scratch.ts';
import { CEILINGS, kernel, largeResult, measured, regression, result, summary, TRANSPOSE } from './builders.ts';
import { resultsWith } from './hostile.ts';
import { SCENARIOS } from './scenarios.ts';

let browser: Browser;

/** Opens the page from a file. The test fails if the page logs anything, throws, or asks for anything else. */
async function open(html: string, options: BrowserContextOptions = {}): Promise<Page> {
  const url = pathToFileURL(join(scratch({ 'report.html': html }), 'report.html')).href;
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const noise: string[] = [];
  page.on('console', (message) => noise.push(message.text()));
  page.on('pageerror', (error) => noise.push(error.message));
  page.on('request', (request) => request.url() === url || noise.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(noise).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const names = (page: Page) => page.locator('.opener').allTextContents();
const row = (page: Page, text: string) =>
  page.locator('.figures tr', { hasText: text }).locator('td').allTextContents();

/** Reads a position off the chart as a person would: from where the labelled grid lines lie on the screen. */
async function valueAt(page: Page, target: Locator, corner?: 'top right') {
  const pixel = (element: Locator) =>
    element.evaluate(
      (node, corner) => {
        if (corner) return { x: node.getBoundingClientRect().right, y: node.getBoundingClientRect().top };
        const { e, f } = (node as SVGGraphicsElement).getScreenCTM() as DOMMatrix;
        return { x: e, y: f };
      },
      corner && element === target,
    );
  const read = async (axis: 'x' | 'y') => {
    const ticks = page.locator(`.${axis}-tick`);
    const [first, last] = await Promise.all(
      [ticks.first(), ticks.last()].map(async (tick) => {
        const [digits, unit = ''] = ((await tick.textContent()) ?? '').split(' ');
        const log = Math.log10(Number(digits)) + 3 * ('kMGTP'.indexOf(unit[0] ?? '?') + 1);
        return { log, at: (await pixel(tick))[axis] };
      }),
    );
    const at = (await pixel(target))[axis];
    return 10 ** (first.log + ((at - first.at) * (last.log - first.log)) / (last.at - first.at));
  };
  return { x: await read('x'), y: await read('y') };
}

async function expectAt(page: Page, selector: string, x: number, y: number, corner?: 'top right') {
  const near = (value: number) => expect.toSatisfy((found: number) => Math.abs(found / value - 1) < 0.02, `${value}`);
  await expect.poll(() => valueAt(page, page.locator(selector), corner)).toEqual({ x: near(x), y: near(y) });
}

describe.skipIf(!chromiumPath)('the HTML report in Chromium', () => {
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  test('every situation opens quietly, answer first, and fits a phone', async () => {
    const all = Object.values(SCENARIOS).flat();
    const page = await open(resultsHtml(all), { viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
    expect(await page.locator('h1').count()).toBe(all.length + 1);
    expect(await page.locator('main').innerText()).toMatch(/^2 of \d+ workloads could not finish/);
    expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|undefined|Infinity/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(15, 19, 25)');
  });

  test('points, arrows and ceilings lie where the numbers say, at each level and precision', async () => {
    const page = await open(resultsHtml([regression()]));
    // Each call does 1e8 FLOPs and 4e8 operations, and moves 5e7 bytes at HBM and 2e8 at L2.
    await expectAt(page, '.point.slower .mark', 2, 1e8 / 87.9e-6);
    await expectAt(page, '.point.slower .arrow', 2, 1e8 / 42.8e-6);
    expect(await page.locator('.arrow').count()).toBe(1);
    const peak = CEILINGS.throughput.FMA_F32;
    await expectAt(page, '.slope line', peak / CEILINGS.bandwidth.hbm, peak * 1e9, 'top right');

    await page.getByLabel('Memory level').selectOption('L2');
    await expectAt(page, '.point.slower .mark', 0.5, 1e8 / 87.9e-6);
    await expectAt(page, '.slope line', peak / CEILINGS.bandwidth.l2, peak * 1e9, 'top right');
    await page.getByLabel('Precision').selectOption('All operations');
    await expectAt(page, '.point.slower .mark', 2, 4e8 / 87.9e-6);
    await page.getByLabel('Precision').selectOption('Bandwidth only');
    await expectAt(page, '.point.slower .mark', 2e8, 2e8 / 87.9e-6);
  });

  test.each([
    ['All operations', { flops: 0, allOps: 1e8, hbmBytes: 5e8 }, 0.2, 1e7 / 20e-6],
    ['Bandwidth only', { hbmBytes: 5e8 }, 5e7, 5e7 / 20e-6],
  ])('a profile with no FLOPs opens on "%s"', async (view, metrics, x, y) => {
    const page = await open(summaryHtml(summary([measured('copy', 20_000, { metrics })])));
    expect(await page.getByLabel('Precision').inputValue()).toBe(view);
    await expectAt(page, '.mark', x, y);
  });

  test('the table sorts, searches and pages, and links reach any kernel', async () => {
    const page = await open(resultsHtml([largeResult(150, 2)]));
    expect(await names(page)).toHaveLength(100);
    const time = page.getByRole('button', { name: 'Time per call' });
    await time.click();
    await expect.poll(async () => (await names(page)).slice(0, 3)).toEqual(['stage<0>', 'stage<1>', 'stage<149>']);
    await time.click();
    await expect.poll(async () => (await names(page))[0]).toBe('stage<2>');

    await page.locator('.slowdowns').getByText('stage<1>').click();
    await expect.poll(() => page.locator('.opener:focus').textContent()).toBe('stage<1>');
    expect(await page.locator(':focus').getAttribute('aria-expanded')).toBe('true');
    await page.getByRole('button', { name: 'Show 50 more' }).click();
    await expect.poll(() => names(page)).toHaveLength(150);

    await page.getByRole('searchbox').fill('SOLVER <77>');
    await expect.poll(() => names(page)).toEqual(['stage<77>']);
    expect(await page.locator('.point').count()).toBe(1);
  });

  test('the keyboard alone changes the view and opens a kernel', async () => {
    const page = await open(resultsHtml([regression()]));
    const tabTo = async (selector: string) => {
      for (let presses = 0; presses < 40; presses++) {
        await page.keyboard.press('Tab');
        if (await page.locator(':focus').and(page.locator(selector)).count()) return;
      }
      expect.unreachable(`Tab never reached ${selector}`);
    };
    await tabTo('select');
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => page.locator('.slope').textContent()).toBe('L2 25.0 TB/s');
    await tabTo('.point:has-text("saxpy")');
    await expect.poll(() => page.locator('.readout').textContent()).toMatch(/^saxpy: 5.00 TFLOP\/s at 0.500 FLOP\/B/);
    await page.keyboard.press('Enter');
    await expect.poll(() => page.locator('.opener:focus').textContent()).toBe('saxpy');
    expect(await page.locator('.full-name').allTextContents()).toEqual([TRANSPOSE, 'saxpy']);
    await page.keyboard.press('Space');
    await expect.poll(() => page.locator('.full-name').count()).toBe(1);
  });

  test('a kernel shows its runs, causes, shapes, operators, ranks, history and figures per call', async () => {
    const usage = { calls: 10, totalNs: 879_000 };
    const after = measured(TRANSPOSE, 87_900, {
      counters: { SQ_WAVES: 65_536 },
      counterDispatches: { SQ_WAVES: 2 },
      operators: [{ name: 'Linear.forward/aten::t', ...usage }],
      ranks: [{ rank: 3, ...usage }],
    });
    const history = [
      { commit: 'aaaaaaa', ns: 50_000 },
      { commit: 'bbbbbbb', ns: 42_800, step: true },
    ];
    const page = await open(resultsHtml([regression({}, {}, { after, history, fromBaseline: ['gflopsPerS'] })]));
    const detail = await page.locator('.kernel').textContent();
    for (const text of [
      'Baseline: 42.8 µs, 43.2 µs',
      'Candidate: 87.9 µs, 88.8 µs',
      'LDS bank conflicts per access 0 → 15.5',
      '1,048,576 / 256',
      'aten::t in Linear.forward',
      'Rank',
      'a new level from bbbbbbb',
    ]) {
      expect(detail).toContain(text);
    }
    expect(await page.locator('.step').count()).toBe(1);
    expect(await row(page, 'SQ_WAVES')).toEqual(['SQ_WAVES', '16,384', '32,768', '+100%']);
    expect(await row(page, 'HBM traffic')).toEqual(['HBM traffic', '50.0 MB', '50.0 MB', '']);
    expect(await row(page, 'Throughput')).toEqual(['Throughput', '2.34 TFLOP/s', '1.14 TFLOP/s†', '−51%']);
  });

  test('with scripts off it has the verdict, the roofline, every kernel and the details of the first', async () => {
    const page = await open(resultsHtml([largeResult(60, 2)]), { javaScriptEnabled: false });
    expect(await page.locator('h1').innerText()).toBe('2 kernels regressed');
    expect(await page.locator('.mark').count()).toBe(60);
    expect(await page.locator('button, select, input').count()).toBe(0);
    const second = page.getByText('void solver::stage<1>(float*, int)');
    expect(await second.isVisible()).toBe(false);
    await page.locator('.slowdowns').getByText('stage<1>').click();
    await second.waitFor();
    await page.getByText('40 more kernels').click();
    expect(await page.locator('.listing').innerText()).toMatch(/stage<59> +unchanged +10 +20.8 → 20.8 µs/);
  });

  test.each([true, false])('names stay text, with scripts on: %s', async (javaScriptEnabled) => {
    const name = '</script></title></pre><img src=x onerror=console.log(1)><!--<script>';
    const page = await open(resultsHtml(resultsWith(name, `"'><img src=y>`)), { javaScriptEnabled });
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('.full-name').first().textContent()).toBe(name);
    expect(await page.getByRole('searchbox').count()).toBe(javaScriptEnabled ? 2 : 0);
  });

  test("the page's policy refuses any request and any other script", async () => {
    const extra = '<img src="report.html"><script>document.title = "ran"</script></body>';
    const page = await browser.newPage();
    const refusals: string[] = [];
    page.on('console', (message) => refusals.push(message.text()));
    const html = resultsHtml([result({ kernels: [kernel('k', 1, 1)] })]).replace('</body>', extra);
    await page.goto(pathToFileURL(join(scratch({ 'report.html': html }), 'report.html')).href);
    expect(await page.title()).toBe('No regression · bench on MI300X · rocprof-gate');
    await expect.poll(() => refusals.filter((text) => text.includes('Content Security Policy'))).toHaveLength(2);
    await page.close();
  });
});
