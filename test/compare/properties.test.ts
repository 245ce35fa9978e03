import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sumBy } from '../../src/collections.ts';
import { comparisonSchema } from '../../src/compare/comparison.ts';
import { jobOf, type Launched } from '../support/profiles.ts';
import { blamed, COUNTERS, job, type Step, slowed, verdictOn } from '../support/workloads.ts';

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

/** Set-up, and then a few benchmarks, each a loop over some kernels whose time may grow as it goes. */
const kernel = fc.record({
  name: fc.constantFrom('alpha', 'beta', 'gamma', 'delta', 'fill_cache', 'flush_l2'),
  ns: fc.integer({ min: 5000, max: 2_000_000 }),
  grid: fc.constantFrom(256, 4096, 1 << 20),
  gapNs: fc.constantFrom(1000, 30_000),
  growth: fc.constantFrom(0, 0, 0.01),
});
const benchmark = fc.record({
  laps: fc.integer({ min: 8, max: 40 }),
  kernels: fc.uniqueArray(kernel, { minLength: 1, maxLength: 4, selector: ({ name }) => name }),
});
const suites = fc.array(benchmark, { minLength: 1, maxLength: 3 });
type Suite = ReturnType<typeof suites.generate>['value'];
const OF_SUITES = { ...SEEDED, numRuns: 150 };

function jobOfSuite(suite: Suite, edit: (launch: Launched) => Launched = (launch) => launch) {
  const dispatches = suite.flatMap(({ laps, kernels }) => [
    { name: 'init', ns: 20_000, gapNs: 1e6 },
    ...Array.from({ length: laps }, (_, lap) =>
      kernels.map(({ growth, ...each }) => ({ ...each, ns: each.ns * (1 + growth * lap) })),
    ).flat(),
  ]);
  return jobOf(3, () => dispatches.map(edit));
}

const slower = (name: string, by: number) => (launch: Launched) =>
  launch.name === name ? { ...launch, ns: launch.ns * by } : launch;

test('in a suite too, a slower candidate never gets a milder verdict', () => {
  fc.assert(
    fc.property(suites, (suite) => {
      const baseline = jobOfSuite(suite);
      const verdicts = [1, 1.02, 1.05, 1.2, 1.5, 2, 4].map(
        (by) => verdictOn(baseline, jobOfSuite(suite, slower(suite[0].kernels[0].name, by))).verdict,
      );
      const order = ['pass', 'inconclusive', 'regression'];
      expect(verdicts).toEqual(verdicts.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)));
    }),
    { ...OF_SUITES, numRuns: 60 },
  );
});

test('renaming kernels consistently changes nothing', () => {
  const renamed = (launch: Launched) => ({ ...launch, name: `k${[...launch.name].reverse().join('')}` });
  fc.assert(
    fc.property(suites, fc.constantFrom(1, 1.04, 1.3), (suite, by) => {
      const change = slower(suite[0].kernels[0].name, by);
      const [plain, other] = [(launch: Launched) => launch, renamed].map((name) =>
        verdictOn(
          jobOfSuite(suite, name),
          jobOfSuite(suite, (launch) => name(change(launch))),
        ),
      );
      const gist = ({ verdict, findings }: typeof plain) => [
        verdict,
        findings.map(({ kind, level, change = 0 }) => [kind, level, change.toFixed(6)]).sort(),
      ];
      expect(gist(other)).toEqual(gist(plain));
    }),
    OF_SUITES,
  );
});

test('running longer never blocks', () => {
  fc.assert(
    fc.property(suites, fc.double({ min: 1, max: 6, noNaN: true }), (suite, by) => {
      const longer = suite.map((each) => ({ ...each, laps: Math.round(each.laps * by) }));
      expect(blamed(verdictOn(jobOfSuite(suite), jobOfSuite(longer)))).toEqual([]);
    }),
    OF_SUITES,
  );
});

test('appending a benchmark never blocks', () => {
  fc.assert(
    fc.property(suites, benchmark, (suite, added) => {
      expect(blamed(verdictOn(jobOfSuite(suite), jobOfSuite([...suite, added])))).toEqual([]);
    }),
    OF_SUITES,
  );
});

test('no inference takes a kernel out of judgement', () => {
  fc.assert(
    fc.property(suites, fc.nat(), (suite, which) => {
      const baseline = jobOfSuite(suite);
      const { kernels } = verdictOn(baseline, baseline);
      expect(kernels.map(({ status }) => status)).toEqual(kernels.map(() => 'unchanged'));
      const large = kernels.filter(({ after }) => (after?.share ?? 0) > 0.1);
      const { name } = large[which % large.length];
      expect(blamed(verdictOn(baseline, jobOfSuite(suite, slower(name, 1.5))))).toContain(name);
    }),
    OF_SUITES,
  );
});

test('every figure of a finding was measured, or is marked as scaled', () => {
  fc.assert(
    fc.property(programs, programs, conditions, fc.integer({ min: 1, max: 4 }), (older, newer, options, longer) => {
      const scaled = [...older, ...newer].map((step) => ({ ...step, calls: (step.calls ?? 1) * longer }));
      const { findings, kernels, total } = verdictOn(job(older, options), job(scaled, options));
      for (const { kernel: name, before, after } of findings.filter(
        ({ metric, kernel }) => metric === 'calls' && kernel !== null,
      )) {
        const row = kernels.find((each) => each.name === name);
        expect([before, after]).toEqual([row?.before?.calls, row?.after?.calls]);
      }
      // Two steps of one kernel and shape would differ in what counts as warm-up.
      const working = scaled.filter(({ name }) => !name.startsWith('nccl'));
      const isPlain =
        new Set(working.map(({ name, grid }) => name + grid)).size === working.length && options.noise === 0;
      if (total && isPlain) expect(total.after / sumBy(working, ({ ns, calls }) => ns * calls)).toBeCloseTo(1, 1);
    }),
    OF_SUITES,
  );
});
