import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { comparisonSchema } from '../../src/compare/comparison.ts';
import { COUNTERS, job, type Step, slowed, verdictOn } from '../support/workloads.ts';

const SEEDED = { seed: 20270102, numRuns: 300, endOnFailure: true };

const programs = fc.array(
  fc.record<Step>({
    name: fc.constantFrom('alpha', 'beta', 'gamma', 'delta', '__amd_rocclr_fill', 'ncclKernel_x'),
    ns: fc.integer({ min: 1500, max: 5_000_000 }),
    grid: fc.constantFrom(256, 4096, 1 << 20),
    calls: fc.integer({ min: 1, max: 12 }),
    rank: fc.integer({ min: 0, max: 1 }),
    counters: fc.constantFrom(undefined, COUNTERS),
  }),
  { minLength: 1, maxLength: 8 },
);
const conditions = fc.record({
  runs: fc.integer({ min: 1, max: 5 }),
  noise: fc.constantFrom(0, 0.01, 0.2),
  seed: fc.nat(),
});

test('a profile never regresses against itself', () => {
  fc.assert(
    fc.property(programs, conditions, (program, options) => {
      const profile = job(program, options);
      const comparison = verdictOn(profile, profile);
      expect(comparison.findings).toEqual([]);
      expect(comparison.verdict).not.toBe('regression');
    }),
    SEEDED,
  );
});

test('slower never scores better', () => {
  const rank = { pass: 0, inconclusive: 1, regression: 2, 'no-baseline': Number.NaN };
  const factors = fc.array(fc.double({ min: 0.7, max: 2, noNaN: true }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(programs, conditions, conditions, factors, (program, before, after, some) => {
      const baseline = job(program, before);
      const scores = some
        .toSorted()
        .map((by) => rank[verdictOn(baseline, job(slowed(program[0].name, by, program), after)).verdict]);
      expect(scores).toEqual(scores.toSorted());
    }),
    SEEDED,
  );
});

test('the order of runs changes nothing, and every comparison survives JSON and its schema', () => {
  fc.assert(
    fc.property(programs, programs, conditions, conditions, (older, newer, before, after) => {
      const [baseline, candidate] = [job(older, before), job([...older, ...newer], after)];
      const comparison = verdictOn(baseline, candidate);
      const reversed = verdictOn(
        { ...baseline, runs: baseline.runs.toReversed() },
        { ...candidate, runs: candidate.runs.toReversed() },
      );
      const rounded = (data: object) =>
        JSON.stringify(data, (_, value) => (typeof value === 'number' ? Math.fround(value) : value));
      expect(rounded(reversed)).toEqual(rounded(comparison));
      expect(v.parse(comparisonSchema, JSON.parse(JSON.stringify(comparison)))).toEqual(comparison);
    }),
    SEEDED,
  );
});
