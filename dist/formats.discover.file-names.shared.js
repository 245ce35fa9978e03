import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  notProfilerOutput
} from "./formats.discover.foreign.shared.js";
import {
  isDispatchTable,
  isHostTable,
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
} from "./formats.parse.roctracer.lines.shared.js";
import {
  checkLimit
} from "./formats.limits.shared.js";
import {
  PROFILE_FORMAT
} from "./profile.dead-counters.shared.js";
import {
  headOf,
  inHeadOf,
  truncated
} from "./formats.errors.shared.js";
import {
  isBinary
} from "./code.magic.shared.js";
import {
  groupBy
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/formats/discover/file-names.ts
import { basename } from "node:path";
var OUTPUT_SUFFIX = /[_.]?(kernel_trace|counter_collection(_trace)?|agent_info|(marker|hip|hsa)_api_trace|memory_copy_trace|regions_trace|(hcc_ops|async_copy|roctx)_trace|pc_sampling_(host_trap|stochastic)|pt\.trace|((kernel|(hip|hsa)(_api)?|(memory_)?copy)_|(?<=\.))stats|sysinfo)?\.\w+(\.gz)?$/i;
var prefixOf = (path) => basename(path).replace(OUTPUT_SUFFIX, "").replace(/[_.]?results$/i, "");
var isMergedByCompute = (path) => /^pmc_perf\.csv(\.gz)?$/.test(basename(path));
var isComputeResult = (path) => /^results_.*\.csv(\.gz)?$/.test(basename(path));
var isComputeTiming = (path) => /^timestamps\.csv(\.gz)?$/.test(basename(path));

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
  return isAll && !/[^\s\0]/.test(head) ? "empty" : void 0;
}
async function kindOf(path) {
  return await inHeadOf(path, kindOfHead) ?? "other";
}

// src/formats/discover/sources.ts
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename as basename4, dirname as dirname3, join, relative as relative2 } from "node:path";

// src/formats/discover/lost-files.ts
import { basename as basename3, dirname as dirname2 } from "node:path";

// src/formats/discover/process-names.ts
import { basename as basename2, dirname, relative, sep } from "node:path";
var RANK = /rank[_.-]?(\d+)/i;
var NUMBERED_FOLDER = /^\d{1,3}$/;
var PASS_FOLDER = /^(pmc|pass)_\d+$/;
var NAMES_A_RUN = /^(run|rep|repeat|trial|job|iter|try|test|out|output|trace|prof|profile|results?|before|after|base|baseline|candidate|old|new|main|pr|fast|slow|opt|optimi[sz]ed|naive|v)?[\d.-]*$|^(run-?)?[a-c]$|[_ ]|\d{6}[T-]\d{4}|\d{4}-\d\d-\d\d/i;
var PLAIN_HOST = /^((host|node|nid|worker|gpu|compute|cn)[_-]?(\d+|[a-z])(?![a-z\d])|\d{1,3}(\.\d{1,3}){3}$|(?!\d+$)[\da-f]{12}$)/i;
var NUMBERS_A_RUN = /(run|rep|repeat|trial|iter|try|v)[_.-]?\d+($|[_.-])|\d{6}[_T-]\d{4}/i;
function rankIn(text) {
  const rank = [...text.matchAll(new RegExp(RANK, "gi"))].at(-1)?.[1];
  return rank === void 0 ? void 0 : Number(rank);
}
var worldSizeIn = (label) => Number(/^rank_\d+_of_(\d+)$/.exec(label)?.[1] ?? 0);
var blankNames = (step) => step.replace(PLAIN_HOST, "*").replace(RANK, "rank#");
function processName(root, path) {
  const below = relative(root, path);
  const prefix = prefixOf(path);
  const isPid = /^\d+$/.test(prefix);
  const steps = dirname(below).split(sep);
  const isPidFolder = (folder) => /^\d{4,7}$/.test(folder) || isPid && folder === prefix;
  const numbered = steps.findLast((folder) => NUMBERED_FOLDER.test(folder) && !isPidFolder(folder));
  const isNumbered = numbered !== void 0 && rankIn(below) === void 0;
  const folders = steps.map(
    (folder) => isPidFolder(folder) ? "#" : isNumbered && folder === numbered ? "rank#" : blankNames(folder)
  );
  const parent = folders.at(-1) ?? "";
  const isHost = isPid && !NAMES_A_RUN.test(parent) && !parent.includes("#");
  if (isHost) folders[folders.length - 1] = "*";
  const endsInPid = /(^|[_.-]|pid)\d+$/.test(prefix) && !NUMBERS_A_RUN.test(prefix) && !/pmc_perf/.test(prefix);
  const blanked = endsInPid ? blankNames(prefix).replace(/\d+/g, "#") : blankNames(prefix);
  const hosts = [...steps, prefix].map((step) => PLAIN_HOST.exec(step)?.[0] ?? "");
  return {
    execution: [...folders, blanked + basename2(path).slice(prefix.length)].join("/"),
    rank: isNumbered ? Number(numbered) : rankIn(below),
    isNumbered,
    host: hosts.join("") + (isHost ? steps.at(-1) : ""),
    supposedHost: isHost && !parent.includes("*") ? parent : void 0
  };
}
function rankOfFolder(path, isNumbered) {
  const name = basename2(path);
  return isNumbered && NUMBERED_FOLDER.test(name) ? Number(name) : rankIn(name);
}
function invocationName(execution) {
  return execution.split("/").filter((step) => !PASS_FOLDER.test(step)).join("/");
}

