import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mathFromMarkdown } from 'mdast-util-math';
import { gfm } from 'micromark-extension-gfm';
import { math } from 'micromark-extension-math';
import { describe, expect, test } from 'vitest';
import { annotations } from '../../src/report/annotations.ts';
import { markdownCode, markdownText, terminalSafe } from '../../src/report/escape.ts';
import { resultsMarkdown } from '../../src/report/markdown.ts';
import { FORMATS, renderResults } from '../../src/report/render.ts';
import { trendText } from '../../src/report/trend/listing.ts';
import { hostileResults, hostileText } from './hostile.ts';
import { trendsOf } from './trend-builders.ts';

const runs = (numRuns: number) => ({ seed: 7, numRuns });

function nodesOf(markdown: string): Nodes[] {
  const flatten = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(flatten) : [])];
  return flatten(
    fromMarkdown(markdown, { extensions: [gfm(), math()], mdastExtensions: [gfmFromMarkdown(), mathFromMarkdown()] }),
  );
}

const textOf = (nodes: Nodes[]) => nodes.map((node) => ('value' in node ? node.value : '')).join('');

function expectInertInLog(text: string): void {
  expect(text).not.toMatch(/[^\P{Cc}\n\t]/u);
  expect(text).not.toContain('##[');
  expect(text).not.toMatch(/^\s*::/m);
}

describe('Markdown', () => {
  const OURS = [
    'root',
    'paragraph',
    'text',
    'strong',
    'break',
    'inlineCode',
    'code',
    'html',
    'table',
    'tableRow',
    'tableCell',
    'list',
    'listItem',
  ];

  test("a result's strings make no markup, and nothing that GitHub would link", () => {
    const property = fc.property(hostileResults, (results) => {
      for (const node of nodesOf(resultsMarkdown(results, { limit: 60_000 }))) {
        expect(OURS).toContain(node.type);
        if (node.type === 'html') expect(node.value).toMatch(/^(<details><summary>[\w ]+<\/summary>|<\/details>)$/);
        if (node.type === 'text') expect(node.value).not.toMatch(/[@#$]|GH-\d|:\w+:|[\da-f]{7}/i);
        if (node.type === 'strong') expect(textOf(node.children)).toMatch(/regressed|baseline|finish|^\+100%$/);
        if (node.type === 'table') expect(new Set(node.children.map((row) => row.children.length)).size).toBe(1);
      }
    });
    fc.assert(property, runs(200));
  });

  test('escaped text reads as it was written', () => {
    const printable = hostileText.filter((text) => /^[ -~é]*$/.test(text) && !/##\[|^ *::|\\\|/.test(text));
    const property = fc.property(printable, fc.constantFrom(markdownText, markdownCode), (text, escaped) => {
      const cell = nodesOf(`| a ${escaped(`x ${text} y`, true)} b |\n| - |`);
      expect(textOf(cell).replace(/[ ]+/g, '')).toBe(`ax${text}yb`.replace(/[ ]+/g, ''));
    });
    fc.assert(property, runs(300));
  });
});

test.each(FORMATS)('%s output can drive neither a terminal nor the runner', async (format) => {
  const property = fc.asyncProperty(hostileResults, async (results) =>
    expectInertInLog(await renderResults(results, format)),
  );
  await fc.assert(property, runs(format === 'html' ? 40 : 150));
});

test('nor can annotations, histories or any other text', () => {
  const property = fc.property(hostileResults, hostileText, (results, text) => {
    for (const { title, message } of annotations(results)) expectInertInLog(`${title}\n${message}`);
    expectInertInLog(trendText(trendsOf(text, [text], [{ value: 1 }])));
    expectInertInLog(terminalSafe(text));
  });
  fc.assert(property, runs(400));
});

test('JSON keeps every string as it is', async () => {
  const property = fc.asyncProperty(hostileResults, async (results) => {
    expect(JSON.parse(await renderResults(results, 'json')).results).toEqual(results);
  });
  await fc.assert(property, runs(50));
});

test('no CSV cell is a formula, and every row has every column', async () => {
  const property = fc.asyncProperty(hostileResults, async (results) => {
    const rows: string[][] = parse(await renderResults(results, 'csv'));
    expect(rows).toHaveLength(4);
    expect(rows.flat().filter((cell) => /^\s*[=+\-@]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  });
  await fc.assert(property, runs(150));
});
