import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  noKernels,
  readRawRuns
} from "./formats.discover.compute.shared.js";
import {
  readProfileFile
} from "./formats.profile-file.shared.js";
import {
  kindOf,
  statOf
} from "./formats.discover.file-names.shared.js";
import {
  environmentDifferences
} from "./profile.environment.shared.js";
import {
  addHostCalls,
  addProcesses,
  limitToRegion,
  mergeProfiles
} from "./profile.changed-builds.shared.js";
import {
  withoutDeadCounters
} from "./profile.dead-counters.shared.js";
import {
  NoKernels
} from "./formats.errors.shared.js";
import {
  emptyProfile,
  isBuild
} from "./hardware.device.shared.js";
import {
  sumBy
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/formats/run-profile.ts
function hostRunsOf({ readings, executions }) {
  const timed = new Set(executions?.timing.parts.map(({ path }) => path));
  const traced = readings.filter(({ hostCalls }) => hostCalls.length > 0);
  const beside = traced.filter(({ path }) => timed.has(path));
  const calls = (beside.length > 0 ? beside : traced.filter(({ parts }) => parts.length === 0)).flatMap(
    (each) => each.hostCalls
  );
  return calls.length > 0 ? [addHostCalls(calls)] : [];
}
async function samplesOf({ sources, readings, executions }) {
  const timed = new Set(executions?.timing.parts.map(({ path }) => path));
  const sampled = new Set(readings.filter(({ hasSamples }) => hasSamples).map(({ path }) => path));
  const profiles = [];
  for (const { main, companions } of sources) {
    const tables = companions.filter(({ kind }) => kind === "samples").map(({ path }) => path);
    if (!timed.has(main.path) || tables.length === 0 && !sampled.has(main.path)) continue;
    const { readSamples } = await import("./formats.parse.samples.js");
    profiles.push({ ...emptyProfile(), ...await readSamples(main.path, tables) });
  }
  return profiles;
}
async function profileOfRun(run, region) {
  const notes = {
    ...emptyProfile(),
    hostRuns: hostRunsOf(run),
    droppedRows: sumBy(run.readings, ({ droppedRows }) => droppedRows),
    warnings: [run, ...run.readings].flatMap(({ warnings = [] }) => warnings)
  };
  if (!run.executions) return notes;
  const added = ({ parts, ranks }) => limitToRegion(
    addProcesses(
      parts.map(({ profile }) => profile),
      ranks
    ),
    region
  );
  const { timing, isSerialised, passes } = run.executions;
  const timed = added(timing);
  const merged = mergeProfiles(
    { ...timed, runs: timed.runs.map((each) => ({ ...each, serialised: isSerialised || void 0 })), passes: [] },
    ...passes.map((pass) => ({ ...pass === timing ? timed : added(pass), runs: [] })),
    notes,
    ...await samplesOf(run)
  );
  return withoutDeadCounters(merged);
}

// src/formats/read.ts
function checkUsable(path, profile, { region, allowNoKernels }) {
  if (isBuild(profile) || profile.runs.some(({ calls }) => calls.some((count) => count > 0))) return;
  if (region !== void 0) {
    throw new NoKernels(
      `${path}: no kernel was launched inside the region "${region}". Check the range's name, and that markers were traced (--marker-trace).`
    );
  }
  if (!allowNoKernels || profile.hostRuns.length === 0) throw noKernels(path, "It holds host calls alone.");
}
async function readCeilingsSetting({ ceilings }) {
  if (ceilings === void 0) return void 0;
  if (statOf(ceilings).isFile() && await kindOf(ceilings) === "ceilings")
    return (await import("./formats.parse.csv.machine.js")).readCeilings(ceilings);
  throw new UserError(`ceilings: ${ceilings} has no HBMBw column. Name the roofline.csv that rocprof-compute writes.`);
}
var isFileOf = async (kind, path) => statOf(path).isFile() && await kindOf(path) === kind;
var isStoredProfile = (path) => isFileOf("profile", path);
async function sortOutBinaries(paths) {
  const binaries = [];
  for (const path of paths) if (await isFileOf("binary", path)) binaries.push(path);
  return { binaries, others: paths.filter((path) => !binaries.includes(path)) };
}
async function readEach(paths, options) {
  const stored = /* @__PURE__ */ new Map();
  for (const path of paths) {
    if (await isStoredProfile(path)) stored.set(path, await readProfileFile(path));
  }
  const raw = await readRawRuns(
    paths.filter((path) => !stored.has(path)),
    options
  );
  const ceilings = await readCeilingsSetting(options);
  const loaded = [];
  for (const path of paths) {
    const found = stored.get(path);
    const profile = found ? limitToRegion(found, options.region) : await profileOfRun(raw.shift(), options.region);
    checkUsable(path, profile, options);
    loaded.push({ path, profile: ceilings ? { ...profile, ceilings } : profile, isStored: found !== void 0 });
  }
  return loaded;
}
function mergeRuns(runs) {
  const [first] = runs;
  for (const { path, profile } of runs) {
    const differences = environmentDifferences({ ...first.profile, runs: [] }, profile);
    if (differences.length === 0) continue;
    throw new UserError(
      `${first.path} and ${path} are not runs of one environment: ${differences.join(", ")}. Pass them separately.`
    );
  }
  return runs.length === 1 ? first.profile : mergeProfiles(...runs.map(({ profile }) => profile));
}
async function readRuns(paths, options) {
  const { binaries, others } = await sortOutBinaries(paths);
  const measured = others.length > 0 ? mergeRuns(await readEach(others, options)) : void 0;
  if (measured && binaries.length === 0) return measured;
  return (await import("./formats.builds.js")).readBuild(binaries, measured, options);
}
function readRun(path, options) {
  return readRuns([path], options);
}
async function readSides(baseline, candidate, options) {
  const [before, after] = [await sortOutBinaries(baseline), await sortOutBinaries(candidate)];
  const loaded = await readEach([...before.others, ...after.others], options);
  const merged = (runs) => runs.length > 0 ? [mergeRuns(runs)] : [];
  const older = loaded.slice(0, before.others.length);
  const stored = older.filter(({ isStored }) => isStored).map(({ profile }) => profile);
  const history = [...stored, ...merged(older.filter(({ isStored }) => !isStored))];
  const newer = merged(loaded.slice(before.others.length));
  if (before.binaries.length + after.binaries.length === 0) return { history, candidate: newer[0] };
  const { readBuildSides } = await import("./formats.builds.js");
  return readBuildSides(
    { binaries: before.binaries, profiles: history },
    { binaries: after.binaries, profiles: newer },
    options
  );
}

export {
  readCeilingsSetting,
  isStoredProfile,
  readRuns,
  readRun,
  readSides
};
