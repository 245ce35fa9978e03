import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  bisect
} from "./simple-statistics.dist.simple-statistics.shared.js";
import {
  readerOf
} from "./metrics.counters.shared.js";
import {
  matchesPattern
} from "./profile.pattern.shared.js";
import {
  firstPlaceWhere,
  median,
  weightedQuantile
} from "./stats.order.shared.js";
import {
  baseName,
  numberedName,
  roleOf,
  withoutTuning
} from "./profile.names.shared.js";
import {
  FEWEST_LAPS,
  RESOURCES,
  codeOf
} from "./hardware.device.shared.js";
import {
  require_mod
} from "./fastest-levenshtein.mod.shared.js";
import {
  MEMORY_LEVELS,
  TRACED_QUANTITIES,
  describeQuantity,
  isMetric
} from "./metrics.catalog.shared.js";
import {
  shapeKey,
  steadyNs,
  sumAt
} from "./profile.kernels.shared.js";
import {
  differences,
  entry,
  groupBy,
  maxBy,
  remembered,
  sumBy
} from "./collections.shared.js";
import {
  __toESM
} from "./runtime.shared.js";

// src/compare/rules.ts
var isBudget = ({ min, max }) => min !== void 0 || max !== void 0;
function covers(rule, wanted) {
  if (rule.metric !== void 0) return rule.metric === wanted;
  return rule.level === "ignore" || wanted === "time" || wanted === "calls" && !isBudget(rule);
}
var Rules = class {
  /** A rule for a kernel's former name follows it to its new one. */
  constructor(rules = [], formerNames = /* @__PURE__ */ new Map()) {
    this.formerNames = formerNames;
    this.rules = rules.map((rule) => rule.kernel === "*" ? { ...rule, kernel: void 0 } : rule);
  }
  formerNames;
  byName = /* @__PURE__ */ new Map();
  rules;
  get isEmpty() {
    return this.rules.length === 0;
  }
  /** The rule for a change in this metric. With a null kernel, for the whole workload. */
  forChange(kernel, metric) {
    if (this.isEmpty) return void 0;
    return this.matching(kernel).findLast(
      (rule) => covers(rule, metric) && (!isBudget(rule) || rule.threshold !== void 0)
    );
  }
  /** The metrics whose change some rule asks to have judged in this kernel. */
  metricsFor(kernel) {
    return this.matching(kernel).flatMap(({ metric }) => metric && this.forChange(kernel, metric) ? metric : []);
  }
  budgetsFor(kernel) {
    const matching = this.matching(kernel);
    const overrides = (later, budget) => covers(later, budget.metric ?? "time") && (isBudget(later) || later.level === "ignore");
    return matching.filter(
      (rule, at) => isBudget(rule) && rule.level !== "ignore" && !matching.slice(at + 1).some((later) => overrides(later, rule))
    );
  }
  /** The rules whose pattern matches none of these names. */
  without(names) {
    const used = new Set(this.isEmpty ? [] : names.flatMap((name) => this.matching(name)));
    return this.rules.filter((rule) => rule.kernel !== void 0 && !used.has(rule));
  }
  /** Warns of each pattern that matches none of these names. */
  unmatched(names) {
    return this.without(names).map(
      ({ kernel }) => `The rule for "${kernel}" matches no kernel. Correct the pattern, or remove the rule.`
    );
  }
  /** Runtime and RCCL kernels answer only to a rule that names them. */
  matching(name) {
    if (name === null || this.rules.length === 0) return this.rules.filter(({ kernel }) => kernel === void 0);
    return entry(this.byName, name, () => {
      const names = [name, this.formerNames.get(name) ?? []].flat();
      return this.rules.filter(
        ({ kernel }) => kernel === void 0 ? roleOf(name) === "compute" : names.some((each) => matchesPattern(kernel, each))
      );
    });
  }
};

// src/compare/match/laps.ts
var STEADY_SHARE = 0.18;
var SLACK = 0.3;
var EDGE_CALLS = 2;
var isReshaped = (a, b) => a.launch.grid !== b.launch.grid || a.launch.workgroup !== b.launch.workgroup;
var distanceFromOne = (ratio) => Math.abs(Math.log(ratio));
function lapRatioOf(reference, phase) {
  let most = 0;
  let isSame = true;
  for (const { track, calls } of reference.stretches) {
    most = Math.max(most, calls);
    isSame &&= (phase.stretchOf(track)?.calls ?? calls) === calls;
  }
  if (isSame) return 1;
  const fewest = reference.loop ? Math.min(4, reference.loop.laps) : Math.max(Math.min(2, most), most / 10);
  const all = reference.stretches.flatMap((before) => {
    const { track } = before;
    const after = phase.stretchOf(track);
    if (!after || track.role !== "compute" || before.calls < fewest) return [];
    const ratio = phase.callsInRun(track) === reference.callsInRun(track) ? 1 : after.calls / before.calls;
    const ofItems = ratio * after.launch.grid / before.launch.grid;
    const isRebatched2 = isReshaped(before, after) && distanceFromOne(ofItems) < distanceFromOne(ratio) / 3;
    return {
      ratio: isRebatched2 ? 1 : ratio,
      ns: before.calls * before.ns,
      isIrregular: before.isIrregular || after.isIrregular
    };
  });
  const regular = all.filter(({ isIrregular }) => !isIrregular);
  const witnesses = regular.length > 0 ? regular : all;
  const meanNs = sumBy(witnesses, ({ ns }) => ns) / witnesses.length || 1;
  witnesses.sort((a, b) => distanceFromOne(a.ratio) - distanceFromOne(b.ratio));
  return weightedQuantile(witnesses, ({ ns }) => reference.loop ? 1 : 1 + ns / meanNs, STEADY_SHARE)?.ratio ?? 1;
}
function atBaselineLaps(count, was, { lapRatio, reference }) {
  if (lapRatio === 1 || was === 0) return count / lapRatio;
  const laps = reference.loop?.laps ?? Number.POSITIVE_INFINITY;
  const [own, all] = [Math.log(count / was), Math.log(lapRatio)];
  const slack = Math.max(2 / Math.min(count, was), 1 / (laps * Math.min(1, lapRatio)));
  const [least, most] = all > 0 ? [(1 - SLACK) * all, (1 + SLACK) * all] : [(1 + SLACK) * all, (1 - SLACK) * all];
  return count === was || own >= least - slack && own <= most + slack ? was : count / lapRatio;
}
function callsIn(lapped, track) {
  const { phase, reference, lapRatio } = lapped;
  const calls = phase.stretchOf(track)?.calls ?? 0;
  const was = reference.stretchOf(track)?.calls ?? 0;
  if (calls === was && lapRatio === 1) return was;
  const isIrregular = [phase, reference].every((each) => each.stretchOf(track)?.isIrregular ?? true);
  const isRare = Math.max(was, calls / lapRatio) < (reference.loop?.laps ?? 0);
  if (lapRatio !== 1 && reference.loop && isIrregular && (isRare || was > 0 && calls > 0)) return was;
  if (lapRatio !== 1) return calls && atBaselineLaps(calls, was, lapped);
  if (was > 0 && Math.abs(calls - was) <= Math.min(EDGE_CALLS, (reference.loop?.laps ?? 0) / 5)) return was;
  const inRun = phase.callsInRun(track) - reference.callsInRun(track);
  return was + Math.min(Math.max(0, inRun), Math.max(Math.min(0, inRun), calls - was));
}
function nsPerCallIn({ phase, common }, track) {
  const stretch = phase.stretchOf(track);
  if (!stretch?.trend || common >= 1) return stretch?.ns;
  const { trend } = stretch;
  const wanted = common * stretch.calls;
  const next = firstPlaceWhere(trend.calls.length, (at) => (trend.calls[at] ?? 0) >= wanted);
  const [toCalls = stretch.calls, toNs = stretch.ns] = [trend.calls[next], trend.ns[next]];
  const [fromCalls = 0, fromNs = toNs] = [trend.calls[next - 1], trend.ns[next - 1]];
  return fromNs + (toNs - fromNs) * (wanted - fromCalls) / (toCalls - fromCalls);
}
var costIn = (lapped, track) => callsIn(lapped, track) * (nsPerCallIn(lapped, track) ?? lapped.reference.stretchOf(track)?.ns ?? 0);
function lapsIn(lapped) {
  if (lapped.laps !== void 0) return lapped.laps;
  const { phase } = lapped;
  const calls = sumBy(phase.stretches, ({ track }) => track.role === "collective" ? 0 : callsIn(lapped, track));
  lapped.laps = (phase.loop?.laps ?? 1) * (calls / phase.calls || 1);
  return lapped.laps;
}
var hasOtherLaps = (run) => run.lapRatio !== 1 || Math.abs(lapsIn(run) / (run.phase.loop?.laps ?? 1) - 1) > 0.05;

// src/compare/match/ledger.ts
var STEADY_COUNTS = 1.05;
var MANY = 0.25;
var lostIn = ({ beforeNs, afterNs }) => afterNs - beforeNs;
function lineOf(loop, track) {
  const countsOf = (runs) => {
    const counts = runs.map((run) => callsIn(run, track));
    return { typical: median(counts), least: Math.min(...counts), most: Math.max(...counts) };
  };
  const [was, now] = [countsOf(loop.before), countsOf(loop.after)];
  return {
    loop,
    track,
    beforeNs: median(loop.before.map((run) => costIn(run, track))),
    afterNs: median(loop.after.map((run) => costIn(run, track))),
    beforeCalls: was.typical,
    afterCalls: now.typical,
    isSteady: was.most <= STEADY_COUNTS * was.least && now.most <= STEADY_COUNTS * now.least,
    isIrregular: [...loop.before, ...loop.after].some(({ phase }) => phase.stretchOf(track)?.isIrregular),
    isRecounted: now.least > was.most || now.most < was.least
  };
}
function withoutChanceRepeats(lines) {
  const hasOtherLaps2 = lines[0]?.loop.after.some(({ lapRatio }) => lapRatio !== 1);
  const varying = lines.filter((line) => !line.isSteady || line.isIrregular && (line.isRecounted || hasOtherLaps2));
  return varying.length <= MANY * lines.length ? lines : lines.map((line) => ({ ...line, isSteady: line.isSteady && !line.isIrregular }));
}
var gapIn = (run, gap) => (run.phase.loop?.[gap] ?? 0) * lapsIn(run);
var besideKernels = (run) => gapIn(run, "idleNs") + gapIn(run, "copyNs") - gapIn(run, "overlapNs");
function medians(loop, of) {
  return { beforeNs: median(loop.before.map(of)), afterNs: median(loop.after.map(of)) };
}
var Ledgers = class {
  constructor(loops, rules) {
    this.rules = rules;
    for (const loop of loops) {
      const tracks = /* @__PURE__ */ new Set();
      for (const { phase } of [...loop.before, ...loop.after])
        for (const { track } of phase.stretches) tracks.add(track);
      const lines = withoutChanceRepeats([...tracks].map((track) => lineOf(loop, track)));
      this.byLoop.set(
        loop,
        lines.filter(({ track }) => this.counts(track))
      );
      for (const line of lines) entry(this.byTrack, line.track, () => []).push(line);
    }
  }
  rules;
  byLoop = /* @__PURE__ */ new Map();
  byTrack = /* @__PURE__ */ new Map();
  /** A collective mostly waits, and a kernel with a rule of its own answers to that alone. */
  counts({ name, role }) {
    return role !== "collective" && this.rules.forChange(name, "time")?.kernel === void 0;
  }
  /** Of the kernels that count. */
  ofLoop(loop) {
    return this.byLoop.get(loop) ?? [];
  }
  ofKernel(track) {
    return this.byTrack.get(track) ?? [];
  }
  /** The time of the kernels that count. The others stand at the baseline's, so that a share stays a share of the loop. */
  kernelNs(run) {
    const { phase, reference } = run;
    let total = 0;
    for (const { track, calls, ns } of reference.stretches) {
      if (track.role !== "collective") total += this.counts(track) ? costIn(run, track) : calls * ns;
    }
    for (const { track } of phase.stretches)
      if (!reference.stretchOf(track) && this.counts(track)) total += costIn(run, track);
    return total;
  }
};

