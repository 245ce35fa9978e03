import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  ROCM_FOLDERS
} from "./measure.counters.counter-file.shared.js";
import {
  readRawRuns
} from "./formats.discover.compute.shared.js";
import {
  Ranges,
  readInto
} from "./formats.read-source.shared.js";
import {
  findSources
} from "./formats.discover.file-names.shared.js";
import {
  inRegion,
  matchesPattern
} from "./profile.pattern.shared.js";
import {
  median
} from "./stats.order.shared.js";
import {
  isAtLeast
} from "./hardware.versions.shared.js";
import {
  kernelName
} from "./profile.names.shared.js";
import {
  detach
} from "./formats.parse.text.shared.js";
import {
  withoutDeadCounters
} from "./profile.dead-counters.shared.js";
import {
  regroup
} from "./profile.regroup.shared.js";
import {
  emptyProfile
} from "./hardware.device.shared.js";
import {
  differences,
  entry,
  groupBy,
  maxBy,
  sumBy
} from "./collections.shared.js";
import {
  is,
  looseObject
} from "./valibot.dist.index.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/measure/rocprofv3/hazards.ts
var LEAST_SAFE_FIRMWARE = 186;
var MI300A = [29856, 29876];
function safeguards({ sdk }) {
  const mayHang = isAtLeast(sdk, "1.3.2") && !isAtLeast(sdk, "1.3.5");
  return mayHang ? [`export ROCPROFILER_QUEUE_INTERPOSITION=\${ROCPROFILER_QUEUE_INTERPOSITION:-0}`] : [];
}
function firmwareHazard(gpus) {
  const old = gpus.find(
    ({ target = "", firmware }) => /^gfx94[012]$/.test(target) && firmware !== void 0 && firmware < LEAST_SAFE_FIRMWARE
  );
  return old && `No counters are collected, since they can reset this GPU: its CP firmware is version ${old.firmware}. Update the amdgpu firmware to ${LEAST_SAFE_FIRMWARE} or later.`;
}
var NODE_RESET = "Under ROCm 10.0.0, profiling several MI300A GPUs at once can reset the whole node. Use one rank or another ROCm, or set allow-node-reset.";
function mayResetNode({ rocm }, gpus) {
  const isAffected = isAtLeast(rocm, "10.0.0") && !isAtLeast(rocm, "10.0.1");
  return isAffected && gpus.some(({ deviceId = 0 }) => MI300A.includes(deviceId));
}

// src/measure/counters/multiplex/order.ts
var keyOfShape = ({ grid, workgroup }) => `${grid % 2 ** 32}/${workgroup}`;
function numberCalls(calls) {
  const counts = /* @__PURE__ */ new Map();
  for (const call of calls.sort((a, b) => a.id - b.id)) {
    call.iteration = (counts.get(call.shape.kernel) ?? 0) + 1;
    counts.set(call.shape.kernel, call.iteration);
  }
  return calls;
}
async function readOrder(folder, region) {
  const shapes = /* @__PURE__ */ new Map();
  const sequences = [];
  for (const source of (await findSources(folder)).sources) {
    const ranges = new Ranges();
    const byAgent = /* @__PURE__ */ new Map();
    const dispatch = (record) => {
      const { symbol, id, agent, durationNs } = record;
      const ofKernel = shapes.get(symbol) ?? entry(shapes, detach(symbol), () => /* @__PURE__ */ new Map());
      const key = keyOfShape(record);
      const shape = entry(ofKernel, key, () => ({ kernel: kernelName(detach(symbol)), key }));
      const isInRegion = region === void 0 || inRegion(region, ranges.pathOf(record));
      entry(byAgent, agent, () => []).push({ shape, id, ns: durationNs, iteration: 0, isInRegion });
    };
    const hostEvent = (event) => region === void 0 || ranges.add(event);
    const ignore = () => {
    };
    const sink = { dispatch, fragment: dispatch, hostEvent, agent: ignore, environment: ignore, damaged: ignore };
    await readInto(source, sink);
    sequences.push(...[...byAgent.values()].map(numberCalls));
  }
  return sequences;
}

