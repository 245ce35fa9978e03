// A change can loosen its gate in the workflow as well as in the settings file. Only the workflow's text shows that.
import * as v from 'valibot';
import type { Overrides } from '../../config/load.ts';
import { SETTINGS, type SettingKey, type Settings, settingName } from '../../config/settings.ts';
import { messageOf } from '../../errors.ts';
import type { Step } from '../step.ts';
import { readInputs, withSettingsFile } from './inputs.ts';

/** What a measurement is judged by and against. The others say what is run, which is the change's to decide. */
const JUDGING: SettingKey[] = [
  ...SETTINGS.filter(([, { group }]) => group === 'judge' || group === 'runs').map(([key]) => key),
  ...(['failOn', 'warmup', 'counters', 'driftSince', 'driftThreshold'] as const),
  ...(['name', 'baselineBranch', 'baselineRemote', 'baselineDir'] as const),
];

const stepSchema = v.object({
  id: v.optional(v.unknown()),
  uses: v.optional(v.string(), ''),
  with: v.nullish(v.record(v.string(), v.unknown()), {}),
});
const workflowSchema = v.object({
  jobs: v.record(v.string(), v.object({ steps: v.optional(v.array(stepSchema), []) })),
});

type WorkflowStep = v.InferOutput<typeof stepSchema>;

/** The steps that use this Action, for each job that has some. A reusable workflow's are in another file. */
async function gateSteps({ trigger }: Step, workflow: string): Promise<Map<string, WorkflowStep[]>> {
  const { load } = await import('js-yaml');
  const isGate = ({ uses }: WorkflowStep) => uses.toLowerCase().startsWith(`${trigger.action}@`.toLowerCase());
  const jobs = Object.entries(v.parse(workflowSchema, load(workflow)).jobs);
  return new Map(jobs.flatMap(([id, { steps }]) => (steps.some(isGate) ? [[id, steps.filter(isGate)]] : [])));
}

/** The base's id of a job: its own, or that of the one job that went where one came. */
function jobBefore(job: string, now: string[], before: string[]): string {
  const [gone, come] = [before.filter((id) => !now.includes(id)), now.filter((id) => !before.includes(id))];
  return gone.length === 1 && come.join() === job ? (gone[0] as string) : job;
}

/** GitHub knows a step by its id, or else as `__OWNER_NAME`, `__OWNER_NAME_2` and so on. */
function runningStep({ trigger }: Step, steps: WorkflowStep[]): WorkflowStep | undefined {
  const number = Number(/_(\d+)$/.exec(trigger.step)?.[1] ?? 1);
  return steps.find(({ id }) => id === trigger.step) ?? steps.filter(({ id }) => id === undefined)[number - 1];
}

const inputOf = (step: WorkflowStep, key: SettingKey) => String(step.with[settingName(key)] ?? '');

/** The base's values of the inputs that the change edits. An expression of the base cannot be evaluated here. */
async function editedInputs(step: Step): Promise<Overrides> {
  const { trigger, repository } = step;
  const { event, payload, sha, workflowPath } = trigger;
  if (!workflowPath || !['pull_request', 'merge_group'].includes(event)) return {};
  const base = payload.merge_group?.base_sha ?? (await repository.parents(sha))[0];
  const text = await repository.fileText(sha, [workflowPath]);
  const textBefore = base && (await repository.fileText(base, [workflowPath]));
  if (!text || !textBefore || text === textBefore) return {};

  const [jobs, jobsBefore] = [await gateSteps(step, text), await gateSteps(step, textBefore)];
  const job = jobBefore(trigger.job, [...jobs.keys()], [...jobsBefore.keys()]);
  const [steps, stepsBefore] = [jobs.get(trigger.job) ?? [], jobsBefore.get(job) ?? []];
  const own = runningStep(step, steps);
  if (!own) return {};
  const namesakes = stepsBefore.filter((each) => inputOf(each, 'name') === inputOf(own, 'name'));
  const inItsPlace = steps.length === stepsBefore.length ? stepsBefore[steps.indexOf(own)] : undefined;
  const before = namesakes.length === 1 ? namesakes[0] : inItsPlace;
  if (!before) return {};
  const edited = JUDGING.filter((key) => inputOf(before, key) !== inputOf(own, key));
  const values = edited.map((key) => [key, inputOf(before, key)] as const);
  const known = Object.fromEntries(values.filter(([, value]) => !value.includes('${{')));
  // A workload with no name has its job's id.
  const isRenamed = job !== trigger.job && step.settings.name === undefined && step.settings.mode !== 'report';
  return isRenamed ? { name: job, ...known } : known;
}

/** The step's settings with the base's inputs, if the change edits any that it is judged by. */
export async function settingsWithBaseInputs(step: Step): Promise<Settings | undefined> {
  try {
    const edited = await editedInputs(step);
    const names = Object.keys(edited).map(settingName);
    if (names.length === 0) return undefined;
    const settings = await withSettingsFile({ ...step, settings: await readInputs(edited) });
    step.notes.push(`This change edits ${names.join(', ')} in the workflow, so the base's values apply too.`);
    return settings;
  } catch (error) {
    // The change may be the one that mends the workflow.
    step.notes.push(`The base's inputs could not be read from its workflow. ${messageOf(error).split('\n')[0]}`);
    return undefined;
  }
}
