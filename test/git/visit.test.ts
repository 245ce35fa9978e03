import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { type Checkout, findCheckout } from '../../src/git/checkout.ts';
import { repairCheckout } from '../../src/git/visit/repair.ts';
import { Visitor } from '../../src/git/visit/visitor.ts';
import { type Files, GIT_ENV, git, Origin } from '../support/github/origin.ts';
import { seeded } from '../support/noise.ts';
import { scratch } from '../support/scratch.ts';

const ALLOW_FILE = ['-c', 'protocol.file.allow=always'];

function stubEnvs(variables: Record<string, string>) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return () => void vi.unstubAllEnvs();
}
beforeEach(() => stubEnvs(GIT_ENV));

/** Every file under a folder but git's own, with its text. */
function contents(folder: string, prefix = ''): Files {
  const entries = readdirSync(join(folder, prefix), { withFileTypes: true }).filter(({ name }) => name !== '.git');
  return Object.assign(
    {},
    ...entries.map((entry) => {
      const path = join(prefix, entry.name);
      return entry.isDirectory() ? contents(folder, path) : { [path]: readFileSync(join(folder, path), 'utf8') };
    }),
  );
}

function write(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (text === null) rmSync(join(folder, path));
    else writeFileSync(join(folder, path), text);
  }
}

const stateOf = (folder: string) => ({
  files: contents(folder),
  status: git(folder, ['status', '--porcelain=2', '--branch']),
  submodules: git(folder, ['submodule', 'status', '--recursive']),
});

async function opened(folder: string, base: string) {
  const said: string[] = [];
  const say = (line: string) => void said.push(line);
  const visitor = await Visitor.of((await findCheckout(folder)) as Checkout, say);
  /** Leaves everything as a kill during the visit would. */
  const kill = () => new Promise<void>((killed) => void visitor.visit(base, () => new Promise(() => killed())));
  const repair = (expected?: string) => repairCheckout(folder, say, { expected });
  const setAside = () =>
    contents(/kept in (.*)\.$/.exec(said.find((line) => line.includes('kept in')) ?? '')?.[1] ?? '');
  return { folder, base, visitor, said, kill, repair, setAside };
}

function clone(before: Files, change: Files, ...options: string[]) {
  const origin = new Origin(scratch());
  git(origin.path, ['config', 'uploadpack.allowFilter', 'true']);
  const base = origin.commits('main', [{ older: 'x' }, { older: null, ...before }])[1] as string;
  origin.commit('change', change, [base]);
  const folder = scratch();
  git(folder, ['clone', '--quiet', '--branch=change', ...options, `file://${origin.path}`, '.']);
  return opened(folder, base);
}

const BEFORE = { kernel: 'old', gone: 'was here', same: 'same', '.gitignore': 'built*\n' };
const CHANGE = { kernel: 'new', gone: null, 'new/file': 'added' };

