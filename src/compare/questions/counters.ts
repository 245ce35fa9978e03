// A kernel's counters and metrics per call.
import { describeQuantity } from '../../metrics/catalog.ts';
import { baseName } from '../../profile/names.ts';
import type { Finding, Level } from '../comparison.ts';
import type { Sides } from '../match/sides.ts';
import { workOf } from '../work/compare.ts';
import { changeBetween, type Outcome } from './answer.ts';
import type { OwnTime } from './own-time.ts';

export interface Counted extends Outcome {
  wasCompared: boolean;
}

const MOST_NAMED = 3;

export const missingForRule = (metric: string, side = 'this job') =>
  `A rule needs ${metric}, which ${side} did not measure for some of its kernels. Collect the counters for it, or limit the rule to kernels that have it.`;

function firstNames(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}

export function namingUncounted(kernels: string[]): string {
  const names = [...new Set(kernels.map((name) => baseName(name).slice(0, 100)))];
  return `Counters are missing for ${firstNames(names)}. A rule with level: ignore leaves a kernel out.`;
}

export function askCounters(sides: Sides, { pair, isHot, isJudged }: OwnTime, hasTimeMoved: boolean): Counted {
  const { rules, settings } = sides;
  const work = workOf(sides, pair, pair.slices);
  const ruleFor = (metric: string) => rules.forChange(pair.name, metric);
  const findings = work.worse.flatMap(({ metric, before, after, kind }): Finding[] => {
    const rule = ruleFor(metric);
    if (rule?.level === 'ignore' || (!rule && !isJudged)) return [];
    const blocksAsWork = settings.judge === 'work' && kind === 'work' && isHot;
    // Beside a slowdown it is already a cause, and beside a speed-up it was the price.
    const level: Level =
      rule?.level ?? (blocksAsWork ? 'fail' : isHot && !hasTimeMoved && kind !== 'clue' ? 'warn' : 'info');
    return [{ kind: 'metric', kernel: pair.name, metric, ...changeBetween(before, after), level, causes: [] }];
  });

  const wasCompared = work.after.call.counters.size > 0;
  const counted: Counted = { findings, wasCompared };
  const report = (list: 'warnings' | 'unchecked' | 'failures', text: string) => {
    counted[list] = [...(counted[list] ?? []), text];
  };
  for (const { metric, isOwn } of work.missing) {
    if (!isHot && ruleFor(metric)?.kernel === undefined) continue;
    if (isOwn) counted.uncounted = [pair.name];
    const list = ruleFor(metric)?.level !== 'fail' ? 'warnings' : isOwn ? 'failures' : 'unchecked';
    report(list, missingForRule(metric, isOwn ? undefined : 'the baseline'));
  }
  const leftOut = isHot ? work.leftOut.filter((metric) => ruleFor(metric)?.level !== 'ignore') : [];
  if (leftOut.length > 0) {
    const labels = firstNames(leftOut.map((metric) => describeQuantity(metric).label));
    report(
      'unchecked',
      `judge is work, and ${labels} could not be compared for some hot kernels: a side's counters stayed at 0 or missed them. ` +
        'Measure both sides again; on Radeon, at the performance level stable_std.',
    );
  } else if (settings.judge === 'work' && isHot && !wasCompared) {
    const isOwn = !pair.after.view.counters.covers(pair.after.kernel.launches);
    if (isOwn) counted.uncounted = [pair.name];
    report(
      isOwn ? 'failures' : 'unchecked',
      `judge is work, and ${isOwn ? 'this job' : 'the baseline'} has no counters for some hot kernels. Collect counters on both sides.`,
    );
  }
  return counted;
}
