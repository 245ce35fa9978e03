// The results that a report lacks. A job that never reached our step leaves no trace of its own.
import { safeName } from '../../baselines/layout.ts';
import { groupBy } from '../../collections.ts';
import type { Result } from '../../compare/result.ts';
import { explain } from '../../github/client.ts';
import { jobEnds } from '../../github/jobs.ts';
import type { Measured } from '../measured.ts';
import type { Step } from '../step.ts';

const hasFailed = (conclusion = '') => ['failure', 'cancelled', 'timed_out'].includes(conclusion);

const lacking = (workload: string, why: string): Result => ({
  workload,
  error: `${why}, so nothing of it was judged. Re-run it.`,
  warnings: [],
});

/** `trouble` says why a result that is absent may not have been left out on purpose. */
export async function stateOfRun({
  client,
  trigger,
  settings,
}: Step): Promise<{ trouble?: string; skipped?: boolean }> {
  const needed = settings.needs && Object.values(settings.needs).map(({ result }) => result);
  if (needed && !needed.includes('skipped')) return {};
  try {
    const jobs = await jobEnds(client, trigger.payload.workflow_run?.id ?? trigger.run);
    const skipped = jobs.filter(({ conclusion }) => conclusion === 'skipped');
    // A job is skipped as well when one that it needs, such as its build, has failed.
    const failed = jobs.filter(
      ({ conclusion, endedAt }) =>
        hasFailed(conclusion) && (!needed || skipped.some((each) => endedAt <= each.endedAt)),
    );
    if (failed.length > 0) return { trouble: 'a job of this run failed or was cancelled' };
    if (needed || skipped.length > 0) return { skipped: true };
    const running = jobs.filter(({ conclusion }) => conclusion === undefined);
    return running.length > 1 ? { trouble: 'a job that is not in "needs" is still running' } : {};
  } catch (error) {
    const reason = explain(error, 'actions: read').replace(/\.$/, '');
    return needed ? { skipped: true } : { trouble: `the run's jobs could not be listed: ${reason}` };
  }
}

function shortMatrices(measured: Measured[]): Result[] {
  return [...groupBy(measured, ({ source }) => source.job)].flatMap(([job, results]) => {
    const total = Math.max(...results.map(({ source }) => source.jobs));
    const absent = total - new Set(results.map(({ source }) => source.key.matrix)).size;
    return absent > 0 ? [lacking(job, `${absent} of this matrix's ${total} jobs left no result`)] : [];
  });
}

/** The workloads that have fewer results than the run that recorded their baselines had. */
function fewerThanRecorded(measured: Measured[]): string[] {
  const present = groupBy(measured, ({ result }) => safeName(result.workload));
  const absent = measured.flatMap(({ recordedWith }) =>
    [...groupBy(recordedWith, (workload) => workload)].flatMap(([workload, { length }]) =>
      length > (present.get(workload)?.length ?? 0) ? [workload] : [],
    ),
  );
  return [...new Set(absent)];
}

export async function missingResults(step: Step, measured: Measured[]): Promise<Result[]> {
  const { needs = {}, subset } = step.settings;
  const short = shortMatrices(measured);
  const owed = subset ? [] : short;
  const isExplained = (job: string) =>
    owed.some(({ workload }) => workload === job) ||
    measured.some(({ source, result }) => source.job === job && result.error !== undefined);
  const failed = Object.entries(needs)
    .filter(([job, { result }]) => hasFailed(result) && !isExplained(job))
    .map(([job, { result }]) => lacking(job, `This job ended as "${result}"`));
  if (owed.length + failed.length > 0) return [...owed, ...failed];

  // A change may drop a workload, or skip it.
  const absent = [...new Set([...short.map(({ workload }) => workload), ...fewerThanRecorded(measured)])];
  const { trouble } = absent.length > 0 ? await stateOfRun(step) : {};
  if (trouble) return absent.map((workload) => lacking(workload, `This workload left no result, and ${trouble}`));
  if (absent.length > 0) step.notes.push(`Not measured in this run: ${absent.join(', ')}.`);
  return [];
}
