import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  FLAG,
  METADATA_NOTE,
  PROCESSOR_FLAGS,
  SECTION,
  SIZE,
  SYMBOL,
  require_dist,
  writeElf
} from "./code.files.bytes.shared.js";
import {
  blockOf,
  findTarget
} from "./counters.gfx908.shared.js";
import "./code.magic.shared.js";
import {
  roundUp,
  sumBy
} from "./collections.shared.js";
import {
  EVENTS_VARIABLE,
  SIGNALS_VARIABLE
} from "./examples.workload.gpu.shared.js";
import {
  __toESM
} from "./runtime.shared.js";

// examples/simulator/main.ts
import { appendFileSync } from "node:fs";

// examples/simulator/counting.ts
import { readFileSync } from "node:fs";

// examples/simulator/machine.ts
var GPUS = {
  gfx908: ["MI100", 29580, 120, 1, 1502, 1e3, 3e3, 17e3, 2e4, 15e4],
  gfx90a: ["MI210", 29711, 104, 1, 1700, 1389, 5017, 17716, 20900, 164900],
  gfx942: ["MI300X", 29857, 304, 8, 2100, 4224, 26655, 75657, 95600, 114e4],
  gfx950: ["MI355X", 30115, 256, 8, 2400, 6198, 34800, 67368, 124600, 2484e3],
  gfx1250: ["GPU", 30145, 192, 4, 2e3, 5e3, 25e3, 6e4, 1e5, 15e5]
};
var RELEASES = {
  "6.3": [603, "0.5.0"],
  "6.4": [604, "0.6.0"],
  "7.0": [700, "1.0.0"],
  "7.2": [702, "1.1.0"],
  "7.14": [714, "1.3.2"],
  "10.0": [1e3, "1.3.5"],
  "rocpd-only": [1100, "1.5.0"]
};
function choose(variable, choices, fallback) {
  const name = process.env[variable] || fallback;
  const value = choices[name];
  if (value !== void 0) return [name, value];
  console.error(`${variable} must be one of ${Object.keys(choices).join(", ")}.`);
  process.exit(2);
}
var [target, figures] = choose("SIMULATOR_GPU", GPUS, "gfx942");
var [model, deviceId, computeUnits, xcds, clockMHz, hbm, l2, lds, fma, mfma] = figures;
var gpu = { target, model, deviceId, computeUnits, xcds, clockMHz, hbm, l2, lds, fma, mfma };
var [, [release, sdk]] = choose("SIMULATOR_ROCM", RELEASES, "7.14");
var firmware = Number(process.env.SIMULATOR_FIRMWARE || 192);
var faults = (process.env.SIMULATOR_FAULTS ?? "").split(",");
var UNKNOWN_COUNTERS = ["SQ_WAVES", "SQ_INSTS_VALU", "SQ_INSTS_SALU", "SQ_WAVE_CYCLES", "GRBM_GUI_ACTIVE"];
var hardware = findTarget(target) ?? {
  slots: { SQ: 4, GRBM: 2 },
  counters: new Map(UNKNOWN_COUNTERS.map((name) => [name, [name]]))
};

// examples/simulator/options.ts
var FORMATS = release >= 1100 ? ["rocpd"] : release >= 700 ? ["csv", "rocpd"] : ["csv"];
var TRACES = ["kernel", "marker", "hip", "hip-runtime", "hsa", "hsa-core", "hsa-amd", "memory-copy"];
var formatList = `{${FORMATS.join(",")}}`;
var ALL_OPTIONS = [
  { names: ["-h", "--help"], takes: "nothing" },
  { names: ["-v", "--version"], takes: "nothing", since: 700 },
  { names: ["-o", "--output-file"], takes: "one", value: "OUTPUT_FILE" },
  { names: ["-d", "--output-directory"], takes: "one", value: "OUTPUT_DIRECTORY" },
  {
    names: release >= 700 ? ["-f", "--output-format"] : ["--output-format"],
    takes: "many",
    value: `${formatList} [${formatList} ...]`
  },
  ...TRACES.map((kind) => ({ names: [`--${kind}-trace`], takes: "bool" })),
  { names: ["-i", "--input"], takes: "one", value: "INPUT" },
  { names: ["--disable-signal-handlers"], takes: "bool", since: 700 },
  { names: ["--pc-sampling-beta-enabled"], takes: "bool", since: 604 },
  ...["method", "unit", "interval"].map(
    (name) => ({ names: [`--pc-sampling-${name}`], takes: "one", value: name.toUpperCase(), since: 604 })
  ),
  { names: ["--pmc"], takes: "many", value: "[PMC ...]" },
  { names: ["--kernel-include-regex"], takes: "one", value: "REGULAR_EXPRESSION" },
  { names: ["--kernel-exclude-regex"], takes: "one", value: "REGULAR_EXPRESSION" },
  { names: ["--kernel-iteration-range"], takes: "many", value: "RANGE [RANGE ...]" },
  { names: ["-L", "--list-metrics"], takes: "bool", until: 603 },
  { names: ["-L", "--list-avail"], takes: "bool", since: 604 }
];
var OPTIONS = ALL_OPTIONS.filter(({ since = 0, until = Infinity }) => since <= release && release <= until);
var USAGE = "usage: rocprofv3 [options] -- <application> [application options]";
function helpText() {
  const lines = OPTIONS.map(
    ({ names, takes, value = takes === "bool" ? "[BOOL]" : "" }) => names.map((name) => `${name} ${value}`.trim()).join(", ")
  );
  return `${USAGE}

A simulated rocprofv3. It needs no GPU, and its numbers are made up.

options:
  ${lines.join("\n  ")}`;
}
function refuse(message) {
  console.error(`${USAGE}
rocprofv3: error: ${message}`);
  process.exit(2);
}
function parseCommandLine(words2) {
  const end = words2.includes("--") ? words2.indexOf("--") : words2.length;
  const own = words2.slice(0, end);
  const options2 = /* @__PURE__ */ new Map();
  for (let word = own.shift(); word !== void 0; word = own.shift()) {
    const [name = "", attached] = word.split(/=(.*)/s);
    const { names, takes } = OPTIONS.find((each) => each.names.includes(name)) ?? refuse(`unrecognized arguments: ${word}`);
    const values = attached === void 0 ? [] : [attached];
    const most = { nothing: 0, bool: 1, one: 1, many: attached === void 0 ? Infinity : 1 }[takes];
    while (values.length < most && own[0]?.startsWith("-") === false) values.push(...own.splice(0, 1));
    if (takes === "one" && values.length === 0) refuse(`argument ${name}: expected one argument`);
    if (takes === "bool" && !/^(true|1|)$/i.test(values.join())) refuse(`invalid truth value ${values}`);
    options2.set(names.at(-1) ?? name, values);
  }
  const format = options2.get("--output-format")?.find((each) => !FORMATS.includes(each));
  if (format) refuse(`argument --output-format: invalid choice: '${format}' (choose from ${FORMATS.join(", ")})`);
  return { options: options2, application: words2.slice(end + 1) };
}

