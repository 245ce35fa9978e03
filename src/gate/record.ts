import { newRecordPath, type RecordKey } from '../baselines/layout.ts';
import type { Store } from '../baselines/store.ts';
import type { Result } from '../compare/result.ts';
import { describeFailure } from '../errors.ts';
import { environmentKey } from '../profile/environment.ts';
import { serializeProfile } from '../profile/file.ts';
import type { Profile } from '../profile/profile.ts';

export function failedResult(
  { workload, variant }: Pick<Result, 'workload' | 'variant'>,
  error: unknown,
): Result & { error: string } {
  return { workload, variant, error: describeFailure(error), warnings: [] };
}

type Origin = Omit<RecordKey, 'workload' | 'environment'>;

export function recordKey({ workload, comparison }: Result, profile: Profile, origin: Origin): RecordKey {
  const hasDrifted = comparison?.findings.some(({ kind }) => kind === 'drift');
  return {
    ...origin,
    workload,
    environment: environmentKey(profile),
    acceptsDrift: Boolean(profile.accepted && hasDrifted),
  };
}

/** Stores the profile behind a result. A baseline that could not be stored is an error, not a note. */
export async function recordResult(store: Store, result: Result, profile: Profile, origin: Origin): Promise<Result> {
  const path = newRecordPath(recordKey(result, profile, origin));
  try {
    const leftToDo = await store.add({ path, text: serializeProfile(profile) });
    return { ...result, recorded: true, warnings: [...result.warnings, ...(leftToDo ? [leftToDo] : [])] };
  } catch (error) {
    return failedResult(result, error);
  }
}
