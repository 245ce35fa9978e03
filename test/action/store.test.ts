import type { ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe } from 'vitest';
import { FORBIDDEN, TOKEN } from '../support/github/double.ts';
import { git, recordOf, STORE } from '../support/github/origin.ts';
import { timed } from '../support/github/timed.ts';
import { rerun, test, type World } from '../support/github/world.ts';
import { BENCH, simulated } from '../support/simulator.ts';

const profile = timed();
const PUSH = /^POST .*git-receive-pack/;
const overHttp = (world: World) => ({ profile, url: `${world.github.url}/acme/solver` });

function contentsOf(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
  return Object.fromEntries(
    files.filter((file) => statSync(file).isFile()).map((file) => [file, readFileSync(file, 'latin1')]),
  );
}

describe('nothing is lost', () => {
  test('when twenty jobs record at once, the first of them creating the branch', async ({ world, expect }) => {
    const run = world.push();
    const names = Array.from({ length: 20 }, (_, index) => `job${index}`);
    const jobs = await Promise.all(names.map((name) => world.job(run, { profile, name })));
    expect(jobs.map(({ code }) => code)).toEqual(names.map(() => 0));
    expect(world.origin.records().map((path) => path.split('/')[0])).toEqual(names.toSorted());
  });

  test('when a commit is measured again', async ({ world, expect }) => {
    const run = world.push();
    await world.job(run, { profile });
    const [first] = world.origin.records();
    await world.job(rerun(run), { profile });
    expect(world.origin.records()).toEqual([first, expect.stringContaining(world.root)]);
  });

  test('when another job lands between our fetch and our push', async ({ world, expect }) => {
    world.withBaseline();
    world.github.intercept(
      PUSH,
      () => void world.origin.store(recordOf(world.root, profile, { workload: 'rival' })),
      2,
    );
    expect((await world.job(world.push(), overHttp(world))).code).toBe(0);
    expect(world.origin.records()).toHaveLength(4);
  });

  test('or doubled, when a push lands but its answer does not', async ({ world, expect }) => {
    world.github.intercept(PUSH, async (_, serve) => (await serve()) && { status: 502 }, 1);
    expect((await world.job(world.push(), overHttp(world))).code).toBe(0);
    expect(world.origin.records()).toHaveLength(1);
  });

  test.for([
    ['while it fetches', /^POST .*git-upload-pack/, 0, 1],
    ['halfway through its push', PUSH, 0.5, 1],
    ['just after its push', PUSH, 1, 2],
  ] as const)('when a job is killed %s', async ([, moment, sent, records], { world, expect }) => {
    world.withBaseline();
    const started = (child: ChildProcess) =>
      world.github.intercept(
        moment,
        async (request, serve) => {
          request.body = request.body.subarray(0, request.body.length * sent);
          const reply = await serve();
          process.kill(-(child.pid as number), 'SIGKILL');
          return reply;
        },
        1,
      );
    expect((await world.job(world.push(), { ...overHttp(world), started })).code).toBeNull();
    git(world.origin.path, ['fsck', '--strict']);
    expect(world.origin.records()).toHaveLength(records);
    expect((await world.job(world.push(), { profile })).code).toBe(0);
    expect(world.origin.records()).toHaveLength(records + 1);
  });

  test.for(['SIGINT', 'SIGTERM'] as const)(
    'or recorded, after %s during a stalled push',
    async (signal, { world, expect }) => {
      const started = (child: ChildProcess) =>
        world.github.intercept(PUSH, () => new Promise(() => child.kill(signal)), 1);
      const { verdict, summary } = await world.job(world.push(), { ...overHttp(world), started });
      expect([verdict, summary, world.origin.records()]).toEqual(['error', expect.stringMatching(/cancelled/), []]);
    },
  );

  test('from the checkout, where no byte changes', async ({ world, expect }) => {
    world.withBaseline();
    world.origin.commit('main');
    let before = {};
    const prepare = (workspace: string) => {
      before = contentsOf(workspace);
    };
    const { workspace, verdict } = await world.job(world.push(), { profile, prepare });
    expect(verdict).toBe('pass');
    expect(contentsOf(workspace)).toEqual(before);
  });

  test('from a branch of source code, which is refused as a store', async ({ world, expect }) => {
    const { verdict, summary } = await world.job(world.push(), { profile, inputs: { 'baseline-branch': 'main' } });
    expect([verdict, git(world.origin.path, ['rev-parse', 'main'])]).toEqual(['error', world.root]);
    expect(summary).toMatch(/holds other files than baselines/);
  });
});

