// Jobs of a matrix that nothing but their measurements tells apart.
import { type Baseline, noBaseline } from '../baselines/find.ts';
import { digest } from '../baselines/layout.ts';
import { compare } from '../compare/compare.ts';
import type { Settings } from '../config/settings.ts';
import { shapeKey } from '../profile/kernels.ts';
import type { Profile } from '../profile/profile.ts';

const workOf = ({ launches }: Profile) => digest(launches.map((launch) => [launch.kernel, shapeKey(launch)]));

export interface OwnBaseline extends Baseline {
  /** Stands for the kernels and shapes by which this job's profiles were told from its twins'. */
  work?: string;
}

/** A twin is this job's if it alone launched what the candidate does. Of twins that disagree, either might be. */
export function withoutTwins(
  baseline: Baseline,
  candidate: Profile,
  settings: Settings,
  workload: string,
): OwnBaseline {
  const { history, twins } = baseline;
  if (twins.length === 0) return baseline;
  // Twins further back than the two newest commits are of a matrix that has since gone.
  const later = history.slice(history.findLastIndex(({ commit }) => commit === twins[0]?.commit) + 1);
  if (new Set(later.map(({ commit }) => commit)).size >= 2) return { ...baseline, history: later };

  const areAlike = new Set(twins.map(workOf)).size === 1;
  const work = areAlike ? undefined : workOf(candidate);
  const isOwn = (profile: Profile) => work === undefined || workOf(profile) === work;
  const [first, ...others] = twins.filter(isOwn);
  const differ = (a: Profile, b: Profile) => compare([a], b, settings).verdict === 'regression';
  const isClear = first && !others.some((other) => differ(first, other) || differ(other, first));
  if (isClear) return { ...baseline, history: history.filter(isOwn), work };
  const warning = `Several jobs of one run recorded different things as "${workload}", so none was used. Give each its own name, or give the job the permission "actions: read".`;
  return { ...noBaseline(warning), recordedWith: baseline.recordedWith };
}
