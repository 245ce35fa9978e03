import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  require_mod
} from "./chunk-UBIQAOHM.js";
import {
  shapeKey,
  sumAt
} from "./chunk-ALLI6W7K.js";
import {
  baseName,
  matchesPattern,
  numberedName,
  roleOf,
  withoutTuning
} from "./chunk-ISJNKCCF.js";
import {
  median
} from "./chunk-7OEUPZJF.js";
import {
  differences,
  groupBy,
  sumBy
} from "./chunk-AXPIPRA2.js";
import {
  __toESM
} from "./chunk-V4V47UKI.js";

// src/compare/renames.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var WINDOW = 12;
var NAME_LENGTH_COMPARED = 200;
var SIMILAR_NAMES = 0.6;
var timeOf = (view, { launches }) => view.mean("totalNs", launches);
var callsOf = (view, { launches }) => view.mean("calls", launches);
var shareAShape = (a, b) => a.shapes.slice(0, WINDOW).some((x) => b.shapes.some((y) => x.grid === y.grid && x.workgroup === y.workgroup));
function nameSimilarity(a, b) {
  const [x = "", y = ""] = [a, b].map(({ name }) => baseName(name).replace(/^.*::/, "").slice(0, NAME_LENGTH_COMPARED));
  return 1 - (0, import_fastest_levenshtein.distance)(x, y) / Math.max(x.length, y.length, 1);
}
function alikeness(before, older, after, newer) {
  const closeness = (of) => {
    const [a, b] = [of(before, older), of(after, newer)];
    return Math.min(a, b) / (Math.max(a, b) || 1);
  };
  return 0.1 + Number(shareAShape(older, newer)) + closeness(callsOf) + closeness(timeOf) + (older.name === newer.name ? 0.05 : 0);
}
function takeBest(older, newer, score) {
  const options = older.flatMap((a, at) => {
    const opposite = Math.round(at * newer.length / older.length);
    return newer.slice(Math.max(0, opposite - WINDOW), opposite + WINDOW).map((b) => ({ a, b, score: score(a, b) }));
  });
  const taken = /* @__PURE__ */ new Set();
  const pairs = [];
  for (const { a, b } of options.filter((option) => option.score > 0).sort((x, y) => y.score - x.score)) {
    if (taken.has(a) || taken.has(b)) continue;
    taken.add(a).add(b);
    pairs.push([a, b]);
  }
  return pairs;
}
function slotsOf({ view, left }, olderSelf) {
  const unpaired = new Set(left);
  const slots = /* @__PURE__ */ new Map();
  let slot;
  for (const kernel of view.timedKernels().toSorted((a, b) => a.firstNs - b.firstNs)) {
    if (roleOf(kernel.name) !== "compute") continue;
    if (unpaired.has(kernel)) slots.set(kernel, slot);
    else slot = olderSelf(kernel);
  }
  return slots;
}
function guessRenames(before, after, matches) {
  const oldSlots = slotsOf(before, (kernel) => kernel);
  const newSlots = slotsOf(after, (kernel) => matches.get(kernel));
  const [older, newer] = [[...oldSlots.keys()], [...newSlots.keys()]];
  const [oldBySlot, newBySlot] = [oldSlots, newSlots].map(
    (slots) => groupBy(slots.keys(), (kernel) => slots.get(kernel))
  );
  const pairs = takeBest(older, newer, (a, b) => {
    const slot = oldSlots.get(a);
    const isSamePlace = slot === newSlots.get(b);
    const isSameShape = shareAShape(a, b);
    if (!isSamePlace && !isSameShape) return 0;
    const similarity = nameSimilarity(a, b);
    const isSoleReplacement = isSamePlace && isSameShape && callsOf(before.view, a) === callsOf(after.view, b) && oldBySlot?.get(slot)?.length === newBySlot?.get(slot)?.length;
    if (similarity < SIMILAR_NAMES && !isSoleReplacement) return 0;
    return 4 * similarity + Number(isSamePlace) + alikeness(before.view, a, after.view, b);
  });
  if (pairs.length === older.length) return pairs;
  const netLoss = sumBy(newer, (kernel) => timeOf(after.view, kernel)) - sumBy(older, (kernel) => timeOf(before.view, kernel));
  const paired = new Set(pairs.flat());
  const vanished = sumBy(older, (kernel) => paired.has(kernel) ? 0 : timeOf(before.view, kernel));
  return pairs.filter(([a, b]) => {
    const loss = timeOf(after.view, b) - timeOf(before.view, a);
    return loss <= 0 || vanished < loss / 2 || netLoss > loss / 2;
  });
}

