import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  check as check2,
  failedResult,
  isBaselineBranch,
  recordKey,
  recordResult
} from "./chunk-X6ZGFHFZ.js";
import {
  REPORT_FILES,
  writeReportFiles
} from "./chunk-RAIRPRKG.js";
import {
  sameLeg
} from "./chunk-7GPBEVXM.js";
import {
  NO_LEG,
  Repository,
  UNKNOWN,
  digest,
  hasKey,
  openStore,
  safeName
} from "./chunk-MVCSDIV3.js";
import "./chunk-Q3E6BUB2.js";
import "./chunk-4GP5PQRM.js";
import {
  fails
} from "./chunk-CPGUTJS6.js";
import {
  ExitCode,
  context,
  error,
  getInput,
  info,
  notice,
  setOutput,
  setSecret,
  summary,
  warning
} from "./chunk-NTXSI5NC.js";
import "./chunk-ANEVL2D3.js";
import "./chunk-RBHEZERF.js";
import "./chunk-EKNORUJZ.js";
import "./chunk-AC646F5A.js";
import "./chunk-JOEGXVFK.js";
import "./chunk-GK43FMFM.js";
import {
  resultsMarkdown
} from "./chunk-FUNKNNEP.js";
import {
  resultsText
} from "./chunk-RAUYN6AC.js";
import "./chunk-DSWY6WOK.js";
import {
  findingPhrase,
  isSlowdown,
  levelOf,
  resultDigests,
  worstFirst
} from "./chunk-3OTB2CQH.js";
import {
  joinPhrases,
  plainText
} from "./chunk-PP3ASTHY.js";
import {
  ACCEPT_LABEL,
  outcomeOf,
  resultSchema,
  worstOutcome
} from "./chunk-FOSBH575.js";
import "./chunk-ROSW4OMD.js";
import "./chunk-TJWF55V3.js";
import "./chunk-AEG25XJA.js";
import "./chunk-4C5K44A3.js";
import "./chunk-C3755N2N.js";
import "./chunk-7GLJOCMF.js";
import "./chunk-FP7X2MNX.js";
import "./chunk-342PHNJ7.js";
import "./chunk-JAPTD647.js";
import "./chunk-CQDXZAW6.js";
import "./chunk-NOPKGFRC.js";
import {
  parseProfile,
  serializeProfile
} from "./chunk-BZEJ4EOP.js";
import {
  loadSettings
} from "./chunk-ZENGBCCA.js";
import "./chunk-7ZVPEN3D.js";
import {
  CONFIG_FILE,
  CONFIG_FILES
} from "./chunk-TDELQAXF.js";
import {
  SETTINGS,
  settingName
} from "./chunk-OFEJ3NFI.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-JDB4334M.js";
import "./chunk-2K7SOJVA.js";
import "./chunk-LM2CWQDX.js";
import "./chunk-ALLI6W7K.js";
import "./chunk-ISJNKCCF.js";
import "./chunk-UTGA3J5L.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-AWCJHIDQ.js";
import "./chunk-OACDSAI6.js";
import {
  array,
  check,
  fallback,
  getDotPath,
  maxLength,
  minValue,
  nullish,
  number,
  object,
  omit,
  optional,
  parse,
  pipe,
  record,
  regex,
  safeInteger,
  safeParse,
  string,
  transform,
  tuple,
  union,
  unknown
} from "./chunk-54CZILRN.js";
import {
  compareText,
  groupBy,
  sumBy
} from "./chunk-AXPIPRA2.js";
import {
  withJob
} from "./chunk-JDNUJW2Y.js";
import {
  createClient,
  explain,
  noneIfAbsent,
  statusOf,
  timeOf
} from "./chunk-76G3UWGH.js";
import "./chunk-EFESS55N.js";
import {
  UserError,
  messageOf
} from "./chunk-MPLRI6NH.js";
import {
  clip,
  markdownText,
  oneLine,
  terminalSafe
} from "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";

// src/report/annotations.ts
var MOST_PER_LEVEL = 10;
var LONGEST_MESSAGE = 4e3;
function annotationsOf(digest2) {
  const { result, outcome, index } = digest2;
  const title = oneLine(plainText([digest2.title, ...digest2.subject.length > 0 ? [": ", ...digest2.subject] : []]));
  const annotate2 = (level, phrase) => ({
    level,
    title,
    message: terminalSafe(clip(plainText(phrase), LONGEST_MESSAGE))
  });
  const slowdowns = (result.comparison?.findings ?? []).filter(isSlowdown).map(
    (finding) => ({
      level: levelOf(finding),
      phrase: [index.label(finding.kernel), ": ", ...findingPhrase(finding, index, 3)]
    })
  );
  const failure = outcome === "accepted" ? "notice" : result.recorded && outcome !== "error" ? "warning" : "error";
  const remarks = worstFirst([...slowdowns, ...digest2.remarks]).map(
    ({ level, phrase }) => annotate2(level === "fail" ? failure : "warning", phrase)
  );
  if (outcome !== "no-baseline" && outcome !== "inconclusive") return remarks;
  const status = joinPhrases(digest2.notes.length > 0 ? digest2.notes : [[digest2.title]], ". ");
  return [annotate2(result.recorded && outcome === "no-baseline" ? "notice" : "warning", [...status, "."]), ...remarks];
}
function annotations(results) {
  const all = resultDigests(results).digests.flatMap(annotationsOf);
  return ["error", "warning", "notice"].flatMap((level) => {
    const ofLevel = all.filter((annotation) => annotation.level === level);
    if (ofLevel.length <= MOST_PER_LEVEL) return ofLevel;
    const shown = ofLevel.slice(0, MOST_PER_LEVEL - 1);
    return [
      ...shown,
      { level, title: `${ofLevel.length - shown.length} more`, message: "The full report lists them all." }
    ];
  });
}

