import type { Client } from './client.ts';

export interface WorkflowJob {
  name: string;
  /** Its conclusion once it has one, else its status. */
  state: string;
  runner?: string;
  /** What its `runs-on` asked for. */
  labels: string[];
  startedAt: number;
  endedAt: number;
}

/** The newest attempt of each job of a run. */
export async function listJobs({ api, repo }: Client, runId: number): Promise<WorkflowJob[]> {
  const query = { ...repo, run_id: runId, filter: 'latest', per_page: 100 } as const;
  const jobs = await api.paginate(api.rest.actions.listJobsForWorkflowRun, query);
  return jobs.map((job) => ({
    name: job.name,
    state: job.conclusion ?? job.status,
    runner: job.runner_name ?? undefined,
    labels: job.labels ?? [],
    startedAt: Date.parse(job.started_at),
    endedAt: job.completed_at ? Date.parse(job.completed_at) : Number.POSITIVE_INFINITY,
  }));
}

/** A runner does one job at a time. */
export const isRunningOn = (job: WorkflowJob, runner: string) => job.state === 'in_progress' && job.runner === runner;

/** GitHub names a job of a matrix "family (values)", unless the workflow words the name itself. */
export function splitJobName(name: string): { family: string; values?: string } {
  const [, family = name, values] = /^(.*?) \((.*?)\)?$/s.exec(name) ?? [];
  return { family, values };
}
