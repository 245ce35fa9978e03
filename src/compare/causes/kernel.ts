// Says what moved with a slowdown, most likely first, in a kernel author's words.
import { groupBy, maxBy } from '../../collections.ts';
import { describeQuantity, isMetric, MEMORY_LEVELS, type MemoryLevel } from '../../metrics/catalog.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { steadyNs } from '../../profile/kernels.ts';
import { median } from '../../stats/order.ts';
import type { Cause } from '../comparison.ts';
import type { KernelPair } from '../match/pairs.ts';
import type { Slice } from '../match/shapes.ts';
import { typicalCalls } from '../match/timing.ts';
import type { Work } from '../work/compare.ts';

interface Weighed extends Cause {
  /** Higher for a cause that brings others with it: spills raise traffic, and traffic does not cause spills. */
  weight: number;
  /** The size of the change, as a logarithm. */
  size: number;
}

const WORDS: Record<string, [text: string, weight: number]> = {
  scratchBytes: ['register spills to scratch', 100],
  ldsConflictsPerAccess: ['LDS bank conflicts per access', 90],
  SQ_LDS_BANK_CONFLICT: ['more LDS bank conflict cycles', 90],
  occupancy: ['lower occupancy', 70],
  activeLanes: ['divergence: fewer active lanes', 65],
  hbmBytes: ['more HBM traffic', 64],
  FETCH_SIZE: ['more HBM reads', 64],
  WRITE_SIZE: ['more HBM writes', 64],
  SQ_INSTS_VALU: ['more vector instructions', 60],
  flops: ['more FLOPs', 58],
  SQ_INSTS_VMEM: ['more memory instructions', 56],
  l2Bytes: ['more L2 traffic', 54],
  ldsBytes: ['more LDS traffic', 52],
  SQ_INSTS_LDS: ['more LDS instructions', 52],
  l1Bytes: ['more vL1D traffic', 46],
  l2HitPercent: ['a lower L2 hit rate', 44],
  l1HitPercent: ['a lower vL1D hit rate', 40],
  coalescingPercent: ['uncoalesced access', 38],
  SQ_INSTS_SALU: ['more scalar instructions', 30],
};
const WEIGHTS = { mfmaLost: 95, uncoalesced: 85, shape: 80, clock: 75, resource: 25, otherCounter: 20, limiter: 1 };
const RESOURCE_WORDS = { ldsPerWorkgroup: 'LDS for each workgroup', vgprs: 'use of vector registers' };
const MOST_CAUSES = 5;
const NOTABLE = Math.log(1.1);

const logRatio = (before: number, after: number) => Math.log(after / before);
const limiterName = (limiter: string) => MEMORY_LEVELS[limiter as MemoryLevel] ?? limiter;

function fromCounters({ before, after, worse }: Work): Weighed[] {
  const causes = worse.flatMap(({ metric, before: was, after: now }): Weighed[] => {
    // Registers and LDS matter through occupancy, and a metric that only a rule asked for has its own finding.
    if (isMetric(metric) && !WORDS[metric]) return [];
    const [text, weight] = WORDS[metric] ?? [
      `${now > was ? 'more' : 'less'} ${describeQuantity(metric).label}`,
      WEIGHTS.otherCounter,
    ];
    // A conflict costs a cycle on top of the access's own.
    const size = Math.abs(metric === 'ldsConflictsPerAccess' ? logRatio(1 + was, 1 + now) : logRatio(was, now));
    const level = /^(\w+)Bytes$/.exec(metric)?.[1];
    const isOffTheLimit =
      level !== undefined && level in MEMORY_LEVELS && after.limiter !== undefined && after.limiter !== level;
    const wording =
      metric === 'occupancy' && after.occupancyLimit ? `${text}, limited by ${after.occupancyLimit}` : text;
    return [{ metric, text: wording, before: was, after: now, weight: isOffTheLimit ? 0.8 * weight : weight, size }];
  });

  // More cache lines touched for each instruction is what uncoalesced access means; spills have their own cause.
  const perInstruction = (metric: string) =>
    logRatio(before.get(metric) / before.get('SQ_INSTS_VMEM'), after.get(metric) / after.get('SQ_INSTS_VMEM'));
  const traffic = ['l2Bytes', 'hbmBytes', 'l1Bytes'].flatMap((metric) =>
    causes.filter((cause) => cause.metric === metric),
  )[0];
  if (traffic && perInstruction('l1Bytes') > NOTABLE) {
    Object.assign(traffic, { text: `uncoalesced access: ${traffic.text}`, weight: WEIGHTS.uncoalesced });
    return causes.filter(({ metric }) => metric !== 'coalescingPercent');
  }
  return causes;
}

