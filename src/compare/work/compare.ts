// Compares a kernel's counters, metrics and resources per call, each by its kind of noise.
import { describeQuantity, TRACED_QUANTITIES } from '../../metrics/catalog.ts';
import type { Weighted } from '../../metrics/counters.ts';
import { estimate } from '../../stats/estimate.ts';
import { type KernelPair, pickedFrom, sideOf } from '../match/pairs.ts';
import type { Located, Slice } from '../match/shapes.ts';
import type { Sides } from '../match/sides.ts';
import { typicalCalls } from '../match/timing.ts';
import { decide } from '../policy/decide.ts';
import { COUNTER_PRIORS } from '../questions/priors.ts';
import { evenlyCounted, leftOutWork } from './left-out.ts';
import { type Quantities, quantitiesOf, sharedWith } from './quantities.ts';
import { pickedCounters, WATCHED, type Watch, watchOf } from './watched.ts';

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
  /** Asked for, and unknown on a side. `isOwn` if the candidate lacks it. */
  missing: { metric: string; isOwn: boolean }[];
  /** With `judge: work`: collected on both sides, and left out of one. */
  leftOut: string[];
}

const quantitiesAt = ({ view }: Located, groups: Weighted[], other: Quantities) =>
  quantitiesOf(sharedWith(view.averageCall(groups), other.call), view);

/** Both sides over the same slices and counters. */
function bothSides({ before, after }: Pick<KernelPair, 'before' | 'after'>, slices: Slice[]): [Quantities, Quantities] {
  const counted = slices.filter(
    (slice) => before.view.counters.covers(slice.before) && after.view.counters.covers(slice.after),
  );
  const used = counted.length > 0 ? evenlyCounted({ before, after }, counted) : slices;
  const [was, newer] = [before.view.averageCall(sideOf(used, 'before')), after.view.averageCall(sideOf(used, 'after'))];
  const older = counted.length === 0 && was.counters.size > 0 ? { ...was, counters: new Map() } : was;
  return [quantitiesOf(sharedWith(older, newer), before.view), quantitiesOf(sharedWith(newer, older), after.view)];
}

const MOST_JOBS_FOR_NOISE = 8;

/** The metrics that rules ask for, with their thresholds. */
function ruledMetrics({ rules, settings }: Sides, name: string): Map<string, number> {
  const thresholds = new Map<string, number>();
  for (const metric of rules.metricsFor(name)) {
    const rule = rules.forChange(name, metric);
    if (!TRACED_QUANTITIES.includes(metric) && rule?.level !== 'ignore')
      thresholds.set(metric, rule?.threshold ?? settings.threshold);
  }
  return thresholds;
}

/** A baseline whose passes failed must not shadow the ones before it. */
function withCountedBaseline(pair: KernelPair, slices: Slice[]): [KernelPair, Slice[]] {
  const isCounted = (located?: Located) =>
    located && located.view.profile.passes.length > 0 && located.view.counters.covers(located.kernel.launches);
  const at = isCounted(pair.before) || !isCounted(pair.after) ? -1 : pair.earlier.findLastIndex(isCounted);
  const older = pair.earlier[at];
  if (!older) return [pair, slices];
  const theirs = slices.map((slice) => ({ ...slice, before: slice.pick(older.view, older.kernel) }));
  return [{ ...pair, before: { ...pair.before, ...older }, earlier: pair.earlier.slice(0, at) }, theirs];
}

export function workOf(sides: Sides, pair: KernelPair, slices: Slice[]): Work {
  return compareWork(sides, ...withCountedBaseline(pair, slices));
}

