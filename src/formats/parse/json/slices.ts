// Lets several threads read the long lists of a JSON file. It is cut where an item seems to start, and a thread reads
// on from there for as long as the list does. Whether the cut was right is told by the reader that follows the file.
import { LIMITS } from '../../limits.ts';
import type { RecordSink } from '../../records.ts';
import { type Tape, TapeWriter } from '../../threads/tape.ts';
import { scan } from '../scan.ts';
import type { Slice } from '../slices.ts';
import { ListReader, type VisitItem } from './items.ts';
import { decodeEvent } from './pytorch-events.ts';
import { decodeRecord } from './rocprofv3-records.ts';

/** Each needs nothing from the rest of its file, and returns why an item is damaged, if it is. */
const DECODERS = { rocprofv3: decodeRecord, pytorch: decodeEvent };
export type Format = keyof typeof DECODERS;

/** A dispatch's counter values are a list inside an item. */
const BETWEEN_ITEMS = /\}\s*,(?=\s*\{\s*"(?!counter_id"))/;

export function findCut(text: string): number {
  const found = BETWEEN_ITEMS.exec(text);
  return found ? found.index + found[0].length : 0;
}

export function decoding(format: Format, sink: RecordSink): VisitItem {
  const decode = DECODERS[format];
  return (item, index) => {
    const fault = decode(item ?? {}, index + 1, sink);
    if (fault) sink.damaged(index + 1, fault);
  };
}

export interface ListSlice {
  path: string;
  format: Format;
  slice: Slice;
}

export interface Decoded {
  tape: Tape;
  items: number;
  /** The bytes that they took. */
  length: number;
}

/** Nothing where the slice does not start with items. */
export async function readSlice({ path, format, slice }: ListSlice): Promise<Decoded | undefined> {
  if (slice.from === 0) return undefined;
  const writer = new TapeWriter();
  const list = new ListReader(decoding(format, writer));
  let [length, isDone] = [0, false];
  const consume = (bytes: Buffer) => {
    if (isDone) return bytes.length;
    // An item past the limit is left for the other reader to refuse.
    isDone = list.read(bytes, 0) || bytes.length - list.at >= LIMITS.lineLength.most;
    length += list.at;
    return list.at;
  };
  try {
    await scan(path, consume, slice);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
  return { tape: writer.finish(), items: list.count, length };
}
