import { hasKey } from '../baselines/layout.ts';
import { openStore } from '../baselines/open.ts';
import type { Store } from '../baselines/store.ts';
import type { Result } from '../compare/result.ts';
import { CONFIG_FILE } from '../config/file.ts';
import { UserError } from '../errors.ts';
import { recordKey, recordResult } from '../gate/record.ts';
import { explain } from '../github/client.ts';
import { acceptedPullsMergedAs } from '../github/pulls.ts';
import type { Profile } from '../profile/profile.ts';
import { isRecordingEvent, mayRecord } from './change.ts';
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

/** A baseline that the measuring jobs would not find again is as good as lost, so that is an error. */
export async function recordShards(step: Step, shards: Measured[]): Promise<Result[]> {
  const { settings, trigger, repository } = step;
  const offered = isRecordingEvent(trigger) ? shards.filter(({ toRecord }) => toRecord) : [];
  if (offered.length === 0) return shards.map(({ result }) => result);
  const store = await openStore(repository, settings);
  if (offered.some(({ place }) => place !== store.place) || !(await mayRecord(trigger, repository, settings))) {
    throw new UserError(
      `Nothing was recorded in ${store.place}, since this job and the measuring ones differ in baseline-branch, baseline-dir or record-branches. Set those in ${CONFIG_FILE}, or alike in both.`,
    );
  }
  return recordBaselines(step, store, shards);
}