// src/action/runner-log.ts
var ANNOTATORS = { error, warning, notice };
function print(text) {
  info(terminalSafe(text));
}
function annotate(level, message, title) {
  ANNOTATORS[level](terminalSafe(message), { title: title && terminalSafe(title) });
}

// src/action/announce.ts
var SUMMARY_BYTES = 1e6;
async function announce(results, announcement) {
  const { failed, quiet, links, notes = [], outputs } = announcement;
  const count = (wanted) => sumBy(results, ({ comparison }) => comparison?.findings.filter(({ level }) => level === wanted).length ?? 0);
  const values = {
    verdict: worstOutcome(results),
    regressions: count("fail"),
    warnings: count("warn"),
    recorded: results.some(({ recorded }) => recorded),
    ...outputs
  };
  if (failed) process.exitCode = ExitCode.Failure;
  for (const [name, value] of Object.entries(values)) setOutput(name, value);
  print(resultsText(results));
  for (const { level, message, title } of quiet ? [] : annotations(results)) annotate(level, message, title);
  for (const note of notes) annotate("warning", note);
  const summary2 = [
    resultsMarkdown(results, { limit: SUMMARY_BYTES, links }),
    ...notes.map((note) => `> ${markdownText(note)}`)
  ];
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(summary2.join("\n\n"), true).write();
}

// src/action/inputs.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
function readSettings(overrides = {}) {
  const inputs = SETTINGS.map(([key]) => [key, getInput(settingName(key))]);
  return loadSettings({ ...Object.fromEntries(inputs), ...overrides });
}
async function withCommittedFile(step) {
  const { settings, repository, trigger, job, notes } = step;
  if (repository.checkout || settings.config !== void 0) return step;
  const text = await repository.fileText(trigger.sha, CONFIG_FILES).catch((error2) => {
    notes.push(`Any ${CONFIG_FILE} was left out, since the repository could not be read. ${messageOf(error2)}`);
  });
  if (!text) return step;
  const config = join(job.workDir, CONFIG_FILE);
  writeFileSync(config, text);
  return { ...step, settings: await readSettings({ config }) };
}

// src/github/jobs.ts
async function listJobs({ api, repo }, runId) {
  const query = { ...repo, run_id: runId, filter: "latest", per_page: 100 };
  const jobs = await api.paginate(api.rest.actions.listJobsForWorkflowRun, query);
  return jobs.map((job) => ({
    name: job.name,
    state: job.conclusion ?? job.status,
    runner: job.runner_name ?? void 0,
    labels: job.labels ?? [],
    startedAt: Date.parse(job.started_at),
    endedAt: job.completed_at ? Date.parse(job.completed_at) : Number.POSITIVE_INFINITY
  }));
}
var isRunningOn = (job, runner) => job.state === "in_progress" && job.runner === runner;
function splitJobName(name) {
  const [, family = name, values] = /^(.*?) \((.*?)\)?$/s.exec(name) ?? [];
  return { family, values };
}

// src/action/change.ts
var isRecordingEvent = ({ event }) => ["push", "schedule", "workflow_dispatch"].includes(event);
async function defaultBranch({ payload }, repository) {
  return payload.repository?.default_branch ?? await repository.defaultBranch();
}
async function mayRecord(trigger, repository, settings) {
  if (!isRecordingEvent(trigger)) return false;
  return isBaselineBranch(trigger.branch, await defaultBranch(trigger, repository), settings);
}
function wouldMeasureBase({ event, payload }, { profile }) {
  return event === "pull_request_target" || payload.workflow_run?.event === "pull_request" && !profile?.length;
}
async function baseOf(commit2, { trigger, repository, settings }) {
  const { pull_request: pull, merge_group: group } = trigger.payload;
  if (group) return group.base_sha ?? (await repository.parents(commit2))[0];
  if (pull) {
    const [first, second] = await repository.parents(commit2);
    if (second === pull.head.sha) return first;
  }
  if (commit2 === trigger.sha && wouldMeasureBase(trigger, settings)) {
    throw new UserError(
      `Under ${trigger.event} the checkout is the base, not the pull request. Measure under pull_request, and use "mode: report" to comment from workflow_run.`
    );
  }
  const branch = pull?.base?.ref ?? await defaultBranch(trigger, repository);
  return branch && repository.mergeBase(commit2, branch);
}
async function findChange(step) {
  const { trigger, repository, settings, notes } = step;
  const commit2 = repository.checkout?.head ?? trigger.sha;
  if (await mayRecord(trigger, repository, settings)) {
    if (commit2 === trigger.sha) return { commit: commit2, base: { commit: commit2, exclusive: trigger.event === "push" }, record: true };
    notes.push(
      `No baseline was recorded, since the checkout is not the commit of ${trigger.branch} that started this run.`
    );
  }
  const base = await baseOf(commit2, step);
  return { commit: commit2, base: base === void 0 ? void 0 : { commit: base }, record: false };
}

// src/github/comments.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/comment-owner.ts
var only = (items) => items.length === 1 ? items[0] : void 0;
function commentOf(me, comments) {
  const isOfThisRun = (comment2) => comment2.run === me.run && comment2.head === me.head;
  const isSiblings = (comment2) => isOfThisRun(comment2) && comment2.attempt === me.attempt && (comment2.execution !== me.execution || comment2.variant !== me.variant);
  const free = comments.filter((each) => !isSiblings(each) && (!each.gpu || !me.gpu || each.gpu === me.gpu));
  const ofLeg = free.filter((each) => sameLeg(each.leg, me.leg));
  const outdated = free.filter((each) => !isOfThisRun(each) || each.execution === me.execution);
  const isOtherJobs = ({ leg }) => leg.job !== me.leg.job && ![leg.job, me.leg.job].includes(UNKNOWN);
  return ofLeg.find((each) => each.gpu === me.gpu && each.variant === me.variant) ?? ofLeg.find((each) => each.gpu === me.gpu) ?? ofLeg.find((each) => !each.gpu) ?? only(outdated.filter((each) => me.leg.job !== UNKNOWN && each.leg.job === me.leg.job)) ?? only(ofLeg.filter(() => comments.length === 1 || me.leg.job !== UNKNOWN)) ?? only(outdated.filter((each) => comments.length === 1 && !isOtherJobs(each)));
}
function strayErrors(me, comments) {
  const isOutdated = (comment2) => comment2.head !== me.head && comment2.run < me.run;
  return comments.filter((each) => !each.gpu && sameLeg(each.leg, me.leg) && isOutdated(each));
}

