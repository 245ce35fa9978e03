import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  UserError,
  messageOf
} from "./chunk-MPLRI6NH.js";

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
  profileBytes: { most: 256 * MIB, text: "256 MiB for a stored profile" },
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

// src/formats/records.ts
var LONGEST_DURATION_NS = 36e11;
var LONG_DURATION_NS = 1e10;
function impossibleDuration({ start, durationNs }) {
  if (!Number.isFinite(durationNs))
    return "a timestamp is not a whole number of nanoseconds (did a spreadsheet round it?)";
  if (durationNs > 0 && durationNs <= Math.min(LONGEST_DURATION_NS, Math.max(LONG_DURATION_NS, start)))
    return void 0;
  return `a duration of ${durationNs} ns cannot be true`;
}
function kindOfDomain(domain) {
  if (domain.startsWith("MARKER_CORE")) return "range";
  if (domain.startsWith("HIP_")) return "hip";
  return domain.startsWith("HSA_") ? "hsa" : void 0;
}

// src/formats/text.ts
import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { pipeline } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { setImmediate } from "node:timers/promises";
import { constants, createGunzip } from "node:zlib";
var CHUNK_BYTES = 1 << 16;
var CHUNKS_PER_TURN = 32;
function isGzipped(path) {
  const file = openSync(path, "r");
  const magic = Buffer.alloc(2);
  try {
    readSync(file, magic);
  } finally {
    closeSync(file);
  }
  return magic.toString("hex") === "1f8b";
}
function unzipped(path, finishFlush = constants.Z_FINISH) {
  return pipeline(createReadStream(path), createGunzip({ chunkSize: CHUNK_BYTES, finishFlush }), () => {
  });
}
function explainUnzipFailure(error, path) {
  const { code = "" } = error;
  if (code === "Z_BUF_ERROR") return truncated(path);
  return code.startsWith?.("Z_") ? new UserError(`${path} is a damaged gzip file (${messageOf(error)}). Copy it again.`) : error;
}
async function* plainChunks(path) {
  const file = openSync(path, "r");
  const bytes = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let count = 1, length = readSync(file, bytes); length > 0; count++, length = readSync(file, bytes)) {
      yield bytes.subarray(0, length);
      if (count % CHUNKS_PER_TURN === 0) await setImmediate();
    }
  } finally {
    closeSync(file);
  }
}
async function* textChunks(path, finishFlush) {
  const decoder = new StringDecoder();
  let length = 0;
  try {
    for await (const bytes of isGzipped(path) ? unzipped(path, finishFlush) : plainChunks(path)) {
      const chunk = decoder.write(bytes);
      yield length === 0 ? chunk.replace(/^\uFEFF/, "") : chunk;
      length += chunk.length;
      checkLimit("fileBytes", length, path);
    }
  } catch (error) {
    throw explainUnzipFailure(error, path);
  }
}
async function headOf(path, length) {
  let head = "";
  for await (const chunk of textChunks(path, constants.Z_SYNC_FLUSH)) {
    head += chunk;
    if (head.length >= length) break;
  }
  return head;
}
async function* lineBlocks(path) {
  let firstLine = 1;
  let rest = "";
  const blockOf = (lines, isUnterminated) => {
    const text = lines.includes("\r") ? lines.replace(/\r\n?/g, "\n") : lines;
    let lineCount = 0;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lineCount++;
    firstLine += lineCount;
    return { text, firstLine: firstLine - lineCount, lineCount, isUnterminated };
  };
  for await (const chunk of textChunks(path)) {
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) yield blockOf(rest + chunk.slice(0, end), false);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
    checkLimit("lineLength", rest.length, `${path}:${firstLine}`);
  }
  if (rest.trim() !== "") yield blockOf(`${rest}
`, true);
}
function detach(text) {
  return structuredClone(text);
}

// src/formats/agents.ts
var positive = (value) => Number(value) > 0 ? Number(value) : void 0;
var nonEmpty = (value) => typeof value === "string" && value.trim() !== "" ? value.trim() : void 0;
function pciAddressOf({ domain, location_id }) {
  const location = positive(location_id);
  const hex = (value, digits) => value.toString(16).padStart(digits, "0");
  return location ? `${hex(positive(domain) ?? 0, 4)}:${hex(location >> 8, 2)}:${hex(location >> 3 & 31, 2)}` : void 0;
}
function agentOf(fields, names) {
  return {
    names,
    environment: {
      target: nonEmpty(fields.name),
      deviceId: positive(fields.device_id),
      computeUnits: positive(fields.cu_count),
      xcds: positive(fields.num_xcc),
      clockMHz: positive(fields.max_engine_clk_fcompute),
      product: nonEmpty(fields.product_name),
      pciAddress: pciAddressOf(fields)
    }
  };
}

export {
  NoKernels,
  truncated,
  LIMITS,
  checkLimit,
  impossibleDuration,
  kindOfDomain,
  isGzipped,
  unzipped,
  explainUnzipFailure,
  textChunks,
  headOf,
  lineBlocks,
  detach,
  positive,
  nonEmpty,
  agentOf
};
