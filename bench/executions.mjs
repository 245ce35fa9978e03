// Counts the executions of the workload that pull requests cost, through the built CLI and the simulator.
// Usage: node bench/executions.mjs [pull requests of each kind]
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const TRIALS = Number(process.argv[2] ?? 20);
const HISTORY = 5;
const CHANGES = {
  harmless: [],
  'one kernel 6% slower': ['--slowdown', '6', '--kernel', 'stencil'],
  'bank conflicts': ['--bank-conflicts'],
};

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));
const [checkout, log] = [join(folder, 'checkout'), join(folder, 'log')];
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@invalid', ...args], {
    cwd: checkout,
    stdio: 'pipe',
  });

/** Each seed is another job, with noise of its own. */
function check(seed, options, switches = []) {
  writeFileSync(log, '');
  const settings = ['--format', 'json', '--lock-dir', folder, '--rocprofv3', inProject('examples/simulator/rocprofv3')];
  const args = [
    inProject('dist/cli.js'),
    'check',
    ...settings,
    ...options,
    '--',
    inProject('examples/workload/bench'),
    ...switches,
  ];
  const env = { ...process.env, SIMULATOR_SEED: seed, SIMULATOR_LOG: log };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: checkout, env, encoding: 'utf8' });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  const executions = readFileSync(log, 'utf8')
    .split('\n')
    .filter((line) => line.includes('"--"'));
  const passes = executions.filter((line) => line.includes('"--pmc"')).length;
  return { runs: executions.length - passes, passes, verdict: JSON.parse(stdout).verdict };
}

function report(name, jobs) {
  const mean = (count) => (jobs.reduce((sum, job) => sum + count(job), 0) / jobs.length).toFixed(2);
  const verdicts = [...new Set(jobs.map(({ verdict }) => verdict))].map(
    (verdict) => `${jobs.filter((job) => job.verdict === verdict).length} ${verdict}`,
  );
  const counts = `${mean(({ runs }) => runs)} timing runs + ${mean(({ passes }) => passes)} passes`;
  console.log(
    `${name.padEnd(22)}${mean(({ runs, passes }) => runs + passes)} executions (${counts})  ${verdicts.join(', ')}`,
  );
}

try {
  mkdirSync(checkout);
  git('init', '--bare', '../origin');
  git('init', '-b', 'main');
  git('remote', 'add', 'origin', '../origin');
  console.log(`Simulated MI300X, ${HISTORY} baselines, ${TRIALS} pull requests of each kind`);
  const baselines = Array.from({ length: HISTORY }, (_, at) => {
    git('commit', '--allow-empty', '-m', `Commit ${at}`);
    return check(`main ${at}`, ['--record']);
  });
  report('recording a baseline', baselines);

  git('checkout', '-b', 'change');
  git('commit', '--allow-empty', '-m', 'Change');
  for (const [name, switches] of Object.entries(CHANGES)) {
    report(
      name,
      Array.from({ length: TRIALS }, (_, at) => check(`${name} ${at}`, [], switches)),
    );
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
