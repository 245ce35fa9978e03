// Times finding a baseline among 5,000 stored profiles, from a depth-1 checkout of a remote on this machine.
// The figure is a whole `check` of a ready profile, so it includes starting Node, comparing and reporting.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROFILES = 5000;
const REPEATS = 9;
const STORE = 'rocprof-baselines';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));
const [origin, checkout, reports] = ['origin.git', 'checkout', 'reports'].map((name) => join(folder, name));
const run = (program, args, cwd, input) =>
  execFileSync(program, args, { cwd, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 30 }).trim();
const check = (...args) => run(process.execPath, [inRepository('dist/cli.js'), 'check', ...args], checkout);

const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const commit = (branch) => `commit refs/heads/${branch}\ncommitter bench <bench@invalid> 0 +0000\n${data('Commit')}`;
const importCommits = (stream) => run('git', ['fast-import', '--quiet'], origin, stream);

try {
  run('git', ['init', '--bare', '--initial-branch=main', origin]);
  importCommits(`${commit('main')}\n`.repeat(PROFILES));
  run('git', ['clone', '--depth=1', `file://${origin}`, checkout]);

  // One real record of the example workload is the pattern for the rest.
  const simulated = [
    '--rocprofv3',
    inRepository('examples/simulator/rocprofv3'),
    '--',
    inRepository('examples/workload/bench'),
  ];
  check('--record', '--report-dir', reports, ...simulated);
  const [path] = run('git', ['ls-tree', '-r', '--name-only', STORE], origin).match(/^.*\.json$/m);
  const profile = readFileSync(join(reports, 'profile.json'), 'utf8');
  const [head, ...ancestors] = run('git', ['rev-list', 'main'], origin).split('\n');
  const records = ancestors.map((ancestor) => {
    const ancestorPath = path.replace(`${head.slice(0, 2)}/${head}`, `${ancestor.slice(0, 2)}/${ancestor}`);
    return `${commit(STORE)}M 644 inline ${ancestorPath}\n${data(profile.replace(head, ancestor))}`;
  });
  importCommits(`reset refs/heads/${STORE}\nfrom refs/heads/${STORE}^0\n${records.join('')}`);

  const seconds = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    const { baseline } = JSON.parse(check('--profile', join(reports, 'profile.json'), '--format', 'json'));
    if (baseline.commit !== head || baseline.profiles !== 30) throw new Error('The wrong baseline was found.');
    return (performance.now() - start) / 1000;
  }).sort((a, b) => a - b);
  const [fastest, median, slowest] = [0, REPEATS >> 1, REPEATS - 1].map((index) => seconds[index].toFixed(2));
  console.log(
    `${PROFILES} profiles of ${Math.round(profile.length / 1000)} kB: median ${median} s (${fastest} to ${slowest})`,
  );
  console.log(
    `${REPEATS} runs, ${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${run('git', ['--version'])}`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
