const SECOND_DIGITS = 9;
/** pandas writes a timestamp that has become a float this way. A spreadsheet keeps too few digits to use. */
const FULL_MANTISSA = /^\d\.\d{13,}e\+\d+$/;
const DECIMAL = /^\s*(\d+)(\.\d*)?\s*$/;

function split(text: string): [seconds: number, nanoseconds: number] {
  const [, whole, fraction = ''] = DECIMAL.exec(FULL_MANTISSA.test(text) ? Number(text).toFixed(0) : text) ?? [];
  if (whole === undefined) return [Number.NaN, Number.NaN];
  return [Number(whole.slice(0, -SECOND_DIGITS)), Number(whole.slice(-SECOND_DIGITS) + fraction)];
}

const isExactInteger = (text: string, value: number) =>
  Number.isSafeInteger(value) && value > 0 && !text.includes('.') && !text.includes('+');

/**
 * The exact time between two timestamps, or NaN if either is no decimal number. They pass 2^53 after 104 days of
 * uptime, and rocprof-compute averages them to fractions, so a double cannot always hold them.
 */
export function durationBetween(startText: string, endText: string): number {
  const start = Number(startText);
  const end = Number(endText);
  if (isExactInteger(startText, start) && isExactInteger(endText, end)) return end - start;
  const [startSeconds, startNs] = split(startText);
  const [endSeconds, endNs] = split(endText);
  return (endSeconds - startSeconds) * 1e9 + (endNs - startNs);
}
