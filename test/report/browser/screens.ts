import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, onTestFinished } from 'vitest';
import { entry } from '../../../src/collections.ts';
import { chromiumPath, launchChromium } from '../../support/chromium.mjs';
import { scratch } from '../../support/scratch.ts';

const WINDOWS = { desktop: { width: 1280, height: 800 }, phone: { width: 390, height: 800 } };

let browser: Promise<Browser> | undefined;
const tabs = new Map<string, Promise<Page>>();

export const closeBrowser = async () => (await browser)?.close();

/** Tests with the same options share a tab, since starting one takes longer than most of them do. */
export function tabFor(options: BrowserContextOptions = {}): Promise<Page> {
  return entry(tabs, JSON.stringify(options), async () => {
    browser ??= launchChromium();
    const page = await (await browser).newPage({ offline: true, ...options });
    page.setDefaultTimeout(20_000);
    return page;
  });
}

export const addressOf = (html: string) => pathToFileURL(join(scratch({ 'page.html': html }), 'page.html')).href;

function stopListening(page: Page): void {
  for (const event of ['console', 'pageerror', 'request']) page.removeAllListeners(event);
}

/** Opens the page from a file. The test fails if the page logs anything, throws, or asks for anything else. */
export async function open(html: string, options: BrowserContextOptions = {}, hash = ''): Promise<Page> {
  const [url, page] = [addressOf(html), await tabFor(options)];
  const noise: string[] = [];
  stopListening(page);
  page.on('console', (message) => noise.push(message.text()));
  page.on('pageerror', (error) => noise.push(error.message));
  page.on('request', (request) => request.url().split('#')[0] === url || noise.push(request.url()));
  onTestFinished(() => {
    stopListening(page);
    expect(noise).toEqual([]);
  });
  await page.goto(url + hash);
  return page;
}

export const inChromium = describe.skipIf(!chromiumPath);

/** Declares the tests for a desktop and a phone, each in light and dark. */
export function onEveryScreen(title: string, declare: (screen: BrowserContextOptions) => void): void {
  for (const [name, viewport] of Object.entries(WINDOWS)) {
    for (const colorScheme of ['light', 'dark'] as const) {
      inChromium(`${title}, on a ${colorScheme} ${name}`, () => declare({ viewport, colorScheme }));
    }
  }
}

/** For what the page shows a moment after an event. */
export const soon = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, { interval: 20, timeout: 10_000 });

/** With every fold open: the texts that are cut off, drawn over each other or too faint, or that show a failed sum. */
export function unreadable(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    for (const fold of document.querySelectorAll('details')) fold.open = true;
    const luminance = (colour: string) => {
      const [r = 0, g = 0, b = 0] = (colour.match(/\d+/g) ?? []).map((part) => (Number(part) / 255) ** 2.2);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const paper = luminance(getComputedStyle(document.body).backgroundColor);
    const faults: string[] = [];
    const inCharts: [DOMRect, string][] = [];
    const range = document.createRange();
    const texts = document.createTreeWalker(document.querySelector('main') as Node, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const [text, parent] = [texts.currentNode.textContent ?? '', texts.currentNode.parentElement as Element];
      range.selectNode(texts.currentNode);
      const box = range.getBoundingClientRect();
      if (!text.trim() || box.width === 0) continue;
      const chart = parent.closest('svg');
      const edges = [chart, parent.closest('.scroll'), document.documentElement].map((each) =>
        each?.getBoundingClientRect(),
      );
      if (edges.some((edge) => edge && (box.left < edge.left - 1 || box.right > edge.right + 1))) {
        faults.push(`cut off: ${text}`);
      }
      const ink = luminance(getComputedStyle(parent)[chart ? 'fill' : 'color']);
      if (Math.max(ink / paper, paper / ink) < 4.5) faults.push(`faint: ${text}`);
      if (/NaN|undefined|Infinity/.test(text)) faults.push(`no figure: ${text}`);
      if (!chart) continue;
      const under = inCharts.find(
        ([other]) =>
          box.left < other.right - 1 &&
          other.left < box.right - 1 &&
          box.top < other.bottom - 2 &&
          other.top < box.bottom - 2,
      );
      if (under) faults.push(`${text} lies over ${under[1]}`);
      inCharts.push([box, text]);
    }
    return faults;
  });
}
