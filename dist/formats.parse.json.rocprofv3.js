import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  ROCPROFV3_ROOT,
  readJsonLists
} from "./formats.parse.json.lists.shared.js";
import "./formats.parse.bytes.shared.js";
import {
  agentOf
} from "./formats.parse.agents.shared.js";
import {
  impossibleDuration,
  impossibleShape,
  kindOfDomain,
  queueOf
} from "./formats.records.shared.js";
import {
  durationBetween
} from "./formats.parse.timestamps.shared.js";
import "./formats.errors.shared.js";
import "./profile.dead-counters.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/json/rocprofv3.ts
var GPU_AGENT = 2;
var COUNTER_LIST = "callback_records.counter_collection";
var DISPATCH_LIST = "buffer_records.kernel_dispatch";
var HOST_LIST = /^buffer_records\.((hip|hsa|marker)_api|memory_copy)$/;
var handleOf = (id) => typeof id === "object" ? id?.handle : id;
var volume = (size) => Number(size?.x) * Number(size?.y) * Number(size?.z);
var optional = (value) => typeof value === "number" && value >= 0 ? value : void 0;
var textOf = (value) => typeof value === "string" ? value : "";
function durationOf({ start_timestamp: start, end_timestamp: end }) {
  return typeof start === "number" && typeof end === "number" ? end - start : durationBetween(`${start}`, `${end}`);
}
var JsonReader = class {
  constructor(path, sink) {
    this.path = path;
    this.sink = sink;
  }
  path;
  sink;
  kernels = /* @__PURE__ */ new Map();
  counters = /* @__PURE__ */ new Map();
  domains = [];
  agents = /* @__PURE__ */ new Map();
  rangeTexts = /* @__PURE__ */ new Map();
  /** With counters, a dispatch is in two lists. */
  hasCounters = false;
  tables = /* @__PURE__ */ new Map([
    ["agents", (item) => this.readAgent(item)],
    ["counters", ({ id, name }) => this.counters.set(handleOf(id), textOf(name))],
    ["kernel_symbols", (item) => this.readKernel(item)],
    ["strings.buffer_records", (item) => this.readDomain(item)],
    ["strings.marker_api", ({ key, value }) => this.rangeTexts.set(key, textOf(value))],
    ["strings.pc_sample_instructions", () => this.sink.sampled?.()]
  ]);
  readAgent(item) {
    if (item.type !== GPU_AGENT) return;
    const name = `${handleOf(item.id)}`;
    this.agents.set(handleOf(item.id), name);
    this.sink.agent(agentOf(item, [name]));
  }
  readKernel(item) {
    this.kernels.set(item.kernel_id, {
      symbol: textOf(item.formatted_kernel_name || item.kernel_name),
      vgprs: optional(item.arch_vgpr_count),
      agprs: optional(item.accum_vgpr_count),
      sgprs: optional(item.sgpr_count)
    });
  }
  readDomain({ kind, operations }) {
    this.domains.push({ domain: textOf(kind), operations: Array.isArray(operations) ? operations.map(textOf) : [] });
  }
  readHostEvent(item) {
    const { domain = "", operations = [] } = this.domains[Number(item.kind)] ?? {};
    const kind = domain === "MEMORY_COPY" ? "copy" : kindOfDomain(domain);
    const correlation = Number(item.correlation_id?.internal);
    const name = kind === "range" ? this.rangeTexts.get(correlation) : operations[Number(item.operation)];
    const durationNs = durationOf(item);
    if (!kind || !name || !(durationNs >= 0)) return;
    const thread = Number(item.thread_id ?? 0);
    const start = Number(item.start_timestamp);
    this.sink.hostEvent({
      kind,
      name,
      session: "",
      thread,
      correlation,
      start,
      durationNs,
      bytes: optional(item.bytes)
    });
  }
  readDispatch(list, item, index) {
    const record = this.dispatchOf(item.dispatch_data ?? item, item, index + 1);
    this.hasCounters ||= list === COUNTER_LIST;
    if (typeof record === "string") this.sink.damaged(`${this.path}, ${list} record ${index + 1}`, record);
    else if (this.hasCounters) this.sink.fragment(record, this.countersOf(item));
    else this.sink.dispatch(record);
  }
  dispatchOf(data, item, line) {
    const info = data.dispatch_info;
    const kernel = this.kernels.get(info?.kernel_id);
    if (!info || !kernel?.symbol) return "its kernel is not among the kernel_symbols";
    const record = {
      line,
      session: "",
      process: "",
      thread: Number(item.thread_id ?? 0),
      correlation: Number(data.correlation_id?.internal),
      id: Number(info.dispatch_id),
      agent: this.agents.get(handleOf(info.agent_id)) ?? "",
      queue: queueOf(Number(handleOf(info.queue_id)), Number(handleOf(item.stream_id))),
      symbol: kernel.symbol,
      grid: volume(info.grid_size),
      workgroup: volume(info.workgroup_size),
      start: Number(data.start_timestamp),
      durationNs: durationOf(data),
      vgprs: kernel.vgprs,
      agprs: kernel.agprs,
      sgprs: kernel.sgprs,
      ldsBytes: optional(info.group_segment_size),
      scratchBytes: optional(info.private_segment_size)
    };
    return impossibleShape(record) || data.start_timestamp !== void 0 && impossibleDuration(record) || record;
  }
  /** A counter has one record for each instance of its block. */
  countersOf({ records }) {
    const names = [];
    const values = [];
    let previous;
    let at = -1;
    for (const record of Array.isArray(records) ? records : []) {
      const handle = handleOf(record?.counter_id);
      if (handle !== previous) {
        const name = this.counters.get(handle);
        at = name ? names.indexOf(name) : -1;
        if (name && at < 0) at = names.push(name) - 1;
        previous = handle;
      }
      if (at >= 0) values[at] = (values[at] ?? 0) + Number(record?.value);
    }
    return { names, values };
  }
};
async function readRocprofv3Json(path, sink) {
  const reader = new JsonReader(path, sink);
  const readLists = (visitorFor) => readJsonLists(path, (list) => {
    const visit = visitorFor(list.slice(ROCPROFV3_ROOT.length + 1));
    return visit && ((item, index) => visit(item ?? {}, index));
  });
  const hostEvents = (list) => HOST_LIST.test(list) ? (item) => reader.readHostEvent(item) : void 0;
  const dispatches = (list) => list === COUNTER_LIST || list === DISPATCH_LIST ? (item, at) => reader.readDispatch(list, item, at) : void 0;
  const seen = /* @__PURE__ */ new Set();
  let isInOrder;
  sink.environment({ profiler: "rocprofv3" });
  await readLists((list) => {
    seen.add(list);
    if (reader.tables.has(list)) return reader.tables.get(list);
    if (!/^(buffer|callback)_records/.test(list)) return void 0;
    isInOrder ??= seen.has("kernel_symbols");
    if (isInOrder) return hostEvents(list) ?? (reader.rangeTexts.size === 0 ? dispatches(list) : void 0);
    return list === COUNTER_LIST ? () => reader.hasCounters = true : void 0;
  });
  if (!isInOrder) await readLists(hostEvents);
  if (!isInOrder || reader.rangeTexts.size > 0) await readLists(dispatches);
}
export {
  readRocprofv3Json
};
