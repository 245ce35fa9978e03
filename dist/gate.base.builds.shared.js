import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  measure,
  outlook,
  prepare
} from "./compare.outlook.shared.js";
import {
  CANCELLED,
  Workspace
} from "./measure.counters.counter-file.shared.js";
import {
  shortCommit
} from "./report.phrase.shared.js";
import {
  withJob
} from "./system.job.shared.js";
import {
  compare
} from "./compare.causes.code.shared.js";
import {
  USUAL_RUNS
} from "./compare.causes.kernel.shared.js";
import {
  median
} from "./stats.order.shared.js";
import {
  baseName
} from "./profile.names.shared.js";
import {
  RESOURCES,
  codeOf
} from "./hardware.device.shared.js";
import {
  shapeKey
} from "./profile.kernels.shared.js";
import {
  Visitor,
  differences
} from "./git.visit.journal.shared.js";
import {
  uncommittedFiles
} from "./git.checkout.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/gate/base/builds.ts
import { randomUUID } from "node:crypto";

// src/gate/base/sources.ts
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
var PROSE = /\.(md|rst|adoc)$/i;
var MAX_BYTES = 4 << 20;
function wordsIn(file) {
  const stats = existsSync(file) ? lstatSync(file) : void 0;
  return stats?.isFile() && stats.size <= MAX_BYTES && readFileSync(file, "latin1").match(/\w+/g) || [];
}
function sourceAmong(folder, paths, kernels) {
  const names = new Set(kernels.map((kernel) => baseName(kernel).split("::").at(-1)));
  return paths.find((path) => !PROSE.test(path) && wordsIn(join(folder, path)).some((word) => names.has(word)));
}

// src/gate/base/builds.ts
var Unmeasurable = class extends UserError {
};
async function build(job, what) {
  if (job.settings.build === void 0) return;
  job.log.progress(`Building ${what}`);
  const workspace = new Workspace(job);
  await prepare(workspace, "build", job.settings.build).finally(() => workspace.close());
}
var Builds = class _Builds {
  constructor(job, checkout, visitor) {
    this.job = job;
    this.checkout = checkout;
    this.visitor = visitor;
  }
  job;
  checkout;
  visitor;
  executions = 0;
  /** Marks the profiles as those of one card. */
  id = randomUUID();
  measuringMs = 0;
  built = "nothing";
  /** However `body` ends, what is built afterwards is the commit that is checked out. */
  static async use(job, checkout, access, body) {
    const visitor = await Visitor.of(checkout, job.log.progress, access);
    const unlock = await visitor.lock(job.signal).catch(() => Promise.reject(new UserError(CANCELLED)));
    const builds = new _Builds(job, checkout, visitor);
    return body(builds).finally(() => builds.buildAgain()).finally(unlock);
  }
  get timeLeftMs() {
    return this.job.settings.timeBudget - this.measuringMs;
  }
  /** A tracked file with changes that no commit holds. */
  async uncommitted() {
    return (await uncommittedFiles(this.checkout, this.job.settings.baselineDir))[0];
  }
  /** The paths in which the checkout differs from a commit that has been measured. */
  async editedSince(commit) {
    const { git, head } = this.checkout;
    return (await differences(git, commit, head)).map(({ path }) => path);
  }
  /** One of those paths that names one of these kernels. */
  async editedSourceOf(commit, kernels) {
    return sourceAmong(this.checkout.git.folder, await this.editedSince(commit), kernels);
  }
  /** Measures what is checked out. */
  async measureHere(plan) {
    await (this.built === "nothing" ? build(this.job, "the change") : this.buildAgain());
    this.built = "checkout";
    return this.measure(plan);
  }
  async measureAt(commit, plan) {
    const { signal } = this.job;
    let failure = "could not be checked out";
    const stay = async () => {
      signal.throwIfAborted();
      this.built = commit === this.checkout.head ? "checkout" : "another";
      failure = "did not build";
      await build(this.job, plan.label);
      failure = "did not run";
      return { ...await this.measure(plan), commit };
    };
    try {
      return await this.visitor.visit(commit, stay, signal);
    } catch (error) {
      const isAway = this.visitor.journal.exists;
      if (signal.aborted && !isAway) throw new UserError(CANCELLED);
      if (isAway || !(error instanceof UserError)) throw error;
      const [cause] = error.message.replaceAll("\n	", " ").split(/\.(?:\s|$)|\n/);
      throw new Unmeasurable(`${failure}. ${cause}.`, error.output);
    }
  }
  async measure({ record = false, outlookOf, ...plan }) {
    const { workDir, log, signal } = this.job;
    const settings = { ...this.job.settings, timeBudget: this.timeLeftMs, build: void 0, ...plan.settings };
    const marked = (profile2) => ({ ...profile2, job: this.id });
    const started = performance.now();
    const request = { ...plan, workDir, log, signal, settings, record };
    const { profile, executions } = await measure({
      ...request,
      outlookOf: outlookOf && ((own) => outlookOf(marked(own)))
    });
    this.measuringMs += performance.now() - started;
    this.executions += executions;
    return marked(profile);
  }
  /** It has a signal of its own: a cancelled job still builds, and only a further cancel stops that. */
  async buildAgain() {
    if (this.built !== "another" || this.visitor.journal.exists) return;
    this.built = "checkout";
    try {
      await withJob(this.job.log.progress, ({ signal }) => build({ ...this.job, signal }, "the checkout again"));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(
        `The checkout is back where it was, but was not built again, so what is built may be another commit's. Build it before you use it. ${error.message}`,
        error.output
      );
    }
  }
};