// src/compare/match/phases.ts
var Phase = class {
  /** `callsInRun` gives a kernel's calls in the whole run, on all ranks. What ran outside loops has no `loop`. */
  constructor(rank, stretches, callsInRun, loop) {
    this.rank = rank;
    this.stretches = stretches;
    this.callsInRun = callsInRun;
    this.loop = loop;
    for (const stretch of stretches) {
      if (stretch.track.role === "collective") continue;
      this.calls += stretch.calls;
      this.totalNs += timeIn(stretch);
    }
  }
  rank;
  stretches;
  callsInRun;
  loop;
  /** Both leave out collectives, whose time is mostly waiting. */
  calls = 0;
  totalNs = 0;
  latest = 0;
  places;
  /** Runs mostly have the same kernels in the same order, and are gone through side by side, so few need an index. */
  stretchOf(track) {
    const { stretches, latest } = this;
    if (stretches[latest]?.track === track) return stretches[latest];
    const next = (latest + 1) % stretches.length;
    if (stretches[next]?.track !== track) this.places ??= new Map(stretches.map((each, at) => [each.track, at]));
    const place = stretches[next]?.track === track ? next : this.places?.get(track);
    if (place === void 0) return void 0;
    this.latest = place;
    return stretches[place];
  }
};
var timeIn = ({ calls, ns }) => calls * ns;
function loopsIn(view, run, tracks) {
  const trackAt = tracks.in(view);
  return (run.loops ?? []).map((loop) => {
    const { launch, calls, ns } = loop.stretches;
    const trends = new Map(loop.trends?.map((trend) => [trend.stretch, trend]));
    const irregular = new Set(loop.irregular);
    const stretches = launch.map((place, at) => ({
      track: trackAt[place],
      calls: calls[at] ?? 0,
      ns: ns[at] ?? 0,
      launch: view.launch(place),
      trend: trends.get(at),
      isIrregular: irregular.has(at)
    }));
    return new Phase(view.launch(launch[0] ?? 0).rank, stretches, tracks.callsIn(view, run), loop);
  });
}
function firstOfKind(view, run, trackAt) {
  const latestOnRank = /* @__PURE__ */ new Map();
  return run.calls.map((calls, at) => {
    if (calls === 0) return void 0;
    const { rank } = view.launch(at);
    if (!latestOnRank.has(rank) || trackAt[latestOnRank.get(rank) ?? 0] !== trackAt[at]) latestOnRank.set(rank, at);
    return latestOnRank.get(rank);
  });
}
function restOf(view, run, tracks, loops) {
  const trackAt = tracks.in(view);
  const firsts = firstOfKind(view, run, trackAt);
  const [calls, totalNs] = [new Float64Array(firsts.length), new Float64Array(firsts.length)];
  const add = (launch, count, ns) => {
    const first = firsts[launch];
    if (first === void 0) return;
    calls[first] = calls[first] + count;
    totalNs[first] = totalNs[first] + (count * ns || 0);
  };
  run.calls.forEach((count, at) => void add(at, count, steadyNs(run, [at])));
  for (const { stretches } of loops) {
    for (const [at, launch] of stretches.launch.entries())
      add(launch, -(stretches.calls[at] ?? 0), stretches.ns[at] ?? 0);
  }
  const ranks = /* @__PURE__ */ new Map();
  const none = () => [];
  calls.forEach((count, at) => {
    if (firsts[at] !== at) return;
    const [track, launch] = [trackAt[at], view.launch(at)];
    const ofRank = entry(ranks, launch.rank, none);
    const ns = Math.max(0, totalNs[at]) / count;
    if (count > 0) ofRank.push({ track, calls: count, ns, launch, trend: void 0, isIrregular: false });
  });
  return [...ranks].map(([rank, stretches]) => new Phase(rank, stretches, tracks.callsIn(view, run)));
}
function heaviestIn({ stretches }) {
  return maxBy(stretches, (stretch) => stretch.track.role === "compute" ? timeIn(stretch) : 0)?.track;
}

// src/compare/match/timing.ts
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

// src/compare/match/align.ts
var SLACK2 = 8;
var MOST_SURPLUS = 200;
function align(older, newer, score) {
  const surplus = Math.max(-MOST_SURPLUS, Math.min(MOST_SURPLUS, newer.length - older.length));
  const none = { score: 0 };
  const best = [];
  older.forEach((old, at) => {
    const from = Math.max(0, at + Math.min(0, surplus) - SLACK2);
    let diagonal = best[from] ?? none;
    newer.slice(from, at + Math.max(0, surplus) + SLACK2 + 1).forEach((current, step) => {
      const [left = none, above = diagonal] = [best[from + step], best[from + step + 1]];
      const total = diagonal.score + score(old, current);
      const skipping = above.score > left.score ? above : left;
      best[from + step + 1] = total > skipping.score ? { score: total, pair: [old, current], rest: diagonal } : skipping;
      diagonal = above;
    });
  });
  const pairs = [];
  for (let path = best.at(-1); path?.pair; path = path.rest) pairs.push(path.pair);
  return pairs.reverse();
}

// src/compare/match/renames.ts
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
  const closeness2 = (of) => {
    const [a, b] = [of(before, older), of(after, newer)];
    return Math.min(a, b) / (Math.max(a, b) || 1);
  };
  return 0.1 + Number(shareAShape(older, newer)) + closeness2(callsOf) + closeness2(timeOf) + (older.name === newer.name ? 0.05 : 0);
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

// src/compare/match/numbered.ts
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
  return align(older, newer, (a, b) => alikeness2(a.kernel, b.kernel) ** 3 * (a.gap === b.gap ? 1.5 : 1)).map(
    ([a, b]) => [a.kernel, b.kernel]
  );
}

// src/compare/match/kernels.ts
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
  const fingerprintOf2 = ({ name }, isOlder) => codeOf((isOlder ? before : after).profile, name)?.fingerprint;
  stage(fingerprintOf2, mostAlike);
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

// src/stats/levels.ts
var JOBS_IN_A_LEVEL = 5;
var STEP_IN_SDS = 3.5;
var OF_A_KIND = 6;
var REVERSAL_VARIANCE = 0.78;
function scatterOf(centres, expected) {
  const changes = differences(centres);
  const reversals = changes.slice(1).map((out, at) => out * (changes[at] ?? 0) < 0 ? Math.min(Math.abs(out), Math.abs(changes[at] ?? 0)) : 0).sort((a, b) => a - b);
  let count = reversals.length - Math.ceil(reversals.length / 8);
  let squares = reversals.slice(0, count).reduce((sum, size) => sum + size ** 2, 0);
  const scatter = () => Math.sqrt(squares / count / REVERSAL_VARIANCE) || 0;
  for (; (reversals[count] ?? Number.NaN) <= Math.max(STEP_IN_SDS * expected, OF_A_KIND * scatter()); count++) {
    squares += (reversals[count] ?? 0) ** 2;
  }
  return scatter();
}
function findLevels(centres, { noise, smallestStep, allowance }) {
  let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const centre of centres) [lowest, highest] = [Math.min(lowest, centre), Math.max(highest, centre)];
  if (highest - lowest <= smallestStep) return { marks: [], levels: [[...centres.keys()]], scatter: 0 };
  const scatter = scatterOf(centres, noise);
  const tolerance = Math.max(smallestStep, STEP_IN_SDS * Math.max(noise, scatter));
  const marks = [];
  const levels = [[0]];
  for (let at = 1; at < centres.length; at++) {
    const current = levels.at(-1) ?? [];
    const latest = current.slice(-JOBS_IN_A_LEVEL).map((job) => centres[job] ?? 0);
    const [centre = 0, next] = [centres[at], centres[at + 1]];
    const level = median(latest);
    const distance2 = Math.abs(centre - level);
    const follows = Math.abs(centre - (latest.at(-1) ?? 0)) <= smallestStep && isDrifting([...latest, centre], smallestStep);
    const lasts = next !== void 0 && Math.abs(next - centre) < Math.abs(next - level);
    if (distance2 <= tolerance || follows || !lasts && distance2 <= allowance(at, current)) current.push(at);
    else if (lasts || next === void 0) {
      marks[at] = "step";
      levels.push([at]);
    } else marks[at] = "outlier";
  }
  return { marks, levels, scatter };
}
function isDrifting(centres, smallestStep) {
  const changes = differences(centres);
  return changes.length >= 2 && [1, -1].some((sign) => changes.every((change) => sign * change > smallestStep / 10));
}

// src/stats/noise.ts
var MAD_TO_SD = 1.4826;
var CLIP_IN_SDS = 2;
var medianVariance = (n) => n <= 2 ? 1 / n : (Math.PI / 2 - 0.66 / n) / n;
function pooled(groups, centres, limit) {
  let [squares, freedom, isClipped] = [0, 0, false];
  groups.forEach((group, at) => {
    let sum = 0;
    for (const value of group) {
      const residual = value - (centres[at] ?? 0);
      const clipped = Math.min(limit, Math.max(-limit, residual));
      isClipped ||= clipped !== residual;
      sum += clipped;
      squares += clipped ** 2;
    }
    squares -= sum ** 2 / group.length;
    freedom += group.length - 1;
  });
  return { variance: freedom > 0 ? Math.max(0, squares) / freedom : 0, freedom, isClipped };
}
function withinGroups(groups, centres, expected) {
  const first = pooled(groups, centres, CLIP_IN_SDS * expected);
  if (!first.isClipped) return first;
  const distances = groups.flatMap((group, at) => {
    const sizes = group.map((value) => Math.abs(value - (centres[at] ?? 0))).sort((a, b) => a - b);
    return sizes.slice(group.length % 2);
  });
  return pooled(groups, centres, CLIP_IN_SDS * Math.max(expected, MAD_TO_SD * median(distances)));
}
function learnt(prior, observed) {
  const freedom = prior.freedom + observed.freedom;
  const blend = (prior.variance * prior.freedom + observed.variance * observed.freedom) / freedom;
  return { variance: Math.max(blend, observed.variance * observed.freedom / (observed.freedom + 1)), freedom };
}
function sumOf(a, b) {
  const variance = a.variance + b.variance;
  return { variance, freedom: variance ** 2 / (a.variance ** 2 / a.freedom + b.variance ** 2 / b.freedom) || 1 };
}
var times = ({ variance, freedom }, factor) => ({ variance: variance * factor, freedom });

// src/compare/hot.ts
var HOT_SHARE = 0.01;
var LEAST_HOT_SHARE = 1e-3;
var hotShare = (kernels) => Math.max(LEAST_HOT_SHARE, Math.min(HOT_SHARE, 0.5 / kernels));
var leastHotNs = (totals) => hotShare(totals.length) * sumBy(totals, (ns) => ns);

// src/compare/match/partners.ts
var MOSTLY = 0.75;
var NEARLY_ALL = 0.9;
var SAME_SIZE = 0.6;
var WARM_CACHE = 0.35;
var WARM_UP_REACH = 5;
var TRIAL_SHARE = 0.25;
var closeness = (a, b) => Math.min(a, b) / (Math.max(a, b) || 1);
var timeOf2 = (phases) => sumBy(phases, ({ totalNs }) => totalNs);
var nsPerCall = ({ totalNs, calls }) => totalNs / (calls || 1);
function kinship(a, b) {
  let shared = 0;
  for (const { track, calls } of a.stretches) {
    if (track.role !== "collective") shared += Math.min(calls / a.calls, (b.stretchOf(track)?.calls ?? 0) / b.calls);
  }
  return shared;
}
function sizeCloseness(a, b) {
  let least = closeness(nsPerCall(a), nsPerCall(b));
  for (const { track, calls, ns } of a.stretches) {
    if (calls >= a.calls / 4) least = Math.min(least, closeness(ns, b.stretchOf(track)?.ns ?? ns));
  }
  return least;
}
var isAlike = (a, b) => a.loop?.signature === b.loop?.signature;
function areOtherSizes(a, b) {
  return a.stretches.some((was) => {
    const { track } = was;
    const now = b.stretchOf(track);
    if (!now || was.calls < a.calls / 4 || !isReshaped(was, now) || closeness(was.ns, now.ns) > MOSTLY) return false;
    const { slices = [], after } = track.pair ?? {};
    const isKept = ({ launch }) => slices.some(
      (slice) => !slice.isReshaped && slice.shape && shapeKey(slice.shape) === shapeKey(launch) && after && closeness(slice.weight, typicalCalls(after.view, slice.after)) > TRIAL_SHARE
    );
    return isKept(was) && isKept(now);
  });
}
function likeness(a, b) {
  if (!isAlike(a, b) && areOtherSizes(a, b)) return 0;
  const sizes = 0.4 * sizeCloseness(a, b) + 0.1 * closeness(a.calls, b.calls);
  return (0.1 + kinship(a, b) ** 2) * (1 + 0.5 * Number(isAlike(a, b)) + sizes);
}
function inAnyOrder(pairs) {
  const misfit = (some) => sumBy(some, ([a, b]) => 1 - sizeCloseness(a, b));
  const sweeps = groupBy(pairs, ([a, b]) => isAlike(a, b) ? a.loop?.signature : a);
  return [...sweeps.values()].flatMap((sweep) => {
    if (sweep.length === 1) return sweep;
    const [older = [], newer = []] = [0, 1].map(
      (side) => sweep.map((pair) => pair[side]).sort((a, b) => nsPerCall(a) - nsPerCall(b))
    );
    const bySize = older.map((a, at) => [a, newer[at]]);
    return misfit(bySize) < misfit(sweep) / 4 && bySize.every(([a, b]) => kinship(a, b) > MOSTLY) ? bySize : sweep;
  });
}
function partners(reference, loops, withWarmUps = loops) {
  const byRank = groupBy(loops, ({ rank }) => rank);
  const pairs = [...groupBy(reference, ({ rank }) => rank)].flatMap(([rank, older]) => {
    const newer = byRank.get(rank) ?? [];
    const isUnchanged = (a, at) => isAlike(a, newer[at]) && kinship(a, newer[at]) > MOSTLY;
    if (older.length !== newer.length || !older.every(isUnchanged)) return inAnyOrder(align(older, newer, likeness));
    return inAnyOrder(older.map((a, at) => [a, newer[at]]));
  });
  const kept = new Map(pairs.filter(([a, b]) => isAlike(a, b) && kinship(a, b) > MOSTLY));
  const taken = new Set(kept.values());
  const free = groupBy(
    withWarmUps.filter((loop) => !taken.has(loop)),
    ({ loop }) => loop?.signature
  );
  for (const a of reference.filter((each) => !kept.has(each))) {
    const isSame = (b) => !taken.has(b) && kinship(a, b) > MOSTLY && sizeCloseness(a, b) > SAME_SIZE && closeness(a.calls, b.calls) > 0.5;
    const moved = free.get(a.loop?.signature)?.find(isSame);
    if (moved) taken.add(kept.set(a, moved).get(a));
  }
  for (const [a, b] of pairs) if (!kept.has(a) && !taken.has(b)) kept.set(a, b);
  return kept;
}
function isWarmUp(loop, at, loops) {
  return loops.slice(at + 1, at + 1 + WARM_UP_REACH).some((later, between, next) => {
    if (timeOf2(next.slice(0, between)) > 2 * loop.totalNs || later.rank !== loop.rank || later.calls < 1.5 * loop.calls)
      return false;
    const isSameCompany = later.stretches.length === loop.stretches.length && kinship(loop, later) > MOSTLY;
    if (isSameCompany && !isAlike(loop, later)) return false;
    const repeatedNs = sumBy(loop.stretches, (stretch) => {
      const again = later.stretchOf(stretch.track);
      const isSame = again && !isReshaped(stretch, again) && (isSameCompany ? closeness(stretch.ns, again.ns) > NEARLY_ALL : SAME_SIZE * stretch.ns < again.ns && WARM_CACHE * again.ns < stretch.ns);
      return isSame && again.calls > stretch.calls ? timeIn(stretch) : 0;
    });
    return repeatedNs > NEARLY_ALL * loop.totalNs;
  });
}

