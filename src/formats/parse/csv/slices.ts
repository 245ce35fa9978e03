// Reads a table of dispatches or host events: in one go, or in slices that several threads parse.
import { type RecordSink, recordSink, refusingTruncation, type Sink } from '../../records.ts';
import { playSlices } from '../../threads/slices.ts';
import { onTape } from '../../threads/tape.ts';
import { type Slice, slicesOf } from '../slices.ts';
import { hasDispatchIds, profilerOf } from './dispatch-columns.ts';
import { dispatchReader } from './dispatches.ts';
import { Header } from './header.ts';
import { hostEventReader } from './host-events.ts';
import { ENDS_A_ROW, readHeader, readRows } from './table.ts';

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

export const readSlice = (job: TableSlice) => onTape((writer) => readInto(job, writer));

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
  await playSlices('tableSlice', slicesOf({ path, kind, header }, findCut), threads, records);
}