// src/gate/base/shares.ts
var mayBlock = ({ level, unsure, kind }) => (level === "fail" || unsure === true) && kind !== "budget" && kind !== "drift";
function shareOf(source, [from, to], { findings }) {
  const finding = findings.find(mayBlock);
  const worst = finding && { kernel: finding.kernel, metric: finding.metric, change: finding.change };
  return { source, from, to, worst };
}
function rocmUpgrade(stored, now) {
  const [from, to] = [stored.environment.rocm, now.environment.rocm];
  return from !== void 0 && to !== void 0 && from !== to ? [from, to] : void 0;
}

// src/gate/base/stale.ts
var ONE_KERNEL = 0.1;
var ALL_KERNELS = 0.35;
var FEWEST_FOR_SPREAD = 3;
var STALE_REMEDY = "Check that build rebuilds all that differs between two commits.";
function runSameCode({ code: one = {} }, other) {
  const kernels = Object.entries(one);
  const isSame = kernels.every(([kernel, { fingerprint }]) => codeOf(other, kernel)?.fingerprint === fingerprint);
  return kernels.length > 0 && kernels.length === Object.keys(other.code ?? {}).length && isSame;
}
function keptBase(rebuilt, base, change) {
  return Object.entries(rebuilt.code ?? {}).some(([kernel, { fingerprint }]) => {
    const before = codeOf(change, kernel)?.fingerprint ?? fingerprint;
    return fingerprint !== before && fingerprint === codeOf(base, kernel)?.fingerprint;
  });
}
function launchesOf({ launches }, kernel) {
  const own = launches.filter((launch) => launch.kernel === kernel);
  const marks = own.map((launch) => [shapeKey(launch), ...RESOURCES.map((resource) => launch[resource])].join());
  return [...new Set(marks)].sort().join(" ");
}
function suspectsIn(gap) {
  const named = gap.findings.filter(({ level }) => level !== "info").flatMap((each) => [each, ...each.causes]);
  const slower = gap.kernels.filter(({ time }) => (time?.change ?? 0) > gap.threshold);
  return [.../* @__PURE__ */ new Set([...named.flatMap(({ kernel }) => kernel ?? []), ...slower.map(({ name }) => name)])];
}
function suspectsAlike(gap, base, change) {
  return suspectsIn(gap).filter((kernel) => codeOf(base, kernel)?.fingerprint === codeOf(change, kernel)?.fingerprint);
}
function keptChange(gap, built, change, stored) {
  const follows = (markOf) => {
    const [own, changed, known] = [built, change, stored].map(markOf);
    return own !== void 0 && known !== void 0 && own === changed && own !== known;
  };
  const isSteady = stored.runs.every(({ calls }) => calls.every((count) => count > 0));
  return suspectsIn(gap).some(
    (kernel) => follows((profile) => codeOf(profile, kernel)?.fingerprint) || isSteady && follows((profile) => launchesOf(profile, kernel))
  );
}
function sharedSlowdown({ kernels }) {
  const changes = kernels.flatMap(({ time }) => time?.change ?? []);
  return changes.length < FEWEST_FOR_SPREAD ? 0 : Math.min(ALL_KERNELS, Math.max(0, median(changes)));
}
function beyondCard(gap) {
  const shared = sharedSlowdown(gap);
  return gap.findings.filter(mayBlock).filter(({ kind, before, after, change = Number.POSITIVE_INFINITY }) => {
    if (kind !== "slower" && kind !== "figure") return true;
    const factor = after < before ? 1 / (1 + change) : 1 + change;
    return factor / (1 + shared) > 1 + ONE_KERNEL;
  });
}
var isBeyondCard = (gap) => beyondCard(gap).some(({ unsure }) => !unsure);

