// What repeats of an unchanged workload say about the runner.
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { mergeProfiles } from '../profile/merge.ts';
import type { Profile } from '../profile/profile.ts';
import type { Verdict } from './comparison.ts';
import { judge } from './judge.ts';
import { typicalDetectable } from './overall.ts';
import type { JudgeSettings } from './settings.ts';

/** The smallest slowdown that would block: at the usual two runs, after all the runs, and with baseline-run. */
export interface Sensitivity {
  twoRuns?: number;
  allRuns?: number;
  sameJob?: number;
}

export interface Calibration extends Sensitivity {
  gpu?: string;
  runs: number;
  threshold: number;
  /** Each job, judged as a pull request against the others. */
  verdicts: Verdict[];
  /** Those that can block, longest total first. `spread` is the standard deviation from run to run, as a fraction. */
  kernels: (Sensitivity & { name: string; nsPerCall: number; spread: number })[];
  warnings: string[];
}

/** `jobs` are two or more profiles of the same code. */
export function calibrate(jobs: Profile[], given: JudgeSettings): Calibration {
  const settings: JudgeSettings = {
    ...given,
    judge: 'time',
    rules: given.rules?.filter(({ metric = 'time' }) => metric === 'time'),
  };
  const all = mergeProfiles(...jobs);
  // The runs of one sitting show nothing of other cards and days, so they stand as one job and the prior is kept.
  const judgements = {
    twoRuns: judge([all], { ...all, runs: all.runs.slice(-2) }, settings),
    allRuns: judge([all], all, settings),
    sameJob: judge([{ ...all, job: 'same' }], { ...all, job: 'same' }, settings),
  };
  const sensitivity = (of: (judgement: typeof judgements.allRuns) => number | undefined): Sensitivity => ({
    twoRuns: of(judgements.twoRuns),
    allRuns: of(judgements.allRuns),
    sameJob: of(judgements.sameJob),
  });

  const kernels = judgements.allRuns.kernels
    .filter(({ whole }) => whole?.mayBlock)
    .sort((a, b) => b.own.pair.after.totalNs - a.own.pair.after.totalNs)
    .map(({ own: { pair, whole } }) => {
      const values = whole?.values.candidate ?? [];
      const nsPerCall = mean(values);
      const spread = values.length > 1 ? sampleStandardDeviation(values) / nsPerCall : 0;
      const ofKernel = sensitivity(
        ({ kernels: judged }) => judged.find(({ own }) => own.pair.name === pair.name)?.whole?.detectable,
      );
      return { name: pair.name, nsPerCall, spread, ...ofKernel };
    });
  return {
    gpu: all.environment.product ?? all.environment.target,
    runs: all.runs.length,
    threshold: settings.threshold,
    verdicts: jobs.map(
      (job) =>
        judge(
          jobs.filter((other) => other !== job),
          job,
          settings,
        ).verdict,
    ),
    ...sensitivity((judgement) => typicalDetectable(judgement.kernels)),
    kernels,
    warnings: judgements.allRuns.warnings,
  };
}
