// Reads a table of dispatches or host events: in one go, or in slices that several threads parse.
import { type RecordSink, recordSink, type Sink } from '../../records.ts';
import { inPieces, inThreads } from '../../threads/pool.ts';
import { playTape, TapeWriter } from '../../threads/tape.ts';
import { type Slice, slicesOf } from '../slices.ts';
import { hasDispatchIds, profilerOf } from './dispatch-columns.ts';
import { dispatchReader } from './dispatches.ts';
import { Header } from './header.ts';
import { hostEventReader } from './host-events.ts';
import { ENDS_A_ROW, readHeader, readRows, refusingTruncation } from './table.ts';

const READERS = { dispatches: dispatchReader, 'host-events': hostEventReader };

export interface TableSlice {
  path: string;
  kind: keyof typeof READERS;
  header: Pick<Header, 'names' | 'layout'>;
  /** Absent for the whole table. */
  slice?: Slice;
}

function readInto({ path, kind, header: { names, layout }, slice }: TableSlice, sink: RecordSink): Promise<number> {
  const header = new Header(names, layout);
  return readRows(path, header, READERS[kind](header, sink, path), (line, why) => sink.damaged(line, why), slice);
}

export async function readSlice(job: TableSlice) {
  const writer = new TapeWriter();
  const lines = await readInto(job, writer);
  return { tape: writer.finish(), lines };
}

export async function readLargeTable(kind: TableSlice['kind'], path: string, sink: Sink, threads: number) {
  const header = await readHeader(path);
  const records = recordSink(
    sink,
    refusingTruncation(path, (line, reason) => sink.damaged(`${path}:${line}`, reason)),
  );
  if (kind === 'dispatches') sink.environment({ profiler: profilerOf(header) });
  // Without ids, its lines number the dispatches.
  if (threads === 1 || (kind === 'dispatches' && !hasDispatchIds(header)))
    return void (await readInto({ path, kind, header }, records));

  // A marker's text may span lines, but none of them has timestamps.
  const findCut = (text: string) => text.indexOf(header.layout.lineEnd, text.search(ENDS_A_ROW)) + 1;
  let linesBefore = 0;
  const slices = slicesOf({ path, kind, header }, findCut);
  for await (const { tape, lines } of inThreads('tableSlice', slices, inPieces(threads))) {
    playTape(tape, records, linesBefore);
    linesBefore += lines;
  }
}