// src/github/comment-state.ts
import { deflateRawSync, inflateRawSync } from "node:zlib";

// src/github/shown.ts
var MAX_FINDINGS = 1e3;
var shownSchema = array(tuple([string(), number(), number()]));
var logSize = (fraction) => Math.abs(Math.log1p(Math.max(fraction, -0.999)));
var rounded = (value) => Math.round(value * 1e3) / 1e3;
function entryOf({ workload, variant, comparison }, finding) {
  const { kind, kernel, metric, shape, hostCall, change, after, interval: [low, high] = [0, 0] } = finding;
  const gpu = comparison?.candidate.device?.name;
  const key = digest(workload, variant, gpu, kind, kernel, metric, shape?.grid, shape?.workgroup, hostCall);
  return [key, rounded(logSize(change ?? after)), rounded((high - low) / 2 / (1 + Math.max(change ?? 0, 0)))];
}
function shownIn(results) {
  const entries = (pick) => results.flatMap(
    (result) => result.comparison ? pick(result.comparison).map((each) => entryOf(result, each)) : []
  );
  return [
    ...entries(
      ({ total }) => total && total.change > 0 ? [{ kind: "slower", kernel: null, metric: "time", ...total }] : []
    ),
    ...entries(({ findings }) => findings.filter(({ level }) => level === "fail")),
    ...entries(({ findings }) => findings.filter(({ level }) => level === "warn"))
  ].slice(0, MAX_FINDINGS);
}
function notCovered(result, accepted) {
  const { findings = [], threshold = 0 } = result.comparison ?? {};
  return findings.filter((finding) => {
    if (finding.level !== "fail") return false;
    const [key, size, spread] = entryOf(result, finding);
    const covers = ([acceptedKey, acceptedSize, acceptedSpread]) => acceptedKey === key && size - acceptedSize <= Math.max(Math.log1p(threshold), Math.hypot(spread, acceptedSpread));
    return !accepted.some(covers);
  });
}

// src/github/comment-state.ts
var writerSchema = object({
  /** The same for every job that could be the comment's next writer. */
  key: string(),
  leg: object({ job: string(), inputs: string() }),
  /** Absent after an error. */
  gpu: optional(string()),
  /** A digest of the result's variant, which may be all that tells two jobs apart. */
  variant: optional(string()),
  head: string(),
  run: number(),
  attempt: number(),
  /** One step of one job in one attempt. */
  execution: string()
});
var stateSchema = object({
  ...writerSchema.entries,
  shown: shownSchema,
  /** What was on show when `label` was added or, with no label, from `since` until `shown` replaced it. */
  earlier: optional(
    object({
      label: optional(object({ addedAt: optional(number()) })),
      since: optional(number()),
      shown: shownSchema
    })
  )
});
function encodeState(state) {
  return `<!-- rocprof-gate ${deflateRawSync(JSON.stringify(state)).toString("base64")} -->
`;
}
function decodeState(body) {
  const [, encoded] = /^<!-- rocprof-gate (\S+) -->/.exec(body) ?? [];
  if (!encoded) return void 0;
  try {
    const json = inflateRawSync(Buffer.from(encoded, "base64"), { maxOutputLength: 1 << 20 });
    return parse(stateSchema, JSON.parse(json.toString()));
  } catch {
    return void 0;
  }
}
function shownAt({ updatedAt, shown, earlier }, { addedAt }) {
  if (addedAt === void 0 || updatedAt === void 0) {
    const wasAddedAgain = addedAt !== void 0 && addedAt > (earlier?.label?.addedAt ?? addedAt);
    return earlier?.label && !wasAddedAgain ? earlier.shown : shown;
  }
  if (earlier?.label?.addedAt === addedAt) return earlier.shown;
  if (addedAt >= updatedAt) return shown;
  if (earlier?.label) return earlier.label.addedAt === void 0 ? earlier.shown : [];
  return earlier?.since !== void 0 && addedAt >= earlier.since ? earlier.shown : [];
}
function remembered(comment2, pull) {
  const known = comment2?.earlier?.label;
  const label = pull ? pull.label && { addedAt: pull.label.addedAt ?? known?.addedAt } : known;
  if (label) return { label, shown: comment2 ? shownAt(comment2, label) : [] };
  return comment2 && { since: comment2.updatedAt, shown: comment2.shown };
}

// src/github/pulls.ts
var MAX_COMMITS = 10;
var isAcceptLabel = ({ name }) => name?.toLowerCase() === ACCEPT_LABEL;
async function readPull({ api, repo }, number2) {
  const { data: pull } = await api.rest.pulls.get({ ...repo, pull_number: number2 });
  if (!pull.labels.some(isAcceptLabel)) return { head: pull.head.sha };
  const query = { ...repo, issue_number: number2, per_page: 100 };
  const events = await api.paginate(api.rest.issues.listEvents, query).catch(() => []);
  const added = events.findLast((each) => each.event === "labeled" && "label" in each && isAcceptLabel(each.label));
  return { head: pull.head.sha, label: { addedAt: timeOf(added?.created_at) } };
}
async function findPull({ api, repo }, head, commit2) {
  const pulls = await api.paginate(api.rest.pulls.list, { ...repo, head, state: "open", per_page: 100 });
  return pulls.find((pull) => pull.head.sha === commit2)?.number;
}
async function acceptedPullsMergedAs({ api, repo }, commits) {
  const numbers = [];
  for (const commit2 of commits.slice(0, MAX_COMMITS)) {
    const data = await noneIfAbsent(
      api.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: commit2 })
    );
    numbers.push(
      ...data.filter((pull) => pull.merged_at && pull.labels.some(isAcceptLabel)).map((pull) => pull.number)
    );
  }
  return numbers;
}
function pullOfQueueRef(ref) {
  const [, number2] = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(ref) ?? [];
  return number2 ? Number(number2) : void 0;
}
async function pullsQueuedAs({ api, repo }, commits) {
  const data = await noneIfAbsent(api.rest.git.listMatchingRefs({ ...repo, ref: "heads/gh-readonly-queue/" }));
  return data.filter(({ object: object2 }) => commits.includes(object2.sha)).flatMap(({ ref }) => pullOfQueueRef(ref) ?? []);
}

