// Hard stops and unusable folders, through the Action.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { runner } from '../measure/support.ts';
import { timed } from '../support/github/timed.ts';
import { type JobOptions, test } from '../support/github/world.ts';
import { BENCH, simulated } from '../support/simulator.ts';

const jobFolders = (temp: string) => readdirSync(temp).filter((name) => /^rocprof-gate-\w+$/.test(name));

test.for([
  [{ 'output-dir': '/proc/x/y' }, {}, /cannot be written.*output-dir/],
  [{ 'lock-dir': '/proc/x/y' }, {}, /could not be locked.*lock-dir/],
  [{}, { RUNNER_TEMP: '/proc/x/y' }, /temporary folder.*RUNNER_TEMP/],
] as const)('%j with %j fails at once, with a remedy', async ([inputs, env, message], { world, expect }) => {
  const options = { inputs: { run: BENCH, ...inputs }, env: { ...simulated({}, world.newFolder()).env, ...env } };
  const { code, verdict, log } = await world.job(world.push(), options);
  expect([code, verdict, log.match(/^::error.*/gm)]).toEqual([1, 'error', [expect.stringMatching(message)]]);
});

test.for(['SIGTERM', 'SIGKILL'] as const)('%s ends what setup left running', async (signal, { world, expect }) => {
  const { at, survivors } = runner();
  const inputs = { setup: `env -i sleep 600 & echo $! >'${at('pids')}'`, run: `touch '${at('ready')}'; sleep 600` };
  const started: JobOptions['started'] = async (child) => {
    await vi.waitUntil(() => existsSync(at('ready')), 60_000);
    child.kill(signal);
  };
  const { temp } = await world.job(world.push(), { inputs, env: simulated({}, at()).env, started });
  await vi.waitFor(() => expect([survivors(), jobFolders(temp)]).toEqual([[], []]), 20_000);
});

test('SIGKILL during a stalled push ends git and removes the folder', async ({ world, expect }) => {
  const { at, survivors } = runner();
  const hook = `#!/bin/sh\nprintf '%s\\n' $PPID $$ >'${at('pids')}'; touch '${at('ready')}'; exec sleep 60`;
  mkdirSync(join(world.origin.path, 'hooks'), { recursive: true });
  writeFileSync(join(world.origin.path, 'hooks/pre-receive'), hook, { mode: 0o755 });
  const started: JobOptions['started'] = async (child) => {
    await vi.waitUntil(() => existsSync(at('ready')), 60_000);
    child.kill('SIGKILL');
  };
  const { temp } = await world.job(world.push(), { profile: timed(), started });
  await vi.waitFor(() => expect([survivors(), jobFolders(temp)]).toEqual([[], []]), 20_000);
  expect(world.origin.records()).toEqual([]);
});
