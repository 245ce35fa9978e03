// Streams the items of the lists in a JSON file, which may be far larger than memory.
import { messageOf, UserError } from '../../../errors.ts';
import { truncated } from '../../errors.ts';
import { checkLimit } from '../../limits.ts';
import type { RecordSink } from '../../records.ts';
import { inPieces, inThreads } from '../../threads/pool.ts';
import { playTape } from '../../threads/tape.ts';
import { Scanner, scan } from '../scan.ts';
import { type Slice, slicesOf } from '../slices.ts';
import { ListReader, type VisitItem } from './items.ts';
import { type Decoded, decoding, type Format, findCut } from './slices.ts';
import { CLOSE_LIST, CLOSE_OBJECT, COLON, OPEN_LIST, OPEN_OBJECT, QUOTE, stringEnd } from './tokens.ts';

/** `list` is a dotted path of keys. A sink gets its items as records, and a list with no visitor is not parsed. */
export type VisitorFor = (list: string) => VisitItem | RecordSink | undefined;

/** rocprofv3 wraps its one object in a list. */
export const ROCPROFV3_ROOT = 'rocprofiler-sdk-tool';

const DEEPEST = 64;

/** Follows the keys down to each list, and keeps all that lies outside the lists. */
class OutlineReader {
  outline = '';
  list?: ListReader;
  /** The key of each open object or list, where it has one. */
  readonly keys: string[] = [];
  private lastString = '';
  private key = '';
  private visitor: ReturnType<VisitorFor>;

  constructor(
    readonly format: Format,
    private readonly visitorFor: VisitorFor,
  ) {}

  /** Takes the items that come next from another thread, if they are of a list that needs no more than it gave. */
  take({ tape, items }: Decoded): boolean {
    const { list, visitor } = this;
    if (!list || typeof visitor === 'function') return false;
    if (visitor) playTape(tape, visitor, list.count);
    list.count += items;
    return true;
  }

  read(bytes: Buffer): number {
    for (let at = 0; ; ) {
      if (this.list) {
        const isClosed = this.list.read(bytes, at);
        at = this.list.at;
        if (!isClosed) return at;
        this.list = undefined;
      }
      const end = this.readToList(bytes, at);
      this.outline += bytes.toString('utf8', at, end);
      if (!this.list) return end;
      at = end;
    }
  }

  private readToList(bytes: Buffer, from: number): number {
    for (let at = from; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        const end = stringEnd(bytes, at);
        if (end === 0) return at;
        this.lastString = bytes.toString('utf8', at + 1, end - 1);
        at = end - 1;
      } else if (byte === COLON) this.key = this.lastString;
      else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) this.keys.pop();
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        if (this.keys.push(this.key) > DEEPEST) throw new SyntaxError('it nests too deeply');
        const isList = byte === OPEN_LIST && this.key !== ROCPROFV3_ROOT;
        this.key = '';
        if (!isList) continue;
        this.visitor = this.visitorFor(this.keys.filter(Boolean).join('.'));
        this.list = new ListReader(
          typeof this.visitor === 'object' ? decoding(this.format, this.visitor) : this.visitor,
        );
        return at + 1;
      }
    }
    return bytes.length;
  }
}

async function lineAt(path: string, position: number): Promise<number> {
  let [line, before] = [1, position];
  await scan(path, (bytes) => {
    for (let at = bytes.indexOf('\n'); at >= 0 && at < before; at = bytes.indexOf('\n', at + 1)) line++;
    before -= bytes.length;
    return bytes.length;
  });
  return line;
}

async function readInSlices(path: string, reader: OutlineReader, scanner: Scanner, threads: number): Promise<void> {
  const slices: Slice[] = [];
  async function* jobs() {
    for await (const job of slicesOf({ path, format: reader.format }, findCut)) {
      slices.push(job.slice);
      yield job;
    }
  }
  for await (const decoded of inThreads('listSlice', jobs(), inPieces(threads))) {
    const { from, to, bytes } = slices.shift() as Slice;
    const taken = decoded && scanner.left === 0 && reader.take(decoded) ? decoded.length : 0;
    await scanner.read({ from: from + taken, to, bytes: bytes?.subarray(taken) });
    scanner.hand(false);
  }
}

/** Returns the file's value with every list emptied. */
export async function readJsonLists(
  path: string,
  format: Format,
  visitorFor: VisitorFor,
  threads = 1,
): Promise<unknown> {
  const reader = new OutlineReader(format, visitorFor);
  const scanner = new Scanner(path, (bytes) => {
    const used = reader.read(bytes);
    checkLimit('lineLength', Math.max(bytes.length - used + 1, reader.outline.length), `${path}: one JSON value`);
    return used;
  });
  const lineAfter = (bytes: number) => lineAt(path, scanner.position - scanner.left + bytes);
  try {
    await (threads > 1 ? readInSlices(path, reader, scanner, threads) : scanner.read());
    scanner.hand(true);
    if (reader.keys.length > 0) throw truncated(`${path}:${await lineAfter(0)}`);
    return JSON.parse(reader.outline.trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const line = await lineAfter(reader.list?.at ?? 0);
    throw new UserError(
      `${path}:${line}: the JSON is damaged here or before (${messageOf(error)}). Copy or measure it again.`,
    );
  }
}
