import { gunzipSync, gzipSync } from 'node:zlib';
import { describe } from 'vitest';
import type { Profile } from '../../src/profile/profile.ts';
import { FORBIDDEN } from '../support/github/double.ts';
import { recordOf } from '../support/github/origin.ts';
import { NOT_FOUND } from '../support/github/rest-routes.ts';
import { MI250X, timed } from '../support/github/timed.ts';
import { type Run, rerun, test, WORKFLOW, type World } from '../support/github/world.ts';

const profile = timed();
const slow = timed({ gemm: 1500 });
const WRITES = /^(POST|PATCH) .*\/comments/;

const shard = (world: World, run: Run, measured: Profile, name = 'perf') =>
  world.job(run, { name, profile: measured, inputs: { mode: 'measure' } });

describe('measure and report', () => {
  test('record on a push, and give one comment and one verdict, accepted with no more GPU time', async ({
    world,
    expect,
  }) => {
    const shards = (run: Run, first: Profile) =>
      Promise.all([shard(world, run, first, 'perf (mi300x)'), shard(world, run, timed({}, MI250X), 'perf (mi250x)')]);
    const push = world.push();
    await shards(push, profile);
    expect(world.origin.records()).toEqual([]);
    expect((await world.report(push)).code).toBe(0);
    expect((await world.report(rerun(push))).outputs.recorded).toBe('true');
    expect(world.origin.records()).toHaveLength(2);

    const pull = world.openPull();
    const run = world.pushTo(pull);
    expect((await shards(run, slow)).map(({ code, verdict }) => [code, verdict])).toEqual([
      [0, 'regression'],
      [0, 'pass'],
    ]);
    expect(world.github.comments).toEqual([]);
    expect(await world.report(run)).toMatchObject({ code: 1, verdict: 'regression' });
    expect(world.github.comments[0]?.body).toMatch(/MI300X[\s\S]*MI250X/);

    world.github.label(pull);
    expect(await world.report(rerun(run))).toMatchObject({ code: 0, verdict: 'accepted' });
    expect([world.github.comments.length, world.origin.records().length]).toEqual([1, 2]);
  });

  test.for([
    ['cancelled before it started', 'perf (b)', { conclusion: 'cancelled', runner_name: undefined }, 'error'],
    ['of another job id, whose build failed', 'train', { conclusion: 'failure' }, 'error'],
    ['whose artifact has gone', 'perf (b)', { conclusion: 'success' }, 'error'],
    ['still running', 'perf (b)', { completed_at: undefined }, 'error'],
    ['which is no shard', 'lint', { conclusion: 'failure', labels: ['ubuntu-latest'] }, 'pass'],
  ] as const)('notice a job %s', async ([, name, fields, expected], { world, expect }) => {
    world.withBaseline();
    const run = world.pushTo();
    await shard(world, run, profile, 'perf (a)');
    world.addJob(run, name, { completed_at: world.github.now(), ...fields });
    const { verdict, summary } = await world.report(run);
    expect([verdict, summary.includes('nothing of it was judged')]).toEqual([expected, expected === 'error']);
  });

  test('notice a job that was skipped because its build failed, but not one skipped on purpose', async ({
    world,
    expect,
  }) => {
    const run = world.pushTo();
    await shard(world, run, profile);
    world.addJob(run, 'train', { conclusion: 'skipped', completed_at: world.github.now() });
    expect((await world.report(run)).code).toBe(0);
    world.addJob(run, 'build', { conclusion: 'failure', labels: ['ubuntu-latest'], completed_at: world.github.now() });
    expect(await world.report(run)).toMatchObject({ code: 1, summary: expect.stringMatching(/train.*skipped/s) });
  });

  test('follow the settings file with no checkout, and record nowhere else than the baselines are read', async ({
    world,
    expect,
  }) => {
    world.origin.commit('main', { 'rocprof-gate.yml': 'baseline-branch: gpu\nfail-on: no-baseline' });
    const run = world.pushTo();
    await shard(world, run, profile);
    expect(await world.report(run)).toMatchObject({ code: 1, verdict: 'no-baseline' });
    const push = world.push();
    await shard(world, push, profile);
    const elsewhere = await world.report(push, { inputs: { 'baseline-branch': 'other' } });
    expect(elsewhere).toMatchObject({ code: 1, summary: expect.stringMatching(/Nothing was recorded/) });
    await world.report(rerun(push));
    expect([world.origin.records('gpu').length, world.origin.records('other').length]).toEqual([1, 0]);
  });

  test('overlook a failed job that the workflow shows to be no shard', async ({ world, expect }) => {
    const jobs = {
      perf: { steps: [{ with: { mode: 'measure' } }] },
      train: { uses: './.github/workflows/train.yml' },
      unit: { name: 'Unit tests', steps: [{ run: 'make test' }] },
      report: { needs: ['perf', 'train'], steps: [{ with: { mode: 'report' } }] },
    };
    world.origin.commit('main', { [WORKFLOW]: JSON.stringify({ jobs }) });
    const run = world.pushTo();
    await shard(world, run, profile);
    const failed = { conclusion: 'failure', completed_at: world.github.now() };
    world.addJob(run, 'Unit tests (mi300x)', failed);
    expect((await world.report(run)).code).toBe(0);
    world.addJob(run, 'train / measure', failed);
    expect((await world.report(run)).verdict).toBe('error');
  });

  test('notice a missing job by its baseline where GitHub does not know the run', async ({ world, expect }) => {
    world.github.intercept(/\/jobs$/, NOT_FOUND);
    world.origin.store(...['perf', 'train'].map((workload) => recordOf(world.root, profile, { workload, run: '9' })));
    const run = world.pushTo();
    await shard(world, run, profile);
    expect(await world.report(run)).toMatchObject({ code: 1, summary: expect.stringMatching(/train.*no result/s) });
    await shard(world, run, profile, 'train');
    expect((await world.report(run)).verdict).toBe('pass');
  });

  test('do not pass with no shard, or without the permission to see that one is missing', async ({ world, expect }) => {
    const run = world.push();
    expect(await world.report(run)).toMatchObject({ code: 1, summary: expect.stringMatching(/No job of this run/) });
    await shard(world, run, profile);
    world.github.intercept(/\/jobs$/, FORBIDDEN);
    expect(await world.report(run)).toMatchObject({ code: 1, summary: expect.stringMatching(/actions: read/) });
    expect(world.origin.records()).toHaveLength(1);
  });

  test("take a re-run's result over an earlier one, and no earlier one for a cancelled re-run", async ({
    world,
    expect,
  }) => {
    world.withBaseline();
    const run = world.pushTo();
    expect((await shard(world, run, { ...profile, partial: true })).code).toBe(1);
    const failed = await world.report(run);
    expect(failed.summary).toMatch(/cut short/);
    expect(failed.summary).not.toMatch(/left no result/);
    await shard(world, rerun(run), profile);
    expect((await world.report(rerun(run))).verdict).toBe('pass');
    world.addJob(run, 'perf', { conclusion: 'cancelled', completed_at: world.github.now() });
    expect((await world.report(rerun(rerun(run)))).verdict).toBe('error');
  });

  test('fail the measuring job if it cannot hand its result on', async ({ world, expect }) => {
    world.github.intercept(/CreateArtifact/, { status: 403, json: { msg: 'refused' } });
    expect(await shard(world, world.pushTo(), profile)).toMatchObject({
      code: 1,
      summary: expect.stringMatching(/handed/),
    });
  });
});

