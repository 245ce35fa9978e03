// What a figure "of roof" needs said about it.
import { BORROWED_MARK, BORROWED_NOTE, limiterLabel } from './kernels.ts';

const OVER_THE_ROOF =
  "Over 100%: a roof is what a benchmark reached, not a hard limit, and a cache behind L2 may serve part of what counts as HBM's traffic";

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
