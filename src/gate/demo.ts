// The whole gate on the example workload: a real repository and remote, the real `check`, and a simulated GPU.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { join as joinWords, quote } from 'shlex';
import type { Verdict } from '../compare/comparison.ts';
import { UserError } from '../errors.ts';
import { Git } from '../git/git.ts';
import { checkWritable } from '../system/files.ts';
import type { Job } from '../system/job.ts';
import { OWN_TAG, TAG } from '../system/strays.ts';
import { REPORT_FILES } from './report-files.ts';

interface Scene {
  title: string;
  branch: string;
  /** The example workload's switches, which stand in for its source code. */
  switches: string;
  /** More switches, which stand in for the card that the job gets. */
  card?: string[];
  verdict: Verdict;
  exitCode: number;
}

const SOURCE = 'kernels.src';
/** The example workload reads its switches from this file, so a copy stands in for a compiler. */
const PROGRAM = 'bench.args';
const BUILD = `cp ${SOURCE} ${PROGRAM}`;

const SCENES: Scene[] = [
  { title: 'A push to main records the baseline', branch: 'main', switches: '', verdict: 'no-baseline', exitCode: 0 },
  { title: 'A harmless change passes', branch: 'tidy', switches: '--iterations 20', verdict: 'pass', exitCode: 0 },
  {
    title: 'On a card whose gemm is 8% slower, the base is built and clears a harmless change',
    branch: 'comments',
    switches: '# A comment',
    card: ['--slowdown', '8', '--kernel', 'gemm'],
    verdict: 'pass',
    exitCode: 0,
  },
  {
    title: 'A change that drops the LDS padding of transpose and makes stencil7 spill is blocked',
    branch: 'unpadded',
    switches: '--bank-conflicts --spills',
    verdict: 'regression',
    exitCode: 1,
  },
];

const bundled = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** The user's own settings, for us, the simulator or git, must not change how the demo goes. */
function useOwnSettings(workDir: string): void {
  for (const name of Object.keys(process.env)) if (/^(ROCPROF_|SIMULATOR_|GIT_)/.test(name)) delete process.env[name];
  Object.assign(process.env, {
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    ROCPROF_GATE_LOCK_DIR: workDir,
  });
}

async function createRepository(workDir: string, signal: AbortSignal): Promise<Git> {
  const folder = join(workDir, 'solver');
  mkdirSync(folder);
  const git = new Git(
    folder,
    [
      ['user.name', 'rocprof-gate'],
      ['user.email', 'rocprof-gate@invalid'],
    ],
    { signal },
  );
  await git.text(['init', '--quiet', '--bare', '--initial-branch=main', '../origin.git']);
  await git.text(['init', '--quiet', '--initial-branch=main']);
  await git.text(['remote', 'add', 'origin', '../origin.git']);
  return git;
}

async function pushChange(git: Git, { branch, switches, title }: Scene): Promise<void> {
  if (branch !== 'main') await git.text(['switch', '--quiet', '--create', branch, 'main']);
  writeFileSync(join(git.folder, SOURCE), `${switches}\n`);
  await git.text(['add', SOURCE]);
  await git.text(['commit', '--quiet', '--message', title]);
  await git.text(['push', '--quiet', 'origin', branch]);
}

export async function runDemo({ workDir, signal }: Job, say: (line: string) => void, keepIn?: string): Promise<void> {
  useOwnSettings(workDir);
  const git = await createRepository(workDir, signal);
  const profiler = join(workDir, 'rocprofv3');
  const script = `#!/bin/sh\nexec ${quote(process.execPath)} ${quote(bundled('simulator.js'))} "$@"\n`;
  writeFileSync(profiler, script, { mode: 0o755 });
  const reportDir = resolve(keepIn ?? join(workDir, 'report'));
  const comparison = join(reportDir, REPORT_FILES.json);
  checkWritable(comparison);

  say('This demo uses no GPU: every number in it is simulated.');
  for (const [index, scene] of SCENES.entries()) {
    const command = ['check', ...(scene.branch === 'main' ? ['--record'] : []), '--build', BUILD];
    say(`\n${index + 1}. ${scene.title}\n$ rocprof-gate ${joinWords(command)} -- bench`);
    await pushChange(git, scene);
    rmSync(comparison, { force: true });
    const flags = ['--name', 'bench', '--rocprofv3', profiler, '--report-dir', reportDir];
    const workload = [process.execPath, bundled('example-workload.js'), ...(scene.card ?? [])];
    const child = spawn(process.execPath, [bundled('cli.js'), ...command, ...flags, '--', ...workload], {
      cwd: git.folder,
      env: { ...process.env, SIMULATOR_SEED: scene.branch, [TAG]: OWN_TAG },
      stdio: ['ignore', 'inherit', 'inherit'],
    });
    signal.addEventListener('abort', () => child.kill());
    const [exitCode] = await once(child, 'exit');
    if (signal.aborted) throw new UserError('The demo was cancelled.');
    if (exitCode !== scene.exitCode || JSON.parse(readFileSync(comparison, 'utf8')).verdict !== scene.verdict) {
      throw new UserError(
        `The demo did not go as told: step ${index + 1} should end with the verdict ${scene.verdict}.`,
      );
    }
  }
  say('\nThe gate passed the harmless changes and blocked the bad one. All numbers were simulated.');
  if (keepIn) say(`The last report is ${join(keepIn, REPORT_FILES.html)}.`);
}
