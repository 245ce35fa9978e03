import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  REPORT_FILES
} from "./chunk-RAIRPRKG.js";
import {
  Git
} from "./chunk-4GP5PQRM.js";
import {
  quote
} from "./chunk-AC646F5A.js";
import "./chunk-JOEGXVFK.js";
import "./chunk-BZEJ4EOP.js";
import "./chunk-7ZVPEN3D.js";
import "./chunk-OFEJ3NFI.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";

// src/gate/demo.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
var SCENES = [
  { title: "A push to main records the baseline", branch: "main", switches: "", verdict: "no-baseline", exitCode: 0 },
  { title: "A harmless change passes", branch: "tidy", switches: "--iterations 20", verdict: "pass", exitCode: 0 },
  {
    title: "A change that drops the LDS padding of transpose is blocked",
    branch: "unpadded",
    switches: "--bank-conflicts",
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
async function createRepository(workDir) {
  const folder = join(workDir, "solver");
  mkdirSync(folder);
  const git = new Git(folder, [
    ["user.name", "rocprof-gate"],
    ["user.email", "rocprof-gate@invalid"]
  ]);
  await git.text(["init", "--quiet", "--bare", "--initial-branch=main", "../origin.git"]);
  await git.text(["init", "--quiet", "--initial-branch=main"]);
  await git.text(["remote", "add", "origin", "../origin.git"]);
  return git;
}
async function pushChange(git, { branch, switches, title }) {
  if (branch !== "main") await git.text(["switch", "--quiet", "--create", branch, "main"]);
  writeFileSync(join(git.folder, "bench.args"), `${switches}
`);
  await git.text(["add", "bench.args"]);
  await git.text(["commit", "--quiet", "--message", title]);
  await git.text(["push", "--quiet", "origin", branch]);
}
async function runDemo({ workDir, signal }, say, keepIn) {
  useOwnSettings(workDir);
  const git = await createRepository(workDir);
  const profiler = join(workDir, "rocprofv3");
  const script = `#!/bin/sh
exec ${quote(process.execPath)} ${quote(bundled("simulator.js"))} "$@"
`;
  writeFileSync(profiler, script, { mode: 493 });
  const reportDir = resolve(keepIn ?? join(workDir, "report"));
  const comparison = join(reportDir, REPORT_FILES.json);
  say("This demo uses no GPU: every number in it is simulated.");
  for (const [index, scene] of SCENES.entries()) {
    const command = ["check", ...scene.branch === "main" ? ["--record"] : []];
    say(`
${index + 1}. ${scene.title}
$ rocprof-gate ${command.join(" ")} -- bench`);
    await pushChange(git, scene);
    rmSync(comparison, { force: true });
    const flags = ["--name", "bench", "--rocprofv3", profiler, "--report-dir", reportDir];
    const workload = [process.execPath, bundled("example-workload.js")];
    const child = spawn(process.execPath, [bundled("cli.js"), ...command, ...flags, "--", ...workload], {
      cwd: git.folder,
      env: { ...process.env, SIMULATOR_SEED: scene.branch },
      stdio: ["ignore", "inherit", "inherit"]
    });
    signal.addEventListener("abort", () => child.kill());
    const [exitCode] = await once(child, "exit");
    if (exitCode !== scene.exitCode || JSON.parse(readFileSync(comparison, "utf8")).verdict !== scene.verdict) {
      throw new UserError(
        `The demo did not go as told: step ${index + 1} should end with the verdict ${scene.verdict}.`
      );
    }
  }
  say("\nThe gate passed the harmless change and blocked the bad one. All numbers were simulated.");
  if (keepIn) say(`The last report is ${join(keepIn, REPORT_FILES.html)}.`);
}
export {
  runDemo
};
