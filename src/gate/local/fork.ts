// A clone of a fork may know no other remote. GitHub knows what it was forked from.
import type { Settings } from '../../config/settings.ts';
import { Repository } from '../../git/repository.ts';
import { webUrl } from '../../git/web-url.ts';

/** The repository that this one was forked from, if only that has baselines. */
export async function withBaselines(repository: Repository, settings: Settings): Promise<Repository> {
  const { checkout, access, home } = repository;
  const { baselineBranch, baselineRemote, baselineDir, baselineRun } = settings;
  // The token must not go to github.com's API in place of another server's.
  const knowsApi = process.env.GITHUB_API_URL || access.server === 'https://github.com';
  if (!knowsApi || (baselineRemote ?? baselineDir ?? baselineRun) !== undefined) return repository;
  const url = webUrl((await checkout?.git.ask(['remote', 'get-url', home])) ?? '');
  const [owner, repo] = url?.startsWith(`${access.server}/`) ? url.split('/').slice(-2) : [];
  // A remote that cannot be read is reported when the store is opened.
  if (!owner || !repo || (await repository.hasBranch(baselineBranch)) !== false) return repository;

  const { createClient } = await import('../../github/client.ts');
  const asked = createClient(access.token, { owner, repo }).api.rest.repos.get({
    owner,
    repo,
    request: { retries: 0 },
  });
  const parent = (await asked.catch(() => undefined))?.data.parent?.full_name;
  const forkedFrom = parent === undefined ? undefined : new Repository(checkout, access, parent);
  return forkedFrom && (await forkedFrom.hasBranch(baselineBranch)) ? forkedFrom : repository;
}
