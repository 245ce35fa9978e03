// Builds profiles from lists of dispatches, through the tally that the readers feed.

import type { JudgeSettings } from '../../src/compare/settings.ts';
import { SourceTally } from '../../src/formats/tally/source-tally.ts';
import type { Environment } from '../../src/hardware/device.ts';
import { addProcesses, mergeProfiles } from '../../src/profile/merge.ts';
import type { Profile, Resources } from '../../src/profile/profile.ts';

export interface Launched extends Resources {
  name: string;
  ns: number;
  grid?: number;
  workgroup?: number;
  rank?: number;
  /** From the end of the dispatch before it. Negative where they overlap. */
  gapNs?: number;
  /** A copy of this length runs in that gap. */
  copyNs?: number;
  range?: string;
  counters?: Record<string, number>;
}

export const MI300X: Environment = {
  target: 'gfx942',
  deviceId: 0x74a1,
  computeUnits: 304,
  xcds: 8,
  clockMHz: 2100,
  card: 'one',
};
export const DEFAULTS: JudgeSettings = { threshold: 0.03, judge: 'time', suite: 'auto', maxRuns: 8 };

/** One timing run. Counters, if any dispatch has them, make a pass beside it. */
export function runOf(dispatches: Launched[], environment = MI300X): Profile {
  const tally = new SourceTally('made-up', { warmup: 1 });
  tally.environment(environment);
  const clocks = new Map<number, number>();
  const records = dispatches.map(
    (
      { name, ns, grid = 65_536, workgroup = 256, rank = 0, range, counters, gapNs = 1000, copyNs, ...resources },
      at,
    ) => {
      const ended = clocks.get(rank) ?? 1e9;
      const start = ended + gapNs;
      clocks.set(rank, start + Math.round(ns));
      const timed = { session: '', thread: 1, correlation: at + 1, start, durationNs: Math.round(ns) };
      if (range) tally.hostEvent({ ...timed, kind: 'range', name: range });
      if (copyNs) tally.hostEvent({ ...timed, start: ended, durationNs: copyNs, kind: 'copy', name: 'HOST_TO_DEVICE' });
      const record = {
        line: at + 2,
        process: `${rank}`,
        id: at + 1,
        agent: '',
        symbol: name,
        grid,
        workgroup,
        ...timed,
        ...resources,
      };
      return { record, counters: counters && { names: Object.keys(counters), values: Object.values(counters) } };
    },
  );
  for (const { record, counters } of records) tally.dispatch(record, counters);
  const { parts } = tally.finish();
  return addProcesses(
    parts.map(({ profile }) => profile),
    parts.map(({ process }) => Number(process)),
  );
}

export function jobOf(runs: number, dispatchesOf: (run: number) => Launched[], environment = MI300X): Profile {
  return mergeProfiles(...Array.from({ length: runs }, (_, run) => runOf(dispatchesOf(run), environment)));
}