describe('a visit', () => {
  test.for([[[]], [['--depth=1']], [['--depth=1', '--filter=blob:none']]])(
    'shows the other commit in place, and comes back to the branch of a clone made with %j',
    async ([options = []]) => {
      const { folder, base, visitor } = await clone(BEFORE, CHANGE, ...options);
      const loose = { built: 'binary', notes: 'untracked' };
      write(folder, loose);
      const before = stateOf(folder);
      expect(await visitor.visit(base, async () => contents(folder))).toEqual({ ...BEFORE, ...loose });
      expect(stateOf(folder)).toEqual(before);
      expect(git(folder, ['rev-list', '--count', base])).toBe(options.length > 0 ? '1' : '2');
      git(folder, ['fsck', '--strict']);
    },
  );

  test('comes back to a detached HEAD after a failure, and runs no hook', async () => {
    const { folder, base, visitor } = await clone(BEFORE, CHANGE);
    git(folder, ['switch', '--quiet', '--detach']);
    write(folder, { '.git/hooks/post-checkout': '#!/bin/sh\ntouch hooked\n' });
    chmodSync(join(folder, '.git/hooks/post-checkout'), 0o755);
    const before = stateOf(folder);
    await expect(visitor.visit(base, () => Promise.reject(new Error('no compiler')))).rejects.toThrow('no compiler');
    expect(stateOf(folder)).toEqual(before);
  });

  test.for<[string, Files, Files]>([
    ['an untracked file', { gone: 'x' }, { gone: 'mine' }],
    ['an ignored file', { 'built.h': 'x' }, { 'built.h': 'mine' }],
    ['an ignored folder', { built: 'x' }, { 'built/deep/file': 'mine' }],
    ['a file where a folder goes', { 'built/file': 'x' }, { built: 'mine' }],
    ['an edit', {}, { kernel: 'mine' }],
  ])('refuses to overwrite %s', async ([, onlyInBase, loose]) => {
    const removed = Object.fromEntries(Object.keys(onlyInBase).map((path) => [path, null]));
    const { folder, base, visitor } = await clone({ ...BEFORE, ...onlyInBase }, { ...CHANGE, ...removed });
    write(folder, loose);
    const before = stateOf(folder);
    const refusal = `Switching would overwrite ${Object.keys(loose)[0]}.`;
    await expect(visitor.visit(base, async () => {})).rejects.toThrow(refusal);
    expect(stateOf(folder)).toEqual(before);
  });

  test('refuses to replace a link of the user by a folder', async () => {
    const { folder, base, visitor } = await clone({ ...BEFORE, 'data/file': 'x' }, { 'data/file': null });
    symlinkSync(scratch(), join(folder, 'data'));
    await expect(visitor.visit(base, async () => {})).rejects.toThrow('would overwrite data.');
  });

  test('swaps a file for a folder of the same name, and back', async () => {
    const { folder, base, visitor } = await clone(
      { a: 'file', 'b/c': 'x' },
      { a: null, 'b/c': null, 'a/c': 'y', b: 'z' },
    );
    expect(await visitor.visit(base, async () => contents(folder))).toEqual({ a: 'file', 'b/c': 'x' });
    expect(contents(folder)).toEqual({ 'a/c': 'y', b: 'z' });
  });

  test('keeps the folder that the user is in, though the other commit lacks it', async () => {
    const { folder, base, visitor } = await clone(BEFORE, CHANGE);
    const started = process.cwd();
    onTestFinished(() => process.chdir(started));
    process.chdir(join(folder, 'new'));
    await visitor.visit(base, async () => {});
    expect(readFileSync('file', 'utf8')).toBe('added');
  });

  test('works in a sparse linked work tree', async () => {
    const made = await clone({ ...BEFORE, 'far/file': 'old' }, { ...CHANGE, 'far/file': 'new' });
    const folder = scratch();
    git(made.folder, ['worktree', 'add', '--quiet', '-b', 'linked', folder]);
    git(folder, ['sparse-checkout', 'set', 'new']);
    const { base, visitor } = await opened(folder, made.base);
    const before = stateOf(folder);
    expect(await visitor.visit(base, async () => contents(folder))).toEqual(BEFORE);
    expect(stateOf(folder)).toEqual(before);
  });

  test('leaves a merge in progress alone', async () => {
    const { folder, base, visitor } = await clone(BEFORE, CHANGE);
    write(folder, { '.git/MERGE_HEAD': `${base}\n` });
    await expect(visitor.visit(base, async () => {})).rejects.toThrow(/while merging/);
    expect([existsSync(join(folder, '.git/MERGE_HEAD')), visitor.journal.exists]).toEqual([true, false]);
  });

  test('says why a commit cannot be fetched', async () => {
    const { folder, base, visitor } = await clone(BEFORE, CHANGE, '--depth=1');
    git(folder, ['remote', 'set-url', 'origin', join(folder, 'nowhere')]);
    await expect(visitor.visit(base, async () => {})).rejects.toThrow(/does not appear to be a git repository/);
  });

  test('keeps what was written in the way of coming back, and carries other edits along', async () => {
    const { folder, base, visitor, setAside } = await clone(BEFORE, CHANGE);
    const before = contents(folder);
    const inTheWay = { kernel: 'edited', gone: 'edited too', 'new/file': 'generated' };
    await visitor.visit(base, async () => {
      write(folder, { ...inTheWay, same: 'edited meanwhile' });
      git(folder, ['add', 'kernel']);
    });
    expect(contents(folder)).toEqual({ ...before, same: 'edited meanwhile' });
    expect(git(folder, ['status', '--short', '--branch'])).toBe('## change...origin/change\n M same');
    expect(setAside()).toEqual(inTheWay);
  });

  test('undoes a switch that failed half way', async () => {
    const { folder, base, visitor } = await clone({ ...BEFORE, large: 'old' }, { ...CHANGE, large: 'new' });
    const before = stateOf(folder);
    write(folder, { '.git/info/attributes': 'large filter=remote\n' });
    const filter = { smudge: 'test "$(cat)" = new && printf new', clean: 'cat', required: 'true' };
    for (const [key, value] of Object.entries(filter)) git(folder, ['config', `filter.remote.${key}`, value]);
    await expect(visitor.visit(base, async () => {})).rejects.toThrow(/filter/);
    expect(stateOf(folder)).toEqual(before);
  });
});

