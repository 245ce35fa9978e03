import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readHistory,
  readLocalHistory
} from "./baselines.histories.shared.js";
import "./baselines.find.shared.js";
import "./baselines.jobs.shared.js";
import "./baselines.branch-store.shared.js";
import "./baselines.layout.shared.js";
import "./git.local-repository.shared.js";
import "./report.phrase.shared.js";
import "./report.numbers.shared.js";
import "./compare.history.shared.js";
import "./compare.causes.kernel.shared.js";
import "./simple-statistics.dist.simple-statistics.shared.js";
import "./profile.environment.shared.js";
import "./metrics.profile-view.shared.js";
import "./metrics.counters.shared.js";
import "./metrics.code.shared.js";
import "./counters.devices.shared.js";
import "./profile.pattern.shared.js";
import "./stats.order.shared.js";
import "./metrics.occupancy.shared.js";
import "./hardware.versions.shared.js";
import "./profile.names.shared.js";
import "./profile.dead-counters.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./report.escape.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./profile.kernels.shared.js";
import "./collections.shared.js";
import "./git.remote.shared.js";
import "./git.checkout.shared.js";
import "./git.batch.shared.js";
import "./system.credentials.shared.js";
import "./system.strays.shared.js";
import "./system.top-folder.shared.js";
import "./valibot.dist.index.shared.js";
import "./system.files.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";
export {
  readHistory,
  readLocalHistory
};
