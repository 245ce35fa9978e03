import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Builds,
  Unmeasurable,
  mayBlock,
  outlookBefore
} from "./gate.base.builds.shared.js";
import {
  RUNS_TO_BLOCK,
  outlook
} from "./compare.outlook.shared.js";
import "./measure.collectors.multiplexing.shared.js";
import "./measure.counters.counter-file.shared.js";
import "./measure.isolation.shared.js";
import {
  DEPTHS,
  openLocalRepository
} from "./git.local-repository.shared.js";
import {
  shortCommit
} from "./report.phrase.shared.js";
import {
  plural
} from "./report.numbers.shared.js";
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
import {
  compare
} from "./compare.causes.code.shared.js";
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
import "./config.figures.shared.js";
import "./ms.index.shared.js";
import "./report.escape.shared.js";
import "./system.uncaught.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./profile.kernels.shared.js";
import "./counters.gfx908.shared.js";
import "./code.magic.shared.js";
import {
  differences
} from "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import "./git.visit.journal.shared.js";
import "./system.lock.shared.js";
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

// src/gate/base/search.ts
async function search(length, markOf) {
  let [good, bad] = [0, length - 1];
  const skipped = [];
  for (; ; ) {
    const place = nextPlace(good, bad, skipped);
    if (place === void 0) return [good, bad];
    const mark = await markOf(place, Math.ceil(Math.log2(bad - good)));
    if (mark === "good") good = place;
    else if (mark === "bad") bad = place;
    else skipped.push(place);
  }
}
function nextPlace(good, bad, skipped) {
  const tried = [good, ...skipped.filter((place) => place > good && place < bad).sort((a, b) => a - b), bad];
  const gaps = differences(tried);
  const widest = Math.max(...gaps);
  return widest > 1 ? tried[gaps.indexOf(widest)] + Math.floor(widest / 2) : void 0;
}

// src/gate/base/bisect.ts
var RUNS_OF_BAD = 3;
async function resolve(repository, flag, revision) {
  const commit = await repository.resolve(revision).catch(() => repository.access.signal?.throwIfAborted());
  if (commit) return commit;
  throw new UserError(`${flag} is "${revision}", which this checkout does not know. Fetch it, or give its full id.`);
}
async function commitsBetween(repository, good, bad) {
  if (good === bad) throw new UserError("--good and --bad are one commit. Give an older commit as --good.");
  for (const depth of DEPTHS) {
    const log = await repository.log(bad, depth);
    const distance = log.findIndex(({ id }) => id === good);
    if (distance > 0) return log.slice(0, distance + 1).reverse();
    if (log.length < depth) break;
  }
  throw new UserError(
    `--good, ${shortCommit(good)}, is not among the first parents of --bad, ${shortCommit(bad)}, up to ${DEPTHS[1]} back. Pick one from "git log --first-parent ${shortCommit(bad)}".`
  );
}
var blocks = (finding) => mayBlock(finding) && !finding.unsure;
var subjectOf = ({ kind, kernel, metric, loop, shape }) => JSON.stringify([kind, kernel, metric, loop, shape]);
function halfOf(slowdown, settings) {
  const half = Math.sqrt(1 + Math.max(0, slowdown.change ?? 0)) - 1;
  const isAlike = (finding) => subjectOf(finding) === subjectOf(slowdown);
  return {
    settings: { ...settings, threshold: Math.min(settings.threshold, half || settings.threshold) },
    remainsIn: ({ findings }) => findings.some((finding) => isAlike(finding) && (half === 0 ? blocks(finding) : (finding.change ?? 0) >= half))
  };
}
async function bisectCommits(builds, commits, settings, say) {
  const profiles = /* @__PURE__ */ new Map();
  async function measureAt(place, plan) {
    const { id } = commits[place];
    const own = { timeBudget: settings.timeBudget, ...plan.settings };
    profiles.set(place, await builds.measureAt(id, { ...plan, settings: own, label: shortCommit(id) }));
    return profiles.get(place);
  }
  const ofEnd = (flag) => (error) => {
    throw error instanceof Unmeasurable ? new UserError(`The ${flag} commit ${error.message}`, error.output) : error;
  };
  const bad = await measureAt(commits.length - 1, {
    settings: { maxRuns: Math.min(RUNS_OF_BAD, settings.maxRuns) },
    outlookOf: (own) => ({ ...outlook([own], own, settings), isUnsettled: true })
  }).catch(ofEnd("--bad"));
  const besideBad = (judging) => ({
    outlookOf(own) {
      const seen = outlookBefore([], own, bad, judging);
      return { ...seen, isUnsettled: seen.isUnsettled || own.runs.length < RUNS_TO_BLOCK, hasMoved: false };
    }
  });
  const whole = compare([await measureAt(0, besideBad(settings)).catch(ofEnd("--good"))], bad, settings);
  const steps = [];
  const slowdown = whole.findings.find(blocks);
  if (!slowdown) return { suspects: [], comparison: whole, whole, steps };
  const half = halfOf(slowdown, settings);
  const [lastGood, firstBad] = await search(commits.length, async (place, left) => {
    const { id, subject } = commits[place];
    say(`Trying ${shortCommit(id)}, with about ${plural(left, "step")} left: ${subject}`);
    let mark = "skipped";
    try {
      const profile = await measureAt(place, besideBad(half.settings));
      mark = half.remainsIn(compare([profile], bad, half.settings)) ? "good" : "bad";
      say(`${shortCommit(id)} is ${mark}.`);
    } catch (error) {
      if (!(error instanceof Unmeasurable)) throw error;
      say(`${shortCommit(id)} is skipped: it ${error.message}`);
    }
    steps.push({ commit: id, mark });
    return mark;
  });
  const comparison = compare([profiles.get(lastGood)], profiles.get(firstBad), settings);
  return { suspects: commits.slice(lastGood + 1, firstBad + 1), comparison, whole, steps };
}
async function bisect(settings, job, range) {
  const repository = await openLocalRepository(settings, job);
  const { checkout, access } = repository;
  if (!checkout) throw new UserError("bisect switches between commits. Run it in a git checkout.");
  const good = await resolve(repository, "--good", range.good);
  const commits = await commitsBetween(repository, good, await resolve(repository, "--bad", range.bad));
  let found;
  const unsampled = { ...job, settings: { ...settings, pcSampling: false } };
  return Builds.use(unsampled, checkout, access, async (builds) => {
    const uncommitted = await builds.uncommitted();
    if (uncommitted) {
      throw new UserError(`${uncommitted} has uncommitted changes, and bisect switches commits. Commit or stash them.`);
    }
    job.log.progress(`Searching ${plural(commits.length - 1, "commit")}, after measuring both ends.`);
    const searched = await bisectCommits(builds, commits, settings, job.log.progress);
    found = { ...searched, executions: builds.executions, warnings: [] };
    return found;
  }).catch((error) => {
    if (found && error instanceof UserError) return { ...found, warnings: [error.message] };
    throw error;
  });
}
export {
  bisect
};
