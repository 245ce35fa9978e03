import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  masked,
  secretsIn,
  workloadEnvironment
} from "./measure.isolation.shared.js";
import {
  removeFolder,
  startWatchdog
} from "./system.temporary.shared.js";
import {
  join,
  quote,
  split
} from "./shlex.shlex.shared.js";
import {
  agentOf
} from "./formats.parse.agents.shared.js";
import {
  suggest
} from "./config.figures.shared.js";
import {
  clip,
  terminalSafe
} from "./report.escape.shared.js";
import {
  TRACED_QUANTITIES,
  isMetric
} from "./metrics.catalog.shared.js";
import {
  blockOf,
  findTarget
} from "./counters.gfx908.shared.js";
import {
  groupBy
} from "./collections.shared.js";
import {
  AT_ONCE,
  TAG,
  strayEnder
} from "./system.strays.shared.js";
import {
  array,
  looseObject,
  object,
  optional,
  parse,
  string,
  union
} from "./valibot.dist.index.shared.js";
import {
  checkRoom,
  makeFolder
} from "./system.files.shared.js";
import {
  UserError,
  cannotWrite,
  messageOf
} from "./errors.shared.js";

// src/measure/rocprofv3/profiler.ts
import { hostname } from "node:os";
import { resolve } from "node:path";

// src/measure/launchers/ask.ts
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join as join2 } from "node:path";

// src/measure/processes/child.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";

// src/measure/processes/groups.ts
var CHECK_MS = 1e3;
function signalGroup(group, signal) {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}
var ProcessGroups = class {
  constructor(onChange) {
    this.onChange = onChange;
  }
  onChange;
  ids = [];
  timer;
  add = (group) => {
    this.ids.push(group);
    this.timer ??= setInterval(this.forgetEmpty, CHECK_MS).unref();
    this.onChange();
  };
  /** An empty group's number will be given to somebody else's. */
  forgetEmpty = () => {
    const count = this.ids.length;
    this.ids = this.ids.filter((group) => signalGroup(group, 0));
    if (this.ids.length < count) this.onChange();
  };
  close() {
    clearInterval(this.timer);
  }
};

// src/measure/processes/child.ts
var GRACE_MS = { cancelled: 3e3, "timed out": 1e4, exited: 3e4, stopped: 0 };
var SHUTDOWN_MS = 1e4;
var DRAIN_MS = 200;
var succeeded = ({ ending, code }) => ending === "exited" && code === 0;
async function within(ms, event, ...signals) {
  const settled = new AbortController();
  const timer = delay(ms, false, { signal: AbortSignal.any([settled.signal, ...signals]) });
  return Promise.race([event.then(() => true), timer.catch(() => false)]).finally(() => settled.abort());
}
async function runChild({ argv, cwd, env, timeoutMs, signal, output, ...rest }) {
  const [program = "", ...args] = argv;
  const started = performance.now();
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const { pid } = child;
  if (pid === void 0) {
    const [error] = await once(child, "error");
    throw new UserError(`${program} could not be started (${error.code}). Install it, or put it on PATH.`);
  }
  rest.onStart(pid);
  const [exited, closed] = [once(child, "exit"), once(child, "close")];
  const pipes = [child.stdout, child.stderr];
  for (const pipe of pipes) output.follow(pipe);
  const hasExited = await within(timeoutMs, exited, signal, rest.stop ?? signal);
  const ending = hasExited ? "exited" : signal.aborted ? "cancelled" : rest.stop?.aborted ? "stopped" : "timed out";
  const wallNs = Math.round((performance.now() - started) * 1e6);
  const beforeKillMs = Math.min(GRACE_MS[ending], rest.longestWaitMs);
  if (!hasExited) {
    signalGroup(pid, "SIGTERM");
    await Promise.all([within(beforeKillMs, exited), rest.endStrays({ beforeTermMs: 0, beforeKillMs })]);
  } else if (!rest.mayLinger) {
    await rest.endStrays({ beforeTermMs: Math.min(SHUTDOWN_MS, rest.longestWaitMs / 10), beforeKillMs });
  }
  if (!hasExited || !rest.mayLinger) signalGroup(pid, "SIGKILL");
  await within(DRAIN_MS, closed);
  for (const handle of [child, ...pipes]) handle.unref();
  output.finish();
  return { ending, code: child.exitCode, signal: child.signalCode, wallNs, timeoutMs, tail: output.tail };
}

