// What started the workflow, read once from the runner's environment and the event's payload.
import { context } from '@actions/github';
import * as v from 'valibot';
import { UserError } from '../../errors.ts';
import { isAcceptLabel } from '../../github/pulls.ts';

export const JOB_ID = context.job || 'default';

const commit = v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/));

const payloadSchema = v.object({
  action: v.nullish(v.string()),
  label: v.nullish(v.object({ name: v.string() })),
  repository: v.nullish(v.object({ default_branch: v.nullish(v.string()) })),
  pull_request: v.nullish(
    v.object({
      number: v.number(),
      updated_at: v.nullish(v.string()),
      labels: v.nullish(v.array(v.object({ name: v.string() }))),
      head: v.object({ sha: commit, repo: v.nullish(v.object({ full_name: v.nullish(v.string()) })) }),
      base: v.nullish(v.object({ ref: v.nullish(v.string()) })),
    }),
  ),
  issue: v.nullish(v.object({ number: v.number(), pull_request: v.nullish(v.unknown()) })),
  merge_group: v.nullish(v.object({ base_sha: v.nullish(commit), head_ref: v.nullish(v.string()) })),
  workflow: v.nullish(
    v.union([
      v.object({ name: v.string() }),
      v.pipe(
        v.string(),
        v.transform(() => undefined),
      ),
    ]),
  ),
  workflow_run: v.nullish(
    v.object({
      id: v.number(),
      run_attempt: v.optional(v.number(), 1),
      name: v.nullish(v.string()),
      conclusion: v.nullish(v.string()),
      event: v.string(),
      head_sha: commit,
      head_branch: v.nullish(v.string()),
      head_repository: v.nullish(
        v.object({ full_name: v.nullish(v.string()), owner: v.nullish(v.object({ login: v.string() })) }),
      ),
    }),
  ),
});

export function readTrigger() {
  const parsed = v.safeParse(payloadSchema, context.payload);
  if (!parsed.success) {
    throw new UserError(`The event's payload has no valid ${v.getDotPath(parsed.issues[0])}. Run this in a workflow.`);
  }
  const { eventName: event, sha, ref, repo, serverUrl, runId, runAttempt, workflow, action } = context;
  const source = parsed.output.workflow_run;
  return {
    event,
    payload: parsed.output,
    sha,
    branch: ref?.match(/^refs\/heads\/(.+)/)?.[1],
    isTag: ref?.startsWith('refs/tags/') ?? false,
    repo,
    server: serverUrl,
    repositoryUrl: `${serverUrl}/${repo.owner}/${repo.repo}`,
    run: runId || 0,
    attempt: runAttempt || 1,
    /** The one that measures, so that its own report job and a workflow_run one keep one comment. */
    workflow: source ? (parsed.output.workflow ?? source).name : workflow,
    workflowPath: /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    /** As `uses` has it, without its version. */
    action: process.env.GITHUB_ACTION_REPOSITORY,
    job: JOB_ID,
    /** Differs between the steps of one job. */
    step: action,
  };
}

export type Trigger = ReturnType<typeof readTrigger>;

export const addsAcceptLabel = ({ payload: { action, label } }: Trigger) =>
  action === 'labeled' && isAcceptLabel(label ?? {});
