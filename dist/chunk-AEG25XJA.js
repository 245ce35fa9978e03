import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  fitSeries,
  pairKernels,
  perCallSeries
} from "./chunk-C3755N2N.js";
import {
  ProfileView
} from "./chunk-342PHNJ7.js";

// src/compare/history.ts
function pointsOf({ centres, jobIndexes, marks }, history) {
  return centres.map((centre, at) => ({
    commit: history[jobIndexes[at] ?? 0]?.profile.commit,
    ns: Math.round(Math.exp(centre)),
    step: marks[at] === "step" || void 0,
    outlier: marks[at] === "outlier" || void 0
  }));
}
function kernelHistories(profiles, { aliases, threshold }) {
  const views = profiles.map((profile) => new ProfileView(profile));
  const newest = views.at(-1);
  if (!newest) return [];
  return pairKernels(views, newest, aliases).pairs.sort((a, b) => b.after.totalNs - a.after.totalNs).flatMap((pair) => {
    const fit = fitSeries(perCallSeries(pair, pair.slices), threshold);
    return fit ? { kernel: pair.name, points: pointsOf(fit, views) } : [];
  });
}

export {
  pointsOf,
  kernelHistories
};
