import { expect, test } from 'vitest';
import { formatChange, formatInterval, formatPair, formatValue } from '../../src/report/numbers.ts';

test.each([
  [42_800, 'ns', '42.8 µs'],
  [999_700, 'ns', '1.00 ms'],
  [7.2e12, 'ns', '7,200 s'],
  [0, 'bytes', '0 B'],
  [65_536, 'bytes', '65,536 B'],
  [16_777_216, 'bytes', '16.8 MB'],
  [163_840, 'count', '163,840'],
  [Math.exp(Math.log(60)), 'count', '60'],
  [99.7, 'percent', '100%'],
  [0.0123, 'percent', '0.012%'],
  [4224, 'GB/s', '4.22 TB/s'],
  [undefined, 'ratio', ''],
] as const)('%s %s reads %s', (value, unit, text) => expect(formatValue(value, unit)).toBe(text));

test('a pair shares its unit only where both sides have the same one', () => {
  expect(formatPair(42_800, 87_900, 'ns')).toBe('42.8 → 87.9 µs');
  expect(formatPair(900_000, 1_200_000, 'ns')).toBe('900 µs → 1.20 ms');
  expect(formatPair(8.39e6, 0, 'count')).toBe('8.39 M → 0');
  expect(formatPair(0, 2e6, 'bytes')).toBe('0 → 2.00 MB');
});

test('changes carry their sign, and a lopsided interval shows both ends', () => {
  expect([1.054, 0.054, -0.5, -0.0001].map(formatChange)).toEqual(['+105%', '+5.4%', '−50%', '0.0%']);
  expect(formatInterval(1.05, [1.02, 1.08])).toBe('±3');
  expect(formatInterval(0.5, [0.1, 1.2])).toBe('(+10 to +120)');
});
