import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  LIMITS
} from "./formats.limits.shared.js";
import {
  bytesAt,
  isGzipped,
  unzippedPieces
} from "./formats.errors.shared.js";

// src/formats/parse/slices.ts
import { statSync } from "node:fs";
var SLICE_BYTES = 4 << 20;
var LOOK_BYTES = 1 << 16;
function* plainSlices(path, findCut) {
  const { size } = statSync(path);
  let from = 0;
  for (let near = SLICE_BYTES; near + LOOK_BYTES < size; near += SLICE_BYTES) {
    const cut = findCut(bytesAt(path, near, LOOK_BYTES).toString("latin1"));
    if (cut === 0) continue;
    yield { from, to: near + cut };
    from = near + cut;
  }
  yield { from, to: size };
}
async function* unzippedSlices(path, findCut) {
  let [from, to] = [0, 0];
  let held = [];
  for await (const piece of unzippedPieces(path, { chunkSize: SLICE_BYTES })) {
    const found = to - from < SLICE_BYTES / 2 ? 0 : findCut(piece.toString("latin1", 0, LOOK_BYTES));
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
async function* slicesOf(job, findCut) {
  for await (const slice of (isGzipped(job.path) ? unzippedSlices : plainSlices)(job.path, findCut)) {
    yield { ...job, slice };
  }
}

export {
  slicesOf
};
