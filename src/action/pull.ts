import { explain } from '../github/client.ts';
import { findPull } from '../github/pulls.ts';
import type { Step } from './step.ts';

/** The pull request that is reported on, and the run that measured it. */
export interface Pull {
  number: number;
  head: string;
  run: number;
  attempt: number;
}

export async function pullOf({ client, trigger, notes }: Step): Promise<Pull | undefined> {
  const { pull_request: pull, workflow_run: source } = trigger.payload;
  if (pull) return { number: pull.number, head: pull.head.sha, run: trigger.run, attempt: trigger.attempt };
  if (source?.event !== 'pull_request') return undefined;
  try {
    const owner = source.head_repository?.owner?.login ?? source.head_repository?.full_name?.split('/')[0];
    const number = await findPull(client, `${owner}:${source.head_branch}`, source.head_sha);
    if (number !== undefined) return { number, head: source.head_sha, run: source.id, attempt: source.run_attempt };
    notes.push('No open pull request has this commit as its head, so there is no comment.');
  } catch (error) {
    notes.push(`The pull request could not be found: ${explain(error, 'pull-requests: write')}`);
  }
  return undefined;
}