// src/measure/counters/multiplex/counted-calls.ts
function callsOf({ launches, passes: [pass] }, rank) {
  if (!pass) return [];
  const columns = Object.entries(pass.counters);
  const calls = launches.map((launch, at2) => {
    const had = columns.filter(([, { dispatches = pass.calls }]) => dispatches[at2]);
    const counters = new Map(had.map(([name, { sums }]) => [name, sums[at2] ?? 0]));
    return { launch: { ...launch, rank }, ns: pass.totalNs[at2] ?? 0, counters };
  });
  const seen = /* @__PURE__ */ new Set();
  return calls.filter(({ counters }) => counters.size > 0).sort((a, b) => a.launch.firstNs - b.launch.firstNs).map((call) => {
    const before = seen.size;
    return { ...call, isFirst: seen.add(`${keyOfShape(call.launch)}/${call.launch.kernel}`).size > before };
  });
}
async function readCountedCalls(folder, region) {
  const [run] = await readRawRuns([folder], { warmup: 0, perDispatch: true, isOneExecution: true });
  return (run?.executions?.passes ?? []).flatMap(({ parts, ranks }) => parts.flatMap(({ profile }, at2) => callsOf(profile, ranks[at2] ?? 0))).filter(({ launch }) => region === void 0 || inRegion(region, launch.range));
}
function profileOfCalls(calls, names) {
  if (calls.length === 0) return emptyProfile();
  const columns = names.filter((name) => calls[0]?.counters.has(name)).map((name) => [name, { sums: calls.map(({ counters }) => counters.get(name) ?? 0) }]);
  const pass = { calls: calls.map(() => 1), totalNs: calls.map(({ ns }) => ns), counters: Object.fromEntries(columns) };
  const profile = { ...emptyProfile(), launches: calls.map(({ launch }) => launch), passes: [pass] };
  return { ...profile, ...regroup([profile], (launch) => launch) };
}

// src/measure/counters/multiplex/likeness.ts
var SAME_COUNT = 1.01;
var OTHER_LEVEL = 1.2;
var USUAL_NOISE = 0.15;
var NEARLY_ALL = 0.99;
function split(items, value, joins) {
  const sets = [];
  let run = [];
  for (const item of items.toSorted((a, b) => value(a) - value(b))) {
    if (run.length === 0 || !joins(value(item), run)) {
      run = [];
      sets.push([]);
    }
    run.push(value(item));
    sets.at(-1)?.push(item);
  }
  return sets;
}
function bySameCount(items, count) {
  return split(items, count, (next, [least = 0]) => next <= least * SAME_COUNT);
}
function byDuration(calls) {
  return split(
    calls,
    ({ ns }) => ns,
    (next, run) => next <= (run.at(-1) ?? 0) * OTHER_LEVEL
  );
}
function areSteady(durations) {
  if (durations.length === 0) return true;
  const usual = median(durations);
  const beyondNoise = sumBy(durations, (ns) => Math.max(0, Math.abs(ns - usual) - USUAL_NOISE * usual));
  return beyondNoise <= (1 - NEARLY_ALL) * usual * durations.length;
}

