// Recognises a benchmark suite that picks its own iteration counts, and the benchmarks in it.
import { max, median, min, sampleCorrelation } from 'simple-statistics';
import { sumBy } from '../collections.ts';
import { sumAt } from '../profile/kernels.ts';
import { FEWEST_BENCHMARK_CALLS } from './autotuning.ts';
import type { KernelPair } from './pairs.ts';
import type { Slice } from './slices.ts';
import { callsByRun, isConstant, steadyNs } from './timing.ts';

const FEWEST_BENCHMARKS = 4;
/** How far apart the times given to benchmarks may lie and still be one fixed time. */
const EVEN_SPLIT = 1.35;

export interface Suite {
  flush?: KernelPair;
  isBenchmarked(pair: KernelPair, slice: Slice): boolean;
}

/** One shape in the first run of a side. */
interface Sample {
  ns: number;
  calls: number;
}

const spread = (values: number[]) => max(values) / min(values);

function sampleOf(pair: KernelPair, slice: Slice, side: 'before' | 'after'): Sample {
  const [run] = pair[side].view.runs;
  return { ns: (run && steadyNs(run, slice[side])) || 0, calls: run ? sumAt(run.calls, slice[side]) : 0 };
}

/** Triton's do_bench clears the cache with a fill before every call that it times. */
function findCacheFlush(pairs: KernelPair[]): KernelPair | undefined {
  const allCalls = sumBy(pairs, ({ before }) => before.calls);
  return pairs.find(({ name, before }) => before.calls > allCalls / 3 && /fill|zero|flush|memset|clear/i.test(name));
}

/** The shapes that were launched often enough to be benchmarks beyond doubt. */
function plainBenchmarks(pairs: KernelPair[], flush: KernelPair | undefined) {
  return pairs
    .filter((pair) => pair.role === 'compute' && pair !== flush)
    .flatMap((pair) =>
      pair.slices
        .filter(({ shape, weight }) => shape !== undefined && weight >= FEWEST_BENCHMARK_CALLS)
        .map((slice) => ({ pair, slice, ...sampleOf(pair, slice, 'before') })),
    )
    .filter(({ ns }) => ns > 0);
}

/** Whether each benchmark got the same time, with or without what the flush takes of it. */
function isEvenSplit(samples: Sample[], flushNs: number): boolean {
  return [0, flushNs].some((extraNs) => spread(samples.map(({ ns, calls }) => calls * (ns + extraNs))) < EVEN_SPLIT);
}

/** A suite gives each benchmark a fixed time: the shorter a call, the more of them, and the counts wobble. */
function picksItsOwnCounts(benchmarks: ReturnType<typeof plainBenchmarks>, flush: KernelPair | undefined): boolean {
  if (benchmarks.length < 2) return false;
  const [times, counts] = [benchmarks.map(({ ns }) => ns), benchmarks.map(({ calls }) => calls)];
  // A loop that zeroes a buffer for each of its kernels has a fill too, but one count for all.
  const isFlushed = flush !== undefined && flush.before.calls > 0.55 * sumBy(counts, (calls) => calls);
  if (isFlushed) {
    const sides = [benchmarks, benchmarks.map(({ pair, slice }) => sampleOf(pair, slice, 'after'))];
    const differ = sides.some((samples) => !isConstant(samples.map(({ calls }) => calls)));
    if (differ && sides.every((samples) => isEvenSplit(samples, flush.before.totalNs / flush.before.calls)))
      return true;
  }
  if (new Set(counts).size < FEWEST_BENCHMARKS) return false;

  // A solver's counts wobble too, but all in step.
  const byRun = benchmarks.map(({ pair, slice }) => [
    callsByRun(pair.before.view, slice.before),
    callsByRun(pair.after.view, slice.after),
  ]);
  const wobbles = new Set(byRun.map((sides) => sides.map(spread).join()));
  const wobbling = byRun.filter((sides) => !sides.every(isConstant)).length;
  const isOutOfStep = wobbling > benchmarks.length / 2 && wobbles.size > Math.min(wobbling / 2, 20);

  const correlation = sampleCorrelation(times.map(Math.log), counts.map(Math.log));
  if (isOutOfStep) return !(correlation > -0.5) || spread(times) < 2;
  if (isFlushed && correlation < -0.7) return true;
  // With neither wobble nor flush, it takes many benchmarks for a roughly even split of time to be more than chance.
  const isMany = benchmarks.length >= 3 * FEWEST_BENCHMARKS;
  return spread(times) >= 10 && (isMany ? correlation < -0.9 : isEvenSplit(benchmarks, 0));
}

/** Undefined if the workload is no suite. */
export function findSuite(pairs: KernelPair[], setting: boolean | 'auto'): Suite | undefined {
  if (setting === false) return undefined;
  const flush = findCacheFlush(pairs);
  const benchmarks = plainBenchmarks(pairs, flush);
  if (setting === 'auto' && !picksItsOwnCounts(benchmarks, flush)) return undefined;
  // A long kernel fills its time in a few calls. Set-up and autotuning trials do not.
  const leastNs = benchmarks.length > 0 ? median(benchmarks.map(({ ns, calls }) => ns * calls)) / 2 : 0;
  return {
    flush,
    isBenchmarked: (pair, slice) =>
      slice.shape !== undefined &&
      (slice.weight >= FEWEST_BENCHMARK_CALLS || slice.weight * sampleOf(pair, slice, 'before').ns >= leastNs),
  };
}
