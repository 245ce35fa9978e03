// Streams a profiler's CSV. rocprofv3 wraps text in quotes without escaping it, and two GPUs can interleave their
// rows, so a row that does not parse is read again by counting columns from both ends, or else reported as damaged.
import { truncated } from '../../errors.ts';
import { checkLimit } from '../../limits.ts';
import { type Damaged, refusingTruncation, UNENDED } from '../../records.ts';
import { inHeadOf } from '../file.ts';
import { scan } from '../scan.ts';
import type { Slice } from '../slices.ts';
import { Header, headerOf, unquote } from './header.ts';
import { type Repeats, Row } from './row.ts';

export interface RowReader {
  /** The one column of free text, if there is one. */
  textColumn?: number;
  textSpansLines?: boolean;
  /** Takes the row, or returns why it is damaged and leaves no trace of it. */
  read(row: Row): string | undefined;
  repeats?: Repeats;
  /** Hands on what the last rows held. */
  flush?(): void;
}

const WRONG_COLUMNS = 'the row does not have the columns of the header, as when two GPUs write at once';
const HOLDS_OTHER_CELLS = /,\d+,"|",\d+,|","/;
export const ENDS_A_ROW = /\d{6}"?,"?\d{6}/;
const MAX_TEXT_LINES = 100;
const CR = 13;

class TableReader {
  readonly row: Row;
  /** The lines so far of a row whose text is still open. */
  open?: { text: string; line: number };

  constructor(
    private readonly header: Header,
    private readonly rows: RowReader,
    private readonly damaged: Damaged,
    private readonly linesAbove: number,
  ) {
    this.row = new Row(header.names.length, header.layout.delimiter.charCodeAt(0));
  }

  /** Reads whole lines, and returns where the last one ended. */
  readLines(bytes: Buffer, isLast: boolean): number {
    const { row, rows } = this;
    const lineEnd = this.header.layout.lineEnd.charCodeAt(0);
    let from = 0;
    while (from < bytes.length) {
      const found = bytes.indexOf(lineEnd, from);
      if (found < 0 && !isLast) break;
      const end = found < 0 ? bytes.length : found;
      const to = end > from && bytes[end - 1] === CR ? end - 1 : end;
      if (++row.line <= this.linesAbove) from = end + 1;
      else if (!this.open && row.split(bytes, from, to) && rows.read(row) === undefined)
        from = rows.repeats && found >= 0 ? row.readRepeats(rows.repeats, end + 1) : end + 1;
      else {
        this.readOddLine(bytes.toString('utf8', from, to), found >= 0);
        from = end + 1;
      }
    }
    return Math.min(from, bytes.length);
  }

  private readOddLine(latest: string, isEnded: boolean): void {
    const latestLine = this.row.line;
    const text = this.open ? `${this.open.text}\n${latest}` : latest;
    const line = this.open?.line ?? latestLine;
    this.open = undefined;
    const pieces = text.split(this.header.layout.delimiter);
    if (/^[\s,;"]*$/.test(text) || this.repeatsHeader(pieces)) return;

    const reason = this.readText(text);
    if (reason === undefined || this.mendings(pieces).some((mended) => this.readText(mended) === undefined)) return;
    const mayGoOn = this.rows.textSpansLines && latestLine - line < MAX_TEXT_LINES && !ENDS_A_ROW.test(latest);
    if (mayGoOn && text.includes('"')) this.open = { text, line };
    else this.damaged(line, isEnded ? reason : UNENDED);
  }

  private readText(text: string): string | undefined {
    const bytes = Buffer.from(text);
    return this.row.split(bytes, 0, bytes.length) ? this.rows.read(this.row) : WRONG_COLUMNS;
  }

  /** As in files joined with cat. */
  private repeatsHeader(pieces: string[]): boolean {
    return pieces.slice(0, 4).every((piece, at) => unquote(piece) === this.header.names[at]);
  }

  /** The row written properly, on the view that every delimiter too many is part of its text. */
  private mendings(pieces: string[]): string[] {
    const { textColumn = -1 } = this.rows;
    const { names, layout } = this.header;
    if (textColumn < 0 || pieces.length < names.length) return [];
    const end = pieces.length - (names.length - textColumn - 1);
    const text = /^\s*"(.*)"\s*$/s.exec(pieces.slice(textColumn, end).join(layout.delimiter))?.[1];
    if (text === undefined || HOLDS_OTHER_CELLS.test(text)) return [];
    const escaped = text.replaceAll('""', '').includes('"') ? text.replaceAll('"', '""') : text;
    const [before, after] = [pieces.slice(0, textColumn), pieces.slice(end)].map((cells) => cells.map(unquote));
    return [[before, `"${escaped}"`, after].flat().join(layout.delimiter)];
  }
}

export async function readHeader(path: string): Promise<Header> {
  const header = await inHeadOf(path, headerOf);
  if (!header) throw truncated(`${path}:1`);
  // rocprofv2 can write the header of rocprof v1, over rows that lack two of its columns.
  const written = header.names.filter((name) => name !== 'sig' && name !== 'obj');
  const { firstRow, delimiter } = header.layout;
  const width = firstRow.replace(/"[^"]*"/g, '').split(delimiter).length;
  return width === written.length ? new Header(written, header.layout) : header;
}

/** Returns the number of lines read. They count from the start of the slice, which must hold whole lines. */
export async function readRows(
  path: string,
  header: Header,
  rows: RowReader,
  damaged: Damaged,
  slice?: Slice,
): Promise<number> {
  const table = new TableReader(header, rows, damaged, slice?.from ? 0 : header.layout.line);
  const consume = (bytes: Buffer, isLast: boolean) => {
    const used = table.readLines(bytes, isLast);
    checkLimit('lineLength', bytes.length - used + 1, `${path}:${table.row.line + 1}`);
    return used;
  };
  await scan(path, consume, slice);
  rows.flush?.();
  if (table.open) damaged(table.open.line, UNENDED);
  return table.row.line;
}

export async function readTable(
  path: string,
  readerFor: (header: Header) => RowReader,
  damaged: Damaged,
): Promise<void> {
  const header = await readHeader(path);
  await readRows(path, header, readerFor(header), refusingTruncation(path, damaged));
}
