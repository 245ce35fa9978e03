import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { BUILD, FILES, SLOW } from '../gate/base/project.ts';
import { act, hasAct } from '../support/github/act.ts';
import { TOKEN } from '../support/github/double.ts';
import { git } from '../support/github/origin.ts';
import { test } from '../support/github/world.ts';
import { commitWorkingTree } from '../support/release.ts';
import { BENCH, simulated } from '../support/simulator.ts';

test('a shallow checkout without credentials gets its base with the token, and keeps none', async ({
  world,
  expect,
}) => {
  const base = world.origin.commit('main', FILES);
  const run = world.pushTo(world.openPull(), { source: SLOW });
  const { code, workspace } = await world.job(run, {
    url: `${world.github.url}/acme/solver`,
    inputs: { build: `${BUILD}; env >>.git/seen`, run: BENCH, counters: 'none' },
    env: simulated({}, world.newFolder()).env,
  });
  const read = (path: string) => readFileSync(join(workspace, path), 'utf8');
  expect([code, git(workspace, ['rev-parse', 'HEAD']), read('bench.args')]).toEqual([1, run.sha, SLOW]);
  expect(world.github.comments[0]?.body).toMatch(
    new RegExp(`transpose.*Decided by the base .${base.slice(0, 7)}`, 's'),
  );
  expect(read('.git/config') + read('.git/seen')).not.toMatch(new RegExp(`${TOKEN}|Authorization`));
});

describe.skipIf(!hasAct)('under act', { timeout: 300_000 }, () => {
  test('build gives a slowdown of an unmeasured base to main, and blocks the change that adds its own', async ({
    world,
    expect,
  }) => {
    const Makefile = `bench:\n\tmkdir -p build && ln -sf ${BENCH} build/bench && cp source bench.args\n`;
    const recorded = world.origin.commit('main', { ...FILES, Makefile, 'rocprof-gate.yml': 'counters: none' });
    const action = commitWorkingTree(world.newFolder());
    expect(await act(world, 'one-step.yml', world.push(), action)).toMatchObject({ passed: true });

    const unmeasured = world.origin.commit('main', { source: '--spills' });
    const run = world.pushTo(world.openPull(), { source: `--spills ${SLOW}` });
    expect(await act(world, 'one-step.yml', run, action)).toMatchObject({ passed: false });
    const range = `${recorded.slice(0, 7)}..${unmeasured.slice(0, 7)}`;
    expect(world.github.comments[0]?.body).toMatch(
      new RegExp(`1 kernel regressed.*transpose.*main got slower in .${range}.*stencil7.*Decided by the base`, 's'),
    );
  });
});
