// A judgement with the figures of both sides beside it: everything that a report shows.

import { UserError } from '../errors.ts';
import type { Call } from '../metrics/derive.ts';
import { ProfileView } from '../metrics/profile-view.ts';
import { longestFirst, overviewOf, summarizeKernel } from '../metrics/summarize.ts';
import type { KernelSummary } from '../metrics/summary.ts';
import { isBuild } from '../profile/code.ts';
import type { Kernel } from '../profile/kernels.ts';
import type { Profile } from '../profile/profile.ts';
import { withCodeEvidence } from './code/evidence.ts';
import type { Comparison, KernelComparison } from './comparison.ts';
import { pointsOf } from './history.ts';
import { type JudgedKernel, judge } from './judge.ts';
import { matchKernels } from './match/kernels.ts';
import type { Sides } from './match/sides.ts';
import { mainLoops, totalTime, typicalDetectable } from './overall.ts';
import { compareBuilds } from './questions/code.ts';
import { namingUncounted } from './questions/counters.ts';
import type { JudgeSettings } from './settings.ts';

type Summarize = (kernel: Kernel, call?: Call) => KernelSummary;

const ascending = (values: number[]) => values.toSorted((a, b) => a - b);

/** Where the pass that was run shows the same work, the baseline's counters stand in for the passes that were not. */
function candidateFigures(
  judged: JudgedKernel,
  summarize: Summarize,
): Pick<KernelComparison, 'after' | 'fromBaseline'> {
  const { before, after } = judged.own.pair;
  const call = after.view.callOf(after.kernel);
  const own = summarize(after.kernel, call);
  const isThinner = after.view.counters.size < before.view.counters.size;
  if (!isThinner || !judged.counted.wasCompared || judged.counted.hasMoved || judged.findings.length > 0)
    return { after: own };

  const known = before.view.callOf(before.kernel).counters;
  const filled = summarize(after.kernel, { ...call, counters: new Map([...known, ...call.counters]) });
  const fromBaseline = Object.keys(filled.metrics).filter((metric) => !(metric in own.metrics));
  return fromBaseline.length > 0
    ? { after: { ...filled, metrics: { ...filled.metrics, ...own.metrics } }, fromBaseline }
    : { after: own };
}

function judgedKernels(sides: Sides, judged: JudgedKernel[], before: Summarize, after: Summarize): KernelComparison[] {
  return [
    ...judged.map((each): KernelComparison => {
      const { own, whole, status } = each;
      const { estimate, values } = own.whole ?? {};
      return {
        name: own.pair.name,
        status,
        before: before(own.pair.before.kernel),
        ...candidateFigures(each, after),
        time: whole &&
          estimate &&
          values && {
            before: Math.exp(estimate.before),
            after: Math.exp(estimate.after),
            change: whole.change,
            interval: whole.interval,
            detectable: whole.detectable,
            beforeRuns: ascending(values.jobs.at(-1) ?? []),
            afterRuns: ascending(values.candidate),
          },
        history: estimate && estimate.centres.length > 1 ? pointsOf(estimate, sides.history) : undefined,
      };
    }),
    ...sides.added.map(({ kernel }): KernelComparison => ({ name: kernel.name, status: 'new', after: after(kernel) })),
    ...sides.removed.map(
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
  if (isBuild(profile)) return compareBuilds(history, profile, settings);
  const { verdict, findings, warnings, notes, failures, isSuite, sides, ...judgement } = judge(
    history,
    profile,
    settings,
  );
  // A gate that could not do its job is an error, which no label accepts.
  if (failures.length > 0) {
    const which = judgement.uncounted.length > 0 ? [namingUncounted(judgement.uncounted)] : [];
    throw new UserError([...failures, ...which, ...profile.warnings].join(' '));
  }
  const newest = history.at(-1);
  const baselineView = sides?.history.at(-1) ?? (newest && new ProfileView(newest));
  const baseline = baselineView && summarizer(baselineView);
  const candidate = summarizer(judgement.candidate);

  let kernels: KernelComparison[];
  if (sides && baseline) kernels = judgedKernels(sides, judgement.kernels, baseline.summarize, candidate.summarize);
  else {
    const matches = baseline && matchKernels(baseline.view, candidate.view, settings.aliases);
    kernels = candidate.view.timedKernels().map((kernel) => {
      const counterpart = matches?.get(kernel);
      const before = counterpart && baseline?.summarize(counterpart);
      return { name: kernel.name, status: 'unjudged', before, after: candidate.summarize(kernel) };
    });
  }
  const figures = ({ after, before }: KernelComparison) => (after ?? before) as KernelSummary;
  const comparison: Comparison = {
    verdict,
    findings,
    warnings,
    threshold: settings.threshold,
    notes: notes.length > 0 ? notes : undefined,
    detectable: settings.judge === 'time' ? typicalDetectable(judgement.kernels) : undefined,
    loops: sides && mainLoops(sides, judgement.lapTimes),
    total: sides && !isSuite ? totalTime(sides) : undefined,
    suite: isSuite || undefined,
    baseline: baseline && { ...baseline.overview, profiles: sides?.history.length ?? 0 },
    candidate: candidate.overview,
    kernels: kernels.sort((a, b) => longestFirst(figures(a), figures(b))),
  };
  return withCodeEvidence(comparison, sides?.baseline.profile, profile);
}
