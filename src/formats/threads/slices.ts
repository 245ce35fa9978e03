import type { RecordSink } from '../records.ts';
import type { InputOf } from './jobs.ts';
import { inPieces, inThreads } from './pool.ts';
import { playTape } from './tape.ts';

/** Has threads read the slices of a file of lines, and gives their records to the sink in the file's order. */
export async function playSlices<Name extends 'tableSlice' | 'lineSlice'>(
  name: Name,
  slices: AsyncIterable<InputOf<Name>>,
  threads: number,
  sink: RecordSink,
): Promise<void> {
  let linesBefore = 0;
  for await (const { tape, lines } of inThreads<'tableSlice' | 'lineSlice'>(name, slices, inPieces(threads))) {
    playTape(tape, sink, linesBefore);
    linesBefore += lines;
  }
}
