import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readHostEvent,
  timing
} from "./formats.parse.sqlite.database.shared.js";
import {
  impossibleDuration,
  impossibleShape
} from "./formats.records.shared.js";
import {
  kindOfOperation,
  workItems
} from "./formats.parse.operations.shared.js";
import "./formats.errors.shared.js";
import "./profile.dead-counters.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/sqlite/roctracer.ts
function readOperations(database, sql, sink, firstSession = "") {
  let session = firstSession;
  for (const operation of database.rows(sql)) {
    session = operation.session || session;
    const { id, correlation, agent, queue, start, durationNs, bytes } = operation;
    const kind = kindOfOperation(operation.type ?? "");
    const name = operation.name || operation.type || "";
    const timed = { session, thread: 0, correlation, start, durationNs };
    if (kind === "copy") readHostEvent(database, { ...timed, kind, name: operation.type ?? "", bytes }, sink);
    if (kind !== "kernel") continue;
    const workgroup = operation.workgroup ?? 0;
    const grid = operation.call ? workItems(operation.call, operation.grid ?? 0, workgroup) : operation.grid ?? 0;
    const record = { ...timed, line: id, process: session, id, agent, queue, symbol: name, grid, workgroup };
    const fault = name ? impossibleShape(record) ?? impossibleDuration(record) : "the kernel has no name";
    if (fault) sink.damaged(`${database.path}, operation ${id}`, fault);
    else sink.dispatch(record);
  }
}
var RPD_CALLS = `SELECT pid || '' AS session, tid * 1.0 AS thread, id * 1.0 AS correlation, ${timing("start", '"end"')},
  iif(apiName = 'UserMarker', 'range', 'hip') AS kind, iif(apiName = 'UserMarker', args, apiName) || '' AS name
  FROM api WHERE apiName = 'UserMarker' OR apiName GLOB 'hip*' OR apiName GLOB 'cu*'`;
var RPD_OPERATION = `SELECT o.id * 1.0 AS id, o.gpuId || '' AS agent, o.queueId * 1.0 AS queue, ${timing("o.start", 'o."end"')},
  (SELECT string || '' FROM rocpd_string WHERE id = o.opType_id) AS type,
  (SELECT string || '' FROM rocpd_string WHERE id = o.description_id) AS name`;
var RPD_OPERATIONS_ALONE = `${RPD_OPERATION}, '' AS session, -1 AS correlation FROM rocpd_op o`;
var RPD_OPERATIONS_WITH_CALLS = `${RPD_OPERATION}, coalesce(a.pid, '') || '' AS session, coalesce(a.id, -1) * 1.0 AS correlation,
  n.string || '' AS call, c.size * 1.0 AS bytes, 1.0 * k.gridX * k.gridY * k.gridZ AS grid,
  1.0 * k.workgroupX * k.workgroupY * k.workgroupZ AS workgroup
  FROM (SELECT op_id, min(api_id) AS api_id
    FROM (SELECT op_id, api_id FROM rocpd_api_ops UNION ALL SELECT id, NULL FROM rocpd_op) GROUP BY op_id) link
  CROSS JOIN rocpd_op o ON o.id = link.op_id
  LEFT JOIN rocpd_api a ON a.id = link.api_id LEFT JOIN rocpd_string n ON n.id = a.apiName_id
  LEFT JOIN rocpd_kernelapi k ON k.api_ptr_id = a.id AND n.string NOT LIKE '%Graph%'
  LEFT JOIN rocpd_copyapi c ON c.api_ptr_id = a.id`;
var RPD_FIRST_PROCESS = `SELECT coalesce(pid, '') || '' AS pid FROM rocpd_api WHERE id = (SELECT api_id FROM rocpd_api_ops)`;
function readRpd(database, sink) {
  sink.environment({ profiler: "rocmProfileData" });
  const hasCalls = database.has("api", "rocpd_api_ops", "rocpd_kernelapi", "rocpd_copyapi");
  for (const call of hasCalls ? database.rows(RPD_CALLS) : []) readHostEvent(database, call, sink);
  const first = hasCalls ? database.row(RPD_FIRST_PROCESS) : void 0;
  readOperations(database, hasCalls ? RPD_OPERATIONS_WITH_CALLS : RPD_OPERATIONS_ALONE, sink, first?.pid);
}
var ROCPROF_ROW = `coalesce(pid, '') || '' AS session, "Index" * 1.0 AS correlation, ${timing("BeginNs", "EndNs")}`;
function readRocprofDatabase(database, sink) {
  sink.environment({ profiler: "rocprof" });
  for (const kind of ["hip", "hsa", "copy"]) {
    const table = kind.toUpperCase();
    const sql = `SELECT ${ROCPROF_ROW}, tid * 1.0 AS thread, '${kind}' AS kind, Name || '' AS name FROM "${table}"`;
    for (const event of database.has(table) ? database.rows(sql) : []) readHostEvent(database, event, sink);
  }
  const hasRows = (table) => database.has(table) && database.row(`SELECT 1 FROM ${table} LIMIT 1`);
  const select = (columns) => `SELECT rowid * 1.0 AS id, "queue-id" * 1.0 AS queue, ${ROCPROF_ROW}, ${columns}`;
  if (hasRows("KERN")) {
    const shape = "grd * 1.0 AS grid, wgr * 1.0 AS workgroup";
    readOperations(database, select(`"gpu-id" || '' AS agent, KernelName || '' AS name, ${shape} FROM KERN`), sink);
  } else if (hasRows("OPS")) {
    readOperations(database, select(`"dev-id" || '' AS agent, Name || '' AS type FROM OPS`), sink);
  }
}
export {
  readRocprofDatabase,
  readRpd
};
