import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { resultsHtml, summaryHtml } from '../../../src/report/html.ts';
import {
  CEILINGS,
  finding,
  kernel,
  largeResult,
  measured,
  overview,
  regression,
  result,
  summary,
} from '../builders.ts';
import { inChromium, onEveryScreen, open, soon, unreadable } from './screens.ts';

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
  await soon(() => valueAt(page, page.locator(selector), corner)).toEqual({ x: near(x), y: near(y) });
}

inChromium('the roofline', () => {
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
});

onEveryScreen('the roofline', (screen) => {
  test('every part of an arrow opens its own kernel, even over the mark of another', async () => {
    // All three lie on one vertical line, and the arrow starts on one neighbour and passes over the other.
    const kernels = [kernel('moved', 10_000, 160_000), kernel('at_tail', 10_000, 10_000), kernel('midway', 4e4, 4e4)];
    const page = await open(resultsHtml([result({ kernels })]), screen);
    await page.locator('.roofline').scrollIntoViewIfNeeded();
    const centreOf = async (selector: string) => {
      const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(selector).boundingBox()) ?? {};
      return [x + width / 2, y + height / 2] as const;
    };
    const opened = async (selector: string, aside: number) => {
      await page.locator('.roofline').scrollIntoViewIfNeeded();
      const [x, y] = await centreOf(selector);
      await page.mouse.click(x + aside, y);
      const name = await page.locator('.opener:focus').textContent();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return name;
    };
    expect(await opened('.arrow circle', 0)).toBe('moved');
    expect(await opened('.arrow path', -2)).toBe('moved');
    expect(await opened('.label:has-text("midway")', 0)).toBe('midway');
  });

  test('each of the first kernels and every ceiling has a label, and none lies over another', async () => {
    const crowded = largeResult(14, 6, 24);
    const metrics = { flops: 1e9, hbmBytes: 5e8, l2Bytes: 2e9 };
    const precisions = ['valuFlopsF32', 'valuFlopsF64', 'mfmaFlopsBF16', 'mfmaFlopsF32'].map((precision) =>
      kernel(precision, 2e4, 2e4, { after: measured(precision, 2e4, { metrics: { ...metrics, [precision]: 1e9 } }) }),
    );
    const throughput = { ...CEILINGS.throughput, MFMA_MOPS_F32: 105_000 };
    const mixed = result({
      candidate: overview({ device: { name: 'MI300X', ceilings: { ...CEILINGS, throughput } } }),
      findings: [finding('valuFlopsF32', 2e4, 2e4)],
      kernels: precisions,
    });
    const page = await open(resultsHtml([crowded, mixed]), screen);
    const [first, second] = [0, 1].map((place) => page.locator('article').nth(place));
    const labels = await first.locator('.label text, .key li').allTextContents();
    expect(labels.filter((label) => label.startsWith('stage'))).toHaveLength(10);
    expect(await first.locator('.label').count()).toBe(10);
    expect(await second.locator('.ceiling text').allTextContents()).toEqual([
      'MFMA BF16 1.00 PFLOP/s',
      'MFMA F32 105 TFLOP/s',
      'VALU F32 100 TFLOP/s',
      'VALU F64 50.0 TFLOP/s',
      'HBM 4.00 TB/s',
    ]);
    expect(await unreadable(page)).toEqual([]);
  });
});
