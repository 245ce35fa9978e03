// Lays out one comparison: which kernels matter, what is tested for each, and how many tests share the error rate.
import { sumBy } from '../collections.ts';
import type { ProfileView } from '../metrics/profile-view.ts';
import { roleOf } from '../profile/names.ts';
import type { Conditions } from './decide.ts';
import { type Fit, fitSeries, type Series } from './fit.ts';
import { findIterationChange, type Iterations, iterationsOf } from './iterations.ts';
import { scatterRatio } from './levels.ts';
import { type KernelPair, type Pairing, pairKernels, perCallSeries, type Sized, totalSeries } from './pairs.ts';
import type { Rules } from './rules.ts';
import type { JudgeSettings, Rule } from './settings.ts';
import { type Slice, sliceByRange } from './slices.ts';
import { findSuite, type Suite } from './suites.ts';
import { wideningOf } from './widening.ts';
import { changedInNewest } from './work.ts';

export interface Test {
  slices: Slice[];
  /** Time per call in each run of the newest baseline and of the candidate. */
  runs: { before: number[]; after: number[] };
  fit: Fit;
  /** It matters enough to block. */
  isHot: boolean;
}

export interface Subject {
  pair: KernelPair;
  rule?: Rule;
  /** False for a runtime or RCCL kernel without a rule, and for one that a rule ignores. */
  isJudged: boolean;
  isHot: boolean;
  /** The factor by which the workload's iteration count explains a change in its calls. */
  iterations: number;
  /** Absent where a side has no durations. */
  whole?: Test;
  /** Single shapes and ranges. */
  parts: Test[];
}

export interface Trial extends Pairing {
  history: ProfileView[];
  candidate: ProfileView;
  settings: JudgeSettings;
  rules: Rules;
  isSuite: boolean;
  iterations?: Iterations;
  /** With one run a side, a count that fell is the only sign that those which rose may have done so by chance. */
  mayCountsWobble: boolean;
  subjects: Subject[];
  conditions: Conditions;
  /** How many times wider than the priors this runner's jobs scatter, which sets what counts as a step. */
  scatter: number;
  /** Whether this much time in a run matters on this side. */
  matters(ns: number, side: 'before' | 'after'): boolean;
  /** The sizes of the families of tests. */
  tests: { hotKernels: number; hotParts: number; smallKernels: number };
}

const WOBBLE = 0.15;
const HOT_SHARE = 0.01;
const LEAST_HOT_SHARE = 0.001;
const MOST_KERNELS_FOR_SCATTER = 200;

/** 1% of GPU time; less where it is spread over so many kernels that few reach that. */
function leastHotNs(kernels: Sized[]): number {
  const working = kernels.filter(({ kernel }) => roleOf(kernel.name) !== 'collective');
  const share = Math.max(LEAST_HOT_SHARE, Math.min(HOT_SHARE, 0.5 / working.length));
  return share * sumBy(working, ({ totalNs }) => totalNs);
}

