import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { describe } from 'vitest';
import { serializeProfile } from '../../src/profile/file.ts';
import type { Profile } from '../../src/profile/profile.ts';
import { CLI, cli, ROOT } from '../support/cli.ts';
import { TOKEN } from '../support/github/double.ts';
import { GIT_ENV, git, Origin, recordOf, STORE } from '../support/github/origin.ts';
import { MI250X, timed } from '../support/github/timed.ts';
import { test, type World } from '../support/github/world.ts';
import { BENCH, simulated } from '../support/simulator.ts';

const slow = timed({ gemm: 1500 });

function fileOf(world: World, profile: Profile): string {
  const file = join(world.newFolder(), 'profile.json');
  writeFileSync(file, serializeProfile(profile));
  return file;
}

/** A developer's clone, and the command line in it. */
function laptop(world: World, ...cloneOptions: string[]) {
  const cwd = world.newFolder();
  git(cwd, ['clone', '--quiet', ...cloneOptions, `file://${world.origin.path}`, '.']);
  const gate = (...args: string[]) => cli(args, { cwd });
  async function check(profile: Profile, ...args: string[]) {
    const file = fileOf(world, profile);
    const finished = await gate('check', '--name', 'perf', '--profile', file, '--format', 'json', ...args);
    return { ...finished, ...JSON.parse(finished.stdout) };
  }
  return { cwd, gate, check };
}

