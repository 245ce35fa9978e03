import { gunzipSync, gzipSync } from 'node:zlib';
import { describe } from 'vitest';
import type { Profile } from '../../src/profile/profile.ts';
import { FORBIDDEN } from '../support/github/double.ts';
import { recordOf } from '../support/github/origin.ts';
import { NOT_FOUND } from '../support/github/rest-routes.ts';
import { MI250X, timed } from '../support/github/timed.ts';
import { type JobOptions, type Run, rerun, test, type World } from '../support/github/world.ts';

const profile = timed();
const slow = timed({ gemm: 1500 });
const WRITES = /^(POST|PATCH) .*\/comments/;

const GPUS = [{ gpu: 'mi300x' }, { gpu: 'mi250x' }];

const measure = (world: World, run: Run, measured: Profile, options: JobOptions = {}) =>
  world.job(run, { profile: measured, inputs: { mode: 'measure' }, ...options });

const needs = (results: Record<string, string>) => ({
  inputs: {
    needs: JSON.stringify(
      Object.fromEntries(Object.entries(results).map(([id, result]) => [id, { result, outputs: {} }])),
    ),
  },
});

const ended = (world: World, run: Run, name: string, conclusion: string) =>
  world.addJob(run, name, { conclusion, completed_at: world.github.now() });

/** The last push recorded two workloads. */
const withTwoWorkloads = (world: World) =>
  world.origin.store(...['perf', 'train'].map((workload) => recordOf(world.root, profile, { workload, run: '9' })));