describe('a pull request from a fork', () => {
  async function measureFork(world: World) {
    world.withBaseline();
    const pull = world.openPull('main', 'stranger');
    const run = world.pushTo(pull);
    await shard(world, run, slow);
    const ended = world.ended(run, pull);
    const follow = () => world.report(ended, { env: { GITHUB_WORKFLOW: 'Performance comment' } });
    return { pull, run, follow };
  }

  test('gets its verdict from its own run, its comment under workflow_run, and can be accepted', async ({
    world,
    expect,
  }) => {
    const { pull, run, follow } = await measureFork(world);
    world.github.intercept(WRITES, FORBIDDEN, 1);
    expect(await world.report(run)).toMatchObject({ code: 1, summary: expect.stringMatching(/pull-requests: write/) });
    expect((await follow()).verdict).toBe('regression');
    expect(world.github.comments).toMatchObject([{ pull: pull.number, body: expect.stringMatching(/gemm/) }]);

    world.github.label(pull);
    world.github.intercept(WRITES, FORBIDDEN, 1);
    expect((await world.report(rerun(run))).verdict).toBe('accepted');
    await follow();
    expect(world.github.comments).toMatchObject([{ body: expect.stringMatching(/accepted/i) }]);
  });

  test('cannot accept itself, record a baseline, choose the pull request or write Markdown', async ({
    world,
    expect,
  }) => {
    const other = world.openPull();
    const { pull, follow } = await measureFork(world);
    const [artifact] = world.github.artifacts as [(typeof world.github.artifacts)[number]];
    const forged = JSON.parse(gunzipSync(artifact.content).toString());
    const warnings = ['<img src=x> [here](x) @everyone\n::error::forged ##[error]forged'];
    Object.assign(forged.result, { accepted: true, recorded: true, warnings });
    Object.assign(forged, { pull: other.number, profile: world.origin.read(world.origin.records()[0] ?? '') });
    artifact.content = gzipSync(JSON.stringify(forged));

    const { code, verdict, log } = await follow();
    expect([code, verdict, world.origin.records().length]).toEqual([1, 'regression', 1]);
    expect(world.github.comments.map((comment) => comment.pull)).toEqual([pull.number]);
    expect(world.github.comments[0]?.body).toContain('\\<img src=x\\> \\[here\\](x) `@everyone`');
    expect(log).not.toMatch(/^\s*::error::forged|##\[/m);
  });

  test("cannot issue a workflow command through an artifact's name", async ({ world, expect }) => {
    const { follow } = await measureFork(world);
    for (const artifact of world.github.artifacts) artifact.name = 'rocprof-gate-##[error]forged.result.json.gz';
    const { verdict, log } = await follow();
    expect([verdict, log.includes('forged')]).toEqual(['error', false]);
  });

  test('gets no verdict from a workflow_run job that would measure the default branch', async ({ world, expect }) => {
    const pull = world.openPull('main', 'stranger');
    const job = await world.job(world.ended(world.pushTo(pull), pull), { inputs: { run: 'true' } });
    expect(job).toMatchObject({ verdict: 'error', summary: expect.stringMatching(/checkout is the base/) });
  });

  test.for([
    ['is not gzip', () => Buffer.from('PK')],
    ['is no result', () => gzipSync('{"result":{"workload":"perf","warnings":[]}}')],
    ['unpacks to 300 MiB', () => Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(1 << 20, ' '))))],
    ['is over 64 MiB', () => Buffer.alloc(65 << 20)],
  ] as const)('gets an error for an artifact that %s', async ([, content], { world, expect }) => {
    const { follow } = await measureFork(world);
    for (const artifact of world.github.artifacts) artifact.content = content();
    expect(await follow()).toMatchObject({
      code: 1,
      verdict: 'error',
      summary: expect.stringMatching(/could not be read/),
    });
  });

  test('has no shard missing just because its own report job failed on a self-hosted runner', async ({
    world,
    expect,
  }) => {
    const { run, follow } = await measureFork(world);
    await world.report(run, { inputs: { artifact: 'true' } });
    for (const job of world.github.jobs) job.labels = ['self-hosted'];
    expect((await follow()).verdict).toBe('regression');
  });

  test('gets no comment for a commit that is no longer its head', async ({ world, expect }) => {
    const { pull, follow } = await measureFork(world);
    world.pushTo(pull);
    await follow();
    expect(world.github.comments).toEqual([]);
  });
});
