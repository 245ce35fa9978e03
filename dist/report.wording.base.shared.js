import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  outcomeOf,
  worstOutcome
} from "./compare.base-evidence.shared.js";
import {
  REMARK_MARKS
} from "./report.wording.digest.shared.js";
import {
  shortNames,
  shorten
} from "./report.names.distinct.shared.js";
import {
  code,
  deviceLabel,
  firstFew,
  joinPhrases,
  measurementNotes,
  numbered,
  plainText,
  rangePhrase,
  shapeLabel,
  shortCommit,
  subject,
  tableOf
} from "./report.phrase.shared.js";
import {
  formatChange,
  formatFraction,
  formatInterval,
  formatPair,
  formatValue,
  plural
} from "./report.numbers.shared.js";
import {
  isBuild,
  mainStall
} from "./hardware.device.shared.js";
import {
  clip
} from "./report.escape.shared.js";
import {
  MEMORY_LEVELS,
  MIX,
  describeQuantity
} from "./metrics.catalog.shared.js";
import {
  groupBy,
  lazily
} from "./collections.shared.js";

// src/report/wording/code.ts
var FIGURES = [
  ["vgprs", "VGPRs", "count"],
  ["agprs", "AGPRs", "count"],
  ["sgprs", "SGPRs", "count"],
  ["ldsBytes", "LDS", "bytes"],
  ["scratchBytes", "Scratch", "bytes"],
  ["spills", "Spills", "count"]
];
var STALLS = /* @__PURE__ */ new Map([
  ["WAITCNT", "waiting for memory"],
  ["BARRIER_WAIT", "waiting at a barrier"],
  ["ALU_DEPENDENCY", "waiting for an earlier result"],
  ["NO_INSTRUCTION_AVAILABLE", "waiting for instructions to be fetched"],
  ["ARBITER_NOT_WIN", "waiting its turn behind other waves"],
  ["ARBITER_WIN_EX_STALL", "waiting for a busy pipeline"],
  ["INTERNAL_INSTRUCTION", "in an internal instruction"],
  ["SLEEP_WAIT", "asleep"],
  ["OTHER_WAIT", "waiting for something else"]
]);
var HOTSPOTS_A_KERNEL = 5;
var HOTSPOTS_IN_DETAIL = 20;
var MOST_NOTES = 5;
var numeric = (title) => ({ title, numeric: true });
var stallWords = (stall) => stall ? `${STALLS.get(stall) ?? "stalled"} (${clip(stall, 40)})` : "";
var instructionOf = ({ instruction }) => code(clip(instruction, 100));
var sourceOf = ({ source }) => source ? [code(clip(source.split("/").slice(-2).join("/"), 100))] : [];
var sharesOf = ({ before, after }) => (before === void 0 ? "" : `${formatFraction(before)} \u2192 `) + formatFraction(after);
function moved(before, after, unit) {
  return formatPair(before === after ? void 0 : before, after, unit);
}
function buildTable(index, kernels = index.kernels) {
  const columns = [{ title: "Kernel" }, ...FIGURES.map(([, title]) => numeric(title)), numeric("Waves per CU")];
  const rows = kernels.flatMap(({ name, before, after }) => {
    if (!after?.code) return [];
    const cells = [
      index.label(name),
      ...FIGURES.map(([key, , unit]) => moved(before?.code?.[key], after.code?.[key], unit)),
      moved(before?.metrics.occupancy, after.metrics.occupancy, "count"),
      after.occupancyLimit ?? ""
    ];
    return [cells.map((cell) => [cell])];
  });
  return tableOf([...columns, { title: "Limited by" }], rows);
}
function changedCodeTable(index) {
  const matters = ({ before, after }) => before && ["occupancy", "scratchBytes", "spills"].some((key) => before.metrics[key] !== after?.metrics[key]);
  return buildTable(index, index.kernels.filter(matters));
}
function hotspotRows({ after }, most) {
  return (after?.hotspots ?? []).slice(0, most).map((hotspot) => [
    [instructionOf(hotspot)],
    sourceOf(hotspot),
    [formatValue(hotspot.samples, "count")],
    [formatFraction(hotspot.samples / (after?.samples ?? Number.NaN))],
    [stallWords(mainStall(hotspot))]
  ]);
}
var HOTSPOT_COLUMNS = [
  { title: "Instruction" },
  { title: "Source" },
  numeric("Samples"),
  numeric("Share"),
  { title: "Mostly" }
];
function codeSummaryTables(index) {
  const rows = index.kernels.flatMap(
    (kernel) => hotspotRows(kernel, HOTSPOTS_A_KERNEL).map((row, at) => [at === 0 ? [index.label(kernel.name)] : [], ...row])
  );
  const measured = index.kernels.filter(({ after }) => after?.calls);
  const tables = [buildTable(index, measured), tableOf([{ title: "Kernel" }, ...HOTSPOT_COLUMNS], rows)];
  return tables.filter((table) => table.rows.length > 0);
}
function figureRows(before, after) {
  const counts = Object.entries(after.mix ? MIX : {}).flatMap(([kind, label]) => {
    const [was, now] = [before?.mix && (before.mix[kind] ?? 0), after.mix?.[kind] ?? 0];
    return was || now ? [[label.replace(/^./, (first) => first.toUpperCase()), moved(was, now, "count")]] : [];
  });
  const figures = FIGURES.map(([key, title, unit]) => [title, moved(before?.[key], after[key], unit)]);
  return [...figures, ...counts].map((row) => row.map((cell) => [cell]));
}
function codeTables(kernel) {
  const { before, after, hotter = [], codeChanged } = kernel;
  const state = codeChanged === void 0 ? "" : codeChanged ? ", changed" : ", identical";
  const compared = hotter.filter((place) => place.before !== void 0);
  return [
    tableOf(
      [{ title: `Machine code${state}` }, numeric("Amount")],
      after?.code ? figureRows(before?.code, after.code) : []
    ),
    tableOf(
      [{ title: "Got hotter" }, { title: "Source" }, numeric("Share of samples"), { title: "Mostly" }],
      compared.map((place) => [[instructionOf(place)], sourceOf(place), [sharesOf(place)], [stallWords(place.stall)]])
    ),
    tableOf(HOTSPOT_COLUMNS, hotspotRows(kernel, HOTSPOTS_IN_DETAIL))
  ].filter(({ rows }) => rows.length > 0);
}
function hotterPhrase(place) {
  const stall = place.stall ? `, ${stallWords(place.stall)}` : "";
  const where = place.source ? [" at ", ...sourceOf(place)] : [];
  const whole = place.after < (place.before ?? 0) ? "a longer call" : "samples";
  return [instructionOf(place), ...where, `, ${sharesOf(place)} of ${whole}${stall}`];
}
var hotterVerb = ({ before }) => before === void 0 ? " is hottest in " : " got hotter in ";
function hotterNotes(index) {
  const notes = index.kernels.flatMap(
    ({ name, hotter = [] }) => hotter[0] ? [[index.label(name), hotterVerb(hotter[0]), ...firstFew(hotter, 3, hotterPhrase, "; ")]] : []
  );
  return notes.slice(0, MOST_NOTES);
}
function buildNotes({ kernels }) {
  const count = (holds) => kernels.filter(holds).length;
  const counts = Object.entries({
    identical: count(({ codeChanged }) => codeChanged === false),
    changed: count(({ codeChanged }) => codeChanged),
    new: count(({ status }) => status === "new"),
    removed: count(({ status }) => status === "removed")
  }).filter(([, amount]) => amount > 0);
  const words = counts.map(([state, amount], at) => `${at === 0 ? plural(amount, "kernel") : amount} ${state}`);
  return [[`Machine code alone was compared, and nothing was timed: ${words.join(", ")}`]];
}

