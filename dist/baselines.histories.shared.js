import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  recordsOfWorkload,
  webUrl
} from "./baselines.find.shared.js";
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
  deviceLabel
} from "./report.phrase.shared.js";
import {
  historiesOf
} from "./compare.history.shared.js";
import {
  recogniseDevice
} from "./counters.devices.shared.js";
import {
  matchesPattern
} from "./profile.pattern.shared.js";
import {
  median
} from "./stats.order.shared.js";
import {
  groupBy
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/gate/history.ts
import { setImmediate } from "node:timers/promises";

// src/baselines/histories.ts
async function jobHistories(lineage, records, last) {
  const histories = [];
  for (const stored of groupBy(records, (record) => `${record.workload}/${gpuOf(record.environment)}`).values()) {
    const placed = await lineage.nearest(stored, stored.length);
    const recent = [...new Set(placed.map(({ commit }) => commit))].slice(0, 2);
    const listed = /* @__PURE__ */ new Set();
    for (const record of placed.filter(({ commit }) => recent.includes(commit))) {
      const own = listed.has(record) ? [] : recordsOfJob(placed, record.job).own.filter((each) => !listed.has(each));
      for (const each of own) listed.add(each);
      if (own.length > 0) histories.push(own.slice(0, last));
    }
  }
  return histories;
}

// src/report/trend/build.ts
var BAND_WIDTH = 2;
function pointsOf({ points, profiles, noise }) {
  const placed = points.map(({ ns, step, outlier }, at) => ({ job: profiles[at] ?? 0, value: ns, step, outlier }));
  let steps = 0;
  return [...groupBy(placed, ({ step }) => step ? ++steps : steps).values()].flatMap((ofLevel) => {
    const level = median(ofLevel.flatMap(({ value, outlier }) => outlier ? [] : value));
    const reach = BAND_WIDTH * noise * Math.abs(level);
    return ofLevel.map((point) => ({ ...point, level, band: [level - reach, level + reach] }));
  });
}
function quantitiesOf(profiles, settings, choice) {
  const { pattern, kernels: most = Number.POSITIVE_INFINITY } = choice;
  const isWanted = (name, place) => place < most && matchesPattern(pattern ?? "*", name);
  const { loops, figures, kernels } = historiesOf(profiles, settings, isWanted);
  const timed = (kind) => (series) => ({
    kind,
    name: series.kernel,
    better: "lower",
    points: pointsOf(series)
  });
  const printed = figures.map(
    (series) => ({ kind: "figure", name: series.name, better: series.better, points: pointsOf(series) })
  );
  return [...pattern === void 0 ? [...loops.map(timed("lap")), ...printed] : [], ...kernels.map(timed("kernel"))];
}
function trendOf(history, commits, settings, choice) {
  const newest = history.at(-1);
  if (!newest) return void 0;
  const { workload, variant, environment } = newest.profile;
  const profiles = history.map(({ profile }) => profile);
  return {
    workload: workload ?? newest.workload,
    variant,
    environment: newest.environment,
    product: environment.product,
    gpu: deviceLabel({ environment, device: recogniseDevice(environment) }) || "an unknown GPU",
    jobs: profiles.map(({ environment: { rocm, card, pciAddress }, accepted }, job) => ({
      commit: commits[job] ?? 0,
      rocm,
      card: card ?? pciAddress,
      accepted
    })),
    quantities: quantitiesOf(profiles, settings, choice)
  };
}

// src/gate/history.ts
var RECORDS_AT_ONCE = 1e3;
function inRequests(lists) {
  const requests = [];
  let room = 0;
  for (const list of lists) {
    if (room <= 0) {
      requests.push([]);
      room = RECORDS_AT_ONCE;
    }
    requests.at(-1)?.push(list);
    room -= list.length;
  }
  return requests;
}
async function* readEach(lineage, lists, warnings) {
  const requests = inRequests(lists);
  const read = (records = []) => lineage.read(records, records.length, warnings);
  let coming = read(requests[0]?.flat());
  for (const [at, request] of requests.entries()) {
    const profiles = await coming;
    coming = read(requests[at + 1]?.flat());
    coming.catch(() => {
    });
    await setImmediate();
    for (const list of request) {
      yield list.toReversed().flatMap((record) => {
        const profile = profiles.get(record);
        return profile ? [{ ...record, profile }] : [];
      });
    }
  }
}
async function readHistory(lineage, settings, options) {
  const { workload, pattern, last, repositoryUrl } = options;
  const { records, place } = lineage.store;
  const lists = await jobHistories(lineage, workload ? recordsOfWorkload(lineage, workload) : records, last);
  const stored = new Set(lists.flat().map(({ commit }) => commit));
  const oldest = lineage.commits.findLastIndex(({ id }) => stored.has(id));
  const commits = lineage.commits.slice(0, oldest + 1).reverse();
  const places = new Map(commits.map(({ id }, at) => [id, at]));
  const workloads = [];
  const warnings = [];
  for await (const history of readEach(lineage, lists, warnings)) {
    const isPlaced = history.every(
      ({ commit }, at2) => (places.get(commit) ?? -1) >= (places.get(history[at2 - 1]?.commit ?? "") ?? 0)
    );
    const at = history.map(({ commit }) => isPlaced ? places.get(commit) ?? 0 : commits.push({ id: commit }) - 1);
    const trend = trendOf(history, at, settings, options);
    if (trend) workloads.push({ ...trend, head: isPlaced ? oldest : commits.length - 1 });
  }
  if (workloads.length === 0) {
    const whose = workload ? ` for "${workload}"` : "";
    const nothing = `No baseline of HEAD or its ancestors is in ${place}${whose}. "check --record" stores one.`;
    throw new UserError([nothing, ...warnings.slice(0, 3)].join("\n"));
  }
  const matching = workloads.filter(({ quantities }) => pattern === void 0 || quantities.length > 0);
  if (matching.length === 0) throw new UserError(`No kernel matches "${pattern}". Try "*${pattern}*", or no pattern.`);
  return { repositoryUrl, commits, workloads: matching, warnings };
}
async function readLocalHistory(settings, job, options) {
  const repository = await openLocalRepository(settings, job);
  const { head, git } = requireCheckout(repository);
  const lineage = new Lineage(repository, await openStore(repository, settings, head), { commit: head });
  const repositoryUrl = webUrl(await git.ask(["remote", "get-url", "origin"]) ?? "");
  return readHistory(lineage, settings, { workload: settings.name, repositoryUrl, ...options });
}

export {
  readHistory,
  readLocalHistory
};
