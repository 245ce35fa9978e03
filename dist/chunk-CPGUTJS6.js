import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  outcomeOf
} from "./chunk-FOSBH575.js";

// src/gate/fail-on.ts
function fails(result, failOn) {
  const outcome = outcomeOf(result);
  if (outcome === "error") return true;
  if (result.recorded || failOn.includes("never")) return false;
  if (failOn.some((listed) => listed === outcome)) return true;
  const findings = outcome === "accepted" ? [] : result.comparison?.findings ?? [];
  const warnings = [...result.warnings, ...result.comparison?.warnings ?? []];
  return failOn.includes("warning") && (warnings.length > 0 || findings.some(({ level }) => level !== "info"));
}

export {
  fails
};
