// With `judge: work`, the counterpart of kernel time per lap: new kernels must not add work unseen.
import { sumBy } from '../../collections.ts';
import type { Finding } from '../comparison.ts';
import type { LoopPair } from '../match/loops.ts';
import type { Sized } from '../match/pairs.ts';
import type { Sides } from '../match/sides.ts';
import { quantitiesOf } from '../work/quantities.ts';
import { changeBetween } from './answer.ts';

const TOTALLED = ['SQ_INSTS_VALU', 'hbmBytes'];

export function workPerLap({ added, removed, ledgers, tracks, rules, settings }: Sides, loop: LoopPair): Finding[] {
  if (settings.judge !== 'work' || !loop.isMain || added.length === 0) return [];
  const unpaired = new Map([...added, ...removed].map((sized) => [tracks.of(sized.kernel), sized]));
  const lines = ledgers.ofLoop(loop).filter(({ track }) => track.role === 'compute');
  const came = lines.filter(({ track, beforeCalls }) => !track.pair && beforeCalls === 0);
  const laps = loop.reference.loop?.laps ?? 1;

  return TOTALLED.flatMap((metric): Finding[] => {
    const perCall = (sized?: Sized) =>
      sized && rules.forChange(sized.kernel.name, metric)?.level !== 'ignore'
        ? quantitiesOf(sized.view.callOf(sized.kernel), sized.view).get(metric) || 0
        : 0;
    const before = sumBy(
      lines,
      ({ track, beforeCalls }) => beforeCalls * perCall(track.pair?.before ?? unpaired.get(track)),
    );
    const extra = sumBy(
      lines,
      ({ track, beforeCalls, afterCalls }) => (afterCalls - beforeCalls) * perCall(unpaired.get(track)),
    );
    if (!(before > 0 && extra > settings.threshold * before)) return [];
    const causes = came.slice(0, 3).map(({ track }) => ({ metric, text: 'a new kernel', kernel: track.name }));
    return [
      {
        kind: 'metric',
        kernel: null,
        metric,
        ...changeBetween(before / laps, (before + extra) / laps),
        level: 'fail',
        causes,
      },
    ];
  });
}
