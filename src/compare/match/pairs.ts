// A kernel followed through the history to the candidate.
import { sumBy } from '../../collections.ts';
import type { Weighted } from '../../metrics/counters.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { codeOf } from '../../profile/code.ts';
import { type Kernel, steadyNs } from '../../profile/kernels.ts';
import { numberedName, type Role, roleOf } from '../../profile/names.ts';
import { RESOURCES, type Resources } from '../../profile/profile.ts';
import { LEAST_HOT_SHARE } from '../hot.ts';
import { type Matches, matchKernels } from './kernels.ts';
import { type Located, type Slice, sliceByShape } from './shapes.ts';
import { typicalCalls, typicalTotalNs } from './timing.ts';

export interface Sized extends Located {
  calls: number;
  /** In a typical run, after warm-up. */
  totalNs: number;
}

export interface KernelPair {
  name: string;
  role: Role;
  before: Sized;
  after: Sized;
  /** In each profile before the newest baseline, oldest first. */
  earlier: (Located | undefined)[];
  slices: Slice[];
  /** By more than a number that an edit elsewhere shifts, and not with the same machine code. */
  isRenamed: boolean;
  /** Its name, machine code, registers, LDS or launch shape differs. */
  isChanged: boolean;
}

export interface Pairing {
  pairs: KernelPair[];
  added: Sized[];
  removed: Sized[];
}

function sized(view: ProfileView, kernel: Kernel): Sized {
  return { view, kernel, calls: typicalCalls(view, kernel.launches), totalNs: typicalTotalNs(view, kernel) };
}

const fingerprintOf = ({ view, kernel }: Located) => codeOf(view.profile, kernel.name)?.fingerprint;
const stemOf = ({ kernel: { name } }: Located) => numberedName(name)?.stem ?? name;

function isRenamed(before: Located, after: Located): boolean {
  if (before.kernel.name === after.kernel.name || stemOf(before) === stemOf(after)) return false;
  return fingerprintOf(before) === undefined || fingerprintOf(before) !== fingerprintOf(after);
}

function isRebuilt(before: Located, after: Located): boolean {
  const [was, now] = [fingerprintOf(before), fingerprintOf(after)];
  if (was !== undefined && now !== undefined) return was !== now;
  const [older, newer] = [
    before.view.launch(before.kernel.launches[0] ?? 0),
    after.view.launch(after.kernel.launches[0] ?? 0),
  ];
  const differs = (resource: keyof Resources) =>
    (older[resource] ?? newer[resource]) !== (newer[resource] ?? older[resource]);
  return isRenamed(before, after) || RESOURCES.some(differs);
}

/** `history` is oldest first, and not empty. A kernel too light to be hot is followed through its latest `depth` jobs. */
export function pairKernels(
  history: ProfileView[],
  candidate: ProfileView,
  aliases?: Record<string, string>,
  depth = history.length,
): Pairing {
  const newest = history.at(-1) as ProfileView;
  const matches = matchKernels(newest, candidate, aliases);
  const earlierViews = history.slice(0, -1);
  const earlierMatches: Matches[] = [];
  const lightNs = LEAST_HOT_SHARE * sumBy(newest.timedKernels(), ({ launches }) => newest.mean('totalNs', launches));
  const pairs: KernelPair[] = [];
  const added: Sized[] = [];
  for (const kernel of candidate.timedKernels()) {
    const counterpart = matches.get(kernel);
    const after = sized(candidate, kernel);
    if (!counterpart) {
      added.push(after);
      continue;
    }
    const before = sized(newest, counterpart);
    const first = Math.max(before.totalNs, after.totalNs) < lightNs ? history.length - depth : 0;
    const earlier = earlierViews.map((view, job) => {
      if (job < first) return undefined;
      earlierMatches[job] ??= matchKernels(view, newest, aliases);
      const found = earlierMatches[job].get(counterpart);

      return found && { view, kernel: found };
    });
    const slices = sliceByShape(before, after);
    pairs.push({
      name: kernel.name,
      role: roleOf(kernel.name),
      before,
      after,
      earlier,
      slices,
      isRenamed: isRenamed(before, after),
      isChanged: isRebuilt(before, after) || slices.some(({ isReshaped }) => isReshaped),
    });
  }
  const kept = new Set(matches.values());
  const removed = newest.timedKernels().filter((kernel) => !kept.has(kernel));
  return { pairs, added, removed: removed.map((kernel) => sized(newest, kernel)) };
}

export const sideOf = (slices: Slice[], side: 'before' | 'after'): Weighted[] =>
  slices.map((slice) => ({ launches: slice[side], weight: slice.weight }));

export const pickedFrom = (slices: Slice[], { view, kernel }: Located): Weighted[] =>
  slices.map((slice) => ({ launches: slice.pick(view, kernel), weight: slice.weight }));

/** Each run's time per call, with the groups combined at their weights. A run that lacks a group gives nothing. */
export function nsPerCallByRun({ runs }: ProfileView, groups: Weighted[]): number[] {
  const values = runs.map((run) => {
    let total = 0;
    let weights = 0;
    for (const { launches, weight } of groups) {
      total += weight * steadyNs(run, launches);
      weights += weight;
    }
    return total / weights;
  });
  return values.every((ns) => ns > 0) ? values : values.filter((ns) => ns > 0);
}

/** Time per call of these slices in each job of the history and in the candidate, at the baseline's call counts. */
export function perCallValues({ before, after, earlier }: KernelPair, slices: Slice[]) {
  return {
    jobs: earlier
      .map((located) => (located ? nsPerCallByRun(located.view, pickedFrom(slices, located)) : []))
      .concat([nsPerCallByRun(before.view, sideOf(slices, 'before'))]),
    candidate: nsPerCallByRun(after.view, sideOf(slices, 'after')),
  };
}