// src/compare/match/alike-loops.ts
var MAIN_SHARE = 0.1;
function repeats({ typical, runs }) {
  const agreeing = runs.filter((loops) => {
    const found = [...partners(typical, loops)].filter(([a, b]) => closeness(nsPerCall(a), nsPerCall(b)) > MOSTLY);
    return timeOf2(found.map(([a]) => a)) >= MOSTLY * timeOf2(typical);
  });
  return 2 * agreeing.length > runs.length;
}
var byTrack = (phases) => groupBy(
  phases.flatMap(({ stretches }) => stretches),
  ({ track }) => track
);
function hasAbsorbed(phase, partner, elsewhere) {
  if (elsewhere.size === 0) return false;
  const lapRatio = lapRatioOf(phase, partner);
  const movedNs = phase.stretches.flatMap(({ track, calls, ns }) => {
    const extra = calls - (partner.stretchOf(track)?.calls ?? 0) / lapRatio;
    return elsewhere.has(track) && extra > calls / 2 ? extra * ns : [];
  });
  return movedNs.length > 1 && sumBy(movedNs, (ns) => ns) > MAIN_SHARE * phase.totalNs;
}
function hasMovedSeams(own, other) {
  const replaced = byTrack(other.unpaired);
  const movedNs = sumBy(byTrack(own.unpaired), ([track, stretches]) => {
    const [calls = 0, others = 0] = [stretches, replaced.get(track) ?? []].map(
      (all) => sumBy(all, (each) => each.calls)
    );
    const gained = (own.typical[0]?.callsInRun(track) ?? 0) - (other.typical[0]?.callsInRun(track) ?? 0);
    return others < calls / 2 && Math.abs(gained) < (calls - others) / 10 ? sumBy(stretches, timeIn) : 0;
  });
  return movedNs > (1 - MOSTLY) * timeOf2(own.typical);
}
function isRebatched(loop, others) {
  const track = heaviestIn(loop);
  if (!track?.pair?.slices.every((slice) => slice.isReshaped)) return false;
  return !others.some((other) => other.stretchOf(track)) && loop.totalNs > MAIN_SHARE * timeOf2(others);
}
function isCutOtherwise(own, other, pairs) {
  const elsewhere = byTrack(other.unpaired);
  return pairs.some(([loop, partner]) => hasAbsorbed(loop, partner, elsewhere)) || hasMovedSeams(own, other) || own.unpaired.some((loop) => isRebatched(loop, other.typical));
}
function haveAlikeLoops(older, newer, partnerOf) {
  const pairs = [...partnerOf];
  return [older, newer].every((side) => side.typical.length <= 1 || repeats(side)) && !isCutOtherwise(older, newer, pairs) && !isCutOtherwise(
    newer,
    older,
    pairs.map(([a, b]) => [b, a])
  );
}

// src/compare/match/loops.ts
function typicalRun({ runs }) {
  const total = (values) => sumBy(values, (value) => value);
  const sizes = runs.map((run) => ({
    run,
    loops: run.loops?.length ?? 0,
    calls: total(run.calls),
    ns: total(run.totalNs)
  }));
  return sizes.sort((a, b) => a.loops - b.loops || a.calls - b.calls || a.ns - b.ns)[runs.length >> 1]?.run;
}
var present = (runs = []) => runs.filter((run) => run !== void 0);
function pairOf(reference, found) {
  const lapped = found.map(
    (runs) => runs.map((phase) => phase && { phase, reference, lapRatio: lapRatioOf(reference, phase), common: 1 })
  );
  const [before, after] = [present(lapped.at(-2)), present(lapped.at(-1))];
  const shortest = Math.min(...[...before, ...after].map(({ lapRatio }) => lapRatio));
  for (const run of present(lapped.flat())) run.common = shortest / run.lapRatio;
  return { reference, jobs: lapped.slice(0, -1), candidate: lapped.at(-1) ?? [], before, after, isMain: false };
}
function markMain(pairs, went) {
  const gone = groupBy(went, ({ rank }) => rank);
  for (const [rank, ofRank] of groupBy(pairs, ({ reference }) => reference.rank)) {
    const total = timeOf2([...ofRank.map(({ reference }) => reference), ...gone.get(rank) ?? []]);
    const loops = ofRank.filter(({ reference }) => reference.loop);
    const least = total * Math.min(MAIN_SHARE, 0.5 / loops.length);
    const large = loops.filter(({ reference }) => reference.totalNs >= least);
    const leaders = new Set(large.map(({ reference }) => heaviestIn(reference)));
    const looping = new Set(large.flatMap(({ reference }) => reference.stretches.map(({ track }) => track)));
    const ownNs = ({ stretches }) => sumBy(stretches, ({ track, calls, ns }) => looping.has(track) || track.role === "collective" ? 0 : calls * ns);
    for (const pair of ofRank) {
      const { reference } = pair;
      pair.isMain = reference.loop ? reference.stretches.some(({ track, calls }) => leaders.has(track) && 2 * calls >= (reference.loop?.laps ?? 0)) : ownNs(reference) >= total / 2;
    }
  }
}
function pairLoops(history, candidate, tracks, depth, isOneProgram) {
  const views = [...history, candidate];
  const baseline = history.at(-1);
  const isTraced = ({ runs }) => runs.every(({ loops: loops2, serialised }) => loops2 && !serialised);
  const runsOf = (view, at) => at >= history.length - depth ? view.runs : [];
  const loops = new Map(views.flatMap((view, at) => runsOf(view, at).map((run) => [run, loopsIn(view, run, tracks)])));
  const timed = new Map([...loops].map(([run, all]) => [run, all.filter((loop, at) => !isWarmUp(loop, at, all))]));
  const loopsOf = (run) => timed.get(run) ?? [];
  const [typicalBefore, typicalAfter] = [typicalRun(baseline), typicalRun(candidate)];
  const [older, newer] = [loopsOf(typicalBefore), loopsOf(typicalAfter)];
  const typical = partners(older, newer, loops.get(typicalAfter));
  const taken = new Set(typical.values());
  let [went, came] = [older.filter((loop) => !typical.has(loop)), newer.filter((loop) => !taken.has(loop))];
  const isRegular = !(isOneProgram && came.length > 0) && haveAlikeLoops(
    { typical: older, runs: baseline.runs.map(loopsOf), unpaired: went },
    { typical: newer, runs: candidate.runs.map(loopsOf), unpaired: came },
    typical
  );
  const whole = isTraced(baseline) && isTraced(candidate) ? isRegular ? void 0 : "irregular" : "untraced";
  if (whole) [went, came] = [[], []];
  const restIn = (view, run) => restOf(view, run, tracks, !whole && run.loops || []);
  const references = [...whole ? [] : older, ...restIn(baseline, typicalBefore)];
  const found = views.map(
    (view, at) => (whole || isTraced(view) ? runsOf(view, at) : []).map((run) => {
      const ofLoops = whole ? void 0 : partners(older, loopsOf(run), loops.get(run));
      const rests = new Map(restIn(view, run).map((rest) => [rest.rank, rest]));
      return (reference) => reference.loop ? ofLoops?.get(reference) : rests.get(reference.rank);
    })
  );
  const pairs = references.map(
    (reference) => pairOf(
      reference,
      found.map((runs) => runs.map((partnerOf) => partnerOf(reference)))
    )
  ).filter(
    ({ before, after }) => 2 * before.length > baseline.runs.length && 2 * after.length > candidate.runs.length
  );
  markMain(pairs, went);
  const unpairedShapes = /* @__PURE__ */ new Map();
  for (const { track, launch } of [...came, ...went].flatMap(({ stretches }) => stretches)) {
    entry(unpairedShapes, track, () => /* @__PURE__ */ new Set()).add(shapeKey(launch));
  }
  return { loops: pairs, came, unpairedShapes, whole };
}

// src/compare/match/shapes.ts
var launchesOf = (shapes) => shapes.length === 1 && shapes[0]?.launches || shapes.flatMap(({ launches }) => launches);
var timedShapes = ({ view, kernel }) => kernel.shapes.filter(({ launches }) => view.mean("calls", launches) > 0);
function steadyShapes({ view, kernel }, shapes) {
  const ran = callsByRun(view, kernel.launches);
  return shapes.filter(({ launches }) => callsByRun(view, launches).every((calls, run) => calls > 0 || ran[run] === 0)).sort((a, b) => a.firstNs - b.firstNs);
}
function pairShapes(older, newer, mayBeRetuned, distance2) {
  const byKey = new Map(newer.map((shape) => [shapeKey(shape), shape]));
  const equal = older.flatMap((shape) => {
    const counterpart = byKey.get(shapeKey(shape));
    return counterpart ? [[shape, counterpart]] : [];
  });
  if (!mayBeRetuned || older.length !== newer.length || equal.length === older.length) return equal;
  const inOrder2 = (a, b) => a.map((shape, at) => [shape, b[at]]);
  const all = inOrder2(older, newer);
  if (equal.length === 0 || median(all.map(distance2)) < median(equal.map(distance2)) / 2) return all;
  const taken = new Set(equal.flat());
  const left = (shapes) => shapes.filter((shape) => !taken.has(shape));
  return [...equal, ...inOrder2(left(older), left(newer)).filter(([a, b]) => older.indexOf(a) === newer.indexOf(b))];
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
      isReshaped: first?.workgroup !== 0 && newer2.every((each) => each.workgroup !== 0 && !oldKeys.has(shapeKey(each)))
    };
  };
  const [older, newer] = [timedShapes(before), timedShapes(after)];
  const whole = [sliceOf(older, newer, (_, kernel) => kernel.launches)];
  if (older.length === 1 && newer.length === 1) return whole;
  const [steadyOlder, steadyNewer] = [steadyShapes(before, older), steadyShapes(after, newer)];
  const isDynamic = steadyOlder.length < older.length || steadyNewer.length < newer.length;
  const nsOf = ({ view }, { launches }) => view.mean("totalNs", launches) / view.mean("calls", launches);
  const pairs = pairShapes(
    steadyOlder,
    steadyNewer,
    !isDynamic,
    ([a, b]) => Math.abs(Math.log(nsOf(after, b) / nsOf(before, a)))
  );
  if (pairs.length === 0) return whole;
  const slices = pairs.map(([a, b]) => sliceOf([a], [b], (_, kernel) => shapeIn(kernel, shapeKey(a))?.launches ?? []));
  if (!isDynamic) return slices;
  const paired = new Set(pairs.flat());
  const pairedKeys = new Set(pairs.map(([shape]) => shapeKey(shape)));
  const rest = sliceOf(
    older.filter((shape) => !paired.has(shape)),
    newer.filter((shape) => !paired.has(shape)),
    (_, kernel) => launchesOf(kernel.shapes.filter((shape) => !pairedKeys.has(shapeKey(shape))))
  );
  const ranAlways = (view, launches) => callsByRun(view, launches).every((calls) => calls > 0);
  const hasRest = ranAlways(before.view, rest.before) && ranAlways(after.view, rest.after);
  return hasRest ? [...slices, { ...rest, shape: void 0, isReshaped: false }] : slices;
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

