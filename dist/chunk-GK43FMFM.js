import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  environmentDifferences
} from "./chunk-7GLJOCMF.js";
import {
  findSources,
  isMergedByCompute,
  kindOf,
  notProfilerOutput,
  prefixOf,
  readProfileFile,
  statOf
} from "./chunk-NOPKGFRC.js";
import {
  readSource
} from "./chunk-2K7SOJVA.js";
import {
  addHostCalls,
  addProcesses,
  limitToRegion,
  mergeProfiles
} from "./chunk-LM2CWQDX.js";
import {
  roleOf
} from "./chunk-ISJNKCCF.js";
import {
  readCeilings
} from "./chunk-UTGA3J5L.js";
import {
  counterNames,
  emptyProfile
} from "./chunk-32CIHY6P.js";
import {
  NoKernels
} from "./chunk-OACDSAI6.js";
import {
  compareText,
  entry,
  groupBy,
  sumBy
} from "./chunk-AXPIPRA2.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";

// src/formats/raw-run.ts
import { dirname as dirname3, join, relative as relative3 } from "node:path";

// src/formats/executions.ts
import { dirname as dirname2, relative as relative2 } from "node:path";

// src/formats/process-names.ts
import { basename, dirname, relative, sep } from "node:path";
var RANK = /rank[_.-]?(\d+)/i;
var PASS_FOLDER = /^(pmc|pass)_\d+$/;
var NAMES_A_RUN = /^(run|rep|repeat|trial|job|iter|try|test|out|output|trace|prof|profile|results?|before|after|base|baseline|candidate|old|new|main|pr|fast|slow|opt|optimi[sz]ed|naive|v)?[\d.-]*$|^(run-?)?[a-c]$|[_ ]|\d{6}[T-]\d{4}|\d{4}-\d\d-\d\d/i;
var PLAIN_HOST = /^((host|node|nid|worker)[_-]?(\d+|[a-z])(?![a-z\d])|\d{1,3}(\.\d{1,3}){3}$|(?!\d+$)[\da-f]{12}$)/i;
var NUMBERS_A_RUN = /(run|rep|repeat|trial|iter|try|v)[_.-]?\d+($|[_.-])|\d{6}[_T-]\d{4}/i;
function rankIn(text) {
  const rank = [...text.matchAll(new RegExp(RANK, "gi"))].at(-1)?.[1];
  return rank === void 0 ? void 0 : Number(rank);
}
var blankNames = (step) => step.replace(PLAIN_HOST, "*").replace(RANK, "rank#");
function executionName(root, path) {
  const prefix = prefixOf(path);
  const isPid = /^\d+$/.test(prefix);
  const folders = dirname(relative(root, path)).split(sep).map((folder) => /^\d{4,7}$/.test(folder) || isPid && folder === prefix ? "#" : blankNames(folder));
  const parent = folders.at(-1) ?? "";
  const isHost = isPid && !NAMES_A_RUN.test(parent) && !parent.includes("#");
  if (isHost) folders[folders.length - 1] = "*";
  const endsInPid = /(^|[_.-]|pid)\d+$/.test(prefix) && !NUMBERS_A_RUN.test(prefix) && !/pmc_perf/.test(prefix);
  const blanked = endsInPid ? blankNames(prefix).replace(/\d+/g, "#") : blankNames(prefix);
  return [...folders, blanked + basename(path).slice(prefix.length)].join("/");
}
function invocationName(execution) {
  return execution.split("/").filter((step) => !PASS_FOLDER.test(step)).join("/");
}

