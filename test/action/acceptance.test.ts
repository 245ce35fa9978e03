import { describe } from 'vitest';
import { FORBIDDEN } from '../support/github/double.ts';
import { NOT_FOUND } from '../support/github/rest-routes.ts';
import { timed } from '../support/github/timed.ts';
import { rerun, test, type World } from '../support/github/world.ts';

const slow = timed({ gemm: 1500 });

/** A pull request whose regression was on show when it got the label. */
async function labelledPull(world: World, inputs: Record<string, string> = {}) {
  world.withBaseline();
  const pull = world.openPull();
  const run = world.pushTo(pull);
  await world.job(run, { profile: slow, inputs });
  world.github.label(pull);
  return { pull, run };
}

describe('the label', () => {
  test('turns the failure into an accepted result on a re-run, which the comment still shows', async ({
    world,
    expect,
  }) => {
    const { run } = await labelledPull(world);
    const job = await world.job(rerun(run), { profile: timed({ gemm: 1520 }) });
    expect(job).toMatchObject({ code: 0, verdict: 'accepted' });
    expect(job.log).not.toMatch(/^::error/m);
    expect(world.github.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/accepted[\s\S]*gemm/i)]);
  });

  test('covers no larger or new finding, however often it is re-run, until it is added again', async ({
    world,
    expect,
  }) => {
    const { pull } = await labelledPull(world);
    const larger = await world.job(world.pushTo(pull), { profile: timed({ gemm: 1800 }) });
    expect(larger).toMatchObject({ code: 1, summary: expect.stringMatching(/new or larger/) });

    const run = world.pushTo(pull);
    const another = timed({ gemm: 1300, copy: 1200 });
    expect((await world.job(run, { profile: another })).verdict).toBe('regression');
    expect((await world.job(rerun(run), { profile: another })).verdict).toBe('regression');
    expect((await world.job(world.pushTo(pull), { profile: slow })).verdict).toBe('accepted');

    const last = world.pushTo(pull);
    await world.job(last, { profile: another });
    world.github.label(pull);
    expect((await world.job(rerun(last), { profile: another })).verdict).toBe('accepted');
  });

  test('never covers an error, and outlasts one', async ({ world, expect }) => {
    const { pull } = await labelledPull(world);
    expect(await world.job(world.pushTo(pull), { profile: { ...slow, partial: true } })).toMatchObject({
      code: 1,
      verdict: 'error',
    });
    expect((await world.job(world.pushTo(pull), { profile: slow })).verdict).toBe('accepted');
  });

  test('that was added to an error covers nothing that a re-run finds', async ({ world, expect }) => {
    world.withBaseline();
    const pull = world.openPull();
    const run = world.pushTo(pull);
    await world.job(run, { profile: { ...slow, partial: true } });
    world.github.label(pull);
    expect((await world.job(rerun(run), { profile: slow })).verdict).toBe('regression');
  });

  test('covers nothing once it is removed, or if it cannot be read, and outlasts that outage', async ({
    world,
    expect,
  }) => {
    const { pull, run } = await labelledPull(world);
    world.github.intercept(/pulls\/1$/, FORBIDDEN);
    const unread = await world.job(rerun(run), { profile: slow });
    expect(unread).toMatchObject({ code: 1, summary: expect.stringMatching(/label.*could not be read/) });
    world.github.restore();
    const labelled = world.pushTo(pull);
    expect((await world.job(labelled, { profile: slow })).verdict).toBe('accepted');
    pull.labels = [];
    expect((await world.job(rerun(labelled), { profile: slow })).verdict).toBe('regression');
  });

  test('covers what was on show, and no more, where nothing has a time', async ({ world, expect }) => {
    world.github.intercept(/\/events$/, NOT_FOUND);
    world.github.intercept(/^GET .*\/comments$/, async () => ({
      json: world.github.comments.map(({ updated_at: _, ...comment }) => comment),
    }));
    const { pull, run } = await labelledPull(world);
    expect((await world.job(rerun(run), { profile: slow })).verdict).toBe('accepted');
    const later = world.pushTo(pull);
    const larger = { profile: timed({ gemm: 1800 }) };
    expect((await world.job(later, larger)).verdict).toBe('regression');
    expect((await world.job(rerun(later), larger)).verdict).toBe('regression');
    world.github.restore();
    expect((await world.job(world.pushTo(pull), { profile: slow })).verdict).toBe('accepted');
    expect(world.github.comments).toHaveLength(1);
  });

  test.for([true, false])(
    'covers nothing if it was there before any finding (events: %s)',
    async (hasEvents, { world, expect }) => {
      if (!hasEvents) world.github.intercept(/\/events$/, NOT_FOUND);
      world.withBaseline();
      const pull = world.openPull();
      world.github.label(pull);
      const run = world.pushTo(pull);
      expect((await world.job(run, { profile: slow })).verdict).toBe('regression');
      expect((await world.job(rerun(run), { profile: slow })).verdict).toBe('regression');
    },
  );

  test('covers what was on show if it is added just as a job replaces that', async ({ world, expect }) => {
    const { pull } = await labelledPull(world);
    pull.labels = [];
    world.github.intercept(/^PATCH /, () => void world.github.label(pull), 1);
    const run = world.pushTo(pull);
    await world.job(run, { profile: timed({ copy: 1500 }) });
    expect((await world.job(rerun(run), { profile: timed({ copy: 1500 }) })).verdict).toBe('regression');
    expect((await world.job(world.pushTo(pull), { profile: slow })).verdict).toBe('accepted');
  });

  test("ignores what somebody else's copy of a comment claims was on show", async ({ world, expect }) => {
    const { pull } = await labelledPull(world);
    for (const comment of world.github.comments) comment.user.login = 'mimic';
    expect((await world.job(world.pushTo(pull), { profile: slow })).verdict).toBe('regression');
  });

  test.for([true, false])(
    'covers only the commit that it was added on when there is no comment (events: %s)',
    async (hasEvents, { world, expect }) => {
      if (!hasEvents) world.github.intercept(/\/events$/, NOT_FOUND);
      const options = { profile: slow, inputs: { comment: 'false' } };
      const { pull, run } = await labelledPull(world, options.inputs);
      expect((await world.job(rerun(run), options)).verdict).toBe('accepted');
      expect((await world.job(rerun(world.pushTo(pull)), options)).verdict).toBe('regression');
    },
  );

  test('holds in the merge queue, for the pull requests behind it too, and records nothing there', async ({
    world,
    expect,
  }) => {
    const { pull } = await labelledPull(world);
    const first = world.enqueue(pull);
    const second = world.enqueue(world.openPull(), first.sha);
    expect((await world.job(first, { profile: slow })).verdict).toBe('accepted');
    expect((await world.job(second, { profile: slow })).verdict).toBe('accepted');
    expect((await world.job(second, { profile: timed({ gemm: 1500, copy: 1500 }) })).verdict).toBe('regression');
    expect((await world.job(world.enqueue(world.openPull()), { profile: slow })).code).toBe(1);
    expect(world.origin.records()).toHaveLength(1);
  });

  test('covers in the queue only what it covered on the pull request, when there is no comment', async ({
    world,
    expect,
  }) => {
    world.github.intercept(/matching-refs/, NOT_FOUND);
    const inputs = { comment: 'false' };
    const { pull, run } = await labelledPull(world, inputs);
    const queued = async (profile = slow) => {
      const group = { ...world.enqueue(pull, world.origin.commit('main')), payload: { merge_group: {} } };
      return (await world.job(group, { profile, inputs })).verdict;
    };
    expect(await queued()).toBe('regression');
    await world.job(rerun(run), { profile: slow, inputs });
    expect([await queued(), await queued(timed({ gemm: 3000 }))]).toEqual(['accepted', 'regression']);
    world.pushTo(pull);
    expect(await queued()).toBe('regression');
  });

  test.for(['warning', 'no-baseline'])(
    'clears fail-on: %s, but no later regression',
    async (failOn, { world, expect }) => {
      if (failOn === 'warning') world.withBaseline();
      const options = {
        profile: { ...timed(), warnings: ['12 rows were dropped.'] },
        inputs: { 'fail-on': `regression ${failOn}` },
      };
      const pull = world.openPull();
      const run = world.pushTo(pull);
      expect((await world.job(run, options)).code).toBe(1);
      expect((await world.job(world.labelled(run, pull), options)).code).toBe(0);
      world.withBaseline();
      expect((await world.job(world.pushTo(pull), { ...options, profile: slow })).code).toBe(1);
    },
  );

  test('makes the new level the baseline after the merge', async ({ world, expect }) => {
    const { pull } = await labelledPull(world);
    const merged = world.merge(pull);
    const inputs = { 'fail-on': 'regression merged-regression' };
    expect(await world.job(world.push(), { profile: slow, inputs })).toMatchObject({ code: 0, verdict: 'accepted' });
    expect(world.github.comments).toHaveLength(1);
    const path = world.origin.records().find((each) => each.includes(merged)) ?? '';
    expect(JSON.parse(world.origin.read(path)).accepted).toBe(true);
    const { verdict, comparison } = await world.job(world.pushTo(), { profile: slow });
    expect([verdict, comparison.findings]).toEqual(['pass', []]);
  });
});