// src/github/comments.ts
var COMMENT_BYTES = 65536;
var ACTIONS_BOT = "github-actions[bot]";
var RETRY_DELAYS_MS = [1e3, 4e3, 9e3];
async function tokenOwner({ api }) {
  const { viewer } = await api.graphql("{ viewer { login } }");
  return viewer.login;
}
async function ownComments(client2, pull) {
  const { api, repo } = client2;
  const all = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
  const marked = all.flatMap(({ id, body = "", user, updated_at }) => {
    const state = decodeState(body);
    return state && user ? [{ ...state, id, updatedAt: timeOf(updated_at), author: user.login }] : [];
  });
  const isAllBots = marked.every(({ author }) => author === ACTIONS_BOT);
  const owner = isAllBots ? void 0 : await tokenOwner(client2).catch(() => void 0);
  return marked.filter(({ author }) => author === ACTIONS_BOT || author === owner);
}
async function write(client2, { pull, writer, shown, render }, room) {
  const { api, repo } = client2;
  const [state, all] = await Promise.all([readPull(client2, pull).catch(() => void 0), ownComments(client2, pull)]);
  const comments = all.filter(({ key }) => key === writer.key);
  const isOvertaken = comments.some(({ run, head }) => run > writer.run && head !== writer.head);
  if (isOvertaken || state && state.head !== writer.head) return void 0;
  const own = commentOf(writer, comments);
  const marker = encodeState({ ...writer, gpu: writer.gpu ?? own?.gpu, shown, earlier: remembered(own, state) });
  const body = marker + render(Math.floor((COMMENT_BYTES - marker.length) * room));
  const { data } = own ? await api.rest.issues.updateComment({ ...repo, comment_id: own.id, body, request: { retries: 0 } }) : await api.rest.issues.createComment({ ...repo, issue_number: pull, body, request: { retries: 0 } });
  for (const { id } of strayErrors(writer, comments)) {
    if (id !== own?.id) await api.rest.issues.deleteComment({ ...repo, comment_id: id }).catch(() => {
    });
  }
  return data.html_url;
}
async function postComment(client2, comment2) {
  for (let attempt = 0, room = 1; ; attempt++) {
    try {
      return await write(client2, comment2, room);
    } catch (error2) {
      const status = statusOf(error2) ?? 0;
      const delay = RETRY_DELAYS_MS[attempt];
      const wasRead = error2.request?.method === "GET";
      if (delay === void 0 || wasRead || !(status >= 500 || status === 429 || status === 422)) throw error2;
      if (status === 422) room /= 4;
      else await sleep(delay);
    }
  }
}

// src/action/acceptance.ts
async function coversCommit({ settings, trigger, repository }, head, { addedAt }) {
  const { pull_request: pull, merge_group: group, action, label } = trigger.payload;
  if (group) return addedAt === void 0 || addedAt >= await repository.committedAt(head);
  if (action === "labeled" && label && isAcceptLabel(label) && !settings.comment) return true;
  const pushedAt = timeOf(pull?.updated_at);
  const cameLater = addedAt && pushedAt ? addedAt > pushedAt : pull?.labels?.some(isAcceptLabel) === false;
  return trigger.attempt > 1 && cameLater;
}
async function queuedPulls({ client: client2, trigger }, unmeasured) {
  const headRef = trigger.payload.merge_group?.head_ref ?? trigger.branch ?? "";
  const commits = [...new Set(unmeasured)];
  const queued = commits.length > 0 ? await pullsQueuedAs(client2, commits) : [];
  return [...new Set([pullOfQueueRef(headRef) ?? [], queued, await acceptedPullsMergedAs(client2, commits)].flat())];
}
async function acceptedFindings(step, numbers, results) {
  const lists = [];
  for (const number2 of numbers) {
    const { head, label } = await readPull(step.client, number2);
    if (!label) continue;
    const comments = step.settings.comment ? await ownComments(step.client, number2) : [];
    if (comments.length > 0) lists.push(comments.flatMap((comment2) => shownAt(comment2, label)));
    else lists.push(await coversCommit(step, head, label) ? shownIn(results) : []);
  }
  return lists.length > 0 ? lists.flat() : void 0;
}
async function withAcceptance(step, results, pull, unmeasured) {
  const isRegression = (result) => outcomeOf(result) === "regression";
  const group = step.trigger.payload.merge_group;
  if (!results.some(isRegression)) return results;
  let accepted;
  try {
    const numbers = group ? await queuedPulls(step, unmeasured) : pull ? [pull.number] : [];
    accepted = await acceptedFindings(step, numbers, results);
  } catch (error2) {
    step.notes.push(`The label ${ACCEPT_LABEL} could not be read: ${explain(error2, "pull-requests: read")}`);
  }
  return results.map((result) => {
    if (!accepted || !isRegression(result)) return result;
    const left = notCovered(result, accepted).length;
    if (left === 0) return { ...result, accepted: true };
    const warning2 = `The label ${ACCEPT_LABEL} covers only what was on show when it was added, and ${left === 1 ? "1 finding is" : `${left} findings are`} new or larger. To accept them too, remove the label, add it again and re-run.`;
    return { ...result, warnings: [warning2, ...result.warnings] };
  });
}

