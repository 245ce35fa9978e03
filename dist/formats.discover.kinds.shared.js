import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  isHostTable
} from "./formats.parse.csv.host-events.shared.js";
import {
  isDispatchTable,
  isOperationsTable
} from "./formats.parse.csv.dispatch-columns.shared.js";
import {
  headerOf
} from "./formats.parse.csv.header.shared.js";
import {
  isRocminfo
} from "./formats.parse.rocminfo.shared.js";
import {
  isRoctracerText
} from "./formats.parse.roctracer.shared.js";
import {
  inHeadOf
} from "./formats.errors.shared.js";
import {
  PROFILE_FORMAT
} from "./profile.dead-counters.shared.js";
import {
  isBinary
} from "./code.magic.shared.js";

// src/formats/discover/kinds.ts
var TABLES = {
  samples: (header) => header.has("instruction_comment") && header.has("dispatch_id"),
  operations: isOperationsTable,
  dispatches: isDispatchTable,
  "host-events": isHostTable,
  statistics: (header) => header.has("name") && header.has("calls") && header.has("totaldurationns"),
  agents: (header) => header.has("agent_type") && header.has("node_id"),
  system: (header) => header.has("gpu_arch", "gpu_soc"),
  ceilings: (header) => header.has("hbmbw")
};
function kindOfJson(head) {
  if (head.includes(`"${PROFILE_FORMAT}"`)) return "profile";
  if (/^\s*\{\s*"rocprofiler-sdk-tool"/.test(head)) return "json";
  return /"deviceProperties"|"cat": ?"(kernel|cpu_op|cuda_runtime|Operator)"/.test(head) ? "pytorch" : void 0;
}
function kindOfTable(head, isAll) {
  const header = headerOf(head, isAll);
  return header && Object.entries(TABLES).find(([, fits]) => fits(header))?.[0];
}
function kindOfHead(head, isAll) {
  if (head.startsWith("SQLite format 3\0"))
    return /rocpd_(info_|metadata_\w{8}_)/.test(head) ? "rocpd" : isAll ? "database" : void 0;
  if (isBinary(head)) return "binary";
  const kind = /^\s*\{/.test(head) ? kindOfJson(head) : kindOfTable(head, isAll);
  if (kind) return kind;
  if (isRoctracerText(head)) return "roctracer";
  if (isRocminfo(head)) return "rocminfo";
  return isAll && head.trim() === "" ? "empty" : void 0;
}
async function kindOf(path) {
  return await inHeadOf(path, kindOfHead) ?? "other";
}

export {
  kindOf
};
