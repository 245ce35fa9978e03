// A judgement with the figures of both sides beside it: everything that a report shows.
import type { Call } from '../metrics/derive.ts';
import { ProfileView } from '../metrics/profile-view.ts';
import { longestFirst, overviewOf, summarizeKernel } from '../metrics/summarize.ts';
import type { KernelSummary } from '../metrics/summary.ts';
import type { Kernel } from '../profile/kernels.ts';
import type { Profile } from '../profile/profile.ts';
import type { Comparison, KernelComparison } from './comparison.ts';
import { figuresOf } from './findings.ts';
import { pointsOf } from './history.ts';
import { judge } from './judge.ts';
import type { Judged } from './judge-kernel.ts';
import { matchKernels } from './match-kernels.ts';
import type { JudgeSettings } from './settings.ts';
import type { Trial } from './trial.ts';

type Summarize = (kernel: Kernel, call?: Call) => KernelSummary;

const ascending = (values: number[]) => values.toSorted((a, b) => a - b);

/** Where the pass that was run shows the same work, the baseline's counters stand in for the passes that were not. */
function candidateFigures(judged: Judged, summarize: Summarize): Pick<KernelComparison, 'after' | 'fromBaseline'> {
  const { before, after } = judged.subject.pair;
  const call = after.view.callOf(after.kernel);
  const own = summarize(after.kernel, call);
  const isThinner = after.view.counters.size < before.view.counters.size;
  if (!isThinner || !judged.wasWorkCompared || judged.hasMoved || judged.findings.length > 0) return { after: own };

  const known = before.view.callOf(before.kernel).counters;
  const filled = summarize(after.kernel, { ...call, counters: new Map([...known, ...call.counters]) });
  const fromBaseline = Object.keys(filled.metrics).filter((metric) => !(metric in own.metrics));
  return fromBaseline.length > 0
    ? { after: { ...filled, metrics: { ...filled.metrics, ...own.metrics } }, fromBaseline }
    : { after: own };
}

function judgedKernels(trial: Trial, judged: Judged[], before: Summarize, after: Summarize): KernelComparison[] {
  return [
    ...judged.map((each): KernelComparison => {
      const { pair, whole } = each.subject;
      const { decision, status } = each;
      return {
        name: pair.name,
        status,
        before: before(pair.before.kernel),
        ...candidateFigures(each, after),
        time: whole &&
          decision && {
            ...figuresOf(whole.fit, decision),
            detectable: each.detectable ?? decision.detectable,
            beforeRuns: ascending(whole.runs.before),
            afterRuns: ascending(whole.runs.after),
          },
        history: whole && whole.fit.centres.length > 1 ? pointsOf(whole.fit, trial.history) : undefined,
      };
    }),
    ...trial.added.map(({ kernel }): KernelComparison => ({ name: kernel.name, status: 'new', after: after(kernel) })),
    ...trial.removed.map(
      ({ kernel }): KernelComparison => ({ name: kernel.name, status: 'removed', before: before(kernel) }),
    ),
  ];
}

function summarizer(view: ProfileView) {
  const overview = overviewOf(view);
  const summarize: Summarize = (kernel, call) => summarizeKernel(view, kernel, overview, call);
  return { view, overview, summarize };
}

/** `history` is oldest first, and may be empty or hold profiles of other environments. */
export function compare(history: Profile[], profile: Profile, settings: JudgeSettings): Comparison {
  const { verdict, findings, warnings, total, detectable, trial, ...judgement } = judge(history, profile, settings);
  const newest = history.at(-1);
  const baselineView = trial?.history.at(-1) ?? (newest && new ProfileView(newest));
  const baseline = baselineView && summarizer(baselineView);
  const candidate = summarizer(judgement.candidate);

  let kernels: KernelComparison[];
  if (trial && baseline) kernels = judgedKernels(trial, judgement.kernels, baseline.summarize, candidate.summarize);
  else {
    const matches = baseline && matchKernels(baseline.view, candidate.view, settings.aliases);
    kernels = candidate.view.timedKernels().map((kernel) => {
      const counterpart = matches?.get(kernel);
      const before = counterpart && baseline?.summarize(counterpart);
      return { name: kernel.name, status: 'unjudged', before, after: candidate.summarize(kernel) };
    });
  }
  const figures = ({ after, before }: KernelComparison) => (after ?? before) as KernelSummary;
  return {
    verdict,
    findings,
    warnings,
    threshold: settings.threshold,
    detectable,
    total,
    suite: trial?.isSuite || undefined,
    baseline: baseline && { ...baseline.overview, profiles: trial?.history.length ?? 0 },
    candidate: candidate.overview,
    kernels: kernels.sort((a, b) => longestFirst(figures(a), figures(b))),
  };
}
