// What is stored for each workload, GPU and job of a matrix, along a commit's past.
import { setImmediate } from 'node:timers/promises';
import { recordsOfWorkload } from '../baselines/find.ts';
import { jobHistories } from '../baselines/histories.ts';
import type { StoredRecord } from '../baselines/layout.ts';
import { Lineage } from '../baselines/lineage.ts';
import { openStore } from '../baselines/open.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { openLocalRepository, requireCheckout } from '../git/local-repository.ts';
import { webUrl } from '../git/web-url.ts';
import { type KernelChoice, type Recorded, trendOf } from '../report/trend/build.ts';
import type { Commit, Trends, WorkloadTrend } from '../report/trend/trends.ts';
import type { Job } from '../system/job.ts';

/** One request fetches about this many records, so that they are never all in memory. */
const RECORDS_AT_ONCE = 1000;

export interface HistoryOptions extends KernelChoice {
  workload?: string;
  /** How many records of each workload, back from the nearest. */
  last: number;
  repositoryUrl?: string;
}

function inRequests(lists: StoredRecord[][]): StoredRecord[][][] {
  const requests: StoredRecord[][][] = [];
  let room = 0;
  for (const list of lists) {
    if (room <= 0) {
      requests.push([]);
      room = RECORDS_AT_ONCE;
    }
    requests.at(-1)?.push(list);
    room -= list.length;
  }
  return requests;
}

/** The readable records of each of these lists, oldest first. Git fetches the next ones while these are used. */
async function* readEach(lineage: Lineage, lists: StoredRecord[][], warnings: string[]) {
  const requests = inRequests(lists);
  const read = (records: StoredRecord[] = []) => lineage.read(records, records.length, warnings);
  let coming = read(requests[0]?.flat());
  for (const [at, request] of requests.entries()) {
    const profiles = await coming;
    coming = read(requests[at + 1]?.flat());
    // Its failure is met in its turn.
    coming.catch(() => {});
    await setImmediate();
    for (const list of request) {
      yield list.toReversed().flatMap((record): Recorded[] => {
        const profile = profiles.get(record);
        return profile ? [{ ...record, profile }] : [];
      });
    }
  }
}

export async function readHistory(lineage: Lineage, settings: Settings, options: HistoryOptions): Promise<Trends> {
  const { workload, pattern, last, repositoryUrl } = options;
  const { records, place } = lineage.store;
  const lists = await jobHistories(lineage, workload ? recordsOfWorkload(lineage, workload) : records, last);
  const stored = new Set(lists.flat().map(({ commit }) => commit));
  const oldest = lineage.commits.findLastIndex(({ id }) => stored.has(id));
  const commits: Commit[] = lineage.commits.slice(0, oldest + 1).reverse();
  const places = new Map(commits.map(({ id }, at) => [id, at]));

  const workloads: WorkloadTrend[] = [];
  const warnings: string[] = [];
  for await (const history of readEach(lineage, lists, warnings)) {
    // Records in the repository may name commits that a squash has replaced, and then only their order is known.
    const isPlaced = history.every(
      ({ commit }, at) => (places.get(commit) ?? -1) >= (places.get(history[at - 1]?.commit ?? '') ?? 0),
    );
    const at = history.map(({ commit }) => (isPlaced ? (places.get(commit) ?? 0) : commits.push({ id: commit }) - 1));
    const trend = trendOf(history, at, settings, options);
    if (trend) workloads.push({ ...trend, head: isPlaced ? oldest : commits.length - 1 });
  }
  if (workloads.length === 0) {
    const whose = workload ? ` for "${workload}"` : '';
    const nothing = `No baseline of HEAD or its ancestors is in ${place}${whose}. "check --record" stores one.`;
    throw new UserError([nothing, ...warnings.slice(0, 3)].join('\n'));
  }
  const matching = workloads.filter(({ quantities }) => pattern === undefined || quantities.length > 0);
  if (matching.length === 0) throw new UserError(`No kernel matches "${pattern}". Try "*${pattern}*", or no pattern.`);
  return { repositoryUrl, commits, workloads: matching, warnings };
}

/** Along the past of the checkout's HEAD. */
export async function readLocalHistory(settings: Settings, job: Job, options: HistoryOptions): Promise<Trends> {
  const repository = await openLocalRepository(settings, job);
  const { head, git } = requireCheckout(repository);
  const lineage = new Lineage(repository, await openStore(repository, settings, head), { commit: head });
  const repositoryUrl = webUrl((await git.ask(['remote', 'get-url', 'origin'])) ?? '');
  return readHistory(lineage, settings, { workload: settings.name, repositoryUrl, ...options });
}