// src/compare/match/pairs.ts
function sized(view, kernel) {
  return { view, kernel, calls: typicalCalls(view, kernel.launches), totalNs: typicalTotalNs(view, kernel) };
}
var fingerprintOf = ({ view, kernel }) => codeOf(view.profile, kernel.name)?.fingerprint;
var stemOf = ({ kernel: { name } }) => numberedName(name)?.stem ?? name;
function isRenamed(before, after) {
  if (before.kernel.name === after.kernel.name || stemOf(before) === stemOf(after)) return false;
  return fingerprintOf(before) === void 0 || fingerprintOf(before) !== fingerprintOf(after);
}
function isRebuilt(before, after) {
  const [was, now] = [fingerprintOf(before), fingerprintOf(after)];
  if (was !== void 0 && now !== void 0) return was !== now;
  const [older, newer] = [
    before.view.launch(before.kernel.launches[0] ?? 0),
    after.view.launch(after.kernel.launches[0] ?? 0)
  ];
  const differs = (resource) => (older[resource] ?? newer[resource]) !== (newer[resource] ?? older[resource]);
  return isRenamed(before, after) || RESOURCES.some(differs);
}
function pairKernels(history, candidate, aliases, depth = history.length) {
  const newest = history.at(-1);
  const matches = matchKernels(newest, candidate, aliases);
  const earlierViews = history.slice(0, -1);
  const earlierMatches = [];
  const lightNs = LEAST_HOT_SHARE * sumBy(newest.timedKernels(), ({ launches }) => newest.mean("totalNs", launches));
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
    const first = Math.max(before.totalNs, after.totalNs) < lightNs ? history.length - depth : 0;
    const earlier = earlierViews.map((view, job) => {
      if (job < first) return void 0;
      earlierMatches[job] ??= matchKernels(view, newest, aliases);
      const found = earlierMatches[job].get(counterpart);
      return found && { view, kernel: found };
    });
    const slices = sliceByShape(before, after);
    pairs.push({
      name: kernel.name,
      role: roleOf(kernel.name),
      before,
      after,
      earlier,
      slices,
      isRenamed: isRenamed(before, after),
      isChanged: isRebuilt(before, after) || slices.some(({ isReshaped: isReshaped2 }) => isReshaped2)
    });
  }
  const kept = new Set(matches.values());
  const removed = newest.timedKernels().filter((kernel) => !kept.has(kernel));
  return { pairs, added, removed: removed.map((kernel) => sized(newest, kernel)) };
}
var sideOf = (slices, side) => slices.map((slice) => ({ launches: slice[side], weight: slice.weight }));
var pickedFrom = (slices, { view, kernel }) => slices.map((slice) => ({ launches: slice.pick(view, kernel), weight: slice.weight }));
function nsPerCallByRun({ runs }, groups) {
  const values = runs.map((run) => {
    let total = 0;
    let weights = 0;
    for (const { launches, weight } of groups) {
      total += weight * steadyNs(run, launches);
      weights += weight;
    }
    return total / weights;
  });
  return values.every((ns) => ns > 0) ? values : values.filter((ns) => ns > 0);
}
function perCallValues({ before, after, earlier }, slices) {
  return {
    jobs: earlier.map((located) => located ? nsPerCallByRun(located.view, pickedFrom(slices, located)) : []).concat([nsPerCallByRun(before.view, sideOf(slices, "before"))]),
    candidate: nsPerCallByRun(after.view, sideOf(slices, "after"))
  };
}

// src/compare/match/tracks.ts
var Tracks = class {
  byKernel = /* @__PURE__ */ new Map();
  byLaunch = /* @__PURE__ */ new Map();
  launches = /* @__PURE__ */ new Map();
  constructor({ pairs }) {
    for (const pair of pairs) {
      const track = { name: pair.name, role: pair.role, pair };
      for (const located of pair.earlier) if (located) this.byKernel.set(located.kernel, track);
      this.byKernel.set(pair.before.kernel, track).set(pair.after.kernel, track);
    }
  }
  of(kernel) {
    return entry(this.byKernel, kernel, () => ({ name: kernel.name, role: roleOf(kernel.name) }));
  }
  callsIn(view, run) {
    const index = () => new Map(view.kernels.map((kernel) => [this.of(kernel), kernel.launches]));
    return (track) => sumAt(run.calls, entry(this.launches, view, index).get(track) ?? []);
  }
  /** By launch. */
  in(view) {
    return entry(this.byLaunch, view, () => {
      const tracks = [];
      for (const kernel of view.kernels) for (const at of kernel.launches) tracks[at] = this.of(kernel);
      return tracks;
    });
  }
};

// src/compare/match/sides.ts
var USUAL_DEPTH = 8;
var FEWEST_JOBS_FOR_SCATTER = 4;
var MOST_KERNELS_FOR_SCATTER = 100;
var MOST_SCATTER = 0.02;
var MOST_IN_MEDIANS = 5;
var CLIPPED_AWAY = 1.3;
function runnerScatter(hot) {
  const variances = hot.slice(0, MOST_KERNELS_FOR_SCATTER).map((pair) => {
    const jobs = perCallValues(pair, pair.slices).jobs.flatMap((runs) => runs.length > 0 ? [runs.map(Math.log)] : []);
    const centres = jobs.map(median);
    const ofRuns = withinGroups(jobs, centres, MOST_SCATTER).variance * medianVariance(jobs.at(-1)?.length ?? 1);
    return { ofJobs: scatterOf(centres, MOST_SCATTER) ** 2, ofRuns };
  });
  if (variances.length <= 2) return 0;
  const pooled2 = (of) => {
    const most = MOST_IN_MEDIANS * median(variances.map((each) => each[of]));
    return sumBy(variances, (each) => Math.min(most, each[of])) / variances.length;
  };
  return Math.sqrt(Math.max(0, CLIPPED_AWAY * pooled2("ofJobs") - pooled2("ofRuns")));
}
var cardOf = ({ environment }) => environment.card ?? environment.pciAddress;
function sidesOf(history, candidate, settings, depth = USUAL_DEPTH) {
  const baseline = history.at(-1);
  const pairing = pairKernels(history, candidate, settings.aliases, depth);
  const renamed = pairing.pairs.filter(({ name, before }) => before.kernel.name !== name);
  const rules = new Rules(settings.rules, new Map(renamed.map(({ name, before }) => [name, before.kernel.name])));
  const tracks = new Tracks(pairing);
  const loops = pairLoops(history, candidate, tracks, depth, settings.suite === false);
  const totals = [...pairing.pairs.map(({ before }) => before), ...pairing.removed].filter(({ kernel }) => roleOf(kernel.name) !== "collective").map(({ totalNs }) => totalNs);
  const hotNs = leastHotNs(totals);
  const { job } = candidate.profile;
  return {
    ...pairing,
    ...loops,
    history,
    baseline,
    candidate,
    settings,
    rules,
    tracks,
    ledgers: new Ledgers(loops.loops, rules),
    places: {
      jobs: history.map(({ profile }) => cardOf(profile)),
      candidate: cardOf(candidate.profile),
      isSameSitting: job !== void 0 && baseline.profile.job === job
    },
    scatter: history.length < FEWEST_JOBS_FOR_SCATTER ? 0 : runnerScatter(pairing.pairs.filter(({ before }) => before.totalNs >= hotNs)),
    totalNs: sumBy(totals, (ns) => ns),
    hotNs
  };
}

// src/compare/policy/excuses.ts
var SURELY_QUICKER = 2;
var FEWEST_BENCHMARK_LAPS = 16;
var MODEST = 3;
var REPLACED = "most kernels were replaced, and the run as a whole is no slower";
var isRenamed2 = ({ track }) => track.pair?.isRenamed === true;
var Excuses = class {
  constructor(sides) {
    this.sides = sides;
  }
  sides;
  trades = /* @__PURE__ */ new Map();
  /** The loops whose elapsed time surely fell. */
  quicker = /* @__PURE__ */ new Set();
  all;
  isSlowestRankSlower;
  /** For the kernel of this line, whose calls that were judged lost `ownNs`. */
  ofKernel(line, ownNs = lostIn(line)) {
    const { settings, totalNs } = this.sides;
    const { loop } = line;
    if (settings.suite === true) return void 0;
    if (this.quicker.has(loop)) return "its loop takes less time than before";
    const trade = loop.isMain ? this.tradeIn(loop) : this.tradeInAll();
    const room = settings.threshold / 2 * (trade.replacedNs + (isRenamed2(line) ? 0 : line.beforeNs));
    const lostNs = trade.lostNs + (this.isTouched(line) ? 0 : lostIn(line));
    if (lostNs <= room && lostIn(line) > settings.threshold / 2 * line.beforeNs) {
      return this.tradeIn(loop).hasOverlapGrown ? "it now overlaps other kernels" : "the kernels that changed with it make up for it";
    }
    if (isRenamed2(line) && this.isPartOfAReplacement(loop)) return REPLACED;
    if (line.isRecounted && line.afterCalls < line.beforeCalls && lostIn(line) <= settings.threshold * line.beforeNs)
      return "it runs less often";
    if (this.isSetUp(line) && lostIn(line) < settings.threshold * totalNs)
      return "it is set-up, and a small part of the run";
    const isSmall = ownNs < settings.threshold * loop.reference.totalNs;
    return !line.isSteady && isSmall ? "its calls differ from run to run, so its loop speaks for it" : void 0;
  }
  /** For its kernel time per lap. */
  ofLoop(loop) {
    if (this.quicker.has(loop)) return "the loop takes less time than before";
    if (this.isPartOfAReplacement(loop)) return REPLACED;
    const { ledgers, settings } = this.sides;
    const busy = medians(loop, (run) => ledgers.kernelNs(run) - gapIn(run, "overlapNs"));
    const isHidden = this.tradeIn(loop).hasOverlapGrown && lostIn(busy) <= settings.threshold * busy.beforeNs;
    return isHidden ? "its kernels now overlap" : this.ofRank();
  }
  /** A job waits for its slowest rank, so the others may take over some of its work. */
  ofRank() {
    const { loops, ledgers, settings } = this.sides;
    const ranks = [...groupBy(loops, ({ reference }) => reference.rank).values()];
    if (ranks.length === 1) return void 0;
    if (this.isSlowestRankSlower === void 0) {
      const totals = ranks.map((ofRank) => ofRank.map((loop) => medians(loop, (run) => ledgers.kernelNs(run))));
      const slowest = (side) => Math.max(...totals.map((each) => sumBy(each, (loop) => loop[side])));
      this.isSlowestRankSlower = slowest("afterNs") > (1 + settings.threshold) * slowest("beforeNs");
    }
    return this.isSlowestRankSlower ? void 0 : "the slowest rank is no slower";
  }
  /** Another data type or library replaces the kernels of every loop at once, and some loops gain as others lose a little. */
  isPartOfAReplacement(loop) {
    const { settings, totalNs } = this.sides;
    const all = this.tradeInAll();
    const isModest = this.tradeIn(loop).lostNs <= MODEST * settings.threshold * loop.reference.totalNs;
    return settings.suite !== true && isModest && all.replacedNs > totalNs / 2 && all.lostNs <= settings.threshold / 2 * totalNs;
  }
  tradeInAll() {
    const sum = (of) => sumBy(this.sides.loops, (loop) => this.tradeIn(loop)[of]);
    this.all ??= { lostNs: sum("lostNs"), replacedNs: sum("replacedNs") };
    return this.all;
  }
  isSetUp({ loop, track }) {
    const { loops } = this.sides;
    if (loop.isMain) return false;
    if (this.sides.ledgers.ofKernel(track).some((other) => other.loop.isMain && heaviestIn(other.loop.reference) === track))
      return false;
    const laps = loop.reference.loop?.laps;
    const mayBeBenchmark = laps !== void 0 && laps >= FEWEST_BENCHMARK_LAPS && track.pair?.slices.length === 1;
    return laps === void 0 || !mayBeBenchmark && loops.indexOf(loop) < loops.findIndex(({ isMain }) => isMain);
  }
  isTouched(line) {
    const { threshold } = this.sides.settings;
    if (line.isRecounted || isRenamed2(line)) return line.isSteady;
    const change = lostIn(line) / line.beforeNs;
    const isRetuned = line.track.pair?.isChanged === true;
    return line.isSteady && (change > threshold || change < (isRetuned ? 0 : -SURELY_QUICKER * threshold));
  }
  tradeIn(loop) {
    return entry(this.trades, loop, () => {
      const { ledgers, settings } = this.sides;
      const touched = ledgers.ofLoop(loop).filter((line) => this.isTouched(line));
      const overlapGained = lostIn(medians(loop, (run) => gapIn(run, "overlapNs")));
      const hasOverlapGrown = overlapGained > settings.threshold * loop.reference.totalNs;
      return {
        lostNs: sumBy(touched, lostIn) - (hasOverlapGrown ? overlapGained : 0),
        replacedNs: sumBy(
          touched,
          (line) => isRenamed2(line) || line.afterCalls < line.beforeCalls ? line.beforeNs : 0
        ),
        hasOverlapGrown
      };
    });
  }
};

