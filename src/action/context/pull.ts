import { UserError } from '../../errors.ts';
import { explain } from '../../github/client.ts';
import { findPull, getPull } from '../../github/pulls.ts';
import type { Step } from '../step.ts';

/** The pull request that is reported on, and the run that measures it. */
export interface Pull {
  number: number;
  head: string;
  /** The branch that it is meant for. */
  base?: string;
  run: number;
  attempt: number;
}

/** A fork's run names no pull request, and its artifacts cannot be believed. Nor does a manual run on a branch. */
function headOf({ trigger: { event, payload, repo, branch, sha } }: Step): [head: string, commit: string] | undefined {
  const source = payload.workflow_run;
  if (source?.event === 'pull_request') {
    const owner = source.head_repository?.owner?.login ?? source.head_repository?.full_name?.split('/')[0];
    return [`${owner}:${source.head_branch}`, source.head_sha];
  }
  const isOnBranch = event === 'workflow_dispatch' && branch && branch !== payload.repository?.default_branch;
  return isOnBranch ? [`${repo.owner}:${branch}`, sha] : undefined;
}

export async function pullOf(step: Step): Promise<Pull | undefined> {
  const { client, trigger, settings, notes } = step;
  const { pull_request: pull, workflow_run: source, issue } = trigger.payload;
  const run = { run: source?.id ?? trigger.run, attempt: source?.run_attempt ?? trigger.attempt };
  if (pull) return { number: pull.number, head: pull.head.sha, base: pull.base?.ref ?? undefined, ...run };

  const asked = settings.pullRequest ?? (issue?.pull_request ? issue.number : undefined);
  if (asked !== undefined) {
    const { number, head, base } = await getPull(client, asked).catch((error: unknown) => {
      throw new UserError(`Pull request ${asked} could not be read: ${explain(error, 'pull-requests: read')}`);
    });
    return { number, head, base, ...run };
  }
  const head = headOf(step);
  try {
    const found = head && (await findPull(client, ...head));
    if (found) return { number: found.number, head: found.head, base: found.base, ...run };
    if (head && source) notes.push('No open pull request has this commit as its head, so there is no comment.');
  } catch (error) {
    notes.push(`The pull request could not be found: ${explain(error, 'pull-requests: write')}`);
  }
  return undefined;
}
