import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readSources
} from "./formats.read-source.shared.js";
import {
  findSources,
  invocationName,
  isComputeResult,
  isMergedByCompute,
  prefixOf,
  processName,
  rankIn,
  rankOfFolder,
  statOf,
  worldSizeIn
} from "./formats.discover.file-names.shared.js";
import {
  isForeign,
  notProfilerOutput
} from "./formats.discover.foreign.shared.js";
import {
  roleOf
} from "./profile.names.shared.js";
import {
  RAISED_BY_ANY_KERNEL,
  RAISED_BY_ANY_PROGRAM
} from "./profile.dead-counters.shared.js";
import {
  NoKernels
} from "./formats.errors.shared.js";
import {
  counterNames
} from "./hardware.device.shared.js";
import {
  compareText,
  entry,
  groupBy,
  sumBy
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/formats/raw-run.ts
import { dirname as dirname4, join, relative as relative3 } from "node:path";

// src/formats/discover/compute.ts
import { dirname } from "node:path";
var LONGEST_PROFILE_NS = 36e11;
function counterSums({ parts }) {
  const columns = parts.flatMap(({ profile }) => Object.entries(profile.passes[0]?.counters ?? {}));
  const byName = [...groupBy(columns, ([name]) => name)];
  return new Map(byName.map(([name, all]) => [name, sumBy(all, ([, { sums }]) => sumBy(sums, (sum) => sum))]));
}
function isJoinedFrom(joined, result) {
  const sums = counterSums(joined);
  const shared = [...counterSums(result)].filter(([name, sum]) => sum > 0 && sums.has(name));
  const same = shared.filter(([name, sum]) => Math.abs(sum - (sums.get(name) ?? 0)) <= 1e-6 * sum);
  const startOf = ({ parts }) => Math.min(...parts.map(({ firstStart }) => firstStart));
  return 2 * same.length >= shared.length && Math.abs(startOf(joined) - startOf(result)) < LONGEST_PROFILE_NS;
}
function withoutJoinedCopies(readings) {
  const needless = /* @__PURE__ */ new Set();
  for (const beside of groupBy(readings, ({ path }) => dirname(path)).values()) {
    const joined = beside.find(({ path }) => isMergedByCompute(path));
    const results = beside.filter(({ path }) => isComputeResult(path));
    if (!joined || results.length === 0) continue;
    const counted = new Set(results.flatMap((result) => [...counterSums(result).keys()]));
    if ([...counterSums(joined).keys()].every((name) => counted.has(name))) {
      needless.add(joined);
      continue;
    }
    const other = results.find((result) => !isJoinedFrom(joined, result));
    if (other) {
      throw new UserError(
        `${joined.path} and ${other.path} disagree, so one is left from an earlier profile. Remove pmc_perf.csv if the workload was profiled again.`
      );
    }
    for (const result of results) needless.add(result);
  }
  return readings.filter((reading) => !needless.has(reading));
}

// src/formats/discover/executions.ts
import { dirname as dirname3, relative as relative2 } from "node:path";

// src/formats/discover/one-run.ts
var MINUTE_NS = 6e10;
var LONGEST_PAUSE_NS = 10 * MINUTE_NS;
var LONGEST_SKEW_NS = 1e9;
var LONGEST_WRITING_NS = 60 * MINUTE_NS;
var DAY_NS = 24 * 60 * MINUTE_NS;
var byClock = ({ firstStart, lastEnd }) => [firstStart, lastEnd];
var byAge = ({ modifiedMs }) => [1e6 * modifiedMs, 1e6 * modifiedMs];
function cutAtGaps(processes, longestNs, spanOf = byClock) {
  const groups = [];
  let latest = Number.NEGATIVE_INFINITY;
  for (const process of processes.toSorted((a, b) => spanOf(a)[0] - spanOf(b)[0])) {
    const [start, end] = spanOf(process);
    if (start - latest > longestNs) groups.push([]);
    groups.at(-1)?.push(process);
    latest = Math.max(latest, end);
  }
  return groups;
}
var ranWithin = (processes, longestNs) => processes.every(({ hasClock }) => hasClock) ? cutAtGaps(processes, longestNs) : processes.map((process) => [process]);
function staleFiles(processes) {
  const files = groupBy(processes, ({ path }) => path);
  const onOneClock = groupBy(
    processes,
    ({ host, rank, process, path }) => [host, rank, files.get(path)?.length === 1 ? "" : process].join()
  );
  const runs = [...onOneClock.values()].map((each) => cutAtGaps(each, LONGEST_PAUSE_NS)).find(({ length }) => length > 1);
  if (runs) {
    return {
      runs,
      why: "Their kernels ran more than 10 minutes apart; if that is because hosts differ, give each host a folder."
    };
  }
  const written = cutAtGaps(processes, LONGEST_WRITING_NS, byAge);
  if (written.length === 1 || ranWithin(processes, LONGEST_PAUSE_NS).length === 1) return void 0;
  return { runs: written, why: "Their files were written more than an hour apart." };
}
function numberedRuns(processes) {
  const runs = [...groupBy(processes, ({ isNumbered, rank }) => isNumbered ? rank : void 0).values()];
  const ranTogether = ranWithin(processes, LONGEST_SKEW_NS).some(
    (each) => new Set(each.map(({ rank }) => rank)).size > 1
  );
  if (runs.length === 1 || ranTogether && processes.some(({ rank }) => rank === 0)) return void 0;
  return {
    runs,
    why: "They did not run at one time; if they are ranks all the same, name their folders rank_0, rank_1 and so on."
  };
}
function runsLikeHosts(processes) {
  const runs = [...groupBy(processes, ({ supposedHost }) => supposedHost).values()];
  if (runs.length === 1 || ranWithin(processes, 0).length === 1) return void 0;
  const firsts = runs.map(([first]) => first);
  const hives = new Set(firsts.flatMap(({ hive }) => hive ?? []));
  const areMachines = hives.size > 0 ? hives.size === runs.length : cutAtGaps(firsts, DAY_NS).length > 1;
  if (areMachines && firsts.every(({ supposedHost = "0" }) => /\d/.test(supposedHost))) return void 0;
  return { runs, why: "If they are the hosts of one run, name their folders host_1, host_2 and so on." };
}
function findApart(processes) {
  return processes.length > 1 ? numberedRuns(processes) ?? runsLikeHosts(processes) ?? staleFiles(processes) : void 0;
}

// src/formats/discover/ranks.ts
import { dirname as dirname2, relative } from "node:path";
function processesOf(root, sources, readings) {
  const files = new Map(sources.map(({ main }) => [main.path, main]));
  const processes = readings.flatMap(
    ({ path, parts }) => parts.map((part) => {
      const name = processName(root, path);
      return {
        ...part,
        ...name,
        rank: rankIn(part.process) ?? name.rank,
        modifiedMs: files.get(path)?.modifiedMs ?? 0
      };
    })
  );
  const traces = processes.filter(({ path }) => files.get(path)?.kind === "pytorch");
  for (const [folder, beside] of groupBy(traces, ({ path }) => dirname2(relative(root, path)))) {
    const ranks = new Set(beside.flatMap(({ rank }) => rank ?? []));
    if (ranks.size > 1 && ranks.size === beside.length) for (const trace of beside) trace.execution = `${folder}/rank#`;
  }
  return processes;
}
var overlap = (a, b) => a.firstStart < b.lastEnd && b.firstStart < a.lastEnd;
var kernelNames = (parts) => new Set(
  parts.flatMap(({ profile }) => profile.launches.map(({ kernel }) => kernel)).filter((name) => roleOf(name) !== "runtime")
);
function ranksOf(processes) {
  const named = processes.map(({ rank }) => rank);
  if (new Set(named).size > 1 && !named.includes(void 0)) return named;
  const latest = [];
  const gpuOf = ({ host, profile }) => `${host}/${profile.environment.pciAddress}`;
  return processes.map((process) => {
    const kernels = [...kernelNames([process])];
    const free = latest.findIndex(
      (other) => !((overlap(process, other.process) || gpuOf(process) !== gpuOf(other.process)) && kernels.some((name) => other.kernels.has(name)))
    );
    const rank = free < 0 ? latest.length : free;
    latest[rank] = { process, kernels: new Set(kernels) };
    return rank;
  });
}
var MOST_RANKS_LISTED = 16;
function checkRanks(root, found, timing) {
  const { parts, ranks } = timing;
  const named = new Set(parts.flatMap(({ rank }) => rank ?? []));
  const isNumbered = parts.some((part) => part.isNumbered) && named.has(0);
  const output = found.files.filter(({ kind }) => kind !== "other" && kind !== "empty").map(({ path }) => path);
  const lost = [...found.folders, ...output].find((path) => {
    const rank = rankOfFolder(path, isNumbered);
    return named.size > 0 && rank !== void 0 && !named.has(rank);
  });
  if (lost) {
    throw new NoKernels(
      `${lost}: no kernel dispatches were found for this rank, though others have some. Check that it ended normally and was copied whole. If it uses no GPU, remove it.`
    );
  }
  const count = Math.max(0, ...named, ...parts.map(({ process }) => worldSizeIn(process)));
  const absent = Array.from({ length: Math.min(count, 1e5) }, (_, rank) => rank).filter((rank) => !named.has(rank));
  if (named.size > 1 && absent.length > 0) {
    return [
      `${root} has no output of rank ${absent.slice(0, MOST_RANKS_LISTED).join(", ")}, so the totals lack that work.`
    ];
  }
  const programs = new Set(parts.map((part, at) => `${ranks[at]} ${[...kernelNames([part])].sort()}`));
  if (programs.size === parts.length) return [];
  return [
    `${root} holds processes that ran the same kernels one after another, which were added up as steps of one script. If they are separate runs, pass each as its own path.`
  ];
}

// src/formats/discover/executions.ts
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
function executionsOf(parts) {
  const executions = [...groupBy(parts, ({ execution }) => execution)].flatMap(
    ([name, alike]) => splitByCounters(alike).map(({ counters, parts: processes }) => {
      const identity = (part) => [part.rank, prefixOf(part.path), part.process, fingerprint([part])].join();
      const ordered = distinct(processes, identity).sort((a, b) => compareText(naturalKey(a), naturalKey(b)));
      return { name, counters, parts: ordered, ranks: ranksOf(ordered) };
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
      (other) => part !== void 0 && dirname3(other.path) === dirname3(part.path) && prefixOf(other.path) === prefixOf(part.path) && overlap(part, other)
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
  const upFrom = (path) => relative2(root, path) === "" ? [] : [path, ...upFrom(dirname3(path))];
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
function unrelatedRuns(root, runs, why = "") {
  const paths = [...new Set(pathsOf(root, runs))].sort();
  return new UserError(
    `${root} holds several unrelated runs, and a path is one run. ${why}Pass one or more of these instead:
  ${paths.join("\n  ")}`
  );
}
function sortExecutions(root, parts, isOneExecution = false) {
  const executions = executionsOf(parts);
  for (const execution of isOneExecution ? [] : executions) {
    const apart = findApart(execution.parts);
    if (apart)
      throw unrelatedRuns(
        root,
        apart.runs.map((each) => ({ parts: each })),
        `${apart.why} `
      );
  }
  const passes = executions.filter(({ counters }) => counters.length > 0);
  const allTraces = executions.filter(({ counters }) => counters.length === 0);
  const traces = allTraces.filter((trace) => !isTraceOfPass(trace, passes));
  const unrelated = findUnrelated(traces, passes);
  if (unrelated) throw unrelatedRuns(root, unrelated);
  const calls = ({ parts: processes }) => sumBy(processes, ({ profile }) => total(profile.runs[0]?.calls));
  const isTimed = ({ parts: processes }) => Number(processes.some(({ profile }) => total(profile.runs[0]?.totalNs) > 0));
  const fullest = [...allTraces, ...passes].toSorted((a, b) => isTimed(b) - isTimed(a) || calls(b) - calls(a));
  return { timing: traces[0] ?? fullest[0], isSerialised: traces.length === 0, passes };
}

// src/formats/tally/zero-counters.ts
var isZero = ({ profile }) => Object.values(profile.passes[0]?.counters ?? {}).every(({ sums }) => sums.every((sum) => sum === 0));
var describe = (part) => `${part?.path}:${part?.firstLine}: the counters are all zero from here on`;
function checkCounted(passes) {
  const zeros = passes.filter(({ parts }) => parts.every(isZero));
  for (const [part, pass] of passes.flatMap((each) => each.parts.filter(isZero).map((one) => [one, each]))) {
    const witness = counterNames(part.profile).find(
      (name) => RAISED_BY_ANY_KERNEL.test(name) || RAISED_BY_ANY_PROGRAM.test(name) && zeros.includes(pass)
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
  for (const alike of groupBy(
    tables,
    ({ path }) => `${dirname4(path)}
${processName(root, path).execution}`
  ).values()) {
    if (alike.some(({ parts }) => parts.length > 0)) continue;
    throw noKernels(`${alike[0]?.path}:1`, "The file has a header and no rows.");
  }
}
function emptyBesideRanks(root, { sources }, readings, { timing }) {
  const empty = readings.find(
    ({ path, parts }, at) => parts.length === 0 && sources[at]?.main.kind !== "host-events" && processName(root, path).execution === timing.name
  );
  if (!empty || new Set(timing.ranks).size < 2) return [];
  return [
    `${empty.path} holds no kernels, beside ranks that ran some. If it is a rank, the totals lack its work; if it is a shell or launcher, remove it.`
  ];
}
function passesWithoutCounters(root, { files }, { passes }) {
  const passOf = (path) => /^(.*\/)?(pmc|pass)_\d+(?=\/)/.exec(relative3(root, path))?.[0];
  const counted = new Set(passes.flatMap(({ parts }) => parts.map(({ path }) => passOf(path))));
  const folders = groupBy(files, ({ path }) => passOf(path));
  return [...folders].filter(([folder, inside]) => folder && !counted.has(folder) && inside.every(({ kind }) => kind === "agents")).map(([folder = ""]) => `${join(root, folder)} holds no counters. Check the names that this pass asked for.`);
}
function explainNoKernels(path, found) {
  const [first] = found.files;
  if (found.files.some(({ kind }) => kind === "samples")) {
    return noKernels(path, "PC samples need the kernel trace of the same run beside them.");
  }
  if (!statOf(path).isDirectory()) {
    return first?.kind === "other" ? notProfilerOutput(path) : noKernels(path, `It holds no kernels, only ${first?.kind} data.`);
  }
  const stored = found.files.filter(({ kind }) => kind === "profile").map((file) => file.path);
  if (stored.length > 0) {
    return new UserError(
      `${path} holds stored profiles, and a folder is one run of profiler output. Pass one or more of these instead:
  ${stored.join("\n  ")}`
    );
  }
  if (found.sources.length === 0 && found.files.some(({ kind }) => kind === "binary")) {
    return new NoKernels(`${path} holds no profiler output. To read machine code, pass the binaries themselves.`);
  }
  const foreign = found.sources.length === 0 && found.files.find((file) => file.kind === "other" && isForeign(file.path));
  return foreign ? notProfilerOutput(foreign.path) : noKernels(path, describeContents(path, found));
}
function sortRun(path, found, all, { isOneExecution }) {
  const isFolder = statOf(path).isDirectory();
  const root = isFolder ? path : dirname4(path);
  const { sources } = found;
  checkNothingIsEmpty(root, found, all);
  const readings = withoutJoinedCopies(all);
  const processes = processesOf(root, sources, readings);
  if (processes.length === 0) {
    if (readings.some(({ hostCalls }) => hostCalls.length > 0)) return { path, sources, readings };
    throw explainNoKernels(path, found);
  }
  const executions = sortExecutions(root, processes, isOneExecution);
  const warnings = [
    ...checkCounted(executions.passes),
    ...passesWithoutCounters(path, found, executions),
    ...isOneExecution || !isFolder ? [] : [...checkRanks(root, found, executions.timing), ...emptyBesideRanks(root, found, all, executions)]
  ];
  return { path, sources, readings, executions, warnings };
}
async function readRawRuns(paths, options) {
  const found = [];
  for (const path of paths) found.push(await findSources(path));
  const readings = await readSources(
    found.flatMap(({ sources }) => sources),
    options
  );
  return found.map((each, at) => sortRun(paths[at] ?? "", each, readings.splice(0, each.sources.length), options));
}

export {
  noKernels,
  readRawRuns
};
