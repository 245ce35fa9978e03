import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readJsonLists
} from "./formats.parse.json.lists.shared.js";
import "./formats.parse.json.items.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import {
  identifyGpu
} from "./counters.devices.shared.js";
import {
  workItems
} from "./formats.parse.operations.shared.js";
import "./formats.parse.bytes.shared.js";
import {
  nonEmpty,
  positive
} from "./formats.parse.agents.shared.js";
import {
  TapeWriter,
  playTape
} from "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import {
  recordSink
} from "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import {
  TARGET_NAMES
} from "./counters.gfx908.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/json/pytorch.ts
var TARGETS = { "9.4": "gfx942", "9.5": "gfx950" };
function environmentOf({ name, numSms, computeMajor, computeMinor }) {
  const product = nonEmpty(name);
  const target = TARGET_NAMES.find((each) => identifyGpu({ target: each, product }).spec);
  return { product, computeUnits: positive(numSms), target: target ?? TARGETS[`${computeMajor}.${computeMinor}`] };
}
function rocmOf(hipVersion) {
  const [, major, minor] = /^(\d+)(\d\d)\d{5}$/.exec(`${hipVersion}`) ?? [];
  return major && `${major}.${Number(minor)}`;
}
async function readPytorchTrace(path, sink, threads) {
  const kernels = new TapeWriter();
  const launchedAsItems = /* @__PURE__ */ new Map();
  const records = recordSink(sink, (event, reason) => sink.damaged(`${path}, event ${event}`, reason));
  const events = {
    ...records,
    dispatch: (kernel) => kernels.dispatch(kernel),
    hostEvent(event) {
      if (event.kind === "hip" && event.name.includes("ModuleLaunch"))
        launchedAsItems.set(event.correlation, event.name);
      sink.hostEvent(event);
    }
  };
  const readDevice = (device) => sink.agent({ names: [`${device.id}`], environment: environmentOf(device) });
  const visitorFor = (list) => {
    if (list === "deviceProperties") return (item) => readDevice(Object(item));
    return list === "traceEvents" ? events : void 0;
  };
  const trace = await readJsonLists(path, "pytorch", visitorFor, threads);
  sink.environment({ profiler: "PyTorch", rocm: rocmOf(trace.hip_runtime_version) });
  const rank = trace.distributedInfo?.rank;
  const process = typeof rank === "number" ? `rank_${rank}_of_${positive(trace.distributedInfo?.world_size) ?? 0}` : "";
  let count = 0;
  const dispatch = (kernel) => {
    kernel.id = ++count;
    kernel.grid = workItems(launchedAsItems.get(kernel.correlation) ?? "", kernel.grid, kernel.workgroup);
    kernel.process = process;
    sink.dispatch(kernel);
  };
  playTape(kernels.finish(), { ...records, dispatch });
}
export {
  readPytorchTrace
};
