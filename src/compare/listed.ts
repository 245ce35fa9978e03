// Every kernel with the figures of both sides beside it, longest first.
import { lazily } from '../collections.ts';
import type { Call } from '../metrics/derive.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import { longestFirst, overviewOf, summarizeKernel, totalsOf } from '../metrics/summarize.ts';
import type { Kernel } from '../profile/kernels.ts';
import type { KernelComparison } from './comparison.ts';
import { pointsOf } from './history.ts';
import type { JudgedKernel } from './judge.ts';
import { matchKernels } from './match/kernels.ts';
import type { Sides } from './match/sides.ts';

import { hasOtherCounts } from './work/compare.ts';

export function summarizer(view: ProfileView) {
  const overview = overviewOf(view);
  return { view, overview, summarize: (kernel: Kernel, call?: Call) => summarizeKernel(view, kernel, overview, call) };
}

type Summarizer = ReturnType<typeof summarizer>;
type Figures = Pick<KernelComparison, 'before' | 'after' | 'fromBaseline' | 'history'>;

interface Listed extends ReturnType<typeof totalsOf> {
  name: string;
  comparison: KernelComparison;
}

/** Figures are worked out when they are read: text and Markdown show those of a few kernels, out of any number. */
function listed(
  { view }: Summarizer,
  kernel: Kernel,
  { status, time }: Pick<KernelComparison, 'status' | 'time'>,
  figuresOf: () => Figures,
): Listed {
  const figures = lazily(figuresOf);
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
  return { name, calls, totalNs, comparison };
}

const inOrder = (kernels: Listed[]) => kernels.sort(longestFirst).map(({ comparison }) => comparison);
const ascending = (values: number[]) => values.toSorted((a, b) => a - b);

/** Where the pass that was run shows the same work, the baseline's counters stand in for the passes that were not. */
function candidateFigures(sides: Sides, judged: JudgedKernel, { summarize }: Summarizer): Figures {
  const { pair } = judged.own;
  const { before, after } = pair;
  const call = after.view.callOf(after.kernel);
  const own = summarize(after.kernel, call);
  const isThinner = after.view.counters.size < before.view.counters.size;
  if (!isThinner || !judged.counted.wasCompared || judged.findings.length > 0 || hasOtherCounts(sides, pair))
    return { after: own };

  const known = before.view.callOf(before.kernel).counters;
  const filled = summarize(after.kernel, { ...call, counters: new Map([...known, ...call.counters]) });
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
  return inOrder([
    ...judged.map((each) => {
      const { pair, whole } = each.own;
      return listed(candidate, pair.after.kernel, { status: each.status, time: timeOf(each) }, () => ({
        before: baseline.summarize(pair.before.kernel),
        ...candidateFigures(sides, each, candidate),
        history: whole && whole.estimate.centres.length > 1 ? pointsOf(whole.estimate, sides.history) : undefined,
      }));
    }),
    ...sides.added.map(({ kernel }) =>
      listed(candidate, kernel, { status: 'new' }, () => ({ after: candidate.summarize(kernel) })),
    ),
    ...sides.removed.map(({ kernel }) =>
      listed(baseline, kernel, { status: 'removed' }, () => ({ before: baseline.summarize(kernel) })),
    ),
  ]);
}

/** With no baseline, or one of another environment. */
export function unjudgedKernels(
  baseline: Summarizer | undefined,
  candidate: Summarizer,
  aliases?: Record<string, string>,
) {
  const matches = baseline && matchKernels(baseline.view, candidate.view, aliases);
  return inOrder(
    candidate.view.timedKernels().map((kernel) => {
      const counterpart = matches?.get(kernel);
      return listed(candidate, kernel, { status: 'unjudged' }, () => ({
        before: counterpart && baseline?.summarize(counterpart),
        after: candidate.summarize(kernel),
      }));
    }),
  );
}
