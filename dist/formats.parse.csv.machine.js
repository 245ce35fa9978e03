import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readSmallTable
} from "./formats.parse.csv.small-table.shared.js";
import "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import {
  median
} from "./stats.order.shared.js";
import "./formats.parse.text.shared.js";
import "./formats.parse.bytes.shared.js";
import {
  agentOf,
  nonEmpty,
  positive
} from "./formats.parse.agents.shared.js";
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

// src/formats/parse/csv/machine.ts
async function readAgentTable(path, sink) {
  const gpus = (await readSmallTable(path)).filter((row) => row.agent_type?.toUpperCase() === "GPU");
  gpus.forEach((row, index) => {
    sink.agent(
      agentOf(row, [`Agent ${row.logical_node_id}`, `${row.node_id}`, `GPU ${index}`, `Agent ${row.node_id}`])
    );
  });
}
async function readSystemTable(path, sink) {
  const [row = {}] = await readSmallTable(path);
  sink.environment({
    target: nonEmpty(row.gpu_arch ?? row.gpu_soc),
    deviceId: positive(row.gpu_chip_id ?? row.chip_id),
    computeUnits: positive(row.cu_per_gpu ?? row.numcu),
    xcds: positive(row.num_xcd),
    clockMHz: positive(row.max_sclk ?? row.sclk),
    product: nonEmpty(row.gpu_model ?? row.name)?.toUpperCase(),
    rocm: nonEmpty(row.rocm_version ?? row.host_rocmver)
  });
}
var BANDWIDTH_COLUMNS = { hbm: "hbmbw", l2: "l2bw", l1: "l1bw", lds: "ldsbw" };
var THROUGHPUT_COLUMNS = {
  FMA_F16: "fp16flops",
  FMA_F32: "fp32flops",
  FMA_F64: "fp64flops",
  INT32: "i32ops",
  INT64: "i64ops",
  MFMA_MOPS_F6F4: "mfmaf4flops",
  MFMA_MOPS_F8: "mfmaf8flops",
  MFMA_MOPS_F16: "mfmaf16flops",
  MFMA_MOPS_BF16: "mfmabf16flops",
  MFMA_MOPS_F32: "mfmaf32flops",
  MFMA_MOPS_F64: "mfmaf64flops",
  MFMA_MOPS_I8: "mfmai8ops"
};
async function readCeilings(path) {
  const rows = await readSmallTable(path);
  const measured = (columns) => Object.fromEntries(
    Object.entries(columns).flatMap(([name, column]) => {
      const values = rows.flatMap((row) => positive(row[column]) ?? []);
      return values.length > 0 ? [[name, median(values)]] : [];
    })
  );
  const ceilings = { bandwidth: measured(BANDWIDTH_COLUMNS), throughput: measured(THROUGHPUT_COLUMNS) };
  if (ceilings.bandwidth.hbm) return ceilings;
  throw new UserError(
    `${path} holds no HBMBw figure. Ceilings come from the roofline.csv that rocprof-compute writes.`
  );
}
export {
  readAgentTable,
  readCeilings,
  readSystemTable
};
