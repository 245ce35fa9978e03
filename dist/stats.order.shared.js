import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/stats/order.ts
function ascending(values) {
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
function median(values) {
  const sorted = ascending(values);
  return ((sorted[sorted.length - 1 >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}
function weightedQuantile(sorted, weightOf, share) {
  let remaining = share * sorted.reduce((total, item) => total + weightOf(item), 0);
  return sorted.find((item) => {
    remaining -= weightOf(item);
    return remaining <= 0;
  });
}
function thirdLargest(values) {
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
function firstPlaceWhere(length, holds) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export {
  median,
  weightedQuantile,
  thirdLargest,
  firstPlaceWhere
};
