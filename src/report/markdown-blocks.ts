// A digest in GitHub's Markdown.
import { clip, markdownBlock, markdownCode, markdownText } from './escape.ts';
import { formatInteger } from './numbers.ts';
import { joinPhrases, type Phrase, type Table } from './phrase.ts';
import {
  type Digest,
  factsOf,
  type Headline,
  kernelAnchor,
  kernelId,
  REMARK_MARKS,
  type Remark,
} from './wording/digest.ts';

/** Rows past these are folded away, so that a long list does not bury the conversation. */
const OPEN_ROWS = 10;
const OUTPUT_LINES = 40;

export const markdownLink = (text: string, url: string) =>
  `[${text}](<${url.replace(/[<>\\\s|]/g, encodeURIComponent)}>)`;

/** The address of a kernel, by its place. */
type Linker = (place: number) => string;

function inline(phrase: Phrase, inTable = false, urlOf?: Linker): string {
  const spans = phrase.map((span) => {
    if (typeof span === 'string') return markdownText(span, inTable);
    if ('strong' in span) return `**${span.strong}**`;
    const text = markdownCode(span.code, inTable);
    return urlOf && span.kernel !== undefined ? markdownLink(text, urlOf(span.kernel)) : text;
  });
  return spans.join('');
}

export const blocks = (...parts: (string | undefined)[]) => parts.filter(Boolean).join('\n\n');

export const folded = (summary: string, body: string) =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

export function headlineLine({ mark, title }: Headline, facts: Phrase[]): string {
  return inline(joinPhrases([[{ strong: `${mark} ${title}`.trim() }], ...facts], ' · '));
}

/** At most `limit` of the items, of which the first few are open. Only those have links, which take much room. */
function abridged<T>(
  items: T[],
  limit: number,
  render: (items: T[], urlOf?: Linker) => string,
  urlOf?: Linker,
): string {
  const open = items.slice(0, Math.min(limit, OPEN_ROWS));
  const rest = items.slice(OPEN_ROWS, limit);
  const missing = items.length - open.length - rest.length;
  return blocks(
    open.length > 0 ? render(open, urlOf) : '',
    rest.length > 0 ? folded(`${formatInteger(rest.length)} more`, render(rest)) : '',
    missing > 0 ? `… and ${formatInteger(missing)} more in the full report.` : '',
  );
}

export function tableBlock({ columns, rows }: Table, limit: number, urlOf?: Linker): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const header = [columns.map(({ title }) => title), columns.map(({ numeric }) => (numeric ? '--:' : '---'))];
  // A figure that wraps is hard to read on a phone, where the table scrolls anyway.
  const render = (shown: Table['rows'], linker?: Linker) => {
    const cell = (phrase: Phrase, place: number) =>
      columns[place]?.numeric ? inline(phrase, true).replaceAll(' ', '\u00A0') : inline(phrase, true, linker);
    return [...header, ...shown.map((row) => row.map(cell))].map(line).join('\n');
  };
  return abridged(rows, limit, render, urlOf);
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
  /** Of the HTML report, into which kernels' names then link. */
  reportUrl?: string;
}

/** `closing` is Markdown that ends the line of notes. */
export function digestBlock(digest: Digest, room: Room, closing: string[] = []): string {
  const { reportUrl } = room;
  const urlOf = reportUrl ? (place: number) => `${reportUrl}#${kernelAnchor(kernelId(digest, place))}` : undefined;
  const remarkLines = (shown: Remark[], linker?: Linker) =>
    shown.map(({ level, phrase }) => `${REMARK_MARKS[level]} ${inline(phrase, false, linker)}`).join('  \n');
  const [before, after] = [digest.remarks.slice(0, digest.leading), digest.remarks.slice(digest.leading)].map(
    (remarks) => abridged(remarks, room.rows, remarkLines, urlOf),
  );
  const lastLines = Math.min(room.rows, OUTPUT_LINES);
  const output = lastLines > 0 ? digest.output?.split('\n').slice(-lastLines) : undefined;
  return blocks(
    headlineLine(digest, factsOf(digest)),
    before,
    tableBlock(digest.table, room.rows, urlOf),
    after,
    output && markdownBlock(output.map((line) => clip(line, 500)).join('\n')),
    [...[...digest.legend, ...digest.notes].map((note) => inline(note)), ...closing].join(' · '),
    room.fullNames ? fullNames(digest) : '',
  );
}
