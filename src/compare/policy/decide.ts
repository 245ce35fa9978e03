// Whether a change is large enough and sure enough. docs/method.md explains the figures.
import { errorOf, marginOf, quantileOf } from '../../stats/estimate.ts';
import { medianVariance, times } from '../../stats/noise.ts';
import type { Measured } from '../questions/answer.ts';

/** The chance, if the model holds, that noise makes any test of one family significant. */
const ERROR_RATE = 0.03;
/** The same for a doubt, which costs less and is reckoned without the heavy tails. */
const DOUBT_RATE = 0.05;
const LIGHT_TAILS = 30;
/** With few tests the threshold stops most false alarms. Past this many, only the error rate does, so it shrinks. */
const VERY_MANY_TESTS = 50;
/** Each further run draws only the run noise again, so that part alone is widened to pay for looking after each. */
const REPEATED_LOOKS = 1.5;
/** With one run on a side, or a handful of short dispatches, nothing smaller is evidence. */
const LEAST_WEAK_EVIDENCE = Math.log(1.15);
/** How far, in standard errors, further runs can be expected to move an estimate. */
const REACH = 1.5;
/** One run is enough for a pass only if the noise between runs has been seen this often. */
const KNOWN_NOISE = 2;
export const USUAL_RUNS = 3;

export interface Decision {
  /** `noticeable` is past the threshold, and no more than the largest of so many changes is by chance. */
  outcome: 'slower' | 'doubtful' | 'noticeable' | 'unchanged' | 'faster';
  /** Fractions. */
  change: number;
  interval: [number, number];
  detectable: number;
  /** It is slower than the level before the baseline's newest job, which is slower still and unconfirmed. */
  isAboveEarlierLevel: boolean;
  /** More runs could change the outcome. */
  isUnsettled: boolean;
  /** It is within half the threshold of what could block, were both sides measured on one card. */
  looksSlower: boolean;
}

const tailFor = (rate: number, tests: number) => rate / (tests * Math.max(1, tests / VERY_MANY_TESTS));

/** `tests` is the size of the family that shares the error rate. */
export function decide({ estimate, isScant }: Measured, threshold: number, tests: number, maxRuns = 1): Decision {
  const { before, after, runs, runNoise, earlierLevel = before } = estimate;
  const least = Math.log1p(threshold);
  // A counter has no run noise, and is always collected once.
  const isSingle = (count: number, ofBaseline = runs.before) =>
    runNoise.variance > 0 && Math.min(count, ofBaseline) === 1;
  const barAt = (count: number, ofBaseline = runs.before) =>
    Math.max(
      least,
      isSingle(count, ofBaseline) || isScant ? LEAST_WEAK_EVIDENCE : 0,
      marginOf(estimate, tailFor(ERROR_RATE, tests), REPEATED_LOOKS * medianVariance(count)),
    );
  // After one run, any slowdown that shows buys more, and so it does for a base that is measured alongside.
  const bought = (count: number) => (count === 1 ? Math.min(maxRuns, USUAL_RUNS) : count);
  const error = errorOf(estimate);
  const bar = barAt(runs.after);
  const plainMargin = (tail: number) => quantileOf({ variance: error.variance, freedom: LIGHT_TAILS }, tail);
  const doubtBar = Math.max(least, Math.min(bar, plainMargin(tailFor(DOUBT_RATE, tests))));

  const change = after - before;
  // The level lags behind a drift, for which this change is not to blame.
  const isOwn = change > least && estimate.ownChange > least / 2;
  const isAboveEarlierLevel = earlierLevel < before && after - earlierLevel > doubtBar;
  let outcome: Decision['outcome'] = 'unchanged';
  if (isOwn && estimate.surestChange > bar && !(isScant && isSingle(runs.after))) outcome = 'slower';
  else if ((isOwn && change > doubtBar) || isAboveEarlierLevel) outcome = 'doubtful';
  else if (isOwn && tests <= VERY_MANY_TESTS && change > plainMargin(DOUBT_RATE)) outcome = 'noticeable';
  else if (earlierLevel - after > bar) outcome = 'faster';

  const ofRuns = Math.sqrt(runNoise.variance * medianVariance(runs.after));
  const couldBlock = change + REACH * ofRuns > barAt(Math.max(runs.after, maxRuns));
  const couldClear = outcome === 'doubtful' && !isAboveEarlierLevel && change - REACH * ofRuns < doubtBar;
  const restsOnOneRun =
    runs.after === 1 && (outcome === 'slower' || outcome === 'doubtful' || runNoise.observed < KNOWN_NOISE);
  const margin = marginOf(estimate, 0.025);
  const inOneSitting = quantileOf(times(runNoise, 2 * medianVariance(USUAL_RUNS)), tailFor(ERROR_RATE, tests));
  return {
    outcome,
    change: Math.expm1(change),
    interval: [Math.expm1(change - margin), Math.expm1(change + margin)],
    detectable: Math.expm1(barAt(bought(runs.after), estimate.isSameSitting ? bought(runs.before) : runs.before)),
    isAboveEarlierLevel,
    isUnsettled: restsOnOneRun || (outcome !== 'slower' && (couldBlock || couldClear)),
    looksSlower: after - earlierLevel > Math.max(least, inOneSitting) - least / 2,
  };
}
