// Times `check` of a ready, made-up profile against 30 stored ones, through the built CLI and real git.
// Usage: node bench/many-kernels.mjs
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { importTypeScript } from '../scripts/import-typescript.mjs';

const KERNELS = [500, 5000, 50_000];
const BASELINES = 30;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const { Origin, git, mergeProfiles, recordOf, timed } = await importTypeScript(
  'src/profile/merge.ts',
  'test/support/github/origin.ts',
  'test/support/github/timed.ts',
);
const nameOf = (at) => `void solver::stage_${at}<${'float, '.repeat(12)}${at % 64}>(Arguments)`;

const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));
try {
  const table = {};
  for (const count of KERNELS) {
    const profileOf = (job) =>
      mergeProfiles(
        timed(Object.fromEntries(Array.from({ length: count }, (_, at) => [nameOf(at), 100 + Math.sin(at * job) / 2]))),
      );
    const origin = new Origin(join(folder, `${count}.git`));
    for (const [job, commit] of origin.commits('main', Array(BASELINES).fill({})).entries()) {
      origin.store(recordOf(commit, profileOf(job)));
    }
    const [cwd, profile] = [join(folder, `${count}`), join(folder, `${count}.json`)];
    git(folder, ['clone', '--quiet', '--depth=1', `file://${origin.path}`, cwd]);
    writeFileSync(profile, recordOf('0'.repeat(40), profileOf(BASELINES))[1]);

    const start = performance.now();
    const args = ['--import', REPORT_USAGE, resolve('dist/cli.js'), 'check', '--name', 'perf', '--profile', profile];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    if (status !== 0 || !stdout.includes('against')) throw new Error(`The check did not pass: ${stdout}${stderr}`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1));
    table[`${count} kernels`] = {
      ms: Math.round(performance.now() - start),
      'CPU without git, ms': Math.round((userCPUTime + systemCPUTime) / 1000),
      MiB: Math.round(maxRSS / 1024),
    };
  }
  console.table(table);
} finally {
  rmSync(folder, { recursive: true });
}
