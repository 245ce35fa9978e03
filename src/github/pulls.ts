import { ACCEPT_LABEL } from '../compare/result.ts';
import { type Client, noneIfAbsent, timeOf } from './client.ts';

/** Each costs a request, out of 1,000 an hour for the whole repository. */
const MAX_COMMITS = 10;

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

/** From the API, since a re-run replays the payload that the first attempt had. */
export async function readPull({ api, repo }: Client, number: number): Promise<PullState> {
  const { data: pull } = await api.rest.pulls.get({ ...repo, pull_number: number });
  if (!pull.labels.some(isAcceptLabel)) return { head: pull.head.sha };
  const query = { ...repo, issue_number: number, per_page: 100 };
  const events = await api.paginate(api.rest.issues.listEvents, query).catch(() => []);
  const added = events.findLast((each) => each.event === 'labeled' && 'label' in each && isAcceptLabel(each.label));
  return { head: pull.head.sha, label: { addedAt: timeOf(added?.created_at) } };
}

/** The open pull request that a commit heads. A fork's run names none, and its artifacts cannot be believed. */
export async function findPull({ api, repo }: Client, head: string, commit: string): Promise<number | undefined> {
  const pulls = await api.paginate(api.rest.pulls.list, { ...repo, head, state: 'open', per_page: 100 });
  return pulls.find((pull) => pull.head.sha === commit)?.number;
}

/** The labelled pull requests that were merged as any of these commits. */
export async function acceptedPullsMergedAs({ api, repo }: Client, commits: string[]): Promise<number[]> {
  const numbers: number[] = [];
  for (const commit of commits.slice(0, MAX_COMMITS)) {
    const data = await noneIfAbsent(
      api.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: commit }),
    );
    numbers.push(
      ...data.filter((pull) => pull.merged_at && pull.labels.some(isAcceptLabel)).map((pull) => pull.number),
    );
  }
  return numbers;
}

export function pullOfQueueRef(ref: string): number | undefined {
  const [, number] = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(ref) ?? [];
  return number ? Number(number) : undefined;
}

/** The pull requests that wait in a merge queue as any of these commits. */
export async function pullsQueuedAs({ api, repo }: Client, commits: string[]): Promise<number[]> {
  const data = await noneIfAbsent(api.rest.git.listMatchingRefs({ ...repo, ref: 'heads/gh-readonly-queue/' }));
  return data.filter(({ object }) => commits.includes(object.sha)).flatMap(({ ref }) => pullOfQueueRef(ref) ?? []);
}
