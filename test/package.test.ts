import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serializeProfile } from '../src/profile/file.ts';
import { git } from './support/github/origin.ts';
import { timed } from './support/github/timed.ts';
import { test } from './support/github/world.ts';
import { commitWorkingTree } from './support/release.ts';

const run = promisify(execFile);

test.for(['npm pack', 'a git URL'])(
  '%s installs offline, and runs demo and compare',
  async (source, { world, expect }) => {
    const [release, cwd] = [commitWorkingTree(world.newFolder()), world.newFolder()];
    const npm = (...args: string[]) => run('npm', [...args, '--offline', '--cache', world.newFolder()], { cwd });
    writeFileSync(join(cwd, 'package.json'), '{}');
    const spec = source === 'npm pack' ? `./${(await npm('pack', release)).stdout.trim()}` : `git+file://${release}`;
    await npm('install', '--no-audit', spec);
    expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['rocprof-gate']);

    const gate = (...args: string[]) => run(join(cwd, 'node_modules/.bin/rocprof-gate'), args, { cwd });
    const { stdout } = await gate('demo', '--report-dir', 'report');
    expect(stdout).toMatch(/simulated.*transpose.*bank conflicts.*blocked the bad one/s);
    expect(readdirSync(join(cwd, 'report'))).toContain('report.html');

    writeFileSync(join(cwd, 'before.json'), serializeProfile(timed()));
    writeFileSync(join(cwd, 'after.json'), serializeProfile(timed({ gemm: 1500 })));
    await expect(gate('compare', '--baseline', 'before.json', '--candidate', 'after.json')).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringContaining('gemm'),
    });
  },
);

test('the Action works from a bare clone, with nothing installed', async ({ world, expect }) => {
  const action = world.newFolder();
  git(action, ['clone', '--quiet', commitWorkingTree(world.newFolder()), '.']);
  world.withBaseline();
  const { verdict } = await world.job(world.pushTo(), {
    action,
    profile: timed({ gemm: 1500 }),
    inputs: { artifact: 'true' },
  });
  expect([verdict, world.github.comments.length, world.github.artifacts.length]).toEqual(['regression', 1, 2]);
});
