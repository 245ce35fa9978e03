// Each format loads only when it is asked for, which keeps the command's start quick.
import type { Result } from '../compare/result.ts';
import { UserError } from '../errors.ts';
import type { Summary } from '../metrics/summary.ts';

export const FORMATS = ['text', 'markdown', 'json', 'html', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

/** GitHub's limit for a comment, which is where a pipeline is likeliest to post the Markdown. */
const MARKDOWN_LIMIT = 65_000;

async function resultsAs(results: Result[], format: Format): Promise<string> {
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

async function summaryAs(summary: Summary, format: Format): Promise<string> {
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

/** A report is one string, which Node limits. */
function refuseTooLong(error: unknown): never {
  if (!(error instanceof RangeError && /string length/i.test(error.message))) throw error;
  throw new UserError('The report would be past the limit of 512 MiB. Give a region, or collect fewer counters.');
}

export const renderResults = (results: Result[], format: Format) => resultsAs(results, format).catch(refuseTooLong);
export const renderSummary = (summary: Summary, format: Format) => summaryAs(summary, format).catch(refuseTooLong);
