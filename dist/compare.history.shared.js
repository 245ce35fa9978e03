import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Excuses,
  askFigure,
  askLapTime,
  askOwnTime,
  figureIn,
  heaviestIn,
  sidesOf
} from "./compare.causes.kernel.shared.js";
import {
  ProfileView
} from "./metrics.profile-view.shared.js";
import {
  median
} from "./stats.order.shared.js";

// src/compare/history.ts
function pointsOf({ centres, jobs, marks }, history) {
  return centres.map((centre, at) => ({
    commit: history[jobs[at] ?? 0]?.profile.commit,
    ns: Math.round(Math.exp(centre)),
    step: marks[at] === "step" || void 0,
    outlier: marks[at] === "outlier" || void 0
  }));
}
function historiesOf(profiles, given, wanted = (_name, _place) => true) {
  const views = profiles.map((profile) => new ProfileView(profile));
  const newest = views.at(-1);
  if (!newest) return { kernels: [], loops: [], figures: [] };
  const { aliases, threshold } = given;
  const recorded = Object.keys(newest.runs[0]?.figures ?? {}).map((name) => [name, { better: "lower" }]);
  const figures = { ...Object.fromEntries(recorded), ...given.figures };
  const sides = sidesOf(
    views,
    newest,
    { aliases, threshold, figures, judge: "time", suite: "auto", maxRuns: 1 },
    views.length
  );
  const excuses = new Excuses(sides);
  const seriesOf = ({ estimate }) => ({
    points: pointsOf(estimate, views),
    profiles: estimate.jobs,
    noise: Math.max(estimate.scatter, Math.sqrt(estimate.jobNoise.variance / 2))
  });
  return {
    kernels: sides.pairs.toSorted((a, b) => b.after.totalNs - a.after.totalNs).filter(({ name }, place) => wanted(name, place)).map((pair) => askOwnTime(sides, excuses, pair)).flatMap(({ pair, whole, isHot }) => whole ? { kernel: pair.name, isHot, ...seriesOf(whole) } : []),
    loops: sides.loops.filter(({ reference }) => reference.rank === sides.loops[0]?.reference.rank).sort((a, b) => b.reference.totalNs - a.reference.totalNs).flatMap((loop) => {
      const { elapsed } = askLapTime(sides, excuses, loop);
      return elapsed ? { kernel: heaviestIn(loop.reference)?.name ?? "", ...seriesOf(elapsed) } : [];
    }),
    figures: Object.entries(figures).flatMap(([name, { better }]) => {
      const answer = askFigure(sides, name);
      if (!answer) return [];
      const series = seriesOf(answer);
      const valueAt = (at) => median(figureIn(views[series.profiles[at] ?? 0], name));
      return { name, better, ...series, points: series.points.map((point, at) => ({ ...point, ns: valueAt(at) })) };
    })
  };
}

export {
  pointsOf,
  historiesOf
};
