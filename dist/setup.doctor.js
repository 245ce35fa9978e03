import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  onRunner
} from "./setup.runner.shared.js";
import {
  NODE_RESET,
  canMultiplex,
  findMonitor,
  firmwareHazard,
  mayResetNode
} from "./measure.collectors.multiplexing.shared.js";
import {
  DESCRIBE_GPUS,
  ListingCrashed,
  ask,
  findProfiler,
  listCounters,
  planPasses,
  selectCounters,
  visibleGpus
} from "./measure.counters.counter-file.shared.js";
import "./measure.isolation.shared.js";
import {
  openStore
} from "./baselines.branch-store.shared.js";
import "./baselines.layout.shared.js";
import {
  openLocalRepository
} from "./git.local-repository.shared.js";
import "./formats.discover.compute.shared.js";
import "./formats.read-source.shared.js";
import "./formats.discover.file-names.shared.js";
import "./formats.discover.foreign.shared.js";
import "./formats.parse.csv.dispatches.shared.js";
import "./formats.threads.slices.shared.js";
import "./formats.parse.csv.dispatch-columns.shared.js";
import "./formats.tally.paged-column.shared.js";
import "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import "./system.job.shared.js";
import "./profile.changed-builds.shared.js";
import "./profile.pattern.shared.js";
import "./stats.order.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./hardware.versions.shared.js";
import "./profile.listing.shared.js";
import "./profile.names.shared.js";
import "./formats.parse.rocminfo.shared.js";
import "./formats.parse.roctracer.lines.shared.js";
import "./formats.parse.operations.shared.js";
import "./formats.parse.text.shared.js";
import "./formats.parse.bytes.shared.js";
import "./formats.parse.agents.shared.js";
import "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./config.figures.shared.js";
import "./ms.index.shared.js";
import {
  terminalSafe
} from "./report.escape.shared.js";
import "./system.uncaught.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./profile.kernels.shared.js";
import {
  findTarget
} from "./counters.gfx908.shared.js";
import "./code.magic.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./git.remote.shared.js";
import "./git.checkout.shared.js";
import {
  Git,
  GitFailed
} from "./git.batch.shared.js";
import "./system.credentials.shared.js";
import "./system.strays.shared.js";
import "./system.top-folder.shared.js";
import "./valibot.dist.index.shared.js";
import "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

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
async function checkDevices({ workspace, workload }, diagnose) {
  const remedy = DEVICE_REMEDIES[(await ask(workspace, workload, DEVICE_FAULT)).answer("fault").trim()];
  if (remedy) throw new UserError(remedy);
  diagnose("devices", "ok", "/dev/kfd and a render node can be opened");
}
function checkHazards(profiler, diagnose) {
  const firmware = firmwareHazard(profiler.gpus);
  if (firmware) diagnose("firmware", "note", firmware);
  if (mayResetNode(profiler, profiler.gpus)) diagnose("ranks", "note", NODE_RESET);
}
async function checkCounters({ workspace }, profiler, { target, counters }, diagnose) {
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
    diagnose(
      "counters",
      "ok",
      `${counters.size} offered; passes for a baseline: ${canMultiplex(profiler) && passes.length > 1 ? "1, multiplexed" : passes.length}`
    );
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
  const gpus = visibleGpus(await workspace.query(DESCRIBE_GPUS)).map(({ renderNode }) => renderNode);
  if (await workspace.query("type -P flock", [], []))
    diagnose("lock", "ok", `a job holds ${gpus.join(", ") || "every GPU of the host"}`);
  else diagnose("lock", "note", "flock is missing, so two jobs can measure on one GPU at once. Install util-linux.");
}
async function checkGpu(runner, diagnose) {
  const { workspace, workload } = runner;
  const { rocprofv3 } = workspace.job.settings;
  const profiler = await attempt(diagnose, "rocprofv3", () => findProfiler(workspace, workload, rocprofv3));
  if (profiler)
    diagnose(
      "rocprofv3",
      "ok",
      `${profiler.path}, ROCm ${profiler.rocm ?? "unknown"}${profiler.sdk ? `, SDK ${profiler.sdk}` : ""}, writes ${profiler.format}`
    );
  let hasCrashed = false;
  const list = (found) => listCounters(workspace, workload, found).catch((error) => {
    hasCrashed = error instanceof ListingCrashed;
    throw error;
  });
  const listing = profiler && await attempt(diagnose, "GPU", () => list(profiler));
  if (listing) diagnose("devices", "ok", "rocprofv3 reaches a GPU");
  else if (!hasCrashed) await attempt(diagnose, "devices", () => checkDevices(runner, diagnose));
  if (profiler) checkHazards(profiler, diagnose);
  if (profiler && listing)
    await attempt(diagnose, "counters", () => checkCounters(runner, profiler, listing, diagnose));
  await checkHost(runner, diagnose);
}

// src/setup/doctor-repository.ts
async function checkGitVersion() {
  const git = new Git(".", [["doctor.asked", "true"]]);
  if (await git.ask(["config", "doctor.asked"])) return;
  throw new UserError(`${await git.text(["--version"])} is too old. Install git 2.31 or later.`);
}
async function checkPush(repository, { baselineBranch, baselineRemote }, diagnose) {
  try {
    const mirror = await repository.newMirror(baselineRemote);
    await mirror.remotely(["push", "--dry-run", "origin", `:refs/heads/${baselineBranch}-dry-run`]);
    diagnose("push", "ok", `The remote lets this job push. Branch rules must also allow ${baselineBranch}.`);
  } catch (error) {
    if (!(error instanceof GitFailed)) throw error;
    const remedy = 'The job that records baselines needs github-token, with the permission "contents: write".';
    diagnose("push", "FAIL", `The remote refuses a push. ${remedy}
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
  const { createClient, explain } = await import("./github.client.js");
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
async function doctor(settings, print, say) {
  let healthy = true;
  const diagnose = (check, health, text) => {
    if (health === "FAIL") healthy = false;
    print(`${health.padEnd(6)}${check.padEnd(11)}${terminalSafe(text).replaceAll("\n", "\n".padEnd(18))}`);
  };
  await onRunner(settings, say, async (runner) => {
    await checkGpu(runner, diagnose);
    await checkRepository(settings, runner.job, diagnose);
  });
  return healthy;
}
export {
  doctor
};
