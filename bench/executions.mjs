// Counts the executions of the workload that pull requests cost, through the built CLI and the simulator.
// The seconds are the whole job's on this machine, with a workload that takes no time: the gate's own cost.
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
const SETUPS = [
  { title: 'ROCm 7.14', rocm: '7.14', switches: [] },
  { title: 'ROCm 7.14, with a hot kernel that runs once', rocm: '7.14', switches: ['--one-big-kernel'] },
  { title: 'ROCm 6.4, which cannot multiplex', rocm: '6.4', switches: [] },
];
/** The share of GPU time from which a kernel must have its roofline. */
const HOT = 0.05;

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));
const [checkout, log] = [join(folder, 'checkout'), join(folder, 'log')];
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@invalid', ...args], {
    cwd: checkout,
    stdio: 'pipe',
  });

/** Whether the job itself measured the work and traffic of every hot kernel. */
function hasWholeRoofline() {
  const show = [inProject('dist/cli.js'), 'show', '--format', 'json', join(folder, 'report/profile.json')];
  const { kernels } = JSON.parse(execFileSync(process.execPath, show));
  const hasAll = ({ metrics }) =>
    ['flops', 'hbmBytes', 'l2Bytes', 'l1Bytes', 'ldsBytes'].every((name) => name in metrics);
  return kernels.filter(({ share }) => share >= HOT).every(hasAll);
}

/** Each seed is another job, with noise of its own. */
function check(setup, seed, options, switches = []) {
  writeFileSync(log, '');
  const settings = [
    '--format',
    'json',
    '--lock-dir',
    folder,
    '--report-dir',
    join(folder, 'report'),
    '--rocprofv3',
    inProject('examples/simulator/rocprofv3'),
  ];
  const args = [
    inProject('dist/cli.js'),
    'check',
    ...settings,
    ...options,
    '--',
    inProject('examples/workload/bench'),
    ...setup.switches,
    ...switches,
  ];
  const env = { ...process.env, SIMULATOR_ROCM: setup.rocm, SIMULATOR_SEED: seed, SIMULATOR_LOG: log };
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: checkout, env, encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0 && status !== 1) throw new Error(stderr);
  const executions = readFileSync(log, 'utf8')
    .split('\n')
    .filter((line) => line.includes('"--"'));
  const passes = executions.filter((line) => /"(--pmc|-i)"/.test(line)).length;
  const { verdict } = JSON.parse(stdout);
  return { runs: executions.length - passes, passes, verdict, seconds, isWhole: hasWholeRoofline() };
}

function report(name, jobs) {
  const mean = (count) => (jobs.reduce((sum, job) => sum + count(job), 0) / jobs.length).toFixed(2);
  const verdicts = [...new Set(jobs.map(({ verdict }) => verdict))].map(
    (verdict) => `${jobs.filter((job) => job.verdict === verdict).length} ${verdict}`,
  );
  const counts = `${mean(({ runs }) => runs)} timing runs + ${mean(({ passes }) => passes)} passes`;
  console.log(
    `${name.padEnd(22)}${mean(({ runs, passes }) => runs + passes)} executions (${counts})  ${mean(({ seconds }) => seconds)} s  ` +
      `${jobs.filter(({ isWhole }) => isWhole).length} whole rooflines  ${verdicts.join(', ')}`,
  );
}

function measureSetup(setup) {
  for (const name of ['checkout', 'origin']) rmSync(join(folder, name), { recursive: true, force: true });
  mkdirSync(checkout);
  git('init', '--bare', '../origin');
  git('init', '-b', 'main');
  git('remote', 'add', 'origin', '../origin');
  console.log(`\n${setup.title}`);
  const baselines = Array.from({ length: HISTORY }, (_, at) => {
    git('commit', '--allow-empty', '-m', `Commit ${at}`);
    return check(setup, `main ${at}`, ['--record']);
  });
  report('recording a baseline', baselines);

  git('checkout', '-b', 'change');
  git('commit', '--allow-empty', '-m', 'Change');
  for (const [name, switches] of Object.entries(CHANGES)) {
    report(
      name,
      Array.from({ length: TRIALS }, (_, at) => check(setup, `${name} ${at}`, [], switches)),
    );
  }
}

try {
  console.log(`Simulated MI300X, ${HISTORY} baselines, ${TRIALS} pull requests of each kind`);
  for (const setup of SETUPS) measureSetup(setup);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
