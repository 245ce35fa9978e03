import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  shortNames
} from "./report.names.distinct.shared.js";
import {
  code,
  numbered,
  subject
} from "./report.phrase.shared.js";
import {
  clip
} from "./report.escape.shared.js";

// src/report/trend/data.ts
var UNTIMED = "The newest baseline has no times, as is the case for a build.";
var valueAt = (changes, job) => changes.findLast(([from]) => from <= job)?.[1];
var changeOf = (before, after) => before ? (after - before) / Math.abs(before) : void 0;
var directionOf = ({ better }, before, after) => after > before === (better === "lower") ? "slower" : "faster";
function rangeUrl({ repositoryUrl, commits }, after, upTo) {
  const path = upTo - after > 1 ? `compare/${commits[after]?.id}...` : "commit/";
  return repositoryUrl && `${repositoryUrl}/${path}${commits[upTo]?.id}`;
}
var dayOf = (commit) => commit?.time ? new Date(1e3 * commit.time).toISOString().slice(0, 10) : "";

// src/report/trend/titles.ts
var unitOf = ({ kind }) => kind === "figure" ? "ratio" : "ns";
function quantityTitles(quantities) {
  const names = shortNames(quantities.map(({ name }) => name));
  const loops = quantities.filter(({ kind }) => kind === "lap").length;
  return quantities.map(({ kind, name }, place) => {
    const kernel = code(names[place] ?? name);
    if (kind === "lap") return loops > 1 ? ["Time per lap of ", kernel] : ["Time per lap"];
    return kind === "figure" ? ["Figure ", code(clip(name, 100))] : [kernel];
  });
}
function workloadTitles(workloads) {
  return numbered(
    workloads.map(({ workload, variant, gpu }) => [...subject(workload, void 0, variant), ` on ${gpu}`])
  );
}

export {
  UNTIMED,
  valueAt,
  changeOf,
  directionOf,
  rangeUrl,
  dayOf,
  unitOf,
  quantityTitles,
  workloadTitles
};
