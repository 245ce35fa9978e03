import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  NODE_RESET,
  canMultiplex,
  findMonitor,
  firmwareHazard,
  iterationOptions,
  kernelOptions,
  mayResetNode,
  multiplex,
  parseIterations,
  planRotation,
  readOrder,
  safeguards,
  selectKernels,
  watching
} from "./measure.collectors.multiplexing.shared.js";
import {
  BASH,
  CANCELLED,
  DESCRIBE_GPUS,
  Workspace,
  describeWorkload,
  endingOf,
  failureOf,
  findProfiler,
  lastOutput,
  listCounters,
  planGroups,
  planPasses,
  selectCounters,
  succeeded,
  visibleGpus
} from "./measure.counters.counter-file.shared.js";
import {
  readRun
} from "./formats.read.shared.js";
import {
  judge
} from "./compare.judge.shared.js";
import {
  hasOtherCounts,
  leastHotNs
} from "./compare.causes.kernel.shared.js";
import {
  ProfileView
} from "./metrics.profile-view.shared.js";
import {
  mergeProfiles
} from "./profile.changed-builds.shared.js";
import {
  matchesPattern
} from "./profile.pattern.shared.js";
import {
  median
} from "./stats.order.shared.js";
import {
  join,
  quote
} from "./shlex.shlex.shared.js";
import {
  isAtLeast
} from "./hardware.versions.shared.js";
import {
  roleOf
} from "./profile.names.shared.js";
import {
  NoKernels
} from "./formats.errors.shared.js";
import {
  counterNames,
  emptyProfile,
  rankCount
} from "./hardware.device.shared.js";
import {
  suggest
} from "./config.figures.shared.js";
import {
  require_ms
} from "./ms.index.shared.js";
import {
  oneLine
} from "./report.escape.shared.js";
import {
  TRACED_QUANTITIES
} from "./metrics.catalog.shared.js";
import {
  findTarget
} from "./counters.gfx908.shared.js";
import {
  maxBy,
  sumBy
} from "./collections.shared.js";
import {
  openLocked
} from "./system.lock.shared.js";
import {
  makeFolder
} from "./system.files.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";
import {
  __toESM
} from "./runtime.shared.js";

// src/compare/outlook.ts
function outlook(history, candidate, settings) {
  const { verdict, kernels, findings, graded, uncounted, sides } = judge(history, candidate, settings);
  const blockers = graded.filter(({ mayBlock }) => mayBlock);
  const hasMoved = kernels.some(
    ({ own, status }) => own.isHot && (!["unchanged", "unjudged"].includes(status) || sides && hasOtherCounts(sides, own.pair))
  ) || findings.some(({ kind, level }) => level === "fail" || kind === "new" && level === "warn");
  return {
    verdict,
    isUnsettled: blockers.some(({ isUnsettled }) => isUnsettled),
    looksSlower: blockers.some(({ looksSlower }) => looksSlower) || findings.some(({ level, unsure }) => level === "fail" || unsure),
    hasMoved,
    lacksCounters: uncounted.length > 0
  };
}

