// Times each format and command as a whole process, on small and large inputs. Peak memory needs python3.
// Usage: npm run bench -- [--only REGEX] [--repeats 5] [--input DIR] [--beside 'COMMAND {}']
// --input times a folder of your own. --beside times a bash command next to ours, with {} as that folder.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { median } from 'simple-statistics';
import { WRITERS, writeProfiles } from './inputs.mjs';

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
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)`;

const isWanted = (name) => new RegExp(options.only ?? '').test(name);

async function time(name, command, env = {}) {
  if (!isWanted(name)) return;
  const samples = [];
  while (samples.length < Number(options.repeats)) {
    const { stdout } = await promisify(execFile)('python3', ['-c', TIMER, ...command], {
      cwd: work,
      env: { ...process.env, ...env },
    });
    samples.push(stdout.split(' ').map(Number));
  }
  const [seconds, kibibytes] = [0, 1].map((column) => median(samples.map((sample) => sample[column])));
  console.log(
    `${name.padEnd(64)} ${seconds.toFixed(3).padStart(8)} s ${Math.round(kibibytes / 1024)
      .toString()
      .padStart(6)} MiB`,
  );
}

function megabytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, path)).size);
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1e6);
}

/** The Action judging a folder of profiler output, with no baseline and nowhere to upload to. */
async function timeAction(name, folder) {
  const files = Object.fromEntries(
    ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_EVENT_PATH'].map((key) => [key, join(work, key)]),
  );
  for (const path of Object.values(files)) writeFileSync(path, '{}');
  const git = (...words) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@localhost', ...words], {
      cwd: work,
      encoding: 'utf8',
    }).trim();
  git('-c', 'init.defaultBranch=topic', 'init', '-q');
  git('commit', '-q', '--allow-empty', '-m', 'bench');
  const run = {
    GITHUB_API_URL: GITHUB,
    GITHUB_SERVER_URL: GITHUB,
    GITHUB_WORKSPACE: work,
    RUNNER_TEMP: work,
    GITHUB_REPOSITORY: 'owner/name',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_REF: 'refs/heads/topic',
    GITHUB_JOB: 'bench',
  };
  const inputs = {
    INPUT_PROFILE: folder,
    'INPUT_BASELINE-DIR': 'baselines',
    INPUT_ARTIFACT: 'false',
    INPUT_COMMENT: 'false',
  };
  await time(name, [process.execPath, dist('action.js')], {
    ...files,
    ...run,
    ...inputs,
    GITHUB_SHA: git('rev-parse', 'HEAD'),
  });
}

async function timeReading(label, folder, isThorough) {
  const name = `${label}, ${megabytesIn(folder)} MB`;
  await time(`show html: ${name}`, cli('show', folder, '--format', 'html'));
  if (!isThorough) return;
  await time(`import: ${name}`, cli('import', folder, '--output', join(work, 'imported.json')));
  await time(`show --dispatches: ${name}`, cli('show', folder, '--dispatches'));
  await timeAction(`Action: ${name}`, folder);
  if (options.beside)
    await time(`beside: ${name}`, ['bash', '-c', options.beside.replaceAll('{}', '"$1"'), 'bash', folder]);
}

async function timeFormats() {
  const formats = Object.keys(WRITERS).filter(
    (format) => format !== 'rocpd' || process.getBuiltinModule('node:sqlite'),
  );
  for (const format of formats) {
    for (const count of [200, 20_000, 200_000]) {
      const label = `${format}, ${count} dispatches`;
      if (!isWanted(label)) continue;
      const folder = join(work, 'input');
      WRITERS[format](folder, count);
      await timeReading(label, folder, format === 'csv' && count <= 20_000);
      rmSync(folder, { recursive: true });
    }
  }
}

async function timeComparing(kernels, baselines) {
  const label = `${kernels} kernels, ${baselines} baselines`;
  if (!isWanted(label)) return;
  const [candidate, ...history] = writeProfiles(join(work, 'profiles'), baselines + 1, kernels);
  const sides = ['--candidate', candidate, ...history.flatMap((path) => ['--baseline', path])];
  for (const format of ['text', 'markdown', 'json', 'html', 'csv'])
    await time(`compare ${format}: ${label}`, cli('compare', ...sides, '--format', format));
}

try {
  console.log(`Node ${process.version}; medians of ${options.repeats}`);
  await time('an empty Node process', [process.execPath, '-e', '']);
  if (options.input) {
    const folder = resolve(process.env.INIT_CWD ?? '.', options.input);
    await timeReading('your input', folder, true);
  } else {
    await timeComparing(12, 1);
    await timeComparing(5000, 30);
    await timeFormats();
  }
} finally {
  github.close();
  rmSync(work, { recursive: true });
}