// src/formats/executions.ts
var total = (values = []) => sumBy(values, (value) => value);
function fingerprint(parts) {
  const sum = (of) => sumBy(parts, of).toPrecision(12);
  const counted = ({ profile }) => profile.passes[0] ?? profile.runs[0];
  const counterSum = ({ profile }) => sumBy(Object.values(profile.passes[0]?.counters ?? {}), ({ sums }) => total(sums));
  const start = Math.min(...parts.map((part) => part.profile.passes[0] ? 0 : part.firstStart));
  return [
    sum((part) => total(counted(part)?.calls)),
    sum((part) => total(counted(part)?.totalNs)),
    sum(counterSum),
    start
  ].join();
}
function distinct(items, keyOf) {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
var kernelNames = (parts) => new Set(
  parts.flatMap(({ profile }) => profile.launches.map(({ kernel }) => kernel)).filter((name) => roleOf(name) !== "runtime")
);
function ranksOf(root, parts) {
  const named = parts.map((part) => rankIn(part.process) ?? rankIn(relative2(root, part.path)));
  if (new Set(named).size > 1 && !named.includes(void 0)) return named;
  const kernels = parts.map((part) => kernelNames([part]));
  const areRanks = [...kernels[0] ?? []].some((name) => kernels.every((each) => each.has(name)));
  return parts.map((_, at) => areRanks ? at : 0);
}
var overlap = (a, b) => a.firstStart < b.lastEnd && b.firstStart < a.lastEnd;
function missedItsTurn(part, full) {
  const [pass] = full.profile.passes;
  const isMultiplexed = Object.values(pass?.counters ?? {}).some(({ dispatches }) => dispatches);
  if (part.profile.passes.length > 0) return isMultiplexed;
  const own = kernelNames([part]);
  return overlap(part, full) || !full.profile.launches.some(({ kernel }, at) => pass?.calls[at] && own.has(kernel));
}
function splitByCounters(parts) {
  const groups = [];
  const described = parts.map((part) => ({ part, counters: counterNames(part.profile) }));
  for (const { part, counters } of described.sort((a, b) => b.counters.length - a.counters.length)) {
    const holders = groups.filter((each) => counters.every((name) => each.counters.includes(name)));
    const group = holders.find((each) => each.counters.length === counters.length) ?? holders.find((each) => missedItsTurn(part, each.parts[0]));
    if (group) group.parts.push(part);
    else groups.push({ counters, parts: [part] });
  }
  return groups;
}
var naturalKey = ({ path, process }) => `${path}/${process}`.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
function executionsOf(root, parts) {
  const executions = [...groupBy(parts, ({ path }) => executionName(root, path))].flatMap(
    ([name, alike]) => splitByCounters(alike).map(({ counters, parts: processes }) => {
      const identity = (part) => [rankIn(relative2(root, part.path)), prefixOf(part.path), part.process, fingerprint([part])].join();
      const ordered = distinct(processes, identity).sort((a, b) => compareText(naturalKey(a), naturalKey(b)));
      return { name, counters, parts: ordered, ranks: ranksOf(root, ordered) };
    })
  );
  const isCsv = ({ name }) => Number(/\.csv/.test(name));
  executions.sort(
    (a, b) => compareText(a.counters.join(), b.counters.join()) || isCsv(a) - isCsv(b) || b.parts.length - a.parts.length
  );
  return distinct(executions, ({ counters, parts: processes }) => `${counters}/${fingerprint(processes)}`);
}
function isTraceOfPass(trace, passes) {
  const [part] = trace.parts;
  return passes.some(
    ({ parts }) => parts.some(
      (other) => part !== void 0 && dirname2(other.path) === dirname2(part.path) && prefixOf(other.path) === prefixOf(part.path) && overlap(part, other)
    )
  );
}
function findUnrelated(traces, passes) {
  const merged = passes.filter(({ name }) => isMergedByCompute(name));
  const rivals = [
    traces,
    distinct(merged, ({ name }) => name),
    ...[...groupBy(passes, ({ counters }) => counters.join()).values()].map(
      (alike) => distinct(alike, ({ name }) => invocationName(name))
    )
  ].find((executions) => executions.length > 1);
  if (rivals) return rivals;
  const all = [...traces, ...passes];
  const kernels = all.map(({ parts }) => kernelNames(parts)).filter((names) => names.size > 0);
  const widest = kernels.toSorted((a, b) => b.size - a.size)[0] ?? /* @__PURE__ */ new Set();
  return kernels.some((names) => ![...names].some((name) => widest.has(name))) ? all : void 0;
}
function pathsOf(root, rivals) {
  const upFrom = (path) => relative2(root, path) === "" ? [] : [path, ...upFrom(dirname2(path))];
  const holders = /* @__PURE__ */ new Map();
  for (const execution of rivals) {
    for (const step of execution.parts.flatMap(({ path }) => upFrom(path)))
      entry(holders, step, () => /* @__PURE__ */ new Set()).add(execution);
  }
  return rivals.map(({ parts }) => {
    const path = parts[0]?.path ?? root;
    return upFrom(path).findLast((step) => holders.get(step)?.size === 1) ?? path;
  });
}
function sortExecutions(root, parts) {
  const executions = executionsOf(root, parts);
  const passes = executions.filter(({ counters }) => counters.length > 0);
  const allTraces = executions.filter(({ counters }) => counters.length === 0);
  const traces = allTraces.filter((trace) => !isTraceOfPass(trace, passes));
  const unrelated = findUnrelated(traces, passes);
  if (unrelated) {
    const paths = [...new Set(pathsOf(root, unrelated))].sort();
    throw new UserError(
      `${root} holds several unrelated runs, and a path is one run. Pass one or more of these instead:
  ${paths.join("\n  ")}`
    );
  }
  const calls = ({ parts: processes }) => sumBy(processes, ({ profile }) => total(profile.runs[0]?.calls));
  const isTimed = ({ parts: processes }) => Number(processes.some(({ profile }) => total(profile.runs[0]?.totalNs) > 0));
  const fullest = [...allTraces, ...passes].toSorted((a, b) => isTimed(b) - isTimed(a) || calls(b) - calls(a));
  return { timing: traces[0] ?? fullest[0], isSerialised: traces.length === 0, passes };
}

// src/formats/read-parallel.ts
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
var BYTES_PER_THREAD = 16 << 20;
var MAX_THREADS = 8;
var HEAP = { maxYoungGenerationSizeMb: 24 };
async function readOn(worker, request) {
  worker.postMessage(request);
  const [reply] = await once(worker, "message");
  if ("failure" in reply) throw new UserError(reply.failure);
  return reply.reading;
}
async function readSources(sources, options) {
  const bytes = sumBy(sources, ({ main, companions }) => sumBy([main, ...companions], (file) => file.bytes));
  const threads = Math.min(availableParallelism(), MAX_THREADS, sources.length, Math.floor(bytes / BYTES_PER_THREAD));
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL("./read-worker.js", import.meta.url), { resourceLimits: HEAP })
  );
  const readers = workers.map((worker) => (source) => readOn(worker, { source, options }));
  const queue = [...sources.entries()].sort(([, a], [, b]) => b.main.bytes - a.main.bytes);
  const readings = [];
  const drain = async (read) => {
    for (let next = queue.shift(); next; next = queue.shift()) readings[next[0]] = await read(next[1]);
  };
  try {
    await Promise.all(threads > 0 ? readers.map(drain) : [drain((source) => readSource(source, options))]);
    return readings;
  } finally {
    queue.length = 0;
    for (const worker of workers) void worker.terminate();
  }
}

