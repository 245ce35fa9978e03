import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  equalBytes,
  viewOf
} from "./formats.parse.bytes.shared.js";
import {
  checkLimit,
  scan,
  truncated
} from "./formats.errors.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/formats/parse/json/template.ts
var NUMBER_VALUE = /(?<=\w"\s{0,4}:\s{0,4})(-?\d[\d.eE+-]*)/;
var LONG_INTEGER = /(\w"\s{0,4}:\s{0,4})(\d{16,})(?![\d.eE])/g;
var ZERO = 48;
var POINT = 46;
var IN_NUMBER = new Uint8Array(256);
for (const byte of Buffer.from("0123456789.eE+-")) IN_NUMBER[byte] = 1;
function parseItem(text) {
  return JSON.parse(
    text.replace(
      LONG_INTEGER,
      (all, key, digits) => Number.isSafeInteger(Number(digits)) ? all : `${key}"${digits}"`
    )
  );
}
var Template = class {
  /** Overwritten by each match. */
  item;
  /** The text around the numbers, joined, and where each stretch of it ends. */
  fixed;
  ends = [];
  slots;
  /** `text` must be a valid object. */
  constructor(text) {
    const around = text.split(NUMBER_VALUE).filter((_, at) => at % 2 === 0);
    for (const piece of around) this.ends.push((this.ends.at(-1) ?? 0) + Buffer.byteLength(piece));
    this.fixed = viewOf(Buffer.from(around.join("")));
    const slots = around.slice(1).map(() => ({ holder: {}, key: "", value: Number.NaN }));
    const marked = around.map((piece, at) => at === 0 ? piece : `"\\u0000${at - 1}"${piece}`).join("");
    this.item = JSON.parse(marked, function(key, value) {
      const slot = typeof value === "string" && value[0] === "\0" ? slots[Number(value.slice(1))] : void 0;
      if (slot) Object.assign(slot, { holder: this, key });
      return value;
    });
    this.slots = slots;
  }
  /** Where the item that starts at `from` ends, or 0 if it is not like this one. */
  match(bytes, view, from) {
    const { fixed, ends, slots } = this;
    let at = from;
    let fixedAt = 0;
    for (let index = 0; ; index++) {
      const length = ends[index] - fixedAt;
      if (at + length > bytes.length || !equalBytes(fixed, fixedAt, view, at, length)) return 0;
      at += length;
      fixedAt += length;
      if (index === slots.length) return at;
      const slot = slots[index];
      const start = at;
      let value = 0;
      for (; at < bytes.length; at++) {
        const digit = bytes[at] - ZERO;
        if (digit < 0 || digit > 9) break;
        value = 10 * value + digit;
      }
      if (at + 2 >= bytes.length) return 0;
      if (value > Number.MAX_SAFE_INTEGER && !IN_NUMBER[bytes[at]]) {
        slot.holder[slot.key] = bytes.toString("latin1", start, at);
        slot.value = Number.NaN;
        continue;
      }
      if (bytes[at] === POINT && bytes[at + 1] === ZERO) at += 2;
      if (at === start || IN_NUMBER[bytes[at]]) {
        while (at < bytes.length && IN_NUMBER[bytes[at]]) at++;
        value = Number(bytes.toString("latin1", start, at) || Number.NaN);
        if (Number.isNaN(value)) return 0;
      }
      if (value !== slot.value) slot.holder[slot.key] = slot.value = value;
    }
  }
};

// src/formats/parse/json/lists.ts
var ROCPROFV3_ROOT = "rocprofiler-sdk-tool";
var [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = [34, 92, 44, 58, 32];
var [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
var DEEPEST = 64;
var MOST_TEMPLATES = 8;
var MISSES_PER_TEMPLATE = 256;
var LONGEST_TEMPLATE = 1 << 20;
function stringEnd(bytes, from) {
  for (let at = from + 1; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) return at + 1;
    if (byte === BACKSLASH) at++;
  }
  return 0;
}
function itemEnd(bytes, from) {
  let depth = 0;
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      at = stringEnd(bytes, at) - 1;
      if (at < 0) return 0;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) depth++;
    else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
      if (--depth <= 0) return depth === 0 || at === from ? at + 1 : at;
    } else if (byte === COMMA && depth === 0) return at;
  }
  return 0;
}
var ListReader = class {
  constructor(visit) {
    this.visit = visit;
  }
  visit;
  /** Where the item being read starts, or where the list ended. */
  at = 0;
  templates = [];
  count = 0;
  misses = 0;
  /** Whether the list's end was reached. */
  read(bytes, from) {
    const view = viewOf(bytes);
    for (this.at = from; this.at < bytes.length; ) {
      const byte = bytes[this.at];
      if (byte === CLOSE_LIST) return true;
      const end = byte <= SPACE || byte === COMMA ? this.at + 1 : this.readItem(bytes, view);
      if (end === 0) break;
      this.at = end;
    }
    return false;
  }
  readItem(bytes, view) {
    const { at, visit, templates } = this;
    for (const template of templates) {
      const end2 = template.match(bytes, view, at);
      if (end2 === 0) continue;
      visit?.(template.item, this.count++);
      return end2;
    }
    const end = itemEnd(bytes, at);
    if (end === 0 || !visit) return end;
    const text = bytes.toString("utf8", at, end);
    visit(parseItem(text), this.count++);
    const isDue = ++this.misses <= MOST_TEMPLATES || this.misses % MISSES_PER_TEMPLATE === 0;
    if (isDue && bytes[at] === OPEN_OBJECT && text.length < LONGEST_TEMPLATE) {
      templates.unshift(new Template(text));
      templates.splice(MOST_TEMPLATES);
    }
    return end;
  }
};
var OutlineReader = class {
  constructor(visitorFor) {
    this.visitorFor = visitorFor;
  }
  visitorFor;
  outline = "";
  list;
  /** The key of each open object or list, where it has one. */
  keys = [];
  lastString = "";
  key = "";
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
        this.list = new ListReader(this.visitorFor(this.keys.filter(Boolean).join(".")));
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
async function readJsonLists(path, visitorFor) {
  const reader = new OutlineReader(visitorFor);
  let position = 0;
  try {
    await scan(path, (bytes) => {
      const used = reader.read(bytes);
      position += used;
      checkLimit("lineLength", Math.max(bytes.length - used + 1, reader.outline.length), `${path}: one JSON value`);
      return used;
    });
    if (reader.keys.length > 0) throw truncated(`${path}:${await lineAt(path, position)}`);
    return JSON.parse(reader.outline.trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const line = await lineAt(path, position + (reader.list?.at ?? 0));
    throw new UserError(
      `${path}:${line}: the JSON is damaged here or before (${messageOf(error)}). Copy or measure it again.`
    );
  }
}

export {
  ROCPROFV3_ROOT,
  readJsonLists
};
