// The executions of one run, as one profile.
import { sumBy } from '../collections.ts';
import { withoutDeadCounters } from '../profile/dead-counters.ts';
import { addHostCalls, addProcesses, limitToRegion, mergeProfiles } from '../profile/merge.ts';
import { emptyProfile, type HostCall, type Profile } from '../profile/profile.ts';
import type { Execution } from './discover/executions.ts';
import type { RawRun } from './raw-run.ts';

/** The host calls that were traced beside the timings, or else those of a trace of their own. */
function hostRunsOf({ readings, executions }: RawRun): HostCall[][] {
  const timed = new Set(executions?.timing.parts.map(({ path }) => path));
  const traced = readings.filter(({ hostCalls }) => hostCalls.length > 0);
  const beside = traced.filter(({ path }) => timed.has(path));
  const calls = (beside.length > 0 ? beside : traced.filter(({ parts }) => parts.length === 0)).flatMap(
    (each) => each.hostCalls,
  );
  return calls.length > 0 ? [addHostCalls(calls)] : [];
}

/** Those beside the timings alone, so that a run saved in two formats counts once. */
async function samplesOf({ sources, readings, executions }: RawRun): Promise<Profile[]> {
  const timed = new Set(executions?.timing.parts.map(({ path }) => path));
  const sampled = new Set(readings.filter(({ hasSamples }) => hasSamples).map(({ path }) => path));
  const profiles: Profile[] = [];
  for (const { main, companions } of sources) {
    const tables = companions.filter(({ kind }) => kind === 'samples').map(({ path }) => path);
    if (!timed.has(main.path) || (tables.length === 0 && !sampled.has(main.path))) continue;
    const { readSamples } = await import('./parse/samples.ts');
    profiles.push({ ...emptyProfile(), ...(await readSamples(main.path, tables)) });
  }
  return profiles;
}

export async function profileOfRun(run: RawRun, region: string | undefined): Promise<Profile> {
  const notes: Profile = {
    ...emptyProfile(),
    hostRuns: hostRunsOf(run),
    droppedRows: sumBy(run.readings, ({ droppedRows }) => droppedRows),
    warnings: [run, ...run.readings].flatMap(({ warnings = [] }) => warnings),
  };
  if (!run.executions) return notes;

  // The region goes first, since merging may pool ranges.
  const added = ({ parts, ranks }: Execution) =>
    limitToRegion(
      addProcesses(
        parts.map(({ profile }) => profile),
        ranks,
      ),
      region,
    );
  const { timing, isSerialised, passes } = run.executions;
  const timed = added(timing);
  const merged = mergeProfiles(
    { ...timed, runs: timed.runs.map((each) => ({ ...each, serialised: isSerialised || undefined })), passes: [] },
    ...passes.map((pass) => ({ ...(pass === timing ? timed : added(pass)), runs: [] })),
    notes,
    ...(await samplesOf(run)),
  );
  return withoutDeadCounters(merged);
}
