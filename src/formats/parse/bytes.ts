// Records are mostly the same text over and over. These let a reader tell so without decoding it.

export const viewOf = ({ buffer, byteOffset, byteLength }: Uint8Array) => new DataView(buffer, byteOffset, byteLength);

/** Eight bytes at a step. As doubles they can only seem unequal, with bytes 0x7f and 0xff, which text lacks. */
export function equalBytes(a: DataView, atA: number, b: DataView, atB: number, length: number): boolean {
  if (length < 8) {
    for (let at = 0; at < length; at++) if (a.getUint8(atA + at) !== b.getUint8(atB + at)) return false;
    return true;
  }
  const last = length - 8;
  for (let at = 0; at < last; at += 8) {
    if (a.getFloat64(atA + at, true) !== b.getFloat64(atB + at, true)) return false;
  }
  return a.getFloat64(atA + last, true) === b.getFloat64(atB + last, true);
}

const MOST_TEXTS = 4096;
const FNV_PRIME = 0x01000193;

/** Gives equal bytes the same string, which maps then find without hashing it again. */
export class Texts {
  private readonly byHash = new Map<number, { bytes: DataView; text: string }>();

  /** `decode` runs only for bytes that were not seen lately. */
  at(view: DataView, from: number, to: number, decode: (bytes: Buffer) => string): string {
    let hash = to - from;
    let at = from;
    for (; at + 4 <= to; at += 4) hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(at, true), FNV_PRIME);
    for (; at < to; at++) hash = Math.imul(hash ^ view.getUint8(at), FNV_PRIME);
    hash >>= 1;
    const known = this.byHash.get(hash);
    if (known?.bytes.byteLength === to - from && equalBytes(known.bytes, 0, view, from, to - from)) return known.text;

    if (this.byHash.size >= MOST_TEXTS) this.byHash.clear();
    const bytes = Buffer.from(new Uint8Array(view.buffer, view.byteOffset + from, to - from));
    const text = decode(bytes);
    this.byHash.set(hash, { bytes: viewOf(bytes), text });
    return text;
  }
}
