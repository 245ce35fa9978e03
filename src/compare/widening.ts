// A runner that is noisy for most kernels is noisy for the rest too, though each has too few runs to show it.
import { median } from 'simple-statistics';
import { type Fit, medianVariance, type Observed } from './fit.ts';

/** How many times noisier than the priors this runner is, in variance. */
export interface Widening {
  run: number;
  job: number;
  /** The job noise that shows in how the changes of many kernels scatter, even with no history. */
  acrossKernels: number;
}

export const NO_WIDENING: Widening = { run: 1, job: 1, acrossKernels: 1 };

const FEWEST_KERNELS = 3;
const FEWEST_KERNELS_FOR_SCATTER = 20;
/** Real changes to many kernels look like noise between them, so it is believed only this far, in variance. */
const MOST_WIDENING_ACROSS_KERNELS = 9;
const MEDIAN_OF_A_SQUARED_NORMAL = 0.455;

export function wideningOf(fits: Fit[]): Widening {
  const typical = (ratioOf: (fit: Fit) => number, fewest = FEWEST_KERNELS) => {
    const ratios = fits.map(ratioOf).filter(Number.isFinite);
    return ratios.length >= fewest ? Math.max(1, median(ratios)) : 1;
  };
  const ratio = ({ variance, freedom }: Observed, prior: number) => (freedom >= 2 ? variance / prior ** 2 : Number.NaN);
  const run = typical(({ runNoise, prior }) => ratio(runNoise, prior.run));
  const job = typical(({ jobNoise, prior }) => ratio(jobNoise, prior.job));

  const commonChange = fits.length > 0 ? median(fits.map(({ before, after }) => after - before)) : 0;
  const scatter = typical(({ before, after, prior, candidateRuns, levelRuns, levelJobs }) => {
    const variance = (after - before - commonChange) ** 2 / MEDIAN_OF_A_SQUARED_NORMAL;
    const ofRuns = run * prior.run ** 2 * (medianVariance(candidateRuns) + medianVariance(levelRuns));
    return (variance - ofRuns) / (prior.job ** 2 * (1 + medianVariance(levelJobs)));
  }, FEWEST_KERNELS_FOR_SCATTER);
  return { run, job, acrossKernels: Math.min(scatter, MOST_WIDENING_ACROSS_KERNELS) };
}
