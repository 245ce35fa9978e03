// Figures as people read them. Intl is avoided: it is slow to start and differs between machines.
import type { Unit } from '../metrics/catalog.ts';

type Scale = [from: number, divisor: number, suffix: string];

const steps = (...suffixes: string[]): Scale[] => suffixes.map((suffix, i) => [1000 ** i, 1000 ** i, suffix]);

const SCALES: Record<Unit, Scale[]> = {
  ns: steps(' ns', ' µs', ' ms', ' s'),
  // Small sizes and counts stay exact, since they are limits such as 65,536 bytes of LDS.
  bytes: [[0, 1, ' B'], [1e5, 1e3, ' kB'], ...steps('', '', ' MB', ' GB', ' TB').slice(2)],
  count: [[0, 1, ''], ...steps('', '', ' M', ' G', ' T', ' P').slice(2)],
  'GB/s': steps(' GB/s', ' TB/s'),
  'GFLOP/s': steps(' GFLOP/s', ' TFLOP/s', ' PFLOP/s'),
  'FLOP/B': steps(' FLOP/B'),
  MHz: steps(' MHz'),
  percent: steps('%'),
  ratio: steps(''),
};

function scaleOf(value: number, unit: Unit): Scale {
  const scales = SCALES[unit];
  return scales.findLast(([from]) => Math.abs(value) >= from * 0.9995) ?? (scales[0] as Scale);
}

export function formatInteger(value: number): string {
  const digits = String(Math.round(value));
  return digits.length > 3 ? digits.replace(/\B(?=(\d{3})+$)/g, ',') : digits;
}

function figure(value: number, [, divisor]: Scale, digits: number): string {
  // A whole number that has been through a logarithm is still whole.
  const scaled = divisor === 1 ? Math.round(value * 1e9) / 1e9 || value : value / divisor;
  if (Math.abs(scaled) >= 10 ** digits - 0.5 || (Number.isInteger(scaled) && (divisor === 1 || scaled === 0)))
    return formatInteger(scaled);
  return scaled.toPrecision(digits);
}

const digitsOf = (unit: Unit) => (unit === 'percent' ? 2 : 3);

/** Empty for what is unknown. */
export function formatValue(value: number | undefined, unit: Unit): string {
  if (value === undefined) return '';
  const scale = scaleOf(value, unit);
  return figure(value, scale, digitsOf(unit)) + scale[2];
}

/** "42.8 → 87.9 µs", or the one side that is known. */
export function formatPair(before: number | undefined, after: number | undefined, unit: Unit): string {
  if (before === undefined || after === undefined) return formatValue(after ?? before, unit);
  const scale = scaleOf(after, unit);
  if (before !== 0 && scale !== scaleOf(before, unit))
    return `${formatValue(before, unit)} → ${formatValue(after, unit)}`;
  return `${figure(before, scale, digitsOf(unit))} → ${figure(after, scale, digitsOf(unit))}${scale[2]}`;
}

function points(fraction: number): string {
  const percent = Math.abs(fraction) * 100;
  return percent >= 9.95 ? formatInteger(percent) : percent.toFixed(1);
}

const signed = (fraction: number) => (Math.abs(fraction) < 0.0005 ? '' : fraction < 0 ? '−' : '+') + points(fraction);

export const formatFraction = (fraction: number) => `${points(fraction)}%`;
export const formatChange = (change: number) => `${signed(change)}%`;

/** In percentage points: "±3", or both ends where one lies much further out. */
export function formatInterval(change: number, [low, high]: [number, number]): string {
  const reach = (high - low) / 2;
  if (Math.abs(low + reach - change) > Math.max(0.1 * reach, 0.005)) return `(${signed(low)} to ${signed(high)})`;
  return `±${reach >= 0.02 ? formatInteger(reach * 100) : points(reach)}`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatInteger(count)} ${count === 1 ? noun : nouns}`;
}
