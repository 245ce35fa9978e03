import { hasKey } from '../../baselines/layout.ts';
import { openStore } from '../../baselines/open.ts';
import type { Store } from '../../baselines/store.ts';
import type { Result } from '../../compare/result.ts';
import { CONFIG_FILE } from '../../config/file.ts';
import { UserError } from '../../errors.ts';
import { failedResult, recordKey, recordResult } from '../../gate/record.ts';
import type { Judged } from '../accepting/acceptance.ts';
import { mayRecord } from '../context/change.ts';
import type { Step } from '../step.ts';

/** A baseline that the measuring jobs would not find again is as good as lost, so that is an error. */
async function storeOfReport(step: Step, judged: Judged[]): Promise<Store> {
  const store = await openStore(step.repository, step.settings);
  const isElsewhere = judged.some(({ toRecord }) => toRecord && toRecord.place !== store.place);
  if (!isElsewhere && (await mayRecord(step))) return store;
  throw new UserError(
    `Nothing was recorded in ${store.place}, since this job and the measuring ones differ in where or on which branches baselines are kept. Set that in ${CONFIG_FILE}, or alike in both.`,
  );
}

async function recordOne(step: Step, store: Store, { result, toRecord, source, pulls }: Judged): Promise<Result> {
  if (!toRecord) return result;
  const profile = { ...toRecord.profile, accepted: pulls.some(({ hasLabel }) => hasLabel) || undefined };
  const { commit } = toRecord;
  const origin = { commit, job: source.key, run: String(step.trigger.run), attempt: String(source.attempt) };
  // A re-run of the report job alone brings the same measurements again, which would count twice.
  const { acceptsDrift: _, ...key } = recordKey(result, profile, origin);
  const isStored = step.settings.mode === 'report' && store.records.some((record) => hasKey(record, key));
  return isStored ? { ...result, recorded: true } : recordResult(store, result, profile, origin);
}

/** `given` is the store that this job compared with, if it measured. */
export async function recordBaselines(step: Step, judged: Judged[], given?: Store): Promise<Judged[]> {
  if (!judged.some(({ toRecord }) => toRecord)) return judged;
  const recorded: Judged[] = [];
  try {
    const store = given ?? (await storeOfReport(step, judged));
    for (const each of judged) recorded.push({ ...each, result: await recordOne(step, store, each) });
    return recorded;
  } catch (error) {
    return judged.map((each) => (each.toRecord ? { ...each, result: failedResult(each.result, error) } : each));
  }
}
