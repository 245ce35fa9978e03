import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  listCounters,
  onRunner
} from "./chunk-FIZ3SPQE.js";
import {
  findProfiler,
  planPasses,
  selectCounters,
  slotsUsed
} from "./chunk-EKNORUJZ.js";
import "./chunk-AC646F5A.js";
import "./chunk-JOEGXVFK.js";
import {
  table
} from "./chunk-DSWY6WOK.js";
import {
  DEFINITIONS,
  SETTINGS,
  settingName,
  suggest
} from "./chunk-OFEJ3NFI.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import {
  METRICS
} from "./chunk-LEPYVTIL.js";
import {
  TARGET_NAMES,
  findTarget
} from "./chunk-JDB4334M.js";
import {
  matchesPattern
} from "./chunk-ISJNKCCF.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import "./chunk-JDNUJW2Y.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";
import {
  clip
} from "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";

// src/setup/catalogs.ts
var CATALOGS = {
  metrics: [
    ["Metric", "Meaning", "Unit", "Worse when"],
    ...Object.entries(METRICS).map(([name, { label, unit, worse }]) => [name, label, unit, worse])
  ],
  apis: [
    ["API", "Setting", "What is compared"],
    ["HIP runtime", "host-calls", "Calls of each hip* function, such as hipDeviceSynchronize and hipMalloc"],
    ["HSA", "host-calls", "Calls of each hsa_* function"],
    ["Memory copies", "host-calls", "Copies in each direction"],
    ["ROCTx", "operators, region", "Kernels by the range that launched them"],
    ["PyTorch", "operators", "Kernels by module and operator"],
    ["pytest", "pytest-ranges", "Kernels by test"]
  ],
  settings: [
    ["Setting", "Default", "Meaning"],
    ...SETTINGS.map(([key, { default: fallback = "", help }]) => [settingName(key), fallback, help])
  ]
};

// src/setup/counters.ts
function matching(pattern, rows) {
  const found = rows.filter(([name = ""]) => matchesPattern(`*${pattern ?? ""}*`.toLowerCase(), name.toLowerCase()));
  if (found.length > 0) return found;
  const names = rows.map(([name = ""]) => name);
  throw new UserError(
    `No name matches "${pattern}".${suggest(pattern ?? "", names) || " Leave the pattern out to see all."}`
  );
}
function builtInListing(name) {
  const target = findTarget(name);
  if (!target) throw new UserError(`There is no table for ${name}. Give --target one of ${TARGET_NAMES.join(", ")}.`);
  return { target: name, counters: new Map([...target.counters.keys()].map((counter) => [counter, ""])) };
}
function slotsText(names, target) {
  const used = target ? [...slotsUsed(names, target)] : [];
  return used.map(([block, slots]) => `${block} ${slots}/${target?.slots[block]}`).join(", ");
}
function passesText(what, selection, { target: name, counters }) {
  const target = findTarget(name);
  const passes = planPasses(selection, name);
  const lines = passes.map((pass, at) => {
    const notes = [
      slotsText(pass.counters, target),
      selection.set === "auto" && !pass.screens && "only if something moved"
    ];
    const note = notes.filter(Boolean).join("; ");
    return `Pass ${at + 1}${note && ` (${note})`}
  ${pass.counters.join(" ")}`;
  });
  const absent = passes.flatMap((pass) => pass.counters).filter((counter) => !counters.has(counter));
  return [
    `${what}: ${passes.length} ${passes.length === 1 ? "pass" : "passes"} on ${name ?? "this GPU"}${target ? "" : ", whose slots are not known"}`,
    ...lines,
    ...absent.map((counter) => `${counter} is not offered.${suggest(counter, [...counters.keys()])}`)
  ].join("\n");
}
async function describeOffer(pattern, options, loadSettings) {
  const [, catalog] = Object.entries(CATALOGS).find(([name]) => name in options) ?? [];
  if (catalog) return table([...catalog.slice(0, 1), ...matching(pattern, catalog.slice(1))]);
  const settings = await loadSettings();
  const listing = options.target ? builtInListing(options.target) : await onRunner(
    settings,
    async ({ workspace, workload }) => listCounters(workspace, workload, await findProfiler(workspace, workload, settings.rocprofv3))
  );
  const target = findTarget(listing.target);
  const rows = [...listing.counters.keys()].sort().map((name) => [name, slotsText([name], target), clip(listing.counters.get(name) ?? "", 100)]);
  const found = matching(pattern, rows);
  const packsMatches = pattern !== void 0 && settings.counters === DEFINITIONS.counters.default;
  const passes = packsMatches ? passesText("These counters", { names: found.map(([name = ""]) => name) }, listing) : passesText(`counters: ${settings.counters}`, await selectCounters(settings), listing);
  return `${table([["Counter", "Slots", options.target ? "" : "Description"], ...found])}

${passes}`;
}
export {
  describeOffer
};