// src/measure/figures.ts
import { stripVTControlCharacters } from "node:util";
var LONGEST_LINE = 1e4;
var GROUPED_BY_COMMAS = /(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?![\d,]?\d)/g;
var withoutCommas = (text) => text.replace(GROUPED_BY_COMMAS, (digits) => digits.replaceAll(",", ""));
function parseNumber(text) {
  const plain = withoutCommas(text.trim().replace(/[%x.,;:)]+$/, "")).replace(/(?<=\d)[_'\s](?=\d{3})/g, "").replace(/\.(?=\d{3}[.,])|(?<=\.\d{3})\.(?=\d{3}$)/g, "").replace(",", ".");
  const value = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value : void 0;
}
var FigureReader = class {
  values = /* @__PURE__ */ new Map();
  patterns;
  constructor(figures = {}) {
    this.patterns = Object.entries(figures).map(([name, { pattern }]) => [name, new RegExp(pattern)]);
  }
  read(text) {
    if (this.patterns.length === 0) return;
    const lines = stripVTControlCharacters(text).split(/[\r\n]+/).filter((line) => line.length <= LONGEST_LINE);
    for (const [name, pattern] of this.patterns) {
      const mindsCommas = pattern.source.includes(",");
      for (let at = lines.length - 1; at >= 0; at--) {
        const line = lines[at] ?? "";
        const match = pattern.exec(mindsCommas || !line.includes(",") ? line : withoutCommas(line))?.[1];
        const value = match === void 0 ? void 0 : parseNumber(match);
        if (value === void 0) continue;
        this.values.set(name, value);
        break;
      }
    }
  }
  get found() {
    return this.values.size > 0 ? Object.fromEntries(this.values) : void 0;
  }
  get missing() {
    return this.patterns.map(([name]) => name).filter((name) => !this.values.has(name));
  }
};

// src/measure/launchers/ranks.ts
import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
var TRACE = /_(kernel_trace\.csv|results\.db)$/;
var filesUnder = (folder) => readdirSync(folder, { recursive: true, encoding: "utf8" });
var numbers = (names, pattern) => names.flatMap((name) => pattern.exec(name)?.[1] ?? []).map(Number);
function lostProcesses(output, scratch) {
  const written = new Set(numbers(output, /(?:^|\/)(\d+)_\w+\.\w+$/));
  return numbers(scratch, /\.rocprofv3\/\d+-(\d+)-kernel\w*\.dat$/).filter((pid) => !written.has(pid)).length;
}
function missingProcesses(outputFolder, scratchFolder) {
  const [output, scratch] = [filesUnder(outputFolder), filesUnder(scratchFolder)];
  const traces = output.filter((file) => TRACE.test(file));
  const measured = new Set(
    numbers(
      traces.map((file) => basename(dirname(file))),
      /^rank_(\d+)$/
    )
  );
  const started = numbers(output, /^rank_(\d+)$/).map((rank) => rank + 1);
  const size = maxBy([...started, ...numbers(scratch, /\/size-(\d+)$/)], (each) => each) ?? 0;
  const ranks = measured.size === 0 ? [] : Array.from({ length: size }, (_, rank) => rank);
  const missing = ranks.filter((rank) => !measured.has(rank));
  if (missing.length > 0) {
    const which = `${missing.length > 1 ? "Ranks" : "Rank"} ${missing.slice(0, 16).join(", ")}`;
    return new UserError(
      `${which} of ${size} left no kernels. Check that every rank uses a GPU, ends normally, and sees output-dir at the same path.`
    );
  }
  const lost = lostProcesses(output, scratch);
  if (lost === 0) return void 0;
  return new UserError(
    `${lost} of ${lost + traces.length} processes launched kernels and left no output. One that gets SIGKILL or calls _exit writes nothing: stop it with SIGTERM, and wait for it.`
  );
}
function tracedProcesses(outputFolder) {
  return filesUnder(outputFolder).filter((file) => TRACE.test(file)).length;
}

// src/measure/machine/disturbance.ts
var IDLE_PERCENT = 5;
var THROTTLED_SHARE = 0.01;
var TOO_HOT_C = 100;
function othersAtWork(before, after) {
  const working = (before.busyPercent ?? 100) >= IDLE_PERCENT ? before.processes : [];
  const arrived = after?.processes.filter((name) => !before.processes.includes(name)) ?? [];
  return [
    ...working.map((name) => ({ name, busyPercent: before.busyPercent })),
    ...arrived.map((name) => ({ name, busyPercent: after?.busyPercent }))
  ];
}
function othersBusyPercent(before, after) {
  return maxBy(othersAtWork(before, after), ({ busyPercent }) => busyPercent ?? Number.NaN)?.busyPercent;
}
function disturbanceOf(before, during, after) {
  const [other] = othersAtWork(before, after);
  if (other) return `another process used the GPU: ${other.name.slice(-80)}`;
  const grown = (key) => (after?.[key] ?? Number.NaN) - (before[key] ?? Number.NaN);
  if (grown("hotTicks") > THROTTLED_SHARE * (grown("ticks") || 0)) return "the GPU was throttled by heat";
  if (before.throttled && (before.busyPercent ?? 0) < IDLE_PERCENT) return "the GPU was throttled even when idle";
  const hottest = Math.max(...[before, ...during, after].map((reading) => reading?.temperatureC ?? 0));
  return hottest >= TOO_HOT_C ? `the GPU reached ${hottest} \xB0C` : void 0;
}
function judgeMachine({ before, during, after }, profile) {
  const usesAll = rankCount(profile) >= before.length;
  const isOurs = ({ address }) => usesAll || address !== void 0 && address === profile.environment.pciAddress;
  const ours = before.flatMap(
    (first, at) => isOurs(first) ? [{ first, middle: during.flatMap((sample) => sample[at] ?? []), last: after[at] }] : []
  );
  if (ours.length === 0) return {};
  const loaded = ours.flatMap(({ middle }) => middle).filter(({ busyPercent = 0 }) => busyPercent >= 50);
  const middleOf = (key) => {
    const values = loaded.flatMap((reading) => reading[key] ?? []);
    return values.length > 0 ? median(values) : void 0;
  };
  const all = ours.flatMap(({ first, middle, last }) => [first, ...middle, last ?? first]);
  const temperatureC = maxBy(all, (reading) => reading.temperatureC ?? 0)?.temperatureC;
  const othersBusy = ours.flatMap(({ first, last }) => othersBusyPercent(first, last) ?? []);
  const state = { clockMHz: middleOf("clockMHz"), powerW: middleOf("powerW"), temperatureC };
  return {
    machine: { ...state, othersBusyPercent: maxBy(othersBusy, (percent) => percent) },
    disturbed: ours.map(({ first, middle, last }) => disturbanceOf(first, middle, last)).find(Boolean)
  };
}

// src/measure/collectors/timing.ts
var RUNS_TO_RECORD = 3;
var RUNS_TO_BLOCK = 2;
var MOST_REPEATS = 3;
var NO_RANGES = "No kernel ran inside a range. A script that sets PYTHONPATH must keep its old value, and Python must not get -I, -E or -S.";
var Timing = class {
  constructor(side) {
    this.side = side;
  }
  side;
  repeats = 0;
  processes;
  next(situation) {
    const { record, hasBaseline, canAffordRun } = situation;
    const { profile, settings } = this.side;
    const runs = profile.runs.length;
    const step = (purpose, wanted) => {
      const executions = Math.max(1, Math.min(wanted, settings.maxRuns) - runs);
      return { label: "timing", purpose, executions, take: () => this.take() };
    };
    const usual = record && settings.judge === "time" ? RUNS_TO_RECORD : 1;
    if (runs === 0) return step("judge", usual);
    if (runs >= settings.maxRuns) return void 0;
    const undisturbed = profile.runs.filter(({ disturbed }) => disturbed === void 0).length;
    if (usual > 1 && (runs < RUNS_TO_BLOCK || canAffordRun && undisturbed < usual)) return step("judge", usual);
    if (!hasBaseline) return void 0;
    const { isUnsettled, verdict } = situation.outlook;
    const blocks = verdict === "regression";
    const isClear = !blocks && !isUnsettled && verdict !== "inconclusive";
    if (runs < RUNS_TO_BLOCK && settings.judge === "time" && !isClear) return step("settle", 1);
    return isUnsettled && !blocks && canAffordRun ? step("settle", 1) : void 0;
  }
  async take() {
    const { side } = this;
    const run = await this.time();
    const { disturbed, wallNs = 0 } = run.runs[0] ?? {};
    const repeat = disturbed !== void 0 && this.repeats < MOST_REPEATS && side.canAfford(wallNs / 1e6);
    if (disturbed) side.say(`That run was disturbed, and is ${repeat ? "repeated" : "marked"}: ${oneLine(disturbed)}.`);
    if (repeat) this.repeats++;
    else side.add(run);
  }
  async time() {
    const { side } = this;
    const { settings, monitor, profiler } = side;
    const figures = new FigureReader(settings.figures);
    let watch2;
    const execution = await side.execute({
      kind: "run",
      options: ["--kernel-trace", "--memory-copy-trace"].filter((option) => profiler.options.has(option)),
      onLines: (text) => figures.read(text),
      async around(run) {
        const [result, readings] = await watching(monitor, run);
        watch2 = readings;
        return result;
      }
    });
    const profile = this.whole(execution);
    side.timedOutput = execution.raw;
    const { operators, pytestRanges } = settings;
    const lacksRanges = (operators || pytestRanges) && profile.launches.every(({ range }) => range === void 0);
    const warnings = [
      ...profile.warnings,
      ...lacksRanges ? [NO_RANGES] : [],
      ...figures.missing.map((name) => `The pattern of the figure ${name} found no number in the workload's output.`)
    ];
    const state = {
      wallNs: execution.finished.wallNs,
      figures: figures.found,
      ...watch2 && judgeMachine(watch2, profile)
    };
    return { ...profile, runs: profile.runs.map((run) => ({ ...run, ...state })), hostRuns: [], warnings };
  }
  /** Throws unless the workload succeeded and all its processes were measured. */
  whole({ finished, fatal, profile, flaw, raw }) {
    const { side } = this;
    if (!succeeded(finished) || flaw || !profile) {
      if (profile) side.add({ ...profile, hostRuns: [] });
      const remedy = fatal.reason ?? "Fix it, or run it by itself to see whether it fails without rocprofv3 too.";
      if (!succeeded(finished))
        throw failureOf(side.isBase ? "The base build (baseline-run)" : "The workload", finished, remedy);
      throw new UserError(side.about(flaw?.message ?? ""), lastOutput(finished));
    }
    const isRisky = mayResetNode(side.profiler, [profile.environment, ...side.profiler.gpus]);
    if (isRisky && rankCount(profile) > new Set(side.profiler.hosts).size && !side.settings.allowNodeReset)
      throw new UserError(NODE_RESET);
    const now = tracedProcesses(raw);
    this.processes ??= now;
    const { workers = 0 } = side.workload;
    if (now < workers) {
      throw new UserError(
        `The launcher started ${workers} workers and ${now} left kernels, so a rank is missing. Check that every worker uses a GPU and ends normally: one that is killed or calls _exit writes nothing.`
      );
    }
    if (now !== this.processes && rankCount(profile) !== rankCount(side.profile) && side.profile.runs.length > 0) {
      throw new UserError(
        `${this.processes} processes launched kernels in the first run and ${now} in a later one, so a rank is missing. Check that every worker ends normally, and fill compile caches in setup.`
      );
    }
    return profile;
  }
};
var timing = (side) => new Timing(side);

// src/gate/measuring/measure.ts
import { randomUUID } from "node:crypto";

// src/measure/builds.ts
async function findBuilds(workspace) {
  const { command, run, rocprofv3, baselineRun, baselineRocprofv3 } = workspace.job.settings;
  const program = command ?? run;
  if (program === void 0) {
    throw new UserError("There is no workload to measure. Set run to a bash script, or give a command after --.");
  }
  if (baselineRocprofv3 !== void 0 && baselineRun === void 0) {
    throw new UserError(
      "baseline-rocprofv3 is set without baseline-run. Set baseline-run to the script that it should profile."
    );
  }
  const workload = describeWorkload(workspace.launcher, program, workspace.cwd);
  if (workload.through([]).some((word) => /\bsrun\b/.test(word)) && process.env.SLURM_JOB_ID === void 0) {
    workload.warnings.push(
      "srun ran outside an allocation, so each run may have had other GPUs. Measure inside sbatch or salloc."
    );
  }
  const candidate = { workspace, workload, profiler: await findProfiler(workspace, workload, rocprofv3) };
  if (baselineRun === void 0) return { candidate };
  const baseBuild = describeWorkload(workspace.launcher, baselineRun, workspace.cwd);
  const profiler = baselineRocprofv3 ? await findProfiler(workspace, baseBuild, baselineRocprofv3) : candidate.profiler;
  return { candidate, base: { workspace, workload: baseBuild, profiler } };
}

// src/measure/collectors/code.ts
import { readdirSync as readdirSync2, renameSync, rmSync, statfsSync, watch } from "node:fs";
import { join as join2 } from "node:path";
var DUMP = `[[ $scratch == *[[:space:]=]* ]] ||
  export LOADER_OPTIONS_APPEND="\${LOADER_OPTIONS_APPEND:+$LOADER_OPTIONS_APPEND }-dump-code -dump-dir=$scratch"`;
var DUMPED = /^amdcode\d+\.hsaco$/;
var LEAST_FREE_BYTES = 2 ** 29;
function savedIn(scratch) {
  const ranks = readdirSync2(scratch, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const files = ranks.flatMap(({ name }) => readdirSync2(join2(scratch, name)).map((file) => join2(scratch, name, file)));
  return files.filter((path) => path.endsWith(".hsaco"));
}
async function keepingDumps(run, scratch) {
  const watchers = /* @__PURE__ */ new Map();
  let kept = 0;
  const keep = (folder, file) => {
    if (!DUMPED.test(file)) return;
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < LEAST_FREE_BYTES) rmSync(join2(folder, file));
    else renameSync(join2(folder, file), join2(folder, `${kept++}.hsaco`));
  };
  const follow = (folder, appeared) => {
    if (watchers.has(folder)) return;
    const trying = (act) => {
      try {
        act();
      } catch {
      }
    };
    trying(() => {
      const watcher = watch(folder, (_, name) => trying(() => appeared(folder, name ?? "")));
      watchers.set(
        folder,
        watcher.on("error", () => {
        })
      );
      for (const name of readdirSync2(folder)) appeared(folder, name);
    });
  };
  follow(scratch, (_, rank) => follow(join2(scratch, rank), keep));
  try {
    return await run();
  } finally {
    for (const watcher of watchers.values()) watcher.close();
  }
}
var code = (side) => {
  let isWanted = true;
  const lacking = (why) => side.say(side.about(`Some machine code was not captured, and the timings stand: ${why}`));
  async function read({ profile, scratch }) {
    if (!profile) return;
    isWanted = false;
    try {
      const saved = savedIn(scratch);
      if (saved.length === 0) return lacking(`the runtime saved none in ${scratch}.`);
      const { readLoaded } = await import("./code.loaded.js");
      const found = await readLoaded(saved, profile, (error) => lacking(error.message));
      if (Object.keys(found).length > 0) side.add({ code: found });
      for (const path of saved) rmSync(path);
      const isLeftOut = ({ kernel }) => kernel.includes("(") && !Object.hasOwn(found, kernel);
      const missed = profile.launches.find(isLeftOut)?.kernel.slice(0, 100);
      if (missed) lacking(`no symbol reads as ${missed}. C++ names need c++filt, which is in binutils.`);
    } catch (error) {
      lacking(messageOf(error));
    }
  }
  const rider = { exports: [DUMP], around: keepingDumps, read };
  return { rideAlong: (kind) => kind === "run" && isWanted ? rider : void 0 };
};

// src/measure/counters/needed.ts
var SHARE_WORTH_PASSES = 0.05;
function neededKernels(profile, settings, isAuto) {
  const { rules = [], counterKernels = [], judge: judge2 } = settings;
  const view = new ProfileView(profile);
  const kernels = view.timedKernels().map(({ name, launches }) => ({ name, ns: view.mean("totalNs", launches) }));
  const working = kernels.filter(({ name }) => roleOf(name) !== "collective");
  const totalNs = sumBy(working, ({ ns }) => ns);
  const leastNs = leastHotNs(working.map(({ ns }) => ns));
  const patterns = [
    ...counterKernels.filter((pattern) => !pattern.startsWith("!")),
    ...rules.filter(({ metric = "time", level }) => level !== "ignore" && !TRACED_QUANTITIES.includes(metric)).map(({ kernel = "*" }) => kernel)
  ];
  const needs = /* @__PURE__ */ new Map();
  for (const { name, ns } of kernels) {
    const isHot = ns >= leastNs && roleOf(name) !== "collective";
    const isNamed = patterns.some((pattern) => matchesPattern(pattern, name));
    if (isHot || isNamed) needs.set(name, { share: ns / totalNs, isAskedFor: isNamed || !isAuto || judge2 === "work" });
  }
  return needs;
}
function areWorthPasses(needs) {
  return needs.some(({ isAskedFor }) => isAskedFor) || sumBy(needs, ({ share }) => share) >= SHARE_WORTH_PASSES;
}

// src/measure/collectors/trouble.ts
var START_UP_MS = 2e4;
var TIMES_THE_RUN = 5;
var DISPATCH_MS = 10;
function hangsAfterMs({ runs }) {
  const limits = runs.map(
    ({ wallNs = 0, calls }) => TIMES_THE_RUN * wallNs / 1e6 + DISPATCH_MS * sumBy(calls, (count) => count)
  );
  return Math.ceil(START_UP_MS + Math.max(0, ...limits));
}
function troubleWith({ finished, fatal, flaw }) {
  if (finished.ending === "cancelled") throw new UserError(CANCELLED);
  if (finished.ending === "timed out")
    return `seemed to hang, and was given up after ${Math.round(finished.timeoutMs / 1e3)}s.`;
  if (!succeeded(finished)) return `${endingOf(finished)}. ${fatal.reason ?? "The job's output has more."}`;
  return flaw && (flaw instanceof NoKernels ? "recorded no kernel." : `left unusable output: ${oneLine(flaw.message)}`);
}

// src/measure/collectors/counters.ts
var listed = (names) => names.slice(0, 24).join(", ") + (names.length > 24 ? ", \u2026" : "");
var Counters = class {
  constructor(side) {
    this.side = side;
    this.iterations = parseIterations(side.settings.counterIterations);
  }
  side;
  isPlanned = false;
  /** The multiplexed pass that comes next, if any. */
  rotating;
  pending = [];
  /** Those that the pending passes are for. */
  kernels = [];
  /** They are for small kernels alone, which only the comparison can show to matter. */
  isSpare = false;
  needs = /* @__PURE__ */ new Map();
  iterations;
  next(situation) {
    const { selection, profiler, profile } = this.side;
    const takesAll = situation.record || selection.set !== "auto";
    const pending = this.isPlanned ? this.pending : planPasses(selection, profile.environment.target ?? "gfx942");
    if (pending.length === 0) return void 0;
    const needed = pending.filter(({ screens }) => screens || takesAll).length;
    const step = (purpose, executions) => ({
      label: "counter pass",
      purpose,
      executions,
      take: () => this.take()
    });
    if (this.isPlanned ? this.rotating : canMultiplex(profiler)) return step("judge", 1);
    if (this.isSpare && !situation.record && !situation.outlook.lacksCounters) return void 0;
    if (needed > 0) return step("judge", needed);
    const { lacksCounters, hasMoved } = situation.outlook;
    return lacksCounters || hasMoved && situation.canAffordRun ? step("explain", pending.length) : void 0;
  }
  async take() {
    if (!this.isPlanned) await this.plan();
    if (this.rotating) return this.rotate(this.rotating.rotation, this.rotating.packed);
    const pass = this.pending.find(({ screens }) => screens) ?? this.pending[0];
    this.pending = this.pending.filter((each) => each !== pass);
    if (pass) await this.count(pass.counters);
  }
  async plan() {
    const { side } = this;
    const { selection, settings, profile, profiler } = side;
    const { target } = profile.environment;
    this.isPlanned = true;
    const hazard = firmwareHazard([profile.environment, ...profiler.gpus]);
    if (hazard) return side.warn(hazard);
    this.kernels = selectKernels(settings.counterKernels ?? [], this.allKernels());
    if (this.kernels.length === 0)
      return side.warn("counter-kernels matches no kernel, so no counters were collected.");
    this.needs = neededKernels(profile, settings, selection.set === "auto");
    const offered2 = (await side.listing())?.counters;
    const isOffered = (name) => offered2?.has(name) ?? true;
    const absent = planPasses(selection, target).flatMap(({ counters: counters2 }) => counters2.filter((name) => !isOffered(name)));
    if (absent.length > 0) side.warn(`rocprofv3 does not offer ${listed(absent)}.${this.hintFor(absent)}`);
    this.pending = planPasses(selection, target, isOffered);
    const packed = canMultiplex(profiler) && this.pending.length > 1 && planGroups(selection, target, isOffered);
    if (packed) await this.planRotation(packed, false);
  }
  async planRotation(packed, distrustsSamples) {
    const { timedOutput = "", settings } = this.side;
    const wish = {
      groups: packed.groups.length,
      selected: this.kernels,
      needed: this.kernels.filter((kernel) => this.needs.has(kernel)),
      iterations: this.iterations
    };
    const rotation = planRotation(await readOrder(timedOutput, settings.region), { ...wish, distrustsSamples });
    this.rotating = rotation && { rotation, packed };
  }
  async rotate(rotation, packed) {
    const { side } = this;
    this.rotating = void 0;
    const wanted = this.pending.flatMap(({ counters: counters2 }) => counters2);
    const execution = await multiplex(side, rotation, packed, wanted);
    const trouble = troubleWith(execution);
    if (trouble && this.isHopeless(execution)) return this.giveUp(trouble, []);
    if (trouble) return side.say(`The multiplexed pass ${trouble} Each group now gets a pass of its own.`);
    const { profile = emptyProfile() } = execution;
    const whole = new Set(profile.launches.map(({ kernel }) => kernel));
    if (whole.size > 0) this.keep(execution, wanted, wanted);
    const mayMatter = (kernel) => side.settings.judge === "work" && roleOf(kernel) === "compute";
    this.kernels = this.kernels.filter((kernel) => (this.needs.has(kernel) || mayMatter(kernel)) && !whole.has(kernel));
    const areWorth = (kernels) => areWorthPasses(kernels.flatMap((kernel) => this.needs.get(kernel) ?? []));
    this.isSpare = !areWorth(this.kernels);
    if (this.isSpare && !this.kernels.some(mayMatter)) this.pending = [];
    if (!this.isSpare && !areWorth(this.kernels.filter((kernel) => !rotation.sampled.has(kernel))))
      await this.planRotation(packed, true);
  }
  async count(counters2) {
    const filters = [...kernelOptions(this.kernels, this.allKernels()), ...iterationOptions(this.iterations)];
    const execute2 = (names) => this.side.execute({ kind: "pass", options: ["--kernel-trace", "--pmc", ...names, ...filters] });
    let execution = await execute2(counters2);
    const known = counters2.filter((name) => execution.fatal.found?.includes(name) ?? true);
    if (!succeeded(execution.finished) && known.length > 0 && known.length < counters2.length) {
      execution = await execute2(known);
    }
    const trouble = known.length > 0 && troubleWith(execution);
    if (!trouble) this.keep(execution, counters2, known);
    else if (this.isHopeless(execution)) this.giveUp(trouble, counters2);
    else this.side.warn(`A counter pass ${trouble} The timings stand. Not collected: ${listed(counters2)}.`);
  }
  /** After a hang, or where the GPU counts nothing, other passes would only cost as much again. */
  isHopeless({ finished, flaw }) {
    return finished.ending === "timed out" || (flaw?.message.includes("counted nothing") ?? false);
  }
  giveUp(trouble, asked) {
    const lost = [...asked, ...this.pending.splice(0).flatMap(({ counters: counters2 }) => counters2)];
    this.side.warn(
      `A counter pass ${trouble} The timings stand, and no other pass is tried. Not collected: ${listed(lost)}.`
    );
  }
  keep({ profile = emptyProfile() }, asked, known) {
    const { side } = this;
    side.add({ ...profile, runs: [], hostRuns: [] });
    const returned = counterNames(profile);
    const missing = asked.filter((name) => !returned.includes(name));
    if (missing.length === 0) return;
    const { counterIterations } = side.settings;
    const hint = counterIterations && returned.length === 0 && missing.every((name) => known.includes(name)) ? ` Check that the kernels run often enough for counter-iterations ${counterIterations}.` : this.hintFor(missing);
    side.warn(`rocprofv3 did not return ${listed(missing)}.${hint}`);
  }
  hintFor(missing) {
    const known = [...findTarget(this.side.profile.environment.target)?.counters.keys() ?? []];
    const typo = missing.find((name) => !known.includes(name));
    return typo && suggest(typo, known) || ' "rocprof-gate counters" lists what this GPU offers.';
  }
  allKernels() {
    return [...new Set(this.side.profile.launches.map(({ kernel }) => kernel))];
  }
};
var counters = (side) => new Counters(side);

// src/measure/collectors/host-calls.ts
var OPTIONS = ["--kernel-trace", "--hip-runtime-trace", "--hsa-trace", "--memory-copy-trace"];
var hostCalls = (side) => {
  let isWanted = side.settings.hostCalls;
  async function take() {
    isWanted = false;
    const read = (raw) => readRun(raw, { ...side.settings, region: void 0, isOneExecution: true });
    const execution = await side.execute({ kind: "host", options: OPTIONS, read });
    const trouble = troubleWith(execution);
    if (trouble) side.warn(`The run that traces host calls ${trouble} The timings stand, and no calls are compared.`);
    else side.add({ hostRuns: execution.profile?.hostRuns ?? [] });
  }
  return { next: () => isWanted ? { label: "host calls", purpose: "judge", executions: 1, take } : void 0 };
};

// src/measure/rocprofv3/sampling.ts
var SAMPLES_WANTED = 4e5;
var LEAST_CYCLES = 65536;
var LEAST_MICROSECONDS = 512;
var CONFIGURATION = /^\s*Method\s*:.*?(host_trap|stochastic).*\n\s*Unit\s*:.*\n\s*Min\w*_Interval\s*:\s*(\d+)\s*Max\w*_Interval\s*:\s*(\d+)/gim;
function offered(listing, target = "") {
  const blocks = listing.split(/^GPU\s*:/m).filter((block) => (/^name\s*:\s*(gfx\w+)/im.exec(block)?.[1] ?? target) === target);
  return [...blocks.join("\n").matchAll(CONFIGURATION)].map(([, method = "", least, most]) => ({
    method: method.toLowerCase(),
    least: Number(least),
    most: Number(most)
  }));
}
function samplingOptions(listing, environment, gpuTimeNs) {
  const { target, computeUnits = 300, clockMHz = 2e3 } = environment;
  const methods = offered(listing, target);
  const chosen = methods.find(({ method: method2 }) => method2 === "stochastic") ?? methods[0];
  if (!chosen) return void 0;
  const { method, least, most } = chosen;
  const microseconds = gpuTimeNs / 1e3 * computeUnits / SAMPLES_WANTED;
  const cycles = Math.max(microseconds * clockMHz, LEAST_CYCLES, least);
  const [unit, interval] = method === "stochastic" ? ["cycles", 2 ** Math.min(Math.ceil(Math.log2(cycles)), Math.floor(Math.log2(most)))] : ["time", Math.min(Math.ceil(Math.max(microseconds, LEAST_MICROSECONDS, least)), most)];
  const values = Object.entries({ method, unit, interval }).flatMap(([name, value]) => [
    `--pc-sampling-${name}`,
    `${value}`
  ]);
  return ["--pc-sampling-beta-enabled", ...values];
}

// src/measure/collectors/samples.ts
var MOST_KERNELS = 20;
async function optionsFor(side) {
  const { profiler, profile } = side;
  if (!isAtLeast(profiler.rocm, "7.0")) return "Before ROCm 7.0 it can hang the machine.";
  if (!profiler.options.has("--pc-sampling-method") || profiler.format !== "csv")
    return "This rocprofv3 cannot write samples.";
  const gpuTimeNs = sumBy(profile.runs[0]?.totalNs ?? [], (ns) => ns);
  const options = samplingOptions((await side.listing())?.text ?? "", profile.environment, gpuTimeNs);
  return options ?? '"rocprofv3 -L" lists no method for this GPU, whose driver or firmware may be too old.';
}
function ofHottest({ samples: samples2 = {} }, { launches }) {
  const timed = new Set(launches.map(({ kernel }) => kernel));
  const sampled = Object.entries(samples2).filter(([kernel]) => timed.has(kernel));
  const hottest = sampled.sort(([, a], [, b]) => b.total - a.total).slice(0, MOST_KERNELS);
  return hottest.length > 0 ? Object.fromEntries(hottest) : void 0;
}
var samples = (side) => {
  let isWanted = side.settings.pcSampling;
  async function take() {
    isWanted = false;
    const options = await optionsFor(side);
    if (typeof options === "string") return side.warn(`pc-sampling is set, and nothing was sampled. ${options}`);
    const execution = await side.execute({ kind: "samples", options: ["--kernel-trace", ...options] });
    const trouble = troubleWith(execution);
    const taken = execution.profile && ofHottest(execution.profile, side.profile);
    if (taken && !trouble) return side.add({ samples: taken });
    side.warn(`The run that samples instructions ${trouble ?? "caught no kernel at work."} The timings stand.`);
  }
  return {
    next: (situation) => isWanted && (situation.record || situation.outlook.verdict === "regression") ? { label: "PC samples", purpose: "explain", executions: 1, take } : void 0
  };
};

// src/measure/collectors/collectors.ts
var COLLECTORS = [timing, counters, hostCalls, code, samples];

// src/measure/execute.ts
import { cpSync, renameSync as renameSync2, rmSync as rmSync3 } from "node:fs";
import { dirname as dirname3, join as join5 } from "node:path";

// src/measure/machine/card.ts
import { createHash } from "node:crypto";
function cardOf({ pciAddress }, { gpus, hosts }) {
  const [host, ...others] = new Set(hosts);
  if (pciAddress === void 0 || others.length > 0) return void 0;
  const serial = gpus.find((gpu) => gpu.pciAddress === pciAddress)?.uuid;
  return createHash("sha256").update(serial ?? `${host}/${pciAddress}`).digest("hex").slice(0, 12);
}

// src/measure/python/python-ranges.ts
import { dirname as dirname2, join as join3 } from "node:path";

// src/measure/rocprofv3/command-line.ts
var needsRanges = ({ operators, pytestRanges, region }) => operators || pytestRanges || region !== void 0;
function profilerOptions(profiler, settings, collect) {
  const needsLink = !profiler.options.has("--version") && !collect.includes("--hip-runtime-trace");
  const ranges = needsRanges(settings) ? ["--marker-trace", ...needsLink ? ["--hip-runtime-trace"] : []] : [];
  const signals = ["--disable-signal-handlers"].filter((option) => profiler.options.has(option));
  return [...collect, ...ranges, ...signals, "--output-format", profiler.format];
}
var RANK_VARIABLES = [
  ["OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"],
  ["MV2_COMM_WORLD_RANK", "MV2_COMM_WORLD_SIZE"],
  ["PMI_RANK", "PMI_SIZE"],
  ["FLUX_TASK_RANK", "FLUX_JOB_SIZE"],
  ["JSM_NAMESPACE_RANK", "JSM_NAMESPACE_SIZE"],
  ["PALS_RANKID"],
  ["ALPS_APP_PE"],
  ["SLURM_PROCID", "SLURM_STEP_NUM_TASKS"]
];
var FIND_RANK = `
for names in ${RANK_VARIABLES.map((pair) => `${pair[0]}:${pair[1] ?? ""}`).join(" ")}; do
  rank=$(printenv "\${names%:*}") && size=$(printenv "\${names#*:}" || true) && break
done
if [ -n "$rank" ] && [ "$size" != 1 ]; then
  output=$output/rank_$rank
  mkdir -p -m "$mode" "$output" && : >"$scratch/size-$size" || exit
fi`;
var OWN_SCRATCH = `
mode=$(stat -c %a "$scratch") && scratch=$(mktemp -d "$scratch/XXXXXXXX") || exit
chmod "$mode" "$scratch" && mkdir -m "$mode" "$scratch/.rocprofv3" || exit
export ROCPROF_TMPDIR=$scratch`;
function rankScript({ profiler, options, output, scratch, ranked, exports }) {
  return [
    `output=${quote(output)} scratch=${quote(scratch)}`,
    OWN_SCRATCH,
    ...ranked ? [FIND_RANK] : [],
    ...safeguards(profiler),
    ...exports,
    `exec ${join([profiler.path, ...options])} -d "$output" -o %pid% -- "$@"`
  ].join("\n");
}

// src/measure/python/rocprof_gate_ranges.py
var rocprof_gate_ranges_default = `"""Puts ROCTx ranges around PyTorch's modules and operators and around pytest's tests, in an unchanged program.

PYTEST_DONT_REWRITE: pytest would warn that this plugin was imported before it.
"""

import atexit
import ctypes
import functools
import importlib.util
import os
import sys
import threading


@functools.lru_cache(maxsize=None)
def _roctx():
    """rocprofv3 preloads the ROCTx library when it traces markers."""
    library = ctypes.CDLL(None)
    if hasattr(library, "roctxRangePushA"):
        return library.roctxRangePushA, library.roctxRangePop
    print("rocprof-gate: ROCTx is not loaded, so modules and tests get no ranges.", file=sys.stderr)
    return len, int


class _AfterImport:
    """Calls back when a module has been imported. Importing it ourselves would slow down every Python process."""

    def __init__(self, name, callback):
        self.name, self.callback, self.searching = name, callback, False
        sys.meta_path.insert(0, self)

    def find_spec(self, name, path=None, target=None):
        if name != self.name or self.searching:
            return None
        self.searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.searching = False
        if spec and spec.loader:
            spec.loader.exec_module = functools.partial(self._execute, spec.loader.exec_module)
        return spec

    def _execute(self, exec_module, module):
        exec_module(module)
        if module.__name__ == self.name and self in sys.meta_path:
            sys.meta_path.remove(self)
            self.callback(module)


def _range_operators(torch):
    # PyTorch's own ranges leave dispatch alone, so the same kernels run.
    profiler = torch.autograd.profiler
    ranged_thread, running = threading.get_ident(), []

    def start():
        # Its wait for the GPU would initialise the device now, before the program has chosen one or forked.
        synchronize, torch.cuda.synchronize = torch.cuda.synchronize, lambda *_: None
        try:
            profiler.emit_nvtx().__enter__()
        finally:
            torch.cuda.synchronize = synchronize
        running.append(True)

    # A thread has room for one profiler, so ours makes way while the program runs its own.
    prepare, enable, disable = profiler._prepare_profiler, profiler._enable_profiler, profiler._disable_profiler

    def stop():
        if running and threading.get_ident() == ranged_thread:
            running.clear()
            disable()

    def making_way(function):
        def wrapper(*args, **kwargs):
            stop()
            return function(*args, **kwargs)

        return wrapper

    def resuming():
        result = disable()
        if threading.get_ident() == ranged_thread:
            start()
        return result

    start()
    atexit.register(stop)
    profiler._prepare_profiler, profiler._enable_profiler = making_way(prepare), making_way(enable)
    profiler._disable_profiler = resuming


def _range_modules(torch):
    # Forward hooks would do, but they turn off fused paths and break compiled graphs.
    call = torch.nn.Module._call_impl
    is_compiling = getattr(getattr(torch, "compiler", None), "is_compiling", bool)
    push, pop = _roctx()

    def _call_impl(self, *args, **kwargs):
        if is_compiling():
            return call(self, *args, **kwargs)
        push((type(self).__name__ + ".forward").encode())
        try:
            return call(self, *args, **kwargs)
        finally:
            pop()

    torch.nn.Module._call_impl = _call_impl
    # Otherwise every compiled module would count against this one function's limit of recompilations.
    _AfterImport("torch._dynamo", lambda dynamo: dynamo.eval_frame.skip_code(_call_impl.__code__))


def _prepare_torch(torch, operators):
    # A range covers one thread, and backward passes would run on others.
    torch.autograd.set_multithreading_enabled(False)
    if operators:
        _range_operators(torch)
        _range_modules(torch)


def _prepare_pytest(pytest):
    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(item):
        push, pop = _roctx()
        push(item.nodeid.encode(errors="replace"))
        yield
        pop()

    globals()["pytest_runtest_call"] = pytest_runtest_call
    os.environ["PYTEST_PLUGINS"] = ",".join(filter(None, [os.environ.get("PYTEST_PLUGINS"), __name__]))


def install(kinds):
    _AfterImport("torch", functools.partial(_prepare_torch, operators="operators" in kinds))
    if "pytest" in kinds:
        _AfterImport("pytest", _prepare_pytest)
`;

// src/measure/python/sitecustomize.py
var sitecustomize_default = '"""Python imports this at start-up, because rocprof-gate puts its folder first on PYTHONPATH."""\n\nimport importlib\nimport os\nimport sys\n\n\ndef _run_the_users_own():\n    """Only one sitecustomize is ever imported, so the one that this hides must be run from here."""\n    here = os.path.dirname(os.path.abspath(__file__))\n    path, ours = sys.path[:], sys.modules.pop("sitecustomize")\n    sys.path[:] = [folder for folder in path if os.path.abspath(folder) != here]\n    try:\n        importlib.import_module("sitecustomize")\n    except ImportError as error:\n        if error.name != "sitecustomize":\n            raise\n    finally:\n        sys.modules.setdefault("sitecustomize", ours)\n        sys.path.insert(0, here)\n\n\ntry:\n    import rocprof_gate_ranges\n\n    rocprof_gate_ranges.install(os.environ.get("GPU_GATE_RANGES", "").split())\nfinally:\n    _run_the_users_own()\n';

// src/measure/python/python-ranges.ts
function installPythonRanges(workspace) {
  const { settings } = workspace.job;
  if (!needsRanges(settings)) return [];
  workspace.write("python/rocprof_gate_ranges.py", rocprof_gate_ranges_default);
  const folder = dirname2(workspace.write("python/sitecustomize.py", sitecustomize_default));
  makeFolder(join3(folder, "__pycache__"));
  const kinds = [settings.operators && "operators", settings.pytestRanges && "pytest"].filter(Boolean);
  return [
    `export PYTHONPATH=${quote(workspace.inside(folder))}\${PYTHONPATH:+:$PYTHONPATH}`,
    `export GPU_GATE_RANGES=${quote(kinds.join(" "))}`
  ];
}

// src/measure/rocprofv3/fatal.ts
var FATAL_LINE = /\bF\d{4}(?:\d{4})? [\d:.]+ +\d* ?tool\.cpp(?::\d+)?\] /;
var REASON_MS = 250;
var MOST_KEPT = 1 << 14;
var FatalWatch = class {
  text;
  controller = new AbortController();
  signal = this.controller.signal;
  read(lines) {
    if (this.text !== void 0) this.text = (this.text + lines).slice(0, MOST_KEPT);
    const start = this.text === void 0 ? lines.search(FATAL_LINE) : -1;
    if (start < 0) return;
    this.text = lines.slice(start, start + MOST_KEPT);
    setTimeout(() => this.controller.abort(), REASON_MS).unref();
  }
  /** The counters that it does know, if it gave up over others. */
  get found() {
    return /Unable to find all counters .* Found: \[(.*?)\]/.exec(this.text ?? "")?.[1]?.split(/[\s,]+/);
  }
  /** In our own words, since a workload may log in the same layout, and its text must stay out of reports. */
  get reason() {
    if (this.text === void 0) return void 0;
    if (this.found) return "rocprofv3 does not know one of the counters.";
    if (this.text.includes("exceeds the capabilities of the hardware")) {
      return "rocprofv3 says that the request exceeds the capabilities of the hardware.";
    }
    const code2 = /failed with error code (\d{1,2}):/.exec(this.text)?.[1];
    return `rocprofv3 logged a fatal error${code2 ? ` with code ${code2}` : ""}. The job's output has its text.`;
  }
};

