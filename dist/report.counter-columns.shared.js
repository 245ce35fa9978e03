import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  causesPhrase,
  findingPhrase,
  levelOf,
  movement,
  placePhrase
} from "./report.wording.base.shared.js";
import {
  formatChange
} from "./report.numbers.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/report/counter-columns.ts
var MOST_COUNTERS = 4e3;
function counterColumns(measured) {
  const names = /* @__PURE__ */ new Set();
  for (const each of measured) for (const name in each?.counters) names.add(name);
  if (names.size > MOST_COUNTERS) {
    throw new UserError(
      `There are ${names.size} different counters, and HTML and CSV hold at most ${MOST_COUNTERS}. Use the json format.`
    );
  }
  return [...names].sort();
}

// src/report/wording/flags.ts
var BY_LEVEL = { fail: "fails", unsure: "unsure", warn: "warning", info: "excused" };
var BY_KIND = { budget: "over budget", launches: "more launches" };
function statusOf(finding, { status }) {
  const speaksForItself = !finding.excuse && !["unchanged", "faster", "unjudged"].includes(status);
  return BY_KIND[finding.kind] ?? (speaksForItself ? status : BY_LEVEL[levelOf(finding)]);
}
function ownReason(finding, { time }, index) {
  const { kind, metric, excuse, before, after } = finding;
  if (kind !== "slower" || metric !== "time") return findingPhrase({ ...finding, causes: [] }, index, 0);
  if (excuse) return [`does not block, since ${excuse}`];
  return before === time?.before && after === time.after ? [] : [movement(finding), ...placePhrase(finding)];
}
function flagsOf(findings, index) {
  const notable = findings.filter((finding) => levelOf(finding) !== "info" || finding.excuse);
  const worstOwn = new Map(notable.toReversed().map((finding) => [finding.kernel, finding]));
  const flags = /* @__PURE__ */ new Map();
  for (const finding of notable) {
    for (const name of [finding.kernel, ...finding.excuse ? [] : finding.causes.map(({ kernel }) => kernel)]) {
      const kernel = name ? index.find(name) : void 0;
      if (!kernel || flags.has(kernel.name)) continue;
      const own = worstOwn.get(kernel.name);
      const causes = finding.causes.flatMap(({ kernel: blamed, ...cause }) => blamed === name ? cause : []);
      flags.set(kernel.name, {
        level: levelOf(own ?? finding),
        status: statusOf(own ?? finding, kernel),
        phrase: own ? ownReason(own, kernel, index) : causesPhrase({ ...finding, causes }, index, 1),
        change: own?.kind === "launches" && own.change ? `${formatChange(own.change)} calls` : void 0
      });
    }
  }
  return flags;
}

export {
  counterColumns,
  flagsOf
};
