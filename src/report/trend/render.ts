import { inertJson } from '../escape.ts';
import { trendJson, trendText } from './listing.ts';
import type { Trends } from './trends.ts';

/** How many kernels of each workload the page draws, unless it is told which. */
export const HOT_KERNELS = 12;

export async function renderTrends(trends: Trends, format: 'text' | 'json' | 'html'): Promise<string> {
  if (format === 'html') return (await import('./html.ts')).trendHtml(trends);
  return format === 'text' ? trendText(trends) : `${inertJson(JSON.stringify(trendJson(trends), undefined, 2))}\n`;
}
