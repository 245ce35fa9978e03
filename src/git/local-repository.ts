// The repository that a command is run in.

import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import type { Job } from '../system/job.ts';
import { type Checkout, findCheckout } from './checkout.ts';
import { Repository } from './repository.ts';

/** A contributor's origin is a fork, with no baselines or old ones. Theirs are in the remote that they call upstream. */
async function homeOf(repository: Repository, { baselineBranch }: Settings): Promise<string | undefined> {
  const remotes = (await repository.checkout?.git.text(['remote']))?.split('\n').filter(Boolean) ?? [];
  if (remotes.length < 2) return remotes[0];
  for (const name of new Set(['upstream', 'origin', ...remotes].filter((each) => remotes.includes(each)))) {
    const mirror = await repository.newMirror(name);
    if (await mirror.ask(['ls-remote', 'origin', `refs/heads/${baselineBranch}`])) return name;
  }
  return undefined;
}

export async function openLocalRepository(settings: Settings, { workDir, signal }: Job): Promise<Repository> {
  const server = process.env.GITHUB_SERVER_URL || 'https://github.com';
  const checkout = await findCheckout(settings.workingDirectory ?? '.');
  const place = { workDir, signal, server, token: settings.githubToken };
  return new Repository(checkout, place, await homeOf(new Repository(checkout, place), settings));
}

export function requireCheckout({ checkout }: Repository): Checkout {
  if (checkout) return checkout;
  throw new UserError(
    'Baselines belong to commits, and this is not a git checkout with one. Run this in one, or use "measure" and "compare".',
  );
}
