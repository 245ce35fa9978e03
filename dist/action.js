import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  HOT_KERNELS,
  renderTrends
} from "./report.trend.listing.shared.js";
import {
  check as check2,
  failedResult,
  fails,
  recordKey,
  recordResult,
  stricter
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
  ExitCode,
  context,
  error,
  getExecOutput,
  getInput,
  info,
  notice,
  setOutput,
  setSecret,
  summary,
  warning
} from "./actions.core.lib.command.shared.js";
import {
  resultsText
} from "./report.text.shared.js";
import {
  resultsMarkdown
} from "./report.markdown-blocks.shared.js";
import "./report.table.shared.js";
import "./report.wording.summary.shared.js";
import {
  KernelIndex,
  findingPhrase,
  hotterPhrase,
  hotterVerb,
  isSlowdown,
  levelOf,
  resultDigests,
  worstFirst
} from "./report.wording.base.shared.js";
import {
  ACCEPT_LABEL,
  outcomeOf,
  resultSchema,
  worstOutcome
} from "./compare.base-evidence.shared.js";
import {
  readHistory
} from "./baselines.histories.shared.js";
import "./baselines.find.shared.js";
import {
  Lineage,
  matrixKey
} from "./baselines.jobs.shared.js";
import {
  openStore
} from "./baselines.branch-store.shared.js";
import {
  digest,
  hasKey,
  safeName
} from "./baselines.layout.shared.js";
import {
  DEPTHS,
  Repository
} from "./git.local-repository.shared.js";
import "./report.trend.data.shared.js";
import "./report.wording.digest.shared.js";
import "./report.names.distinct.shared.js";
import {
  joinPhrases,
  plainText
} from "./report.phrase.shared.js";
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
import {
  withJob
} from "./system.job.shared.js";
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
import {
  quote
} from "./shlex.shlex.shared.js";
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
import {
  parseProfile,
  serializeProfile
} from "./profile.dead-counters.shared.js";
import "./formats.errors.shared.js";
import "./profile.regroup.shared.js";
import {
  placeOf
} from "./hardware.device.shared.js";
import "./digest.shared.js";
import {
  loadSettings,
  readConfigFile,
  withConfigFile
} from "./config.load.shared.js";
import "./report.render.shared.js";
import {
  CONFIG_FILE,
  CONFIG_FILES,
  findConfigFile
} from "./config.file.shared.js";
import {
  DEFINITIONS,
  SETTINGS,
  settingName
} from "./config.figures.shared.js";
import "./ms.index.shared.js";
import {
  clip,
  markdownCode,
  markdownText,
  oneLine,
  terminalSafe
} from "./report.escape.shared.js";
import {
  exitOnUncaught
} from "./system.uncaught.shared.js";
import "./fastest-levenshtein.mod.shared.js";
import "./metrics.catalog.shared.js";
import "./profile.kernels.shared.js";
import "./counters.gfx908.shared.js";
import "./code.magic.shared.js";
import {
  compareText,
  entry,
  groupBy,
  maxBy,
  sumBy
} from "./collections.shared.js";
import "./formats.threads.jobs.shared.js";
import {
  loadAfterRepair
} from "./git.visit.repair.shared.js";
import "./git.visit.journal.shared.js";
import "./system.lock.shared.js";
import "./git.remote.shared.js";
import {
  findCheckout
} from "./git.checkout.shared.js";
import {
  retry
} from "./git.batch.shared.js";
import "./system.credentials.shared.js";
import "./system.strays.shared.js";
import "./system.top-folder.shared.js";
import {
  array,
  boolean,
  check,
  getDotPath,
  is,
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
} from "./valibot.dist.index.shared.js";
import "./system.files.shared.js";
import {
  createClient,
  explain,
  noneIfAbsent,
  statusOf,
  timeOf
} from "./github.client.shared.js";
import "./actions.github.lib.context.shared.js";
import {
  UserError,
  describeFailure,
  messageOf
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/action/context/inputs.ts
var readInputs = (replaced = {}) => loadSettings({ ...Object.fromEntries(SETTINGS.map(([key]) => [key, getInput(settingName(key))])), ...replaced });
async function withSettingsFile({ settings, repository, trigger, notes }) {
  if (settings.config !== void 0) return settings;
  const { checkout } = repository;
  const path = checkout && findConfigFile([checkout.git.folder]);
  if (path) return withConfigFile(settings, readConfigFile(path, checkout.git.folder));
  const text = await repository.fileText(checkout?.head ?? trigger.sha, CONFIG_FILES).catch((error2) => {
    const unknown2 = `Whether the repository has a ${CONFIG_FILE} is not known. ${messageOf(error2)}`;
    if (settings.mode !== "report") throw new UserError(unknown2);
    notes.push(unknown2);
  });
  return text ? withConfigFile(settings, { path: CONFIG_FILE, text }) : settings;
}

// src/action/context/base-inputs.ts
var JUDGING = [
  ...SETTINGS.filter(([, { group }]) => group === "judge" || group === "runs").map(([key]) => key),
  ...["failOn", "warmup", "counters", "driftSince", "driftThreshold"],
  ...["name", "baselineBranch", "baselineRemote", "baselineDir"]
];
var stepSchema = object({
  id: optional(unknown()),
  uses: optional(string(), ""),
  with: nullish(record(string(), unknown()), {})
});
var workflowSchema = object({
  jobs: record(string(), object({ steps: optional(array(stepSchema), []) }))
});
async function gateSteps({ trigger }, workflow) {
  const { load } = await import("./js-yaml.dist.js-yaml.js");
  const isGate = ({ uses }) => uses.toLowerCase().startsWith(`${trigger.action}@`.toLowerCase());
  const jobs = Object.entries(parse(workflowSchema, load(workflow)).jobs);
  return new Map(jobs.flatMap(([id, { steps }]) => steps.some(isGate) ? [[id, steps.filter(isGate)]] : []));
}
function jobBefore(job, now, before) {
  const [gone, come] = [before.filter((id) => !now.includes(id)), now.filter((id) => !before.includes(id))];
  return gone.length === 1 && come.join() === job ? gone[0] : job;
}
function runningStep({ trigger }, steps) {
  const number2 = Number(/_(\d+)$/.exec(trigger.step)?.[1] ?? 1);
  return steps.find(({ id }) => id === trigger.step) ?? steps.filter(({ id }) => id === void 0)[number2 - 1];
}
var inputOf = (step, key) => String(step.with[settingName(key)] ?? "");
async function editedInputs(step) {
  const { trigger, repository } = step;
  const { event, payload, sha, workflowPath } = trigger;
  if (!workflowPath || !["pull_request", "merge_group"].includes(event)) return {};
  const base = payload.merge_group?.base_sha ?? (await repository.parents(sha))[0];
  const text = await repository.fileText(sha, [workflowPath]);
  const textBefore = base && await repository.fileText(base, [workflowPath]);
  if (!text || !textBefore || text === textBefore) return {};
  const [jobs, jobsBefore] = [await gateSteps(step, text), await gateSteps(step, textBefore)];
  const job = jobBefore(trigger.job, [...jobs.keys()], [...jobsBefore.keys()]);
  const [steps, stepsBefore] = [jobs.get(trigger.job) ?? [], jobsBefore.get(job) ?? []];
  const own = runningStep(step, steps);
  if (!own) return {};
  const namesakes = stepsBefore.filter((each) => inputOf(each, "name") === inputOf(own, "name"));
  const inItsPlace = steps.length === stepsBefore.length ? stepsBefore[steps.indexOf(own)] : void 0;
  const before = namesakes.length === 1 ? namesakes[0] : inItsPlace;
  if (!before) return {};
  const edited = JUDGING.filter((key) => inputOf(before, key) !== inputOf(own, key));
  const values = edited.map((key) => [key, inputOf(before, key)]);
  const known = Object.fromEntries(values.filter(([, value]) => !value.includes("${{")));
  const isRenamed = job !== trigger.job && step.settings.name === void 0 && step.settings.mode !== "report";
  return isRenamed ? { name: job, ...known } : known;
}
async function settingsWithBaseInputs(step) {
  try {
    const edited = await editedInputs(step);
    const names = Object.keys(edited).map(settingName);
    if (names.length === 0) return void 0;
    const settings = await withSettingsFile({ ...step, settings: await readInputs(edited) });
    step.notes.push(`This change edits ${names.join(", ")} in the workflow, so the base's values apply too.`);
    return settings;
  } catch (error2) {
    step.notes.push(`The base's inputs could not be read from its workflow. ${messageOf(error2).split("\n")[0]}`);
    return void 0;
  }
}

// src/github/pulls.ts
var MAX_RECENT = 1e3;
var isAcceptLabel = ({ name }) => name?.toLowerCase() === ACCEPT_LABEL;
var summaryOf = (pull) => ({
  number: pull.number,
  head: pull.head.sha,
  base: pull.base?.ref,
  isOpen: pull.state !== "closed" && !pull.merged_at,
  mergedAs: pull.merged_at && pull.merge_commit_sha || void 0,
  hasLabel: pull.labels.some(isAcceptLabel)
});
async function getPull({ api, repo }, number2) {
  return summaryOf((await api.rest.pulls.get({ ...repo, pull_number: number2 })).data);
}
async function readPull(client2, number2) {
  const { api, repo } = client2;
  const { head, hasLabel } = await getPull(client2, number2);
  if (!hasLabel) return { head };
  const query = { ...repo, issue_number: number2, per_page: 100 };
  const events = await api.paginate(api.rest.issues.listEvents, query).catch(() => []);
  const added = events.findLast((each) => each.event === "labeled" && "label" in each && isAcceptLabel(each.label));
  return { head, label: { addedAt: timeOf(added?.created_at) } };
}
async function findPull({ api, repo }, head, commit2) {
  const pulls = await api.paginate(api.rest.pulls.list, { ...repo, head, state: "open", per_page: 100 });
  return pulls.map(summaryOf).find((pull) => pull.head === commit2);
}
async function recentPulls({ api, repo }, since) {
  const query = { ...repo, state: "all", sort: "updated", direction: "desc", per_page: 100 };
  const pulls = [];
  for await (const { data } of api.paginate.iterator(api.rest.pulls.list, query)) {
    pulls.push(...data.map(summaryOf));
    if (pulls.length >= MAX_RECENT || (timeOf(data.at(-1)?.updated_at) ?? since) < since) break;
  }
  return pulls;
}
function pullOfQueueRef(ref) {
  const [, number2] = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(ref) ?? [];
  return number2 ? Number(number2) : void 0;
}
async function queuedPulls({ api, repo }) {
  const data = await noneIfAbsent(api.rest.git.listMatchingRefs({ ...repo, ref: "heads/gh-readonly-queue/" }));
  return new Map(data.map(({ object: object2, ref }) => [object2.sha, pullOfQueueRef(ref)]));
}

// src/action/context/pull.ts
function headOf({ trigger: { event, payload, repo, branch, sha } }) {
  const source = payload.workflow_run;
  if (source?.event === "pull_request") {
    const owner = source.head_repository?.owner?.login ?? source.head_repository?.full_name?.split("/")[0];
    return [`${owner}:${source.head_branch}`, source.head_sha];
  }
  const isOnBranch = event === "workflow_dispatch" && branch && branch !== payload.repository?.default_branch;
  return isOnBranch ? [`${repo.owner}:${branch}`, sha] : void 0;
}
async function pullOf(step) {
  const { client: client2, trigger, settings, notes } = step;
  const { pull_request: pull, workflow_run: source, issue } = trigger.payload;
  const run = { run: source?.id ?? trigger.run, attempt: source?.run_attempt ?? trigger.attempt };
  if (pull) return { number: pull.number, head: pull.head.sha, base: pull.base?.ref ?? void 0, ...run };
  const asked = settings.pullRequest ?? (issue?.pull_request ? issue.number : void 0);
  if (asked !== void 0) {
    const { number: number2, head: head2, base } = await getPull(client2, asked).catch((error2) => {
      throw new UserError(`Pull request ${asked} could not be read: ${explain(error2, "pull-requests: read")}`);
    });
    return { number: number2, head: head2, base, ...run };
  }
  const head = headOf(step);
  try {
    const found = head && await findPull(client2, ...head);
    if (found) return { number: found.number, head: found.head, base: found.base, ...run };
    if (head && source) notes.push("No open pull request has this commit as its head, so there is no comment.");
  } catch (error2) {
    notes.push(`The pull request could not be found: ${explain(error2, "pull-requests: write")}`);
  }
  return void 0;
}

// src/action/context/trigger.ts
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
      head: object({ sha: commit, repo: nullish(object({ full_name: nullish(string()) })) }),
      base: nullish(object({ ref: nullish(string()) }))
    })
  ),
  issue: nullish(object({ number: number(), pull_request: nullish(unknown()) })),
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
      conclusion: nullish(string()),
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
  const source = parsed.output.workflow_run;
  return {
    event,
    payload: parsed.output,
    sha,
    branch: ref?.match(/^refs\/heads\/(.+)/)?.[1],
    isTag: ref?.startsWith("refs/tags/") ?? false,
    repo,
    server: serverUrl,
    repositoryUrl: `${serverUrl}/${repo.owner}/${repo.repo}`,
    run: runId || 0,
    attempt: runAttempt || 1,
    /** The one that measures, so that its own report job and a workflow_run one keep one comment. */
    workflow: source ? (parsed.output.workflow ?? source).name : workflow,
    workflowPath: /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? "")?.[0],
    /** As `uses` has it, without its version. */
    action: process.env.GITHUB_ACTION_REPOSITORY,
    job: JOB_ID,
    /** Differs between the steps of one job. */
    step: action
  };
}
var addsAcceptLabel = ({ payload: { action, label } }) => action === "labeled" && isAcceptLabel(label ?? {});

