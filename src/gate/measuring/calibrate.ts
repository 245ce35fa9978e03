import { type Calibration, calibrate } from '../../compare/calibration.ts';
import type { Settings } from '../../config/settings.ts';
import type { Profile } from '../../profile/profile.ts';
import { withJob } from '../../system/job.ts';
import { measure } from './measure.ts';

/** Measures the unchanged workload as several baseline jobs, with no counters. */
export async function calibrateRunner(
  settings: Settings,
  jobs: number,
  say: (line: string) => void,
): Promise<Calibration> {
  const timeOnly: Settings = {
    ...settings,
    judge: 'time',
    counters: 'none',
    rules: undefined,
    hostCalls: false,
    pcSampling: false,
    baselineRun: undefined,
    baselineRocprofv3: undefined,
  };
  const profiles: Profile[] = [];
  for (let number = 1; number <= jobs; number++) {
    const ofJob = number === 1 ? timeOnly : { ...timeOnly, build: undefined, setup: undefined };
    const sayInJob = (line: string) => say(`Job ${number} of ${jobs}: ${line}`);
    profiles.push(
      await withJob(sayInJob, async (job) => (await measure({ ...job, settings: ofJob, record: true })).profile),
    );
  }
  return calibrate(profiles, settings);
}
