import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { trendHtml } from '../../../src/report/trend/html.ts';
import { commitId, madeUpTrends, trendsOf } from '../trend-builders.ts';
import { inChromium, onEveryScreen, open, soon, unreadable } from './screens.ts';

const REPOSITORY = 'https://git.invalid/team/solver';
const short = (place: number, length = 7) => commitId(place).slice(0, length);
const chartOf = (page: Page, title: string) => page.locator('figure', { hasText: title }).first();

/** Where a mark of the chart starts and ends, in commits of the hundred that it spans. */
function spanOf(page: Page, title: string, mark: string) {
  return chartOf(page, title).evaluate((figure, mark) => {
    const [axis, box] = ['.grid', mark].map((each) => figure.querySelector<SVGGraphicsElement>(each)?.getBBox());
    const commitAt = (x: number) => Math.round((100 * (x - (axis?.x ?? 0))) / (axis?.width ?? 0));
    return box && [commitAt(box.x), commitAt(box.x + box.width)];
  }, mark);
}

onEveryScreen('the trend page', (screen) => {
  test('marks steps, gaps, noise, accepted slowdowns, ROCm and cards where they happened', async () => {
    const page = await open(trendHtml(madeUpTrends(100)), screen);
    const rows = await page.locator('.changes tbody tr').all();
    expect(await Promise.all(rows.map((row) => row.locator('td').allTextContents()))).toEqual([
      [`${short(70)} Tune the solver, part 70`, '2026-01-18', 'transpose<float> 150 → 135 µs (−10%)', 'ROCm 7.0 → 7.1'],
      [`${short(50)} Tune the solver, part 50`, '2026-01-13', 'transpose<float> 100 → 150 µs (+50%)', 'Accepted'],
      [
        `${short(19)}..${short(30)} 11 commits`,
        '2026-01-08',
        'Time per lap 2.00 → 2.40 ms (+20%); Figure tokens per second 5,000 → 4,000 (−20%)',
        '',
      ],
    ]);
    const range = `${REPOSITORY}/compare/${short(19, 12)}...${short(30, 12)}`;
    expect(await rows[2].getByRole('link').getAttribute('href')).toBe(range);
    expect(await chartOf(page, 'tokens').locator('.step-link.slower').getAttribute('href')).toBe(range);
    expect(await chartOf(page, 'transpose').locator('.step-link.faster').getAttribute('href')).toBe(
      `${REPOSITORY}/commit/${short(70, 12)}`,
    );
    const spans = ['.gaps', '.band', '.rocm', '.cards'].map((mark) => spanOf(page, 'Time per lap', mark));
    expect(await Promise.all(spans)).toEqual([
      [20, 30],
      [0, 100],
      [70, 70],
      [80, 80],
    ]);
    expect(await unreadable(page)).toEqual([]);
  });

  test('a workload, a span and a commit are chosen, and the address keeps them', async () => {
    const page = await open(trendHtml(madeUpTrends(100, 30)), screen);
    await page.getByRole('searchbox').fill('solver-29');
    await page.getByRole('link', { name: 'solver-29' }).click();
    await page.getByLabel('Commits').selectOption('the last 30');
    await page.getByRole('slider').first().press('Home');
    await page.keyboard.press('ArrowRight');
    const view = () => page.locator('article > :is(h2, .note, .at-cursor)').allTextContents();
    const chosen = [
      'solver-29 on Simulated MI300X',
      'Measured at 30 of the last 30 commits.',
      `${short(71)} Tune the solver, part 71 · 2026-01-18 · ROCm 7.1 · card 0000:05:00`,
    ];
    await soon(view).toEqual(chosen);
    await page.reload();
    expect(await view()).toEqual(chosen);
    expect(await unreadable(page)).toEqual([]);
    await page.goBack();
    await soon(async () => (await view())[1]).toBe('Measured at 90 of the last 100 commits.');
  });
});

inChromium('the trend page', () => {
  test('a pointer reads every chart at one commit', async () => {
    const trends = madeUpTrends(10);
    const page = await open(trendHtml(trends));
    const { x = 0, y = 0, width = 0 } = (await page.locator('.grid').first().boundingBox()) ?? {};
    await page.mouse.move(x + 0.45 * width, y);
    await soon(() => page.locator('.at-cursor').textContent()).toContain('part 4');
    expect(await chartOf(page, 'Time per lap').locator('.number').textContent()).toMatch(/^7\.\d\d ms, disturbed$/);
  });

  test('has as few elements for 5,000 commits as for 100', async () => {
    const elements = async (commits: number) => (await open(trendHtml(madeUpTrends(commits)))).locator('*').count();
    const [few, many] = [await elements(100), await elements(5000)];
    expect(many).toBeLessThan(few + 20);
  });

  test.each([true, false])('one job draws, and names stay text, with scripts on: %s', async (javaScriptEnabled) => {
    const name = '</script><img src=x onerror=console.log(1)><!--';
    const trends = trendsOf(name, [commitId(0)], [{ value: 0 }]);
    trends.workloads.push(...trends.workloads);
    const page = await open(trendHtml(trends), { javaScriptEnabled });
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('article h2').allTextContents()).toEqual([`${name} on ${name}`, `${name} on ${name} #2`]);
    expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|undefined|Infinity/);
  });
});
