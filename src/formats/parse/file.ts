// Files as bytes, plain or gzipped.
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { constants, createGunzip, type ZlibOptions } from 'node:zlib';
import { messageOf, UserError } from '../../errors.ts';
import { truncated } from '../errors.ts';

/** Small enough to stay in a core's own cache. */
export const PIECE_BYTES = 1 << 18;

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

export function unzipped(path: string, options?: ZlibOptions): Readable {
  // A failure reaches the reader through the stream that it iterates.
  return pipeline(
    createReadStream(path, { highWaterMark: options?.chunkSize }),
    createGunzip({ chunkSize: PIECE_BYTES, ...options }),
    () => {},
  );
}

/** Turns a failure to unzip into advice. */
export function explainUnzipFailure(error: unknown, path: string): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'Z_BUF_ERROR') return truncated(path);
  return code.startsWith?.('Z_')
    ? new UserError(`${path} is a damaged gzip file (${messageOf(error)}). Copy it again.`)
    : error;
}

export async function* unzippedPieces(path: string, options?: ZlibOptions): AsyncGenerator<Buffer> {
  try {
    yield* unzipped(path, options);
  } catch (error) {
    throw explainUnzipFailure(error, path);
  }
}

/** The start of a file, as text. */
export async function headOf(path: string, length: number): Promise<string> {
  if (!isGzipped(path)) return bytesAt(path, 0, length).toString();
  const pieces: Buffer[] = [];
  let missing = length;
  for await (const piece of unzippedPieces(path, { finishFlush: constants.Z_SYNC_FLUSH })) {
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