// src/compare/numbered.ts
var SLACK = 8;
var MOST_SURPLUS = 100;
var numberOf = (kernel) => numberedName(kernel.name)?.number ?? 0;
function inOrder(kernels) {
  const sorted = kernels.map((kernel) => ({ kernel, number: numberOf(kernel) })).sort((a, b) => a.number - b.number || a.kernel.firstNs - b.kernel.firstNs);
  return sorted.map(({ kernel, number }, at) => ({
    kernel,
    gap: Math.round(1e3 * (number - (sorted[at - 1]?.number ?? number)))
  }));
}
function pairNumbered(before, after, alikeness2) {
  const [older, newer] = [inOrder(before), inOrder(after)];
  const surplus = newer.length - older.length;
  if (surplus === 0 && older.every(({ gap }, at) => gap === newer[at]?.gap))
    return older.map(({ kernel }, at) => [kernel, newer[at]?.kernel]);
  if (Math.abs(surplus) > MOST_SURPLUS) {
    const kernels = (side) => side.map(({ kernel }) => kernel);
    return takeBest(kernels(older), kernels(newer), alikeness2);
  }
  const none = { score: 0 };
  const best = [];
  older.forEach((old, at) => {
    const from = Math.max(0, at + Math.min(0, surplus) - SLACK);
    let diagonal = best[from] ?? none;
    newer.slice(from, at + Math.max(0, surplus) + SLACK + 1).forEach((current, step) => {
      const [left = none, above = left] = [best[from + step], best[from + step + 1]];
      const score = diagonal.score + alikeness2(old.kernel, current.kernel) ** 3 * (old.gap === current.gap ? 1.5 : 1);
      const skipping = above.score > left.score ? above : left;
      best[from + step + 1] = score > skipping.score ? { score, pair: [old.kernel, current.kernel], rest: diagonal } : skipping;
      diagonal = above;
    });
  });
  const pairs = [];
  for (let path = best.at(-1); path?.pair; path = path.rest) pairs.push(path.pair);
  return pairs;
}

// src/compare/match-kernels.ts
function pairEqualNames(older, newer, matches) {
  const left = [[], []];
  let at = 0;
  for (const kernel of newer) {
    let old = older[at];
    for (; old && old.name !== kernel.name && old.name < kernel.name; old = older[++at]) left[0].push(old);
    if (old?.name === kernel.name && !numberedName(kernel.name)) matches.set(kernel, older[at++]);
    else left[1].push(kernel);
  }
  return [left[0].concat(older.slice(at)), left[1]];
}
function matchKernels(before, after, aliases = {}) {
  const matches = /* @__PURE__ */ new Map();
  let older = before.timedKernels();
  let newer = after.timedKernels();
  const stage = (keyOf, pair) => {
    if (older.length === 0 || newer.length === 0) return;
    const olderByKey = groupBy(older, (kernel) => keyOf(kernel, true));
    for (const [key, kernels] of groupBy(newer, (kernel) => keyOf(kernel, false))) {
      const counterparts = key === void 0 ? void 0 : olderByKey.get(key);
      for (const [old, current] of counterparts ? pair(counterparts, kernels) : []) matches.set(current, old);
    }
    const taken = new Set(matches.values());
    older = older.filter((kernel) => !taken.has(kernel));
    newer = newer.filter((kernel) => !matches.has(kernel));
  };
  const alike = (a, b) => alikeness(before, a, after, b);
  const mostAlike = (a, b) => takeBest(a, b, alike);
  for (const [oldPattern, newPattern] of Object.entries(aliases)) {
    if (older.some(({ name }) => matchesPattern(newPattern, name) && !matchesPattern(oldPattern, name))) continue;
    stage(({ name }, isOlder) => matchesPattern(isOlder ? oldPattern : newPattern, name) || void 0, mostAlike);
  }
  [older, newer] = pairEqualNames(older, newer, matches);
  stage(
    ({ name }) => numberedName(name)?.stem,
    (a, b) => pairNumbered(a, b, alike)
  );
  stage(({ name }) => withoutTuning(name), mostAlike);
  if (older.length > 0 && newer.length > 0) {
    for (const [old, current] of guessRenames({ view: before, left: older }, { view: after, left: newer }, matches)) {
      matches.set(current, old);
    }
  }
  return matches;
}

