import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Builds,
  STALE_REMEDY,
  SameCard,
  Unmeasurable,
  build,
  keptBase,
  rocmUpgrade,
  runSameCode,
  shareOf,
  suspectsAlike
} from "./gate.base.builds.shared.js";
import {
  MeasurementFailed,
  RUNS_TO_BLOCK,
  measure,
  outlook
} from "./compare.outlook.shared.js";
import {
  masked,
  secretsIn
} from "./measure.isolation.shared.js";
import {
  outcomeOf
} from "./compare.base-evidence.shared.js";
import {
  findBaseline,
  noBaseline,
  recordsOfWorkload
} from "./baselines.find.shared.js";
import {
  Lineage,
  isEmpty,
  matrixLabel,
  recordsOfJob
} from "./baselines.jobs.shared.js";
import {
  openStore
} from "./baselines.branch-store.shared.js";
import {
  gpuOf,
  newRecordPath
} from "./baselines.layout.shared.js";
import {
  DEPTHS
} from "./git.local-repository.shared.js";
import {
  shortCommit
} from "./report.phrase.shared.js";
import {
  readRuns
} from "./formats.read.shared.js";
import {
  compare
} from "./compare.causes.code.shared.js";
import {
  environmentKey
} from "./profile.environment.shared.js";
import {
  mergeProfiles
} from "./profile.changed-builds.shared.js";
import {
  serializeProfile
} from "./profile.dead-counters.shared.js";
import {
  withConfigFile
} from "./config.load.shared.js";
import {
  configFolders,
  configPaths
} from "./config.file.shared.js";
import {
  pathInRepository
} from "./git.checkout.shared.js";
import {
  UserError,
  describeFailure,
  outputOf
} from "./errors.shared.js";

// src/gate/record.ts
function failedResult({ workload, variant }, error) {
  return { workload, variant, error: describeFailure(error), warnings: [] };
}
function recordKey({ workload, comparison }, profile, origin) {
  const hasDrifted = comparison?.findings.some(({ kind }) => kind === "drift");
  return {
    ...origin,
    workload,
    environment: environmentKey(profile),
    acceptsDrift: Boolean(profile.accepted && hasDrifted)
  };
}
async function recordResult(store, result, profile, origin) {
  const path = newRecordPath(recordKey(result, profile, origin));
  try {
    const leftToDo = await store.add({ path, text: serializeProfile(profile) });
    return { ...result, recorded: true, warnings: [...result.warnings, ...leftToDo ? [leftToDo] : []] };
  } catch (error) {
    return failedResult(result, error);
  }
}

// src/gate/fail-on.ts
function stricter(own, base = own) {
  const outcomes = [.../* @__PURE__ */ new Set([...own, ...base])];
  return outcomes.length > 1 ? outcomes.filter((outcome) => outcome !== "never") : outcomes;
}
function fails(result, failOn) {
  const outcome = outcomeOf(result);
  if (outcome === "error") return true;
  if (result.accepted || failOn.includes("never")) return false;
  if (result.recorded) return outcome === "regression" && failOn.includes("merged-regression");
  if (result.baselineLost || failOn.some((listed) => listed === outcome)) return true;
  const { findings = [], warnings = [] } = result.comparison ?? {};
  const hasWarnings = result.warnings.length + warnings.length > 0;
  return failOn.includes("warning") && (hasWarnings || findings.some(({ level }) => level !== "info"));
}

