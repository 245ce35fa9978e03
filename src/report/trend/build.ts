// One workload's stored profiles, as a trend.
import { extent, median } from 'simple-statistics';
import { groupBy } from '../../collections.ts';
import { kernelHistories } from '../../compare/history.ts';
import type { JudgeSettings } from '../../compare/settings.ts';
import { recogniseDevice } from '../../hardware/devices.ts';
import { matchesPattern } from '../../profile/pattern.ts';
import type { Profile } from '../../profile/profile.ts';
import { deviceLabel } from '../wording/context.ts';
import type { Quantity, WorkloadTrend } from './trends.ts';

/** A stored profile, with the names that its store has it under. */
export interface Recorded {
  workload: string;
  environment: string;
  commit: string;
  profile: Profile;
}

export interface KernelChoice {
  /** Only the kernels that match, and nothing else. */
  pattern?: string;
  /** How many kernels to keep, longest first. */
  kernels?: number;
}

function quantitiesOf(profiles: Profile[], settings: JudgeSettings, { pattern, kernels }: KernelChoice): Quantity[] {
  return kernelHistories(
    profiles.map((profile, job) => ({ ...profile, commit: `${job}` })),
    settings,
  )
    .filter(({ kernel }) => matchesPattern(pattern ?? '*', kernel))
    .slice(0, kernels)
    .map(({ kernel, points }) => {
      let steps = 0;
      const levels = groupBy(points, ({ step }) => (step ? ++steps : steps));
      const placed = [...levels.values()].flatMap((level) => {
        const values = level.filter(({ outlier }) => !outlier).map(({ ns }) => ns);
        const fit = { level: median(values), band: extent(values) };
        return level.map(({ commit, ns, step, outlier }) => ({
          job: Number(commit),
          value: ns,
          step,
          outlier,
          ...fit,
        }));
      });
      return { kind: 'kernel', name: kernel, better: 'lower', points: placed };
    });
}

/** `history` is oldest first, and `commits` has the place of each record's commit. Nothing if there are no records. */
export function trendOf(
  history: Recorded[],
  commits: number[],
  settings: JudgeSettings,
  choice: KernelChoice,
): Omit<WorkloadTrend, 'head'> | undefined {
  const newest = history.at(-1);
  if (!newest) return undefined;
  const { workload, environment } = newest.profile;
  const profiles = history.map(({ profile }) => profile);
  return {
    workload: workload ?? newest.workload,
    environment: newest.environment,
    product: environment.product,
    gpu: deviceLabel({ environment, device: recogniseDevice(environment) }) || 'an unknown GPU',
    jobs: profiles.map(({ environment: { rocm, pciAddress }, accepted }, job) => ({
      commit: commits[job] ?? 0,
      rocm,
      card: pciAddress,
      accepted,
    })),
    quantities: quantitiesOf(profiles, settings, choice),
  };
}
