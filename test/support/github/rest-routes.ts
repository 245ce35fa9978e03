import type { GitHubDouble, Reply, Request, Route } from './double.ts';

export interface Pull {
  number: number;
  state: string;
  head: { sha: string; label: string };
  base: { ref: string; sha: string };
  updated_at: string;
  labels: { name: string }[];
  events: { event: string; label?: { name: string }; created_at: string }[];
  merged_at?: string;
  merge_commit_sha?: string;
}

export interface Comment {
  id: number;
  pull: number;
  body: string;
  user: { login: string };
  updated_at: string;
}

export interface Job {
  /** The same in every attempt. */
  id: string;
  run_id: number;
  name: string;
  status: string;
  conclusion?: string;
  runner_name?: string;
  started_at: string;
  completed_at?: string;
}

export const NOT_FOUND: Reply = { status: 404, json: { message: 'Not Found' } };

export const inRepo = (method: string, path: string) => new RegExp(`^${method} /repos/acme/solver/${path}$`);

export function paged({ url }: Request, items: unknown[], key?: string): Reply {
  const size = Number(url.searchParams.get('per_page') ?? 30);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const slice = items.slice((page - 1) * size, page * size);
  return {
    json: key ? { total_count: items.length, [key]: slice } : slice,
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

export function restRoutes(github: GitHubDouble): Route[] {
  const { pulls, comments, jobs } = github;
  const pull = (number?: string) => pulls.find((each) => each.number === Number(number));
  let lastId = 1000;

  function save(request: Request, comment?: Comment): Reply {
    const { body } = JSON.parse(request.body.toString());
    if (!comment) return NOT_FOUND;
    if (body.length > 65_536) return { status: 422, json: { message: 'Body is too long' } };
    Object.assign(comment, { body, updated_at: github.now() });
    if (!comments.includes(comment)) comments.push(comment);
    return { json: { ...comment, html_url: `${github.url}/acme/solver/pull/${comment.pull}#${comment.id}` } };
  }

  return [
    [/^POST \/graphql$/, () => ({ json: { data: { viewer: { login: github.login } } } })],
    [inRepo('GET', 'pulls/(\\d+)'), (_, number) => (pull(number) ? { json: pull(number) } : NOT_FOUND)],
    [
      inRepo('GET', 'pulls'),
      (request) => {
        const query = request.url.searchParams;
        const listed = pulls.filter(
          ({ head, state }) =>
            head.label === (query.get('head') ?? head.label) && [state, 'all'].includes(query.get('state') ?? 'open'),
        );
        return paged(
          request,
          listed.toSorted((a, b) => b.updated_at.localeCompare(a.updated_at)),
        );
      },
    ],
    [
      inRepo('GET', 'actions/runs'),
      (request) => {
        const head = request.url.searchParams.get('head_sha');
        return paged(
          request,
          github.runs.filter(({ head_sha }) => head_sha === head),
          'workflow_runs',
        );
      },
    ],
    [inRepo('GET', 'git/matching-refs/heads/gh-readonly-queue/'), () => ({ json: github.queue })],
    [inRepo('GET', 'issues/(\\d+)/events'), (request, number) => paged(request, pull(number)?.events ?? [])],
    [
      inRepo('GET', 'issues/(\\d+)/comments'),
      (request, number) =>
        paged(
          request,
          comments.filter((each) => each.pull === Number(number)),
        ),
    ],
    [
      inRepo('POST', 'issues/(\\d+)/comments'),
      (request, number) =>
        save(request, { id: ++lastId, pull: Number(number), user: { login: github.login }, body: '', updated_at: '' }),
    ],
    [
      inRepo('PATCH', 'issues/comments/(\\d+)'),
      (request, id) =>
        save(
          request,
          comments.find((each) => each.id === Number(id)),
        ),
    ],
    [
      inRepo('DELETE', 'issues/comments/(\\d+)'),
      (_, id) => {
        const index = comments.findIndex((each) => each.id === Number(id));
        if (index >= 0) comments.splice(index, 1);
        return index < 0 ? NOT_FOUND : { status: 204 };
      },
    ],
    [
      inRepo('GET', 'actions/runs/(\\d+)/jobs'),
      (request, run) => {
        const latest = new Map(jobs.filter((job) => job.run_id === Number(run)).map((job) => [job.id, job]));
        return latest.size > 0 ? paged(request, [...latest.values()], 'jobs') : NOT_FOUND;
      },
    ],
  ];
}