// src/compare/levels.ts
var JOBS_IN_A_LEVEL = 5;
var MAD_TO_SD = 1.4826;
var STEP_IN_SDS = 3.5;
var MOST_SCATTER_IN_PRIORS = 4;
function scatterRatio(histories) {
  const changeSizes = [];
  const distances = [];
  for (const { centres, centreNoise } of histories) {
    if (centres.length < 3) continue;
    const changes = differences(centres);
    const goes = (sign) => changes.filter((change) => sign * change > 0).length > 0.8 * changes.length;
    const trend = goes(1) || goes(-1) ? median(changes) : 0;
    for (const change of changes) changeSizes.push(Math.abs(change - trend) / Math.SQRT2 / centreNoise);
    const middle2 = median(centres);
    const itself = centres.length % 2 === 1 ? centres.indexOf(middle2) : -1;
    centres.forEach((centre, at) => {
      if (at !== itself) distances.push(Math.abs(centre - middle2) / centreNoise);
    });
  }
  const lowerMedian = (sizes) => new Float64Array(sizes).sort()[sizes.length - 1 >> 1] ?? 0;
  const ratio = MAD_TO_SD * Math.min(lowerMedian(changeSizes), lowerMedian(distances));
  return Math.min(Math.max(1, ratio), MOST_SCATTER_IN_PRIORS);
}
function findLevels(centres, prior, smallestStep, isNewestAStep) {
  const isFlat = Math.max(...centres) - Math.min(...centres) <= smallestStep;
  const scatter = isFlat ? prior : prior * scatterRatio([{ centres, centreNoise: prior }]);
  const tolerance = Math.max(smallestStep, STEP_IN_SDS * scatter);
  const oneLevel = { marks: [], levels: [[...centres.keys()]], scatter, tolerance };
  if (isFlat) return oneLevel;
  const marks = [void 0];
  const levels = [[0]];
  for (let at = 1; at < centres.length; at++) {
    const current = levels.at(-1) ?? [];
    const level = median(current.slice(-JOBS_IN_A_LEVEL).map((job) => centres[job] ?? 0));
    const [centre = 0, next] = centres.slice(at, at + 2);
    if (Math.abs(centre - level) <= tolerance) {
      current.push(at);
      continue;
    }
    const lasts = next === void 0 ? centre < level || isNewestAStep(level, centre) : Math.abs(next - centre) < Math.abs(next - level);
    marks[at] = lasts ? "step" : "outlier";
    if (lasts) levels.push([at]);
  }
  const marked = marks.filter(Boolean).length;
  const directions = new Set(
    marks.flatMap((mark, at) => mark ? Math.sign((centres[at] ?? 0) - (centres[at - 1] ?? 0)) : [])
  );
  return marked >= 3 && marked > centres.length / 2 && directions.size > 1 ? oneLevel : { marks, levels, scatter, tolerance };
}