// src/gate/base/same-card.ts
var STALE = `That is a stale cache, or a change to how the workload is built or run. ${STALE_REMEDY}`;
function outlookBefore(stored, own, later, settings) {
  const seen = outlook([...stored, own], later, settings);
  return {
    ...seen,
    isUnsettled: seen.isUnsettled || seen.looksSlower && own.runs.length < USUAL_RUNS,
    lacksCounters: outlook([later], own, settings).lacksCounters
  };
}
var SameCard = class {
  constructor(builds, settings, change, stored) {
    this.builds = builds;
    this.settings = settings;
    this.change = change;
    this.stored = stored;
  }
  builds;
  settings;
  change;
  stored;
  /** Throws Unmeasurable if the base cannot decide. */
  async measureBase(commit) {
    const base = await this.measureBeside(this.change, commit, "the base");
    const newest = this.stored.at(-1);
    if (!newest?.commit) return { base, shares: [] };
    if (newest.commit === commit) return { base, shares: this.machineShares(base) };
    const gap = this.gapOf(base);
    const mayBeStale = isBeyondCard(gap) || keptChange(gap, base, this.change, newest);
    if (!mayBeStale && gap.verdict === "pass") return { base, shares: [] };
    try {
      return { base, shares: await this.sharesByControl(newest.commit, base) };
    } catch (error) {
      if (!(error instanceof Unmeasurable)) throw error;
      if (!mayBeStale) return { base, shares: [] };
      const whose = `is slower than the stored baseline, whose own commit, ${shortCommit(newest.commit)},`;
      throw new Unmeasurable(`${whose} ${error.message}`);
    }
  }
  /**
   * A base that is slower than an older baseline may be slow from main's commits since, or stale. The stored commit,
   * built here too, tells which: a build that follows the checkout gets its old speed back.
   */
  async sharesByControl(commit, base) {
    const control = await this.measureBeside(base, commit, "the stored commit");
    const main = shareOf("main", [commit, base.commit], compare([control], base, this.settings));
    return [...main.worst ? [main] : [], ...this.machineShares(control)];
  }
  /** `own` is the newest stored commit as built here, so only the machine or a stale build can part the two. */
  machineShares(own) {
    const newest = this.stored.at(-1);
    const gap = this.gapOf(own);
    const upgrade = rocmUpgrade(newest, own);
    if (upgrade) return [shareOf("rocm", upgrade, compare(this.stored, own, this.settings))];
    if (keptChange(gap, own, this.change, newest)) {
      throw new Unmeasurable(`ran the change's code, and not what is stored for it. ${STALE}`);
    }
    if (isBeyondCard(gap)) {
      throw new Unmeasurable(`ran slower than is stored for it, by more than cards differ. ${STALE}`);
    }
    const card = shareOf("card", [own.commit, own.commit], gap);
    return card.worst ? [card] : [];
  }
  /** From the stored baseline, with the allowance for an unknown machine: a known one may have changed too. */
  gapOf(own) {
    const environment = { ...own.environment, card: void 0, pciAddress: void 0 };
    return compare(this.stored, { ...own, environment }, this.settings);
  }
  /** Measures a commit for as long as that could change the verdict on a later one. */
  async measureBeside(later, commit, label) {
    const { settings, stored } = this;
    const maxRuns = Math.min(settings.maxRuns, Math.max(USUAL_RUNS, Math.ceil(settings.maxRuns / 3)));
    const profile = await this.builds.measureAt(commit, {
      label,
      settings: { maxRuns },
      outlookOf: (own) => {
        const seen = outlookBefore(stored, own, later, settings);
        const isSuspect = own.runs.length < 2 && !seen.lacksCounters && beyondCard(this.gapOf(own)).length > 0;
        return { ...seen, isUnsettled: seen.isUnsettled || isSuspect };
      }
    });
    if (outlook([later], profile, settings).lacksCounters) throw new Unmeasurable("gave no counters to judge by.");
    const isDisturbed = profile.runs.every(({ disturbed }) => disturbed !== void 0);
    if (isDisturbed && stored.length > 0) throw new Unmeasurable("was disturbed in every run.");
    return profile;
  }
};

export {
  Unmeasurable,
  build,
  Builds,
  mayBlock,
  shareOf,
  rocmUpgrade,
  STALE_REMEDY,
  runSameCode,
  keptBase,
  suspectsAlike,
  outlookBefore,
  SameCard
};
