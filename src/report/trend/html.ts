import { h } from 'preact';
import { htmlDocument } from '../page/document.ts';
import bundle from './main.browser.tsx?inline';
import { packTrends } from './pack.ts';
import { TrendPage } from './page.tsx';
import type { Trends } from './trends.ts';

export function trendHtml(trends: Trends): string {
  const data = packTrends(trends);
  return htmlDocument(bundle, ['Trends'], h(TrendPage, { data, live: false }), data);
}
