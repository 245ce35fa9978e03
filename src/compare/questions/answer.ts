// What every question gives, and how one is put to the estimator.
import { type Estimate, estimate } from '../../stats/estimate.ts';
import type { Finding } from '../comparison.ts';
import type { Sides } from '../match/sides.ts';
import type { Rule } from '../settings.ts';
import type { Expectation } from './priors.ts';

/** Positive values, one for each run, of which higher is worse. */
export interface Values {
  jobs: number[][];
  candidate: number[];
}

export interface Measured {
  values: Values;
  estimate: Estimate;
  isScant?: boolean;
}

/** The functions are called only for what has got slower. */
export interface Answer extends Measured {
  subject: Pick<Finding, 'kind' | 'kernel' | 'metric' | 'shape' | 'rank' | 'loop' | 'rescaled'>;
  /** How often a run pays the difference, which turns it into time lost. */
  weight: number;
  rule?: Rule;
  /** Each family shares one error rate. A `minor` answer can only warn. */
  family: 'whole' | 'part' | 'minor';
  /** Its code or launch is known to differ, so it was not picked out by chance among many. */
  isChanged?: boolean;
  /** Whether an exact count got worse too. */
  isCorroborated?(): boolean;
  /** Why it costs the user nothing, if it does not. */
  excuse?(): string | undefined;
  explain?(change: number): Partial<Finding>;
}

/** What a question that needs no statistics gives, and what the policy makes of an answer. */
export interface Outcome {
  findings?: Finding[];
  warnings?: string[];
  notes?: string[];
  /** Why something that should have been checked was not, so that the comparison cannot pass. */
  unchecked?: string[];
  /** The same, where it is this job's own measurement that lacks it. */
  failures?: string[];
  /** The kernels of which a rule of any level needs a figure that this job did not measure. */
  uncounted?: string[];
}

/** Where the jobs ran on several cards, most of their scatter is the cards'. */
function widened(prior: Expectation, { scatter, places: { jobs } }: Sides): Expectation {
  if (scatter <= prior.day) return prior;
  const isOneCard = jobs.every((card) => card === jobs[0]);
  return {
    ...prior,
    day: Math.max(prior.day, isOneCard ? scatter : scatter / 2),
    machine: Math.max(prior.machine, scatter),
  };
}

export function measured(
  sides: Sides,
  values: Values,
  prior: Expectation,
  hasChanged?: () => boolean,
): Measured | undefined {
  const isNewestDeliberate = () => sides.baseline.profile.accepted === true || hasChanged?.() === true;
  const series = {
    jobs: values.jobs,
    candidate: values.candidate,
    prior: widened(prior, sides),
    places: sides.places,
    isNewestDeliberate,
  };
  const found = estimate(series, Math.log1p(sides.settings.threshold));
  return found && { values, estimate: found, isScant: prior.isScant };
}

export const changeOf = ({ estimate: { before, after } }: Measured) => Math.expm1(after - before);

export function changeBetween(before: number, after: number): Pick<Finding, 'before' | 'after' | 'change'> {
  return { before, after, change: before === 0 ? undefined : after / before - 1 };
}
