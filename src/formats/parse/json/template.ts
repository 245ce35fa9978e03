// The items of a long JSON list mostly differ in their numbers alone. A template reads those and compares the rest,
// which is several times quicker than parsing.
import { equalBytes, viewOf } from '../bytes.ts';

/** A quote after a letter closes a key: it can neither open a string nor stand inside one. */
const NUMBER_VALUE = /(?<=\w"\s{0,4}:\s{0,4})(-?\d[\d.eE+-]*)/;
const LONG_INTEGER = /(\w"\s{0,4}:\s{0,4})(\d{16,})(?![\d.eE])/g;
const ZERO = 48;
const POINT = 46;
const IN_NUMBER = new Uint8Array(256);
for (const byte of Buffer.from('0123456789.eE+-')) IN_NUMBER[byte] = 1;

/** Integers past 2^53 come as text, so that timestamps stay exact. */
export function parseItem(text: string): unknown {
  return JSON.parse(
    text.replace(LONG_INTEGER, (all, key, digits) =>
      Number.isSafeInteger(Number(digits)) ? all : `${key}"${digits}"`,
    ),
  );
}

interface Slot {
  holder: Record<string, unknown>;
  key: string;
  value: number;
}

export class Template {
  /** Overwritten by each match. */
  readonly item: unknown;
  /** The text around the numbers, joined, and where each stretch of it ends. */
  private readonly fixed: DataView;
  private readonly ends: number[] = [];
  private readonly slots: Slot[];

  /** `text` must be a valid object. */
  constructor(text: string) {
    const around = text.split(NUMBER_VALUE).filter((_, at) => at % 2 === 0);
    for (const piece of around) this.ends.push((this.ends.at(-1) ?? 0) + Buffer.byteLength(piece));
    this.fixed = viewOf(Buffer.from(around.join('')));
    const slots = around.slice(1).map((): Slot => ({ holder: {}, key: '', value: Number.NaN }));
    const marked = around.map((piece, at) => (at === 0 ? piece : `"\\u0000${at - 1}"${piece}`)).join('');
    this.item = JSON.parse(marked, function (this: Slot['holder'], key, value: unknown) {
      const slot = typeof value === 'string' && value[0] === '\0' ? slots[Number(value.slice(1))] : undefined;
      if (slot) Object.assign(slot, { holder: this, key });
      return value;
    });
    this.slots = slots;
  }

  /** Where the item that starts at `from` ends, or 0 if it is not like this one. */
  match(bytes: Buffer, view: DataView, from: number): number {
    const { fixed, ends, slots } = this;
    let at = from;
    let fixedAt = 0;
    for (let index = 0; ; index++) {
      const length = (ends[index] as number) - fixedAt;
      if (at + length > bytes.length || !equalBytes(fixed, fixedAt, view, at, length)) return 0;
      at += length;
      fixedAt += length;
      if (index === slots.length) return at;

      const slot = slots[index] as Slot;
      const start = at;
      let value = 0;
      for (; at < bytes.length; at++) {
        const digit = (bytes[at] as number) - ZERO;
        if (digit < 0 || digit > 9) break;
        value = 10 * value + digit;
      }
      if (at + 2 >= bytes.length) return 0;
      if (value > Number.MAX_SAFE_INTEGER && !IN_NUMBER[bytes[at] as number]) {
        slot.holder[slot.key] = bytes.toString('latin1', start, at);
        slot.value = Number.NaN;
        continue;
      }
      if (bytes[at] === POINT && bytes[at + 1] === ZERO) at += 2;
      if (at === start || IN_NUMBER[bytes[at] as number]) {
        while (at < bytes.length && IN_NUMBER[bytes[at] as number]) at++;
        value = Number(bytes.toString('latin1', start, at) || Number.NaN);
        if (Number.isNaN(value)) return 0;
      }
      if (value !== slot.value) slot.holder[slot.key] = slot.value = value;
    }
  }
}
