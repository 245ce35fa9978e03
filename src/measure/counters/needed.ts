// The kernels whose counters are worth GPU time.
import { sumBy } from '../../collections.ts';
import { leastHotNs } from '../../compare/hot.ts';
import type { Settings } from '../../config/settings.ts';
import { TRACED_QUANTITIES } from '../../metrics/catalog.ts';
import { ProfileView } from '../../metrics/profile-view.ts';
import { roleOf } from '../../profile/names.ts';
import { matchesPattern } from '../../profile/pattern.ts';
import type { Profile } from '../../profile/profile.ts';

/** Nearly every program has a set-up kernel that runs once. Below this it is not worth several more executions. */
const SHARE_WORTH_PASSES = 0.05;

export interface Need {
  /** Of the GPU time. */
  share: number;
  /** A setting asks for its counters. */
  isAskedFor: boolean;
}

/** Hot kernels, and those that a rule on a counter or counter-kernels names. */
export function neededKernels(profile: Profile, settings: Settings, isAuto: boolean): Map<string, Need> {
  const { rules = [], counterKernels = [], judge } = settings;
  const view = new ProfileView(profile);
  const kernels = view.timedKernels().map(({ name, launches }) => ({ name, ns: view.mean('totalNs', launches) }));
  const working = kernels.filter(({ name }) => roleOf(name) !== 'collective');
  const totalNs = sumBy(working, ({ ns }) => ns);
  const leastNs = leastHotNs(working.map(({ ns }) => ns));

  const patterns = [
    ...counterKernels.filter((pattern) => !pattern.startsWith('!')),
    ...rules
      .filter(({ metric = 'time', level }) => level !== 'ignore' && !TRACED_QUANTITIES.includes(metric))
      .map(({ kernel = '*' }) => kernel),
  ];
  const needs = new Map<string, Need>();
  for (const { name, ns } of kernels) {
    const isHot = ns >= leastNs && roleOf(name) !== 'collective';
    const isNamed = patterns.some((pattern) => matchesPattern(pattern, name));
    if (isHot || isNamed) needs.set(name, { share: ns / totalNs, isAskedFor: isNamed || !isAuto || judge === 'work' });
  }
  return needs;
}

/** Whether these kernels, which multiplexing could not serve, should get passes of their own. */
export function areWorthPasses(needs: Need[]): boolean {
  return needs.some(({ isAskedFor }) => isAskedFor) || sumBy(needs, ({ share }) => share) >= SHARE_WORTH_PASSES;
}