// examples/simulator/counting.ts
var OVERFULL = ` :: [tool.cpp:1444]
	rocprofiler_create_counter_config( agent_id, counters_v.data(), counters_v.size(), &profile_v)

Could not construct profile cfg failed with error code 38: Request exceeds the capabilities of the hardware to collect
*** Check failure stack trace: ***`;
var isTooNew = (name) => release === 603 && gpu.target === "gfx942" && name.endsWith("MFMA_MOPS_F8");
var exists = (name) => hardware.counters.has(name) && !isTooNew(name) && !faults.includes(`lacks:${name}`);
function askedIn(options2) {
  const [input] = options2.get("--input") ?? [];
  const counters = options2.get("--pmc")?.flatMap((word) => word.split(","));
  if (input === void 0) return { groups: counters ? [counters] : [], interval: 1 };
  const [job, ...others] = JSON.parse(readFileSync(input, "utf8")).jobs;
  if (counters || others.length > 0 || !job.pmc_groups || release < 700) {
    refuse("an input file must hold one job with pmc_groups, from ROCm 7.0, and cannot go with --pmc");
  }
  return { groups: job.pmc_groups, interval: job.pmc_group_interval ?? 1 };
}
function isOverfull(names) {
  const blocks = [...new Set(names.flatMap((name) => hardware.counters.get(name) ?? []))].map(blockOf);
  return blocks.some((block) => blocks.filter((each) => each === block).length > (hardware.slots[block] ?? 0));
}
function checkRequest(options2) {
  const { groups: asked2, interval } = askedIn(options2);
  const none = { groups: [], interval };
  if (asked2.length === 0) return none;
  if (faults.includes("counters-hang")) return { ...none, ending: "hang" };
  const groups = asked2.map((group) => group.filter(exists)).filter((group) => group.length > 0);
  if (groups.some(isOverfull) || faults.includes("counters-abort")) {
    const sticks = release >= 700 && !(release >= 714 && options2.has("--disable-signal-handlers"));
    return { ...none, complaint: OVERFULL, ending: sticks ? "hang" : "abort" };
  }
  const short = asked2.find((group) => !group.every(exists));
  if (!short) return { groups, interval };
  const complaint = `Unable to find all counters for agent 2 (gpu-0, ${gpu.target}) in [${short.join(", ")}]. Found: [${short.filter(exists).join(", ")}]`;
  return release < 604 ? { ...none, complaint, ending: "abort" } : { groups, interval, complaint };
}
var BEYOND_NEW_ENGINE = /\(\?|\\b|\[\[:/;
function search(pattern, name) {
  return !(release > 700 && BEYOND_NEW_ENGINE.test(pattern)) && new RegExp(pattern).test(name);
}
function counterTurns(options2, { groups, interval }) {
  const [include] = options2.get("--kernel-include-regex") ?? [];
  const [exclude] = options2.get("--kernel-exclude-regex") ?? [];
  const ranges = options2.get("--kernel-iteration-range")?.join().match(/\d+(-\d+)?/g)?.map((range) => range.split("-").map(Number));
  let counted = 0;
  return (name, iteration) => {
    const isNamed = (!include || search(include, name)) && !(exclude && search(exclude, name));
    const isInRange = ranges?.some(([first = 0, last = first]) => first <= iteration && iteration <= last) ?? true;
    return isNamed && isInRange && groups[Math.floor(counted++ / interval) % groups.length] || [];
  };
}
function counterListing() {
  const offered = [...hardware.counters].filter(([name]) => exists(name));
  const blocks = offered.map(([name, bases]) => {
    const source = bases[0] === name ? ["Block", blockOf(name)] : ["Expression", bases.join("+")];
    if (release < 604) return `gpu-agent2:	${name}
Description:	Simulated
${source.join(":	")}
`;
    if (release < 700) return `gpu-agent:2
Name:	${name}
Description:	Simulated
${source.join(":	")}
`;
    const rows = [["Counter_Name", name], ["Description", "Simulated"], source];
    return rows.map(([key = "", value]) => `${key.padEnd(20)}:	${value}
`).join("");
  });
  const heading = release < 700 ? "" : `GPU:0
${release === 700 ? "NAME" : "Name"}:${gpu.target}
`;
  return heading + blocks.join("\n");
}

// examples/simulator/profile.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync as rmSync2, writeFileSync as writeFileSync3 } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { dirname, join as join3, resolve as resolve2 } from "node:path";
import { setTimeout as delay } from "node:timers/promises";

// examples/simulator/code-objects.ts
var import_msgpack = __toESM(require_dist(), 1);
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// examples/simulator/model.ts
var LAUNCH_NS = 2e3;
var ARGUMENT_BYTES = 128;
var EFFICIENCY = 0.8;
function workOf(kernel) {
  const { grid, loads, stores, fmas = 0, mfmaFlops = 0, ldsAccesses = 0, overfetch = 1, reuse = 0 } = kernel;
  const l2Read = Math.max(ARGUMENT_BYTES, 4 * grid * loads * overfetch);
  const ldsCycles = 4 * grid * ldsAccesses / 128;
  return {
    waves: Math.ceil(grid / 64),
    fmaFlops: 2 * grid * fmas,
    mfmaFlops: grid * mfmaFlops,
    l2Read,
    hbmRead: l2Read * (1 - reuse),
    written: 4 * grid * stores,
    ldsCycles,
    conflictCycles: ldsCycles * (kernel.ldsConflictsPerAccess ?? 0)
  };
}
function durationNs(kernel) {
  const work = workOf(kernel);
  const boundNs = Math.max(
    work.fmaFlops / gpu.fma + work.mfmaFlops / gpu.mfma,
    (work.hbmRead + work.written) / gpu.hbm,
    (work.l2Read + work.written) / gpu.l2,
    128 * (work.ldsCycles + work.conflictCycles) / gpu.lds
  );
  return (LAUNCH_NS + boundNs / EFFICIENCY) * (kernel.slowdown ?? 1);
}
function countersOf(kernel, ns, cacheNoise) {
  const { waves, mfmaFlops, l2Read, written, ldsCycles, conflictCycles, ...work } = workOf(kernel);
  const { loads, stores, fmas = 0, ldsAccesses = 0, overfetch = 1, activeLanes = 64 } = kernel;
  const hbmRead = work.hbmRead * cacheNoise;
  const line = gpu.xcds > 1 ? 128 : 64;
  const memory = waves * (loads + stores);
  const mfma2 = mfmaFlops / 8192;
  const integer = 4 * waves + memory;
  const valu = waves * fmas + integer + mfma2;
  const cycles = ns * gpu.clockMHz / 1e3;
  const waveCycles = cycles * Math.min(waves, 8 * gpu.computeUnits) / 4;
  const requests = l2Read / line + written / 64;
  const misses = Math.min(requests, hbmRead / line + written / 128);
  const ea = line === 128 ? "TCC_EA0" : "TCC_EA";
  return {
    SQ_WAVES: waves,
    SQ_INSTS_VALU: valu,
    SQ_INSTS_SALU: 12 * waves,
    SQ_INSTS_VMEM: memory,
    SQ_INSTS_VMEM_RD: waves * loads,
    SQ_INSTS_VMEM_WR: waves * stores,
    SQ_INSTS_LDS: waves * ldsAccesses,
    SQ_INSTS_MFMA: mfma2,
    SQ_INSTS_VALU_FMA_F32: waves * fmas,
    SQ_INSTS_VALU_INT32: integer,
    SQ_INSTS_VALU_MFMA_F16: mfma2,
    SQ_INSTS_VALU_MFMA_MOPS_F16: mfmaFlops / 512,
    SQ_VALU_MFMA_BUSY_CYCLES: 4 * gpu.computeUnits * cycles * mfmaFlops / gpu.mfma / ns,
    SQ_ACTIVE_INST_VALU: valu,
    SQ_THREAD_CYCLES_VALU: valu * activeLanes,
    SQ_LDS_IDX_ACTIVE: ldsCycles + conflictCycles,
    SQ_LDS_BANK_CONFLICT: conflictCycles,
    SQ_WAVE_CYCLES: waveCycles,
    SQ_WAIT_ANY: 0.6 * waveCycles,
    SQ_WAIT_INST_ANY: 0.15 * waveCycles,
    SQ_ACTIVE_INST_ANY: 0.25 * waveCycles,
    GRBM_GUI_ACTIVE: (cycles + 14500) * gpu.xcds,
    TA_TOTAL_WAVEFRONTS: memory,
    TCP_TOTAL_ACCESSES: 16 * waves * (loads * overfetch + stores),
    TCP_TOTAL_CACHE_ACCESSES: (l2Read + written) / 64,
    TCP_TCC_READ_REQ: l2Read / line,
    TCP_TCC_WRITE_REQ: written / 64,
    TCC_REQ: requests,
    TCC_HIT: requests - misses,
    TCC_MISS: misses,
    // Only gfx942 counts its 128-byte reads here.
    TCC_BUBBLE: gpu.target === "gfx942" ? hbmRead / 128 : 0,
    [`${ea}_RDREQ`]: hbmRead / line,
    [`${ea}_WRREQ`]: written / 64,
    [`${ea}_WRREQ_64B`]: written / 64,
    TCC_EA0_RDREQ_128B: hbmRead / 128,
    TCC_EA0_RDREQ_DRAM_32B: hbmRead / 32,
    TCC_EA0_WRREQ_WRITE_DRAM_32B: written / 32,
    FETCH_SIZE: hbmRead / 1024,
    WRITE_SIZE: written / 1024
  };
}

// examples/simulator/instructions.ts
var WAIT = 3213627248;
var repeat = (count, ...words2) => Array.from({ length: Math.min(count, 16) }, () => words2).flat();
function stepsOf(kernel) {
  const { loads, stores, fmas = 0, mfmaFlops = 0, ldsAccesses = 0, scratchBytes = 0 } = kernel;
  const idle = { ...kernel, loads: 0, stores: 0, fmas: 0, mfmaFlops: 0, ldsAccesses: 0 };
  const timeOf = (work) => durationNs({ ...idle, ...work }) - durationNs(idle);
  const steps = [
    {
      line: 10,
      text: "s_waitcnt vmcnt(0)",
      stall: "WAITCNT",
      // global_load_dword, and for spills scratch_store_dword and scratch_load_dword.
      words: [
        ...repeat(loads, 3696263168, 25100290),
        ...repeat(scratchBytes / 8, 3698343936, 2097408, 3696246784, 18874368),
        WAIT
      ],
      ns: timeOf({ loads })
    },
    {
      line: 12,
      text: "ds_read_b32 v1, v0",
      stall: "ARBITER_WIN_EX_STALL",
      words: repeat(ldsAccesses, 3630956544, 16777216),
      ns: timeOf({ ldsAccesses })
    },
    {
      line: 14,
      text: "v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]",
      words: repeat(mfmaFlops, 3553394688, 67241216),
      ns: timeOf({ mfmaFlops })
    },
    { line: 16, text: "v_fmac_f32_e32 v1, v0, v0", words: repeat(fmas, 1979842816), ns: timeOf({ fmas }) },
    {
      line: 18,
      text: "global_store_dword v[2:3], v1, off",
      words: repeat(stores, 3698360320, 8323330),
      ns: timeOf({ stores })
    }
  ];
  return steps.filter(({ words: words2 }) => words2.length > 0);
}
function machineCode(kernel) {
  const {
    loads,
    stores,
    fmas = 0,
    ldsAccesses = 0,
    ldsConflictsPerAccess = 0,
    overfetch = 1,
    activeLanes = 64
  } = kernel;
  const constants = [kernel.vgprs, loads, stores, fmas, ldsAccesses, ldsConflictsPerAccess, overfetch, activeLanes];
  const loop = stepsOf(kernel).flatMap(({ words: words3 }) => words3);
  const words2 = [...constants.flatMap((value) => [3196059903, value]), ...loop, 3213164543 - loop.length, 3212902400];
  return Buffer.from(Uint32Array.from(words2).buffer);
}

// examples/simulator/code-objects.ts
function noteOf(kernels) {
  const metadata = (0, import_msgpack.encode)({
    "amdhsa.kernels": kernels.map(({ name, vgprs, ldsBytes = 0, scratchBytes = 0 }) => ({
      ".symbol": `${name}.kd`,
      ".vgpr_count": vgprs,
      ".sgpr_count": 32,
      ".vgpr_spill_count": Math.floor(scratchBytes / 4),
      ".group_segment_fixed_size": ldsBytes,
      ".private_segment_fixed_size": scratchBytes
    }))
  });
  const header = Uint32Array.of(METADATA_NOTE.owner.length + 1, metadata.length, METADATA_NOTE.type);
  const parts = [Buffer.from(header.buffer), Buffer.from(`${METADATA_NOTE.owner}\0\0`), metadata];
  return Buffer.concat(parts, 20 + roundUp(metadata.length, 4));
}
function codeObject(kernels, elfFlags) {
  const functions = kernels.map(machineCode);
  const names = Buffer.from(["", ...kernels.map(({ name }) => name), ""].join("\0"));
  const symbols = Buffer.alloc(SIZE.symbol * (kernels.length + 1));
  let [nameAt, address] = [1, 0];
  kernels.forEach(({ name }, index) => {
    const at = SIZE.symbol * (index + 1);
    symbols.writeUInt32LE(nameAt, at);
    symbols.writeUInt8(SYMBOL.function, at + 4);
    symbols.writeUInt16LE(1, at + 6);
    symbols.writeUInt32LE(address, at + 8);
    nameAt += Buffer.byteLength(name) + 1;
    address += functions[index]?.length ?? 0;
  });
  return writeElf(elfFlags, [
    { name: ".text", type: SECTION.code, flags: FLAG.loaded | FLAG.executable, content: Buffer.concat(functions) },
    { name: ".note", type: SECTION.note, content: noteOf(kernels) },
    { name: ".strtab", type: SECTION.strings, content: names },
    { name: ".symtab", type: SECTION.symbols, link: 3, content: symbols }
  ]);
}
function dumpCode(events) {
  const folder = /-dump-code .*-dump-dir=(\S+)/.exec(process.env.LOADER_OPTIONS_APPEND ?? "")?.[1];
  const elfFlags = PROCESSOR_FLAGS.get(gpu.target);
  if (!folder || !elfFlags || !existsSync(folder) || faults.includes("no-code")) return;
  const launched = events.flatMap((event) => "launch" in event ? [event.launch] : []);
  const object = codeObject([...new Map(launched.map((kernel) => [kernel.name, kernel])).values()], elfFlags);
  writeFileSync(join(folder, "amdcode000.hsaco"), faults.includes("code-cut") ? object.subarray(0, 100) : object);
}

// examples/simulator/log.ts
function log(level, file, text) {
  console.error(`${level}${release >= 713 ? "" : "2026"}0101 00:00:00.000000 ${process.pid} ${file}:1] ${text}`);
}

// examples/simulator/processes.ts
import { readdirSync, readFileSync as readFileSync2, statSync } from "node:fs";
import { join as join2 } from "node:path";
function isRunning(pid) {
  try {
    return !/^State:\s+Z/m.test(readFileSync2(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}
var pidsIn = (folder) => readdirSync(folder).map((file) => Number.parseInt(file, 10));
function readProcesses(folder) {
  const lives = pidsIn(folder).map((pid) => {
    const path = join2(folder, `${pid}.jsonl`);
    const lines = readFileSync2(path, "utf8").split("\n").slice(0, -1);
    const events = lines.map((line) => JSON.parse(line));
    const startMs = events.find((event) => "startedMs" in event)?.startedMs ?? 0;
    return { pid, events, startMs, endMs: statSync(path).mtimeMs };
  });
  let [turn, lastEndMs] = [0, Number.NaN];
  return lives.sort((a, b) => a.startMs - b.startMs).map(({ pid, events, startMs, endMs }) => {
    if (startMs > lastEndMs) turn++;
    lastEndMs = Math.max(endMs, lastEndMs || 0);
    return { pid, events, turn, isLost: events.findLast((event) => "unfinished" in event)?.unfinished ?? false };
  });
}

// examples/simulator/sampling.ts
import { resolve } from "node:path";
var METHODS = [
  { method: "host_trap", unit: "time", least: 1, most: 2n ** 64n - 1n, since: 604, on: /gfx(90a|942|950)/ },
  { method: "stochastic", unit: "cycles", least: 256, most: 2n ** 31n, since: 700, on: /gfx(942|950)/ }
].filter(({ since, on }) => release >= since && on.test(gpu.target) && !faults.includes("no-sampling"));
var asked = (options2, name) => options2.get(`--pc-sampling-${name}`)?.[0];
function samplingListing() {
  const blocks = METHODS.map(({ method, unit, least, most }) => {
    const [Unit, Flags] = unit === "cycles" ? ["cycle", "interval pow2"] : [unit, "none"];
    const rows = Object.entries({ Method: method, Unit, Min_Interval: least, Max_Interval: most, Flags });
    return rows.map(([key, value]) => `   ${key.padEnd(20)}:	${value}
`).join("");
  });
  return blocks.length > 0 ? `
GPU:0
Name:${gpu.target}
configs:
${blocks.join("\n")}` : "";
}
function checkSampling(options2) {
  if (!asked(options2, "method")) return;
  const interval = Number(asked(options2, "interval"));
  const isOffered = METHODS.some(
    ({ method, unit, least }) => method === asked(options2, "method") && unit === asked(options2, "unit") && interval >= least && Number.isInteger(unit === "cycles" ? Math.log2(interval) : interval)
  );
  const isAlone = options2.has("--pc-sampling-beta-enabled") && !options2.has("--pmc") && !options2.has("--input");
  if (isOffered && isAlone && !faults.includes("sampling-refused")) return;
  console.error(
    "E20260101 00:00:00.000000 tool.cpp] Given PC sampling configuration is not supported on any of the agents."
  );
  process.exit(1);
}
function sampleRows({ dispatches }, options2) {
  const method = asked(options2, "method");
  const intervalNs = 1e3 * Number(asked(options2, "interval")) / (method === "stochastic" ? gpu.clockMHz : 1);
  const rows = (method ? dispatches : []).flatMap(({ id, kernel, correlation, start, end }) => {
    const steps = stepsOf(kernel);
    const perNs = (method === "stochastic" ? 16 : 256) * Number(end - start) / intervalNs / sumBy(steps, ({ ns }) => ns);
    return steps.flatMap(({ text, line, stall, ns }) => {
      const row = {
        Sample_Timestamp: start,
        Exec_Mask: 2n ** 64n - 1n,
        Dispatch_Id: id,
        Instruction: text,
        Instruction_Comment: `${resolve("kernels.hip")}:${line}`,
        Correlation_Id: correlation,
        ...method === "stochastic" && {
          Wave_Issued_Instruction: stall ? 0 : 1,
          Instruction_Type: `ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_${stall ? "NO_INST" : "VALU"}`,
          Stall_Reason: `ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_${stall ?? "OTHER_WAIT"}`,
          Wave_Count: 8
        }
      };
      return Array.from({ length: Math.round(ns * perNs) }, () => row);
    });
  });
  return { [`pc_sampling_${method}`]: rows };
}

// examples/simulator/noise.ts
import { createHash } from "node:crypto";
var SEED = process.env.SIMULATOR_SEED ?? "";
var SCALE = Number(process.env.SIMULATOR_NOISE ?? 1);
function noise(deviation, ...keys) {
  const bits = createHash("sha256").update([SEED, ...keys].join("\0")).digest();
  const uniform = (offset) => (bits.readUInt32LE(offset) + 0.5) / 2 ** 32;
  const normal = Math.sqrt(-2 * Math.log(uniform(0))) * Math.cos(2 * Math.PI * uniform(4));
  return Math.exp(SCALE * deviation * normal);
}

// examples/simulator/trace.ts
var BOOT_NS = 9504000000000001n;
var TURN_NS = 20000000000n;
var CALL_NS = 3000n;
var JOB_NOISE = 4e-3;
var RUN_NOISE = 4e-3;
var DISPATCH_NOISE = 0.01;
var FIRST_DISPATCH = 1.28;
var UNDER_COUNTERS = 1.12;
function reportedRegisters({ vgprs }) {
  if (gpu.target === "gfx950" && release < 714) return { vgprs: Math.ceil(vgprs / 8) * 4, agprs: 0, sgprs: 32 };
  return { vgprs, agprs: gpu.target === "gfx908" ? vgprs : vgprs % 8, sgprs: 32 };
}
function play({ events, pid, turn }, options2, request, run) {
  const traces = (...kinds) => kinds.some((kind) => options2.has(`--${kind}-trace`));
  const trace = { pid, dispatches: [], markers: [], hip: [], hsa: [], copies: [] };
  const kernels = /* @__PURE__ */ new Map();
  const open = [];
  const countersFor = counterTurns(options2, request);
  const startNs = BOOT_NS + BigInt(turn) * TURN_NS;
  let [host, device, correlations] = [startNs, startNs, 0];
  function hostCall(name, waitsForDevice = false) {
    const start = host + 200n;
    host = (waitsForDevice && device > start ? device : start) + CALL_NS;
    const call = { name, correlation: ++correlations, start, end: host };
    if (traces("hip", "hip-runtime")) trace.hip.push(call);
    if (waitsForDevice && traces("hsa", "hsa-core")) {
      trace.hsa.push({
        name: "hsa_signal_wait_scacquire",
        correlation: ++correlations,
        start: start + 1n,
        end: host - 1n
      });
    }
    return call;
  }
  function launch(kernel) {
    const { name } = kernel;
    const seen = kernels.get(name) ?? { id: kernels.size + 1, launches: 0 };
    kernels.set(name, seen);
    const iteration = ++seen.launches;
    const ns = durationNs(kernel) * noise(JOB_NOISE, name) * noise(RUN_NOISE, name, run) * noise(DISPATCH_NOISE, name, run, iteration) * (iteration === 1 ? FIRST_DISPATCH : 1) * (request.groups.length > 0 ? UNDER_COUNTERS : 1);
    const call = hostCall("hipLaunchKernel");
    const range = release >= 700 && !traces("hip", "hip-runtime", "hsa", "hsa-core") ? open.at(-1) : void 0;
    const doorbell = traces("hsa", "hsa-core") && {
      name: "hsa_signal_store_screlease",
      correlation: ++correlations,
      start: call.start + 1n,
      end: call.end - 1n
    };
    if (doorbell) trace.hsa.push(doorbell);
    const start = (device > host ? device : host) + 1000n;
    device = start + BigInt(Math.round(ns));
    const values = faults.includes("counters-zero") ? {} : countersOf(kernel, ns, noise(1e-3, name, run, "cache"));
    trace.dispatches.push({
      id: trace.dispatches.length + 1,
      kernelId: seen.id,
      kernel,
      registers: reportedRegisters(kernel),
      correlation: (range ?? (doorbell || call)).correlation,
      start,
      end: device,
      counters: countersFor(name, iteration).map((counter) => [
        counter,
        Math.round(values[counter.replace(/_sum$/, "")] ?? 0)
      ])
    });
  }
  for (const event of events) {
    if ("launch" in event) launch(event.launch);
    else if ("call" in event) {
      const name = event.call === "hipHostMalloc" && release === 603 ? "hipExtHostAlloc" : event.call;
      hostCall(name, name.endsWith("Synchronize"));
    } else if ("copy" in event) {
      const call = hostCall("hipMemcpy", true);
      if (traces("memory-copy")) trace.copies.push({ ...call, name: `MEMORY_COPY_${event.copy}`, bytes: event.bytes });
    } else if (traces("marker") && ("push" in event || "pop" in event)) {
      host += 100n;
      if ("push" in event) open.push({ name: event.push, correlation: ++correlations, start: host, end: host });
      else trace.markers.push(...open.splice(-1).map((range) => ({ ...range, end: host })));
    }
  }
  return trace;
}

// examples/simulator/write-csv.ts
import { writeFileSync as writeFileSync2 } from "node:fs";

// examples/simulator/agents.ts
var GPU_NODE = 2;
var COLUMNS = `Node_Id Logical_Node_Id Agent_Type Cpu_Cores_Count Simd_Count Cpu_Core_Id_Base Simd_Id_Base
  Max_Waves_Per_Simd Lds_Size_In_Kb Gds_Size_In_Kb Num_Gws Wave_Front_Size Num_Xcc Cu_Count Array_Count Num_Shader_Banks
  Simd_Arrays_Per_Engine Cu_Per_Simd_Array Simd_Per_Cu Max_Slots_Scratch_Cu Gfx_Target_Version Vendor_Id Device_Id
  Location_Id Domain Drm_Render_Minor Num_Sdma_Engines Num_Sdma_Xgmi_Engines Num_Sdma_Queues_Per_Engine Num_Cp_Queues
  Max_Engine_Clk_Ccompute Max_Engine_Clk_Fcompute Sdma_Fw_Version Fw_Version Capability Cu_Per_Engine Max_Waves_Per_Cu
  Family_Id Workgroup_Max_Size Grid_Max_Size Local_Mem_Size Hive_Id Gpu_Id Workgroup_Max_Dim_X Workgroup_Max_Dim_Y
  Workgroup_Max_Dim_Z Grid_Max_Dim_X Grid_Max_Dim_Y Grid_Max_Dim_Z Name Vendor_Name Product_Name Model_Name`.split(
  /\s+/
);
var agent = (node, fields) => ({
  ...Object.fromEntries(COLUMNS.map((column) => [column, 0])),
  Node_Id: node,
  Logical_Node_Id: node,
  Max_Engine_Clk_Ccompute: 3700,
  Model_Name: "",
  ...fields
});
var cpu = { Agent_Type: "CPU", Cpu_Cores_Count: 64, Cu_Count: 64, Num_Xcc: 1, Vendor_Name: "CPU" };
var [, major = "", minor = "", step = ""] = /^gfx(\d+)(.)(.)$/.exec(gpu.target) ?? [];
var AGENTS = [
  ...[0, 1].map((node) => agent(node, { ...cpu, Name: "Simulated CPU", Product_Name: "Simulated CPU" })),
  agent(GPU_NODE, {
    Agent_Type: "GPU",
    Simd_Count: 4 * gpu.computeUnits,
    Max_Waves_Per_Simd: gpu.target === "gfx908" ? 10 : 8,
    Lds_Size_In_Kb: gpu.target === "gfx950" ? 160 : 64,
    Wave_Front_Size: 64,
    Num_Xcc: gpu.xcds,
    Cu_Count: gpu.computeUnits,
    Simd_Per_Cu: 4,
    Gfx_Target_Version: 1e4 * Number(major) + 100 * Number(minor) + Number.parseInt(step, 16),
    Vendor_Id: 4098,
    Device_Id: gpu.deviceId,
    // The PCI address 0000:05:00.0.
    Location_Id: 1280,
    Drm_Render_Minor: 128,
    Max_Engine_Clk_Fcompute: gpu.clockMHz,
    Fw_Version: firmware,
    Name: gpu.target,
    Vendor_Name: "AMD",
    Product_Name: `Simulated ${gpu.model}`
  })
];

// examples/simulator/write-csv.ts
function cell(value) {
  if (typeof value === "object") return value.unquoted;
  return typeof value === "string" ? `"${value}"` : String(value);
}
var agentId = (node) => release >= 700 ? `Agent ${node}` : node;
var times = ({ start, end }) => ({ Start_Timestamp: start, End_Timestamp: end });
var stream = release >= 700 ? { Stream_Id: 0 } : {};
var resources = ({ kernel, registers }) => ({
  LDS_Block_Size: Math.ceil((kernel.ldsBytes ?? 0) / 512) * 512,
  Scratch_Size: kernel.scratchBytes ?? 0,
  VGPR_Count: registers.vgprs,
  ...release >= 604 && { Accum_VGPR_Count: registers.agprs },
  SGPR_Count: registers.sgprs
});
function kernelRow(dispatch, pid) {
  const { kernel } = dispatch;
  return {
    Kind: "KERNEL_DISPATCH",
    Agent_Id: agentId(GPU_NODE),
    Queue_Id: 1,
    ...stream,
    Thread_Id: pid,
    Dispatch_Id: dispatch.id,
    Kernel_Id: dispatch.kernelId,
    Kernel_Name: kernel.name,
    Correlation_Id: dispatch.correlation,
    ...times(dispatch),
    ...release >= 700 ? resources(dispatch) : { Private_Segment_Size: kernel.scratchBytes ?? 0, Group_Segment_Size: kernel.ldsBytes ?? 0 },
    Workgroup_Size_X: kernel.workgroup,
    Workgroup_Size_Y: 1,
    Workgroup_Size_Z: 1,
    Grid_Size_X: kernel.grid,
    Grid_Size_Y: 1,
    Grid_Size_Z: 1
  };
}
function counterRows(dispatch, pid) {
  return dispatch.counters.map(([name, value]) => ({
    Correlation_Id: dispatch.correlation,
    Dispatch_Id: dispatch.id,
    Agent_Id: agentId(GPU_NODE),
    Queue_Id: 1,
    Process_Id: pid,
    Thread_Id: pid,
    Grid_Size: dispatch.kernel.grid % 2 ** 32,
    Kernel_Id: dispatch.kernelId,
    Kernel_Name: dispatch.kernel.name,
    Workgroup_Size: dispatch.kernel.workgroup,
    ...resources(dispatch),
    Counter_Name: name,
    Counter_Value: { unquoted: value === 0 ? "0.00000000e+00" : value.toFixed(6) },
    ...times(dispatch)
  }));
}
function copyRow(copy) {
  const [from, to] = copy.name.endsWith("TO_DEVICE") ? [0, GPU_NODE] : [GPU_NODE, 0];
  return {
    Kind: "MEMORY_COPY",
    Direction: copy.name,
    ...stream,
    Source_Agent_Id: agentId(from),
    Destination_Agent_Id: agentId(to),
    Correlation_Id: copy.correlation,
    ...times(copy)
  };
}
function writeCsv(prefix, trace, kernelTrace, samples) {
  const { pid, dispatches } = trace;
  const callRows = (domain, calls) => calls.map((call) => ({
    Domain: domain,
    Function: call.name,
    Process_Id: pid,
    Thread_Id: pid,
    Correlation_Id: call.correlation,
    ...times(call)
  }));
  const files = {
    agent_info: AGENTS,
    // The real rows come in no order.
    kernel_trace: kernelTrace ? dispatches.map((dispatch) => kernelRow(dispatch, pid)).reverse() : [],
    counter_collection: dispatches.flatMap((dispatch) => counterRows(dispatch, pid)),
    marker_api_trace: callRows(release >= 700 ? "MARKER_CORE_RANGE_API" : "MARKER_CORE_API", trace.markers),
    hip_api_trace: callRows(release >= 700 ? "HIP_RUNTIME_API_EXT" : "HIP_RUNTIME_API", trace.hip),
    hsa_api_trace: callRows("HSA_CORE_API", trace.hsa),
    memory_copy_trace: trace.copies.map(copyRow),
    ...samples
  };
  for (const [kind, rows] of Object.entries(files)) {
    if (!rows[0]) continue;
    const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => `${row.map(cell).join(",")}
`);
    writeFileSync2(`${prefix}_${kind}.csv`, lines.join(""));
    log("E", "output_stream.cpp", `Opened result file: ${prefix}_${kind}.csv`);
  }
}

// examples/simulator/write-rocpd.ts
import { rmSync } from "node:fs";
var span = ({ start, end, correlation }) => ({ start, end, duration: end - start, stack_id: correlation });
var sizes = (name, x) => ({ [`${name}_x`]: x, [`${name}_y`]: 1, [`${name}_z`]: 1 });
function agentRow(agent2) {
  const fields = Object.fromEntries(Object.entries(agent2).map(([key, value]) => [key.toLowerCase(), value]));
  const { node_id: id = 0, agent_type: type = "", name = "", product_name = "", device_id: uuid = 0 } = fields;
  const indices = { absolute_index: id, logical_index: id, type_index: type === "GPU" ? 0 : id };
  return { id, type, ...indices, uuid, name, product_name, extdata: JSON.stringify(fields) };
}
function tablesOf({ pid, dispatches, markers, hip, hsa, copies }) {
  const origin = { pid, tid: pid };
  const counters = [...new Set(dispatches.flatMap((each) => each.counters.map(([name]) => name)))];
  const region = (category, call, name = call.name) => ({ call, category, name });
  const regions = [
    ...markers.map((call) => region("MARKER_CORE_RANGE_API", call, "roctxThreadRangeA")),
    ...hip.map((call) => region("HIP_RUNTIME_API_EXT", call)),
    ...hsa.map((call) => region("HSA_CORE_API", call))
  ];
  const strings = [.../* @__PURE__ */ new Set(["KERNEL_DISPATCH", ...regions.flatMap(({ category, name }) => [category, name])])];
  const firstRegionEvent = dispatches.reduce((last, { id }) => Math.max(last, id), 0) + 1;
  return {
    rocpd_metadata: [
      { tag: "schema_version", value: "3" },
      // The real file embeds the process's environment too, in another table.
      { tag: "environment", value: JSON.stringify(process.env) }
    ],
    rocpd_info_agent: AGENTS.map(agentRow),
    rocpd_info_kernel_symbol: [...new Map(dispatches.map((each) => [each.kernelId, each])).values()].map((each) => ({
      id: each.kernelId,
      kernel_name: `${each.kernel.name}.kd`,
      display_name: each.kernel.name,
      arch_vgpr_count: each.registers.vgprs,
      accum_vgpr_count: each.registers.agprs,
      sgpr_count: each.registers.sgprs
    })),
    rocpd_info_thread: [{ id: pid, ...origin }],
    rocpd_info_pmc: counters.map((name, id) => ({ id, name })),
    rocpd_string: strings.map((string, id) => ({ id, string })),
    rocpd_event: [
      ...dispatches.map(({ id, correlation }) => ({ id, category_id: 0, stack_id: correlation, extdata: "{}" })),
      ...regions.map(({ call, category, name }, at) => ({
        id: firstRegionEvent + at,
        category_id: strings.indexOf(category),
        stack_id: call.correlation,
        extdata: JSON.stringify(name === call.name ? {} : { message: call.name })
      }))
    ],
    rocpd_kernel_dispatch: dispatches.map(({ id, kernelId, kernel, start, end }) => ({
      id,
      ...origin,
      agent_id: GPU_NODE,
      kernel_id: kernelId,
      dispatch_id: id,
      queue_id: 1,
      stream_id: 0,
      start,
      end,
      private_segment_size: kernel.scratchBytes ?? 0,
      group_segment_size: kernel.ldsBytes ?? 0,
      ...sizes("workgroup_size", kernel.workgroup),
      ...sizes("grid_size", kernel.grid),
      event_id: id
    })),
    rocpd_pmc_event: dispatches.flatMap(
      (each) => each.counters.map(([name, value]) => ({ event_id: each.id, pmc_id: counters.indexOf(name), value }))
    ).map((row, id) => ({ id, ...row })),
    rocpd_region: regions.map(({ call: { start, end }, name }, id) => ({
      id,
      ...origin,
      start,
      end,
      name_id: strings.indexOf(name),
      event_id: firstRegionEvent + id
    })),
    memory_copies: copies.map((copy) => ({ ...origin, ...span(copy), name: copy.name, size: copy.bytes }))
  };
}
function sampleTrace() {
  const call = { name: "", correlation: 0, start: 0n, end: 0n, bytes: 0 };
  const kernel = { name: "", grid: 0, workgroup: 0, vgprs: 0, loads: 0, stores: 0 };
  const registers = { vgprs: 0, agprs: 0, sgprs: 0 };
  const dispatch = { ...call, id: 0, kernelId: 0, kernel, registers, counters: [["", 0]] };
  return { pid: 0, dispatches: [dispatch], markers: [call], hip: [], hsa: [], copies: [call] };
}
function writeRocpd(prefix, trace) {
  const sqlite = process.getBuiltinModule("node:sqlite");
  if (!sqlite) throw new Error("The simulator needs Node 22.13 or later to write rocpd.");
  const path = `${prefix}_results.db`;
  rmSync(path, { force: true });
  const database = new sqlite.DatabaseSync(path);
  const samples = tablesOf(sampleTrace());
  database.exec("BEGIN");
  for (const [table, rows] of Object.entries(tablesOf(trace))) {
    const columns = ["guid", ...Object.keys(samples[table]?.[0] ?? {})];
    database.exec(
      `CREATE TABLE ${table} (${columns.map((column) => `"${column}"${column === "id" ? " INTEGER PRIMARY KEY" : ""}`)})`
    );
    const insert = database.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => "?")})`);
    for (const row of rows) {
      const values = Object.values(row).map((value) => typeof value === "number" ? BigInt(value) : value);
      insert.run(`simulated-${trace.pid}`, ...values);
    }
  }
  database.exec("COMMIT");
  database.close();
}

// examples/simulator/profile.ts
var CAUGHT = ["SIGINT", "SIGTERM", "SIGABRT", release >= 700 ? "SIGQUIT" : "SIGSEGV"];
var FOLLOW_VARIABLE = "SIMULATOR_FOLLOW";
var hang = () => new Promise(() => setInterval(() => void 0, 1e3));
function outputPrefix(options2, pid) {
  const { SLURM_PROCID, OMPI_COMM_WORLD_RANK } = process.env;
  const [directory = "."] = options2.get("--output-directory") ?? [];
  const [file = "%hostname%/%pid%"] = options2.get("--output-file") ?? [];
  return resolve2(directory, file).replaceAll("%pid%", String(pid)).replaceAll("%hostname%", hostname()).replaceAll("%rank%", SLURM_PROCID ?? OMPI_COMM_WORLD_RANK ?? "0");
}
function writeProcess(profiled, options2, request) {
  const { events, pid, isLost } = profiled;
  dumpCode(events);
  const spool = join3(process.env.ROCPROF_TMPDIR ?? ".", ".rocprofv3");
  if (release >= 604 || isLost) mkdirSync(spool, { recursive: true });
  if (isLost) {
    writeFileSync3(join3(spool, `${process.pid}-${pid}-kernel_trace.dat`), "");
    return;
  }
  const prefix = outputPrefix(options2, pid);
  const run = /[^/]*(\/rank_\d+)?$/.exec(dirname(prefix))?.[0] ?? "";
  const trace = play(profiled, options2, request, run);
  const inherited = process.env.ROCPROF_OUTPUT_FORMAT?.split(",") ?? [];
  const formats = [...inherited, ...options2.get("--output-format") ?? [release >= 700 ? "rocpd" : "csv"]];
  mkdirSync(dirname(prefix), { recursive: true });
  if (formats.includes("csv")) writeCsv(prefix, trace, options2.has("--kernel-trace"), sampleRows(trace, options2));
  if (formats.includes("rocpd")) writeRocpd(prefix, trace);
}
async function runApplication([program = "", ...args], env) {
  const child = spawn(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  const forward = (signal) => child.kill(signal);
  for (const signal of CAUGHT) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, "exit");
    return { code, signal };
  } catch {
    console.error(
      `Traceback (most recent call last):
FileNotFoundError: [Errno 2] No such file or directory: '${program}'`
    );
    return { code: 1, signal: null };
  } finally {
    for (const signal of CAUGHT) process.off(signal, forward);
  }
}
async function writeAll(folder, options2, request) {
  const processes = readProcesses(folder);
  rmSync2(folder, { recursive: true });
  if (processes.length > 0) {
    const { complaint, ending, groups } = request;
    if (complaint) log(ending ? "F" : "W", "tool.cpp", complaint);
    const isInterposed = sdk === "1.3.2" && groups.length === 0 && process.env.ROCPROFILER_QUEUE_INTERPOSITION !== "0";
    if (ending === "hang" || isInterposed && faults.includes("tracing-hang")) await hang();
    if (ending === "abort") return "SIGABRT";
  }
  for (const each of processes) writeProcess(each, options2, request);
  if (processes.length === 0 && release < 604)
    writeProcess({ pid: process.pid, events: [], turn: 0, isLost: false }, options2, request);
  if (release < 604 && faults.includes("litter")) {
    mkdirSync(hostname(), { recursive: true });
    writeFileSync3(join3(hostname(), `${process.pid}_agent_info.csv`), "");
  }
  return void 0;
}
async function profile(options2, application2) {
  checkSampling(options2);
  const request = checkRequest(options2);
  const followed = process.env[FOLLOW_VARIABLE];
  if (followed) {
    for (const signal2 of CAUGHT) process.on(signal2, () => {
    });
    while (pidsIn(followed).some(isRunning)) await delay(20);
    return { code: 0, signal: await writeAll(followed, options2, request) ?? null };
  }
  const folder = mkdtempSync(join3(process.env.ROCPROF_TMPDIR ?? tmpdir(), "simulator-"));
  const takesSignals = release >= 700 && !options2.has("--disable-signal-handlers");
  const { code, signal } = await runApplication(application2, {
    [EVENTS_VARIABLE]: folder,
    [SIGNALS_VARIABLE]: takesSignals ? "yes" : ""
  });
  if (signal && !CAUGHT.includes(signal)) {
    rmSync2(folder, { recursive: true });
    return { code, signal };
  }
  if (signal) log("W", "tool.cpp", `rocprofv3 caught signal ${signal}`);
  if (!signal && pidsIn(folder).some(isRunning)) {
    const env = { ...process.env, [FOLLOW_VARIABLE]: folder, SIMULATOR_LOG: "" };
    spawn(process.execPath, process.argv.slice(1), { stdio: "inherit", env }).unref();
    return { code, signal };
  }
  const refusal = await writeAll(folder, options2, request);
  return refusal ? { code: null, signal: refusal } : { code, signal };
}

// examples/simulator/main.ts
function versionText() {
  const rocm = `${Math.floor(release / 100)}.${release % 100}.0`;
  const fields = { version: sdk, git_revision: "simulated", rocm_version: rocm };
  return Object.entries(fields).map(([key, value]) => `${key.padStart(20)}: ${value}`).join("\n");
}
var words = process.argv.slice(2);
if (process.env.SIMULATOR_LOG) appendFileSync(process.env.SIMULATOR_LOG, `${JSON.stringify(words)}
`);
var { options, application } = parseCommandLine(words);
var lists = options.has("--list-avail") || options.has("--list-metrics");
if (options.has("--version")) console.log(versionText());
else if (lists && faults.includes("listing-crash")) process.kill(process.pid, "SIGSEGV");
else if (lists) console.log(counterListing() + samplingListing());
else if (options.has("--help") || application.length === 0) console.log(helpText());
else {
  const { code, signal } = await profile(options, application);
  process.exitCode = code ?? 1;
  if (signal) process.kill(process.pid, signal);
}
