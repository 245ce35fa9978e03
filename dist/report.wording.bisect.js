import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  shortCommit
} from "./report.phrase.shared.js";
import "./report.numbers.shared.js";
import {
  clip,
  oneLine
} from "./report.escape.shared.js";
import "./runtime.shared.js";

// src/report/wording/bisect.ts
function bisectLines({ suspects, comparison: { verdict } }) {
  const listed = suspects.map(({ id, subject }) => `  ${shortCommit(id)} ${clip(oneLine(subject), 100)}`);
  if (suspects.length === 0) {
    return [
      verdict === "inconclusive" ? "The bad commit is not surely slower than the good one on this card, so nothing was searched. Raise --max-runs, or lower --threshold." : "The bad commit is not slower than the good one on this card, so nothing was searched. If it should be, check that --build rebuilds what differs between them."
    ];
  }
  if (verdict === "pass") {
    return [
      "The slowdown built up in steps that are each too small to block. It passed its halfway point at:",
      ...listed
    ];
  }
  return suspects.length === 1 ? ["The first slow commit is:", ...listed] : ["The first slow commit is one of these, of which only the last could be measured:", ...listed];
}
export {
  bisectLines
};
