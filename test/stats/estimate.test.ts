// The estimator against noise whose distribution is known.
import { mean } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { type Estimate, estimate, marginOf, type Prior } from '../../src/stats/estimate.ts';
import { findLevels, scatterOf } from '../../src/stats/levels.ts';
import { seeded } from '../support/noise.ts';

const PRIOR: Prior = { run: 0.005, day: 0.004, machine: 0.007, odd: 0.08 };
const STEP = Math.log(1.03);

interface World {
  jobs: number;
  runNoise: number;
  jobNoise: number;
  change?: number;
  isOneMachine?: boolean;
}

function draws({ jobs, runNoise, jobNoise, change = 0, isOneMachine = true }: World): Estimate[] {
  const { factor } = seeded(jobs);
  const job = (level: number) => [1, 2, 3].map(() => level * factor(runNoise));
  const machines = Array.from({ length: jobs }, (_, at) => (isOneMachine ? 'one' : `machine ${at}`));
  return Array.from({ length: 2000 }, () => {
    const values = { jobs: machines.map(() => job(factor(jobNoise))), candidate: job((1 + change) * factor(jobNoise)) };
    return estimate({ ...values, prior: PRIOR, places: { jobs: machines, candidate: 'one' } }, STEP) as Estimate;
  });
}

const covered = (found: Estimate[], truth: number) =>
  mean(found.map((each) => Number(Math.abs(each.after - each.before - truth) <= marginOf(each, 0.025))));

describe('the 95% interval', () => {
  test.for([1, 5, 20])('holds the true change about that often, with %d jobs as noisy as expected', (jobs) => {
    const found = draws({ jobs, runNoise: PRIOR.run, jobNoise: PRIOR.day, change: 0.05 });
    expect(mean(found.map(({ before, after }) => after - before))).toBeCloseTo(Math.log(1.05), 3);
    expect(covered(found, Math.log(1.05))).toBeGreaterThan(0.93);
    expect(covered(found, Math.log(1.05))).toBeLessThan(0.99);
  });

  test.for<[string, World]>([
    ['runs', { jobs: 5, runNoise: 0.04, jobNoise: 0.004 }],
    ['jobs', { jobs: 20, runNoise: 0.005, jobNoise: 0.02 }],
    ['machines', { jobs: 20, runNoise: 0.005, jobNoise: 0.025, isOneMachine: false }],
  ])('still holds where %s are far noisier than expected', ([, world]) => {
    expect(covered(draws(world), 0)).toBeGreaterThan(0.9);
  });

  test('narrows as the history shows that machines agree', () => {
    const width = (jobs: number) =>
      mean(draws({ jobs, runNoise: 0.002, jobNoise: 0.002, isOneMachine: false }).map((each) => marginOf(each, 0.003)));
    expect(width(1)).toBeGreaterThan(PRIOR.odd * 0.9);
    expect(width(10)).toBeLessThan(0.025);
  });
});

test('a machine that is steadily slower is held against its own jobs', () => {
  const machines = ['quick', 'slow', 'quick', 'quick', 'slow', 'quick'];
  const jobs = machines.map((machine) => Array(3).fill(machine === 'slow' ? 108 : 100));
  const beforeOn = (candidate: string) =>
    Math.exp(
      estimate({ jobs, candidate: [1], prior: PRIOR, places: { jobs: machines, candidate } }, STEP)?.before ?? 0,
    );
  expect([beforeOn('quick'), beforeOn('slow')]).toEqual([expect.closeTo(100), expect.closeTo(108)]);
});

describe('levels', () => {
  test('the scatter is that of normal noise, whatever steps and drift lie under it', () => {
    const { factor } = seeded(3);
    const under = (level: (at: number) => number) =>
      scatterOf(
        Array.from({ length: 4000 }, (_, at) => level(at) + Math.log(factor(0.01))),
        0.01,
      );
    for (const level of [() => 0, (at: number) => Math.floor(at / 200), (at: number) => at / 1000]) {
      expect(under(level) / 0.01).toBeCloseTo(1, 1);
    }
  });

  test('steps in a row are no noise', () => {
    const found = findLevels([200, 200, 180, 160].map(Math.log), {
      noise: 0.005,
      smallestStep: STEP,
      allowance: () => 0,
    });
    expect(found).toMatchObject({ levels: [[0, 1], [2], [3]], scatter: 0 });
  });
});
