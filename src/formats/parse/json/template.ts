// The items of a long JSON list mostly differ in their numbers and strings alone. A template reads those and compares
// the rest, which is several times quicker than parsing.
import { equalBytes, Texts, viewOf } from '../bytes.ts';
import { QUOTE, stringEnd } from './tokens.ts';

/** A key, a string or a number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|-?\d[\d.eE+-]*/g;
/** A quote after a letter closes a key: it can neither open a string nor stand inside one. */
const LONG_INTEGER = /(\w"\s{0,4}:\s{0,4})(\d{16,})(?![\d.eE])/g;
const ZERO = 48;
const POINT = 46;
const IN_NUMBER = new Uint8Array(256);
for (const byte of Buffer.from('0123456789.eE+-')) IN_NUMBER[byte] = 1;
/** The largest power of ten that a double holds exactly. */
const MOST_SCALE = 1e22;

/** Integers past 2^53 come as text, so that timestamps stay exact. */
export function parseItem(text: string): unknown {
  return JSON.parse(
    text.replace(LONG_INTEGER, (all, key, digits) =>
      Number.isSafeInteger(Number(digits)) ? all : `${key}"${digits}"`,
    ),
  );
}

class Slot {
  holder: Record<string, unknown> = {};
  key = '';
  private latest = Number.NaN;
  private readonly texts: Texts | undefined;

  constructor(isText: boolean) {
    this.texts = isText ? new Texts((bytes) => JSON.parse(bytes.toString())) : undefined;
  }

  /** Where the value ends, or 0 if there is no whole one of this kind. */
  read(bytes: Buffer, view: DataView, from: number): number {
    if (!this.texts) return this.readNumber(bytes, from);
    const end = bytes[from] === QUOTE ? stringEnd(bytes, from) : 0;
    if (end > 0) this.holder[this.key] = this.texts.at(view, from, end - from);
    return end;
  }

  private readNumber(bytes: Buffer, from: number): number {
    let value = 0;
    let scale = 0;
    let at = from;
    for (; at < bytes.length; at++) {
      const digit = (bytes[at] as number) - ZERO;
      if (digit >= 0 && digit <= 9) {
        value = 10 * value + digit;
        scale *= 10;
      } else if (digit === POINT - ZERO && scale === 0 && at > from) scale = 1;
      else break;
    }
    if (at === bytes.length) return 0;
    const isPlain = at > from && !IN_NUMBER[bytes[at] as number];
    if (isPlain && value <= Number.MAX_SAFE_INTEGER && scale <= MOST_SCALE) return this.set(value / (scale || 1), at);
    while (IN_NUMBER[bytes[at] ?? 0]) at++;
    const text = bytes.toString('latin1', from, at);
    if (!isPlain || scale > 0) return this.set(Number(text || Number.NaN), at);
    this.holder[this.key] = text;
    this.latest = Number.NaN;
    return at;
  }

  private set(value: number, end: number): number {
    if (Number.isNaN(value)) return 0;
    if (value !== this.latest) this.holder[this.key] = this.latest = value;
    return end;
  }
}

export class Template {
  /** Overwritten by each match. */
  readonly item: unknown;
  /** The text around the values, joined, and where each stretch of it ends. */
  private readonly fixed: DataView;
  private readonly ends: number[] = [];
  private readonly slots: Slot[] = [];

  /** `text` must be a valid object, in which no NUL can stand. */
  constructor(text: string) {
    const { slots, ends } = this;
    const around = text
      .replace(TOKEN, (token, colon) => {
        if (colon === undefined) slots.push(new Slot(token[0] === '"'));
        return colon === undefined ? '\0' : token;
      })
      .split('\0');
    for (const piece of around) ends.push((ends.at(-1) ?? 0) + Buffer.byteLength(piece));
    this.fixed = viewOf(Buffer.from(around.join('')));
    const numbered = around.map((piece, at) => (at === 0 ? piece : `"${at - 1}"${piece}`)).join('');
    this.item = JSON.parse(numbered, function (this: Slot['holder'], key, value: unknown) {
      if (typeof value === 'string') Object.assign(slots[Number(value)] as Slot, { holder: this, key });
      return value;
    });
  }

  /** Where the item that starts at `from` ends, or 0 if it is not like this one. */
  match(bytes: Buffer, view: DataView, from: number): number {
    const { fixed, ends, slots } = this;
    let at = from;
    let fixedAt = 0;
    for (let index = 0; ; index++) {
      const length = (ends[index] as number) - fixedAt;
      if (at + length > bytes.length || !equalBytes(fixed, fixedAt, view, at, length)) return 0;
      if (index === slots.length) return at + length;
      fixedAt += length;
      at = (slots[index] as Slot).read(bytes, view, at + length);
      if (at === 0) return 0;
    }
  }
}