// src/formats/zero-counters.ts
var NEVER_ZERO = /^(SQ_WAVES|SQ_WAVE_CYCLES|SQ_(BUSY_)?CYCLES|SQ_INSTS(_[SV]ALU)?|GRBM_(COUNT|GUI_ACTIVE)|TCC_(REQ|MISS|EA0?_RDREQ)|TCP_TOTAL_(CACHE_)?ACCESSES|FETCH_SIZE)(_sum)?$/;
var RAISED_BY_ANY_WAVE = /^(SQ|GRBM)_/;
var isZero = ({ profile }) => Object.values(profile.passes[0]?.counters ?? {}).every(({ sums }) => sums.every((sum) => sum === 0));
var describe = (part) => `${part?.path}:${part?.firstLine}: the counters are all zero from here on`;
function checkCounted(passes) {
  const zeros = passes.filter(({ parts }) => parts.every(isZero));
  for (const [part, pass] of passes.flatMap((each) => each.parts.filter(isZero).map((one) => [one, each]))) {
    const witness = counterNames(part.profile).find(
      (name) => NEVER_ZERO.test(name) && (RAISED_BY_ANY_WAVE.test(name) || zeros.includes(pass))
    );
    if (witness === void 0) continue;
    throw new UserError(
      `${describe(part)}, even ${witness}, so the GPU counted nothing. On Radeon, set the performance level to stable_std and measure again; or leave this file out.`
    );
  }
  const [first] = zeros;
  if (!first || zeros.length < passes.length) return [];
  return [
    `${describe(first.parts[0])}. If the kernels should raise them, the GPU counted nothing: add SQ_WAVES to tell.`
  ];
}

