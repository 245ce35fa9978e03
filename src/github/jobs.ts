import { type Client, timeOf } from './client.ts';

export interface JobEnd {
  /** Absent while it has not ended. */
  conclusion?: string;
  endedAt: number;
}

/** How the newest attempt of each job of a run ended. Which job is which, GitHub does not say. */
export async function jobEnds({ api, repo }: Client, runId: number): Promise<JobEnd[]> {
  const query = { ...repo, run_id: runId, filter: 'latest', per_page: 100 } as const;
  const jobs = await api.paginate(api.rest.actions.listJobsForWorkflowRun, query);
  return jobs.map((job) => ({ conclusion: job.conclusion ?? undefined, endedAt: timeOf(job.completed_at) ?? 0 }));
}