// src/stats/student.ts
var MOST_FREEDOM = 200;
function tailAt(angle, freedom) {
  const isOdd = freedom % 2 === 1;
  const cos = Math.cos(angle);
  let [sum, term] = [0, isOdd ? cos : 1];
  for (let power = Number(isOdd); power <= freedom - 2; power += 2) {
    sum += term;
    term *= cos * cos * (power + 1) / (power + 2);
  }
  const inside = isOdd ? 2 / Math.PI * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
  return (1 - inside) / 2;
}
var known = /* @__PURE__ */ new Map();
function wholeQuantile(tail, freedom) {
  const angle = () => bisect((each) => tailAt(each, freedom) - tail, 0, Math.PI / 2, 100, 1e-12);
  return entry(
    entry(known, tail, () => /* @__PURE__ */ new Map()),
    freedom,
    () => Math.sqrt(freedom) * Math.tan(angle())
  );
}
function tQuantile(tail, freedom) {
  const bounded = Math.min(MOST_FREEDOM, Math.max(1, freedom));
  const lower = Math.floor(bounded);
  const between = (1 / lower - 1 / bounded) * lower * (lower + 1);
  return wholeQuantile(tail, lower) ** (1 - between) * wholeQuantile(tail, lower + 1) ** between;
}

// src/stats/estimate.ts
var WEIGHTS = { run: 6, day: 8, machine: 2 };
var SAME_SITTING = 0.6;
var WITHOUT_THE_ODD = 20;
function betweenJobs({ levels }, centres, machines, isSame) {
  let [squares, freedom] = [0, 0];
  for (const level of levels) {
    const latest = /* @__PURE__ */ new Map();
    level.forEach((job, at) => {
      const machine = machines[job];
      const other = isSame ? latest.get(machine) : level[at - 1];
      if (machine !== void 0) latest.set(machine, job);
      if (other === void 0 || !isSame && machine !== void 0 && machines[other] === machine) return;
      squares += ((centres[job] ?? 0) - (centres[other] ?? 0)) ** 2 / 2;
      freedom++;
    });
  }
  return { variance: squares / (freedom || 1), freedom };
}
function estimate(series, smallestStep) {
  const { prior, places } = series;
  const jobs = [];
  const runs = [];
  series.jobs.forEach((values, job) => {
    if (values.length > 0 && jobs.push(job)) runs.push(values.map(Math.log));
  });
  if (jobs.length === 0 || series.candidate.length === 0) return void 0;
  const candidate = series.candidate.map(Math.log);
  const [centres, after] = [runs.map(median), median(candidate)];
  const machines = jobs.map((job) => places.jobs[job]);
  const newest = jobs.length - 1;
  const observed = withinGroups([...runs, candidate], [...centres, after], prior.run);
  const runNoise = learnt({ variance: prior.run ** 2, freedom: WEIGHTS.run }, observed);
  const ofRuns = runNoise.variance * medianVariance(runs[newest]?.length ?? 1);
  const isOneMachine = machines.every((machine) => machine !== void 0 && machine === machines[0]);
  const isDeliberate = (job) => job === newest && series.isNewestDeliberate?.() === true;
  const isNewTo = (level2, job) => machines[job] !== void 0 && level2.every((other) => machines[other] !== machines[job]);
  const found = findLevels(centres, {
    noise: Math.sqrt((isOneMachine ? prior.day : prior.machine) ** 2 + ofRuns),
    smallestStep,
    allowance: (job, level2) => isNewTo(level2, job) && !isDeliberate(job) ? prior.odd + 4 * prior.machine : 0
  });
  const centresOf = (level2) => level2.map((job) => centres[job] ?? 0);
  const latestOf = (level2 = []) => level2.slice(-JOBS_IN_A_LEVEL);
  const isSameSitting = places.isSameSitting === true && jobs[newest] === series.jobs.length - 1;
  const latest = latestOf(found.levels.at(-1));
  const isMoving = isDrifting(centresOf(latestOf(found.levels.flat())), smallestStep) && isOneMachine;
  const current = isSameSitting || isMoving ? [newest] : latest;
  const here = current.filter((job) => places.candidate !== void 0 && machines[job] === places.candidate);
  const isSameMachine = isSameSitting || here.length > 0;
  const level = here.length > 0 ? here : current;
  const before = median(centresOf(level));
  const levelRuns = level.flatMap((job) => runs[job] ?? []);
  const between = betweenJobs(found, centres, machines, isSameMachine);
  const kind = isSameMachine ? "day" : "machine";
  const jobNoise = learnt(
    { variance: prior[kind] ** 2, freedom: WEIGHTS[kind] },
    { ...between, variance: Math.max(0, between.variance - ofRuns) }
  );
  const previous = median(centresOf(latestOf(found.levels.at(-2))));
  const isUnconfirmed = found.marks[newest] === "step" && before > previous && !isSameSitting && !isDeliberate(newest);
  return {
    marks: found.marks,
    levels: found.levels,
    scatter: found.scatter,
    jobs,
    centres,
    before,
    after,
    surestChange: (candidate.length === 2 ? Math.min(...candidate) : after) - (levelRuns.length === 2 ? Math.max(...levelRuns) : before),
    ownChange: after - (centres[newest] ?? 0) + 2 * found.scatter,
    earlierLevel: isUnconfirmed ? previous : void 0,
    runs: { before: levelRuns.length, after: candidate.length },
    isSameSitting,
    runNoise: { variance: runNoise.variance, freedom: runNoise.freedom, observed: observed.freedom },
    jobNoise: times(jobNoise, (isSameSitting ? SAME_SITTING ** 2 : 1) * (1 + medianVariance(level.length))),
    odd: isSameMachine ? 0 : prior.odd
  };
}
function errorOf({ runNoise, jobNoise, runs }, runShare = medianVariance(runs.after)) {
  return sumOf(times(runNoise, runShare + medianVariance(runs.before)), jobNoise);
}
var quantileOf = ({ variance, freedom }, tail) => Math.sqrt(variance) * tQuantile(tail, freedom);
function marginOf(found, tail, runShare) {
  const heavy = quantileOf(errorOf(found, runShare), tail);
  if (heavy <= found.odd || found.odd === 0) return heavy;
  const jobNoise = { ...found.jobNoise, freedom: found.jobNoise.freedom + WITHOUT_THE_ODD };
  return Math.min(heavy, Math.hypot(found.odd, quantileOf(errorOf({ ...found, jobNoise }, runShare), tail)));
}
function driftOf({ levels, centres, after }) {
  const at = (job) => centres[job ?? 0] ?? 0;
  const inHistory = levels.reduce((sum, level) => sum + at(level.at(-1)) - at(level[0]), 0);
  return { change: inHistory + after - at(levels.at(-1)?.at(-1)), inHistory, since: levels[0]?.[0] ?? 0 };
}

// src/compare/questions/answer.ts
function widened(prior, { scatter, places: { jobs } }) {
  if (scatter <= prior.day) return prior;
  const isOneCard = jobs.every((card) => card === jobs[0]);
  return {
    ...prior,
    day: Math.max(prior.day, isOneCard ? scatter : scatter / 2),
    machine: Math.max(prior.machine, scatter)
  };
}
function measured(sides, values, prior, hasChanged) {
  const isNewestDeliberate = () => sides.baseline.profile.accepted === true || hasChanged?.() === true;
  const series = {
    jobs: values.jobs,
    candidate: values.candidate,
    prior: widened(prior, sides),
    places: sides.places,
    isNewestDeliberate
  };
  const found = estimate(series, Math.log1p(sides.settings.threshold));
  return found && { values, estimate: found, isScant: prior.isScant };
}
var changeOf = ({ estimate: { before, after } }) => Math.expm1(after - before);
function changeBetween(before, after) {
  return { before, after, change: before === 0 ? void 0 : after / before - 1 };
}

// src/compare/policy/decide.ts
var ERROR_RATE = 0.03;
var DOUBT_RATE = 0.05;
var LIGHT_TAILS = 30;
var VERY_MANY_TESTS = 50;
var REPEATED_LOOKS = 1.5;
var LEAST_WEAK_EVIDENCE = Math.log(1.15);
var REACH = 1.5;
var KNOWN_NOISE = 2;
var USUAL_RUNS = 3;
var tailFor = (rate, tests) => rate / (tests * Math.max(1, tests / VERY_MANY_TESTS));
function decide({ estimate: estimate2, isScant }, threshold, tests, maxRuns = 1) {
  const { before, after, runs, runNoise, earlierLevel = before } = estimate2;
  const least = Math.log1p(threshold);
  const isSingle = (count, ofBaseline = runs.before) => runNoise.variance > 0 && Math.min(count, ofBaseline) === 1;
  const barAt = (count, ofBaseline = runs.before) => Math.max(
    least,
    isSingle(count, ofBaseline) || isScant ? LEAST_WEAK_EVIDENCE : 0,
    marginOf(estimate2, tailFor(ERROR_RATE, tests), REPEATED_LOOKS * medianVariance(count))
  );
  const bought = (count) => count === 1 ? Math.min(maxRuns, USUAL_RUNS) : count;
  const error = errorOf(estimate2);
  const bar = barAt(runs.after);
  const plainMargin = (tail) => quantileOf({ variance: error.variance, freedom: LIGHT_TAILS }, tail);
  const doubtBar = Math.max(least, Math.min(bar, plainMargin(tailFor(DOUBT_RATE, tests))));
  const change = after - before;
  const isOwn = change > least && estimate2.ownChange > least / 2;
  const isAboveEarlierLevel = earlierLevel < before && after - earlierLevel > doubtBar;
  let outcome = "unchanged";
  if (isOwn && estimate2.surestChange > bar && !(isScant && isSingle(runs.after))) outcome = "slower";
  else if (isOwn && change > doubtBar || isAboveEarlierLevel) outcome = "doubtful";
  else if (isOwn && tests <= VERY_MANY_TESTS && change > plainMargin(DOUBT_RATE)) outcome = "noticeable";
  else if (earlierLevel - after > bar) outcome = "faster";
  const ofRuns = Math.sqrt(runNoise.variance * medianVariance(runs.after));
  const couldBlock = change + REACH * ofRuns > barAt(Math.max(runs.after, maxRuns));
  const couldClear = outcome === "doubtful" && !isAboveEarlierLevel && change - REACH * ofRuns < doubtBar;
  const restsOnOneRun = runs.after === 1 && (outcome === "slower" || outcome === "doubtful" || runNoise.observed < KNOWN_NOISE);
  const margin = marginOf(estimate2, 0.025);
  const inOneSitting = quantileOf(times(runNoise, 2 * medianVariance(USUAL_RUNS)), tailFor(ERROR_RATE, tests));
  return {
    outcome,
    change: Math.expm1(change),
    interval: [Math.expm1(change - margin), Math.expm1(change + margin)],
    detectable: Math.expm1(barAt(bought(runs.after), estimate2.isSameSitting ? bought(runs.before) : runs.before)),
    isAboveEarlierLevel,
    isUnsettled: restsOnOneRun || outcome !== "slower" && (couldBlock || couldClear),
    looksSlower: after - earlierLevel > Math.max(least, inOneSitting) - least / 2
  };
}

// src/compare/questions/priors.ts
var KERNEL = { run: 4e-3, dispatch: 0.015, day: 4e-3, machine: 7e-3 };
var ODD = { card: 0.082, host: 0.3 };
var KERNEL_NS = { run: 100, dispatch: 300, day: 50, machine: 100 };
var HOST = { run: 0.05, day: 0.04, machine: 0.05 };
var LAUNCH_NS = 2e3;
var SCANT_DISPATCHES = 5;
var SCANT_NS = 1e5;
function kernelPrior(nsPerCall2, dispatches) {
  const of = (part) => Math.sqrt(KERNEL[part] ** 2 + (KERNEL_NS[part] / nsPerCall2) ** 2);
  return {
    run: Math.sqrt(of("run") ** 2 + of("dispatch") ** 2 / dispatches),
    day: of("day"),
    machine: of("machine"),
    odd: ODD.card,
    isScant: dispatches <= SCANT_DISPATCHES && nsPerCall2 < SCANT_NS
  };
}
var hostShare = (waitingNs, dispatches, elapsedNs) => Math.min(1, (waitingNs + dispatches * LAUNCH_NS) / elapsedNs);
function withHost(prior, share) {
  const of = (part) => Math.hypot((1 - share) * prior[part], share * HOST[part]);
  return {
    ...prior,
    run: of("run"),
    day: of("day"),
    machine: of("machine"),
    odd: (1 - share) * prior.odd + share * ODD.host
  };
}
function withOtherLaps(prior, { before, after }, weight = 1) {
  const runs = [...before, ...after];
  const error = runs.some(hasOtherLaps) ? weight * Math.max(...runs.map(({ phase }) => phase.loop?.lapError ?? 0)) : 0;
  return error === 0 ? prior : { ...prior, day: Math.hypot(prior.day, 2 * error), machine: Math.hypot(prior.machine, error) };
}
var once = (noise) => ({ run: 0, day: noise, machine: noise, odd: 0 });
var COUNTER_PRIORS = {
  exact: once(1e-3),
  cache: once(0.015),
  timed: once(0.015),
  cycles: once(0.08)
};
var FIGURE_PRIOR = { run: 8e-3, day: 6e-3, machine: 0.01, odd: ODD.card };
var WALL_TIME_PRIOR = { run: 0.03, day: 0.03, machine: 0.03, odd: ODD.host };

