// The items of a long JSON list mostly differ in their numbers and strings alone. A template reads those and compares
// the rest, which is several times quicker than parsing.
import { equalBytes, viewOf } from '../bytes.ts';
import { Slot } from './slot.ts';

/** A key, a string or a number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|-?\d[\d.eE+-]*/g;
/** A quote after a letter closes a key: it can neither open a string nor stand inside one. */
const LONG_INTEGER = /(\w"\s{0,4}:\s{0,4})(\d{16,})(?![\d.eE])/g;

/** Integers past 2^53 come as text, so that timestamps stay exact. */
export function parseItem(text: string): unknown {
  return JSON.parse(
    text.replace(LONG_INTEGER, (all, key, digits) =>
      Number.isSafeInteger(Number(digits)) ? all : `${key}"${digits}"`,
    ),
  );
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
