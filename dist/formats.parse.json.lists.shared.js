import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  CLOSE_LIST,
  CLOSE_OBJECT,
  COLON,
  ListReader,
  OPEN_LIST,
  OPEN_OBJECT,
  QUOTE,
  decoding,
  findCut,
  stringEnd
} from "./formats.parse.json.items.shared.js";
import {
  slicesOf
} from "./formats.parse.slices.shared.js";
import {
  inPieces,
  inThreads
} from "./formats.threads.pool.shared.js";
import {
  playTape
} from "./formats.threads.tape.shared.js";
import {
  Scanner,
  checkLimit,
  scan
} from "./formats.limits.shared.js";
import {
  truncated
} from "./formats.errors.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/formats/parse/json/lists.ts
var ROCPROFV3_ROOT = "rocprofiler-sdk-tool";
var DEEPEST = 64;
var OutlineReader = class {
  constructor(format, visitorFor) {
    this.format = format;
    this.visitorFor = visitorFor;
  }
  format;
  visitorFor;
  outline = "";
  list;
  /** The key of each open object or list, where it has one. */
  keys = [];
  lastString = "";
  key = "";
  visitor;
  /** Takes the items that come next from another thread, if they are of a list that needs no more than it gave. */
  take({ tape, items }) {
    const { list, visitor } = this;
    if (!list || typeof visitor === "function") return false;
    if (visitor) playTape(tape, visitor, list.count);
    list.count += items;
    return true;
  }
  read(bytes) {
    for (let at = 0; ; ) {
      if (this.list) {
        const isClosed = this.list.read(bytes, at);
        at = this.list.at;
        if (!isClosed) return at;
        this.list = void 0;
      }
      const end = this.readToList(bytes, at);
      this.outline += bytes.toString("utf8", at, end);
      if (!this.list) return end;
      at = end;
    }
  }
  readToList(bytes, from) {
    for (let at = from; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        const end = stringEnd(bytes, at);
        if (end === 0) return at;
        this.lastString = bytes.toString("utf8", at + 1, end - 1);
        at = end - 1;
      } else if (byte === COLON) this.key = this.lastString;
      else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) this.keys.pop();
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        if (this.keys.push(this.key) > DEEPEST) throw new SyntaxError("it nests too deeply");
        const isList = byte === OPEN_LIST && this.key !== ROCPROFV3_ROOT;
        this.key = "";
        if (!isList) continue;
        this.visitor = this.visitorFor(this.keys.filter(Boolean).join("."));
        this.list = new ListReader(
          typeof this.visitor === "object" ? decoding(this.format, this.visitor) : this.visitor
        );
        return at + 1;
      }
    }
    return bytes.length;
  }
};
async function lineAt(path, position) {
  let [line, before] = [1, position];
  await scan(path, (bytes) => {
    for (let at = bytes.indexOf("\n"); at >= 0 && at < before; at = bytes.indexOf("\n", at + 1)) line++;
    before -= bytes.length;
    return bytes.length;
  });
  return line;
}
async function readInSlices(path, reader, scanner, threads) {
  const slices = [];
  async function* jobs() {
    for await (const job of slicesOf({ path, format: reader.format }, findCut)) {
      slices.push(job.slice);
      yield job;
    }
  }
  for await (const decoded of inThreads("listSlice", jobs(), inPieces(threads))) {
    const { from, to, bytes } = slices.shift();
    const taken = decoded && scanner.left === 0 && reader.take(decoded) ? decoded.length : 0;
    await scanner.read({ from: from + taken, to, bytes: bytes?.subarray(taken) });
    scanner.hand(false);
  }
}
async function readJsonLists(path, format, visitorFor, threads = 1) {
  const reader = new OutlineReader(format, visitorFor);
  const scanner = new Scanner(path, (bytes) => {
    const used = reader.read(bytes);
    checkLimit("lineLength", Math.max(bytes.length - used + 1, reader.outline.length), `${path}: one JSON value`);
    return used;
  });
  const lineAfter = (bytes) => lineAt(path, scanner.position - scanner.left + bytes);
  try {
    await (threads > 1 ? readInSlices(path, reader, scanner, threads) : scanner.read());
    scanner.hand(true);
    if (reader.keys.length > 0) throw truncated(`${path}:${await lineAfter(0)}`);
    return JSON.parse(reader.outline.trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const line = await lineAfter(reader.list?.at ?? 0);
    throw new UserError(
      `${path}:${line}: the JSON is damaged here or before (${messageOf(error)}). Copy or measure it again.`
    );
  }
}

export {
  ROCPROFV3_ROOT,
  readJsonLists
};
