// One number or string of a template, read from bytes into its place in the template's item.
import { Texts } from '../bytes.ts';
import { QUOTE, stringEnd } from './tokens.ts';

const ZERO = 48;
const POINT = 46;
const IN_NUMBER = new Uint8Array(256);
for (const byte of Buffer.from('0123456789.eE+-')) IN_NUMBER[byte] = 1;
/** The largest power of ten that a double holds exactly. */
const MOST_SCALE = 1e22;

export class Slot {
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
    // An integer past 2^53 stays text.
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
