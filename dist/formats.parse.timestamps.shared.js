import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/parse/timestamps.ts
var SECOND_DIGITS = 9;
var EXPONENT = /^\d\.(\d+)e\+(\d+)$/i;
var MOST_DIGITS_LOST = 2;
var DECIMAL = /^\s*(\d+)(\.\d*)?\s*$/;
function split(text) {
  const [, decimals = "", exponent] = EXPONENT.exec(text) ?? [];
  const isFloat = Number(exponent) - decimals.length <= MOST_DIGITS_LOST;
  const [, whole, fraction = ""] = DECIMAL.exec(isFloat ? Number(text).toFixed(0) : text) ?? [];
  if (whole === void 0) return [Number.NaN, Number.NaN];
  return [Number(whole.slice(0, -SECOND_DIGITS)), Number(whole.slice(-SECOND_DIGITS) + fraction)];
}
function durationBetween(start, end) {
  let byDigits = 0;
  let at = start.length === end.length ? 0 : Number.NaN;
  for (; at < start.length; at++) {
    const from = start.charCodeAt(at) - 48;
    const to = end.charCodeAt(at) - 48;
    if (from < 0 || from > 9 || to < 0 || to > 9) break;
    byDigits = 10 * byDigits + to - from;
  }
  if (at > 0 && at === start.length) return byDigits;
  const [startSeconds, startNs] = split(start);
  const [endSeconds, endNs] = split(end);
  return (endSeconds - startSeconds) * 1e9 + (endNs - startNs);
}

export {
  SECOND_DIGITS,
  durationBetween
};
