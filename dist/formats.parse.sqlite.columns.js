import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  indexColumns,
  queryColumns,
  scanColumns
} from "./formats.parse.sqlite.columns.shared.js";
import "./formats.parse.sqlite.database.shared.js";
import "./formats.tally.paged-column.shared.js";
import "./formats.threads.pool.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./formats.errors.shared.js";
import "./digest.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  indexColumns,
  queryColumns,
  scanColumns
};
