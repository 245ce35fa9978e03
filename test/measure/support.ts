import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { summarize } from '../../src/metrics/summarize.ts';
import { parseProfile } from '../../src/profile/file.ts';
import { CLI, cli } from '../support/cli.ts';
import { type Machine, simulated } from '../support/simulator.ts';

export const RELEASES = ['6.3', '6.4', '7.0', '7.14'] as const;
/** The least that a measurement can be. */
export const ONE_RUN = ['--max-runs', '1', '--counters', 'none'];

export const MPIRUN = 'mpirun --allow-run-as-root --oversubscribe --bind-to none';
/** Like docker exec, it passes on no environment, folder or signal. */
export const DOCKER = `#!/bin/bash
    printf '%s\\n' "$2" >>"$TEST_HOME/containers"
    cd / && setsid --wait --fork env -i PATH="$TEST_HOME/image:$PATH" IN_CONTAINER=yes "\${@:3}"`;

export const has = (program: string) => spawnSync('bash', ['--norc', '-c', `type -P ${program}`]).status === 0;

/** Whether a test can have mounts of its own. */
export const canMount =
  spawnSync('unshare', ['--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'none', tmpdir()]).status === 0;

// Concurrent tests cannot use onTestFinished, so their folders go when the file ends.
const root = mkdtempSync(join(tmpdir(), 'rocprof-gate-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A simulated runner with an empty checkout. Files are executable, and those under `bin/` are on PATH. */
export function runner(machine: Machine = {}, files: Record<string, string> = {}) {
  const home = mkdtempSync(join(root, 'runner-'));
  const at = (...path: string[]) => join(home, ...path);
  for (const folder of ['checkout', 'tmp']) mkdirSync(at(folder));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text, { mode: 0o755 });
  }
  const { env: base, executions } = simulated(machine, home);
  const env: NodeJS.ProcessEnv = {
    ...base,
    PATH: `${at('bin')}:${base.PATH}`,
    TMPDIR: at('tmp'),
    RUNNER_TEMP: '',
    TEST_HOME: home,
  };
  const cwd = at('checkout');
  const read = (path: string) => readFileSync(at(path), 'utf8');
  const run = (args: string[], more: NodeJS.ProcessEnv = {}) => cli(args, { cwd, env: { ...env, ...more } });
  const measureArgs = (args: string[]) => ['measure', '--output', at('profile.json'), '--log', at('log'), ...args];

  return {
    at,
    cwd,
    env,
    read,
    run,
    executions,
    /** Those of the processes listed in the file `pids` that are still running. */
    survivors: () => read('pids').trim().split('\n').filter(isRunning),
    /** For a measurement that must succeed. */
    async measure(args: string[], more?: NodeJS.ProcessEnv) {
      const { code, stdout, stderr } = await run(measureArgs(args), more);
      expect({ code, stdout }, stderr).toEqual({ code: 0, stdout: '' });
      const profile = parseProfile(read('profile.json'), 'profile.json');
      const summary = summarize(profile);
      const kernel = (part: string) => summary.kernels.find(({ name }) => name.includes(part));
      return { profile, summary, kernel, stderr };
    },
    /** For one that must fail and write nothing. Resolves to its one message. */
    async fail(args: string[], more?: NodeJS.ProcessEnv) {
      const { code, stderr } = await run(measureArgs(args), more);
      expect(code, stderr).toBe(2);
      expect(existsSync(at('profile.json'))).toBe(false);
      const [, ...messages] = stderr.split(/^rocprof-gate: /m);
      expect(messages).toHaveLength(1);
      return messages.join();
    },
    /** For one that is interrupted or runs beside another. */
    start(args: string[], more: NodeJS.ProcessEnv = {}) {
      const child = spawn(process.execPath, [CLI, ...measureArgs(args)], {
        cwd,
        env: { ...process.env, ...env, ...more },
      });
      const started = { child, stderr: '', ended: new Promise((resolve) => child.on('close', resolve)) };
      child.stderr.on('data', (chunk) => {
        started.stderr += chunk;
      });
      return started;
    },
    git: (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@invalid', ...args], {
        cwd,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
  };
}

function isRunning(pid: string): boolean {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${Number(pid)}/status`, 'utf8'));
  } catch {
    return false;
  }
}

export async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 25));
}
