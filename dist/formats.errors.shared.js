import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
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

// src/formats/parse/file.ts
import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { pipeline } from "node:stream";
import { constants, createGunzip } from "node:zlib";
var PIECE_BYTES = 1 << 18;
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
function unzipped(path, options) {
  return pipeline(
    createReadStream(path, { highWaterMark: options?.chunkSize }),
    createGunzip({ chunkSize: PIECE_BYTES, ...options }),
    () => {
    }
  );
}
function explainUnzipFailure(error, path) {
  const { code = "" } = error;
  if (code === "Z_BUF_ERROR") return truncated(path);
  return code.startsWith?.("Z_") ? new UserError(`${path} is a damaged gzip file (${messageOf(error)}). Copy it again.`) : error;
}
async function* unzippedPieces(path, options) {
  try {
    yield* unzipped(path, options);
  } catch (error) {
    throw explainUnzipFailure(error, path);
  }
}
async function headOf(path, length) {
  if (!isGzipped(path)) return bytesAt(path, 0, length).toString();
  const pieces = [];
  let missing = length;
  for await (const piece of unzippedPieces(path, { finishFlush: constants.Z_SYNC_FLUSH })) {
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

export {
  NoKernels,
  truncated,
  PIECE_BYTES,
  bytesAt,
  isGzipped,
  unzipped,
  explainUnzipFailure,
  unzippedPieces,
  headOf,
  inHeadOf
};
