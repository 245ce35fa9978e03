// What the system refuses is told with its place and a remedy, at once.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { canMount, ONE_RUN, runner } from '../measure/support.ts';
import { CLI } from '../support/cli.ts';
import { hasSqlite } from '../support/shared.ts';
import { BENCH } from '../support/simulator.ts';

test.concurrent.for([
  [['--output-dir', '/proc/x/y'], {}, /The folder \/proc\/x\/y cannot be written .* set output-dir/],
  [['--output-dir', '../file'], {}, /file cannot be written \(not a directory\).* set output-dir/],
  [['--lock-dir', '/proc/x/y'], {}, /could not be locked .*\/proc\/x.* Set lock-dir/],
  [[], { TMPDIR: '/proc/x/y' }, /The temporary folder \/proc\/x\/y cannot be written .* set TMPDIR/],
] as const)('measure %j with %j', async ([flags, env, message]) => {
  expect(await runner({}, { file: '' }).fail([...ONE_RUN, ...flags, '--', BENCH], env)).toMatch(message);
});

describe.runIf(canMount)('on a full disk', () => {
  /** Runs bash, in which `gate` is the CLI and the folder ../full has no room. */
  function withFullDisk(script: string) {
    const { cwd, env } = runner({}, { 'full/.keep': '' });
    const prelude = `gate() { '${process.execPath}' '${CLI}' "$@"; echo "exit $?"; }
      exec 2>&1; mount -t tmpfs -o size=4k none ../full && head -c 4096 /dev/zero >../full/filler`;
    const words = ['--map-root-user', '--mount', 'bash', '--norc', '-c', `${prelude}\n${script}`];
    return spawnSync('unshare', words, { cwd, env: { ...process.env, ...env }, encoding: 'utf8' }).stdout;
  }

  test('init leaves no empty file for the next one to keep', () => {
    expect(withFullDisk('cd ../full; gate init; ls -A')).toBe(
      'rocprof-gate: rocprof-gate.yml cannot be written (no space left on device). Free some space.\nexit 2\nfiller\n',
    );
  });

  test.runIf(hasSqlite)('the temporary folder is named when a database cannot be unzipped', () => {
    const database = `{ printf 'SQLite format 3\\0'; seq 1000; } | gzip >a.db.gz`;
    expect(withFullDisk(`${database}; TMPDIR=../full gate show a.db.gz; ls -A ../full`)).toMatch(
      /^rocprof-gate: The temporary folder \S+full cannot be written \(no space.*set TMPDIR.*\nexit 2\nfiller\n$/,
    );
  });

  test('standard output is named', () => {
    expect(withFullDisk('(gate counters --settings) >../full/list')).toMatch(
      /Standard output cannot be written \(no sp/,
    );
  });

  test("git's failure is not blamed on the remote", () => {
    const repository = `git init -q; git -c user.name=T -c user.email=t@invalid commit -qm First --allow-empty
      git remote add origin .`;
    expect(withFullDisk(`${repository}; TMPDIR=../full gate prune; ls -A ../full`)).toMatch(
      /^rocprof-gate: The disk that holds \S+ is full. Free some space.\nexit 2\nfiller\n$/,
    );
  });
});
