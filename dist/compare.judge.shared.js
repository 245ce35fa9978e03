import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  Excuses,
  Rules,
  WALL_TIME_PRIOR,
  askFigure,
  askLapTime,
  askOwnTime,
  changeBetween,
  changeOf,
  decide,
  driftOf,
  isLostBetweenKernels,
  leastHotNs,
  lostIn,
  measured,
  missingFigures,
  nsPerCallByRun,
  pairKernels,
  quantitiesOf,
  rangeToBlame,
  sampledClock,
  sidesOf,
  typicalCalls,
  workOf
} from "./compare.causes.kernel.shared.js";
import {
  environmentDifferences
} from "./profile.environment.shared.js";
import {
  hostCallsOf
} from "./metrics.build.shared.js";
import {
  ProfileView
} from "./metrics.profile-view.shared.js";
import {
  matchesPattern
} from "./profile.pattern.shared.js";
import {
  median
} from "./stats.order.shared.js";
import {
  baseName,
  roleOf
} from "./profile.names.shared.js";
import {
  FEWEST_LAPS
} from "./hardware.device.shared.js";
import {
  describeQuantity
} from "./metrics.catalog.shared.js";
import {
  sumAt
} from "./profile.kernels.shared.js";
import {
  compareText,
  groupBy,
  maxBy,
  sumBy
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/compare/questions/counters.ts
var MOST_NAMED = 3;
var missingForRule = (metric, side = "this job") => `A rule needs ${metric}, which ${side} did not measure for some of its kernels. Collect the counters for it, or limit the rule to kernels that have it.`;
function firstNames(names) {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}
function namingUncounted(kernels) {
  const names = [...new Set(kernels.map((name) => baseName(name).slice(0, 100)))];
  return `Counters are missing for ${firstNames(names)}. A rule with level: ignore leaves a kernel out.`;
}
function askCounters(sides, { pair, isHot, isJudged }, hasTimeMoved) {
  const { rules, settings } = sides;
  const work = workOf(sides, pair, pair.slices);
  const ruleFor = (metric) => rules.forChange(pair.name, metric);
  const findings = work.worse.flatMap(({ metric, before, after, kind }) => {
    const rule = ruleFor(metric);
    if (rule?.level === "ignore" || !rule && !isJudged) return [];
    const blocksAsWork = settings.judge === "work" && kind === "work" && isHot;
    const level = rule?.level ?? (blocksAsWork ? "fail" : isHot && !hasTimeMoved && kind !== "clue" ? "warn" : "info");
    return [{ kind: "metric", kernel: pair.name, metric, ...changeBetween(before, after), level, causes: [] }];
  });
  const wasCompared = work.after.call.counters.size > 0;
  const counted = { findings, wasCompared };
  const report = (list, text) => {
    counted[list] = [...counted[list] ?? [], text];
  };
  for (const { metric, isOwn } of work.missing) {
    if (!isHot && ruleFor(metric)?.kernel === void 0) continue;
    if (isOwn) counted.uncounted = [pair.name];
    const list = ruleFor(metric)?.level !== "fail" ? "warnings" : isOwn ? "failures" : "unchecked";
    report(list, missingForRule(metric, isOwn ? void 0 : "the baseline"));
  }
  const leftOut = isHot ? work.leftOut.filter((metric) => ruleFor(metric)?.level !== "ignore") : [];
  if (leftOut.length > 0) {
    const labels = firstNames(leftOut.map((metric) => describeQuantity(metric).label));
    report(
      "unchecked",
      `judge is work, and ${labels} could not be compared for some hot kernels: a side's counters stayed at 0 or missed them. Measure both sides again; on Radeon, at the performance level stable_std.`
    );
  } else if (settings.judge === "work" && isHot && !wasCompared) {
    const isOwn = !pair.after.view.counters.covers(pair.after.kernel.launches);
    if (isOwn) counted.uncounted = [pair.name];
    report(
      isOwn ? "failures" : "unchecked",
      `judge is work, and ${isOwn ? "this job" : "the baseline"} has no counters for some hot kernels. Collect counters on both sides.`
    );
  }
  return counted;
}

// src/compare/policy/grade.ts
var MOST_DISTURBED_SHARE = 2 / 3;
var UNSEEN_SHARE = 0.3;
function explainedByDisturbance({ candidate }) {
  const shares = candidate.runs.map(({ disturbed, machine }) => {
    const seen = machine?.othersBusyPercent;
    if (disturbed === void 0) return 0;
    return seen === void 0 ? MOST_DISTURBED_SHARE : Math.min(0.9, seen / 100 + UNSEEN_SHARE);
  });
  return 1 / (1 - Math.max(0, ...shares)) - 1;
}
var Policy = class {
  constructor(sides, answers) {
    this.sides = sides;
    const count = (holds) => Math.max(1, answers.filter(holds).length);
    this.tests = {
      whole: count(({ family }) => family === "whole"),
      part: count(({ family }) => family !== "minor"),
      minor: answers.length,
      changed: count(({ family, isChanged }) => family !== "minor" && isChanged)
    };
  }
  sides;
  tests;
  grade(answer) {
    const { settings } = this.sides;
    const { rule, family, isChanged } = answer;
    const threshold = rule?.threshold ?? settings.threshold;
    const tests = Math.min(
      this.tests[family],
      isChanged && family !== "minor" ? this.tests.changed : Number.POSITIVE_INFINITY
    );
    const decision = decide(answer, threshold, tests, settings.maxRuns);
    const { outcome, change, looksSlower } = decision;
    const isAsked = settings.judge === "time" || rule?.metric === "time" || answer.subject.kind === "figure";
    const isBlocking = family !== "minor" && (rule?.level ?? "fail") === "fail" && isAsked;
    const excuse = looksSlower || change > threshold ? answer.excuse?.() : void 0;
    const mayBlock = isBlocking && excuse === void 0;
    let grade;
    if (!mayBlock) grade = outcome === "slower" ? { level: excuse ? "info" : "warn" } : void 0;
    else if (change > threshold && answer.isCorroborated?.()) grade = { level: "fail" };
    else if (outcome === "slower" && change > explainedByDisturbance(this.sides)) grade = { level: "fail" };
    else if (outcome === "slower" || outcome === "doubtful") grade = { level: "warn", unsure: true };
    else if (outcome === "noticeable" && answer.subject.kernel !== null) grade = { level: "warn" };
    const finding2 = grade && { ...findingOf(answer, decision), ...grade, excuse, ...answer.explain?.(change) };
    return { ...decision, answer, mayBlock, finding: finding2 };
  }
};
function findingOf({ subject, estimate, weight }, decision) {
  const isFromEarlier = decision.isAboveEarlierLevel && decision.outcome !== "slower";
  const [before, after] = [
    Math.exp(isFromEarlier && estimate.earlierLevel || estimate.before),
    Math.exp(estimate.after)
  ];
  return {
    ...subject,
    ...isFromEarlier ? changeBetween(before, after) : { before, after, change: decision.change, interval: decision.interval },
    lostNs: weight > 0 ? (after - before) * weight : void 0,
    causes: []
  };
}
function urgency({ level, unsure }) {
  return { fail: 3, warn: 1, info: 0 }[level] + Number(unsure === true);
}
function verdictOf(findings, outcomes, hasBaseline) {
  if (findings.some(({ level }) => level === "fail")) return "regression";
  if (!hasBaseline) return "no-baseline";
  const isUnchecked = outcomes.some(({ unchecked = [], failures = [] }) => unchecked.length + failures.length > 0);
  return isUnchecked || findings.some(({ unsure }) => unsure) ? "inconclusive" : "pass";
}

// src/compare/policy/kernels.ts
var NOTABLE_IN_A_COLLECTIVE = 0.5;
var NEARLY_ALL = 0.8;
var FEWEST_JOBS_FOR_DRIFT = 3;
function drift({ history }, { answer, detectable }) {
  const { estimate, subject } = answer;
  const { change, inHistory, since } = driftOf(estimate);
  const bar = Math.max(Math.log1p(detectable), 5 * estimate.scatter);
  if (estimate.jobs.length < FEWEST_JOBS_FOR_DRIFT || change <= bar || inHistory <= bar / 2) return [];
  const figures = changeBetween(Math.exp(estimate.after - change), Math.exp(estimate.after));
  const { commit } = history[estimate.jobs[since] ?? 0]?.profile ?? {};
  return [{ ...subject, kind: "drift", ...figures, level: "warn", since: commit, causes: [] }];
}
function timeKernel(sides, policy, own) {
  const whole = own.whole && policy.grade(own.whole);
  if (!own.isJudged || !whole) {
    const isNotable = own.pair.role === "collective" && !whole?.answer.rule && (whole?.change ?? 0) > NOTABLE_IN_A_COLLECTIVE;
    const findings = isNotable && whole?.finding ? [whole.finding] : [];
    return { own, whole, status: findings.length > 0 ? "slower" : "unjudged", graded: [], findings };
  }
  const graded = [whole, ...own.parts.map((part) => policy.grade(part))];
  const lossOf = ({ answer, finding: finding2 }) => (answer === own.whole ? NEARLY_ALL : 1) * (finding2?.lostNs ?? 0);
  const found = graded.filter(({ finding: finding2 }) => finding2).sort((a, b) => lossOf(b) - lossOf(a));
  const worst = maxBy(found, ({ finding: finding2 }) => finding2 ? urgency(finding2) : 0);
  if (worst?.finding) {
    const isSure = worst.outcome === "slower" || worst.finding.level === "fail";
    return {
      own,
      whole,
      graded,
      status: isSure && !worst.finding.unsure ? "slower" : "unsure",
      findings: [worst.finding]
    };
  }
  const speedUp = graded.find(({ outcome }) => outcome === "faster");
  if (!speedUp) return { own, whole, graded, status: "unchanged", findings: own.isHot ? drift(sides, whole) : [] };
  const news = { ...findingOf(speedUp.answer, speedUp), kind: "faster", level: "info" };
  return { own, whole, graded, status: "faster", findings: own.isHot ? [news] : [] };
}

// src/compare/policy/loops.ts
function isExplained({ ledgers, settings }, { loop }, finding2, ofKernels) {
  const isSaid = (name) => ofKernels.get(name)?.some((each) => urgency(each) >= urgency(finding2));
  const said = ledgers.ofLoop(loop).filter(({ track }) => isSaid(track.name));
  const explainedNs = sumBy(said, lostIn);
  return said.length > 0 && (finding2.lostNs ?? 0) - explainedNs <= Math.max(settings.threshold * loop.reference.totalNs, explainedNs / 4);
}
function loopFindings(sides, loops, kernelFindings) {
  const ofKernels = groupBy(
    kernelFindings.filter(({ kind }) => kind === "slower" || kind === "launches"),
    ({ kernel }) => kernel
  );
  const findings = loops.flatMap(({ time, kernels, elapsed }) => {
    const ofLap = kernels?.finding && !kernels.finding.excuse && !isExplained(sides, time, kernels.finding, ofKernels) ? [kernels.finding] : [];
    const isOwn = elapsed?.finding && (elapsed.finding.level === "fail" || elapsed.finding.unsure) && isLostBetweenKernels(time, sides.settings.threshold);
    return isOwn && elapsed.finding ? [...ofLap, elapsed.finding] : ofLap;
  });
  const ranks = new Set(loops.map(({ time }) => time.loop.reference.rank)).size;
  return [...groupBy(findings, ({ metric, loop }) => `${metric} ${loop}`).values()].map((alike) => {
    const worst = maxBy(alike, (finding2) => urgency(finding2) + Math.tanh(finding2.change ?? 0) / 2);
    return new Set(alike.map(({ rank }) => rank)).size < ranks ? worst : { ...worst, rank: void 0 };
  });
}

// src/compare/questions/budgets.ts
function crossed(kernel, { metric = "time", min, max, level }, value) {
  const bound = min !== void 0 && value < min ? min : max !== void 0 && value > max ? max : void 0;
  if (bound === void 0 || level === "ignore") return [];
  return [{ kind: "budget", kernel, metric, ...changeBetween(bound, value), level, causes: [] }];
}
function checkBudgets(view, rules, isSubset = false) {
  if (rules.isEmpty) return {};
  const kernels = view.timedKernels();
  const absent = isSubset ? [] : rules.without(kernels.map(({ name }) => name)).filter(({ metric }) => metric === "calls");
  const outcome = {
    findings: absent.flatMap((rule) => crossed(rule.kernel, rule, 0)),
    warnings: [],
    failures: [],
    uncounted: []
  };
  const hotNs = leastHotNs(kernels.map(({ launches }) => view.mean("totalNs", launches)));
  for (const kernel of kernels) {
    const budgets = rules.budgetsFor(kernel.name);
    if (budgets.length === 0) continue;
    const shapes = view.shapesOf(kernel).filter(({ weight }) => weight > 0);
    const traced = {
      time: median(nsPerCallByRun(view, shapes)),
      calls: typicalCalls(view, kernel.launches)
    };
    const quantities = quantitiesOf(view.averageCall(shapes), view);
    for (const budget of budgets) {
      const { metric = "time", level } = budget;
      const value = traced[metric] ?? quantities.get(metric);
      outcome.findings.push(...crossed(kernel.name, budget, value));
      const matters = budget.kernel !== void 0 || view.mean("totalNs", kernel.launches) >= hotNs;
      if (!Number.isNaN(value) || !matters) continue;
      outcome[level === "fail" ? "failures" : "warnings"].push(missingForRule(metric));
      outcome.uncounted.push(kernel.name);
    }
  }
  return outcome;
}

// src/compare/questions/conditions.ts
var OTHER_CLOCK = 1.05;
var FEWEST_TO_MOVE_TOGETHER = 3;
var percent = (fraction) => `${(100 * fraction).toFixed(fraction < 0.0995 ? 1 : 0)}%`;
var when = (holds, text) => holds ? [text] : [];
function whyWhole({ whole, baseline, candidate }) {
  if (whole === "irregular")
    return [
      "The loops differ from run to run or between the sides, so each run was judged as a whole, and elapsed time was not."
    ];
  const isUntraced = ({ runs }) => runs.some(({ loops }) => !loops);
  const isOld = isUntraced(baseline) && !isUntraced(candidate) && !baseline.runs[0]?.serialised;
  const why = isOld ? "The baseline holds no loops, as in format 1, until a newer one is recorded" : "A side has no timeline of a timing run";
  return when(whole, `${why}, so elapsed time, single benchmarks and runs of another length could not be compared.`);
}
function hiddenByRules({ rules, pairs, added, candidate }) {
  const isIgnored = (name) => rules.forChange(name, "time")?.level === "ignore";
  const all = [...pairs.map(({ after }) => after), ...added];
  const ignored = all.filter(({ kernel }) => isIgnored(kernel.name));
  if (ignored.length === 0 || candidate.runs.length === 0) return [];
  const [hiddenNs = 0, allNs = 0] = [ignored, all].map((some) => sumBy(some, ({ totalNs }) => totalNs));
  const wasNs = sumBy(pairs, ({ name, before }) => isIgnored(name) ? before.totalNs : 0);
  const ms = (ns) => `${(ns / 1e6).toPrecision(3)} ms`;
  const which = ignored.length === 1 ? "1 kernel" : `${ignored.length} kernels`;
  return [
    `Rules ignore ${which} with ${percent(hiddenNs / allNs || 0)} of the GPU time: ${ms(hiddenNs)} a run, from ${ms(wasNs)}.`
  ];
}
function looksLikeTheCard({ places, settings }, kernels) {
  const changes = kernels.flatMap(
    ({ whole, isHot, pair }) => whole && isHot && !pair.isChanged ? changeOf(whole) : []
  );
  const typical = median(changes);
  const isAll = changes.length === kernels.filter(({ isHot }) => isHot).length && changes.length >= FEWEST_TO_MOVE_TOGETHER;
  const isTogether = isAll && typical > settings.threshold && changes.every((change) => change > typical / 2 && change < 2 * typical);
  return when(
    isTogether && !places.isSameSitting,
    `Every hot kernel is slower together, by about ${percent(typical)}, which looks like the card or its clock and not the code. With build set, the base is measured on this card.`
  );
}
function conditions(sides, kernels, graded) {
  const { baseline, candidate, places, settings } = sides;
  const [was, now] = [baseline.profile.environment.rocm, candidate.profile.environment.rocm];
  const clocks = [sampledClock(baseline), sampledClock(candidate)];
  const [disturbedBefore, disturbedAfter] = [baseline, candidate].map(({ runs }) => runs[0]?.disturbed);
  const isOtherCard = !places.isSameSitting && [baseline, candidate].every(({ profile }) => profile.environment.card !== void 0) && !places.jobs.includes(places.candidate);
  const aliases = Object.values(settings.aliases ?? {}).filter(
    (pattern) => !candidate.kernels.some(({ name }) => matchesPattern(pattern, name))
  );
  return {
    warnings: [
      ...when(
        was && now && was !== now && !places.isSameSitting,
        `ROCm changed from ${was} to ${now}, so a difference may be the upgrade's and not the code's.`
      ),
      ...when(
        disturbedAfter,
        `Every timing run was disturbed (${disturbedAfter}), so only a slowdown beyond what that explains could block.`
      ),
      ...when(
        disturbedBefore,
        `The baseline was disturbed (${disturbedBefore}), so it may hide a slowdown. Record it again.`
      ),
      ...when(
        Math.max(...clocks) > OTHER_CLOCK * Math.min(...clocks),
        `The baseline ran at ${clocks.map(Math.round).join(" MHz and this job at ")} MHz, so their times differ for that reason too.`
      ),
      ...when(
        graded.some(({ finding: finding2, isAboveEarlierLevel }) => finding2?.unsure && isAboveEarlierLevel),
        "The newest baseline is slower than those before it, and no later one confirms that yet, so it excuses no slowdown. Another record would settle it, as would build."
      ),
      ...looksLikeTheCard(sides, kernels),
      // A job that the gate measured gave its warnings then. Nobody has seen those of files that are read now.
      ...baseline.profile.droppedRows > 0 || baseline.profile.measuredAt === void 0 ? baseline.profile.warnings.filter((warning) => !candidate.profile.warnings.includes(warning)).map((warning) => `In the baseline: ${warning}`) : [],
      ...aliases.map(
        (pattern) => `The alias "${pattern}" matches no kernel. Correct the pattern, or remove the alias.`
      )
    ],
    notes: [
      ...whyWhole(sides),
      ...hiddenByRules(sides),
      ...when(isOtherCard, "No baseline ran on this card, so a small slowdown of one kernel is less sure.")
    ]
  };
}

// src/compare/questions/host-calls.ts
var COSTLY_CALL = /Synchronize|Malloc|Alloc|Free|Memcpy|HostRegister|memory_pool_(allocate|free)|async_copy/;
var POLLING_CALL = /Query|^hsa_(signal|queue_load|system_get_info)/;
var FEWEST_EXTRA_CALLS = 3;
var WALL_TIME = { threshold: 0.15, leastNs: 5e8 };
function hostCalls({ history, candidate, rules, settings }, lapRatio, isSuite) {
  const now = hostCallsOf(candidate.profile);
  const baseline = history.findLast(({ profile }) => profile.hostRuns.length > 0);
  const isRuled = settings.rules?.some(({ metric, level }) => metric === "hostCalls" && level === "fail");
  if (now.length === 0) {
    return isRuled ? { failures: ["A rule on hostCalls could not be checked, since none were traced. Set host-calls: true."] } : {};
  }
  if (!baseline) {
    const why = ["Host calls were not compared, since the baseline has none. Turn host-calls on for it too."];
    return isRuled ? { unchecked: why } : { warnings: candidate.profile.measuredAt ? why : [] };
  }
  const before = new Map(hostCallsOf(baseline.profile).map(({ name, calls }) => [name, calls]));
  const findings = now.flatMap(({ name, kind, calls }) => {
    const rule = rules.forChange(name, "hostCalls");
    const was = before.get(name) ?? 0;
    const expected = was * Math.max(1, lapRatio);
    const isMore = calls > expected * (1 + (rule?.threshold ?? settings.threshold)) && calls >= expected + (rule ? 1 : FEWEST_EXTRA_CALLS);
    if (!isMore || rule?.level === "ignore" || POLLING_CALL.test(name) || isSuite && was > 0) return [];
    const level = rule?.level ?? (kind === "copy" || COSTLY_CALL.test(name) ? "warn" : "info");
    return [
      {
        kind: "host-call",
        kernel: null,
        metric: "calls",
        hostCall: name,
        ...changeBetween(was, calls),
        level,
        causes: []
      }
    ];
  });
  return { findings };
}
function wallTime(sides, explainedNs) {
  const wallsOf = ({ runs }) => runs.flatMap(({ wallNs }) => wallNs || []);
  const found = measured(
    sides,
    { jobs: sides.history.map(wallsOf), candidate: wallsOf(sides.candidate) },
    WALL_TIME_PRIOR
  );
  if (!found) return {};
  const { outcome, change, interval } = decide(found, WALL_TIME.threshold, 1);
  if (outcome !== "slower" && outcome !== "doubtful") return {};
  const [before, after] = [Math.exp(found.estimate.before), Math.exp(found.estimate.after)];
  if (after - before - explainedNs < WALL_TIME.leastNs) return {};
  return {
    findings: [
      { kind: "wall-time", kernel: null, metric: "time", before, after, change, interval, level: "warn", causes: [] }
    ]
  };
}

// src/compare/questions/launches.ts
var LEAST_SHARE = 1 / 3;
var extraNs = ({ afterNs, afterCalls, beforeCalls }) => afterNs * (1 - beforeCalls / afterCalls);
function extraLaunches(sides, excuses, { pair, isJudged, isHot }, slowerLaps) {
  const { rules, settings, ledgers, tracks, baseline, candidate } = sides;
  const { name, before, after } = pair;
  const rule = rules.forChange(name, "calls");
  const droppedRows = baseline.profile.droppedRows + candidate.profile.droppedRows;
  if (rule ? rule.level === "ignore" : !isJudged) return [];
  const lines = ledgers.ofKernel(tracks.of(after.kernel)).filter(({ loop }) => loop.isMain || rule?.kernel !== void 0);
  const extra = lines.filter((line) => line.isRecounted && line.isSteady && line.afterCalls > line.beforeCalls);
  const [was, now] = [sumBy(lines, (line) => line.beforeCalls), sumBy(lines, (line) => line.afterCalls)];
  const threshold = rule?.threshold ?? settings.threshold;
  if (extra.length === 0 || was === 0 || now <= was * (1 + threshold) + droppedRows) return [];
  const lostNs = sumBy(extra, extraNs);
  const isCountJudged = rule?.metric === "calls" || settings.judge === "work" && isHot;
  const isCostlier = sumBy(lines, (line) => line.afterNs) > (1 + threshold) * sumBy(lines, (line) => line.beforeNs);
  const lap = extra.map((line) => slowerLaps.get(line.loop)).find((finding2) => finding2 && lostNs >= LEAST_SHARE * (finding2.lostNs ?? 0));
  let grade;
  if (isCountJudged || isCostlier && rule?.kernel !== void 0)
    grade = { level: rule?.level === "warn" ? "warn" : "fail" };
  else if (isCostlier && lap) grade = { level: lap.level, unsure: lap.unsure };
  else if (isCostlier && isHot && !extra.every((line) => excuses.ofKernel(line))) grade = { level: "warn" };
  else return [];
  const rescaled = extra.some(({ loop }) => loop.after.some(({ lapRatio }) => lapRatio !== 1)) || void 0;
  const figures = { before: before.calls, after: after.calls, change: now / was - 1, lostNs, rescaled };
  return [
    {
      kind: "launches",
      kernel: name,
      metric: "calls",
      ...figures,
      ...grade,
      range: rangeToBlame(pair, pair.slices),
      causes: []
    }
  ];
}

// src/compare/questions/lost-work.ts
var LEAST_SUCCESSOR = { inALoop: 0.01, once: 0.05 };
var LEAST_RANK = 0.1;
var timeOf = (kernels) => sumBy(kernels, ({ totalNs }) => totalNs);
var lost = (kernel, metric, before, after) => ({
  kind: "lost",
  kernel,
  metric,
  ...changeBetween(before, after),
  level: "fail",
  causes: []
});
function ownKernels({ pairs, added, removed }, rules) {
  const isOwn = ({ kernel }) => roleOf(kernel.name) === "compute" && rules.forChange(kernel.name, "time")?.level !== "ignore";
  return {
    pairs: pairs.filter(({ after }) => isOwn(after)),
    added: added.filter(isOwn),
    removed: removed.filter(isOwn)
  };
}
function lostKernels(all, rules) {
  const { pairs, added, removed } = ownKernels(all, rules);
  const before = timeOf(removed) + timeOf(pairs.map((pair) => pair.before));
  const after = timeOf(added) + timeOf(pairs.map((pair) => pair.after));
  if (!(after < before / 2)) return void 0;
  const hasSuccessor = (goneNs) => added.some(({ calls }) => calls >= FEWEST_LAPS) && timeOf(added) >= LEAST_SUCCESSOR.inALoop * goneNs || timeOf(added) + sumBy(
    pairs,
    (pair) => Math.max(0, pair.after.totalNs - pair.before.totalNs) * Number(pair.isChanged || pair.after.totalNs > 1.1 * pair.before.totalNs)
  ) >= LEAST_SUCCESSOR.once * goneNs;
  if (timeOf(removed) > before / 2 && !hasSuccessor(timeOf(removed))) {
    const heaviest = maxBy(removed, ({ totalNs }) => totalNs);
    const causes = [
      { metric: "time", text: "no longer runs", kernel: heaviest.kernel.name, before: heaviest.totalNs, after: 0 }
    ];
    return { ...lost(null, "time", before, after), causes };
  }
  const looping = pairs.filter((pair) => pair.before.calls >= 2 * FEWEST_LAPS && pair.before.totalNs > before / 100);
  const shortest = maxBy(looping, (pair) => -pair.after.calls);
  const isCutShort = looping.every((pair) => pair.after.calls <= pair.before.calls / 4) && timeOf(looping.map((pair) => pair.before)) > before / 2;
  const isBatched = looping.some(
    ({ before: was, after: now }) => now.totalNs / now.calls > 2 * was.totalNs / was.calls
  );
  if (!shortest || !isCutShort || isBatched || shortest.after.calls >= FEWEST_LAPS || hasSuccessor(before))
    return void 0;
  return { ...lost(null, "calls", shortest.before.calls, shortest.after.calls), loop: shortest.name };
}
function workingRanks(view) {
  const ranks = groupBy(view.profile.launches.keys(), (at) => view.launch(at).rank);
  const totals = [...ranks.values()].map((launches) => view.mean("totalNs", launches));
  const least = LEAST_RANK * sumBy(totals, (ns) => ns) / totals.length;
  return totals.filter((ns) => ns >= least);
}
function lostRanks({ baseline, candidate }) {
  const [before, after] = [workingRanks(baseline), workingRanks(candidate)];
  const [beforeNs, afterNs] = [before, after].map((totals) => sumBy(totals, (ns) => ns));
  const isSharedOut = afterNs / beforeNs > (1 + after.length / before.length) / 2;
  return after.length < before.length && !isSharedOut ? lost(null, "ranks", before.length, after.length) : void 0;
}
function lostByRules({ rules, removed, candidate }) {
  const orphans = new Set(
    rules.without(candidate.timedKernels().map(({ name }) => name)).filter(({ level }) => level === "fail")
  );
  if (orphans.size === 0) return [];
  const hadOrphan = ({ kernel }) => {
    const unmatched = new Set(rules.without([kernel.name]));
    return [...orphans].some((rule) => !unmatched.has(rule));
  };
  return removed.filter(hadOrphan).map(({ kernel, totalNs }) => lost(kernel.name, "time", totalNs, 0));
}
function uncomparedRanks({ baseline, candidate }) {
  const [before, after] = [workingRanks(baseline).length, workingRanks(candidate).length];
  if (before >= after) return [];
  return [
    `The baseline has only ${before} of ${after} ranks, so the others were compared with nothing. Check that it is whole, or record a new one.`
  ];
}
function lostWork(sides) {
  if (sides.settings.subset) return {};
  const ofWorkload = lostRanks(sides) ?? lostKernels(sides, sides.rules);
  return { findings: [...ofWorkload ? [ofWorkload] : [], ...lostByRules(sides)], unchecked: uncomparedRanks(sides) };
}

// src/compare/questions/other-work.ts
var MUCH = 0.2;
var SAME_FACTOR = 0.05;
var finding = (kind, kernel, metric, before, after) => ({
  kind,
  kernel,
  metric,
  ...changeBetween(before, after),
  level: "warn",
  causes: []
});
function comingsAndGoings({ added, removed, rules, hotNs, ledgers, tracks, settings }) {
  const isShown = ({ kernel }) => roleOf(kernel.name) !== "runtime" && rules.forChange(kernel.name, "time")?.level !== "ignore";
  const linesOf = ({ kernel }) => ledgers.ofKernel(tracks.of(kernel));
  const isInMainLoop = (each) => linesOf(each).some(({ loop, isSteady }) => loop.isMain && isSteady);
  const at = (warns, each) => ({ ...each, level: warns ? "warn" : "info" });
  return [
    ...added.filter(isShown).map(
      (each) => at(each.totalNs >= hotNs && isInMainLoop(each), finding("new", each.kernel.name, "time", 0, each.totalNs))
    ),
    ...removed.filter(isShown).map(
      (each) => at(
        each.totalNs >= hotNs && !settings.subset && linesOf(each).every(({ isSteady }) => isSteady),
        finding("removed", each.kernel.name, "time", each.totalNs, 0)
      )
    )
  ];
}
function hasOtherLaps({ before, after }, threshold) {
  const [was = [], now = []] = [before, after].map((runs) => runs.map(({ lapRatio }) => Math.log(lapRatio)));
  const spread = Math.max(...[was, now].map((logs) => Math.max(...logs) - Math.min(...logs)));
  return Math.abs(median(now) - median(was)) > Math.max(Math.log1p(threshold), 2 * spread);
}
function otherLaps({ loops, settings, ledgers }, isSuite) {
  const changed = loops.filter((loop2) => loop2.isMain && hasOtherLaps(loop2, settings.threshold));
  const loop = maxBy(changed, ({ reference }) => reference.totalNs);
  const followers = loop ? ledgers.ofLoop(loop).filter(({ track, isRecounted }) => track.pair && !isRecounted) : [];
  const pair = maxBy(followers, ({ beforeNs }) => beforeNs)?.track.pair;
  if (!pair || Math.abs(pair.after.calls / pair.before.calls - 1) <= settings.threshold) return [];
  return [
    {
      ...finding("iterations", null, "calls", pair.before.calls, pair.after.calls),
      loop: pair.name,
      level: isSuite ? "info" : "warn"
    }
  ];
}
function otherProblemSize({ reference, after }) {
  const kernels = reference.stretches.flatMap((was) => {
    const { track } = was;
    const now = after[0]?.phase.stretchOf(track);
    if (!now || track.role !== "compute") return [];
    const grids = [was.launch.grid, now.launch.grid];
    const isResized = track.pair?.slices.some(({ isReshaped }) => isReshaped) && Math.abs(Math.log(grids[1] / grids[0])) > SAME_FACTOR;
    return {
      track,
      grids,
      isResized,
      ns: was.calls * was.ns,
      log: Math.log(isResized ? grids[1] / grids[0] : now.ns / was.ns)
    };
  });
  const resized = maxBy(
    kernels.filter(({ isResized }) => isResized),
    ({ ns }) => ns
  );
  const alike = kernels.filter(({ log }) => resized && Math.abs(log - resized.log) < Math.abs(resized.log) / 3);
  if (!resized || alike.length < 2 || sumBy(alike, ({ ns }) => ns) < reference.totalNs / 2) return [];
  return [{ ...finding("problem-size", null, "grid", ...resized.grids), loop: resized.track.name }];
}
function callsGone({ ledgers, tracks, totalNs, settings }, pair) {
  const { before, after, slices, role, name } = pair;
  if (settings.subset || role !== "compute" || before.totalNs - after.totalNs < MUCH * totalNs) return [];
  const lines = ledgers.ofKernel(tracks.of(after.kernel));
  const keptNs = sumBy(lines, (line) => line.beforeNs * Math.min(1, line.afterCalls / line.beforeCalls || 0));
  const pairedNs = sumBy(slices, (slice) => before.view.mean("totalNs", slice.before));
  if (before.totalNs - Math.min(keptNs, pairedNs) < MUCH * totalNs) return [];
  return [{ ...finding("removed", name, "calls", before.calls, after.calls), lostNs: after.totalNs - before.totalNs }];
}
function callsCame({ came, totalNs }) {
  const addedNs = /* @__PURE__ */ new Map();
  for (const {
    track: { pair, role },
    calls,
    ns
  } of came.flatMap(({ stretches }) => stretches)) {
    if (pair && role === "compute") addedNs.set(pair, (addedNs.get(pair) ?? 0) + calls * ns);
  }
  return [...addedNs].filter(([{ before, after }, ns]) => Math.min(ns, after.totalNs - before.totalNs) > MUCH * totalNs).map(([{ name, before, after }]) => finding("new", name, "calls", before.calls, after.calls));
}
function coldNs({ view, kernel, totalNs }) {
  return Math.max(0, Math.min(...view.runs.map((run) => sumAt(run.totalNs, kernel.launches))) - totalNs);
}
function longerWarmUp({ totalNs, settings, rules }, { name, role, before, after }) {
  const [was, now] = [coldNs(before), coldNs(after)];
  const hasGrown = now > 2 * was && now - was > 3 * settings.threshold * totalNs;
  return hasGrown && role === "compute" && rules.forChange(name, "time")?.level !== "ignore" ? [finding("warm-up", name, "time", was, now)] : [];
}
function otherWork(sides, isSuite) {
  const resized = sides.loops.filter(({ isMain }) => isMain).flatMap(otherProblemSize);
  const ofKernels = sides.pairs.flatMap((pair) => [...callsGone(sides, pair), ...longerWarmUp(sides, pair)]);
  return {
    findings: [
      ...comingsAndGoings(sides),
      ...otherLaps(sides, isSuite),
      ...resized.slice(0, 1),
      ...callsCame(sides),
      ...ofKernels
    ]
  };
}

// src/compare/questions/total-work.ts
var TOTALLED = ["SQ_INSTS_VALU", "hbmBytes"];
function workPerLap({ added, removed, ledgers, tracks, rules, settings }, loop) {
  if (settings.judge !== "work" || !loop.isMain || added.length === 0) return [];
  const unpaired = new Map([...added, ...removed].map((sized) => [tracks.of(sized.kernel), sized]));
  const lines = ledgers.ofLoop(loop).filter(({ track }) => track.role === "compute");
  const came = lines.filter(({ track, beforeCalls }) => !track.pair && beforeCalls === 0);
  const laps = loop.reference.loop?.laps ?? 1;
  return TOTALLED.flatMap((metric) => {
    const perCall = (sized) => sized && rules.forChange(sized.kernel.name, metric)?.level !== "ignore" ? quantitiesOf(sized.view.callOf(sized.kernel), sized.view).get(metric) || 0 : 0;
    const before = sumBy(
      lines,
      ({ track, beforeCalls }) => beforeCalls * perCall(track.pair?.before ?? unpaired.get(track))
    );
    const extra = sumBy(
      lines,
      ({ track, beforeCalls, afterCalls }) => (afterCalls - beforeCalls) * perCall(unpaired.get(track))
    );
    if (!(before > 0 && extra > settings.threshold * before)) return [];
    const causes = came.slice(0, 3).map(({ track }) => ({ metric, text: "a new kernel", kernel: track.name }));
    return [
      {
        kind: "metric",
        kernel: null,
        metric,
        ...changeBetween(before / laps, (before + extra) / laps),
        level: "fail",
        causes
      }
    ];
  });
}

// src/compare/usable-history.ts
var timeOf2 = (view) => view.mean("totalNs", [...view.profile.launches.keys()]);
function usableHistory(history, candidate, { aliases }) {
  const alike = history.filter(
    (profile) => !profile.partial && environmentDifferences(profile, candidate.profile).length === 0
  );
  const undisturbed = alike.filter(({ runs }) => runs.some(({ disturbed }) => disturbed === void 0));
  const views = (undisturbed.length > 0 ? undisturbed : alike).map((profile) => new ProfileView(profile));
  const hasLostWork = (before, after) => timeOf2(after) < timeOf2(before) / 2 && lostKernels(pairKernels([before], after, aliases), new Rules()) !== void 0;
  const [previous, newest] = views.slice(-2);
  const isSameSitting = newest?.profile.job !== void 0 && newest.profile.job === candidate.profile.job;
  const isBroken = previous && newest && !newest.profile.accepted && !isSameSitting && hasLostWork(previous, newest);
  return isBroken && !hasLostWork(previous, candidate) ? views.slice(0, -1) : views;
}
function whyNoBaseline(history, candidate) {
  const newest = history.at(-1);
  if (!newest) return [];
  const reason = newest.partial ? "its job was cut short" : environmentDifferences(newest, candidate).join(", ");
  return [`The baseline is not comparable: ${reason}. Nothing was judged against it; record one in this environment.`];
}

// src/compare/judge.ts
function isSeriesOfBenchmarks({ loops, settings }) {
  const ofRank = loops.filter(
    ({ reference, isMain }) => isMain && reference.loop && reference.rank === loops[0]?.reference.rank
  );
  const times = ofRank.map(({ reference }) => reference.totalNs);
  return settings.suite === "auto" ? ofRank.length > 1 && Math.max(...times) < 0.6 * sumBy(times, (ns) => ns) : settings.suite;
}
function nothingJudged({ pairs, candidate, baseline }, kernels, loops) {
  if (kernels.some(({ own }) => own.isJudged && own.whole)) return {};
  const isUntimed = [candidate, baseline].some(
    ({ runs }) => runs.every(({ totalNs }) => totalNs.every((ns) => ns === 0))
  );
  if (kernels.some(({ own }) => own.isJudged) && isUntimed)
    return { unchecked: ["No kernel could be judged: a side has no durations. Profile with --kernel-trace."] };
  if (pairs.some(({ role }) => role === "compute"))
    return { unchecked: ["No kernel could be judged: rules ignore them all."] };
  const none = "none of the workload\u2019s own kernels is in both the baseline and the candidate. Pair renamed ones with aliases.";
  return loops.some(({ kernels: ofLap }) => ofLap) ? { warnings: [`Only loops and totals were judged: ${none}`] } : { unchecked: [`No kernel could be judged: ${none}`] };
}
function ask(sides) {
  const { settings } = sides;
  const excuses = new Excuses(sides);
  const ownTimes = sides.pairs.map((pair) => askOwnTime(sides, excuses, pair));
  const lapTimes = sides.loops.map((loop) => askLapTime(sides, excuses, loop));
  const figures = Object.keys(settings.figures ?? {}).flatMap((name) => askFigure(sides, name) ?? []);
  const answers = [
    ...ownTimes.flatMap(({ whole, parts }) => whole ? [whole, ...parts] : parts),
    ...lapTimes.flatMap(({ kernels: kernels2, elapsed }) => [kernels2 ?? [], elapsed ?? []].flat()),
    ...figures
  ];
  const policy = new Policy(sides, answers);
  const loops = lapTimes.map((time) => {
    const elapsed = time.elapsed && policy.grade(time.elapsed);
    if (elapsed?.outcome === "faster") excuses.quicker.add(time.loop);
    return { time, elapsed, kernels: time.kernels && policy.grade(time.kernels) };
  });
  const slowerLaps = new Map(
    loops.flatMap(({ time, kernels: kernels2 }) => kernels2?.finding && kernels2.mayBlock ? [[time.loop, kernels2.finding]] : [])
  );
  const kernels = ownTimes.map((own) => {
    const timed = timeKernel(sides, policy, own);
    const launches = extraLaunches(sides, excuses, own, slowerLaps);
    const status = launches.length === 0 || timed.status === "slower" ? timed.status : launches[0]?.unsure ? "unsure" : "slower";
    const hasTimeMoved = settings.judge === "time" && status !== "unchanged" && status !== "unjudged";
    return {
      ...timed,
      status,
      findings: [...timed.findings, ...launches],
      counted: askCounters(sides, own, hasTimeMoved)
    };
  });
  const ofFigures = figures.map((answer) => policy.grade(answer));
  const graded = [
    ...kernels.flatMap((kernel) => kernel.graded),
    ...loops.flatMap((loop) => [loop.kernels ?? [], loop.elapsed ?? []].flat()),
    ...ofFigures
  ];
  const ofKernels = kernels.flatMap(({ findings }) => findings);
  const ofTime = [...ofKernels, ...loopFindings(sides, loops, ofKernels)];
  const isSuite = isSeriesOfBenchmarks(sides);
  const lapRatio = median(
    maxBy(sides.loops, ({ reference }) => reference.totalNs)?.after.map((run) => run.lapRatio) ?? [1]
  );
  const lost2 = lostWork(sides);
  const outcomes = [
    {
      findings: [
        ...ofTime,
        ...ofFigures.flatMap(({ finding: finding2 }) => finding2 ?? []),
        ...sides.loops.flatMap((loop) => workPerLap(sides, loop))
      ]
    },
    ...kernels.map(({ counted }) => counted),
    lost2,
    missingFigures(sides),
    otherWork(sides, isSuite),
    hostCalls(sides, lapRatio, isSuite),
    lapRatio > 1 + settings.threshold ? {} : wallTime(
      sides,
      sumBy(ofTime, ({ lostNs = 0 }) => Math.max(0, lostNs))
    ),
    conditions(sides, ownTimes, graded),
    settings.judge === "work" && kernels.some(({ counted }) => counted.wasCompared) ? {} : nothingJudged(sides, kernels, loops)
  ];
  return { kernels, graded, lapTimes, outcomes, isSuite };
}
var worstFirst = (a, b) => urgency(b) - urgency(a) || Number(b.kind === "lost") - Number(a.kind === "lost") || Math.abs(b.lostNs ?? 0) - Math.abs(a.lostNs ?? 0) || (a.metric === "time" && b.metric === "time" ? Math.abs(b.after - b.before) - Math.abs(a.after - a.before) : 0) || compareText(a.kernel ?? "", b.kernel ?? "");
function judge(history, profile, settings) {
  if (profile.partial)
    throw new UserError("The candidate profile is partial: its job was cut short. Measure it again.");
  const candidate = new ProfileView(profile);
  const views = usableHistory(history, candidate, settings);
  const sides = views.length > 0 ? sidesOf(views, candidate, settings) : void 0;
  const rules = sides?.rules ?? new Rules(settings.rules);
  const asked = sides ? ask(sides) : {
    kernels: [],
    graded: [],
    lapTimes: [],
    outcomes: [{ warnings: whyNoBaseline(history, profile) }],
    isSuite: false
  };
  const names = [candidate, ...views.slice(-1)].flatMap((view) => [...view.kernels, ...view.profile.hostRuns.flat()]);
  const outcomes = [
    { warnings: profile.warnings },
    checkBudgets(candidate, rules, settings.subset),
    ...asked.outcomes,
    { warnings: settings.subset ? [] : rules.unmatched(names.map(({ name }) => name)) }
  ];
  const all = (...lists) => [
    ...new Set(outcomes.flatMap((outcome) => lists.flatMap((list) => outcome[list] ?? [])))
  ];
  const findings = outcomes.flatMap((outcome) => outcome.findings ?? []).sort(worstFirst);
  return {
    ...asked,
    verdict: verdictOf(findings, outcomes, sides !== void 0),
    findings,
    warnings: all("warnings", "unchecked", "failures"),
    notes: all("notes"),
    failures: all("failures"),
    uncounted: all("uncounted"),
    candidate,
    sides
  };
}

export {
  namingUncounted,
  judge
};
