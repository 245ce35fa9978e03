import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  BORROWED_MARK,
  BORROWED_NOTE,
  KernelIndex,
  code,
  collectiveNotes,
  deviceLabel,
  firstFew,
  formerName,
  joinPhrases,
  kernelTable,
  measurementNotes,
  plainText,
  rangePhrase,
  roofLabel,
  shapeLabel,
  shortCommit,
  subject,
  tableOf,
  timePerCall,
  withoutBaseline
} from "./chunk-PP3ASTHY.js";
import {
  ACCEPT_LABEL,
  outcomeOf,
  worstOutcome
} from "./chunk-FOSBH575.js";
import {
  formatChange,
  formatFraction,
  formatInterval,
  formatPair,
  formatValue,
  plural
} from "./chunk-ROSW4OMD.js";
import {
  describeQuantity
} from "./chunk-LEPYVTIL.js";
import {
  groupBy
} from "./chunk-AXPIPRA2.js";
import {
  clip
} from "./chunk-VHGCD5Y3.js";

// src/report/wording/digest.ts
var REMARK_MARKS = { fail: "\u274C", unsure: "\u2754", warn: "\u26A0\uFE0F", info: "\u2139\uFE0F" };
var factsOf = ({ subject: subject2, facts }) => subject2.length > 0 ? [subject2, ...facts] : facts;

