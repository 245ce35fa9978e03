// One row of a large CSV file, read where it lies. Only the cells that are asked for are decoded.
import { equalBytes, Texts, viewOf } from '../bytes.ts';
import { durationBetween, SECOND_DIGITS } from '../timestamps.ts';

const QUOTE = 34;
const COMMA = 44;
const POINT = 46;
const ZERO = 48;
/** Past this many bytes, a native search repays its call. */
const SHORT_CELL = 32;
const EXACT_DIGITS = 15;
/** A spreadsheet that saves with semicolons writes decimal commas. */
const MAY_BE_THOUSANDS = /^[1-9]\d{0,2},\d{3}$/;

/** Other tools do escape their quotes, by doubling them. */
function decode(bytes: Buffer): string {
  const text = bytes.toString().trim();
  return text.replaceAll('""', '').includes('"') ? text : text.replaceAll('""', '"');
}

/** A shorter way for a row that differs from the one before only in this column and the next. */
export interface Repeats {
  column: number;
  readRepeat(row: Row): boolean;
}

export class Row {
  /** Counts from 1. */
  line = 0;
  private bytes: Buffer = Buffer.alloc(0);
  private view = viewOf(this.bytes);
  /** Where each cell's content starts and ends, inside any quotes. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly texts: Texts[];
  /** Where the row starts, and where the cell after the last one cut would. */
  private from = 0;
  private next = 0;

  constructor(
    private readonly width: number,
    private readonly delimiter: number,
  ) {
    this.starts = new Int32Array(width);
    this.ends = new Int32Array(width);
    this.texts = Array.from({ length: width }, () => new Texts(decode));
  }

  /** Whether these bytes are a row with a cell for each column. If so, they are now this row. */
  split(bytes: Buffer, from: number, to: number): boolean {
    if (bytes !== this.bytes) [this.bytes, this.view] = [bytes, viewOf(bytes)];
    this.from = this.next = from;
    for (let column = 0; column < this.width; column++) if (!this.cut(column, to, this.delimiter)) return false;
    return this.next === to + 1;
  }

  /**
   * Moves on through the rows that differ from this one only in `column` and the next, for as long as `reader` takes
   * them. `end` is where this row ends, after its line end. Returns where the last of them does.
   */
  readRepeats(reader: Repeats, end: number): number {
    const { bytes, view, from, starts, ends } = this;
    const { column } = reader;
    const { length } = bytes;
    const head = (starts[column] as number) - this.quotes(column) - from;
    const tailFrom = (ends[column + 1] as number) + this.quotes(column + 1);
    const tail = end - tailFrom;
    const stop = bytes[tailFrom] as number;
    let at = end;
    while (at + head < length && equalBytes(view, from, view, at, head)) {
      this.next = at + head;
      if (!this.cut(column, length, this.delimiter) || !this.cut(column + 1, length, stop)) break;
      const rest = this.next - 1;
      if (rest + tail > length || !equalBytes(view, tailFrom, view, rest, tail) || !reader.readRepeat(this)) break;
      at = rest + tail;
      this.line++;
    }
    return at;
  }

  /** Trimmed, and empty if the column is missing. */
  text(column: number): string {
    if (column < 0) return '';
    const from = this.starts[column] as number;
    return (this.texts[column] as Texts).at(this.view, from, (this.ends[column] as number) - from);
  }

  /** NaN if the cell is blank or the column is missing. */
  number(column: number): number {
    if (column < 0) return Number.NaN;
    const { bytes } = this;
    const from = this.starts[column] as number;
    const to = this.ends[column] as number;
    let value = 0;
    let at = from;
    for (; at < to; at++) {
      const digit = (bytes[at] as number) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = 10 * value + digit;
    }
    const digits = at - from;
    if (at < to && bytes[at] === POINT) for (at++; at < to && bytes[at] === ZERO; ) at++;
    if (at < to || digits === 0) return Number(this.numeral(column) || Number.NaN);
    if (digits <= EXACT_DIGITS) return value;
    const second = from + digits - SECOND_DIGITS;
    return this.digits(from, second) * 1e9 + this.digits(second, from + digits);
  }

  /** The exact time between the timestamps in two cells. */
  duration(start: number, end: number): number {
    if (start < 0 || end < 0) return Number.NaN;
    const startFrom = this.starts[start] as number;
    const endFrom = this.starts[end] as number;
    const startSecond = (this.ends[start] as number) - SECOND_DIGITS;
    const endSecond = (this.ends[end] as number) - SECOND_DIGITS;
    if (startSecond >= startFrom && endSecond >= endFrom) {
      const seconds = this.digits(endFrom, endSecond) - this.digits(startFrom, startSecond);
      const ns =
        this.digits(endSecond, endSecond + SECOND_DIGITS) - this.digits(startSecond, startSecond + SECOND_DIGITS);
      if (!Number.isNaN(seconds + ns)) return seconds * 1e9 + ns;
    }
    return durationBetween(this.numeral(start), this.numeral(end));
  }

  /** On each side of the cell. */
  private quotes(column: number): number {
    const start = this.starts[column] as number;
    return start > this.from && this.bytes[start - 1] === QUOTE ? 1 : 0;
  }

  private numeral(column: number): string {
    const text = this.bytes.toString('latin1', this.starts[column], this.ends[column]).trim();
    return this.delimiter === COMMA || MAY_BE_THOUSANDS.test(text) ? text : text.replace(',', '.');
  }

  private digits(from: number, to: number): number {
    let value = 0;
    for (let at = from; at < to; at++) {
      const digit = (this.bytes[at] as number) - ZERO;
      if (digit < 0 || digit > 9) return Number.NaN;
      value = 10 * value + digit;
    }
    return value;
  }

  /** Takes the next cell, which ends at `stop` or at `to`. A quote inside text must be doubled. */
  private cut(column: number, to: number, stop: number): boolean {
    const { bytes } = this;
    let at = this.next;
    if (at > to) return false;
    if (at === to || bytes[at] !== QUOTE) {
      this.starts[column] = at;
      while (at < to && bytes[at] !== stop) at++;
      this.ends[column] = at;
      this.next = at + 1;
      return true;
    }
    this.starts[column] = at + 1;
    for (at = this.quoteFrom(at + 1, to); at + 1 < to && bytes[at + 1] === QUOTE; ) at = this.quoteFrom(at + 2, to);
    this.ends[column] = at;
    this.next = at + 2;
    return at + 1 === to || (at < to && bytes[at + 1] === stop);
  }

  private quoteFrom(from: number, to: number): number {
    const near = Math.min(to, from + SHORT_CELL);
    for (let at = from; at < near; at++) if (this.bytes[at] === QUOTE) return at;
    const at = this.bytes.indexOf(QUOTE, near);
    return at < 0 ? to : at;
  }
}
