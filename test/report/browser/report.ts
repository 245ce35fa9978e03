import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { resultsHtml } from '../../../src/report/html.ts';
import { CEILINGS, kernel, largeResult, measured, overview, regression, result, TRANSPOSE } from '../builders.ts';
import { resultsWith } from '../hostile.ts';
import { SCENARIOS } from '../scenarios.ts';
import { addressOf, inChromium, onEveryScreen, open, soon, tabFor, unreadable } from './screens.ts';

const names = (page: Page) => page.locator('.opener').allTextContents();
const row = (page: Page, text: string) =>
  page.locator('.figures tr', { hasText: text }).locator('td').allTextContents();

const openKernels = (page: Page) => page.locator('[aria-expanded=true]').allTextContents();

onEveryScreen('the report', (screen) => {
  test('every situation opens quietly, answer first, and all of it can be read', async () => {
    const all = Object.values(SCENARIOS).flat();
    const page = await open(resultsHtml(all), screen);
    expect(await page.locator('h1').count()).toBe(all.length + 1);
    expect(await page.locator('h1').first().innerText()).toMatch(/^2 of \d+ workloads could not finish/);
    expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|undefined|Infinity/);
    expect(await unreadable(page)).toEqual([]);
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(paper).toBe(screen.colorScheme === 'dark' ? 'rgb(15, 19, 25)' : 'rgb(255, 255, 255)');
  });

  test('a link, reload, Back and Forward keep the kernel and the view', async () => {
    const page = await open(resultsHtml([regression()]), screen);
    const view = async () => [
      await page.getByLabel('Memory level').inputValue(),
      await page.getByRole('searchbox').inputValue(),
      await page.locator('[aria-sort]').allTextContents(),
      await openKernels(page),
    ];
    await page.getByRole('searchbox').fill('a');
    await page.getByLabel('Memory level').selectOption('L2');
    await page.getByRole('button', { name: 'Change' }).click();
    await page.getByRole('button', { name: 'transpose' }).click();
    await page.getByRole('button', { name: 'saxpy' }).click();
    const chosen = ['L2', 'a', ['Change'], ['saxpy']];
    await soon(view).toEqual(chosen);

    await page.reload();
    expect(await view()).toEqual(chosen);
    await page.goBack();
    await soon(view).toEqual(['L2', 'a', ['Change'], []]);
    await page.goForward();
    await soon(view).toEqual(chosen);
    const link = page.url();
    await page.goto('about:blank');
    await page.goto(link);
    expect(await view()).toEqual(chosen);
    await soon(() => page.locator('.opener:focus').boundingBox()).toSatisfy((box) => box.y >= 0 && box.y < 700);
  });

  test('Tab goes down the page, worst kernel first, and always shows where it is', async () => {
    const page = await open(resultsHtml([regression()]), screen);
    const stops: string[] = [];
    while (stops.length < 30 && stops.at(-1) !== 'saxpy, a row') {
      await page.keyboard.press('Tab');
      const { name, ring } = await page.locator(':focus').evaluate((focused) => {
        const box = focused.querySelector('.focus');
        const { outlineStyle, outlineWidth, stroke, strokeWidth } = getComputedStyle(box ?? focused);
        const text = focused.ariaLabel ?? focused.closest('label')?.firstChild?.textContent ?? focused.textContent;
        return {
          name: text + (box ? ', a mark' : focused.matches('.opener') ? ', a row' : ''),
          ring: box ? stroke !== 'none' && strokeWidth : outlineStyle !== 'none' && outlineWidth,
        };
      });
      expect([name, ring]).toEqual([name, '3px']);
      stops.push(name);
    }
    expect(stops.filter((name) => /transpose|gemm|saxpy|Memory|Search|Copy/.test(name))).toEqual([
      'transpose<float>',
      'Memory level',
      ...['transpose<float>', 'gemm', 'saxpy'].map((name) => `${name}, a mark`),
      'Search names and operators',
      'transpose<float>, a row',
      'Copy name',
      'gemm, a row',
      'saxpy, a row',
    ]);
  });

  test('each side stands against its own ceilings, and a share over 100% is explained', async () => {
    const before = measured(TRANSPOSE, 10_000);
    const after = measured(TRANSPOSE, 20_000, { computeRoof: 25_000 });
    const ceilings = { ...CEILINGS, bandwidth: { hbm: 4000 } };
    const baseline = { ...overview({ device: { name: 'MI300X', ceilings } }), profiles: 1 };
    const page = await open(
      resultsHtml([result({ baseline, kernels: [kernel(TRANSPOSE, 1e4, 2e4, { before, after })] })]),
      screen,
    );
    expect(await page.locator('.gauge').allTextContents()).toEqual([
      'HBM125 → 63% of 4.00 TB/s',
      'Compute10 → 20% of 100 → 25.0 TFLOP/s',
    ]);
    expect(await page.locator('.readout').innerText()).toContain('125 → 63% of its nearest roof, HBM');
    expect(await row(page, 'Percent of roof')).toEqual(['Percent of roof', '125%', '63%', '−50%']);
    expect(await page.locator('.kernel').innerText()).toContain('Over 100%');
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
    const page = await open(
      resultsHtml([regression({}, {}, { after, history, fromBaseline: ['gflopsPerS'] })]),
      screen,
    );
    const detail = await page.locator('.kernel').textContent();
    for (const text of [
      'Baseline: 42.8 µs, 43.2 µs',
      'Candidate: 87.9 µs, 88.8 µs',
      'LDS bank conflicts per access 0 → 15.5',
      '1,048,576 / 256',
      'aten::t in Linear.forward',
      'Rank',
      '95% intervals',
      'a new level from bbbbbbb',
    ]) {
      expect(detail).toContain(text);
    }
    expect(await page.locator('.step').count()).toBe(1);
    expect(await row(page, 'SQ_WAVES')).toEqual(['SQ_WAVES waves', '16,384', '32,768', '+100%']);
    expect(await row(page, 'HBM traffic')).toEqual(['HBM traffic', '50.0 MB', '50.0 MB', '']);
    expect(await row(page, 'Throughput')).toEqual(['Throughput', '2.34 TFLOP/s', '1.14 TFLOP/s†', '−51%']);
    expect(await unreadable(page)).toEqual([]);
  });

  test('a name can be copied whole, and search finds only what is shown', async () => {
    const kernels = [kernel(TRANSPOSE, 1, 1, { status: 'unjudged' }), kernel('gemm', 1, 1)];
    const page = await open(resultsHtml([result({ kernels })]), screen);
    await page.getByRole('searchbox').fill('unjudged');
    await soon(() => names(page)).toEqual([]);
    await page.getByRole('searchbox').fill('not judged');
    await soon(() => names(page)).toEqual(['transpose<float>']);
    await page.locator('.opener').click();
    await page.getByRole('button', { name: 'Copy name' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    await page.getByRole('searchbox').fill('');
    await page.keyboard.press('ControlOrMeta+V');
    await soon(() => page.getByRole('searchbox').inputValue()).toBe(TRANSPOSE);
  });
});

inChromium('the report', () => {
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
    await soon(() => page.locator('.slope').textContent()).toBe('L2 25.0 TB/s');
    await tabTo('.label:has-text("saxpy")');
    await soon(() => page.locator('.readout').textContent()).toMatch(/^saxpy: 5.00 TFLOP\/s at 0.500 FLOP\/B/);
    await page.keyboard.press('Enter');
    await soon(() => page.locator('.opener:focus').textContent()).toBe('saxpy');
    expect(await page.locator('.full-name').allTextContents()).toEqual([TRANSPOSE, 'saxpy']);
    await page.keyboard.press('Space');
    await soon(() => page.locator('.full-name').count()).toBe(1);
  });

  test('the table sorts, searches and pages, and links reach any kernel', async () => {
    const page = await open(resultsHtml([largeResult(150, 2)]));
    expect(await names(page)).toHaveLength(100);
    const time = page.getByRole('button', { name: 'Time per call' });
    await time.click();
    await soon(async () => (await names(page)).slice(0, 3)).toEqual(['stage<0>', 'stage<1>', 'stage<149>']);
    await time.click();
    await soon(async () => (await names(page))[0]).toBe('stage<2>');

    await page.locator('.slowdowns').getByText('stage<1>').click();
    await soon(() => page.locator('.opener:focus').textContent()).toBe('stage<1>');
    expect(await page.locator(':focus').getAttribute('aria-expanded')).toBe('true');
    await page.getByRole('button', { name: 'Show 50 more' }).click();
    await soon(() => names(page)).toHaveLength(150);

    await page.getByRole('searchbox').fill('SOLVER <77>');
    await soon(() => names(page)).toEqual(['stage<77>']);
    expect(await page.locator('.point').count()).toBe(1);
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
    const page = await tabFor();
    const refusals: string[] = [];
    page.on('console', (message) => refusals.push(message.text()));
    const html = resultsHtml([result({ kernels: [kernel('k', 1, 1)] })]).replace('</body>', extra);
    await page.goto(addressOf(html));
    expect(await page.title()).toBe('No regression · bench on MI300X · rocprof-gate');
    await soon(() => refusals.filter((text) => text.includes('Content Security Policy'))).toHaveLength(2);
  });
});
