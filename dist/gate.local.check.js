import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  checkOutputs
} from "./gate.outputs.shared.js";
import {
  check,
  fails,
  recordResult
} from "./gate.base-rules.shared.js";
import {
  REPORT_FILES,
  writeReportFiles
} from "./gate.report-files.shared.js";
import {
  isBaselineBranch
} from "./gate.baseline-branches.shared.js";
import "./gate.base.builds.shared.js";
import "./compare.outlook.shared.js";
import "./measure.collectors.multiplexing.shared.js";
import "./measure.counters.counter-file.shared.js";
import "./measure.isolation.shared.js";
import {
  outcomeOf
} from "./compare.base-evidence.shared.js";
import {
  webUrl
} from "./baselines.find.shared.js";
import {
  matrixKey
} from "./baselines.jobs.shared.js";
import "./baselines.branch-store.shared.js";
import {
  UNKNOWN
} from "./baselines.layout.shared.js";
import {
  Repository,
  openLocalRepository,
  requireCheckout
} from "./git.local-repository.shared.js";
import "./report.phrase.shared.js";
import "./report.numbers.shared.js";
import "./formats.read.shared.js";
import "./formats.discover.compute.shared.js";
import "./formats.read-source.shared.js";
import "./formats.profile-file.shared.js";
import "./formats.discover.file-names.shared.js";
import "./formats.discover.foreign.shared.js";
import "./formats.parse.csv.dispatches.shared.js";
import "./formats.threads.slices.shared.js";
import "./formats.parse.csv.dispatch-columns.shared.js";
import "./formats.tally.paged-column.shared.js";
import "./formats.parse.csv.row.shared.js";
import "./formats.parse.csv.header.shared.js";
import "./formats.parse.slices.shared.js";
import "./formats.threads.pool.shared.js";
import "./system.job.shared.js";
import "./compare.causes.code.shared.js";
import "./compare.overall.shared.js";
import "./compare.judge.shared.js";
import "./compare.history.shared.js";
import "./compare.causes.kernel.shared.js";
import "./simple-statistics.dist.simple-statistics.shared.js";
import "./profile.environment.shared.js";
import "./metrics.build.shared.js";
import "./metrics.profile-view.shared.js";
import "./metrics.counters.shared.js";
import "./metrics.code.shared.js";
import "./counters.devices.shared.js";
import "./profile.changed-builds.shared.js";
import "./profile.pattern.shared.js";
import "./stats.order.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./metrics.occupancy.shared.js";
import "./hardware.versions.shared.js";
import "./profile.listing.shared.js";
import "./profile.names.shared.js";
import "./formats.parse.rocminfo.shared.js";
import "./formats.parse.roctracer.lines.shared.js";
import "./formats.parse.operations.shared.js";
import "./formats.parse.text.shared.js";
import "./formats.parse.bytes.shared.js";
import "./formats.parse.agents.shared.js";
import "./formats.threads.tape.shared.js";
import "./formats.parse.timestamps.shared.js";
import "./formats.records.shared.js";
import "./formats.limits.shared.js";
import "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import "./hardware.device.shared.js";
import "./digest.shared.js";
import "./config.load.shared.js";
import "./report.render.shared.js";
import "./config.file.shared.js";
import "./config.figures.shared.js";
import "./ms.index.shared.js";
import "./report.escape.shared.js";
import "./system.uncaught.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./profile.kernels.shared.js";
import "./counters.gfx908.shared.js";
import "./code.magic.shared.js";
import "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./git.visit.journal.shared.js";
import "./system.lock.shared.js";
import "./git.remote.shared.js";
import {
  uncommittedFiles
} from "./git.checkout.shared.js";
import "./git.batch.shared.js";
import "./system.credentials.shared.js";
import "./system.strays.shared.js";
import "./system.top-folder.shared.js";
import "./valibot.dist.index.shared.js";
import {
  isStream,
  realPath,
  writeWhole
} from "./system.files.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/gate/local/check.ts
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

