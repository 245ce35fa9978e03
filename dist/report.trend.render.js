import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  HOT_KERNELS,
  renderTrends
} from "./report.trend.listing.shared.js";
import "./report.table.shared.js";
import "./report.trend.data.shared.js";
import "./report.names.distinct.shared.js";
import "./report.phrase.shared.js";
import "./report.numbers.shared.js";
import "./profile.names.shared.js";
import "./digest.shared.js";
import "./report.escape.shared.js";
import "./collections.shared.js";
import "./runtime.shared.js";
export {
  HOT_KERNELS,
  renderTrends
};