function compareWork(sides: Sides, pair: KernelPair, slices: Slice[]): Work {
  const { settings } = sides;
  const thresholds = ruledMetrics(sides, pair.name);
  const [before, after] = bothSides(pair, slices);
  const leftOut = settings.judge === 'work' ? leftOutWork(pair, slices) : [];
  const work: Work = { before, after, worse: [], missing: [], leftOut };
  let earlier: Quantities[] | undefined;

  /** The history shows how noisy a figure is, and whether a count that should repeat depends on the data. */
  const isBeyondNoise = (metric: string, threshold: number) => {
    const { worse, noise } = describeQuantity(metric);
    earlier ??= pair.earlier
      .slice(-MOST_JOBS_FOR_NOISE)
      .flatMap((located) => (located ? quantitiesAt(located, pickedFrom(slices, located), after) : []));
    const asCost = (each: Quantities) =>
      [each.get(metric)].filter((value) => value > 0).map((value) => (worse === 'higher' ? value : 1 / value));
    const values = { jobs: [...earlier, before].map(asCost), candidate: asCost(after) };
    // Counts do not depend on the card.
    const places = { jobs: values.jobs.map(() => 'any'), candidate: 'any' };
    const series = { ...values, prior: COUNTER_PRIORS[noise], places, isNewestDeliberate: () => true };
    const found = before.get(metric) > 0 ? estimate(series, Math.log1p(settings.threshold)) : undefined;
    return !found || decide({ values, estimate: found }, threshold, 1).outcome === 'slower';
  };

  const check = (metric: string) => {
    const asked = thresholds.get(metric);
    const [was, now] = [before.get(metric), after.get(metric)];
    if (asked !== undefined && Number.isNaN(was + now)) {
      const { view, kernel } = pair.after;
      work.missing.push({ metric, isOwn: Number.isNaN(quantitiesOf(view.callOf(kernel), view).get(metric)) });
    }
    if (was === now || Number.isNaN(was + now)) return;

    const { kind, least = 0, standsInFor } = watchOf(metric);
    if (asked === undefined && standsInFor && !Number.isNaN(after.get(standsInFor))) return;
    const threshold = asked ?? settings.threshold;
    const loss = describeQuantity(metric).worse === 'higher' ? now - was : was - now;
    const isLarge = loss > Math.max(asked === undefined ? least : 0, threshold * Math.abs(was));
    if (isLarge && isBeyondNoise(metric, threshold)) work.worse.push({ metric, before: was, after: now, kind });
  };

  for (const metric in WATCHED) check(metric);
  // A watched metric that got worse already speaks for the counters behind it.
  const picked =
    work.worse.length === 0
      ? pickedCounters(after.call.counters, settings.counters, pair.after.view.profile.measuredAt !== undefined)
      : [];
  const differing = picked.filter((name) => before.call.counters.get(name) !== after.call.counters.get(name));
  for (const metric of new Set([...differing, ...thresholds.keys()]))
    if (!Object.hasOwn(WATCHED, metric)) check(metric);
  return work;
}

/** Whether its counters differ enough that the baseline's cannot stand in for missing ones. */
export function hasOtherCounts(sides: Sides, pair: KernelPair): boolean {
  const { before, after, worse } = workOf(sides, pair, pair.slices);
  const { threshold } = sides.settings;
  const differs = (name: string) => Math.abs(after.get(name) - before.get(name)) > threshold * before.get(name);
  return (
    worse.length > 0 ||
    [...after.call.counters.keys()].some((name) => differs(name) && describeQuantity(name).noise === 'exact')
  );
}

/** Exact counts carry no noise, so a worse one settles a doubt about time. */
export const settlesDoubt = ({ metric, kind }: WorkChange) =>
  (kind === 'work' || kind === 'limit') && describeQuantity(metric).noise === 'exact';

/** Whether the newest baseline does other work than the profile before it. */
export function changedInNewest({ before, earlier, slices }: KernelPair): boolean {
  const previous = earlier.at(-1);
  if (!previous) return false;
  const newest = quantitiesOf(before.view.averageCall(sideOf(slices, 'before')), before.view);
  const older = quantitiesAt(previous, pickedFrom(slices, previous), newest);
  const differs = (metric: string) => Math.abs(Math.log((newest.get(metric) + 1) / (older.get(metric) + 1))) > 0.02;
  return (
    older.call.workgroup !== newest.call.workgroup ||
    typicalCalls(previous.view, previous.kernel.launches) !== before.calls ||
    previous.kernel.shapes[0]?.grid !== before.kernel.shapes[0]?.grid ||
    Object.keys(WATCHED).some((metric) => describeQuantity(metric).noise === 'exact' && differs(metric))
  );
}
