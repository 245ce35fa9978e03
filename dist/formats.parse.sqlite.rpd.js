import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  operationReader
} from "./formats.parse.sqlite.roctracer.shared.js";
import {
  indexColumns,
  scanColumns
} from "./formats.parse.sqlite.columns.shared.js";
import {
  readHostEvent,
  timeColumns
} from "./formats.parse.sqlite.database.shared.js";
import {
  PagedColumn
} from "./formats.tally.paged-column.shared.js";
import "./formats.threads.pool.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import {
  workItems
} from "./formats.parse.operations.shared.js";
import "./formats.records.shared.js";
import "./formats.errors.shared.js";
import "./digest.shared.js";
import {
  remembered
} from "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/sqlite/rpd.ts
var MARKER = "UserMarker";
var MARKER_IDS = `SELECT group_concat(CAST(id AS INTEGER)) FROM rocpd_string WHERE string = '${MARKER}'`;
var CALL = { id: "id", pid: "pid", thread: "tid * 1.0", name: "apiName_id", ...timeColumns() };
var LAUNCH = { grid: "1.0 * gridX * gridY * gridZ", workgroup: "1.0 * workgroupX * workgroupY * workgroupZ" };
var OPERATION = {
  id: "id",
  agent: "gpuId",
  queue: "queueId * 1.0",
  type: "opType_id",
  name: "description_id",
  ...timeColumns()
};
var STRING = "SELECT string || '' FROM rocpd_string WHERE id = ?";
var FIRST_PROCESS = "SELECT pid || '' FROM rocpd_api WHERE id = (SELECT api_id FROM rocpd_api_ops)";
function kindOfCall(name) {
  if (name === MARKER) return "range";
  return /^(hip|cu)/.test(name) ? "hip" : void 0;
}
async function readCalls(database, share, stringOf, sink) {
  const [pids, names] = [new PagedColumn(), new PagedColumn()];
  const kindOf = remembered((name) => kindOfCall(stringOf(name)));
  const text = `CASE WHEN apiName_id IN (${database.text(MARKER_IDS)}) THEN (SELECT args FROM api WHERE api.id = rocpd_api.id) END`;
  const texts = [];
  for await (const rows of scanColumns(database, "rocpd_api", { ...CALL, text }, share, texts)) {
    for (let at = 0; at < rows.id.length; at++) {
      const id = rows.id[at];
      const name = rows.name[at];
      pids.set(id, rows.pid[at]);
      names.set(id, name);
      const kind = kindOf(name);
      if (!kind) continue;
      const call = {
        kind,
        name: kind === "range" ? texts[rows.text[at]] ?? "" : stringOf(name),
        session: `${rows.pid[at]}`,
        thread: rows.thread[at],
        correlation: id,
        start: rows.start[at],
        durationNs: rows.durationNs[at]
      };
      readHostEvent(database, call, sink);
    }
  }
  const { callOf } = await indexColumns(database, "rocpd_api_ops", "op_id", { callOf: "api_id" }, share);
  const launches = await indexColumns(database, "rocpd_kernelapi", "api_ptr_id", LAUNCH, share);
  const copies = await indexColumns(database, "rocpd_copyapi", "api_ptr_id", { bytes: "size * 1.0" }, share);
  return (operation) => {
    const call = callOf.get(operation.id);
    const name = stringOf(names.get(call));
    if (!name) return;
    operation.session = `${pids.get(call)}`;
    operation.correlation = call;
    operation.bytes = copies.bytes.get(call);
    if (name.includes("Graph")) return;
    operation.workgroup = launches.workgroup.get(call);
    operation.grid = workItems(name, launches.grid.get(call), operation.workgroup);
  };
}
async function readRpd(database, sink, threads) {
  sink.environment({ profiler: "rocmProfileData" });
  const share = { key: "rowid", threads };
  const stringOf = remembered((id) => database.text(STRING, id));
  const hasCalls = database.has("api", "rocpd_api_ops", "rocpd_kernelapi", "rocpd_copyapi");
  const addCall = hasCalls ? await readCalls(database, share, stringOf, sink) : void 0;
  const read = operationReader(database, sink, hasCalls ? database.text(FIRST_PROCESS) : "");
  for await (const rows of scanColumns(database, "rocpd_op", OPERATION, share)) {
    for (let at = 0; at < rows.id.length; at++) {
      const operation = {
        id: rows.id[at],
        session: "",
        correlation: -1,
        agent: `${rows.agent[at]}`,
        queue: rows.queue[at] || 0,
        start: rows.start[at],
        durationNs: rows.durationNs[at],
        type: stringOf(rows.type[at]),
        name: stringOf(rows.name[at]),
        grid: 0,
        workgroup: 0,
        bytes: 0
      };
      addCall?.(operation);
      read(operation);
    }
  }
}
export {
  readRpd
};
