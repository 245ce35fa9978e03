// Each format loads only when it is asked for, which keeps the command's start quick.
import type { Result } from '../compare/result.ts';
import type { Summary } from '../metrics/summary.ts';

export const FORMATS = ['text', 'markdown', 'json', 'html', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

/** GitHub's limit for a comment, which is where a pipeline is likeliest to post the Markdown. */
const MARKDOWN_LIMIT = 65_000;

export async function renderResults(results: Result[], format: Format): Promise<string> {
  switch (format) {
    case 'text':
      return (await import('./text.ts')).resultsText(results);
    case 'markdown':
      return (await import('./markdown.ts')).resultsMarkdown(results, { limit: MARKDOWN_LIMIT });
    case 'json':
      return (await import('./json.ts')).resultsJson(results);
    case 'html':
      return (await import('./html.ts')).resultsHtml(results);
    case 'csv':
      return (await import('./csv.ts')).resultsCsv(results);
  }
}

export async function renderSummary(summary: Summary, format: Format): Promise<string> {
  switch (format) {
    case 'text':
      return (await import('./text.ts')).summaryText(summary);
    case 'markdown':
      return (await import('./markdown.ts')).summaryMarkdown(summary);
    case 'json':
      return (await import('./json.ts')).summaryJson(summary);
    case 'html':
      return (await import('./html.ts')).summaryHtml(summary);
    case 'csv':
      return (await import('./csv.ts')).summaryCsv(summary);
  }
}
