import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { act, hasAct } from '../support/github/act.ts';
import { FORBIDDEN } from '../support/github/double.ts';
import { unzip } from '../support/github/unzip.ts';
import { type Run, test, type World } from '../support/github/world.ts';
import { commitWorkingTree } from '../support/release.ts';
import { BENCH } from '../support/simulator.ts';

const hasActionlint = spawnSync('actionlint', ['--version']).status === 0;

test.skipIf(!hasActionlint)('every workflow passes actionlint', ({ expect }) => {
  const files = ['examples/workflows', '.github/workflows'].flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((file) => join(folder, file)),
  );
  const options = { cwd: ROOT, encoding: 'utf8' } as const;
  const { status, stdout } = spawnSync('actionlint', ['-config-file', '.github/actionlint.yaml', ...files], options);
  expect([status, stdout]).toEqual([0, '']);
});

const BAD = { 'bench.args': '--bank-conflicts' };

/** Gives the repository something to build, and a way to run its workflows. */
function project(world: World, settings = 'counters: none') {
  const Makefile = `bench:\n\tmkdir -p build && ln -sf ${BENCH} build/bench\n`;
  world.origin.commit('main', { Makefile, 'rocprof-gate.yml': settings });
  const action = commitWorkingTree(world.newFolder());
  return (workflow: string, run: Run) => act(world, workflow, run, action);
}

describe.skipIf(!hasAct)('under act', { timeout: 300_000 }, () => {
  test('one step: a push records, a clean change passes, a bad one fails, and its fix updates the comment', async ({
    world,
    expect,
  }) => {
    const { comments, artifacts } = world.github;
    const run = project(world, '');
    expect(await run('one-step.yml', world.push())).toMatchObject({ passed: true });
    expect(world.origin.records()).toHaveLength(1);
    expect(await run('one-step.yml', world.pushTo())).toMatchObject({
      passed: true,
      log: expect.stringContaining('verdict=pass'),
    });

    const pull = world.openPull();
    expect(await run('one-step.yml', world.pushTo(pull, BAD))).toMatchObject({ passed: false });
    expect(comments[1]?.body).toMatch(/regressed[\s\S]*transpose/);
    const id = comments[1]?.body.match(/Data\]\(.*?artifacts\/(\d+)/)?.[1];
    const download = await fetch(`${world.github.api}/repos/acme/solver/actions/artifacts/${id}/zip`);
    expect(JSON.parse(unzip(Buffer.from(await download.arrayBuffer()))['comparison.json'] ?? '').verdict).toBe(
      'regression',
    );

    expect(await run('one-step.yml', world.pushTo(pull, { 'bench.args': '' }))).toMatchObject({ passed: true });
    expect([comments.length, artifacts.length]).toEqual([2, 9]);
    expect(comments[1]?.body).not.toMatch(/regressed/);
  });

  test('a matrix: four jobs, one comment', async ({ world, expect }) => {
    const run = project(world);
    expect(await run('matrix.yml', world.push())).toMatchObject({ passed: true });
    expect(world.origin.records()).toHaveLength(4);
    expect(await run('matrix.yml', world.pushTo(world.openPull(), BAD))).toMatchObject({ passed: false });
    expect(world.github.comments).toMatchObject([
      { body: expect.stringMatching(/bench-20[\s\S]*bench-60[\s\S]*transpose/) },
    ]);
  });

  test('a fork: its own run fails, and the second workflow comments', async ({ world, expect }) => {
    const run = project(world);
    expect(await run('forks.yml', world.push())).toMatchObject({ passed: true });
    const pull = world.openPull('main', 'stranger');
    const measured = world.pushTo(pull, BAD);
    world.github.intercept(/^POST .*\/comments$/, FORBIDDEN, 1);
    expect(await run('forks.yml', measured)).toMatchObject({
      passed: false,
      log: expect.stringContaining('pull-requests: write'),
    });

    const ended = world.ended(measured, pull);
    expect(await run('forks-comment.yml', ended)).toMatchObject({ passed: true });
    expect(world.github.comments).toMatchObject([{ body: expect.stringMatching(/regressed[\s\S]*transpose/) }]);
  });

  test('A/B: a bad change fails with nothing stored', async ({ world, expect }) => {
    const run = project(world);
    expect(await run('ab.yml', world.pushTo(world.openPull(), BAD))).toMatchObject({ passed: false });
    expect(world.github.comments).toMatchObject([{ body: expect.stringMatching(/regressed[\s\S]*transpose/) }]);
  });
});
