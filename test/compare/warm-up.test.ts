import { expect, test } from 'vitest';
import { jobOf } from '../support/profiles.ts';
import { verdictOn } from '../support/workloads.ts';

const timing = (nsOf: (call: number) => number) =>
  jobOf(3, () => Array.from({ length: 100 }, (_, call) => ({ name: 'gemm', ns: nsOf(call) })));
const changeOf = (before: (call: number) => number, after: (call: number) => number) =>
  verdictOn(timing(before), timing(after)).kernels[0].time?.change;

test.each([1, 3, 11])('%d cold dispatches neither slow a kernel nor hide a slowdown', (cold) => {
  const starting = (ns: number) => (call: number) => (call < cold ? 4e6 : ns);
  expect(changeOf(() => 4e5, starting(4e5))).toBeCloseTo(0, 6);
  expect(changeOf(starting(4e5), starting(4.4e5))).toBeCloseTo(0.1, 6);
});

test.each<[string, (call: number) => boolean]>([
  ['a long first phase', (call) => call <= 33],
  ['a tail', (call) => call % 3 === 2],
])('%s is no warm-up', (_, isSlow) => {
  expect(
    changeOf(
      () => 4e5,
      (call) => (isSlow(call) ? 16e5 : 4e5),
    ),
  ).toBeCloseTo(1, 6);
});

test('a start that is a little slower makes little difference, however slow it was', () => {
  for (let ns = 4e5; ns < 10e5; ns += 1e4) {
    const starting = (startNs: number) => (call: number) => (call < 10 ? startNs : 4e5);
    expect(Math.abs(changeOf(starting(ns), starting(ns + 1e4)) ?? 1)).toBeLessThan(0.005);
  }
});
