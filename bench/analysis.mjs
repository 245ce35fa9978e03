// Times each format and command as a whole process, on small and large inputs. It needs python3, taskset and gzip.
// Usage: npm run bench -- [--only REGEX of inputs] [--repeats 5] [--input DIR] [--beside 'COMMAND {}']
// --input times a folder of your own. --beside times a bash command next to ours, with {} as that folder.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { median } from 'simple-statistics';
import {
  OTHER_WRITERS,
  repositoryIn,
  TRACE_WRITERS,
  WRITERS,
  writeHistory,
  writeLongNames,
  writeRanks,
} from './inputs.mjs';

const text = { type: 'string' };
const { values: options } = parseArgs({
  options: { only: text, repeats: { ...text, default: '5' }, input: text, beside: text },
});
const dist = (file) => fileURLToPath(new URL(`../dist/${file}`, import.meta.url));
const cli = (...words) => [process.execPath, dist('cli.js'), ...words];
const work = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));

/** Stands in for GitHub, and knows nothing. */
const github = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
await once(github, 'listening');
const GITHUB = `http://127.0.0.1:${github.address().port}`;

const TIMER = `
import resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
if done.returncode: sys.exit(f"exit code {done.returncode}: {done.stderr.decode()[-2000:]}")
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss)`;

const hasSqlite = process.getBuiltinModule('node:sqlite') !== undefined;

async function time(name, command, { env, cwd = work } = {}) {
  const samples = [];
  while (samples.length < Number(options.repeats)) {
    const { stdout } = await promisify(execFile)('python3', ['-c', TIMER, ...command], {
      cwd,
      env: { ...process.env, ...env },
    });
    samples.push(stdout.split(' ').map(Number));
  }
  const [wall, cpu, kibibytes] = [0, 1, 2].map((column) => median(samples.map((sample) => sample[column])));
  const seconds = (value) => value.toFixed(3).padStart(8);
  console.log(
    `  ${name.padEnd(20)} ${seconds(wall)} s ${seconds(cpu)} s of CPU ${(kibibytes / 1024).toFixed().padStart(6)} MiB`,
  );
}

function megabytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, path)).size);
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1e6);
}

/** The Action judging a push to the checkout, with nowhere to upload to. */
async function timeAction(profile, checkout, commit) {
  const files = Object.fromEntries(
    ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_EVENT_PATH'].map((key) => [key, join(work, key)]),
  );
  for (const path of Object.values(files)) writeFileSync(path, '{}');
  const env = {
    ...files,
    GITHUB_API_URL: GITHUB,
    GITHUB_SERVER_URL: GITHUB,
    GITHUB_WORKSPACE: checkout,
    RUNNER_TEMP: work,
    GITHUB_REPOSITORY: 'owner/name',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_REF: 'refs/heads/topic',
    GITHUB_SHA: commit,
    GITHUB_JOB: 'bench',
    INPUT_NAME: 'bench',
    INPUT_PROFILE: profile,
    'INPUT_BASELINE-DIR': 'baselines',
    INPUT_ARTIFACT: 'false',
    INPUT_COMMENT: 'false',
  };
  await time('the Action', [process.execPath, dist('action.js')], { env, cwd: checkout });
}

async function timeReading(folder, { withDispatches = false, onOneCore = false } = {}) {
  const show = cli('show', folder, '--format', 'html');
  await time('show html', show);
  if (onOneCore) await time('  on one core', ['taskset', '-c', '0', ...show]);
  await time('import', cli('import', folder, '--output', join(work, 'imported.json')));
  await timeAction(folder, empty, emptyCommit);
  if (withDispatches) await time('show --dispatches', cli('show', folder, '--dispatches'));
}

async function timeJudging(folder, { candidate, history }) {
  for (const format of ['text', 'markdown', 'json', 'html', 'csv'])
    await time(
      `compare ${format}`,
      cli('compare', '--candidate', candidate, '--baseline', ...history, '--format', format),
    );
  const stored = ['--name', 'bench', '--baseline-dir', 'baselines'];
  await time('check', cli('check', '--profile', candidate, '--base', 'main', ...stored), { cwd: folder });
  await time('history', cli('history', ...stored), { cwd: folder });
  await timeAction(candidate, folder, readFileSync(join(folder, '.git/refs/heads/topic'), 'utf8').trim());
}

/** Writes an input, times what `measure` does with it, and removes it. */
async function withInput(label, write, measure = (folder) => timeReading(folder)) {
  if (!new RegExp(options.only ?? '').test(label) || (!hasSqlite && /rocpd|rpd|\.db/.test(label))) return;
  const folder = join(work, 'input');
  mkdirSync(folder);
  const written = write(folder);
  console.log(`${label} (${megabytesIn(folder)} MB)`);
  await measure(folder, written);
  rmSync(folder, { recursive: true });
}

async function timeMadeUpInputs() {
  for (const [format, write] of Object.entries(WRITERS)) {
    for (const count of [200, 20_000, 200_000]) {
      const measure = (folder) => timeReading(folder, { withDispatches: format === 'csv' });
      await withInput(
        `${format}, a trace and 4 passes of ${count} dispatches`,
        (folder) => write(folder, count),
        measure,
      );
    }
  }
  for (const [format, write] of Object.entries(TRACE_WRITERS)) {
    const measure = (folder) => timeReading(folder, { onOneCore: true });
    for (const count of [200_000, 2_000_000])
      await withInput(`${format}, one trace of ${count} dispatches`, (folder) => write(folder, count), measure);
    await withInput(`${format}, 200000 dispatches with markers`, (folder) => write(folder, 200_000, true), measure);
    if (/rocpd|rpd/.test(format)) continue;
    const writeGzipped = (folder) => {
      write(folder, 2_000_000);
      execFileSync('gzip', ['-r', '-1', folder]);
    };
    await withInput(`${format}, gzipped, one trace of 2000000 dispatches`, writeGzipped, measure);
  }
  for (const [format, write] of Object.entries(OTHER_WRITERS)) {
    for (const count of [20_000, 200_000])
      await withInput(
        `${format}, ${count} dispatches`,
        (folder) => write(folder, count),
        (folder) => timeReading(folder, { onOneCore: true }),
      );
  }
  await withInput('1000 ranks of 500 dispatches', (folder) => writeRanks(folder, 1000, 500));
  await withInput('4000 names of 20000 characters', (folder) => writeLongNames(folder, 4000, 20_000));
  for (const [kernels, baselines] of [
    [12, 1],
    [5000, 30],
    [50_000, 30],
  ]) {
    await withInput(
      `${kernels} kernels, ${baselines} baselines`,
      (folder) => writeHistory(folder, baselines, kernels),
      timeJudging,
    );
  }
}

const empty = join(work, 'checkout');
mkdirSync(empty);
const emptyCommit = repositoryIn(empty)('rev-parse', 'HEAD');

try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores; medians of ${options.repeats}`);
  await time('an empty process', [process.execPath, '-e', '']);
  if (options.input) {
    const folder = resolve(process.env.INIT_CWD ?? '.', options.input);
    console.log(`${folder} (${megabytesIn(folder)} MB)`);
    await timeReading(folder, { withDispatches: true });
    if (options.beside) await time('beside', ['bash', '-c', options.beside.replaceAll('{}', '"$1"'), 'bash', folder]);
  } else await timeMadeUpInputs();
} finally {
  github.close();
  rmSync(work, { recursive: true });
}
