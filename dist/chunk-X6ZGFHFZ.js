import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Lineage,
  findBaseline,
  noBaseline,
  recordsOfWorkload
} from "./chunk-7GPBEVXM.js";
import {
  DEPTHS,
  digest,
  newRecordPath,
  openStore
} from "./chunk-MVCSDIV3.js";
import {
  pathInRepository
} from "./chunk-Q3E6BUB2.js";
import {
  MeasurementFailed,
  measure
} from "./chunk-ANEVL2D3.js";
import {
  masked,
  secretsIn
} from "./chunk-AC646F5A.js";
import {
  readRuns
} from "./chunk-GK43FMFM.js";
import {
  compare
} from "./chunk-TJWF55V3.js";
import {
  environmentKey
} from "./chunk-7GLJOCMF.js";
import {
  serializeProfile
} from "./chunk-BZEJ4EOP.js";
import {
  CONFIG_FILES
} from "./chunk-TDELQAXF.js";
import {
  shapeKey
} from "./chunk-ALLI6W7K.js";
import {
  matchesWhole
} from "./chunk-ISJNKCCF.js";
import {
  UserError,
  describeFailure
} from "./chunk-MPLRI6NH.js";

// src/gate/record.ts
function failedResult({ workload, variant }, error) {
  return { workload, variant, error: describeFailure(error), warnings: [] };
}
function recordKey({ workload }, profile, origin) {
  return { ...origin, workload, environment: environmentKey(profile) };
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

// src/gate/changed-rules.ts
async function changedRules(repository, { config, workingDirectory = ".", baselineDir }, commits) {
  const differs = async (paths) => {
    const inside = paths.flatMap((path) => pathInRepository(repository.checkout, path) || []);
    if (inside.length === 0) return false;
    const listings = [];
    for (const commit of commits) {
      listings.push(JSON.stringify(await (await repository.holding(commit)).files(commit, inside)));
    }
    return listings[0] !== listings[1];
  };
  const usual = CONFIG_FILES.flatMap((name) => [name, `${workingDirectory}/${name}`]);
  const warnings = [];
  try {
    if (await differs(config ? [config, ...usual] : usual)) {
      warnings.push(
        `This change edits ${config ?? usual[0]}: it changes its own rules, and was judged by the new ones.`
      );
    }
    if (baselineDir !== void 0 && await differs([baselineDir])) {
      warnings.push(
        `This change edits ${baselineDir}: it changes its own baseline. It was judged by the base's files.`
      );
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warnings.push(`Whether this change edits its own rules is not known. ${error.message}`);
  }
  return warnings;
}

// src/gate/twins.ts
var workOf = ({ launches }) => digest(launches.map((launch) => [launch.kernel, shapeKey(launch)]));
function withoutTwins(baseline, candidate, settings, workload) {
  const { history, twins } = baseline;
  if (twins.length === 0) return baseline;
  const later = history.slice(history.findLastIndex(({ commit }) => commit === twins[0]?.commit) + 1);
  if (new Set(later.map(({ commit }) => commit)).size >= 2) return { ...baseline, history: later };
  const areAlike = new Set(twins.map(workOf)).size === 1;
  const work = areAlike ? void 0 : workOf(candidate);
  const isOwn = (profile) => work === void 0 || workOf(profile) === work;
  const [first, ...others] = twins.filter(isOwn);
  const differ = (a, b) => compare([a], b, settings).verdict === "regression";
  const isClear = first && !others.some((other) => differ(first, other) || differ(other, first));
  if (isClear) return { ...baseline, history: history.filter(isOwn), work };
  const warning = `Several jobs of one run recorded different things as "${workload}", so none was used. Give each its own name, or give the job the permission "actions: read".`;
  return { ...noBaseline(warning), recordedWith: baseline.recordedWith };
}

// src/gate/check.ts
async function openBaselines(request, { base }) {
  const { repository, settings, workload, leg } = request;
  const store = await openStore(repository, settings, base?.commit);
  const lineage = base && new Lineage(repository, store, base);
  if (lineage && recordsOfWorkload(lineage, workload).length > 0) await lineage.lookBack(DEPTHS[0]);
  const find = async (profile) => lineage ? withoutTwins(await findBaseline(lineage, workload, leg, profile), profile, settings, workload) : noBaseline("No commit was found that this one shares with its base branch, so there is no baseline.");
  return { store, find };
}
async function readGivenProfile(paths, settings, change) {
  if (settings.baselineRun !== void 0) {
    throw new UserError("profile and baseline-run are both set. Remove one: with profile, nothing is run.");
  }
  const profile = await readRuns(paths, settings);
  if (profile.partial) throw new UserError("The profile is of a job that was cut short. Measure it again.");
  if (change.record && profile.commit !== void 0 && profile.commit !== change.commit) {
    throw new UserError(`The profile is of commit ${profile.commit}. Check that commit out to record it.`);
  }
  return profile;
}
async function judge(request) {
  const { settings, job, repository, workload, leg } = request;
  const change = await request.findChange();
  const { commit, base } = change;
  const baselines = settings.baselineRun === void 0 ? await openBaselines(request, change) : void 0;
  const record = change.record && baselines !== void 0;
  const isChange = commit && base && base.commit !== commit;
  const warnings = isChange ? await changedRules(repository, settings, [base.commit, commit]) : [];
  let baseline = noBaseline();
  const findHistory = async (first) => {
    if (baselines) baseline = await baselines.find(first);
    return baseline.history;
  };
  const given = settings.profile?.length ? await readGivenProfile(settings.profile, settings, change) : void 0;
  const measured = given ? { profile: given, history: await findHistory(given), executions: void 0 } : await measure({
    ...job,
    settings: { ...settings, name: workload },
    record,
    findHistory: baselines && findHistory
  });
  if (job.signal.aborted) throw new UserError("The job was cancelled, so nothing was judged or recorded.");
  const profile = { ...measured.profile, workload, commit, accepted: void 0 };
  const result = {
    workload,
    variant: request.variant ?? (baseline.inMatrix || baseline.work ? `job ${(baseline.work ?? digest(leg)).slice(0, 4)}` : void 0),
    comparison: compare(measured.history, profile, settings),
    baselineDistance: baseline.unmeasured?.length,
    executions: measured.executions,
    warnings: [...warnings, ...baseline.warnings]
  };
  const toRecord = record && commit ? { store: baselines.store, profile, commit } : void 0;
  return { result, profile, unmeasured: baseline.unmeasured ?? [], recordedWith: baseline.recordedWith, toRecord };
}
async function check(request) {
  try {
    return await judge(request);
  } catch (error) {
    const profile = error instanceof MeasurementFailed ? error.partial : void 0;
    const result = failedResult(request, error);
    const safe = masked(result.error, secretsIn(process.env, request.settings.githubToken));
    return { result: { ...result, error: safe }, profile, unmeasured: [], recordedWith: [] };
  }
}

// src/gate/baseline-branches.ts
function isBaselineBranch(branch, main, settings) {
  if (branch === void 0) return false;
  return branch === main || settings.recordBranches.some((pattern) => matchesWhole(pattern, branch));
}

export {
  failedResult,
  recordKey,
  recordResult,
  check,
  isBaselineBranch
};
