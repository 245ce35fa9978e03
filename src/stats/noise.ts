// Variances as observed, and how a prior gives way to them. All values are logarithms.
import { median } from './order.ts';

export interface Variance {
  variance: number;
  /** Degrees of freedom: how well it is known. */
  freedom: number;
}

const MAD_TO_SD = 1.4826;
const CLIP_IN_SDS = 2;

/** The variance of a median of n values, in variances of one. */
export const medianVariance = (n: number) => (n <= 2 ? 1 / n : (Math.PI / 2 - 0.66 / n) / n);

function pooled(groups: number[][], centres: number[], limit: number): Variance & { isClipped: boolean } {
  let [squares, freedom, isClipped] = [0, 0, false];
  groups.forEach((group, at) => {
    let sum = 0;
    for (const value of group) {
      const residual = value - (centres[at] ?? 0);
      const clipped = Math.min(limit, Math.max(-limit, residual));
      isClipped ||= clipped !== residual;
      sum += clipped;
      squares += clipped ** 2;
    }
    squares -= sum ** 2 / group.length;
    freedom += group.length - 1;
  });
  return { variance: freedom > 0 ? Math.max(0, squares) / freedom : 0, freedom, isClipped };
}

/** Around each group's median. Clipped, so that one hiccup does not hide a change. */
export function withinGroups(groups: number[][], centres: number[], expected: number): Variance {
  const first = pooled(groups, centres, CLIP_IN_SDS * expected);
  if (!first.isClipped) return first;
  const distances = groups.flatMap((group, at) => {
    const sizes = group.map((value) => Math.abs(value - (centres[at] ?? 0))).sort((a, b) => a - b);
    // The median's own distance says nothing.
    return sizes.slice(group.length % 2);
  });
  return pooled(groups, centres, CLIP_IN_SDS * Math.max(expected, MAD_TO_SD * median(distances)));
}

/** The usual blend by degrees of freedom, but a prior that the data contradict counts for one observation alone. */
export function learnt(prior: Variance, observed: Variance): Variance {
  const freedom = prior.freedom + observed.freedom;
  const blend = (prior.variance * prior.freedom + observed.variance * observed.freedom) / freedom;
  return { variance: Math.max(blend, (observed.variance * observed.freedom) / (observed.freedom + 1)), freedom };
}

/** With Satterthwaite's degrees of freedom. */
export function sumOf(a: Variance, b: Variance): Variance {
  const variance = a.variance + b.variance;
  return { variance, freedom: variance ** 2 / (a.variance ** 2 / a.freedom + b.variance ** 2 / b.freedom) || 1 };
}

export const times = ({ variance, freedom }: Variance, factor: number) => ({ variance: variance * factor, freedom });