// src/measure/rocprofv3/failure.ts
var LAST_LINES = 20;
var LINE_LENGTH = 300;
var CANCELLED = "The measurement was cancelled, so nothing was judged or recorded.";
var KNOWN_OUTPUT = [
  [
    /outside of valid rocprofiler configuration period/,
    "The workload brings its own ROCm, as the wheels from pytorch.org do. Use a PyTorch that was built against the installed ROCm, or AMD's own wheels with rocprofv3 set to theirs."
  ],
  [
    /registered more than once|ROCPROFILER_REGISTER_LIBRARY is already set/,
    "Two ROCm installations were loaded at once. Set rocprofv3 to the one that the workload uses."
  ],
  [
    /FileNotFoundError: \[Errno 2\]|: command not found/,
    "Check that the program is built, and its path from working-directory."
  ],
  [
    /\/dev\/kfd|no ROCm-capable device|hipErrorNoDevice/,
    'It could not reach a GPU: "rocprof-gate doctor" names the remedy.'
  ]
];
var PROFILER_CHATTER = /^[EWI]\d{4}(\d{4})? .*(Opened result file|simple_timer\.cpp|HSA version|\[rocprofv3\] (tool|output|'))|^\s*$/;
function lastOutput({ tail }) {
  const lines = terminalSafe(tail).split("\n").filter((line) => !PROFILER_CHATTER.test(line)).slice(-LAST_LINES).map((line) => `| ${clip(line, LINE_LENGTH)}`);
  return lines.length > 0 ? `
Its last output:
${lines.join("\n")}` : "";
}
function endingOf({ ending, code, signal, timeoutMs }) {
  if (ending === "stopped") return "was ended by a fatal error in rocprofv3";
  if (ending === "timed out") return `was stopped at the timeout of ${Number((timeoutMs / 1e3).toFixed(1))}s`;
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}
function failureOf(subject, finished, remedy) {
  if (finished.ending === "cancelled") return new UserError(CANCELLED, lastOutput(finished));
  const advice = finished.ending === "timed out" ? "Raise timeout if it needs longer." : KNOWN_OUTPUT.find(([pattern]) => pattern.test(finished.tail))?.[1] ?? remedy;
  return new UserError(`${subject} ${endingOf(finished)}. ${advice}`, lastOutput(finished));
}

// src/measure/launchers/ask.ts
async function ask(workspace, workload, script) {
  await workspace.locate();
  const name = `question-${readdirSync(workspace.shared).length}`;
  const folder = workspace.folder(name);
  const body = `cd ${quote(workspace.inside(folder))} && : >"$$@$HOSTNAME" || exit
mkdir first 2>/dev/null || exit 0
${script}
exit 0`;
  const finished = await workspace.run(workload.through(workspace.script(name, body)));
  workspace.checkRoom();
  const has = (file) => existsSync(join2(folder, file));
  if (!succeeded(finished) || !has("first")) {
    const remedy = `Check its options, and that every rank and container can write to ${workspace.shared}. If not, set output-dir to a folder that they all share.`;
    const subject = workload.through([]).length > 0 ? "The launcher" : "The query of rocprofv3";
    throw failureOf(subject, finished, remedy);
  }
  const answer = (file) => has(file) ? readFileSync(join2(folder, file), "utf8") : "";
  return { finished, answer, hosts: readdirSync(folder).flatMap((file) => /^\d+@(.*)/.exec(file)?.[1] ?? []) };
}

// src/measure/machine/gpus.ts
var DESCRIBE_GPUS = `
for name in ROCR_VISIBLE_DEVICES HIP_VISIBLE_DEVICES CUDA_VISIBLE_DEVICES GPU_DEVICE_ORDINAL; do echo "$name \${!name}"; done
for device in /dev/dri/renderD*; do { : <"$device"; } 2>/dev/null && echo "opens \${device##*/}"; done
for node in "\${ROCPROFILER_KFD_TOPOLOGY:-/sys/class/kfd/kfd/topology/nodes}"/*; do
  echo "node \${node##*/}"
  cat "$node/properties" 2>/dev/null
done
true`;
function parseNode(text) {
  const found = (name) => new RegExp(`^${name} (\\d+)`, "m").exec(text)?.[1];
  const property = (name) => BigInt(found(name) ?? 0);
  if (property("simd_count") === 0n) return [];
  const serial = property("unique_id");
  const version = property("gfx_target_version");
  return [
    {
      renderNode: `renderD${property("drm_render_minor")}`,
      target: `gfx${version / 10000n}${(version / 100n % 100n).toString(16)}${(version % 100n).toString(16)}`,
      uuid: serial ? `GPU-${serial.toString(16).padStart(16, "0")}` : void 0,
      pciAddress: agentOf({ domain: found("domain"), location_id: found("location_id") }, []).environment.pciAddress,
      deviceId: Number(property("device_id")),
      firmware: found("fw_version") === void 0 ? void 0 : Number(property("fw_version"))
    }
  ];
}
function filtersIn(text) {
  const variable = (name) => new RegExp(`^${name} (.*)`, "m").exec(text)?.[1];
  const filters = [
    variable("ROCR_VISIBLE_DEVICES"),
    variable("HIP_VISIBLE_DEVICES") || variable("CUDA_VISIBLE_DEVICES") || variable("GPU_DEVICE_ORDINAL")
  ];
  return filters.flatMap((filter) => filter ? [filter.split(",").map((item) => item.trim())] : []);
}
function visibleGpus(description = "") {
  const [head = "", ...nodes] = description.split(/^node /m);
  const opened = head.match(/(?<=^opens ).*/gm) ?? [];
  const listed = nodes.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10)).flatMap(parseNode);
  const usable = listed.filter(({ renderNode }) => opened.length === 0 || opened.includes(renderNode));
  const filters = filtersIn(head);
  const unlisted = () => {
    if (opened.length === 1) return opened.map((renderNode) => ({ renderNode }));
    return (filters.shift() ?? []).map((item) => ({ renderNode: item.replace(/[^\w-]/g, "_"), uuid: item }));
  };
  const known = usable.length > 0 ? usable : unlisted();
  const visible = filters.reduce(
    (left, filter) => filter.flatMap((item) => left.find(({ uuid }, at) => item === uuid || item === String(at)) ?? []),
    known
  );
  return [...new Map(visible.map((gpu) => [gpu.renderNode, gpu])).values()];
}

