import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from '../../../src/compare/match/align.ts';

test('each item is paired once at most, in order, and a list with items added keeps its own', () => {
  const list = fc
    .uniqueArray(fc.integer({ min: 0, max: 60 }), { maxLength: 30 })
    .map((items) => items.toSorted((a, b) => a - b));
  fc.assert(
    fc.property(list, list, (older, added) => {
      const newer = [...new Set([...older, ...added])].sort((a, b) => a - b);
      expect(align(older, newer, (a, b) => (a === b ? 2 : 1))).toEqual(older.map((item) => [item, item]));
    }),
    { seed: 20270104 },
  );
});
