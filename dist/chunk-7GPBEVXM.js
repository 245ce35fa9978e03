import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  DEPTHS,
  NO_LEG,
  UNKNOWN,
  digest,
  safeName
} from "./chunk-MVCSDIV3.js";
import {
  environmentDifferences,
  environmentKey
} from "./chunk-7GLJOCMF.js";
import {
  parseProfile
} from "./chunk-BZEJ4EOP.js";
import {
  entry,
  groupBy
} from "./chunk-AXPIPRA2.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";

// src/baselines/legs.ts
var keyOf = ({ job, inputs }) => `${job}-${inputs}`;
var sameLeg = (a, b) => keyOf(a) === keyOf(b);
var areSiblings = (a, b) => a.leg.inputs !== b.leg.inputs || a.run === b.run && a.leg.job !== b.leg.job;
function recordsOfLeg(records, leg) {
  const fromWorkflows = records.filter((record) => !sameLeg(record.leg, NO_LEG));
  const commits = [...groupBy(fromWorkflows, (record) => record.commit).values()];
  const withSiblings = commits.flatMap((group) => group.filter((a) => group.some((b) => areSiblings(a, b))));
  const matrixLegs = new Set(withSiblings.map((record) => keyOf(record.leg)));
  const isOfMatrix = (record) => matrixLegs.has(keyOf(record.leg));
  const inMatrix = [{ leg }, ...commits.slice(0, 2).flat()].some(isOfMatrix);
  if (!inMatrix) return { own: records.filter((record) => !isOfMatrix(record)), inMatrix };
  const ofLeg = (wanted) => records.filter((record) => sameLeg(record.leg, wanted));
  const exact = ofLeg(leg);
  if (exact.length > 0 || leg.job === UNKNOWN) return { own: exact, inMatrix };
  const [nearest, ...older] = records.filter((record) => record.leg.job === leg.job);
  if (!nearest || older.some((each) => each.commit === nearest.commit && areSiblings(each, nearest))) {
    return { own: [], inMatrix };
  }
  return { own: ofLeg(nearest.leg), inMatrix };
}

// src/baselines/find.ts
var HISTORY_LENGTH = 30;
var noBaseline = (...warnings) => ({
  history: [],
  twins: [],
  inMatrix: false,
  recordedWith: [],
  warnings
});
function recordsOfWorkload({ store }, workload) {
  const folder = safeName(workload);
  return store.records.filter((record) => record.workload === folder);
}
function twinsAmong(profiles) {
  const byRun = /* @__PURE__ */ new Map();
  for (const [{ run, attempt, commit, leg }, profile] of profiles) {
    if (run !== UNKNOWN) entry(byRun, JSON.stringify([run, attempt, commit, leg]), () => []).push(profile);
  }
  return [...byRun.values()].find((group) => group.length > 1) ?? [];
}
function recordedWith({ run, commit }, { store }) {
  const ofRun = store.records.filter((record) => run !== UNKNOWN && record.run === run && record.commit === commit);
  const jobs = new Map(ofRun.map(({ workload, environment, leg }) => [digest(workload, environment, leg), workload]));
  return [...jobs.values()];
}
function whyNone(lineage, workload) {
  const { place } = lineage.store;
  const { commit, exclusive } = lineage.base;
  const records = lineage.store.records.filter((record) => !exclusive || record.commit !== commit);
  if (records.some((record) => record.workload === safeName(workload))) {
    return [
      `The baselines of "${workload}" in ${place} are all of newer or unrelated commits, not of the base's past.`
    ];
  }
  const others = [...new Set(records.map((record) => record.workload))].slice(0, 10).join(", ");
  return others ? [`No baseline in ${place} is of "${workload}". It has other workloads: ${others}.`] : [];
}
async function nearestEnvironment(lineage, records, candidate, warnings) {
  const nearestOfEach = /* @__PURE__ */ new Map();
  for (const record of await lineage.nearest(records, 1)) entry(nearestOfEach, record.environment, () => record);
  const samples = await lineage.read([...nearestOfEach.values()], nearestOfEach.size, warnings);
  const differences = (profile) => environmentDifferences(profile, candidate).length;
  return [...samples].sort(([, a], [, b]) => differences(a) - differences(b))[0];
}
async function findBaseline(lineage, workload, leg, candidate) {
  const all = recordsOfWorkload(lineage, workload);
  const series = (key2) => all.filter((record) => record.environment === key2);
  const warnings = [];
  const key = environmentKey(candidate);
  let records = await lineage.nearest(series(key), HISTORY_LENGTH);
  if (records.length === 0) {
    const others = all.filter((record2) => record2.environment !== key);
    const [record, profile] = await nearestEnvironment(lineage, others, candidate, warnings) ?? [];
    if (!record || !profile) return noBaseline(...warnings.length > 0 ? warnings : whyNone(lineage, workload));
    if (environmentDifferences(profile, candidate).length > 0)
      return { ...noBaseline(...warnings), history: [profile] };
    records = await lineage.nearest(series(record.environment), HISTORY_LENGTH);
  }
  const { own, inMatrix } = recordsOfLeg(records, leg);
  if (own.length === 0) {
    const remedy = "Give each job of a matrix its own name, and it keeps its baselines whatever its command.";
    warnings.push(`The baselines of "${workload}" are of other jobs, with other commands or job names. ${remedy}`);
  }
  const profiles = await lineage.read(own, HISTORY_LENGTH, warnings);
  const [newest] = profiles.keys();
  const inputs = [newest?.leg.inputs ?? UNKNOWN, leg.inputs];
  if (!inputs.includes(UNKNOWN) && inputs[0] !== inputs[1]) {
    warnings.push("The baseline was measured with another command, or other settings for running it.");
  }
  return {
    history: [...profiles.values()].reverse(),
    unmeasured: newest && lineage.since(newest.commit),
    twins: twinsAmong(profiles),
    inMatrix,
    recordedWith: newest ? recordedWith(newest, lineage) : [],
    warnings
  };
}