// src/report/wording/roof.ts
var BORROWED_MARK = "\u2020";
var BORROWED_NOTE = `${BORROWED_MARK} Rests on the baseline's counters, since not every pass was run`;
var OVER_THE_ROOF = "Over 100%: a roof is what a benchmark reached, not a hard limit, and a cache behind L2 may serve part of what counts as HBM's traffic";
function roofLabel({ before, after, fromBaseline }) {
  if (after?.metrics.percentOfRoof === void 0) return "";
  const mark = fromBaseline?.includes("percentOfRoof") ? BORROWED_MARK : "";
  return formatPair(before?.metrics.percentOfRoof, after.metrics.percentOfRoof, "percent") + mark;
}
var limiterLabel = (limiter) => Object.entries(MEMORY_LEVELS).find(([level]) => level === limiter)?.[1] ?? limiter;
function nearestRoof({
  before,
  after
}) {
  const roofs = after?.limiter ? /* @__PURE__ */ new Set([before?.limiter ?? after.limiter, after.limiter]) : [];
  return [...roofs].map(limiterLabel).join(" \u2192 ");
}
function roofNotes(figures) {
  const isOver = (figure) => figure.split("\u2192").some((side) => Number.parseFloat(side.replace(/,/g, "")) > 100);
  return [
    ...figures.some((figure) => figure.endsWith(BORROWED_MARK)) ? [BORROWED_NOTE] : [],
    ...figures.some(isOver) ? [OVER_THE_ROOF] : []
  ];
}
var MOST_FROM_A_CACHE = 4;
function bandwidthNotes(kernels, overview, label) {
  const roof = overview?.device?.ceilings?.bandwidth.hbm ?? Number.NaN;
  const above = kernels.flatMap(({ name, metrics: { hbmGBPerS = 0, percentOfRoof } }) => {
    return hbmGBPerS > roof * (percentOfRoof === void 0 ? 1 : MOST_FROM_A_CACHE) ? { name, hbmGBPerS } : [];
  });
  const [highest] = above.sort((a, b) => b.hbmGBPerS - a.hbmGBPerS);
  if (!highest) return [];
  const why = highest.hbmGBPerS > MOST_FROM_A_CACHE * roof ? "No cache explains so much, so doubt the counters or the duration" : "A cache behind L2 may serve part of it";
  const [reached, most] = [highest.hbmGBPerS, roof].map((rate) => formatValue(rate, "GB/s"));
  return [
    [
      ...firstFew(above, 3, ({ name }) => [label(name)]),
      `: HBM traffic of up to ${reached} is above the roof of ${most}. ${why}`
    ]
  ];
}
function tableRoofNotes({ columns, rows }) {
  const column = columns.findIndex(({ title }) => title === "Of roof");
  return roofNotes(rows.map((row) => plainText(row[column] ?? [])));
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
    this.shortened = lazily(() => shortNames(names));
  }
  kernels;
  shortened;
  places;
  get shortNames() {
    return this.shortened();
  }
  find(name) {
    return this.kernels[this.places.get(name) ?? -1];
  }
  label(name) {
    const place = this.places.get(name) ?? -1;
    const label = code(this.shortNames[place] ?? name);
    return this.kernels[place] ? { ...label, kernel: place } : label;
  }
};
function formerName(kernel) {
  const { name = "", before } = kernel ?? {};
  const former = before && before.name !== name && shorten(before.name).brief;
  return former && former !== shorten(name).brief ? [" (was ", code(former), ")"] : [];
}
var meanNs = (usage) => usage?.totalNs && usage.calls ? usage.totalNs / usage.calls : void 0;
var timePerCall = (usage) => usage?.perCallNs ?? meanNs(usage);
function timesOf(kernel) {
  const [before, after] = [timePerCall(kernel.before), timePerCall(kernel.after)];
  return kernel.time ?? { before, after, change: before && after ? after / before - 1 : void 0 };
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
    const { name, after } = kernel;
    if (!after) return [];
    const times = timesOf(kernel);
    const cells = [
      index.label(name),
      formatValue(after.calls, "count"),
      formatPair(times.before, times.after, "ns"),
      after.share === void 0 ? "" : formatFraction(after.share),
      roofLabel(kernel),
      nearestRoof(kernel),
      formatValue(after.metrics.gflopsPerS || void 0, "GFLOP/s"),
      formatValue(after.metrics.hbmGBPerS, "GB/s")
    ];
    return [cells.map((cell) => [cell])];
  });
  return tableOf(columns, rows);
}

