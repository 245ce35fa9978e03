// Baselines on an orphan branch. A record is one commit pushed without force, so it lands whole or not at all.
import { UserError } from '../errors.ts';
import { GitFailed, type TreeFile, withoutPassword } from '../git/git.ts';
import type { Mirror } from '../git/mirror.ts';
import { retry } from '../system/retry.ts';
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
    const remedy = 'Check that git can reach its remote and sign in. A workflow needs the permission "contents: read".';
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

const AUTHOR = 'rocprof-gate <rocprof-gate@invalid>';
const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** Makes refs/outgoing. `changes` are lines of git's fast-import. */
async function commit(mirror: Mirror, message: string, parent: string | undefined, changes: string[]): Promise<void> {
  const header = `commit refs/outgoing\ncommitter ${AUTHOR} ${Math.floor(Date.now() / 1000)} +0000\n${data(message)}`;
  const stream = [parent ? `${header}from ${parent}\n` : `reset refs/outgoing\n${header}`, ...changes];
  await mirror.text(['fast-import', '--quiet', '--force'], stream.join(''));
}

/** `prepare` makes refs/outgoing from the tip and gives the push's options, or nothing if there is nothing to do. */
async function update(mirror: Mirror, branch: string, prepare: (tip: Tip) => Promise<string[] | undefined>) {
  let before: string | undefined;
  let refusals = 0;
  let hasPushed = false;
  let refused: GitFailed | undefined;
  const push = async (attempt: number) => {
    const tip = await fetchTip(mirror, branch);
    const options = await prepare(tip);
    if (!options) return;
    if (refused && ((tip.commit === before && ++refusals >= MAX_REFUSALS) || attempt >= MAX_RACES)) {
      const remedy = 'Give the job the permission "contents: write", and exempt that branch from any branch rules.';
      throw new UserError(`The baselines could not be pushed to ${branch}. ${remedy}\n${refused.message}`);
    }
    before = tip.commit;
    hasPushed = true;
    // A thin pack would make git fetch other records to use as delta bases.
    await mirror.remotely(['push', '--quiet', '--no-thin', ...options, 'origin', `refs/outgoing:refs/heads/${branch}`]);
  };
  const delayAfter = (error: unknown, attempt: number) => {
    refused = error instanceof GitFailed ? error : undefined;
    return refused && Math.random() * Math.min(100 * 2 ** attempt, 3000);
  };
  const { signal } = mirror.options;
  await retry(push, { delayAfter, signal }).catch((error: unknown) => {
    if (!(hasPushed && signal?.aborted)) throw error;
    throw new UserError(`The job was cancelled during its push to ${branch}, which the remote may still take.`);
  });
}

async function append(mirror: Mirror, branch: string, record: NewRecord): Promise<undefined> {
  await update(mirror, branch, async (tip) => {
    // A push may have landed although its answer was lost.
    if (tip.files.some(({ path }) => path === record.path)) return undefined;
    const files = tip.files.length > 0 ? [record] : [MARKER, record];
    const changes = files.map(({ path, text }) => `M 100644 inline ${path}\n${data(text)}`);
    await commit(mirror, `Record a baseline\n\n${record.path}\n`, tip.commit, changes);
    return [];
  });
}

/** Starts the branch anew, or clones would go on fetching the old commits. The lease spares a record that just landed. */
function remove(mirror: Mirror, branch: string, records: TreeFile[]): Promise<void> {
  const paths = new Set(records.map(({ path }) => path));
  return update(mirror, branch, async (tip) => {
    const kept = tip.files.filter(({ path }) => !paths.has(path));
    if (kept.length === tip.files.length) return undefined;
    await mirror.fetchFiles(kept);
    const changes = kept.map(({ path, blob }) => `M 100644 ${blob} ${path}\n`);
    await commit(mirror, 'Prune the baselines\n', undefined, changes);
    return [`--force-with-lease=refs/heads/${branch}:${tip.commit}`];
  });
}

export async function openBranchStore(mirror: Mirror, branch: string, remote?: string): Promise<Store> {
  if ((await mirror.ask(['check-ref-format', `refs/heads/${branch}`])) === undefined) {
    throw new UserError(`baseline-branch is "${branch}", which git does not allow as a branch name. Choose another.`);
  }
  return {
    place: `the branch ${branch}${remote === undefined ? '' : ` of ${withoutPassword(remote)}`}`,
    records: recordsAmong((await fetchTip(mirror, branch)).files),
    travelsWithCode: false,
    read: (records, parse) => mirror.contents(records, parse),
    add: (record) => append(mirror, branch, record),
    remove: (records) => remove(mirror, branch, records),
  };
}