// src/compare/work/quantities.ts
function quantitiesOf(call, view) {
  const derived = view.metricsOf(call);
  const read = readerOf(call.counters);
  const get = (name) => {
    if (!isMetric(name)) return read(name.endsWith("_sum") || call.counters.has(name) ? name : `${name}_sum`);
    if (name === "ldsConflictsPerAccess" && derived.figures.ldsBytes === 0) return 0;
    return Number.isFinite(derived.figures[name]) ? derived.figures[name] : Number.NaN;
  };
  return { limiter: derived.limiter, occupancyLimit: derived.occupancyLimit, call, get };
}
function sharedWith(call, other) {
  const isShared = (name) => other.counters.has(name) || other.counters.has(`${name}_sum`) || other.counters.has(name.replace(/_sum$/, ""));
  const knowsAgprs = other.resources.agprs !== void 0 || call.resources.agprs === void 0;
  if (knowsAgprs && [...call.counters.keys()].every(isShared)) return call;
  const counters = new Map([...call.counters].filter(([name]) => isShared(name)));
  return { ...call, counters, resources: knowsAgprs ? call.resources : { ...call.resources, agprs: void 0 } };
}

// src/compare/work/watched.ts
var SOME_BYTES = 4096;
var SOME_POINTS = 5;
var WATCHED = {
  scratchBytes: { kind: "work" },
  ldsConflictsPerAccess: { kind: "work", least: 0.05 },
  SQ_LDS_BANK_CONFLICT: { kind: "work", least: 64, standsInFor: "ldsConflictsPerAccess" },
  hbmBytes: { kind: "work", least: SOME_BYTES },
  FETCH_SIZE: { kind: "work", least: 4, standsInFor: "hbmBytes" },
  WRITE_SIZE: { kind: "work", least: 4, standsInFor: "hbmBytes" },
  l2Bytes: { kind: "work", least: SOME_BYTES },
  l1Bytes: { kind: "work", least: SOME_BYTES },
  ldsBytes: { kind: "work", least: SOME_BYTES },
  SQ_INSTS_LDS: { kind: "work", standsInFor: "ldsBytes" },
  flops: { kind: "work" },
  SQ_INSTS_VALU: { kind: "work" },
  SQ_INSTS_VMEM: { kind: "work" },
  // Scalar instructions issue beside the vector ones, so more of them usually cost nothing.
  SQ_INSTS_SALU: { kind: "clue" },
  activeLanes: { kind: "limit", least: 1 },
  occupancy: { kind: "limit" },
  l2HitPercent: { kind: "hint", least: SOME_POINTS },
  l1HitPercent: { kind: "hint", least: SOME_POINTS },
  coalescingPercent: { kind: "hint", least: 1 },
  vgprs: { kind: "hint" },
  ldsPerWorkgroup: { kind: "hint" }
};
var MOST_PICKED_COUNTERS = 100;
var BUILT_IN_SET = /\b(auto|full|roofline)(?![\w./])/;
var isUnwatched = (name) => !Object.hasOwn(WATCHED, name);
var mayBePicked = remembered((name) => /^(?!GRBM_)[A-Z]/.test(name) && isUnwatched(name));
var namedIn = remembered((setting) => setting.split(/[\s,]+/).filter(isUnwatched));
function pickedCounters(collected, setting = "auto", isOwnMeasurement = false) {
  const areAllPicked = collected.size <= MOST_PICKED_COUNTERS && !(isOwnMeasurement && BUILT_IN_SET.test(setting));
  const named = namedIn(setting).filter((name) => collected.has(name));
  return areAllPicked ? [...named, ...[...collected.keys()].filter(mayBePicked)] : named;
}
var watchOf = (name) => WATCHED[name] ?? {
  kind: describeQuantity(name).noise === "exact" && /^(TCP|SQ_INSTS)_(?!MFMA|VALU_MFMA)/.test(name) ? "work" : "hint"
};

// src/compare/work/left-out.ts
var hasGaps = ({ before, after }) => [before, after].some(
  ({ view }) => view.profile.passes.some(({ counters }) => Object.values(counters).some(({ dispatches }) => dispatches))
);
var callsOf2 = ({ before, after }, slice) => [
  before.view.averageCall([{ launches: slice.before, weight: 1 }]),
  after.view.averageCall([{ launches: slice.after, weight: 1 }])
];
function evenlyCounted(views, slices) {
  if (slices.length < 2 || !hasGaps(views)) return slices;
  const calls = slices.map((slice) => callsOf2(views, slice));
  const inBoth = new Set(
    calls.flatMap(([was, now]) => [...was.counters.keys()].filter((name) => now.counters.has(name)))
  );
  const even = calls.map(
    ([was, now]) => [...inBoth].every((name) => was.counters.has(name) === now.counters.has(name))
  );
  return even.includes(true) ? slices.filter((_, at) => even[at]) : slices;
}
function asCollected({ profile }, launches, call, other) {
  const counters = new Map(call.counters);
  for (const pass of profile.passes.filter(({ calls }) => launches.some((at) => calls[at]))) {
    for (const [name, { dispatches }] of Object.entries(pass.counters)) {
      if (!dispatches || counters.has(name)) continue;
      if (other.counters.has(name) || !dispatches.some(Boolean)) counters.set(name, 1);
    }
  }
  return { ...call, counters };
}
function leftOutOf(views, slice) {
  const { before, after } = views;
  const [was, now] = callsOf2(views, slice);
  const [older, newer] = [
    asCollected(before.view, slice.before, was, now),
    asCollected(after.view, slice.after, now, was)
  ];
  if (older.counters.size + newer.counters.size === was.counters.size + now.counters.size) return [];
  const asked = quantitiesOf(sharedWith(newer, older), after.view);
  const known2 = quantitiesOf(sharedWith(now, was), after.view);
  return [...Object.keys(WATCHED), ...asked.call.counters.keys()].filter((metric) => {
    const { kind, standsInFor } = watchOf(metric);
    if (kind !== "work" || standsInFor && !Number.isNaN(asked.get(standsInFor))) return false;
    return Number.isNaN(known2.get(metric)) && !Number.isNaN(asked.get(metric));
  });
}
function leftOutWork(views, slices) {
  return hasGaps(views) ? [...new Set(slices.flatMap((slice) => leftOutOf(views, slice)))] : [];
}

// src/compare/work/compare.ts
var quantitiesAt = ({ view }, groups, other) => quantitiesOf(sharedWith(view.averageCall(groups), other.call), view);
function bothSides({ before, after }, slices) {
  const counted = slices.filter(
    (slice) => before.view.counters.covers(slice.before) && after.view.counters.covers(slice.after)
  );
  const used = counted.length > 0 ? evenlyCounted({ before, after }, counted) : slices;
  const [was, newer] = [before.view.averageCall(sideOf(used, "before")), after.view.averageCall(sideOf(used, "after"))];
  const older = counted.length === 0 && was.counters.size > 0 ? { ...was, counters: /* @__PURE__ */ new Map() } : was;
  return [quantitiesOf(sharedWith(older, newer), before.view), quantitiesOf(sharedWith(newer, older), after.view)];
}
var MOST_JOBS_FOR_NOISE = 8;
function ruledMetrics({ rules, settings }, name) {
  const thresholds = /* @__PURE__ */ new Map();
  for (const metric of rules.metricsFor(name)) {
    const rule = rules.forChange(name, metric);
    if (!TRACED_QUANTITIES.includes(metric) && rule?.level !== "ignore")
      thresholds.set(metric, rule?.threshold ?? settings.threshold);
  }
  return thresholds;
}
function withCountedBaseline(pair, slices) {
  const isCounted = (located) => located && located.view.profile.passes.length > 0 && located.view.counters.covers(located.kernel.launches);
  const at = isCounted(pair.before) || !isCounted(pair.after) ? -1 : pair.earlier.findLastIndex(isCounted);
  const older = pair.earlier[at];
  if (!older) return [pair, slices];
  const theirs = slices.map((slice) => ({ ...slice, before: slice.pick(older.view, older.kernel) }));
  return [{ ...pair, before: { ...pair.before, ...older }, earlier: pair.earlier.slice(0, at) }, theirs];
}
function workOf(sides, pair, slices) {
  return compareWork(sides, ...withCountedBaseline(pair, slices));
}
function compareWork(sides, pair, slices) {
  const { settings } = sides;
  const thresholds = ruledMetrics(sides, pair.name);
  const [before, after] = bothSides(pair, slices);
  const leftOut = settings.judge === "work" ? leftOutWork(pair, slices) : [];
  const work = { before, after, worse: [], missing: [], leftOut };
  let earlier;
  const isBeyondNoise = (metric, threshold) => {
    const { worse, noise } = describeQuantity(metric);
    earlier ??= pair.earlier.slice(-MOST_JOBS_FOR_NOISE).flatMap((located) => located ? quantitiesAt(located, pickedFrom(slices, located), after) : []);
    const asCost = (each) => [each.get(metric)].filter((value) => value > 0).map((value) => worse === "higher" ? value : 1 / value);
    const values = { jobs: [...earlier, before].map(asCost), candidate: asCost(after) };
    const places = { jobs: values.jobs.map(() => "any"), candidate: "any" };
    const series = { ...values, prior: COUNTER_PRIORS[noise], places, isNewestDeliberate: () => true };
    const found = before.get(metric) > 0 ? estimate(series, Math.log1p(settings.threshold)) : void 0;
    return !found || decide({ values, estimate: found }, threshold, 1).outcome === "slower";
  };
  const check = (metric) => {
    const asked = thresholds.get(metric);
    const [was, now] = [before.get(metric), after.get(metric)];
    if (asked !== void 0 && Number.isNaN(was + now)) {
      const { view, kernel } = pair.after;
      work.missing.push({ metric, isOwn: Number.isNaN(quantitiesOf(view.callOf(kernel), view).get(metric)) });
    }
    if (was === now || Number.isNaN(was + now)) return;
    const { kind, least = 0, standsInFor } = watchOf(metric);
    if (asked === void 0 && standsInFor && !Number.isNaN(after.get(standsInFor))) return;
    const threshold = asked ?? settings.threshold;
    const loss = describeQuantity(metric).worse === "higher" ? now - was : was - now;
    const isLarge = loss > Math.max(asked === void 0 ? least : 0, threshold * Math.abs(was));
    if (isLarge && isBeyondNoise(metric, threshold)) work.worse.push({ metric, before: was, after: now, kind });
  };
  for (const metric in WATCHED) check(metric);
  const picked = work.worse.length === 0 ? pickedCounters(after.call.counters, settings.counters, pair.after.view.profile.measuredAt !== void 0) : [];
  const differing = picked.filter((name) => before.call.counters.get(name) !== after.call.counters.get(name));
  for (const metric of /* @__PURE__ */ new Set([...differing, ...thresholds.keys()]))
    if (!Object.hasOwn(WATCHED, metric)) check(metric);
  return work;
}
function hasOtherCounts(sides, pair) {
  const { before, after, worse } = workOf(sides, pair, pair.slices);
  const { threshold } = sides.settings;
  const differs = (name) => Math.abs(after.get(name) - before.get(name)) > threshold * before.get(name);
  return worse.length > 0 || [...after.call.counters.keys()].some((name) => differs(name) && describeQuantity(name).noise === "exact");
}
var settlesDoubt = ({ metric, kind }) => (kind === "work" || kind === "limit") && describeQuantity(metric).noise === "exact";
function changedInNewest({ before, earlier, slices }) {
  const previous = earlier.at(-1);
  if (!previous) return false;
  const newest = quantitiesOf(before.view.averageCall(sideOf(slices, "before")), before.view);
  const older = quantitiesAt(previous, pickedFrom(slices, previous), newest);
  const differs = (metric) => Math.abs(Math.log((newest.get(metric) + 1) / (older.get(metric) + 1))) > 0.02;
  return older.call.workgroup !== newest.call.workgroup || typicalCalls(previous.view, previous.kernel.launches) !== before.calls || previous.kernel.shapes[0]?.grid !== before.kernel.shapes[0]?.grid || Object.keys(WATCHED).some((metric) => describeQuantity(metric).noise === "exact" && differs(metric));
}

