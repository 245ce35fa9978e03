/** A timestamp's last digits, which count the nanoseconds within a second. */
export const SECOND_DIGITS = 9;
const EXPONENT = /^\d\.(\d+)e\+(\d+)$/i;
/** pandas writes a timestamp that has become a float with nearly all its digits. A spreadsheet may keep too few. */
const MOST_DIGITS_LOST = 2;
const DECIMAL = /^\s*(\d+)(\.\d*)?\s*$/;

function split(text: string): [seconds: number, nanoseconds: number] {
  const [, decimals = '', exponent] = EXPONENT.exec(text) ?? [];
  const isFloat = Number(exponent) - decimals.length <= MOST_DIGITS_LOST;
  const [, whole, fraction = ''] = DECIMAL.exec(isFloat ? Number(text).toFixed(0) : text) ?? [];
  if (whole === undefined) return [Number.NaN, Number.NaN];
  return [Number(whole.slice(0, -SECOND_DIGITS)), Number(whole.slice(-SECOND_DIGITS) + fraction)];
}

/**
 * The exact time between two timestamps, or NaN if either is no decimal number. They pass 2^53 after 104 days of
 * uptime, and rocprof-compute averages them to fractions, so a double cannot always hold them.
 */
export function durationBetween(start: string, end: string): number {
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
