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

const MOST_BYTES = 1 << 22;
const BYTES_PER_ENTRY = 256;
const FNV_PRIME = 0x01000193;

interface Known {
  bytes: DataView;
  length: number;
  text: string;
  /** What came after it last time. */
  next?: Known;
}

/** The texts of one column. Equal bytes give the same string, which maps then find without hashing it again. */
export class Texts {
  private readonly byHash = new Map<number, Known>();
  private size = 0;
  private latest: Known = { bytes: viewOf(new Uint8Array()), length: 0, text: '', next: undefined };

  constructor(private readonly decode: (bytes: Buffer) => string) {}

  /** Programs loop, so a text is mostly the one that followed the previous one before. */
  at(view: DataView, from: number, length: number): string {
    let { next } = this.latest;
    if (next === undefined || next.length !== length || !equalBytes(next.bytes, 0, view, from, length)) {
      next = this.find(view, from, length);
      this.latest.next = next;
    }
    this.latest = next;
    return next.text;
  }

  private find(view: DataView, from: number, length: number): Known {
    const to = from + length;
    let hash = length;
    let at = from;
    for (; at + 4 <= to; at += 4) hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(at, true), FNV_PRIME);
    for (; at < to; at++) hash = Math.imul(hash ^ view.getUint8(at), FNV_PRIME);
    const known = this.byHash.get(hash >> 1);
    if (known?.length === length && equalBytes(known.bytes, 0, view, from, length)) return known;

    this.size += BYTES_PER_ENTRY + length;
    if (this.size > MOST_BYTES) {
      this.byHash.clear();
      this.size = 0;
    }
    const bytes = Buffer.from(new Uint8Array(view.buffer, view.byteOffset + from, length));
    const created = { bytes: viewOf(bytes), length, text: this.decode(bytes), next: undefined };
    this.byHash.set(hash >> 1, created);
    return created;
  }
}
