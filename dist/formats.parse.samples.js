import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  ROCPROFV3_ROOT,
  readJsonLists
} from "./formats.parse.json.lists.shared.js";
import "./formats.parse.json.items.shared.js";
import {
  readTable
} from "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import {
  addSamples
} from "./profile.listing.shared.js";
import {
  kernelName
} from "./profile.names.shared.js";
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
import {
  entry
} from "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/formats/parse/samples.ts
var UNDECODED = /^Unrecognized code object/;
var SampleTally = class {
  /** Kernel names by dispatch id. */
  dispatches = /* @__PURE__ */ new Map();
  kernels = /* @__PURE__ */ new Map();
  lost = 0;
  /** `stall` is given only if the instruction did not issue: otherwise the field holds leftovers. */
  add(dispatch, instruction, comment, stall) {
    const kernel = this.dispatches.get(dispatch);
    if (kernel === void 0) {
      this.lost++;
      return;
    }
    const source = UNDECODED.test(comment) ? "" : comment;
    const onLine = entry(
      entry(this.kernels, kernel, () => /* @__PURE__ */ new Map()),
      source,
      () => /* @__PURE__ */ new Map()
    );
    const hotspot = entry(onLine, instruction, () => ({
      instruction: instruction.trim() || "unknown",
      source: source.trim() || void 0,
      samples: 0,
      stalls: {}
    }));
    hotspot.samples++;
    const reason = stall && /_REASON_([A-Z_]+)/.exec(stall)?.[1];
    if (reason && reason !== "NONE" && hotspot.stalls) hotspot.stalls[reason] = (hotspot.stalls[reason] ?? 0) + 1;
  }
  finish() {
    const samples = [...this.kernels].map(([kernel, lines]) => {
      const hotspots = [...lines.values()].flatMap((onLine) => [...onLine.values()]);
      return [kernelName(kernel), addSamples(hotspots.map((each) => ({ total: each.samples, hotspots: [each] })))];
    });
    return { samples: samples.length > 0 ? Object.fromEntries(samples) : void 0 };
  }
};
async function readTables(trace, paths, tally) {
  const dispatchReader = (header) => {
    const [id, name] = [header.find("dispatch_id"), header.find("kernel_name")];
    return { textColumn: name, read: (row) => void tally.dispatches.set(row.number(id), row.text(name)) };
  };
  const sampleReader = (header) => {
    const [id, instruction] = [header.find("dispatch_id"), header.find("instruction")];
    const [comment, issued] = [header.find("instruction_comment"), header.find("wave_issued_instruction")];
    const reason = header.find("stall_reason");
    return {
      textColumn: instruction,
      read(row) {
        if (Number.isNaN(row.number(id))) return "its dispatch id is not a number";
        const stall = row.number(issued) === 0 ? row.text(reason) : void 0;
        return void tally.add(row.number(id), row.text(instruction), row.text(comment), stall);
      }
    };
  };
  await readTable(trace, dispatchReader, () => {
  });
  for (const path of paths) await readTable(path, sampleReader, () => tally.lost++);
}
async function readJson(path, tally) {
  const [instructions, comments] = [[], []];
  const symbols = /* @__PURE__ */ new Map();
  const visit = (take) => (item) => take(item ?? {});
  const sample = visit(({ record, inst_index: index = -1 }) => {
    const stall = record?.wave_issued === 0 ? String(record.snapshot?.stall_reason) : void 0;
    tally.add(Number(record?.dispatch_id), instructions[index] ?? "", comments[index] ?? "", stall);
  });
  const visitors = {
    "strings.pc_sample_instructions": (text) => instructions.push(String(text)),
    "strings.pc_sample_comments": (text) => comments.push(String(text)),
    kernel_symbols: visit(
      (item) => symbols.set(item.kernel_id, String(item.formatted_kernel_name || item.kernel_name))
    ),
    "buffer_records.kernel_dispatch": visit(({ dispatch_info: info }) => {
      const kernel = symbols.get(info?.kernel_id);
      if (kernel) tally.dispatches.set(Number(info?.dispatch_id), kernel);
    }),
    "buffer_records.pc_sample_host_trap": sample,
    "buffer_records.pc_sample_stochastic": sample
  };
  const byList = new Map(Object.entries(visitors).map(([list, visitor]) => [`${ROCPROFV3_ROOT}.${list}`, visitor]));
  await readJsonLists(path, "rocprofv3", (list) => byList.get(list));
}
async function readSamples(main, tables) {
  const tally = new SampleTally();
  await (tables.length > 0 ? readTables(main, tables, tally) : readJson(main, tally));
  const lost = `${tables[0] ?? main}: ${tally.lost} PC samples are damaged or of no traced dispatch, and were left out.`;
  return { ...tally.finish(), warnings: tally.lost > 0 ? [lost] : [] };
}
export {
  readSamples
};
