import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { search } from '../../../src/gate/base/search.ts';
import { git } from '../../support/github/origin.ts';
import { test, type World } from '../../support/github/world.ts';
import { FILES, project, SLOW } from './project.ts';

/** A commit of main for each source. One that reads "broken" does not build. */
function withHistory(world: World, sources: string[]) {
  const made = project(world, { 'build.sh': `! grep -q broken source && ${FILES['build.sh']}` });
  const commits = world.origin.commits(
    'main',
    sources.map((source, index) => ({ source, version: String(index) })),
  );
  git(made.cwd, ['pull', '--quiet']);
  const bisect = (...args: string[]) => made.gate(['bisect', '--good', made.first, '--max-runs', '2', ...args]);
  return { ...made, commits, bisect };
}

describe('bisect', () => {
  test('names the commit behind the main slowdown, past a small one and one that does not build', async ({
    world,
    expect,
  }) => {
    const small = '--slowdown 5 --kernel saxpy';
    const { bisect, commits, state } = withHistory(world, [
      small,
      small,
      'broken',
      small,
      `${small} ${SLOW}`,
      `${small} ${SLOW}`,
    ]);
    const { code, commit, steps, comparison, stderr } = await bisect();
    expect([code, commit]).toEqual([0, commits[4]]);
    expect(steps).toContainEqual({ commit: commits[2], mark: 'skipped' });
    expect(JSON.stringify(comparison.findings)).toMatch(/transpose/);
    expect(stderr).toMatch(/Searching 6 commits.*Trying \w+, with about 3 steps left.*skipped: it did not build/s);
    expect(state()).toEqual(['main', '', `${small} ${SLOW}`]);
  });

  test('is sure of a modest slowdown between two commits in the middle', async ({ world, expect }) => {
    const slow = '--slowdown 9 --kernel gemm';
    const { bisect, commits } = withHistory(world, ['', slow, slow]);
    expect(await bisect('--max-runs', '8')).toMatchObject({
      commit: commits[1],
      comparison: { verdict: 'regression' },
    });
  });

  test('lists the commits that it cannot tell apart', async ({ world, expect }) => {
    const { bisect, commits } = withHistory(world, ['broken', SLOW, '']);
    const { stdout } = await bisect('--bad', 'HEAD~', '--format', 'text');
    const [broken, slow] = commits.map((commit) => commit.slice(0, 7));
    expect(stdout).toMatch(new RegExp(`transpose.*one of these.*\n  ${broken} A change\n  ${slow} A change\n$`, 's'));
  });

  test('searches nothing if the ends are alike', async ({ world, expect }) => {
    const { bisect } = withHistory(world, [SLOW, '']);
    expect(await bisect()).toMatchObject({ code: 1, suspects: [], steps: [] });
  });

  test('refuses bad ends and uncommitted work', async ({ world, expect }) => {
    const { bisect, cwd, first, state } = withHistory(world, ['', 'broken']);
    const refused = (why: RegExp) => ({ code: 2, stderr: expect.stringMatching(why) });
    expect(await bisect('--good', 'v9')).toMatchObject(refused(/--good is "v9"/));
    expect(await bisect('--good', 'HEAD', '--bad', first)).toMatchObject(refused(/not among the first parents/));
    git(cwd, ['switch', '--quiet', '--detach', 'HEAD~']);
    expect(await bisect('--bad', 'main')).toMatchObject(refused(/--bad commit did not build/));
    writeFileSync(join(cwd, 'source'), 'mine');
    expect(await bisect()).toMatchObject(refused(/source has uncommitted changes/));
    expect(state()).toEqual(['', 'M source', '']);
  });

  test('keeps its answer if what is checked out does not build', async ({ world, expect }) => {
    const { bisect, commits } = withHistory(world, [SLOW, 'broken']);
    const warnings = [expect.stringMatching(/was not built again/)];
    expect(await bisect('--bad', 'HEAD~')).toMatchObject({ code: 0, commit: commits[0], warnings });
  });

  test('puts the checkout back after a cancel', async ({ world, expect }) => {
    const { interrupt, first, state } = withHistory(world, [SLOW]);
    const build = 'cp source bench.args; test -s source || { echo yes >.git/hanging; sleep 60; }';
    expect(await interrupt(['bisect', '--good', first, '--build', build], '.git/hanging', 'SIGTERM')).toMatchObject({
      code: 2,
    });
    expect(state()).toEqual(['main', '', SLOW]);
  });
});

test('the search brackets the first bad commit as tightly as the broken ones allow', async ({ expect }) => {
  const length = 9;
  for (let broken = 0; broken < 2 ** (length - 2); broken++) {
    const works = (place: number) => ((broken << 1) & (1 << place)) === 0;
    const places = [...Array(length).keys()].filter(works);
    for (let culprit = 1; culprit < length; culprit++) {
      let steps = 0;
      const found = await search(length, async (place) => {
        steps++;
        return !works(place) ? 'skipped' : place < culprit ? 'good' : 'bad';
      });
      expect(found).toEqual([places.findLast((place) => place < culprit), places.find((place) => place >= culprit)]);
      if (broken === 0) expect(steps).toBe(3);
    }
  }
});
