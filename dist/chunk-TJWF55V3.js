import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  pointsOf
} from "./chunk-AEG25XJA.js";
import {
  figuresOf,
  judge
} from "./chunk-4C5K44A3.js";
import {
  matchKernels
} from "./chunk-C3755N2N.js";
import {
  longestFirst,
  overviewOf,
  summarizeKernel
} from "./chunk-FP7X2MNX.js";
import {
  ProfileView
} from "./chunk-342PHNJ7.js";

// src/compare/compare.ts
var ascending = (values) => values.toSorted((a, b) => a - b);
function candidateFigures(judged, summarize) {
  const { before, after } = judged.subject.pair;
  const call = after.view.callOf(after.kernel);
  const own = summarize(after.kernel, call);
  const isThinner = after.view.counters.size < before.view.counters.size;
  if (!isThinner || !judged.wasWorkCompared || judged.hasMoved || judged.findings.length > 0) return { after: own };
  const known = before.view.callOf(before.kernel).counters;
  const filled = summarize(after.kernel, { ...call, counters: new Map([...known, ...call.counters]) });
  const fromBaseline = Object.keys(filled.metrics).filter((metric) => !(metric in own.metrics));
  return fromBaseline.length > 0 ? { after: { ...filled, metrics: { ...filled.metrics, ...own.metrics } }, fromBaseline } : { after: own };
}
function judgedKernels(trial, judged, before, after) {
  return [
    ...judged.map((each) => {
      const { pair, whole } = each.subject;
      const { decision, status } = each;
      return {
        name: pair.name,
        status,
        before: before(pair.before.kernel),
        ...candidateFigures(each, after),
        time: whole && decision && {
          ...figuresOf(whole.fit, decision),
          detectable: each.detectable ?? decision.detectable,
          beforeRuns: ascending(whole.runs.before),
          afterRuns: ascending(whole.runs.after)
        },
        history: whole && whole.fit.centres.length > 1 ? pointsOf(whole.fit, trial.history) : void 0
      };
    }),
    ...trial.added.map(({ kernel }) => ({ name: kernel.name, status: "new", after: after(kernel) })),
    ...trial.removed.map(
      ({ kernel }) => ({ name: kernel.name, status: "removed", before: before(kernel) })
    )
  ];
}
function summarizer(view) {
  const overview = overviewOf(view);
  const summarize = (kernel, call) => summarizeKernel(view, kernel, overview, call);
  return { view, overview, summarize };
}
function compare(history, profile, settings) {
  const { verdict, findings, warnings, total, detectable, trial, ...judgement } = judge(history, profile, settings);
  const newest = history.at(-1);
  const baselineView = trial?.history.at(-1) ?? (newest && new ProfileView(newest));
  const baseline = baselineView && summarizer(baselineView);
  const candidate = summarizer(judgement.candidate);
  let kernels;
  if (trial && baseline) kernels = judgedKernels(trial, judgement.kernels, baseline.summarize, candidate.summarize);
  else {
    const matches = baseline && matchKernels(baseline.view, candidate.view, settings.aliases);
    kernels = candidate.view.timedKernels().map((kernel) => {
      const counterpart = matches?.get(kernel);
      const before = counterpart && baseline?.summarize(counterpart);
      return { name: kernel.name, status: "unjudged", before, after: candidate.summarize(kernel) };
    });
  }
  const figures = ({ after, before }) => after ?? before;
  return {
    verdict,
    findings,
    warnings,
    threshold: settings.threshold,
    detectable,
    total,
    suite: trial?.isSuite || void 0,
    baseline: baseline && { ...baseline.overview, profiles: trial?.history.length ?? 0 },
    candidate: candidate.overview,
    kernels: kernels.sort((a, b) => longestFirst(figures(a), figures(b)))
  };
}

export {
  compare
};
