import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readLargeTable,
  readSlice
} from "./formats.parse.csv.dispatches.shared.js";
import "./formats.threads.slices.shared.js";
import "./formats.parse.csv.dispatch-columns.shared.js";
import "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import "./formats.parse.operations.shared.js";
import "./formats.parse.bytes.shared.js";
import "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  readLargeTable,
  readSlice
};
