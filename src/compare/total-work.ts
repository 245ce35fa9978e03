// With `judge: work`, the counterpart of total GPU time: new kernels must not add work unseen.
import { sumBy } from '../collections.ts';
import { roleOf } from '../profile/names.ts';
import type { Finding } from './comparison.ts';
import { changeBetween } from './findings.ts';
import type { Sized } from './pairs.ts';
import { quantitiesOf } from './quantities.ts';
import type { Trial } from './trial.ts';

const TOTALLED = ['SQ_INSTS_VALU', 'hbmBytes'];

export function judgeTotalWork({ pairs, added, removed, iterations, isSuite, rules, settings }: Trial): Finding[] {
  if (settings.judge !== 'work' || isSuite || added.length === 0) return [];
  const totalOf = (kernels: Sized[], metric: string) =>
    sumBy(kernels, ({ view, kernel, calls }) => {
      const isCounted = roleOf(kernel.name) === 'compute' && rules.forChange(kernel.name, metric)?.level !== 'ignore';
      return isCounted ? calls * quantitiesOf(view.callOf(kernel), view.hardware).get(metric) || 0 : 0;
    });
  return TOTALLED.flatMap((metric): Finding[] => {
    const gone = totalOf(removed, metric);
    const before =
      gone +
      totalOf(
        pairs.map((pair) => pair.before),
        metric,
      );
    const extra = totalOf(added, metric) / (iterations?.factor ?? 1) - gone;
    if (!(before > 0 && extra > settings.threshold * before)) return [];
    const causes = added.slice(0, 3).map(({ kernel }) => ({ metric, text: 'a new kernel', kernel: kernel.name }));
    return [{ kind: 'metric', kernel: null, metric, ...changeBetween(before, before + extra), level: 'fail', causes }];
  });
}
