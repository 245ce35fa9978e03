import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  require_ms
} from "./ms.index.shared.js";
import {
  require_mod
} from "./fastest-levenshtein.mod.shared.js";
import {
  METRICS,
  TRACED_QUANTITIES
} from "./metrics.catalog.shared.js";
import {
  array,
  boolean,
  check,
  description,
  finite,
  literal,
  minValue,
  nullable,
  number,
  object,
  optional,
  parseJson,
  picklist,
  pipe,
  record,
  regex,
  strictObject,
  string,
  transform,
  union,
  unknown
} from "./valibot.dist.index.shared.js";
import {
  __toESM
} from "./runtime.shared.js";

// src/config/suggest.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
function suggest(name2, known) {
  if (known.length === 0) return "";
  const nearest = known.find((each) => each.toLowerCase() === name2.toLowerCase()) ?? (0, import_fastest_levenshtein.closest)(name2, known);
  const isNear = (0, import_fastest_levenshtein.distance)(name2.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name2.length / 3);
  return isNear ? ` Did you mean ${nearest}?` : "";
}

// src/config/values.ts
var import_ms = __toESM(require_ms(), 1);
var text = pipe(union([string(), number()], "expected text"), transform(String));
var script = pipe(union([string(), boolean()], "expected a bash script"), transform(String));
var flag = pipe(
  union(
    [boolean(), pipe(string(), regex(/^([Tt]rue|TRUE|[Ff]alse|FALSE)$/, "expected true or false"))],
    "expected true or false"
  ),
  transform((value) => String(value).toLowerCase() === "true")
);
function count(min, max) {
  const message = `expected a whole number from ${min} to ${max}`;
  return pipe(
    union([number(), string()], message),
    transform(Number),
    check((value) => Number.isInteger(value) && value >= min && value <= max, message)
  );
}
var PERCENT = "expected a percentage such as 3 or 3%";
var percent = pipe(
  union(
    [
      pipe(number(), minValue(0, PERCENT), finite(PERCENT)),
      pipe(string(), regex(/^(\d+\.?\d*|\.\d+) ?%?$/, PERCENT))
    ],
    PERCENT
  ),
  transform((value) => Number.parseFloat(String(value)) / 100)
);
var DURATION = "expected a duration with its unit, such as 90s or 10m, of up to 168h";
var duration = pipe(
  string(DURATION),
  regex(/^\d+(\.\d+)? ?(ms|s|m|h)$/, DURATION),
  transform((value) => (0, import_ms.default)(value)),
  check((value) => value > 0 && value <= (0, import_ms.default)("168h"), DURATION)
);
function oneOf(...options) {
  return picklist(options, `expected one of ${options.join(", ")}`);
}
function json(schema, context) {
  return pipe(string(), parseJson(void 0, `expected JSON, as from \${{ toJSON(${context}) }}`), schema);
}
function leavesOf(value, path = "") {
  if (value === null) return [];
  if (typeof value !== "object") return [[path, String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}/${key}`));
}
var MATRIX = "expected a JSON object of values";
var matrix = pipe(
  json(nullable(record(string(), unknown(), MATRIX)), "matrix"),
  transform((given) => ({ text: JSON.stringify(given), values: leavesOf(given) }))
);
var NEEDS = "expected each job with its result";
var needs = json(record(string(), object({ result: string(NEEDS) }, NEEDS), NEEDS), "needs");
function listSplitBy(separator) {
  return pipe(
    union([string(), array(string())], "expected text or a list"),
    transform(
      (value) => [value].flat().flatMap((item) => item.split(separator)).map((item) => item.trim()).filter(Boolean)
    )
  );
}
var words = listSplitBy(/[\s,]+/);
var lines = listSplitBy(/\n/);

// src/config/figures.ts
function hasOneGroup(pattern) {
  try {
    return new RegExp(`${pattern}|`).exec("")?.length === 2;
  } catch {
    return false;
  }
}
var figure = strictObject(
  {
    pattern: pipe(
      string("expected a regular expression"),
      check(hasOneGroup, "expected a regular expression with one group around the number, such as 'took (\\S+) ms'"),
      description("A regular expression for one line of output, with one group around the number.")
    ),
    better: pipe(oneOf("lower", "higher"), description("Which way is an improvement.")),
    threshold: optional(pipe(percent, description("How much worse than the baseline it may get, in percent.")))
  },
  "expected a figure, such as { pattern: 'converged in (\\d+)', better: lower }"
);
var name = pipe(
  string(),
  check((text2) => ![...TRACED_QUANTITIES, "elapsed"].includes(text2), "expected a name that is not built in")
);
var figuresSchema = record(name, figure, "expected figures by name");

// src/config/rules.ts
var NAMED = [...TRACED_QUANTITIES, ...Object.keys(METRICS)];
var isQuantity = (name2) => NAMED.includes(name2) || /^([A-Z]|[sv]L1d)\w+$/.test(name2) && !NAMED.some((each) => each.toLowerCase() === name2.toLowerCase());
var bound = number("expected a plain number without its unit; time is in ns");
var ruleSchema = pipe(
  strictObject(
    {
      kernel: optional(
        pipe(
          string("expected a kernel name or pattern"),
          description("A kernel name, in which * stands for anything. By default, every kernel.")
        )
      ),
      metric: optional(
        pipe(
          string("expected the name of a metric"),
          check(
            isQuantity,
            ({ input }) => `expected time, calls, hostCalls, a metric or a counter.${suggest(input, NAMED)}`.replace(/\.$/, "")
          ),
          description("time (the default), calls, hostCalls, a metric or a counter.")
        )
      ),
      threshold: optional(pipe(percent, description("How much worse than the baseline it may get, in percent."))),
      min: optional(pipe(bound, description("The least that the metric may be, per call."))),
      max: optional(pipe(bound, description("The most that the metric may be, per call. Time is in ns."))),
      level: optional(oneOf("fail", "warn", "ignore"), "fail")
    },
    "expected a rule, such as { kernel: gemm*, threshold: 5% }"
  ),
  check(
    ({ min, max }) => min === void 0 || max === void 0 || min <= max,
    "expected min to be no greater than max"
  ),
  check(
    ({ metric, min, max }) => metric !== "hostCalls" || (min ?? max) === void 0,
    "expected a threshold for hostCalls, which takes no min or max"
  )
);

// src/config/settings.ts
var FAIL_ON = ["regression", "inconclusive", "no-baseline", "warning", "merged-regression", "never"];
var DEFINITIONS = {
  config: {
    group: "general",
    schema: text,
    value: "file",
    only: "outside-file",
    help: "The settings file. By default rocprof-gate.yml, if there is one."
  },
  run: { group: "workload", schema: script, value: "script", help: "The workload, as a bash script." },
  build: {
    group: "workload",
    schema: script,
    value: "script",
    help: "A bash script that builds the workload in the checkout. The gate runs it, for the base too when it needs to."
  },
  name: {
    group: "workload",
    schema: text,
    value: "name",
    help: "Names the workload in reports and keeps its baselines apart. In a workflow, the job's id by default."
  },
  workingDirectory: { group: "workload", schema: text, value: "dir", help: "Where the workload runs." },
  setup: {
    group: "workload",
    schema: script,
    value: "script",
    help: "A bash script that runs once, unprofiled, to fill compile and autotune caches."
  },
  beforeEach: {
    group: "workload",
    schema: script,
    value: "script",
    help: "A bash script that resets state before each run, unprofiled."
  },
  launcher: {
    group: "workload",
    schema: text,
    value: "command",
    help: 'What starts the workload, such as "mpirun -n 4" or "docker exec rocm". rocprofv3 goes inside it.'
  },
  rocprofv3: { group: "workload", schema: text, value: "path", help: "The profiler, if it is not on PATH." },
  outputDir: {
    group: "workload",
    schema: text,
    value: "dir",
    help: "Where rocprofv3 writes. Every rank and container must see it at this path. A temporary folder by default."
  },
  lockDir: {
    group: "workload",
    schema: text,
    value: "dir",
    default: "/tmp",
    help: "Holds the locks that keep two jobs off one GPU. Jobs in containers must share it with the host."
  },
  timeout: { group: "workload", schema: duration, value: "duration", default: "30m", help: "The limit for each run." },
  counters: {
    group: "workload",
    schema: pipe(
      lines,
      transform((items) => items.join(" "))
    ),
    value: "which",
    default: "auto",
    help: "auto (the roofline from one pass where ROCm can, else more passes if something moved), full, roofline, none, counter names, or a rocprofv3 input file."
  },
  counterKernels: {
    group: "workload",
    schema: lines,
    value: "pattern",
    help: "Collect counters only for kernels that match a pattern, one to a line. A leading ! excludes."
  },
  counterIterations: {
    group: "workload",
    schema: text,
    value: "range",
    help: "Collect counters only for these dispatches of each kernel, counted from 1, such as 2-5."
  },
  operators: {
    group: "workload",
    schema: flag,
    default: "false",
    help: "Attribute kernels to the PyTorch operator or ROCTx range that launched them."
  },
  pytestRanges: {
    group: "workload",
    schema: flag,
    default: "false",
    help: "Put each pytest test in a range of its own, so that a finding names the test."
  },
  hostCalls: {
    group: "workload",
    schema: flag,
    default: "false",
    help: "Compare HIP calls, HSA calls and memory copies too, from one more run."
  },
  pcSampling: {
    group: "workload",
    schema: flag,
    default: "false",
    help: "Sample instructions in one more run, after a regression and for a baseline. It can freeze a GPU."
  },
  allowNodeReset: {
    group: "workload",
    schema: flag,
    default: "false",
    help: "Profile several ranks on MI300A under ROCm 10.0.0, although that can reset the node."
  },
  target: {
    group: "read",
    schema: text,
    value: "gfx",
    help: "The GPU target to read from a binary that holds several, such as gfx942."
  },
  region: {
    group: "read",
    schema: text,
    value: "range",
    help: "Keep only the kernels launched inside the ROCTx range with this name or pattern."
  },
  warmup: {
    group: "read",
    schema: count(0, 1e3),
    value: "count",
    default: "1",
    help: "Dispatches of each kernel and shape that are left out of its time, with any cold ones after them."
  },
  ceilings: {
    group: "read",
    schema: text,
    value: "file",
    help: "A roofline.csv from rocprof-compute, whose measured ceilings replace the built-in table's."
  },
  threshold: {
    group: "judge",
    schema: percent,
    value: "percent",
    default: "3%",
    help: "The smallest slowdown that counts as a regression."
  },
  judge: {
    group: "judge",
    schema: oneOf("time", "work"),
    value: "what",
    default: "time",
    help: "time, or work to block on instruction, traffic and launch counts alone, for shared and noisy runners."
  },
  suite: {
    group: "judge",
    schema: union([literal("auto"), flag], "expected auto, true or false"),
    value: "auto|true|false",
    default: "auto",
    help: "With true, no loop excuses a slower kernel. With false, the workload is one program."
  },
  subset: {
    group: "judge",
    schema: flag,
    default: "false",
    help: "This run has a chosen part of the baseline's benchmarks, so those that are missing are no lost work."
  },
  figures: {
    group: "judge",
    schema: figuresSchema,
    only: "file",
    help: "Numbers to read from the workload's output and judge, such as tokens a second, by name."
  },
  rules: {
    group: "judge",
    schema: array(ruleSchema, "expected a list of rules"),
    only: "file",
    help: "Thresholds, budgets and levels by kernel and metric. The last rule that matches wins."
  },
  aliases: {
    group: "judge",
    schema: record(string(), string(), 'expected "old name: new name" pairs'),
    only: "file",
    help: "Renamed kernels that are not paired by themselves: the baseline's name or pattern, then the candidate's."
  },
  maxRuns: {
    group: "runs",
    schema: count(1, 100),
    value: "count",
    default: "8",
    help: "The most timing runs to spend on an unclear result."
  },
  timeBudget: {
    group: "runs",
    schema: duration,
    value: "duration",
    default: "30m",
    help: "No optional run starts that would end after this much measuring."
  },
  baselineBranch: {
    group: "baselines",
    schema: text,
    value: "branch",
    default: "rocprof-baselines",
    help: "The orphan branch that holds the baselines."
  },
  baselineRemote: {
    group: "baselines",
    schema: text,
    value: "remote",
    help: "Where that branch is, if not in the repository itself: a remote's name, a URL, or OWNER/NAME on GitHub."
  },
  baselineDir: {
    group: "baselines",
    schema: text,
    value: "dir",
    help: "Keep baselines as files in this folder of the repository, instead of on a branch."
  },
  recordBranches: {
    group: "baselines",
    schema: words,
    value: "patterns",
    default: "release/* release-*",
    help: "The branches that keep baselines of their own, besides the default branch. * stands for anything."
  },
  githubToken: {
    group: "baselines",
    schema: text,
    value: "token",
    context: "github.token",
    only: "outside-file",
    help: "The token for the baseline branch, comments and labels. The workload never gets it."
  },
  profile: {
    group: "check",
    schema: lines,
    value: "path",
    help: "Judge this profile, profiler output or GPU binary instead of running anything. One path to a line, each one run."
  },
  baselineRun: {
    group: "check",
    schema: script,
    value: "script",
    help: "The base build, as a bash script. It is measured alternately with the workload, and no stored baseline is used."
  },
  baselineRocprofv3: {
    group: "check",
    schema: text,
    value: "path",
    help: "The profiler for baseline-run, to compare two ROCm versions."
  },
  driftSince: {
    group: "check",
    schema: text,
    value: "tag",
    help: "A tag or commit that has a baseline. A change that adds to a drift from it past drift-threshold is blocked."
  },
  driftThreshold: {
    group: "check",
    schema: percent,
    value: "percent",
    default: "10%",
    help: "How far small slowdowns may add up since drift-since."
  },
  matrix: {
    group: "check",
    schema: matrix,
    value: "json",
    context: "toJSON(matrix)",
    only: "outside-file",
    help: "The values that tell this job from others with the same name."
  },
  failOn: {
    group: "check",
    schema: pipe(
      words,
      array(oneOf(...FAIL_ON)),
      check((outcomes) => outcomes.length === 1 || !outcomes.includes("never"), "expected never to stand alone")
    ),
    value: "outcomes",
    default: "regression",
    help: "never, or any of regression, inconclusive, no-baseline, warning and merged-regression. An error always fails."
  },
  mode: {
    group: "action",
    schema: oneOf("check", "measure", "report"),
    value: "mode",
    default: "check",
    help: "check does everything. measure uploads its result for a later job in report mode."
  },
  comment: { group: "action", schema: flag, default: "true", help: "Comment on the pull request." },
  artifact: { group: "action", schema: flag, default: "true", help: "Upload the report, profile, log and raw output." },
  retentionDays: {
    group: "action",
    schema: count(1, 400),
    value: "days",
    help: "How long artifacts are kept. By default, as long as the repository's settings say."
  },
  pullRequest: {
    group: "action",
    schema: count(1, 2 ** 31),
    value: "number",
    only: "outside-file",
    help: "The pull request that a manual run measures and reports to."
  },
  needs: {
    group: "action",
    schema: needs,
    value: "json",
    only: "outside-file",
    help: "For a report job: toJSON(needs), which tells a job that failed from one that was skipped on purpose."
  },
  jobIndex: {
    group: "action",
    schema: count(0, 1e4),
    value: "count",
    context: "strategy.job-index",
    only: "outside-file",
    help: "This job's place in its matrix. Leave it unset."
  },
  jobTotal: {
    group: "action",
    schema: count(0, 1e4),
    value: "count",
    context: "strategy.job-total",
    only: "outside-file",
    help: "How many jobs its matrix has. Leave it unset."
  }
};
var SETTINGS = Object.entries(DEFINITIONS);
var FILE_SETTINGS = SETTINGS.filter(([, { only }]) => only !== "outside-file");
function describeSetting({ help, default: fallback }) {
  return fallback ? `${help} Default: ${fallback}.` : help;
}
function settingName(key) {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
function variableName(key) {
  return `ROCPROF_GATE_${settingName(key).replaceAll("-", "_").toUpperCase()}`;
}

export {
  lines,
  suggest,
  ruleSchema,
  DEFINITIONS,
  SETTINGS,
  FILE_SETTINGS,
  describeSetting,
  settingName,
  variableName
};
