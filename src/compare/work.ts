// Compares a kernel's counters, metrics and resources per call, each by its kind of noise.
import { describeQuantity } from '../metrics/catalog.ts';
import type { Weighted } from '../metrics/counters.ts';
import { type Conditions, decide } from './decide.ts';
import { fitSeries } from './fit.ts';
import { type KernelPair, pickedFrom, sideOf } from './pairs.ts';
import { COUNTER_PRIORS } from './priors.ts';
import { type Quantities, quantitiesOf, sharedWith } from './quantities.ts';
import type { Located, Slice } from './slices.ts';
import { typicalCalls } from './timing.ts';
import { NO_WIDENING } from './widening.ts';

interface Watch {
  /** `work` is done by the kernel, `limit` holds it back, and a `hint` does neither for certain. */
  kind: 'work' | 'limit' | 'hint';
  /** A smaller absolute change per call is not worth a word. */
  least?: number;
  /** It is watched only where this better figure is unknown. */
  standsInFor?: string;
}

const SOME_BYTES = 4096;
const SOME_POINTS = 5;

/** What is compared without being asked for. */
export const WATCHED: Record<string, Watch> = {
  scratchBytes: { kind: 'work' },
  ldsConflictsPerAccess: { kind: 'work', least: 0.05 },
  SQ_LDS_BANK_CONFLICT: { kind: 'work', least: 64, standsInFor: 'ldsConflictsPerAccess' },
  hbmBytes: { kind: 'work', least: SOME_BYTES },
  FETCH_SIZE: { kind: 'work', least: 4, standsInFor: 'hbmBytes' },
  WRITE_SIZE: { kind: 'work', least: 4, standsInFor: 'hbmBytes' },
  l2Bytes: { kind: 'work', least: SOME_BYTES },
  l1Bytes: { kind: 'work', least: SOME_BYTES },
  ldsBytes: { kind: 'work', least: SOME_BYTES },
  SQ_INSTS_LDS: { kind: 'work', standsInFor: 'ldsBytes' },
  flops: { kind: 'work' },
  SQ_INSTS_VALU: { kind: 'work' },
  SQ_INSTS_VMEM: { kind: 'work' },
  SQ_INSTS_SALU: { kind: 'hint' },
  activeLanes: { kind: 'limit', least: 1 },
  occupancy: { kind: 'limit' },
  l2HitPercent: { kind: 'hint', least: SOME_POINTS },
  l1HitPercent: { kind: 'hint', least: SOME_POINTS },
  coalescingPercent: { kind: 'hint', least: 1 },
  vgprs: { kind: 'hint' },
  ldsPerWorkgroup: { kind: 'hint' },
};

export interface WorkChange {
  metric: string;
  before: number;
  after: number;
  kind: Watch['kind'];
}

export interface Work {
  before: Quantities;
  after: Quantities;
  worse: WorkChange[];
  /** Asked for, and unknown on a side. */
  missing: string[];
}

const quantitiesAt = ({ view }: Located, groups: Weighted[], other: Quantities) =>
  quantitiesOf(sharedWith(view.averageCall(groups), other.call), view.hardware);

/** Both sides over the same slices and counters. */
export function bothSides(
  { before, after }: Pick<KernelPair, 'before' | 'after'>,
  slices: Slice[],
): [Quantities, Quantities] {
  const counted = slices.filter(
    (slice) => before.view.counters.covers(slice.before) && after.view.counters.covers(slice.after),
  );
  const used = counted.length > 0 ? counted : slices;
  const [older, newer] = [
    before.view.averageCall(sideOf(used, 'before')),
    after.view.averageCall(sideOf(used, 'after')),
  ];
  if (counted.length === 0) older.counters = new Map();
  return [
    quantitiesOf(sharedWith(older, newer), before.view.hardware),
    quantitiesOf(sharedWith(newer, older), after.view.hardware),
  ];
}

const MOST_JOBS_FOR_NOISE = 8;

/** `thresholds` has an entry for each metric that a rule or setting asks for. */
export function compareWork(
  pair: KernelPair,
  slices: Slice[],
  thresholds: { usual: number; byMetric: Map<string, number> },
  conditions: Conditions,
): Work {
  const [before, after] = bothSides(pair, slices);
  let earlier: Quantities[] | undefined;
  const work: Work = { before, after, worse: [], missing: [] };

  for (const metric of thresholds.byMetric.size > 0
    ? new Set([...Object.keys(WATCHED), ...thresholds.byMetric.keys()])
    : Object.keys(WATCHED)) {
    const isAskedFor = thresholds.byMetric.has(metric);
    const { kind = 'hint', least = 0, standsInFor } = WATCHED[metric] ?? {};
    const [was, now] = [before.get(metric), after.get(metric)];
    if (Number.isNaN(was + now)) {
      if (isAskedFor) work.missing.push(metric);
      continue;
    }
    if (was === now || (!isAskedFor && standsInFor && !Number.isNaN(after.get(standsInFor)))) continue;

    const { worse, noise } = describeQuantity(metric);
    const threshold = thresholds.byMetric.get(metric) ?? thresholds.usual;
    const loss = worse === 'higher' ? now - was : was - now;
    if (loss <= Math.max(isAskedFor ? 0 : least, threshold * Math.abs(was))) continue;

    // The history shows whether a count that should repeat depends on the data.
    earlier ??= pair.earlier
      .slice(-MOST_JOBS_FOR_NOISE)
      .flatMap((located) => (located ? quantitiesAt(located, pickedFrom(slices, located), after) : []));
    const asCost = (value: number) => (value > 0 ? [worse === 'higher' ? value : 1 / value] : []);
    const jobs = [...earlier, before].map((each) => asCost(each.get(metric)));
    const series = { jobs, candidate: asCost(now), prior: COUNTER_PRIORS[noise], isNewestDeliberate: () => true };
    const fit = was > 0 ? fitSeries(series, thresholds.usual) : undefined;
    const decision = fit && decide(fit, { ...conditions, isSameJob: false, widening: NO_WIDENING }, threshold, 1);
    if (!decision || decision.outcome === 'slower') work.worse.push({ metric, before: was, after: now, kind });
  }
  return work;
}

/** Exact counts carry no noise, so a worse one settles a doubt about time. */
export const settlesDoubt = ({ metric, kind }: WorkChange) =>
  kind !== 'hint' && describeQuantity(metric).noise === 'exact';

/** Whether the newest baseline does other work than the profile before it. */
export function changedInNewest({ before, earlier, slices }: KernelPair): boolean {
  const previous = earlier.at(-1);
  if (!previous) return false;
  const newest = quantitiesOf(before.view.averageCall(sideOf(slices, 'before')), before.view.hardware);
  const older = quantitiesAt(previous, pickedFrom(slices, previous), newest);
  const differs = (metric: string) => Math.abs(Math.log((newest.get(metric) + 1) / (older.get(metric) + 1))) > 0.02;
  return (
    older.call.workgroup !== newest.call.workgroup ||
    typicalCalls(previous.view, previous.kernel.launches) !== before.calls ||
    previous.kernel.shapes[0]?.grid !== before.kernel.shapes[0]?.grid ||
    Object.keys(WATCHED).some((metric) => describeQuantity(metric).noise === 'exact' && differs(metric))
  );
}
