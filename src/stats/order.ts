// Order statistics. A large history takes a million medians of a few values each, so these avoid a library's copies.

/** By insertion for a handful, which is several times quicker than a call of sort. */
export function ascending(values: readonly number[]): ArrayLike<number> {
  if (values.length > 12) return new Float64Array(values).sort();
  const sorted = values.slice();
  for (let from = 1; from < sorted.length; from++) {
    const value = sorted[from] ?? 0;
    let to = from;
    for (; to > 0 && (sorted[to - 1] ?? 0) > value; to--) sorted[to] = sorted[to - 1] ?? 0;
    sorted[to] = value;
  }
  return sorted;
}

/** NaN for no values. */
export function median(values: readonly number[]): number {
  const sorted = ascending(values);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** The first item at which the weights, in this order, add up to the share. */
export function weightedQuantile<Item>(
  sorted: Item[],
  weightOf: (item: Item) => number,
  share: number,
): Item | undefined {
  let remaining = share * sorted.reduce((total, item) => total + weightOf(item), 0);
  return sorted.find((item) => {
    remaining -= weightOf(item);
    return remaining <= 0;
  });
}

/** The largest value that recurs, of positive ones. With fewer than three, the smallest. */
export function thirdLargest(values: readonly number[]): number {
  if (values.length < 3) return Math.min(...values);
  let [first, second, third] = [0, 0, 0];
  for (const value of values) {
    if (value <= third) continue;
    third = Math.min(value, second);
    second = Math.max(second, Math.min(value, first));
    first = Math.max(first, value);
  }
  return third;
}

/** Of places from 0 to `length`, for a condition that holds from some place on. */
export function firstPlaceWhere(length: number, holds: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
