// Reports for a terminal or a job's log.
import type { Result } from '../compare/result.ts';
import type { Summary } from '../metrics/summary.ts';
import { oneLine, terminalSafe } from './escape.ts';
import { formatInteger } from './numbers.ts';
import { type Phrase, plainText, type Table } from './phrase.ts';
import { table } from './table.ts';
import { codeSummaryTables } from './wording/code.ts';
import { type Digest, factsOf, type Headline, REMARK_MARKS } from './wording/digest.ts';
import { resultDigests } from './wording/result.ts';
import { summaryDigest } from './wording/summary.ts';
import { usageTables } from './wording/usage.ts';

const MOST_ROWS = 50;

const line = (phrase: Phrase) => oneLine(plainText(phrase));
const heading = ({ mark, title }: Headline) => `${mark} ${title}`.trim();
const paragraphs = (blocks: string[]) => `${terminalSafe(blocks.filter(Boolean).join('\n\n'))}\n`;

function theRest(count: number): string[] {
  return count > MOST_ROWS
    ? [`… and ${formatInteger(count - MOST_ROWS)} more, which the html, csv and json formats list`]
    : [];
}

function tableText({ columns, rows }: Table): string {
  if (rows.length === 0) return '';
  const shown = rows.slice(0, MOST_ROWS);
  const inColumns = (cells: string[]) => cells.filter((_, place) => !columns[place]?.prose);
  const figures = columns.flatMap(({ numeric }, place) => (numeric ? [place] : []));
  const cells = [columns.map(({ title }) => title), ...shown.map((row) => row.map(plainText))];
  const [header, ...lines] = table(cells.map(inColumns), figures).split('\n');
  const proseOf = (row: Phrase[]) =>
    columns.flatMap(({ prose, title }, place) => (prose ? `  ${title}: ${line(row[place] ?? [])}` : []));
  return [header, ...shown.flatMap((row, place) => [lines[place], ...proseOf(row)]), ...theRest(rows.length)].join(
    '\n',
  );
}

function digestBlocks(digest: Digest, moreTables: Table[] = []): string[] {
  const { remarks, leading, output, legend, notes } = digest;
  const remarkLines = remarks.slice(0, MOST_ROWS).map(({ level, phrase }) => `${REMARK_MARKS[level]} ${line(phrase)}`);
  return [
    [heading(digest), ...factsOf(digest).map(line)].join(' · '),
    remarkLines.slice(0, leading).join('\n'),
    ...[digest.table, ...moreTables].map(tableText),
    [...remarkLines.slice(leading), ...theRest(remarks.length)].join('\n'),
    output ?? '',
    [...legend, ...notes].map((note) => `${line(note)}.`).join('\n'),
  ];
}

export function resultsText(results: Result[]): string {
  const { headline, digests } = resultDigests(results);
  return paragraphs([headline ? heading(headline) : '', ...digests.flatMap((digest) => digestBlocks(digest))]);
}

export function summaryText(summary: Summary): string {
  const digest = summaryDigest(summary);
  return paragraphs(digestBlocks(digest, [...usageTables(summary), ...codeSummaryTables(digest.index)]));
}
