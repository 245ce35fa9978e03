import { maxBy } from '../collections.ts';
import { retry } from '../system/retry.ts';
import { type Client, statusOf, timeOf } from './client.ts';
import { decodeState, encodeState, type OwnComment, remembered, type Writer } from './comment-state.ts';
import { readPull } from './pulls.ts';
import type { Shown } from './shown.ts';

const COMMENT_BYTES = 65_536;
const ACTIONS_BOT = 'github-actions[bot]';
const RETRY_DELAYS_MS = [1000, 4000, 9000];

/** Who a personal or app token comments as. */
async function tokenOwner({ api }: Client): Promise<string> {
  const { viewer } = await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
  return viewer.login;
}

/** Anyone can copy the marker, so the author must be us too. */
export async function ownComments(client: Client, pull: number): Promise<OwnComment[]> {
  const { api, repo } = client;
  const all = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
  const marked = all.flatMap(({ id, body = '', user, updated_at }) => {
    const state = decodeState(body);
    return state && user ? [{ ...state, id, updatedAt: timeOf(updated_at), author: user.login }] : [];
  });
  const isAllBots = marked.every(({ author }) => author === ACTIONS_BOT);
  const owner = isAllBots ? undefined : await tokenOwner(client).catch(() => undefined);
  return marked.filter(({ author }) => author === ACTIONS_BOT || author === owner);
}

interface NewComment {
  pull: number;
  writer: Writer;
  shown: Shown;
  /** Ever smaller forms of what to save in it. The first that fits is. */
  toSave?: unknown[];
  /** The Markdown, within a limit in bytes. */
  render(limit: number): string;
}

/** One that another job has written in this run is that job's. Of the rest, the most like ours. */
function commentOf(me: Writer, comments: OwnComment[]): OwnComment | undefined {
  const isAnothers = ({ run, attempt, head, inputs, gpu }: OwnComment) =>
    run === me.run && head === me.head && attempt === me.attempt && (inputs !== me.inputs || gpu !== me.gpu);
  const free = comments.filter((each) => (each.place ?? me.place) === me.place && !isAnothers(each));
  return maxBy(free, ({ inputs, gpu }) => 2 * Number(gpu === me.gpu) + Number(inputs === me.inputs));
}

async function write(client: Client, { pull, writer, shown, toSave = [], render }: NewComment, room: number) {
  const { api, repo } = client;
  const [state, all] = await Promise.all([readPull(client, pull).catch(() => undefined), ownComments(client, pull)]);
  const comments = all.filter(({ key }) => key === writer.key);
  const isOvertaken = comments.some(({ run, head }) => run > writer.run && head !== writer.head);
  if (isOvertaken || (state && state.head !== writer.head)) return undefined;

  const own = commentOf(writer, comments);
  const markerWith = (saved?: unknown) => encodeState({ ...writer, shown, saved, earlier: remembered(own, state) });
  const marker = toSave.map(markerWith).find(({ length }) => length < (COMMENT_BYTES / 2) * room) ?? markerWith();
  const body = marker + render(Math.floor((COMMENT_BYTES - marker.length) * room));
  const { data } = own
    ? await api.rest.issues.updateComment({ ...repo, comment_id: own.id, body, request: { retries: 0 } })
    : await api.rest.issues.createComment({ ...repo, issue_number: pull, body, request: { retries: 0 } });
  return data.html_url;
}

/**
 * Gives the comment's address, or nothing if a newer commit has overtaken this one. A failed write starts again from
 * the list of comments, since it may have landed, or another job may have written in the meantime.
 */
export function postComment(client: Client, comment: NewComment): Promise<string | undefined> {
  let room = 1;
  const delayAfter = (error: unknown, attempt: number) => {
    const status = statusOf(error) ?? 0;
    // The client has already tried each read again.
    const wasRead = (error as { request?: { method: string } }).request?.method === 'GET';
    if (wasRead || attempt >= RETRY_DELAYS_MS.length) return undefined;
    if (status !== 422) return status >= 500 || status === 429 ? RETRY_DELAYS_MS[attempt] : undefined;
    room /= 4;
    return 0;
  };
  return retry(() => write(client, comment, room), { delayAfter });
}
