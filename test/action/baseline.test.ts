import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { serializeProfile } from '../../src/profile/file.ts';
import { git, recordOf } from '../support/github/origin.ts';
import { MI250X, MI300X, timed } from '../support/github/timed.ts';
import { test } from '../support/github/world.ts';

const profile = timed();
const slow = timed({ gemm: 1500 });

describe('the baseline of a pull request', () => {
  test('is the commit that it is merged onto, though the payload lags and main has moved on', async ({
    world,
    expect,
  }) => {
    const pull = world.openPull();
    const onto = world.origin.commit('main');
    const run = world.pushTo(pull);
    const newer = world.origin.commit('main');
    world.origin.store(recordOf(world.root, profile), recordOf(onto, profile), recordOf(newer, slow));

    const { comparison, verdict } = await world.job(run, { profile });
    expect([verdict, comparison.baseline?.commit, comparison.baseline?.profiles]).toEqual(['pass', onto, 2]);
    expect(world.origin.records()).toHaveLength(3);
  });

  test('is the nearest measured ancestor, however far back, with the distance shown', async ({ world, expect }) => {
    world.withBaseline();
    world.origin.commits('main', Array(200).fill({}));
    const { comparison, summary } = await world.job(world.pushTo(), { profile });
    expect(comparison.baseline?.commit).toBe(world.root);
    expect(summary).toMatch(/200 commits/);
  });

  test("is the merge base's if the workflow checks out the head", async ({ world, expect }) => {
    const pull = world.openPull();
    const newer = world.origin.commit('main');
    world.origin.store(recordOf(world.root, profile), recordOf(newer, slow));
    world.pushTo(pull);
    const { comparison } = await world.job(world.pushTo(pull), { profile, checkout: pull.head.sha });
    expect(comparison.baseline?.commit).toBe(world.root);
  });

  test("comes from a release branch's own past", async ({ world, expect }) => {
    const release = world.origin.commit('release/1.0', {}, [world.root]);
    world.origin.store(recordOf(world.origin.commit('main'), slow));
    await world.job(world.push('release/1.0'), { profile });
    const { comparison, verdict } = await world.job(world.pushTo(world.openPull('release/1.0')), { profile: slow });
    expect([verdict, comparison.baseline?.commit]).toEqual(['regression', release]);
  });

  test('has at most 30 profiles behind it', async ({ world, expect }) => {
    const commits = world.origin.commits('main', Array(40).fill({}));
    world.origin.store(...commits.toReversed().map((commit) => recordOf(commit, profile)));
    const { comparison } = await world.job(world.pushTo(), { profile });
    expect(comparison.kernels[0]?.history?.slice(0, 30).map(({ commit }) => commit)).toEqual(commits.slice(10));
  });

  test('is absent at first, which blocks nothing and records nothing', async ({ world, expect }) => {
    const { code, verdict, summary } = await world.job(world.pushTo(), { profile });
    expect([code, verdict, world.origin.records()]).toEqual([0, 'no-baseline', []]);
    expect(summary).toMatch(/gemm/);
    expect(summary).toMatch(/push/i);
  });

  test.for([
    ['an unrelated commit', { commit: 'f'.repeat(40) }, profile, /newer or unrelated commits/, 1],
    ['another region', {}, { ...profile, region: 'solve' }, /region solve/, 1],
    ['another workload', { workload: 'train' }, profile, /other workloads: train/, 0],
    ['another GPU', {}, timed({}, MI250X), /gfx90a → gfx942/, 0],
  ] as const)(
    'is never of %s, and only a workload that is new to this GPU passes without one',
    async ([, key, stored, warning, expected], { world, expect }) => {
      world.origin.store(recordOf(world.root, stored, key));
      const { code, verdict, summary } = await world.job(world.pushTo(), { profile: slow });
      expect([code, verdict]).toEqual([expected, 'no-baseline']);
      expect(summary).toMatch(warning);
    },
  );

  test('may be one whose ROCm version is not known', async ({ world, expect }) => {
    world.withBaseline(timed({}, { ...MI300X, rocm: undefined }));
    expect((await world.job(world.pushTo(), { profile: slow })).verdict).toBe('regression');
  });

  test('names and skips a damaged record', async ({ world, expect }) => {
    const [path, text] = recordOf(world.origin.commit('main'), profile);
    world.origin.store(recordOf(world.root, profile), [path, text.slice(0, 100)]);
    const { verdict, comparison, summary } = await world.job(world.pushTo(), { profile: slow });
    expect([verdict, comparison.baseline?.commit]).toEqual(['regression', world.root]);
    expect(summary).toContain(path);
  });

  test('is not looked for under pull_request_target with the base checked out', async ({ world, expect }) => {
    world.withBaseline();
    const run = { ...world.pushTo(), event: 'pull_request_target', sha: world.root, ref: 'refs/heads/main' };
    const { verdict, summary } = await world.job(run, { profile });
    expect([verdict, world.origin.records().length]).toEqual(['error', 1]);
    expect(summary).toMatch(/the checkout is the base/);
  });
});

