import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  besideKernels,
  decide,
  gapIn,
  heaviestIn,
  kernelPrior,
  measured,
  steadyTotalNs
} from "./compare.causes.kernel.shared.js";
import {
  median,
  weightedQuantile
} from "./stats.order.shared.js";
import {
  roleOf
} from "./profile.names.shared.js";
import {
  rankCount
} from "./hardware.device.shared.js";
import {
  sumBy
} from "./collections.shared.js";

// src/compare/overall.ts
var MOST_LOOPS = 50;
function typicalDetectable(kernels) {
  const blockers = kernels.flatMap(
    ({ whole, own }) => whole?.mayBlock ? { detectable: whole.detectable, ns: own.pair.before.totalNs } : []
  );
  return weightedQuantile(
    blockers.sort((a, b) => a.detectable - b.detectable),
    ({ ns }) => ns,
    0.5
  )?.detectable;
}
function totalTime(sides) {
  const { history, baseline, candidate, settings } = sides;
  const totalsOf = ({ runs, kernels }) => {
    const working = kernels.filter(({ name }) => roleOf(name) !== "collective");
    return runs.map((run) => sumBy(working, (kernel) => steadyTotalNs(run, kernel))).filter((ns) => ns > 0);
  };
  const [was, now] = [totalsOf(baseline), totalsOf(candidate)];
  const calls = sumBy(baseline.runs[0]?.calls ?? [], (count) => count);
  const values = { jobs: history.map((view) => view === baseline ? was : []), candidate: now };
  const found = measured(sides, values, kernelPrior(median(was) / calls, calls));
  if (!found) return void 0;
  const [before, after] = [median(was), median(now)];
  return { before, after, change: after / before - 1, interval: decide(found, settings.threshold, 1).interval };
}
function lapOf(sides, { loop, kernels, elapsed }, side) {
  const runs = loop[side];
  const laps = loop.reference.loop?.laps ?? 1;
  const perLap = (of) => median(runs.map(of)) / laps;
  const kernelNs = kernels ? Math.exp(kernels.estimate[side]) : perLap((run) => sides.ledgers.kernelNs(run));
  const timelines = runs.flatMap(({ phase }) => phase.loop?.timeline ?? []).sort((a, b) => a.elapsedNs - b.elapsedNs);
  const timeline = timelines[timelines.length >> 1];
  const view = side === "before" ? sides.baseline : sides.candidate;
  return {
    laps: Math.max(1, Math.round(laps * median(runs.map(({ lapRatio }) => lapRatio)))),
    elapsedNs: elapsed ? Math.exp(elapsed.estimate[side]) : kernelNs + perLap(besideKernels),
    kernelNs,
    overlapNs: perLap((run) => gapIn(run, "overlapNs")),
    copyNs: perLap((run) => gapIn(run, "copyNs")),
    collectiveNs: perLap((run) => gapIn(run, "collectiveNs")),
    idleNs: perLap((run) => gapIn(run, "idleNs")),
    timeline: timeline && {
      ...timeline,
      events: timeline.events.map(({ launch, ...times }) => ({
        kernel: launch === void 0 ? void 0 : view.launch(launch).kernel,
        ...times
      }))
    }
  };
}
function mainLoops(sides, lapTimes) {
  const main = lapTimes.filter(({ loop }) => loop.isMain && loop.reference.loop).sort(({ loop: { reference: a } }, { loop: { reference: b } }) => a.rank - b.rank || b.totalNs - a.totalNs);
  const hasRanks = rankCount(sides.candidate.profile) > 1;
  const shown = main.slice(0, MOST_LOOPS).map((time) => ({
    kernel: heaviestIn(time.loop.reference)?.name ?? "",
    rank: hasRanks ? time.loop.reference.rank : void 0,
    before: lapOf(sides, time, "before"),
    after: lapOf(sides, time, "after")
  }));
  return shown.length > 0 ? shown : void 0;
}

export {
  typicalDetectable,
  totalTime,
  mainLoops
};