// src/formats/discover/lost-files.ts
var NAMED_AS_DISPATCHES = /(kernel_trace\.csv|counter_collection(_trace)?\.csv|_results\.(db|json)|(pmc_perf(_\d+)?|results_SQC?_\w+)\.csv)(\.gz)?$/;
var NAMED_AS_MACHINE = /(agent_info\.csv|sysinfo\.(csv|txt))(\.gz)?$/;
var NAME_THE_GPU = ["json", "rocpd", "pytorch", "agents", "system", "rocminfo"];
function checkDispatchFiles(root, files, sources) {
  const unreadable = files.filter(({ kind }) => kind === "empty" || kind === "other");
  if (unreadable.length === 0) return;
  const mains = sources.map(({ main }) => main).filter(({ kind }) => kind !== "roctracer" && kind !== "host-events");
  const executions = new Set(mains.map(({ path }) => processName(root, path).execution));
  const joined = new Set(mains.flatMap(({ path }) => isMergedByCompute(path) ? dirname2(path) : []));
  const lost = unreadable.find(
    ({ path, kind }) => NAMED_AS_DISPATCHES.test(path) || executions.has(processName(root, path).execution) || kind === "empty" && isComputeTiming(path) && joined.has(dirname2(path))
  );
  if (lost) throw lost.kind === "empty" ? truncated(`${lost.path}:1`) : notProfilerOutput(lost.path);
}
function checkMachineFiles(files, sources) {
  const empty = groupBy(
    files.filter(({ kind, path }) => kind === "empty" && NAMED_AS_MACHINE.test(path)),
    ({ path }) => dirname2(path)
  );
  for (const { main, companions } of sources) {
    if ([main, ...companions].some(({ kind }) => NAME_THE_GPU.includes(kind))) continue;
    const lost = empty.get(dirname2(main.path))?.find(({ path }) => ["", prefixOf(main.path)].includes(prefixOf(path)));
    if (!lost) continue;
    throw new UserError(
      `${lost.path} is empty, so nothing says which GPU ran ${basename3(main.path)}. Copy it again, or remove it to go on with an unknown GPU.`
    );
  }
}

