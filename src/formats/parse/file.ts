// Files as bytes, plain or gzipped, a piece at a time.
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { constants, createGunzip } from 'node:zlib';
import { messageOf, UserError } from '../../errors.ts';
import { truncated } from '../errors.ts';
import { checkLimit } from '../limits.ts';

/** Small enough to stay in a core's own cache. */
const PIECE_BYTES = 1 << 18;
const PIECES_PER_TURN = 8;
/** No text holds this. A file system leaves it where a write was lost. */
const HOLE = Buffer.alloc(8);

/** Bytes of a plain file, from `from` up to `to`. */
export interface ByteRange {
  from: number;
  to: number;
}

export function bytesAt(path: string, position: number, length: number): Buffer {
  const file = openSync(path, 'r');
  const bytes = Buffer.allocUnsafe(length);
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, length, position));
  } finally {
    closeSync(file);
  }
}

export const isGzipped = (path: string) => bytesAt(path, 0, 2).toString('hex') === '1f8b';

export function unzipped(path: string, finishFlush = constants.Z_FINISH): Readable {
  // A failure reaches the reader through the stream that it iterates.
  return pipeline(createReadStream(path), createGunzip({ chunkSize: PIECE_BYTES, finishFlush }), () => {});
}

/** Turns a failure to unzip into advice. */
export function explainUnzipFailure(error: unknown, path: string): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'Z_BUF_ERROR') return truncated(path);
  return code.startsWith?.('Z_')
    ? new UserError(`${path} is a damaged gzip file (${messageOf(error)}). Copy it again.`)
    : error;
}

async function* unzippedPieces(path: string, finishFlush?: number): AsyncGenerator<Buffer> {
  try {
    yield* unzipped(path, finishFlush);
  } catch (error) {
    throw explainUnzipFailure(error, path);
  }
}

/** The start of a file, as text. */
export async function headOf(path: string, length: number): Promise<string> {
  if (!isGzipped(path)) return bytesAt(path, 0, length).toString();
  const pieces: Buffer[] = [];
  let missing = length;
  for await (const piece of unzippedPieces(path, constants.Z_SYNC_FLUSH)) {
    pieces.push(piece.subarray(0, missing));
    missing -= piece.length;
    if (missing <= 0) break;
  }
  return Buffer.concat(pieces).toString();
}

/** Enough to tell most files. rocprof-compute's header runs to thousands of columns, and a trace may follow much else. */
const HEAD_BYTES = [1 << 13, 1 << 20];

/** What `recognise` finds in the start of a file, of which it is given more if it finds nothing. */
export async function inHeadOf<Found>(path: string, recognise: (head: string, isAll: boolean) => Found | undefined) {
  for (const length of HEAD_BYTES) {
    const head = await headOf(path, length);
    const isAll = length === HEAD_BYTES.at(-1) || Buffer.byteLength(head) < length;
    const found = recognise(head, isAll);
    if (found !== undefined || isAll) return found;
  }
  return undefined;
}

/** Takes what it can of the bytes, and says how many that was. The rest comes again, with more behind it. */
export type Consume = (bytes: Buffer, isLast: boolean) => number;

/** Hands a text file to `consume` through one buffer, which is overwritten after each call. */
export async function scan(path: string, consume: Consume, range?: ByteRange): Promise<void> {
  let buffer = Buffer.allocUnsafe(PIECE_BYTES);
  let filled = 0;
  let position = range?.from ?? 0;

  const hand = (isLast: boolean) => {
    const bytes = buffer.subarray(0, filled);
    if (bytes.includes(0) && bytes.includes(HOLE)) throw holeIn(path, position - filled + bytes.indexOf(HOLE));
    const used = consume(bytes, isLast);
    filled -= used;
    checkLimit('fileBytes', position, path);
    if (used === 0 && !isLast) buffer = Buffer.concat([buffer], 2 * buffer.length);
    else buffer.copyWithin(0, used, used + filled);
  };
  const grownBy = (length: number) => {
    filled += length;
    position += length;
    if (filled === buffer.length) hand(false);
    return length;
  };

  if (isGzipped(path)) {
    for await (const piece of unzippedPieces(path)) {
      for (let at = 0; at < piece.length; ) at += grownBy(piece.copy(buffer, filled, at));
    }
    return hand(true);
  }
  const file = openSync(path, 'r');
  try {
    const wanted = () => Math.min(buffer.length - filled, (range?.to ?? Number.POSITIVE_INFINITY) - position);
    // Reading in this thread is quicker than handing each piece to another, as long as the event loop gets its turns.
    for (let count = 1; grownBy(readSync(file, buffer, filled, wanted(), position)) > 0; count++) {
      if (count % PIECES_PER_TURN === 0) await setImmediate();
    }
  } finally {
    closeSync(file);
  }
  hand(true);
}

function holeIn(path: string, position: number): UserError {
  return new UserError(
    `${path}: NUL bytes stand in place of records from byte ${position} on, as after a crash or when two processes ` +
      'write one file. Measure again, with %pid% in the output name.',
  );
}
