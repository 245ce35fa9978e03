import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  dump
} from "./js-yaml.dist.js-yaml.shared.js";
import {
  ACCEPT_LABEL
} from "./compare.base-evidence.shared.js";
import "./metrics.code.shared.js";
import "./hardware.device.shared.js";
import {
  CONFIG_FILE,
  findConfigFile
} from "./config.file.shared.js";
import {
  DEFINITIONS,
  settingName
} from "./config.figures.shared.js";
import "./ms.index.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./collections.shared.js";
import {
  findCheckout
} from "./git.checkout.shared.js";
import "./git.batch.shared.js";
import "./system.strays.shared.js";
import "./system.top-folder.shared.js";
import "./valibot.dist.index.shared.js";
import {
  writeWhole
} from "./system.files.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/setup/init.ts
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
var WORKFLOW_FILE = ".github/workflows/rocprof-gate.yml";
var JOB_ID = "perf";
var EXAMPLE = { build: "make bench", run: "./build/bench" };
var OFFERED = [
  ["build", EXAMPLE.build],
  ["setup", "./build/bench"],
  ["beforeEach", "rm -rf output"],
  ["launcher", "mpirun -n 4"],
  ["timeout"],
  ["threshold"],
  ["counters"],
  ["region", "solve"],
  ["operators"],
  ["hostCalls"],
  ["failOn"],
  ["rules", '\n  - { kernel: "gemm*", threshold: 1% }\n  - { metric: scratchBytes, max: 0, level: warn }']
];
function configText(given) {
  const set = Object.entries(given).flatMap(
    ([key, value]) => value === void 0 ? [] : `# ${DEFINITIONS[key].help}
${dump({ [key]: value }).trimEnd()}`
  );
  const offers = OFFERED.filter(([key]) => given[key] === void 0).map(([key, example]) => {
    const { help, default: fallback } = DEFINITIONS[key];
    return `${help}
${settingName(key)}: ${example ?? fallback}`.replace(/ $/m, "").replace(/^/gm, "# ");
  });
  const heading = '# "rocprof-gate counters --settings" lists every setting.';
  return `${[heading, ...set, ...offers].join("\n\n")}
`;
}
var workflowText = (branch, runner) => `name: Performance

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}, "release/**", "release-*"]

# A push ends the run before it. A label waits for that run, and uses its result.
concurrency:
  group: \${{ github.workflow }}-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: \${{ github.event.action == 'synchronize' }}

jobs:
  ${JOB_ID}:
    # This one-job form runs a pull request's code on your runner. It suits a repository whose authors are all trusted.
    runs-on: [self-hosted, ${JSON.stringify(runner)}]
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # ${CONFIG_FILE} says how to build and run the workload.
      - uses: OWNER/rocprof-gate@v2
`;
function create(path, text) {
  const shown = relative(".", path);
  if (existsSync(path)) return `Kept ${shown}, which already exists.`;
  writeWhole(shown, text);
  return `Wrote ${shown}.`;
}
async function init({ run, build, runner }) {
  const workload = run === void 0 ? { ...EXAMPLE, build: build ?? EXAMPLE.build } : { build, run };
  const git = (await findCheckout("."))?.git;
  const root = git?.folder ?? ".";
  const remoteHead = await git?.ask(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  const hasMaster = !await git?.commitOf("main") && await git?.commitOf("master");
  const branch = remoteHead?.replace("origin/", "") ?? (hasMaster ? "master" : "main");
  return [
    create(findConfigFile([root]) ?? join(root, CONFIG_FILE), configText({ name: JOB_ID, ...workload })),
    create(join(root, WORKFLOW_FILE), workflowText(branch, runner)),
    "Next:",
    `- In ${CONFIG_FILE}, check that "build" builds the workload and "run" runs it.`,
    "- In the workflow, replace OWNER with the account that you take rocprof-gate from.",
    `- Create the label that accepts a slowdown: gh label create ${ACCEPT_LABEL}`,
    `- Run "rocprof-gate doctor" on the runner, and push to ${branch} to record a baseline.`
  ].join("\n");
}
export {
  init
};
