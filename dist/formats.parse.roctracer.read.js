import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  playSlices
} from "./formats.threads.slices.shared.js";
import {
  slicesOf
} from "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import {
  readLines
} from "./formats.parse.roctracer.lines.shared.js";
import "./formats.parse.operations.shared.js";
import "./formats.parse.text.shared.js";
import {
  TapeWriter,
  playTape
} from "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import {
  recordSink,
  refusingTruncation
} from "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import {
  entry
} from "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/roctracer/read.ts
var [PUSH, POP] = [1, 2];
var launchKey = ({ session, correlation }) => `${session}:${correlation}`;
async function readRoctracer(paths, sink, threads) {
  const launches = /* @__PURE__ */ new Map();
  const openRanges = /* @__PURE__ */ new Map();
  const kernels = new TapeWriter();
  sink.environment({ profiler: "rocprof" });
  const hostEvent = (event) => {
    if (event.kind !== "range") return sink.hostEvent(event);
    const stack = entry(openRanges, `${event.session}:${event.thread}`, () => []);
    if (event.correlation === PUSH) stack.push(event);
    const range = event.correlation === POP ? stack.pop() : void 0;
    if (range) sink.hostEvent({ ...range, correlation: Number.NaN, durationNs: event.start - range.start });
  };
  const dispatch = (record) => {
    const { symbol, grid, workgroup, thread, durationNs } = record;
    if (Number.isNaN(durationNs)) launches.set(launchKey(record), { symbol, grid, workgroup, thread });
    else kernels.dispatch(record);
  };
  for (const path of paths) {
    const damaged = refusingTruncation(path, (line, reason) => sink.damaged(`${path}:${line}`, reason));
    const records = { ...recordSink(sink, damaged), hostEvent, dispatch };
    if (threads === 1) await readLines({ path }, records);
    else
      await playSlices(
        "lineSlice",
        slicesOf({ path }, (text) => text.indexOf("\n") + 1),
        threads,
        records
      );
  }
  const withLaunch = (kernel) => {
    const own = kernel.symbol === "KernelExecution" ? void 0 : { symbol: kernel.symbol };
    sink.dispatch(Object.assign(kernel, launches.get(launchKey(kernel)), own));
  };
  playTape(kernels.finish(), { ...recordSink(sink, () => {
  }), dispatch: withLaunch });
}
export {
  readRoctracer
};