describe('recording', () => {
  test.for([
    ['schedule', 'main', {}, 1],
    ['workflow_dispatch', 'release-2', {}, 1],
    ['push', 'feature', {}, 0],
    ['push', 'stable', { 'record-branches': 'stable' }, 1],
    ['workflow_run', 'main', {}, 0],
  ] as const)('%s on %s with %j', async ([event, branch, inputs, records], { world, expect }) => {
    world.origin.commit(branch, {}, [world.root]);
    const { code, outputs } = await world.job(world.push(branch, event), { profile, inputs });
    expect([code, outputs.recorded, world.origin.records().length]).toEqual([0, String(records > 0), records]);
  });

  test('keeps a push that regresses, says so, and does not fail it', async ({ world, expect }) => {
    world.withBaseline();
    world.origin.commit('main');
    const { code, verdict, summary } = await world.job(world.push(), { profile: slow });
    expect([code, verdict, world.origin.records().length]).toEqual([0, 'regression', 2]);
    expect(summary).toMatch(/regressed/);
    expect(summary).toMatch(/recorded/i);
  });

  test('fails a push to another branch that regresses from where it left main', async ({ world, expect }) => {
    world.withBaseline();
    world.origin.commit('feature', {}, [world.root]);
    expect(await world.job(world.push('feature'), { profile: slow })).toMatchObject({ code: 1, verdict: 'regression' });
  });

  test("leaves out a checkout of another commit than the run's, and says so", async ({ world, expect }) => {
    const checkout = world.origin.commit('feature', {}, [world.root]);
    const { summary } = await world.job(world.push('main', 'workflow_dispatch'), { profile, checkout });
    expect([summary, world.origin.records()]).toEqual([expect.stringMatching(/No baseline was recorded/), []]);
  });

  test('refuses a profile that was cut short', async ({ world, expect }) => {
    const { code, verdict } = await world.job(world.push(), { profile: { ...profile, partial: true } });
    expect([code, verdict, world.origin.records()]).toEqual([1, 'error', []]);
  });
});

describe('drift', () => {
  test('is reported when small slowdowns have each passed', async ({ world, expect }) => {
    const commits = world.origin.commits('main', Array(24).fill({}));
    world.origin.store(...commits.map((commit, index) => recordOf(commit, timed({ gemm: 1000 * 1.008 ** index }))));
    world.origin.commit('main');
    const { code, comparison } = await world.job(world.push(), { profile: timed({ gemm: 1000 * 1.008 ** 24 }) });
    expect(code).toBe(0);
    expect(comparison.findings).toContainEqual(expect.objectContaining({ kind: 'drift', kernel: 'gemm' }));
  });
});

describe('baseline-dir', () => {
  const inputs = { 'baseline-dir': 'perf/baselines' };
  const inFolder = ([path, text]: [string, string]) => [`perf/baselines/${path}`, text] as const;

  test('is read from the base, and a pull request that edits it is shown to', async ({ world, expect }) => {
    const [path, text] = inFolder(recordOf(world.root, profile));
    world.origin.commit('main', { [path]: text });
    const run = world.pushTo(world.openPull(), { [path]: recordOf(world.root, slow)[1] });
    const { verdict, summary } = await world.job(run, { profile: slow, inputs });
    expect(verdict).toBe('regression');
    expect(summary).toMatch(/changes its own baseline/);
  });

  test('holds files that were recorded on a commit that a squash replaced', async ({ world, expect }) => {
    world.origin.commit('main', Object.fromEntries([inFolder(recordOf('f'.repeat(40), profile))]));
    const { verdict, summary } = await world.job(world.pushTo(), { profile: slow, inputs });
    expect(verdict).toBe('regression');
    expect(summary).not.toMatch(/changes its own/);
  });

  test('is read from a sparse checkout, which gains no object', async ({ world, expect }) => {
    world.origin.commit('main', Object.fromEntries([inFolder(recordOf(world.root, profile))]));
    git(world.origin.path, ['config', 'uploadpack.allowFilter', 'true']);
    const objects = (workspace: string) => git(workspace, ['count-objects', '-v']);
    let before = '';
    const prepare = (workspace: string) => {
      git(workspace, ['clone', '--sparse', '--filter=blob:none', '--depth=1', `file://${world.origin.path}`, '.']);
      before = objects(workspace);
    };
    const stored = join(world.folder, 'profile.json');
    writeFileSync(stored, serializeProfile(slow));
    const job = await world.job(world.push(), { checkout: false, prepare, inputs: { ...inputs, profile: stored } });
    expect([job.verdict, objects(job.workspace)]).toEqual(['regression', before]);
  });

  test('gets a file from a push, with word of how to commit it', async ({ world, expect }) => {
    const { summary, workspace } = await world.job(world.push(), { profile, inputs });
    const path = git(workspace, ['ls-files', '--others', 'perf']);
    expect(JSON.parse(readFileSync(join(workspace, path), 'utf8')).commit).toBe(world.root);
    expect(summary).toMatch(/git add/);
    expect(world.origin.records()).toEqual([]);
  });
});
