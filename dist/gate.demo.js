import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  REPORT_FILES
} from "./gate.report-files.shared.js";
import "./measure.isolation.shared.js";
import {
  join,
  quote
} from "./shlex.shlex.shared.js";
import "./profile.dead-counters.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./report.render.shared.js";
import "./config.figures.shared.js";
import "./ms.index.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./collections.shared.js";
import {
  Git
} from "./git.batch.shared.js";
import "./system.credentials.shared.js";
import {
  OWN_TAG,
  TAG
} from "./system.strays.shared.js";
import "./valibot.dist.index.shared.js";
import {
  checkWritable
} from "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/gate/demo.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join as join2, resolve } from "node:path";
import { fileURLToPath } from "node:url";
var SOURCE = "kernels.src";
var PROGRAM = "bench.args";
var BUILD = `cp ${SOURCE} ${PROGRAM}`;
var SCENES = [
  { title: "A push to main records the baseline", branch: "main", switches: "", verdict: "no-baseline", exitCode: 0 },
  { title: "A harmless change passes", branch: "tidy", switches: "--iterations 20", verdict: "pass", exitCode: 0 },
  {
    title: "On a card whose gemm is 8% slower, the base is built and clears a harmless change",
    branch: "comments",
    switches: "# A comment",
    card: ["--slowdown", "8", "--kernel", "gemm"],
    verdict: "pass",
    exitCode: 0
  },
  {
    title: "A change that drops the LDS padding of transpose and makes stencil7 spill is blocked",
    branch: "unpadded",
    switches: "--bank-conflicts --spills",
    verdict: "regression",
    exitCode: 1
  }
];
var bundled = (name) => fileURLToPath(new URL(name, import.meta.url));
function useOwnSettings(workDir) {
  for (const name of Object.keys(process.env)) if (/^(ROCPROF_|SIMULATOR_|GIT_)/.test(name)) delete process.env[name];
  Object.assign(process.env, {
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    ROCPROF_GATE_LOCK_DIR: workDir
  });
}
async function createRepository(workDir, signal) {
  const folder = join2(workDir, "solver");
  mkdirSync(folder);
  const git = new Git(
    folder,
    [
      ["user.name", "rocprof-gate"],
      ["user.email", "rocprof-gate@invalid"]
    ],
    { signal }
  );
  await git.text(["init", "--quiet", "--bare", "--initial-branch=main", "../origin.git"]);
  await git.text(["init", "--quiet", "--initial-branch=main"]);
  await git.text(["remote", "add", "origin", "../origin.git"]);
  return git;
}
async function pushChange(git, { branch, switches, title }) {
  if (branch !== "main") await git.text(["switch", "--quiet", "--create", branch, "main"]);
  writeFileSync(join2(git.folder, SOURCE), `${switches}
`);
  await git.text(["add", SOURCE]);
  await git.text(["commit", "--quiet", "--message", title]);
  await git.text(["push", "--quiet", "origin", branch]);
}
async function runDemo({ workDir, signal }, say, keepIn) {
  useOwnSettings(workDir);
  const git = await createRepository(workDir, signal);
  const profiler = join2(workDir, "rocprofv3");
  const script = `#!/bin/sh
exec ${quote(process.execPath)} ${quote(bundled("simulator.js"))} "$@"
`;
  writeFileSync(profiler, script, { mode: 493 });
  const reportDir = resolve(keepIn ?? join2(workDir, "report"));
  const comparison = join2(reportDir, REPORT_FILES.json);
  checkWritable(comparison);
  say("This demo uses no GPU: every number in it is simulated.");
  for (const [index, scene] of SCENES.entries()) {
    const command = ["check", ...scene.branch === "main" ? ["--record"] : [], "--build", BUILD];
    say(`
${index + 1}. ${scene.title}
$ rocprof-gate ${join(command)} -- bench`);
    await pushChange(git, scene);
    rmSync(comparison, { force: true });
    const flags = ["--name", "bench", "--rocprofv3", profiler, "--report-dir", reportDir];
    const workload = [process.execPath, bundled("example-workload.js"), ...scene.card ?? []];
    const child = spawn(process.execPath, [bundled("cli.js"), ...command, ...flags, "--", ...workload], {
      cwd: git.folder,
      env: { ...process.env, SIMULATOR_SEED: scene.branch, [TAG]: OWN_TAG },
      stdio: ["ignore", "inherit", "inherit"]
    });
    signal.addEventListener("abort", () => child.kill());
    const [exitCode] = await once(child, "exit");
    if (signal.aborted) throw new UserError("The demo was cancelled.");
    if (exitCode !== scene.exitCode || JSON.parse(readFileSync(comparison, "utf8")).verdict !== scene.verdict) {
      throw new UserError(
        `The demo did not go as told: step ${index + 1} should end with the verdict ${scene.verdict}.`
      );
    }
  }
  say("\nThe gate passed the harmless changes and blocked the bad one. All numbers were simulated.");
  if (keepIn) say(`The last report is ${join2(keepIn, REPORT_FILES.html)}.`);
}
export {
  runDemo
};
