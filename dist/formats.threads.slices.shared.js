import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inPieces,
  inThreads
} from "./formats.threads.pool.shared.js";
import {
  playTape
} from "./formats.threads.tape.shared.js";

// src/formats/threads/slices.ts
async function playSlices(name, slices, threads, sink) {
  let linesBefore = 0;
  for await (const { tape, lines } of inThreads(name, slices, inPieces(threads))) {
    playTape(tape, sink, linesBefore);
    linesBefore += lines;
  }
}

export {
  playSlices
};
