// Commands that work on a repository, stopped halfway.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { join as joinWords } from 'shlex';
import { describe, expect, test, vi } from 'vitest';
import { serializeProfile } from '../../src/profile/file.ts';
import { has, runner, until } from '../measure/support.ts';
import { CLI } from '../support/cli.ts';
import { timed } from '../support/github/timed.ts';

const RECORD = ['check', '--record', '--profile', '../profile.json'];

function repository(files: Record<string, string> = {}) {
  const machine = runner({}, { 'profile.json': serializeProfile(timed()), ...files });
  const { at, git } = machine;
  git('init', '--quiet', '--bare', '--initial-branch=main', '../origin.git');
  git('init', '--quiet', '--initial-branch=main');
  git('commit', '--quiet', '--allow-empty', '--message', 'First');
  git('remote', 'add', 'origin', at('origin.git'));
  git('push', '--quiet', 'origin', 'main');

  function start(args: string[], { atTerminal = false, env = {} } = {}) {
    const line = `echo $$ >../gate; exec ${joinWords([process.execPath, CLI, ...args])}`;
    const [program, words] = atTerminal ? ['script', ['-qec', line, '/dev/null']] : ['sh', ['-c', line]];
    const options = { cwd: machine.cwd, env: { ...process.env, ...machine.env, ...env }, detached: true };
    const child = spawn(program, words, options);
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return { child, ended: ended.then(([stdout, stderr, [code]]) => ({ code, said: stdout + stderr })) };
  }

  async function stall(args: string[], atTerminal = false) {
    const hook = `#!/bin/sh\nprintf '%s\\n' $PPID $$ >'${at('pids')}'; touch '${at('stalled')}'; exec sleep 60`;
    writeFileSync(at('origin.git/hooks/pre-receive'), hook, { mode: 0o755 });
    const { ended } = start(args, { atTerminal });
    await until(() => existsSync(at('stalled')));
    return { ended, pid: Number(readFileSync(at('gate'), 'utf8')) };
  }

  return { ...machine, start, stall, left: () => [...machine.survivors(), ...readdirSync(at('tmp'))] };
}

describe.concurrent('during a stalled push', () => {
  test.runIf(has('script'))("a cancel at a terminal ends git's children", async () => {
    const { stall, left } = repository();
    const { pid, ended } = await stall(RECORD, true);
    process.kill(pid, 'SIGTERM');
    expect(await ended).toEqual({ code: 2, said: expect.stringContaining('was cancelled') });
    expect(left()).toEqual([]);
  });

  test.for([
    ['the gate', 1],
    ['its process group', -1],
  ] as const)('SIGKILL of %s leaves no process and no folder', async ([, sign]) => {
    const { stall, left } = repository();
    process.kill(sign * (await stall(RECORD)).pid, 'SIGKILL');
    await vi.waitFor(() => expect(left()).toEqual([]), 20_000);
  });

  test('prune says that it was cancelled', async () => {
    const { start, stall, left, git } = repository();
    for (const message of ['Second', 'Third', 'Fourth']) {
      git('commit', '--quiet', '--allow-empty', '--message', message);
      git('push', '--quiet', 'origin', 'main');
      await start(RECORD).ended;
    }
    const { pid, ended } = await stall(['prune', '--keep', '1']);
    process.kill(pid, 'SIGINT');
    expect(await ended).toEqual({ code: 2, said: expect.stringMatching(/^rocprof-gate: The job was cancelled.*\n$/) });
    expect(left()).toEqual([]);
  });
});

test('SIGKILL of bisect ends its build, and leaves no folder', async () => {
  const { start, git, at, left } = repository();
  git('commit', '--quiet', '--allow-empty', '--message', 'Second');
  const build = 'env -i sleep 600 & echo $! >../pids; touch ../ready; wait';
  const { child } = start(['bisect', '--good', 'HEAD~', '--build', build, '--', 'true']);
  await until(() => existsSync(at('ready')));
  child.kill('SIGKILL');
  await vi.waitFor(() => expect(left()).toEqual([]), 20_000);
});

test.runIf(has('script'))('ssh can ask for a passphrase at the terminal', async () => {
  const ssh = '#!/bin/bash\nread -r answer </dev/tty && [ "$answer" = open ] && eval "$2"';
  const { start, git, at } = repository({ 'bin/asking-ssh': ssh });
  git('remote', 'set-url', 'origin', `host.invalid:${at('origin.git')}`);
  const env = { GIT_SSH_COMMAND: at('bin/asking-ssh'), GIT_SSH_VARIANT: 'simple' };
  const { child, ended } = start(RECORD, { atTerminal: true, env });
  child.stdin.write('open\n'.repeat(20));
  expect((await ended).code).toBe(0);
  expect(git('ls-remote', at('origin.git'))).toContain('rocprof-baselines');
});