test.for(Array.from({ length: 8 }, (_, seed) => seed))('no visit loses a file, seed %i', async (seed) => {
  const { uniform: random } = seeded(seed);
  const PATHS = ['a', 'a/b', 'a/b/c', 'a/d', 'e', 'e/f', 'built', 'built/g', 'h i', ':(j)*'];
  const clashes = (one: string, other: string) =>
    `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`);
  function someFiles(owner: string, share: number, taken: string[] = []): Record<string, string> {
    const paths: string[] = [];
    for (const path of PATHS) {
      const isFree = ![...paths, ...taken].some((other) => clashes(path, other));
      if (isFree && random() < share) paths.push(path);
    }
    return Object.fromEntries(paths.map((path) => [path, `${owner} ${path}`]));
  }
  const [older, newer] = [someFiles('base', 0.4), someFiles('change', 0.4)];
  const removed = Object.keys(older).flatMap((path) => (path in newer ? [] : [[path, null]]));
  const edits = Object.fromEntries([...removed, ...Object.entries(newer)]);
  const { folder, base, visitor, said, setAside } = await clone({ ...older, '.gitignore': 'built\n' }, edits);
  write(folder, someFiles('user', 0.15, Object.keys(newer)));
  const before = contents(folder);

  let written = {};
  await visitor
    .visit(base, async () => {
      expect(contents(folder)).toMatchObject(older);
      written = someFiles('build', 0.5, Object.keys(contents(folder)));
      write(folder, written);
    })
    .catch((error: Error) => expect(error.message).toMatch(/^Switching would overwrite/));
  expect(contents(folder)).toMatchObject(before);
  expect(git(folder, ['status', '--short', '--branch', '--untracked-files=no'])).toBe('## change...origin/change');
  const kept = Object.values(contents(folder)).concat(said.length > 0 ? Object.values(setAside()) : []);
  expect(kept).toEqual(expect.arrayContaining(Object.values(written)));
});

describe('after a kill', () => {
  test('the next run puts the checkout back, with the edits made since', async () => {
    const { folder, kill, repair, said, setAside } = await clone(BEFORE, CHANGE);
    const before = stateOf(folder);
    await kill();
    write(folder, { kernel: 'edited since' });
    await repair();
    expect([stateOf(folder), setAside()]).toEqual([before, { kernel: 'edited since' }]);
    expect(said.at(-1)).toMatch(/was killed.*back at change/);
  });

  test('a checkout that has moved on is left alone', async () => {
    const { folder, kill, repair, visitor, said } = await clone(BEFORE, CHANGE);
    await kill();
    git(folder, ['switch', '--quiet', 'main']);
    await repair();
    expect([git(folder, ['branch', '--show-current']), visitor.journal.exists, said]).toEqual(['main', false, []]);
  });

  test('so is one whose workflow asked for that very commit', async () => {
    const { folder, base, kill, repair } = await clone(BEFORE, CHANGE);
    await kill();
    await repair(base);
    expect(git(folder, ['rev-parse', 'HEAD'])).toBe(base);
  });

  test('a checkout that cannot be put back says how, and is tried again', async () => {
    const { folder, kill, repair } = await clone(BEFORE, CHANGE);
    await kill();
    write(folder, { '.git/index.lock': '' });
    await expect(repair()).rejects.toThrow(/"git switch change".*index\.lock/s);
    write(folder, { '.git/index.lock': null });
    await repair();
    expect(git(folder, ['branch', '--show-current'])).toBe('change');
  });

  test('a run that is still alive is waited for', async () => {
    const { folder, base, visitor, repair, said } = await clone(BEFORE, CHANGE);
    const unlock = await visitor.lock();
    let repaired: Promise<void> | undefined;
    await visitor.visit(base, async () => {
      repaired = repair();
      await vi.waitFor(() => expect(said).toEqual([expect.stringMatching(/^Waiting/)]), 10_000);
      expect(contents(folder)).toEqual(BEFORE);
    });
    unlock();
    await repaired;
    expect(said).toHaveLength(1);
  });
});

