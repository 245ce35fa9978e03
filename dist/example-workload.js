import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inRange,
  onSignal,
  submit
} from "./examples.workload.gpu.shared.js";
import "./runtime.shared.js";

// examples/workload/kernels.ts
var MEBI = 1 << 20;
function describeKernels(switches2) {
  const kernel = (description) => ({
    workgroup: 256,
    slowdown: description.name.includes(switches2.kernel) ? 1 + Number.parseFloat(switches2.slowdown) / 100 : 1,
    ...description
  });
  const winner = Number(switches2.winner);
  return {
    fill: kernel({ name: "__amd_rocclr_fillBufferAligned", grid: MEBI, vgprs: 12, loads: 0, stores: 4 }),
    initialise: kernel({
      name: "init_random(float*, unsigned long, int)",
      grid: 16 * MEBI,
      vgprs: 24,
      loads: 0,
      stores: 4,
      fmas: switches2["slow-setup"] ? 4e3 : 40
    }),
    gemm: kernel({
      name: "void gemm<_Float16, 128, 128>(_Float16 const*, _Float16 const*, float*, int)",
      grid: MEBI / 4,
      vgprs: 120,
      ldsBytes: 32768,
      loads: 1024,
      stores: 64,
      ldsAccesses: 2048,
      reuse: 0.9,
      ...switches2["no-mfma"] ? { fmas: 131072 } : { fmas: 64, mfmaFlops: 262144 }
    }),
    transpose: kernel({
      name: "void transpose<float>(float*, float const*, int, int)",
      grid: 16 * MEBI,
      vgprs: 16,
      ldsBytes: switches2["bank-conflicts"] ? 4096 : 4224,
      loads: 1,
      stores: 1,
      ldsAccesses: 6,
      ldsConflictsPerAccess: switches2["bank-conflicts"] ? 15.5 : 0
    }),
    stencil: kernel({
      name: "stencil7(float*, float const*, int, int, int)",
      grid: 32 * MEBI,
      vgprs: 64,
      fmas: 14,
      reuse: 0.8,
      ...switches2.spills ? { vgprs: 128, scratchBytes: 96, loads: 10, stores: 3 } : { loads: 7, stores: 1 }
    }),
    saxpy: kernel({
      name: "saxpy(float, float const*, float*, int)",
      grid: 32 * MEBI,
      vgprs: 8,
      loads: 2,
      stores: 1,
      fmas: 1,
      overfetch: switches2.uncoalesced ? 4 : 1
    }),
    // Autotuned: another winner keeps the name, and has other registers and another shape.
    softmax: kernel({
      name: "softmax_kernel",
      grid: 4 * MEBI,
      workgroup: 256 << winner,
      vgprs: 40 + 16 * winner,
      ldsBytes: 1024,
      loads: 4,
      stores: 4,
      fmas: switches2.divergence ? 1600 : 400,
      ldsAccesses: 4,
      activeLanes: switches2.divergence ? 16 : 64
    }),
    factorise: kernel({
      name: "factorise(double*, int)",
      grid: 4 * MEBI,
      vgprs: 96,
      loads: 64,
      stores: 8,
      fmas: 3e4
    }),
    allReduce: kernel({
      name: "ncclDevKernel_Generic(ncclDevComm*, channelMasks, ncclWork*)",
      grid: 16384,
      vgprs: 128,
      loads: 2048,
      stores: 2048
    })
  };
}

// examples/workload/server.ts
import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
var SHUTDOWN_MS = 500;
async function serve(portFile, step2, last) {
  submit([{ unfinished: true }]);
  const server = createServer((_, response) => {
    submit(step2);
    response.end();
  }).listen(0, "127.0.0.1");
  onSignal(
    "SIGTERM",
    () => setTimeout(() => {
      submit([...last, { unfinished: false }]);
      process.exit(0);
    }, SHUTDOWN_MS)
  );
  await once(server, "listening");
  writeFileSync(`${portFile}.new`, String(server.address().port));
  renameSync(`${portFile}.new`, portFile);
}
async function drive(portFile, requests) {
  const port = Number(readFileSync(portFile, "utf8"));
  for (let sent = 0; sent < requests; sent++) {
    const [response] = await once(get({ host: "127.0.0.1", port, agent: false }), "response");
    await once(response.resume(), "end");
  }
  console.log(`bench: ${requests} requests served`);
}