// src/action/files.ts
import { randomBytes } from "node:crypto";
import { copyFileSync, mkdtempSync, readdirSync as readdirSync2, statSync } from "node:fs";
import { join as join3 } from "node:path";

// src/github/artifacts.ts
import { readdirSync } from "node:fs";
import { basename, dirname, join as join2 } from "node:path";
var client = async () => (await import("./artifact-2XJEVH4Y.js")).default;
async function uploadZipped(name, files, root) {
  return (await (await client()).uploadArtifact(name, files, root)).id;
}
async function uploadFile(file) {
  return (await (await client()).uploadArtifact(basename(file), [file], dirname(file), { skipArchive: true })).id;
}
async function listArtifacts(findBy) {
  return (await (await client()).listArtifacts({ findBy })).artifacts;
}
async function downloadFile({ id }, folder, findBy) {
  await (await client()).downloadArtifact(id, { path: folder, findBy, skipDecompress: true });
  return join2(folder, readdirSync(folder)[0] ?? "");
}

// src/action/files.ts
var MAX_RAW_MIB = 256;
var GATHERED = "all-results";
var isOfReportJob = ({ name }) => name.startsWith(`rocprof-gate-${GATHERED}-`);
function artifactName(workload, { attempt }) {
  return `rocprof-gate-${safeName(workload)}-${attempt}-${randomBytes(4).toString("hex")}`;
}
function csvFilesUnder(folder) {
  return readdirSync2(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join3(folder, entry.name);
    if (entry.isDirectory()) return csvFilesUnder(path);
    return entry.isFile() && entry.name.endsWith(".csv") ? [path] : [];
  });
}
function rawFiles({ job, notes }) {
  let room = MAX_RAW_MIB << 20;
  const all = csvFilesUnder(job.workDir).sort();
  const kept = all.filter((file) => {
    room -= statSync(file).size;
    return room >= 0;
  });
  if (kept.length < all.length) {
    notes.push(
      `The artifact has ${kept.length} of ${all.length} raw files, since it holds ${MAX_RAW_MIB} MiB of them.`
    );
  }
  return kept;
}
async function upload(step, name, folder) {
  const { trigger, job, notes } = step;
  const staged = (file, as) => {
    copyFileSync(join3(folder, file), join3(job.workDir, as));
    return join3(job.workDir, as);
  };
  const links = [];
  const link = (label, id) => links.push({ label, url: `${trigger.repositoryUrl}/actions/runs/${trigger.run}/artifacts/${id}` });
  try {
    link("Full report", await uploadFile(staged(REPORT_FILES.html, `${name}.html`)));
    const files = readdirSync2(folder).map((file) => staged(file, file));
    link("Data", await uploadZipped(name, [...files, ...rawFiles(step)], job.workDir));
  } catch (error2) {
    notes.push(`The artifact was not uploaded: ${messageOf(error2)}`);
  }
  return links;
}
async function publishFiles(step, results, profile) {
  const { settings, trigger, job } = step;
  const folder = mkdtempSync(`${job.workDir}-report-`);
  await writeReportFiles(folder, { results, profile, job, settings });
  const name = artifactName(settings.mode === "report" ? GATHERED : settings.name ?? trigger.job, trigger);
  const links = settings.artifact && !job.signal.aborted ? await upload(step, name, folder) : [];
  const outputs = {
    "comparison-path": join3(folder, REPORT_FILES.json),
    "profile-path": profile && join3(folder, REPORT_FILES.profile),
    "report-path": join3(folder, REPORT_FILES.html),
    "report-url": links[0]?.url
  };
  return { links, outputs };
}

// src/action/pull.ts
async function pullOf({ client: client2, trigger, notes }) {
  const { pull_request: pull, workflow_run: source } = trigger.payload;
  if (pull) return { number: pull.number, head: pull.head.sha, run: trigger.run, attempt: trigger.attempt };
  if (source?.event !== "pull_request") return void 0;
  try {
    const owner = source.head_repository?.owner?.login ?? source.head_repository?.full_name?.split("/")[0];
    const number2 = await findPull(client2, `${owner}:${source.head_branch}`, source.head_sha);
    if (number2 !== void 0) return { number: number2, head: source.head_sha, run: source.id, attempt: source.run_attempt };
    notes.push("No open pull request has this commit as its head, so there is no comment.");
  } catch (error2) {
    notes.push(`The pull request could not be found: ${explain(error2, "pull-requests: write")}`);
  }
  return void 0;
}

// src/action/conclude.ts
async function comment(step, results, links, origin, { number: number2, ...run }) {
  const { client: client2, trigger, settings, notes } = step;
  const isReport = settings.mode === "report";
  const writer = {
    ...run,
    key: origin.commentKey,
    leg: origin.leg,
    // All report jobs of a workflow keep one comment between them.
    gpu: isReport ? void 0 : results[0]?.comparison?.candidate.device?.name,
    variant: isReport ? void 0 : digest(results[0]?.variant),
    execution: isReport ? "report" : trigger.execution
  };
  const render = (limit) => resultsMarkdown(results, { limit, links, pullRequest: true });
  try {
    const url = await postComment(client2, { pull: number2, writer, shown: shownIn(results), render });
    if (url === void 0) print("The pull request has a newer commit, so its comment was left alone.");
    return url;
  } catch (error2) {
    const forks = "A pull request from a fork never has it: report on those from a workflow_run job.";
    const reason = explain(error2, "pull-requests: write");
    notes.push(`The comment was not posted: ${reason}${reason.includes("permission") ? ` ${forks}` : ""}`);
    return void 0;
  }
}
async function conclude(step, judged, origin) {
  const { settings, job, notes } = step;
  const pull = await pullOf(step);
  const results = await withAcceptance(step, judged, pull, origin.unmeasured);
  const failed = results.some((result) => fails(result, settings.failOn));
  const { links, outputs } = await publishFiles(step, results, origin.profile);
  const commentUrl = pull && settings.comment && !job.signal.aborted && await comment(step, results, links, origin, pull);
  await announce(results, { failed, links, notes, outputs: { ...outputs, "comment-url": commentUrl || void 0 } });
}