// src/gate/base/evidence.ts
var PICKS_ROCM = /^\.github\/(workflows|actions)\/|(^|\/)(rocprof-gate\.ya?ml|(Docker|Container)file[^/]*)$/;
function baseOf({ commit, base }, stored) {
  const chosen = base && !base.exclusive && base.commit !== commit ? base.commit : stored.at(-1)?.commit;
  return chosen === commit ? void 0 : chosen;
}
function needsBase({ verdict, looksSlower, hasMoved }, change, stored, own) {
  const [newest, base] = [stored.at(-1), baseOf(change, stored)];
  if (base === void 0) return false;
  if (!newest || verdict === "no-baseline") return !change.record;
  return looksSlower || hasMoved && (newest.commit !== base || rocmUpgrade(newest, own) !== void 0);
}
async function measureFirst({ builds, settings, change, findHistory }) {
  let stored = [];
  const profile = await builds.measureHere({
    record: change.record,
    findHistory: async (first) => {
      stored = await findHistory(first);
      return stored;
    },
    outlookOf(own) {
      const seen = outlook(stored, own, settings);
      if (!needsBase(seen, change, stored, own)) return seen;
      return { ...seen, isUnsettled: false, hasMoved: seen.hasMoved || seen.verdict === "no-baseline" };
    }
  });
  return { profile, stored };
}
async function askBase(question, commit, own, stored) {
  const { builds, settings, change } = question;
  const { base, shares } = await new SameCard(builds, settings, own, stored).measureBase(commit);
  const isUpgradeSlower = shares.some(({ source: source2, worst }) => source2 === "rocm" && worst);
  if (isUpgradeSlower && (change.record || (await builds.editedSince(commit)).some((path) => PICKS_ROCM.test(path)))) {
    const code = shareOf("code", [commit, change.commit ?? "HEAD"], compare([base], own, settings));
    return { history: stored, base: { commit, decided: false, shares: [...shares, code] } };
  }
  if (isUpgradeSlower && outlook([base], own, settings).verdict !== "regression") {
    const source2 = await builds.editedSourceOf(commit, suspectsAlike(compare(stored, base, settings), base, own));
    if (source2) {
      throw new Unmeasurable(
        `is as slow as the change in a kernel of ${source2}, which the change edits. That is the new ROCm, or a stale cache. ${STALE_REMEDY}`
      );
    }
  }
  const history = [...stored, base];
  const sameCode = runSameCode(base, own) || void 0;
  const source = sameCode && stored.length === 0 && await builds.editedSourceOf(commit, Object.keys(own.code ?? {}));
  const warning = `The change edits ${source}, which names a kernel, yet the base ran the same machine code. If it should differ, the build is stale. ${STALE_REMEDY}`;
  return { history, base: { commit, decided: true, sameCode, shares }, warnings: source ? [warning] : void 0 };
}
async function settle({ builds, settings }, evidence, earlier) {
  const { history, base } = evidence;
  const { isUnsettled, verdict } = outlook(history, earlier, settings);
  const runs = earlier.runs.length;
  const canAfford = (earlier.runs.at(-1)?.wallNs ?? 0) / 1e6 <= builds.timeLeftMs;
  const isWanted = verdict === "regression" ? runs < RUNS_TO_BLOCK && settings.judge === "time" : isUnsettled && canAfford;
  if (!isWanted || runs >= settings.maxRuns) return { ...evidence, profile: earlier };
  const pcSampling = settings.pcSampling && !earlier.samples;
  const later = await builds.measureHere({
    label: "the change",
    settings: { maxRuns: settings.maxRuns - runs, counters: "none", hostCalls: false, pcSampling },
    outlookOf: (own) => outlook(history, mergeProfiles(earlier, own), settings)
  });
  const isStale = base?.decided && keptBase(later, history.at(-1), earlier);
  if (!isStale) return { ...evidence, profile: mergeProfiles(earlier, later) };
  const warning = `Built again, the change ran the base's machine code, so only its earlier runs count. ${STALE_REMEDY}`;
  return { ...evidence, profile: earlier, warnings: [...evidence.warnings ?? [], warning] };
}
async function gatherEvidence(question) {
  const { builds, settings, change } = question;
  const uncommitted = await builds.uncommitted();
  const { profile, stored } = await measureFirst(question);
  const commit = baseOf(change, stored);
  const seen = outlook(stored, profile, settings);
  const isUsable = seen.verdict !== "no-baseline";
  if (commit === void 0 || !needsBase(seen, change, stored, profile)) {
    return { profile, history: stored, base: commit && isUsable ? { decided: false, shares: [] } : void 0 };
  }
  let evidence;
  try {
    if (uncommitted) throw new Unmeasurable(`was not built, since ${uncommitted} has uncommitted changes.`);
    evidence = await askBase(question, commit, profile, isUsable ? stored : []);
  } catch (error) {
    if (!(error instanceof Unmeasurable)) throw error;
    const outcome = isUsable ? "The stored baseline decided" : "Nothing was compared";
    const warning = `${outcome}, because the base, ${shortCommit(commit)}, ${error.message}`;
    evidence = { history: stored, base: { commit, decided: false, shares: [] }, warnings: [warning] };
  }
  return settle(question, evidence, profile);
}

