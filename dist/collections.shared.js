import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/collections.ts
function entry(map, key, create) {
  let value = map.get(key);
  if (value === void 0) {
    value = create();
    map.set(key, value);
  }
  return value;
}
function lazily(create) {
  let value;
  return () => value ??= create();
}
function remembered(create) {
  const values = /* @__PURE__ */ new Map();
  return (key) => {
    const known = values.get(key);
    if (known !== void 0 || values.has(key)) return known;
    const value = create(key);
    values.set(key, value);
    return value;
  };
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) entry(groups, keyOf(item), () => []).push(item);
  return groups;
}
function sumBy(items, value) {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}
function maxBy(items, score) {
  let best;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore > bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}
function compareText(a, b) {
  return a === b ? 0 : a < b ? -1 : 1;
}
function differences(values) {
  const changes = values.slice(1);
  for (let at = 0; at < changes.length; at++) changes[at] = values[at + 1] - values[at];
  return changes;
}
var roundUp = (value, step) => Math.ceil(value / step) * step;

export {
  entry,
  lazily,
  remembered,
  groupBy,
  sumBy,
  maxBy,
  compareText,
  differences,
  roundUp
};
