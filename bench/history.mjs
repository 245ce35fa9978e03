// Times `history --format html` on made-up stores, through the built CLI and real git, and the opening of its page.
// Usage: node bench/history.mjs
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { importTypeScript } from '../scripts/import-typescript.mjs';
import { launchChromium, openingMs } from '../test/support/chromium.mjs';

const KERNELS = 30;
/** Commits, and the workloads that each of them has a record of. */
const CASES = [
  [500, 1],
  [5000, 1],
  [30, 1000],
];

const { Origin, git, job, recordOf } = await importTypeScript(
  'test/support/github/origin.ts',
  'test/support/workloads.ts',
);
const program = (scale) =>
  Array.from({ length: KERNELS }, (_, at) => ({ name: `stage_${at}`, ns: scale * 2e4 * (1 + at) }));
const [quick, slow] = [1, 1.1].map((scale) => Array.from({ length: 20 }, () => job(program(scale), { runs: 2 })));

const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));
const browser = await launchChromium();
try {
  const table = {};
  for (const [commitCount, workloadCount] of CASES) {
    const name = `${commitCount} commits, ${workloadCount} workloads`;
    const origin = new Origin(join(folder, `${commitCount}.git`));
    const records = origin.commits('main', Array(commitCount).fill({})).flatMap((commit, at) =>
      Array.from({ length: workloadCount }, (_, number) => {
        const [workload, profiles] = [`w${number}`, at < commitCount / 2 ? quick : slow];
        return recordOf(commit, { ...profiles[(7 * at + number) % 20], workload, commit }, { workload });
      }),
    );
    origin.commits('rocprof-baselines', [{ 'rocprof-gate-baselines.md': '', ...Object.fromEntries(records) }]);
    const [cwd, page] = [join(folder, `${commitCount}`), join(folder, `${commitCount}.html`)];
    git(folder, ['clone', '--quiet', '--depth=1', `file://${origin.path}`, cwd]);

    const start = performance.now();
    const args = ['history', '--format', 'html', '--last', `${commitCount}`, '--output', page];
    execFileSync(process.execPath, [resolve('dist/cli.js'), ...args], { cwd });
    table[name] = {
      'history, ms': Math.round(performance.now() - start),
      'page, kB': Math.round(statSync(page).size / 1000),
      'page opens, ms': Math.round(await openingMs(browser, page)),
    };
  }
  console.table(table);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