describe('the remote', () => {
  test("is the workflow's repository when there is no checkout", async ({ world, expect }) => {
    await world.job(world.push(), { profile, checkout: false });
    const { verdict } = await world.job(world.pushTo(), { profile: timed({ gemm: 1500 }), checkout: false });
    expect(verdict).toBe('regression');
  });

  test('sends the 30 profiles that are needed out of 5,000, in one request', async ({ world, expect }) => {
    git(world.origin.path, ['config', 'uploadpack.allowFilter', 'true']);
    const commits = world.origin.commits('main', Array(5000).fill({}));
    world.origin.store(...commits.map((commit) => recordOf(commit, { ...profile, commit })));
    const { comparison } = await world.job(world.pushTo(), overHttp(world));
    expect(comparison.baseline).toMatchObject({ commit: commits.at(-1), profiles: 30 });

    const blobs = new Set(git(world.origin.path, ['ls-tree', '-r', STORE]).match(/(?<=blob )\w+/g));
    const fetches = world.github.requests
      .map(({ headers, body }) => (headers['content-encoding'] ? gunzipSync(body) : body).toString())
      .filter((body) => body.includes('command=fetch'));
    const wanted = fetches.map((body) => body.match(/(?<=want )\w+/g)?.filter((id) => blobs.has(id)).length);
    expect(wanted.filter(Boolean)).toEqual([30]);
    expect(fetches.filter((body) => !body.includes('filter '))).toEqual([]);
  });

  test.for([429, 503])('is tried again after a %i', async (status, { world, expect }) => {
    world.withBaseline();
    world.github.intercept(/info\/refs/, { status }, 1);
    expect((await world.job(world.pushTo(), overHttp(world))).verdict).toBe('pass');
  });

  test('that cannot be read is an error, before any GPU time is spent', async ({ world, expect }) => {
    const { env, executions } = simulated({}, world.newFolder());
    world.github.intercept(/info\/refs/, FORBIDDEN);
    const { code, verdict, summary } = await world.job(world.pushTo(), {
      url: overHttp(world).url,
      inputs: { run: BENCH },
      env,
    });
    expect([code, verdict, executions()]).toEqual([1, 'error', []]);
    expect(summary).toMatch(/could not be (read|fetched).*contents: read/);
  });

  test('that refuses the push fails the job and names the permission', async ({ world, expect }) => {
    world.github.intercept(PUSH, FORBIDDEN);
    const { code, summary } = await world.job(world.push(), overHttp(world));
    expect(code).toBe(1);
    expect(summary).toMatch(/contents: write/);
  });
});

describe('the token', () => {
  test("is in no git command line and no file, and replaces a checkout's own", async ({ world, expect }) => {
    const trace = join(world.folder, 'trace');
    const header = `http.${world.github.url}/.extraheader`;
    const prepare = (workspace: string) => git(workspace, ['config', header, 'Authorization: Basic stale']);
    let written = '';
    world.github.intercept(PUSH, () => {
      written = JSON.stringify(contentsOf(world.folder));
      return undefined;
    });
    const { code, log } = await world.job(world.push(), { ...overHttp(world), prepare, env: { GIT_TRACE: trace } });
    expect(code).toBe(0);
    expect(written).toContain('git push');
    const seen = written + log.replace(`::add-mask::${TOKEN}`, '');
    expect([seen.includes(TOKEN), seen.includes(btoa(`x-access-token:${TOKEN}`))]).toEqual([false, false]);
  });

  test.for(['directly', 'by a redirect'])('is not sent to another host %s', async (how, { world, expect }) => {
    const { github } = world;
    const elsewhere = `${github.api}/elsewhere/solver`;
    const location = `${elsewhere}/info/refs?service=git-upload-pack`;
    github.intercept(/^GET \/acme\/solver\/info/, { status: 302, headers: { location } });
    const { verdict } = await world.job(
      world.push(),
      how === 'directly' ? { profile, url: elsewhere } : overHttp(world),
    );
    const sent = github.requests
      .filter(({ line }) => line.includes('elsewhere'))
      .map(({ headers }) => headers.authorization);
    expect([verdict, sent]).toEqual(['error', how === 'directly' ? [undefined] : []]);
  });
});

test('a record comes with the trend page that has it', async ({ world, expect }) => {
  world.withBaseline();
  const commit = world.origin.commit('main');
  const { summary } = await world.job(world.push(), { profile, inputs: { artifact: 'true' } });
  const trend = world.github.artifacts.find(({ name }) => /^rocprof-gate-trend-.*html$/.test(name));
  expect(summary).toMatch(new RegExp(`\\[Trend\\].*artifacts/${trend?.id}`));
  expect(trend?.content.toString()).toContain(commit.slice(0, 7));
});

test('artifacts are kept as long as retention-days says', async ({ world, expect }) => {
  await world.job(world.pushTo(), { profile, inputs: { mode: 'measure', artifact: 'true', 'retention-days': '3' } });
  const created = world.github.requests.filter(({ line }) => line.endsWith('CreateArtifact'));
  const days = created.map(({ body }) => (Date.parse(JSON.parse(String(body)).expires_at) - Date.now()) / 86_400_000);
  expect(days.map(Math.round)).toEqual([3, 3, 3]);
});

describe("users' text", () => {
  test('stays text as a workload name', async ({ world, expect }) => {
    const inputs = { name: '../../.git/"a b"\\:*?<x>|$(id)', artifact: 'true' };
    await world.job(world.push(), { profile, inputs });
    expect(world.origin.records()).toEqual([expect.stringMatching(/^git-a-b-x-id\.\w{8}\//)]);
    expect(world.github.artifacts).toHaveLength(3);
    expect((await world.job(world.pushTo(), { profile, inputs: { name: inputs.name } })).verdict).toBe('pass');
  });

  test.for([
    ['--force', 'no-baseline'],
    ['a:refs/heads/main', 'error'],
  ])('stays text as the branch name %s', async ([branch = '', expected], { world, expect }) => {
    const { verdict } = await world.job(world.push(), { profile, inputs: { 'baseline-branch': branch } });
    const branches = git(world.origin.path, ['for-each-ref', '--format=%(refname:short)']).split('\n');
    expect([verdict, branches]).toEqual([expected, expected === 'error' ? ['main'] : [branch, 'main']]);
  });
});
