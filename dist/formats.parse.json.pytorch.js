import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readJsonLists
} from "./formats.parse.json.lists.shared.js";
import "./formats.parse.bytes.shared.js";
import {
  identifyGpu
} from "./counters.devices.shared.js";
import {
  nonEmpty,
  positive
} from "./formats.parse.agents.shared.js";
import {
  impossibleDuration,
  queueOf
} from "./formats.records.shared.js";
import {
  workItems
} from "./formats.parse.operations.shared.js";
import "./formats.errors.shared.js";
import "./profile.dead-counters.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import {
  shortened
} from "./digest.shared.js";
import {
  TARGET_NAMES
} from "./counters.gfx908.shared.js";
import {
  entry
} from "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/json/pytorch.ts
var KINDS = /* @__PURE__ */ new Map([
  ["kernel", "kernel"],
  ["Kernel", "kernel"],
  ["gpu_memcpy", "copy"],
  ["Memcpy", "copy"],
  ["gpu_memset", "copy"],
  ["Memset", "copy"],
  ["cuda_runtime", "hip"],
  ["cuda_driver", "hip"],
  ["Runtime", "hip"],
  ["cpu_op", "range"],
  ["Operator", "range"],
  ["user_annotation", "range"]
]);
var SIDES = { H: "HOST", D: "DEVICE", P: "DEVICE" };
var TARGETS = { "9.4": "gfx942", "9.5": "gfx950" };
function nameOf(kind, name) {
  if (kind === "range") return name.replace(/^(ProfilerStep)#\d+$/, "$1");
  const [, from, to] = kind === "copy" && /^Memcpy ([HDP])to([HDP])/.exec(name) || [];
  return from && to ? `MEMORY_COPY_${SIDES[from]}_TO_${SIDES[to]}` : name;
}
var volume = (size) => positive(Array.isArray(size) ? size.reduce((product, each) => product * Number(each), 1) : 0) ?? 0;
function environmentOf({ name, numSms, computeMajor, computeMinor }) {
  const product = nonEmpty(name);
  const target = TARGET_NAMES.find((each) => identifyGpu({ target: each, product }).spec);
  return { product, computeUnits: positive(numSms), target: target ?? TARGETS[`${computeMajor}.${computeMinor}`] };
}
function rocmOf(hipVersion) {
  const [, major, minor] = /^(\d+)(\d\d)\d{5}$/.exec(`${hipVersion}`) ?? [];
  return major && `${major}.${Number(minor)}`;
}
async function readPytorchTrace(path, sink) {
  const kernels = [];
  const symbols = /* @__PURE__ */ new Map();
  const launchedAsItems = /* @__PURE__ */ new Map();
  const readEvent = ({ ph, cat, name, pid, tid, ts, dur, args }, index) => {
    const kind = KINDS.get(cat);
    if (ph !== "X" || !kind) return;
    const correlation = Number(args?.correlation);
    const start = 1e3 * Number(ts);
    const durationNs = Math.round(1e3 * Number(dur));
    if (kind !== "kernel") {
      if (typeof name !== "string" || !(start >= 0 && durationNs >= 0)) return;
      if (kind === "hip" && name.includes("ModuleLaunch")) launchedAsItems.set(correlation, name);
      const [thread, bytes] = [Number(tid) || 0, kind === "copy" ? positive(args?.bytes) : void 0];
      return sink.hostEvent({
        kind,
        name: nameOf(kind, name),
        session: "",
        thread,
        correlation,
        start,
        durationNs,
        bytes
      });
    }
    const fault = impossibleDuration({ start, durationNs });
    if (fault || !nonEmpty(name)) return sink.damaged(`${path}, event ${index + 1}`, fault ?? "the kernel has no name");
    const symbol = shortened(name);
    kernels.push({
      line: index + 1,
      session: "",
      process: "",
      thread: 0,
      correlation,
      id: kernels.length + 1,
      agent: `${args?.device ?? pid}`,
      queue: queueOf(Number.NaN, Number(args?.stream)),
      symbol: entry(symbols, symbol, () => symbol),
      grid: volume(args?.grid),
      workgroup: volume(args?.block),
      start,
      durationNs
    });
  };
  const readDevice = (device) => sink.agent({ names: [`${device.id}`], environment: environmentOf(device) });
  const trace = await readJsonLists(path, (list) => {
    if (list === "deviceProperties") return (item) => readDevice(Object(item));
    return list === "traceEvents" ? (item, index) => readEvent(Object(item), index) : void 0;
  });
  sink.environment({ profiler: "PyTorch", rocm: rocmOf(trace.hip_runtime_version) });
  const rank = trace.distributedInfo?.rank;
  const process = typeof rank === "number" ? `rank_${rank}` : "";
  for (const kernel of kernels) {
    kernel.grid = workItems(launchedAsItems.get(kernel.correlation) ?? "", kernel.grid, kernel.workgroup);
    kernel.process = process;
    sink.dispatch(kernel);
  }
}
export {
  readPytorchTrace
};
