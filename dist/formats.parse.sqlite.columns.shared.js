import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  withDatabase
} from "./formats.parse.sqlite.database.shared.js";
import {
  inPieces,
  inThreads
} from "./formats.threads.pool.shared.js";

// src/formats/parse/sqlite/columns.ts
var VALUES_PER_QUERY = 1 << 17;
var QUERIES_PER_THREAD = 8;
function queryColumns({ file, sql, values }) {
  return withDatabase(
    file,
    (database) => Object.fromEntries(
      Object.entries(database.row(sql, ...values)).map(([name, json]) => [
        name,
        new Float64Array(JSON.parse(json))
      ])
    )
  );
}
async function* scanColumns(database, table, columns, { guid, threads }) {
  const selected = Object.entries(columns).map(([name, value]) => `json_group_array(${value}) AS ${name}`);
  const rows = Math.ceil(VALUES_PER_QUERY / selected.length);
  const sql = `SELECT ${selected} FROM ${table} WHERE id >= ? AND id < ? ${guid === void 0 ? "" : "AND guid = ?"}`;
  const firstFrom = (id) => database.row(`SELECT id FROM ${table} WHERE id >= ? ORDER BY id LIMIT 1`, id)?.id;
  const queries = [];
  for (let id = firstFrom(0); typeof id === "number"; id = firstFrom(id + rows)) {
    queries.push({ file: database.file, sql, values: [id, id + rows, guid ?? []].flat() });
  }
  yield* inThreads(
    "columns",
    queries,
    inPieces(Math.min(threads, Math.ceil(queries.length / QUERIES_PER_THREAD)))
  );
}

export {
  queryColumns,
  scanColumns
};
