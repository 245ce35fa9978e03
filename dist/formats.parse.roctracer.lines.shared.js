import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  kindOfOperation
} from "./formats.parse.operations.shared.js";
import {
  detach,
  eachLine
} from "./formats.parse.text.shared.js";
import {
  onTape
} from "./formats.threads.tape.shared.js";
import {
  durationBetween
} from "./formats.parse.timestamps.shared.js";
import {
  UNENDED,
  impossibleDuration,
  queueOf
} from "./formats.records.shared.js";
import {
  shortened
} from "./digest.shared.js";

// src/formats/parse/roctracer/lines.ts
var TIMED = /(?<!\d)(\d{6,20}):(\d{6,20}) (?:(\d+):(\d+) )?(.*)$/;
var CALL = /^((?:__)?(hip|hsa_)\w*)\(.*\)(?: = \S+)?(?: kernel=.*?)?(?: :([\da-f]+))?$/;
var OPERATION = /^(.*\S):(\d+):(\d+)$/;
var MARKER = /(?<!\d)(\d{6,20}) (\d+):(\d+) (\d):\d+:"(.*)"$/;
var isRoctracerText = (head) => /\d{6}:\d{6,20} (\d+:\d+ \S|async-copy)|\d{6} \d+:\d+ \d:\d+:"/.test(head);
function volume(call, names) {
  const sizes = [...call.matchAll(names)].flatMap(([, value = ""]) => value.match(/\d+/g) ?? []);
  return sizes.reduce((size, each) => size * Number(each), Math.sign(sizes.length));
}
var LineReader = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  names = /* @__PURE__ */ new Map();
  /** Returns why the line is damaged, if it is. */
  read(text, line) {
    const [, begin, end = "", first = "", second, rest = ""] = TIMED.exec(text) ?? [];
    if (begin === void 0) return void this.readMarker(text);
    const [start, durationNs] = [Number(begin), durationBetween(begin, end)];
    const [, operation, id, session = ""] = OPERATION.exec(rest) ?? [];
    if (operation === void 0)
      return this.readCall(rest, { session: first, thread: Number(second), start, durationNs }, line);
    const kind = kindOfOperation(operation);
    const [name, correlation] = [this.copyOf(operation), Number(id)];
    if (kind === "copy") this.sink.hostEvent({ kind, name, session, thread: 0, correlation, start, durationNs });
    if (kind !== "kernel") return void 0;
    const queue = queueOf(Number(second), 0);
    const run = {
      line,
      session,
      process: session,
      thread: 0,
      correlation,
      id: correlation,
      agent: first,
      queue,
      symbol: name,
      grid: 0,
      workgroup: 0,
      start,
      durationNs
    };
    return impossibleDuration(run) ?? void this.sink.dispatch(run);
  }
  /** The operation's number stands in for a correlation id. */
  readMarker(text) {
    const [, time, session = "", thread, operation, name = ""] = MARKER.exec(text) ?? [];
    if (time === void 0) return;
    this.sink.hostEvent({
      kind: "range",
      name: this.copyOf(name),
      session,
      thread: Number(thread),
      correlation: Number(operation),
      start: Number(time),
      durationNs: 0
    });
  }
  /** A call that launches a kernel is also a dispatch with no duration. */
  readCall(call, { session, thread, start, durationNs }, line) {
    const [, name, family, id] = CALL.exec(call) ?? [];
    if (name === void 0) return "the line is neither a whole call nor a whole GPU operation";
    const correlation = Number(id);
    this.sink.hostEvent({
      kind: family === "hip" ? "hip" : "hsa",
      name: this.copyOf(name),
      session,
      thread,
      correlation,
      start,
      durationNs
    });
    const symbol = / kernel=(.*?)(?: :\d+)?$/.exec(call)?.[1];
    if (!symbol) return void 0;
    const workgroup = volume(call, /(?:dimBlocks|blockDim[XYZ]?|(?:local|blockDim)WorkSize[XYZ])=(\{.*?\}|\d+)/g);
    const workgroups = volume(call, /(?:numBlocks|gridDim[XYZ]?)=(\{.*?\}|\d+)/g);
    const grid = workgroups * workgroup || volume(call, /globalWorkSize[XYZ]=(\d+)/g);
    return void this.sink.dispatch({
      line,
      session,
      process: session,
      thread,
      correlation,
      id: correlation,
      agent: "",
      queue: void 0,
      symbol: this.copyOf(symbol),
      grid,
      workgroup,
      start,
      durationNs: Number.NaN
    });
  }
  /** One for each name, which does not keep alive the piece of the file that it was cut from. */
  copyOf(text) {
    const name = shortened(text);
    const copy = this.names.get(name) ?? detach(name);
    this.names.set(copy, copy);
    return copy;
  }
};
function readLines({ path, slice }, sink) {
  const reader = new LineReader(sink);
  const visit = (text, line, isEnded) => {
    const fault = reader.read(text, line);
    if (fault) sink.damaged(line, isEnded ? fault : UNENDED);
  };
  return eachLine(path, visit, slice);
}
var readSlice = (job) => onTape((writer) => readLines(job, writer));

export {
  isRoctracerText,
  readLines,
  readSlice
};