// src/measure/rocprofv3/installation.ts
var ROCM_FOLDERS = `{"\${ROCM_PATH:-/opt/rocm}",/opt/rocm}{,/core,/core-*}/bin`;

// src/measure/rocprofv3/profiler.ts
var NEEDED_OPTIONS = ["--kernel-trace", "--output-format", "--pmc"];
var USUAL_PLACES = `rocprofv3 ${ROCM_FOLDERS}/rocprofv3`;
var probe = (places) => `
(${DESCRIBE_GPUS}) >gpus
found=$(type -P ${places} | head -n 1)
echo "$found" >path
[ -n "$found" ] || exit 0
cat "$(dirname "$(readlink -f "$found")")/../.info/version" >release 2>/dev/null
"$found" --version >version 2>/dev/null &
"$found" --help >help
wait`;
function parseHelp(help) {
  const declarations = help.match(/^[ \t]{0,4}-\S.*?(?= {2}|$)|\[--[\w-]+/gm) ?? [];
  const formats = /--output-format\s+\{(.*?)\}/.exec(help)?.[1]?.split(",") ?? ["csv"];
  return {
    format: formats.includes("csv") ? "csv" : "rocpd",
    options: new Set(declarations.flatMap((line) => line.match(/--[\w-]+/g) ?? []))
  };
}
function rocmOf(version, release, options) {
  const stated = /rocm_version:\s*(\d+(\.\d+)+)/.exec(version)?.[1] ?? /^\d+(\.\d+)+/.exec(release)?.[0];
  if (stated || options.has("--version")) return stated;
  return options.has("--list-avail") ? "6.4" : "6.3";
}
function notFound(given, launcher) {
  const where = launcher.length > 0 ? ` inside ${launcher[0]}` : "";
  return new UserError(
    given ? `rocprofv3 was not found at ${given}${where}, or is not executable. Correct the rocprofv3 setting.` : `rocprofv3 was not found${where} on PATH, under ROCM_PATH or in /opt/rocm. Install ROCm 6.3 or later (the package rocprofiler-sdk), or set rocprofv3 to its path.`
  );
}
async function findProfiler(workspace, workload, setting) {
  const given = setting?.includes("/") ? resolve(setting) : setting;
  const { finished, answer, hosts } = await ask(workspace, workload, probe(given ? quote(given) : USUAL_PLACES));
  const path = answer("path").trim();
  if (path === "") throw notFound(given, workspace.launcher);
  const { format, options } = parseHelp(answer("help"));
  if (options.size === 0) {
    throw new UserError(`"${path} --help" listed no options. Repair the ROCm installation.`, lastOutput(finished));
  }
  const lacking = NEEDED_OPTIONS.find((option) => !options.has(option));
  if (lacking) throw new UserError(`${path} has no ${lacking} option. Use the rocprofv3 of ROCm 6.3 or later.`);
  if (format === "rocpd" && !process.getBuiltinModule("node:sqlite")) {
    throw new UserError(
      `${path} writes only rocpd, which Node ${process.versions.node} cannot read. Use Node 22.13 or later.`
    );
  }
  const remote = workload.ranked && workspace.entry.length === 0 && !hosts.includes(hostname());
  const rocm = rocmOf(answer("version"), answer("release"), options);
  const sdk = /^\s*version:\s*(\d+(\.\d+)+)/m.exec(answer("version"))?.[1];
  return { path, rocm, sdk, format, options, gpus: visibleGpus(answer("gpus")), hosts, remote };
}

// src/measure/counters/pack.ts
var SEARCH_STEPS = 2e4;
function slotsUsed(names2, { counters }) {
  const bases = new Set(names2.flatMap((name) => counters.get(name) ?? []));
  return new Map([...groupBy(bases, blockOf)].map(([block, inBlock]) => [block, inBlock.length]));
}
function leastPasses(names2, hardware) {
  const needs = [...slotsUsed(names2, hardware)].map(([block, used]) => used / (hardware.slots[block] ?? 1));
  return Math.ceil(Math.max(0, ...needs));
}
function arrange(groups, count, hardware) {
  const passes = Array.from({ length: count }, () => []);
  const size = (names2) => [...slotsUsed(names2, hardware).values()].reduce((sum, used) => sum + used, 0);
  let steps = SEARCH_STEPS + groups.length * count;
  function place(at) {
    const group = groups[at];
    if (!group) return true;
    const firstEmpty = passes.findIndex((pass) => pass.length === 0);
    const choices = (firstEmpty < 0 ? passes : passes.slice(0, firstEmpty + 1)).filter((pass) => steps-- > 0 && (pass.length === 0 || leastPasses([...pass, ...group], hardware) <= 1)).map((pass) => ({ pass, cost: size([...pass, ...group]) - size(pass) })).sort((a, b) => a.cost - b.cost);
    for (const { pass, cost } of choices) {
      pass.push(...group);
      if (place(at + 1)) return true;
      pass.length -= group.length;
      if (cost === 0) break;
    }
    return false;
  }
  return place(0) ? passes : void 0;
}
function pack(groups, hardware) {
  const seen = /* @__PURE__ */ new Set();
  const distinct = groups.map((group) => group.filter((name) => !seen.has(name) && seen.add(name)));
  const [first, ...rest] = distinct.filter((group) => group.length > 0);
  if (!first) return [];
  const weight = (group) => group.flatMap((name) => hardware.counters.get(name) ?? []).length;
  const ordered = [first, ...rest.toSorted((a, b) => weight(b) - weight(a))];
  for (let count = Math.max(1, leastPasses([...seen], hardware)); ; count++) {
    const passes = arrange(ordered, count, hardware);
    if (passes) return passes.filter((pass) => pass.length > 0);
  }
}

// src/measure/counters/plan.ts
var WITNESSES = ["SQ_INSTS_VALU", "TA_TOTAL_WAVEFRONTS_sum"];
var GENERIC_SET = ["SQ_WAVES", "SQ_INSTS_VALU", "SQ_INSTS_SALU", "GRBM_GUI_ACTIVE"];
var GENERIC_SLOTS = { SQ: 4, GRBM: 2, TA: 2, TD: 2, TCP: 2, TCC: 2, GL2C: 2 };
function genericTarget(names2) {
  const inKnownBlock = [...GENERIC_SET, ...names2].filter((name) => Object.hasOwn(GENERIC_SLOTS, blockOf(name)));
  const counters = new Map(inKnownBlock.map((name) => [name, [name.replace(/_(sum|avr|min|max)$/, "")]]));
  return { slots: GENERIC_SLOTS, counters, screen: GENERIC_SET, roofline: GENERIC_SET, diagnostics: [] };
}
var singly = (names2) => names2.map((name) => [name]);
function groupsOf(set, { screen, roofline, diagnostics }) {
  if (set === "roofline") return singly(roofline);
  return set === "auto" || set === "full" ? [screen, ...diagnostics, ...singly(roofline)] : [];
}
function sorted({ set, names: names2 }, targetName, isOffered) {
  const target = findTarget(targetName) ?? genericTarget(names2);
  const known = names2.filter((name) => target.counters.has(name));
  const groups = [...groupsOf(set, target), ...singly(known)].map((group) => group.filter(isOffered));
  return { target, groups, unknown: names2.filter((name) => isOffered(name) && !known.includes(name)) };
}
function planPasses(selection, targetName, isOffered = () => true) {
  const { target, groups, unknown } = sorted(selection, targetName, isOffered);
  return [...pack(groups, target), ...singly(unknown)].map((counters, at) => ({
    counters,
    screens: at === 0 || counters.some((name) => selection.names.includes(name))
  }));
}
function planGroups(selection, targetName, isOffered = () => true) {
  const { target, groups, unknown } = sorted(selection, targetName, isOffered);
  const witnesses = WITNESSES.filter((name) => target.counters.has(name) && isOffered(name));
  const taken = witnesses.flatMap((name) => target.counters.get(name) ?? []);
  const used = slotsUsed(witnesses, target);
  const rest = {
    slots: Object.fromEntries(
      Object.entries(target.slots).map(([block, slots]) => [block, slots - (used.get(block) ?? 0)])
    ),
    counters: new Map(
      [...target.counters].map(([name, bases]) => [name, bases.filter((base) => !taken.includes(base))])
    )
  };
  const packed = pack(
    groups.map((group) => group.filter((name) => !witnesses.includes(name))),
    rest
  );
  const isSafe = unknown.length === 0 && witnesses.length > 0 && packed.every((group) => leastPasses(group, rest) <= 1);
  return isSafe ? { witnesses, groups: packed } : void 0;
}

// src/measure/counters/selection.ts
import { resolve as resolve2 } from "node:path";

// src/measure/counters/counter-file.ts
import { readFileSync as readFileSync2, statSync } from "node:fs";
var MAX_BYTES = 1 << 20;
var names = union([string(), array(string())]);
var jobs = array(looseObject({ pmc: optional(names, []), pmc_groups: optional(array(names), []) }));
var structured = object({ jobs: optional(jobs, []), metrics: optional(jobs, []) });
var FILTER = /^\s*(kernel|range)\s*:|kernel_(include_regex|exclude_regex|iteration_range)/m;
async function listsIn(path, text) {
  if (!/\.(json|ya?ml)$/i.test(path)) return text.match(/(?<=pmc\s*:).*/g) ?? [];
  const { load } = await import("./js-yaml.dist.js-yaml.js");
  try {
    const file = parse(structured, load(text));
    return [...file.jobs, ...file.metrics].flatMap((job) => [job.pmc, job.pmc_groups].flat(2));
  } catch (error) {
    throw new UserError(`${path} is not a rocprofv3 input file with "jobs" and "pmc" lists: ${messageOf(error)}`);
  }
}
async function readCounterFile(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`The counter file ${path} does not exist. Correct the counters setting.`);
  if (stats.size > MAX_BYTES) throw new UserError(`${path} is over the 1 MiB limit for a counter file. Shorten it.`);
  const text = new TextDecoder().decode(readFileSync2(path)).replace(/(^|\s)#.*/g, "$1");
  const lines = text.split(/\r?\n/);
  const filter = lines.find((line) => FILTER.test(line) && !/:\s*$/.test(line));
  if (filter) {
    throw new UserError(
      `${path} has the filter "${filter.trim().slice(0, 80)}". Remove it, and set counter-kernels or counter-iterations, which mean the same on every ROCm.`
    );
  }
  const counters = (await listsIn(path, text)).flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  if (counters.length > 0) return counters;
  throw new UserError(`${path} names no counter. Save it as UTF-8 with lines such as "pmc: SQ_WAVES TCC_HIT_sum".`);
}

// src/measure/counters/selection.ts
var SETS = ["auto", "full", "roofline", "none"];
var MAX_COUNTERS = 1e3;
var isCounterName = (word) => /^[A-Za-z]\w*$/.test(word) && /[A-Z]/.test(word);
async function selectCounters({
  counters,
  rules = [],
  workingDirectory = "."
}) {
  const isFile = /\/|\.(txt|json|ya?ml)$/i.test(counters);
  const words = isFile ? await readCounterFile(resolve2(workingDirectory, counters)) : counters.split(/[\s,]+/);
  const set = SETS.find((each) => words.includes(each));
  const names2 = words.filter((word) => word !== set && word !== "");
  const bad = names2.find((name) => set === "none" || !isCounterName(name));
  if (bad !== void 0) {
    throw new UserError(
      `counters has "${bad.slice(0, 80)}". Give one of ${SETS.join(", ")}, counter names, or a rocprofv3 input file.${suggest(bad, SETS)}`
    );
  }
  if (names2.length > MAX_COUNTERS) throw new UserError(`counters names over ${MAX_COUNTERS} counters. Name fewer.`);
  if (set === "none") return { set, names: names2 };
  const ruled = rules.flatMap(({ metric, level }) => metric === void 0 || level === "ignore" ? [] : [metric]).filter((metric) => isCounterName(metric) && !isMetric(metric) && !TRACED_QUANTITIES.includes(metric));
  return { set, names: [.../* @__PURE__ */ new Set([...names2, ...ruled])] };
}

// src/measure/rocprofv3/listing.ts
var ListingCrashed = class extends UserError {
};
function parseListing(text) {
  const counter = /^(?:gpu-agent\d+:|Counter_Name\s*:|Name:)\t(\w+)\s*\nDescription\s*:(.*)/gm;
  return {
    text,
    target: /^name\s*:\s*(gfx\w+)/im.exec(text)?.[1],
    counters: new Map([...text.matchAll(counter)].map(([, name = "", description = ""]) => [name, description.trim()]))
  };
}
async function listCounters(workspace, workload, profiler) {
  const option = ["--list-avail", "--list-metrics"].find((each) => profiler.options.has(each));
  if (!option) {
    throw new UserError(`${profiler.path} has no option that lists counters. Use "counters --target", such as gfx942.`);
  }
  const list = join([profiler.path, option]);
  const { finished, answer } = await ask(workspace, workload, `${list} >listing; echo $? >status`);
  const listing = parseListing(answer("listing"));
  if (listing.counters.size > 0) return { ...listing, target: listing.target ?? profiler.gpus[0]?.target };
  const status = Number(answer("status"));
  if (status > 128 || finished.tail.includes("Traceback")) {
    throw new ListingCrashed(
      `"${list}" crashed${status > 128 ? ` with signal ${status - 128}` : ""}. Run it by itself to see why; a measurement may work all the same. "counters --target" needs no GPU.`,
      lastOutput(finished)
    );
  }
  throw new UserError(
    'rocprofv3 listed no counters, so it found no GPU that it supports. "rocprof-gate doctor" checks the devices, and "counters --target" needs no GPU.',
    lastOutput(finished)
  );
}

// src/measure/launchers/launcher.ts
import { basename as basename2 } from "node:path";

// src/measure/launchers/rank-launchers.ts
import { statSync as statSync2 } from "node:fs";
import { basename, delimiter, resolve as resolve3 } from "node:path";
var isRankLauncher = (word, at, words) => /^(mpirun|mpiexec|srun|aprun|jsrun)(\.(openmpi|mpich|hydra))?$/.test(basename(word)) || basename(word) === "flux" && words[at + 1] === "run";
var TAKES_TWO = /^--?(g?mca|prtemca|pmixmca|g?env)$/;
var TAKES_ONE = /^(-[AHJpx]|--?(hosts?|partition|account|job-name|qos|reservation|constraint|launcher|bootstrap|(task-)?(pro|epi)log))$/;
function isExecutable(word, cwd) {
  const folders = word.includes("/") ? [cwd] : [...(process.env.PATH ?? "").split(delimiter), cwd];
  return folders.some((folder) => {
    try {
      const stats = statSync2(resolve3(cwd, folder, word));
      return stats.isFile() && (stats.mode & 73) !== 0;
    } catch {
      return false;
    }
  });
}
function findProgram(words, cwd) {
  const launcher = words.findIndex((word) => !/^\w+=/.test(word));
  if (!isRankLauncher(words[launcher] ?? "", launcher, words) || words.includes(":")) return void 0;
  let mayBeValue = false;
  for (let at = launcher + (words[launcher + 1] === "run" ? 2 : 1); at < words.length; at++) {
    const word = words[at] ?? "";
    if (word.startsWith("-")) {
      const values = TAKES_TWO.test(word) ? 2 : TAKES_ONE.test(word) ? 1 : 0;
      at += values;
      mayBeValue = values === 0 && !/=|^-[a-zA-Z]\d+$|^--$/.test(word);
    } else if (isExecutable(word, cwd)) return at;
    else if (mayBeValue) mayBeValue = false;
    else return /^\$(?!.*\/)|^[|<>]/.test(word) ? void 0 : at;
  }
  return void 0;
}
var FORKING_LAUNCH = /\b(?:(?:torchrun|torch\.distributed\.(?:run|launch)) .*?--nproc[-_]per[-_]node|deepspeed .*?--num_gpus)[= ]+(\S+)/g;
function forkedWorkers(script, env = process.env) {
  const commands = script.replaceAll("\\\n", " ").replace(/(^|\s)#.*/g, "");
  const [asked, ...others] = [...commands.matchAll(FORKING_LAUNCH)].map(([, word = ""]) => word.replace(/["'{}]/g, ""));
  if (asked === void 0 || others.length > 0 || /\b(if|case)\s|\|\|/.test(commands)) return void 0;
  const name = /^\$(\w+)$/.exec(asked)?.[1];
  const count = name === void 0 ? asked : commands.includes(`${name}=`) ? "" : env[name] ?? "";
  return /^\d+$/.test(count) ? Number(count) : void 0;
}

// src/measure/launchers/launcher.ts
var BASH = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c"];
function launcherWords({ launcher = "" }) {
  try {
    return split(launcher);
  } catch (error) {
    throw new UserError(`launcher cannot be split into words (${messageOf(error)}). Correct its quotes.`);
  }
}
function entryOf(launcher) {
  const ranks = launcher.findIndex(isRankLauncher);
  return ranks < 0 ? launcher : launcher.slice(0, ranks);
}
function losesDirectory(launcher) {
  const isEngine = (word) => ["docker", "podman", "nerdctl"].includes(basename2(word));
  return launcher.some(isEngine) && !launcher.some((word) => /^(-w|--workdir)/.test(word));
}
function fromWords(launcher, program) {
  return {
    through: (words) => [...launcher, ...words],
    wrapped: (words) => [...launcher, ...words, ...program],
    ranked: launcher.some(isRankLauncher),
    warnings: []
  };
}
var TOKEN = /#[^\n]*|&&|\|\||[;\n]|(?:\\[^\n]|'[^']*'|"(?:\\.|[^"\\])*"|\$\([^()]*\)|[<>]&|&>|[^\s;&|'"\\])+|[&|]/gs;
function singleCommand(script) {
  const blanked = script.replaceAll("\\\n", "  ").replace(/^\s*#.*$/gm, (comment) => " ".repeat(comment.length));
  const tokens = [...blanked.trimEnd().matchAll(TOKEN)];
  const words = tokens.map((token) => ({ word: token[0], at: token.index }));
  const command = words.slice(words.findIndex(({ word }) => word !== "\n"));
  return command.some(({ word }) => /^(&&|\|\||[;&\n])$/.test(word)) ? void 0 : command;
}
function fromScript(launcher, script, cwd) {
  const whole = fromWords(launcher, [...BASH, script]);
  if (whole.ranked) return whole;
  const command = singleCommand(script) ?? [];
  const words = command.map(({ word }) => word.replace(/["']/g, ""));
  const start = command[findProgram(words, cwd) ?? -1]?.at;
  if (start === void 0) return { ...whole, warnings: outsideWarning(script.replace(/#.*/g, "").split(/[\s;&|(]+/)) };
  const inserting = (rest) => (inserted) => [
    ...launcher,
    ...BASH,
    `${script.slice(0, start)} "$@" ${rest}`,
    "bash",
    ...inserted
  ];
  return { through: inserting(""), wrapped: inserting(script.slice(start)), ranked: true, warnings: [] };
}
function outsideWarning(words) {
  const launcher = words.find(isRankLauncher);
  if (!launcher) return [];
  return [
    `rocprofv3 ran outside ${basename2(launcher)}, so ranks on other hosts were not measured. Move ${basename2(launcher)} and its options to the launcher setting.`
  ];
}
function fromCommand(launcher, command, cwd) {
  const whole = fromWords(launcher, command);
  if (whole.ranked) return whole;
  const start = findProgram(command, cwd);
  if (start === void 0) return { ...whole, warnings: outsideWarning(command) };
  return fromWords([...launcher, ...command.slice(0, start)], command.slice(start));
}
function describeWorkload(launcher, program, cwd) {
  const workload = Array.isArray(program) ? fromCommand(launcher, program, cwd) : fromScript(launcher, program, cwd);
  const script = Array.isArray(program) ? program.join(" ") : program;
  return { ...workload, workers: workload.ranked ? void 0 : forkedWorkers(script) };
}

// src/measure/workspace.ts
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chmodSync, closeSync, mkdtempSync, statSync as statSync3, writeFileSync } from "node:fs";
import { dirname, join as join3, resolve as resolve4 } from "node:path";

// src/measure/launchers/mounts.ts
var FIND_FOLDER = `
places=('')
while read -r _ place _; do printf -v place %b "\${place//\\\\/\\\\0}"; places+=("$place"); done </proc/self/mounts
for place in "$PWD"; do while [ -n "$place" ]; do places+=("$place"); place=\${place%/*}; done; done
for ((cut = 0; cut < \${#1}; cut++)); do
  [ "\${1:cut:1}" = / ] || continue
  for place in "\${places[@]}"; do [ -d "$place\${1:cut}" ] && printf '%s\\n%s\\n' "\${1:0:cut}" "$place" && exit; done
done
false`;
function parseMount(answer) {
  const [outside, inside] = answer?.split("\n").slice(-3) ?? [];
  return outside === void 0 || inside === void 0 ? void 0 : { outside, inside };
}
function pathInside(path, { outside, inside }) {
  return `${path}/`.startsWith(`${outside}/`) ? inside + path.slice(outside.length) || "/" : path;
}

// src/measure/processes/output.ts
var HEAD_LENGTH = 1 << 20;
var TAIL_LENGTH = 1 << 16;
var ChildOutput = class {
  constructor(log, secrets, onLines) {
    this.log = log;
    this.secrets = secrets;
    this.onLines = onLines;
  }
  log;
  secrets;
  onLines;
  /** The last of what it wrote. */
  tail = "";
  length = 0;
  logged = 0;
  flushes = [];
  follow(stream) {
    const longestSecret = Math.max(0, ...this.secrets.map((secret) => secret.length));
    let pending = "";
    const release = (length) => {
      this.add(pending.slice(0, length));
      pending = pending.slice(length);
    };
    stream.setEncoding("utf8").on("data", (chunk) => {
      pending = masked(pending + chunk, this.secrets);
      release(pending.lastIndexOf("\n") + 1);
      if (pending.length > TAIL_LENGTH) release(pending.lastIndexOf("\r") + 1 || pending.length - longestSecret);
    });
    this.flushes.push(() => release(pending.length));
  }
  finish() {
    for (const flush of this.flushes) flush();
    const unlogged = this.length - this.logged;
    if (unlogged > this.tail.length) this.log.transcript(`[${unlogged - this.tail.length} characters left out]`);
    if (unlogged > 0) this.log.transcript(this.tail.slice(-unlogged).trimEnd());
  }
  add(text) {
    if (text === "") return;
    this.onLines?.(text);
    if (this.length < HEAD_LENGTH) {
      this.log.transcript(text.replace(/\n$/, ""));
      this.logged += text.length;
    }
    this.length += text.length;
    this.tail = (this.tail + text).slice(-TAIL_LENGTH);
  }
};

// src/measure/workspace.ts
var QUERY_TIMEOUT_MS = 2e4;
function writingIn(folder, write) {
  try {
    return write();
  } catch (error) {
    throw cannotWrite(`The folder ${folder}`, error, "set output-dir to another");
  }
}
var Workspace = class {
  constructor(job) {
    this.job = job;
    const { settings, workDir } = job;
    this.cwd = resolve4(settings.workingDirectory ?? ".");
    if (!statSync3(this.cwd, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UserError(`The folder ${this.cwd} does not exist. Correct the working-directory setting.`);
    }
    this.launcher = launcherWords(settings);
    this.entry = entryOf(this.launcher);
    this.secrets = secretsIn(process.env, settings.githubToken);
    this.env = { ...workloadEnvironment(process.env, this.secrets), PWD: this.cwd };
    this.shared = this.share(resolve4(settings.outputDir ?? workDir), "rocprof-gate-");
  }
  job;
  cwd;
  launcher;
  /** The words that enter the launcher's container, if it has one. */
  entry;
  shared;
  secrets;
  env;
  id = randomUUID();
  groups = new ProcessGroups(() => this.watch());
  mount = { outside: "", inside: "" };
  located;
  watchdog;
  locks = [];
  /** Finds where the container sees the shared folder. If it does not, the one in the checkout may do. */
  locate() {
    this.located ??= this.entry.length > 0 ? this.findMount() : Promise.resolve();
    return this.located;
  }
  /** A path of ours, as the workload sees it. */
  inside(path) {
    return pathInside(path, this.mount);
  }
  checkRoom() {
    checkRoom(this.shared, "Free some space, or set output-dir to a folder on another disk.");
  }
  /** A new folder that the workload can write to. */
  folder(name) {
    const path = join3(this.shared, name);
    writingIn(this.shared, () => makeFolder(path));
    if (this.entry.length > 0) chmodSync(path, 511);
    return path;
  }
  write(name, text) {
    const path = join3(this.shared, name);
    writingIn(this.shared, () => {
      makeFolder(dirname(path));
      writeFileSync(path, text);
    });
    return path;
  }
  /** The words that run this bash. It sets its own environment, since a launcher may pass on none of ours. */
  script(name, body, lifetime = "run") {
    const preamble = [
      `export ${TAG}=${this.id}.${lifetime}`,
      `unset "\${!ROCPROF_@}"`,
      // A crash would leave its core file in the checkout.
      "ulimit -Sc 0",
      ...losesDirectory(this.launcher) ? [`cd ${quote(this.inside(this.cwd))} 2>/dev/null`] : []
    ];
    return ["bash", this.inside(this.write(`${name}.sh`, `${[...preamble, body].join("\n")}
`))];
  }
  run(argv, { lifetime = "run", timeoutMs, stop, onLines, writingTo } = {}) {
    const { settings, log, signal } = this.job;
    const tag = `${this.id}.${lifetime}`;
    log.transcript(masked(`$ ${join(argv)}`, this.secrets));
    return runChild({
      argv,
      cwd: this.cwd,
      env: { ...this.env, [TAG]: tag },
      timeoutMs: timeoutMs ?? settings.timeout,
      longestWaitMs: settings.timeout,
      signal,
      stop,
      output: new ChildOutput(log, this.secrets, onLines),
      onStart: this.groups.add,
      endStrays: (patience) => this.end(tag, { ...patience, writingTo: signal.aborted ? void 0 : writingTo }),
      mayLinger: lifetime === "preparation"
    }).finally(this.groups.forgetEmpty);
  }
  /** The standard output of a short bash command in the workload's container, or nothing if it failed. */
  query(command, args = [], entry = this.entry) {
    return this.outputOf([...entry, "bash", "-c", command, "bash", ...args], QUERY_TIMEOUT_MS);
  }
  /** Keeps these locks until the job's last process has ended, however the job ends. */
  hold(locks) {
    this.locks = locks;
    this.watchdog?.dismiss();
    this.watchdog = void 0;
    this.watch();
  }
  async close() {
    await this.end(this.id, AT_ONCE, this.groups.ids);
    this.groups.close();
    for (const lock of this.locks.splice(0)) closeSync(lock);
    this.watchdog?.dismiss();
    removeFolder(this.shared, this.job.log.progress);
  }
  share(parent, prefix) {
    const folder = writingIn(parent, () => {
      makeFolder(parent);
      return mkdtempSync(join3(parent, prefix));
    });
    if (this.entry.length > 0) chmodSync(folder, 493);
    return folder;
  }
  async findMount() {
    const find = async (folder) => parseMount(await this.query(FIND_FOLDER, [folder]));
    let mount = await find(this.shared);
    if (!mount && this.job.settings.outputDir === void 0) {
      const inCheckout = this.share(this.cwd, ".rocprof-gate-");
      writeFileSync(join3(inCheckout, ".gitignore"), "*\n");
      mount = await find(inCheckout);
      removeFolder(mount ? this.shared : inCheckout, this.job.log.progress);
      if (mount) this.shared = inCheckout;
    }
    this.mount = mount ?? this.mount;
  }
  /** One command line for this host, and one for the container. */
  enders(tag, patience, groups) {
    const writingTo = patience.writingTo && this.inside(patience.writingTo);
    const inContainer = [...this.entry, ...strayEnder(tag, { ...patience, writingTo })];
    return [strayEnder(tag, patience, groups), ...this.entry.length > 0 ? [inContainer] : []];
  }
  async end(tag, patience, groups) {
    const { settings, signal } = this.job;
    const timeout = patience.beforeTermMs + patience.beforeKillMs + QUERY_TIMEOUT_MS;
    const [limit, cancel] = patience.writingTo ? [timeout + settings.timeout, signal] : [timeout, void 0];
    await Promise.all(this.enders(tag, patience, groups).map((argv) => this.outputOf(argv, Math.ceil(limit), cancel)));
  }
  /** The watchdog keeps the locks, so that the next job waits until the workload has gone. */
  watch() {
    this.watchdog ??= startWatchdog({ locks: this.locks, cwd: this.cwd, env: this.env });
    const ending = this.enders(this.id, AT_ONCE, this.groups.ids).map(join).join(" & ");
    this.watchdog.ifKilled(`${ending}; wait; ${join(["rm", "-rf", this.shared, this.job.workDir])}`);
  }
  outputOf([program = "", ...args], timeout, signal) {
    const options = {
      cwd: this.cwd,
      env: this.env,
      timeout,
      signal,
      killSignal: "SIGKILL",
      maxBuffer: 1 << 26
    };
    return new Promise((done) => {
      execFile(program, args, options, (error, stdout) => done(error ? void 0 : stdout)).stdin?.end();
    });
  }
};

export {
  BASH,
  describeWorkload,
  succeeded,
  CANCELLED,
  lastOutput,
  endingOf,
  failureOf,
  ask,
  DESCRIBE_GPUS,
  visibleGpus,
  ROCM_FOLDERS,
  findProfiler,
  slotsUsed,
  planPasses,
  planGroups,
  selectCounters,
  ListingCrashed,
  listCounters,
  Workspace
};
