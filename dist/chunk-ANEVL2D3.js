import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  findMonitor,
  watching
} from "./chunk-RBHEZERF.js";
import {
  BASH,
  CANCELLED,
  Workspace,
  describeWorkload,
  endingOf,
  failureMessage,
  findProfiler,
  lastOutput,
  planPasses,
  selectCounters,
  succeeded,
  visibleGpus
} from "./chunk-EKNORUJZ.js";
import {
  join,
  quote
} from "./chunk-AC646F5A.js";
import {
  readRun
} from "./chunk-GK43FMFM.js";
import {
  judge
} from "./chunk-4C5K44A3.js";
import {
  suggest
} from "./chunk-OFEJ3NFI.js";
import {
  require_ms
} from "./chunk-42I35GZI.js";
import {
  findTarget
} from "./chunk-JDB4334M.js";
import {
  mergeProfiles
} from "./chunk-LM2CWQDX.js";
import {
  matchesPattern
} from "./chunk-ISJNKCCF.js";
import {
  counterNames,
  emptyProfile,
  rankCount
} from "./chunk-32CIHY6P.js";
import {
  NoKernels
} from "./chunk-OACDSAI6.js";
import {
  maxBy,
  sumBy
} from "./chunk-AXPIPRA2.js";
import {
  UserError,
  messageOf
} from "./chunk-MPLRI6NH.js";
import {
  oneLine
} from "./chunk-VHGCD5Y3.js";
import {
  __toESM
} from "./chunk-V4V47UKI.js";

// src/gate/measure.ts
import { randomUUID } from "node:crypto";

// src/measure/execute.ts
import { cpSync, mkdirSync as mkdirSync2, renameSync, rmSync } from "node:fs";
import { dirname as dirname3, join as join3 } from "node:path";

