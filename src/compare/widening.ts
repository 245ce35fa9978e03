// A runner that is noisy for most kernels is noisy for the rest too, though each has too few runs to show it.
import { median } from 'simple-statistics';
import { sumBy } from '../collections.ts';
import { type Fit, medianVariance, type Observed } from './fit.ts';

/** How many times noisier than the priors this runner is, in variance, and how well that is known. */
export interface Widening {
  run: Observed;
  job: Observed;
  /** The job noise that shows in how the changes of many kernels scatter, even with no history. */
  acrossKernels: Observed;
}

const NONE: Observed = { variance: 1, freedom: 0 };
export const NO_WIDENING: Widening = { run: NONE, job: NONE, acrossKernels: NONE };

const FEWEST_KERNELS = 3;
const FEWEST_KERNELS_FOR_SCATTER = 20;
/** Real changes to many kernels look like noise between them, so it is believed only this far, in variance. */
const MOST_WIDENING_ACROSS_KERNELS = 9;
/** A median of variances is worth this share of their degrees of freedom. */
const MEDIAN_EFFICIENCY = 0.4;

/** A sample variance is skewed: its median is this share of the true one (Wilson and Hilferty). */
const medianOfVariance = (freedom: number) => (1 - 2 / (9 * freedom)) ** 3;

function typical(ratios: Observed[], fewest: number, most = Number.POSITIVE_INFINITY): Observed {
  if (ratios.length < fewest) return NONE;
  const variance = Math.min(most, Math.max(1, median(ratios.map((ratio) => ratio.variance))));
  return { variance, freedom: MEDIAN_EFFICIENCY * sumBy(ratios, ({ freedom }) => freedom) };
}

export function wideningOf(fits: Fit[]): Widening {
  const ratio = ({ variance, freedom }: Observed, prior: number) =>
    freedom >= 2 ? { variance: variance / prior ** 2 / medianOfVariance(freedom), freedom } : [];
  const run = typical(
    fits.flatMap(({ runNoise, prior }) => ratio(runNoise, prior.run)),
    FEWEST_KERNELS,
  );
  const job = typical(
    fits.flatMap(({ jobNoise, prior }) => ratio(jobNoise, prior.job)),
    FEWEST_KERNELS,
  );

  const commonChange = fits.length > 0 ? median(fits.map(({ before, after }) => after - before)) : 0;
  const scatters = fits.map(({ before, after, prior, candidateRuns, levelRuns, levelJobs }) => {
    const variance = (after - before - commonChange) ** 2 / medianOfVariance(1);
    const ofRuns = run.variance * prior.run ** 2 * (medianVariance(candidateRuns) + medianVariance(levelRuns));
    return { variance: (variance - ofRuns) / (prior.job ** 2 * (1 + medianVariance(levelJobs))), freedom: 1 };
  });
  return { run, job, acrossKernels: typical(scatters, FEWEST_KERNELS_FOR_SCATTER, MOST_WIDENING_ACROSS_KERNELS) };
}
