// Every kernel with the figures of both sides beside it, longest first.
import { lazily } from '../collections.ts';
import type { Call } from '../metrics/derive.ts';
import { ProfileView } from '../metrics/profile-view.ts';
import { longestFirst, overviewOf, summarizeKernel, totalsOf } from '../metrics/summarize.ts';
import type { Kernel } from '../profile/kernels.ts';
import type { Finding, KernelComparison } from './comparison.ts';
import { pointsOf } from './history.ts';
import type { JudgedKernel } from './judge.ts';
import { matchKernels } from './match/kernels.ts';
import type { Sides } from './match/sides.ts';
import { hasOtherCounts } from './work/compare.ts';

/** With every counter of many more, a report would be too long for a browser to open, or for Node to hold. */
const MOST_WITH_COUNTERS = 10_000;

export function summarizer(view: ProfileView) {
  const overview = overviewOf(view);
  const uncounted = new ProfileView({ ...view.profile, passes: [] });
  const summarize = (kernel: Kernel, isBrief: boolean, call?: Call) =>
    summarizeKernel(isBrief ? uncounted : view, kernel, overview, call);
  return { view, overview, summarize };
}

type Summarizer = ReturnType<typeof summarizer>;
type Figures = Pick<KernelComparison, 'before' | 'after' | 'fromBaseline' | 'history'>;

interface Listed extends ReturnType<typeof totalsOf> {
  name: string;
  comparison: KernelComparison;
  /** Its figures leave out counters. */
  isBrief: boolean;
}

/** Figures are worked out when they are read: text and Markdown show those of a few kernels, out of any number. */
function listed(
  { view }: Summarizer,
  kernel: Kernel,
  { status, time }: Pick<KernelComparison, 'status' | 'time'>,
  figuresOf: (isBrief: boolean) => Figures,
): Listed {
  const figures = lazily(() => figuresOf(entry.isBrief));
  const { name } = kernel;
  const { calls, totalNs } = totalsOf(view, kernel.launches);
  const comparison: KernelComparison = {
    name,
    status,
    get before() {
      return figures().before;
    },
    get after() {
      return figures().after;
    },
    get fromBaseline() {
      return figures().fromBaseline;
    },
    time,
    get history() {
      return figures().history;
    },
  };
  const entry: Listed = { name, calls, totalNs, comparison, isBrief: false };
  return entry;
}

export function inOrder(kernels: Listed[], findings: Finding[], hasCounters: boolean) {
  const named = new Set(findings.map(({ kernel }) => kernel));
  const brief = kernels
    .sort(longestFirst)
    .filter(({ name }, place) => hasCounters && place >= MOST_WITH_COUNTERS && !named.has(name));
  for (const each of brief) each.isBrief = true;
  const note = `Every kernel was judged, but counters are listed only for the ${MOST_WITH_COUNTERS} longest and those with a finding. The profile has the rest.`;
  return { kernels: kernels.map(({ comparison }) => comparison), notes: brief.length > 0 ? [note] : [] };
}

const ascending = (values: number[]) => values.toSorted((a, b) => a - b);

/** Where the pass that was run shows the same work, the baseline's counters stand in for the passes that were not. */
function candidateFigures(sides: Sides, judged: JudgedKernel, { summarize }: Summarizer): Figures {
  const { pair } = judged.own;
  const { before, after } = pair;
  const call = after.view.callOf(after.kernel);
  const own = summarize(after.kernel, false, call);
  const isThinner = after.view.counters.size < before.view.counters.size;
  if (!isThinner || !judged.counted.wasCompared || judged.findings.length > 0 || hasOtherCounts(sides, pair))
    return { after: own };

  const known = before.view.callOf(before.kernel).counters;
  const filled = summarize(after.kernel, false, { ...call, counters: new Map([...known, ...call.counters]) });
  const fromBaseline = Object.keys(filled.metrics).filter((metric) => !(metric in own.metrics));
  return fromBaseline.length > 0
    ? { after: { ...filled, metrics: { ...filled.metrics, ...own.metrics } }, fromBaseline }
    : { after: own };
}

function timeOf({ own, whole }: JudgedKernel): KernelComparison['time'] {
  if (!whole || !own.whole) return undefined;
  const { estimate, values } = own.whole;
  return {
    before: Math.exp(estimate.before),
    after: Math.exp(estimate.after),
    change: whole.change,
    interval: whole.interval,
    detectable: whole.detectable,
    beforeRuns: ascending(values.jobs.at(-1) ?? []),
    afterRuns: ascending(values.candidate),
  };
}

export function judgedKernels(sides: Sides, judged: JudgedKernel[], baseline: Summarizer, candidate: Summarizer) {
  return [
    ...judged.map((each) => {
      const { pair, whole } = each.own;
      return listed(candidate, pair.after.kernel, { status: each.status, time: timeOf(each) }, (isBrief) => ({
        before: baseline.summarize(pair.before.kernel, isBrief),
        ...(isBrief
          ? { after: candidate.summarize(pair.after.kernel, true) }
          : candidateFigures(sides, each, candidate)),
        history: whole && whole.estimate.centres.length > 1 ? pointsOf(whole.estimate, sides.history) : undefined,
      }));
    }),
    ...sides.added.map(({ kernel }) =>
      listed(candidate, kernel, { status: 'new' }, (isBrief) => ({ after: candidate.summarize(kernel, isBrief) })),
    ),
    ...sides.removed.map(({ kernel }) =>
      listed(baseline, kernel, { status: 'removed' }, (isBrief) => ({ before: baseline.summarize(kernel, isBrief) })),
    ),
  ];
}

/** With no baseline, or one of another environment. */
export function unjudgedKernels(
  baseline: Summarizer | undefined,
  candidate: Summarizer,
  aliases?: Record<string, string>,
) {
  const matches = baseline && matchKernels(baseline.view, candidate.view, aliases);
  return candidate.view.timedKernels().map((kernel) => {
    const counterpart = matches?.get(kernel);
    return listed(candidate, kernel, { status: 'unjudged' }, (isBrief) => ({
      before: counterpart && baseline?.summarize(counterpart, isBrief),
      after: candidate.summarize(kernel, isBrief),
    }));
  });
}
