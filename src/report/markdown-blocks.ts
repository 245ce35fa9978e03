// A digest in GitHub's Markdown.
import { clip, markdownBlock, markdownCode, markdownText } from './escape.ts';
import { formatInteger } from './numbers.ts';
import { joinPhrases, type Phrase, type Table } from './phrase.ts';
import { type Digest, factsOf, type Headline, REMARK_MARKS } from './wording/digest.ts';

/** Rows past these are folded away, so that a long list does not bury the conversation. */
const OPEN_ROWS = 10;
const OUTPUT_LINES = 40;

function inline(phrase: Phrase, inTable = false): string {
  const spans = phrase.map((span) => {
    if (typeof span === 'string') return markdownText(span, inTable);
    return 'code' in span ? markdownCode(span.code, inTable) : `**${span.strong}**`;
  });
  return spans.join('');
}

export const blocks = (...parts: (string | undefined)[]) => parts.filter(Boolean).join('\n\n');

export const folded = (summary: string, body: string) =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

export function headlineLine({ mark, title }: Headline, facts: Phrase[]): string {
  return inline(joinPhrases([[{ strong: `${mark} ${title}`.trim() }], ...facts], ' · '));
}

/** At most `limit` of the items, of which the first few are open. */
function abridged<T>(items: T[], limit: number, render: (items: T[]) => string): string {
  const open = items.slice(0, Math.min(limit, OPEN_ROWS));
  const rest = items.slice(OPEN_ROWS, limit);
  const missing = items.length - open.length - rest.length;
  return blocks(
    open.length > 0 ? render(open) : '',
    rest.length > 0 ? folded(`${formatInteger(rest.length)} more`, render(rest)) : '',
    missing > 0 ? `… and ${formatInteger(missing)} more in the full report.` : '',
  );
}

export function tableBlock({ columns, rows }: Table, limit: number): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const header = [columns.map(({ title }) => title), columns.map(({ numeric }) => (numeric ? '--:' : '---'))];
  // A figure that wraps is hard to read on a phone, where the table scrolls anyway.
  const cell = (phrase: Phrase, place: number) =>
    columns[place]?.numeric ? inline(phrase, true).replaceAll(' ', '\u00A0') : inline(phrase, true);
  return abridged(rows, limit, (shown) => [...header, ...shown.map((row) => row.map(cell))].map(line).join('\n'));
}

/** Lists the kernels in the open rows whose names lost more than their parameters. */
function fullNames({ table, index }: Digest): string {
  const spans = table.rows.slice(0, OPEN_ROWS).flat(2);
  const places = new Set(
    spans.flatMap((span) => (typeof span === 'object' && 'code' in span ? (span.kernel ?? []) : [])),
  );
  const lines = [...places].flatMap((place) => {
    const short = index.shortNames[place] ?? '';
    const name = index.kernels[place]?.name ?? '';
    const evident = name === short || name.replace(/^void /, '').startsWith(`${short}(`);
    return evident ? [] : [`- ${markdownCode(short)} is ${markdownCode(clip(name, 6000))}`];
  });
  return lines.length > 0 ? folded('Full kernel names', lines.join('\n')) : '';
}

export interface Room {
  rows: number;
  fullNames: boolean;
}

/** `closing` is Markdown that ends the line of notes. */
export function digestBlock(digest: Digest, room: Room, closing: string[] = []): string {
  const remarks = abridged(digest.remarks, room.rows, (shown) =>
    shown.map(({ level, phrase }) => `${REMARK_MARKS[level]} ${inline(phrase)}`).join('  \n'),
  );
  const lastLines = Math.min(room.rows, OUTPUT_LINES);
  const output = lastLines > 0 ? digest.output?.split('\n').slice(-lastLines) : undefined;
  return blocks(
    headlineLine(digest, factsOf(digest)),
    tableBlock(digest.table, room.rows),
    remarks,
    output && markdownBlock(output.map((line) => clip(line, 500)).join('\n')),
    [...digest.notes.map((note) => inline(note)), ...closing].join(' · '),
    room.fullNames ? fullNames(digest) : '',
  );
}
