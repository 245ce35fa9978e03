import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  PROFILE_FORMAT,
  parseProfile,
  serializeProfile
} from "./chunk-BZEJ4EOP.js";
import {
  headerOf,
  isAgentTable,
  isCeilingsTable,
  isDispatchTable,
  isHostTable,
  isRoctracerText,
  isSystemTable
} from "./chunk-UTGA3J5L.js";
import {
  checkLimit,
  headOf,
  isGzipped,
  textChunks,
  truncated
} from "./chunk-OACDSAI6.js";
import {
  groupBy
} from "./chunk-AXPIPRA2.js";
import {
  UserError,
  messageOf
} from "./chunk-MPLRI6NH.js";

// src/formats/files.ts
import { mkdirSync, readFileSync, renameSync, rmSync, statSync as statSync2, writeFileSync } from "node:fs";
import { dirname as dirname2 } from "node:path";

// src/formats/sources.ts
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";

// src/formats/kinds.ts
var SHORT_HEAD = 1 << 12;
var LONG_HEAD = 1 << 20;
function kindOfHead(head) {
  if (head.startsWith("SQLite format 3\0")) return head.includes("rocpd_") ? "rocpd" : "other-database";
  if (/^\s*\{/.test(head) && head.includes(`"${PROFILE_FORMAT}"`)) return "profile";
  if (/^\s*\{\s*"rocprofiler-sdk-tool"/.test(head)) return "json";
  const header = headerOf(head);
  if (header && isDispatchTable(header)) return "dispatches";
  if (header && isHostTable(header)) return "host-events";
  if (header && isAgentTable(header)) return "agents";
  if (header && isSystemTable(header)) return "system";
  if (header && isCeilingsTable(header)) return "ceilings";
  if (isRoctracerText(head)) return "roctracer";
  return head.trim() === "" ? "empty" : "other";
}
async function kindOf(path) {
  const head = await headOf(path, SHORT_HEAD);
  const kind = kindOfHead(head);
  return kind.startsWith("other") && head.length >= SHORT_HEAD ? kindOfHead(await headOf(path, LONG_HEAD)) : kind;
}

// src/formats/sources.ts
var OUTPUT_SUFFIX = /[_.]?(kernel_trace|counter_collection(_trace)?|agent_info|(marker|hip|hsa)_api_trace|memory_copy_trace|regions_trace|(hcc_ops|async_copy|roctx)_trace|results)?\.\w+(\.gz)?$/i;
var NAMED_AS_DISPATCHES = /(kernel_trace\.csv|counter_collection(_trace)?\.csv|_results\.(db|json)|pmc_perf\.csv)(\.gz)?$/;
var COMPANION_NAMES = /^(sysinfo|roofline|timestamps)\.csv|agent_info|(api|copy|regions|ops|roctx)_trace\./;
var prefixOf = (path) => basename(path).replace(OUTPUT_SUFFIX, "");
var isMergedByCompute = (path) => /^pmc_perf\.csv(\.gz)?$/.test(basename(path));
function statOf(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() || stats?.isDirectory()) return stats;
  throw new UserError(
    stats ? `${path} is not a file or a folder. Save it to a file first.` : `${path} does not exist. Check the path.`
  );
}
function filesIn(folder, depth, found = [], above = []) {
  const real = realpathSync(folder);
  if (above.includes(real)) return found;
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    const stats = name.startsWith(".") ? void 0 : statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) checkLimit("files", found.push(path), folder);
    else if (stats?.isDirectory() && depth > 0) filesIn(path, depth - 1, found, [...above, real]);
  }
  return found;
}
async function identify(path) {
  const bytes = statOf(path).size;
  checkLimit("fileBytes", bytes, path);
  return { path, kind: await kindOf(path), bytes };
}
function companionsAmong(siblings) {
  const byKind = groupBy(siblings, ({ kind }) => kind);
  const byPrefix = groupBy(siblings, ({ kind, path }) => `${kind}/${prefixOf(path)}`);
  const ofKind = (kind) => byKind.get(kind) ?? [];
  const system = [...ofKind("system"), ...ofKind("ceilings")];
  return (main) => {
    if (main.kind === "json" || main.kind === "rocpd") return system;
    const samePrefix = (kind) => byPrefix.get(`${kind}/${prefixOf(main.path)}`) ?? [];
    const agents = samePrefix("agents")[0] ?? ofKind("agents")[0] ?? [];
    const hostEvents = (ofKind("system").length > 0 ? ofKind : samePrefix)("host-events");
    const events = main.kind === "roctracer" ? samePrefix("roctracer") : withoutZippedCopies(hostEvents);
    return system.concat(
      agents,
      events.filter((file) => file !== main)
    );
  };
}
function withoutZippedCopies(files) {
  const paths = new Set(files.map(({ path }) => path));
  return files.filter(({ path }) => !(path.endsWith(".gz") && paths.has(path.slice(0, -3))));
}
function sourcesIn(siblings) {
  const sources = [];
  const companionsOf = companionsAmong(siblings);
  const taken = /* @__PURE__ */ new Set();
  for (const kinds of [["dispatches", "json", "rocpd", "roctracer"], ["host-events"]]) {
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
  const paths = filesIn(folder, DEEPEST_FOLDER);
  const files = [];
  for (const path of paths) files.push(await identify(path));
  const merged = files.filter(({ path, kind }) => kind === "dispatches" && isMergedByCompute(path));
  const isSuperseded = ({ path }) => !isMergedByCompute(path) && merged.some((each) => !relative(dirname(each.path), path).startsWith(".."));
  const unreadable = files.find(
    (file) => (file.kind === "empty" || file.kind === "other") && NAMED_AS_DISPATCHES.test(file.path) && !isSuperseded(file)
  );
  if (unreadable)
    throw unreadable.kind === "empty" ? truncated(`${unreadable.path}:1`) : notProfilerOutput(unreadable.path);
  const sources = [...groupBy(files, ({ path }) => dirname(path)).values()].flatMap(sourcesIn);
  return { sources: sources.filter(({ main }) => !isSuperseded(main)), files };
}
async function findBeside(path) {
  const named = await identify(path);
  if (named.kind === "empty") throw truncated(`${path}:1`);
  const readAs = { other: "roctracer", "other-database": "rocpd" };
  const main = { ...named, kind: readAs[named.kind] ?? named.kind };
  const files = [main];
  for (const sibling of filesIn(dirname(path), 0)) {
    const isWanted = COMPANION_NAMES.test(basename(sibling)) && basename(sibling) !== basename(path);
    if (isWanted) files.push(await identify(sibling));
  }
  const isReadable = ["dispatches", "json", "rocpd", "roctracer", "host-events"].includes(main.kind);
  return {
    sources: isReadable ? [{ main, companions: companionsAmong(files)(main) }] : [],
    files: [named, ...files.slice(1)]
  };
}
function notProfilerOutput(path) {
  return new UserError(
    `${path}:1: this is not profiler output that rocprof-gate knows. It reads rocprofv3 CSV, JSON and rocpd, rocprof-compute folders, rocprof results.csv and roctracer text, as UTF-8 with the header on the first line.`
  );
}
function findSources(path) {
  return statOf(path).isDirectory() ? findInFolder(path) : findBeside(path);
}

// src/formats/files.ts
async function readProfileFile(path) {
  checkLimit("profileBytes", statOf(path).size, path);
  if (!isGzipped(path)) return parseProfile(readFileSync(path, "utf8"), path);
  let text = "";
  for await (const chunk of textChunks(path)) {
    text += chunk;
    checkLimit("profileBytes", text.length, path);
  }
  return parseProfile(text, path);
}
function writeWhole(path, content) {
  const existing = statSync2(path, { throwIfNoEntry: false });
  const draft = existing && !existing.isFile() ? path : `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname2(path), { recursive: true });
    writeFileSync(draft, content);
    if (draft !== path) renameSync(draft, path);
  } catch (error) {
    if (draft !== path) rmSync(draft, { force: true });
    throw new UserError(`${path} cannot be written (${messageOf(error)}). Choose another path.`);
  }
}
function writeProfileFile(path, profile) {
  writeWhole(path, serializeProfile(profile));
}

export {
  kindOf,
  prefixOf,
  isMergedByCompute,
  statOf,
  notProfilerOutput,
  findSources,
  readProfileFile,
  writeWhole,
  writeProfileFile
};
