import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  operationReader
} from "./formats.parse.sqlite.roctracer.shared.js";
import {
  scanColumns
} from "./formats.parse.sqlite.columns.shared.js";
import {
  readHostEvent,
  timeColumns
} from "./formats.parse.sqlite.database.shared.js";
import "./formats.tally.paged-column.shared.js";
import "./formats.threads.pool.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./formats.parse.operations.shared.js";
import "./formats.records.shared.js";
import "./formats.errors.shared.js";
import "./digest.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/sqlite/rocprof.ts
var ROW = { pid: "pid * 1.0", correlation: '"Index" * 1.0', ...timeColumns("BeginNs", "EndNs") };
var CALL = { ...ROW, thread: "tid * 1.0", text: "Name" };
var OPERATION = { ...ROW, id: "rowid", queue: '"queue-id" * 1.0' };
var OPERATIONS = {
  KERN: { ...OPERATION, agent: '"gpu-id" * 1.0', text: "KernelName", grid: "grd * 1.0", workgroup: "wgr * 1.0" },
  OPS: { ...OPERATION, agent: '"dev-id" * 1.0', text: "Name", grid: "0", workgroup: "0" }
};
var sessionOf = (pid = Number.NaN) => Number.isNaN(pid) ? "" : `${pid}`;
async function readCalls(database, kind, share, sink) {
  const names = [];
  for await (const rows of scanColumns(database, `"${kind.toUpperCase()}"`, CALL, share, names)) {
    for (let at = 0; at < rows.text.length; at++) {
      const call = {
        kind,
        name: names[rows.text[at]],
        session: sessionOf(rows.pid[at]),
        thread: rows.thread[at] || 0,
        correlation: rows.correlation[at],
        start: rows.start[at],
        durationNs: rows.durationNs[at]
      };
      readHostEvent(database, call, sink);
    }
  }
}
async function readRocprofDatabase(database, sink, threads) {
  sink.environment({ profiler: "rocprof" });
  const share = { key: "rowid", threads };
  const hasRows = (table2) => database.has(table2) && database.row(`SELECT 1 FROM "${table2}" LIMIT 1`);
  for (const kind of ["hip", "hsa", "copy"]) {
    if (hasRows(kind.toUpperCase())) await readCalls(database, kind, share, sink);
  }
  const table = ["KERN", "OPS"].find(hasRows);
  if (!table) return;
  const read = operationReader(database, sink);
  const names = [];
  for await (const rows of scanColumns(database, table, OPERATIONS[table], share, names)) {
    for (let at = 0; at < rows.id.length; at++) {
      const name = names[rows.text[at]];
      read({
        id: rows.id[at],
        session: sessionOf(rows.pid[at]),
        correlation: rows.correlation[at],
        agent: `${rows.agent[at]}`,
        queue: rows.queue[at] || 0,
        start: rows.start[at],
        durationNs: rows.durationNs[at],
        type: table === "OPS" ? name : "",
        name,
        grid: rows.grid[at] || 0,
        workgroup: rows.workgroup[at] || 0
      });
    }
  }
}
export {
  readRocprofDatabase
};
