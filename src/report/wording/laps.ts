// Where the time of a lap went, before and after.
import type { LoopComparison } from '../../compare/comparison.ts';
import { formatChange, formatPair, formatValue } from '../numbers.ts';
import { type Table, tableOf } from '../phrase.ts';

/** The first four add up to the lap. A collective mostly waits for other ranks, so it is not judged as part of it. */
const PARTS = {
  kernelNs: 'Kernels',
  overlapNs: 'Less their overlap',
  copyNs: 'Waiting for copies',
  idleNs: 'Idle',
  elapsedNs: 'Time per lap',
  collectiveNs: 'Besides, in collectives',
} as const;

export function lapTable({ before, after }: LoopComparison): Table {
  const rows = (Object.keys(PARTS) as (keyof typeof PARTS)[]).flatMap((part) => {
    const [old, now] = [before[part], after[part]];
    if (!old && !now && part !== 'idleNs') return [];
    // Against the whole lap, so that the parts' changes add up to its own.
    const change = formatChange(((part === 'overlapNs' ? -1 : 1) * (now - old)) / before.elapsedNs);
    return [[[PARTS[part]], [formatPair(old, now, 'ns')], [change]]];
  });
  const laps =
    before.laps !== after.laps ? formatPair(before.laps, after.laps, 'count') : formatValue(after.laps, 'count');
  return tableOf(
    [{ title: `Over ${laps} laps` }, { title: 'Per lap', numeric: true }, { title: 'Effect', numeric: true }],
    rows,
  );
}