// src/measure/command-line.ts
var HOST_CALL_OPTIONS = ["--hip-runtime-trace", "--hsa-trace", "--memory-copy-trace"];
var needsRanges = ({ operators, pytestRanges, region }) => operators || pytestRanges || region !== void 0;
function profilerOptions(profiler, settings, collect) {
  const needsLink = !profiler.options.has("--version") && !collect.includes("--hip-runtime-trace");
  const ranges = needsRanges(settings) ? ["--marker-trace", ...needsLink ? ["--hip-runtime-trace"] : []] : [];
  return ["--kernel-trace", ...ranges, ...collect, "--output-format", profiler.format];
}
var RANK_VARIABLES = [
  ["OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"],
  ["MV2_COMM_WORLD_RANK", "MV2_COMM_WORLD_SIZE"],
  ["PMI_RANK", "PMI_SIZE"],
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
  mkdir -p -m "$(stat -c %a "$ROCPROF_TMPDIR")" "$output" && : >"$ROCPROF_TMPDIR/size-$size" || exit
fi`;
function rankScript({ profiler, options, output, scratch, ranked, exports }) {
  return [
    `export ROCPROF_TMPDIR=${quote(scratch)}`,
    ...exports,
    `output=${quote(output)}`,
    ...ranked ? [FIND_RANK] : [],
    `exec ${join([profiler.path, ...options])} -d "$output" -o %pid% -- "$@"`
  ].join("\n");
}

// src/measure/python-ranges.ts
import { mkdirSync } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/measure/rocprof_gate_ranges.py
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

// src/measure/sitecustomize.py
var sitecustomize_default = '"""Python imports this at start-up, because rocprof-gate puts its folder first on PYTHONPATH."""\n\nimport importlib\nimport os\nimport sys\n\n\ndef _run_the_users_own():\n    """Only one sitecustomize is ever imported, so the one that this hides must be run from here."""\n    here = os.path.dirname(os.path.abspath(__file__))\n    path, ours = sys.path[:], sys.modules.pop("sitecustomize")\n    sys.path[:] = [folder for folder in path if os.path.abspath(folder) != here]\n    try:\n        importlib.import_module("sitecustomize")\n    except ImportError as error:\n        if error.name != "sitecustomize":\n            raise\n    finally:\n        sys.modules.setdefault("sitecustomize", ours)\n        sys.path.insert(0, here)\n\n\ntry:\n    import rocprof_gate_ranges\n\n    rocprof_gate_ranges.install(os.environ.get("GPU_GATE_RANGES", "").split())\nfinally:\n    _run_the_users_own()\n';

// src/measure/python-ranges.ts
function installPythonRanges(workspace) {
  const { settings } = workspace.job;
  if (!needsRanges(settings)) return [];
  workspace.write("python/rocprof_gate_ranges.py", rocprof_gate_ranges_default);
  const folder = dirname(workspace.write("python/sitecustomize.py", sitecustomize_default));
  mkdirSync(join2(folder, "__pycache__"), { recursive: true });
  const kinds = [settings.operators && "operators", settings.pytestRanges && "pytest"].filter(Boolean);
  return [
    `export PYTHONPATH=${quote(folder)}\${PYTHONPATH:+:$PYTHONPATH}`,
    `export GPU_GATE_RANGES=${quote(kinds.join(" "))}`
  ];
}

// src/measure/ranks.ts
import { readdirSync } from "node:fs";
import { basename, dirname as dirname2 } from "node:path";
function missingRanks(output, scratch) {
  const numbers = (names, pattern) => names.flatMap((name) => pattern.exec(name)?.[1] ?? []).map(Number);
  const files = readdirSync(output, { recursive: true, encoding: "utf8" });
  const traces = files.filter((file) => /_(kernel_trace\.csv|results\.db)$/.test(file));
  const measured = new Set(
    numbers(
      traces.map((file) => basename(dirname2(file))),
      /^rank_(\d+)$/
    )
  );
  const started = numbers(files, /^rank_(\d+)$/).map((rank) => rank + 1);
  const size = maxBy([...started, ...numbers(readdirSync(scratch), /^size-(\d+)$/)], (each) => each) ?? 0;
  const ranks = measured.size === 0 ? [] : Array.from({ length: size }, (_, rank) => rank);
  return { missing: ranks.filter((rank) => !measured.has(rank)), size };
}

// src/measure/execute.ts
async function prepare(workspace, name, script) {
  if (script === void 0) return;
  const start = workspace.script(name, 'exec "$@"', "preparation");
  const finished = await workspace.run([...workspace.entry, ...start, ...BASH, script], "preparation");
  if (succeeded(finished)) return;
  const { timeout } = workspace.job.settings;
  throw new UserError(failureMessage(`The ${name} script`, finished, timeout, "Correct it, and run again."));
}
function move(from, to) {
  rmSync(to, { recursive: true, force: true });
  mkdirSync2(dirname3(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch {
    cpSync(from, to, { recursive: true });
  }
}
function rankFlaw(output, scratch) {
  const { missing, size } = missingRanks(output, scratch);
  if (missing.length === 0) return void 0;
  const which = `${missing.length > 1 ? "Ranks" : "Rank"} ${missing.slice(0, 16).join(", ")}`;
  return new UserError(
    `${which} of ${size} left no kernels. Check that every rank uses a GPU, ends normally, and sees output-dir at the same path.`
  );
}
async function execute(subject, name, collect, monitor) {
  const { workspace, workload, profiler } = subject;
  const { settings, workDir, log, signal } = workspace.job;
  if (signal.aborted) throw new UserError(CANCELLED);
  await prepare(workspace, "before-each", settings.beforeEach);
  const [output, scratch] = [workspace.folder(name), workspace.folder(`${name}-scratch`)];
  workspace.folder(`${name}-scratch/.rocprofv3`);
  const options = profilerOptions(profiler, settings, collect);
  const exports = installPythonRanges(workspace);
  const start = workspace.script(
    name,
    rankScript({ profiler, options, output, scratch, ranked: workload.ranked, exports })
  );
  log.detail(`${name}: ${join([profiler.path, ...options])}`);
  const [finished, watch] = await watching(monitor, () => workspace.run(workload.wrapped(start)));
  const raw = join3(workDir, "raw", name);
  move(output, raw);
  const flaw = rankFlaw(raw, scratch);
  if (signal.aborted) return { finished: { ...finished, ending: "cancelled" }, watch };
  try {
    const profile = await readRun(raw, settings);
    return {
      finished,
      watch,
      flaw,
      profile: { ...profile, environment: { ...profile.environment, rocm: profiler.rocm } }
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { finished, watch, flaw: error instanceof NoKernels ? noKernels(settings.region) : error };
  }
}
function noKernels(region) {
  return new NoKernels(
    region === void 0 ? "The workload ran, but no GPU kernel was recorded. Check that it does not fall back to the CPU, and that the process that uses the GPU ends normally: one that is killed or calls _exit writes nothing. A container belongs in the launcher setting." : `The workload ran, but launched no GPU kernel inside the region "${region}". Check that it uses the GPU, and that region names a range that the launching thread pushes with roctxRangePush.`
  );
}

// src/measure/filters.ts
var MAX_ITERATION = 1e6;
var MAX_REGEX_LENGTH = 2e4;
var READABLE_PREFIX = 48;
function iterationOptions(setting) {
  if (setting === void 0) return [];
  const ranges = setting.replace(/\s*-\s*/g, "-").split(/[\s,[\]]+/).filter(Boolean);
  const isValid = (range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return /^\d+(-\d+)?$/.test(range) && first >= 1 && first <= last && last <= MAX_ITERATION;
  };
  if (ranges.length === 0 || !ranges.every(isValid)) {
    throw new UserError(
      `counter-iterations is "${setting}": expected numbers or ranges from 1 to ${MAX_ITERATION}, such as 2-5 or 2,10-12.`
    );
  }
  return ["--kernel-iteration-range", ...ranges.map((range) => range.includes("-") ? `[${range}]` : range)];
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

// src/measure/lock.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, fchmodSync, mkdirSync as mkdirSync3, openSync } from "node:fs";
import { join as join4 } from "node:path";
var { O_CREAT, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = constants;
function openLockFile(path) {
  try {
    const file = openSync(path, O_RDONLY | O_CREAT | O_EXCL);
    fchmodSync(file, 292);
    return file;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    return openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  }
}
async function flock(file, options, signal) {
  const [code] = await once(
    spawn("flock", [...options, "3"], { stdio: ["ignore", "ignore", "ignore", file], signal }),
    "exit"
  );
  return code === 0;
}
async function lockGpus({ settings: { lockDir }, log, signal }) {
  const gpus = visibleGpus(process.env);
  const locks = [["any", gpus.length > 0 ? "-s" : "-x"], ...gpus.map((gpu) => [gpu, "-x"])];
  const files = [];
  const release = () => files.splice(0).map((file) => closeSync(file));
  try {
    mkdirSync3(lockDir, { recursive: true });
    for (const [name, mode] of locks) {
      const path = join4(lockDir, `rocprof-gate-gpu-${name}.lock`);
      const file = openLockFile(path);
      files.push(file);
      if (await flock(file, [mode, "-n"], signal)) continue;
      log.progress(`Waiting for another job to finish with the GPU (${path}).`);
      if (!await flock(file, [mode], signal)) throw new Error(`flock failed on ${path}`);
    }
  } catch (error) {
    release();
    if (signal.aborted) throw new UserError(CANCELLED);
    if (error.syscall !== "spawn flock") {
      throw new UserError(
        `The GPU could not be locked (${messageOf(error)}). Set lock-dir to a local folder that every job can write to.`
      );
    }
    log.progress("flock is not installed, so other jobs are not kept off this GPU. It is part of util-linux.");
  }
  return release;
}

// src/measure/disturbance.ts
var IDLE_PERCENT = 5;
var THROTTLED_SHARE = 0.01;
var TOO_HOT_C = 100;
function disturbanceOf(before, during, after) {
  const working = (before.busyPercent ?? 100) >= IDLE_PERCENT ? before.processes : [];
  const [other] = [...working, ...after?.processes.filter((name) => !before.processes.includes(name)) ?? []];
  if (other) return `another process used the GPU: ${other.slice(-80)}`;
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
    const values = loaded.flatMap((reading) => reading[key] ?? []).sort((a, b) => a - b);
    return values[values.length >> 1];
  };
  const all = ours.flatMap(({ first, middle, last }) => [first, ...middle, last ?? first]);
  const temperatureC = maxBy(all, (reading) => reading.temperatureC ?? 0)?.temperatureC;
  return {
    machine: { clockMHz: middleOf("clockMHz"), powerW: middleOf("powerW"), temperatureC },
    disturbed: ours.map(({ first, middle, last }) => disturbanceOf(first, middle, last)).find(Boolean)
  };
}

// src/measure/series.ts
var listed = (names) => names.slice(0, 24).join(", ") + (names.length > 24 ? ", \u2026" : "");
var Series = class {
  constructor(subject, isBase) {
    this.subject = subject;
    this.isBase = isBase;
    this.profile = { ...emptyProfile(), warnings: subject.workload.warnings };
  }
  subject;
  isBase;
  profile;
  executions = 0;
  /** After one pass has hung, the others would only cost as many timeouts. */
  passesHang = false;
  counts = { run: 0, pass: 0, host: 0 };
  get settings() {
    return this.subject.workspace.job.settings;
  }
  add(part) {
    this.profile = mergeProfiles(this.profile, { ...emptyProfile(), ...part });
  }
  /** Resolves to the run without adding it, since a disturbed one may be repeated. Throws unless it is whole. */
  async time(monitor) {
    const { finished, watch, profile, flaw } = await this.execute("run", [], monitor);
    if (!succeeded(finished) || flaw || !profile) {
      if (profile) this.add({ ...profile, hostRuns: [] });
      const subject = this.isBase ? "The base build (baseline-run)" : "The workload";
      const remedy = "Fix it, or run it by itself to see whether it fails without rocprofv3 too.";
      throw new UserError(
        succeeded(finished) ? `${this.isBase ? "In baseline-run: " : ""}${flaw?.message}${lastOutput(finished)}` : failureMessage(subject, finished, this.settings.timeout, remedy)
      );
    }
    const [earlier, now] = [rankCount(this.profile), rankCount(profile)];
    if (earlier > 0 && earlier !== now) {
      throw new UserError(
        `${earlier} processes launched kernels in the first run and ${now} in a later one, so a rank is missing. Check that every worker ends normally, and fill compile caches in setup.`
      );
    }
    const { workers = 0 } = this.subject.workload;
    if (now < workers && this.settings.region === void 0) {
      throw new UserError(
        `torchrun started ${workers} workers and ${now} left kernels, so a rank is missing. Check that every worker uses a GPU and ends normally: one that is killed or calls _exit writes nothing.`
      );
    }
    const { operators, pytestRanges } = this.settings;
    const lacksRanges = (operators || pytestRanges) && profile.launches.every(({ range }) => range === void 0);
    const warnings = lacksRanges ? [
      "No kernel ran inside a range. A script that sets PYTHONPATH must keep its old value, and Python must not get -I, -E or -S."
    ] : [];
    const state = { wallNs: finished.wallNs, ...judgeMachine(watch, profile) };
    const runs = profile.runs.map((run) => ({ ...run, ...state }));
    return { ...profile, runs, hostRuns: [], warnings: [...profile.warnings, ...warnings] };
  }
  /** A pass that fails costs its counters, and nothing else. */
  async count(counters, iterations) {
    if (this.passesHang) return this.warn(`Not collected, since an earlier counter pass hung: ${listed(counters)}.`);
    const names = [...new Set(this.profile.launches.map(({ kernel }) => kernel))];
    const kernels = selectKernels(this.settings.counterKernels ?? [], names);
    if (kernels.length === 0) return this.warn("counter-kernels matches no kernel, so no counters were collected.");
    const filters = [...kernelOptions(kernels, names), ...iterations];
    let execution = await this.execute("pass", ["--pmc", ...counters, ...filters]);
    const found = /Unable to find all counters .* Found: \[(.*?)\]/.exec(execution.finished.tail)?.[1]?.split(/[\s,]+/);
    const known = counters.filter((name) => found?.includes(name) ?? true);
    if (!succeeded(execution.finished) && known.length > 0 && known.length < counters.length) {
      execution = await this.execute("pass", ["--pmc", ...known, ...filters]);
    }
    this.passesHang = execution.finished.ending === "timed out";
    const trouble = known.length > 0 && this.troubleWith(execution);
    if (trouble) return this.warn(`A counter pass ${trouble} The timings stand. Not collected: ${listed(counters)}.`);
    const { profile = emptyProfile() } = execution;
    this.add({ ...profile, runs: [], hostRuns: [] });
    const returned = counterNames(profile);
    const missing = counters.filter((name) => !returned.includes(name));
    if (missing.length > 0) this.warn(`rocprofv3 did not return ${listed(missing)}.${this.whyMissing(missing, known)}`);
  }
  async traceHostCalls() {
    const execution = await this.execute("host", HOST_CALL_OPTIONS);
    const trouble = this.troubleWith(execution);
    if (trouble) this.warn(`The run that traces host calls ${trouble} The timings stand, and no calls are compared.`);
    else this.add({ hostRuns: execution.profile?.hostRuns ?? [] });
  }
  warn(warning) {
    const text = this.isBase ? `In baseline-run: ${warning}` : warning;
    if (!this.profile.warnings.includes(text)) this.subject.workspace.job.log.progress(text);
    this.add({ warnings: [text] });
  }
  whyMissing(missing, known) {
    const { counterIterations } = this.settings;
    if (counterIterations && missing.every((name) => known.includes(name))) {
      return ` Check that the kernels run often enough for counter-iterations ${counterIterations}.`;
    }
    const offered = [...findTarget(this.profile.environment.target)?.counters.keys() ?? []];
    const typo = missing.find((name) => !offered.includes(name));
    return typo && suggest(typo, offered) || ' "rocprof-gate counters" lists what this GPU offers.';
  }
  /** Completes "A counter pass …". */
  troubleWith({ finished, flaw }) {
    if (finished.ending === "cancelled") throw new UserError(CANCELLED);
    if (!succeeded(finished)) {
      const fatal = /^F\d{8} [^\]]*\] (.{1,160})/m.exec(finished.tail)?.[1];
      const hint = finished.ending === "timed out" ? "Kernels that must overlap hang under counters." : "See the log.";
      return `${endingOf(finished, this.settings.timeout)}. ${fatal ? `${oneLine(fatal)}.` : hint}`;
    }
    return flaw && (flaw instanceof NoKernels ? "recorded no kernel." : `left unusable output: ${oneLine(flaw.message)}`);
  }
  execute(kind, collect, monitor) {
    this.executions++;
    return execute(this.subject, `${this.isBase ? "base-" : ""}${kind}-${++this.counts[kind]}`, collect, monitor);
  }
};

// src/measure/subjects.ts
async function findSubjects(workspace) {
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

// src/gate/measure-clock.ts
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

// src/gate/next-step.ts
var RUNS_TO_RECORD = 3;
var RUNS_TO_JUDGE = 2;
function nextStep(history, candidate, settings, budget) {
  const { record, counters, canAffordRun } = budget;
  const runs = candidate.runs.length;
  const undisturbed = candidate.runs.filter(({ disturbed }) => disturbed === void 0).length;
  const mayRun = runs < settings.maxRuns;
  const isTimeJudged = settings.judge === "time" && (history.length > 0 || record);
  if (mayRun && isTimeJudged && runs < RUNS_TO_JUDGE) return "run";
  const wanted = isTimeJudged ? record ? RUNS_TO_RECORD : RUNS_TO_JUDGE : 0;
  if (mayRun && canAffordRun && undisturbed < wanted) return "run";
  const hasPassesLeft = counters !== "none" && !budget.allPassesDone;
  if (hasPassesLeft && !budget.screenPassDone) return "screen-pass";
  const { isUnsettled, lacksCounters, verdict, kernels, findings } = judge(history, candidate, settings);
  if (isUnsettled && verdict !== "regression" && mayRun && canAffordRun) return "run";
  const hasMoved = kernels.some(
    ({ subject, status, hasMoved: hasMoved2 }) => subject.isHot && (hasMoved2 || !["unchanged", "unjudged"].includes(status))
  ) || findings.some(({ kind, level }) => level === "fail" || kind === "new" && level === "warn");
  const wantsAll = record || counters === "all" || lacksCounters || hasMoved && canAffordRun;
  return hasPassesLeft && wantsAll ? "remaining-passes" : "stop";
}

// src/gate/measure-loop.ts
var MOST_REPEATS = 3;
var MeasureLoop = class {
  constructor(request, setup) {
    this.request = request;
    this.setup = setup;
    const { set } = setup.selection;
    this.clock = new MeasureClock(request.log, request.settings.timeBudget);
    this.sides = setup.base ? [setup.base, setup.candidate] : [setup.candidate];
    this.counters = set === "auto" || set === "none" ? set : "all";
    this.pending = planPasses(setup.selection, "gfx942");
  }
  request;
  setup;
  clock;
  sides;
  counters;
  stored = [];
  pending;
  repeats = 0;
  rounds = 0;
  /** Resolves to the history that the candidate was judged against. */
  async run() {
    const { settings, record, findHistory } = this.request;
    const { candidate, base, selection } = this.setup;
    await this.timeEach();
    this.pending = planPasses(selection, candidate.profile.environment.target);
    if (!base) this.stored = await findHistory?.(candidate.profile) ?? [];
    for (; ; ) {
      const step = nextStep(this.history(), candidate.profile, settings, {
        canAffordRun: this.canAfford(candidate.profile),
        record,
        screenPassDone: !this.pending.some(({ screens }) => screens),
        allPassesDone: this.pending.length === 0,
        counters: this.counters
      });
      if (step === "stop") break;
      if (step === "run") await this.timeEach();
      else await this.takePasses(this.pending.filter(({ screens }) => screens || step === "remaining-passes"));
    }
    if (settings.hostCalls) await this.round("host calls", 1, (side) => side.traceHostCalls());
    return this.history();
  }
  history() {
    return this.setup.base ? [this.setup.base.profile] : this.stored;
  }
  /** Whether another round of timing runs like this profile's last fits the time budget. */
  canAfford({ runs }) {
    return this.clock.hasLeft(this.sides.length * (runs.at(-1)?.wallNs ?? 0) / 1e6);
  }
  usualPasses() {
    const takesAll = this.request.record || this.counters === "all";
    return this.pending.filter(({ screens }) => screens || takesAll).length;
  }
  async timeEach() {
    const { record, settings, log } = this.request;
    const usualRuns = Math.min(settings.maxRuns, record ? RUNS_TO_RECORD : RUNS_TO_JUDGE);
    const runsLeft = Math.max(1, usualRuns - this.setup.candidate.profile.runs.length);
    await this.round("timing", runsLeft + this.usualPasses() + Number(settings.hostCalls), async (side) => {
      const run = await side.time(this.setup.monitor);
      const disturbed = run.runs[0]?.disturbed;
      const repeat = disturbed !== void 0 && this.repeats < MOST_REPEATS && this.canAfford(run);
      if (disturbed)
        log.progress(`That run was disturbed, and is ${repeat ? "repeated" : "marked"}: ${oneLine(disturbed)}.`);
      if (repeat) this.repeats++;
      else side.add(run);
      return repeat;
    });
  }
  async takePasses(passes) {
    for (const [at, pass] of passes.entries()) {
      const left = Math.max(passes.length - at, this.usualPasses()) + Number(this.request.settings.hostCalls);
      await this.round("counter pass", left, (side) => side.count(pass.counters, this.setup.iterations));
      this.pending = this.pending.filter((each) => each !== pass);
    }
  }
  /** Executes each side, again while `execute` says so. The order flips each round, so that drift favours neither. */
  async round(what, roundsLeft, execute2) {
    const order = this.rounds++ % 2 === 0 ? this.sides : this.sides.toReversed();
    for (const [at, side] of order.entries()) {
      const label = order.length === 1 ? what : `${what} of the ${side.isBase ? "base build" : "candidate"}`;
      while (await this.clock.step(label, roundsLeft * order.length - at, () => execute2(side))) ;
    }
  }
};

// src/gate/measure.ts
var MeasurementFailed = class extends UserError {
  constructor(message, partial) {
    super(message);
    this.partial = partial;
  }
  partial;
};
async function measure(request) {
  const { settings, log } = request;
  const selection = await selectCounters(settings);
  const iterations = iterationOptions(settings.counterIterations);
  const workspace = new Workspace(request);
  let candidate;
  let unlock;
  try {
    const subjects = await findSubjects(workspace);
    candidate = new Series(subjects.candidate, false);
    const base = subjects.base && new Series(subjects.base, true);
    const sides = base ? [base, candidate] : [candidate];
    const identity = { workload: settings.name, measuredAt: (/* @__PURE__ */ new Date()).toISOString(), job: base && randomUUID() };
    for (const side of sides) side.add(identity);
    const { remote } = subjects.candidate.profiler;
    if (!remote) unlock = await lockGpus(request);
    const monitor = remote ? void 0 : await findMonitor(workspace);
    if (settings.setup !== void 0) log.progress("Running setup");
    await prepare(workspace, "setup", settings.setup);
    const history = await new MeasureLoop(request, { candidate, base, monitor, selection, iterations }).run();
    return { profile: candidate.profile, history, executions: sumBy(sides, (side) => side.executions) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const measured = candidate?.profile;
    throw new MeasurementFailed(error.message, measured?.runs.length ? { ...measured, partial: true } : void 0);
  } finally {
    await workspace.close().finally(unlock);
  }
}

export {
  MeasurementFailed,
  measure
};
