import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  PROFILE_LIMIT
} from "./profile.dead-counters.shared.js";
import {
  PIECE_BYTES,
  isGzipped,
  unzippedPieces
} from "./formats.errors.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/formats/limits.ts
var MIB = 2 ** 20;
var LIMITS = {
  fileBytes: { most: 64 * 1024 * MIB, text: "64 GiB for one file" },
  profileBytes: PROFILE_LIMIT,
  lineLength: { most: 16 * MIB, text: "16 MiB for one line" },
  files: { most: 1e5, text: "100,000 files under one path" },
  kernels: { most: 2e5, text: "200,000 distinct kernels" },
  rows: { most: 2e6, text: "2,000,000 dispatches for --dispatches, those of counter passes included" },
  counters: { most: 2e4, text: "20,000 distinct counters" }
};
function checkLimit(limit, amount, place) {
  if (amount <= LIMITS[limit].most) return;
  throw new UserError(
    `${place} is past the limit of ${LIMITS[limit].text}. Check that it is profiler output; if it is, profile a shorter run.`
  );
}

// src/formats/parse/scan.ts
import { closeSync, openSync, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
var PIECES_PER_TURN = 8;
var HOLE = Buffer.alloc(8);
var Scanner = class {
  constructor(path, consume) {
    this.path = path;
    this.consume = consume;
  }
  path;
  consume;
  /** How many bytes `consume` has left, and the place in the file at which they end. */
  left = 0;
  position = 0;
  buffer = Buffer.allocUnsafe(PIECE_BYTES);
  /** The whole file, unless a slice is given. What does not fill the buffer waits for `hand`. */
  async read(slice) {
    this.position = slice?.from ?? 0;
    if (slice?.bytes) this.copy(slice.bytes);
    else if (slice || !isGzipped(this.path)) await this.readPlain(slice?.to ?? Number.POSITIVE_INFINITY);
    else for await (const piece of unzippedPieces(this.path)) this.copy(piece);
  }
  hand(isLast) {
    const bytes = this.buffer.subarray(0, this.left);
    if (bytes.includes(0) && bytes.includes(HOLE)) throw this.holeAt(this.position - this.left + bytes.indexOf(HOLE));
    const used = this.consume(bytes, isLast);
    this.left -= used;
    checkLimit("fileBytes", this.position, this.path);
    if (this.left === this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * this.left);
    else this.buffer.copyWithin(0, used, used + this.left);
  }
  grownBy(length) {
    this.left += length;
    this.position += length;
    if (this.left === this.buffer.length) this.hand(false);
    return length;
  }
  copy(bytes) {
    for (let at = 0; at < bytes.length; ) {
      const piece = bytes.subarray(at, at + this.buffer.length - this.left);
      this.buffer.set(piece, this.left);
      at += this.grownBy(piece.length);
    }
  }
  /** Reading in this thread is quicker than handing each piece to another, as long as the event loop gets its turns. */
  async readPlain(to) {
    const file = openSync(this.path, "r");
    try {
      for (let count = 1; ; count++) {
        const wanted = Math.min(this.buffer.length - this.left, to - this.position);
        if (this.grownBy(readSync(file, this.buffer, this.left, wanted, this.position)) === 0) return;
        if (count % PIECES_PER_TURN === 0) await setImmediate();
      }
    } finally {
      closeSync(file);
    }
  }
  holeAt(position) {
    return new UserError(
      `${this.path}: NUL bytes stand in place of records from byte ${position} on, as after a crash or when two processes write one file. Measure again, with %pid% in the output name.`
    );
  }
};
async function scan(path, consume, slice) {
  const scanner = new Scanner(path, consume);
  await scanner.read(slice);
  scanner.hand(true);
}

export {
  LIMITS,
  checkLimit,
  Scanner,
  scan
};
