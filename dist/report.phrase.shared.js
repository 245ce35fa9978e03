import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  formatFraction,
  formatInteger
} from "./report.numbers.shared.js";
import {
  clip
} from "./report.escape.shared.js";

// src/report/phrase.ts
var code = (text) => ({ code: text });
function joinPhrases(phrases, separator) {
  return phrases.flatMap((phrase, index) => index === 0 ? phrase : [separator, ...phrase]);
}
function firstFew(items, limit, describe, separator = ", ") {
  const shown = joinPhrases(items.slice(0, limit).map(describe), separator);
  return items.length > limit ? [...shown, ` and ${items.length - limit} more`] : shown;
}
function plainText(phrase) {
  return phrase.map((span) => typeof span === "string" ? span : "code" in span ? span.code : span.strong).join("");
}
function numbered(phrases) {
  const counts = /* @__PURE__ */ new Map();
  return phrases.map((phrase) => {
    const count = (counts.get(plainText(phrase)) ?? 0) + 1;
    counts.set(plainText(phrase), count);
    return count > 1 ? [...phrase, ` #${count}`] : phrase;
  });
}
function tableOf(columns, rows) {
  const used = columns.map((_, index) => rows.some((row) => row[index]?.some((span) => span !== "")));
  const keep = (_, index) => used[index];
  return { columns: columns.filter(keep), rows: rows.map((row) => row.filter(keep)) };
}

// src/report/wording/context.ts
var SAYS_NOTHING = /^(amd|instinct|radeon|graphics|accelerator|oam|unknown|mi\d+|a\d)$/;
var wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
function deviceLabel({ device, environment }) {
  const model = clip(device?.name ?? environment.target ?? "", 80);
  const product = clip(environment.product ?? "", 120);
  const known = wordsOf(model);
  if (wordsOf(product).every((word) => known.includes(word) || SAYS_NOTHING.test(word))) return model;
  return product.includes(model) ? product.replace(/^AMD Instinct /, "") : `${model} (${product})`;
}
function subject(workload, machine, variant) {
  const device = machine && deviceLabel(machine);
  return [
    ...workload ? [code(clip(workload, 100))] : [],
    ...variant ? [" (", code(clip(variant, 100)), ")"] : [],
    ...device ? [workload ? ` on ${device}` : device] : []
  ];
}
var shortCommit = (commit) => /^[\da-f]{8,}$/.test(commit) ? commit.slice(0, 7) : clip(commit, 40);
function shapeLabel({ grid, workgroup }, [lead, between] = ["grid ", ", workgroup "]) {
  return grid === 0 ? "other shapes" : lead + formatInteger(grid) + between + formatInteger(workgroup);
}
function pytestTest(range) {
  const file = range.indexOf(".py::");
  if (file < 0) return void 0;
  const test = /^[^/[]*(?:\[[^\]]*\])?/.exec(range.slice(file))?.[0];
  return range.slice(range.lastIndexOf("/", file) + 1, file) + test;
}
function rangePhrase(range) {
  const named = (text) => code(clip(text.replace(/^nn\.Module\./, ""), 100));
  const test = pytestTest(range);
  if (test && range.endsWith(test)) return [named(test)];
  const ranges = range.split("/");
  const innermost = ranges.pop() ?? "";
  const outer = test ?? ranges.findLast((name) => name.endsWith(".forward")) ?? ranges.findLast((name) => name !== innermost);
  return outer ? [named(innermost), " in ", named(outer)] : [named(innermost)];
}
function measurementNotes(measured, baseline) {
  const notes = [];
  if (measured.serialised || baseline?.serialised) {
    const whose = !measured.serialised ? "Baseline times" : baseline && !baseline.serialised ? "New times" : "Times";
    notes.push([`${whose} come from a counter pass, which runs kernels one at a time`]);
  }
  const { slowestRank, imbalance, ranks } = measured;
  if (slowestRank !== void 0 && imbalance !== void 0) {
    const earlier = baseline?.imbalance === void 0 ? "" : ` (was ${formatFraction(baseline.imbalance)})`;
    const among = ranks ? ` of ${ranks.length}` : "";
    notes.push([`Rank ${slowestRank} is the slowest${among}, ${formatFraction(imbalance)} above the mean${earlier}`]);
  }
  return notes;
}

export {
  code,
  joinPhrases,
  firstFew,
  plainText,
  numbered,
  tableOf,
  deviceLabel,
  subject,
  shortCommit,
  shapeLabel,
  rangePhrase,
  measurementNotes
};
