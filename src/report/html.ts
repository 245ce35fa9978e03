// One file that needs no network. It is drawn here, so that it reads with scripts off, and again by its script.
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Result } from '../compare/result.ts';
import type { Summary } from '../metrics/summary.ts';
import { inertJson, terminalSafe } from './escape.ts';
import { DATA_ID, type PageData, ROOT_ID } from './page/data.ts';
import page from './page/main.browser.tsx?inline';
import { resultSection, summarySection } from './page/pack.ts';
import { Report } from './page/report.tsx';
import { plainText } from './phrase.ts';
import { resultDigests } from './wording/result.ts';
import { summaryDigest } from './wording/summary.ts';

const POLICY = `default-src 'none'; script-src '${page.scriptHash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;

function html(data: PageData): string {
  const [first] = data.sections;
  const title = [
    data.headline?.title ?? first?.title,
    !data.headline && first && plainText(first.subject),
    'rocprof-gate',
  ];
  // No element or comment can start inside the data's script element without one of these.
  const json = inertJson(JSON.stringify(data)).replace(/<(?=[/!])/g, '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${terminalSafe(renderToString(h('title', null, title.filter(Boolean).join(' · '))))}
<style>${page.style}</style>
</head>
<body>
<main id="${ROOT_ID}">${terminalSafe(renderToString(h(Report, { data, live: false })))}</main>
<script type="application/json" id="${DATA_ID}">${json}</script>
<script>${page.script}</script>
</body>
</html>
`;
}

export function resultsHtml(results: Result[]): string {
  const { headline, digests } = resultDigests(results);
  return html({ headline, sections: digests.map(resultSection) });
}

export function summaryHtml(summary: Summary): string {
  return html({ sections: [summarySection(summaryDigest(summary), summary)] });
}
