import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inStoredOrder,
  regroup
} from "./chunk-SFPSOH5B.js";
import {
  RESOURCES,
  column,
  profileFields
} from "./chunk-32CIHY6P.js";
import {
  array,
  entriesFromList,
  getDotPath,
  is,
  literal,
  number,
  object,
  safeParse,
  string
} from "./chunk-54CZILRN.js";
import {
  entry
} from "./chunk-AXPIPRA2.js";
import {
  UserError,
  messageOf
} from "./chunk-MPLRI6NH.js";

// src/profile/file.ts
var PROFILE_FORMAT = "rocprof-gate-profile";
var VERSION = 1;
var UNKNOWN = -1;
var COLUMNS = ["kernel", "range", "grid", "workgroup", "rank", "firstNs", ...RESOURCES];
var heading = object({ format: literal(PROFILE_FORMAT), version: number() });
var stored = object({
  ...profileFields,
  names: array(string()),
  launches: object(entriesFromList(COLUMNS, column))
});
function serializeProfile({ launches, ...fields }) {
  const names = /* @__PURE__ */ new Map();
  const encode = (value) => typeof value === "string" ? entry(names, value, () => names.size) : value ?? UNKNOWN;
  const columns = Object.fromEntries(COLUMNS.map((key) => [key, launches.map((launch) => encode(launch[key]))]));
  return `${JSON.stringify({ format: PROFILE_FORMAT, version: VERSION, ...fields, names: [...names.keys()], launches: columns })}
`;
}
var previousNames = [];
function shareNames(names) {
  previousNames = names.map((name, at) => previousNames[at] === name ? previousNames[at] : name);
  return previousNames;
}
function parseProfile(text, source) {
  const damaged = (reason) => new UserError(`${source} is not a whole rocprof-gate profile: ${reason}. Copy it again, or measure it anew.`);
  let json;
  try {
    json = JSON.parse(text.trimStart());
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (!is(heading, json)) throw damaged("its format and version are missing");
  if (json.version !== VERSION) {
    throw new UserError(
      `${source} has profile format ${json.version}, and this rocprof-gate reads format ${VERSION}. Upgrade rocprof-gate.`
    );
  }
  const parsed = safeParse(stored, json, { abortEarly: true });
  if (!parsed.success) throw damaged(`${getDotPath(parsed.issues[0])} is missing or invalid`);
  const { names: ownNames, launches: columns, ...fields } = parsed.output;
  const names = shareNames(ownNames);
  const everyColumn = [
    ...Object.values(columns),
    ...fields.runs.flatMap((run) => [run.calls, run.totalNs, run.warmupCalls, run.warmupNs]),
    ...fields.passes.flatMap(({ calls, totalNs, counters }) => [
      calls,
      totalNs,
      ...Object.values(counters).flatMap(({ sums, dispatches = calls }) => [sums, dispatches])
    ])
  ];
  if (everyColumn.some(({ length }) => length !== columns.kernel.length)) throw damaged("its columns differ in length");
  const known = (value) => value === UNKNOWN ? void 0 : value;
  const launches = columns.kernel.map((nameIndex, at) => {
    const kernel = names[nameIndex];
    if (kernel === void 0) throw damaged("a kernel has no name");
    return {
      kernel,
      grid: columns.grid[at] ?? 0,
      workgroup: columns.workgroup[at] ?? 0,
      range: columns.range[at] === UNKNOWN ? void 0 : names[columns.range[at] ?? 0],
      rank: columns.rank[at] ?? 0,
      firstNs: columns.firstNs[at] ?? 0,
      vgprs: known(columns.vgprs[at]),
      agprs: known(columns.agprs[at]),
      sgprs: known(columns.sgprs[at]),
      ldsBytes: known(columns.ldsBytes[at]),
      scratchBytes: known(columns.scratchBytes[at])
    };
  });
  const profile = { ...fields, launches };
  const isSorted = launches.every((launch, at) => at === 0 || inStoredOrder(launches[at - 1], launch) < 0);
  return isSorted ? profile : { ...profile, ...regroup([profile], (launch) => launch) };
}

export {
  PROFILE_FORMAT,
  serializeProfile,
  parseProfile
};
