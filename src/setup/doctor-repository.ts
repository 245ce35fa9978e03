// Whether this runner can read and record baselines, and reach pull requests.

import { openStore } from '../baselines/open.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { Git, GitFailed } from '../git/git.ts';
import { openLocalRepository } from '../git/local-repository.ts';
import type { Repository } from '../git/repository.ts';
import type { Job } from '../system/job.ts';
import { attempt, type Diagnose } from './diagnosis.ts';

/** Our git directories get their configuration through the environment, which older versions ignore. */
async function checkGitVersion(): Promise<void> {
  const git = new Git('.', [['doctor.asked', 'true']]);
  if (await git.ask(['config', 'doctor.asked'])) return;
  throw new UserError(`${await git.text(['--version'])} is too old. Install git 2.31 or later.`);
}

/** A dry run authenticates as a push does, and sends nothing. Deleting a branch needs no commit to offer. */
async function checkPush(
  repository: Repository,
  { baselineBranch, baselineRemote }: Settings,
  diagnose: Diagnose,
): Promise<void> {
  try {
    const mirror = await repository.newMirror(baselineRemote);
    await mirror.remotely(['push', '--dry-run', 'origin', `:refs/heads/${baselineBranch}-dry-run`]);
    diagnose('push', 'ok', `The remote lets this job push. Branch rules must also allow ${baselineBranch}.`);
  } catch (error) {
    if (!(error instanceof GitFailed)) throw error;
    const remedy = 'The job that records baselines needs github-token, with the permission "contents: write".';
    diagnose('push', 'FAIL', `The remote refuses a push. ${remedy}\n${error.message}`);
  }
}

async function checkToken({ githubToken }: Settings, diagnose: Diagnose): Promise<void> {
  const [owner, repo] = process.env.GITHUB_REPOSITORY?.split('/') ?? [];
  if (!githubToken || !owner || !repo) {
    return diagnose(
      'token',
      'note',
      "Not checked. In a workflow step, set ROCPROF_GATE_GITHUB_TOKEN to the job's token.",
    );
  }
  const { createClient, explain } = await import('../github/client.ts');
  try {
    await createClient(githubToken, { owner, repo }).api.rest.pulls.list({ owner, repo, per_page: 1 });
  } catch (error) {
    throw new UserError(`Pull requests cannot be read: ${explain(error, 'pull-requests: write')}`);
  }
  diagnose('token', 'ok', 'reads pull requests. Comments need "pull-requests: write", which only a comment can prove.');
}

export async function checkRepository(settings: Settings, job: Job, diagnose: Diagnose): Promise<void> {
  await attempt(diagnose, 'git', async () => {
    await checkGitVersion();
    const repository = await openLocalRepository(settings, job);
    const head = repository.checkout?.head;
    if (!head)
      return diagnose(
        'git',
        'note',
        'This is not a git checkout with a commit. Run doctor in one to check the baselines.',
      );
    diagnose('git', 'ok', `checkout at ${head.slice(0, 7)}`);

    const store = await attempt(diagnose, 'baselines', () => openStore(repository, settings, head));
    if (store) diagnose('baselines', 'ok', `${store.records.length} in ${store.place}`);
    if (store && settings.baselineDir === undefined) await checkPush(repository, settings, diagnose);
  });
  await attempt(diagnose, 'token', () => checkToken(settings, diagnose));
}
