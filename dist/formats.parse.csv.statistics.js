import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readSmallTable
} from "./formats.parse.csv.small-table.shared.js";
import "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import {
  kindOfOperation
} from "./formats.parse.operations.shared.js";
import "./formats.parse.text.shared.js";
import "./formats.parse.bytes.shared.js";
import "./formats.parse.timestamps.shared.js";
import "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/csv/statistics.ts
import { basename } from "node:path";
var COUNT = /^\s*\d{1,18}(\.0*)?\s*$/;
var OF_KERNELS = /kernel_stats\.|\.stats\./;
var OF_NOTHING_WE_USE = /(domain|memory|allocation|(?<!hip|hsa)_api)_stats\./;
function kindOf(file, name) {
  if (OF_KERNELS.test(file)) return kindOfOperation(name);
  if (OF_NOTHING_WE_USE.test(file)) return void 0;
  if (/^(__)?hip[A-Z]\w*$/.test(name)) return "hip";
  if (/^hsa_\w+$/.test(name)) return "hsa";
  return name.startsWith("MEMORY_COPY_") ? "copy" : kindOfOperation(name);
}
async function readStatistics(path, sink) {
  sink.environment({ profiler: "statistics" });
  const rows = await readSmallTable(path);
  if (rows.length > 1 && /^(total|sum)$/i.test(rows.at(-1)?.name ?? "")) rows.pop();
  for (const [id, row] of rows.entries()) {
    const { name = "", calls = "", totaldurationns: time = "" } = row;
    if (name === "" || !COUNT.test(calls) || !COUNT.test(time) || Number(calls) === 0) {
      throw new UserError(
        `${path}: the calls or the time of "${name}" is no whole number. Pass the file as the profiler wrote it.`
      );
    }
    const sums = {
      session: "",
      thread: 0,
      correlation: Number.NaN,
      start: Number.NaN,
      durationNs: Number(time),
      calls: Number(calls)
    };
    const kind = kindOf(basename(path), name);
    if (kind === "kernel")
      sink.dispatch({ ...sums, line: id + 2, process: "", id, agent: "", symbol: name, grid: 0, workgroup: 0 });
    else if (kind) sink.hostEvent({ ...sums, kind, name });
  }
}
export {
  readStatistics
};