// src/report/wording/base.ts
function worstPhrase({ worst }) {
  if (!worst) return ["nothing slower"];
  const { kernel, metric, change } = worst;
  const quantity = kernel !== null && metric === "time" ? [] : [clip(describeQuantity(metric).label, 100)];
  const words = [...quantity, change === void 0 ? "changed" : formatChange(change)].join(" ");
  return kernel === null ? [words] : [code(shorten(kernel).brief), ` ${words}`];
}
function sharePhrase(share) {
  const { source, from, to } = share;
  const range = code(`${shortCommit(from)}..${shortCommit(to)}`);
  const worst = worstPhrase(share);
  switch (source) {
    case "main":
      return ["Not from this change: main got slower in ", range, ", which has no baseline: ", ...worst];
    case "rocm":
      return [`The share of the upgrade from ROCm ${clip(from, 40)} to ${clip(to, 40)}: `, ...worst];
    case "code":
      return ["The share of the code, ", range, " on this card and ROCm: ", ...worst];
    case "card":
      return ["The base is slower here than in its stored baseline, which looks like the card: ", ...worst];
  }
}
var isNews = ({ source, worst }) => source !== "card" && source !== "code" && worst !== void 0;
function baseRemarks(base) {
  return (base?.shares ?? []).filter(isNews).map((share) => ({ level: "warn", phrase: sharePhrase(share) }));
}
function baseNotes(base) {
  if (!base) return [];
  const { commit, decided, sameCode, shares } = base;
  if (commit === void 0)
    return [["Decided by the stored baseline: nothing looked slower, so the base was not built"]];
  const decision = ["Decided by the base ", code(shortCommit(commit)), ", built and measured on this card"];
  return [
    ...decided ? [[...decision, ...sameCode ? [". It ran the same machine code as the change"] : []]] : [],
    ...shares.filter((share) => !isNews(share)).map(sharePhrase)
  ];
}

