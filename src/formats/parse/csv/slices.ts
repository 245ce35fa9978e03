// Reads a table of dispatches: in one go, or in slices that several threads parse.
import { statSync } from 'node:fs';
import type { Sink } from '../../records.ts';
import { inPieces, inThreads } from '../../threads/pool.ts';
import { playTape, TapeWriter } from '../../threads/tape.ts';
import { type ByteRange, bytesAt } from '../file.ts';
import { hasDispatchIds, profilerOf } from './dispatch-columns.ts';
import { type DispatchSink, dispatchReader } from './dispatches.ts';
import { Header } from './header.ts';
import { type Damaged, readHeader, readRows, refusingTruncation } from './table.ts';

const SLICE_BYTES = 4 << 20;
const LOOK_FOR_LINE_END = 1 << 16;

export interface TableSlice {
  path: string;
  header: Pick<Header, 'names' | 'layout'>;
  range: ByteRange;
}

async function readRange(path: string, header: Header, sink: DispatchSink, damaged: Damaged, range?: ByteRange) {
  const reader = dispatchReader(path, header, sink);
  const lines = await readRows(path, header, reader, damaged, range);
  reader.flush();
  return lines;
}

export async function readSlice({ path, header: { names, layout }, range }: TableSlice) {
  const writer = new TapeWriter();
  const damage: Parameters<Damaged>[] = [];
  const sink = Object.assign(writer, { hostEvent() {} });
  const lines = await readRange(path, new Header(names, layout), sink, (...fault) => damage.push(fault), range);
  return { tape: writer.finish(), damage, lines };
}

function rangesOf(path: string, lineEnd: string): ByteRange[] {
  const { size } = statSync(path);
  const cuts = [0];
  for (let near = SLICE_BYTES; near < size; near += SLICE_BYTES) {
    const at = bytesAt(path, near, LOOK_FOR_LINE_END).indexOf(lineEnd);
    if (at >= 0) cuts.push(near + at + 1);
  }
  return cuts.map((from, at) => ({ from, to: cuts[at + 1] ?? size }));
}

/** Only a plain file can be given more than one thread. */
export async function readDispatchTable(path: string, sink: Sink, threads: number): Promise<void> {
  const header = await readHeader(path);
  const damaged = refusingTruncation(path, (line, reason) => sink.damaged(`${path}:${line}`, reason));
  sink.environment({ profiler: profilerOf(header) });
  if (threads === 1 || !hasDispatchIds(header)) return void (await readRange(path, header, sink, damaged));

  const slices = rangesOf(path, header.layout.lineEnd).map((range) => ({ path, header, range }));
  let linesBefore = 0;
  for await (const { tape, damage, lines } of inThreads('tableSlice', slices, inPieces(threads))) {
    playTape(tape, linesBefore, sink);
    for (const [line, reason] of damage) damaged(linesBefore + line, reason);
    linesBefore += lines;
  }
}
