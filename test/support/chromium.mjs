import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const chromiumPath = process.env.PATH?.split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

export const launchChromium = () =>
  chromium.launch({ executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] });

/** Until the first frame after the script has drawn the page. */
export async function openingMs(browser, file) {
  const page = await browser.newPage();
  await page.goto(`file://${file}`);
  const ms = await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())))),
  );
  await page.close();
  return ms;
}
