import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  queryColumns,
  scanColumns
} from "./formats.parse.sqlite.columns.shared.js";
import "./formats.parse.sqlite.database.shared.js";
import "./formats.threads.pool.shared.js";
import "./formats.errors.shared.js";
import "./profile.dead-counters.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  queryColumns,
  scanColumns
};
