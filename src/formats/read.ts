// From paths to profiles: the way in for everything that reads profiler output or stored profiles.

import { sumBy } from '../collections.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import type { Ceilings } from '../hardware/device.ts';
import { environmentDifferences } from '../profile/environment.ts';
import { addHostCalls, addProcesses, limitToRegion, mergeProfiles } from '../profile/merge.ts';
import { emptyProfile, type HostCall, type Profile } from '../profile/profile.ts';
import type { Execution } from './discover/executions.ts';
import { kindOf } from './discover/kinds.ts';
import { statOf } from './discover/sources.ts';
import { NoKernels } from './errors.ts';
import { readCeilings } from './parse/machine-tables.ts';
import { readProfileFile } from './profile-file.ts';
import { noKernels, type RawRun, readRawRuns } from './raw-run.ts';

export interface ReadOptions extends Pick<Settings, 'warmup' | 'region' | 'ceilings'> {
  /** Lets a trace of host calls alone be looked at. It can never be judged or stored. */
  allowNoKernels?: boolean;
}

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

function profileOfRun(run: RawRun, { region }: ReadOptions): Profile {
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
  return mergeProfiles(
    { ...timed, runs: timed.runs.map((each) => ({ ...each, serialised: isSerialised || undefined })), passes: [] },
    ...passes.map((pass) => ({ ...(pass === timing ? timed : added(pass)), runs: [] })),
    notes,
  );
}

function checkUsable(path: string, profile: Profile, { region, allowNoKernels }: ReadOptions): void {
  if (profile.runs.some(({ calls }) => calls.some((count) => count > 0))) return;
  if (region !== undefined) {
    throw new NoKernels(
      `${path}: no kernel was launched inside the region "${region}". Check the range's name, and that markers were traced (--marker-trace).`,
    );
  }
  if (!allowNoKernels || profile.hostRuns.length === 0) throw noKernels(path, 'It holds host calls alone.');
}

export async function readCeilingsSetting({ ceilings }: ReadOptions): Promise<Ceilings | undefined> {
  if (ceilings === undefined) return undefined;
  if (statOf(ceilings).isFile() && (await kindOf(ceilings)) === 'ceilings') return readCeilings(ceilings);
  throw new UserError(`ceilings: ${ceilings} has no HBMBw column. Name the roofline.csv that rocprof-compute writes.`);
}

export async function isStoredProfile(path: string): Promise<boolean> {
  return statOf(path).isFile() && (await kindOf(path)) === 'profile';
}

interface Loaded {
  path: string;
  profile: Profile;
  isStored: boolean;
}

/** One profile for each path. */
async function readEach(paths: string[], options: ReadOptions): Promise<Loaded[]> {
  const stored = new Map<string, Profile>();
  for (const path of paths) {
    if (await isStoredProfile(path)) stored.set(path, await readProfileFile(path));
  }
  const raw = await readRawRuns(
    paths.filter((path) => !stored.has(path)),
    { warmup: options.warmup },
  );
  const ceilings = await readCeilingsSetting(options);

  return paths.map((path) => {
    const found = stored.get(path);
    const profile = found ? limitToRegion(found, options.region) : profileOfRun(raw.shift() as RawRun, options);
    checkUsable(path, profile, options);
    return { path, profile: ceilings ? { ...profile, ceilings } : profile, isStored: found !== undefined };
  });
}

function mergeRuns(runs: Loaded[]): Profile {
  const [first] = runs as [Loaded];
  for (const { path, profile } of runs) {
    // A pass beside a trace is fine: merging keeps the trace's durations.
    const differences = environmentDifferences({ ...first.profile, runs: [] }, profile);
    if (differences.length === 0) continue;
    throw new UserError(
      `${first.path} and ${path} are not runs of one environment: ${differences.join(', ')}. Pass them separately.`,
    );
  }
  return runs.length === 1 ? first.profile : mergeProfiles(...runs.map(({ profile }) => profile));
}

/** The paths, raw or stored, as the runs of one profile. */
export async function readRuns(paths: string[], options: ReadOptions): Promise<Profile> {
  return mergeRuns(await readEach(paths, options));
}

export function readRun(path: string, options: ReadOptions): Promise<Profile> {
  return readRuns([path], options);
}

/** Each stored baseline is a job of the history. The raw ones together are one more, the newest. */
export async function readSides(baseline: string[], candidate: string[], options: ReadOptions) {
  const loaded = await readEach([...baseline, ...candidate], options);
  const older = loaded.slice(0, baseline.length);
  const raw = older.filter(({ isStored }) => !isStored);
  const history = older.filter(({ isStored }) => isStored).map(({ profile }) => profile);
  return {
    history: raw.length > 0 ? [...history, mergeRuns(raw)] : history,
    candidate: mergeRuns(loaded.slice(baseline.length)),
  };
}
