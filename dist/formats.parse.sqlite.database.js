import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Database,
  damagedDatabase,
  readHostEvent,
  timeColumns,
  withDatabase
} from "./formats.parse.sqlite.database.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./formats.errors.shared.js";
import "./collections.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  Database,
  damagedDatabase,
  readHostEvent,
  timeColumns,
  withDatabase
};
