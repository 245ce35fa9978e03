import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  PROFILE_LIMIT
} from "./profile.dead-counters.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/formats/errors.ts
var NoKernels = class extends UserError {
  name = "NoKernels";
};
function truncated(place) {
  return new UserError(
    `${place}: the file is truncated, so some dispatches are missing. Check that the profiled program ended normally and that the disk had room, then copy or measure it again.`
  );
}

// src/formats/limits.ts
var MIB = 2 ** 20;
var LIMITS = {
  fileBytes: { most: 64 * 1024 * MIB, text: "64 GiB for one file" },
  profileBytes: PROFILE_LIMIT,
  lineLength: { most: 16 * MIB, text: "16 MiB for one line" },
  files: { most: 1e5, text: "100,000 files under one path" },
  kernels: { most: 2e5, text: "200,000 distinct kernels" },
  counters: { most: 2e4, text: "20,000 distinct counters" }
};
function checkLimit(limit, amount, place) {
  if (amount <= LIMITS[limit].most) return;
  throw new UserError(
    `${place} is past the limit of ${LIMITS[limit].text}. Check that it is profiler output; if it is, profile a shorter run.`
  );
}

// src/formats/parse/file.ts
import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { pipeline } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { constants, createGunzip } from "node:zlib";
var PIECE_BYTES = 1 << 18;
var PIECES_PER_TURN = 8;
var HOLE = Buffer.alloc(8);
function bytesAt(path, position, length) {
  const file = openSync(path, "r");
  const bytes = Buffer.allocUnsafe(length);
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, length, position));
  } finally {
    closeSync(file);
  }
}
var isGzipped = (path) => bytesAt(path, 0, 2).toString("hex") === "1f8b";
function unzipped(path, finishFlush = constants.Z_FINISH) {
  return pipeline(createReadStream(path), createGunzip({ chunkSize: PIECE_BYTES, finishFlush }), () => {
  });
}
function explainUnzipFailure(error, path) {
  const { code = "" } = error;
  if (code === "Z_BUF_ERROR") return truncated(path);
  return code.startsWith?.("Z_") ? new UserError(`${path} is a damaged gzip file (${messageOf(error)}). Copy it again.`) : error;
}
async function* unzippedPieces(path, finishFlush) {
  try {
    yield* unzipped(path, finishFlush);
  } catch (error) {
    throw explainUnzipFailure(error, path);
  }
}
async function headOf(path, length) {
  if (!isGzipped(path)) return bytesAt(path, 0, length).toString();
  const pieces = [];
  let missing = length;
  for await (const piece of unzippedPieces(path, constants.Z_SYNC_FLUSH)) {
    pieces.push(piece.subarray(0, missing));
    missing -= piece.length;
    if (missing <= 0) break;
  }
  return Buffer.concat(pieces).toString();
}
var HEAD_BYTES = [1 << 13, 1 << 20];
async function inHeadOf(path, recognise) {
  for (const length of HEAD_BYTES) {
    const head = await headOf(path, length);
    const isAll = length === HEAD_BYTES.at(-1) || Buffer.byteLength(head) < length;
    const found = recognise(head, isAll);
    if (found !== void 0 || isAll) return found;
  }
  return void 0;
}
async function scan(path, consume, range) {
  let buffer = Buffer.allocUnsafe(PIECE_BYTES);
  let filled = 0;
  let position = range?.from ?? 0;
  const hand = (isLast) => {
    const bytes = buffer.subarray(0, filled);
    if (bytes.includes(0) && bytes.includes(HOLE)) throw holeIn(path, position - filled + bytes.indexOf(HOLE));
    const used = consume(bytes, isLast);
    filled -= used;
    checkLimit("fileBytes", position, path);
    if (used === 0 && !isLast) buffer = Buffer.concat([buffer], 2 * buffer.length);
    else buffer.copyWithin(0, used, used + filled);
  };
  const grownBy = (length) => {
    filled += length;
    position += length;
    if (filled === buffer.length) hand(false);
    return length;
  };
  if (isGzipped(path)) {
    for await (const piece of unzippedPieces(path)) {
      for (let at = 0; at < piece.length; ) at += grownBy(piece.copy(buffer, filled, at));
    }
    return hand(true);
  }
  const file = openSync(path, "r");
  try {
    const wanted = () => Math.min(buffer.length - filled, (range?.to ?? Number.POSITIVE_INFINITY) - position);
    for (let count = 1; grownBy(readSync(file, buffer, filled, wanted(), position)) > 0; count++) {
      if (count % PIECES_PER_TURN === 0) await setImmediate();
    }
  } finally {
    closeSync(file);
  }
  hand(true);
}
function holeIn(path, position) {
  return new UserError(
    `${path}: NUL bytes stand in place of records from byte ${position} on, as after a crash or when two processes write one file. Measure again, with %pid% in the output name.`
  );
}

export {
  NoKernels,
  truncated,
  checkLimit,
  bytesAt,
  isGzipped,
  unzipped,
  explainUnzipFailure,
  headOf,
  inHeadOf,
  scan
};
