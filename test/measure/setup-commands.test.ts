import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { BENCH } from '../support/simulator.ts';
import { runner } from './support.ts';

describe.concurrent('counters', () => {
  test('packs a pattern, or the counters setting, for a named target without rocprofv3', async () => {
    const offline = (...args: string[]) => runner().run(['counters', '--target', ...args], { PATH: '' });
    const { stdout } = await offline('gfx942', '*_size');
    expect(stdout).toMatch(/^FETCH_SIZE +TCC 3\/4$/m);
    expect(stdout).toContain('These counters: 2 passes on gfx942');
    expect((await offline('gfx950')).stdout).toMatch(/counters: auto: 4 passes on gfx950\nPass 1 \(.*SQ 8\/8/);
    expect(await offline('gfx906')).toMatchObject({ code: 2, stderr: expect.stringContaining('one of gfx908') });
    expect(await offline('gfx942', 'SQ_WAVEZ')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('SQ_WAVES?'),
    });
  });

  test.for([
    ['--metrics', 'conflict', /^ldsConflictsPerAccess +LDS bank conflicts/m],
    ['--apis', 'hip', /^HIP runtime +host-calls/m],
    ['--settings', 'time', /^timeout +30m +The limit/m],
  ] as const)('%s lists what exists, even beside a broken settings file', async ([flag, pattern, row]) => {
    const machine = runner({}, { 'checkout/rocprof-gate.yml': 'treshold: 5' });
    expect((await machine.run(['counters', flag, pattern])).stdout).toMatch(row);
  });
});

describe.concurrent('doctor', () => {
  function withOrigin() {
    const machine = runner();
    machine.git('init', '--bare', '../origin');
    machine.git('init');
    machine.git('commit', '--allow-empty', '-m', 'Start');
    machine.git('remote', 'add', 'origin', machine.at('origin'));
    return machine;
  }

  test('passes a sound runner, and pushes nothing', async () => {
    const machine = withOrigin();
    const { code, stdout } = await machine.run(['doctor']);
    expect(code, stdout).toBe(0);
    expect(stdout).toMatch(/ok +GPU +gfx942.*ok +baselines +0 in the branch.*ok +push/s);
    expect([machine.git('ls-remote', 'origin'), machine.executions()]).toEqual(['', []]);
  });

  test.skipIf(existsSync('/dev/kfd'))('names the remedy for each fault of the machine', async () => {
    const { code, stdout } = await runner().run(['doctor', '--rocprofv3', '/absent']);
    expect(code).toBe(2);
    expect(stdout).toMatch(/FAIL +rocprofv3 .*Correct the rocprofv3 setting.*FAIL +devices .*--device \/dev\/kfd/s);
  });

  test('names the permissions that a read-only token lacks', async () => {
    const server = createServer((request, response) => {
      const isFetch = request.url?.includes('git-upload-pack');
      response.writeHead(isFetch ? 200 : 403, {
        'content-type': isFetch ? 'application/x-git-upload-pack-advertisement' : 'text/plain',
      });
      response.end(isFetch ? '001e# service=git-upload-pack\n00000000' : 'Forbidden');
    });
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const machine = withOrigin();
    machine.git('remote', 'set-url', 'origin', `${url}/owner/repo`);
    const env = { GITHUB_SERVER_URL: url, GITHUB_API_URL: url, GITHUB_REPOSITORY: 'owner/repo' };
    const { code, stdout } = await machine
      .run(['doctor', '--github-token', 'made-up-token'], env)
      .finally(() => server.close());
    expect(code).toBe(2);
    expect(stdout).toMatch(/FAIL +push .*contents: write.*FAIL +token .*pull-requests: write/s);
  });
});

describe.concurrent('init', () => {
  test('writes a workflow, and settings that work with every example switched on', async () => {
    const machine = runner();
    machine.git('init', '-b', 'master');
    machine.git('commit', '--allow-empty', '-m', 'Start');
    await machine.run(['init', '--run', `# it's: two lines\n${BENCH} --iterations 3`, '--runner', 'mi250']);
    expect(load(machine.read('checkout/.github/workflows/rocprof-gate.yml'))).toMatchObject({
      on: { push: { branches: ['master', 'release/**', 'release-*'] } },
      jobs: { perf: { 'runs-on': ['self-hosted', 'mi250'] } },
    });
    expect((await machine.measure(['--max-runs', '1', '--counters', 'none'])).kernel('saxpy')?.calls).toBe(3);

    const switchedOn = machine.read('checkout/rocprof-gate.yml').replace(/^# (?=[a-z-]+:| {2}- )/gm, '');
    expect(Object.keys(load(switchedOn) as object)).toHaveLength(14);
    const { code, stderr } = await runner({}, { 'checkout/rocprof-gate.yml': switchedOn }).run([
      'counters',
      '--target',
      'gfx942',
    ]);
    expect(code, stderr).toBe(0);
  });

  test('never overwrites', async () => {
    const files = { 'checkout/rocprof-gate.yaml': 'mine', 'checkout/.github/workflows/rocprof-gate.yml': 'mine too' };
    const machine = runner({}, files);
    expect((await machine.run(['init'])).stdout.match(/^Kept/gm)).toHaveLength(2);
    expect(Object.keys(files).map(machine.read)).toEqual(Object.values(files));
    expect(existsSync(machine.at('checkout/rocprof-gate.yml'))).toBe(false);
  });
});
