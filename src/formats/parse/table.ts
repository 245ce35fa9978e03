// Streams a profiler's CSV. rocprofv3 wraps text in quotes without escaping it, and two GPUs can interleave their
// rows, so a row that does not parse is read again by counting columns from both ends, or else reported as damaged.
import { inferSchema, initParser, type Parser } from 'udsv';
import { truncated } from '../errors.ts';
import { type Block, lineBlocks } from './text.ts';

export class Header {
  private readonly keys: string[];

  constructor(readonly names: string[]) {
    this.keys = names.map((name) => name.toLowerCase());
  }

  /** The column with the first of these lower-case names that exists, or -1. */
  find(...names: string[]): number {
    return names.map((name) => this.keys.indexOf(name)).find((at) => at >= 0) ?? -1;
  }

  has(...names: string[]): boolean {
    return this.find(...names) >= 0;
  }
}

export interface RowReader {
  /** The one column of free text, if there is one. */
  textColumn?: number;
  textSpansLines?: boolean;
  /** Takes the row, or returns why it is damaged and leaves no trace of it. */
  read(cells: string[], line: number): string | undefined;
}

const WRONG_COLUMNS = 'the row does not have the columns of the header, as when two GPUs write at once';
const HOLDS_OTHER_CELLS = /,\d+,"|",\d+,|","/;
const ENDS_A_ROW = /\d{6}"?,"?\d{6}/;
const MAX_TEXT_LINES = 100;

function parserFor(headerLine: string): { header: Header; parser: Parser } {
  const schema = inferSchema(`${headerLine}\n`, { encl: '"' });
  const header = new Header(schema.cols.map(({ name }) => name.trim()));
  return { header, parser: initParser(Object.assign(schema, { skip: 0 })) };
}

export function headerOf(head: string): Header | undefined {
  const line = /^\s*(\S[^\r\n\0]*[,;\t][^\r\n]*)/.exec(head)?.[1];
  try {
    return line === undefined ? undefined : parserFor(line).header;
  } catch {
    // The first line of any file comes here, and most are no CSV.
    return undefined;
  }
}

class TableReader {
  private readonly width: number;
  /** The lines so far of a row whose text is still open. */
  private open?: { text: string; line: number };

  constructor(
    private readonly header: Header,
    private readonly parser: Parser,
    private readonly rows: RowReader,
    private readonly damaged: (line: number, reason: string) => void,
  ) {
    this.width = header.names.length;
  }

  readBlock({ text, firstLine, lineCount }: Block): void {
    const parsed = this.open ? [] : this.parser.stringArrs<string[]>(text);
    const isAligned = parsed.length === lineCount;
    let lines: string[] | undefined;
    for (let at = 0; at < lineCount; at++) {
      const cells = isAligned && !this.open ? parsed[at] : undefined;
      if (cells && this.isWellFormed(cells) && this.rows.read(cells, firstLine + at) === undefined) continue;
      lines ??= text.split('\n');
      this.readLine(lines[at] ?? '', firstLine + at);
    }
  }

  /** The line on which a row was left unfinished, if one was. */
  get unfinishedLine(): number | undefined {
    return this.open?.line;
  }

  private isWellFormed(cells: string[]): boolean {
    return cells.length === this.width && !cells[this.rows.textColumn ?? -1]?.includes('"');
  }

  private readLine(latest: string, latestLine: number): void {
    const text = this.open ? `${this.open.text}\n${latest}` : latest;
    const line = this.open?.line ?? latestLine;
    this.open = undefined;
    if (/^[\s,;"]*$/.test(text)) return;

    const [parsed] = this.parser.stringArrs<string[]>(`${text}\n`);
    // Files joined with cat repeat their header.
    if (parsed?.every((cell, at) => cell.trim() === this.header.names[at])) return;
    const parsedReason = parsed && this.isWellFormed(parsed) ? this.rows.read(parsed, line) : WRONG_COLUMNS;
    if (parsedReason === undefined) return;

    const counted = this.countFromBothEnds(text);
    if (counted && this.rows.read(counted, line) === undefined) return;
    const mayGoOn = this.rows.textSpansLines && latestLine - line < MAX_TEXT_LINES && !ENDS_A_ROW.test(latest);
    if (mayGoOn && text.includes('"')) this.open = { text, line };
    else this.damaged(line, parsed?.at(-1)?.includes(',') ? WRONG_COLUMNS : parsedReason);
  }

  private countFromBothEnds(row: string): string[] | undefined {
    const { textColumn } = this.rows;
    const pieces = row.split(this.parser.schema.col);
    if (textColumn === undefined || pieces.length < this.width) return undefined;
    const end = pieces.length - (this.width - textColumn - 1);
    const text = /^"(.*)"$/s.exec(pieces.slice(textColumn, end).join(this.parser.schema.col))?.[1];
    if (text === undefined || HOLDS_OTHER_CELLS.test(text)) return undefined;

    const unquote = (cell: string) => cell.replace(/^"(.*)"$/, '$1');
    // Other tools do escape their quotes, by doubling them.
    const unescaped = text.replaceAll('""', '').includes('"') ? text : text.replaceAll('""', '"');
    return [...pieces.slice(0, textColumn).map(unquote), unescaped, ...pieces.slice(end).map(unquote)];
  }
}

export async function readTable(
  path: string,
  readerFor: (header: Header) => RowReader,
  damaged: (place: string, reason: string) => void,
): Promise<void> {
  let table: TableReader | undefined;
  let isLastLine = false;
  for await (const block of lineBlocks(path)) {
    isLastLine = block.isUnterminated;
    if (table) {
      table.readBlock(block);
      continue;
    }
    const lines = block.text.split('\n');
    const skipped = lines.findIndex((line) => line.trim() !== '') + 1;
    if (skipped === 0) continue;
    const { header, parser } = parserFor(lines[skipped - 1] ?? '');
    table = new TableReader(header, parser, readerFor(header), (line, reason) => {
      if (isLastLine) throw truncated(`${path}:${line}`);
      damaged(`${path}:${line}`, reason);
    });
    const rest = { firstLine: block.firstLine + skipped, lineCount: block.lineCount - skipped };
    table.readBlock({ ...block, ...rest, text: lines.slice(skipped).join('\n') });
  }
  if (table?.unfinishedLine) throw truncated(`${path}:${table.unfinishedLine}`);
}

/** A cell as a number: NaN if it is blank or the column is missing. */
export function numberAt(cells: string[], column: number): number {
  const cell = column < 0 ? undefined : cells[column];
  return cell ? Number(cell) : Number.NaN;
}