// src/formats/raw-run.ts
var MOST_FILES_LISTED = 20;
function noKernels(path, holds) {
  return new NoKernels(
    `${path}: no kernel dispatches were found. ${holds}
Check that the workload ran on the GPU, and was profiled with --kernel-trace or --pmc.`
  );
}
function describeContents(root, { files }) {
  const names = files.map(({ path }) => relative3(root, path));
  const more = names.length > MOST_FILES_LISTED ? [`and ${names.length - MOST_FILES_LISTED} more`] : [];
  return names.length === 0 ? "It is empty." : ["It holds:", ...names.slice(0, MOST_FILES_LISTED), ...more].join("\n  ");
}
function checkNothingIsEmpty(root, { sources }, readings) {
  const tables = readings.filter((_, at) => sources[at]?.main.kind === "dispatches");
  for (const alike of groupBy(tables, ({ path }) => `${dirname3(path)}
${executionName(root, path)}`).values()) {
    if (alike.some(({ parts }) => parts.length > 0)) continue;
    throw noKernels(`${alike[0]?.path}:1`, "The file has a header and no rows.");
  }
}
function passesWithoutCounters(root, { files }, { passes }) {
  const passOf = (path) => /^(.*\/)?(pmc|pass)_\d+(?=\/)/.exec(relative3(root, path))?.[0];
  const counted = new Set(passes.flatMap(({ parts }) => parts.map(({ path }) => passOf(path))));
  const folders = groupBy(files, ({ path }) => passOf(path));
  return [...folders].filter(([folder, inside]) => folder && !counted.has(folder) && inside.every(({ kind }) => kind === "agents")).map(([folder = ""]) => `${join(root, folder)} holds no counters. Check the names that this pass asked for.`);
}
function sortRun(path, found, readings) {
  const isFolder = statOf(path).isDirectory();
  const root = isFolder ? path : dirname3(path);
  const parts = readings.flatMap((reading) => reading.parts);
  checkNothingIsEmpty(root, found, readings);
  if (parts.length === 0) {
    if (readings.some(({ hostCalls }) => hostCalls.length > 0)) return { path, readings };
    const stored = found.files.filter(({ kind }) => kind === "profile").map((file) => file.path);
    if (isFolder && stored.length > 0) {
      throw new UserError(
        `${path} holds stored profiles, and a folder is one run of profiler output. Pass one or more of these instead:
  ${stored.join("\n  ")}`
      );
    }
    if (found.files[0]?.kind === "other" && !isFolder) throw notProfilerOutput(path);
    throw noKernels(path, isFolder ? describeContents(root, found) : `It holds ${found.files[0]?.kind} data alone.`);
  }
  const executions = sortExecutions(root, parts);
  const hasOwnTimingRun = found.files.some((file) => /(^|\/)timestamps\.csv/.test(file.path));
  if (isMergedByCompute(executions.timing.name) && hasOwnTimingRun) executions.isSerialised = false;
  return {
    path,
    readings,
    executions,
    warnings: [...checkCounted(executions.passes), ...passesWithoutCounters(path, found, executions)]
  };
}
async function readRawRuns(paths, options) {
  const found = [];
  for (const path of paths) found.push(await findSources(path));
  const readings = await readSources(
    found.flatMap(({ sources }) => sources),
    options
  );
  return found.map((each, at) => sortRun(paths[at] ?? "", each, readings.splice(0, each.sources.length)));
}

