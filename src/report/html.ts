import { h } from 'preact';
import type { Result } from '../compare/result.ts';
import type { Summary } from '../metrics/summary.ts';
import type { PageData } from './page/data.ts';
import { htmlDocument } from './page/document.ts';
import bundle from './page/main.browser.tsx?inline';
import { resultSection, summarySection } from './page/pack.ts';
import { Report } from './page/report.tsx';
import { plainText } from './phrase.ts';
import { resultDigests } from './wording/result.ts';
import { summaryDigest } from './wording/summary.ts';

function html(data: PageData): string {
  const { headline, sections } = data;
  const title = headline ? [headline.title] : sections.flatMap(({ title, subject }) => [title, plainText(subject)]);
  return htmlDocument(bundle, title, h(Report, { data, live: false }), data);
}

export function resultsHtml(results: Result[]): string {
  const { headline, digests } = resultDigests(results);
  return html({ headline, sections: digests.map(resultSection) });
}

export function summaryHtml(summary: Summary): string {
  return html({ sections: [summarySection(summaryDigest(summary), summary)] });
}