// src/measure/rocprofv3/litter.ts
import { existsSync, readdirSync as readdirSync3, rmdirSync, rmSync as rmSync2 } from "node:fs";
import { join as join4 } from "node:path";
function agentFiles(folder) {
  try {
    return readdirSync3(folder).filter((file) => /^\d+_agent_info\.csv$/.test(file));
  } catch {
    return [];
  }
}
async function withoutLitter(cwd, hosts, run) {
  const folders = [...new Set(hosts)].map((host) => join4(cwd, host));
  const before = folders.map((folder) => ({ folder, existed: existsSync(folder), files: agentFiles(folder) }));
  const result = await run();
  for (const { folder, existed, files } of before) {
    const litter = agentFiles(folder).filter((file) => !files.includes(file));
    try {
      for (const file of litter) rmSync2(join4(folder, file));
      if (litter.length > 0 && !existed) rmdirSync(folder);
    } catch {
    }
  }
  return result;
}

// src/measure/execute.ts
async function prepare(workspace, name, script) {
  if (script === void 0) return;
  await workspace.locate();
  const start = workspace.script(name, 'exec "$@"', "preparation");
  const finished = await workspace.run([...workspace.entry, ...start, ...BASH, script], { lifetime: "preparation" });
  if (!succeeded(finished)) throw failureOf(`The ${name} script`, finished, "Correct it, and run again.");
}
function move(from, to) {
  rmSync3(to, { recursive: true, force: true });
  makeFolder(dirname3(to));
  try {
    renameSync2(from, to);
  } catch {
    cpSync(from, to, { recursive: true });
  }
}
function noKernels(region) {
  return new NoKernels(
    region === void 0 ? "The workload ran, but no GPU kernel was recorded. Check that it does not fall back to the CPU, and that the process that uses the GPU ends normally: one that is killed or calls _exit writes nothing. A container belongs in the launcher setting." : `The workload ran, but launched no GPU kernel inside the region "${region}". Check that it uses the GPU, and that region names a range that the launching thread pushes with roctxRangePush.`
  );
}
async function execute(build, name, request, riders) {
  const { workspace, workload, profiler } = build;
  const { settings, workDir, log, signal } = workspace.job;
  if (signal.aborted) throw new UserError(CANCELLED);
  await prepare(workspace, "before-each", settings.beforeEach);
  const recordings = [request, ...riders];
  const [output, scratch] = [workspace.folder(name), workspace.folder(`${name}-scratch`)];
  const collect = recordings.flatMap(({ options: options2 = [] }) => options2);
  const options = profilerOptions(profiler, settings, collect);
  const exports = [...installPythonRanges(workspace), ...recordings.flatMap(({ exports: exports2 = [] }) => exports2)];
  const folders = { output: workspace.inside(output), scratch: workspace.inside(scratch) };
  const start = workspace.script(name, rankScript({ profiler, options, ...folders, ranked: workload.ranked, exports }));
  log.detail(`${name}: ${join([profiler.path, ...options])}`);
  const fatal = new FatalWatch();
  const onLines = (text) => {
    fatal.read(text);
    request.onLines?.(text);
  };
  const running = { timeoutMs: request.timeoutMs, stop: fatal.signal, onLines, writingTo: output };
  const run = recordings.reduce(
    (inner, recording) => () => recording.around?.(inner, scratch) ?? inner(),
    () => workspace.run(workload.wrapped(start), running)
  );
  const finished = await withoutLitter(workspace.cwd, profiler.hosts, run);
  workspace.checkRoom();
  const raw = join5(workDir, "raw", name);
  move(output, raw);
  const execution = { finished, fatal, raw, scratch };
  if (signal.aborted) return { ...execution, finished: { ...finished, ending: "cancelled" } };
  const flaw = missingProcesses(raw, scratch);
  try {
    const profile = await (request.read?.(raw) ?? readRun(raw, { ...settings, isOneExecution: true }));
    const card = cardOf(profile.environment, profiler);
    const environment = { ...profile.environment, rocm: profiler.rocm, sdk: profiler.sdk, card };
    return { ...execution, flaw, profile: { ...profile, environment } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { ...execution, flaw: flaw ?? (error instanceof NoKernels ? noKernels(settings.region) : error) };
  }
}

// src/measure/machine/lock.ts
import { closeSync } from "node:fs";
import { join as join6 } from "node:path";
async function lockGpus(gpus, { settings: { lockDir }, log, signal }) {
  const files = [];
  try {
    makeFolder(lockDir);
    for (const name of ["any", ...gpus.toSorted()]) {
      const path = join6(lockDir, `rocprof-gate-gpu-${name}.lock`);
      const onWait = () => log.progress(`Waiting for another job to finish with the GPU (${path}).`);
      const file = await openLocked(path, { signal, onWait, shared: name === "any" && gpus.length > 0 });
      if (file === void 0) {
        log.progress("flock is not installed, so other jobs are not kept off this GPU. It is part of util-linux.");
        break;
      }
      files.push(file);
    }
    return files;
  } catch (error) {
    for (const file of files) closeSync(file);
    if (signal.aborted) throw new UserError(CANCELLED);
    throw new UserError(
      `The GPU could not be locked (${messageOf(error)}). Set lock-dir to a local folder that every job can write to.`
    );
  }
}

// src/measure/machine/take-gpus.ts
async function takeGpus(workspace, builds) {
  const risky = builds.filter(({ profiler }) => mayResetNode(profiler, profiler.gpus));
  const usesSeveral = ({ profiler: { hosts }, workload: { workers = 1 } }) => workers > 1 || new Set(hosts).size < hosts.length;
  if (risky.some(usesSeveral) && !workspace.job.settings.allowNodeReset) throw new UserError(NODE_RESET);
  if (builds[0]?.profiler.remote) return void 0;
  const gpus = risky.length > 0 ? [] : visibleGpus(await workspace.query(DESCRIBE_GPUS));
  const names = gpus.map(({ renderNode }) => renderNode);
  workspace.hold(await lockGpus(names, workspace.job));
  return findMonitor(workspace);
}

// src/measure/side.ts
var Side = class {
  constructor(build, shared, naming) {
    this.naming = naming;
    ({ workspace: this.workspace, workload: this.workload, profiler: this.profiler } = build);
    ({ selection: this.selection, monitor: this.monitor, canAfford: this.canAfford } = shared);
    this.settings = build.workspace.job.settings;
    this.isBase = naming.isBase;
    this.profile = { ...emptyProfile(), warnings: build.workload.warnings };
    this.collectors = shared.collectors.map((make) => make(this));
  }
  naming;
  workspace;
  workload;
  profiler;
  settings;
  selection;
  monitor;
  canAfford;
  isBase;
  collectors;
  profile;
  /** The folder with the raw output of the last timing run. */
  timedOutput;
  executed = [];
  listed;
  get executions() {
    return this.executed.length;
  }
  add(part) {
    this.profile = mergeProfiles(this.profile, { ...emptyProfile(), ...part });
  }
  say(line) {
    this.workspace.job.log.progress(line);
  }
  /** Says which side a message is about, unless it is the one that is judged. */
  about(message) {
    return this.isBase ? `In baseline-run: ${message}` : message;
  }
  warn(warning) {
    const text = this.about(warning);
    if (this.profile.warnings.includes(text)) return;
    this.say(text);
    this.add({ warnings: [text] });
  }
  /** What rocprofv3 says the GPU offers, or nothing if it cannot say. */
  listing() {
    this.listed ??= listCounters(this.workspace, this.workload, this.profiler).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      return void 0;
    });
    return this.listed;
  }
  async execute({ kind, ...request }) {
    this.executed.push(kind);
    const name = `${this.naming.prefix}${kind}-${this.executed.filter((each) => each === kind).length}`;
    const timeoutMs = kind === "run" ? void 0 : Math.min(this.settings.timeout, hangsAfterMs(this.profile));
    const riders = this.collectors.flatMap((collector) => collector.rideAlong?.(kind) ?? []);
    const execution = await execute(this, name, { timeoutMs, ...request }, riders);
    for (const rider of succeeded(execution.finished) ? riders : []) {
      try {
        await rider.read(execution);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.warn(oneLine(error.message));
      }
    }
    return execution;
  }
};

