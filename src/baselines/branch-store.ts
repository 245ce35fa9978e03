// Baselines on an orphan branch. A record is one commit pushed without force, so it lands whole or not at all.
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../errors.ts';
import { GitFailed, type TreeFile } from '../git/git.ts';
import type { Mirror } from '../git/mirror.ts';
import { recordsAmong } from './layout.ts';
import type { NewRecord, Store } from './store.ts';

/** Only a branch that holds this file is ever written to. */
const MARKER: NewRecord = {
  path: 'rocprof-gate-baselines.md',
  text: 'rocprof-gate keeps its baselines on this branch: one profile to a file, by workload, environment and commit.\n',
};

/** Every lost race is another job's record landing, so this many jobs can record at once. */
const MAX_RACES = 300;
const MAX_REFUSALS = 3;

interface Tip {
  commit?: string;
  files: TreeFile[];
}

async function fetchTip(mirror: Mirror, branch: string): Promise<Tip> {
  const commit = await mirror.fetchBranch(branch, 'blob:none', 1).catch((error: unknown) => {
    if (!(error instanceof GitFailed)) throw error;
    const remedy = 'Check that git can reach origin and sign in. A workflow needs the permission "contents: read".';
    throw new UserError(`The baseline branch ${branch} could not be read. ${remedy}\n${error.message}`);
  });
  const files = commit ? await mirror.files(commit) : [];
  if (files.length > 0 && !files.some(({ path }) => path === MARKER.path)) {
    throw new UserError(
      `The branch ${branch} holds other files than baselines. Set baseline-branch to a name that is not in use.`,
    );
  }
  return { commit, files };
}

async function commitOnto(mirror: Mirror, tip: Tip, record: NewRecord): Promise<void> {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const files = tip.files.length > 0 ? [record] : [MARKER, record];
  const stream = [
    'commit refs/outgoing\n',
    `committer rocprof-gate <rocprof-gate@invalid> ${Math.floor(Date.now() / 1000)} +0000\n`,
    data(`Record a baseline\n\n${record.path}\n`),
    tip.commit ? `from ${tip.commit}\n` : '',
    ...files.map(({ path, text }) => `M 100644 inline ${path}\n${data(text)}`),
  ];
  await mirror.text(['fast-import', '--quiet', '--force'], stream.join(''));
}

async function append(mirror: Mirror, branch: string, record: NewRecord): Promise<undefined> {
  let tip = await fetchTip(mirror, branch);
  for (let races = 0, refusals = 0; ; ) {
    await commitOnto(mirror, tip, record);
    try {
      // A thin pack would make git fetch other records to use as delta bases.
      await mirror.remotely(['push', '--quiet', '--no-thin', 'origin', `refs/outgoing:refs/heads/${branch}`]);
      return;
    } catch (error) {
      if (!(error instanceof GitFailed)) throw error;
      await sleep(Math.random() * Math.min(100 * 2 ** (races + refusals), 3000));
      const before = tip.commit;
      tip = await fetchTip(mirror, branch);
      // The push may have landed although its answer was lost.
      if (tip.files.some(({ path }) => path === record.path)) return;
      if (tip.commit === before ? ++refusals < MAX_REFUSALS : ++races < MAX_RACES) continue;
      const remedy = 'Give the job the permission "contents: write", and exempt that branch from any branch rules.';
      throw new UserError(`The baseline could not be pushed to ${branch}. ${remedy}\n${error.message}`);
    }
  }
}

export async function openBranchStore(mirror: Mirror, branch: string): Promise<Store> {
  if ((await mirror.ask(['check-ref-format', `refs/heads/${branch}`])) === undefined) {
    throw new UserError(`baseline-branch is "${branch}", which git does not allow as a branch name. Choose another.`);
  }
  return {
    place: `the branch ${branch}`,
    records: recordsAmong((await fetchTip(mirror, branch)).files),
    travelsWithCode: false,
    read: (records) => mirror.contents(records),
    add: (record) => append(mirror, branch, record),
  };
}
