// Tells a changed iteration count from extra launches.
import { maxBy, sumBy } from '../collections.ts';
import type { KernelPair } from './pairs.ts';

export interface Iterations {
  /** The kernel whose calls gave the factor. */
  leader: KernelPair;
  factor: number;
  /** The kernels in the loop. Set-up kernels are not. */
  inLoop: Set<KernelPair>;
}

const LEAST_LOOP_SHARE = 0.8;
const FEWEST_OUTER_ITERATIONS = 10;

/** Finds a change of iteration count: the calls of every kernel that repeats changed together. */
export function findIterationChange(pairs: KernelPair[], threshold: number): Iterations | undefined {
  const working = pairs.filter(({ role, before }) => role === 'compute' && before.calls > 0);
  const logRatio = ({ before, after }: KernelPair) => Math.log(after.calls / before.calls);
  const moved = working.filter((pair) => pair.after.calls > 0 && Math.abs(logRatio(pair)) > threshold / 3);
  // The middle ratio, since one kernel may have extra launches on top.
  const leader = moved.toSorted((a, b) => logRatio(a) - logRatio(b))[(moved.length - 1) >> 1];
  if (!leader) return undefined;

  const inLoop = moved.filter((pair) => logRatio(pair) / logRatio(leader) > 0.5);
  const looping = new Set(inLoop);
  const timeOf = (some: KernelPair[]) => sumBy(some, ({ before }) => before.totalNs);
  const loopStart = maxBy(inLoop, ({ before }) => -before.kernel.firstNs)?.before.kernel.firstNs ?? 0;
  // Set-up may repeat too, but it comes first. An outer loop's kernels run seldom beside an inner loop's.
  const repeats = ({ calls, kernel }: KernelPair['before']) =>
    calls >= Math.max(3, leader.before.calls / 4) || (calls >= FEWEST_OUTER_ITERATIONS && kernel.firstNs > loopStart);
  const repeatsUnmoved = working.filter((pair) => !looping.has(pair) && repeats(pair.before));
  const isTogether =
    repeatsUnmoved.length === 0 ||
    (inLoop.length > repeatsUnmoved.length &&
      timeOf(inLoop) > LEAST_LOOP_SHARE * timeOf([...inLoop, ...repeatsUnmoved]));
  // One kernel among others that run once is more launches of that kernel, unless it is the workload.
  const isTheWorkload = inLoop.length > 1 || timeOf(inLoop) >= LEAST_LOOP_SHARE * timeOf(working);
  return isTogether && isTheWorkload ? { leader, factor: Math.exp(logRatio(leader)), inLoop: looping } : undefined;
}

/** The factor by which the iteration count explains a change in this kernel's calls. Fewer calls are never extra. */
export function iterationsOf(pair: KernelPair, iterations: Iterations | undefined): number {
  if (!iterations?.inLoop.has(pair)) return 1;
  return Math.max(iterations.factor, Math.min(1, pair.after.calls / pair.before.calls));
}
