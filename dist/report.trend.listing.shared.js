import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  table
} from "./report.table.shared.js";
import {
  UNTIMED,
  changeOf,
  quantityTitles,
  unitOf,
  workloadTitles
} from "./report.trend.data.shared.js";
import {
  plainText,
  shortCommit
} from "./report.phrase.shared.js";
import {
  formatChange,
  formatValue
} from "./report.numbers.shared.js";
import {
  inertJson,
  oneLine,
  terminalSafe
} from "./report.escape.shared.js";

// src/report/trend/listing.ts
var HEADINGS = { lap: "Time per lap", kernel: "Time per call", figure: "Value" };
function quantityTable({ commits }, { jobs }, quantity) {
  let previous;
  const rows = quantity.points.map(({ job, value, step, outlier }) => {
    const change = previous === void 0 ? void 0 : changeOf(previous, value);
    if (!outlier) previous = value;
    const { commit = 0, accepted, rocm } = jobs[job] ?? {};
    const earlier = jobs[job - 1]?.rocm;
    const notes = [
      step && "\u2190 step",
      outlier && "disturbed, left out",
      accepted && "accepted",
      rocm && earlier && rocm !== earlier && `ROCm ${earlier} \u2192 ${rocm}`
    ];
    return [
      shortCommit(commits[commit]?.id ?? ""),
      formatValue(value, unitOf(quantity)),
      change === void 0 ? "" : formatChange(change),
      notes.filter(Boolean).join(", ")
    ];
  });
  return table([["Commit", HEADINGS[quantity.kind], "Change"], ...rows], [1, 2]);
}
function trendText(trends) {
  const headings = workloadTitles(trends.workloads).map((title) => oneLine(plainText(title)));
  const blocks = trends.workloads.flatMap((workload, place) => {
    const titles = quantityTitles(workload.quantities).map((title) => oneLine(plainText(title)));
    const tables = workload.quantities.map((each, at) => `${titles[at]}
${quantityTable(trends, workload, each)}`);
    return [headings[place], ...tables.length > 0 ? tables : [UNTIMED]];
  });
  return `${terminalSafe(blocks.join("\n\n"))}
`;
}
function trendJson({ commits, workloads }) {
  const series = workloads.map(({ workload, variant, environment, product, jobs, quantities }) => {
    const listed = (wanted, nameKey, valueKey) => quantities.filter(({ kind }) => kind === wanted).map(({ name, points }) => ({
      [nameKey]: name,
      points: points.map(({ job, value, ...fit }) => {
        const { commit = 0, ...circumstances } = jobs[job] ?? {};
        return { commit: commits[commit]?.id, [valueKey]: value, ...fit, ...circumstances };
      })
    }));
    return {
      workload,
      variant,
      environment,
      product,
      loops: listed("lap", "kernel", "ns"),
      figures: listed("figure", "name", "value"),
      kernels: listed("kernel", "kernel", "ns")
    };
  });
  return { series };
}

// src/report/trend/render.ts
var HOT_KERNELS = 12;
async function renderTrends(trends, format) {
  if (format === "html") return (await import("./report.trend.html.js")).trendHtml(trends);
  return format === "text" ? trendText(trends) : `${inertJson(JSON.stringify(trendJson(trends), void 0, 2))}
`;
}

export {
  HOT_KERNELS,
  renderTrends
};
