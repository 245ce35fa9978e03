// Parts a slowdown from the stored baseline into the shares of the code, main, ROCm and the card.
import type { Share } from '../../compare/base-evidence.ts';
import type { Comparison, Finding } from '../../compare/comparison.ts';
import type { Profile } from '../../profile/profile.ts';

/** Of what differs from the baseline. A budget is missed whatever the baseline, and drift is about older ones. */
export const mayBlock = ({ level, unsure, kind }: Finding) =>
  (level === 'fail' || unsure === true) && kind !== 'budget' && kind !== 'drift';

export function shareOf(source: Share['source'], [from, to]: [string, string], { findings }: Comparison): Share {
  const finding = findings.find(mayBlock);
  const worst = finding && { kernel: finding.kernel, metric: finding.metric, change: finding.change };
  return { source, from, to, worst };
}

export function rocmUpgrade(stored: Profile, now: Profile): [from: string, to: string] | undefined {
  const [from, to] = [stored.environment.rocm, now.environment.rocm];
  return from !== undefined && to !== undefined && from !== to ? [from, to] : undefined;
}
