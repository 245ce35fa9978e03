import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { git } from '../../support/github/origin.ts';
import { test } from '../../support/github/world.ts';
import { BUILD, FILES, project, SLOW } from './project.ts';

const SLOW_GEMM = '--slowdown 8 --kernel gemm';
const HARMLESS = '# harmless';
const transpose = expect.stringContaining('transpose');

describe('the stored baseline', () => {
  test('clears a harmless change with one build', async ({ world, expect }) => {
    const { record, change, gate, state } = project(world);
    await record();
    change({ source: HARMLESS });
    const { code, base, stderr } = await gate(['check'], { seed: 1 });
    expect([code, base, stderr.match(/^Building.*/gm)]).toEqual([
      0,
      { decided: false, shares: [] },
      ['Building the change'],
    ]);
    expect(state()).toEqual(['change', '', HARMLESS]);
  });
});

describe('the same card', () => {
  test('clears a harmless change on a slow card, and says so', async ({ world, expect }) => {
    const { record, change, gate, first, state } = project(world);
    await record();
    change({ source: HARMLESS });
    const { code, stdout } = await gate(['check', '--format', 'markdown'], { card: SLOW_GEMM });
    expect([code, stdout]).toEqual([0, expect.stringContaining(`Decided by the base \`${first.slice(0, 7)}\``)]);
    expect(state()).toEqual(['change', '', HARMLESS]);
  });

  test('blocks a slow change with nothing stored, with its cause', async ({ world, expect }) => {
    const { change, gate, first, state } = project(world);
    change({ source: SLOW });
    const { code, base, findings } = await gate(['check', '--counters', 'auto']);
    expect([code, base]).toEqual([1, { commit: first, decided: true, shares: [] }]);
    expect(JSON.stringify(findings)).toMatch(/transpose.*bank conflicts/i);
    expect(state()).toEqual(['change', '', SLOW]);
  });

  test('with nothing stored, warns if an edited kernel has the same machine code in both builds', async ({
    world,
    expect,
  }) => {
    const { change, gate } = project(world);
    change({ source: `${SLOW} # transpose<float>` });
    expect(await gate(['check', '--build', `test -e bench.args || ${BUILD}`])).toMatchObject({
      base: { sameCode: true },
      warnings: [expect.stringMatching(/edits source, which names a kernel.*stale/)],
    });
  });

  test('runs setup for each build, which may be installed outside the checkout', async ({ world, expect }) => {
    const [installed, log] = [world.newFolder(), join(world.newFolder(), 'log')];
    const { change, gate, read, cwd } = project(world, {
      'build.sh': `cp source ${installed}/program`,
      source: '#base',
    });
    change({ source: SLOW });
    const setup = `cp ${installed}/program ${cwd}/bench.args; cat bench.args >>${log}`;
    expect(await gate(['check', '--setup', setup])).toMatchObject({ code: 1, base: { decided: true } });
    expect([
      read(`../${log.slice(world.folder.length)}`),
      read(`../${installed.slice(world.folder.length)}/program`),
    ]).toEqual([expect.stringMatching(/^--bank-conflicts#base/), SLOW]);
  });

  test('gives a slowdown of an unmeasured base to main, with its commits', async ({ world, expect }) => {
    const { record, change, gate, first } = project(world);
    await record();
    const [, last = ''] = world.origin.commits('main', [{ source: SLOW }, { README: 'words' }]);
    change({ source: `${SLOW} ${HARMLESS}` });
    const { code, stdout } = await gate(['check', '--format', 'markdown', '--fail-on', 'regression']);
    const range = `${first.slice(0, 7)}..${last.slice(0, 7)}`;
    expect([code, stdout]).toEqual([0, expect.stringMatching(`main got slower in \`${range}\`.*transpose`)]);
  });

  test('keeps a slow card from being taken for a regression on main', async ({ world, expect }) => {
    const { record, gate, cwd, first } = project(world);
    await record();
    world.origin.commit('main', { source: HARMLESS });
    git(cwd, ['pull', '--quiet']);
    expect(await gate(['check', '--record'], { card: SLOW_GEMM })).toMatchObject({
      verdict: 'pass',
      base: { commit: first, decided: true },
    });
    expect(world.origin.records()).toHaveLength(2);
  });
});

describe('across a ROCm upgrade', () => {
  const UPGRADED = { rocm: '7.14', card: '--spills' } as const;
  const upgrade = { source: 'rocm', worst: { kernel: expect.stringContaining('stencil') } };

  test('a change answers for its own share', async ({ world, expect }) => {
    const { record, change, gate } = project(world);
    await record({ rocm: '7.0' });
    change({ source: SLOW });
    const { code, base, findings } = await gate(['check'], UPGRADED);
    expect([code, base]).toMatchObject([1, { decided: true, shares: [upgrade] }]);
    expect(JSON.stringify(findings.filter(({ level }: { level: string }) => level === 'fail'))).not.toMatch(/stencil/);
  });

  test('a stale base does not clear an edit of the kernel that got slower', async ({ world, expect }) => {
    const { record, change, gate } = project(world);
    await record({ rocm: '7.0' });
    change({ source: `${SLOW} # transpose<float>` });
    expect(await gate(['check', '--build', `grep -q bank bench.args || ${BUILD}`], { rocm: '7.14' })).toMatchObject({
      code: 1,
      warnings: expect.arrayContaining([expect.stringMatching(/a kernel of source.*stale cache/)]),
    });
  });

  test('prose that names the kernel is no edit of it', async ({ world, expect }) => {
    const { record, change, gate } = project(world);
    await record({ rocm: '7.0' });
    change({ 'README.md': 'stencil7' });
    expect(await gate(['check'], UPGRADED)).toMatchObject({ code: 0, base: { decided: true } });
  });

  test.for([
    ['source', 0, [upgrade]],
    ['.github/workflows/perf.yml', 1, [upgrade, { source: 'code' }]],
  ] as const)('a harmless edit of %s exits with %i', async ([path, code, shares], { world, expect }) => {
    const { record, change, gate } = project(world);
    await record({ rocm: '7.0' });
    change({ [path]: HARMLESS });
    expect(await gate(['check'], UPGRADED)).toMatchObject({ code, base: { shares } });
  });
});

describe('a base that cannot decide leaves the verdict to the stored baseline', () => {
  const blocked = (why: RegExp) => ({
    code: 1,
    base: { decided: false },
    findings: expect.arrayContaining([expect.objectContaining({ kernel: transpose, level: 'fail' })]),
    warnings: expect.arrayContaining([expect.stringMatching(why)]),
  });

  test.for([
    ['does not build', `grep -q bank source && ${BUILD}`, /did not build\. The build script exited with code 1/],
    ['does not run', `${BUILD}; grep -q bank source || echo --fail >bench.args`, /did not run\. The workload exited/],
    ['is stale', `grep -q bank bench.args || ${BUILD}`, /stale cache/],
  ] as const)('if it %s', async ([, build, why], { world, expect }) => {
    const { record, change, gate, state } = project(world);
    await record();
    change({ source: SLOW });
    expect(await gate(['check', '--build', build])).toMatchObject(blocked(why));
    expect(state()).toEqual(['change', '', SLOW]);
  });

  test('if it is stale and unmeasured, which would look like a slowdown of main', async ({ world, expect }) => {
    const { record, change, gate } = project(world);
    await record();
    world.origin.commit('main', { README: 'words' });
    change({ source: SLOW });
    expect(await gate(['check', '--build', `grep -q bank bench.args || ${BUILD}`])).toMatchObject(
      blocked(/stale cache/),
    );
  });

  test('if work is uncommitted', async ({ world, expect }) => {
    const { record, gate, cwd, state } = project(world);
    await record();
    writeFileSync(join(cwd, 'source'), SLOW);
    expect(await gate(['check'])).toMatchObject(blocked(/source has uncommitted changes/));
    expect(state()).toEqual(['main', 'M source', SLOW]);
  });

  test('if an edit is hidden from git, which is kept', async ({ world, expect }) => {
    const { record, change, gate, cwd, read } = project(world);
    await record();
    change({ source: HARMLESS });
    git(cwd, ['update-index', '--skip-worktree', 'source']);
    writeFileSync(join(cwd, 'source'), SLOW);
    expect(await gate(['check'])).toMatchObject(blocked(/could not be checked out.*: source\./));
    expect(read('source')).toBe(SLOW);
  });

  test('and with none stored, nothing is called a pass', async ({ world, expect }) => {
    const { change, gate } = project(world, { 'build.sh': 'echo s3cret; exit 3' });
    change({ 'build.sh': FILES['build.sh'] });
    const { verdict, warnings, stdout } = await gate(['check']);
    expect([verdict, warnings]).toEqual(['no-baseline', [expect.stringMatching(/^Nothing was compared.*code 3/)]]);
    expect(stdout).not.toContain('s3cret');
  });
});

describe('the checkout is back and built again', () => {
  const HANGS = { 'build.sh': 'cp source bench.args; echo $$ >.git/hanging; exec sleep 60' };
  const FIXED = { 'build.sh': FILES['build.sh'], source: HARMLESS };

  test('after a timeout', async ({ world, expect }) => {
    const { change, gate, state } = project(world, HANGS);
    change(FIXED);
    expect((await gate(['check', '--timeout', '5s'])).warnings).toEqual([
      expect.stringMatching(/did not build.*timeout/),
    ]);
    expect(state()).toEqual(['change', '', HARMLESS]);
  });

  test('after a cancel', async ({ world, expect }) => {
    const { change, interrupt, state } = project(world, HANGS);
    change(FIXED);
    expect(await interrupt(['check'], '.git/hanging', 'SIGINT')).toEqual({
      code: 2,
      stderr: expect.stringMatching(/cancelled/),
    });
    expect(state()).toEqual(['change', '', HARMLESS]);
  });

  test("by the run after a kill, which reads the change's settings", async ({ world, expect }) => {
    const { change, interrupt, gate, state } = project(world, { ...HANGS, 'rocprof-gate.yml': 'not: valid' });
    change({ ...FIXED, 'rocprof-gate.yml': null });
    await interrupt(['check'], '.git/hanging', 'SIGKILL');
    expect(state()).toEqual(['', '', '']);
    const { code, stderr } = await gate(['check', '--build', FILES['build.sh']]);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/was killed.*back at change/)]);
    expect(state()).toEqual(['change', '', HARMLESS]);
  });

  test('or the job fails, since what is built is the base', async ({ world, expect }) => {
    const { change, gate } = project(world, { 'build.sh': 'cp source bench.args; touch .git/spoilt' });
    change({ 'build.sh': 'test ! -e .git/spoilt && cp source bench.args' });
    expect(await gate(['check'])).toMatchObject({ code: 2, error: expect.stringMatching(/was not built again/) });
  });
});

test('a change that does not build is an error', async ({ world, expect }) => {
  const { change, gate } = project(world);
  change({ 'build.sh': 'echo no compiler; false' });
  expect(await gate(['check'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/build script exited.*no compiler/s),
  });
});