// src/baselines/lineage.ts
var Lineage = class {
  constructor(repository, store, base) {
    this.repository = repository;
    this.store = store;
    this.base = base;
  }
  repository;
  store;
  base;
  /** The base and its first parents, as far as they have been looked up. */
  commits = [];
  depth = 0;
  async lookBack(depth) {
    if (depth <= this.depth) return;
    this.commits = (await this.repository.ancestors(this.base.commit, depth)).slice(this.base.exclusive ? 1 : 0);
    this.depth = depth;
  }
  /** The commits from the base back to this one, which is left out. Nothing if it is not an ancestor. */
  since(commit) {
    const distance = this.commits.indexOf(commit);
    return distance < 0 ? void 0 : this.commits.slice(0, distance);
  }
  /** Nearest first. Looks further back only if that could bring the count up to `wanted`. */
  async nearest(records, wanted) {
    const newestFirst = records.toSorted((a, b) => b.time.localeCompare(a.time));
    let placed = [];
    for (const depth of DEPTHS) {
      if (placed.length >= Math.min(wanted, records.length)) break;
      await this.lookBack(depth);
      const distances = new Map(this.commits.map((commit, distance) => [commit, distance]));
      const distanceOf = (record) => distances.get(record.commit) ?? -1;
      placed = newestFirst.filter((record) => distanceOf(record) >= 0).sort((a, b) => distanceOf(a) - distanceOf(b));
    }
    return this.store.travelsWithCode && placed.length < records.length ? newestFirst : placed;
  }
  /** The first `count` of these records, or the next ones if all are damaged. Each damaged one adds a warning. */
  async read(records, count, warnings) {
    const profiles = /* @__PURE__ */ new Map();
    for (let start = 0; start < records.length && profiles.size === 0; start += count) {
      const batch = records.slice(start, start + count);
      const texts = await this.store.read(batch);
      for (const [index, record] of batch.entries()) {
        try {
          profiles.set(record, { ...parseProfile(texts[index] ?? "", record.path), commit: record.commit });
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          warnings.push(`A baseline was skipped. ${error.message}`);
        }
      }
    }
    return profiles;
  }
};

export {
  sameLeg,
  recordsOfLeg,
  noBaseline,
  recordsOfWorkload,
  findBaseline,
  Lineage
};
