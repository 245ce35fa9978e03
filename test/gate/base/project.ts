// A project whose build is a copy: the example workload reads bench.args, and `source` is what a commit changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';
import { entry } from '../../../src/collections.ts';
import { parseProfile } from '../../../src/profile/file.ts';
import type { Profile } from '../../../src/profile/profile.ts';
import { CLI, cli } from '../../support/cli.ts';
import { type Files, GIT_ENV, git, recordOf } from '../../support/github/origin.ts';
import type { World } from '../../support/github/world.ts';
import { BENCH, type Machine, simulated } from '../../support/simulator.ts';

export const BUILD = 'bash build.sh';
export const SLOW = '--bank-conflicts';
export const FILES = { 'bench.args': null, source: '', 'build.sh': 'cp source bench.args', '.gitignore': 'bench.args' };

interface Runner extends Machine {
  /** Switches of the workload that stand for this card. */
  card?: string;
}

/** Measured once for each ROCm, since every test's first commit is the same program. */
const baselines = new Map<Machine['rocm'], Promise<Profile>>();

async function measureBaseline(folder: string, machine: Machine): Promise<Profile> {
  const args = ['measure', '--counters', 'none', '--output', 'profile.json', '--', BENCH];
  await cli(args, { cwd: folder, env: simulated({ ...machine, seed: 'stored' }, folder).env });
  return parseProfile(readFileSync(join(folder, 'profile.json'), 'utf8'), 'the baseline');
}

export function project(world: World, files: Files = {}) {
  const first = world.origin.commit('main', { ...FILES, ...files });
  const cwd = world.newFolder();
  git(cwd, ['clone', '--quiet', `file://${world.origin.path}`, '.']);

  const commandLine = (args: string[], { card = '', ...machine }: Runner) => {
    const [command = '', ...rest] = args;
    const usual = ['--build', BUILD, '--counters', 'none', '--run', `${BENCH} ${card}`, '--format', 'json'];
    return { args: [command, ...usual, ...rest], env: { ...GIT_ENV, ...simulated(machine, world.newFolder()).env } };
  };
  async function gate(words: string[], runner: Runner = {}) {
    const { args, env } = commandLine(words, runner);
    const finished = await cli(args, { cwd, env });
    return { ...finished, ...(finished.stdout.startsWith('{') && JSON.parse(finished.stdout)) };
  }
  const read = (path: string) => (existsSync(join(cwd, path)) ? readFileSync(join(cwd, path), 'utf8') : undefined);

  return {
    first,
    cwd,
    gate,
    read,
    /** Stores a baseline of the first commit. */
    async record(machine: Machine = {}) {
      const profile = await entry(baselines, machine.rocm, () => measureBaseline(world.newFolder(), machine));
      world.origin.store(recordOf(first, profile, { workload: 'default' }));
    },
    /** Checks out a new branch of main with one commit. */
    change(edits: Files) {
      world.origin.commit('change', edits, [world.origin.tip('main')]);
      git(cwd, ['fetch', '--quiet']);
      git(cwd, ['switch', '--quiet', 'change']);
    },
    /** The branch, what git calls changed, and what is built. */
    state: () => [git(cwd, ['branch', '--show-current']), git(cwd, ['status', '--short']), read('bench.args')],
    /** Sends the signal once the project's scripts have written this file. */
    async interrupt(words: string[], marker: string, signal: NodeJS.Signals) {
      const { args, env } = commandLine(words, {});
      const child = spawn(process.execPath, [CLI, ...args], {
        cwd,
        env: { ...process.env, TMPDIR: world.folder, ...env },
      });
      const ended = Promise.all([text(child.stderr), text(child.stdout), once(child, 'exit')]);
      await vi.waitUntil(() => read(marker), 60_000);
      child.kill(signal);
      const [stderr, , [code]] = await ended;
      return { stderr, code };
    },
  };
}