// src/compare/fit.ts
var CLIP_IN_SDS = 2;
var medianVariance = (n) => n <= 2 ? 1 / n : (Math.PI / 2 - 0.66 / n) / n;
function sortedLogs(values) {
  const logs = values.map(Math.log);
  for (let from = 1; from < logs.length; from++) {
    const value = logs[from] ?? 0;
    let to = from;
    for (; to > 0 && (logs[to - 1] ?? 0) > value; to--) logs[to] = logs[to - 1] ?? 0;
    logs[to] = value;
  }
  return logs;
}
var middle = (sorted) => ((sorted[sorted.length - 1 >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
function pooledVariance(groups, limit = Number.POSITIVE_INFINITY) {
  let squares = 0;
  let freedom = 0;
  for (const group of groups) {
    const centre = middle(group);
    let sum = 0;
    for (const value of group) {
      const residual = Math.min(limit, Math.max(-limit, value - centre));
      sum += residual;
      squares += residual ** 2;
    }
    squares -= sum ** 2 / group.length;
    freedom += group.length - 1;
  }
  return { variance: freedom > 0 ? Math.max(0, squares) / freedom : 0, freedom };
}
function runNoiseOf(jobs, prior) {
  const sizes = [];
  for (const runs of jobs) {
    const centre = middle(runs);
    const itself = (runs.length - 1) / 2;
    for (let at = 0; at < runs.length; at++) if (at !== itself) sizes.push(Math.abs((runs[at] ?? 0) - centre));
  }
  if (sizes.every((size) => size <= CLIP_IN_SDS * prior)) return pooledVariance(jobs);
  return pooledVariance(jobs, CLIP_IN_SDS * Math.max(prior, MAD_TO_SD * middle(new Float64Array(sizes).sort())));
}
function isDrifting(centres, threshold) {
  const changes = differences(centres);
  return changes.length >= 3 && [1, -1].some((sign) => changes.every((change) => sign * change > threshold / 10));
}
function fitSeries(series, threshold, runnerScatter = 1) {
  const { jobs, candidate, prior, isNewestDeliberate } = series;
  const jobIndexes = [...jobs.keys()].filter((at) => jobs[at]?.length);
  if (jobIndexes.length === 0 || candidate.length === 0) return void 0;
  const runs = jobIndexes.map((at) => sortedLogs(jobs[at] ?? []));
  const candidateRuns = sortedLogs(candidate);
  const centres = runs.map(middle);
  const after = middle(candidateRuns);
  const runNoise = runNoiseOf([...runs, candidateRuns], prior.run);
  const runShare = sumBy(runs, ({ length }) => medianVariance(length)) / runs.length;
  const centreNoise = Math.sqrt(prior.job ** 2 + Math.max(prior.run ** 2, runNoise.variance) * runShare);
  const isStep = (oldLevel, newest) => after > (oldLevel + newest) / 2 || isNewestDeliberate?.() === true;
  const found = findLevels(centres, centreNoise * runnerScatter, Math.log1p(threshold), isStep);
  const latest = found.levels.flat().slice(-JOBS_IN_A_LEVEL).map((job) => centres[job] ?? 0);
  const level = (found.levels.at(-1) ?? []).slice(isDrifting(latest, threshold) ? -1 : -JOBS_IN_A_LEVEL);
  const levelRuns = level.flatMap((job) => runs[job] ?? []);
  const before = median(level.map((job) => centres[job] ?? 0));
  const kindestAfter = candidateRuns.length === 2 ? Math.min(...candidateRuns) : after;
  const kindestBefore = levelRuns.length === 2 ? Math.max(...levelRuns) : before;
  const betweenJobs = pooledVariance(found.levels.map((each) => each.map((job) => centres[job] ?? 0)));
  return {
    marks: found.marks,
    levels: found.levels,
    scatter: found.scatter,
    tolerance: found.tolerance,
    prior,
    jobIndexes,
    centres,
    centreNoise,
    before,
    after,
    surestChange: kindestAfter - kindestBefore,
    changeFromNewest: after - (centres[level.at(-1) ?? 0] ?? 0),
    levelJobs: level.length,
    levelRuns: levelRuns.length,
    candidateRuns: candidateRuns.length,
    runNoise,
    jobNoise: {
      variance: Math.max(0, betweenJobs.variance - runNoise.variance * runShare),
      freedom: betweenJobs.freedom
    }
  };
}

// src/compare/priors.ts
var RUN_NOISE = 4e-3;
var DISPATCH_NOISE = 0.015;
var JOB_NOISE = 7e-3;
var RUN_NOISE_NS = 100;
var DISPATCH_NOISE_NS = 300;
var JOB_NOISE_NS = 100;
var SCANT_DISPATCHES = 5;
var SCANT_NS = 1e5;
function timePrior(nsPerCall, dispatches) {
  const perDispatch = Math.hypot(DISPATCH_NOISE, DISPATCH_NOISE_NS / nsPerCall);
  return {
    run: Math.hypot(RUN_NOISE, RUN_NOISE_NS / nsPerCall, perDispatch / Math.sqrt(dispatches)),
    job: Math.hypot(JOB_NOISE, JOB_NOISE_NS / nsPerCall),
    isScant: dispatches <= SCANT_DISPATCHES && nsPerCall < SCANT_NS
  };
}
var COUNTER_PRIORS = {
  exact: { run: 0, job: 1e-3 },
  cache: { run: 0, job: 0.015 },
  timed: { run: 0, job: 0.015 },
  cycles: { run: 0, job: 0.08 }
};
var WALL_TIME_PRIOR = { run: 0.03, job: 0.03 };
var SAME_JOB_SHARE = 0.25;

// src/compare/autotuning.ts
var FEWEST_BENCHMARK_CALLS = 5;
var MOST_TRIALS_BEFORE_A_WINNER = 64;
var SLOWEST_TRIAL = 4;
function autotuningTrials(view, shapes) {
  const timed = shapes.map((shape) => {
    const [calls, totalNs] = [view.mean("calls", shape.launches), view.mean("totalNs", shape.launches)];
    return { shape, calls, totalNs, ns: totalNs / calls };
  }).sort((a, b) => a.shape.firstNs - b.shape.firstNs);
  if (timed.every(({ calls }) => calls < FEWEST_BENCHMARK_CALLS)) return [];
  return timed.filter(
    (trial, at) => trial.calls < FEWEST_BENCHMARK_CALLS && timed.slice(at + 1, at + 1 + MOST_TRIALS_BEFORE_A_WINNER).some(
      (winner) => winner.ns < trial.ns && trial.ns < SLOWEST_TRIAL * winner.ns && (winner.shape.workgroup !== trial.shape.workgroup || winner.totalNs > 2 * trial.totalNs)
    )
  ).map(({ shape }) => shape);
}

// src/compare/timing.ts
function steadyNs(run, launches) {
  let calls = 0;
  let totalNs = 0;
  let warmupCalls = 0;
  let warmupNs = 0;
  for (const at of launches) {
    calls += run.calls[at] ?? 0;
    totalNs += run.totalNs[at] ?? 0;
    warmupCalls += run.warmupCalls[at] ?? 0;
    warmupNs += run.warmupNs[at] ?? 0;
  }
  return (calls > warmupCalls ? (totalNs - warmupNs) / (calls - warmupCalls) : totalNs / calls) || Number.NaN;
}
function steadyTotalNs(run, { shapes }) {
  let total = 0;
  for (const { launches } of shapes) total += steadyNs(run, launches) * sumAt(run.calls, launches) || 0;
  return total;
}
var callsByRun = ({ runs }, launches) => runs.map((run) => sumAt(run.calls, launches));
var typicalCalls = (view, launches) => median(callsByRun(view, launches));
var typicalTotalNs = (view, kernel) => median(view.runs.map((run) => steadyTotalNs(run, kernel)));
function steadyCalls(view, launches) {
  return Math.max(1, median(view.runs.map((run) => sumAt(run.calls, launches) - sumAt(run.warmupCalls, launches))));
}
var isConstant = (values) => values.every((value) => value === values[0]);

// src/compare/slices.ts
var launchesOf = (shapes) => shapes.flatMap(({ launches }) => launches);
function steadyShapes({ view, kernel }, shapes) {
  const ran = callsByRun(view, kernel.launches);
  return shapes.filter(({ launches }) => callsByRun(view, launches).every((calls, run) => calls > 0 || ran[run] === 0)).sort((a, b) => a.firstNs - b.firstNs);
}
function pairShapes(before, after, shapes) {
  let [older, newer] = [steadyShapes(before, shapes[0]), steadyShapes(after, shapes[1])];
  const pairs = [];
  for (const keyOf of [shapeKey, ({ grid }) => grid]) {
    const [olderByKey, newerByKey] = [older, newer].map((shapes2) => groupBy(shapes2, keyOf));
    for (const [key, [shape, ...rivals]] of olderByKey ?? []) {
      const [counterpart, ...others] = newerByKey?.get(key) ?? [];
      if (shape && counterpart && rivals.length + others.length === 0) pairs.push([shape, counterpart]);
    }
    const taken = new Set(pairs.flat());
    [older, newer] = [older.filter((shape) => !taken.has(shape)), newer.filter((shape) => !taken.has(shape))];
  }
  const repeats = ({ launches }) => typicalCalls(before.view, launches) >= FEWEST_BENCHMARK_CALLS;
  const areRetuned = older.length === newer.length && (pairs.length === 0 || older.every(repeats));
  return areRetuned ? pairs.concat(older.map((shape, at) => [shape, newer[at]])) : pairs;
}
function withoutTrials(before, older, after, newer) {
  const known = new Set(older.map(shapeKey));
  const oldTrials = new Set(autotuningTrials(before.view, older).map(shapeKey));
  const newTrials = new Set(autotuningTrials(after.view, newer));
  const isTrial = (shape) => {
    const key = shapeKey(shape);
    if (!known.has(key)) return newTrials.has(shape);
    return oldTrials.has(key) && typicalCalls(after.view, shape.launches) < FEWEST_BENCHMARK_CALLS;
  };
  const kept = newer.filter((shape) => !isTrial(shape));
  return kept.length > 0 ? [older.filter((shape) => !oldTrials.has(shapeKey(shape))), kept] : [older, newer];
}
var shapesByKey = /* @__PURE__ */ new WeakMap();
function shapeIn(kernel, key) {
  if (!shapesByKey.has(kernel))
    shapesByKey.set(kernel, new Map(kernel.shapes.map((shape) => [shapeKey(shape), shape])));
  return shapesByKey.get(kernel)?.get(key);
}
function sliceByShape(before, after) {
  const sliceOf = (older2, newer2, pick) => {
    const [first, shape] = [older2[0], newer2.length === 1 ? newer2[0] : void 0];
    const oldKeys = new Set(older2.map(shapeKey));
    return {
      before: launchesOf(older2),
      after: launchesOf(newer2),
      weight: typicalCalls(before.view, launchesOf(older2)),
      pick,
      shape: older2.length === 1 && shape?.workgroup ? shape : void 0,
      isReshaped: first?.workgroup !== 0 && newer2.some((each) => each.workgroup !== 0 && !oldKeys.has(shapeKey(each)))
    };
  };
  const [allOlder, allNewer] = [before, after].map(
    ({ view, kernel }) => kernel.shapes.filter(({ launches }) => view.mean("calls", launches) > 0)
  );
  const whole = [sliceOf(allOlder, allNewer, (_, kernel) => kernel.launches)];
  if (allOlder.length === 1 && allNewer.length === 1) return whole;
  const [older, newer] = withoutTrials(before, allOlder, after, allNewer);
  const pairs = pairShapes(before, after, [older, newer]);
  if (pairs.length === 0) return whole;
  const slices = pairs.map(([a, b]) => sliceOf([a], [b], (_, kernel) => shapeIn(kernel, shapeKey(a))?.launches ?? []));
  const paired = new Set(pairs.flat());
  const pairedKeys = new Set(pairs.map(([shape]) => shapeKey(shape)));
  const rest = sliceOf(
    older.filter((shape) => !paired.has(shape)),
    newer.filter((shape) => !paired.has(shape)),
    (_, kernel) => launchesOf(kernel.shapes.filter((shape) => !pairedKeys.has(shapeKey(shape))))
  );
  const ranAlways = (view, launches) => callsByRun(view, launches).every((calls) => calls > 0);
  const hasRest = ranAlways(before.view, rest.before) && ranAlways(after.view, rest.after);
  return hasRest ? [...slices, { ...rest, shape: void 0 }] : slices;
}
function sliceByRange(slice, before, after) {
  const byRange = (view, launches) => groupBy(launches, (at) => view.launch(at).range);
  const newer = byRange(after, slice.after);
  return [...byRange(before, slice.before)].flatMap(([range, launches]) => {
    const counterparts = newer.get(range);
    const weight = typicalCalls(before, launches);
    if (range === void 0 || !counterparts || weight === 0) return [];
    const pick = (view, kernel) => slice.pick(view, kernel).filter((at) => view.launch(at).range === range);
    return [{ ...slice, before: launches, after: counterparts, weight, pick, range }];
  });
}

// src/compare/pairs.ts
function sized(view, kernel) {
  return { view, kernel, calls: typicalCalls(view, kernel.launches), totalNs: typicalTotalNs(view, kernel) };
}
function pairKernels(history, candidate, aliases) {
  const newest = history.at(-1);
  const matches = matchKernels(newest, candidate, aliases);
  const earlierMatches = history.slice(0, -1).map((view) => ({ view, matches: matchKernels(view, newest, aliases) }));
  const pairs = [];
  const added = [];
  for (const kernel of candidate.timedKernels()) {
    const counterpart = matches.get(kernel);
    const after = sized(candidate, kernel);
    if (!counterpart) {
      added.push(after);
      continue;
    }
    const before = sized(newest, counterpart);
    const earlier = earlierMatches.map(({ view, matches: older }) => {
      const found = older.get(counterpart);
      return found && { view, kernel: found };
    });
    pairs.push({
      name: kernel.name,
      role: roleOf(kernel.name),
      before,
      after,
      earlier,
      slices: sliceByShape(before, after)
    });
  }
  const kept = new Set(matches.values());
  const removed = newest.timedKernels().filter((kernel) => !kept.has(kernel));
  return { pairs, added, removed: removed.map((kernel) => sized(newest, kernel)) };
}
var sideOf = (slices, side) => slices.map((slice) => ({ launches: slice[side], weight: slice.weight }));
var pickedFrom = (slices, { view, kernel }) => slices.map((slice) => ({ launches: slice.pick(view, kernel), weight: slice.weight }));
function nsPerCallByRun({ runs }, groups) {
  const values = [];
  for (const run of runs) {
    let total = 0;
    let weights = 0;
    for (const { launches, weight } of groups) {
      total += weight * steadyNs(run, launches);
      weights += weight;
    }
    if (total > 0) values.push(total / weights);
  }
  return values;
}
function priorOf({ view }, slices) {
  const values = nsPerCallByRun(view, sideOf(slices, "before"));
  return timePrior(
    Math.min(...values),
    sumBy(slices, ({ before }) => steadyCalls(view, before))
  );
}
function perCallSeries({ before, after, earlier }, slices) {
  return {
    jobs: [
      ...earlier.map((located) => located ? nsPerCallByRun(located.view, pickedFrom(slices, located)) : []),
      nsPerCallByRun(before.view, sideOf(slices, "before"))
    ],
    candidate: nsPerCallByRun(after.view, sideOf(slices, "after")),
    prior: priorOf(before, slices)
  };
}
function totalSeries({ before, after, earlier, slices }, iterations) {
  const totals = (located, divisor) => located?.view.runs.map((run) => steadyTotalNs(run, located.kernel) / divisor).filter((ns) => ns > 0) ?? [];
  const calls = before.calls || 1;
  return {
    jobs: [...earlier, before].map((located) => totals(located, calls)),
    candidate: totals(after, calls * iterations),
    prior: priorOf(before, slices)
  };
}

export {
  scatterRatio,
  medianVariance,
  fitSeries,
  matchKernels,
  timePrior,
  COUNTER_PRIORS,
  WALL_TIME_PRIOR,
  SAME_JOB_SHARE,
  FEWEST_BENCHMARK_CALLS,
  steadyNs,
  steadyTotalNs,
  callsByRun,
  typicalCalls,
  isConstant,
  sliceByRange,
  pairKernels,
  sideOf,
  pickedFrom,
  nsPerCallByRun,
  perCallSeries,
  totalSeries
};
