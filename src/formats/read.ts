// From paths to profiles: the way in for everything that reads profiler output or stored profiles.

import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import type { Ceilings } from '../hardware/device.ts';
import { isBuild } from '../profile/code.ts';
import { environmentDifferences } from '../profile/environment.ts';
import { limitToRegion, mergeProfiles } from '../profile/merge.ts';
import type { Profile } from '../profile/profile.ts';
import { type Kind, kindOf } from './discover/kinds.ts';
import { statOf } from './discover/sources.ts';
import { NoKernels } from './errors.ts';
import { readProfileFile } from './profile-file.ts';
import { noKernels, type RawOptions, type RawRun, readRawRuns } from './raw-run.ts';
import { profileOfRun } from './run-profile.ts';

export interface ReadOptions
  extends Pick<Settings, 'warmup' | 'region' | 'ceilings' | 'target'>,
    Pick<RawOptions, 'isOneExecution'> {
  /** Lets a trace of host calls alone be looked at. It can never be judged or stored. */
  allowNoKernels?: boolean;
  /** `false` spares disassembling binaries whose instructions will not be compared. */
  disassemble?: boolean;
}

function checkUsable(path: string, profile: Profile, { region, allowNoKernels }: ReadOptions): void {
  if (isBuild(profile) || profile.runs.some(({ calls }) => calls.some((count) => count > 0))) return;
  if (region !== undefined) {
    throw new NoKernels(
      `${path}: no kernel was launched inside the region "${region}". Check the range's name, and that markers were traced (--marker-trace).`,
    );
  }
  if (!allowNoKernels || profile.hostRuns.length === 0) throw noKernels(path, 'It holds host calls alone.');
}

export async function readCeilingsSetting({ ceilings }: ReadOptions): Promise<Ceilings | undefined> {
  if (ceilings === undefined) return undefined;
  if (statOf(ceilings).isFile() && (await kindOf(ceilings)) === 'ceilings')
    return (await import('./parse/csv/machine.ts')).readCeilings(ceilings);
  throw new UserError(`ceilings: ${ceilings} has no HBMBw column. Name the roofline.csv that rocprof-compute writes.`);
}

const isFileOf = async (kind: Kind, path: string) => statOf(path).isFile() && (await kindOf(path)) === kind;
export const isStoredProfile = (path: string) => isFileOf('profile', path);

async function sortOutBinaries(paths: string[]): Promise<{ binaries: string[]; others: string[] }> {
  const binaries: string[] = [];
  for (const path of paths) if (await isFileOf('binary', path)) binaries.push(path);
  return { binaries, others: paths.filter((path) => !binaries.includes(path)) };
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
    options,
  );
  const ceilings = await readCeilingsSetting(options);

  const loaded: Loaded[] = [];
  for (const path of paths) {
    const found = stored.get(path);
    const profile = found
      ? limitToRegion(found, options.region)
      : await profileOfRun(raw.shift() as RawRun, options.region);
    checkUsable(path, profile, options);
    loaded.push({ path, profile: ceilings ? { ...profile, ceilings } : profile, isStored: found !== undefined });
  }
  return loaded;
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

/** The paths, raw or stored, as the runs of one profile. Binaries among them are its code. */
export async function readRuns(paths: string[], options: ReadOptions): Promise<Profile> {
  const { binaries, others } = await sortOutBinaries(paths);
  const measured = others.length > 0 ? mergeRuns(await readEach(others, options)) : undefined;
  if (measured && binaries.length === 0) return measured;
  return (await import('./builds.ts')).readBuild(binaries, measured, options);
}

export function readRun(path: string, options: ReadOptions): Promise<Profile> {
  return readRuns([path], options);
}

/** Each stored baseline is a job of the history. The raw ones together are one more, the newest. */
export async function readSides(baseline: string[], candidate: string[], options: ReadOptions) {
  const [before, after] = [await sortOutBinaries(baseline), await sortOutBinaries(candidate)];
  const loaded = await readEach([...before.others, ...after.others], options);
  const merged = (runs: Loaded[]) => (runs.length > 0 ? [mergeRuns(runs)] : []);
  const older = loaded.slice(0, before.others.length);
  const stored = older.filter(({ isStored }) => isStored).map(({ profile }) => profile);
  const history = [...stored, ...merged(older.filter(({ isStored }) => !isStored))];
  const newer = merged(loaded.slice(before.others.length));
  if (before.binaries.length + after.binaries.length === 0) return { history, candidate: newer[0] as Profile };
  const { readBuildSides } = await import('./builds.ts');
  return readBuildSides(
    { binaries: before.binaries, profiles: history },
    { binaries: after.binaries, profiles: newer },
    options,
  );
}