// src/action/recording.ts
async function startsAcceptedLevel({ client: client2, trigger, notes }, measured) {
  if (trigger.event !== "push") return false;
  const commits = /* @__PURE__ */ new Set([trigger.sha, ...measured.flatMap(({ unmeasured }) => unmeasured)]);
  try {
    return (await acceptedPullsMergedAs(client2, [...commits])).length > 0;
  } catch (error2) {
    notes.push(`Whether this commit's slowdown was accepted is not known: ${explain(error2, "pull-requests: read")}`);
    return false;
  }
}
async function recordBaselines(step, store, measured) {
  const { sha: commit2, run } = step.trigger;
  const accepted = await startsAcceptedLevel(step, measured) || void 0;
  const results = [];
  for (const { result, toRecord, leg, attempt } of measured) {
    const key = { commit: commit2, leg, run: String(run), attempt: String(attempt) };
    const isStored = (profile) => step.settings.mode === "report" && store.records.some((record2) => hasKey(record2, recordKey(result, profile, key)));
    if (!toRecord) results.push(result);
    else if (isStored(toRecord)) results.push({ ...result, recorded: true });
    else results.push(await recordResult(store, result, { ...toRecord, accepted }, key));
  }
  return results;
}
async function recordShards(step, shards) {
  const { settings, trigger, repository } = step;
  const offered = isRecordingEvent(trigger) ? shards.filter(({ toRecord }) => toRecord) : [];
  if (offered.length === 0) return shards.map(({ result }) => result);
  const store = await openStore(repository, settings);
  if (offered.some(({ place }) => place !== store.place) || !await mayRecord(trigger, repository, settings)) {
    throw new UserError(
      `Nothing was recorded in ${store.place}, since this job and the measuring ones differ in baseline-branch, baseline-dir or record-branches. Set those in ${CONFIG_FILE}, or alike in both.`
    );
  }
  return recordBaselines(step, store, shards);
}

