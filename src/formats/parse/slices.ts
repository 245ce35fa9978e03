// Cuts a text file, plain or gzipped, into slices for several threads.
import { statSync } from 'node:fs';
import { LIMITS } from '../limits.ts';
import { bytesAt, isGzipped, unzippedPieces } from './file.ts';

const SLICE_BYTES = 4 << 20;
const LOOK_BYTES = 1 << 16;

export interface Slice {
  from: number;
  to: number;
  /** Of a gzipped file, which cannot be read from the middle. */
  bytes?: Uint8Array;
}

/** Where in this text a record starts, or 0 if none is seen to. */
export type FindCut = (text: string) => number;

function* plainSlices(path: string, findCut: FindCut): Generator<Slice> {
  const { size } = statSync(path);
  let from = 0;
  for (let near = SLICE_BYTES; near + LOOK_BYTES < size; near += SLICE_BYTES) {
    const cut = findCut(bytesAt(path, near, LOOK_BYTES).toString('latin1'));
    if (cut === 0) continue;
    yield { from, to: near + cut };
    from = near + cut;
  }
  yield { from, to: size };
}

async function* unzippedSlices(path: string, findCut: FindCut): AsyncGenerator<Slice> {
  let [from, to] = [0, 0];
  let held: Buffer[] = [];
  for await (const piece of unzippedPieces(path, { chunkSize: SLICE_BYTES })) {
    const found = to - from < SLICE_BYTES / 2 ? 0 : findCut(piece.toString('latin1', 0, LOOK_BYTES));
    // No record is this long, so its reader will refuse it.
    const cut = to - from > 2 * LIMITS.lineLength.most ? piece.length : found;
    if (cut > 0) {
      yield { from, to: to + cut, bytes: Buffer.concat([...held, piece.subarray(0, cut)]) };
      [from, held] = [to + cut, []];
    }
    held.push(piece.subarray(cut));
    to += piece.length;
  }
  yield { from, to, bytes: Buffer.concat(held) };
}

/** Each slice with what its job needs to know besides. */
export async function* slicesOf<Job extends { path: string }>(job: Job, findCut: FindCut) {
  for await (const slice of (isGzipped(job.path) ? unzippedSlices : plainSlices)(job.path, findCut)) {
    yield { ...job, slice };
  }
}
