import { GitHub } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { messageOf } from '../errors.ts';

/** A longer wait for a rate limit to lift would hold a GPU runner idle. */
const MAX_WAIT_SECONDS = 180;
const MAX_WAITS = 3;

const Octokit = GitHub.plugin(retry, throttling);

export interface Client {
  api: InstanceType<typeof GitHub>;
  repo: { owner: string; repo: string };
}

export function createClient(token: string | undefined, repo: Client['repo']): Client {
  const waitOut = (seconds: number, _request: unknown, _api: unknown, waits: number) =>
    seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS;
  return { api: new Octokit({ auth: token, throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut } }), repo };
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined;
}

/** Why a request failed, naming the permission if that is what it lacked. */
export function explain(error: unknown, permission: string): string {
  const status = statusOf(error);
  const said = `${messageOf(error).slice(0, 200)}${status ? ` (${status})` : ''}`;
  const isRefusal = (status === 401 || status === 403 || status === 404) && !/rate limit/i.test(said);
  return isRefusal ? `${said}. The job needs the permission "${permission}".` : `${said}.`;
}
