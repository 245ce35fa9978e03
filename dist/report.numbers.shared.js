import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/report/numbers.ts
var steps = (...suffixes) => suffixes.map((suffix, i) => [1e3 ** i, 1e3 ** i, suffix]);
var SCALES = {
  ns: steps(" ns", " \xB5s", " ms", " s"),
  // Small sizes and counts stay exact, since they are limits such as 65,536 bytes of LDS.
  bytes: [[0, 1, " B"], [1e5, 1e3, " kB"], ...steps("", "", " MB", " GB", " TB").slice(2)],
  count: [[0, 1, ""], ...steps("", "", " M", " G", " T", " P").slice(2)],
  "GB/s": steps(" GB/s", " TB/s"),
  "GFLOP/s": steps(" GFLOP/s", " TFLOP/s", " PFLOP/s"),
  "FLOP/B": steps(" FLOP/B"),
  MHz: steps(" MHz"),
  percent: steps("%"),
  ratio: steps("")
};
function scaleOf(value, unit) {
  const scales = SCALES[unit];
  return scales.findLast(([from]) => Math.abs(value) >= from * 0.9995) ?? scales[0];
}
function formatInteger(value) {
  const digits = String(Math.round(value));
  return digits.length > 3 ? digits.replace(/\B(?=(\d{3})+$)/g, ",") : digits;
}
function figure(value, [, divisor], digits) {
  const scaled = divisor === 1 ? Math.round(value * 1e9) / 1e9 || value : value / divisor;
  if (Math.abs(scaled) >= 10 ** digits - 0.5 || Number.isInteger(scaled) && (divisor === 1 || scaled === 0))
    return formatInteger(scaled);
  return scaled.toPrecision(digits);
}
var digitsOf = (unit) => unit === "percent" ? 2 : 3;
function formatValue(value, unit) {
  if (value === void 0) return "";
  const scale = scaleOf(value, unit);
  return figure(value, scale, digitsOf(unit)) + scale[2];
}
function formatPair(before, after, unit) {
  if (before === void 0 || after === void 0) return formatValue(after ?? before, unit);
  const scale = scaleOf(after, unit);
  if (before !== 0 && scale !== scaleOf(before, unit))
    return `${formatValue(before, unit)} \u2192 ${formatValue(after, unit)}`;
  return `${figure(before, scale, digitsOf(unit))} \u2192 ${figure(after, scale, digitsOf(unit))}${scale[2]}`;
}
function points(fraction) {
  const percent = Math.abs(fraction) * 100;
  return percent >= 9.95 ? formatInteger(percent) : percent.toFixed(1);
}
var signed = (fraction) => (Math.abs(fraction) < 5e-4 ? "" : fraction < 0 ? "\u2212" : "+") + points(fraction);
var formatFraction = (fraction) => `${points(fraction)}%`;
var formatChange = (change) => `${signed(change)}%`;
function formatInterval(change, [low, high]) {
  const reach = (high - low) / 2;
  if (Math.abs(low + reach - change) > Math.max(0.1 * reach, 5e-3)) return `(${signed(low)} to ${signed(high)})`;
  return `\xB1${reach >= 0.02 ? formatInteger(reach * 100) : points(reach)}`;
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${formatInteger(count)} ${count === 1 ? noun : nouns}`;
}

export {
  formatInteger,
  formatValue,
  formatPair,
  formatFraction,
  formatChange,
  formatInterval,
  plural
};