// src/formats/read.ts
function hostRunsOf({ readings, executions }) {
  const timed = new Set(executions?.timing.parts.map(({ path }) => path));
  const traced = readings.filter(({ hostCalls }) => hostCalls.length > 0);
  const beside = traced.filter(({ path }) => timed.has(path));
  const calls = (beside.length > 0 ? beside : traced.filter(({ parts }) => parts.length === 0)).flatMap(
    (each) => each.hostCalls
  );
  return calls.length > 0 ? [addHostCalls(calls)] : [];
}
function profileOfRun(run, { region }) {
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
  return mergeProfiles(
    { ...timed, runs: timed.runs.map((each) => ({ ...each, serialised: isSerialised || void 0 })), passes: [] },
    ...passes.map((pass) => ({ ...pass === timing ? timed : added(pass), runs: [] })),
    notes
  );
}
function checkUsable(path, profile, { region, allowNoKernels }) {
  if (profile.runs.some(({ calls }) => calls.some((count) => count > 0))) return;
  if (region !== void 0) {
    throw new NoKernels(
      `${path}: no kernel was launched inside the region "${region}". Check the range's name, and that markers were traced (--marker-trace).`
    );
  }
  if (!allowNoKernels || profile.hostRuns.length === 0) throw noKernels(path, "It holds host calls alone.");
}
async function readCeilingsSetting({ ceilings }) {
  if (ceilings === void 0) return void 0;
  if (statOf(ceilings).isFile() && await kindOf(ceilings) === "ceilings") return readCeilings(ceilings);
  throw new UserError(`ceilings: ${ceilings} has no HBMBw column. Name the roofline.csv that rocprof-compute writes.`);
}
async function isStoredProfile(path) {
  return statOf(path).isFile() && await kindOf(path) === "profile";
}
async function readEach(paths, options) {
  const stored = /* @__PURE__ */ new Map();
  for (const path of paths) {
    if (await isStoredProfile(path)) stored.set(path, await readProfileFile(path));
  }
  const raw = await readRawRuns(
    paths.filter((path) => !stored.has(path)),
    { warmup: options.warmup }
  );
  const ceilings = await readCeilingsSetting(options);
  return paths.map((path) => {
    const found = stored.get(path);
    const profile = found ? limitToRegion(found, options.region) : profileOfRun(raw.shift(), options);
    checkUsable(path, profile, options);
    return { path, profile: ceilings ? { ...profile, ceilings } : profile, isStored: found !== void 0 };
  });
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
  return mergeRuns(await readEach(paths, options));
}
function readRun(path, options) {
  return readRuns([path], options);
}
async function readSides(baseline, candidate, options) {
  const loaded = await readEach([...baseline, ...candidate], options);
  const older = loaded.slice(0, baseline.length);
  const raw = older.filter(({ isStored }) => !isStored);
  const history = older.filter(({ isStored }) => isStored).map(({ profile }) => profile);
  return {
    history: raw.length > 0 ? [...history, mergeRuns(raw)] : history,
    candidate: mergeRuns(loaded.slice(baseline.length))
  };
}

export {
  noKernels,
  readRawRuns,
  readCeilingsSetting,
  isStoredProfile,
  readRuns,
  readRun,
  readSides
};