// src/report/wording/findings.ts
function causePhrase({ metric, text, before, after, kernel }, index) {
  const { label, unit } = describeQuantity(metric);
  const figures = formatPair(before, after, unit);
  const counted = metric === "occupancy" ? "waves per CU" : /mfma/i.test(metric) && clip(label, 100);
  const words = figures && counted ? `(${figures} ${counted})` : figures;
  return [...kernel ? [index.label(kernel), " "] : [], `${clip(text, 200)} ${words}`.trim()];
}
function causesPhrase({ causes, kernel }, index, limit) {
  const likeliest = causes.slice(0, limit).map((cause) => causePhrase(cause, index));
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
  const pair = formatPair(before, after, describeQuantity(metric).unit);
  return change === void 0 ? pair : `${pair} (${formatChange(change)})`;
}
function whatMoved(finding) {
  const { kind, kernel, metric, before, after } = finding;
  const { label, unit, additive } = describeQuantity(metric);
  const quantity = clip(label, 100) + (additive || metric === "time" ? " per call" : "");
  const time = kernel === null && metric === "time" ? "GPU time" : quantity;
  const moved = movement(finding);
  switch (kind) {
    case "slower":
    case "faster":
    case "metric":
      return [`${time} ${moved}`];
    case "launches":
      return [metric === "calls" ? `launches ${moved}` : `more launches, time in all ${moved}`];
    case "budget": {
      const side = after > before ? "above its limit" : "below its minimum";
      return [`${time} is ${formatValue(after, unit)}, ${side} of ${formatValue(before, unit)}`];
    }
    case "new":
      return [`new, and takes ${formatValue(after, "ns")} a run`];
    case "removed":
      return [`no longer runs, and took ${formatValue(before, "ns")} a run`];
    case "iterations":
      return [`Every kernel's call count changed together, ${moved}, so times are compared per call`];
    case "drift":
      return [`${time} has crept ${moved}`, ...finding.since ? [" since ", code(shortCommit(finding.since))] : []];
    case "wall-time":
      return [`Wall time ${movement({ ...finding, metric: "time" })}, which the kernels do not account for`];
    case "host-call":
      return ["Calls of ", code(clip(finding.hostCall ?? metric, 100)), ` ${moved}`];
  }
}
function findingPhrase(finding, index, causeLimit) {
  const { kind, kernel, causes, unsure } = finding;
  const lead = causes.length === 0 ? "; " : kernel === null ? "; from " : "; likely cause: ";
  const needsCause = kind === "slower" || kind !== "faster" && causes.length > 0;
  return [
    ...whatMoved(finding),
    ...placePhrase(finding),
    ...unsure ? [", not yet certain"] : [],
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
function affected(findings) {
  const kernels = new Set(findings.flatMap(({ kernel }) => kernel ?? []));
  if (kernels.size > 0) return plural(kernels.size, "kernel");
  const kind = findings[0]?.kind;
  return kind === "host-call" ? "Host calls" : kind === "wall-time" ? "Wall time" : "GPU time";
}
function regressionTitle({ findings }) {
  const failed = findings.filter(({ level, unsure }) => level === "fail" && !unsure);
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
  const blamed = slowdowns.some((finding) => levelOf(finding) === "fail");
  const isRepeat = ({ kind, kernel, level, rank }) => kernel === null ? kind === "slower" && blamed && rank === void 0 : kind === "metric" && level === "warn" && inTable.has(kernel);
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
var NEWS = { faster: "Faster", slower: "Slower, but not judged", new: "New", removed: "Gone" };
function newsNotes(findings, index) {
  const news = findings.filter(hasKernel).filter((finding) => levelOf(finding) === "info");
  return Object.entries(NEWS).flatMap(([kind, lead]) => {
    const timed = kind === "faster" || kind === "slower";
    const describe = (finding) => [
      index.label(finding.kernel),
      ...timed ? [...placePhrase(finding), ` ${movement(finding)}`] : []
    ];
    const ofKind = news.filter((finding) => finding.kind === kind);
    return ofKind.length > 0 ? [[`${lead}: `, ...firstFew(ofKind, 2, describe)]] : [];
  });
}
function warningRemarks(warnings) {
  return [...new Set(warnings)].map((warning) => ({ level: "warn", phrase: [clip(warning, 1e3)] }));
}

// src/report/wording/result.ts
function gpuTime({ total, suite, verdict, baseline, candidate }) {
  if (total) return [[`GPU time ${movement({ metric: "time", ...total })}`]];
  if (suite) return [["judged per call, as a benchmark suite"]];
  if (candidate.gpuTimeNs === void 0) return [];
  const before = verdict === "no-baseline" ? baseline?.gpuTimeNs : void 0;
  return [[`GPU time ${formatPair(before, candidate.gpuTimeNs, "ns")}`]];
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
function coverage({ kernels, detectable }) {
  const unchanged = kernels.filter(({ status }) => status === "unchanged").length;
  if (unchanged === 0) return [];
  const reach = detectable === void 0 ? "" : `; slowdowns from ${formatFraction(detectable)} would have shown`;
  return [[`${plural(unchanged, "kernel")} unchanged${reach}`]];
}
function whatNext(result, { findings }) {
  const outcome = outcomeOf(result);
  const notes = outcome === "accepted" ? [["Accepted by the label ", code(ACCEPT_LABEL)]] : [];
  if (result.recorded) {
    if (outcome === "no-baseline") return [["Later changes will be compared with these figures"]];
    notes.push([`Recorded as the new baseline${outcome === "regression" ? ", so this run does not fail" : ""}`]);
  } else if (outcome === "no-baseline") {
    notes.push([
      "Nothing was compared. A push to the default branch records a baseline, as does ",
      code("check --record")
    ]);
  } else if (outcome === "inconclusive" && findings.some(({ unsure }) => unsure)) {
    const how = result.executions ? [": raise ", code("max-runs"), " or ", code("time-budget")] : [];
    notes.push(["More runs could settle it", ...how]);
  }
  return notes;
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
    remarks: [{ level: "fail", phrase: [clip(first, 2e3)] }, ...warnings],
    output: rest.join("\n").replace(/^\n+/, "") || void 0,
    notes: [],
    index: new KernelIndex([])
  };
}
function resultDigest(result) {
  const { comparison } = result;
  if (!comparison) return errorDigest(result);
  const { findings, candidate, baseline } = comparison;
  const mentioned = findings.flatMap((finding) => [finding, ...finding.causes].flatMap(({ kernel }) => kernel ?? []));
  const index = new KernelIndex(comparison.kernels, mentioned);
  const remarks = worstFirst([
    ...warningRemarks([...result.warnings, ...comparison.warnings]),
    ...findingRemarks(findings, index)
  ]);
  const warnings = remarks.length + findings.filter(isSlowdown).length;
  const table = comparison.verdict === "no-baseline" ? kernelTable(index) : slowdownTable(findings, index);
  const borrowed = table.rows.some((row) => row.some((cell) => plainText(cell).endsWith(BORROWED_MARK)));
  return {
    ...resultHeadline(result, warnings),
    result,
    outcome: outcomeOf(result),
    warnings,
    subject: subject(result.workload, candidate, result.variant),
    facts: [...gpuTime(comparison), ...reference(comparison, result.baselineDistance)],
    table,
    remarks,
    notes: [
      ...borrowed ? [[BORROWED_NOTE]] : [],
      ...newsNotes(findings, index),
      ...comparison.verdict === "no-baseline" ? collectiveNotes(index) : coverage(comparison),
      ...measurementNotes(candidate, baseline),
      ...whatNext(result, comparison)
    ],
    index
  };
}
function resultDigests(results) {
  const digests = results.map(resultDigest).sort((a, b) => {
    if (a.outcome === b.outcome) return Math.sign(b.warnings) - Math.sign(a.warnings);
    return worstOutcome([a.result, b.result]) === a.outcome ? -1 : 1;
  });
  if (results.length === 1) return { digests };
  const warnings = digests.reduce((sum, digest) => sum + digest.warnings, 0);
  return { headline: matrixHeadline(results, warnings), digests };
}

// src/report/wording/summary.ts
var effort = ({ runs, passes }) => plural(runs, "run") + (passes > 0 ? `, ${plural(passes, "counter pass", "counter passes")}` : "");
function summaryDigest(summary) {
  const { kernels, gpuTimeNs, commit } = summary;
  const index = new KernelIndex(withoutBaseline(kernels));
  return {
    mark: "",
    title: plural(kernels.length, "kernel"),
    subject: subject(summary.workload, summary),
    facts: [
      ...gpuTimeNs === void 0 ? [] : [[`GPU time ${formatValue(gpuTimeNs, "ns")}`]],
      [effort(summary)],
      ...commit ? [["at ", code(shortCommit(commit))]] : []
    ],
    table: kernelTable(index),
    remarks: warningRemarks(summary.warnings),
    notes: [...collectiveNotes(index), ...measurementNotes(summary)],
    index
  };
}

// src/report/wording/usage.ts
var FIGURES = ["Calls", "Time per call", "Change", "Time in all"].map((title) => ({ title, numeric: true }));
function usageTable(title, sides, keyOf, nameOf) {
  const [after, before] = sides.map((entries) => new Map(entries?.map((entry) => [keyOf(entry), entry])));
  const keys = /* @__PURE__ */ new Set([...after?.keys() ?? [], ...before?.keys() ?? []]);
  const names = new Map([...keys].map((key) => [key, nameOf(key)]));
  const alike = groupBy(names.values(), plainText);
  const rows = [...names].map(([key, name]) => {
    const [old, now] = [before?.get(key), after?.get(key)];
    const [oldNs, nowNs] = [timePerCall(old), timePerCall(now)];
    const oneSided = before?.size && after?.size && !(old && now);
    const figures = [
      formatPair(old?.calls === now?.calls ? void 0 : old?.calls, now?.calls, "count"),
      formatPair(oldNs, nowNs, "ns"),
      oldNs && nowNs ? formatChange(nowNs / oldNs - 1) : oneSided ? old ? "gone" : "new" : "",
      formatPair(old?.totalNs, now?.totalNs, "ns")
    ];
    const isAmbiguous = (alike.get(plainText(name))?.length ?? 0) > 1;
    return [isAmbiguous ? [code(clip(key, 1e3))] : name, ...figures.map((figure) => [figure])];
  });
  return tableOf([{ title }, ...FIGURES], rows);
}
function usageTables(after, before) {
  const byName = ({ name }) => name;
  return [
    usageTable(
      "Grid / workgroup",
      [after?.shapes, before?.shapes],
      (shape) => shapeLabel(shape, ["", " / "]),
      (shape) => [shape]
    ),
    usageTable("Operator", [after?.operators, before?.operators], byName, rangePhrase),
    usageTable(
      "Rank",
      [after?.ranks, before?.ranks],
      ({ rank }) => String(rank),
      (rank) => [rank]
    ),
    usageTable("Host call", [after?.apiCalls, before?.apiCalls], byName, (name) => [code(clip(name, 100))])
  ].filter(({ rows }) => rows.length > 0);
}

export {
  changePhrase,
  findingPhrase,
  REMARK_MARKS,
  factsOf,
  levelOf,
  worstFirst,
  isSlowdown,
  resultDigests,
  summaryDigest,
  usageTables
};