// src/action/context/workspace.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
async function requireGit() {
  const { stdout } = await getExecOutput("git", ["--version"], { silent: true }).catch(() => ({ stdout: "" }));
  const [major = 0, minor = 0] = stdout.match(/\d+/g)?.map(Number) ?? [];
  if (major > 2 || major === 2 && minor >= 31) return;
  throw new UserError(`This job has ${stdout.trim() || "no git"}. Install git 2.31 or later before the checkout.`);
}
function checkoutsUnder(folder, depth) {
  if (existsSync(join(folder, ".git"))) return [folder];
  try {
    const inner = depth > 0 ? readdirSync(folder, { withFileTypes: true }).filter((each) => each.isDirectory()) : [];
    return inner.flatMap(({ name }) => checkoutsUnder(join(folder, name), depth - 1));
  } catch {
    return [];
  }
}
async function checkoutInSubfolder({ sha, payload, repo }, workspace) {
  const found = await Promise.all(checkoutsUnder(".", 2).map((folder) => findCheckout(folder, workspace)));
  const checkouts = found.filter((each) => each !== void 0);
  const ofRun = checkouts.find(({ head }) => head === sha || head === payload.pull_request?.head.sha);
  if (ofRun) return ofRun;
  for (const checkout of checkouts) {
    const url = await checkout.git.ask(["remote", "get-url", "origin"]);
    if (url?.replace(/\.git$/, "").endsWith(`/${repo.repo}`)) return checkout;
  }
  return void 0;
}
async function openRepository(settings, trigger, { workDir, signal }) {
  await requireGit();
  const workspace = process.env.GITHUB_WORKSPACE;
  const checkout = await findCheckout(settings.workingDirectory ?? ".", workspace) ?? await checkoutInSubfolder(trigger, workspace);
  return new Repository(checkout, {
    workDir,
    signal,
    server: trigger.server,
    token: settings.githubToken,
    repository: `${trigger.repo.owner}/${trigger.repo.repo}`,
    fork: trigger.payload.pull_request?.head.repo?.full_name ?? void 0
  });
}

