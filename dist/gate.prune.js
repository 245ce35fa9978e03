import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  isBaselineBranch
} from "./gate.baseline-branches.shared.js";
import {
  Lineage,
  recordsOfJob
} from "./baselines.jobs.shared.js";
import {
  openStore
} from "./baselines.branch-store.shared.js";
import {
  gpuOf
} from "./baselines.layout.shared.js";
import {
  openLocalRepository,
  requireCheckout
} from "./git.local-repository.shared.js";
import {
  plural
} from "./report.numbers.shared.js";
import "./profile.pattern.shared.js";
import "./profile.names.shared.js";
import "./profile.dead-counters.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import {
  compareText,
  groupBy
} from "./collections.shared.js";
import "./git.remote.shared.js";
import "./git.checkout.shared.js";
import "./git.batch.shared.js";
import "./system.credentials.shared.js";
import "./system.strays.shared.js";
import "./system.top-folder.shared.js";
import "./valibot.dist.index.shared.js";
import "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/baselines/pruning.ts
var WEEK_MS = 7 * 24 * 3600 * 1e3;
var weekOf = ({ time }) => Math.floor(Date.parse(time.replace(/^(\d{4})(\d\d)(\d\d).*/, "$1-$2-$3")) / WEEK_MS);
var seriesOf = ({ workload, environment, job }) => `${workload}/${gpuOf(environment)}/${job.matrix}`;
function nearestOfEachJob(placed, count) {
  const jobs = placed.filter(({ commit }) => commit === placed[0]?.commit).map(({ job }) => job);
  return [...placed.slice(0, count), ...jobs.flatMap((job) => recordsOfJob(placed, job).own.slice(0, count))];
}
async function needlessRecords(records, branches, tags, keep) {
  const kept = new Set(records.filter(({ commit, acceptsDrift }) => acceptsDrift || tags.has(commit)));
  const known = /* @__PURE__ */ new Set();
  for (const series of groupBy(records, seriesOf).values()) {
    for (const lineage of branches) {
      const placed = await lineage.nearest(series, series.length);
      for (const record of placed) known.add(record);
      const distances = placed.map(({ commit }) => lineage.distanceOf(commit) ?? -1);
      const ofTags = [...tags].flatMap((tag) => {
        const distance = lineage.distanceOf(tag);
        const first = distance === void 0 ? -1 : distances.findIndex((each) => each >= distance);
        return first < 0 ? [] : placed.slice(first).filter(({ commit }) => commit === placed[first]?.commit);
      });
      for (const record of [...nearestOfEachJob(placed, keep), ...ofTags]) kept.add(record);
    }
    const newestFirst = series.toSorted((a, b) => compareText(b.time, a.time));
    for (const week of groupBy(newestFirst, weekOf).values()) {
      for (const record of week) if (record.commit === week[0]?.commit) kept.add(record);
    }
  }
  return records.filter((record) => known.has(record) && !kept.has(record));
}

// src/gate/prune.ts
async function prune(settings, job, { keep, dryRun }) {
  const repository = await openLocalRepository(settings, job);
  const store = await openStore(repository, settings, requireCheckout(repository).head);
  const main = await repository.defaultBranch();
  const refs = [...await (await repository.mirror()).advertised("refs/heads/*", "refs/tags/*")];
  const tags = new Set(refs.flatMap(([ref, commit]) => ref.startsWith("refs/tags/") ? commit : []));
  const branches = refs.filter(([ref]) => isBaselineBranch(ref.match(/^refs\/heads\/(.+)/)?.[1], main, settings)).map(([, commit]) => new Lineage(repository, store, { commit }));
  if (branches.length === 0) {
    throw new UserError("The remote has no default branch, so what is still needed is not known. Set record-branches.");
  }
  const needless = await needlessRecords(store.records, branches, tags, keep);
  if (!dryRun && needless.length > 0) await store.remove(needless);
  const done = `${dryRun ? "Would remove" : "Removed"} ${needless.length} of ${plural(store.records.length, "record")}`;
  return settings.baselineDir === void 0 ? `${done} from ${store.place}.` : `${done}. Commit that to make it count.`;
}
export {
  prune
};
