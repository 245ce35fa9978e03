// The job's checkout, wherever in the workspace it was put.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { getExecOutput } from '@actions/exec';
import type { Settings } from '../../config/settings.ts';
import { UserError } from '../../errors.ts';
import { type Checkout, findCheckout } from '../../git/checkout.ts';
import { Repository } from '../../git/repository.ts';
import type { Job } from '../../system/job.ts';
import type { Trigger } from './trigger.ts';

/** Older versions ignore the settings that we give git, and then fail in ways that name another cause. */
async function requireGit(): Promise<void> {
  const { stdout } = await getExecOutput('git', ['--version'], { silent: true }).catch(() => ({ stdout: '' }));
  const [major = 0, minor = 0] = stdout.match(/\d+/g)?.map(Number) ?? [];
  if (major > 2 || (major === 2 && minor >= 31)) return;
  throw new UserError(`This job has ${stdout.trim() || 'no git'}. Install git 2.31 or later before the checkout.`);
}

function checkoutsUnder(folder: string, depth: number): string[] {
  if (existsSync(join(folder, '.git'))) return [folder];
  try {
    const inner = depth > 0 ? readdirSync(folder, { withFileTypes: true }).filter((each) => each.isDirectory()) : [];
    return inner.flatMap(({ name }) => checkoutsUnder(join(folder, name), depth - 1));
  } catch {
    // Left by another user's container.
    return [];
  }
}

/** With `path` on the checkout. Of several, the run's own commit comes first, then any of this repository. */
async function checkoutInSubfolder({ sha, payload, repo }: Trigger, workspace?: string) {
  const found = await Promise.all(checkoutsUnder('.', 2).map((folder) => findCheckout(folder, workspace)));
  const checkouts = found.filter((each): each is Checkout => each !== undefined);
  const ofRun = checkouts.find(({ head }) => head === sha || head === payload.pull_request?.head.sha);
  if (ofRun) return ofRun;
  for (const checkout of checkouts) {
    const url = await checkout.git.ask(['remote', 'get-url', 'origin']);
    if (url?.replace(/\.git$/, '').endsWith(`/${repo.repo}`)) return checkout;
  }
  return undefined;
}

export async function openRepository(settings: Settings, trigger: Trigger, { workDir, signal }: Job) {
  await requireGit();
  const workspace = process.env.GITHUB_WORKSPACE;
  const checkout =
    (await findCheckout(settings.workingDirectory ?? '.', workspace)) ??
    (await checkoutInSubfolder(trigger, workspace));
  return new Repository(checkout, {
    workDir,
    signal,
    server: trigger.server,
    token: settings.githubToken,
    repository: `${trigger.repo.owner}/${trigger.repo.repo}`,
    fork: trigger.payload.pull_request?.head.repo?.full_name ?? undefined,
  });
}
