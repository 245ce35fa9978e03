// A comment keeps its results, so that a label costs no build and no GPU time.
import * as v from 'valibot';
import { sumBy } from '../../collections.ts';
import { type Result, resultSchema } from '../../compare/result.ts';
import { ownComments } from '../../github/comments.ts';
import { isAcceptLabel } from '../../github/pulls.ts';
import { type Measured, measuredSchema } from '../measured.ts';
import type { Step } from '../step.ts';
import { accept } from './acceptance.ts';

/** No comment has room for more, however well they compress. */
const MOST_SAVED_KERNELS = 5000;

const savedSchema = v.object({ measured: v.array(measuredSchema), errors: v.array(resultSchema) });

function withoutQuietKernels(measured: Measured): Measured {
  const { comparison } = measured.result;
  if (!comparison) return measured;
  const named = new Set(comparison.findings.flatMap((each) => [each, ...each.causes].map(({ kernel }) => kernel)));
  const kernels = comparison.kernels.filter(({ name }) => named.has(name));
  return { ...measured, result: { ...measured.result, comparison: { ...comparison, kernels } } };
}

/** The whole, then what the findings need. */
export function formsToSave(measured: Measured[], errors: Result[]): unknown[] {
  const mayFit = sumBy(measured, ({ result }) => result.comparison?.kernels.length ?? 0) <= MOST_SAVED_KERNELS;
  return [...(mayFit ? [measured] : []), measured.map(withoutQuietKernels)].map((each) => ({ measured: each, errors }));
}

/** What this commit's comments have saved: those with this key, or all. */
export async function savedResults({ client, pull }: Step, key?: string) {
  const comments = pull ? await ownComments(client, pull.number).catch(() => []) : [];
  return comments.flatMap((comment) => {
    const isWanted = comment.head === pull?.head && comment.key === (key ?? comment.key);
    return isWanted && v.is(savedSchema, comment.saved) ? [v.parse(savedSchema, comment.saved)] : [];
  });
}

/** This step's result for this commit, if all that has happened since is a label. */
export async function reusableResult(step: Step, source: Measured['source']): Promise<Measured | undefined> {
  const { trigger, settings } = step;
  const { action, label } = trigger.payload;
  const isLabelEvent = /^(un)?labeled$/.test(action ?? '');
  // A given profile has had its GPU time already.
  if (settings.profile?.length || !(isLabelEvent || trigger.attempt > 1)) return undefined;

  const saved = (await savedResults(step)).flatMap(({ measured }) => measured);
  const own = saved.filter((each) => each.source.place === source.place);
  // Another label may change what is run.
  const isUnchanged = ({ source: { key } }: Measured) =>
    key.matrix === source.key.matrix && key.inputs === source.key.inputs;
  const mayDiffer = own.length === 1 && (!label || isAcceptLabel(label));
  const [earlier, ...others] = mayDiffer ? own : own.filter(isUnchanged);
  if (!earlier?.result.comparison || others.length > 0) return undefined;
  // Any other re-run asks for a new measurement.
  const isAccepted = async () => (await accept({ ...step, notes: [] }, [earlier]))[0]?.result.accepted;
  if (trigger.attempt > 1 && !(await isAccepted())) return undefined;
  step.job.log.progress('This commit has been measured, so its result is used again.');
  return { ...earlier, source };
}
