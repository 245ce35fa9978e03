import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  dump
} from "./chunk-VP6UURMZ.js";
import {
  findCheckout
} from "./chunk-Q3E6BUB2.js";
import "./chunk-4GP5PQRM.js";
import {
  CONFIG_FILE,
  findConfigFile
} from "./chunk-TDELQAXF.js";
import {
  DEFINITIONS,
  settingName
} from "./chunk-OFEJ3NFI.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";

// src/setup/init.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
var WORKFLOW_FILE = ".github/workflows/rocprof-gate.yml";
var OFFERED = [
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
function configText(run) {
  const offers = OFFERED.map(([key, example]) => {
    const { help, default: fallback } = DEFINITIONS[key];
    return `${help}
${settingName(key)}: ${example ?? fallback}`.replace(/ $/m, "").replace(/^/gm, "# ");
  });
  const heading = '# "rocprof-gate counters --settings" lists every setting.';
  return `${[heading, `# ${DEFINITIONS.run.help}
${dump({ run }).trimEnd()}`, ...offers].join("\n\n")}
`;
}
var workflowText = (branch, runner) => `name: Performance

on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]

jobs:
  perf:
    # This one-job form runs a pull request's code on your runner. It suits a repository whose authors are all trusted.
    runs-on: [self-hosted, ${JSON.stringify(runner)}]
    permissions:
      contents: write # records baselines
      pull-requests: write # comments
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Build the workload here. ${CONFIG_FILE} says how to run it.
      - uses: OWNER/rocprof-gate@v1
`;
function create(path, text) {
  const shown = relative(".", path);
  if (existsSync(path)) return `Kept ${shown}, which already exists.`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  return `Wrote ${shown}.`;
}
async function init({ run, runner }) {
  const git = (await findCheckout("."))?.git;
  const root = git?.folder ?? ".";
  const remoteHead = await git?.ask(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  const hasMaster = !await git?.commitOf("main") && await git?.commitOf("master");
  const branch = remoteHead?.replace("origin/", "") ?? (hasMaster ? "master" : "main");
  return [
    create(findConfigFile([root]) ?? join(root, CONFIG_FILE), configText(run)),
    create(join(root, WORKFLOW_FILE), workflowText(branch, runner)),
    `Next: add your build step to the workflow, run "rocprof-gate doctor" on the runner, and push to ${branch} to record a baseline.`
  ].join("\n");
}
export {
  init
};