// src/gate/base/measure-change.ts
async function measureChange(request) {
  const { settings, repository, change, findHistory } = request;
  const { checkout, access } = repository;
  if (settings.build === void 0 || !checkout || !findHistory) return measure(request);
  return Builds.use(request, checkout, access, async (builds) => {
    const evidence = await gatherEvidence({ builds, settings, change, findHistory });
    return { ...evidence, executions: builds.executions };
  });
}

// src/gate/base-rules.ts
function placesOfFile({ checkout }, { overrides, config, workingDirectory }) {
  const folders = [...configFolders(overrides?.workingDirectory ?? workingDirectory), checkout?.git.folder ?? "."];
  const paths = overrides?.config === void 0 ? [config ?? [], configPaths(folders)].flat() : [overrides.config];
  return [...new Set(paths.flatMap((path) => pathInRepository(checkout, path) || []))];
}
async function fileOfBase(repository, settings, [base, head]) {
  const places = placesOfFile(repository, settings);
  if (places.length === 0) return { warnings: [] };
  const text = await repository.fileText(base, places);
  if (text === await repository.fileText(head, places)) return { warnings: [] };
  const edits = `This change edits ${places[0]}: it changes its own rules`;
  try {
    const file = { path: `the base's ${places[0]}`, text: text ?? "", home: settings.configHome };
    return { settings: await withConfigFile(settings, file), warnings: [`${edits}, so the base's apply too.`] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { warnings: [`${edits}, and the base's cannot be used. ${error.message}`] };
  }
}
async function editsStore(repository, { baselineDir }, commits) {
  const inside = baselineDir && pathInRepository(repository.checkout, baselineDir);
  if (!inside) return [];
  const listings = /* @__PURE__ */ new Set();
  for (const commit of commits) {
    listings.add(JSON.stringify(await (await repository.holding(commit)).files(commit, [inside])));
  }
  const warning = `This change edits ${baselineDir}: it changes its own baseline. It was judged by the base's files.`;
  return listings.size > 1 ? [warning] : [];
}
async function baseRules(request, commits) {
  const { repository, settings, withBaseInputs } = request;
  const file = await fileOfBase(repository, withBaseInputs ?? settings, commits);
  const inputs = "This change edits its step's inputs: it changes its own rules, so the base's apply too.";
  return {
    settings: file.settings ?? withBaseInputs,
    warnings: [
      ...file.warnings,
      ...withBaseInputs ? [inputs] : [],
      ...await editsStore(repository, settings, commits)
    ]
  };
}
function settingsForBoth(own, base = own) {
  if (base === own) return own;
  const needingCounters = own.rules?.filter(({ metric, level }) => metric !== void 0 && level !== "ignore") ?? [];
  return {
    ...own,
    threshold: Math.min(own.threshold, base.threshold),
    warmup: Math.min(own.warmup, base.warmup),
    maxRuns: Math.max(own.maxRuns, base.maxRuns),
    timeBudget: Math.max(own.timeBudget, base.timeBudget),
    counters: own.counters === "none" ? base.counters : own.counters,
    figures: own.figures || base.figures ? { ...base.figures, ...own.figures } : void 0,
    rules: [...needingCounters, ...base.rules ?? []]
  };
}

// src/gate/drift.ts
var LEAST_SHARE = 5e-3;
async function releaseCommit(repository, { driftSince }) {
  if (driftSince === void 0) return void 0;
  const commit = await repository.resolve(driftSince);
  if (commit) return commit;
  throw new UserError(`drift-since is "${driftSince}", which is no tag or full commit id. Correct it.`);
}
async function driftOrigin(repository, lineage, wanted, release, candidate) {
  const gpu = gpuOf(environmentKey(candidate));
  const records = recordsOfWorkload(lineage, wanted.workload).filter((each) => gpuOf(each.environment) === gpu);
  const placed = records.some((each) => each.acceptsDrift) ? await lineage.nearest(records, records.length) : [];
  const accepted = recordsOfJob(placed, wanted.key, wanted.jobs).own.find((each) => each.acceptsDrift)?.commit;
  const isLater = accepted && await repository.committedAt(accepted) > await repository.committedAt(release);
  const from = new Lineage(repository, lineage.store, { commit: isLater ? accepted : release });
  const { history } = await findBaseline(from, wanted, candidate);
  return history.filter(({ commit }) => commit === history.at(-1)?.commit);
}
function driftPastLimit(origin, profile, settings) {
  const rules = settings.rules?.filter(({ level }) => level === "ignore");
  const limit = { rules, threshold: settings.driftThreshold, judge: "time", figures: void 0, subset: true };
  return compare(origin, profile, { ...settings, ...limit }).findings.filter(({ kind, level }) => kind === "slower" && level === "fail").map((finding) => ({ ...finding, kind: "drift", since: origin.at(-1)?.commit }));
}
var areOfOne = (a, b) => a.kernel === b.kernel && (a.kernel !== null || a.loop === b.loop && a.metric === b.metric);
function ownShare({ kernels, loops, findings }, drift) {
  if (drift.kernel !== null) return kernels.find(({ name }) => name === drift.kernel)?.time ?? {};
  const loop = loops?.find(({ kernel }) => kernel === drift.loop);
  const ns = drift.metric === "elapsed" ? "elapsedNs" : "kernelNs";
  const found = findings.find((each) => each.kind === "slower" && areOfOne(each, drift));
  return found ?? { change: loop && loop.after[ns] / loop.before[ns] - 1 };
}
function withDrift(comparison, drifting) {
  const { origin, history, profile, settings, isRecord } = drifting;
  const past = origin?.length ? driftPastLimit(origin, profile, settings) : [];
  const before = history.at(-1);
  const pastBefore = origin && before && past.length > 0 ? driftPastLimit(origin, before, settings) : [];
  const addsTo = (drift) => {
    const { change = 0, interval: [least] = [0] } = ownShare(comparison, drift);
    const crosses = drift.level === "fail" && !pastBefore.some((each) => areOfOne(each, drift));
    return least > 0 || crosses && change > LEAST_SHARE;
  };
  const blocking = past.filter(addsTo);
  const standing = isRecord ? past.filter((drift) => !blocking.includes(drift)) : [];
  const isKept = (finding) => finding.kind !== "drift" || origin === void 0 && (isRecord || addsTo(finding));
  const unknown = `No baseline is of ${settings.driftSince} or its past, so drift was not judged. Record that commit.`;
  return {
    ...comparison,
    verdict: blocking.length > 0 ? "regression" : comparison.verdict,
    findings: [
      ...comparison.findings.filter(({ level }) => level === "fail"),
      ...blocking,
      ...standing.map((drift) => ({ ...drift, level: "warn" })),
      ...comparison.findings.filter((finding) => finding.level !== "fail" && isKept(finding))
    ],
    warnings: [...comparison.warnings, ...origin?.length === 0 && before ? [unknown] : []]
  };
}

// src/gate/given-profile.ts
async function areOnePull(repository, one, other) {
  const mergedBy = async (commit) => (await repository.parents(commit).catch(() => []))[1];
  return await mergedBy(one) === other || await mergedBy(other) === one;
}
var isBuiltHere = ({ overrides }) => overrides?.build !== void 0 || overrides?.profile === void 0;
async function readGivenProfile({ repository, job }, settings, change) {
  if (settings.baselineRun !== void 0) {
    throw new UserError("profile and baseline-run are both set. Remove one: with profile, nothing is run.");
  }
  if (isBuiltHere(settings)) await build({ ...job, settings }, "the change");
  const profile = await readRuns(settings.profile ?? [], settings);
  if (profile.partial) throw new UserError("The profile is of a job that was cut short. Measure it again.");
  const judged = change.commit ?? repository.checkout?.head;
  if (profile.commit === void 0 || judged === void 0 || profile.commit === judged) return profile;
  if (!change.record && await areOnePull(repository, judged, profile.commit)) return profile;
  throw new UserError(
    `The profile is of commit ${profile.commit}, not of ${judged.slice(0, 7)}. Measure it again, or check that commit out.`
  );
}

// src/gate/stored.ts
var UNNAMED = "default";
async function onlyWorkload(lineage) {
  const { records, place } = lineage.store;
  const names = [...new Set(records.map(({ workload }) => workload))];
  if (names.length === 0 || names.includes(UNNAMED)) return UNNAMED;
  if (names.length > 1) {
    throw new UserError(`The baselines in ${place} are of ${names.slice(0, 10).join(", ")}. Say which with --name.`);
  }
  const [profile] = (await lineage.read(records, 1, [])).values();
  return profile?.workload ?? names[0];
}
async function openStored(request, { base, record }, ofBase) {
  const { repository, settings, jobId, key } = request;
  const store = await openStore(repository, record ? settings : ofBase ?? settings, base?.commit);
  const lineage = base && new Lineage(repository, store, base);
  const workload = settings.name ?? jobId ?? (lineage && !record ? await onlyWorkload(lineage) : UNNAMED);
  const isStored = (name) => recordsOfWorkload({ store }, name).length > 0;
  const names = ofBase && ofBase.name !== settings.name ? [workload, ofBase.name ?? jobId ?? UNNAMED] : [workload];
  const wanted = { workload: names.find(isStored) ?? workload, key, jobs: settings.jobTotal };
  if (isStored(wanted.workload)) await lineage?.lookBack(DEPTHS[0]);
  const ownRelease = await releaseCommit(repository, settings);
  const unrelated = "No commit was found that this one shares with its base branch, so there is no baseline.";
  return {
    store,
    workload,
    find: async (profile) => lineage ? findBaseline(lineage, wanted, profile) : { ...noBaseline(unrelated), wasRecorded: isStored(wanted.workload) },
    async findDriftOrigin(profile, rules) {
      const release = rules === settings ? ownRelease : await releaseCommit(repository, rules);
      return lineage && release ? driftOrigin(repository, lineage, wanted, release, profile) : void 0;
    }
  };
}

// src/gate/check.ts
var identityOf = ({ settings, jobId }) => ({
  workload: settings.name ?? jobId ?? UNNAMED,
  variant: matrixLabel(settings.matrix?.values ?? [])
});
function unmeasuredBase([base, ...older], { baseline }, { build: build2 }) {
  if (base === void 0) return [];
  const range = `${baseline?.commit?.slice(0, 7)}..${base.slice(0, 7)}`;
  const distance = older.length > 0 ? `${older.length + 1} commits` : "1 commit";
  return [
    `The base was never measured, and the baseline is ${distance} before it. The slowdown may come from ${range} and not from this change.${build2 === void 0 ? " With the build setting, the gate measures the base too." : ""}`
  ];
}
async function judgeByBoth(judgeBy, own, base) {
  const comparison = await judgeBy(own);
  if (!base) return comparison;
  const byBase = await judgeBy({ ...base, aliases: { ...base.aliases, ...own.aliases } }).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    comparison.warnings.push(`The base's rules could not be applied. ${error.message}`);
    return comparison;
  });
  const failOn = stricter(own.failOn, base.failOn);
  const weight = (each) => each.verdict === "regression" ? 2 : Number(fails({ workload: "", warnings: [], comparison: each }, failOn));
  return weight(byBase) > weight(comparison) ? byBase : comparison;
}
async function judge(request) {
  const { settings, job, repository } = request;
  const found = await request.findChange();
  const change = { ...found, record: found.record && !settings.subset && settings.baselineRun === void 0 };
  const { commit, base, record } = change;
  const isChange = commit && base && base.commit !== commit;
  const rules = isChange ? await baseRules(request, [base.commit, commit]) : void 0;
  const stored = settings.baselineRun === void 0 ? await openStored(request, change, rules?.settings) : void 0;
  const { variant, workload } = { ...identityOf(request), ...stored && { workload: stored.workload } };
  let baseline = noBaseline();
  const findHistory = async (first) => {
    if (stored) baseline = await stored.find(first);
    return baseline.history;
  };
  const forBoth = { ...settingsForBoth(settings, rules?.settings), name: workload };
  const given = settings.profile?.length ? await readGivenProfile(request, forBoth, change) : void 0;
  const measured = given ? { profile: given, history: await findHistory(given), executions: void 0, base: void 0, warnings: [] } : await measureChange({
    ...job,
    repository,
    change,
    settings: forBoth,
    record,
    findHistory: stored && findHistory
  });
  job.signal.throwIfAborted();
  const { history, executions } = measured;
  const profile = { ...measured.profile, workload, variant, commit, accepted: void 0 };
  if (isEmpty(profile)) throw new UserError("The profile holds no kernel that ran. Measure it again.");
  if (baseline.isDamaged && history.length === 0 && !record) {
    throw new UserError(`No baseline of "${workload}" can be read. Record the base again.
${baseline.warnings[0]}`);
  }
  const judgeBy = async (each) => {
    const origin = await stored?.findDriftOrigin(profile, each);
    return withDrift(compare(history, profile, each), { origin, history, profile, settings: each, isRecord: record });
  };
  const comparison = await judgeByBoth(judgeBy, settings, rules?.settings).catch((error) => {
    throw error instanceof UserError ? new MeasurementFailed(error, { ...profile, partial: true }) : error;
  });
  if (measured.base?.decided && measured.base.commit === base?.commit) {
    baseline = { ...noBaseline(), recordedWith: baseline.recordedWith };
  }
  const { unmeasured = [], recordedWith } = baseline;
  const result = {
    workload,
    variant,
    comparison,
    baselineDistance: baseline.unmeasured?.length,
    baselineLost: comparison.verdict === "no-baseline" && baseline.wasRecorded || void 0,
    base: measured.base,
    executions,
    warnings: [...rules?.warnings ?? [], ...baseline.warnings, ...measured.warnings ?? []],
    notes: [
      ...comparison.verdict === "regression" && !found.record ? unmeasuredBase(unmeasured, comparison, settings) : [],
      ...found.record && settings.subset ? ["A subset is not recorded as a baseline."] : []
    ]
  };
  return {
    result,
    profile,
    base: base?.commit,
    unmeasured: base?.exclusive ? [base.commit, ...unmeasured] : unmeasured,
    recordedWith,
    failOn: stricter(settings.failOn, rules?.settings?.failOn),
    toRecord: record && commit && stored ? { store: stored.store, profile, commit } : void 0
  };
}
async function check(request) {
  try {
    return await judge(request);
  } catch (error) {
    const profile = error instanceof MeasurementFailed ? error.partial : void 0;
    const result = failedResult(identityOf(request), error);
    const safe = masked(result.error, secretsIn(process.env, request.settings.githubToken));
    const rest = { profile, unmeasured: [], recordedWith: [], failOn: request.settings.failOn };
    return { ...rest, result: { ...result, error: safe }, output: outputOf(error) };
  }
}

export {
  failedResult,
  recordKey,
  recordResult,
  stricter,
  fails,
  check
};
