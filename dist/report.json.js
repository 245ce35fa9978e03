import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  outcomeOf,
  worstOutcome
} from "./compare.base-evidence.shared.js";
import "./metrics.code.shared.js";
import "./hardware.device.shared.js";
import {
  inertJson
} from "./report.escape.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import "./runtime.shared.js";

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
  const { comparison, error, warnings, notes, base } = only;
  if (!comparison) return json({ verdict: outcomeOf(only), error, notes }, kernels);
  const allNotes = [...notes ?? [], ...comparison.notes ?? []];
  return json(
    {
      ...comparison,
      base,
      warnings: [...warnings, ...comparison.warnings],
      notes: allNotes.length > 0 ? allNotes : void 0
    },
    kernels
  );
}
export {
  resultsJson,
  summaryJson
};