// src/action/shard.ts
import { mkdtempSync as mkdtempSync2, readFileSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
var SUFFIX = ".result.json.gz";
var MAX_MIB = { packed: 64, unpacked: 256 };
var hex = pipe(string(), regex(/^[0-9a-f]{1,64}$/));
var shardSchema = object({
  // Only the report job may say that a result is accepted or recorded.
  result: pipe(
    omit(resultSchema, ["accepted", "recorded"]),
    check(({ comparison, error: error2 }) => comparison === void 0 !== (error2 === void 0))
  ),
  unmeasured: array(hex),
  recordedWith: pipe(array(string()), maxLength(1e3)),
  leg: object({ job: hex, inputs: hex }),
  profile: optional(string()),
  place: optional(string()),
  attempt: pipe(number(), safeInteger(), minValue(1)),
  runner: string()
});
var isShard = ({ name }) => /^rocprof-gate-[\w.-]+$/.test(name) && name.endsWith(SUFFIX);
async function uploadShard({ job, trigger }, { toRecord, ...measured }) {
  const file = join4(job.workDir, artifactName(measured.result.workload, trigger) + SUFFIX);
  const profile = toRecord && serializeProfile(toRecord);
  writeFileSync2(file, gzipSync(JSON.stringify({ ...measured, profile, runner: trigger.runner })));
  await uploadFile(file).catch((error2) => {
    throw new UserError(`The result could not be handed to the report job. Re-run this job. ${messageOf(error2)}`);
  });
}
async function downloadShard({ job }, artifact, from) {
  try {
    if (artifact.size > MAX_MIB.packed << 20) throw new Error(`It is over the limit of ${MAX_MIB.packed} MiB`);
    const file = await downloadFile(artifact, mkdtempSync2(join4(job.workDir, "shard-")), from);
    const text = gunzipSync(readFileSync(file), { maxOutputLength: MAX_MIB.unpacked << 20 }).toString();
    const { profile, ...shard } = parse(shardSchema, JSON.parse(text));
    const toRecord = profile === void 0 ? void 0 : parseProfile(profile, artifact.name);
    return { ...shard, toRecord, uploadedAt: Number(artifact.createdAt) };
  } catch (error2) {
    const remedy = "Start a new run, with one version of rocprof-gate in both modes.";
    throw new UserError(`The result ${artifact.name} could not be read. ${remedy} ${messageOf(error2).slice(0, 300)}`);
  }
}

// src/action/workflow-file.ts
var mapping = fallback(record(string(), unknown()), {});
var jobSchema = object({
  name: optional(string()),
  needs: optional(union([string(), array(string())]), []),
  env: mapping,
  steps: optional(array(object({ uses: optional(string()), env: mapping, with: mapping })), [])
});
async function readJobs({ trigger: { workflowPath, sha }, repository }) {
  if (!workflowPath) return {};
  try {
    const text = await repository.fileText(sha, [workflowPath]) ?? "";
    const { load } = await import("./js-yaml-4AY4PVNN.js");
    return parse(object({ jobs: record(string(), jobSchema) }), load(text)).jobs;
  } catch {
    return {};
  }
}
async function matrixVariables(step) {
  const job = (await readJobs(step))[step.trigger.job];
  const declared = (job ? [job, ...job.steps.filter(({ uses }) => uses)] : []).flatMap(
    ({ env }) => Object.entries(env)
  );
  const isOfMatrixAlone = (text) => /\$\{\{.*\bmatrix\b/s.test(text) && !/\b(secrets|github|runner|steps|needs|env|vars)[.[]/.test(text);
  const names = declared.flatMap(([name, value]) => isOfMatrixAlone(String(value)) ? [name] : []);
  return [...new Set(names)].sort().flatMap((name) => name in process.env ? [`${name}=${process.env[name]}`] : []);
}
async function unrelatedJobs(step) {
  const jobs = Object.entries(await readJobs(step));
  const hasMode = ({ steps }, mode) => steps.some((each) => each.with.mode === mode);
  const needed = jobs.flatMap(([, job]) => hasMode(job, "report") ? job.needs : []);
  if (needed.length === 0) return [];
  const unrelated = jobs.filter(([id, job]) => !needed.includes(id) && !hasMode(job, "measure"));
  return unrelated.map(([id, { name = id }]) => name);
}

// src/action/measuring.ts
async function displayName({ trigger, settings }) {
  if (!settings.githubToken) return void 0;
  const jobs = await listJobs(createClient(settings.githubToken, trigger.repo, "optional"), trigger.run).catch(
    () => []
  );
  return jobs.find((job) => isRunningOn(job, trigger.runner))?.name;
}
async function checkHere(step) {
  const { settings, trigger, repository, job } = step;
  const { run, launcher, workingDirectory, setup, beforeEach, region, baselineRun } = settings;
  const [name, variables] = await Promise.all([displayName(step), matrixVariables(step)]);
  const leg = {
    job: name === void 0 ? UNKNOWN : digest(name),
    inputs: digest(
      run,
      launcher,
      workingDirectory,
      setup,
      beforeEach,
      region,
      settings.profile,
      baselineRun,
      ...variables
    )
  };
  const { result, profile, unmeasured, recordedWith, toRecord } = await check2({
    settings,
    job,
    repository,
    workload: settings.name ?? trigger.job,
    variant: name && splitJobName(name).values,
    leg,
    findChange: () => findChange(step)
  });
  const measured = {
    result,
    unmeasured,
    recordedWith,
    leg,
    toRecord: toRecord?.profile,
    place: toRecord?.store.place,
    attempt: trigger.attempt
  };
  return { measured, profile, store: toRecord?.store };
}
async function checkMode(step) {
  const { measured, profile, store } = await checkHere(step);
  const { result, unmeasured, leg } = measured;
  const results = store ? await recordBaselines(step, store, [measured]) : [result];
  const commentKey = digest(step.trigger.workflow, step.trigger.job, result.workload);
  await conclude(step, results, { profile, unmeasured, commentKey, leg });
}
async function measureMode(step) {
  const { measured, profile } = await checkHere(step);
  const result = await uploadShard(step, measured).then(
    () => measured.result,
    (error2) => failedResult(measured.result, error2)
  );
  const failed = result.error !== void 0;
  const published = await publishFiles(step, [result], profile);
  await announce([result], { ...published, failed, quiet: !failed, notes: step.notes });
}

// src/action/roll-call.ts
var HOSTED = /^(ubuntu|windows|macos)-/;
var ENDED_BADLY = ["failure", "cancelled", "timed_out"];
var CLOCK_SLACK_MS = 2e3;
var wasRunningAt = (job, time) => job.startedAt <= time && time <= job.endedAt + CLOCK_SLACK_MS;
var delivered = (job, { runner, uploadedAt }) => job.runner === runner && wasRunningAt(job, uploadedAt);
var gpuOf = ({ result }) => result.comparison?.candidate.device?.name;
function replaces(newer, older) {
  const jobs = [newer.leg.job, older.leg.job];
  return newer.attempt > older.attempt && newer.result.workload === older.result.workload && newer.leg.inputs === older.leg.inputs && (jobs[0] === jobs[1] || jobs.includes(UNKNOWN)) && (older.result.error !== void 0 || gpuOf(newer) === gpuOf(older));
}
function missingSinceBaseline(shards) {
  const present = groupBy(shards, ({ result }) => safeName(result.workload));
  const missing = shards.flatMap(
    ({ recordedWith }) => [...groupBy(recordedWith, (workload) => workload)].flatMap(
      ([workload, { length }]) => length > (present.get(workload)?.length ?? 0) ? [workload] : []
    )
  );
  return [...new Set(missing)].map((workload) => ({
    workload,
    error: "A job that recorded this baseline left no result here, so nothing of it was judged. Re-run it.",
    warnings: []
  }));
}
function rollCall(all, jobs, unrelated) {
  const shards = all.filter(
    (shard) => jobs.some((job) => delivered(job, shard)) || !all.some((other) => replaces(other, shard))
  );
  const hasDelivered = (job) => shards.some((shard) => delivered(job, shard));
  const families = new Set(jobs.filter(hasDelivered).map(({ name }) => splitJobName(name).family));
  const cutShort = jobs.some(({ state }) => ENDED_BADLY.includes(state)) ? [...ENDED_BADLY, "skipped"] : [];
  const isUnrelated = (name) => unrelated.some((each) => name === each || name.startsWith(`${each} (`) || name.startsWith(`${each} / `));
  const owesShard = ({ name, state, labels }) => families.has(splitJobName(name).family) || cutShort.includes(state) && !isUnrelated(name) && !labels.some((label) => HOSTED.test(label));
  const missing = jobs.filter((job) => owesShard(job) && !hasDelivered(job));
  return {
    shards,
    missing: missing.map(({ name, state, endedAt }) => ({
      workload: name,
      error: Number.isFinite(endedAt) ? `This job left no result (it ended as "${state}"), so nothing of it was judged. Re-run it.` : `This job has not finished, so nothing of it was judged. List it in the report job's "needs".`,
      warnings: []
    }))
  };
}

// src/action/reporting.ts
var MAX_SHARDS = 512;
async function otherJobs({ client: client2, trigger, notes }, run, errors) {
  try {
    return (await listJobs(client2, run)).filter((job) => !isRunningOn(job, trigger.runner));
  } catch (error2) {
    if (statusOf(error2) === 404) {
      notes.push("GitHub does not know this run, so a job that left no result is noticed only if it has a baseline.");
    } else {
      const reason = `Whether every job left its result is not known: ${explain(error2, "actions: read")}`;
      errors.push(failedResult({ workload: trigger.job }, new UserError(reason)));
    }
    return [];
  }
}
async function downloadShards(step, artifacts, from, errors) {
  if (artifacts.length > MAX_SHARDS) throw new UserError(`The run has over ${MAX_SHARDS} results. Split the workflow.`);
  const shards = [];
  for (const artifact of artifacts) {
    await downloadShard(step, artifact, from).then(
      (shard) => shards.push(shard),
      (error2) => errors.push(failedResult({ workload: artifact.name }, error2))
    );
  }
  const label = ({ result }) => [result.workload, result.variant, result.comparison?.candidate.device?.name].join();
  return shards.sort((a, b) => compareText(label(a), label(b)));
}
async function gather(step) {
  const { settings, trigger } = step;
  const source = trigger.payload.workflow_run ?? void 0;
  const { owner: repositoryOwner, repo: repositoryName } = trigger.repo;
  const from = source && {
    token: settings.githubToken ?? "",
    workflowRunId: source.id,
    repositoryOwner,
    repositoryName
  };
  const errors = [];
  const jobs = await otherJobs(step, source?.id ?? trigger.run, errors);
  const artifacts = await listArtifacts(from).catch((error2) => {
    throw new UserError(`The run's artifacts could not be listed: ${explain(error2, "actions: read")}`);
  });
  const reported = source ? artifacts.filter(isOfReportJob).map(({ createdAt }) => Number(createdAt)) : [];
  const measuring = jobs.filter((job) => !reported.some((time) => wasRunningAt(job, time)));
  const downloaded = await downloadShards(step, artifacts.filter(isShard), from, errors);
  const unrelated = measuring.some(({ state }) => state !== "success") ? await unrelatedJobs(step) : [];
  const { shards, missing } = rollCall(downloaded, measuring, unrelated);
  if (jobs.length === 0) missing.push(...missingSinceBaseline(shards));
  if (shards.length + errors.length + missing.length === 0) {
    throw new UserError(
      'No job of this run left a result. Run a job with "mode: measure" first, and list it in "needs".'
    );
  }
  const judged = await recordShards(step, shards);
  return { results: [...judged, ...errors, ...missing], unmeasured: shards.flatMap(({ unmeasured }) => unmeasured) };
}
async function reportMode(given) {
  const step = await withCommittedFile(given);
  const { payload, workflow, job } = step.trigger;
  const { results, unmeasured } = await gather(step).catch((error2) => ({
    results: [failedResult({ workload: job }, error2)],
    unmeasured: []
  }));
  const commentKey = digest(payload.workflow_run ? (payload.workflow ?? payload.workflow_run).name : workflow);
  await conclude(step, results, { unmeasured, commentKey, leg: NO_LEG });
}

// src/action/trigger.ts
var JOB_ID = context.job || "default";
var commit = pipe(string(), regex(/^[0-9a-f]{40,64}$/));
var payloadSchema = object({
  action: nullish(string()),
  label: nullish(object({ name: string() })),
  repository: nullish(object({ default_branch: nullish(string()) })),
  pull_request: nullish(
    object({
      number: number(),
      updated_at: nullish(string()),
      labels: nullish(array(object({ name: string() }))),
      head: object({ sha: commit }),
      base: nullish(object({ ref: nullish(string()) }))
    })
  ),
  merge_group: nullish(object({ base_sha: nullish(commit), head_ref: nullish(string()) })),
  workflow: nullish(
    union([
      object({ name: string() }),
      pipe(
        string(),
        transform(() => void 0)
      )
    ])
  ),
  workflow_run: nullish(
    object({
      id: number(),
      run_attempt: optional(number(), 1),
      name: nullish(string()),
      path: nullish(string()),
      event: string(),
      head_sha: commit,
      head_branch: nullish(string()),
      head_repository: nullish(
        object({ full_name: nullish(string()), owner: nullish(object({ login: string() })) })
      )
    })
  )
});
function readTrigger() {
  const parsed = safeParse(payloadSchema, context.payload);
  if (!parsed.success) {
    throw new UserError(`The event's payload has no valid ${getDotPath(parsed.issues[0])}. Run this in a workflow.`);
  }
  const { eventName: event, sha, ref, repo, serverUrl, runId, runAttempt, workflow, action } = context;
  return {
    event,
    payload: parsed.output,
    sha,
    branch: ref?.match(/^refs\/heads\/(.+)/)?.[1],
    repo,
    server: serverUrl,
    repositoryUrl: `${serverUrl}/${repo.owner}/${repo.repo}`,
    run: runId || 0,
    attempt: runAttempt || 1,
    workflow,
    /** Of the workflow that measures: under workflow_run, the one that ended. */
    workflowPath: parsed.output.workflow_run ? parsed.output.workflow_run.path : process.env.GITHUB_WORKFLOW_REF?.match(/\.github\/workflows\/[^@]+/)?.[0],
    job: JOB_ID,
    runner: process.env.RUNNER_NAME ?? "",
    /** The runtime token is the one value that differs between all jobs, in a container too. */
    execution: digest(process.env.ACTIONS_RUNTIME_TOKEN, action)
  };
}

// src/action/main.ts
var MODES = { check: checkMode, measure: measureMode, report: reportMode };
try {
  const settings = await readSettings();
  const token = settings.githubToken;
  if (token) setSecret(token);
  const trigger = readTrigger();
  await withJob(print, async (job) => {
    const repository = await Repository.open({
      folder: settings.workingDirectory ?? ".",
      workDir: job.workDir,
      trusted: process.env.GITHUB_WORKSPACE,
      server: trigger.server,
      token,
      fallbackUrl: trigger.repositoryUrl
    });
    const client2 = createClient(token, trigger.repo);
    await MODES[settings.mode]({ settings, trigger, client: client2, repository, job, notes: [] });
  });
} catch (error2) {
  await announce([failedResult({ workload: JOB_ID }, error2)], { failed: true });
}
