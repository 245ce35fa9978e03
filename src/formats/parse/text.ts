// Files as text, plain or gzipped, a piece at a time.
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { setImmediate } from 'node:timers/promises';
import { constants, createGunzip } from 'node:zlib';
import { messageOf, UserError } from '../../errors.ts';
import { truncated } from '../errors.ts';
import { checkLimit } from '../limits.ts';

/** Strings of this size stay in the young heap, where they cost almost nothing to collect. */
const CHUNK_BYTES = 1 << 16;
const CHUNKS_PER_TURN = 32;

export function isGzipped(path: string): boolean {
  const file = openSync(path, 'r');
  const magic = Buffer.alloc(2);
  try {
    readSync(file, magic);
  } finally {
    closeSync(file);
  }
  return magic.toString('hex') === '1f8b';
}

export function unzipped(path: string, finishFlush = constants.Z_FINISH): Readable {
  // A failure reaches the reader through the stream that it iterates.
  return pipeline(createReadStream(path), createGunzip({ chunkSize: CHUNK_BYTES, finishFlush }), () => {});
}

/** Turns a failure to unzip into advice. */
export function explainUnzipFailure(error: unknown, path: string): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'Z_BUF_ERROR') return truncated(path);
  return code.startsWith?.('Z_')
    ? new UserError(`${path} is a damaged gzip file (${messageOf(error)}). Copy it again.`)
    : error;
}

/** Reading in this thread is quicker than handing each piece to another, as long as the event loop gets its turns. */
async function* plainChunks(path: string): AsyncGenerator<Buffer> {
  const file = openSync(path, 'r');
  const bytes = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let count = 1, length = readSync(file, bytes); length > 0; count++, length = readSync(file, bytes)) {
      yield bytes.subarray(0, length);
      if (count % CHUNKS_PER_TURN === 0) await setImmediate();
    }
  } finally {
    closeSync(file);
  }
}

export async function* textChunks(path: string, finishFlush?: number): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let length = 0;
  try {
    for await (const bytes of isGzipped(path) ? unzipped(path, finishFlush) : plainChunks(path)) {
      const chunk = decoder.write(bytes);
      yield length === 0 ? chunk.replace(/^\uFEFF/, '') : chunk;
      length += chunk.length;
      checkLimit('fileBytes', length, path);
    }
  } catch (error) {
    throw explainUnzipFailure(error, path);
  }
}

/** The start of a file: enough to tell what it is, and at least its first line. */
export async function headOf(path: string, length: number): Promise<string> {
  let head = '';
  for await (const chunk of textChunks(path, constants.Z_SYNC_FLUSH)) {
    head += chunk;
    if (head.length >= length) break;
  }
  return head;
}

export interface Block {
  /** Whole lines, each ending in LF. */
  text: string;
  firstLine: number;
  lineCount: number;
  /** The file's last line, which had no line end of its own. */
  isUnterminated: boolean;
}

export async function* lineBlocks(path: string): AsyncGenerator<Block> {
  let firstLine = 1;
  let rest = '';
  const blockOf = (lines: string, isUnterminated: boolean): Block => {
    const text = lines.includes('\r') ? lines.replace(/\r\n?/g, '\n') : lines;
    let lineCount = 0;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lineCount++;
    firstLine += lineCount;
    return { text, firstLine: firstLine - lineCount, lineCount, isUnterminated };
  };
  for await (const chunk of textChunks(path)) {
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) yield blockOf(rest + chunk.slice(0, end), false);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
    checkLimit('lineLength', rest.length, `${path}:${firstLine}`);
  }
  if (rest.trim() !== '') yield blockOf(`${rest}\n`, true);
}

/** A copy that does not keep alive the whole chunk that it was cut from. */
export function detach(text: string): string {
  return structuredClone(text);
}
