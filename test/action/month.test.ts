// A seeded month of a busy repository, against a model that knows each commit's true speed.
import fc from 'fast-check';
import { describe } from 'vitest';
import type { Pull } from '../support/github/rest-routes.ts';
import { timed } from '../support/github/timed.ts';
import { type Run, test } from '../support/github/world.ts';

const KERNELS = ['gemm', 'copy'] as const;
const DAY = fc.record({
  kind: fc.constantFrom('harmless', 'harmless', 'fixed', 'accepted', 'accepted', 'loosened', 'overridden'),
  kernel: fc.constantFrom(...KERNELS),
  factor: fc.constantFrom(1.2, 1.5, 2),
  queued: fc.boolean(),
  /** Whether main's job runs, or is lost to a busy runner. */
  recorded: fc.boolean(),
  outage: fc.constantFrom(undefined, undefined, /comments$/, /pulls$/),
});
const WORKING_DAYS = 20;

// Each week has a repository of its own, so that they can run side by side.
const month = fc.sample(DAY, { seed: 15, numRuns: WORKING_DAYS, unbiased: true });
const weeks = [0, 5, 10, 15].map((start) => month.slice(start, start + 5));

describe('a month of mixed events has no wrong verdict', () => {
  test.for(weeks.map((days, at) => [at + 1, days] as const))('in week %i', async ([, days], { world, expect }) => {
    const main = { gemm: 1000, copy: 1000 };
    const codeOf = async (run: Run, times = main) => (await world.job(run, { profile: timed(times) })).code;
    const toldSince = (from: number) => world.github.comments.slice(from).map(({ pull }) => pull);
    await codeOf(world.push());
    let unrecorded: Pull[] = [];

    for (const day of days) {
      const what = JSON.stringify(day);
      const pull = world.openPull();
      const slower = { ...main, [day.kernel]: main[day.kernel] * day.factor };
      if (day.outage) world.github.intercept(day.outage, { status: 502 }, 1);
      const run = world.pushTo(pull, day.kind === 'loosened' ? { 'rocprof-gate.yml': 'fail-on: never' } : {});
      const isHarmless = day.kind === 'harmless';
      expect(await codeOf(run, isHarmless ? main : slower), what).toBe(isHarmless ? 0 : 1);
      if (day.kind === 'loosened') continue;
      if (day.kind === 'fixed') expect(await codeOf(world.pushTo(pull)), what).toBe(0);
      if (day.kind === 'accepted') expect(await codeOf(world.labelled(run, pull), slower), what).toBe(0);
      if (day.kind === 'accepted' || day.kind === 'overridden') Object.assign(main, slower);

      // An administrator merged it past the red check.
      const isOverridden = day.kind === 'overridden';
      if (day.queued) expect(await codeOf(world.enqueue(pull)), what).toBe(isOverridden ? 1 : 0);
      world.merge(pull);
      unrecorded.push(pull);
      if (!day.recorded && !isOverridden) continue;
      const comments = world.github.comments.length;
      expect(await codeOf(world.push('main', day.queued ? 'push' : 'schedule')), what).toBe(0);
      expect(toldSince(comments).sort(), what).toEqual(isOverridden ? unrecorded.map(({ number }) => number) : []);
      unrecorded = [];
    }
  });
});
