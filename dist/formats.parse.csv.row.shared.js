import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Header,
  headerOf,
  unquote
} from "./formats.parse.csv.header.shared.js";
import {
  Texts,
  equalBytes,
  viewOf
} from "./formats.parse.bytes.shared.js";
import {
  SECOND_DIGITS,
  durationBetween
} from "./formats.parse.timestamps.shared.js";
import {
  UNENDED,
  refusingTruncation
} from "./formats.records.shared.js";
import {
  checkLimit,
  scan
} from "./formats.limits.shared.js";
import {
  inHeadOf,
  truncated
} from "./formats.errors.shared.js";

// src/formats/parse/csv/row.ts
var QUOTE = 34;
var COMMA = 44;
var POINT = 46;
var ZERO = 48;
var SHORT_CELL = 32;
var EXACT_DIGITS = 15;
var MAY_BE_THOUSANDS = /^[1-9]\d{0,2},\d{3}$/;
function decode(bytes) {
  const text = bytes.toString().trim();
  return text.replaceAll('""', "").includes('"') ? text : text.replaceAll('""', '"');
}
var Row = class {
  constructor(width, delimiter) {
    this.width = width;
    this.delimiter = delimiter;
    this.starts = new Int32Array(width);
    this.ends = new Int32Array(width);
    this.texts = Array.from({ length: width }, () => new Texts(decode));
  }
  width;
  delimiter;
  /** Counts from 1. */
  line = 0;
  bytes = Buffer.alloc(0);
  view = viewOf(this.bytes);
  /** Where each cell's content starts and ends, inside any quotes. */
  starts;
  ends;
  texts;
  /** Where the row starts, and where the cell after the last one cut would. */
  from = 0;
  next = 0;
  /** Whether these bytes are a row with a cell for each column. If so, they are now this row. */
  split(bytes, from, to) {
    if (bytes !== this.bytes) [this.bytes, this.view] = [bytes, viewOf(bytes)];
    this.from = this.next = from;
    for (let column = 0; column < this.width; column++) if (!this.cut(column, to, this.delimiter)) return false;
    return this.next === to + 1;
  }
  /**
   * Moves on through the rows that differ from this one only in `column` and the next, for as long as `reader` takes
   * them. `end` is where this row ends, after its line end. Returns where the last of them does.
   */
  readRepeats(reader, end) {
    const { bytes, view, from, starts, ends } = this;
    const { column } = reader;
    const { length } = bytes;
    const head = starts[column] - this.quotes(column) - from;
    const tailFrom = ends[column + 1] + this.quotes(column + 1);
    const tail = end - tailFrom;
    const stop = bytes[tailFrom];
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
  text(column) {
    if (column < 0) return "";
    const from = this.starts[column];
    return this.texts[column].at(this.view, from, this.ends[column] - from);
  }
  /** NaN if the cell is blank or the column is missing. */
  number(column) {
    if (column < 0) return Number.NaN;
    const { bytes } = this;
    const from = this.starts[column];
    const to = this.ends[column];
    let value = 0;
    let at = from;
    for (; at < to; at++) {
      const digit = bytes[at] - ZERO;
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
  duration(start, end) {
    if (start < 0 || end < 0) return Number.NaN;
    const startFrom = this.starts[start];
    const endFrom = this.starts[end];
    const startSecond = this.ends[start] - SECOND_DIGITS;
    const endSecond = this.ends[end] - SECOND_DIGITS;
    if (startSecond >= startFrom && endSecond >= endFrom) {
      const seconds = this.digits(endFrom, endSecond) - this.digits(startFrom, startSecond);
      const ns = this.digits(endSecond, endSecond + SECOND_DIGITS) - this.digits(startSecond, startSecond + SECOND_DIGITS);
      if (!Number.isNaN(seconds + ns)) return seconds * 1e9 + ns;
    }
    return durationBetween(this.numeral(start), this.numeral(end));
  }
  /** On each side of the cell. */
  quotes(column) {
    const start = this.starts[column];
    return start > this.from && this.bytes[start - 1] === QUOTE ? 1 : 0;
  }
  numeral(column) {
    const text = this.bytes.toString("latin1", this.starts[column], this.ends[column]).trim();
    return this.delimiter === COMMA || MAY_BE_THOUSANDS.test(text) ? text : text.replace(",", ".");
  }
  digits(from, to) {
    let value = 0;
    for (let at = from; at < to; at++) {
      const digit = this.bytes[at] - ZERO;
      if (digit < 0 || digit > 9) return Number.NaN;
      value = 10 * value + digit;
    }
    return value;
  }
  /** Takes the next cell, which ends at `stop` or at `to`. A quote inside text must be doubled. */
  cut(column, to, stop) {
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
    return at + 1 === to || at < to && bytes[at + 1] === stop;
  }
  quoteFrom(from, to) {
    const near = Math.min(to, from + SHORT_CELL);
    for (let at2 = from; at2 < near; at2++) if (this.bytes[at2] === QUOTE) return at2;
    const at = this.bytes.indexOf(QUOTE, near);
    return at < 0 ? to : at;
  }
};

// src/formats/parse/csv/table.ts
var WRONG_COLUMNS = "the row does not have the columns of the header, as when two GPUs write at once";
var HOLDS_OTHER_CELLS = /,\d+,"|",\d+,|","/;
var ENDS_A_ROW = /\d{6}"?,"?\d{6}/;
var MAX_TEXT_LINES = 100;
var CR = 13;
var TableReader = class {
  constructor(header, rows, damaged, linesAbove) {
    this.header = header;
    this.rows = rows;
    this.damaged = damaged;
    this.linesAbove = linesAbove;
    this.row = new Row(header.names.length, header.layout.delimiter.charCodeAt(0));
  }
  header;
  rows;
  damaged;
  linesAbove;
  row;
  /** The lines so far of a row whose text is still open. */
  open;
  /** Reads whole lines, and returns where the last one ended. */
  readLines(bytes, isLast) {
    const { row, rows } = this;
    const lineEnd = this.header.layout.lineEnd.charCodeAt(0);
    let from = 0;
    while (from < bytes.length) {
      const found = bytes.indexOf(lineEnd, from);
      if (found < 0 && !isLast) break;
      const end = found < 0 ? bytes.length : found;
      const to = end > from && bytes[end - 1] === CR ? end - 1 : end;
      if (++row.line <= this.linesAbove) from = end + 1;
      else if (!this.open && row.split(bytes, from, to) && rows.read(row) === void 0)
        from = rows.repeats && found >= 0 ? row.readRepeats(rows.repeats, end + 1) : end + 1;
      else {
        this.readOddLine(bytes.toString("utf8", from, to), found >= 0);
        from = end + 1;
      }
    }
    return Math.min(from, bytes.length);
  }
  readOddLine(latest, isEnded) {
    const latestLine = this.row.line;
    const text = this.open ? `${this.open.text}
${latest}` : latest;
    const line = this.open?.line ?? latestLine;
    this.open = void 0;
    const pieces = text.split(this.header.layout.delimiter);
    if (/^[\s,;"]*$/.test(text) || this.repeatsHeader(pieces)) return;
    const reason = this.readText(text);
    if (reason === void 0 || this.mendings(pieces).some((mended) => this.readText(mended) === void 0)) return;
    const mayGoOn = this.rows.textSpansLines && latestLine - line < MAX_TEXT_LINES && !ENDS_A_ROW.test(latest);
    if (mayGoOn && text.includes('"')) this.open = { text, line };
    else this.damaged(line, isEnded ? reason : UNENDED);
  }
  readText(text) {
    const bytes = Buffer.from(text);
    return this.row.split(bytes, 0, bytes.length) ? this.rows.read(this.row) : WRONG_COLUMNS;
  }
  /** As in files joined with cat. */
  repeatsHeader(pieces) {
    return pieces.slice(0, 4).every((piece, at) => unquote(piece) === this.header.names[at]);
  }
  /** The row written properly, on the view that every delimiter too many is part of its text. */
  mendings(pieces) {
    const { textColumn = -1 } = this.rows;
    const { names, layout } = this.header;
    if (textColumn < 0 || pieces.length < names.length) return [];
    const end = pieces.length - (names.length - textColumn - 1);
    const text = /^\s*"(.*)"\s*$/s.exec(pieces.slice(textColumn, end).join(layout.delimiter))?.[1];
    if (text === void 0 || HOLDS_OTHER_CELLS.test(text)) return [];
    const escaped = text.replaceAll('""', "").includes('"') ? text.replaceAll('"', '""') : text;
    const [before, after] = [pieces.slice(0, textColumn), pieces.slice(end)].map((cells) => cells.map(unquote));
    return [[before, `"${escaped}"`, after].flat().join(layout.delimiter)];
  }
};
async function readHeader(path) {
  const header = await inHeadOf(path, headerOf);
  if (!header) throw truncated(`${path}:1`);
  const written = header.names.filter((name) => name !== "sig" && name !== "obj");
  const { firstRow, delimiter } = header.layout;
  const width = firstRow.replace(/"[^"]*"/g, "").split(delimiter).length;
  return width === written.length ? new Header(written, header.layout) : header;
}
async function readRows(path, header, rows, damaged, slice) {
  const table = new TableReader(header, rows, damaged, slice?.from ? 0 : header.layout.line);
  const consume = (bytes, isLast) => {
    const used = table.readLines(bytes, isLast);
    checkLimit("lineLength", bytes.length - used + 1, `${path}:${table.row.line + 1}`);
    return used;
  };
  await scan(path, consume, slice);
  rows.flush?.();
  if (table.open) damaged(table.open.line, UNENDED);
  return table.row.line;
}
async function readTable(path, readerFor, damaged) {
  const header = await readHeader(path);
  await readRows(path, header, readerFor(header), refusingTruncation(path, damaged));
}

export {
  ENDS_A_ROW,
  readHeader,
  readRows,
  readTable
};
