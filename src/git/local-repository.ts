// The repository that a command is run in.

import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import type { Job } from '../system/job.ts';
import { type Checkout, findCheckout } from './checkout.ts';
import { Repository } from './repository.ts';

/** A contributor's origin is a fork, with no baselines or old ones. Theirs are in the remote that they call upstream. */
/** A contributor's origin is a fork, with no baselines or old ones, so the remote that they call upstream comes first. */
export async function openLocalRepository(settings: Settings, { workDir, signal }: Job): Promise<Repository> {
  const server = process.env.GITHUB_SERVER_URL || 'https://github.com';
  const checkout = await findCheckout(settings.workingDirectory ?? '.');
  const at = (remote?: string) =>
    new Repository(checkout, { workDir, signal, server, token: settings.githubToken }, remote);
  const remotes = (await checkout?.git.text(['remote']))?.split('\n').filter(Boolean) ?? [];
  if (remotes.length < 2) return at(remotes[0]);
  const inOrder = new Set(['upstream', 'origin', ...remotes].filter((name) => remotes.includes(name)));
  for (const repository of [...inOrder].map(at)) {
    if (await repository.hasBranch(settings.baselineBranch)) return repository;
  }
  return at();
}

export function requireCheckout({ checkout }: Repository): Checkout {
  if (checkout) return checkout;
  throw new UserError(
    'Baselines belong to commits, and this is not a git checkout with one. Run this in one, or use "measure" and "compare".',
  );
}
