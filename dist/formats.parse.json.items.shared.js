import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Texts,
  equalBytes,
  viewOf
} from "./formats.parse.bytes.shared.js";
import {
  nonEmpty,
  positive
} from "./formats.parse.agents.shared.js";
import {
  TapeWriter
} from "./formats.threads.tape.shared.js";
import {
  durationBetween
} from "./formats.parse.timestamps.shared.js";
import {
  impossibleDuration,
  impossibleShape,
  queueOf
} from "./formats.records.shared.js";
import {
  LIMITS,
  scan
} from "./formats.limits.shared.js";
import {
  shortened
} from "./digest.shared.js";

// src/formats/parse/json/tokens.ts
var [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = [34, 92, 44, 58, 32];
var [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
var SHORT_STRING = 32;
function stringEnd(bytes, from) {
  for (let at = from + 1; at < bytes.length; at++) {
    if (at - from === SHORT_STRING) {
      const quote = bytes.indexOf(QUOTE, at);
      if (bytes[quote - 1] !== BACKSLASH) return quote + 1;
    }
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

// src/formats/parse/json/slot.ts
var ZERO = 48;
var POINT = 46;
var IN_NUMBER = new Uint8Array(256);
for (const byte of Buffer.from("0123456789.eE+-")) IN_NUMBER[byte] = 1;
var MOST_SCALE = 1e22;
var Slot = class {
  holder = {};
  key = "";
  latest = Number.NaN;
  texts;
  constructor(isText) {
    this.texts = isText ? new Texts((bytes) => JSON.parse(bytes.toString())) : void 0;
  }
  /** Where the value ends, or 0 if there is no whole one of this kind. */
  read(bytes, view, from) {
    if (!this.texts) return this.readNumber(bytes, from);
    const end = bytes[from] === QUOTE ? stringEnd(bytes, from) : 0;
    if (end > 0) this.holder[this.key] = this.texts.at(view, from, end - from);
    return end;
  }
  readNumber(bytes, from) {
    let value = 0;
    let scale = 0;
    let at = from;
    for (; at < bytes.length; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >= 0 && digit <= 9) {
        value = 10 * value + digit;
        scale *= 10;
      } else if (digit === POINT - ZERO && scale === 0 && at > from) scale = 1;
      else break;
    }
    if (at === bytes.length) return 0;
    const isPlain = at > from && !IN_NUMBER[bytes[at]];
    if (isPlain && value <= Number.MAX_SAFE_INTEGER && scale <= MOST_SCALE) return this.set(value / (scale || 1), at);
    while (IN_NUMBER[bytes[at] ?? 0]) at++;
    const text = bytes.toString("latin1", from, at);
    if (!isPlain || scale > 0) return this.set(Number(text || Number.NaN), at);
    this.holder[this.key] = text;
    this.latest = Number.NaN;
    return at;
  }
  set(value, end) {
    if (Number.isNaN(value)) return 0;
    if (value !== this.latest) this.holder[this.key] = this.latest = value;
    return end;
  }
};

// src/formats/parse/json/template.ts
var TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|-?\d[\d.eE+-]*/g;
var LONG_INTEGER = /(\w"\s{0,4}:\s{0,4})(\d{16,})(?![\d.eE])/g;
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
  /** The text around the values, joined, and where each stretch of it ends. */
  fixed;
  ends = [];
  slots = [];
  /** `text` must be a valid object, in which no NUL can stand. */
  constructor(text) {
    const { slots, ends } = this;
    const around = text.replace(TOKEN, (token, colon) => {
      if (colon === void 0) slots.push(new Slot(token[0] === '"'));
      return colon === void 0 ? "\0" : token;
    }).split("\0");
    for (const piece of around) ends.push((ends.at(-1) ?? 0) + Buffer.byteLength(piece));
    this.fixed = viewOf(Buffer.from(around.join("")));
    const numbered = around.map((piece, at) => at === 0 ? piece : `"${at - 1}"${piece}`).join("");
    this.item = JSON.parse(numbered, function(key, value) {
      if (typeof value === "string") Object.assign(slots[Number(value)], { holder: this, key });
      return value;
    });
  }
  /** Where the item that starts at `from` ends, or 0 if it is not like this one. */
  match(bytes, view, from) {
    const { fixed, ends, slots } = this;
    let at = from;
    let fixedAt = 0;
    for (let index = 0; ; index++) {
      const length = ends[index] - fixedAt;
      if (at + length > bytes.length || !equalBytes(fixed, fixedAt, view, at, length)) return 0;
      if (index === slots.length) return at + length;
      fixedAt += length;
      at = slots[index].read(bytes, view, at + length);
      if (at === 0) return 0;
    }
  }
};

// src/formats/parse/json/items.ts
var MOST_TEMPLATES = 8;
var MISSES_PER_TEMPLATE = 256;
var LONGEST_TEMPLATE = 1 << 20;
var ListReader = class {
  constructor(visit) {
    this.visit = visit;
  }
  visit;
  /** Where the item being read starts, or where the list ended. */
  at = 0;
  count = 0;
  templates = [];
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

// src/formats/parse/json/pytorch-events.ts
var KINDS = /* @__PURE__ */ new Map([
  ["kernel", "kernel"],
  ["Kernel", "kernel"],
  ["gpu_memcpy", "copy"],
  ["Memcpy", "copy"],
  ["gpu_memset", "copy"],
  ["Memset", "copy"],
  ["cuda_runtime", "hip"],
  ["cuda_driver", "hip"],
  ["Runtime", "hip"],
  ["cpu_op", "range"],
  ["Operator", "range"],
  ["user_annotation", "range"]
]);
var SIDES = { H: "HOST", D: "DEVICE", P: "DEVICE" };
function nameOf(kind, name) {
  if (kind === "range") return name.replace(/^(ProfilerStep)#\d+$/, "$1");
  const [, from, to] = kind === "copy" && /^Memcpy ([HDP])to([HDP])/.exec(name) || [];
  return from && to ? `MEMORY_COPY_${SIDES[from]}_TO_${SIDES[to]}` : name;
}
var volume = (size) => positive(Array.isArray(size) ? size.reduce((product, each) => product * Number(each), 1) : 0) ?? 0;
function decodeEvent(event, line, sink) {
  const { ph, cat, name, pid, tid, ts, dur, args } = event;
  const kind = KINDS.get(cat);
  if (ph !== "X" || !kind) return void 0;
  const correlation = Number(args?.correlation);
  const start = 1e3 * Number(ts);
  const durationNs = Math.round(1e3 * Number(dur));
  if (kind !== "kernel") {
    if (typeof name !== "string" || !(start >= 0 && durationNs >= 0)) return void 0;
    const [thread, bytes] = [Number(tid) || 0, kind === "copy" ? positive(args?.bytes) : void 0];
    return void sink.hostEvent({
      kind,
      name: nameOf(kind, name),
      session: "",
      thread,
      correlation,
      start,
      durationNs,
      bytes
    });
  }
  const fault = impossibleDuration({ start, durationNs });
  if (fault || !nonEmpty(name)) return fault ?? "the kernel has no name";
  return void sink.dispatch({
    line,
    session: "",
    process: "",
    thread: 0,
    correlation,
    id: 0,
    agent: `${args?.device ?? pid}`,
    queue: queueOf(Number.NaN, Number(args?.stream)),
    symbol: shortened(name),
    grid: volume(args?.grid),
    workgroup: volume(args?.block),
    start,
    durationNs
  });
}

// src/formats/parse/json/rocprofv3-records.ts
var handleOf = (id) => typeof id === "object" ? id?.handle : id;
var optional = (value) => typeof value === "number" && value >= 0 ? value : void 0;
var callId = (domain, operation) => `${domain * 2 ** 16 + operation}`;
var volume2 = (size) => Number(size?.x) * Number(size?.y) * Number(size?.z);
function durationOf({ start_timestamp: start, end_timestamp: end }) {
  return typeof start === "number" && typeof end === "number" ? end - start : durationBetween(`${start}`, `${end}`);
}
function countersOf({ records }) {
  const handles = [];
  const values = [];
  let at = -1;
  for (const record of Array.isArray(records) ? records : []) {
    const handle = handleOf(record?.counter_id);
    if (at < 0 || handle !== handles[at]) at = handles.indexOf(handle);
    if (at >= 0) values[at] = values[at] + Number(record?.value);
    else {
      at = handles.push(handle) - 1;
      values.push(Number(record?.value));
    }
  }
  return { names: handles.map((handle) => `${handle}`), values };
}
function decodeHostEvent(item, sink) {
  sink.hostEvent({
    kind: "hip",
    name: callId(Number(item.kind), Number(item.operation)),
    session: "",
    thread: Number(item.thread_id ?? 0),
    correlation: Number(item.correlation_id?.internal),
    start: Number(item.start_timestamp),
    durationNs: durationOf(item),
    bytes: optional(item.bytes)
  });
}
function decodeRecord(item, line, sink) {
  const data = item.dispatch_data ?? item;
  const info = data.dispatch_info;
  if (!info) return void decodeHostEvent(item, sink);
  const record = {
    line,
    session: "",
    process: "",
    thread: Number(item.thread_id ?? 0),
    correlation: Number(data.correlation_id?.internal),
    id: Number(info.dispatch_id),
    agent: `${handleOf(info.agent_id)}`,
    queue: queueOf(Number(handleOf(info.queue_id)), Number(handleOf(item.stream_id))),
    symbol: `${info.kernel_id}`,
    grid: volume2(info.grid_size),
    workgroup: volume2(info.workgroup_size),
    start: Number(data.start_timestamp),
    durationNs: durationOf(data),
    vgprs: void 0,
    agprs: void 0,
    sgprs: void 0,
    ldsBytes: optional(info.group_segment_size),
    scratchBytes: optional(info.private_segment_size)
  };
  const fault = impossibleShape(record) ?? (data.start_timestamp === void 0 ? void 0 : impossibleDuration(record));
  if (fault) return fault;
  return void (data === item ? sink.dispatch(record) : sink.fragment(record, countersOf(item)));
}

// src/formats/parse/json/slices.ts
var DECODERS = { rocprofv3: decodeRecord, pytorch: decodeEvent };
var BETWEEN_ITEMS = /\}\s*,(?=\s*\{\s*"(?!counter_id"))/;
function findCut(text) {
  const found = BETWEEN_ITEMS.exec(text);
  return found ? found.index + found[0].length : 0;
}
function decoding(format, sink) {
  const decode = DECODERS[format];
  return (item, index) => {
    const fault = decode(item ?? {}, index + 1, sink);
    if (fault) sink.damaged(index + 1, fault);
  };
}
async function readSlice({ path, format, slice }) {
  if (slice.from === 0) return void 0;
  const writer = new TapeWriter();
  const list = new ListReader(decoding(format, writer));
  let [length, isDone] = [0, false];
  const consume = (bytes) => {
    if (isDone) return bytes.length;
    isDone = list.read(bytes, 0) || bytes.length - list.at >= LIMITS.lineLength.most;
    length += list.at;
    return list.at;
  };
  try {
    await scan(path, consume, slice);
  } catch (error) {
    if (error instanceof SyntaxError) return void 0;
    throw error;
  }
  return { tape: writer.finish(), items: list.count, length };
}

export {
  QUOTE,
  COLON,
  OPEN_LIST,
  CLOSE_LIST,
  OPEN_OBJECT,
  CLOSE_OBJECT,
  stringEnd,
  ListReader,
  handleOf,
  optional,
  callId,
  findCut,
  decoding,
  readSlice
};