describe('measure and report', () => {
  test('record on a push, and give one comment and one verdict, accepted with no more GPU time', async ({
    world,
    expect,
  }) => {
    const measureBoth = (run: Run, first: Profile) =>
      Promise.all([
        measure(world, run, first, { matrix: [GPUS, 0] }),
        measure(world, run, timed({}, MI250X), { matrix: [GPUS, 1] }),
      ]);
    const push = world.push();
    await measureBoth(push, profile);
    expect(world.origin.records()).toEqual([]);
    expect((await world.report(push)).code).toBe(0);
    expect((await world.report(rerun(push))).outputs.recorded).toBe('true');
    expect(world.origin.records()).toHaveLength(2);

    const pull = world.openPull();
    const run = world.pushTo(pull);
    expect((await measureBoth(run, slow)).map(({ code, verdict }) => [code, verdict])).toEqual([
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

  test("notice a matrix's job that left no result, whatever became of it, unless the run is a subset", async ({
    world,
    expect,
  }) => {
    const run = world.pushTo();
    await measure(world, run, profile, { matrix: [GPUS, 0] });
    const subset = { inputs: { subset: 'true' } };
    expect((await world.report(run, subset)).code).toBe(0);
    const { verdict, summary } = await world.report(run);
    expect([verdict, summary]).toEqual(['error', expect.stringMatching(/1 of this matrix's 2 jobs left no result/)]);
    ended(world, run, 'perf (mi250x)', 'cancelled');
    expect((await world.report(run, subset)).verdict).toBe('error');
  });

  test.for([
    ['failed', { conclusion: 'failure' }, 'error'],
    ['is still running', {}, 'error'],
    ['was skipped on purpose', { conclusion: 'skipped' }, 'pass'],
  ] as const)(
    'judge a recorded workload whose job %s, with no needs',
    async ([, fields, expected], { world, expect }) => {
      withTwoWorkloads(world);
      const run = world.pushTo();
      await measure(world, run, profile);
      world.addJob(run, 'train', fields);
      const { verdict, summary } = await world.report(run);
      expect([verdict, summary.includes('nothing of it was judged')]).toEqual([expected, expected === 'error']);
      expect(summary).toContain('train');
    },
  );

  test('overlook a failed job with a like name, and notice one that they need', async ({ world, expect }) => {
    world.withBaseline();
    const run = world.pushTo();
    await measure(world, run, profile);
    ended(world, run, 'perf (lint)', 'failure');
    expect((await world.report(run)).verdict).toBe('pass');
    const { verdict, summary } = await world.report(run, needs({ perf: 'success', train: 'failure' }));
    expect([verdict, summary]).toEqual(['error', expect.stringMatching(/train.*failure/s)]);
  });

  test('pass if measuring was skipped on purpose, but not if its build failed', async ({ world, expect }) => {
    const [docs, broken] = [world.pushTo(), world.pushTo()];
    ended(world, docs, 'perf', 'skipped');
    expect(await world.report(docs)).toMatchObject({ code: 0, verdict: 'skipped' });
    ended(world, docs, 'spelling', 'failure');
    expect(await world.report(docs, needs({ perf: 'skipped' }))).toMatchObject({ code: 0, verdict: 'skipped' });
    expect(world.github.comments).toEqual([]);

    ended(world, broken, 'build', 'failure');
    ended(world, broken, 'perf', 'skipped');
    expect(await world.report(broken, needs({ perf: 'skipped' }))).toMatchObject({ code: 1, verdict: 'error' });
  });

  test("keep a commit's verdict through a later run that skips measuring", async ({ world, expect }) => {
    world.withBaseline();
    const pull = world.openPull();
    const run = world.pushTo(pull);
    await measure(world, run, slow);
    await world.report(run);
    const skipped = needs({ perf: 'skipped' });
    expect((await world.report(world.labelled(run, pull, 'docs'), skipped)).verdict).toBe('regression');
    expect((await world.report(world.labelled(run, pull), skipped)).verdict).toBe('accepted');
  });

  test("find an earlier attempt's result through the REST API, and outlast a 502", async ({ world, expect }) => {
    world.withBaseline();
    const run = world.pushTo();
    await measure(world, run, slow);
    world.github.intercept(/GetSignedArtifactURL/, { status: 404, json: { msg: 'workflow run not found' } });
    world.github.intercept(/\/zip$/, { status: 502 }, 1);
    expect((await world.report(rerun(run))).verdict).toBe('regression');
    world.github.intercept(/\/zip$/, NOT_FOUND);
    expect((await world.report(rerun(run))).summary).toMatch(/could not be downloaded/);
  });

  test('follow the settings file with no checkout, and record nowhere else than the baselines are read', async ({
    world,
    expect,
  }) => {
    world.origin.commit('main', { 'rocprof-gate.yml': 'baseline-branch: gpu\nfail-on: no-baseline' });
    const run = world.pushTo();
    await measure(world, run, profile);
    expect(await world.report(run)).toMatchObject({ code: 1, verdict: 'no-baseline' });
    const push = world.push();
    await measure(world, push, profile);
    const elsewhere = await world.report(push, { inputs: { 'baseline-branch': 'other' } });
    expect(elsewhere).toMatchObject({ code: 1, summary: expect.stringMatching(/Nothing was recorded/) });
    await world.report(rerun(push));
    expect([world.origin.records('gpu').length, world.origin.records('other').length]).toEqual([1, 0]);
  });

  test('notice a missing job by its baseline where GitHub does not know the run', async ({ world, expect }) => {
    world.github.intercept(/\/jobs$/, NOT_FOUND);
    withTwoWorkloads(world);
    const run = world.pushTo();
    await measure(world, run, profile);
    expect(await world.report(run)).toMatchObject({ code: 1, summary: expect.stringMatching(/train.*no result/s) });
    await measure(world, run, profile, { name: 'train' });
    expect((await world.report(run)).verdict).toBe('pass');
  });

  test('do not pass with no result, or without the permission to see that one is missing', async ({
    world,
    expect,
  }) => {
    withTwoWorkloads(world);
    world.origin.commit('main');
    const run = world.push();
    expect(await world.report(run)).toMatchObject({ code: 1, summary: expect.stringMatching(/No job of this run/) });
    await measure(world, run, profile);
    world.github.intercept(/\/jobs$/, FORBIDDEN);
    expect(await world.report(run)).toMatchObject({ code: 1, summary: expect.stringMatching(/actions: read/) });
    expect(world.origin.records()).toHaveLength(3);
  });

  test("take a re-run's result over an earlier one, and no earlier one for a cancelled re-run", async ({
    world,
    expect,
  }) => {
    world.withBaseline();
    const run = world.pushTo();
    expect((await measure(world, run, { ...profile, partial: true })).code).toBe(1);
    const failed = await world.report(run);
    expect(failed.summary).toMatch(/cut short/);
    expect(failed.summary).not.toMatch(/left no result/);
    await measure(world, rerun(run), profile);
    expect((await world.report(rerun(run))).verdict).toBe('pass');
    expect((await world.report(rerun(rerun(run)), needs({ perf: 'cancelled' }))).verdict).toBe('error');
  });

  test('fail the measuring job if it cannot hand its result on', async ({ world, expect }) => {
    world.github.intercept(/CreateArtifact/, { status: 403, json: { msg: 'refused' } });
    expect(await measure(world, world.pushTo(), profile)).toMatchObject({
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
    await measure(world, run, slow);
    const following = world.ended(run, pull);
    const follow = () => world.report(following, { env: { GITHUB_WORKFLOW: 'Performance comment' } });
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
    const toRecord = {
      profile: world.origin.read(world.origin.records()[0] ?? ''),
      commit: world.root,
      place: 'the branch rocprof-baselines',
    };
    Object.assign(forged, { pull: other.number, toRecord });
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

  test('has no result missing just because its own report job failed', async ({ world, expect }) => {
    const { run, follow } = await measureFork(world);
    await world.report(run, { inputs: { artifact: 'true' } });
    expect((await follow()).verdict).toBe('regression');
  });

  test('gets no comment from a run that was cancelled', async ({ world, expect }) => {
    const pull = world.openPull('main', 'stranger');
    expect((await world.report(world.ended(world.pushTo(pull), pull, 'cancelled'))).code).toBe(0);
    expect(world.github.comments).toEqual([]);
  });

  test('gets no comment for a commit that is no longer its head', async ({ world, expect }) => {
    const { pull, follow } = await measureFork(world);
    world.pushTo(pull);
    await follow();
    expect(world.github.comments).toEqual([]);
  });
});
