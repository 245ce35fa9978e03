import { defaults, GitHub } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { messageOf } from '../errors.ts';

/** Any longer would hold a GPU runner idle. GitHub itself gives up on a request after 10 s. */
const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 180;
const TIMEOUT_MS = 20_000;

const Octokit = GitHub.plugin(retry, throttling);

export interface Client {
  api: InstanceType<typeof GitHub>;
  repo: { owner: string; repo: string };
}

export function createClient(token: string | undefined, repo: Client['repo']): Client {
  const waitOut = (seconds: number, _request: unknown, _api: unknown, waits: number) =>
    seconds <= LONGEST_WAIT_SECONDS && waits < RETRIES;
  const send = defaults.request?.fetch as typeof fetch;
  const sendInTime: typeof fetch = (url, init) => send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const api = new Octokit({
    auth: token,
    request: { ...defaults.request, fetch: sendInTime },
    retry: { retries: RETRIES },
    throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut },
  });
  // The plugins count retries in this object, which all requests would otherwise share.
  api.hook.before('request', (options) => {
    options.request = { ...options.request };
  });
  return { api, repo };
}

/** A time that GitHub gave, in milliseconds. */
export const timeOf = (text?: string | null) => Date.parse(text ?? '') || undefined;

/** For a list of things that belong to something which GitHub may not know. */
export async function noneIfAbsent<Item>(request: Promise<{ data: Item[] }>): Promise<Item[]> {
  try {
    return (await request).data;
  } catch (error) {
    if (statusOf(error) === 404) return [];
    throw error;
  }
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
