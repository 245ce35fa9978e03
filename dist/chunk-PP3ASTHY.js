import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  formatFraction,
  formatInteger,
  formatPair,
  formatValue,
  shortNames,
  shorten
} from "./chunk-ROSW4OMD.js";
import {
  MEMORY_LEVELS
} from "./chunk-LEPYVTIL.js";
import {
  clip
} from "./chunk-VHGCD5Y3.js";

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

// src/report/wording/kernels.ts
var withoutBaseline = (kernels) => kernels.map((after) => ({ name: after.name, status: "unjudged", after }));
var KernelIndex = class {
  /** `others` are names that findings mention, which need not be among the kernels. */
  constructor(kernels, others = []) {
    this.kernels = kernels;
    const names = kernels.map(({ name }) => name);
    this.places = new Map(names.map((name, place) => [name, place]));
    for (const name of others) if (!this.places.has(name)) this.places.set(name, names.push(name) - 1);
    this.shortNames = shortNames(names);
  }
  kernels;
  shortNames;
  places;
  find(name) {
    return this.kernels[this.places.get(name) ?? -1];
  }
  label(name) {
    const place = this.places.get(name) ?? -1;
    const label = code(this.shortNames[place] ?? name);
    return this.kernels[place] ? { ...label, kernel: place } : label;
  }
};
function formerName({ name, before }) {
  const former = before && before.name !== name && shorten(before.name).brief;
  return former && former !== shorten(name).brief ? [" (was ", code(former), ")"] : [];
}
function timePerCall(usage) {
  return usage?.totalNs === void 0 || usage.calls === 0 ? void 0 : usage.totalNs / usage.calls;
}
function limiterLabel(limiter = "") {
  return Object.entries(MEMORY_LEVELS).find(([level]) => level === limiter)?.[1] ?? limiter;
}
var BORROWED_MARK = "\u2020";
var BORROWED_NOTE = `${BORROWED_MARK} Rests on the baseline's counters, since not every pass was run`;
function roofLabel({ before, after, fromBaseline }) {
  if (after?.metrics.percentOfRoof === void 0) return "";
  const mark = fromBaseline?.includes("percentOfRoof") ? BORROWED_MARK : "";
  return formatPair(before?.metrics.percentOfRoof, after.metrics.percentOfRoof, "percent") + mark;
}
function collectiveNotes({ kernels }) {
  const any = kernels.some(({ after }) => after?.role === "collective");
  return any ? [["GPU time and shares leave out RCCL kernels, whose time is mostly waiting"]] : [];
}
function kernelTable(index) {
  const columns = [
    { title: "Kernel" },
    ...["Calls", "Time per call", "Share", "Of roof"].map((title) => ({ title, numeric: true })),
    { title: "Nearest roof" },
    ...["Throughput", "HBM"].map((title) => ({ title, numeric: true }))
  ];
  const rows = index.kernels.flatMap((kernel) => {
    const { name, before, after } = kernel;
    if (!after) return [];
    const cells = [
      index.label(name),
      formatValue(after.calls, "count"),
      formatPair(timePerCall(before), timePerCall(after), "ns"),
      after.share === void 0 ? "" : formatFraction(after.share),
      roofLabel(kernel),
      limiterLabel(after.limiter),
      formatValue(after.metrics.gflopsPerS || void 0, "GFLOP/s"),
      formatValue(after.metrics.hbmGBPerS, "GB/s")
    ];
    return [cells.map((cell) => [cell])];
  });
  return tableOf(columns, rows);
}

export {
  code,
  joinPhrases,
  firstFew,
  plainText,
  tableOf,
  deviceLabel,
  subject,
  shortCommit,
  shapeLabel,
  rangePhrase,
  measurementNotes,
  withoutBaseline,
  KernelIndex,
  formerName,
  timePerCall,
  limiterLabel,
  BORROWED_MARK,
  BORROWED_NOTE,
  roofLabel,
  collectiveNotes,
  kernelTable
};
