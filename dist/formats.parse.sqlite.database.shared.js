import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inTemporaryFolder
} from "./system.temporary.shared.js";
import {
  explainUnzipFailure,
  isGzipped,
  truncated,
  unzipped
} from "./formats.errors.shared.js";
import {
  entry
} from "./collections.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/formats/parse/sqlite/database.ts
import { createWriteStream, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
var timeColumns = (start = "start", end = '"end"') => ({
  start: `${start} * 1.0`,
  durationNs: `1.0 * (${end} - ${start})`
});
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
  statements = /* @__PURE__ */ new Map();
  has(...tables) {
    return tables.every((table) => this.tables.has(table));
  }
  *rows(sql, ...values) {
    const statement = this.connection.prepare(sql);
    yield* statement.iterate(...values);
  }
  row(sql, ...values) {
    return entry(this.statements, sql, () => this.connection.prepare(sql)).get(...values);
  }
  /** The first column of the first row, or '' if that is no text. */
  text(sql, ...values) {
    const [text] = Object.values(this.row(sql, ...values) ?? {});
    return typeof text === "string" ? text : "";
  }
  define(name, run) {
    this.connection.function(name, { varargs: true, directOnly: true }, run);
  }
};
var damagedDatabase = (path, reason) => new UserError(`${path} is truncated, damaged or of an unknown schema (${reason}). Copy or measure it again.`);
async function withDatabase(path, read) {
  const sqlite = process.getBuiltinModule("node:sqlite");
  if (!sqlite) {
    throw new UserError(
      `${path} is an SQLite database, which needs Node 22.13 or newer; this is ${process.version}. Use a newer Node, or profile with --output-format csv.`
    );
  }
  if (!isGzipped(path)) return await readPlain(sqlite, path, path, read);
  return await inTemporaryFolder(async (folder) => {
    const file = join(folder, "results.db");
    await pipeline(unzipped(path), createWriteStream(file)).catch((error) => {
      throw explainUnzipFailure(error, path);
    });
    return readPlain(sqlite, path, file, read);
  });
}
async function readPlain(sqlite, path, file, read) {
  let connection;
  try {
    connection = new sqlite.DatabaseSync(file, { readOnly: true });
    const database = new Database(path, file, connection);
    if (statSync(file).size % database.row("PRAGMA page_size").page_size !== 0)
      throw truncated(path);
    return await read(database);
  } catch (error) {
    const { code = "" } = error;
    const isInFile = error instanceof SyntaxError || code === "ERR_SQLITE_ERROR" || code === "ERR_OUT_OF_RANGE";
    if (!isInFile) throw error;
    throw damagedDatabase(path, messageOf(error));
  } finally {
    connection?.close();
  }
}
function readHostEvent({ path }, event, sink) {
  if (typeof event.name === "string" && typeof event.durationNs === "number" && event.durationNs >= 0)
    sink.hostEvent(event);
  else sink.damaged(`${path}, ${event.name}`, "the timestamps cannot be true");
}

export {
  timeColumns,
  Database,
  damagedDatabase,
  withDatabase,
  readHostEvent
};