// src/github/comment-state.ts
import { deflateRawSync, inflateRawSync } from "node:zlib";

// src/github/shown.ts
var MAX_FINDINGS = 1e3;
var shownSchema = array(tuple([string(), number(), number()]));
var logSize = (fraction) => Math.abs(Math.log1p(Math.max(fraction, -0.999)));
var rounded = (value) => Math.round(value * 1e3) / 1e3;
var keyOf = ({ workload, variant, comparison }, ...subject) => digest(workload, variant, comparison?.candidate.device?.name, ...subject);
function findingEntry(result, finding) {
  const { kind, kernel, metric, shape, hostCall, loop, rank, change, after, interval: [low, high] = [0, 0] } = finding;
  const where = kernel === null ? [loop, rank] : [];
  const key = keyOf(result, kind, kernel, metric, shape?.grid, shape?.workgroup, hostCall, ...where);
  return [key, rounded(logSize(change ?? after)), rounded((high - low) / 2 / (1 + Math.max(change ?? 0, 0)))];
}
function concernsOf(result) {
  const { findings = [], verdict, warnings = [] } = result.comparison ?? {};
  const atLevel = (wanted) => findings.filter(({ level }) => level === wanted).map((finding) => findingEntry(result, finding));
  const said = (text) => [keyOf(result, text.replace(/\b[\da-f]{7,}\b|[\d.,]+/g, "")), 0, 0];
  return {
    regression: atLevel("fail"),
    verdict: verdict === "no-baseline" || verdict === "inconclusive" ? [said(verdict)] : [],
    warning: [...atLevel("warn"), ...[...result.warnings, ...warnings].map(said)]
  };
}
function slowerLaps(result) {
  return (result.comparison?.loops ?? []).flatMap(
    ({ kernel: loop, rank, before, after }) => Object.entries({ time: "kernelNs", elapsed: "elapsedNs" }).flatMap(([metric, ns]) => {
      const lap = { kernel: null, loop, rank, metric, after: after[ns], change: after[ns] / before[ns] - 1 };
      return lap.change > 0 && Number.isFinite(lap.change) ? [findingEntry(result, { kind: "slower", ...lap })] : [];
    })
  );
}
function together(lists) {
  const largest = lists.flatMap(
    (list) => [...groupBy(list, ([key]) => key).values()].map((same) => maxBy(same, ([, size]) => size))
  );
  return [...groupBy(largest, ([key]) => key)].map(([key, same]) => [
    key,
    sumBy(same, ([, size]) => size),
    Math.hypot(...same.map(([, , spread]) => spread))
  ]);
}
function shownIn(results) {
  const entries = (pick) => results.flatMap(({ result, inherited }) => {
    const sizes = new Map(inherited.map(([key, size]) => [key, size]));
    const less = (size, key) => rounded(Math.max(size - (sizes.get(key) ?? 0), 0));
    return result.comparison ? pick(result).map(([key, size, spread]) => [key, less(size, key), spread]) : [];
  });
  return [
    ...entries((result) => [...slowerLaps(result), ...concernsOf(result).verdict]),
    ...entries((result) => concernsOf(result).regression),
    ...entries((result) => concernsOf(result).warning)
  ].slice(0, MAX_FINDINGS);
}
function notCovered(concerns, accepted, threshold) {
  const byKey = new Map(accepted.map((each) => [each[0], each]));
  return concerns.filter(([key, size, spread]) => {
    const [, acceptedSize = -Infinity, acceptedSpread = 0] = byKey.get(key) ?? [];
    return size - acceptedSize > Math.max(Math.log1p(threshold), Math.hypot(spread, acceptedSpread));
  });
}

