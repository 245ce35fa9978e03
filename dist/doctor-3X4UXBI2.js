import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  listCounters,
  onRunner
} from "./chunk-FIZ3SPQE.js";
import {
  openLocalRepository
} from "./chunk-SQTSFOWD.js";
import {
  openStore
} from "./chunk-MVCSDIV3.js";
import "./chunk-Q3E6BUB2.js";
import {
  Git,
  GitFailed
} from "./chunk-4GP5PQRM.js";
import {
  findMonitor
} from "./chunk-RBHEZERF.js";
import {
  ask,
  findProfiler,
  planPasses,
  selectCounters,
  visibleGpus
} from "./chunk-EKNORUJZ.js";
import "./chunk-AC646F5A.js";
import "./chunk-JOEGXVFK.js";
import "./chunk-OFEJ3NFI.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import {
  findTarget
} from "./chunk-JDB4334M.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import "./chunk-JDNUJW2Y.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";
import {
  terminalSafe
} from "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";

// src/setup/diagnosis.ts
async function attempt(diagnose, check, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    diagnose(check, "FAIL", error.message);
    return void 0;
  }
}

// src/setup/doctor-gpu.ts
var DEVICE_FAULT = `
usable() { for node; do [ -r "$node" ] && [ -w "$node" ] && return; done; false; }
if [ ! -e /dev/kfd ]; then echo absent
elif ! usable /dev/kfd; then echo kfd
elif ! usable /dev/dri/renderD*; then echo render
fi >fault`;
var JOIN_GROUPS = "Add the runner's user to the groups render and video, and restart the runner.";
var DEVICE_REMEDIES = {
  absent: "/dev/kfd does not exist. Install the amdgpu driver, or give the container --device /dev/kfd --device /dev/dri.",
  kfd: `/dev/kfd cannot be opened. ${JOIN_GROUPS}`,
  render: `No /dev/dri/renderD* can be opened. ${JOIN_GROUPS} A container needs --device /dev/dri.`
};
async function checkDevices({ workspace, workload }) {
  const remedy = DEVICE_REMEDIES[(await ask(workspace, workload, DEVICE_FAULT)).answer("fault").trim()];
  if (remedy) throw new UserError(remedy);
}
async function checkCounters({ workspace }, { target, counters }, diagnose) {
  if (findTarget(target)) diagnose("GPU", "ok", `${target}`);
  else
    diagnose(
      "GPU",
      "note",
      `${target ?? "Its target"} is not known here. It gets timings and counters, but no roofline.`
    );
  const passes = planPasses(await selectCounters(workspace.job.settings), target);
  const absent = passes.flatMap((pass) => pass.counters).filter((name) => !counters.has(name));
  if (absent.length === 0)
    diagnose("counters", "ok", `${counters.size} offered; passes for a baseline: ${passes.length}`);
  else
    diagnose(
      "counters",
      "note",
      `Not offered: ${absent.join(", ")}. Use a newer ROCm, or change the counters setting.`
    );
}
async function checkHost({ workspace }, diagnose) {
  const monitor = await findMonitor(workspace);
  if (monitor) diagnose("monitor", "ok", monitor.tool);
  else
    diagnose(
      "monitor",
      "note",
      "Neither amd-smi nor rocm-smi answers, so disturbed runs go unnoticed. Install amd-smi-lib."
    );
  const gpus = visibleGpus(process.env);
  if (await workspace.query("type -P flock", [], []))
    diagnose("lock", "ok", `a job holds ${gpus.join(", ") || "every GPU of the host"}`);
  else diagnose("lock", "note", "flock is missing, so two jobs can measure on one GPU at once. Install util-linux.");
}
async function checkGpu(runner, diagnose) {
  const { workspace, workload } = runner;
  const { rocprofv3 } = workspace.job.settings;
  const profiler = await attempt(diagnose, "rocprofv3", () => findProfiler(workspace, workload, rocprofv3));
  if (profiler)
    diagnose("rocprofv3", "ok", `${profiler.path}, ROCm ${profiler.rocm ?? "unknown"}, writes ${profiler.format}`);
  const listing = profiler && await attempt(diagnose, "GPU", () => listCounters(workspace, workload, profiler));
  await attempt(diagnose, "devices", async () => {
    if (!listing) await checkDevices(runner);
    diagnose("devices", "ok", listing ? "rocprofv3 reaches a GPU" : "/dev/kfd and a render node can be opened");
  });
  if (listing) await attempt(diagnose, "counters", () => checkCounters(runner, listing, diagnose));
  await checkHost(runner, diagnose);
}

// src/setup/doctor-repository.ts
async function checkGitVersion() {
  const git = new Git(".", [["doctor.asked", "true"]]);
  if (await git.ask(["config", "doctor.asked"])) return;
  throw new UserError(`${await git.text(["--version"])} is too old. Install git 2.31 or later.`);
}
async function checkPush(repository, { baselineBranch }, diagnose) {
  try {
    const mirror = await repository.newMirror();
    await mirror.remotely(["push", "--dry-run", "origin", `:refs/heads/${baselineBranch}-dry-run`]);
    diagnose("push", "ok", `origin lets this job push. Branch rules must also allow ${baselineBranch}.`);
  } catch (error) {
    if (!(error instanceof GitFailed)) throw error;
    const remedy = 'The job that records baselines needs github-token, with the permission "contents: write".';
    diagnose("push", "FAIL", `origin refuses a push. ${remedy}
${error.message}`);
  }
}
async function checkToken({ githubToken }, diagnose) {
  const [owner, repo] = process.env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!githubToken || !owner || !repo) {
    return diagnose(
      "token",
      "note",
      "Not checked. In a workflow step, set ROCPROF_GATE_GITHUB_TOKEN to the job's token."
    );
  }
  const { createClient, explain } = await import("./client-JUE6FDKU.js");
  try {
    await createClient(githubToken, { owner, repo }).api.rest.pulls.list({ owner, repo, per_page: 1 });
  } catch (error) {
    throw new UserError(`Pull requests cannot be read: ${explain(error, "pull-requests: write")}`);
  }
  diagnose("token", "ok", 'reads pull requests. Comments need "pull-requests: write", which only a comment can prove.');
}
async function checkRepository(settings, job, diagnose) {
  await attempt(diagnose, "git", async () => {
    await checkGitVersion();
    const repository = await openLocalRepository(settings, job);
    const head = repository.checkout?.head;
    if (!head)
      return diagnose(
        "git",
        "note",
        "This is not a git checkout with a commit. Run doctor in one to check the baselines."
      );
    diagnose("git", "ok", `checkout at ${head.slice(0, 7)}`);
    const store = await attempt(diagnose, "baselines", () => openStore(repository, settings, head));
    if (store) diagnose("baselines", "ok", `${store.records.length} in ${store.place}`);
    if (store && settings.baselineDir === void 0) await checkPush(repository, settings, diagnose);
  });
  await attempt(diagnose, "token", () => checkToken(settings, diagnose));
}

// src/setup/doctor.ts
async function doctor(settings, print) {
  let healthy = true;
  const diagnose = (check, health, text) => {
    if (health === "FAIL") healthy = false;
    print(`${health.padEnd(6)}${check.padEnd(11)}${terminalSafe(text).replaceAll("\n", "\n".padEnd(18))}`);
  };
  await onRunner(settings, async (runner) => {
    await checkGpu(runner, diagnose);
    await checkRepository(settings, runner.job, diagnose);
  });
  return healthy;
}
export {
  doctor
};