// src/report/wording/findings.ts
function causePhrase({ metric, text, before, after, kernel }, index, isOfLoop) {
  const { label, unit } = describeQuantity(metric);
  const figures = formatPair(before, after, unit);
  const counted = metric === "occupancy" ? "waves per CU" : /mfma/i.test(metric) && clip(label, 100);
  const suffix = isOfLoop && metric === "time" ? "a lap" : counted;
  const words = figures && suffix ? `(${figures} ${suffix})` : figures;
  return [...kernel ? [index.label(kernel), ": "] : [], `${clip(text, 200)} ${words}`.trim()];
}
function causesPhrase({ causes, kernel, loop }, index, limit) {
  const likeliest = causes.slice(0, limit).map((cause) => causePhrase(cause, index, kernel === null && loop !== void 0));
  if (likeliest.length > 0) return joinPhrases(likeliest, "; ");
  const { before, after } = (kernel === null ? void 0 : index.find(kernel)) ?? {};
  if (after && Object.keys(after.counters).length === 0) return ["no counters were collected"];
  if (before && Object.keys(before.counters).length === 0) return ["the baseline has no counters"];
  return ["nothing measured explains it"];
}
function placePhrase({ shape, range, rank }) {
  return [
    ...shape ? [` at ${shapeLabel(shape)}`] : [],
    ...range ? [" from ", ...rangePhrase(range)] : [],
    ...rank === void 0 ? [] : [` on rank ${rank}`]
  ];
}
function changePhrase({ change, interval }) {
  if (change === void 0) return [];
  return [{ strong: formatChange(change) }, ...interval ? [` ${formatInterval(change, interval)}`] : []];
}
function movement({ metric, before, after, change }) {
  const pair = formatPair(before, after, metric === "elapsed" ? "ns" : describeQuantity(metric).unit);
  return change === void 0 ? pair : `${pair} (${formatChange(change)})`;
}
function wholeQuantity({ metric, loop }, index, quantity) {
  const what = metric === "elapsed" ? "Elapsed time" : metric === "time" ? loop ? "Kernel time" : "GPU time" : quantity;
  return loop ? [`${what} per lap of the loop around `, index.label(loop)] : [what];
}
function lostPhrase(finding, index) {
  const { kernel, metric, loop, before, after } = finding;
  if (metric === "code" && kernel !== null) return ["is no longer in the build, so its rule cannot be checked"];
  if (kernel !== null)
    return [`no longer runs, so its rule cannot be checked. It took ${formatValue(before, "ns")} a run`];
  if (metric === "ranks")
    return [`Only ${after} of ${before} ranks ran kernels, so the work of the others was not checked`];
  if (metric === "time") return [`Most of the work is gone, with nothing in its place: GPU time ${movement(finding)}`];
  if (loop)
    return ["The run ended too soon to be judged: ", index.label(loop), ` ran ${after} times, and ${before} before`];
  return ["The figure ", code(clip(metric, 100)), " is no longer in the workload's output"];
}
function whatMoved(finding, index) {
  const { kind, kernel, metric, before, after, change, loop, rescaled } = finding;
  const around = loop ? [" around ", index.label(loop)] : [];
  const { label, unit, additive } = describeQuantity(metric);
  const quantity = clip(label, 100) + (additive || metric === "time" ? " per call" : "");
  const subject2 = kernel === null ? wholeQuantity(finding, index, clip(label, 100)) : [quantity];
  const moved2 = movement(finding);
  switch (kind) {
    case "slower":
    case "faster":
    case "metric":
      return [
        ...subject2,
        `${loop && kernel === null ? ":" : ""} ${moved2}`,
        ...rescaled ? [", scaled to the baseline's iteration count"] : []
      ];
    case "launches":
      return [
        rescaled ? `launches ${formatPair(before, after, "count")}, or ${formatChange(change ?? 0)} for each lap` : `launches ${moved2}`
      ];
    case "lost":
      return lostPhrase(finding, index);
    case "figure":
      return [code(clip(metric, 100)), ` ${movement({ ...finding, metric: "calls" })}`];
    case "problem-size":
      return [
        "The loop",
        ...around,
        ` has another problem size: its grid went ${movement({ ...finding, metric: "calls" })}, so its times are not like for like`
      ];
    case "warm-up":
      return [`its warm-up, which is not judged, grew ${formatPair(before, after, "ns")}`];
    case "budget": {
      const side = after > before ? "above its limit" : "below its minimum";
      return [`${quantity} is ${formatValue(after, unit)}, ${side} of ${formatValue(before, unit)}`];
    }
    case "new":
      if (metric === "calls") return [`also runs in a new loop, which has no baseline: calls ${moved2}`];
      return [`new, and takes ${formatValue(after, "ns")} a run`];
    case "removed":
      if (metric === "calls")
        return [`some of its sizes or calls no longer run, so they were not checked: calls ${moved2}`];
      return [`no longer runs, and took ${formatValue(before, "ns")} a run`];
    case "iterations":
      return [
        "The loop",
        ...around,
        ` ran ${after > before ? "longer" : "shorter"}: calls ${moved2}. Times are compared over the laps that both sides have`
      ];
    case "drift":
      return [
        ...subject2,
        ` has crept ${moved2}`,
        ...finding.since ? [" since ", code(shortCommit(finding.since))] : []
      ];
    case "wall-time":
      return [`Wall time ${movement({ ...finding, metric: "time" })}, which the kernels do not account for`];
    case "host-call":
      return ["Calls of ", code(clip(finding.hostCall ?? metric, 100)), ` ${moved2}`];
  }
}
function findingPhrase(finding, index, causeLimit) {
  const { kind, kernel, causes, unsure, excuse } = finding;
  const lead = causes.length === 0 || kind === "lost" ? "; " : kernel === null ? "; from " : "; likely cause: ";
  const needsCause = kind === "slower" || kind !== "faster" && causes.length > 0;
  return [
    ...whatMoved(finding, index),
    ...placePhrase(finding),
    ...unsure ? [", not yet certain"] : [],
    ...excuse ? [`, which does not block, since ${excuse}`] : [],
    ...needsCause ? [lead, ...causesPhrase(finding, index, causeLimit)] : []
  ];
}

