import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/timestamps.ts
var SECOND_DIGITS = 9;
var FULL_MANTISSA = /^\d\.\d{13,}e\+\d+$/;
var DECIMAL = /^\s*(\d+)(\.\d*)?\s*$/;
function split(text) {
  const [, whole, fraction = ""] = DECIMAL.exec(FULL_MANTISSA.test(text) ? Number(text).toFixed(0) : text) ?? [];
  if (whole === void 0) return [Number.NaN, Number.NaN];
  return [Number(whole.slice(0, -SECOND_DIGITS)), Number(whole.slice(-SECOND_DIGITS) + fraction)];
}
var isExactInteger = (text, value) => Number.isSafeInteger(value) && value > 0 && !text.includes(".") && !text.includes("+");
function durationBetween(startText, endText) {
  const start = Number(startText);
  const end = Number(endText);
  if (isExactInteger(startText, start) && isExactInteger(endText, end)) return end - start;
  const [startSeconds, startNs] = split(startText);
  const [endSeconds, endNs] = split(endText);
  return (endSeconds - startSeconds) * 1e9 + (endNs - startNs);
}

export {
  durationBetween
};
