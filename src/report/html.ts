import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Result } from '../compare/result.ts';
import type { Summary } from '../metrics/summary.ts';
import { resultsText, summaryText } from './text.ts';

const page = (text: string) => `<!doctype html><meta charset="utf-8">${renderToString(h('pre', null, text))}\n`;

export const resultsHtml = (results: Result[]) => page(resultsText(results));
export const summaryHtml = (summary: Summary) => page(summaryText(summary));
