import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { digest } from '../../src/baselines/layout.ts';
import { serializeProfile } from '../../src/profile/file.ts';
import type { Profile } from '../../src/profile/profile.ts';
import { recordOf } from '../support/github/origin.ts';
import { MI250X, timed } from '../support/github/timed.ts';
import { type JobOptions, type Run, test, type World } from '../support/github/world.ts';

const SIZES = [{ size: 1 }, { size: 2 }, { size: 3 }];

function given(file: string, profile: Profile): JobOptions {
  return {
    inputs: { profile: file },
    prepare: (folder) => writeFileSync(join(folder, file), serializeProfile(profile)),
  };
}

const inMatrix = (jobs: JobOptions[]) =>
  jobs.map((options, index): JobOptions => ({ matrix: [SIZES.slice(0, jobs.length), index], ...options }));

async function inTurn(world: World, run: Run, jobs: JobOptions[]) {
  const ended = [];
  for (const options of jobs) ended.push(await world.job(run, options));
  return ended;
}

/** Each job is given a time for gemm. The callers of a reusable workflow tell it no matrix. */
const KINDS: Record<string, (times: number[]) => JobOptions[]> = {
  'their matrix': (times) => inMatrix(times.map((gemm) => ({ profile: timed({ gemm }) }))),
  GPU: (times) => times.map((gemm, index) => ({ profile: timed({ gemm }, index ? MI250X : undefined) })),
  inputs: (times) => times.map((gemm, index) => given(`${index}.json`, timed({ gemm }))),
};

describe('single-step jobs that share a name', () => {
  test.for(Object.entries(KINDS))(
    'keep their own baseline and comment when they differ in %s alone',
    async ([, jobs], { world, expect }) => {
      const verdicts = async (run: Run, ...times: number[]) =>
        (await inTurn(world, run, jobs(times))).map(({ verdict }) => verdict);
      const regressed = () => world.github.comments.map(({ body }) => /regressed/.test(body));
      const pull = world.openPull();
      await verdicts(world.push(), 1000, 3000);

      expect(await verdicts(world.pushTo(pull), 1500, 3000)).toEqual(['regression', 'pass']);
      expect(regressed()).toEqual([true, false]);
      expect(await verdicts(world.pushTo(pull), 1000, 4500)).toEqual(['pass', 'regression']);
      expect(regressed()).toEqual([false, true]);
      expect(world.github.requests.filter(({ line }) => line.endsWith('/jobs'))).toEqual([]);
    },
  );

  test('keep their own artifacts, and do not pass, when nothing tells them apart', async ({ world, expect }) => {
    const jobs = [1000, 3000].map((gemm) => ({ profile: timed({ gemm }), inputs: { artifact: 'true' } }));
    await inTurn(world, world.push(), jobs);
    const names = world.github.artifacts.map(({ name }) => name).filter((name) => !name.includes('trend'));
    expect([world.origin.records().length, new Set(names).size]).toEqual([2, 4]);
    const { code, verdict, summary } = await world.job(world.pushTo(), { profile: timed() });
    expect([code, verdict, summary]).toEqual([1, 'no-baseline', expect.stringMatching(/Give each job its own name/)]);
  });

  test('leave no doubt behind once there is one again', async ({ world, expect }) => {
    const both = [1000, 3000].map((gemm) => recordOf(world.root, timed({ gemm }), { run: '1' }));
    world.origin.store(...both, ...world.origin.commits('main', [{}, {}]).map((commit) => recordOf(commit, timed())));
    expect((await world.job(world.pushTo(), { profile: timed({ gemm: 1500 }) })).verdict).toBe('regression');
  });

  test("keep their baseline through a change of command, and never borrow another's", async ({ world, expect }) => {
    await inTurn(world, world.push(), inMatrix([{ profile: timed() }, { profile: timed({ gemm: 3000 }) }]));
    const changed = [1000, 3000, 9000].map((gemm) => given('new.json', timed({ gemm })));
    const jobs = await inTurn(world, world.pushTo(), inMatrix(changed));
    expect(jobs.map(({ code, verdict }) => [code, verdict])).toEqual([
      [0, 'pass'],
      [0, 'pass'],
      [0, 'no-baseline'],
    ]);
    expect(jobs[0]?.summary).toMatch(/measured with another command/);
    expect(jobs[2]?.summary).toMatch(/are of other jobs/);
  });

  test('find what release 1.0 stored under their display names', async ({ world, expect }) => {
    const stored = [1000, 3000].map((gemm, index) => {
      const job = { matrix: digest(`perf (${index + 1})`), inputs: '0' };
      return recordOf(world.root, timed({ gemm }), { job, run: '1', attempt: '1' });
    });
    world.origin.store(...stored);
    const jobs = await inTurn(world, world.pushTo(), inMatrix(Array(2).fill({ profile: timed({ gemm: 3000 }) })));
    expect(jobs.map(({ verdict }) => verdict)).toEqual(['regression', 'pass']);
  });

  test("leave each other's comments alone when one fails before it knows its GPU", async ({ world, expect }) => {
    const pull = world.openPull();
    const [first, second] = [{ profile: timed() }, { profile: timed({}, MI250X) }];
    const bodies = () => world.github.comments.map(({ body }) => body.match(/cut short|MI300X|MI250X/)?.[0]);
    await inTurn(world, world.pushTo(pull), inMatrix([first, { profile: { ...second.profile, partial: true } }]));
    expect(bodies()).toEqual(['MI300X', 'cut short']);
    await inTurn(world, world.pushTo(pull), inMatrix([first, second]).reverse());
    expect(bodies()).toEqual(['MI300X', 'MI250X']);
  });
});

test("a run's id in the command or the matrix loses no baseline and brings no warning", async ({ world, expect }) => {
  const job = (run: Run, gemm: number) => {
    const id = 12_000_000_000 + run.id;
    return world.job({ ...run, id }, { ...given(`${id}.json`, timed({ gemm })), matrix: [[{ tag: run.sha }, {}], 0] });
  };
  await job(world.push(), 1000);
  await job(world.push('main', 'schedule'), 1000);
  const { verdict, comparison, summary } = await job(world.pushTo(), 1500);
  expect([verdict, comparison.baseline?.profiles, summary.includes('another command')]).toEqual([
    'regression',
    2,
    false,
  ]);
});
