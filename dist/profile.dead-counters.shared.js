import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  inStoredOrder,
  regroup
} from "./profile.regroup.shared.js";
import {
  RESOURCES,
  column,
  isWholeLoop,
  profileFields
} from "./hardware.device.shared.js";
import {
  shortened
} from "./digest.shared.js";
import {
  entry
} from "./collections.shared.js";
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
} from "./valibot.dist.index.shared.js";
import {
  UserError,
  messageOf
} from "./errors.shared.js";

// src/profile/dead-counters.ts
var RAISED_BY_ANY_DISPATCH = /^(SQ_WAVES|SQ_WAVE_CYCLES|SQ_(BUSY_)?CYCLES|SQ_INSTS|GRBM_(COUNT|GUI_ACTIVE)|Wavefronts)(_sum)?$/;
var RAISED_BY_ANY_KERNEL = new RegExp(`${RAISED_BY_ANY_DISPATCH.source}|^(SQ_INSTS_VALU|VALUInsts)(_sum)?$`);
var RAISED_BY_ANY_PROGRAM = /^(TCC_(REQ|MISS|EA0?_RDREQ)|GL2C_(HIT|MISS)|TCP_TOTAL_(CACHE_)?ACCESSES|FETCH_SIZE|FetchSize)(_sum)?$/;
var RAISED_BY_SEVERAL_KERNELS = /^(TCC_(WRITE|EA0?_WRREQ)|WRITE_SIZE|WriteSize)(_sum)?$/;
var MOST_NAMED = 6;
function witnessesOf({ calls, counters }, launches) {
  const witnesses = new Array(calls.length);
  for (const [name, { sums, dispatches = calls }] of Object.entries(counters)) {
    const kernels = () => new Set(launches.flatMap(({ kernel }, at) => dispatches[at] ? kernel : [])).size;
    const isDead = RAISED_BY_ANY_KERNEL.test(name) || sums.every((sum) => sum === 0) && (RAISED_BY_ANY_PROGRAM.test(name) || RAISED_BY_SEVERAL_KERNELS.test(name) && kernels() > 1);
    if (!isDead) continue;
    sums.forEach((sum, at) => {
      if (sum === 0 && dispatches[at]) witnesses[at] ??= name;
    });
  }
  return witnesses;
}
function withoutNegativeCounts(profile) {
  const negative = /* @__PURE__ */ new Set();
  const passes = profile.passes.map((pass) => {
    const counters = Object.entries(pass.counters).map(([name, counter]) => {
      const { sums, dispatches = pass.calls } = counter;
      if (sums.every((sum) => sum >= 0)) return [name, counter];
      negative.add(name);
      const believed = (values) => values.map((value, at) => (sums[at] ?? 0) < 0 ? 0 : value);
      return [name, { sums: believed(sums), dispatches: believed(dispatches) }];
    });
    return { ...pass, counters: Object.fromEntries(counters) };
  });
  if (negative.size === 0) return profile;
  const warning = `Negative sums of ${[...negative].sort().slice(0, MOST_NAMED).join(", ")} were left out.`;
  return { ...profile, passes, warnings: [...profile.warnings, warning] };
}
function withoutDeadCounters(profile) {
  const dead = /* @__PURE__ */ new Set();
  const passes = profile.passes.map((pass) => {
    const witnesses = witnessesOf(pass, profile.launches);
    if (!witnesses.some(Boolean)) return pass;
    for (const name of witnesses) if (name) dead.add(name);
    const counters = Object.entries(pass.counters).map(([name, { sums, dispatches = pass.calls }]) => {
      const believed = dispatches.map((count, at) => witnesses[at] && sums[at] === 0 ? 0 : count);
      return [name, { sums, dispatches: believed }];
    });
    return { ...pass, counters: Object.fromEntries(counters) };
  });
  if (dead.size === 0) return profile;
  const warning = `${[...dead].sort().slice(0, MOST_NAMED).join(", ")} stayed at 0 on kernels that ran, so their counters at 0 were left out. On Radeon, set the performance level to stable_std and measure again.`;
  return { ...profile, passes, warnings: [...profile.warnings, warning] };
}

// src/profile/file.ts
var PROFILE_FORMAT = "rocprof-gate-profile";
var VERSION = 2;
var UNKNOWN = -1;
var PROFILE_LIMIT = { most: 256 * 2 ** 20, text: "256 MiB for a stored profile" };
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
  const whole = { format: PROFILE_FORMAT, version: VERSION, ...fields, names: [...names.keys()], launches: columns };
  const text = asJson(whole);
  if (text !== void 0 && Buffer.byteLength(text) <= PROFILE_LIMIT.most) return text;
  throw new UserError(
    `With ${names.size} names, ${launches.length} launches and ${fields.runs.length} runs, the profile would be past the limit of ${PROFILE_LIMIT.text}, and could not be read again. Give a region, fewer runs or fewer counters.`
  );
}
function asJson(value) {
  try {
    return `${JSON.stringify(value)}
`;
  } catch (error) {
    if (error instanceof RangeError) return void 0;
    throw error;
  }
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
  if (json.version !== 1 && json.version !== VERSION) {
    throw new UserError(
      `${source} has profile format ${json.version}, and this rocprof-gate reads formats 1 and ${VERSION}. Upgrade rocprof-gate.`
    );
  }
  const parsed = safeParse(stored, json, { abortEarly: true });
  if (!parsed.success) throw damaged(`${getDotPath(parsed.issues[0])} is missing or invalid`);
  const { names: ownNames, launches: columns, ...fields } = parsed.output;
  const names = shareNames(ownNames.map(shortened));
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
  if (fields.runs.some(({ loops }) => loops?.some((loop) => !isWholeLoop(loop, columns.kernel.length)))) {
    throw damaged("a loop does not fit its launches");
  }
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
  const read = { ...fields, launches };
  const profile = json.version === 1 ? withoutDeadCounters(withoutNegativeCounts(read)) : read;
  const isSorted = launches.every((launch, at) => at === 0 || inStoredOrder(launches[at - 1], launch) < 0);
  return isSorted ? profile : { ...profile, ...regroup([profile], (launch) => launch) };
}

export {
  RAISED_BY_ANY_DISPATCH,
  RAISED_BY_ANY_KERNEL,
  RAISED_BY_ANY_PROGRAM,
  withoutDeadCounters,
  PROFILE_FORMAT,
  PROFILE_LIMIT,
  serializeProfile,
  parseProfile
};
