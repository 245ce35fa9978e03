// How to reach the repository's remote from a git directory of our own.
import { resolve } from 'node:path';
import { basicCredentials } from '../system/credentials.ts';
import type { Checkout } from './checkout.ts';
import type { GitConfig } from './git.ts';

export interface Access {
  /** Such as https://github.com. The token goes nowhere else. */
  server: string;
  token?: string;
  /** In a workflow, as OWNER/NAME: its own repository, and the one that its pull request comes from. */
  repository?: string;
  fork?: string;
}

const isPath = (url: string) => !/^[^/]+:/.test(url);

/** A repository on this machine is served by a git that we start, so it can be asked for just the objects needed. */
const LOCAL_SERVER = 'git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack';

export const GIVE_UP_IF_STALLED: GitConfig = [
  ['http.lowSpeedLimit', '1'],
  ['http.lowSpeedTime', '120'],
];

export function tokenConfig({ server, token }: Access): GitConfig {
  if (!token) return [];
  const { origin, hostname } = new URL(server);
  return [
    // The empty value drops a header that the checkout left, since GitHub refuses two.
    [`http.${origin}/.extraHeader`, ''],
    [`http.${origin}/.extraHeader`, `Authorization: Basic ${basicCredentials(token)}`],
    // Git would send the header on to wherever a redirect led.
    [`http.${origin}/.followRedirects`, 'false'],
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
  ];
}

async function connectionConfig({ git }: Checkout): Promise<GitConfig> {
  const keys = '^(http\\.|credential\\.|core\\.sshcommand$)';
  const entries = (await git.ask(['config', '--local', '--includes', '-z', '--get-regexp', keys])) ?? '';
  return [...entries.matchAll(/([^\0\n]+)\n([^\0]*)\0/g)].map(([, key = '', value = '']) => [key, value]);
}

const REPOSITORY_AT_END = /[\w.-]+\/[\w.-]+?(?=(\.git)?\/?$)/;

/** A workflow that checks out a fork leaves that as origin, while its baselines are in its own repository. */
function inOwnRepository(url: string, { server, repository, fork }: Access): string {
  const name = REPOSITORY_AT_END.exec(url)?.[0].toLowerCase();
  const isOther = name === fork?.toLowerCase() || url.startsWith(`${server}/`);
  return repository && isOther ? url.replace(REPOSITORY_AT_END, repository) : url;
}

/** Of one of the checkout's remotes, or of a repository on the server. Anything else is a URL or a path already. */
export async function urlOf(
  remote: string,
  checkout: Checkout | undefined,
  access: Access,
): Promise<string | undefined> {
  const known = await checkout?.git.ask(['remote', 'get-url', '--', remote]);
  const { server, repository } = access;
  if (remote === 'origin') return known ? inOwnRepository(known, access) : repository && `${server}/${repository}`;
  return known ?? (/^\w[\w-]*\/[\w.-]+$/.test(remote) ? `${server}/${remote}` : remote);
}

/** Defines the remote `origin` at this URL, reached as the checkout reaches its own. */
export async function remoteConfig(url: string, checkout: Checkout | undefined, access: Access): Promise<GitConfig> {
  const local: GitConfig = isPath(url) || url.startsWith('file:') ? [['remote.origin.uploadPack', LOCAL_SERVER]] : [];
  return [
    ['remote.origin.url', isPath(url) ? resolve(checkout?.git.folder ?? '.', url) : url],
    ...GIVE_UP_IF_STALLED,
    ...local,
    ...(checkout ? await connectionConfig(checkout) : []),
    ...tokenConfig(access),
  ];
}
