import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/digest.ts
function shortDigest(...texts) {
  let [low, high] = [2166136261, 2654435769];
  for (const text of texts) {
    for (let at = 0; at <= text.length; at++) {
      const unit = text.charCodeAt(at) || 0;
      low = Math.imul(low ^ unit, 16777619);
      high = Math.imul(high ^ high >>> 15 ^ unit, 2246822507);
    }
  }
  return [low, high].map((half) => (half >>> 2).toString(36).padStart(6, "0")).join("");
}

// src/profile/long-names.ts
var LONGEST = 15e3;
var KEPT_AT_EACH_END = 2e3;
function shortened(name) {
  if (name.length <= LONGEST) return name;
  return `${name.slice(0, KEPT_AT_EACH_END)}\u2026${shortDigest(name)}\u2026${name.slice(-KEPT_AT_EACH_END)}`;
}

export {
  shortDigest,
  shortened
};
