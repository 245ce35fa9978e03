import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, statusOf, timeOf } from './client.ts';
import { commentOf, strayErrors } from './comment-owner.ts';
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
  /** The Markdown, within a limit in bytes. */
  render(limit: number): string;
}

async function write(client: Client, { pull, writer, shown, render }: NewComment, room: number) {
  const { api, repo } = client;
  const [state, all] = await Promise.all([readPull(client, pull).catch(() => undefined), ownComments(client, pull)]);
  const comments = all.filter(({ key }) => key === writer.key);
  const isOvertaken = comments.some(({ run, head }) => run > writer.run && head !== writer.head);
  if (isOvertaken || (state && state.head !== writer.head)) return undefined;

  const own = commentOf(writer, comments);
  const marker = encodeState({ ...writer, gpu: writer.gpu ?? own?.gpu, shown, earlier: remembered(own, state) });
  const body = marker + render(Math.floor((COMMENT_BYTES - marker.length) * room));
  const { data } = own
    ? await api.rest.issues.updateComment({ ...repo, comment_id: own.id, body, request: { retries: 0 } })
    : await api.rest.issues.createComment({ ...repo, issue_number: pull, body, request: { retries: 0 } });
  for (const { id } of strayErrors(writer, comments)) {
    // Another job of the matrix may have deleted it first.
    if (id !== own?.id) await api.rest.issues.deleteComment({ ...repo, comment_id: id }).catch(() => {});
  }
  return data.html_url;
}

/**
 * Gives the comment's address, or nothing if a newer commit has overtaken this one. A failed write starts again from
 * the list of comments, since it may have landed, or another job may have written in the meantime.
 */
export async function postComment(client: Client, comment: NewComment): Promise<string | undefined> {
  for (let attempt = 0, room = 1; ; attempt++) {
    try {
      return await write(client, comment, room);
    } catch (error) {
      const status = statusOf(error) ?? 0;
      const delay = RETRY_DELAYS_MS[attempt];
      // The client has already tried each read again.
      const wasRead = (error as { request?: { method: string } }).request?.method === 'GET';
      if (delay === undefined || wasRead || !(status >= 500 || status === 429 || status === 422)) throw error;
      if (status === 422) room /= 4;
      else await sleep(delay);
    }
  }
}