describe('check', () => {
  test('records, then judges uncommitted work against that, and writes the report files', async ({ world, expect }) => {
    const { cwd, check } = laptop(world);
    expect(await check(timed(), '--record')).toMatchObject({ code: 0, verdict: 'no-baseline' });
    writeFileSync(join(cwd, 'bench.args'), 'edited');
    expect(await check(slow, '--report-dir', 'out')).toMatchObject({ code: 1, baseline: { commit: world.root } });
    expect(readdirSync(join(cwd, 'out'))).toEqual([
      'comparison.json',
      'log.txt',
      'profile.json',
      'report.html',
      'report.md',
    ]);
    expect(await check(slow, '--record')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/bench.args has uncommitted/),
    });
    expect(world.origin.records()).toHaveLength(1);
  });

  test.for([[[]], [['--depth=1']]])(
    'takes the merge base in a clone made with %j',
    async ([options], { world, expect }) => {
      world.origin.commits('feature', [{}, {}], [world.root]);
      world.origin.store(recordOf(world.root, timed()), recordOf(world.origin.commit('main'), slow));
      const { check } = laptop(world, '--branch=feature', ...(options ?? []));
      expect(await check(slow)).toMatchObject({ code: 1, baseline: { commit: world.root } });
    },
  );

  test.for(['--output', '--report-dir'])(
    'refuses a bad %s before it runs anything',
    async (flag, { world, expect }) => {
      const { code, stderr } = await laptop(world).gate('check', flag, 'bench.args/out', '--', BENCH);
      expect([code, stderr]).toEqual([2, expect.stringMatching(/^rocprof-gate: bench.args.* cannot be written/)]);
    },
  );

  test('takes the base that it is given', async ({ world, expect }) => {
    const stable = world.origin.commit('stable', {}, [world.root]);
    world.origin.commit('fix', {}, [stable]);
    world.origin.store(recordOf(world.root, timed()), recordOf(stable, slow));
    const { check } = laptop(world, '--branch=fix');
    expect(await check(slow, '--base', 'stable')).toMatchObject({ code: 0, baseline: { commit: stable } });
    expect(await check(slow, '--base', '--all')).toMatchObject({ code: 2, error: expect.stringMatching(/--base is/) });
  });

  test.for([
    ['regression', false, 0],
    ['no-baseline', false, 1],
    ['never', true, 0],
    ['warning', true, 1],
  ] as const)(
    'with --fail-on %s, and a baseline %s, exits with %i',
    async ([failOn, stored, code], { world, expect }) => {
      if (stored) world.withBaseline();
      expect((await laptop(world).check(slow, '--fail-on', failOn)).code).toBe(code);
    },
  );

  test('needs no remote with baseline-dir, and says so without', async ({ world, expect }) => {
    const { cwd, check } = laptop(world);
    git(cwd, ['remote', 'remove', 'origin']);
    expect(await check(slow)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/no remote named origin.*baseline-dir/),
    });
    await check(timed(), '--record', '--baseline-dir', 'perf');
    git(cwd, ['add', 'perf']);
    git(cwd, ['commit', '--message', 'Record a baseline']);
    expect((await check(slow, '--baseline-dir', 'perf')).code).toBe(1);
    expect((await check(slow, '--baseline-dir', '..')).error).toMatch(/inside the repository/);
  });

  test("finds the workflow's baselines with no name, from a subfolder, in a clone of a fork", async ({
    world,
    expect,
  }) => {
    world.origin.commit('main', { 'rocprof-gate.yml': 'threshold: 20%\nprofile: out/profile.json' });
    world.origin.store(recordOf(world.origin.commit('main'), timed()));
    const { cwd } = laptop(world);
    git(cwd, ['remote', 'rename', 'origin', 'upstream']);
    git(cwd, ['remote', 'add', 'origin', new Origin(join(world.folder, 'fork')).path]);
    mkdirSync(join(cwd, 'src'));
    cpSync(fileOf(world, slow), join(cwd, 'out/profile.json'));
    const check = () => cli(['check', '--format', 'json'], { cwd: join(cwd, 'src') });
    expect(JSON.parse((await check()).stdout)).toMatchObject({ verdict: 'regression', threshold: 0.2 });

    world.origin.store(recordOf(world.root, timed(), { workload: 'train' }));
    expect(await check()).toMatchObject({ code: 2, stderr: expect.stringMatching(/perf, train.*--name/) });
  });

  test('finds the baselines of the repository that origin was forked from', async ({ world, expect }) => {
    world.withBaseline();
    const { github } = world;
    const { cwd } = laptop(world);
    git(cwd, ['push', '--quiet', new Origin(join(world.folder, 'stranger/solver')).path, 'main']);
    git(cwd, ['remote', 'set-url', 'origin', `${github.url}/stranger/solver`]);
    github.intercept(/^GET \/repos\/stranger\/solver$/, { json: { parent: { full_name: 'acme/solver' } } });
    const env = {
      ...GIT_ENV,
      GITHUB_SERVER_URL: github.url,
      GITHUB_API_URL: github.api,
      ROCPROF_GATE_GITHUB_TOKEN: TOKEN,
    };
    expect((await cli(['check', '--profile', fileOf(world, slow)], { cwd, env })).code).toBe(1);
  });

  test("takes one job's baselines from a matrix's, and does not pass without", async ({ world, expect }) => {
    const sizes = [{ size: 1 }, { size: 2 }];
    const run = world.push();
    for (const [index, profile] of [timed(), slow].entries()) await world.job(run, { profile, matrix: [sizes, index] });
    const { check } = laptop(world);
    expect(await check(slow)).toMatchObject({ code: 1, verdict: 'no-baseline' });
    expect((await check(slow, '--matrix', '{"size":1}')).verdict).toBe('regression');
    expect((await check(slow, '--matrix', '{"size":2}')).verdict).toBe('pass');
  });

  test('records an older commit, and never a subset', async ({ world, expect }) => {
    world.origin.commit('main');
    const { cwd, check } = laptop(world);
    git(cwd, ['checkout', '--quiet', world.root]);
    expect((await check(slow, '--record', '--subset')).error).toMatch(/subset cannot be a baseline/);
    await check(slow, '--record');
    expect(world.origin.records()).toEqual([expect.stringContaining(world.root)]);
  });

  test("leaves no earlier run's profile in the report folder when it fails", async ({ world, expect }) => {
    const { cwd, gate, check } = laptop(world);
    await check(timed(), '--report-dir', 'out');
    expect((await gate('check', '--profile', 'absent.json', '--report-dir', 'out')).code).toBe(2);
    expect(existsSync(join(cwd, 'out/profile.json'))).toBe(false);
  });

  const gitlab = load(readFileSync(join(ROOT, 'examples/other-ci/gitlab-ci.yml'), 'utf8')) as {
    perf: { script: string[] };
  };
  const jenkins = readFileSync(join(ROOT, 'examples/other-ci/Jenkinsfile'), 'utf8').split("'''")[1];
  test.for([
    [
      'GitLab',
      gitlab.perf.script[0],
      {},
      { CI_MERGE_REQUEST_IID: '1', CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main' },
      { CI_MERGE_REQUEST_LABELS: 'docs,perf-accepted' },
    ],
    ['Jenkins', jenkins, { BRANCH_NAME: 'main' }, { CHANGE_TARGET: 'main' }, { PERF_ACCEPTED: 'true' }],
  ] as const)(
    "records, blocks and accepts in %s's recipe",
    ([, script, onMain, onChange, accepting], { world, expect }) => {
      const { cwd } = laptop(world);
      const job = (profile: Profile, variables: object) => {
        const env = { ...GIT_ENV, PATH: process.env.PATH, ROCPROF_GATE_PROFILE: fileOf(world, profile), ...variables };
        return spawnSync('bash', ['--norc', '-ec', `rocprof-gate() { node ${CLI} "$@"; }\n${script}`], { cwd, env })
          .status;
      };
      expect(job(timed(), onMain)).toBe(0);
      git(cwd, ['commit', '--allow-empty', '--message', 'A change']);
      expect([job(slow, onChange), job(slow, { ...onChange, ...accepting })]).toEqual([1, 0]);
    },
  );

  test('outside a repository says what to use instead', async ({ world, expect }) => {
    const finished = await cli(['check', '--', 'true'], { cwd: world.newFolder() });
    expect(finished).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/not a git checkout.*"measure"/),
    });
  });

  test("judges the example workload by this repository's stored baselines", async ({ world, expect }) => {
    const { cwd } = laptop(world);
    const env = { ...GIT_ENV, ...simulated({}, world.newFolder()).env };
    const gate = (...args: string[]) => cli(args, { cwd, env });
    cpSync(join(ROOT, 'baselines'), join(cwd, 'baselines'), { recursive: true });
    git(cwd, ['add', '--all']);
    git(cwd, ['commit', '--message', 'Add baselines']);
    const check = (...args: string[]) =>
      gate('check', '--name', 'example', '--baseline-dir', 'baselines', '--', BENCH, ...args);
    expect(await check()).toMatchObject({ code: 0, stdout: expect.stringMatching(/No regression.*against/) });
    expect(await check('--spills')).toMatchObject({ code: 1, stdout: expect.stringMatching(/stencil7.*spill/s) });
  });
});