// src/formats/discover/sources.ts
var COMPANION_NAMES = /^(sysinfo|roofline|timestamps)\.csv|agent_info|(api|copy|regions|ops|roctx)_trace\.|pc_sampling|stats\.csv|sysinfo\.txt/;
var FORMS = [
  ["dispatches", "json", "rocpd", "roctracer"],
  ["operations", "pytorch", "database"],
  ["statistics"]
];
function statOf(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() || stats?.isDirectory()) return stats;
  throw new UserError(
    stats ? `${path} is not a file or a folder. Save it to a file first.` : `${path} does not exist. Check the path.`
  );
}
function statIfAny(path) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (error.code === "ELOOP") return void 0;
    throw error;
  }
}
function list(folder, depth, found = { paths: [], folders: [] }, above = []) {
  const real = realpathSync(folder);
  if (above.includes(real)) return found;
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    const stats = name.startsWith(".") ? void 0 : statIfAny(path);
    if (stats?.isFile()) checkLimit("files", found.paths.push(path), folder);
    if (!stats?.isDirectory() || depth === 0) continue;
    found.folders.push(path);
    list(path, depth - 1, found, [...above, real]);
  }
  return found;
}
async function identify(path) {
  const { size, mtimeMs } = statOf(path);
  checkLimit("fileBytes", size, path);
  return { path, kind: await kindOf(path), bytes: size, modifiedMs: mtimeMs };
}
function companionsAmong(siblings) {
  const byKind = groupBy(siblings, ({ kind }) => kind);
  const byPrefix = groupBy(siblings, ({ kind, path }) => `${kind}/${prefixOf(path)}`);
  const ofKind = (kind) => byKind.get(kind) ?? [];
  const system = [...ofKind("system"), ...ofKind("ceilings")];
  return (main) => {
    if (main.kind === "json" || main.kind === "rocpd" || main.kind === "pytorch") return system;
    const samePrefix = (kind) => byPrefix.get(`${kind}/${prefixOf(main.path)}`) ?? [];
    const agents = samePrefix("agents")[0] ?? samePrefix("rocminfo")[0] ?? ofKind("agents")[0] ?? [];
    const hostEvents = (ofKind("system").length > 0 ? ofKind : samePrefix)("host-events");
    const isOneOfSeveral = main.kind === "roctracer" || main.kind === "statistics";
    const others = isOneOfSeveral ? samePrefix(main.kind) : [...hostEvents, ...samePrefix("samples")];
    return system.concat(
      agents,
      withoutZippedCopies(others).filter((file) => file !== main)
    );
  };
}
function withoutZippedCopies(files) {
  const paths = new Set(files.map(({ path }) => path));
  return files.filter(({ path }) => !(path.endsWith(".gz") && paths.has(path.slice(0, -3))));
}
function sourcesIn(siblings, form) {
  const sources = [];
  const companionsOf = companionsAmong(siblings);
  const taken = /* @__PURE__ */ new Set();
  for (const kinds of [form, ["host-events"]]) {
    for (const main of withoutZippedCopies(siblings.filter(({ kind }) => kinds.includes(kind)))) {
      if (taken.has(main)) continue;
      const companions = companionsOf(main);
      for (const companion of companions) taken.add(companion);
      sources.push({ main, companions });
    }
  }
  return sources;
}
var DEEPEST_FOLDER = 16;
async function findInFolder(folder) {
  const { paths, folders } = list(folder, DEEPEST_FOLDER);
  const files = [];
  for (const path of paths) files.push(await identify(path));
  const merged = files.filter(({ path, kind }) => kind === "dispatches" && isMergedByCompute(path));
  const isSuperseded = ({ path }) => ![isMergedByCompute, isComputeResult, isComputeTiming].some((isKept) => isKept(path)) && merged.some((each) => !relative2(dirname3(each.path), path).startsWith(".."));
  const form = FORMS.find((kinds) => files.some(({ kind }) => kinds.includes(kind))) ?? [];
  const sources = [...groupBy(files, ({ path }) => dirname3(path)).values()].flatMap((each) => sourcesIn(each, form)).filter(({ main }) => !isSuperseded(main));
  checkDispatchFiles(
    folder,
    files.filter((file) => !isSuperseded(file)),
    sources
  );
  return { sources, files, folders };
}
async function findBeside(path) {
  const named = await identify(path);
  if (named.kind === "empty") throw truncated(`${path}:1`);
  if (named.kind === "other" && (await headOf(path, 1024)).includes("\0")) throw notProfilerOutput(path);
  const main = named.kind === "other" ? { ...named, kind: "roctracer" } : named;
  const siblings = [];
  for (const sibling of list(dirname3(path), 0).paths) {
    const isWanted = COMPANION_NAMES.test(basename4(sibling)) && basename4(sibling) !== basename4(path);
    if (isWanted) siblings.push(await identify(sibling));
  }
  const timing = siblings.filter((file) => isMergedByCompute(path) && isComputeTiming(file.path));
  const companionsOf = companionsAmong([main, ...siblings]);
  const sources = withoutZippedCopies([main, ...timing]).filter(({ kind }) => kind === "host-events" || FORMS.flat().includes(kind)).map((file) => ({ main: file, companions: companionsOf(file) }));
  checkDispatchFiles(dirname3(path), timing, sources);
  return { sources, files: [named, ...siblings], folders: [] };
}
async function findSources(path) {
  const found = await (statOf(path).isDirectory() ? findInFolder(path) : findBeside(path));
  checkMachineFiles(found.files, found.sources);
  return found;
}

export {
  prefixOf,
  isMergedByCompute,
  isComputeResult,
  isComputeTiming,
  kindOf,
  rankIn,
  worldSizeIn,
  processName,
  rankOfFolder,
  invocationName,
  statOf,
  findSources
};
