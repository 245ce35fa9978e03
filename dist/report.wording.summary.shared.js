import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  KernelIndex,
  bandwidthNotes,
  buildTable,
  collectiveNotes,
  kernelTable,
  tableRoofNotes,
  timesOf,
  warningRemarks,
  withoutBaseline
} from "./report.wording.base.shared.js";
import {
  code,
  measurementNotes,
  plainText,
  rangePhrase,
  shapeLabel,
  shortCommit,
  subject,
  tableOf
} from "./report.phrase.shared.js";
import {
  formatChange,
  formatPair,
  formatValue,
  plural
} from "./report.numbers.shared.js";
import {
  isBuild
} from "./hardware.device.shared.js";
import {
  clip
} from "./report.escape.shared.js";
import {
  groupBy
} from "./collections.shared.js";

// src/report/wording/summary.ts
var effort = ({ runs, passes }) => plural(runs, "run") + (passes > 0 ? `, ${plural(passes, "counter pass", "counter passes")}` : "");
function summaryDigest(summary) {
  const { kernels, gpuTimeNs, commit } = summary;
  const index = new KernelIndex(withoutBaseline(kernels));
  const table = isBuild(summary) ? buildTable(index) : kernelTable(index);
  return {
    mark: "",
    key: "",
    title: plural(kernels.length, "kernel"),
    subject: subject(summary.workload, summary),
    facts: [
      ...gpuTimeNs === void 0 ? [] : [[`GPU time ${formatValue(gpuTimeNs, "ns")} with warm-up`]],
      [isBuild(summary) ? "machine code alone" : effort(summary)],
      ...commit ? [["at ", code(shortCommit(commit))]] : []
    ],
    table,
    legend: tableRoofNotes(table).map((note) => [note]),
    remarks: warningRemarks(summary.warnings),
    leading: 0,
    notes: [
      ...bandwidthNotes(kernels, summary, (name) => index.label(name)),
      ...collectiveNotes(index),
      ...measurementNotes(summary)
    ],
    index
  };
}

// src/report/wording/usage.ts
var FIGURES = ["Calls", "Time per call", "Change", "Time in all"].map((title) => ({ title, numeric: true }));
function usageTable(breakdown, { whole }) {
  const { title, keyOf, nameOf, judged } = breakdown;
  const [after, before] = [breakdown.after, breakdown.before].map(
    (entries) => new Map(entries?.map((entry) => [keyOf(entry), entry]))
  );
  const keys = /* @__PURE__ */ new Set([...after?.keys() ?? [], ...before?.keys() ?? []]);
  const names = new Map([...keys].map((key) => [key, nameOf(key)]));
  const alike = groupBy(names.values(), plainText);
  const rows = [...names].map(([key, name]) => {
    const [old, now] = [before?.get(key), after?.get(key)];
    const isOnly = (entry, among) => entry && among?.size === 1;
    const isWhole = isOnly(old, before) && isOnly(now, after) && now?.calls === whole?.calls;
    const times = timesOf({
      time: old && now && (judged?.get(key) ?? (isWhole ? whole : void 0)),
      before: old,
      after: now
    });
    const oneSided = before?.size && after?.size && !(old && now);
    const figures = [
      formatPair(old?.calls === now?.calls ? void 0 : old?.calls, now?.calls, "count"),
      formatPair(times.before, times.after, "ns"),
      times.change !== void 0 ? formatChange(times.change) : oneSided ? old ? "gone" : "new" : "",
      formatPair(old?.totalNs, now?.totalNs, "ns")
    ];
    const isAmbiguous = (alike.get(plainText(name))?.length ?? 0) > 1;
    return [isAmbiguous ? [code(clip(key, 1e3))] : name, ...figures.map((figure) => [figure])];
  });
  return tableOf([{ title }, ...FIGURES], rows);
}
function usageTables(after = {}, before = {}, judged = {}) {
  const byName = ({ name }) => name;
  const byShape = (shape) => shapeLabel(shape, ["", " / "]);
  const byRank = ({ rank }) => String(rank);
  const plain = (key) => [key];
  const tableFor = (breakdown) => usageTable(breakdown, judged);
  return [
    tableFor({
      title: "Grid / workgroup",
      after: after.shapes,
      before: before.shapes,
      keyOf: byShape,
      nameOf: plain,
      judged: new Map(judged.shapes?.map((shape) => [byShape(shape), shape]))
    }),
    tableFor({
      title: "Operator",
      after: after.operators,
      before: before.operators,
      keyOf: byName,
      nameOf: rangePhrase
    }),
    tableFor({ title: "Rank", after: after.ranks, before: before.ranks, keyOf: byRank, nameOf: plain }),
    tableFor({
      title: "Host call",
      after: after.apiCalls,
      before: before.apiCalls,
      keyOf: byName,
      nameOf: (name) => [code(clip(name, 100))]
    })
  ].filter(({ rows }) => rows.length > 0);
}

export {
  summaryDigest,
  usageTables
};
