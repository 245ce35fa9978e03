import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  table
} from "./report.table.shared.js";
import {
  shortNames
} from "./report.names.distinct.shared.js";
import {
  formatFraction,
  formatValue,
  plural
} from "./report.numbers.shared.js";
import "./profile.names.shared.js";
import "./digest.shared.js";
import {
  terminalSafe
} from "./report.escape.shared.js";
import "./collections.shared.js";
import "./runtime.shared.js";

// src/report/calibration.ts
var MOST_KERNELS = 30;
var percent = (fraction) => fraction === void 0 ? "" : formatFraction(fraction);
function advice({ verdicts, twoRuns, allRuns = 0, threshold }) {
  if (twoRuns === void 0) return "No kernel could be judged. Check that the workload launches kernels of its own.";
  if (verdicts.includes("regression") || allRuns > 2 * threshold) {
    return 'This runner or workload is noisy. Launch each kernel more often and on larger inputs, and keep other work off the GPU. If that cannot be done, set "judge: work" to block on counters alone.';
  }
  return "This runner is steady enough for the threshold.";
}
function calibrationText(calibration) {
  const { gpu = "an unknown GPU", runs, verdicts, kernels, threshold, warnings } = calibration;
  const shown = kernels.slice(0, MOST_KERNELS);
  const names = shortNames(shown.map(({ name }) => name));
  const rows = shown.map(({ nsPerCall, spread, twoRuns, allRuns, sameJob }, at) => [
    names[at] ?? "",
    formatValue(nsPerCall, "ns"),
    ...[spread, twoRuns, allRuns, sameJob].map(percent)
  ]);
  const passed = verdicts.filter((verdict) => verdict === "pass").length;
  const lines = [
    `${plural(runs, "run")} on ${gpu}, at a threshold of ${percent(threshold)}.`,
    `Judged against the others, ${passed} of ${plural(verdicts.length, "unchanged job")} passed.`,
    ...calibration.twoRuns === void 0 ? [] : [`A slowdown of ${percent(calibration.twoRuns)} in a typical kernel would block.`],
    "",
    table(
      [["Kernel", "Time per call", "Run to run", "Blocks from", `With ${runs} runs`, "With baseline-run"], ...rows],
      [1, 2, 3, 4, 5]
    ),
    ...kernels.length > shown.length ? [`and ${plural(kernels.length - shown.length, "smaller kernel")}`] : [],
    "",
    advice(calibration),
    "Differences between cards and days are assumed here, and learnt from the baselines as they are recorded.",
    ...warnings.map((warning) => `Warning: ${warning}`)
  ];
  return terminalSafe(`${lines.join("\n")}
`);
}
export {
  calibrationText
};
