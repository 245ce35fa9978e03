import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  outcomeOf,
  worstOutcome
} from "./chunk-FOSBH575.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import {
  inertJson
} from "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";

// src/report/json.ts
var MOST_INDENTED = 200;
function json(data, kernels) {
  return `${inertJson(JSON.stringify(data, void 0, kernels > MOST_INDENTED ? void 0 : 2))}
`;
}
var summaryJson = (summary) => json(summary, summary.kernels.length);
function resultsJson(results) {
  const kernels = results.reduce((sum, { comparison: comparison2 }) => sum + (comparison2?.kernels.length ?? 0), 0);
  const [only] = results;
  if (!only || results.length > 1) return json({ verdict: worstOutcome(results), results }, kernels);
  const { comparison, error, warnings } = only;
  if (!comparison) return json({ verdict: outcomeOf(only), error }, kernels);
  return json({ ...comparison, warnings: [...warnings, ...comparison.warnings] }, kernels);
}
export {
  resultsJson,
  summaryJson
};
