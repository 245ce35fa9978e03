import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  DIGEST_LENGTH,
  UNKNOWN,
  digest
} from "./baselines.layout.shared.js";
import {
  DEPTHS
} from "./git.local-repository.shared.js";
import {
  parseProfile
} from "./profile.dead-counters.shared.js";
import {
  isBuild
} from "./hardware.device.shared.js";
import {
  compareText,
  groupBy,
  maxBy
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/baselines/jobs.ts
var MOST_VALUES = 12;
var matrixLabel = (matrix) => matrix.map(([, value]) => value).join(", ") || void 0;
function matrixKey(jobId, matrix) {
  const values = matrix.map((entry) => digest(entry)).sort();
  const rest = values.splice(MOST_VALUES);
  const name = digest(matrix.length > 0 ? `${jobId} (${matrixLabel(matrix)})` : jobId);
  return matrix.length > 0 ? [name, ...values, ...rest.length > 0 ? [digest(rest)] : []].join("") : UNKNOWN;
}
var valuesOf = ({ matrix }) => matrix.slice(DIGEST_LENGTH).match(/.{8}/g) ?? [];
function closeness(job, stored) {
  const [own, other] = [valuesOf(job), valuesOf(stored)];
  if (own.length === 0) return 0;
  if (job.matrix.startsWith(stored.matrix) && stored.matrix !== UNKNOWN) return Infinity;
  return own.join() === other.join() ? Infinity : own.filter((value) => other.includes(value)).length;
}
function sideBySide(records) {
  const fromWorkflows = records.filter(({ run }) => run !== UNKNOWN);
  const batches = groupBy(fromWorkflows, (each) => [each.run, each.attempt, each.commit, each.environment].join());
  return [...batches.values()].filter(({ length }) => length > 1);
}
function recordsOfJob(records, job, jobs = 1) {
  const closest = maxBy(records, (record) => closeness(job, record.job));
  const best = closest ? closeness(job, closest.job) : 0;
  const hasInputs = (record) => record.job.inputs === job.inputs;
  const isStranger = (record) => best === 0 && jobs > 1 && record.run !== UNKNOWN && !hasInputs(record);
  const close = records.filter((record) => closeness(job, record.job) === best && !isStranger(record));
  const recent = [...new Set(close.map(({ commit }) => commit))].slice(0, 2);
  const isRecent = ({ commit }) => recent.includes(commit);
  const inputsOfEach = sideBySide(close).map((group) => [...new Set(group.map((record) => record.job.inputs))]);
  const sharing = new Set(inputsOfEach.filter(({ length }) => length > 1).flat());
  const isShared = (record) => sharing.has(record.job.inputs);
  const isOneOfSeveral = sharing.has(job.inputs) || close.filter(isRecent).some(isShared);
  const alike = close.filter(isOneOfSeveral ? hasInputs : (record) => !isShared(record));
  const doubtful = new Set(sideBySide(alike).flat());
  const end = alike.findIndex((record) => doubtful.has(record));
  const own = [...doubtful].some(isRecent) ? [] : alike.slice(0, end < 0 ? void 0 : end);
  return { own, isUnclear: own.length === 0 && close.length > 0 && (best === Infinity || job.matrix === UNKNOWN) };
}

// src/baselines/lineage.ts
function parseRecord(text, path) {
  try {
    const profile = parseProfile(text, path);
    return isEmpty(profile) ? `${path} holds no measurement. Delete it, or record its commit again.` : profile;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}
var isEmpty = (profile) => !isBuild(profile) && (profile.launches.length === 0 || profile.runs.length + profile.passes.length === 0);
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
  distances = /* @__PURE__ */ new Map();
  depth = 0;
  async lookBack(depth) {
    if (depth <= this.depth) return;
    const log = await this.repository.log(this.base.commit, depth);
    this.commits = log.slice(this.base.exclusive ? 1 : 0);
    this.distances = new Map(this.commits.map(({ id }, distance) => [id, distance]));
    this.depth = log.length < depth ? Infinity : depth;
  }
  distanceOf(commit) {
    return this.distances.get(commit);
  }
  /** The commits from the base back to this one, which is left out. Nothing if it is not an ancestor. */
  since(commit) {
    const distance = this.distances.get(commit);
    return distance === void 0 ? void 0 : this.commits.slice(0, distance).map(({ id }) => id);
  }
  /** Nearest first. Looks further back only if that could bring the count of commits up to `wanted`. */
  async nearest(records, wanted) {
    const newestFirst = records.toSorted((a, b) => compareText(b.time, a.time));
    const distanceOf = (record) => this.distances.get(record.commit) ?? -1;
    let placed = [];
    for (const depth of DEPTHS) {
      if (placed.length === records.length || new Set(placed.map(({ commit }) => commit)).size >= wanted) break;
      await this.lookBack(depth);
      placed = newestFirst.filter((record) => distanceOf(record) >= 0).sort((a, b) => distanceOf(a) - distanceOf(b));
    }
    return this.store.travelsWithCode && placed.length < records.length ? newestFirst : placed;
  }
  /** The first `count` of these records, or the next ones if all are damaged. Each damaged one adds a warning. */
  async read(records, count, warnings) {
    const profiles = /* @__PURE__ */ new Map();
    for (let start = 0; start < records.length && profiles.size === 0; start += count) {
      const batch = records.slice(start, start + count);
      for (const [index, parsed] of (await this.store.read(batch, parseRecord)).entries()) {
        const record = batch[index];
        if (typeof parsed === "string") warnings.push(`A baseline was skipped. ${parsed}`);
        else profiles.set(record, { ...parsed, commit: record.commit });
      }
    }
    return profiles;
  }
};

export {
  matrixLabel,
  matrixKey,
  recordsOfJob,
  isEmpty,
  Lineage
};
