import { basicCredentials } from '../baselines/remote.ts';
import type { Settings } from '../config/settings.ts';

/** For text that holds a workload's output. It is never given the token, but may find one that a checkout left. */
export function withoutToken(text: string, { githubToken }: Settings): string {
  return githubToken ? text.replaceAll(githubToken, '***').replaceAll(basicCredentials(githubToken), '***') : text;
}
