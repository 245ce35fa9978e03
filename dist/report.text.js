import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  resultsText,
  summaryText
} from "./report.text.shared.js";
import "./report.table.shared.js";
import "./report.wording.summary.shared.js";
import "./report.wording.base.shared.js";
import "./compare.base-evidence.shared.js";
import "./report.wording.digest.shared.js";
import "./report.names.distinct.shared.js";
import "./report.phrase.shared.js";
import "./report.numbers.shared.js";
import "./metrics.code.shared.js";
import "./profile.names.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./report.escape.shared.js";
import "./metrics.catalog.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import "./runtime.shared.js";
export {
  resultsText,
  summaryText
};
