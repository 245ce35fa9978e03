// The repository that a command is run in.

import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import type { Job } from '../system/job.ts';
import type { Checkout } from './checkout.ts';
import { Repository } from './repository.ts';

export function openLocalRepository({ workingDirectory = '.', githubToken }: Settings, { workDir }: Job) {
  const server = process.env.GITHUB_SERVER_URL || 'https://github.com';
  return Repository.open({ folder: workingDirectory, workDir, server, token: githubToken });
}

export function requireCheckout({ checkout }: Repository): Checkout {
  if (checkout) return checkout;
  throw new UserError(
    'Baselines belong to commits, and this is not a git checkout with one. Run this in one, or use "measure" and "compare".',
  );
}