describe('submodules', () => {
  beforeEach(() => stubEnvs({ GIT_ALLOW_PROTOCOL: 'file' }));

  /** `edit` makes the change out of a base that has the library's first commit. */
  function withLibrary(edit: (run: (...args: string[]) => void, next: string, folder: string) => void) {
    const library = new Origin(scratch());
    const [first = '', next = ''] = library.commits('main', [{ code: 'old' }, { code: 'new' }]);
    const source = scratch();
    const run = (...args: string[]) => void git(source, [...ALLOW_FILE, ...args]);
    run('init', '--quiet', '--initial-branch=main');
    run('submodule', 'add', `file://${library.path}`, 'third/lib');
    run('-C', 'third/lib', 'checkout', first);
    run('commit', '--all', '--message=Base');
    const base = git(source, ['rev-parse', 'HEAD']);
    edit(run, next, source);
    run('commit', '--all', '--message=Change');
    const folder = scratch();
    const options = ['--quiet', '--depth=1', '--recurse-submodules', '--shallow-submodules'];
    git(folder, [...ALLOW_FILE, 'clone', ...options, `file://${source}`, '.']);
    return opened(folder, base);
  }
  const bumped = () => withLibrary((run, next) => run('-C', 'third/lib', 'checkout', next));

  test('follow, from a shallow clone, and get their branch back', async () => {
    const { folder, base, visitor } = await bumped();
    git(join(folder, 'third/lib'), ['switch', '--quiet', '--create', 'work']);
    const before = stateOf(folder);
    expect(await visitor.visit(base, async () => contents(folder)['third/lib/code'])).toBe('old');
    expect(stateOf(folder)).toEqual(before);
    expect(git(join(folder, 'third/lib'), ['branch', '--show-current'])).toBe('work');
  });

  test('are repaired after a kill, even if the user has switched back', async () => {
    const { folder, kill, repair } = await bumped();
    const before = stateOf(folder);
    await kill();
    git(folder, ['switch', '--quiet', 'main']);
    await repair();
    expect(stateOf(folder)).toEqual(before);
  });

  test('with an edit in the way leave everything as it was', async () => {
    const { folder, base, visitor } = await bumped();
    write(folder, { 'third/lib/code': 'mine' });
    const before = stateOf(folder);
    await expect(visitor.visit(base, async () => {})).rejects.toThrow('would overwrite third/lib/code.');
    expect(stateOf(folder)).toEqual(before);
  });

  test('stop being fetched on a cancel, and are fetched by the next visit', async () => {
    const { folder, base, visitor } = await withLibrary((run) => run('rm', '--quiet', 'third/lib'));
    const before = stateOf(folder);
    const home = scratch();
    write(home, { config: `[uploadpack]\npackObjectsHook = "touch '${home}/stalled'; sleep 600; :"` });
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'config'));
    const cancel = new AbortController();
    const visit = visitor.visit(base, async () => {}, cancel.signal);
    await vi.waitUntil(() => existsSync(join(home, 'stalled')), 20_000);
    cancel.abort();
    await expect(visit).rejects.toMatchObject({ name: 'AbortError' });
    expect(stateOf(folder)).toEqual(before);
    write(home, { config: '' });
    expect(await visitor.visit(base, async () => contents(folder)['third/lib/code'])).toBe('old');
  });

  test('that the change removed are there for the visit alone', async () => {
    const { folder, base, visitor } = await withLibrary((run, _, source) => {
      run('rm', '--quiet', 'third/lib');
      write(source, { 'third/lib/code': 'vendored' });
      run('add', '.');
    });
    const before = stateOf(folder);
    expect(await visitor.visit(base, async () => contents(folder)['third/lib/code'])).toBe('old');
    expect(stateOf(folder)).toEqual(before);
  });

  test('are never replaced by files', async () => {
    const { folder, visitor } = await bumped();
    const home = git(folder, ['rev-parse', 'HEAD']);
    const blob = git(folder, ['hash-object', '-w', '--stdin'], 'a file');
    const tree = git(folder, ['mktree'], `100644 blob ${blob}\tthird\n`);
    const other = git(folder, ['commit-tree', tree, '-p', home, '-m', 'Flatten']);
    const before = stateOf(folder);
    await expect(visitor.visit(other, async () => {})).rejects.toThrow(/would overwrite third/);
    expect(stateOf(folder)).toEqual(before);
  });
});
