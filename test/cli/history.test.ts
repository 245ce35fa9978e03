import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as check, describe, test as plainTest } from 'vitest';
import { webUrl } from '../../src/git/web-url.ts';
import type { Profile } from '../../src/profile/profile.ts';
import { plainText } from '../../src/report/phrase.ts';
import type { TrendData } from '../../src/report/trend/data.ts';
import { cli } from '../support/cli.ts';
import { git, recordOf } from '../support/github/origin.ts';
import { MI250X, timed } from '../support/github/timed.ts';
import { test, type World } from '../support/github/world.ts';
import { job, slowed } from '../support/workloads.ts';

function shallowClone(world: World) {
  const cwd = world.newFolder();
  git(cwd, ['clone', '--quiet', '--depth=1', `file://${world.origin.path}`, '.']);
  return { cwd, history: (...args: string[]) => cli(['history', ...args], { cwd }) };
}

const dataOf = (html: string): TrendData => JSON.parse(/id="report-data">(.*)<\/script>/.exec(html)?.[1] ?? '');

const on = (profile: Profile, rocm: string, card: string): Profile => ({
  ...profile,
  environment: { ...profile.environment, rocm, card },
});

describe('history --format html', () => {
  test('follows a workload across gaps, cards and ROCm versions, and each GPU apart', async ({ world, expect }) => {
    const commits = world.origin.commits('main', Array(20).fill({}));
    const records = commits.flatMap((commit, at) => {
      const profile = on(timed({ gemm: at < 9 ? 1000 : 1500 }), at < 15 ? '7.0' : '7.1', at < 12 ? '05' : '25');
      return at === 7 || at === 8 || at === 19 ? [] : [recordOf(commit, { ...profile, accepted: at === 9 })];
    });
    world.origin.store(...records, recordOf(commits[3], timed({}, MI250X)), recordOf(commits[4], timed({}, MI250X)));
    const { cwd, history } = shallowClone(world);

    expect(await history('--format', 'html', '--output', 'site/index.html')).toMatchObject({ code: 0, stdout: '' });
    const data = dataOf(readFileSync(join(cwd, 'site/index.html'), 'utf8'));
    expect(data.commits).toMatchObject(commits.map((id) => ({ id: id.slice(0, 12), subject: 'A change' })));
    expect(data.workloads).toMatchObject([
      { commits: [3, 4], head: 19 },
      {
        commits: [0, 1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18],
        head: 19,
        accepted: [7],
        rocm: [
          [0, '7.0'],
          [13, '7.1'],
        ],
        cards: [
          [0, '05'],
          [10, '25'],
        ],
      },
    ]);
    const levels = data.workloads[1].charts.find(({ title }) => JSON.stringify(title) === '[{"code":"gemm"}]')?.levels;
    expect(levels).toMatchObject([
      { first: 0, last: 6 },
      { first: 7, last: 16 },
    ]);
    expect((await history('gemm')).stdout).toMatch(new RegExp(`${commits[9].slice(0, 7)} .* \\+50% +← step, accepted`));
  });

  test('draws time per lap and each figure, with a band that holds their noise', async ({ world, expect }) => {
    const records = world.origin.commits('main', Array(16).fill({})).map((commit, at) => {
      const profile = job(slowed('gemm', at < 8 ? 1 : 1.5), { noise: 0.004 });
      const runs = profile.runs.map((run) => ({ ...run, figures: { iterations: at < 12 ? 100 : 130 } }));
      return recordOf(commit, { ...profile, runs, variant: 'fp16' });
    });
    world.origin.store(...records);
    const [{ title, charts }] = dataOf((await shallowClone(world).history('--format', 'html')).stdout).workloads;
    expect(plainText(title)).toBe('perf (fp16) on MI300X');
    expect(charts.map((chart) => [plainText(chart.title), ...chart.levels.map(({ first }) => first)])).toEqual([
      ['Time per lap', 0, 8],
      ['Figure iterations', 0, 12],
      ['gemm<float>', 0, 8],
      ['transpose', 0],
      ['reduce', 0],
    ]);
    const {
      values,
      levels: [{ band, value }],
    } = charts[3];
    expect(values.filter((each) => each && each >= band[0] && each <= band[1]).length).toBeGreaterThanOrEqual(14);
    expect(band[1] / value).toBeLessThan(1.03);
  });

  test('lists a thousand workloads, and names the record that is damaged', async ({ world, expect }) => {
    const [profile, names] = [timed(), Array.from({ length: 1001 }, (_, at) => `w${at}`)];
    const records = names.map((workload) => recordOf(world.root, { ...profile, workload }, { workload }));
    records[500][1] = '{';
    world.origin.store(...records);
    const { stdout, stderr } = await shallowClone(world).history('--format', 'html');
    const { workloads, warnings } = dataOf(stdout);
    expect([workloads.length, warnings.length]).toEqual([1000, 1]);
    expect(stderr).toContain('w500/');
  });
});

plainTest.each([
  ['https://user:secret@github.com/team/solver.git', 'https://github.com/team/solver'],
  ['git@github.com:team/solver.git', 'https://github.com/team/solver'],
  ['ssh://git@git.example.org:2222/group/team/solver', 'https://git.example.org/group/team/solver'],
  ['http://forge:3000/team/solver/?token=secret', 'http://forge:3000/team/solver'],
  ['work:team/solver', undefined],
  ['file:///srv/solver.git', undefined],
  ['../solver', undefined],
])('commits of the remote %s link to %s', (remote, url) => check(webUrl(remote)).toBe(url));
