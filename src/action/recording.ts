import { hasKey } from '../baselines/layout.ts';
import type { Store } from '../baselines/store.ts';
import type { Result } from '../compare/result.ts';
import { recordKey, recordResult } from '../gate/record.ts';
import { explain } from '../github/client.ts';
import { acceptedPullsMergedAs } from '../github/pulls.ts';
import type { Profile } from '../profile/profile.ts';
import type { Measured } from './shard.ts';
import type { Step } from './step.ts';

/** Whether a labelled pull request has been merged since the last baseline. */
async function startsAcceptedLevel({ client, trigger, notes }: Step, measured: Measured[]): Promise<boolean> {
  if (trigger.event !== 'push') return false;
  const commits = new Set([trigger.sha, ...measured.flatMap(({ unmeasured }) => unmeasured)]);
  try {
    return (await acceptedPullsMergedAs(client, [...commits])).length > 0;
  } catch (error) {
    notes.push(`Whether this commit's slowdown was accepted is not known: ${explain(error, 'pull-requests: read')}`);
    return false;
  }
}

/** Records each profile as the commit that the workflow runs on. */
export async function recordBaselines(step: Step, store: Store, measured: Measured[]): Promise<Result[]> {
  const { sha: commit, run } = step.trigger;
  const accepted = (await startsAcceptedLevel(step, measured)) || undefined;
  const results: Result[] = [];
  for (const { result, toRecord, leg, attempt } of measured) {
    const key = { commit, leg, run: String(run), attempt: String(attempt) };
    // A re-run of the report job alone brings the same measurements again, which would count twice.
    const isStored = (profile: Profile) =>
      step.settings.mode === 'report' &&
      store.records.some((record) => hasKey(record, recordKey(result, profile, key)));
    if (!toRecord) results.push(result);
    else if (isStored(toRecord)) results.push({ ...result, recorded: true });
    else results.push(await recordResult(store, result, { ...toRecord, accepted }, key));
  }
  return results;
}
