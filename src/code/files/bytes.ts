// Parts of a binary, read only when asked for, since a library may hold gigabytes for other targets.
import { readSync } from 'node:fs';

/** Says what is wrong with a binary. Whoever opened the file adds its name and the remedy. */
export class Damaged extends Error {}
export class TooLarge extends Error {}

const LIMITS = {
  partBytes: { most: 2 ** 30, text: '1 GiB for one code object or unpacked bundle' },
  codeBytes: { most: 2 ** 31, text: '2 GiB of instructions for one target' },
  kernels: { most: 200_000, text: '200,000 kernels for one target' },
  calls: { most: 20_000_000, text: '20 million callees over all kernels of a code object' },
};

export function checkSize(limit: keyof typeof LIMITS, amount: number): void {
  if (amount > LIMITS[limit].most) throw new TooLarge(LIMITS[limit].text);
}

/** Exact up to 2^53, and any larger value is out of bounds anyway. */
export const u64 = (buffer: Buffer, at: number) => buffer.readUInt32LE(at) + 2 ** 32 * buffer.readUInt32LE(at + 4);
export const i64 = (buffer: Buffer, at: number) => buffer.readUInt32LE(at) + 2 ** 32 * buffer.readInt32LE(at + 4);

export class Bytes {
  private constructor(
    readonly size: number,
    private readonly load: (offset: number, length: number) => Buffer,
  ) {}

  static of(buffer: Buffer): Bytes {
    return new Bytes(buffer.length, (offset, length) => buffer.subarray(offset, offset + length));
  }

  static ofFile(descriptor: number, size: number): Bytes {
    return new Bytes(size, (offset, length) => {
      const buffer = Buffer.allocUnsafe(length);
      if (readSync(descriptor, buffer, 0, length, offset) < length) throw new Damaged('it shrank while it was read');
      return buffer;
    });
  }

  /** `what` names the part if it does not fit. */
  slice(what: string, offset: number, length = this.size - offset): Bytes {
    if (!(offset >= 0 && length >= 0 && offset + length <= this.size)) throw new Damaged(`${what} is cut short`);
    return new Bytes(length, (inner, count) => this.load(offset + inner, count));
  }

  read(what: string, offset: number, length?: number): Buffer {
    return this.slice(what, offset, length).whole();
  }

  whole(): Buffer {
    checkSize('partBytes', this.size);
    return this.load(0, this.size);
  }

  has(magic: string, at = 0): boolean {
    return at + magic.length <= this.size && this.load(at, magic.length).toString('latin1') === magic;
  }

  /** The first offset from here on that holds no zero, or the size. */
  afterPadding(from: number): number {
    const step = 4096;
    for (let at = from; at < this.size; at += step) {
      const found = this.load(at, Math.min(step, this.size - at)).findIndex((byte) => byte !== 0);
      if (found >= 0) return at + found;
    }
    return this.size;
  }
}
