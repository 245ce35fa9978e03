// How near a kernel is to its roof, in words.
import type { KernelComparison } from '../../compare/comparison.ts';
import { MEMORY_LEVELS } from '../../metrics/catalog.ts';
import type { KernelSummary, Overview } from '../../metrics/summary.ts';
import { formatPair, formatValue } from '../numbers.ts';
import { type Code, firstFew, type Phrase, plainText, type Table } from '../phrase.ts';

export const BORROWED_MARK = '†';
export const BORROWED_NOTE = `${BORROWED_MARK} Rests on the baseline's counters, since not every pass was run`;

const OVER_THE_ROOF =
  "Over 100%: a roof is what a benchmark reached, not a hard limit, and a cache behind L2 may serve part of what counts as HBM's traffic";

export function roofLabel({ before, after, fromBaseline }: KernelComparison): string {
  if (after?.metrics.percentOfRoof === undefined) return '';
  const mark = fromBaseline?.includes('percentOfRoof') ? BORROWED_MARK : '';
  return formatPair(before?.metrics.percentOfRoof, after.metrics.percentOfRoof, 'percent') + mark;
}

const limiterLabel = (limiter: string) =>
  Object.entries(MEMORY_LEVELS).find(([level]) => level === limiter)?.[1] ?? limiter;

/** "HBM", or "vL1D → LDS" where the two sides' shares are of different roofs. */
export function nearestRoof({
  before,
  after,
}: {
  before?: { limiter?: string };
  after?: { limiter?: string };
}): string {
  const roofs = after?.limiter ? new Set([before?.limiter ?? after.limiter, after.limiter]) : [];
  return [...roofs].map(limiterLabel).join(' → ');
}

/** The notes that these figures, as they are shown, call for. */
export function roofNotes(figures: string[]): string[] {
  const isOver = (figure: string) => figure.split('→').some((side) => Number.parseFloat(side.replace(/,/g, '')) > 100);
  return [
    ...(figures.some((figure) => figure.endsWith(BORROWED_MARK)) ? [BORROWED_NOTE] : []),
    ...(figures.some(isOver) ? [OVER_THE_ROOF] : []),
  ];
}

/** MI300X's Infinity Cache is rated at 17 TB/s, about this many times what its HBM reaches. */
const MOST_FROM_A_CACHE = 4;

/** For HBM figures above the roof that no share of the roof shows, or that no cache explains. */
export function bandwidthNotes(
  kernels: Pick<KernelSummary, 'name' | 'metrics'>[],
  overview: Overview | undefined,
  label: (name: string) => Code,
): Phrase[] {
  const roof = overview?.device?.ceilings?.bandwidth.hbm ?? Number.NaN;
  const above = kernels.flatMap(({ name, metrics: { hbmGBPerS = 0, percentOfRoof } }) => {
    return hbmGBPerS > roof * (percentOfRoof === undefined ? 1 : MOST_FROM_A_CACHE) ? { name, hbmGBPerS } : [];
  });
  const [highest] = above.sort((a, b) => b.hbmGBPerS - a.hbmGBPerS);
  if (!highest) return [];
  const why =
    highest.hbmGBPerS > MOST_FROM_A_CACHE * roof
      ? 'No cache explains so much, so doubt the counters or the duration'
      : 'A cache behind L2 may serve part of it';
  const [reached, most] = [highest.hbmGBPerS, roof].map((rate) => formatValue(rate, 'GB/s'));
  return [
    [
      ...firstFew(above, 3, ({ name }) => [label(name)]),
      `: HBM traffic of up to ${reached} is above the roof of ${most}. ${why}`,
    ],
  ];
}

export function tableRoofNotes({ columns, rows }: Table): string[] {
  const column = columns.findIndex(({ title }) => title === 'Of roof');
  return roofNotes(rows.map((row) => plainText(row[column] ?? [])));
}
