import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  impossibleDuration,
  queueOf
} from "./formats.records.shared.js";
import {
  durationBetween
} from "./formats.parse.timestamps.shared.js";
import {
  kindOfOperation
} from "./formats.parse.operations.shared.js";
import {
  detach,
  eachLine
} from "./formats.parse.text.shared.js";
import {
  truncated
} from "./formats.errors.shared.js";
import {
  shortened
} from "./digest.shared.js";
import {
  entry
} from "./collections.shared.js";

// src/formats/parse/roctracer.ts
var TIMED = /(?<!\d)(\d{6,20}):(\d{6,20}) (?:(\d+):(\d+) )?(.*)$/;
var CALL = /^((?:__)?(hip|hsa_)\w*)\(.*\)(?: = \S+)?(?: kernel=.*?)?(?: :([\da-f]+))?$/;
var OPERATION = /^(.*\S):(\d+):(\d+)$/;
var MARKER = /(?<!\d)(\d{6,20}) (\d+):(\d+) (\d):\d+:"(.*)"$/;
var [PUSH, POP] = ["1", "2"];
var isRoctracerText = (head) => /\d{6}:\d{6,20} (\d+:\d+ \S|async-copy)|\d{6} \d+:\d+ \d:\d+:"/.test(head);
function volume(call, names) {
  const sizes = [...call.matchAll(names)].flatMap(([, value = ""]) => value.match(/\d+/g) ?? []);
  return sizes.reduce((size, each) => size * Number(each), Math.sign(sizes.length));
}
function launchOf(call, thread) {
  const symbol = / kernel=(.*?)(?: :\d+)?$/.exec(call)?.[1];
  if (!symbol) return void 0;
  const workgroup = volume(call, /(?:dimBlocks|blockDim[XYZ]?|(?:local|blockDim)WorkSize[XYZ])=(\{.*?\}|\d+)/g);
  const workgroups = volume(call, /(?:numBlocks|gridDim[XYZ]?)=(\{.*?\}|\d+)/g);
  const grid = workgroups * workgroup || volume(call, /globalWorkSize[XYZ]=(\d+)/g);
  return { symbol: detach(symbol), grid, workgroup, thread };
}
async function readLines(paths, sink, visit) {
  for (const path of paths) {
    await eachLine(path, (text, line, isEnded) => {
      const fault = visit(text, line);
      if (fault && !isEnded) throw truncated(`${path}:${line}`);
      if (fault) sink.damaged(`${path}:${line}`, fault);
    });
  }
}
async function readRoctracer(paths, sink) {
  const launches = /* @__PURE__ */ new Map();
  const symbols = /* @__PURE__ */ new Map();
  const openRanges = /* @__PURE__ */ new Map();
  sink.environment({ profiler: "rocprof" });
  const readMarker = (text) => {
    const [, time = "", session = "", thread, operation, name = ""] = MARKER.exec(text) ?? [];
    const stack = openRanges.get(`${session}:${thread}`) ?? [];
    if (operation === PUSH) openRanges.set(`${session}:${thread}`, [...stack, { name, start: time }]);
    const range = operation === POP ? stack.pop() : void 0;
    if (!range) return;
    const timing = { start: Number(range.start), durationNs: durationBetween(range.start, time) };
    sink.hostEvent({
      kind: "range",
      name: range.name,
      session,
      thread: Number(thread),
      correlation: Number.NaN,
      ...timing
    });
  };
  await readLines(paths, sink, (text) => {
    const [, begin, end = "", session = "", thread, rest = ""] = TIMED.exec(text) ?? [];
    if (begin === void 0) return void readMarker(text);
    if (OPERATION.test(rest)) return void 0;
    const [, name, family, correlation] = CALL.exec(rest) ?? [];
    if (name === void 0) return "the line is neither a whole call nor a whole GPU operation";
    const launch = launchOf(rest, Number(thread));
    if (launch) launches.set(`${session}:${correlation}`, launch);
    const timing = { start: Number(begin), durationNs: durationBetween(begin, end) };
    const ids = { session, thread: Number(thread), correlation: Number(correlation) };
    return void sink.hostEvent({ kind: family === "hip" ? "hip" : "hsa", name, ...ids, ...timing });
  });
  await readLines(paths, sink, (text, line) => {
    const [, begin = "", end = "", agent = "", queue, rest = ""] = TIMED.exec(text) ?? [];
    const [, name, correlation, session = ""] = OPERATION.exec(rest) ?? [];
    const kind = name && kindOfOperation(name);
    if (!kind) return void 0;
    const timed = {
      session,
      correlation: Number(correlation),
      start: Number(begin),
      durationNs: durationBetween(begin, end)
    };
    if (kind === "copy") return void sink.hostEvent({ kind, name, thread: 0, ...timed });
    const fault = impossibleDuration(timed);
    if (fault) return fault;
    const launch = launches.get(`${session}:${correlation}`) ?? { symbol: name, grid: 0, workgroup: 0, thread: 0 };
    const symbol = shortened(name === "KernelExecution" ? launch.symbol : name);
    return void sink.dispatch({
      ...timed,
      ...launch,
      symbol: entry(symbols, symbol, () => detach(symbol)),
      line,
      id: timed.correlation,
      process: session,
      agent,
      queue: queueOf(Number(queue), 0)
    });
  });
}

export {
  isRoctracerText,
  readRoctracer
};
