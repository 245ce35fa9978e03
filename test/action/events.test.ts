// What is measured, and against what, under each event and kind of checkout.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { git, Origin, recordOf } from '../support/github/origin.ts';
import { timed } from '../support/github/timed.ts';
import { test } from '../support/github/world.ts';

const profile = timed();
const slow = timed({ gemm: 1500 });

describe('the wrong code is an error', () => {
  test('with the base checked out under pull_request', async ({ world, expect }) => {
    world.withBaseline();
    const { verdict, summary } = await world.job(world.pushTo(), { profile, checkout: world.root });
    expect([verdict, summary]).toEqual(['error', expect.stringMatching(/checkout is the base/)]);
  });

  test("with a profile of another commit, though a pull request's head stands for its merge", async ({
    world,
    expect,
  }) => {
    world.withBaseline();
    const pull = world.openPull();
    const run = world.pushTo(pull);
    const { verdict, summary } = await world.job(run, { profile: { ...profile, commit: world.root } });
    expect([verdict, summary]).toEqual(['error', expect.stringMatching(/profile is of commit/)]);
    expect((await world.job(run, { profile: { ...profile, commit: pull.head.sha } })).verdict).toBe('pass');
  });
});

test.for([
  ['issue_comment', { issue: { number: 1, pull_request: {} } }, {}],
  ['workflow_dispatch', {}, { 'pull-request': '1' }],
] as const)(
  '%s reports to its pull request, and refuses the default checkout',
  async ([event, payload, inputs], { world, expect }) => {
    world.withBaseline();
    const { sha: merge } = world.pushTo();
    const run = () => world.run(event, world.root, 'refs/heads/main', payload);
    const refused = await world.job(run(), { profile, inputs });
    expect([refused.verdict, refused.summary]).toEqual(['error', expect.stringContaining('refs/pull/1/merge')]);
    expect((await world.job(run(), { profile: slow, inputs, checkout: merge })).verdict).toBe('regression');
    expect(world.github.comments).toMatchObject([{ pull: 1, body: expect.stringMatching(/regressed/) }]);
    expect(world.origin.records()).toHaveLength(1);
  },
);

test("a manual run on a pull request's branch reports to it", async ({ world, expect }) => {
  world.withBaseline();
  world.pushTo();
  expect((await world.job(world.push('change-1', 'workflow_dispatch'), { profile: slow })).code).toBe(1);
  expect(world.github.comments).toMatchObject([{ pull: 1 }]);
});

describe('the baseline is found', () => {
  test("with the fork's repository checked out", async ({ world, expect }) => {
    world.withBaseline();
    const fork = new Origin(join(world.folder, 'stranger/solver'));
    const pull = world.openPull('main', 'stranger');
    Object.assign(pull.head, { repo: { full_name: 'stranger/solver' } });
    const run = world.pushTo(pull);
    expect((await world.job(run, { profile: slow, checkout: pull.head.sha, url: fork.path })).verdict).toBe(
      'regression',
    );
  });

  test("for a tag, in its release's own past", async ({ world, expect }) => {
    const release = world.origin.commit('release/1.0', {}, [world.root]);
    world.origin.store(recordOf(world.root, profile), recordOf(release, { ...slow, accepted: true }));
    const { verdict, comparison } = await world.job(world.run('push', release, 'refs/tags/v1.0'), { profile: slow });
    expect([verdict, comparison.baseline?.commit]).toEqual(['pass', release]);
  });

  test('past a stale origin/main in a workspace that is used again', async ({ world, expect }) => {
    const newer = world.origin.commit('main');
    world.origin.store(recordOf(world.root, profile), recordOf(newer, { ...slow, accepted: true }));
    world.origin.commit('feature', {}, [newer]);
    const prepare = (workspace: string) => {
      git(workspace, ['fetch', '--quiet', '--unshallow', 'origin', 'feature']);
      git(workspace, ['update-ref', 'refs/remotes/origin/main', world.root]);
    };
    expect((await world.job(world.push('feature'), { profile: slow, prepare })).verdict).toBe('pass');
  });

  test("in another user's workspace, by a git that takes safe.directory from files alone", async ({
    world,
    expect,
  }) => {
    world.withBaseline();
    const tools = world.newFolder();
    const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
    const script = `#!/bin/sh
      case $PWD in */workspace) export GIT_TEST_ASSUME_DIFFERENT_OWNER=1;; esac
      [ "$GIT_CONFIG_KEY_0" = safe.directory ] && export GIT_CONFIG_KEY_0=unknown.key
      exec ${real} "$@"`;
    writeFileSync(join(tools, 'git'), script, { mode: 0o755 });
    const env = { PATH: `${tools}:${process.env.PATH}` };
    expect((await world.job(world.pushTo(), { profile: slow, env })).verdict).toBe('regression');
  });

  test('in another repository', async ({ world, expect }) => {
    const other = new Origin(join(world.folder, 'acme/baselines'));
    const inputs = { 'baseline-remote': 'acme/baselines' };
    await world.job(world.push(), { profile, inputs });
    expect([other.records().length, world.origin.records()]).toEqual([1, []]);
    expect((await world.job(world.pushTo(), { profile: slow, inputs })).verdict).toBe('regression');
  });
});

test('a git that is too old is named as the cause', async ({ world, expect }) => {
  const tools = world.newFolder();
  writeFileSync(join(tools, 'git'), '#!/bin/sh\n[ "$1" = --version ] && echo git version 2.25.1', { mode: 0o755 });
  const { verdict, summary } = await world.job(world.push(), { profile, env: { PATH: tools } });
  expect([verdict, summary]).toEqual(['error', expect.stringMatching(/2\.25\.1.*2\.31 or later/)]);
});
