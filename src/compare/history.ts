// A kernel's time over the profiles of a history, with its steps marked.
import { ProfileView } from '../metrics/profile-view.ts';
import type { Profile } from '../profile/profile.ts';
import type { HistoryPoint } from './comparison.ts';
import { type Fit, fitSeries } from './fit.ts';
import { pairKernels, perCallSeries } from './pairs.ts';
import type { JudgeSettings } from './settings.ts';

export function pointsOf({ centres, jobIndexes, marks }: Fit, history: ProfileView[]): HistoryPoint[] {
  return centres.map((centre, at) => ({
    commit: history[jobIndexes[at] ?? 0]?.profile.commit,
    ns: Math.round(Math.exp(centre)),
    step: marks[at] === 'step' || undefined,
    outlier: marks[at] === 'outlier' || undefined,
  }));
}

/** For each kernel of the newest profile, longest total first. `profiles` is oldest first. */
export function kernelHistories(
  profiles: Profile[],
  { aliases, threshold }: Pick<JudgeSettings, 'aliases' | 'threshold'>,
): { kernel: string; points: HistoryPoint[] }[] {
  const views = profiles.map((profile) => new ProfileView(profile));
  const newest = views.at(-1);
  if (!newest) return [];
  return pairKernels(views, newest, aliases)
    .pairs.sort((a, b) => b.after.totalNs - a.after.totalNs)
    .flatMap((pair) => {
      const fit = fitSeries(perCallSeries(pair, pair.slices), threshold);
      return fit ? { kernel: pair.name, points: pointsOf(fit, views) } : [];
    });
}
