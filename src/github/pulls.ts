import { ACCEPT_LABEL } from '../compare/result.ts';
import { type Client, noneIfAbsent, timeOf } from './client.ts';

/** Each page of 100 costs a request, out of 1,000 an hour for the whole repository. */
const MAX_RECENT = 1000;

export const isAcceptLabel = ({ name }: { name?: string | null }) => name?.toLowerCase() === ACCEPT_LABEL;

export interface Label {
  /** When it was last added. Absent if the pull request's events cannot be read. */
  addedAt?: number;
}

export interface PullState {
  head: string;
  /** Present if it has the label now. */
  label?: Label;
}

export interface PullSummary {
  number: number;
  head: string;
  /** The branch that it is meant for. */
  base?: string;
  isOpen: boolean;
  mergedAs?: string;
  hasLabel: boolean;
}

interface PullData {
  number: number;
  state: string;
  head: { sha: string };
  base?: { ref: string };
  labels: { name?: string }[];
  merged_at: string | null;
  merge_commit_sha?: string | null;
}

const summaryOf = (pull: PullData): PullSummary => ({
  number: pull.number,
  head: pull.head.sha,
  base: pull.base?.ref,
  isOpen: pull.state !== 'closed' && !pull.merged_at,
  mergedAs: (pull.merged_at && pull.merge_commit_sha) || undefined,
  hasLabel: pull.labels.some(isAcceptLabel),
});

export async function getPull({ api, repo }: Client, number: number): Promise<PullSummary> {
  return summaryOf((await api.rest.pulls.get({ ...repo, pull_number: number })).data);
}

/** From the API, since a re-run replays the payload that the first attempt had. */
export async function readPull(client: Client, number: number): Promise<PullState> {
  const { api, repo } = client;
  const { head, hasLabel } = await getPull(client, number);
  if (!hasLabel) return { head };
  const query = { ...repo, issue_number: number, per_page: 100 };
  const events = await api.paginate(api.rest.issues.listEvents, query).catch(() => []);
  const added = events.findLast((each) => each.event === 'labeled' && 'label' in each && isAcceptLabel(each.label));
  return { head, label: { addedAt: timeOf(added?.created_at) } };
}

/** The open pull request that a commit heads. `head` is OWNER:BRANCH. */
export async function findPull({ api, repo }: Client, head: string, commit: string): Promise<PullSummary | undefined> {
  const pulls = await api.paginate(api.rest.pulls.list, { ...repo, head, state: 'open', per_page: 100 });
  return pulls.map(summaryOf).find((pull) => pull.head === commit);
}

/** At least those that changed since a time, which a merge does. */
export async function recentPulls({ api, repo }: Client, since: number): Promise<PullSummary[]> {
  const query = { ...repo, state: 'all', sort: 'updated', direction: 'desc', per_page: 100 } as const;
  const pulls: PullSummary[] = [];
  for await (const { data } of api.paginate.iterator(api.rest.pulls.list, query)) {
    pulls.push(...data.map(summaryOf));
    if (pulls.length >= MAX_RECENT || (timeOf(data.at(-1)?.updated_at) ?? since) < since) break;
  }
  return pulls;
}

export function pullOfQueueRef(ref: string): number | undefined {
  const [, number] = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(ref) ?? [];
  return number ? Number(number) : undefined;
}

/** The pull requests that wait in a merge queue, by the commit that each will become. */
export async function queuedPulls({ api, repo }: Client): Promise<Map<string, number | undefined>> {
  const data = await noneIfAbsent(api.rest.git.listMatchingRefs({ ...repo, ref: 'heads/gh-readonly-queue/' }));
  return new Map(data.map(({ object, ref }) => [object.sha, pullOfQueueRef(ref)]));
}