// src/github/comment-state.ts
var writerSchema = object({
  /** Of the workflow, job and workload. */
  key: string(),
  /** Of the step, and its job's place in a matrix. Release 1.0 wrote none. */
  place: optional(string()),
  /** These two tell apart the callers of one reusable workflow. The GPU is absent after an error. */
  inputs: optional(string()),
  gpu: optional(string()),
  head: string(),
  run: number(),
  attempt: number()
});
var stateSchema = object({
  ...writerSchema.entries,
  shown: shownSchema,
  /** The results themselves, so that a label needs no new measurement. */
  saved: optional(unknown()),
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
    const json = inflateRawSync(Buffer.from(encoded, "base64"), { maxOutputLength: 64 << 20 });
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
function remembered(comment, pull) {
  const known = comment?.earlier?.label;
  const label = pull ? pull.label && { addedAt: pull.label.addedAt ?? known?.addedAt } : known;
  if (label) return { label, shown: comment ? shownAt(comment, label) : [] };
  return comment && { since: comment.updatedAt, shown: comment.shown };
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
function commentOf(me, comments) {
  const isAnothers = ({ run, attempt, head, inputs, gpu }) => run === me.run && head === me.head && attempt === me.attempt && (inputs !== me.inputs || gpu !== me.gpu);
  const free = comments.filter((each) => (each.place ?? me.place) === me.place && !isAnothers(each));
  return maxBy(free, ({ inputs, gpu }) => 2 * Number(gpu === me.gpu) + Number(inputs === me.inputs));
}
async function write(client2, { pull, writer, shown, toSave = [], render }, room) {
  const { api, repo } = client2;
  const [state, all] = await Promise.all([readPull(client2, pull).catch(() => void 0), ownComments(client2, pull)]);
  const comments = all.filter(({ key }) => key === writer.key);
  const isOvertaken = comments.some(({ run, head }) => run > writer.run && head !== writer.head);
  if (isOvertaken || state && state.head !== writer.head) return void 0;
  const own = commentOf(writer, comments);
  const markerWith = (saved) => encodeState({ ...writer, shown, saved, earlier: remembered(own, state) });
  const marker = toSave.map(markerWith).find(({ length }) => length < COMMENT_BYTES / 2 * room) ?? markerWith();
  const body = marker + render(Math.floor((COMMENT_BYTES - marker.length) * room));
  const { data } = own ? await api.rest.issues.updateComment({ ...repo, comment_id: own.id, body, request: { retries: 0 } }) : await api.rest.issues.createComment({ ...repo, issue_number: pull, body, request: { retries: 0 } });
  return data.html_url;
}
function postComment(client2, comment) {
  let room = 1;
  const delayAfter = (error2, attempt) => {
    const status = statusOf(error2) ?? 0;
    const wasRead = error2.request?.method === "GET";
    if (wasRead || attempt >= RETRY_DELAYS_MS.length) return void 0;
    if (status !== 422) return status >= 500 || status === 429 ? RETRY_DELAYS_MS[attempt] : void 0;
    room /= 4;
    return 0;
  };
  return retry(() => write(client2, comment, room), { delayAfter });
}

// src/action/measured.ts
var hex = pipe(string(), regex(/^[0-9a-f]{1,128}$/));
var count = pipe(number(), safeInteger(), minValue(1));
var measuredSchema = object({
  // Only the job that reports may say that a result is accepted or recorded.
  result: pipe(
    omit(resultSchema, ["accepted", "recorded"]),
    check(({ comparison, error: error2 }) => comparison === void 0 !== (error2 === void 0))
  ),
  base: optional(hex),
  unmeasured: array(hex),
  /** The workloads that were recorded in one run with its baseline, once for each job. */
  recordedWith: pipe(array(string()), maxLength(1e3)),
  /** As the settings file has it, the base's too. */
  fileFailOn: optional(DEFINITIONS.failOn.schema),
  source: object({
    /** The job's id, and the size of its matrix. */
    job: string(),
    jobs: count,
    /** Of the workflow, job and step, and the job's place in the matrix. */
    place: hex,
    key: object({ matrix: hex, inputs: hex }),
    /** As JSON. */
    matrix: optional(string()),
    /** The settings file does not say what is run. */
    hasOwnRun: boolean(),
    /** Of the pull request. */
    head: optional(hex),
    attempt: count
  })
});
function failOnFor({ settings, withBaseInputs = settings }, { fileFailOn }) {
  const failOnOf = ({ config, overrides, failOn }) => {
    const hasOwn = config !== void 0 || fileFailOn === void 0;
    return overrides?.failOn ?? (hasOwn ? stricter(failOn, fileFailOn) : fileFailOn);
  };
  return stricter(failOnOf(settings), failOnOf(withBaseInputs));
}

// src/action/accepting/included.ts
async function commitsOfPull({ repository, pull }, base) {
  if (!pull || !base) return [];
  const ofBase = new Set(await repository.ancestors(base, DEPTHS[0]));
  return (await repository.ancestors(pull.head, DEPTHS[0])).filter((commit2) => !ofBase.has(commit2));
}
async function includedPulls(step, measured) {
  const { client: client2, trigger, repository, pull, notes } = step;
  const oldest = measured.map(({ unmeasured }) => unmeasured).sort((a, b) => b.length - a.length)[0]?.at(-1);
  if (!oldest && !pull) return () => [];
  try {
    const since = oldest ? await repository.committedAt(oldest) : Infinity;
    const others = (await recentPulls(client2, since)).filter(({ number: number2 }) => number2 !== pull?.number);
    const queue = trigger.payload.merge_group ? await queuedPulls(client2) : void 0;
    const mayBeStacked = others.some(({ isOpen, hasLabel }) => isOpen && hasLabel);
    const own = mayBeStacked ? await commitsOfPull(step, measured[0]?.base) : [];
    return ({ unmeasured }) => {
      const commits = /* @__PURE__ */ new Set([...unmeasured, ...own]);
      const queued = new Set(unmeasured.map((commit2) => queue?.get(commit2)));
      return others.filter(
        ({ number: number2, head, isOpen, mergedAs }) => queued.has(number2) || (mergedAs ? unmeasured.includes(mergedAs) : isOpen && commits.has(head))
      );
    };
  } catch (error2) {
    notes.push(`What earlier pull requests accepted is not known: ${explain(error2, "pull-requests: read")}`);
    return () => [];
  }
}

// src/action/accepting/uncommented.ts
import { writeFileSync } from "node:fs";
import { join as join4 } from "node:path";

// src/github/artifacts.ts
import { mkdtempSync, readdirSync as readdirSync2, readFileSync } from "node:fs";
import { basename, dirname, join as join2 } from "node:path";
var RETRY_DELAYS_MS2 = [500, 2e3];
var client = async () => (await import("./actions.artifact.lib.artifact.js")).default;
async function uploadZipped(name, files, root, retentionDays) {
  return (await (await client()).uploadArtifact(name, files, root, { retentionDays })).id;
}
async function uploadFile(file, retentionDays) {
  const options = { skipArchive: true, retentionDays };
  return (await (await client()).uploadArtifact(basename(file), [file], dirname(file), options)).id;
}
async function listArtifacts(findBy) {
  return (await (await client()).listArtifacts({ findBy })).artifacts;
}
function download({ id }, parent, findBy) {
  const fetchOnce = async () => {
    const folder = mkdtempSync(join2(parent, "artifact-"));
    await (await client()).downloadArtifact(id, { path: folder, findBy, skipDecompress: true });
    return readFileSync(join2(folder, readdirSync2(folder)[0] ?? ""));
  };
  return retry(fetchOnce, { delayAfter: (_, attempt) => RETRY_DELAYS_MS2[attempt] });
}

// src/action/publishing/files.ts
import { randomBytes } from "node:crypto";
import { copyFileSync, mkdtempSync as mkdtempSync2, readdirSync as readdirSync3, statSync } from "node:fs";
import { join as join3 } from "node:path";
var MAX_RAW_MIB = 256;
var GATHERED = "all-results";
function artifactName(workload, { attempt }) {
  return `rocprof-gate-${safeName(workload)}-${attempt}-${randomBytes(4).toString("hex")}`;
}
var artifactUrl = ({ repositoryUrl, run }, id) => `${repositoryUrl}/actions/runs/${run}/artifacts/${id}`;
function runOf({ settings, trigger: { repo } }, workflowRunId) {
  return { token: settings.githubToken ?? "", workflowRunId, repositoryOwner: repo.owner, repositoryName: repo.repo };
}
function csvFilesUnder(folder) {
  return readdirSync3(folder, { withFileTypes: true }).flatMap((entry2) => {
    const path = join3(folder, entry2.name);
    if (entry2.isDirectory()) return csvFilesUnder(path);
    return entry2.isFile() && entry2.name.endsWith(".csv") ? [path] : [];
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
  const { retentionDays } = step.settings;
  const staged = (file, as) => {
    copyFileSync(join3(folder, file), join3(job.workDir, as));
    return join3(job.workDir, as);
  };
  const links = [];
  const link = (label, id) => links.push({ label, url: artifactUrl(trigger, id) });
  try {
    link("Full report", await uploadFile(staged(REPORT_FILES.html, `${name}.html`), retentionDays));
    const files = readdirSync3(folder).map((file) => staged(file, file));
    link("Data", await uploadZipped(name, [...files, ...rawFiles(step)], job.workDir, retentionDays));
  } catch (error2) {
    notes.push(`The artifact was not uploaded: ${messageOf(error2)}`);
  }
  return links;
}
async function publishFiles(step, results, profile) {
  const { settings, trigger, job } = step;
  const folder = mkdtempSync2(`${job.workDir}-report-`);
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

// src/action/accepting/uncommented.ts
var NAME = /^rocprof-gate-accepted-[\w-]+\.json$/;
var MAX_BYTES = 1 << 20;
async function keepUncommented({ job, trigger, notes }, measured) {
  const shown = shownIn(measured.map(({ result }) => ({ result, inherited: [] })));
  const file = join4(job.workDir, `${artifactName("accepted", trigger)}.json`);
  writeFileSync(file, JSON.stringify(shown));
  await uploadFile(file).catch((error2) => {
    notes.push(`A merge queue will not know what was accepted, since its list was not uploaded: ${messageOf(error2)}`);
  });
  return shown;
}
async function uncommented(step, head) {
  const { api, repo } = step.client;
  const shown = [];
  try {
    const runs = await api.paginate(api.rest.actions.listWorkflowRunsForRepo, {
      ...repo,
      head_sha: head,
      per_page: 100
    });
    for (const { id } of runs.filter(({ name }) => name === step.trigger.workflow)) {
      for (const artifact of await listArtifacts(runOf(step, id))) {
        if (!NAME.test(artifact.name) || artifact.size > MAX_BYTES) continue;
        const bytes = await download(artifact, step.job.workDir, runOf(step, id));
        shown.push(...parse(shownSchema, JSON.parse(bytes.toString())));
      }
    }
  } catch (error2) {
    step.notes.push(`What a pull request without a comment accepted is not known: ${explain(error2, "actions: read")}`);
  }
  return shown;
}

// src/action/accepting/acceptance.ts
function coversCommit({ settings, trigger }, { addedAt }) {
  const pull = trigger.payload.pull_request;
  if (addsAcceptLabel(trigger) && !settings.comment) return true;
  const pushedAt = timeOf(pull?.updated_at);
  const cameLater = addedAt && pushedAt ? addedAt > pushedAt : pull?.labels?.some(isAcceptLabel) === false;
  return trigger.attempt > 1 && cameLater;
}
async function acceptedIn(step, number2, measured) {
  try {
    const { head, label } = await readPull(step.client, number2);
    if (!label) return void 0;
    const comments = step.settings.comment ? await ownComments(step.client, number2) : [];
    if (comments.length > 0) return comments.flatMap((comment) => shownAt(comment, label));
    if (number2 !== step.pull?.number) return await uncommented(step, head);
    return coversCommit(step, label) ? await keepUncommented(step, measured) : [];
  } catch (error2) {
    step.notes.push(`The label ${ACCEPT_LABEL} could not be read: ${explain(error2, "pull-requests: read")}`);
    return void 0;
  }
}
function toCover(step, measured) {
  const { result, toRecord } = measured;
  const { regression, verdict, warning: warning2 } = concernsOf(result);
  const failOn = toRecord || !result.comparison ? [] : failOnFor(step, measured);
  const withoutWarning = failOn.filter((outcome) => outcome !== "warning");
  return [
    ...regression,
    ...!toRecord && fails(result, withoutWarning) ? verdict : [],
    ...failOn.includes("warning") ? warning2 : []
  ];
}
function withLabel(result, concerns, { own, earlier, numbers }) {
  const left = notCovered(concerns, together([own ?? [], ...earlier]), result.comparison?.threshold ?? 0).length;
  if (left === 0) {
    const pulls = [...numbers.map((number2) => `#${number2}`), ...own ? ["this pull request"] : []];
    return { ...result, accepted: true, notes: [`Accepted by the label ${ACCEPT_LABEL} on ${pulls.join(", ")}.`] };
  }
  const warning2 = `The label ${ACCEPT_LABEL} covers only what was on show when it was added, and ${left === 1 ? "1 finding is" : `${left} findings are`} new or larger. Once the pull request's own check shows them, remove the label and add it again.`;
  return own ? { ...result, warnings: [warning2, ...result.warnings] } : result;
}
async function accept(step, measured) {
  const { trigger, pull } = step;
  const group = trigger.payload.merge_group;
  const ownNumber = group ? pullOfQueueRef(group.head_ref ?? trigger.branch ?? "") : pull?.number;
  const wanting = measured.filter((each) => each.toRecord || toCover(step, each).length > 0);
  const pullsIn = wanting.length > 0 ? await includedPulls(step, wanting) : () => [];
  const lists = /* @__PURE__ */ new Map();
  const listOf = (number2) => entry(lists, number2, () => acceptedIn(step, number2, measured));
  const judged = [];
  for (const each of measured) {
    const pulls = pullsIn(each);
    const concerns = toCover(step, each);
    const labelled = concerns.length > 0 ? pulls.filter(({ hasLabel, number: number2 }) => hasLabel && number2 !== ownNumber) : [];
    const earlier = [];
    for (const { number: number2 } of labelled) earlier.push(await listOf(number2) ?? []);
    const own = concerns.length > 0 && ownNumber !== void 0 ? await listOf(ownNumber) : void 0;
    const numbers = labelled.map(({ number: number2 }) => number2);
    const result = concerns.length > 0 ? withLabel(each.result, concerns, { own, earlier, numbers }) : each.result;
    judged.push({ ...each, result, pulls, inherited: together(earlier) });
  }
  return judged;
}

// src/action/accepting/saved.ts
var MOST_SAVED_KERNELS = 5e3;
var savedSchema = object({ measured: array(measuredSchema), errors: array(resultSchema) });
function withoutQuietKernels(measured) {
  const { comparison } = measured.result;
  if (!comparison) return measured;
  const named = new Set(comparison.findings.flatMap((each) => [each, ...each.causes].map(({ kernel }) => kernel)));
  const kernels = comparison.kernels.filter(({ name }) => named.has(name));
  return { ...measured, result: { ...measured.result, comparison: { ...comparison, kernels } } };
}
function formsToSave(measured, errors) {
  const mayFit = sumBy(measured, ({ result }) => result.comparison?.kernels.length ?? 0) <= MOST_SAVED_KERNELS;
  return [...mayFit ? [measured] : [], measured.map(withoutQuietKernels)].map((each) => ({ measured: each, errors }));
}
async function savedResults({ client: client2, pull }, key) {
  const comments = pull ? await ownComments(client2, pull.number).catch(() => []) : [];
  return comments.flatMap((comment) => {
    const isWanted = comment.head === pull?.head && comment.key === (key ?? comment.key);
    return isWanted && is(savedSchema, comment.saved) ? [parse(savedSchema, comment.saved)] : [];
  });
}
async function reusableResult(step, source) {
  const { trigger, settings } = step;
  const { action, label } = trigger.payload;
  const isLabelEvent = /^(un)?labeled$/.test(action ?? "");
  if (settings.profile?.length || !(isLabelEvent || trigger.attempt > 1)) return void 0;
  const saved = (await savedResults(step)).flatMap(({ measured }) => measured);
  const own = saved.filter((each) => each.source.place === source.place);
  const isUnchanged = ({ source: { key } }) => key.matrix === source.key.matrix && key.inputs === source.key.inputs;
  const mayDiffer = own.length === 1 && (!label || isAcceptLabel(label));
  const [earlier, ...others] = mayDiffer ? own : own.filter(isUnchanged);
  if (!earlier?.result.comparison || others.length > 0) return void 0;
  const isAccepted = async () => (await accept({ ...step, notes: [] }, [earlier]))[0]?.result.accepted;
  if (trigger.attempt > 1 && !await isAccepted()) return void 0;
  step.job.log.progress("This commit has been measured, so its result is used again.");
  return { ...earlier, source };
}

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
  const remarks = worstFirst(digest2.remarks.toSpliced(digest2.leading, 0, ...slowdowns)).map(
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

// src/action/hot-lines.ts
import { statSync as statSync2 } from "node:fs";
import { join as join5, posix } from "node:path";
var MOST_LINES = 10;
function isFile(path) {
  try {
    return statSync2(path).isFile();
  } catch {
    return false;
  }
}
function inCheckout(path, checkout) {
  const parts = posix.normalize(`/${path}`).split("/").slice(1);
  return parts.map((_, at) => parts.slice(at).join("/")).find((tail) => isFile(join5(checkout, tail)));
}
function hotLines(results, checkout) {
  const kernels = results.flatMap(({ comparison }) => comparison?.kernels.filter(({ hotter }) => hotter) ?? []);
  const index = new KernelIndex(kernels);
  const lines = kernels.flatMap(
    ({ name, hotter = [] }) => hotter.flatMap((place) => {
      const source = placeOf(place.source);
      const file = source && inCheckout(source.path, checkout);
      if (!file) return [];
      const words = plainText([index.label(name), hotterVerb(place), ...hotterPhrase({ ...place, source: void 0 })]);
      return { message: terminalSafe(oneLine(words)), title: "PC sampling", file, startLine: source.line };
    })
  );
  return lines.slice(0, MOST_LINES);
}

// src/action/runner-log.ts
var ANNOTATORS = { error, warning, notice };
function print(text) {
  info(terminalSafe(text));
}
function annotate(level, message, { title, ...place } = {}) {
  ANNOTATORS[level](terminalSafe(message), { ...place, title: title && terminalSafe(title) });
}

// src/action/publishing/announce.ts
var SUMMARY_BYTES = 1e6;
async function announce(results, announcement) {
  const { failed, quiet, links, notes = [], outputs } = announcement;
  const count2 = (wanted) => sumBy(results, ({ comparison }) => comparison?.findings.filter(({ level }) => level === wanted).length ?? 0);
  const values = {
    verdict: worstOutcome(results),
    regressions: count2("fail"),
    warnings: count2("warn"),
    recorded: results.some(({ recorded }) => recorded),
    ...outputs
  };
  if (failed) process.exitCode = ExitCode.Failure;
  for (const [name, value] of Object.entries(values)) setOutput(name, value);
  print(resultsText(results));
  for (const { level, message, title } of quiet ? [] : annotations(results)) annotate(level, message, { title });
  for (const { message, ...place } of hotLines(results, process.env.GITHUB_WORKSPACE ?? "."))
    annotate("notice", message, place);
  for (const note of notes) annotate("warning", note);
  await summarize(resultsMarkdown(results, { limit: SUMMARY_BYTES, links, reportUrl: outputs?.["report-url"] }), notes);
}
async function announceSkipped(reason) {
  const values = { verdict: "skipped", regressions: 0, warnings: 0, recorded: false };
  for (const [name, value] of Object.entries(values)) setOutput(name, value);
  print(reason);
  await summarize(reason, []);
}
async function summarize(markdown, notes) {
  const summary2 = [markdown, ...notes.map((note) => `> ${markdownText(note)}`)];
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(summary2.join("\n\n"), true).write();
}

// src/action/publishing/commenting.ts
var MOST_TOLD = 30;
var MOST_COMMANDS = 3;
function localCommand({ result, source, base }) {
  const flags = { name: result.workload, matrix: source.matrix, base: base?.slice(0, 12) };
  const words = Object.entries(flags).flatMap(([flag, value]) => value ? [`--${flag}`, quote(value)] : []);
  return ["rocprof-gate check", ...words, ...source.hasOwnRun ? ["-- WORKLOAD"] : []].join(" ");
}
function reproduction(judged) {
  const slower = judged.filter(({ result }) => ["regression", "inconclusive"].includes(outcomeOf(result)));
  const commands = [...new Set(slower.map(localCommand))].slice(0, MOST_COMMANDS);
  const spans = commands.map((command) => markdownCode(clip(command, 500)));
  return spans.length > 0 ? `
Reproduce this locally: ${spans.join(", ")}
` : "";
}
async function post({ client: client2, notes }, comment) {
  try {
    const url = await postComment(client2, comment);
    if (url === void 0) print("The pull request has a newer commit, so its comment was left alone.");
    return url;
  } catch (error2) {
    const forks = "A pull request from a fork never has it: report on those from a workflow_run job.";
    const reason = explain(error2, "pull-requests: write");
    notes.push(`The comment was not posted: ${reason}${reason.includes("permission") ? ` ${forks}` : ""}`);
    return void 0;
  }
}
async function commentOnPull(step, { measured, judged, errors, writer, links, reportUrl }) {
  if (!step.pull || measured.some(({ toRecord }) => toRecord)) return void 0;
  const { number: number2, run, attempt } = step.pull;
  const head = measured[0]?.source.head ?? step.pull.head;
  const results = [...judged.map(({ result }) => result), ...errors];
  const footer = reproduction(judged);
  return post(step, {
    pull: number2,
    writer: { ...writer, head, run, attempt },
    shown: shownIn(judged.map(({ inherited }, at) => ({ result: measured[at].result, inherited }))),
    toSave: formsToSave(measured, errors),
    render: (limit) => resultsMarkdown(results, { limit: limit - Buffer.byteLength(footer), links, reportUrl, pullRequest: true }) + footer
  });
}
async function tellMergedPulls(step, { judged, writer, links, reportUrl }) {
  const { trigger, notes } = step;
  const regressed = judged.filter(({ result }) => result.recorded && outcomeOf(result) === "regression");
  const pulls = [...new Set(regressed.flatMap((each) => each.pulls))].filter(({ mergedAs }) => mergedAs);
  if (pulls.length > MOST_TOLD) notes.push(`Only ${MOST_TOLD} of the ${pulls.length} merged pull requests were told.`);
  for (const pull of pulls.slice(0, MOST_TOLD)) {
    const own = regressed.filter((each) => each.pulls.includes(pull));
    const { result, unmeasured, toRecord } = own[0];
    const [from, to] = [result.comparison?.baseline?.commit, toRecord?.commit].map((commit2) => commit2?.slice(0, 7));
    const which = unmeasured.length > 1 ? `is among the ${unmeasured.length} commits of` : "is all that changed in";
    const bisect = unmeasured.length > 1 ? ` ${markdownCode(`rocprof-gate bisect --good ${from} --bad ${to}`)} finds the cause.` : "";
    const lead = `**After this was merged, ${markdownText(trigger.branch ?? "")} measured slower**, and no label accepts that. This pull request ${which} ${markdownCode(`${from}..${to}`)}.${bisect}

`;
    const results = own.map((each) => each.result);
    await post(step, {
      pull: pull.number,
      writer: {
        ...writer,
        key: digest(writer.key, "merged"),
        head: pull.head,
        run: trigger.run,
        attempt: trigger.attempt
      },
      shown: [],
      render: (limit) => lead + resultsMarkdown(results, { limit: limit - Buffer.byteLength(lead), links, reportUrl })
    });
  }
}

// src/action/context/change.ts
var isRecordingEvent = ({ trigger, settings }) => ["push", "schedule", "workflow_dispatch"].includes(trigger.event) && settings.pullRequest === void 0;
async function defaultBranch({ trigger, repository }) {
  return trigger.payload.repository?.default_branch ?? await repository.defaultBranch();
}
async function mayRecord(step) {
  return isRecordingEvent(step) && isBaselineBranch(step.trigger.branch, await defaultBranch(step), step.settings);
}
async function forkPoint(step, commit2, branch) {
  const target = branch ?? await defaultBranch(step);
  return target && step.repository.mergeBase(commit2, target);
}
async function changeOfPull(step, pull) {
  const { trigger, repository, settings } = step;
  const wasMeasured = trigger.payload.workflow_run && settings.profile?.length;
  const commit2 = wasMeasured ? pull.head : repository.checkout?.head ?? trigger.sha;
  const [first, second] = await repository.parents(commit2);
  if (second === pull.head) return { commit: commit2, base: first };
  const base = await forkPoint(step, commit2, pull.base);
  if (commit2 === pull.head || base !== commit2 && trigger.payload.pull_request) return { commit: commit2, base };
  const remedy = ["pull_request_target", "workflow_run"].includes(trigger.event) ? 'Measure under pull_request, and use "mode: report" to comment from workflow_run.' : `Give the checkout "ref: refs/pull/${pull.number}/merge".`;
  const what = base === commit2 ? "the base" : "another commit";
  throw new UserError(`Under ${trigger.event} the checkout is ${what}, not the pull request. ${remedy}`);
}
async function unrecordedChange(step, commit2) {
  const { trigger, repository, pull } = step;
  const { merge_group: group, workflow_run: source } = trigger.payload;
  if (pull) return changeOfPull(step, pull);
  if (source?.event === "pull_request") return changeOfPull(step, { head: source.head_sha });
  if (group) {
    if (commit2 !== trigger.sha) {
      throw new UserError('The checkout is not the merge group. Leave "ref" out of the checkout in the merge queue.');
    }
    return { commit: commit2, base: group.base_sha ?? (await repository.parents(commit2))[0] };
  }
  return { commit: commit2, base: trigger.isTag ? commit2 : await forkPoint(step, commit2) };
}
async function findChange(step) {
  const { trigger, repository, notes } = step;
  const head = repository.checkout?.head ?? trigger.sha;
  if (await mayRecord(step)) {
    const isOwn = head === trigger.sha;
    const isDispatch = trigger.event === "workflow_dispatch";
    if (isOwn || isDispatch && (await repository.ancestors(trigger.sha, DEPTHS[1])).includes(head)) {
      return { commit: head, base: { commit: head, exclusive: !isOwn || trigger.event === "push" }, record: true };
    }
    notes.push(
      `No baseline was recorded, since the checkout is not the commit of ${trigger.branch} that started this run.`
    );
  }
  const { commit: commit2, base } = await unrecordedChange(step, head);
  return { commit: commit2, base: base === void 0 ? void 0 : { commit: base }, record: false };
}

// src/action/publishing/recording.ts
async function storeOfReport(step, judged) {
  const store = await openStore(step.repository, step.settings);
  const isElsewhere = judged.some(({ toRecord }) => toRecord && toRecord.place !== store.place);
  if (!isElsewhere && await mayRecord(step)) return store;
  throw new UserError(
    `Nothing was recorded in ${store.place}, since this job and the measuring ones differ in where or on which branches baselines are kept. Set that in ${CONFIG_FILE}, or alike in both.`
  );
}
async function recordOne(step, store, { result, toRecord, source, pulls }) {
  if (!toRecord) return result;
  const profile = { ...toRecord.profile, accepted: pulls.some(({ hasLabel }) => hasLabel) || void 0 };
  const { commit: commit2 } = toRecord;
  const origin = { commit: commit2, job: source.key, run: String(step.trigger.run), attempt: String(source.attempt) };
  const { acceptsDrift: _, ...key } = recordKey(result, profile, origin);
  const isStored = step.settings.mode === "report" && store.records.some((record2) => hasKey(record2, key));
  return isStored ? { ...result, recorded: true } : recordResult(store, result, profile, origin);
}
async function recordBaselines(step, judged, given) {
  if (!judged.some(({ toRecord }) => toRecord)) return judged;
  const recorded = [];
  try {
    const store = given ?? await storeOfReport(step, judged);
    for (const each of judged) recorded.push({ ...each, result: await recordOne(step, store, each) });
    return recorded;
  } catch (error2) {
    return judged.map((each) => each.toRecord ? { ...each, result: failedResult(each.result, error2) } : each);
  }
}

// src/action/publishing/trend.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { join as join6 } from "node:path";
var RECORDS_SHOWN = 200;
async function uploadTrend(step, judged) {
  const { settings, trigger, repository, job, notes } = step;
  const recorded = judged.filter(({ result }) => result.recorded);
  if (recorded.length === 0 || !settings.artifact || settings.baselineDir !== void 0 || job.signal.aborted)
    return [];
  try {
    const lineage = new Lineage(repository, await openStore(repository, settings), { commit: trigger.sha });
    const workload = recorded.length === 1 ? recorded[0]?.result.workload : void 0;
    const options = { workload, last: RECORDS_SHOWN, kernels: HOT_KERNELS, repositoryUrl: trigger.repositoryUrl };
    const file = join6(job.workDir, `${artifactName("trend", trigger)}.html`);
    writeFileSync2(file, await renderTrends(await readHistory(lineage, settings, options), "html"));
    return [{ label: "Trend", url: artifactUrl(trigger, await uploadFile(file, settings.retentionDays)) }];
  } catch (error2) {
    notes.push(`The trend page was not uploaded: ${messageOf(error2)}`);
    return [];
  }
}

// src/action/conclude.ts
async function conclude(step, { profile, store, ...gathered }) {
  const { settings, job, notes } = step;
  const { measured, errors } = gathered;
  const judged = await recordBaselines(step, await accept(step, measured), store);
  const failed = errors.length > 0 || judged.some((each) => fails(each.result, failOnFor(step, each)));
  const results = [...judged.map(({ result }) => result), ...errors];
  const { outputs, ...published } = await publishFiles(step, results, profile);
  const links = [...published.links, ...await uploadTrend(step, judged)];
  const report = { ...gathered, judged, links, reportUrl: outputs["report-url"] };
  const mayComment = settings.comment && !job.signal.aborted;
  const commentUrl = mayComment ? await commentOnPull(step, report) : void 0;
  if (mayComment) await tellMergedPulls(step, report);
  await announce(results, { failed, links, notes, outputs: { ...outputs, "comment-url": commentUrl } });
}

// src/action/context/identity.ts
var SHORTEST_ID = 7;
function withoutRunIds({ trigger, pull }, text) {
  const ids = [trigger.sha, pull?.head, String(trigger.run)].filter((id) => id && id.length >= SHORTEST_ID);
  return ids.reduce((rest, id) => rest.replaceAll(id, "ID"), text);
}
function steadySettings(step) {
  const { matrix } = step.settings;
  const values = matrix?.values.map(([path, value]) => [path, withoutRunIds(step, value)]) ?? [];
  return { ...step.settings, matrix: matrix && { ...matrix, values } };
}
function sourceOf(step) {
  const { trigger, pull } = step;
  const settings = steadySettings(step);
  const { run, launcher, workingDirectory, setup, beforeEach, region, profile, baselineRun } = settings;
  const inputs = [run, launcher, workingDirectory, setup, beforeEach, region, profile, baselineRun];
  const matrix = matrixKey(trigger.job, settings.matrix?.values ?? []);
  return {
    job: trigger.job,
    jobs: settings.jobTotal || 1,
    place: digest(trigger.workflow, trigger.job, trigger.step, settings.jobIndex ?? matrix),
    key: { matrix, inputs: digest(...JSON.parse(withoutRunIds(step, JSON.stringify(inputs)))) },
    matrix: settings.matrix?.values.length ? settings.matrix.text : void 0,
    hasOwnRun: settings.overrides?.run !== void 0 || settings.run === void 0,
    head: pull?.head,
    attempt: trigger.attempt
  };
}

// src/action/modes/handover.ts
import { writeFileSync as writeFileSync3 } from "node:fs";
import { join as join7 } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
var SUFFIX = ".result.json.gz";
var MAX_MIB = { packed: 64, unpacked: 256 };
var MAX_RESULTS = 512;
var handedSchema = object({
  ...measuredSchema.entries,
  toRecord: optional(
    object({ profile: string(), commit: pipe(string(), regex(/^[0-9a-f]{40,64}$/)), place: string() })
  )
});
async function handOver({ job, trigger, settings }, measured) {
  const file = join7(job.workDir, artifactName(measured.result.workload, trigger) + SUFFIX);
  const toRecord = measured.toRecord && { ...measured.toRecord, profile: serializeProfile(measured.toRecord.profile) };
  writeFileSync3(file, gzipSync(JSON.stringify({ ...measured, toRecord })));
  await uploadFile(file, settings.retentionDays).catch((error2) => {
    throw new UserError(`The result could not be handed to the report job. Re-run this job. ${messageOf(error2)}`);
  });
}
async function receive(step, artifact, from) {
  const failure = (what) => (error2) => {
    throw new UserError(`The result ${artifact.name} ${what} ${messageOf(error2).slice(0, 300)}`);
  };
  const unreadable = failure("could not be read. Start a new run, with one version of rocprof-gate in both modes.");
  if (artifact.size > MAX_MIB.packed << 20) unreadable(`It is over the limit of ${MAX_MIB.packed} MiB`);
  const bytes = await download(artifact, step.job.workDir, from).catch(
    failure("could not be downloaded. Re-run this job.")
  );
  try {
    const text = gunzipSync(bytes, { maxOutputLength: MAX_MIB.unpacked << 20 }).toString();
    const { toRecord: offered, ...measured } = parse(handedSchema, JSON.parse(text));
    const toRecord = isRecordingEvent(step) ? offered : void 0;
    return {
      ...measured,
      toRecord: toRecord && { ...toRecord, profile: parseProfile(toRecord.profile, artifact.name) }
    };
  } catch (error2) {
    return unreadable(error2);
  }
}
var gpuOf = ({ result }) => result.comparison?.candidate.device?.name;
function newestOfEach(all) {
  return [...groupBy(all, ({ source, result }) => source.place + result.workload).values()].flatMap((same) => {
    const isShared = new Set(same.map(({ source }) => source.attempt)).size < same.length;
    const isAlike = (newer, older) => newer.source.key.inputs === older.source.key.inputs && (!gpuOf(older) || gpuOf(newer) === gpuOf(older));
    const replaces = (newer, older) => newer.source.attempt > older.source.attempt && (!isShared || isAlike(newer, older));
    return same.filter((older) => !same.some((newer) => replaces(newer, older)));
  });
}
async function listResults(step) {
  const { trigger } = step;
  const source = trigger.payload.workflow_run;
  const run = runOf(step, source?.id ?? trigger.run);
  const list = async (from) => [await listArtifacts(from), from];
  if (source) return list(run);
  return trigger.attempt > 1 ? list(run).catch(() => list(void 0)) : list(void 0);
}
async function receiveAll(step) {
  const [all, from] = await listResults(step).catch((error2) => {
    throw new UserError(`The run's artifacts could not be listed: ${explain(error2, "actions: read")}`);
  });
  const artifacts = all.filter(({ name }) => /^rocprof-gate-[\w.-]+$/.test(name) && name.endsWith(SUFFIX));
  if (artifacts.length > MAX_RESULTS)
    throw new UserError(`The run has over ${MAX_RESULTS} results. Split the workflow.`);
  const measured = [];
  const unread = [];
  for (const artifact of artifacts) {
    await receive(step, artifact, from).then(
      (each) => measured.push(each),
      (error2) => unread.push(failedResult({ workload: artifact.name }, error2))
    );
  }
  const label = (each) => [each.result.workload, each.result.variant, gpuOf(each)].join();
  return { measured: newestOfEach(measured).sort((a, b) => compareText(label(a), label(b))), unread };
}

// src/action/modes/measuring.ts
async function checkHere(step) {
  const { settings, withBaseInputs, trigger, repository, job } = step;
  const source = sourceOf(step);
  const earlier = await reusableResult(step, source);
  if (earlier) return { measured: earlier };
  const { result, profile, base, unmeasured, recordedWith, failOn, toRecord } = await check2({
    settings: steadySettings(step),
    withBaseInputs,
    job,
    repository,
    jobId: trigger.job,
    key: source.key,
    findChange: () => findChange(step)
  });
  const fileFailOn = (withBaseInputs ?? settings).overrides?.failOn ? void 0 : failOn;
  const measured = { result, base, unmeasured, recordedWith, fileFailOn, source };
  if (toRecord) measured.toRecord = { profile: toRecord.profile, commit: toRecord.commit, place: toRecord.store.place };
  return { measured, profile, store: toRecord?.store };
}
async function checkMode(step) {
  const { measured, profile, store } = await checkHere(step);
  const { result, source } = measured;
  const writer = {
    key: digest(step.trigger.workflow, source.job, result.workload),
    place: source.place,
    inputs: source.key.inputs,
    gpu: result.comparison?.candidate.device?.name
  };
  await conclude(step, { measured: [measured], errors: [], writer, profile, store });
}
async function measureMode(step) {
  const { measured, profile } = await checkHere(step);
  const result = await handOver(step, measured).then(
    () => measured.result,
    (error2) => failedResult(measured.result, error2)
  );
  const failed = result.error !== void 0;
  const published = await publishFiles(step, [result], profile);
  await announce([result], { ...published, failed, quiet: !failed, notes: step.notes });
}

// src/github/jobs.ts
async function jobEnds({ api, repo }, runId) {
  const query = { ...repo, run_id: runId, filter: "latest", per_page: 100 };
  const jobs = await api.paginate(api.rest.actions.listJobsForWorkflowRun, query);
  return jobs.map((job) => ({ conclusion: job.conclusion ?? void 0, endedAt: timeOf(job.completed_at) ?? 0 }));
}

// src/action/modes/missing.ts
var hasFailed = (conclusion = "") => ["failure", "cancelled", "timed_out"].includes(conclusion);
var lacking = (workload, why) => ({
  workload,
  error: `${why}, so nothing of it was judged. Re-run it.`,
  warnings: []
});
async function stateOfRun({
  client: client2,
  trigger,
  settings
}) {
  const needed = settings.needs && Object.values(settings.needs).map(({ result }) => result);
  if (needed && !needed.includes("skipped")) return {};
  try {
    const jobs = await jobEnds(client2, trigger.payload.workflow_run?.id ?? trigger.run);
    const skipped = jobs.filter(({ conclusion }) => conclusion === "skipped");
    const failed = jobs.filter(
      ({ conclusion, endedAt }) => hasFailed(conclusion) && (!needed || skipped.some((each) => endedAt <= each.endedAt))
    );
    if (failed.length > 0) return { trouble: "a job of this run failed or was cancelled" };
    if (needed || skipped.length > 0) return { skipped: true };
    const running = jobs.filter(({ conclusion }) => conclusion === void 0);
    return running.length > 1 ? { trouble: 'a job that is not in "needs" is still running' } : {};
  } catch (error2) {
    const reason = explain(error2, "actions: read").replace(/\.$/, "");
    return needed ? { skipped: true } : { trouble: `the run's jobs could not be listed: ${reason}` };
  }
}
function shortMatrices(measured) {
  return [...groupBy(measured, ({ source }) => source.job)].flatMap(([job, results]) => {
    const total = Math.max(...results.map(({ source }) => source.jobs));
    const absent = total - new Set(results.map(({ source }) => source.key.matrix)).size;
    return absent > 0 ? [lacking(job, `${absent} of this matrix's ${total} jobs left no result`)] : [];
  });
}
function fewerThanRecorded(measured) {
  const present = groupBy(measured, ({ result }) => safeName(result.workload));
  const absent = measured.flatMap(
    ({ recordedWith }) => [...groupBy(recordedWith, (workload) => workload)].flatMap(
      ([workload, { length }]) => length > (present.get(workload)?.length ?? 0) ? [workload] : []
    )
  );
  return [...new Set(absent)];
}
async function missingResults(step, measured) {
  const { needs = {}, subset } = step.settings;
  const short = shortMatrices(measured);
  const owed = subset ? [] : short;
  const isExplained = (job) => owed.some(({ workload }) => workload === job) || measured.some(({ source, result }) => source.job === job && result.error !== void 0);
  const failed = Object.entries(needs).filter(([job, { result }]) => hasFailed(result) && !isExplained(job)).map(([job, { result }]) => lacking(job, `This job ended as "${result}"`));
  if (owed.length + failed.length > 0) return [...owed, ...failed];
  const absent = [.../* @__PURE__ */ new Set([...short.map(({ workload }) => workload), ...fewerThanRecorded(measured)])];
  const { trouble } = absent.length > 0 ? await stateOfRun(step) : {};
  if (trouble) return absent.map((workload) => lacking(workload, `This workload left no result, and ${trouble}`));
  if (absent.length > 0) step.notes.push(`Not measured in this run: ${absent.join(", ")}.`);
  return [];
}

// src/action/modes/reporting.ts
async function gather(step, key) {
  const { measured, unread } = await receiveAll(step);
  const errors = unread.length > 0 ? unread : await missingResults(step, measured);
  if (measured.length + errors.length > 0) return { measured, errors };
  const { trouble, skipped } = await stateOfRun(step);
  if (trouble) throw new UserError(`No job left a result, and ${trouble}. Re-run it.`);
  if (!skipped) {
    throw new UserError(
      'No job of this run left a result. Run a job with "mode: measure" first, and list it in "needs".'
    );
  }
  const [saved] = await savedResults(step, key);
  if (saved || !addsAcceptLabel(step.trigger)) return saved;
  throw new UserError("Measuring was skipped, and no comment has a result of this commit to accept. Measure it.");
}
async function reportMode(step) {
  const { payload, workflow, job } = step.trigger;
  const ending = payload.workflow_run?.conclusion;
  if (ending === "cancelled" || ending === "skipped") {
    return announceSkipped(`The run was ${ending}, so there is nothing to report.`);
  }
  const key = digest(workflow);
  const gathered = await gather(step, key).catch((error2) => ({
    measured: [],
    errors: [failedResult({ workload: job }, error2)]
  }));
  if (!gathered) return announceSkipped("The measuring jobs were skipped, so nothing was judged.");
  await conclude(step, { ...gathered, writer: { key } });
}

// src/action/main.ts
var MODES = { check: checkMode, measure: measureMode, report: reportMode };
exitOnUncaught(ExitCode.Failure, (error2) => annotate("error", describeFailure(error2)));
try {
  const settings = await loadAfterRepair(readInputs, print, {
    trusted: process.env.GITHUB_WORKSPACE,
    expected: process.env.GITHUB_SHA
  });
  const token = settings.githubToken;
  if (token) setSecret(token);
  const trigger = readTrigger();
  await withJob(
    print,
    async (job) => {
      const repository = await openRepository(settings, trigger, job);
      const step = { settings, trigger, client: createClient(token, trigger.repo), repository, job, notes: [] };
      step.pull = await pullOf(step);
      step.settings = await withSettingsFile(step);
      step.withBaseInputs = await settingsWithBaseInputs(step);
      await MODES[step.settings.mode](step);
    },
    print
  );
} catch (error2) {
  await announce([failedResult({ workload: JOB_ID }, error2)], { failed: true });
}
