// The Action with a workload to run, under the simulated profiler.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe } from 'vitest';
import { TOKEN } from '../support/github/double.ts';
import { timed } from '../support/github/timed.ts';
import { unzip } from '../support/github/unzip.ts';
import { type JobOptions, rerun, test, type World } from '../support/github/world.ts';
import { hasSqlite } from '../support/shared.ts';
import { BENCH, type Machine, SIMULATOR, simulated } from '../support/simulator.ts';

function onGpu(world: World, inputs: Record<string, string>, machine: Machine = {}): JobOptions {
  return { inputs: { run: BENCH, ...inputs }, env: simulated(machine, world.newFolder()).env };
}

const commandsIn = (log: string) =>
  [...log.matchAll(/^\s*::([\w-]+)|##\[([\w-]+)/gm)].map(([, name, old]) => name ?? old);

test('a regression fails the step with its comment, annotation, outputs and artifacts', async ({ world, expect }) => {
  await world.job(world.push(), onGpu(world, {}));
  const pull = world.openPull();
  const slower = { 'bench.args': '--bank-conflicts' };
  const run = world.pushTo(pull, slower);
  const { code, outputs, log } = await world.job(run, onGpu(world, { artifact: 'true' }, { seed: 2 }));
  const [report, data] = world.github.artifacts;

  expect([code, outputs.verdict, Number(outputs.regressions) > 0]).toEqual([1, 'regression', true]);
  expect(log).toMatch(/^::error .*transpose/m);
  expect(outputs['report-url']).toBe(`${world.github.url}/acme/solver/actions/runs/${run.id}/artifacts/${report?.id}`);
  expect(world.github.comments[0]?.body).toMatch(/transpose.*bank conflicts/);
  expect(world.github.comments[0]?.body).toContain(outputs['report-url']);
  expect(world.github.comments[0]?.body).toContain(`rocprof-gate check --name perf --base ${world.root.slice(0, 12)}`);
  expect([report?.type, report?.content.toString()]).toEqual([
    'text/html',
    readFileSync(outputs['report-path'] ?? '', 'utf8'),
  ]);

  const files = unzip(data?.content);
  expect(files['profile.json']).toBe(readFileSync(outputs['profile-path'] ?? '', 'utf8'));
  expect(JSON.parse(files['comparison.json'] ?? '').verdict).toBe('regression');
  expect(files['log.txt']).toContain('--kernel-trace');
  expect(Object.keys(files)).toContainEqual(expect.stringMatching(/kernel_trace\.csv$/));

  world.github.label(pull);
  expect((await world.job(world.pushTo(pull, slower), onGpu(world, {}, { seed: 3 }))).verdict).toBe('accepted');
});

test.for([
  ['a missing rocprofv3', { rocprofv3: '/absent/rocprofv3' }, /rocprofv3/],
  ['a failing workload', { run: `${BENCH} --fail` }, /exit/i],
  ['a run without kernels', { run: `${BENCH} --no-kernels` }, /kernel/],
  ['a bad input', { threshold: 'lots' }, /threshold.*percentage/],
] as const)(
  '%s fails with one message and records nothing, even with fail-on never',
  async ([, inputs, cause], { world, expect }) => {
    const { code, verdict, log, summary } = await world.job(
      world.push(),
      onGpu(world, { 'fail-on': 'never', ...inputs }),
    );
    expect([code, verdict, world.origin.records()]).toEqual([1, 'error', []]);
    expect(log.match(/^::error.*/gm)).toEqual([expect.stringMatching(cause)]);
    expect(summary).toMatch(cause);
  },
);

test('a cancelled job ends its workload, records nothing and does not pass', async ({ world, expect }) => {
  const flag = join(world.folder, 'started');
  const started: JobOptions['started'] = async (child) => {
    while (!existsSync(flag) && child.exitCode === null) await sleep(50);
    child.kill('SIGINT');
  };
  const { code, verdict } = await world.job(world.push(), {
    ...onGpu(world, { run: `touch ${flag}; ${BENCH} --hang` }),
    started,
  });
  expect([code === 0, verdict, world.origin.records()]).toEqual([false, 'error', []]);
});

describe('a label costs no build and no GPU time', () => {
  async function blocked(world: World, mode: string) {
    world.withBaseline(timed());
    const pull = world.openPull();
    const run = world.pushTo(pull);
    const spent = join(world.folder, 'spent');
    await world.job(run, { profile: timed({ gemm: 1500 }), inputs: { mode } });
    return { pull, run, spent, options: onGpu(world, { mode, build: `touch ${spent}`, run: `touch ${spent}` }) };
  }

  test('in one step, whether it starts a run or the job is re-run', async ({ world, expect }) => {
    const { pull, run, spent, options } = await blocked(world, 'check');
    expect(await world.job(world.labelled(run, pull), options)).toMatchObject({ code: 0, verdict: 'accepted' });
    expect(await world.job(rerun(run), options)).toMatchObject({ code: 0, verdict: 'accepted' });
    expect(world.github.comments).toMatchObject([{ body: expect.stringMatching(/accepted[\s\S]*gemm/i) }]);
    pull.labels = [];
    const payload = { action: 'unlabeled', label: { name: 'perf-accepted' }, pull_request: pull };
    expect((await world.job(world.run(run.event, run.sha, run.ref, payload), options)).verdict).toBe('regression');
    expect(existsSync(spent)).toBe(false);

    await world.job(world.labelled(world.pushTo(pull), pull), options);
    expect(existsSync(spent)).toBe(true);
  });

  test('in a measuring job', async ({ world, expect }) => {
    const { pull, run, spent, options } = await blocked(world, 'measure');
    await world.report(run);
    const labelled = world.labelled(run, pull);
    await world.job(labelled, options);
    expect([(await world.report(labelled)).verdict, existsSync(spent)]).toEqual(['accepted', false]);
  });
});

describe('same-job A/B', () => {
  test('alternates the two builds and needs no store', async ({ world, expect }) => {
    const order = join(world.folder, 'order');
    const inputs = {
      'baseline-run': `printf A >> ${order}; ${BENCH}`,
      run: `printf B >> ${order}; ${BENCH} --slowdown 6 --kernel gemm`,
      'baseline-branch': 'main',
      counters: 'none',
    };
    const { verdict, comparison } = await world.job(world.pushTo(), onGpu(world, inputs));
    expect([verdict, comparison.findings[0]?.kernel]).toEqual(['regression', expect.stringContaining('gemm')]);
    expect(readFileSync(order, 'utf8')).toMatch(/^(AB|BA){2,}$/);
  });

  test('would show a smaller slowdown than a stored baseline would', async ({ world, expect }) => {
    const inputs = { counters: 'none', threshold: '0.5', 'max-runs': '4' };
    await world.job(world.push(), onGpu(world, inputs));
    const detectable = async (more: object) =>
      (await world.job(world.pushTo(), onGpu(world, { ...inputs, ...more }))).comparison.detectable as number;
    expect(await detectable({ 'baseline-run': BENCH })).toBeLessThan(await detectable({}));
  });

  test('may compare two ROCm versions, and records nothing', async ({ world, expect }) => {
    const older = join(world.folder, 'rocprofv3');
    writeFileSync(older, `#!/bin/sh\nSIMULATOR_ROCM=7.0 exec ${SIMULATOR} "$@"\n`, { mode: 0o755 });
    const inputs = { 'baseline-run': BENCH, 'baseline-rocprofv3': older, counters: 'none' };
    const { verdict, comparison } = await world.job(world.push(), onGpu(world, inputs));
    expect([verdict, world.origin.records()]).toEqual(['pass', []]);
    expect([comparison.baseline?.environment.rocm, comparison.candidate.environment.rocm].join()).toMatch(
      /^7\.0.*,7\.14/,
    );
  });
});

describe('safety', () => {
  test("the workload gets neither our tokens nor the runner's command files", async ({ world, expect }) => {
    const seen = join(world.folder, 'seen');
    await world.job(world.pushTo(), onGpu(world, { run: `env > ${seen}; ${BENCH}`, counters: 'none' }));
    const variables = readFileSync(seen, 'utf8');
    expect(variables).toMatch(/^GITHUB_SHA=/m);
    expect(variables).not.toMatch(/^(INPUT_|ACTIONS_RUNTIME_TOKEN|GIT_CONFIG_VALUE|GITHUB_(ENV|OUTPUT|STEP_SUMMARY))/m);
    expect(variables).not.toContain(TOKEN);
  });

  test("the workload's output issues no command, and a token that it prints goes no further", async ({
    world,
    expect,
  }) => {
    const run = `printf '::add-path::/x\\n  ::stop-commands::x\\nx\\r::group::x\\na ##[endgroup]\\n${TOKEN}\\n'; exit 1`;
    const { log, summary } = await world.job(world.pushTo(), onGpu(world, { run, artifact: 'true' }));
    const [report, data] = world.github.artifacts;
    expect(log).toContain('add-path');
    expect(new Set(commandsIn(log.replaceAll('\r', '\n')))).toEqual(new Set(['add-mask', 'debug', 'error']));
    const published = [
      summary,
      world.github.comments[0]?.body,
      report?.content,
      ...Object.values(unzip(data?.content)),
    ];
    expect(published.join()).not.toContain(TOKEN);
  });

  test.for([
    ['passes', BENCH],
    ['fails', 'false'],
    ['launches no kernel', 'true'],
  ])('a secret in a script that %s reaches only the log that GitHub masks', async ([, last], { world, expect }) => {
    const script = 'set -x; export KEY=s3cret-value; echo "key: $KEY"';
    const scripts = { run: `${script}; ${last}`, setup: script, build: script, 'before-each': script };
    const inputs = { ...scripts, launcher: 'env KEY=s3cret-value', counters: 'none', artifact: 'true' };
    const { log, summary, outputs } = await world.job(world.pushTo(), onGpu(world, inputs));
    const [report, data] = world.github.artifacts;
    const published = [summary, world.github.comments[0]?.body, report?.content, unzip(data?.content)['log.txt']];
    expect(log).toContain('key: s3cret-value');
    expect(published).not.toContain(undefined);
    expect([...published, ...Object.values({ ...unzip(data?.content), ...outputs })].join()).not.toContain('s3cret');
  });

  test("a kernel's name stays text", async ({ world, expect }) => {
    const name = 'x\n::add-path::/x ##[group] @octocat <script>alert(1)</script> --> | [a](b)';
    world.withBaseline(timed({ [name]: 1000 }));
    const { verdict, log, outputs } = await world.job(world.pushTo(), { profile: timed({ [name]: 2000 }) });
    expect([verdict, new Set(commandsIn(log))]).toEqual(['regression', new Set(['add-mask', 'error'])]);
    expect(world.github.comments[0]?.body.replace(/`[^`]*`/g, '')).not.toMatch(/@octocat|<script|\]\(b\)/);
    expect(readFileSync(outputs['report-path'] ?? '', 'utf8').includes('alert(1)</script>')).toBe(false);
  });

  test.skipIf(!hasSqlite)(
    'no artifact or baseline carries the environment, which rocpd files embed',
    async ({ world, expect }) => {
      const options = onGpu(world, { artifact: 'true', counters: 'none' }, { rocm: 'rocpd-only' });
      const { code } = await world.job(world.push(), {
        ...options,
        env: { ...options.env, DEPLOY_KEY: 'canary-value' },
      });
      const files = unzip(world.github.artifacts[1]?.content);
      expect([code, Object.keys(files).sort()]).toEqual([
        0,
        ['comparison.json', 'log.txt', 'profile.json', 'report.html', 'report.md'],
      ]);
      expect([...Object.values(files), world.origin.read(world.origin.records()[0] ?? '')].join()).not.toContain(
        'canary-value',
      );
    },
  );
});
