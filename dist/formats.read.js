import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  isStoredProfile,
  readCeilingsSetting,
  readRun,
  readRuns,
  readSides
} from "./formats.read.shared.js";
import "./formats.discover.compute.shared.js";
import "./formats.read-source.shared.js";
import "./formats.profile-file.shared.js";
import "./formats.discover.file-names.shared.js";
import "./formats.discover.foreign.shared.js";
import "./formats.parse.csv.dispatches.shared.js";
import "./formats.threads.slices.shared.js";
import "./formats.parse.csv.dispatch-columns.shared.js";
import "./formats.tally.paged-column.shared.js";
import "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import "./profile.environment.shared.js";
import "./counters.devices.shared.js";
import "./profile.changed-builds.shared.js";
import "./profile.pattern.shared.js";
import "./stats.order.shared.js";
import "./profile.listing.shared.js";
import "./profile.names.shared.js";
import "./formats.parse.rocminfo.shared.js";
import "./formats.parse.roctracer.lines.shared.js";
import "./formats.parse.operations.shared.js";
import "./formats.parse.text.shared.js";
import "./formats.parse.bytes.shared.js";
import "./formats.parse.agents.shared.js";
import "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./profile.kernels.shared.js";
import "./code.magic.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./valibot.dist.index.shared.js";
import "./system.files.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  isStoredProfile,
  readCeilingsSetting,
  readRun,
  readRuns,
  readSides
};
