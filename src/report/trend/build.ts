// One workload's stored profiles, as a trend.

import { groupBy } from '../../collections.ts';
import { historiesOf, type Series } from '../../compare/history.ts';
import type { JudgeSettings } from '../../compare/settings.ts';
import { recogniseDevice } from '../../hardware/devices.ts';
import { matchesPattern } from '../../profile/pattern.ts';
import type { Profile } from '../../profile/profile.ts';
import { median } from '../../stats/order.ts';
import { deviceLabel } from '../wording/context.ts';
import type { Quantity, TrendPoint, WorkloadTrend } from './trends.ts';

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

/** Noise keeps 19 jobs in 20 this many standard deviations from their level. */
const BAND_WIDTH = 2;

function pointsOf({ points, profiles, noise }: Series): TrendPoint[] {
  const placed = points.map(({ ns, step, outlier }, at) => ({ job: profiles[at] ?? 0, value: ns, step, outlier }));
  let steps = 0;
  return [...groupBy(placed, ({ step }) => (step ? ++steps : steps)).values()].flatMap((ofLevel) => {
    const level = median(ofLevel.flatMap(({ value, outlier }) => (outlier ? [] : value)));
    const reach = BAND_WIDTH * noise * Math.abs(level);
    return ofLevel.map((point): TrendPoint => ({ ...point, level, band: [level - reach, level + reach] }));
  });
}

function quantitiesOf(profiles: Profile[], settings: JudgeSettings, choice: KernelChoice): Quantity[] {
  const { pattern, kernels: most = Number.POSITIVE_INFINITY } = choice;
  const isWanted = (name: string, place: number) => place < most && matchesPattern(pattern ?? '*', name);
  const { loops, figures, kernels } = historiesOf(profiles, settings, isWanted);
  const timed =
    (kind: Quantity['kind']) =>
    (series: Series & { kernel: string }): Quantity => ({
      kind,
      name: series.kernel,
      better: 'lower',
      points: pointsOf(series),
    });
  const printed = figures.map(
    (series): Quantity => ({ kind: 'figure', name: series.name, better: series.better, points: pointsOf(series) }),
  );
  return [...(pattern === undefined ? [...loops.map(timed('lap')), ...printed] : []), ...kernels.map(timed('kernel'))];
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
  const { workload, variant, environment } = newest.profile;
  const profiles = history.map(({ profile }) => profile);
  return {
    workload: workload ?? newest.workload,
    variant,
    environment: newest.environment,
    product: environment.product,
    gpu: deviceLabel({ environment, device: recogniseDevice(environment) }) || 'an unknown GPU',
    jobs: profiles.map(({ environment: { rocm, card, pciAddress }, accepted }, job) => ({
      commit: commits[job] ?? 0,
      rocm,
      card: card ?? pciAddress,
      accepted,
    })),
    quantities: quantitiesOf(profiles, settings, choice),
  };
}
