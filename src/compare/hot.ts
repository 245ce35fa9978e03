import { sumBy } from '../collections.ts';

const HOT_SHARE = 0.01;
export const LEAST_HOT_SHARE = 0.001;

/** 1% of the time; less where it is spread over so many kernels that few reach that. */
export const hotShare = (kernels: number) => Math.max(LEAST_HOT_SHARE, Math.min(HOT_SHARE, 0.5 / kernels));

/** `totals` are the times of all kernels but the collectives. */
export const leastHotNs = (totals: number[]) => hotShare(totals.length) * sumBy(totals, (ns) => ns);
