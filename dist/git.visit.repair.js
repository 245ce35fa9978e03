import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  loadAfterRepair,
  repairCheckout
} from "./git.visit.repair.shared.js";
import "./git.visit.journal.shared.js";
import "./system.lock.shared.js";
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
  loadAfterRepair,
  repairCheckout
};
