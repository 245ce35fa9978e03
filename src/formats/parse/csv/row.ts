// One row of a large CSV file, read where it lies. Only the cells that are asked for are decoded.
import { equalBytes, Texts, viewOf } from '../bytes.ts';
import { durationBetween, SECOND_DIGITS } from '../timestamps.ts';

const QUOTE = 34;
const POINT = 46;
const ZERO = 48;
/** Past this many bytes, a native search repays its call. */
const SHORT_CELL = 32;
const EXACT_DIGITS = 15;

/** Other tools do escape their quotes, by doubling them. */
function decode(bytes: Buffer): string {
  const text = bytes.toString();
  return text.replaceAll('""', '').includes('"') ? text : text.replaceAll('""', '"');
}

export class Row {
  /** Counts from 1. */
  line = 0;
  private bytes: Buffer = Buffer.alloc(0);
  private view = viewOf(this.bytes);
  /** Where each cell's content starts and ends, inside any quotes. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly texts = new Texts();
  /** Where the row starts, and where the cell after the last one cut would. */
  private from = 0;
  private next = 0;

  constructor(
    private readonly width: number,
    private readonly delimiter: number,
  ) {
    this.starts = new Int32Array(width);
    this.ends = new Int32Array(width);
  }

  /** Whether these bytes are a row with a cell for each column. If so, they are now this row. */
  split(bytes: Buffer, from: number, to: number): boolean {
    if (bytes !== this.bytes) [this.bytes, this.view] = [bytes, viewOf(bytes)];
    this.from = this.next = from;
    for (let column = 0; column < this.width; column++) if (!this.cut(column, to)) return false;
    return this.next === to + 1;
  }

  /**
   * Gives a function that moves on to the row at a position, if that differs from this row only in `column` and the
   * one after. It returns where that row ends, or 0. `end` is where this one does, after its line end.
   */
  repeats(column: number, end: number): (at: number) => number {
    const { bytes, view, from } = this;
    const isQuoted = (cell: number) => Number(bytes[(this.starts[cell] as number) - 1] === QUOTE);
    const head = (this.starts[column] as number) - isQuoted(column) - from;
    const tailFrom = (this.ends[column + 1] as number) + isQuoted(column + 1);
    const tail = end - tailFrom;
    const stop = bytes[tailFrom] as number;
    return (at) => {
      if (at + head >= bytes.length || !equalBytes(view, from, view, at, head)) return 0;
      this.next = at + head;
      if (!this.cut(column, bytes.length) || !this.cut(column + 1, bytes.length, stop)) return 0;
      const rest = this.next - 1;
      return rest + tail <= bytes.length && equalBytes(view, tailFrom, view, rest, tail) ? rest + tail : 0;
    };
  }

  /** Empty if the column is missing. */
  text(column: number): string {
    return column < 0
      ? ''
      : this.texts.at(this.view, this.starts[column] as number, this.ends[column] as number, decode);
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
    if (at < to || digits === 0) return Number(this.raw(column).trim() || Number.NaN);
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
    return durationBetween(this.raw(start), this.raw(end));
  }

  private raw(column: number): string {
    return this.bytes.toString('latin1', this.starts[column], this.ends[column]);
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
  private cut(column: number, to: number, stop = this.delimiter): boolean {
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
