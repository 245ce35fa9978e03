// Parts a slowdown from the stored baseline into the shares of the code, main, ROCm and the card.
import type { Share } from '../../compare/base-evidence.ts';
import type { Comparison } from '../../compare/comparison.ts';
import type { Profile } from '../../profile/profile.ts';

export function shareOf(source: Share['source'], [from, to]: [string, string], { findings }: Comparison): Share {
  const blocking = findings.filter(({ level, kind }) => level === 'fail' && kind !== 'budget');
  const finding = blocking.find(({ kernel }) => kernel !== null) ?? blocking[0];
  const worst = finding && { kernel: finding.kernel, metric: finding.metric, change: finding.change };
  return { source, from, to, worst };
}

export function rocmUpgrade(stored: Profile, now: Profile): [from: string, to: string] | undefined {
  const [from, to] = [stored.environment.rocm, now.environment.rocm];
  return from !== undefined && to !== undefined && from !== to ? [from, to] : undefined;
}
