// How to reach the repository's remote from a git directory of our own.
import { resolve } from 'node:path';
import { basicCredentials } from '../system/credentials.ts';
import type { Checkout } from './checkout.ts';
import type { GitConfig } from './git.ts';

export interface Access {
  /** Such as https://github.com. The token goes nowhere else. */
  server: string;
  token?: string;
  /** The remote to use when there is no checkout, or it has no origin. */
  fallbackUrl?: string;
}

const isPath = (url: string) => !/^[^/]+:/.test(url);

/** A repository on this machine is served by a git that we start, so it can be asked for just the objects needed. */
const LOCAL_SERVER = 'git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack';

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

/** Defines the remote `origin`, reached as the checkout reaches it. Nothing if there is no remote. */
export async function remoteConfig(checkout: Checkout | undefined, access: Access): Promise<GitConfig | undefined> {
  const url = (await checkout?.git.ask(['remote', 'get-url', 'origin'])) ?? access.fallbackUrl;
  if (!url) return undefined;
  const local: GitConfig = isPath(url) || url.startsWith('file:') ? [['remote.origin.uploadPack', LOCAL_SERVER]] : [];
  return [
    ['remote.origin.url', isPath(url) ? resolve(checkout?.git.folder ?? '.', url) : url],
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '120'],
    ...local,
    ...(checkout ? await connectionConfig(checkout) : []),
    ...tokenConfig(access),
  ];
}