// src/report/wording/headline.ts
var MARKS = {
  error: "\u{1F6D1}",
  regression: "\u274C",
  inconclusive: "\u2754",
  "no-baseline": "\u2139\uFE0F",
  accepted: "\u2611\uFE0F",
  pass: "\u2705"
};
var markOf = (outcome, recorded) => outcome === "regression" && recorded ? "\u26A0\uFE0F" : MARKS[outcome];
var WHOLES = {
  "host-call": "Host calls",
  "wall-time": "Wall time",
  figure: "The workload's own figure"
};
function affected(findings) {
  const kernels = new Set(findings.flatMap(({ kernel }) => kernel ?? []));
  const [first] = findings;
  if (!first || first.kernel !== null) return plural(kernels.size, "kernel");
  const whole = WHOLES[first.kind] ?? (first.metric === "elapsed" ? "Elapsed time" : "GPU time");
  return kernels.size > 0 ? `${whole} and ${plural(kernels.size, "kernel")}` : whole;
}
function regressionTitle({ findings }) {
  const failed = findings.filter(({ level, unsure }) => level === "fail" && !unsure);
  if (failed[0]?.kind === "lost") return "Work is missing";
  const overBudget = failed.length > 0 && failed.every(({ kind }) => kind === "budget");
  return `${affected(failed)} ${overBudget ? "missed a budget" : "regressed"}`;
}
var withWarnings = (title, count) => count > 0 ? `${title}, ${plural(count, "warning")}` : title;
function resultHeadline(result, warnings) {
  const { comparison, recorded } = result;
  const outcome = outcomeOf(result);
  const mark = markOf(outcome, recorded);
  if (!comparison) return { mark, title: "The check could not finish" };
  if (outcome === "accepted") return { mark, title: `Accepted: ${regressionTitle(comparison)}` };
  if (outcome === "regression") return { mark, title: regressionTitle(comparison) };
  if (outcome === "no-baseline") {
    return { mark, title: recorded ? "Baseline recorded" : `No ${comparison.baseline ? "comparable " : ""}baseline` };
  }
  if (outcome === "inconclusive") {
    const unsure = comparison.findings.filter((finding) => finding.unsure);
    return { mark, title: unsure.length > 0 ? `Inconclusive: ${affected(unsure)} may have regressed` : "Inconclusive" };
  }
  const faster = comparison.findings.filter(({ kind }) => kind === "faster");
  const title = faster.length > 0 ? `No regression, ${affected(faster)} faster` : "No regression";
  return { mark, title: withWarnings(title, warnings) };
}
var MATRIX_WORDS = {
  error: "could not finish",
  regression: "regressed",
  inconclusive: "inconclusive",
  "no-baseline": "without a baseline",
  accepted: "accepted"
};
function matrixHeadline(results, warnings) {
  const worst = worstOutcome(results);
  const mark = markOf(
    worst,
    results.every((result) => result.recorded || outcomeOf(result) !== worst)
  );
  if (results.length === 0) return { mark, title: "Nothing was measured" };
  const workloads = plural(results.length, "workload");
  const counts = Object.entries(MATRIX_WORDS).map(([outcome, words]) => ({ count: results.filter((result) => outcomeOf(result) === outcome).length, words })).filter(({ count }) => count > 0).map(({ count, words }, place) => place === 0 ? `${count} of ${workloads} ${words}` : `${count} ${words}`);
  return { mark, title: counts.join(", ") || withWarnings(`No regression in ${workloads}`, warnings) };
}

