// What happens on main reaches the right pull requests, and no others.
import { describe } from 'vitest';
import { recordOf } from '../support/github/origin.ts';
import { MI300X, timed } from '../support/github/timed.ts';
import { type Run, test, type World } from '../support/github/world.ts';

const slow = timed({ gemm: 1500 });

async function acceptedPull(world: World, profile = slow) {
  const pull = world.openPull();
  await world.job(world.pushTo(pull), { profile });
  world.github.label(pull);
  return pull;
}

const verdictOf = async (world: World, run: Run, gemm: number) =>
  (await world.job(run, { profile: timed({ gemm }) })).verdict;

describe('an acceptance is inherited', () => {
  test('until main has recorded it, however many commits later, and covers no more', async ({ world, expect }) => {
    world.withBaseline();
    world.merge(await acceptedPull(world));
    world.origin.commits('main', Array(30).fill({}));
    const innocent = await world.job(world.pushTo(), { profile: slow });
    expect([innocent.code, innocent.verdict, innocent.summary]).toEqual([0, 'accepted', expect.stringContaining('#1')]);
    expect(await verdictOf(world, world.pushTo(), 1800)).toBe('regression');
    expect(await verdictOf(world, world.push('main', 'schedule'), 1500)).toBe('accepted');
    expect(await verdictOf(world, world.pushTo(), 2250)).toBe('regression');
  });

  test('by adding up, with none counted twice', async ({ world, expect }) => {
    world.withBaseline();
    world.merge(await acceptedPull(world));
    world.merge(await acceptedPull(world, timed({ gemm: 2000 })));
    expect(await verdictOf(world, world.pushTo(), 2000)).toBe('accepted');
    expect(await verdictOf(world, world.pushTo(), 2300)).toBe('regression');
  });

  test('by the pull requests stacked on it, whichever branch they are meant for', async ({ world, expect }) => {
    world.withBaseline();
    const below = await acceptedPull(world);
    expect(await verdictOf(world, world.pushTo(world.openPull('change-1')), 1500)).toBe('accepted');
    const forMain = world.openPull();
    forMain.head.sha = below.head.sha;
    expect(await verdictOf(world, world.pushTo(forMain), 1500)).toBe('accepted');
    expect(await verdictOf(world, world.pushTo(), 1500)).toBe('regression');
  });

  test('from far ahead in the merge queue', async ({ world, expect }) => {
    world.withBaseline();
    let group = world.enqueue(await acceptedPull(world));
    for (let behind = 0; behind < 12; behind++) group = world.enqueue(world.openPull(), group.sha);
    expect(await verdictOf(world, group, 1500)).toBe('accepted');
  });
});

test('a slowdown against an older commit says that the base is unmeasured, and how far back that is', async ({
  world,
  expect,
}) => {
  world.withBaseline();
  const base = world.origin.commits('main', [{}, {}, {}]).at(-1) ?? '';
  const { summary } = await world.job(world.pushTo(), { profile: slow });
  expect(summary).toMatch(/base was never measured, and the baseline is 3 commits before it/);
  expect(summary).toContain(`${world.root.slice(0, 7)}..${base.slice(0, 7)}`);
});

describe('a record that is slower', () => {
  test('tells each pull request merged since the last one, once, and fails the job if asked', async ({
    world,
    expect,
  }) => {
    const [before, first, second] = [world.openPull(), world.openPull(), world.openPull()];
    world.openPull();
    world.origin.store(recordOf(world.merge(before), timed()));
    for (const pull of [first, second]) world.merge(pull);
    const run = world.push();
    expect(await world.job(run, { profile: slow })).toMatchObject({ code: 0, verdict: 'regression' });
    const inputs = { 'fail-on': 'regression merged-regression' };
    expect((await world.job({ ...run, attempt: 2 }, { profile: slow, inputs })).code).toBe(1);
    expect(world.github.comments.map(({ pull }) => pull).sort()).toEqual([first.number, second.number]);
    expect(world.github.comments[0]?.body).toMatch(/main measured slower[\s\S]*bisect --good[\s\S]*gemm/);
  });

  test('tells them from a report job too', async ({ world, expect }) => {
    world.withBaseline();
    world.merge(world.openPull());
    const run = world.push();
    await world.job(run, { profile: slow, inputs: { mode: 'measure' } });
    await world.report(run);
    expect(world.github.comments).toMatchObject([{ pull: 1, body: expect.stringMatching(/all that changed/) }]);
  });
});

test('a manual run records an older commit of main', async ({ world, expect }) => {
  world.origin.commit('main');
  await world.job(world.push('main', 'workflow_dispatch'), { profile: slow, checkout: world.root });
  expect(world.origin.records()).toEqual([expect.stringContaining(world.root)]);
});

test('a subset is judged, and never recorded', async ({ world, expect }) => {
  world.withBaseline();
  world.origin.commit('main');
  const { verdict, summary } = await world.job(world.push(), { profile: timed(), inputs: { subset: 'true' } });
  expect([verdict, world.origin.records().length, summary]).toEqual(['pass', 1, expect.stringMatching(/not recorded/)]);
});

test("a new ROCm is compared with the older one's records, and the label accepts it", async ({ world, expect }) => {
  const older = (rocm: string, gemm: number) => timed({ gemm }, { ...MI300X, rocm });
  world.origin.store(
    recordOf(world.root, older('6.3.0', 1500)),
    recordOf(world.origin.commit('main'), older('6.4.1', 1000)),
  );
  const pull = world.openPull();
  const run = world.pushTo(pull);
  const { code, verdict, summary } = await world.job(run, { profile: slow });
  expect([code, verdict, summary]).toEqual([1, 'regression', expect.stringMatching(/6\.4.*7\.0/)]);
  expect((await world.job(world.labelled(run, pull), { profile: slow })).verdict).toBe('accepted');
});

test.for([
  ['is an empty file', () => ''],
  ['holds no kernel', () => recordOf('f'.repeat(40), { ...timed(), launches: [], runs: [] })[1]],
] as const)('a store whose only record %s is an error, which a push mends', async ([, text], { world, expect }) => {
  world.origin.store([recordOf(world.root, timed())[0], text()]);
  const { verdict, summary } = await world.job(world.pushTo(), { profile: slow });
  expect([verdict, summary]).toEqual(['error', expect.stringMatching(/Record the base again/)]);
  world.origin.commit('main');
  expect(await world.job(world.push(), { profile: slow })).toMatchObject({ code: 0, outputs: { recorded: 'true' } });
});
