import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  damagedDatabase,
  withDatabase
} from "./formats.parse.sqlite.database.shared.js";
import {
  PagedColumn
} from "./formats.tally.paged-column.shared.js";
import {
  inPieces,
  inThreads
} from "./formats.threads.pool.shared.js";
import {
  shortened
} from "./digest.shared.js";
import {
  remembered
} from "./collections.shared.js";

// src/formats/parse/sqlite/columns.ts
var VALUES_PER_QUERY = 1 << 18;
var QUERIES_PER_THREAD = 4;
function queryColumns({ file, columns, from, values, mostRows, textColumn }) {
  return withDatabase(file, (database) => {
    const numbers = columns.map(() => new Float64Array(mostRows));
    const texts = [];
    const placeOf = remembered((text) => texts.push(text) - 1);
    let rows = 0;
    database.define("take", (...row) => {
      for (let at = 0; at < row.length; at++) {
        const value = at === textColumn ? placeOf(shortened(`${row[at] ?? ""}`)) : row[at];
        numbers[at][rows] = typeof value === "number" ? value : Number.NaN;
      }
      rows++;
      return null;
    });
    database.row("PRAGMA cache_size = 32");
    database.row(`SELECT count(take(${columns})) ${from}`, ...values);
    if (rows > mostRows) throw damagedDatabase(file, "the ids of a table repeat");
    return { numbers: numbers.map((column) => column.subarray(0, rows)), texts };
  });
}
async function* scanColumns(database, table, columns, { key, guid, threads }, texts = []) {
  const names = Object.keys(columns);
  const mostRows = Math.ceil(VALUES_PER_QUERY / names.length);
  const textColumn = names.indexOf("text");
  const from = `FROM ${table} WHERE ${key} >= ? AND ${key} < ? ${guid === void 0 ? "" : "AND guid = ?"}`;
  const first = `SELECT ${key} AS id FROM ${table} WHERE ${key} >= ? ORDER BY ${key} LIMIT 1`;
  const firstFrom = (id) => database.row(first, id)?.id;
  const queries = [];
  for (let id = firstFrom(0); typeof id === "number"; id = firstFrom(id + mostRows)) {
    const values = [id, id + mostRows, guid ?? []].flat();
    queries.push({ file: database.file, columns: Object.values(columns), from, values, mostRows, textColumn });
  }
  const sharing = inPieces(Math.min(threads, Math.ceil(queries.length / QUERIES_PER_THREAD)));
  for await (const found of inThreads("columns", queries, sharing)) {
    const before = texts.length;
    for (const text of found.texts) texts.push(text);
    const columnAt = (at) => at === textColumn ? found.numbers[at]?.map((place) => before + place) : found.numbers[at];
    yield Object.fromEntries(names.map((name, at) => [name, columnAt(at)]));
  }
}
async function indexColumns(database, table, id, columns, share, texts) {
  const indexes = Object.keys(columns).map((name) => [name, new PagedColumn()]);
  for await (const rows of scanColumns(database, table, { ...columns, id }, share, texts)) {
    for (const [name, index] of indexes) {
      const [ids, values] = [rows.id, rows[name]];
      for (let at = 0; at < ids.length; at++) index.set(ids[at], values[at]);
    }
  }
  return Object.fromEntries(indexes);
}

export {
  queryColumns,
  scanColumns,
  indexColumns
};
