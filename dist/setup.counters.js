import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  onRunner
} from "./setup.runner.shared.js";
import {
  findProfiler,
  listCounters,
  planGroups,
  planPasses,
  selectCounters,
  slotsUsed
} from "./measure.counters.counter-file.shared.js";
import "./measure.isolation.shared.js";
import {
  table
} from "./report.table.shared.js";
import "./system.job.shared.js";
import {
  matchesPattern
} from "./profile.pattern.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./profile.names.shared.js";
import "./formats.parse.agents.shared.js";
import "./digest.shared.js";
import {
  DEFINITIONS,
  SETTINGS,
  settingName,
  suggest
} from "./config.figures.shared.js";
import "./ms.index.shared.js";
import {
  clip
} from "./report.escape.shared.js";
import "./system.uncaught.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import {
  METRICS
} from "./metrics.catalog.shared.js";
import {
  TARGET_NAMES,
  findTarget
} from "./counters.gfx908.shared.js";
import "./collections.shared.js";
import "./system.credentials.shared.js";
import "./system.strays.shared.js";
import "./valibot.dist.index.shared.js";
import "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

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
  return { text: "", target: name, counters: new Map([...target.counters.keys()].map((counter) => [counter, ""])) };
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
  const rotates = passes.length > 1 && planGroups(selection, name);
  return [
    `${what}: ${passes.length} ${passes.length === 1 ? "pass" : "passes"} on ${name ?? "this GPU"}${target ? "" : ", whose slots are not known"}`,
    ...lines,
    ...rotates ? ["From ROCm 7.0 one multiplexed pass does, for kernels that are called often enough."] : [],
    ...absent.map((counter) => `${counter} is not offered.${suggest(counter, [...counters.keys()])}`)
  ].join("\n");
}
async function describeOffer(pattern, options, loadSettings, say) {
  const [, catalog] = Object.entries(CATALOGS).find(([name]) => name in options) ?? [];
  if (catalog) return table([...catalog.slice(0, 1), ...matching(pattern, catalog.slice(1))]);
  const settings = await loadSettings();
  const listing = options.target ? builtInListing(options.target) : await onRunner(
    settings,
    say,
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