// src/measure/rocprofv3/filters.ts
var MAX_ITERATION = 1e6;
var MAX_REGEX_LENGTH = 2e4;
var MOST_RANGES = 4e3;
var READABLE_PREFIX = 48;
function parseIterations(setting) {
  if (setting === void 0) return void 0;
  const words = setting.replace(/\s*-\s*/g, "-").split(/[\s,[\]]+/).filter(Boolean);
  const ranges = words.map((word) => {
    const [first = 0, last = first] = /^\d+(-\d+)?$/.test(word) ? word.split("-").map(Number) : [];
    return [first, last];
  });
  if (ranges.length > 0 && ranges.every(([first, last]) => first >= 1 && first <= last && last <= MAX_ITERATION))
    return ranges;
  throw new UserError(
    `counter-iterations is "${setting}": expected numbers or ranges from 1 to ${MAX_ITERATION}, such as 2-5 or 2,10-12.`
  );
}
function iterationTest(ranges) {
  if (!ranges) return () => true;
  const included = new Uint8Array(1 + ranges.reduce((most, [, last]) => Math.max(most, last), 0));
  for (const [first, last] of ranges) included.fill(1, first, last + 1);
  return (iteration) => included[iteration] === 1;
}
function rangesOf(iterations) {
  const sorted = [...new Set(iterations)].sort((a, b) => a - b);
  const widestFilled = Math.max(1, differences(sorted).sort((a, b) => b - a)[MOST_RANGES] ?? 1);
  const ranges = [];
  for (const iteration of sorted) {
    const open = ranges.at(-1);
    if (open && iteration - open[1] <= widestFilled) open[1] = iteration;
    else ranges.push([iteration, iteration]);
  }
  return ranges;
}
function iterationOptions(ranges) {
  const words = ranges?.map(([first, last]) => first === last ? `${first}` : `[${first}-${last}]`);
  return words ? ["--kernel-iteration-range", ...words] : [];
}
function selectKernels(patterns, names) {
  const excluding = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const including = patterns.filter((pattern) => !pattern.startsWith("!"));
  const matchesAny = (list, name) => list.some((pattern) => matchesPattern(pattern, name));
  return names.filter(
    (name) => (including.length === 0 || matchesAny(including, name)) && !matchesAny(excluding, name)
  );
}
function commonLength(a, b = "") {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
var literal = (text) => text.replace(/[\\^$.|?*+()[\]{}]/g, "\\$&");
function kernelOptions(selected, names) {
  const chosen = new Set(selected);
  const sorted = names.toSorted();
  const shared = /* @__PURE__ */ new Map();
  for (const order of [sorted, sorted.toReversed()]) {
    let other;
    for (const name of order) {
      if (chosen.has(name)) shared.set(name, Math.max(shared.get(name) ?? 0, commonLength(name, other)));
      else other = name;
    }
  }
  const branches = [...shared].map(
    ([name, length]) => length === name.length ? `^${literal(name)}(\\.kd)?$` : `^${literal([...name].slice(0, Math.max(length + 1, READABLE_PREFIX)).join(""))}`
  );
  const regex = [...new Set(branches)].join("|");
  return chosen.size === names.length || regex.length > MAX_REGEX_LENGTH ? [] : ["--kernel-include-regex", regex];
}

// src/measure/counters/multiplex/rotation.ts
var SPREADS = [
  { blocks: 20, length: 100 },
  { blocks: 10, length: 60 },
  { blocks: 4, length: 60 }
];
var MANY_CALLS = 5e4;
var CHEAP_CALLS = 5e3;
var MOST_REPEATED_GROUPS = 8;
var LONGEST_INTERVAL = 16;
function shapesByKernel(sequences, isWanted) {
  const shapes = /* @__PURE__ */ new Map();
  for (const sequence of sequences) {
    for (const [shape, list] of groupBy(sequence.filter(isWanted), (call) => call.shape)) {
      const known = entry(shapes, shape, () => ({ shape, lists: [], calls: 0, ns: 0 }));
      known.lists.push(list);
      known.calls += list.length;
      known.ns += sumBy(list, ({ ns }) => ns);
    }
  }
  return groupBy(shapes.values(), ({ shape }) => shape.kernel);
}
function standFor(some, all) {
  const holdMost = (key) => sumBy(some, (each) => each[key]) >= NEARLY_ALL * sumBy(all, (each) => each[key]);
  return some.length > 0 && holdMost("calls") && holdMost("ns");
}
var isSteady = ({ lists }) => areSteady(lists.flatMap((list) => list.slice(1).map(({ ns }) => ns)));
function blocksOf(calls, { blocks, length }) {
  if (calls.length <= blocks * length) return calls;
  const starts = Array.from({ length: blocks }, (_, at2) => Math.round(at2 * (calls.length - length) / (blocks - 1)));
  return starts.flatMap((start) => calls.slice(start, start + length));
}
function cyclesOf(groups) {
  const turns = (length) => Array.from({ length }, (_, turn) => turn % groups);
  return [
    ...Array.from({ length: MOST_REPEATED_GROUPS + 1 }, (_, more) => ({ turns: turns(groups + more), interval: 1 })),
    ...Array.from({ length: LONGEST_INTERVAL - 1 }, (_, at2) => ({ turns: turns(groups), interval: at2 + 2 }))
  ];
}
function bestCycle(counted, sets, groups) {
  const positions = new Map(counted.flatMap((sequence) => sequence.map((call, at2) => [call, at2])));
  const placed = sets.map((calls) => ({
    ns: sumBy(calls, ({ ns }) => ns),
    places: calls.flatMap((call) => positions.get(call) ?? [])
  }));
  const tried = [];
  for (const cycle of cyclesOf(groups)) {
    const { turns, interval } = cycle;
    const meetsAll = (places) => {
      const met = /* @__PURE__ */ new Set();
      return places.some((place) => met.add(turns[Math.floor(place / interval) % turns.length]).size === groups);
    };
    const missedNs = sumBy(placed, ({ ns, places }) => meetsAll(places) ? 0 : ns);
    tried.push({ ...cycle, missedNs });
    if (missedNs === 0) break;
  }
  return maxBy(tried, ({ missedNs }) => -missedNs);
}
function chooseCalls(sequences, wish, pick) {
  const choices = [];
  for (const spread of SPREADS) {
    const iterations = wish.iterations ?? rangesOf(pick(spread).map(({ iteration }) => iteration));
    const isCounted = iterationTest(iterations);
    const choiceOf = (kernels) => {
      const names = new Set(kernels);
      const counted = sequences.map(
        (calls) => calls.filter((call) => names.has(call.shape.kernel) && isCounted(call.iteration))
      );
      return { kernels, iterations, isCounted, counted, size: sumBy(counted, (calls) => calls.length) };
    };
    const all = choiceOf(wish.selected);
    const choice = all.size <= CHEAP_CALLS ? all : choiceOf(wish.needed);
    choices.push(choice);
    if (choice.size <= MANY_CALLS) break;
  }
  return choices.at(-1);
}
function planRotation(sequences, wish) {
  const { groups } = wish;
  const isAllowed = iterationTest(wish.iterations);
  const shapes = shapesByKernel(sequences, ({ isInRegion, iteration }) => isInRegion && isAllowed(iteration));
  const frequentOf = (kernel) => (shapes.get(kernel) ?? []).filter(({ calls }) => calls >= groups);
  const canMeetAll = (kernel) => standFor(frequentOf(kernel), shapes.get(kernel) ?? []);
  const [needed, selected] = [wish.needed.filter(canMeetAll), wish.selected.filter(canMeetAll)];
  if (needed.length === 0) return void 0;
  const uneven = new Set(selected.filter((kernel) => !frequentOf(kernel).every(isSteady)));
  const thorough = new Set(needed.filter((kernel) => wish.distrustsSamples || uneven.has(kernel)));
  const neededShapes = needed.flatMap(frequentOf);
  const sets = neededShapes.flatMap(({ shape, lists }) => uneven.has(shape.kernel) ? byDuration(lists.flat()) : [lists.flat()]).filter((calls) => calls.length >= groups);
  const plans = [];
  for (const length of [groups, 2 * groups, 4 * groups]) {
    const pick = (spread) => neededShapes.flatMap(
      ({ shape, lists }) => lists.flatMap((list) => blocksOf(list, thorough.has(shape.kernel) ? spread : { blocks: 2, length }))
    );
    const { kernels, iterations, isCounted, counted } = chooseCalls(sequences, { ...wish, needed, selected }, pick);
    const isWhole = ({ lists }) => lists.every((list) => list.every(({ iteration }) => isCounted(iteration)));
    const partly = kernels.filter((kernel) => !shapes.get(kernel)?.every(isWhole));
    const cycle = bestCycle(counted, sets, groups);
    const sampled = new Set(partly.filter((kernel) => !thorough.has(kernel)));
    plans.push({ ...cycle, kernels, sampled, iterations });
    if (cycle.missedNs === 0) break;
  }
  const best = maxBy(plans, ({ missedNs }) => -missedNs);
  const launched = /* @__PURE__ */ new Set();
  for (const sequence of sequences) for (const { shape } of sequence) launched.add(shape.kernel);
  return best && { ...best, launched: [...launched], uneven, shapes };
}

// src/measure/counters/multiplex/join.ts
var MOST_OUTLIERS = 0.1;
function meansOf(calls, names) {
  const means = /* @__PURE__ */ new Map();
  for (const name of names) {
    const having = calls.filter(({ counters }) => counters.has(name));
    const warm = having.filter(({ isFirst }) => !isFirst);
    const lenders = warm.length > 0 ? warm : having;
    if (lenders.length === 0) return void 0;
    means.set(name, sumBy(lenders, ({ counters }) => counters.get(name) ?? 0) / lenders.length);
  }
  return means;
}
function joinAlike(calls, names, isUneven) {
  const overall = meansOf(calls, names);
  if (!overall) return void 0;
  const levels = (isUneven ? byDuration(calls) : [calls]).map((level) => ({ level, means: meansOf(level, names) }));
  const outliers = levels.flatMap(({ level, means }) => means ? [] : level.filter(({ isFirst }) => !isFirst));
  if (outliers.length > MOST_OUTLIERS * calls.length) return void 0;
  return levels.flatMap(
    ({ level, means = overall }) => level.map((call) => ({ ...call, counters: new Map([...means, ...call.counters]) }))
  );
}
function joinShape(calls, names, { witnesses, sampled, uneven }) {
  const kernel = calls[0]?.launch.kernel ?? "";
  const alike = witnesses.reduce(
    (sets, witness) => sets.flatMap((set) => bySameCount(set, ({ counters }) => counters.get(witness) ?? 0)),
    [calls]
  );
  if (sampled.has(kernel) && (alike.length > 1 || uneven.has(kernel))) return void 0;
  const joined = alike.map((set) => joinAlike(set, names, uneven.has(kernel)));
  if (!joined.every((set) => set !== void 0)) return void 0;
  return joined.flat().filter(({ isFirst }) => !(isFirst && sampled.has(kernel)));
}
function joinGroups(calls, joining) {
  const returned = /* @__PURE__ */ new Set();
  for (const { counters } of calls) for (const name of counters.keys()) returned.add(name);
  if (!joining.groups.every((group) => group.some((name) => returned.has(name)))) return /* @__PURE__ */ new Map();
  const whole = /* @__PURE__ */ new Map();
  for (const [kernel, ofKernel] of groupBy(calls, ({ launch }) => launch.kernel)) {
    const joined = /* @__PURE__ */ new Map();
    for (const [key, ofShape] of groupBy(ofKernel, ({ launch }) => keyOfShape(launch))) {
      const complete = joinShape(ofShape, [...returned], joining);
      if (complete?.length) joined.set(key, complete);
    }
    const timed = joining.shapes.get(kernel) ?? [];
    const covered = timed.filter(({ shape }) => joined.has(shape.key));
    if (standFor(covered, timed)) whole.set(kernel, [...joined.values()].flat());
  }
  return whole;
}

// src/measure/collectors/multiplexing.ts
var canMultiplex = ({ sdk, options }) => isAtLeast(sdk, "1.0.0") && options.has("--input");
function multiplex(side, rotation, packed, wanted) {
  const { workspace, settings } = side;
  const job = {
    pmc_groups: rotation.turns.map((group) => [...packed.witnesses, ...packed.groups[group] ?? []]),
    pmc_group_interval: rotation.interval
  };
  const input = workspace.write("counter-groups.json", JSON.stringify({ jobs: [job] }));
  const counted = new Set(rotation.kernels);
  return side.execute({
    kind: "pass",
    // Without a kernel trace, the output grows only with the calls that are counted.
    options: [
      "-i",
      workspace.inside(input),
      ...kernelOptions(rotation.kernels, rotation.launched),
      ...iterationOptions(rotation.iterations)
    ],
    async read(raw) {
      const calls = (await readCountedCalls(raw, settings.region)).filter(({ launch }) => counted.has(launch.kernel));
      const joined = joinGroups(calls, { ...rotation, ...packed });
      return withoutDeadCounters(profileOfCalls([...joined.values()].flat(), wanted));
    }
  });
}

// src/measure/machine/monitor.ts
import { setTimeout as delay } from "node:timers/promises";

// src/measure/machine/smi.ts
var THERMAL_CAUSES = ["prochot", "socket_thermal", "vr_thermal", "hbm_thermal"];
function at(value, ...keys) {
  return keys.reduce((inner, key) => is(looseObject({}), inner) ? inner[key] : void 0, value);
}
function numberOf(value) {
  const digits = /^\(?(\d+(\.\d+)?)/.exec(String(at(value, "value") ?? value))?.[1];
  return digits === void 0 ? void 0 : Number(digits);
}
function parseJson(text = "") {
  try {
    return JSON.parse(text.slice(text.search(/^\s*[[{]/m)));
  } catch {
    return void 0;
  }
}
var addressOf = (text) => /^[\da-f]{4}:[\da-f]{2}:[\da-f]{2}/.exec(String(text).toLowerCase())?.[0];
var listOf = (value) => Array.isArray(value) ? value : [];
function gpusIn(text) {
  const root = parseJson(text);
  return listOf(at(root, "gpu_data") ?? root);
}
function parseAmdSmi(metric, processes, list) {
  const [running, listed] = [gpusIn(processes), gpusIn(list)];
  return gpusIn(metric).map((gpu) => {
    const same = (other) => at(other, "gpu") === at(gpu, "gpu");
    const hot = THERMAL_CAUSES.flatMap((cause) => numberOf(at(gpu, "throttle", `${cause}_accumulated`)) ?? []);
    return {
      address: addressOf(at(listed.find(same), "bdf")),
      clockMHz: numberOf(at(gpu, "clock", "gfx_0", "clk")),
      powerW: numberOf(at(gpu, "power", "socket_power")),
      temperatureC: numberOf(at(gpu, "temperature", "hotspot")) ?? numberOf(at(gpu, "temperature", "edge")),
      busyPercent: numberOf(at(gpu, "usage", "gfx_activity")),
      throttled: at(gpu, "power", "throttle_status") === "THROTTLED",
      ticks: numberOf(at(gpu, "throttle", "accumulation_counter")),
      hotTicks: hot.length > 0 ? hot.reduce((sum, ticks) => sum + ticks) : void 0,
      processes: listOf(at(running.find(same), "process_list")).map((item) => at(item, "process_info")).filter((info) => at(info, "pid") !== void 0 && numberOf(at(info, "memory_usage", "vram_mem")) !== 0).map((info) => `${at(info, "name")} (pid ${at(info, "pid")})`)
    };
  });
}
var ROCM_SMI_FLAGS = "--showuse --showtemp --showpower --showclocks --showbus --showpids --json";
function parseRocmSmi(text) {
  const entries = (value) => is(looseObject({}), value) ? Object.entries(value) : [];
  const root = parseJson(text);
  const processes = entries(at(root, "system")).filter(([key]) => /^PID\d+$/.test(key)).map(([key, fields]) => ({ pid: key.slice(3), fields: String(fields).split(/,\s*/) })).filter(({ fields }) => fields[1] !== "0").map(({ pid, fields }) => `${fields[0]} (pid ${pid})`);
  const cards = entries(root).filter(([key]) => /^card\d+$/.test(key));
  return cards.map(([, card]) => {
    const first = (...keys) => keys.map((key) => numberOf(at(card, key))).find((value) => value !== void 0);
    const busyPercent = first("GPU use (%)");
    return {
      address: addressOf(at(card, "PCI Bus")),
      clockMHz: first("sclk clock speed:"),
      powerW: first("Current Socket Graphics Package Power (W)", "Average Graphics Package Power (W)"),
      temperatureC: first("Temperature (Sensor junction) (C)", "Temperature (Sensor edge) (C)"),
      busyPercent,
      // It does not say which card a process uses.
      processes: busyPercent === 0 ? [] : processes
    };
  });
}

// src/measure/machine/monitor.ts
var FIRST_SAMPLE_MS = 1e3;
var LONGEST_INTERVAL_MS = 15e3;
var TEARDOWN_MS = 2e3;
var SECTIONS = "amd-smi metric --json --usage --power --clock --temperature";
var AMD_SMI_METRICS = `text=$(${SECTIONS} --throttle) && echo "$text" || ${SECTIONS}`;
async function findMonitor(workspace) {
  const ask = (command) => workspace.query(`for folder in ${ROCM_FOLDERS}; do PATH=$PATH:$folder; done; ${command}`);
  const list = await ask("amd-smi list --json");
  const amdSmi = {
    tool: "amd-smi",
    async read(withProcesses) {
      const processes = withProcesses ? ask("amd-smi process --json") : void 0;
      return parseAmdSmi(await ask(AMD_SMI_METRICS), await processes, list);
    }
  };
  const rocmSmi = {
    tool: "rocm-smi",
    read: async () => parseRocmSmi(await ask(`rocm-smi ${ROCM_SMI_FLAGS}`))
  };
  for (const monitor of list ? [amdSmi, rocmSmi] : [rocmSmi])
    if ((await monitor.read(false)).length > 0) return monitor;
  return void 0;
}
async function watching(monitor, run) {
  if (!monitor) return [await run(), { before: [], during: [], after: [] }];
  const before = await monitor.read(true);
  const during = [];
  const ended = new AbortController();
  const sampling = (async () => {
    let interval = FIRST_SAMPLE_MS;
    while (await delay(interval, true, { signal: ended.signal }).catch(() => false)) {
      during.push(await monitor.read(false));
      interval = Math.min(1.5 * interval, LONGEST_INTERVAL_MS);
    }
  })();
  const result = await run().finally(() => ended.abort());
  let [after] = await Promise.all([monitor.read(true), sampling]);
  if (after.some(({ processes }, at2) => processes.some((name) => !before[at2]?.processes.includes(name)))) {
    after = await delay(TEARDOWN_MS).then(() => monitor.read(true));
  }
  return [result, { before, during, after }];
}

export {
  readOrder,
  parseIterations,
  iterationOptions,
  selectKernels,
  kernelOptions,
  planRotation,
  safeguards,
  firmwareHazard,
  NODE_RESET,
  mayResetNode,
  canMultiplex,
  multiplex,
  findMonitor,
  watching
};
