// Hands a text file to its reader through one buffer, a piece at a time.
import { closeSync, openSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../errors.ts';
import { checkLimit } from '../limits.ts';
import { isGzipped, PIECE_BYTES, unzippedPieces } from './file.ts';
import type { Slice } from './slices.ts';

const PIECES_PER_TURN = 8;
/** No text holds this. A file system leaves it where a write was lost. */
const HOLE = Buffer.alloc(8);

/**
 * Takes what it can of the bytes, and says how many that was. The rest comes again, with more behind it. The bytes are
 * overwritten after each call.
 */
export type Consume = (bytes: Buffer, isLast: boolean) => number;

export class Scanner {
  /** How many bytes `consume` has left, and the place in the file at which they end. */
  left = 0;
  position = 0;
  private buffer = Buffer.allocUnsafe(PIECE_BYTES);

  constructor(
    private readonly path: string,
    private readonly consume: Consume,
  ) {}

  /** The whole file, unless a slice is given. What does not fill the buffer waits for `hand`. */
  async read(slice?: Slice): Promise<void> {
    this.position = slice?.from ?? 0;
    if (slice?.bytes) this.copy(slice.bytes);
    else if (slice || !isGzipped(this.path)) await this.readPlain(slice?.to ?? Number.POSITIVE_INFINITY);
    else for await (const piece of unzippedPieces(this.path)) this.copy(piece);
  }

  hand(isLast: boolean): void {
    const bytes = this.buffer.subarray(0, this.left);
    if (bytes.includes(0) && bytes.includes(HOLE)) throw this.holeAt(this.position - this.left + bytes.indexOf(HOLE));
    const used = this.consume(bytes, isLast);
    this.left -= used;
    checkLimit('fileBytes', this.position, this.path);
    if (this.left === this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * this.left);
    else this.buffer.copyWithin(0, used, used + this.left);
  }

  private grownBy(length: number): number {
    this.left += length;
    this.position += length;
    if (this.left === this.buffer.length) this.hand(false);
    return length;
  }

  private copy(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ) {
      const piece = bytes.subarray(at, at + this.buffer.length - this.left);
      this.buffer.set(piece, this.left);
      at += this.grownBy(piece.length);
    }
  }

  /** Reading in this thread is quicker than handing each piece to another, as long as the event loop gets its turns. */
  private async readPlain(to: number): Promise<void> {
    const file = openSync(this.path, 'r');
    try {
      for (let count = 1; ; count++) {
        const wanted = Math.min(this.buffer.length - this.left, to - this.position);
        if (this.grownBy(readSync(file, this.buffer, this.left, wanted, this.position)) === 0) return;
        if (count % PIECES_PER_TURN === 0) await setImmediate();
      }
    } finally {
      closeSync(file);
    }
  }

  private holeAt(position: number): UserError {
    return new UserError(
      `${this.path}: NUL bytes stand in place of records from byte ${position} on, as after a crash or when two ` +
        'processes write one file. Measure again, with %pid% in the output name.',
    );
  }
}

export async function scan(path: string, consume: Consume, slice?: Slice): Promise<void> {
  const scanner = new Scanner(path, consume);
  await scanner.read(slice);
  scanner.hand(true);
}
