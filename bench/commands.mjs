// Times the commands that run a workload or set things up, on the simulator, at a usual size and at ten times that.
// The seconds include the simulator's own.
// Usage: node bench/commands.mjs
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { repositoryIn } from './inputs.mjs';

const SIZES = [
  { steps: 200, commits: 20 },
  { steps: 2000, commits: 200 },
];

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));
const table = {};

function timeCommands({ steps, commits }) {
  const cwd = join(folder, `${steps}`);
  mkdirSync(cwd);
  const git = repositoryIn(cwd);
  execFileSync('git', ['init', '-q', '--bare', '--initial-branch=main', `${cwd}.git`]);
  git('remote', 'add', 'origin', `${cwd}.git`);
  const simulated = ['--rocprofv3', inProject('examples/simulator/rocprofv3')];
  const workload = [
    ...simulated,
    '--lock-dir',
    folder,
    '--',
    inProject('examples/workload/bench'),
    '--iterations',
    `${steps}`,
  ];
  const time = (name, words, expected = 0) => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, [inProject('dist/cli.js'), ...words], { cwd });
    if (status !== expected) throw new Error(`${name} exited with ${status}: ${stdout}${stderr}`);
    const seconds = Number(((performance.now() - start) / 1000).toFixed(2));
    table[name] = { ...table[name], [`${steps} steps, ${commits} commits`]: seconds };
  };
  const commitMany = () => {
    for (let count = 0; count < commits / 2; count++) git('commit', '-q', '--allow-empty', '-m', 'Harmless');
  };

  time('counters', ['counters', ...simulated]);
  time('measure', ['measure', '--output', join(folder, 'profile.json'), ...workload]);
  time('measure --pc-sampling', ['measure', '--pc-sampling', '--output', join(folder, 'profile.json'), ...workload]);
  time('calibrate', ['calibrate', ...workload]);
  const good = git('rev-parse', 'HEAD');
  commitMany();
  git('push', '-q', 'origin', 'main');
  time('check --record', ['check', '--record', ...workload]);

  git('checkout', '-q', '-b', 'change');
  writeFileSync(join(cwd, 'bench.args'), '--slowdown 20');
  git('add', 'bench.args');
  git('commit', '-q', '-m', 'Slower');
  commitMany();
  time('check', ['check', ...workload], 1);
  time('check --build', ['check', '--build', 'true', ...workload], 1);
  time('bisect', ['bisect', '--good', good, ...workload]);
  time('prune', ['prune']);
  time('init', ['init', '--run', './bench']);
  time('doctor', ['doctor', ...simulated]);
}

try {
  for (const size of SIZES) timeCommands(size);
  console.table(table);
} finally {
  rmSync(folder, { recursive: true });
}
