// Which rules a change answers to.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { git, recordOf } from '../support/github/origin.ts';
import { timed } from '../support/github/timed.ts';
import { test } from '../support/github/world.ts';

const FILE = 'rocprof-gate.yml';
const slow = timed({ gemm: 1500 });

describe('a pull request that edits rocprof-gate.yml', () => {
  test.for([
    ['fail-on: never'],
    ['threshold: 90%'],
    ['rules: [{ kernel: gemm, level: ignore }]'],
    ['name: other\nbaseline-branch: elsewhere'],
    [null],
  ])("to %j answers to the base's rules too, until it is labelled", async ([text = null], { world, expect }) => {
    world.withBaseline();
    world.origin.commit('main', { [FILE]: 'threshold: 2%' });
    const pull = world.openPull();
    const run = world.pushTo(pull, { [FILE]: text });
    const { code, verdict, summary } = await world.job(run, { profile: slow });
    expect([code, verdict, summary]).toEqual([1, 'regression', expect.stringMatching(/changes its own rules/)]);
    expect(await world.job(world.labelled(run, pull), { profile: slow })).toMatchObject({
      code: 0,
      verdict: 'accepted',
    });
  });

  test('answers to both in a report job', async ({ world, expect }) => {
    world.withBaseline();
    const run = world.pushTo(world.openPull(), { [FILE]: 'fail-on: never' });
    await world.job(run, { profile: slow, inputs: { mode: 'measure' } });
    expect((await world.report(run)).code).toBe(1);
    expect((await world.report(run, { inputs: { 'fail-on': 'never' } })).code).toBe(0);
  });

  test.for([
    ['tightens it', 'threshold: 90%', 'threshold: 3%', 1],
    ['mends it', 'treshold: 90%', 'threshold: 90%', 0],
  ] as const)('and %s answers to its own', async ([, before, after, code], { world, expect }) => {
    world.withBaseline();
    world.origin.commit('main', { [FILE]: before });
    expect((await world.job(world.pushTo(world.openPull(), { [FILE]: after }), { profile: slow })).code).toBe(code);
  });
});

describe("a pull request that edits its step's inputs", () => {
  const WORKFLOW = '.github/workflows/perf.yml';
  const env = { GITHUB_WORKFLOW_REF: `acme/solver/${WORKFLOW}@refs/pull/1/merge` };
  type Inputs = Record<string, string>;
  const workflow = (job: string, ...steps: Inputs[]) => {
    const gates = steps.map((inputs) => ({ uses: 'acme/rocprof-gate@v1', with: inputs }));
    return { [WORKFLOW]: JSON.stringify({ jobs: { [job]: { steps: [{ uses: 'actions/checkout@v7' }, ...gates] } } }) };
  };

  test.for<Inputs>([{ 'fail-on': 'never' }, { threshold: '90%' }, { name: 'other' }, { 'baseline-branch': 'other' }])(
    "to %j answers to the base's too, until it is labelled",
    async (inputs, { world, expect }) => {
      world.withBaseline();
      world.origin.commit('main', workflow('perf', {}));
      const pull = world.openPull();
      const run = world.pushTo(pull, workflow('perf', inputs));
      const { code, summary } = await world.job(run, { profile: slow, inputs, env });
      expect([code, summary]).toEqual([1, expect.stringMatching(/changes its own rules/)]);
      const labelled = await world.job(world.labelled(run, pull), { profile: slow, inputs, env });
      expect([labelled.code, labelled.verdict]).toEqual([0, 'accepted']);
    },
  );

  test("by renaming its job is still compared with the base's baseline", async ({ world, expect }) => {
    world.withBaseline();
    world.origin.commit('main', workflow('perf', {}));
    const run = world.pushTo(world.openPull(), workflow('bench', {}));
    expect((await world.job(run, { name: 'bench', profile: slow, env })).verdict).toBe('regression');
    expect((await world.job(run, { name: 'bench', profile: timed(), env })).verdict).toBe('pass');
  });

  test('and the settings file at once answers to both of the base', async ({ world, expect }) => {
    const inputs = { 'fail-on': 'never' };
    world.withBaseline();
    world.origin.commit('main', workflow('perf', {}));
    const run = world.pushTo(world.openPull(), { ...workflow('perf', inputs), [FILE]: 'fail-on: never' });
    expect((await world.job(run, { profile: slow, inputs, env })).code).toBe(1);
  });

  test("in the report job answers to the base's too", async ({ world, expect }) => {
    const inputs = { mode: 'report', 'fail-on': 'never' };
    world.withBaseline();
    world.origin.commit('main', workflow('report', { mode: 'report' }));
    const run = world.pushTo(world.openPull(), workflow('report', inputs));
    await world.job(run, { profile: slow, inputs: { mode: 'measure' }, env });
    const { code, summary } = await world.report(run, { inputs, env });
    expect([code, summary]).toEqual([1, expect.stringMatching(/edits fail-on in the workflow/)]);
  });

  test.for<[string, Inputs[], Inputs[]]>([
    ['that do not judge', [{ 'fail-on': 'never' }], [{ 'fail-on': 'never', timeout: '1h' }]],
    ['in a new step', [{ name: 'old' }], [{ 'fail-on': 'never' }, { name: 'old' }]],
    ['to mend them', [{ 'fail-on': 'nevr' }], [{ 'fail-on': 'never' }]],
  ])('%s answers to its own', async ([, before, after], { world, expect }) => {
    world.withBaseline();
    world.origin.commit('main', workflow('perf', ...before));
    const run = world.pushTo(world.openPull(), workflow('perf', ...after));
    const { code, verdict } = await world.job(run, { profile: slow, inputs: after[0], env });
    expect([code, verdict]).toEqual([0, 'regression']);
  });
});