// src/compare/causes/loop.ts
var MOST_CAUSES = 3;
var LEAST_SHARE = 0.1;
function lossOf(loop, times2, text, kernel) {
  const laps = loop.reference.loop?.laps ?? 1;
  return {
    metric: "time",
    text,
    kernel,
    before: times2.beforeNs / laps,
    after: times2.afterNs / laps,
    lostNs: lostIn(times2)
  };
}
function lossOfKernel(line) {
  const isMoreOften = line.isRecounted && line.afterCalls > line.beforeCalls;
  const text = line.beforeCalls === 0 ? "a new kernel" : isMoreOften ? "more launches" : "more time";
  return lossOf(line.loop, line, text, line.track.name);
}
function largest(losses) {
  const all = sumBy(losses, ({ lostNs }) => Math.max(0, lostNs));
  return losses.filter(({ lostNs }) => lostNs > LEAST_SHARE * all).sort((a, b) => b.lostNs - a.lostNs).slice(0, MOST_CAUSES).map(({ lostNs: _, ...cause }) => cause);
}
function kernelCauses(lines) {
  const causes = largest(lines.map(lossOfKernel));
  return causes.length > 0 ? causes : [{ metric: "time", text: "many kernels are each a little slower" }];
}
function gapCauses(loop, lines) {
  const of = (gap, text) => lossOf(
    loop,
    medians(loop, (run) => gapIn(run, gap)),
    text
  );
  const overlap = of("overlapNs", "less overlap between kernels");
  return largest([
    of("idleNs", "more idle time, in which the GPU waits for the host"),
    of("copyNs", "more time in copies that no kernel hides"),
    { ...overlap, lostNs: -overlap.lostNs },
    ...lines.map(lossOfKernel)
  ]);
}

// src/compare/questions/lap-time.ts
var FEWEST_LAPS_FOR_ELAPSED = 6;
var lapsOf = ({ reference }) => reference.loop?.laps ?? 1;
function perLap(loop, of) {
  const valuesOf = (runs) => runs.flatMap((run) => run ? of(run) / lapsOf(loop) : []).filter((ns) => ns > 0);
  return { jobs: loop.jobs.map(valuesOf), candidate: valuesOf(loop.candidate) };
}
function priorOf({ reference: { stretches, totalNs } }) {
  const mean = { run: 0, day: 0, machine: 0, odd: 0, scant: 0 };
  for (const { track, calls, ns } of stretches) {
    if (track.role === "collective" || ns === 0) continue;
    const [prior, share] = [kernelPrior(ns, calls), calls * ns / totalNs];
    for (const part of ["run", "day", "machine", "odd"]) mean[part] += share * prior[part];
    mean.scant += share * Number(prior.isScant);
  }
  return { ...mean, isScant: mean.scant > 0.5 };
}
function hostShareOf(loop) {
  const { calls, totalNs } = loop.reference;
  const waitingNs = medians(loop, (run) => gapIn(run, "idleNs") + gapIn(run, "copyNs")).beforeNs;
  return hostShare(waitingNs, calls, totalNs + medians(loop, besideKernels).beforeNs);
}
function hasMeaningfulTotal({ ledgers, settings, whole }, loop) {
  if (loop.reference.loop) return true;
  const unsteadyNs = sumBy(ledgers.ofLoop(loop), ({ isSteady, beforeNs }) => isSteady ? 0 : beforeNs);
  return settings.suite === false || settings.suite === "auto" && (whole === "irregular" || !(unsteadyNs > loop.reference.totalNs / 2));
}
function askLapTime(sides, excuses, loop) {
  const { ledgers, rules, settings } = sides;
  const rule = rules.forChange(null, "time");
  if (!loop.isMain || rule?.level === "ignore" || !hasMeaningfulTotal(sides, loop)) return { loop };
  const { reference } = loop;
  const lines = ledgers.ofLoop(loop);
  const prior = withOtherLaps(priorOf(loop), loop);
  const hasChanged = () => {
    const [previous, newest] = loop.jobs.slice(-2).map((runs) => runs.find(Boolean)?.phase.calls);
    return previous !== newest || lines.some(({ track, beforeNs }) => beforeNs >= sides.hotNs && track.pair && changedInNewest(track.pair));
  };
  const isRescaled = !reference.loop && loop.after.some(({ lapRatio }) => lapRatio !== 1);
  const subject = {
    kind: "slower",
    kernel: null,
    loop: reference.loop && heaviestIn(reference)?.name,
    rank: reference.rank,
    rescaled: isRescaled || void 0
  };
  const common = { weight: lapsOf(loop), rule, family: "whole" };
  const isAlone = lines.length === 1 && !lines[0]?.isRecounted && lines[0]?.track.role === "compute" && sides.loops.at(-1)?.reference.rank === sides.loops[0]?.reference.rank && reference.rank === 0;
  const ofKernels = isAlone ? void 0 : measured(
    sides,
    perLap(loop, (run) => ledgers.kernelNs(run)),
    prior,
    hasChanged
  );
  const isExact = loop.before.length + loop.after.length > 2 || !lines.some((line) => line.afterCalls > 0 && line.afterCalls < line.beforeCalls);
  const recounted = lines.filter(({ isRecounted, isSteady }) => isRecounted && isSteady);
  const kernels = ofKernels && {
    ...ofKernels,
    ...common,
    subject: { ...subject, metric: "time" },
    isChanged: recounted.length > 0,
    // Launches that were only added need no statistics.
    isCorroborated: () => isExact && recounted.every((line) => line.afterCalls > line.beforeCalls) && sumBy(recounted, (line) => line.afterNs * (1 - line.beforeCalls / line.afterCalls)) > settings.threshold * reference.totalNs,
    excuse: () => excuses.ofLoop(loop),
    explain: () => ({ causes: kernelCauses(lines) })
  };
  const isLongEnough = [...loop.before, ...loop.after].every(
    ({ phase }) => (phase.loop?.laps ?? 0) >= FEWEST_LAPS_FOR_ELAPSED
  );
  const elapsedOf = (run) => ledgers.kernelNs(run) + besideKernels(run);
  const isLoading = reference.stretches.filter(({ calls }) => calls === 1).length > lapsOf(loop) / 2;
  const isComparable = isLongEnough && !(isLoading && loop.after.some(({ lapRatio }) => lapRatio !== 1));
  const ofElapsed = isComparable ? measured(sides, perLap(loop, elapsedOf), withHost(prior, hostShareOf(loop)), hasChanged) : void 0;
  const elapsed = ofElapsed && {
    ...ofElapsed,
    ...common,
    subject: { ...subject, metric: "elapsed" },
    explain: () => ({ causes: gapCauses(loop, lines) })
  };
  return { loop, kernels, elapsed };
}
function isLostBetweenKernels({ loop, elapsed }, threshold) {
  const elapsedNs = Math.exp(elapsed?.estimate.before ?? 0) * lapsOf(loop);
  const lostNs = Math.exp(elapsed?.estimate.after ?? 0) * lapsOf(loop) - elapsedNs;
  return lostIn(medians(loop, besideKernels)) > Math.max(threshold / 2 * elapsedNs, lostNs / 10);
}

// src/compare/questions/figures.ts
var figureIn = ({ runs }, name) => runs.flatMap(({ figures = {} }) => Object.hasOwn(figures, name) ? figures[name] ?? [] : []);
function askFigure(sides, name) {
  const { better, threshold } = sides.settings.figures?.[name] ?? {};
  const [jobs, candidate] = [sides.history.map((view) => figureIn(view, name)), figureIn(sides.candidate, name)];
  const known2 = jobs.findLast(({ length }) => length > 0) ?? [];
  const sign = better === "higher" ? -1 : 1;
  const size = [...jobs.flat(), ...candidate].every((value) => value > 0) ? 0 : Math.abs(median(known2)) || 1;
  const costOf = (value) => size ? Math.exp(Math.max(-300, Math.min(300, sign * value / size))) : value ** sign;
  const figureOf = (logCost) => size ? sign * size * logCost : Math.exp(sign * logCost);
  const isCount = known2.length > 1 && known2.every((value) => value === known2[0]) && candidate.every((value) => value === candidate[0]);
  const main = maxBy(
    sides.loops.filter(({ reference }) => reference.loop),
    ({ reference }) => reference.totalNs
  );
  const prior = isCount && Number.isInteger(known2[0]) ? COUNTER_PRIORS.exact : withHost(FIGURE_PRIOR, main ? hostShareOf(main) : 0.5);
  const found = measured(
    sides,
    { jobs: jobs.map((values) => values.map(costOf)), candidate: candidate.map(costOf) },
    prior
  );
  if (!found) return void 0;
  const { before, after, earlierLevel } = found.estimate;
  return {
    ...found,
    subject: { kind: "figure", kernel: null, metric: name },
    weight: 0,
    rule: { threshold, level: "fail" },
    family: "whole",
    explain: (change) => ({
      ...changeBetween(figureOf(change > 0 ? before : earlierLevel ?? before), figureOf(after)),
      ...size || sign < 0 ? { interval: void 0 } : {}
    })
  };
}
function missingFigures({ settings, history, candidate }) {
  const outcome = { findings: [], warnings: [], notes: [] };
  for (const name of Object.keys(settings.figures ?? {})) {
    const known2 = history.map((view) => figureIn(view, name)).findLast(({ length }) => length > 0);
    const isWhole = figureIn(candidate, name).length === candidate.runs.length;
    if (isWhole && !known2) outcome.notes.push(`The figure "${name}" has no baseline yet.`);
    else if (!known2)
      outcome.warnings.push(`The figure "${name}" is not in the workload's output. Correct its pattern.`);
    else if (!isWhole && !settings.subset) {
      outcome.findings.push({
        kind: "lost",
        kernel: null,
        metric: name,
        before: median(known2),
        after: 0,
        level: "fail",
        causes: []
      });
    }
  }
  return outcome;
}