function mfmaLost({ before, after, worse }: Work): Weighed[] {
  const metric = ['SQ_INSTS_MFMA', 'mfmaFlopsF16', 'mfmaFlopsBF16', 'mfmaFlopsF32', 'mfmaFlopsF64', 'mfmaFlopsF8'].find(
    (name) => before.get(name) > 0,
  );
  if (!metric || !(after.get(metric) < before.get(metric) / 2)) return [];
  // Fewer and larger matrix instructions are no loss: the work must have moved to the vector unit.
  if (after.get(metric) > 0 && !worse.some((change) => change.metric === 'SQ_INSTS_VALU')) return [];
  const figures = { metric, before: before.get(metric), after: after.get(metric) };
  return [
    {
      ...figures,
      text: 'MFMA lost: less of the work is on the matrix cores',
      weight: WEIGHTS.mfmaLost,
      size: Number.POSITIVE_INFINITY,
    },
  ];
}

function otherShape({ before, after }: KernelPair, slices: Slice[]): Weighed[] {
  const slice = slices.find(({ isReshaped }) => isReshaped);
  if (!slice) return [];
  const [older, newer] = [before.view.launch(slice.before[0] ?? 0), after.view.launch(slice.after[0] ?? 0)];
  const changes = (['grid', 'workgroup'] as const).flatMap((size) =>
    slice.shape && older[size] !== newer[size] ? `${size} ${older[size]} → ${newer[size]}` : [],
  );
  const text = `another launch shape${changes.length > 0 ? `: ${changes.join(', ')}` : ''}`;
  return [{ metric: 'shape', text, weight: WEIGHTS.shape, size: Number.POSITIVE_INFINITY }];
}

/** What any trace shows. Either way may be the cause: less LDS can be a smaller tile or a shorter pipeline. */
function otherResources({ before, after }: Work, explained: Weighed[]): Weighed[] {
  if (explained.some(({ metric }) => metric === 'occupancy')) return [];
  return Object.entries(RESOURCE_WORDS).flatMap(([metric, words]) => {
    const [was, now] = [before.get(metric), after.get(metric)];
    if (!(Math.abs(now - was) > 0.1 * was)) return [];
    return {
      metric,
      text: `${now > was ? 'more' : 'less'} ${words}`,
      before: was,
      after: now,
      weight: WEIGHTS.resource,
      size: Number.POSITIVE_INFINITY,
    };
  });
}

export function sampledClock({ runs }: ProfileView): number {
  const clocks = runs.flatMap(({ machine }) => machine?.clockMHz ?? []);
  return clocks.length > 0 ? median(clocks) : Number.NaN;
}

function lowerClock(pair: KernelPair, work: Work): Weighed[] {
  const readings = [
    [work.before.get('clockMHz'), work.after.get('clockMHz')],
    [sampledClock(pair.before.view), sampledClock(pair.after.view)],
  ] as const;
  const [before = 0, after = 0] = readings.find(([was, now]) => was > 0 && now > 0) ?? [];
  if (!(after < 0.97 * before)) return [];
  return [
    { metric: 'clockMHz', text: 'a lower clock', before, after, weight: WEIGHTS.clock, size: logRatio(after, before) },
  ];
}

/** A change smaller than the slowdown can explain only part of it, and ranks lower for that. */
export function causesOf(pair: KernelPair, slices: Slice[], work: Work, slowdown: number): Cause[] {
  const causes = [...fromCounters(work), ...mfmaLost(work), ...otherShape(pair, slices), ...lowerClock(pair, work)];
  causes.push(...otherResources(work, causes));
  const [was, now] = [work.before.limiter, work.after.limiter];
  if (causes.length > 0 && was && now && was !== now) {
    const text = `the nearest roof moved from ${limiterName(was)} to ${limiterName(now)}`;
    causes.push({ metric: 'limiter', text, weight: WEIGHTS.limiter, size: Number.POSITIVE_INFINITY });
  }
  const score = ({ weight, size }: Weighed) => weight * Math.min(1, size / Math.max(Math.log1p(slowdown), 0.01));
  return causes
    .sort((a, b) => score(b) - score(a))
    .filter((cause, at) => at < MOST_CAUSES || cause.metric === 'limiter')
    .map(({ metric, text, before, after }) => ({ metric, text, before, after }));
}

/** The range under which the most time was added. */
export function rangeToBlame({ before, after }: KernelPair, slices: Slice[]): string | undefined {
  const byRange = (side: typeof before, launches: number[]) => groupBy(launches, (at) => side.view.launch(at).range);
  const older = byRange(
    before,
    slices.flatMap((slice) => slice.before),
  );
  const timeOf = ({ view }: typeof before, launches: number[] = []) =>
    Math.min(...view.runs.map((run) => steadyNs(run, launches) || 0)) * typicalCalls(view, launches);
  const ranges = [
    ...byRange(
      after,
      slices.flatMap((slice) => slice.after),
    ),
  ].filter(([range]) => range !== undefined);
  return maxBy(ranges, ([range, launches]) => timeOf(after, launches) - timeOf(before, older.get(range)))?.[0];
}