// src/gate/measuring/clock.ts
var import_ms = __toESM(require_ms(), 1);
var MeasureClock = class {
  constructor(log, budgetMs) {
    this.log = log;
    this.budgetMs = budgetMs;
  }
  log;
  budgetMs;
  started = performance.now();
  spentMs = 0;
  done = 0;
  hasLeft(neededMs) {
    return performance.now() - this.started + neededMs <= this.budgetMs;
  }
  /** `expected` counts the executions still to come, this one included. An unclear result can add to it. */
  async step(what, expected, execute2) {
    const left = Math.max(1, expected);
    const estimate = this.done > 0 ? `, about ${(0, import_ms.default)(Math.max(1e3, left * this.spentMs / this.done))} left` : "";
    this.log.progress(`Run ${this.done + 1} of ${this.done + left}: ${what}${estimate}`);
    const started = performance.now();
    const result = await execute2();
    this.spentMs += performance.now() - started;
    this.done++;
    return result;
  }
};

// src/measure/collectors/collector.ts
var PURPOSES = ["judge", "settle", "explain"];

// src/gate/measuring/loop.ts
var urgency = ({ purpose }) => PURPOSES.indexOf(purpose);
var UNMEASURED = {
  verdict: "no-baseline",
  isUnsettled: false,
  looksSlower: false,
  hasMoved: false,
  lacksCounters: false
};
async function runLoop(sides, clock, { record, begin }) {
  let judged;
  for (let round = 0; ; round++) {
    const untimed = sides.filter(({ profile }) => profile.runs.length === 0);
    if (untimed.length === 0) judged ??= await begin();
    let outlook2;
    const situation = {
      record,
      hasBaseline: judged?.hasBaseline ?? false,
      canAffordRun: clock.hasLeft(sumBy(sides, ({ profile }) => profile.runs.at(-1)?.wallNs ?? 0) / 1e6),
      get outlook() {
        outlook2 ??= judged?.outlook() ?? UNMEASURED;
        return outlook2;
      }
    };
    const wishes = (round % 2 === 0 ? sides : sides.toReversed()).map((side) => ({
      side,
      steps: side.collectors.flatMap((each) => each.next?.(situation) ?? []).sort((a, b) => urgency(a) - urgency(b))
    }));
    const steps = wishes.flatMap((wish) => wish.steps);
    if (steps.length === 0) return;
    const first = Math.min(...steps.map(urgency));
    let expected = sumBy(steps, ({ executions }) => executions);
    for (const { side, steps: steps2 } of wishes) {
      const [step] = steps2;
      if (!step || urgency(step) > first || untimed.length > 0 && !untimed.includes(side)) continue;
      const { label } = side.naming;
      await clock.step(label ? `${step.label} of ${label}` : step.label, expected--, step.take);
    }
  }
}

