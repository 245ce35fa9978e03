// Where the time of a lap went, before and after.
import { formatChange, formatPair, formatValue } from '../numbers.ts';
import { type Table, tableOf } from '../phrase.ts';

export interface LapSide {
  laps: number;
  elapsedNs: number;
  kernelNs: number;
  overlapNs: number;
  copyNs: number;
  collectiveNs: number;
  idleNs: number;
  timeline?: {
    elapsedNs: number;
    cutAtNs?: number;
    events: { kernel?: string; startNs: number; durationNs: number }[];
  };
}

export interface LapComparison {
  kernel: string;
  rank?: number;
  before?: LapSide;
  after: LapSide;
}

/** In the order in which they add up to the last. */
const PARTS = {
  kernelNs: 'Kernels',
  overlapNs: 'Less their overlap',
  copyNs: 'Waiting for copies',
  collectiveNs: 'Waiting for collectives',
  idleNs: 'Idle',
  elapsedNs: 'Time per lap',
} as const;

export function lapTable({ before, after }: LapComparison): Table {
  const rows = (Object.keys(PARTS) as (keyof typeof PARTS)[]).flatMap((part) => {
    const [old, now] = [before?.[part], after[part]];
    if (!old && !now && part !== 'idleNs') return [];
    // Against the whole lap, so that the parts' changes add up to its own.
    const lost = old === undefined || !before?.elapsedNs ? undefined : (now - old) / before.elapsedNs;
    const change = lost === undefined ? '' : formatChange(part === 'overlapNs' ? -lost : lost);
    return [[[PARTS[part]], [formatPair(old, now, 'ns')], [change]]];
  });
  const laps =
    before && before.laps !== after.laps
      ? formatPair(before.laps, after.laps, 'count')
      : formatValue(after.laps, 'count');
  return tableOf(
    [{ title: `Over ${laps} laps` }, { title: 'Per lap', numeric: true }, { title: 'Of the lap', numeric: true }],
    rows,
  );
}
