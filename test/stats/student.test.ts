import { expect, test } from 'vitest';
import { tQuantile } from '../../src/stats/student.ts';

test.for([
  [0.025, 1, 12.706],
  [0.025, 2, 4.303],
  [0.005, 3, 5.841],
  [0.01, 4, 3.747],
  [0.0005, 7, 5.408],
  [0.05, 30, 1.697],
  [0.001, 120, 3.16],
])('the tail %d with %d degrees of freedom starts at %d, as in the tables', ([tail, freedom, value]) => {
  expect(tQuantile(tail, freedom)).toBeCloseTo(value, 2);
});

test('between whole degrees of freedom it falls steadily', () => {
  const values = Array.from({ length: 100 }, (_, at) => tQuantile(0.001, 1 + at / 7));
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  expect(tQuantile(0.025, 2.5)).toBeCloseTo(3.575, 1);
});
