import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  explainUnzipFailure,
  isGzipped,
  truncated,
  unzipped
} from "./formats.errors.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/formats/parse/sqlite/database.ts
import { createWriteStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
var timing = (start, end) => `${start} * 1.0 AS start, 1.0 * (${end} - ${start}) AS durationNs`;
var Database = class {
  /** `path` is the user's name for it, and `file` is plain. */
  constructor(path, file, connection) {
    this.path = path;
    this.file = file;
    this.connection = connection;
    this.tables = new Set([...this.rows("SELECT name FROM sqlite_master")].map(({ name }) => name));
  }
  path;
  file;
  connection;
  tables;
  has(...tables) {
    return tables.every((table) => this.tables.has(table));
  }
  *rows(sql, ...values) {
    const statement = this.connection.prepare(sql);
    yield* statement.iterate(...values);
  }
  row(sql, ...values) {
    return this.connection.prepare(sql).get(...values);
  }
};
async function withDatabase(path, read) {
  const sqlite = process.getBuiltinModule("node:sqlite");
  if (!sqlite) {
    throw new UserError(
      `${path} is an SQLite database, which needs Node 22.13 or newer; this is ${process.version}. Use a newer Node, or profile with --output-format csv.`
    );
  }
  const folder = isGzipped(path) ? mkdtempSync(join(tmpdir(), "rocprof-gate-")) : void 0;
  let connection;
  try {
    const file = folder ? join(folder, "results.db") : path;
    if (folder) await pipeline(unzipped(path), createWriteStream(file));
    connection = new sqlite.DatabaseSync(file, { readOnly: true });
    const database = new Database(path, file, connection);
    if (statSync(file).size % database.row("PRAGMA page_size").page_size !== 0)
      throw truncated(path);
    return await read(database);
  } catch (error) {
    const { code = "" } = error;
    const isInFile = error instanceof SyntaxError || code === "ERR_SQLITE_ERROR" || code === "ERR_OUT_OF_RANGE";
    if (!isInFile) throw explainUnzipFailure(error, path);
    throw new UserError(
      `${path} is truncated, damaged or of an unknown schema (${messageOf(error)}). Copy or measure it again.`
    );
  } finally {
    connection?.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
function readHostEvent({ path }, event, sink) {
  if (typeof event.name === "string" && typeof event.durationNs === "number" && event.durationNs >= 0)
    sink.hostEvent(event);
  else sink.damaged(`${path}, ${event.name}`, "the timestamps cannot be true");
}

export {
  timing,
  Database,
  withDatabase,
  readHostEvent
};
