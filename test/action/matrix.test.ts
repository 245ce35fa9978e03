import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { serializeProfile } from '../../src/profile/file.ts';
import type { Profile } from '../../src/profile/profile.ts';
import { FORBIDDEN } from '../support/github/double.ts';
import { recordOf } from '../support/github/origin.ts';
import { MI250X, timed } from '../support/github/timed.ts';
import { type JobOptions, type Run, test, WORKFLOW, type World } from '../support/github/world.ts';

/** Each job is given a time for gemm. They differ in `what` alone. */
const LEGS: Record<string, (index: number, gemm: number) => JobOptions> = {
  GPU: (index, gemm) => ({ profile: timed({ gemm }, index ? MI250X : undefined) }),
  name: (_, gemm) => ({ profile: timed({ gemm }) }),
  inputs: (index, gemm) => given(`${index}.json`, timed({ gemm })),
  env: (index, gemm) => ({ profile: timed({ gemm }), env: { SIZE: String(index), BUILD: randomUUID() } }),
  kernels: (index, gemm) => ({ profile: timed({ gemm, [`kernel_${index}`]: 100 }) }),
};

const MATRIX_ENV = `jobs:
  perf:
    env: { BUILD: "\${{ matrix.size }}-\${{ github.run_id }}" }
    steps:
      - uses: acme/rocprof-gate@v1
        env: { SIZE: "\${{ matrix.size }}" }`;

function given(file: string, profile: Profile): JobOptions {
  return {
    inputs: { profile: file },
    prepare: (folder) => writeFileSync(join(folder, file), serializeProfile(profile)),
  };
}

function matrix(world: World, run: Run, jobs: JobOptions[]) {
  return Promise.all(jobs.map((options, index) => world.job(run, { name: `perf (size ${index})`, ...options })));
}

const hideJobNames = (world: World) => world.github.intercept(/\/jobs$/, FORBIDDEN);

describe('single-step jobs of a matrix', () => {
  test.for(Object.entries(LEGS))(
    'keep their own baseline and comment when they differ in %s alone',
    async ([what, leg], { world, expect }) => {
      if (what !== 'name') hideJobNames(world);
      world.origin.commit('main', { [WORKFLOW]: MATRIX_ENV });
      const verdicts = async (run: Run, ...times: number[]) =>
        (
          await matrix(
            world,
            run,
            times.map((gemm, index) => leg(index, gemm)),
          )
        ).map(({ verdict }) => verdict);
      const { comments } = world.github;
      const pull = world.openPull();
      await verdicts(world.push(), 1000, 3000);

      expect(await verdicts(world.pushTo(pull), 1500, 3000)).toEqual(['regression', 'pass']);
      const regressed = () => comments.map(({ body }) => /regressed/.test(body));
      const before = regressed();
      expect(before.toSorted()).toEqual([false, true]);
      expect(await verdicts(world.pushTo(pull), 1000, 4500)).toEqual(['pass', 'regression']);
      expect(regressed()).toEqual(before.map((was) => !was));
    },
  );

  test('keep their own artifacts, and use no baseline, when nothing tells them apart', async ({ world, expect }) => {
    hideJobNames(world);
    const jobs = [1000, 3000].map((gemm) => ({ profile: timed({ gemm }), inputs: { artifact: 'true' } }));
    await matrix(world, world.push(), jobs);
    expect([world.origin.records().length, world.github.artifacts.length]).toEqual([2, 4]);

    const run = world.pushTo();
    for (const { profile } of jobs) {
      const { verdict, summary } = await world.job(run, { profile });
      expect(verdict).toBe('no-baseline');
      expect(summary).toMatch(/Give each its own name/);
    }
    expect(world.github.comments).toHaveLength(2);
  });

  test('leave no doubt behind once the matrix has gone', async ({ world, expect }) => {
    const twins = [1000, 3000].map((gemm) => recordOf(world.root, timed({ gemm }), { run: '1' }));
    world.origin.store(...twins, ...world.origin.commits('main', [{}, {}]).map((commit) => recordOf(commit, timed())));
    expect((await world.job(world.pushTo(), { profile: timed({ gemm: 1500 }) })).verdict).toBe('regression');
  });

  test("keep their baseline through a change of command by the job's name, and never borrow a sibling's", async ({
    world,
    expect,
  }) => {
    await matrix(world, world.push(), [{ profile: timed() }, { profile: timed({ gemm: 3000 }) }]);
    const changed = [1000, 3000, 9000].map((gemm) => given('new.json', timed({ gemm })));
    const jobs = await matrix(world, world.pushTo(), changed);
    expect(jobs.map(({ verdict }) => verdict)).toEqual(['pass', 'pass', 'no-baseline']);
    expect(jobs[0]?.summary).toMatch(/measured with another command/);
    expect(jobs[2]?.summary).toMatch(/are of other jobs/);
  });

  test("leave each other's comments alone when one fails before it knows its GPU", async ({ world, expect }) => {
    hideJobNames(world);
    const pull = world.openPull();
    const [first, second] = [{ profile: timed() }, { profile: timed({}, MI250X) }];
    const bodies = () => world.github.comments.map(({ body }) => body.match(/cut short|MI300X|MI250X/)?.[0]).sort();
    await matrix(world, world.pushTo(pull), [first, second]);
    await matrix(world, world.pushTo(pull), [first, { profile: { ...second.profile, partial: true } }]);
    expect(bodies()).toEqual(['MI250X', 'MI300X', 'cut short']);
    await matrix(world, world.pushTo(pull), [first, second]);
    expect(bodies()).toEqual(['MI250X', 'MI300X']);
  });
});
