// What only the workflow's own file tells: GitHub gives an action neither its matrix nor its job's needs.
import * as v from 'valibot';
import type { Step } from './step.ts';

const mapping = v.fallback(v.record(v.string(), v.unknown()), {});
const jobSchema = v.object({
  name: v.optional(v.string()),
  needs: v.optional(v.union([v.string(), v.array(v.string())]), []),
  env: mapping,
  steps: v.optional(v.array(v.object({ uses: v.optional(v.string()), env: mapping, with: mapping })), []),
});
type Job = v.InferOutput<typeof jobSchema>;

/** By id. Empty if the file cannot be read, and then nothing is concluded from it. */
async function readJobs({ trigger: { workflowPath, sha }, repository }: Step): Promise<Record<string, Job>> {
  if (!workflowPath) return {};
  try {
    const text = (await repository.fileText(sha, [workflowPath])) ?? '';
    const { load } = await import('js-yaml');
    return v.parse(v.object({ jobs: v.record(v.string(), jobSchema) }), load(text)).jobs;
  } catch {
    return {};
  }
}

/** The variables that this job's `env` takes from its matrix, as NAME=value. */
export async function matrixVariables(step: Step): Promise<string[]> {
  const job = (await readJobs(step))[step.trigger.job];
  const declared = (job ? [job, ...job.steps.filter(({ uses }) => uses)] : []).flatMap(({ env }) =>
    Object.entries(env),
  );
  // Any other context could be a secret, or differ in every run.
  const isOfMatrixAlone = (text: string) =>
    /\$\{\{.*\bmatrix\b/s.test(text) && !/\b(secrets|github|runner|steps|needs|env|vars)[.[]/.test(text);
  const names = declared.flatMap(([name, value]) => (isOfMatrixAlone(String(value)) ? [name] : []));
  return [...new Set(names)].sort().flatMap((name) => (name in process.env ? [`${name}=${process.env[name]}`] : []));
}

/** The display names of the jobs that do not say "mode: measure", and that no report job needs. */
export async function unrelatedJobs(step: Step): Promise<string[]> {
  const jobs = Object.entries(await readJobs(step));
  const hasMode = ({ steps }: Job, mode: string) => steps.some((each) => each.with.mode === mode);
  const needed = jobs.flatMap(([, job]) => (hasMode(job, 'report') ? job.needs : []));
  if (needed.length === 0) return [];
  const unrelated = jobs.filter(([id, job]) => !needed.includes(id) && !hasMode(job, 'measure'));
  return unrelated.map(([id, { name = id }]) => name);
}
