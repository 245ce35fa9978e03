// What the readings around one run say about it.
import { maxBy } from '../../collections.ts';
import { type MachineState, type Profile, type Run, rankCount } from '../../profile/profile.ts';
import { median } from '../../stats/order.ts';
import type { Reading } from './smi.ts';

/** One reading of each GPU. None of our processes is alive `before` or `after`, so any that shows is another's. */
export interface Watch {
  before: Reading[];
  during: Reading[][];
  after: Reading[];
}

const IDLE_PERCENT = 5;
const THROTTLED_SHARE = 0.01;
/** Where MI parts start to throttle, for the tools that count no throttled time. */
const TOO_HOT_C = 100;

/** A process that only holds memory, such as a monitor, takes no time from us. */
function othersAtWork(before: Reading, after: Reading | undefined): { name: string; busyPercent?: number }[] {
  const working = (before.busyPercent ?? 100) >= IDLE_PERCENT ? before.processes : [];
  const arrived = after?.processes.filter((name) => !before.processes.includes(name)) ?? [];
  return [
    ...working.map((name) => ({ name, busyPercent: before.busyPercent })),
    ...arrived.map((name) => ({ name, busyPercent: after?.busyPercent })),
  ];
}

/** It bounds how much of a slowdown they can explain. */
function othersBusyPercent(before: Reading, after: Reading | undefined): number | undefined {
  return maxBy(othersAtWork(before, after), ({ busyPercent }) => busyPercent ?? Number.NaN)?.busyPercent;
}

function disturbanceOf(before: Reading, during: Reading[], after: Reading | undefined): string | undefined {
  const [other] = othersAtWork(before, after);
  if (other) return `another process used the GPU: ${other.name.slice(-80)}`;

  const grown = (key: 'ticks' | 'hotTicks') => (after?.[key] ?? Number.NaN) - (before[key] ?? Number.NaN);
  if (grown('hotTicks') > THROTTLED_SHARE * (grown('ticks') || 0)) return 'the GPU was throttled by heat';
  if (before.throttled && (before.busyPercent ?? 0) < IDLE_PERCENT) return 'the GPU was throttled even when idle';
  const hottest = Math.max(...[before, ...during, after].map((reading) => reading?.temperatureC ?? 0));
  return hottest >= TOO_HOT_C ? `the GPU reached ${hottest} °C` : undefined;
}

export function judgeMachine({ before, during, after }: Watch, profile: Profile): Pick<Run, 'machine' | 'disturbed'> {
  // The host's other GPUs may rightly be busy with other jobs.
  const usesAll = rankCount(profile) >= before.length;
  const isOurs = ({ address }: Reading) =>
    usesAll || (address !== undefined && address === profile.environment.pciAddress);
  const ours = before.flatMap((first, at) =>
    isOurs(first) ? [{ first, middle: during.flatMap((sample) => sample[at] ?? []), last: after[at] }] : [],
  );
  if (ours.length === 0) return {};

  // Clock and power mean something only under load, which a short run may not have been sampled in.
  const loaded = ours.flatMap(({ middle }) => middle).filter(({ busyPercent = 0 }) => busyPercent >= 50);
  const middleOf = (key: keyof MachineState) => {
    const values = loaded.flatMap((reading) => reading[key] ?? []);
    return values.length > 0 ? median(values) : undefined;
  };
  const all = ours.flatMap(({ first, middle, last }) => [first, ...middle, last ?? first]);
  const temperatureC = maxBy(all, (reading) => reading.temperatureC ?? 0)?.temperatureC;
  const othersBusy = ours.flatMap(({ first, last }) => othersBusyPercent(first, last) ?? []);
  const state = { clockMHz: middleOf('clockMHz'), powerW: middleOf('powerW'), temperatureC };
  return {
    machine: { ...state, othersBusyPercent: maxBy(othersBusy, (percent) => percent) },
    disturbed: ours.map(({ first, middle, last }) => disturbanceOf(first, middle, last)).find(Boolean),
  };
}
