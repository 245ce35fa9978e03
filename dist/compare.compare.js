import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  compare
} from "./compare.causes.code.shared.js";
import "./compare.overall.shared.js";
import "./compare.judge.shared.js";
import "./compare.history.shared.js";
import "./compare.causes.kernel.shared.js";
import "./simple-statistics.dist.simple-statistics.shared.js";
import "./profile.environment.shared.js";
import "./metrics.build.shared.js";
import "./metrics.profile-view.shared.js";
import "./metrics.counters.shared.js";
import "./metrics.code.shared.js";
import "./counters.devices.shared.js";
import "./profile.changed-builds.shared.js";
import "./profile.pattern.shared.js";
import "./stats.order.shared.js";
import "./metrics.occupancy.shared.js";
import "./hardware.versions.shared.js";
import "./profile.listing.shared.js";
import "./profile.names.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./profile.kernels.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  compare
};