describe('rocprof-gate.yml is followed', () => {
  const files = { [FILE]: 'threshold: 90%', 'bench/notes.txt': '' };

  test.for(['with no checkout', 'from a subfolder', 'with path on the checkout'])(
    '%s',
    async (how, { world, expect }) => {
      world.withBaseline();
      world.origin.commit('main', files);
      const run = world.pushTo();
      const prepare = (workspace: string) => {
        if (how === 'with no checkout') return;
        const folder = join(workspace, 'solver');
        mkdirSync(folder);
        world.origin.checkOut(run.sha, folder);
        // Only the file on disk has this.
        writeFileSync(join(folder, FILE), 'threshold: 80%');
      };
      const inputs = { 'working-directory': how === 'from a subfolder' ? 'solver/bench' : '' };
      const { verdict, comparison } = await world.job(run, { profile: slow, checkout: false, prepare, inputs });
      expect([verdict, comparison.threshold]).toEqual(['pass', how === 'with no checkout' ? 0.9 : 0.8]);
    },
  );
});

describe('drift from a release', () => {
  const inputs = { 'drift-since': 'v1', 'drift-threshold': '10%', threshold: '10%' };

  test('blocks the change that adds to it and no other, until it has been accepted once', async ({ world, expect }) => {
    const commits = world.origin.commits('main', Array(8).fill({}));
    git(world.origin.path, ['tag', '--annotate', '--message', 'Release', 'v1', world.root]);
    world.withBaseline();
    world.origin.store(...commits.map((commit) => recordOf(commit, timed({ gemm: 1210 }))));
    const job = (run: Parameters<typeof world.job>[0], gemm: number) =>
      world.job(run, { profile: timed({ gemm }), inputs });

    const unrelated = await job(world.pushTo(), 1210);
    expect([unrelated.code, unrelated.comparison.findings]).toEqual([0, []]);
    const pull = world.openPull();
    const run = world.pushTo(pull);
    const adding = await job(run, 1300);
    expect([adding.code, adding.comparison.findings[0]]).toMatchObject([
      1,
      { kind: 'drift', level: 'fail', since: world.root },
    ]);

    expect((await job(world.labelled(run, pull), 1300)).verdict).toBe('accepted');
    world.merge(pull);
    expect((await job(world.push(), 1300)).code).toBe(0);
    world.origin.commit('main');
    expect((await job(world.push(), 1300)).comparison.findings).toEqual([]);
    expect((await job(world.pushTo(), 1325)).code).toBe(0);
  });

  test('that does not exist is an error', async ({ world, expect }) => {
    const { verdict, summary } = await world.job(world.pushTo(), { profile: slow, inputs });
    expect([verdict, summary]).toEqual(['error', expect.stringMatching(/drift-since is "v1"/)]);
  });
});
