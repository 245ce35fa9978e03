// Which job this is, as the workflow tells it.
import { matrixKey } from '../../baselines/jobs.ts';
import { digest } from '../../baselines/layout.ts';
import type { Settings } from '../../config/settings.ts';
import type { Measured } from '../measured.ts';
import type { Step } from '../step.ts';

/** A shorter number may as well be a problem size. */
const SHORTEST_ID = 7;

/** The run's own ids, as in an output folder or an image's tag, do not make it another job. */
function withoutRunIds({ trigger, pull }: Step, text: string): string {
  const ids = [trigger.sha, pull?.head, String(trigger.run)].filter((id) => id && id.length >= SHORTEST_ID);
  return ids.reduce((rest: string, id) => rest.replaceAll(id as string, 'ID'), text);
}

/** The settings with a matrix that reads the same in every run. */
export function steadySettings(step: Step): Settings {
  const { matrix } = step.settings;
  const values = matrix?.values.map(([path, value]): [string, string] => [path, withoutRunIds(step, value)]) ?? [];
  return { ...step.settings, matrix: matrix && { ...matrix, values } };
}

export function sourceOf(step: Step): Measured['source'] {
  const { trigger, pull } = step;
  const settings = steadySettings(step);
  const { run, launcher, workingDirectory, setup, beforeEach, region, profile, baselineRun } = settings;
  const inputs = [run, launcher, workingDirectory, setup, beforeEach, region, profile, baselineRun];
  const matrix = matrixKey(trigger.job, settings.matrix?.values ?? []);
  return {
    job: trigger.job,
    jobs: settings.jobTotal || 1,
    place: digest(trigger.workflow, trigger.job, trigger.step, settings.jobIndex ?? matrix),
    key: { matrix, inputs: digest(...JSON.parse(withoutRunIds(step, JSON.stringify(inputs)))) },
    matrix: settings.matrix?.values.length ? settings.matrix.text : undefined,
    hasOwnRun: settings.overrides?.run !== undefined || settings.run === undefined,
    head: pull?.head,
    attempt: trigger.attempt,
  };
}