test('prune keeps what each branch and tag needs, and a clone no longer gets the rest', async ({ world, expect }) => {
  git(world.origin.path, ['config', 'receive.denyNonFastForwards', 'false']);
  const commits = world.origin.commits('main', Array(12).fill({}));
  world.origin.commit('release/1', {}, [commits[2] as string]);
  git(world.origin.path, ['tag', 'v2', commits[6] as string]);
  const dated = (commit: string, at: number): [string, string] => {
    const [path, text] = recordOf(commit, { ...timed(), commit });
    return [path.replace(/-\d{8}T\d\d/, `-2026010${at === 0 ? 1 : 9}T${10 + at}`), text];
  };
  world.origin.store(...commits.map(dated).filter((_, at) => at !== 6));
  const { gate, check } = laptop(world, '--depth=1');

  expect((await gate('prune', '--keep', '2', '--dry-run')).stdout).toMatch(/Would remove 5 of 11 records/);
  expect(world.origin.records()).toHaveLength(11);
  await gate('prune', '--keep', '2');
  const kept = commits.flatMap((commit, at) => (world.origin.records().join().includes(commit) ? at : []));
  expect([kept, git(world.origin.path, ['rev-list', '--count', STORE])]).toEqual([[0, 1, 2, 5, 10, 11], '1']);
  expect((await check(slow)).verdict).toBe('regression');
});

test('prune leaves the records of a branch or repository that it does not know', async ({ world, expect }) => {
  const commits = world.origin.commits('stable', Array(4).fill({}), [world.root]);
  world.origin.store(...commits.map((commit) => recordOf(commit, { ...timed(), commit })));
  const { gate } = laptop(world);
  const prune = async (...args: string[]) => (await gate('prune', '--keep', '1', '--dry-run', ...args)).stdout;
  expect(await prune()).toMatch(/Would remove 0 of 4/);
  expect(await prune('--record-branches', 'stable')).toMatch(/Would remove [1-3] of 4/);
});

describe('history', () => {
  test("prints a kernel's series in each environment, and where it stepped", async ({ world, expect }) => {
    const commits = world.origin.commits('main', Array(12).fill({}));
    const records = commits.map((commit, index) => recordOf(commit, index < 7 ? timed() : slow));
    world.origin.store(...records, recordOf(world.root, timed({}, MI250X)));
    const { gate } = laptop(world, '--depth=1');

    const { series } = JSON.parse((await gate('history', 'gem*', '--format', 'json')).stdout);
    expect(series).toMatchObject([
      { environment: expect.stringMatching(/^mi250x/) },
      { kernels: [{ kernel: 'gemm' }] },
    ]);
    expect(series[1].kernels[0].points.filter(({ step }: { step?: boolean }) => step)).toMatchObject([
      { commit: commits[7] },
    ]);
    const { stdout } = await gate('history', 'gemm');
    expect([stdout.includes(commits[7]?.slice(0, 7) ?? ''), stdout.includes('copy')]).toEqual([true, false]);
    expect(await gate('history', 'fft')).toMatchObject({ code: 2, stderr: expect.stringMatching(/No kernel matches/) });
  });

  test('says how to record when nothing is stored', async ({ world, expect }) => {
    expect(await laptop(world).gate('history')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/check --record/),
    });
  });
});