// examples/workload/switches.ts
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { parseArgs } from "node:util";
var SWITCH_FILE = "bench.args";
var on = { type: "boolean" };
var OPTIONS = {
  iterations: { type: "string", default: "20" },
  "bank-conflicts": on,
  spills: on,
  uncoalesced: on,
  divergence: on,
  "no-mfma": on,
  "extra-launches": on,
  slowdown: { type: "string", default: "0" },
  kernel: { type: "string", default: "" },
  rank: { type: "string" },
  "slow-setup": on,
  "extra-sync": on,
  "extra-malloc": on,
  "extra-copies": on,
  winner: { type: "string", default: "0" },
  collective: on,
  "one-big-kernel": on,
  serve: { type: "string" },
  drive: { type: "string" },
  killed: on,
  crash: on,
  fail: on,
  hang: on,
  "no-kernels": on
};
var parse = (args) => parseArgs({ args, options: OPTIONS }).values;
function readSwitches() {
  const saved = existsSync(SWITCH_FILE) ? readFileSync2(SWITCH_FILE, "utf8").replace(/#.*/g, "") : "";
  const switches2 = parse([...saved.split(/\s+/).filter(Boolean), ...process.argv.slice(2)]);
  const { OMPI_COMM_WORLD_RANK, SLURM_PROCID, RANK } = process.env;
  const rank = OMPI_COMM_WORLD_RANK ?? SLURM_PROCID ?? RANK ?? "0";
  return (switches2.rank ?? rank) === rank ? switches2 : parse([]);
}

// examples/workload/main.ts
var switches = readSwitches();
var kernels = describeKernels(switches);
var when = (condition, ...events) => condition ? events : [];
var setup = inRange("setup", [
  { call: "hipMalloc" },
  { call: "hipHostMalloc" },
  { copy: "HOST_TO_DEVICE", bytes: 1 << 26 },
  { launch: kernels.fill },
  { launch: kernels.initialise },
  ...when(switches["one-big-kernel"], { launch: kernels.factorise })
]);
var step = inRange("step", [
  ...inRange("project", [{ launch: kernels.gemm }, { launch: kernels.softmax }]),
  ...inRange("diffuse", [{ launch: kernels.transpose }, { launch: kernels.stencil }]),
  ...inRange("update", [{ launch: kernels.saxpy }, ...when(switches["extra-launches"], { launch: kernels.saxpy })]),
  ...when(switches.collective, { launch: kernels.allReduce }),
  ...when(switches["extra-sync"], { call: "hipDeviceSynchronize" }),
  ...when(switches["extra-malloc"], { call: "hipMalloc" }, { call: "hipFree" }),
  ...when(switches["extra-copies"], { copy: "DEVICE_TO_HOST", bytes: 4096 })
]);
var started = when(process.env.RANK === void 0, { startedMs: performance.timeOrigin });
var end = [{ call: "hipDeviceSynchronize" }, { copy: "DEVICE_TO_HOST", bytes: 1 << 26 }];
if (switches.drive) {
  await drive(switches.drive, Number(switches.iterations));
} else if (switches.serve) {
  submit([...started, ...setup]);
  await serve(switches.serve, step, [{ launch: kernels.fill }, ...end]);
} else if (switches["no-kernels"]) {
  console.log("bench: no GPU found, falling back to the CPU");
} else {
  const steps = Array.from({ length: Number(switches.iterations) }, () => step).flat();
  submit([...started, ...setup, ...steps, ...end]);
  console.log(`bench: ${switches.iterations} steps on a simulated GPU`);
}
if (switches.fail) {
  console.error("bench: the result is wrong");
  process.exitCode = 1;
}
if (switches.killed) {
  submit([{ unfinished: true }]);
  process.kill(process.pid, "SIGKILL");
}
if (switches.crash) {
  console.error("Memory access fault by GPU node-2. Reason: Page not present or supervisor privilege.");
  process.kill(process.pid, "SIGABRT");
}
if (switches.hang) {
  console.log("bench: waiting for a kernel that never ends");
  setInterval(() => void 0, 1e3);
}
