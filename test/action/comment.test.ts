import { describe } from 'vitest';
import { FORBIDDEN, type Reply } from '../support/github/double.ts';
import { timed } from '../support/github/timed.ts';
import { test } from '../support/github/world.ts';

const profile = timed();
const slow = timed({ gemm: 1500 });
const limited = { json: { message: 'You have exceeded a secondary rate limit' }, headers: { 'retry-after': '1' } };
const CREATE = /^POST .*\/comments$/;

// First, so that the other tests run while these wait.
describe.concurrent('an outage', () => {
  test('costs no request before measuring, and no retries of retries after it', async ({ world, expect }) => {
    world.github.intercept(/^GET \/repos/, { status: 503 });
    const { code, summary } = await world.job(world.pushTo(), { profile });
    const count = (route: RegExp) => world.github.requests.filter(({ line }) => route.test(line)).length;
    expect([code, count(/\/jobs$/), count(/\/comments$/)]).toEqual([0, 0, 4]);
    expect(summary).toMatch(/not posted/);
  });

  test('does not hold the job if a request is never answered', async ({ world, expect }) => {
    world.github.intercept(/pulls\/1$/, () => new Promise(() => {}), 1);
    expect((await world.job(world.pushTo(), { profile })).code).toBe(0);
  });
});

describe.concurrent('the comment', () => {
  test('is found on any page by marker and author, and updated in place', async ({ world, expect }) => {
    const { comments } = world.github;
    world.withBaseline();
    const pull = world.openPull();
    const first = await world.job(world.pushTo(pull), { profile: slow });
    const [ours] = comments;
    expect(ours?.body).toMatch(/regressed/);
    expect(first.outputs['comment-url']).toMatch(`#${ours?.id}`);

    const copy = { ...structuredClone(ours), id: 1, user: { login: 'mimic' } };
    const chatter = Array.from({ length: 250 }, (_, index) => ({ ...copy, id: 2 + index, body: 'Looks good' }));
    comments.unshift(...([copy, ...chatter] as typeof comments));
    await world.job(world.pushTo(pull), { profile });
    expect(comments).toHaveLength(252);
    expect(ours?.body).not.toMatch(/regressed/);
    expect(copy.body).toMatch(/regressed/);
  });

  test('is updated when a personal token wrote it, the command changed, or the last run failed', async ({
    world,
    expect,
  }) => {
    world.github.login = 'release-account';
    const pull = world.openPull();
    await world.job(world.pushTo(pull), { profile });
    await world.job(world.pushTo(pull), { inputs: { profile: 'missing.json' } });
    expect(world.github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('missing.json')]);
    await world.job(world.pushTo(pull), { profile });
    expect(world.github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('gemm')]);
  });

  test.for([
    ['', undefined],
    [', even if the pull request cannot be read', FORBIDDEN],
  ] as const)("is not overwritten by an older commit's job%s", async ([, reply], { world, expect }) => {
    world.withBaseline();
    const pull = world.openPull();
    const [older, newer] = [world.pushTo(pull), world.pushTo(pull)];
    if (reply) world.github.intercept(/pulls\/1$/, reply);
    await world.job(newer, { profile });
    const before = structuredClone(world.github.comments);
    expect((await world.job(older, { profile: slow })).code).toBe(1);
    expect(before).toHaveLength(1);
    expect(world.github.comments).toEqual(before);
  });

  test('fits its limit with the worst rows first, and the label covers the rest too', async ({ world, expect }) => {
    const names = Array.from({ length: 900 }, (_, index) => `kernel_${index}_${'é'.repeat(60)}`);
    const times = (factor: (index: number) => number) =>
      timed(Object.fromEntries(names.map((name, at) => [name, 1000 * factor(at)])));
    world.withBaseline(times(() => 1));
    const pull = world.openPull();
    const options = { profile: times((index) => (index === 700 ? 9 : 1.5)), inputs: { suite: 'true' } };
    await world.job(world.pushTo(pull), options);
    world.github.label(pull);
    const { verdict, summary } = await world.job(world.pushTo(pull), options);
    const body = world.github.comments[0]?.body ?? '';
    expect(verdict).toBe('accepted');
    expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_536);
    expect(Buffer.byteLength(summary)).toBeLessThan(1 << 20);
    expect(body.match(/kernel_\d+/)?.[0]).toBe('kernel_700');
  });

  test('and the verdict need few variables and little of the payload', async ({ world, expect }) => {
    const env = { GITHUB_JOB: undefined, GITHUB_RUN_ID: undefined, RUNNER_NAME: undefined };
    await world.job({ ...world.push(), payload: {} }, { profile, env });
    expect((await world.job(world.push(), { profile, env })).log).not.toMatch(/unrelated commits/);
    const pull = world.openPull();
    const run = world.pushTo(pull);
    run.payload = { pull_request: { number: pull.number, head: pull.head } };
    expect((await world.job(run, { profile: slow, env })).verdict).toBe('regression');
    expect(world.github.comments).toHaveLength(1);
  });

  test('is left out when comment is false', async ({ world, expect }) => {
    await world.job(world.pushTo(), { profile, inputs: { comment: 'false' } });
    expect(world.github.comments).toEqual([]);
  });
});

describe.concurrent("GitHub's trouble", () => {
  const spent = {
    json: { message: 'API rate limit exceeded' },
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' },
  };

  test.for<[string, RegExp, Reply]>([
    ['a 429', CREATE, { status: 429, ...limited }],
    ['a bare 429', CREATE, { status: 429 }],
    ['a secondary rate limit', CREATE, { status: 403, ...limited }],
    ['a primary rate limit', /^GET .*\/comments$/, { status: 403, ...spent }],
    ['a 500 on reading', /^GET .*\/comments$/, { status: 500 }],
    ['a 503 on writing', CREATE, { status: 503 }],
    ['a 422', CREATE, { status: 422, json: { message: 'Body is too long' } }],
  ])('is waited out: %s', async ([, route, reply], { world, expect }) => {
    world.github.intercept(route, reply, 1);
    const { code, summary } = await world.job(world.pushTo(), { profile });
    expect([code, world.github.comments.length]).toEqual([0, 1]);
    expect(summary).not.toMatch(/not posted/);
  });

  test('does not double a comment that landed before a 502', async ({ world, expect }) => {
    world.github.intercept(CREATE, async (_, serve) => (await serve()) && { status: 502 }, 1);
    await world.job(world.pushTo(), { profile });
    expect(world.github.comments).toHaveLength(1);
  });

  test.for([
    [profile, 0, 'pass'],
    [slow, 1, 'regression'],
  ] as const)(
    'never changes the verdict, and the summary names the permission (%#)',
    async ([measured, code, verdict], { world, expect }) => {
      world.withBaseline();
      world.github.intercept(CREATE, FORBIDDEN);
      world.github.intercept(/CreateArtifact/, { status: 403, json: { msg: 'refused' } });
      const inputs = { artifact: 'true', 'fail-on': 'regression warning' };
      const job = await world.job(world.pushTo(), { profile: measured, inputs });
      expect(job).toMatchObject({ code, verdict });
      expect(job.summary).toMatch(/comment was not posted.*pull-requests: write/);
      expect(job.summary).toMatch(/artifact was not uploaded/);
    },
  );

  test('is not waited out for an hour', async ({ world, expect }) => {
    world.github.intercept(CREATE, { status: 403, ...limited, headers: { 'retry-after': '3600' } });
    const { code, summary } = await world.job(world.pushTo(), { profile });
    expect(code).toBe(0);
    expect(summary).toMatch(/not posted.*rate limit/);
    expect(summary).not.toMatch(/permission/);
  });
});