// src/report/wording/interval.ts
var INTERVAL_NOTE = "\xB1 and ranges are 95% intervals, in percentage points";

// src/report/wording/remarks.ts
var LEVELS = Object.keys(REMARK_MARKS);
var levelOf = ({ level, unsure }) => unsure ? "unsure" : level;
var worstFirst = (remarks) => remarks.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
var hasKernel = (finding) => finding.kernel !== null;
var isSlowdown = (finding) => finding.kind === "slower" && finding.metric === "time" && hasKernel(finding) && levelOf(finding) !== "info";
function slowdownTable(findings, index) {
  const slowdowns = findings.filter(isSlowdown);
  const columns = [
    { title: "Kernel" },
    ...["Time per call", "Change", "Of roof"].map((title) => ({ title, numeric: true })),
    { title: "Likely cause", prose: true }
  ];
  const rows = slowdowns.map((finding) => {
    const level = levelOf(finding);
    const kernel = index.find(finding.kernel);
    return [
      [
        ...level === "fail" ? [] : [`${REMARK_MARKS[level]} `],
        index.label(finding.kernel),
        ...kernel ? formerName(kernel) : [],
        ...placePhrase(finding)
      ],
      [formatPair(finding.before, finding.after, "ns")],
      changePhrase(finding),
      // The roof is the whole kernel's, so it would mislead beside the time of one shape.
      [kernel && !finding.shape ? roofLabel(kernel) : ""],
      causesPhrase(finding, index, 2)
    ];
  });
  return tableOf(columns, rows);
}
function findingRemarks(findings, index) {
  const slowdowns = findings.filter(isSlowdown);
  const inTable = new Set(slowdowns.map(({ kernel }) => kernel));
  const isRepeat = ({ kind, kernel, level }) => kernel !== null && kind === "metric" && level === "warn" && inTable.has(kernel);
  const groups = groupBy(
    findings.filter((finding) => levelOf(finding) !== "info" && !isSlowdown(finding) && !isRepeat(finding)),
    (finding) => hasKernel(finding) ? `${levelOf(finding)} ${index.label(finding.kernel).code}` : finding
  );
  return [...groups.values()].map((group) => {
    const first = group[0];
    const said = firstFew(group, 3, (finding) => findingPhrase(finding, index, 3), "; ");
    return { level: levelOf(first), phrase: hasKernel(first) ? [index.label(first.kernel), ": ", ...said] : said };
  });
}
function leadingCount(findings) {
  const end = findings.findIndex((finding) => hasKernel(finding) || !["fail", "unsure"].includes(levelOf(finding)));
  return end < 0 ? findings.length : end;
}
var NEWS = { faster: "Faster", slower: "Slower, and excused", new: "New", removed: "Gone" };
function newsNotes(findings, index) {
  const news = findings.filter(hasKernel).filter((finding) => levelOf(finding) === "info");
  return Object.entries(NEWS).flatMap(([kind, lead]) => {
    const timed = kind === "faster" || kind === "slower";
    const describe = (finding) => [
      index.label(finding.kernel),
      ...timed ? [...formerName(index.find(finding.kernel)), ...placePhrase(finding), ` ${movement(finding)}`] : [],
      ...finding.excuse ? [`, since ${finding.excuse}`] : []
    ];
    const ofKind = news.filter((finding) => finding.kind === kind);
    return ofKind.length > 0 ? [[`${lead}: `, ...firstFew(ofKind, 2, describe, timed ? "; " : ", ")]] : [];
  });
}
function warningRemarks(warnings) {
  return [...new Set(warnings)].map((warning) => ({ level: "warn", phrase: [clip(warning, 1e3)] }));
}