function subjectOf(
  pair: KernelPair,
  trial: Omit<Trial, 'subjects' | 'conditions' | 'tests'>,
  suite: Suite | undefined,
): Subject {
  const { before, after, slices } = pair;
  const { isSuite, matters, settings, iterations } = trial;
  const rule = trial.rules.forChange(pair.name, 'time');
  const isNamed = rule?.kernel !== undefined;
  const isJudged = rule?.level !== 'ignore' && (isNamed || (pair.role === 'compute' && pair !== suite?.flush));
  const factor = iterationsOf(pair, iterations);

  const isNewestDeliberate = () => before.view.profile.accepted === true || changedInNewest(pair);
  const testOf = (some: Slice[], series: Series, isHot: (fit: Fit) => boolean): Test[] => {
    const fit = fitSeries({ ...series, isNewestDeliberate }, settings.threshold, trial.scatter);
    return fit
      ? [
          {
            slices: some,
            runs: { before: series.jobs.at(-1) ?? [], after: series.candidate },
            fit,
            isHot: isJudged && isHot(fit),
          },
        ]
      : [];
  };
  const isHot = suite
    ? slices.some((slice) => suite.isBenchmarked(pair, slice))
    : isNamed || matters(before.totalNs, 'before') || matters(after.totalNs / factor, 'after');

  // Fewer launches of another shape are the same work in larger pieces, so time per call says nothing.
  const isRebatched =
    !isSuite && slices.some(({ isReshaped }) => isReshaped) && after.calls / factor < 0.9 * before.calls;
  const [whole] = testOf(
    slices,
    isRebatched ? totalSeries(pair, factor) : perCallSeries(pair, slices),
    () => isHot && !isSuite,
  );

  const byRange = slices
    .map((slice) => sliceByRange(slice, before.view, after.view))
    .filter(({ length }) => length > 1);
  const singles = isJudged && !isRebatched ? [...(slices.length > 1 || isSuite ? slices : []), ...byRange.flat()] : [];
  const parts = singles
    .filter((slice) => !suite || suite.isBenchmarked(pair, slice))
    .flatMap((slice) =>
      testOf(
        [slice],
        perCallSeries(pair, [slice]),
        (fit) =>
          isSuite ||
          matters(slice.weight * Math.exp(fit.before), 'before') ||
          matters(slice.weight * Math.exp(fit.after), 'after'),
      ),
    )
    .filter((part) => part.isHot);
  return { pair, rule, isJudged, isHot: isJudged && isHot, iterations: factor, whole, parts };
}

export function setUpTrial(
  history: ProfileView[],
  candidate: ProfileView,
  settings: JudgeSettings,
  rules: Rules,
): Trial {
  const pairing = pairKernels(history, candidate, settings.aliases);
  const { pairs, added, removed } = pairing;
  const suite = findSuite(pairs, settings.suite);
  const isSuite = suite !== undefined;
  const iterations = isSuite ? undefined : findIterationChange(pairs, settings.threshold);
  const least = {
    before: leastHotNs([...pairs.map(({ before }) => before), ...removed]),
    after: leastHotNs([...pairs.map(({ after }) => after), ...added]) / (iterations?.factor ?? 1),
  };
  const matters: Trial['matters'] = (ns, side) => ns >= least[side];
  const mayCountsWobble =
    [history.at(-1), candidate].every((view) => view?.runs.length === 1) &&
    pairs.some(({ before, after }) => after.calls < before.calls && after.calls > (1 - WOBBLE) * before.calls);
  const layout = { ...pairing, history, candidate, settings, rules, isSuite, iterations, mayCountsWobble, matters };
  const subjectsAt = (scatter: number) => pairs.map((pair) => subjectOf(pair, { ...layout, scatter }, suite));
  const blockers = (all: Subject[]) =>
    all.flatMap(({ whole, parts }) => (isSuite ? parts : whole?.isHot ? [whole] : [])).map(({ fit }) => fit);
  // One kernel's few jobs cannot tell a noisy runner from steps and outliers, but all the kernels together can.
  const atPriors = subjectsAt(1);
  const scatter = scatterRatio(blockers(atPriors).slice(0, MOST_KERNELS_FOR_SCATTER));
  const subjects = scatter > 1 ? subjectsAt(scatter) : atPriors;

  const wholes = subjects.flatMap(({ whole }) => whole ?? []);
  const hotWholes = wholes.filter(({ isHot }) => isHot);
  const parts = subjects.flatMap((subject) => subject.parts);
  const { job } = candidate.profile;
  return {
    ...layout,
    scatter,
    subjects,
    conditions: {
      isSameJob: job !== undefined && history.every(({ profile }) => profile.job === job),
      widening: wideningOf(blockers(subjects)),
      maxRuns: settings.maxRuns,
    },
    // The total is one more test among the hot kernels, unless one kernel is all of it.
    tests: {
      hotKernels: hotWholes.length + Number(hotWholes.length !== 1),
      hotParts: hotWholes.length + parts.length,
      smallKernels: wholes.length,
    },
  };
}
