// Which of a shape's first dispatches are warm-up.
import { sumBy } from '../../collections.ts';

/** Caches, page tables and clocks can take a few dispatches more to settle than the setting leaves out. */
const MOST_EXTRA = 10;
const MOST_SHARE = 0.2;
/** Against the later dispatches. Between the two a dispatch counts in part, so that noise cannot flip it in and out. */
const WARM = 1.25;
const COLD = 2;

/** How many of the earliest dispatches `warmUpShares` needs to see. One past the most tells that warm-up has ended. */
export const earliestToKeep = (warmup: number) => (warmup > 0 ? warmup + MOST_EXTRA + 1 : 0);

/** How much of each of the first of `calls` dispatches is warm-up, from 0 to 1. At least one is left to be timed. */
export function warmUpShares(earliestNs: number[], calls: number, totalNs: number, warmup: number): number[] {
  const shares = new Array<number>(Math.min(warmup, calls - 1)).fill(1);
  const least = shares.length;
  const most = Math.min(earliestNs.length - 1, Math.floor(MOST_SHARE * calls));
  if (most <= least) return shares;
  const laterNs = (totalNs - sumBy(earliestNs.slice(0, most), (ns) => ns)) / (calls - most);
  let coldness = 1;
  const extra = earliestNs.slice(least, most + 1).map((ns) => {
    coldness = Math.max(0, Math.min(coldness, (ns / laterNs - WARM) / (COLD - WARM) || 0));
    return coldness;
  });
  // A slow start that outlasts them all is a phase of the program.
  return [...shares, ...extra.map((each) => each - coldness)];
}