// src/report/wording/result.ts
function mainTime({ loops = [], total, suite, verdict, baseline, candidate }) {
  const [loop] = loops;
  if (loop && !suite) {
    const [before2, after] = [loop.before.elapsedNs, loop.after.elapsedNs];
    const rank = loop.rank === void 0 ? "" : ` on rank ${loop.rank}`;
    const part = loop.before.collectiveNs + loop.after.collectiveNs > 0 ? " without collectives" : "";
    return [[`time per lap ${movement({ metric: "time", before: before2, after, change: after / before2 - 1 })}${part}${rank}`]];
  }
  if (total) return [[`GPU time ${movement({ metric: "time", ...total })}`]];
  if (suite) return [["judged per call, as a benchmark suite"]];
  if (candidate.gpuTimeNs === void 0) return [];
  const before = verdict === "no-baseline" ? baseline?.gpuTimeNs : void 0;
  return [[`GPU time ${formatPair(before, candidate.gpuTimeNs, "ns")} with warm-up`]];
}
function reference({ baseline, candidate, verdict }, distance = 0) {
  if (!baseline) return [];
  const device = deviceLabel(baseline);
  const details = [
    ...device && device !== deviceLabel(candidate) ? [` on ${device}`] : [],
    ...distance > 0 ? [`, ${plural(distance, "commit")} before the base`] : []
  ];
  if (!baseline.commit && details.length === 0) return [];
  const name = baseline.commit ? code(shortCommit(baseline.commit)) : "a baseline";
  return [[verdict === "no-baseline" ? "beside " : "against ", name, ...details]];
}
function coverage({ executions }, comparison, index) {
  const { verdict, kernels, findings, detectable, candidate } = comparison;
  if (isBuild(candidate)) return buildNotes(index);
  const failed = new Set(findings.flatMap(({ kernel, level }) => level === "fail" ? kernel : []));
  const unchanged = kernels.filter(({ name, status }) => status === "unchanged" && !failed.has(name)).length;
  if (verdict === "inconclusive" && !findings.some(({ unsure }) => unsure)) return [];
  if (unchanged === 0 || findings.some(({ kind, loop }) => kind === "lost" && loop !== void 0)) return [];
  const isReach = detectable !== void 0 && (executions === void 0 || candidate.runs > 1);
  const reach = isReach ? `; slowdowns from ${formatFraction(detectable)} would have shown` : "";
  return [[`${plural(unchanged, "kernel")} unchanged${reach}`]];
}
function aboveTheRoof({ verdict, findings, baseline, candidate }, index) {
  const named = new Set(findings.flatMap(({ kernel, level }) => level === "info" ? [] : kernel));
  const shown = index.kernels.filter(({ name }) => verdict === "no-baseline" || named.has(name));
  const on = (side, overview) => {
    const figures = shown.flatMap(({ name, [side]: kernel }) => kernel ? { name, metrics: kernel.metrics } : []);
    return bandwidthNotes(figures, overview, (name) => index.label(name));
  };
  const notes = on("after", candidate);
  return notes.length > 0 ? notes : on("before", baseline).map((note) => ["In the baseline, ", ...note]);
}
function whatNext(result, { findings }) {
  const outcome = outcomeOf(result);
  const notes = [];
  if (result.recorded) {
    if (outcome === "no-baseline") return [["Later changes will be compared with these figures"]];
    notes.push(["Recorded as the new baseline"]);
  } else if (outcome === "no-baseline") {
    notes.push([
      "Nothing was compared. A push to the default branch records a baseline, as does ",
      code("check --record")
    ]);
  } else if (outcome === "inconclusive" && findings.some(({ unsure }) => unsure)) {
    const how = result.executions ? [": raise ", code("max-runs"), " or ", code("time-budget")] : [];
    const onOneCard = result.base ? [] : [". With ", code("build"), " set, the base is measured on the same card"];
    notes.push(["More runs could settle it", ...how, ...onOneCard]);
  }
  return notes;
}
var plainNotes = (notes = []) => notes.map((note) => [clip(note, 1e3).replace(/\.$/, "")]);
function mainTable({ verdict, candidate, findings }, index) {
  if (isBuild(candidate)) return verdict === "no-baseline" ? buildTable(index) : changedCodeTable(index);
  return verdict === "no-baseline" ? kernelTable(index) : slowdownTable(findings, index);
}
function indexOf({ kernels, findings }) {
  const mentioned = findings.flatMap(
    (finding) => [finding.kernel, finding.loop, ...finding.causes.map(({ kernel }) => kernel)].flatMap((name) => name ?? [])
  );
  return new KernelIndex(kernels, mentioned);
}
function errorDigest(result) {
  const [first = "", ...rest] = (result.error ?? "No result was produced.").trim().split("\n");
  const warnings = warningRemarks(result.warnings);
  return {
    ...resultHeadline(result, 0),
    result,
    outcome: "error",
    warnings: warnings.length,
    subject: subject(result.workload, void 0, result.variant),
    facts: [],
    table: { columns: [], rows: [] },
    legend: [],
    remarks: [{ level: "fail", phrase: [clip(first, 2e3)] }, ...warnings],
    leading: 0,
    output: rest.join("\n").replace(/^\n+/, "") || void 0,
    notes: plainNotes(result.notes),
    index: new KernelIndex([])
  };
}
function resultDigest(result) {
  const { comparison } = result;
  if (!comparison) return errorDigest(result);
  const { findings, candidate, baseline } = comparison;
  const index = indexOf(comparison);
  const remarks = worstFirst([
    ...warningRemarks([...result.warnings, ...comparison.warnings]),
    ...findingRemarks(findings, index),
    ...baseRemarks(result.base)
  ]);
  const warnings = remarks.length + findings.filter(isSlowdown).length;
  const table = mainTable(comparison, index);
  const hasInterval = findings.some((finding) => isSlowdown(finding) && finding.interval);
  return {
    ...resultHeadline(result, warnings),
    result,
    outcome: outcomeOf(result),
    warnings,
    subject: subject(result.workload, candidate, result.variant),
    facts: [...mainTime(comparison), ...reference(comparison, result.baselineDistance)],
    table,
    legend: plainNotes([...tableRoofNotes(table), ...hasInterval ? [INTERVAL_NOTE] : []]),
    remarks,
    leading: leadingCount(findings),
    notes: [
      ...aboveTheRoof(comparison, index),
      ...hotterNotes(index),
      ...newsNotes(findings, index),
      ...comparison.verdict === "no-baseline" ? collectiveNotes(index) : coverage(result, comparison, index),
      ...measurementNotes(candidate, baseline),
      ...baseNotes(result.base),
      ...plainNotes(comparison.notes),
      ...plainNotes(result.notes),
      ...whatNext(result, comparison)
    ],
    index
  };
}
function resultDigests(results) {
  const worded = results.map(resultDigest);
  const keys = numbered(worded.map(({ subject: subject2 }) => subject2));
  const digests = worded.map((digest, place) => ({ ...digest, key: plainText(keys[place] ?? []) })).sort((a, b) => {
    if (a.outcome === b.outcome) return Math.sign(b.warnings) - Math.sign(a.warnings);
    return worstOutcome([a.result, b.result]) === a.outcome ? -1 : 1;
  });
  if (results.length === 1) return { digests };
  const warnings = digests.reduce((sum, digest) => sum + digest.warnings, 0);
  return { headline: matrixHeadline(results, warnings), digests };
}

export {
  buildTable,
  codeSummaryTables,
  codeTables,
  hotterPhrase,
  hotterVerb,
  causesPhrase,
  placePhrase,
  changePhrase,
  movement,
  findingPhrase,
  INTERVAL_NOTE,
  BORROWED_MARK,
  BORROWED_NOTE,
  roofLabel,
  nearestRoof,
  roofNotes,
  bandwidthNotes,
  tableRoofNotes,
  withoutBaseline,
  KernelIndex,
  meanNs,
  timesOf,
  collectiveNotes,
  kernelTable,
  levelOf,
  worstFirst,
  isSlowdown,
  warningRemarks,
  indexOf,
  resultDigests
};