// src/compare/causes/kernel.ts
var WORDS = {
  scratchBytes: ["register spills to scratch", 100],
  ldsConflictsPerAccess: ["LDS bank conflicts per access", 90],
  SQ_LDS_BANK_CONFLICT: ["more LDS bank conflict cycles", 90],
  occupancy: ["lower occupancy", 70],
  activeLanes: ["divergence: fewer active lanes", 65],
  hbmBytes: ["more HBM traffic", 64],
  FETCH_SIZE: ["more HBM reads", 64],
  WRITE_SIZE: ["more HBM writes", 64],
  SQ_INSTS_VALU: ["more vector instructions", 60],
  flops: ["more FLOPs", 58],
  SQ_INSTS_VMEM: ["more memory instructions", 56],
  l2Bytes: ["more L2 traffic", 54],
  ldsBytes: ["more LDS traffic", 52],
  SQ_INSTS_LDS: ["more LDS instructions", 52],
  l1Bytes: ["more vL1D traffic", 46],
  l2HitPercent: ["a lower L2 hit rate", 44],
  l1HitPercent: ["a lower vL1D hit rate", 40],
  coalescingPercent: ["uncoalesced access", 38],
  SQ_INSTS_SALU: ["more scalar instructions", 30]
};
var WEIGHTS2 = { mfmaLost: 95, uncoalesced: 85, shape: 80, clock: 75, resource: 25, otherCounter: 20, limiter: 1 };
var RESOURCE_WORDS = { ldsPerWorkgroup: "LDS for each workgroup", vgprs: "use of vector registers" };
var MOST_CAUSES2 = 5;
var NOTABLE = Math.log(1.1);
var logRatio = (before, after) => Math.log(after / before);
var limiterName = (limiter) => MEMORY_LEVELS[limiter] ?? limiter;
function fromCounters({ before, after, worse }) {
  const causes = worse.flatMap(({ metric, before: was, after: now }) => {
    if (isMetric(metric) && !WORDS[metric]) return [];
    const [text, weight] = WORDS[metric] ?? [
      `${now > was ? "more" : "less"} ${describeQuantity(metric).label}`,
      WEIGHTS2.otherCounter
    ];
    const size = Math.abs(metric === "ldsConflictsPerAccess" ? logRatio(1 + was, 1 + now) : logRatio(was, now));
    const level = /^(\w+)Bytes$/.exec(metric)?.[1];
    const isOffTheLimit = level !== void 0 && level in MEMORY_LEVELS && after.limiter !== void 0 && after.limiter !== level;
    const wording = metric === "occupancy" && after.occupancyLimit ? `${text}, limited by ${after.occupancyLimit}` : text;
    return [{ metric, text: wording, before: was, after: now, weight: isOffTheLimit ? 0.8 * weight : weight, size }];
  });
  const perInstruction = (metric) => logRatio(before.get(metric) / before.get("SQ_INSTS_VMEM"), after.get(metric) / after.get("SQ_INSTS_VMEM"));
  const traffic = ["l2Bytes", "hbmBytes", "l1Bytes"].flatMap(
    (metric) => causes.filter((cause) => cause.metric === metric)
  )[0];
  if (traffic && perInstruction("l1Bytes") > NOTABLE) {
    Object.assign(traffic, { text: `uncoalesced access: ${traffic.text}`, weight: WEIGHTS2.uncoalesced });
    return causes.filter(({ metric }) => metric !== "coalescingPercent");
  }
  return causes;
}
function mfmaLost({ before, after, worse }) {
  const metric = ["SQ_INSTS_MFMA", "mfmaFlopsF16", "mfmaFlopsBF16", "mfmaFlopsF32", "mfmaFlopsF64", "mfmaFlopsF8"].find(
    (name) => before.get(name) > 0
  );
  if (!metric || !(after.get(metric) < before.get(metric) / 2)) return [];
  if (after.get(metric) > 0 && !worse.some((change) => change.metric === "SQ_INSTS_VALU")) return [];
  const figures = { metric, before: before.get(metric), after: after.get(metric) };
  return [
    {
      ...figures,
      text: "MFMA lost: less of the work is on the matrix cores",
      weight: WEIGHTS2.mfmaLost,
      size: Number.POSITIVE_INFINITY
    }
  ];
}
function otherShape({ before, after }, slices) {
  const slice = slices.find(({ isReshaped: isReshaped2 }) => isReshaped2);
  if (!slice) return [];
  const [older, newer] = [before.view.launch(slice.before[0] ?? 0), after.view.launch(slice.after[0] ?? 0)];
  const changes = ["grid", "workgroup"].flatMap(
    (size) => slice.shape && older[size] !== newer[size] ? `${size} ${older[size]} \u2192 ${newer[size]}` : []
  );
  const text = `another launch shape${changes.length > 0 ? `: ${changes.join(", ")}` : ""}`;
  return [{ metric: "shape", text, weight: WEIGHTS2.shape, size: Number.POSITIVE_INFINITY }];
}
function otherResources({ before, after }, explained) {
  if (explained.some(({ metric }) => metric === "occupancy")) return [];
  return Object.entries(RESOURCE_WORDS).flatMap(([metric, words]) => {
    const [was, now] = [before.get(metric), after.get(metric)];
    if (!(Math.abs(now - was) > 0.1 * was)) return [];
    return {
      metric,
      text: `${now > was ? "more" : "less"} ${words}`,
      before: was,
      after: now,
      weight: WEIGHTS2.resource,
      size: Number.POSITIVE_INFINITY
    };
  });
}
function sampledClock({ runs }) {
  const clocks = runs.flatMap(({ machine }) => machine?.clockMHz ?? []);
  return clocks.length > 0 ? median(clocks) : Number.NaN;
}
function lowerClock(pair, work) {
  const readings = [
    [work.before.get("clockMHz"), work.after.get("clockMHz")],
    [sampledClock(pair.before.view), sampledClock(pair.after.view)]
  ];
  const [before = 0, after = 0] = readings.find(([was, now]) => was > 0 && now > 0) ?? [];
  if (!(after < 0.97 * before)) return [];
  return [
    { metric: "clockMHz", text: "a lower clock", before, after, weight: WEIGHTS2.clock, size: logRatio(after, before) }
  ];
}
function causesOf(pair, slices, work, slowdown) {
  const causes = [...fromCounters(work), ...mfmaLost(work), ...otherShape(pair, slices), ...lowerClock(pair, work)];
  causes.push(...otherResources(work, causes));
  const [was, now] = [work.before.limiter, work.after.limiter];
  if (causes.length > 0 && was && now && was !== now) {
    const text = `the nearest roof moved from ${limiterName(was)} to ${limiterName(now)}`;
    causes.push({ metric: "limiter", text, weight: WEIGHTS2.limiter, size: Number.POSITIVE_INFINITY });
  }
  const score = ({ weight, size }) => weight * Math.min(1, size / Math.max(Math.log1p(slowdown), 0.01));
  return causes.sort((a, b) => score(b) - score(a)).filter((cause, at) => at < MOST_CAUSES2 || cause.metric === "limiter").map(({ metric, text, before, after }) => ({ metric, text, before, after }));
}
function rangeToBlame({ before, after }, slices) {
  const byRange = (side, launches) => groupBy(launches, (at) => side.view.launch(at).range);
  const older = byRange(
    before,
    slices.flatMap((slice) => slice.before)
  );
  const timeOf3 = ({ view }, launches = []) => Math.min(...view.runs.map((run) => steadyNs(run, launches) || 0)) * typicalCalls(view, launches);
  const ranges = [
    ...byRange(
      after,
      slices.flatMap((slice) => slice.after)
    )
  ].filter(([range]) => range !== void 0);
  return maxBy(ranges, ([range, launches]) => timeOf3(after, launches) - timeOf3(before, older.get(range)))?.[0];
}

// src/compare/questions/own-time.ts
var NEARLY_ALL2 = 0.9;
function stretchValues(lines) {
  const typicalNs = sumBy(lines, ({ beforeNs }) => beforeNs) / sumBy(lines, ({ beforeCalls }) => beforeCalls);
  const valuesOf = (runsOf) => (runsOf(lines[0]) ?? []).flatMap((_, at) => {
    let [total, was] = [0, 0];
    for (const line of lines) {
      const run = runsOf(line)?.[at];
      const ns = run && nsPerCallIn(run, line.track);
      if (ns) [total, was] = [total + line.beforeCalls * ns, was + line.beforeNs];
    }
    return total > 0 ? typicalNs * total / was : [];
  });
  return {
    jobs: (lines[0]?.loop.jobs ?? []).map((_, job) => valuesOf(({ loop }) => loop.jobs[job])),
    candidate: valuesOf(({ loop }) => loop.candidate)
  };
}
var byShape = (stretches) => groupBy(
  stretches,
  ({ loop, track }) => shapeKey(loop.reference.stretchOf(track)?.launch ?? { grid: 0, workgroup: 0 })
);
var ranksOf = (lines) => new Set(lines.map(({ loop }) => loop.reference.rank)).size;
var callsOf3 = (lines, side) => sumBy(lines, ({ loop, track }) => median(loop[side].map(({ phase }) => phase.stretchOf(track)?.calls ?? 0)));
var hasTrend = ({ loop, track }) => [...loop.before, ...loop.after].some(({ phase }) => phase.stretchOf(track)?.trend);
function likeWithLike(pair, stretches, unpaired) {
  const { before, after, slices } = pair;
  const led = byShape(stretches);
  const spokenFor = /* @__PURE__ */ new Set();
  const alike = slices.filter((slice) => {
    const key = shapeKey(before.view.launch(slice.before[0] ?? 0));
    const own = led.get(key) ?? [];
    const isOneLoop = ranksOf(own) === own.length && !unpaired.has(key);
    const isInLoops = (side) => own.length > 0 ? callsOf3(own, side) >= NEARLY_ALL2 * typicalCalls(pair[side].view, slice[side]) : callsOf3(stretches, side) >= NEARLY_ALL2 * pair[side].calls;
    const isOneJob = before.kernel.shapes.length > 1 && isOneLoop && !(own.length > 0 ? own : stretches).some(hasTrend);
    const isSteady = isOneJob && isInLoops("before") && isInLoops("after");
    const isAlike2 = stretches.length === 0 || isSteady || slice.weight === typicalCalls(after.view, slice.after);
    if (isAlike2 && isOneLoop) for (const line of own) spokenFor.add(line);
    return isAlike2;
  });
  return { alike, spokenFor };
}
function answerOf(sides, excuses, { pair, rule, isJudged }, calls, family, matters) {
  const own = kernelPrior(Math.min(...calls.values.jobs.at(-1) ?? []), calls.dispatches);
  const prior = calls.mixedIn ? withOtherLaps(own, calls.mixedIn, 2) : own;
  const found = measured(sides, calls.values, prior, () => changedInNewest(pair));
  if (!found) return void 0;
  const isHot = matters || calls.weight * Math.exp(Math.max(found.estimate.before, found.estimate.after)) >= sides.hotNs;
  const work = () => workOf(sides, pair, calls.slices);
  const costliest = () => maxBy(calls.lines, lostIn);
  return {
    subject: {
      kind: "slower",
      kernel: pair.name,
      metric: "time",
      shape: calls.shape && { grid: calls.shape.grid, workgroup: calls.shape.workgroup }
    },
    values: found.values,
    estimate: found.estimate,
    isScant: found.isScant,
    weight: calls.weight,
    rule,
    family: isJudged && isHot ? family : "minor",
    isChanged: pair.isChanged,
    isCorroborated: () => work().worse.some(settlesDoubt),
    excuse: () => {
      const line = costliest();
      return line && isJudged && rule?.kernel === void 0 ? excuses.ofKernel(line, calls.weight * (Math.exp(found.estimate.after) - Math.exp(found.estimate.before))) : void 0;
    },
    explain: (change) => ({
      range: rangeToBlame(pair, calls.slices),
      causes: causesOf(pair, calls.slices, work(), change)
    })
  };
}
function askOwnTime(sides, excuses, pair) {
  const { before, after, slices, name } = pair;
  const { rules, ledgers, tracks, hotNs } = sides;
  const rule = rules.forChange(name, "time");
  const isNamed = rule?.kernel !== void 0;
  const isJudged = rule?.level !== "ignore" && (isNamed || pair.role === "compute");
  const lines = ledgers.ofKernel(tracks.of(after.kernel));
  const stretches = lines.filter(({ loop, beforeNs, afterNs }) => loop.reference.loop && beforeNs > 0 && afterNs > 0);
  const ofSlices = (some) => ({
    values: perCallValues(pair, some),
    weight: sumBy(some, ({ weight }) => weight),
    dispatches: sumBy(some, (slice) => steadyCalls(before.view, slice.before)),
    slices: some,
    lines
  });
  const ofStretches = (some) => {
    const weight = sumBy(some, ({ beforeCalls }) => beforeCalls);
    return {
      values: stretchValues(some),
      weight,
      dispatches: weight,
      slices,
      lines: some,
      mixedIn: maxBy(some, ({ beforeNs }) => beforeNs)?.loop
    };
  };
  const isMuchOfItsLoop = ({ loop, beforeNs, afterNs }) => loop.isMain && loop.reference.loop !== void 0 && Math.max(beforeNs, afterNs) >= hotShare(loop.reference.stretches.length) * loop.reference.totalNs;
  const asked = { pair, rule, isJudged };
  const answerOn = (calls, family, matters2) => answerOf(sides, excuses, asked, calls, family, matters2);
  const unpaired = sides.unpairedShapes.get(tracks.of(after.kernel)) ?? /* @__PURE__ */ new Set();
  const { alike, spokenFor } = likeWithLike(pair, stretches, unpaired);
  const regular = stretches.length > ranksOf(stretches) ? alike.filter(({ shape, weight }) => shape && weight >= FEWEST_LAPS) : alike;
  const isByShape = stretches.length === 0 || sumBy(regular, ({ weight }) => weight) >= NEARLY_ALL2 * before.calls;
  const matters = isNamed || sides.settings.suite === true || stretches.some(isMuchOfItsLoop);
  const whole = answerOn(isByShape ? ofSlices(regular) : ofStretches(stretches), "whole", matters);
  if (!isJudged) return { pair, isJudged, isHot: false, whole, parts: [] };
  const byRange = alike.map((slice) => sliceByRange(slice, before.view, after.view)).filter(({ length }) => length > 1);
  const led = byShape(stretches);
  const ledBy = (slice) => led.get(shapeKey(before.view.launch(slice.before[0] ?? 0)));
  const isBenchmarked = (slice) => sides.settings.suite === true && slice.weight >= FEWEST_LAPS || slice.range === void 0 && (ledBy(slice)?.some(isMuchOfItsLoop) ?? false);
  const ofShapes = [...slices.length > 1 ? alike : [], ...byRange.flat()].map(
    (slice) => answerOn({ ...ofSlices([slice]), shape: slice.shape, lines: ledBy(slice) ?? lines }, "part", isBenchmarked(slice))
  );
  const ofLoops = [...groupBy(stretches, ({ loop }) => loop.reference.rank).values()].flatMap((ofRank) => ofRank.length > 1 ? ofRank : []).filter((line) => line.beforeCalls >= FEWEST_LAPS && !spokenFor.has(line)).map((line) => {
    const shape = line.loop.after[0]?.phase.stretchOf(line.track)?.launch;
    return answerOn(
      { ...ofStretches([line]), shape: shape?.workgroup ? shape : void 0 },
      "part",
      isMuchOfItsLoop(line)
    );
  });
  const parts = [...ofShapes, ...ofLoops].filter((part) => part?.family === "part");
  return { pair, isJudged, isHot: whole ? whole.family === "whole" : isNamed || before.totalNs >= hotNs, whole, parts };
}

export {
  leastHotNs,
  Rules,
  lostIn,
  gapIn,
  besideKernels,
  heaviestIn,
  steadyTotalNs,
  typicalCalls,
  matchKernels,
  pairKernels,
  nsPerCallByRun,
  sidesOf,
  Excuses,
  driftOf,
  measured,
  changeOf,
  changeBetween,
  USUAL_RUNS,
  decide,
  kernelPrior,
  WALL_TIME_PRIOR,
  quantitiesOf,
  workOf,
  hasOtherCounts,
  askLapTime,
  isLostBetweenKernels,
  sampledClock,
  rangeToBlame,
  figureIn,
  askFigure,
  missingFigures,
  askOwnTime
};
