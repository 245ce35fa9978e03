import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  kindOf
} from "./formats.discover.kinds.shared.js";
import {
  notProfilerOutput
} from "./formats.discover.foreign.shared.js";
import {
  checkLimit,
  headOf,
  truncated
} from "./formats.errors.shared.js";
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

// src/formats/discover/sources.ts
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename as basename2, dirname, join, relative } from "node:path";
var NAMED_AS_DISPATCHES = /(kernel_trace\.csv|counter_collection(_trace)?\.csv|_results\.(db|json)|pmc_perf\.csv)(\.gz)?$/;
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
function list(folder, depth, found = { paths: [], folders: [] }, above = []) {
  const real = realpathSync(folder);
  if (above.includes(real)) return found;
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    const stats = name.startsWith(".") ? void 0 : statSync(path, { throwIfNoEntry: false });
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
  const isSuperseded = ({ path }) => ![isMergedByCompute, isComputeResult, isComputeTiming].some((isKept) => isKept(path)) && merged.some((each) => !relative(dirname(each.path), path).startsWith(".."));
  const unreadable = files.find(
    (file) => (file.kind === "empty" || file.kind === "other") && NAMED_AS_DISPATCHES.test(file.path) && !isSuperseded(file)
  );
  if (unreadable)
    throw unreadable.kind === "empty" ? truncated(`${unreadable.path}:1`) : notProfilerOutput(unreadable.path);
  const form = FORMS.find((kinds) => files.some(({ kind }) => kinds.includes(kind))) ?? [];
  const sources = [...groupBy(files, ({ path }) => dirname(path)).values()].flatMap((each) => sourcesIn(each, form));
  return { sources: sources.filter(({ main }) => !isSuperseded(main)), files, folders };
}
async function findBeside(path) {
  const named = await identify(path);
  if (named.kind === "empty") throw truncated(`${path}:1`);
  if (named.kind === "other" && (await headOf(path, 1024)).includes("\0")) throw notProfilerOutput(path);
  const main = named.kind === "other" ? { ...named, kind: "roctracer" } : named;
  const siblings = [];
  for (const sibling of list(dirname(path), 0).paths) {
    const isWanted = COMPANION_NAMES.test(basename2(sibling)) && basename2(sibling) !== basename2(path);
    if (isWanted) siblings.push(await identify(sibling));
  }
  const timing = siblings.filter((file) => isMergedByCompute(path) && isComputeTiming(file.path));
  const companionsOf = companionsAmong([main, ...siblings]);
  const sources = withoutZippedCopies([main, ...timing]).filter(({ kind }) => kind === "host-events" || FORMS.flat().includes(kind)).map((file) => ({ main: file, companions: companionsOf(file) }));
  return { sources, files: [named, ...siblings], folders: [] };
}
function findSources(path) {
  return statOf(path).isDirectory() ? findInFolder(path) : findBeside(path);
}

export {
  prefixOf,
  isMergedByCompute,
  isComputeResult,
  isComputeTiming,
  statOf,
  findSources
};