// src/gate/local/change.ts
async function baseOf(repository, settings, named) {
  const { git, head } = requireCheckout(repository);
  if (named !== void 0) {
    const base = await repository.mergeBase(head, named);
    if (base) return base;
    throw new UserError(
      `--base is "${named}", which is no branch or commit that shares history with HEAD. Correct it.`
    );
  }
  const main = await repository.defaultBranch();
  const current = await git.ask(["symbolic-ref", "--quiet", "--short", "HEAD"]);
  const isRelease = current === void 0 && await git.ask(["tag", "--points-at", head]);
  return main === void 0 || isRelease || isBaselineBranch(current, main, settings) ? head : repository.mergeBase(head, main);
}
async function localChange(repository, settings, options) {
  if (settings.baselineRun !== void 0) {
    if (options.record) throw new UserError("baseline-run uses no stored baselines. Remove it, or leave out --record.");
    return { commit: repository.checkout?.head, record: false };
  }
  if (options.record && settings.subset) {
    throw new UserError("A subset cannot be a baseline. Run every benchmark, or leave out --record.");
  }
  const checkout = requireCheckout(repository);
  const { head } = checkout;
  const edited = await uncommittedFiles(checkout, settings.baselineDir);
  if (options.record && edited.length > 0) {
    throw new UserError(
      `${edited[0]} has uncommitted changes, so this is not commit ${head.slice(0, 7)}. Commit or stash them to record.`
    );
  }
  if (options.record && options.base === void 0) {
    return { commit: head, base: { commit: head, exclusive: true }, record: true };
  }
  const base = await baseOf(repository, settings, options.base);
  return {
    commit: edited.length > 0 ? void 0 : head,
    base: base === void 0 ? void 0 : { commit: base },
    record: options.record ?? false
  };
}

// src/gate/local/fork.ts
async function withBaselines(repository, settings) {
  const { checkout, access, home } = repository;
  const { baselineBranch, baselineRemote, baselineDir, baselineRun } = settings;
  const knowsApi = process.env.GITHUB_API_URL || access.server === "https://github.com";
  if (!knowsApi || (baselineRemote ?? baselineDir ?? baselineRun) !== void 0) return repository;
  const url = webUrl(await checkout?.git.ask(["remote", "get-url", home]) ?? "");
  const [owner, repo] = url?.startsWith(`${access.server}/`) ? url.split("/").slice(-2) : [];
  if (!owner || !repo || await repository.hasBranch(baselineBranch) !== false) return repository;
  const { createClient } = await import("./github.client.js");
  const asked = createClient(access.token, { owner, repo }).api.rest.repos.get({
    owner,
    repo,
    request: { retries: 0 }
  });
  const parent = (await asked.catch(() => void 0))?.data.parent?.full_name;
  const forkedFrom = parent === void 0 ? void 0 : new Repository(checkout, access, parent);
  return forkedFrom && await forkedFrom.hasBranch(baselineBranch) ? forkedFrom : repository;
}

// src/gate/local/check.ts
async function checkLocally(settings, job, options) {
  const { output, log, reportDir } = options;
  const reports = reportDir === void 0 ? [] : Object.values(REPORT_FILES).map((name) => join(reportDir, name));
  await checkOutputs({ "--output": output, "--log": log, "--report-dir": reports }, [], settings);
  for (const report of reports) if (!isStream(report)) rmSync(realPath(report), { force: true });
  const own = await openLocalRepository(settings, job);
  const repository = options.record ? own : await withBaselines(own, settings);
  const key = { matrix: matrixKey(settings.name ?? "", settings.matrix?.values ?? []), inputs: UNKNOWN };
  const findChange = () => localChange(repository, settings, options);
  const { profile, toRecord, failOn, ...checked } = await check({ settings, job, repository, key, findChange });
  let { result } = checked;
  if (options.accept && result.comparison && (outcomeOf(result) === "regression" || fails(result, failOn))) {
    result = { ...result, accepted: true, notes: [...result.notes ?? [], "Accepted by --accept."] };
  }
  if (toRecord) {
    const origin = { commit: toRecord.commit, job: key, run: UNKNOWN, attempt: UNKNOWN };
    result = await recordResult(toRecord.store, result, { ...toRecord.profile, accepted: options.accept }, origin);
  }
  if (reportDir !== void 0) await writeReportFiles(reportDir, { results: [result], profile, job, settings });
  if (log !== void 0) writeWhole(log, readFileSync(job.fullLogFile));
  return { result, failed: fails(result, failOn), output: checked.output };
}
export {
  checkLocally
};
