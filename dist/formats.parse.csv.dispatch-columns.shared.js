import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  kindOfDomain
} from "./formats.records.shared.js";

// src/formats/parse/csv/dispatch-columns.ts
var axes = (name) => ["x", "y", "z"].map((axis) => `${name}_${axis}`);
var COLUMNS = {
  symbol: ["kernel_name", "kernelname"],
  id: ["dispatch_id", "index"],
  agent: ["agent_id", "gpu_id", "gpu-id"],
  queue: ["queue_id", "queue-id"],
  stream: ["stream_id"],
  session: ["guid"],
  process: ["guid", "application", "process_id", "pid"],
  thread: ["thread_id", "tid"],
  correlation: ["correlation_id"],
  grid: ["grid_size", "grd"],
  workgroup: ["workgroup_size", "wgr"],
  ldsBytes: ["lds_block_size", "group_segment_size", "lds_per_workgroup", "lds"],
  scratchBytes: ["scratch_size", "private_segment_size", "scratch_per_workitem", "scr"],
  vgprs: ["vgpr_count", "arch_vgpr", "vgpr"],
  agprs: ["accum_vgpr_count", "accum_vgpr"],
  sgprs: ["sgpr_count", "sgpr"],
  start: ["start_timestamp", "beginns"],
  end: ["end_timestamp", "endns", "stop_timestamp"],
  operation: ["operation"],
  counter: ["counter_name"],
  value: ["counter_value"]
};
var NOT_A_COUNTER = new RegExp(
  `^(${Object.values(COLUMNS).flat().join("|")}|queue[-_]\\w+|kernel_id|wave_size|obj|sig|fbar|xcc_index|node|domain|dispatchns|completens|duration(ns)?)([_.]\\d+)?$`,
  "i"
);
function isDispatchTable(header) {
  if (header.has("total_ops")) return false;
  return header.has(...COLUMNS.symbol) && header.has(...COLUMNS.grid, "grid_size_x", ...COLUMNS.start);
}
var isOperationsTable = (header) => isDispatchTable(header) && header.has(...COLUMNS.operation);
function profilerOf(header) {
  if (header.has("obj", "kernelname")) return "rocprof";
  return header.has("kernel_id", "agent_id", "counter_name") ? "rocprofv3" : "rocprofv2";
}
function counterNameOf(heading) {
  if (!heading.includes("_")) return heading;
  return heading.toUpperCase().replace(/_(SUM|AVR|MIN|MAX|EXPAND)$/, (suffix) => suffix.toLowerCase());
}
var isHardwareCounter = (name) => /^(SQC?|T[ACD][ACP]?|GRBM|SPI|CP[CF]|GL[12]C|GDS)_/.test(name);
function columnsOf(header) {
  return Object.fromEntries(Object.entries(COLUMNS).map(([key, names]) => [key, header.find(...names)]));
}
function sizeColumns(header, whole, name) {
  return whole >= 0 ? [whole] : axes(name).map((axis) => header.find(axis)).filter((column) => column >= 0);
}
function counterColumns(header) {
  if (header.has("kind", "grid_size_x")) return [];
  return header.names.map((name) => name.replaceAll(" ", "_")).flatMap(
    (name, column) => /^[A-Za-z]\w*(\[\d+\])?$/.test(name) && !NOT_A_COUNTER.test(name) ? { column, name: counterNameOf(name) } : []
  );
}
var hasDispatchIds = (header) => header.has(...COLUMNS.id) && !isOperationsTable(header);

// src/formats/parse/csv/host-events.ts
function isHostTable(header) {
  return header.has("start_timestamp") && (header.has("direction") || header.has("domain") && header.has("function"));
}
function hostEventReader(header, sink) {
  const domain = header.find("domain");
  const name = header.find("function", "direction");
  const session = header.find("guid");
  const thread = header.find("thread_id");
  const correlation = header.find("correlation_id");
  const start = header.find("start_timestamp");
  const end = header.find("end_timestamp", "stop_timestamp");
  return {
    textColumn: name,
    textSpansLines: domain >= 0,
    read(row) {
      const durationNs = row.duration(start, end);
      if (!(durationNs >= 0)) return "the timestamps cannot be true";
      if (thread >= 0 && Number.isNaN(row.number(thread))) return "the thread id is not a number";
      const kind = domain < 0 ? "copy" : kindOfDomain(row.text(domain));
      if (!kind) return void 0;
      sink.hostEvent({
        kind,
        name: row.text(name),
        session: row.text(session),
        thread: row.number(thread) || 0,
        correlation: row.number(correlation),
        start: row.number(start),
        durationNs
      });
      return void 0;
    }
  };
}

export {
  isDispatchTable,
  isOperationsTable,
  profilerOf,
  isHardwareCounter,
  columnsOf,
  sizeColumns,
  counterColumns,
  hasDispatchIds,
  isHostTable,
  hostEventReader
};
