// Gives each call of a multiplexed pass the counters that it missed, from calls that did the same work.
import { groupBy, sumBy } from '../../../collections.ts';
import type { Launch } from '../../../profile/profile.ts';
import { byDuration, bySameCount } from './likeness.ts';
import { keyOfShape } from './order.ts';
import { type Rotation, standFor } from './rotation.ts';

/** Calls with the same counts that took an odd time may be this many, and no more. */
const MOST_OUTLIERS = 0.1;

export interface CountedCall {
  launch: Launch;
  ns: number;
  counters: Map<string, number>;
  /** Its caches were cold, so it speaks for other calls only if no other does. */
  isFirst: boolean;
}

export interface Groups {
  /** Exact counts that every group has, and that tell like calls from unlike. */
  witnesses: string[];
  /** Without the witnesses. */
  groups: string[][];
}

/** Each counter's mean, or nothing unless these calls met every one. */
function meansOf(calls: CountedCall[], names: string[]): Map<string, number> | undefined {
  const means = new Map<string, number>();
  for (const name of names) {
    const having = calls.filter(({ counters }) => counters.has(name));
    const warm = having.filter(({ isFirst }) => !isFirst);
    const lenders = warm.length > 0 ? warm : having;
    if (lenders.length === 0) return undefined;
    means.set(name, sumBy(lenders, ({ counters }) => counters.get(name) ?? 0) / lenders.length);
  }
  return means;
}

/** Calls with equal counts can still differ in what they ask of memory, which shows in their time. */
function joinAlike(calls: CountedCall[], names: string[], isUneven: boolean): CountedCall[] | undefined {
  const overall = meansOf(calls, names);
  if (!overall) return undefined;
  const levels = (isUneven ? byDuration(calls) : [calls]).map((level) => ({ level, means: meansOf(level, names) }));
  const outliers = levels.flatMap(({ level, means }) => (means ? [] : level.filter(({ isFirst }) => !isFirst)));
  if (outliers.length > MOST_OUTLIERS * calls.length) return undefined;
  return levels.flatMap(({ level, means = overall }) =>
    level.map((call) => ({ ...call, counters: new Map([...means, ...call.counters]) })),
  );
}

interface Joining extends Pick<Rotation, 'sampled' | 'uneven' | 'shapes'>, Groups {}

function joinShape(calls: CountedCall[], names: string[], { witnesses, sampled, uneven }: Joining) {
  const kernel = calls[0]?.launch.kernel ?? '';
  const alike = witnesses.reduce(
    (sets, witness) => sets.flatMap((set) => bySameCount(set, ({ counters }) => counters.get(witness) ?? 0)),
    [calls],
  );
  // Nothing then says how many of the calls that were not counted are of each kind.
  if (sampled.has(kernel) && (alike.length > 1 || uneven.has(kernel))) return undefined;
  const joined = alike.map((set) => joinAlike(set, names, uneven.has(kernel)));
  if (!joined.every((set) => set !== undefined)) return undefined;
  // In a sample, a cold call would weigh far more than in the run.
  return joined.flat().filter(({ isFirst }) => !(isFirst && sampled.has(kernel)));
}

/** The calls of each kernel that met every group, now with every counter. Other kernels are left out whole. */
export function joinGroups(calls: CountedCall[], joining: Joining): Map<string, CountedCall[]> {
  const returned = new Set<string>();
  for (const { counters } of calls) for (const name of counters.keys()) returned.add(name);
  // rocprofv3 leaves out a counter that it lacks. A group with none may instead never have had its turn.
  if (!joining.groups.every((group) => group.some((name) => returned.has(name)))) return new Map();

  const whole = new Map<string, CountedCall[]>();
  for (const [kernel, ofKernel] of groupBy(calls, ({ launch }) => launch.kernel)) {
    const joined = new Map<string, CountedCall[]>();
    for (const [key, ofShape] of groupBy(ofKernel, ({ launch }) => keyOfShape(launch))) {
      const complete = joinShape(ofShape, [...returned], joining);
      if (complete?.length) joined.set(key, complete);
    }
    const timed = joining.shapes.get(kernel) ?? [];
    const covered = timed.filter(({ shape }) => joined.has(shape.key));
    if (standFor(covered, timed)) whole.set(kernel, [...joined.values()].flat());
  }
  return whole;
}
