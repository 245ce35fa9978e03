import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  ROCPROFV3_ROOT,
  readJsonLists
} from "./formats.parse.json.lists.shared.js";
import {
  callId,
  handleOf,
  optional
} from "./formats.parse.json.items.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import "./formats.parse.bytes.shared.js";
import {
  agentOf
} from "./formats.parse.agents.shared.js";
import {
  TapeWriter,
  playTape
} from "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import {
  kindOfDomain
} from "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import {
  entry
} from "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/json/rocprofv3.ts
var GPU_AGENT = 2;
var COUNTER_LIST = "callback_records.counter_collection";
var DISPATCH_LIST = "buffer_records.kernel_dispatch";
var HOST_LISTS = ["hip_api", "hsa_api", "marker_api", "memory_copy"].map((list) => `buffer_records.${list}`);
var RECORD_LISTS = [...HOST_LISTS, COUNTER_LIST, DISPATCH_LIST];
var NO_COUNTERS = { names: [], values: [] };
var textOf = (value) => typeof value === "string" ? value : "";
var Tables = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  kernels = /* @__PURE__ */ new Map();
  counters = /* @__PURE__ */ new Map();
  calls = /* @__PURE__ */ new Map();
  rangeTexts = /* @__PURE__ */ new Map();
  /** With counters, a dispatch is in two lists. */
  hasCounters = false;
  readers = /* @__PURE__ */ new Map([
    ["agents", (item) => this.readAgent(item)],
    ["counters", ({ id, name }) => this.counters.set(`${handleOf(id)}`, textOf(name))],
    ["kernel_symbols", (item) => this.readKernel(item)],
    ["strings.buffer_records", (item, domain) => this.readDomain(item, domain)],
    ["strings.marker_api", ({ key, value }) => this.rangeTexts.set(key, textOf(value))],
    ["strings.pc_sample_instructions", () => this.sink.sampled?.()]
  ]);
  readAgent(item) {
    if (item.type === GPU_AGENT) this.sink.agent(agentOf(item, [`${handleOf(item.id)}`]));
  }
  readKernel(item) {
    this.kernels.set(`${item.kernel_id}`, {
      symbol: textOf(item.formatted_kernel_name || item.kernel_name),
      vgprs: optional(item.arch_vgpr_count),
      agprs: optional(item.accum_vgpr_count),
      sgprs: optional(item.sgpr_count)
    });
  }
  readDomain({ kind: name, operations }, domain) {
    const kind = name === "MEMORY_COPY" ? "copy" : kindOfDomain(textOf(name));
    if (!kind || !Array.isArray(operations)) return;
    for (const [at, operation] of operations.entries())
      this.calls.set(callId(domain, at), { kind, name: textOf(operation) });
  }
};
var Naming = class {
  constructor(path, list, tables, sink) {
    this.path = path;
    this.list = list;
    this.tables = tables;
    this.sink = sink;
  }
  path;
  list;
  tables;
  sink;
  dispatch(record) {
    if (!this.name(record)) return;
    if (this.tables.hasCounters) this.sink.fragment(record, NO_COUNTERS);
    else this.sink.dispatch(record);
  }
  fragment(record, counters) {
    this.tables.hasCounters = true;
    const { values } = counters;
    const names = counters.names.map((id, at) => {
      const name = this.tables.counters.get(id) ?? "";
      if (name === "") values[at] = Number.NaN;
      return name;
    });
    if (this.name(record)) this.sink.fragment(record, { names, values });
  }
  hostEvent(record) {
    if (!HOST_LISTS.includes(this.list))
      return void this.sink.damaged(`${this.path}, ${this.list}`, "a record has no dispatch_info");
    const call = this.tables.calls.get(record.name);
    const name = call?.kind === "range" ? this.tables.rangeTexts.get(record.correlation) : call?.name;
    if (!call || !name || !(record.durationNs >= 0)) return;
    record.kind = call.kind;
    record.name = name;
    this.sink.hostEvent(record);
  }
  damaged(line, reason) {
    this.sink.damaged(`${this.path}, ${this.list} record ${line}`, reason);
  }
  name(record) {
    const kernel = this.tables.kernels.get(record.symbol);
    if (!kernel?.symbol) {
      this.damaged(record.line, "its kernel is not among the kernel_symbols");
      return false;
    }
    record.symbol = kernel.symbol;
    record.vgprs = kernel.vgprs;
    record.agprs = kernel.agprs;
    record.sgprs = kernel.sgprs;
    return true;
  }
};
async function readRocprofv3Json(path, sink, threads) {
  const tables = new Tables(sink);
  const naming = (list) => new Naming(path, list, tables, sink);
  const seen = /* @__PURE__ */ new Set();
  const waiting = /* @__PURE__ */ new Map();
  const isEarly = (list) => !["counters", "strings.marker_api", "kernel_symbols"].every((table) => seen.has(table)) || !HOST_LISTS.includes(list) && (tables.rangeTexts.size > 0 || waiting.size > 0 || !seen.has(COUNTER_LIST));
  const visitorFor = (keys) => {
    const list = keys.slice(ROCPROFV3_ROOT.length + 1);
    const read = tables.readers.get(list);
    seen.add(list);
    if (!RECORD_LISTS.includes(list)) return read && ((item, index) => read(item ?? {}, index));
    return isEarly(list) ? entry(waiting, list, () => new TapeWriter()) : naming(list);
  };
  sink.environment({ profiler: "rocprofv3" });
  await readJsonLists(path, "rocprofv3", visitorFor, threads);
  for (const list of RECORD_LISTS) {
    const tape = waiting.get(list)?.finish();
    if (tape) playTape(tape, naming(list));
  }
}
export {
  readRocprofv3Json
};
