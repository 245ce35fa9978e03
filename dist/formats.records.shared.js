import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  truncated
} from "./formats.errors.shared.js";

// src/formats/records.ts
var UNENDED = "the line has no end";
function refusingTruncation(path, damaged) {
  return (line, reason) => {
    if (reason === UNENDED) throw truncated(`${path}:${line}`);
    damaged(line, reason);
  };
}
var recordSink = (sink, damaged) => ({
  dispatch: (record, counters) => sink.dispatch(record, counters),
  fragment: (record, counters) => sink.fragment(record, counters),
  hostEvent: (record) => sink.hostEvent(record),
  damaged
});
var LONGEST_DURATION_NS = 36e11;
var LONG_DURATION_NS = 1e10;
function impossibleDuration({ start, durationNs }) {
  if (!Number.isFinite(durationNs))
    return "a timestamp is not a whole number of nanoseconds (did a spreadsheet round it?)";
  if (durationNs > 0 && durationNs <= Math.min(LONGEST_DURATION_NS, Math.max(LONG_DURATION_NS, start)))
    return void 0;
  return `a duration of ${durationNs} ns cannot be true`;
}
var isSize = (value) => Number.isSafeInteger(value) && value >= 0;
function impossibleShape({ id, grid, workgroup }) {
  if (isSize(id) && isSize(grid) && isSize(workgroup)) return void 0;
  return "the dispatch id, grid or workgroup size is not a whole number";
}
function queueOf(queue, stream) {
  return queue >= 0 || stream >= 0 ? (queue || 0) * 2 ** 20 + (stream || 0) : void 0;
}
function kindOfDomain(domain) {
  if (domain.startsWith("MARKER_CORE")) return "range";
  if (domain.startsWith("HIP_")) return "hip";
  return domain.startsWith("HSA_") ? "hsa" : void 0;
}

export {
  UNENDED,
  refusingTruncation,
  recordSink,
  impossibleDuration,
  impossibleShape,
  queueOf,
  kindOfDomain
};