// src/gate/measuring/measure.ts
var MeasurementFailed = class extends UserError {
  constructor({ message, output }, partial) {
    super(message, output);
    this.partial = partial;
  }
  partial;
};
async function runScript(workspace, name) {
  const { settings, log } = workspace.job;
  if (settings[name] !== void 0) log.progress(`Running ${name}`);
  await prepare(workspace, name, settings[name]);
}
async function measure(request) {
  const { settings, log, record, label, findHistory, outlookOf } = request;
  const selection = await selectCounters(settings);
  const workspace = new Workspace(request);
  let measured;
  try {
    await runScript(workspace, "build");
    const builds = await findBuilds(workspace);
    const monitor = await takeGpus(workspace, builds.base ? [builds.candidate, builds.base] : [builds.candidate]);
    const clock = new MeasureClock(log, settings.timeBudget);
    const canAfford = (ms2) => clock.hasLeft(builds.base ? 2 * ms2 : ms2);
    const identity = {
      workload: settings.name,
      measuredAt: (/* @__PURE__ */ new Date()).toISOString(),
      job: builds.base && randomUUID()
    };
    const sideOf = (build, naming) => {
      const side = new Side(build, { collectors: COLLECTORS, selection, monitor, canAfford }, naming);
      side.add(identity);
      return side;
    };
    const base = builds.base && sideOf(builds.base, { label: "the base build", prefix: "base-", isBase: true });
    const prefix = label ? `${label.replace(/\W+/g, "-")}-` : "";
    const candidate = sideOf(builds.candidate, { label: base ? "the candidate" : label, prefix, isBase: false });
    const sides = base ? [base, candidate] : [candidate];
    measured = candidate;
    await runScript(workspace, "setup");
    let stored = [];
    const history = () => base ? [base.profile] : stored;
    await runLoop(sides, clock, {
      record,
      async begin() {
        if (!base) stored = await findHistory?.(candidate.profile) ?? [];
        return {
          hasBaseline: outlookOf !== void 0 || history().length > 0,
          outlook: () => outlookOf?.(candidate.profile) ?? outlook(history(), candidate.profile, settings)
        };
      }
    });
    return { profile: candidate.profile, history: history(), executions: sumBy(sides, (side) => side.executions) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const profile = measured?.profile;
    throw new MeasurementFailed(error, profile?.runs.length ? { ...profile, partial: true } : void 0);
  } finally {
    await workspace.close();
  }
}

export {
  outlook,
  RUNS_TO_BLOCK,
  prepare,
  MeasurementFailed,
  measure
};
