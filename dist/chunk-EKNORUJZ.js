import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  join,
  masked,
  quote,
  secretsIn,
  split,
  workloadEnvironment
} from "./chunk-AC646F5A.js";
import {
  suggest
} from "./chunk-OFEJ3NFI.js";
import {
  TRACED_QUANTITIES,
  isMetric
} from "./chunk-LEPYVTIL.js";
import {
  blockOf,
  findTarget
} from "./chunk-JDB4334M.js";
import {
  array,
  looseObject,
  object,
  optional,
  parse,
  string,
  union
} from "./chunk-54CZILRN.js";
import {
  groupBy
} from "./chunk-AXPIPRA2.js";
import {
  removeFolder
} from "./chunk-JDNUJW2Y.js";
import {
  UserError,
  messageOf
} from "./chunk-MPLRI6NH.js";
import {
  clip,
  terminalSafe
} from "./chunk-VHGCD5Y3.js";

// src/measure/selection.ts
import { resolve } from "node:path";

// src/measure/counter-file.ts
import { readFileSync, statSync } from "node:fs";
var MAX_BYTES = 1 << 20;
var names = union([string(), array(string())]);
var jobs = array(looseObject({ pmc: optional(names, []), pmc_groups: optional(array(names), []) }));
var structured = object({ jobs: optional(jobs, []), metrics: optional(jobs, []) });
var FILTER = /^\s*(kernel|range)\s*:|kernel_(include_regex|exclude_regex|iteration_range)/m;
async function listsIn(path, text) {
  if (!/\.(json|ya?ml)$/.test(path)) return text.match(/(?<=pmc\s*:).*/g) ?? [];
  const { load } = await import("./js-yaml-4AY4PVNN.js");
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
  const text = new TextDecoder().decode(readFileSync(path)).replace(/(^|\s)#.*/g, "$1");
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

// src/measure/selection.ts
var SETS = ["auto", "full", "roofline", "none"];
var MAX_COUNTERS = 1e3;
var isCounterName = (word) => /^[A-Za-z]\w*$/.test(word) && /[A-Z]/.test(word);
async function selectCounters({
  counters,
  rules = [],
  workingDirectory = "."
}) {
  const isFile = /\/|\.(txt|json|ya?ml)$/.test(counters);
  const words = isFile ? await readCounterFile(resolve(workingDirectory, counters)) : counters.split(/[\s,]+/);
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

// src/measure/profiler.ts
import { resolve as resolve2 } from "node:path";

// src/measure/ask.ts
import { existsSync, readdirSync, readFileSync as readFileSync2 } from "node:fs";
import { hostname } from "node:os";
import { join as join2 } from "node:path";

// src/measure/child.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
var GRACE_MS = { cancelled: 3e3, "timed out": 1e4, exited: 3e4 };
var DRAIN_MS = 200;
var succeeded = ({ ending, code }) => ending === "exited" && code === 0;
function signalGroup(pid, signal) {
  try {
    process.kill(-pid, signal);
  } catch {
  }
}
async function within(ms, event, signal) {
  const settled = new AbortController();
  const timer = delay(ms, false, { signal: AbortSignal.any([settled.signal, signal ?? settled.signal]) });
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
  const [exited, closed] = [once(child, "exit"), once(child, "close")];
  const pipes = [child.stdout, child.stderr];
  for (const pipe of pipes) output.follow(pipe);
  const ending = await within(timeoutMs, exited, signal) ? "exited" : signal.aborted ? "cancelled" : "timed out";
  const wallNs = Math.round((performance.now() - started) * 1e6);
  if (ending !== "exited" || !rest.mayLinger) {
    signalGroup(pid, "SIGTERM");
    await Promise.all([within(GRACE_MS[ending], exited), rest.endStrays(GRACE_MS[ending])]);
    signalGroup(pid, "SIGKILL");
  }
  await within(DRAIN_MS, closed);
  for (const handle of [child, ...pipes]) handle.unref();
  output.finish();
  return { ending, code: child.exitCode, signal: child.signalCode, wallNs, tail: output.tail };
}

// src/measure/failure.ts
var LAST_LINES = 20;
var LINE_LENGTH = 300;
var CANCELLED = "The measurement was cancelled, so nothing was judged or recorded.";
var KNOWN_OUTPUT = [
  [
    /outside of valid rocprofiler configuration period/,
    "The workload brings its own ROCm, as PyTorch wheels do. Set rocprofv3 to the one from that ROCm."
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
var PROFILER_CHATTER = /^[EWI]\d{8} .*(Opened result file|\[rocprofv3\] (tool|output|'))|^\s*$/;
function lastOutput({ tail }) {
  const lines = terminalSafe(tail).split("\n").filter((line) => !PROFILER_CHATTER.test(line)).slice(-LAST_LINES).map((line) => `| ${clip(line, LINE_LENGTH)}`);
  return lines.length > 0 ? `
Its last output:
${lines.join("\n")}` : "";
}
function endingOf({ ending, code, signal }, timeoutMs) {
  if (ending === "timed out") return `was stopped at the timeout of ${timeoutMs / 1e3}s`;
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}
function failureMessage(subject, finished, timeoutMs, remedy) {
  if (finished.ending === "cancelled") return CANCELLED + lastOutput(finished);
  const advice = finished.ending === "timed out" ? "Raise timeout if it needs longer." : KNOWN_OUTPUT.find(([pattern]) => pattern.test(finished.tail))?.[1] ?? remedy;
  return `${subject} ${endingOf(finished, timeoutMs)}. ${advice}${lastOutput(finished)}`;
}

// src/measure/ask.ts
async function ask(workspace, workload, script) {
  const name = `question-${readdirSync(workspace.shared).length}`;
  const folder = workspace.folder(name);
  const body = `cd ${quote(folder)} && : >"host-$HOSTNAME" || exit
mkdir first 2>/dev/null || exit 0
${script}
exit 0`;
  const finished = await workspace.run(workload.through(workspace.script(name, body)));
  const has = (file) => existsSync(join2(folder, file));
  if (!succeeded(finished) || !has("first")) {
    const remedy = `Check its options, and that every rank and container can write to ${workspace.shared}. If not, set output-dir to a folder that they all share.`;
    const subject = workload.through([]).length > 0 ? "The launcher" : "The query of rocprofv3";
    throw new UserError(failureMessage(subject, finished, workspace.job.settings.timeout, remedy));
  }
  const answer = (file) => has(file) ? readFileSync2(join2(folder, file), "utf8") : "";
  return { finished, answer, ranHere: has(`host-${hostname()}`) };
}

// src/measure/profiler.ts
var NEEDED_OPTIONS = ["--kernel-trace", "--output-format", "--pmc"];
var USUAL_PLACES = `rocprofv3 "\${ROCM_PATH:-/opt/rocm}/bin/rocprofv3" /opt/rocm/bin/rocprofv3`;
var probe = (places) => `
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
    given ? `rocprofv3 was not found at ${given}${where}, or is not executable. Correct the rocprofv3 setting.` : `rocprofv3 was not found${where} on PATH, under ROCM_PATH or in /opt/rocm/bin. Install ROCm 6.3 or later (the package rocprofiler-sdk), or set rocprofv3 to its path.`
  );
}
async function findProfiler(workspace, workload, setting) {
  const given = setting?.includes("/") ? resolve2(setting) : setting;
  const { finished, answer, ranHere } = await ask(workspace, workload, probe(given ? quote(given) : USUAL_PLACES));
  const path = answer("path").trim();
  if (path === "") throw notFound(given, workspace.launcher);
  const { format, options } = parseHelp(answer("help"));
  if (options.size === 0) {
    throw new UserError(`"${path} --help" listed no options. Repair the ROCm installation.${lastOutput(finished)}`);
  }
  const lacking = NEEDED_OPTIONS.find((option) => !options.has(option));
  if (lacking) throw new UserError(`${path} has no ${lacking} option. Use the rocprofv3 of ROCm 6.3 or later.`);
  if (format === "rocpd" && !process.getBuiltinModule("node:sqlite")) {
    throw new UserError(
      `${path} writes only rocpd, which Node ${process.versions.node} cannot read. Use Node 22.13 or later.`
    );
  }
  const remote = workload.ranked && workspace.entry.length === 0 && !ranHere;
  return { path, rocm: rocmOf(answer("version"), answer("release"), options), format, options, remote };
}

// src/measure/pack.ts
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

// src/measure/plan.ts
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
function planPasses({ set, names: names2 }, targetName) {
  const target = findTarget(targetName) ?? genericTarget(names2);
  const known = names2.filter((name) => target.counters.has(name));
  const unknown = names2.filter((name) => !target.counters.has(name));
  const passes = [...pack([...groupsOf(set, target), ...singly(known)], target), ...singly(unknown)];
  return passes.map((counters, at) => ({
    counters,
    screens: at === 0 || counters.some((name) => names2.includes(name))
  }));
}

// src/measure/launcher.ts
import { basename as basename2 } from "node:path";

// src/measure/rank-launchers.ts
import { statSync as statSync2 } from "node:fs";
import { basename, delimiter, resolve as resolve3 } from "node:path";
var isRankLauncher = (word) => /^(mpirun|mpiexec|srun|aprun|jsrun)(\.(openmpi|mpich|hydra))?$/.test(basename(word));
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
  if (!isRankLauncher(words[launcher] ?? "") || words.includes(":")) return void 0;
  let mayBeValue = false;
  for (let at = launcher + 1; at < words.length; at++) {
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
function torchWorkers(words) {
  const [command = ""] = words.join(" ").split("#");
  const asked = /\b(?:torchrun|torch\.distributed\.(?:run|launch)) .*?--nproc[-_]per[-_]node[= ]["']?(\d+)/.exec(
    command
  );
  return asked ? Number(asked[1]) : void 0;
}

// src/measure/launcher.ts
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
  const words = Array.isArray(program) ? program : (singleCommand(program) ?? []).map(({ word }) => word);
  return { ...workload, workers: workload.ranked ? void 0 : torchWorkers(words) };
}

// src/measure/gpus.ts
import { readdirSync as readdirSync2, readFileSync as readFileSync3 } from "node:fs";
import { join as join3 } from "node:path";
var TOPOLOGY = "/sys/class/kfd/kfd/topology/nodes";
function readNode(folder) {
  let text;
  try {
    text = readFileSync3(join3(folder, "properties"), "utf8");
  } catch {
    return [];
  }
  const property = (name) => BigInt(new RegExp(`^${name} (\\d+)`, "m").exec(text)?.[1] ?? 0);
  if (property("simd_count") === 0n) return [];
  const version = property("gfx_target_version");
  return [
    {
      renderNode: `renderD${property("drm_render_minor")}`,
      target: `gfx${version / 10000n}${(version / 100n % 100n).toString(16)}${(version % 100n).toString(16)}`,
      uuid: `GPU-${property("unique_id").toString(16).padStart(16, "0")}`
    }
  ];
}
function hostGpus(topology = TOPOLOGY) {
  let nodes;
  try {
    nodes = readdirSync2(topology);
  } catch {
    return [];
  }
  return nodes.sort((a, b) => Number(a) - Number(b)).flatMap((node) => readNode(join3(topology, node)));
}
function filtersIn(env) {
  const filters = [
    env.ROCR_VISIBLE_DEVICES,
    env.HIP_VISIBLE_DEVICES || env.CUDA_VISIBLE_DEVICES || env.GPU_DEVICE_ORDINAL
  ];
  return filters.flatMap((filter) => filter ? [filter.split(",").map((item) => item.trim())] : []);
}
function visibleGpus(env, gpus = hostGpus()) {
  const filters = filtersIn(env);
  const named = gpus.length > 0 ? gpus : (filters.shift() ?? []).map((item) => ({ renderNode: item, uuid: item }));
  const visible = filters.reduce(
    (left, filter) => filter.flatMap((item) => left.find(({ uuid }, at) => item === uuid || item === String(at)) ?? []),
    named
  );
  return [...new Set(visible.map(({ renderNode }) => renderNode.replace(/[^\w-]/g, "_")))].sort();
}

// src/measure/workspace.ts
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, mkdtempSync, statSync as statSync3, writeFileSync } from "node:fs";
import { dirname, join as join4, resolve as resolve4 } from "node:path";

// src/measure/output.ts
var HEAD_LENGTH = 1 << 20;
var TAIL_LENGTH = 1 << 16;
var ChildOutput = class {
  constructor(log, secrets) {
    this.log = log;
    this.secrets = secrets;
  }
  log;
  secrets;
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
      release(pending.length > TAIL_LENGTH ? pending.length - longestSecret : pending.lastIndexOf("\n") + 1);
    });
    this.flushes.push(() => release(pending.length));
  }
  finish() {
    for (const flush of this.flushes) flush();
    const unlogged = this.length - this.logged;
    if (unlogged > this.tail.length) this.log.detail(`[${unlogged - this.tail.length} characters left out]`);
    if (unlogged > 0) this.log.detail(this.tail.slice(-unlogged).trimEnd());
  }
  add(text) {
    if (text === "") return;
    if (this.length < HEAD_LENGTH) {
      this.log.detail(text.replace(/\n$/, ""));
      this.logged += text.length;
    }
    this.length += text.length;
    this.tail = (this.tail + text).slice(-TAIL_LENGTH);
  }
};

// src/measure/workspace.ts
var TAG = "GPU_GATE_PROCESS_TAG";
var QUERY_TIMEOUT_MS = 2e4;
var END_TAGGED = `
tagged() { grep -ls "${TAG}=$1" /proc/[0-9]*/environ | cut -d/ -f3; }
signal=TERM
for ((tenths = $2; tenths > -10; tenths--)); do
  pids=$(tagged "$1")
  [ -n "$pids" ] || exit 0
  ((tenths > 0)) || signal=KILL
  kill -s "$signal" $pids 2>/dev/null
  signal=0
  sleep 0.1
done`;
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
    const parent = resolve4(settings.outputDir ?? workDir);
    mkdirSync(parent, { recursive: true });
    this.shared = mkdtempSync(join4(parent, "rocprof-gate-"));
    if (this.entry.length > 0) chmodSync(this.shared, 493);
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
  /** A new folder that the workload can write to. */
  folder(name) {
    const path = join4(this.shared, name);
    mkdirSync(path, { recursive: true });
    if (this.entry.length > 0) chmodSync(path, 511);
    return path;
  }
  write(name, text) {
    const path = join4(this.shared, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }
  /** The words that run this bash. It sets its own environment, since a launcher may pass on none of ours. */
  script(name, body, lifetime = "run") {
    const preamble = [
      `export ${TAG}=${this.id}.${lifetime}`,
      `unset "\${!ROCPROF_@}"`,
      // A crash would leave its core file in the checkout.
      "ulimit -Sc 0",
      ...losesDirectory(this.launcher) ? [`cd ${quote(this.cwd)} 2>/dev/null`] : []
    ];
    return ["bash", this.write(`${name}.sh`, `${[...preamble, body].join("\n")}
`)];
  }
  run(argv, lifetime = "run") {
    const { settings, log, signal } = this.job;
    const tag = `${this.id}.${lifetime}`;
    log.detail(masked(`$ ${join(argv)}`, this.secrets));
    return runChild({
      argv,
      cwd: this.cwd,
      env: { ...this.env, [TAG]: tag },
      timeoutMs: settings.timeout,
      signal,
      output: new ChildOutput(log, this.secrets),
      endStrays: (graceMs) => this.endTagged(tag, graceMs),
      mayLinger: lifetime === "preparation"
    });
  }
  /** The standard output of a short bash command in the workload's container, or nothing if it failed. */
  query(command, args = [], entry = this.entry, timeout = QUERY_TIMEOUT_MS) {
    const [program = "", ...words] = [...entry, "bash", "-c", command, "bash", ...args];
    const options = { cwd: this.cwd, env: this.env, timeout, killSignal: "SIGKILL", maxBuffer: 1 << 26 };
    return new Promise((done) => {
      execFile(program, words, options, (error, stdout) => done(error ? void 0 : stdout)).stdin?.end();
    });
  }
  async close() {
    await this.endTagged(this.id, 2e3);
    removeFolder(this.shared, this.job.log.progress);
  }
  async endTagged(tag, graceMs) {
    const places = this.entry.length > 0 ? [[], this.entry] : [[]];
    const args = [tag, String(graceMs / 100)];
    await Promise.all(places.map((entry) => this.query(END_TAGGED, args, entry, graceMs + QUERY_TIMEOUT_MS)));
  }
};

export {
  succeeded,
  CANCELLED,
  lastOutput,
  endingOf,
  failureMessage,
  BASH,
  describeWorkload,
  hostGpus,
  visibleGpus,
  selectCounters,
  ask,
  findProfiler,
  Workspace,
  slotsUsed,
  planPasses
};
