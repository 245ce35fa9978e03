import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  recordsOfJob
} from "./baselines.jobs.shared.js";
import {
  UNKNOWN,
  digest,
  gpuOf,
  safeName
} from "./baselines.layout.shared.js";
import {
  environmentDifferences,
  environmentKey
} from "./profile.environment.shared.js";
import {
  groupBy
} from "./collections.shared.js";

// src/baselines/find.ts
var HISTORY_LENGTH = 30;
var MOST_LAUNCHES = 25e4;
var SHORTEST_HISTORY = 5;
var noBaseline = (...warnings) => ({
  history: [],
  recordedWith: [],
  wasRecorded: false,
  warnings
});
function recordsOfWorkload({ store }, workload) {
  const folder = safeName(workload);
  return store.records.filter((record) => record.workload === folder);
}
function recordedWith({ run, commit }, { store }) {
  const ofRun = store.records.filter((record) => run !== UNKNOWN && record.run === run && record.commit === commit);
  const jobs = new Map(ofRun.map(({ workload, environment, job }) => [digest(workload, environment, job), workload]));
  return [...jobs.values()];
}
function otherWorkloads({ store }, workload) {
  const others = [...new Set(store.records.map((record) => record.workload))];
  if (others.length === 0 || others.includes(safeName(workload))) return [];
  return [
    `No baseline in ${store.place} is of "${workload}". It has other workloads: ${others.slice(0, 10).join(", ")}.`
  ];
}
async function byEnvironment(lineage, records, wanted) {
  const placed = await lineage.nearest(records, HISTORY_LENGTH);
  const groups = [...groupBy(placed, ({ environment }) => environment).values()];
  return groups.map((group) => recordsOfJob(group, wanted.key, wanted.jobs));
}
async function mostAlike(lineage, choices, candidate, warnings) {
  const samples = [];
  for (const { own } of choices) {
    const [profile] = (await lineage.read(own, 1, warnings)).values();
    if (profile) samples.push({ own, profile, differences: environmentDifferences(profile, candidate).length });
    if (samples.at(-1)?.differences === 0) break;
  }
  return samples.sort((a, b) => a.differences - b.differences)[0];
}
async function findBaseline(lineage, wanted, candidate) {
  const { workload, key, jobs } = wanted;
  const { base, store } = lineage;
  const isEarlier = ({ commit }) => !base.exclusive || commit !== base.commit;
  const all = recordsOfWorkload(lineage, workload).filter(isEarlier);
  if (all.length === 0) return noBaseline(...otherWorkloads(lineage, workload));
  const environment = environmentKey(candidate);
  const isHere = (record) => record.environment === environment;
  const isOfGpu = (record) => gpuOf(record.environment) === gpuOf(environment);
  const anywhere = recordsOfJob(all.filter(isOfGpu), key, jobs);
  const wasRecorded = anywhere.own.length > 0 || anywhere.isUnclear;
  const warnings = [];
  const choices = await byEnvironment(lineage, all.filter(isHere), wanted);
  let records = choices[0]?.own ?? [];
  if (records.length === 0 && !choices[0]?.isUnclear) {
    const elsewhere = all.filter((record) => !isHere(record));
    choices.push(...await byEnvironment(lineage, elsewhere.filter(isOfGpu), wanted));
    const otherGpus = elsewhere.filter((record) => !isOfGpu(record));
    choices.push(...await byEnvironment(lineage, otherGpus, wanted));
    const alike = await mostAlike(lineage, choices, candidate, warnings);
    if (alike?.differences) return { ...noBaseline(...warnings), history: [alike.profile], wasRecorded };
    records = alike?.own ?? [];
  }
  const affordable = Math.floor(MOST_LAUNCHES / Math.max(candidate.launches.length, 1));
  const count = Math.min(HISTORY_LENGTH, Math.max(affordable, SHORTEST_HISTORY));
  const profiles = await lineage.read(records, count, warnings);
  const [newest] = profiles.keys();
  if (!newest) {
    const why = choices.length === 0 ? `The baselines of "${workload}" in ${store.place} are all of newer or unrelated commits, not of the base's past. Rebase, or record the base.` : `The baselines of "${workload}" are of other jobs, or of several that nothing tells apart. Give each job its own name, or say which this is with matrix.`;
    const isDamaged = warnings.length > 0;
    return { ...noBaseline(...isDamaged ? warnings : [why]), wasRecorded, isDamaged };
  }
  if (![newest.job.inputs, key.inputs].includes(UNKNOWN) && newest.job.inputs !== key.inputs) {
    warnings.push("The baseline was measured with another command, or other settings for running it.");
  }
  return {
    history: [...profiles.values()].reverse(),
    unmeasured: lineage.since(newest.commit),
    recordedWith: recordedWith(newest, lineage),
    wasRecorded: true,
    warnings: [...new Set(warnings)]
  };
}

// src/git/web-url.ts
function webUrl(remote) {
  const url = remote.replace(/^([^/:]+):(?!\/\/)/, "ssh://$1/");
  if (!URL.canParse(url)) return void 0;
  const { protocol, origin, hostname, pathname } = new URL(url);
  const site = /^https?:$/.test(protocol) ? origin : hostname.includes(".") && `https://${hostname}`;
  return site ? site + pathname.replace(/(\.git)?\/*$/, "") : void 0;
}

export {
  noBaseline,
  recordsOfWorkload,
  findBaseline,
  webUrl
};
