// What the call counts say about the workload: that it picks its own, or that its iteration count was changed.
import { sampleCorrelation } from 'simple-statistics';
import { sumBy } from '../collections.ts';
import { sumAt } from '../profile/kernels.ts';
import type { KernelPair } from './pairs.ts';
import type { Slice } from './slices.ts';
import { callsByRun, isConstant, steadyNs } from './timing.ts';

const FEWEST_BENCHMARKS = 4;
const FEWEST_BENCHMARK_CALLS = 5;

/** A shape that was launched only a few times in a suite is an autotuning trial or set-up. */
export const isBenchmarked = (slice: Slice) => slice.shape !== undefined && slice.weight >= FEWEST_BENCHMARK_CALLS;

/** Triton's do_bench clears the cache with a fill before every call that it times. */
export function isCacheFlush(pair: KernelPair, allCalls: number): boolean {
  return /fill|zero|flush|memset|clear/i.test(pair.name) && pair.before.calls > allCalls / 3;
}

/** A suite gives each benchmark a fixed time: the shorter a call, the more of them, and the counts wobble. */
export function picksItsOwnCounts(pairs: KernelPair[]): boolean {
  const benchmarks = pairs
    .filter(({ role }) => role === 'compute')
    .flatMap(({ before, after, slices }) =>
      slices.filter(isBenchmarked).map((slice) => {
        const [run] = before.view.runs;
        const [calls, later] = [callsByRun(before.view, slice.before), callsByRun(after.view, slice.after)];
        const ns = run ? steadyNs(run, slice.before) : Number.NaN;
        return { ns, calls: run ? sumAt(run.calls, slice.before) : 0, sides: [calls, later] };
      }),
    )
    .filter(({ ns }) => ns > 0);
  if (benchmarks.length < FEWEST_BENCHMARKS) return false;

  // A solver's counts wobble too, but all in step.
  const wobbles = benchmarks.map(({ sides }) => sides.map((calls) => Math.max(...calls) / Math.min(...calls)).join());
  const wobbling = benchmarks.filter(({ sides }) => !sides.every(isConstant));
  const spread = (values: number[]) => Math.max(...values) / Math.min(...values);
  const isOutOfStep =
    wobbling.length > benchmarks.length / 2 && new Set(wobbles).size > Math.min(wobbling.length / 2, 20);

  const [times, counts] = [benchmarks.map(({ ns }) => ns), benchmarks.map(({ calls }) => calls)];
  if (new Set(counts).size < FEWEST_BENCHMARKS) return false;
  const correlation = sampleCorrelation(times.map(Math.log), counts.map(Math.log));
  if (isOutOfStep) return !(correlation > -0.5) || spread(times) < 2;
  // Without wobble, it takes many benchmarks for an even split of time to be more than chance.
  return benchmarks.length >= 3 * FEWEST_BENCHMARKS && correlation < -0.9 && spread(times) >= 10;
}

export interface Iterations {
  /** The kernel whose calls gave the factor. */
  leader: KernelPair;
  factor: number;
  /** The kernels in the loop. Set-up kernels are not. */
  inLoop: Set<KernelPair>;
}

const LEAST_LOOP_SHARE = 0.8;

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
  const repeatsUnmoved = working.filter(
    (pair) => !looping.has(pair) && pair.before.calls >= Math.max(3, leader.before.calls / 4),
  );
  const isTogether =
    repeatsUnmoved.length === 0 ||
    (inLoop.length > repeatsUnmoved.length &&
      timeOf(inLoop) > LEAST_LOOP_SHARE * timeOf([...inLoop, ...repeatsUnmoved]));
  // One kernel among others that run once is more launches of that kernel, unless it is the workload.
  const isTheWorkload = inLoop.length > 1 || timeOf(inLoop) >= LEAST_LOOP_SHARE * timeOf(working);
  return isTogether && isTheWorkload ? { leader, factor: Math.exp(logRatio(leader)), inLoop: looping } : undefined;
}
