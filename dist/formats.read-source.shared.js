import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  notProfilerOutput
} from "./formats.discover.foreign.shared.js";
import {
  readLargeTable
} from "./formats.parse.csv.dispatches.shared.js";
import {
  PagedColumn
} from "./formats.tally.paged-column.shared.js";
import {
  inThreads
} from "./formats.threads.pool.shared.js";
import {
  firstKnown
} from "./profile.changed-builds.shared.js";
import {
  inRegion
} from "./profile.pattern.shared.js";
import {
  firstPlaceWhere,
  median,
  thirdLargest
} from "./stats.order.shared.js";
import {
  baseName,
  kernelName,
  roleOf
} from "./profile.names.shared.js";
import {
  detach
} from "./formats.parse.text.shared.js";
import {
  checkLimit
} from "./formats.limits.shared.js";
import {
  RAISED_BY_ANY_DISPATCH
} from "./profile.dead-counters.shared.js";
import {
  FEWEST_LAPS,
  RESOURCES,
  emptyProfile
} from "./hardware.device.shared.js";
import {
  shortened
} from "./digest.shared.js";
import {
  compareText,
  differences,
  entry,
  groupBy,
  maxBy,
  sumBy
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/formats/tally/warm-up.ts
var MOST_EXTRA = 10;
var MOST_SHARE = 0.2;
var WARM = 1.25;
var COLD = 2;
var earliestToKeep = (warmup) => warmup > 0 ? warmup + MOST_EXTRA + 1 : 0;
function warmUpShares(earliestNs, calls, totalNs, warmup) {
  const shares = new Array(Math.min(warmup, calls - 1)).fill(1);
  const least = shares.length;
  const most = Math.min(earliestNs.length - 1, Math.floor(MOST_SHARE * calls));
  if (most <= least) return shares;
  const laterNs = (totalNs - sumBy(earliestNs.slice(0, most), (ns) => ns)) / (calls - most);
  let coldness = 1;
  const extra = earliestNs.slice(least, most + 1).map((ns) => {
    coldness = Math.max(0, Math.min(coldness, (ns / laterNs - WARM) / (COLD - WARM) || 0));
    return coldness;
  });
  return [...shares, ...extra.map((each) => each - coldness)];
}

// src/formats/tally/part.ts
function runOf({ cells, options, recorder, timeline }, copies) {
  const warmUp = /* @__PURE__ */ new Map();
  const warmupCalls = cells.map(() => 0);
  const warmupNs = cells.map(() => 0);
  for (const shape of new Set(cells.map((cell) => cell.shape))) {
    const { earliest, calls, totalNs } = shape;
    const shares = warmUpShares(
      earliest.map(({ durationNs }) => durationNs),
      calls,
      totalNs,
      options.warmup
    );
    warmUp.set(shape, shares);
    earliest.forEach(({ cell, durationNs }, at) => {
      const share = shares[at] ?? 0;
      warmupCalls[cell.index] = (warmupCalls[cell.index] ?? 0) + share;
      warmupNs[cell.index] = (warmupNs[cell.index] ?? 0) + share * durationNs;
    });
  }
  return {
    calls: cells.map((cell) => cell.calls),
    totalNs: cells.map((cell) => cell.totalNs),
    warmupCalls,
    warmupNs,
    loops: timeline && recorder.loops(timeline, cells, warmUp, copies, options.region)
  };
}
var wholeCounter = (name) => name.replace(/\[\d+\]$/, "_sum");
function passOf({ cells, counters }) {
  const pass = {
    calls: cells.map((cell) => cell.countedCalls),
    totalNs: cells.map((cell) => cell.countedNs),
    counters: {}
  };
  const columns = /* @__PURE__ */ new Map();
  for (const [name, all] of groupBy(counters.all, (counter) => wholeCounter(counter.name))) {
    const whole = all.filter((counter) => counter.name === name);
    const indexes = (whole.length > 0 ? whole : all).map(({ index }) => index);
    const dispatches2 = cells.map(() => 0);
    const sums = cells.map(() => 0);
    for (const index of indexes) {
      cells.forEach((cell, at) => {
        dispatches2[at] = Math.max(dispatches2[at] ?? 0, cell.dispatches[index] ?? 0);
        sums[at] = (sums[at] ?? 0) + (cell.sums[index] ?? 0);
      });
    }
    columns.set(name, {
      sums,
      dispatches: dispatches2.every((count2, at) => count2 === pass.calls[at]) ? void 0 : dispatches2
    });
  }
  return { ...pass, counters: Object.fromEntries([...columns].sort(([a], [b]) => compareText(a, b))) };
}
function partOf(tally, path, process, copies = []) {
  const { cells, firstLine, hasClock, firstStart, lastEnd } = tally;
  const profile = {
    ...emptyProfile(),
    launches: cells.map(({ launch }) => ({ ...launch, firstNs: launch.firstNs - firstStart })),
    runs: [runOf(tally, copies)],
    passes: tally.counters.all.length > 0 ? [passOf(tally)] : []
  };
  return {
    path,
    process,
    profile,
    dispatchIds: cells.map((cell) => cell.dispatchId),
    firstLine,
    hasClock,
    firstStart,
    lastEnd
  };
}

// src/formats/tally/cells.ts
var LDS_GRANULE = 512;
var hasResourcesOf = (a, b) => a.vgprs === b.vgprs && a.agprs === b.agprs && a.sgprs === b.sgprs && a.ldsBytes === b.ldsBytes && a.scratchBytes === b.scratchBytes;
var CellTable = class {
  constructor(path, recorder, isPerDispatch = false) {
    this.path = path;
    this.recorder = recorder;
    this.isPerDispatch = isPerDispatch;
  }
  path;
  recorder;
  isPerDispatch;
  cells = [];
  kernels = /* @__PURE__ */ new Map();
  kernelOf(symbol) {
    const key = shortened(symbol);
    let kernel = this.kernels.get(key);
    if (!kernel) {
      checkLimit("kernels", this.kernels.size + 1, this.path);
      kernel = { name: detach(kernelName(symbol)), shapes: /* @__PURE__ */ new Map() };
      this.kernels.set(key, kernel);
    }
    return kernel;
  }
  shapeOf({ shapes }, { grid, workgroup, agent }) {
    const alike = shapes.get(grid) ?? entry(shapes, grid, () => []);
    for (const shape2 of alike) if (shape2.workgroup === workgroup && shape2.agent === agent) return shape2;
    const shape = { agent, workgroup, calls: 0, totalNs: 0, cells: /* @__PURE__ */ new Map(), earliest: [], latestQueue: void 0 };
    alike.push(shape);
    return shape;
  }
  cellOf(record, range) {
    const kernel = this.kernelOf(record.symbol);
    const shape = this.shapeOf(kernel, record);
    const key = this.isPerDispatch ? this.cells.length : range;
    let cell = shape.cells.get(key);
    if (!cell) {
      const { grid, workgroup, id: dispatchId } = record;
      const launch = { kernel: kernel.name, grid, workgroup, range, rank: 0, firstNs: Number.POSITIVE_INFINITY };
      const index = this.cells.length;
      if (this.isPerDispatch) checkLimit("rows", index + 1, this.path);
      cell = {
        index,
        launch,
        shape,
        dispatchId,
        calls: 0,
        totalNs: 0,
        countedCalls: 0,
        countedNs: 0,
        sums: [],
        dispatches: [],
        latest: void 0
      };
      shape.cells.set(key, cell);
      this.cells.push(cell);
    }
    if (!cell.latest || !hasResourcesOf(record, cell.latest)) this.noteResources(cell, record);
    return cell;
  }
  noteResources(cell, record) {
    const { vgprs, agprs, sgprs, ldsBytes, scratchBytes } = record;
    cell.latest = { vgprs, agprs, sgprs, ldsBytes, scratchBytes, variant: this.recorder.variantOf(record, cell.shape) };
    for (const resource of RESOURCES) {
      const amount = record[resource];
      if (typeof amount !== "number" || !Number.isFinite(amount) || amount <= (cell.launch[resource] ?? -1)) continue;
      cell.launch[resource] = resource === "ldsBytes" ? Math.ceil(amount / LDS_GRANULE) * LDS_GRANULE : amount;
    }
  }
};

// src/formats/tally/bits.ts
var Bits = class {
  words = new Int32Array();
  /** Returns whether it is new. */
  add(member) {
    const word = member >>> 5;
    if (word >= this.words.length) this.grow(2 * word + 1);
    const before = this.words[word];
    this.words[word] = before | 1 << member;
    return (before & 1 << member) === 0;
  }
  has(member) {
    return ((this.words[member >>> 5] ?? 0) & 1 << member) !== 0;
  }
  *[Symbol.iterator]() {
    for (let member = 0; member < 32 * this.words.length; member++) if (this.has(member)) yield member;
  }
  grow(length) {
    const grown = new Int32Array(length);
    grown.set(this.words);
    this.words = grown;
  }
};

// src/formats/tally/counter-tally.ts
var LARGEST_COUNT = 2 ** 63;
var CounterTally = class {
  constructor(path) {
    this.path = path;
  }
  path;
  all = [];
  /** The names of those that had a value that cannot be a count. */
  impossible = /* @__PURE__ */ new Set();
  byName = /* @__PURE__ */ new Map();
  /** The previous dispatch's counters, which the next one almost always repeats. */
  recent = [];
  /**
   * Returns the counter whose pass should give the dispatch its time: `timedBy`, or one of these. A fragment's
   * dispatch may come again, and each of its values counts once.
   */
  add(cell, place, { names, values }, isFragment = false, timedBy) {
    let first = timedBy;
    for (let at = 0; at < names.length; at++) {
      const value = values[at];
      if (Number.isNaN(value)) continue;
      const counter = this.counterAt(names[at], at);
      if (isFragment && !counter.seen.add(place)) continue;
      if (value === 0) counter.zeros.add(place);
      if (value >= 0 && value < LARGEST_COUNT) addValue(cell, counter.index, value);
      else this.impossible.add(counter.name);
      if (!first || counter.timingOrder < first.timingOrder) first = counter;
    }
    return first;
  }
  /**
   * Takes back the zeros of each dispatch that the GPU failed to count, and returns how many those were. A counter that
   * is 0 throughout is left for the whole pass to explain.
   */
  dropUncounted(cells, cellOfPlace) {
    const witnesses = this.all.filter(
      ({ name, index }) => RAISED_BY_ANY_DISPATCH.test(name) && cells.some(({ sums }) => sums[index])
    );
    const places = new Set(witnesses.flatMap(({ zeros }) => [...zeros]));
    for (const place of places) {
      const { dispatches: dispatches2 } = cells[cellOfPlace[place]];
      for (const { index, zeros } of this.all)
        if (zeros.has(place)) dispatches2[index] = dispatches2[index] - 1;
    }
    return places.size;
  }
  counterAt(name, at) {
    const recent = this.recent[at];
    if (recent?.name === name) {
      recent.name = name;
      return recent.counter;
    }
    const counter = entry(this.byName, name, () => this.create(detach(name)));
    this.recent[at] = { name, counter };
    return counter;
  }
  create(name) {
    checkLimit("counters", this.all.length + 1, this.path);
    const counter = {
      name,
      index: this.all.length,
      timingOrder: 0,
      seen: new Bits(),
      zeros: new Bits()
    };
    this.all.push(counter);
    const keyOf = (each) => each.name === "SQ_INSTS_VALU" ? "" : each.name;
    for (const other of this.all) {
      if (keyOf(other) < keyOf(counter)) counter.timingOrder++;
      else if (other !== counter) other.timingOrder++;
    }
    return counter;
  }
};
function addValue({ sums, dispatches: dispatches2 }, index, value) {
  while (sums.length <= index) {
    sums.push(0);
    dispatches2.push(0);
  }
  sums[index] = sums[index] + value;
  dispatches2[index] = dispatches2[index] + 1;
}

// src/formats/tally/dispatch-log.ts
var COLUMNS = {
  id: Float64Array,
  /** NaN where the file has no timestamps. */
  start: Float64Array,
  durationNs: Float64Array,
  cell: Int32Array,
  variant: Int32Array,
  /** From 1, or 0 where the file does not say. */
  queue: Int32Array,
  /** From 1, the counter whose pass gave the times. 0 for a dispatch without counters. */
  timedBy: Int32Array
};
var NAMES = Object.keys(COLUMNS);
var FIRST_SIZE = 512;
var DispatchLog = class {
  length = 0;
  columns = Object.fromEntries(NAMES.map((name) => [name, new COLUMNS[name](FIRST_SIZE)]));
  /** Makes room for one more, and gives its place. */
  add() {
    if (this.length === this.columns.id.length) this.replace(2 * this.length, (from, to) => to.set(from));
    return this.length++;
  }
  /** Rows come in any order. Without timestamps, ids give it. */
  sorted() {
    const { length, columns } = this;
    for (const name of NAMES) Object.assign(columns, { [name]: columns[name].subarray(0, length) });
    const keys = columns.start.includes(Number.NaN) ? columns.id : columns.start;
    let at = 1;
    while (at < length && keys[at - 1] <= keys[at]) at++;
    if (at >= length) return columns;
    const order = Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b]);
    this.replace(length, (from, to) => {
      for (let place = 0; place < length; place++) to[place] = from[order[place]];
    });
    return columns;
  }
  replace(size, fill) {
    for (const name of NAMES) {
      const column = new COLUMNS[name](size);
      fill(this.columns[name], column);
      Object.assign(this.columns, { [name]: column });
    }
  }
};

// src/formats/tally/false-times.ts
var MOST_OVERLAPS = { count: 2, share: 0.01 };
var MOST_FALSE = { count: 10, share: 0.1 };
var UNUSUAL = 3;
var ABSURD = { ns: 1e10, times: 1e3 };
var allowed = ({ count: count2, share }, size) => Math.max(count2, share * size);
var endOf = ({ start, durationNs }, at) => start[at] + durationNs[at];
function endInOrder(columns) {
  for (let at = 1; at < columns.start.length; at++) if (endOf(columns, at) < endOf(columns, at - 1)) return false;
  return true;
}
function queuesOf({ queue, cell, timedBy }, cells) {
  const gpus = /* @__PURE__ */ new Map();
  const gpuOf = cells.map(({ shape }) => entry(gpus, shape.agent, () => -1 - gpus.size));
  return queue.map((which, at) => which || (timedBy[at] ? gpuOf[cell[at]] : 0));
}
function findHolders(columns, queues) {
  const holders = /* @__PURE__ */ new Map();
  const firstToEnd = /* @__PURE__ */ new Map();
  const most = allowed(MOST_FALSE, queues.length);
  for (let at = queues.length - 1; at >= 0; at--) {
    const queue = queues[at];
    const held = firstToEnd.get(queue);
    if (held !== void 0 && endOf(columns, held) < endOf(columns, at))
      holders.set(at, { held, isStartFalse: columns.id[held] < columns.id[at] });
    else if (queue !== 0) firstToEnd.set(queue, at);
    if (holders.size > most) return /* @__PURE__ */ new Map();
  }
  return holders;
}
function addUsualTimes(suspects, { durationNs }, cellAt) {
  const byShape = groupBy(suspects, ([at]) => cellAt(at).shape);
  const others = new Map([...byShape.keys()].map((shape) => [shape, []]));
  durationNs.forEach((ns, at) => void (suspects.has(at) || others.get(cellAt(at).shape)?.push(ns)));
  for (const [shape, alike] of byShape) {
    const times = others.get(shape) ?? [];
    const usual = { usualNs: median(times) || void 0, isRare: times.length >= alike.length };
    for (const [, suspect] of alike) Object.assign(suspect, usual);
  }
}
function serialQueues({ start, durationNs }, queues, suspects) {
  const all = /* @__PURE__ */ new Map();
  const create = () => ({ size: 0, overlaps: 0, nextStart: Number.POSITIVE_INFINITY });
  for (let at = queues.length - 1; at >= 0; at--) {
    const queue = entry(all, queues[at], create);
    const ns = durationNs[at];
    const suspect = suspects.get(at);
    const usualNs = suspect?.usualNs ?? ns;
    const isUnexplained = suspect && !(suspect.isRare && ns > UNUSUAL * usualNs);
    const isBesideNext = !suspect?.isStartFalse && queue.nextStart - start[at] < usualNs / 2;
    if (isUnexplained || isBesideNext) queue.overlaps++;
    if (!suspect?.isStartFalse) queue.nextStart = start[at];
    queue.size++;
  }
  const mostIn = (which, size) => which < 0 ? 0 : allowed(MOST_OVERLAPS, size);
  return new Set([...all].flatMap(([which, { size, overlaps }]) => overlaps <= mostIn(which, size) ? which : []));
}
function roomOf(columns, queues, at, { held = at, isStartFalse }) {
  const { start } = columns;
  if (!isStartFalse) return start[held] - start[at];
  const end = endOf(columns, at);
  let last = firstPlaceWhere(start.length, (place) => start[place] >= end) - 1;
  while (last > held && !(queues[last] === queues[at] && endOf(columns, last) < end)) last--;
  return end - endOf(columns, last);
}
function mendFalseTimes(columns, cells) {
  const { id, start, durationNs } = columns;
  if (!((durationNs[0] ?? 0) > ABSURD.ns) && endInOrder(columns)) return [];
  const cellAt = (at) => cells[columns.cell[at]];
  const queues = queuesOf(columns, cells);
  const suspects = findHolders(columns, queues);
  for (let at = 0; (durationNs[at] ?? 0) > ABSURD.ns && start[at] < endOf(columns, 0); at++) {
    if (roleOf(cellAt(at).launch.kernel) !== "collective")
      entry(suspects, at, () => ({ isStartFalse: true })).isAbsurd = true;
  }
  if (suspects.size === 0) return [];
  addUsualTimes(suspects, columns, cellAt);
  const serial = serialQueues(columns, queues, suspects);
  const mended = [...suspects].flatMap(([at, suspect]) => {
    const isHolder = suspect.held !== void 0 && serial.has(queues[at]);
    if (!isHolder && !(suspect.isAbsurd && suspect.usualNs)) return [];
    const ns = Math.max(1, Math.round(suspect.usualNs ?? roomOf(columns, queues, at, suspect)));
    return durationNs[at] > ns * (isHolder ? UNUSUAL : ABSURD.times) ? { at, ns, ...suspect } : [];
  });
  return mended.sort((a, b) => a.at - b.at).map(({ at, ns, isStartFalse }) => {
    const found = { id: id[at], kernel: cellAt(at).launch.kernel, durationNs: durationNs[at] };
    if (isStartFalse) start[at] = endOf(columns, at) - ns;
    durationNs[at] = ns;
    return found;
  });
}

// src/formats/tally/loops/stretches.ts
var CHECKPOINT_GROWTH = 1.3;
var LEAST_TREND = 0.01;
var TREND_IN_SDS = 3;
var LONG_WAIT = 0.7;
var UNEVEN = 0.25;
var EVEN_SHARE = 0.75;
function checkpointsOf(marks, from) {
  const places = [];
  const lead = (marks[0] ?? 0) - from;
  for (let laps = FEWEST_LAPS; laps < marks.length; laps = Math.ceil(CHECKPOINT_GROWTH * laps)) {
    places.push((marks[laps] ?? 0) - lead);
  }
  return places;
}
function isRegular(calls, dispatches2) {
  const waits = differences(calls);
  const long = LONG_WAIT * thirdLargest(waits);
  const starts = [];
  for (let at = 0; at < waits.length; at++) if (waits[at] >= long) starts.push(at);
  return isEvenlySpaced(starts, calls.length, 0) && isEvenlySpaced(
    starts.map((at) => calls[at + 1] ?? 0),
    dispatches2
  );
}
function isEvenlySpaced(places, length, slack = 1) {
  const cycles = differences(places);
  const typical = median(cycles);
  let even = 0;
  for (const cycle of cycles) if (Math.abs(cycle - typical) <= slack + UNEVEN * typical) even++;
  return even >= EVEN_SHARE * cycles.length && (cycles.length + 3) * typical >= EVEN_SHARE * length;
}
function scatterOf(calls, perLap, { durationNs, weight }) {
  let [squares, count2] = [0, 0];
  for (let at = perLap; at < calls.length; at++) {
    const earlier = calls[at - perLap] ?? 0;
    const counts = weight[earlier] ?? 0;
    squares += counts * ((durationNs[calls[at] ?? 0] ?? 0) - (durationNs[earlier] ?? 0)) ** 2;
    count2 += counts;
  }
  return Math.sqrt(squares / (2 * count2));
}
function stretchOf(calls, laps, checkpoints, trace, spent) {
  const trend = { calls: [], ns: [] };
  let [timed, timedNs, allNs, next] = [0, 0, 0, 0];
  let launch = trace.launch[calls[0] ?? 0] ?? 0;
  for (let count2 = 0; count2 < calls.length; count2++) {
    const at = calls[count2] ?? 0;
    for (; next < checkpoints.length && at >= (checkpoints[next] ?? 0); next++) {
      if (timed < 1 || trend.calls.at(-1) === count2) continue;
      trend.calls.push(count2);
      trend.ns.push(Math.round(timedNs / timed));
    }
    const ns2 = trace.durationNs[at] ?? 0;
    const own = trace.launch[at] ?? 0;
    timed += trace.weight[at] ?? 0;
    timedNs += (trace.weight[at] ?? 0) * ns2;
    allNs += ns2;
    spent[own] = (spent[own] ?? 0) + ns2;
    if ((spent[own] ?? 0) > (spent[launch] ?? 0)) launch = own;
  }
  for (const at of calls) spent[trace.launch[at] ?? 0] = 0;
  const ns = timed > 0 ? timedNs / timed : allNs / calls.length;
  const scatter = scatterOf(calls, Math.max(1, Math.round(calls.length / laps)), trace);
  const strays = (early, at) => Math.abs(early - ns) > Math.max(LEAST_TREND * ns, TREND_IN_SDS * scatter / Math.sqrt(trend.calls[at] ?? 1));
  return { launch, calls: calls.length, ns: Math.round(ns), trend: trend.ns.some(strays) ? trend : void 0 };
}

// src/formats/tally/loops/laps.ts
var SETTLING_SHARE = 0.25;
var MOST_EVENTS = 300;
var manyOf = (laps) => Math.min(laps / 5, Math.max(10, laps / 30));
var BLOCKS = 12;
var LEAST_LAP_ERROR = 5e-3;
var MOST_LAP_ERROR = 0.04;
var MOST_CALLS_IN_A_STEP = 256;
function copiesDuring({ copies }, from, to) {
  const firstAfter = (time) => firstPlaceWhere(copies.length, (at) => (copies[at]?.start ?? 0) >= time);
  return copies.slice(Math.max(0, firstAfter(from) - 1), firstAfter(to)).filter((copy) => copy.start + copy.durationNs > from);
}
var settled = (marks) => marks.slice(Math.ceil(SETTLING_SHARE * (marks.length - 1)));
function longestRecurring(gaps) {
  const sorted = Float64Array.from(gaps).sort().reverse();
  for (let rank = 2; ; rank = Math.ceil(1.5 * rank)) {
    const level = sorted[rank] ?? 0;
    if (rank >= manyOf(gaps.length)) return level;
    const places = gaps.flatMap((gap, lap) => gap >= 0.7 * level ? lap : []);
    if (isEvenlySpaced(places, gaps.length, 0)) return level;
  }
}
function gapsPerLap(trace, marks) {
  const { start, durationNs, kernel, isCollective } = trace;
  const [first = 0, ...ends] = settled(marks);
  const copies = copiesDuring(trace, start[first] ?? 0, start[ends.at(-1) ?? 0] ?? 0);
  const gaps = ends.map(() => 0);
  const sums = { copyNs: 0, collectiveNs: 0, overlapNs: 0 };
  let [busyUntil, workUntil] = [0, 0];
  let [lap, copy] = [0, 0];
  for (let at = marks[0] ?? 0; lap < ends.length; at++) {
    const from = start[at] ?? 0;
    const to = from + (durationNs[at] ?? 0);
    const isWork = !isCollective[kernel[at] ?? 0];
    if (at > first) {
      gaps[lap] = (gaps[lap] ?? 0) + Math.max(0, from - busyUntil);
      for (let covered = busyUntil; covered < from && (copies[copy]?.start ?? from) < from; copy++) {
        const span = copies[copy];
        const end = Math.min(from, span.start + span.durationNs);
        sums.copyNs += Math.max(0, end - Math.max(covered, span.start));
        covered = Math.max(covered, end);
        if (end === from) break;
      }
      const worked = isWork ? Math.max(0, to - Math.max(from, workUntil)) : 0;
      if (isWork) sums.overlapNs += to - from - worked;
      sums.collectiveNs += Math.max(0, to - Math.max(from, busyUntil)) - worked;
      if (at === ends[lap]) lap++;
    }
    busyUntil = Math.max(busyUntil, to);
    if (isWork) workUntil = Math.max(workUntil, to);
  }
  const longest = gaps.length > 4 ? longestRecurring(gaps) : median(gaps);
  const gapNs = sumBy(gaps, (gap) => Math.min(gap, longest));
  const copyNs = Math.min(sums.copyNs, gapNs);
  const perLap = (ns) => Math.max(0, Math.round(ns / ends.length));
  return {
    idleNs: perLap(gapNs - copyNs),
    copyNs: perLap(copyNs),
    collectiveNs: perLap(sums.collectiveNs),
    overlapNs: perLap(sums.overlapNs)
  };
}
function wholeSteps(marks) {
  const gaps = differences(marks);
  for (let period = 1; period <= Math.min(MOST_CALLS_IN_A_STEP, gaps.length / 2); period++) {
    if (gaps.every((gap, at) => at < period || gap === gaps[at - period]))
      return marks.filter((_, at) => at % period === 0);
  }
  return marks;
}
function typicalLap(trace, marks) {
  const laps = wholeSteps(settled(marks));
  const lengths = differences(laps.map((at) => trace.start[at] ?? 0));
  const elapsedNs = Float64Array.from(lengths).sort()[lengths.length >> 1] ?? 0;
  const [from = 0, to = 0] = laps.slice(lengths.indexOf(elapsedNs));
  const zero = trace.start[from] ?? 0;
  const event = ({ start, durationNs }, launch) => ({
    launch,
    startNs: Math.max(0, Math.round(start - zero)),
    durationNs: Math.round(durationNs + Math.min(0, start - zero))
  });
  const first = Math.max(0, from - Math.min(to - from, MOST_EVENTS));
  const kernels = Array.from({ length: Math.min(to, from + MOST_EVENTS) - first }, (_, step) => first + step).flatMap(
    (at) => {
      const span = { start: trace.start[at] ?? 0, durationNs: trace.durationNs[at] ?? 0 };
      return at >= from || span.start + span.durationNs > zero ? event(span, trace.launch[at]) : [];
    }
  );
  const copies = copiesDuring(trace, zero, zero + elapsedNs).map((copy) => event(copy));
  const events = [...kernels, ...copies].sort((a, b) => a.startNs - b.startNs).slice(0, MOST_EVENTS);
  return {
    elapsedNs: Math.round(elapsedNs),
    cutAtNs: Math.max(to - from, kernels.length) + copies.length > MOST_EVENTS ? events.at(-1)?.startNs : void 0,
    events
  };
}
function lapErrorOf({ durationNs }, lapMarks) {
  const marks = wholeSteps(settled(lapMarks));
  const length = Math.min(BLOCKS, marks.length - 1);
  const size = Math.floor((marks.length - 1) / length);
  const blocks = Array.from({ length }, (_, block) => {
    let total = 0;
    for (let at = marks[block * size] ?? 0; at < (marks[(block + 1) * size] ?? 0); at++) total += durationNs[at] ?? 0;
    return Math.log(total);
  });
  const error = median(differences(differences(blocks)).map(Math.abs)) / 1.65 / Math.sqrt(length);
  return error > LEAST_LAP_ERROR ? Number(Math.min(error, MOST_LAP_ERROR).toPrecision(2)) : void 0;
}

// src/formats/tally/loops/levels.ts
var NEW_LEVEL = 1.22;
var SAME_LEVEL = 1.1;
var NEXT_SIZE = 1.02;
var MOSTLY = 0.8;
var FEWEST_IN_A_BLOCK = 10;
var LEAST_STEP_NS = 800;
var TIMES_TO_RECUR = 3;
var OFTEN = 0.25;
var differ = (a, b, by) => a > by * b || b > by * a;
function steadyLevel(ns, from) {
  const [lowest = 0, low = 0, high = 0, highest = 0] = ns.slice(from, from + FEWEST_LAPS).sort((a, b) => a - b);
  const isSteady = !differ(lowest, high, SAME_LEVEL) || !differ(low, highest, SAME_LEVEL);
  return isSteady ? (low + high) / 2 : Number.NaN;
}
function largeSteps(ns) {
  const steps = [];
  for (let at = FEWEST_LAPS; at <= ns.length - FEWEST_LAPS; at++) {
    const previous = ns[at - 1] ?? 0;
    const current = ns[at] ?? 0;
    if (!differ(previous, current, SAME_LEVEL) || Math.abs(current - previous) < LEAST_STEP_NS) continue;
    const before = steadyLevel(ns, at - FEWEST_LAPS);
    if (!(before > 0) || differ(previous, before, NEW_LEVEL)) continue;
    const after = steadyLevel(ns, at);
    if (!differ(before, after, NEW_LEVEL) || Math.abs(after - before) < LEAST_STEP_NS) continue;
    steps.push({ at, before, after });
    at += FEWEST_LAPS - 1;
  }
  return steps;
}
function isRecurring({ before, after }, index, steps) {
  const isSame = (other) => !differ(other.before, before, SAME_LEVEL) && !differ(other.after, after, SAME_LEVEL);
  return steps.slice(Math.max(0, index - 64), index + 64).filter(isSame).length >= TIMES_TO_RECUR;
}
function interruptions(calls, { kernel }, callsOf) {
  const found = [0];
  for (let at = FEWEST_IN_A_BLOCK; at <= calls.length - FEWEST_IN_A_BLOCK; at++) {
    const call = calls[at] ?? 0;
    const previous = kernel[call - 1] ?? 0;
    const isRare = (callsOf.get(previous)?.length ?? 0) * FEWEST_IN_A_BLOCK <= calls.length;
    if (isRare && at - (found.at(-1) ?? 0) >= FEWEST_IN_A_BLOCK) found.push(at);
  }
  return found;
}
function sweepCuts(ns, starts) {
  if (starts.length < TIMES_TO_RECUR) return [];
  const levels = starts.map((from, block) => median(ns.slice(from, starts[block + 1])));
  const moved = levels.slice(1).filter((level, block) => differ(level, levels[block] ?? 0, NEXT_SIZE));
  const [first = 0, last = 0] = [levels[0], levels.at(-1)];
  const onward = levels.slice(1).filter((level, block) => level > (levels[block] ?? 0) === last > first);
  const isSweep = differ(first, last, NEW_LEVEL) && onward.length >= MOSTLY * (levels.length - 1);
  return isSweep && 2 * moved.length > levels.length - 1 ? starts.slice(1) : [];
}
function isOverlapped(calls, { start, durationNs }) {
  const endOf2 = (at) => (start[at] ?? Number.NaN) + (durationNs[at] ?? 0);
  const sharedNs = (at) => Math.max(endOf2(at - 1) - (start[at] ?? 0) || 0, endOf2(at) - (start[at + 1] ?? Number.NaN) || 0);
  return calls.filter((at) => 2 * sharedNs(at) > (durationNs[at] ?? 0)).length > OFTEN * calls.length;
}
function levelCuts(calls, trace, callsOf) {
  const ns = calls.map((at) => trace.durationNs[at] ?? 0);
  const ofSweep = sweepCuts(ns, interruptions(calls, trace, callsOf));
  const steps = largeSteps(ns).filter(
    (step, index, all) => !isRecurring(step, index, all) && trace.weight[calls[step.at - 1] ?? 0] === 1
  );
  const sure = steps.length > 0 && isOverlapped(calls, trace) ? [] : steps;
  return [.../* @__PURE__ */ new Set([...ofSweep, ...sure.map(({ at }) => at)])].sort((a, b) => a - b);
}

// src/formats/tally/loops/trace.ts
function placesBy(column, from, to) {
  const values = [];
  const counts = [];
  for (let at = from; at < to; at++) {
    const value = column[at];
    if (!counts[value]) values.push(value);
    counts[value] = (counts[value] ?? 0) + 1;
  }
  const groups = [];
  for (const value of values) groups[value] = new Array(counts[value]);
  for (let at = to - 1; at >= from; at--) {
    const value = column[at];
    groups[value][--counts[value]] = at;
  }
  return new Map(values.map((value) => [value, groups[value]]));
}

// src/formats/tally/loops/bursts.ts
var ABSENCE_IN_PERIODS = 4;
var LITTLE = 0.1;
var STEPS = { fewest: 5, mostCalls: 200, leastTurns: 0.35 };
var piecesOf = (calls, cuts) => [0, ...cuts].map((from, at) => calls.slice(from, cuts[at]));
function burstOf(calls, period = thirdLargest(differences(calls))) {
  return { first: calls[0] ?? 0, last: calls.at(-1) ?? 0, calls: calls.length, period };
}
function burstsOf(calls, trace, callsOf) {
  if (calls.length < FEWEST_LAPS) return [];
  return piecesOf(calls, calls.length < 2 * FEWEST_LAPS ? [] : levelCuts(calls, trace, callsOf)).flatMap((level) => {
    const waits = differences(level);
    const period = thirdLargest(waits);
    const absences = [];
    waits.forEach((wait, at) => {
      if (wait > ABSENCE_IN_PERIODS * (period + 1)) absences.push(at + 1);
    });
    return piecesOf(level, absences).filter(({ length }) => length >= FEWEST_LAPS).map((piece) => burstOf(piece, period));
  });
}
function isVarying(bursts, { durationNs }) {
  const usual = median(bursts.map(({ calls }) => calls));
  const alike = bursts.filter(({ calls }) => calls === usual).sort((a, b) => a.first - b.first);
  if (alike.length < Math.max(STEPS.fewest, bursts.length / 3) || usual > STEPS.mostCalls) return false;
  const changes = differences(alike.map(({ last }) => durationNs[last] ?? 0));
  return differences(changes.map(Math.sign)).filter(Boolean).length > STEPS.leastTurns * (alike.length - 2);
}
function isSuite(bursts, varying, { kernel, durationNs }) {
  const excess = new Float64Array(kernel.length + 1);
  kernel.forEach((each, at) => {
    excess[at + 1] = (excess[at] ?? 0) + (durationNs[at] ?? 0) * (Number(varying.has(each)) - LITTLE);
  });
  const apart = bursts.filter(({ first, last }) => (excess[last + 1] ?? 0) < (excess[first] ?? 0));
  return sumBy(apart, ({ calls }) => calls) > LITTLE * sumBy(bursts, ({ calls }) => calls);
}
function allBursts(trace) {
  const { length } = trace.variant;
  const callsOf = placesBy(trace.kernel, 0, length);
  const bursts = [...placesBy(trace.variant, 0, length).values()].flatMap((calls) => burstsOf(calls, trace, callsOf));
  const byKernel = groupBy(bursts, ({ first }) => trace.kernel[first] ?? 0);
  const varying = [...byKernel].filter(([, own]) => own.length >= STEPS.fewest && isVarying(own, trace));
  if (varying.length < 2) return bursts;
  const whole = varying.map(([kernel]) => burstOf(callsOf.get(kernel) ?? []));
  const overlaps = (a, b) => Math.min(a.last, b.last) - Math.max(a.first, b.first) > (a.last - a.first) / 2;
  const together = whole.filter((one) => whole.some((other) => other !== one && overlaps(one, other)));
  const isInside = ({ first, last }) => together.some((burst) => first >= burst.first - burst.period && last <= burst.last + burst.period);
  if (isSuite(bursts.filter(isInside), new Set(varying.map(([kernel]) => kernel)), trace)) return bursts;
  return [...bursts.filter((burst) => !isInside(burst)), ...together];
}

// src/formats/tally/loops/seams.ts
var LEAST_TURNOVER = 0.3;
var reachOf = ({ period }) => Math.ceil(1.5 * period);
function turnoverOf(bursts, length) {
  const [changing, continuing] = [new Float64Array(length + 2), new Float64Array(length + 2)];
  const add = (rates, from, to, rate) => {
    rates[Math.max(0, from)] = (rates[Math.max(0, from)] ?? 0) + rate;
    rates[Math.min(length, to) + 1] = (rates[Math.min(length, to) + 1] ?? 0) - rate;
  };
  for (const burst of bursts) {
    const { first, last, calls, period } = burst;
    const rate = calls / (last - first + period);
    add(changing, first - reachOf(burst), first, rate);
    add(continuing, first + 1, last, rate);
    add(changing, last + 1, last + 1 + reachOf(burst), rate);
  }
  for (const rates of [changing, continuing]) {
    for (let at = 1; at <= length; at++) rates[at] = (rates[at] ?? 0) + (rates[at - 1] ?? 0);
  }
  return (place) => (changing[place] ?? 0) / ((changing[place] ?? 0) + (continuing[place] ?? 0));
}
function seamsOf(trace) {
  const { length } = trace.variant;
  const bursts = allBursts(trace);
  const turnoverAt = turnoverOf(bursts, length);
  const edges = bursts.flatMap((burst) => [burst.first, burst.last + 1].map((place) => ({ place, reach: reachOf(burst) }))).map((edge) => ({ ...edge, turnover: turnoverAt(edge.place) })).filter(({ turnover }) => turnover >= LEAST_TURNOVER).sort((a, b) => b.turnover - a.turnover || a.place - b.place);
  const isSeam = new Uint8Array(length + 1);
  for (const { place, reach } of edges) {
    if (!isSeam.subarray(Math.max(0, place - reach), place + reach + 1).includes(1)) isSeam[place] = 1;
  }
  const seams = [0];
  for (let place = 1; place < length; place++) if (isSeam[place]) seams.push(place);
  return [...seams, length];
}

// src/formats/tally/loops/find.ts
var MOST_LOOPS = 4e3;
var MOST_STRETCHES = 6e4;
var LEAST_SPAN = 0.5;
var MOST_ODD_CALLS = 16;
function partOf2(trace, from, to) {
  const kernels = placesBy(trace.kernel, from, to);
  const variants = placesBy(trace.variant, from, to);
  const goRound = [...kernels.values()].filter(
    (calls) => calls.length >= FEWEST_LAPS && (calls.at(-1) ?? 0) - (calls[0] ?? 0) >= LEAST_SPAN * (to - from)
  );
  const regular = new Set(goRound.filter((calls) => isRegular(calls, to - from)));
  const commonest = maxBy(
    groupBy(regular.size > 0 ? regular : goRound, ({ length }) => length),
    ([laps, alike]) => alike.length + 1 / laps
  );
  const marks = commonest?.[1][0];
  const isFew = marks && marks.length < 2 * FEWEST_LAPS && [...variants.values()].every(({ length }) => length < FEWEST_LAPS);
  return { from, to, kernels, variants, regular, marks: isFew ? void 0 : marks };
}
function trimmed(trace, part) {
  let { from, to } = part;
  for (const calls of part.variants.values()) {
    const all = part.kernels.get(trace.kernel[calls[0] ?? 0] ?? 0) ?? [];
    const isUsual = calls.length >= FEWEST_LAPS && calls.length < all.length && calls.length >= (part.marks?.length ?? 0) / 3;
    const [first, last] = isUsual ? [all.indexOf(calls[0] ?? 0), all.lastIndexOf(calls.at(-1) ?? 0)] : [0, 0];
    if (!isUsual || last - first + 1 > calls.length || all.length - calls.length > MOST_ODD_CALLS) continue;
    from = Math.max(from, (all[first - 1] ?? -1) + 1);
    to = Math.min(to, all[last + 1] ?? to);
  }
  return to - from < part.to - part.from && to - from > (part.to - part.from) / 3 ? partOf2(trace, from, to) : part;
}
function nsOf({ durationNs }, { from, to }) {
  let total = 0;
  for (let at = from; at < to; at++) total += durationNs[at] ?? 0;
  return total;
}
function loopOf(trace, { from, kernels, variants, regular, marks = [] }, spent) {
  const checkpoints = checkpointsOf(marks, from);
  const stretches = [...kernels.values()].map((calls) => stretchOf(calls, marks.length, checkpoints, trace, spent));
  const trends = stretches.flatMap(({ trend }, stretch) => trend ? { stretch, ...trend } : []);
  const irregular = [...kernels.values()].flatMap(
    (calls, stretch) => regular.has(calls) || calls === marks ? [] : stretch
  );
  const recurring = [...variants].filter(([, calls]) => calls.length >= FEWEST_LAPS);
  const column = (key) => stretches.map((stretch) => stretch[key]);
  return {
    laps: marks.length,
    signature: sumBy(recurring, ([variant]) => trace.signatures[variant] ?? 0) % 1000003,
    ...gapsPerLap(trace, marks),
    stretches: { launch: column("launch"), calls: column("calls"), ns: column("ns") },
    irregular: irregular.length > 0 ? irregular : void 0,
    lapError: lapErrorOf(trace, marks),
    trends: trends.length > 0 ? trends : void 0
  };
}
function findLoops(trace, launches) {
  const seams = seamsOf(trace);
  const partsBetween = (places) => places.slice(1).map((to, at) => partOf2(trace, places[at] ?? 0, to)).filter(({ marks }) => marks);
  let parts = partsBetween(seams).map((part) => trimmed(trace, part)).filter(({ marks }) => marks);
  if (parts.length > MOST_LOOPS || sumBy(parts, ({ kernels }) => kernels.size) > MOST_STRETCHES) {
    parts = partsBetween([0, trace.start.length]);
  }
  const longest = maxBy(parts, (part) => nsOf(trace, part));
  const spent = new Float64Array(launches);
  return parts.map((part) => ({
    ...loopOf(trace, part, spent),
    timeline: part === longest && part.marks ? typicalLap(trace, part.marks) : void 0
  }));
}

// src/formats/tally/loops/recorder.ts
var mix = (hash, value = 0) => Math.imul(hash, 1000033) + value >>> 0;
function keepOnly(trace, isInside) {
  const { start, durationNs, launch } = trace;
  const kept = [];
  let [busyUntil, skippedNs] = [0, 0];
  launch.forEach((cell, at) => {
    if (!isInside[cell]) return;
    const from = start[at] ?? 0;
    if (kept.length > 0 && kept.at(-1) !== at - 1) skippedNs += Math.max(0, from - busyUntil);
    busyUntil = Math.max(busyUntil, from + (durationNs[at] ?? 0));
    start[at] = from - skippedNs;
    kept.push(at);
  });
  const only = (column) => column.slice(0, kept.length).map((_, at) => column[kept[at] ?? 0] ?? 0);
  return {
    ...trace,
    start: only(start),
    durationNs: only(durationNs),
    launch: only(launch),
    kernel: only(trace.kernel),
    variant: only(trace.variant),
    weight: only(trace.weight),
    copies: skippedNs > 0 ? [] : trace.copies
  };
}
var LoopRecorder = class {
  variants = /* @__PURE__ */ new Map();
  signatures = [];
  variantOf({ grid, workgroup, vgprs, agprs, ldsBytes, scratchBytes }, shape) {
    const signature = mix(mix(mix(mix(mix(grid % 2 ** 31, workgroup), vgprs), agprs), ldsBytes), scratchBytes);
    const ofShape = entry(this.variants, shape, () => /* @__PURE__ */ new Map());
    return entry(ofShape, signature, () => this.signatures.push(signature) - 1);
  }
  /** `warmUp` has, for each shape, the part of each of its first dispatches that is warm-up. */
  loops(timeline, cells, warmUp, copies, region) {
    const { start, durationNs, cell, variant } = timeline;
    const columns = { start, durationNs, launch: cell, variant };
    const names = /* @__PURE__ */ new Map();
    const kernelOf = cells.map(({ launch }) => entry(names, launch.kernel, () => names.size));
    const left = new Map([...warmUp].map(([shape, shares]) => [shape, shares.toReversed()]));
    const sharesOf = cells.map(({ shape }) => left.get(shape) ?? []);
    const { length } = columns.launch;
    const [kernel, weight] = [new Int32Array(length), new Float32Array(length)];
    for (let at = 0; at < length; at++) {
      const cell2 = columns.launch[at] ?? 0;
      kernel[at] = kernelOf[cell2] ?? 0;
      weight[at] = 1 - (sharesOf[cell2]?.pop() ?? 0);
    }
    const trace = {
      ...columns,
      kernel,
      weight,
      signatures: this.signatures,
      isCollective: [...names.keys()].map((name) => roleOf(name) === "collective"),
      copies: copies.toSorted((a, b) => a.start - b.start)
    };
    if (region === void 0) return findLoops(trace, cells.length);
    const isInside = cells.map(({ launch }) => inRegion(region, launch.range));
    return findLoops(keepOnly(trace, isInside), cells.length);
  }
};

// src/formats/tally/process-tally.ts
var ProcessTally = class {
  constructor(path, options) {
    this.options = options;
    this.counters = new CounterTally(path);
    this.table = new CellTable(path, this.recorder, options.perDispatch);
    this.cells = this.table.cells;
  }
  options;
  cells;
  counters;
  recorder = new LoopRecorder();
  /** Set by `finish`, for a timing run that has timestamps. Counters serialise kernels. */
  timeline;
  falseTimes = [];
  /** How many dispatches the GPU failed to count. */
  uncounted = 0;
  /** Without timestamps, the times below only order its own dispatches. */
  hasClock = false;
  session = "";
  firstLine = 0;
  firstStart = Number.POSITIVE_INFINITY;
  lastEnd = Number.NEGATIVE_INFINITY;
  log = new DispatchLog();
  table;
  queues = /* @__PURE__ */ new Map();
  startsByThread = /* @__PURE__ */ new Map();
  /** From 1, the place in the log of each dispatch that comes in fragments. */
  places = new PagedColumn();
  addDispatch(record, range, counters) {
    const starts = this.startsByThread.get(record.thread) ?? entry(this.startsByThread, record.thread, () => new PagedColumn());
    if (record.start > 0 && starts.get(record.id) === record.start) return;
    starts.set(record.id, record.start);
    const cell = this.table.cellOf(record, range);
    if (record.calls === void 0) {
      const place = this.note(record, cell);
      this.setTime(place, record, counters && this.counters.add(cell, place, counters));
    } else this.addTime(cell, record.id, record.durationNs, record.calls);
  }
  /** Returns why the fragment cannot belong to the dispatch with its id, if it cannot. */
  addFragment(record, range, counters) {
    let place = this.places.get(record.id) - 1;
    const isNew = place < 0;
    if (isNew) {
      place = this.note(record, this.table.cellOf(record, range));
      this.places.set(record.id, place + 1);
    }
    const { columns } = this.log;
    const cell = this.cells[columns.cell[place]];
    if (!isNew && cell.launch.kernel !== this.table.kernelOf(record.symbol).name) {
      return `dispatch ${record.id} is of another kernel on an earlier row`;
    }
    const before = isNew ? void 0 : this.counters.all[columns.timedBy[place] - 1];
    const timedBy = this.counters.add(cell, place, counters, true, before);
    if (timedBy !== before || !(columns.durationNs[place] > 0)) this.setTime(place, record, timedBy);
    return void 0;
  }
  /** Adds up the times, now that no more dispatches can come. */
  finish() {
    this.uncounted = this.counters.dropUncounted(this.cells, this.log.columns.cell);
    let columns = this.log.sorted();
    this.falseTimes = mendFalseTimes(columns, this.cells);
    if (this.falseTimes.length > 0) columns = this.log.sorted();
    const { id, start, durationNs, timedBy } = columns;
    const hasClock = id.length > 0 && !start.includes(Number.NaN);
    this.hasClock = hasClock;
    const kept = earliestToKeep(this.options.warmup);
    for (let at = 0; at < id.length; at++) {
      const cell = this.cells[columns.cell[at]];
      const ns = durationNs[at];
      this.addTime(cell, (hasClock ? start : id)[at], ns, 1);
      if (cell.shape.earliest.length < kept) cell.shape.earliest.push({ durationNs: ns, cell });
      if (timedBy[at] === 0) continue;
      cell.countedCalls++;
      cell.countedNs += ns;
    }
    if (hasClock && this.counters.all.length === 0 && !this.options.perDispatch) this.timeline = columns;
  }
  addTime(cell, start, durationNs, calls) {
    cell.calls += calls;
    cell.totalNs += durationNs;
    cell.shape.calls += calls;
    cell.shape.totalNs += durationNs;
    cell.launch.firstNs = Math.min(cell.launch.firstNs, start);
    this.firstStart = Math.min(this.firstStart, start);
    this.lastEnd = Math.max(this.lastEnd, start + durationNs);
  }
  note(record, cell) {
    const { log } = this;
    const { shape } = cell;
    if (shape.latestQueue?.id !== record.queue && record.queue !== void 0) {
      const index = entry(this.queues, `${shape.agent}/${record.queue}`, () => this.queues.size + 1);
      shape.latestQueue = { id: record.queue, index };
    }
    this.firstLine ||= record.line;
    this.session = record.session;
    const place = log.add();
    log.columns.id[place] = record.id;
    log.columns.cell[place] = cell.index;
    log.columns.variant[place] = cell.latest?.variant ?? 0;
    log.columns.queue[place] = shape.latestQueue?.index ?? 0;
    return place;
  }
  setTime(place, { start, durationNs }, timedBy) {
    const { columns } = this.log;
    columns.start[place] = Number.isNaN(durationNs) ? Number.NaN : start;
    columns.durationNs[place] = durationNs || 0;
    columns.timedBy[place] = (timedBy?.index ?? -1) + 1;
  }
};

// src/formats/tally/ranges.ts
var LAUNCHING_CALL = /Launch|Memcpy|Memset|signal_store/;
var PER_CALL_DETAIL = /, (?:stashed )?(?:seq|op_id) = -?\d+|, input_op_ids = \[.*\]/g;
var COMPUTE_CONTEXT = /:#\d+@.*$/s;
var Ranges = class {
  byThread = /* @__PURE__ */ new Map();
  all = [];
  /** From 1, a place in `all`. */
  byCorrelation = new PagedColumn();
  callThreads = new PagedColumn();
  callStarts = new PagedColumn();
  /** Both by name. */
  labels = /* @__PURE__ */ new Map();
  wholePaths = /* @__PURE__ */ new Map();
  isNested = false;
  add({ kind, name, thread, correlation, start, durationNs }) {
    if ((kind === "hip" || kind === "hsa") && correlation >= 0 && LAUNCHING_CALL.test(name)) {
      this.callThreads.set(correlation, thread);
      this.callStarts.set(correlation, start);
    }
    if (kind !== "range" || durationNs === 0) return;
    const label = this.labels.get(name) ?? this.labelOf(name);
    const range = { label, thread, start, end: start + durationNs, parent: void 0, path: label.name };
    entry(this.byThread, thread, () => []).push(range);
    if (correlation >= 0) this.byCorrelation.set(correlation, this.all.push(range));
  }
  pathOf({ correlation, thread }) {
    if (this.byThread.size === 0 || !(correlation >= 0)) return void 0;
    if (!this.isNested) this.nest();
    const own = this.all[this.byCorrelation.get(correlation) - 1];
    if (own && (thread === 0 || thread === own.thread)) return own.path;
    return this.innermostAt(this.callThreads.get(correlation), this.callStarts.get(correlation))?.path;
  }
  labelOf(text) {
    const isWholePath = COMPUTE_CONTEXT.test(text);
    const name = shortened(
      isWholePath ? text.replace(COMPUTE_CONTEXT, "").replaceAll("%2F", "/").replaceAll("%25", "%") : text.replace(PER_CALL_DETAIL, "")
    );
    const labels = isWholePath ? this.wholePaths : this.labels;
    const label = labels.get(name) ?? { name: detach(name), isWholePath, paths: /* @__PURE__ */ new Map() };
    labels.set(label.name, label);
    return label;
  }
  nest() {
    this.isNested = true;
    for (const ranges of this.byThread.values()) {
      let parent;
      for (const range of ranges.sort((a, b) => a.start - b.start || b.end - a.end)) {
        while (parent && parent.end < range.end) parent = parent.parent;
        range.parent = parent;
        const { name, isWholePath, paths } = range.label;
        const around = isWholePath ? void 0 : parent?.path;
        if (around !== void 0) range.path = entry(paths, around, () => shortened(`${around}/${name}`));
        parent = range;
      }
    }
  }
  innermostAt(thread, time) {
    const ranges = this.byThread.get(thread) ?? [];
    let range = ranges[firstPlaceWhere(ranges.length, (at) => ranges[at].start > time) - 1];
    while (range && range.end < time) range = range.parent;
    return range;
  }
};

// src/formats/tally/source-tally.ts
var MOST_NAMES = 8;
var MOST_DAMAGED_SHARE = 0.01;
var HOPELESS_ROWS = 1e3;
var SAME_CALL = {
  hipExtHostAlloc: "hipHostMalloc",
  CopyHostToDevice: "MEMORY_COPY_HOST_TO_DEVICE",
  CopyDeviceToHost: "MEMORY_COPY_DEVICE_TO_HOST",
  CopyDeviceToDevice: "MEMORY_COPY_DEVICE_TO_DEVICE"
};
function hostCallName({ name, kind }) {
  if (Object.hasOwn(SAME_CALL, name)) return SAME_CALL[name] ?? name;
  if (kind === "copy") return /^(HOST|DEVICE)_TO_/.test(name) ? `MEMORY_COPY_${name}` : name;
  return name.replace(/(R0\d00|_spt)$/, "");
}
var SourceTally = class {
  constructor(path, options) {
    this.path = path;
    this.options = options;
  }
  path;
  options;
  processes = /* @__PURE__ */ new Map();
  ranges = /* @__PURE__ */ new Map();
  hostCalls = /* @__PURE__ */ new Map();
  /** By session. */
  copies = /* @__PURE__ */ new Map();
  agents = [];
  known = [];
  hasSamples = false;
  rows = 0;
  droppedRows = 0;
  firstDamage;
  dispatch(record, counters) {
    this.rows++;
    this.processOf(record).addDispatch(record, this.ranges.get(record.session)?.pathOf(record), counters);
  }
  fragment(record, counters) {
    const fault = this.processOf(record).addFragment(record, this.ranges.get(record.session)?.pathOf(record), counters);
    if (fault) this.damaged(`${this.path}:${record.line}`, fault);
    else this.rows += counters.names.length || 1;
  }
  hostEvent(record) {
    const { kind, session } = record;
    this.rows++;
    entry(this.ranges, session, () => new Ranges()).add(record);
    if (kind === "range") return;
    if (kind === "copy" && record.start + record.durationNs > 0) {
      entry(this.copies, session, () => []).push({ start: record.start, durationNs: record.durationNs });
    }
    const call = entry(
      this.hostCalls,
      record.name,
      () => ({
        name: detach(hostCallName(record)),
        kind,
        calls: 0,
        totalNs: 0
      })
    );
    call.calls += record.calls ?? 1;
    call.totalNs += record.durationNs;
    if (record.bytes) call.bytes = (call.bytes ?? 0) + record.bytes;
  }
  agent(record) {
    this.agents.push(record);
  }
  environment(known) {
    this.known.push(known);
  }
  sampled() {
    this.hasSamples = true;
  }
  damaged(place, reason) {
    this.droppedRows++;
    this.firstDamage ??= `${place}: ${reason}`;
    if (this.rows === 0 && this.droppedRows >= HOPELESS_ROWS) throw this.tooDamaged();
  }
  finish() {
    const { path, hasSamples, droppedRows } = this;
    if (droppedRows > MOST_DAMAGED_SHARE * (this.rows + droppedRows)) throw this.tooDamaged();
    const warnings = droppedRows > 0 ? [`${count(droppedRows)} left out. The first is ${this.firstDamage}.`] : [];
    const parts = [...this.processes].map(([process, tally]) => {
      tally.finish();
      const part = partOf(tally, path, process, this.copies.get(tally.session));
      const gpu = this.gpuOf(tally, warnings);
      part.profile.environment = firstKnown([...this.known, gpu?.environment ?? {}]);
      warnings.push(...impossibleFigures(path, tally));
      return { ...part, hive: gpu?.hive };
    });
    return { path, parts, hostCalls: [...this.hostCalls.values()], hasSamples, droppedRows, warnings };
  }
  processOf({ process }) {
    return this.processes.get(process) ?? entry(this.processes, process, () => new ProcessTally(this.path, this.options));
  }
  /** The model that did most of the work. The agent table lists every GPU of the machine, used or not. */
  gpuOf({ cells }, warnings) {
    const agentNamed = (name) => maxBy(this.agents, ({ names }) => names.includes(name) ? -names.indexOf(name) : -Number.MAX_VALUE);
    const used = [...groupBy(cells, (cell) => cell.shape.agent)].map(([name, on]) => ({
      ...agentNamed(name) ?? { environment: {} },
      totalNs: sumBy(on, (cell) => cell.totalNs)
    }));
    if (new Set(used.map(({ environment }) => `${environment.target}/${environment.computeUnits}`)).size > 1) {
      warnings.push("The kernels ran on GPUs of different models. Metrics are for the one that did most of the work.");
    }
    return maxBy(used, ({ totalNs }) => totalNs);
  }
  tooDamaged() {
    return new UserError(
      `${this.firstDamage}. With ${count(this.droppedRows)} among ${this.rows + this.droppedRows}, too much is lost to trust the rest. Pass the file as the profiler wrote it; if several GPUs wrote it at once, measure again.`
    );
  }
};
function impossibleFigures(path, { falseTimes, uncounted, counters }) {
  const [first] = falseTimes;
  const times = first && `${path}: a timestamp cannot be true in ${dispatches(falseTimes.length)}, for which the kernel's usual time stands in. The first is dispatch ${first.id} of ${baseName(first.kernel)}, at ${first.durationNs} ns.`;
  const counts = counters.impossible.size > 0 && `${path}: negative or overflowed values of ${[...counters.impossible].sort().slice(0, MOST_NAMES).join(", ")} were left out.`;
  const zeros = uncounted > 0 && `${path}: ${dispatches(uncounted)} ran with no waves or cycles counted, so the counters at 0 there were left out.`;
  return [times || [], counts || [], zeros || []].flat();
}
var dispatches = (count2) => count2 === 1 ? "one dispatch" : `${count2} dispatches`;
var count = (rows) => `${rows} damaged ${rows === 1 ? "row" : "rows"}`;

// src/formats/threads/cost.ts
import { availableParallelism } from "node:os";
var BYTES_PER_SECOND = { counters: 1e9, text: 3e8, database: 1e8, roctracer: 6e7, gzip: 2e7 };
var SECONDS_PER_THREAD = { amongIdleCores: 0.1, onEveryCore: 0.25 };
function secondsToRead({ path, kind, bytes }) {
  if (path.endsWith(".gz")) return bytes / BYTES_PER_SECOND.gzip;
  if (kind === "roctracer") return bytes / BYTES_PER_SECOND.roctracer;
  if (kind === "rocpd" || kind === "database") return bytes / BYTES_PER_SECOND.database;
  return bytes / (path.includes("counter_collection") ? BYTES_PER_SECOND.counters : BYTES_PER_SECOND.text);
}
function threadsFor(seconds, cores = availableParallelism()) {
  const { amongIdleCores, onEveryCore } = SECONDS_PER_THREAD;
  return Math.floor(Math.max(1, Math.min(cores / 2, seconds / amongIdleCores), Math.min(cores, seconds / onEveryCore)));
}

// src/formats/read-source.ts
async function readDatabase(path, sink, threads) {
  const [{ withDatabase }, { readRocpd }, { readRpd }, { readRocprofDatabase }] = await Promise.all([
    import("./formats.parse.sqlite.database.js"),
    import("./formats.parse.sqlite.rocpd.js"),
    import("./formats.parse.sqlite.rpd.js"),
    import("./formats.parse.sqlite.rocprof.js")
  ]);
  await withDatabase(path, (database) => {
    if (database.has("rocpd_info_agent")) return readRocpd(database, sink, threads);
    if (database.has("rocpd_op")) return readRpd(database, sink, threads);
    if (database.has("OPS") || database.has("KERN") || database.has("HSA"))
      return readRocprofDatabase(database, sink, threads);
    throw notProfilerOutput(path);
  });
}
var machineTables = () => import("./formats.parse.csv.machine.js");
var PARSERS = {
  dispatches: (...file) => readLargeTable("dispatches", ...file),
  operations: (...file) => readLargeTable("dispatches", ...file),
  "host-events": (...file) => readLargeTable("host-events", ...file),
  rocpd: readDatabase,
  database: readDatabase,
  json: async (...file) => (await import("./formats.parse.json.rocprofv3.js")).readRocprofv3Json(...file),
  pytorch: async (...file) => (await import("./formats.parse.json.pytorch.js")).readPytorchTrace(...file),
  statistics: async (path, sink) => (await import("./formats.parse.csv.statistics.js")).readStatistics(path, sink),
  agents: async (path, sink) => (await machineTables()).readAgentTable(path, sink),
  system: async (path, sink) => (await machineTables()).readSystemTable(path, sink),
  rocminfo: async (path, sink) => (await import("./formats.parse.rocminfo.js")).readRocminfo(path, sink)
};
var pathsOf = ({ main, companions }, wanted) => [...companions, main].filter(({ kind }) => kind === wanted).map(({ path }) => path);
async function readInto(source, sink, threads = 1) {
  for (const { path, kind } of [...source.companions, source.main]) await PARSERS[kind]?.(path, sink, threads);
  if (source.main.kind !== "roctracer") return;
  await (await import("./formats.parse.roctracer.read.js")).readRoctracer(pathsOf(source, "roctracer"), sink, threads);
}
async function readSource({ source, options, threads }) {
  const tally = new SourceTally(source.main.path, options);
  await readInto(source, tally, threads);
  const reading = tally.finish();
  const [ceilingsFile] = pathsOf(source, "ceilings");
  const ceilings = ceilingsFile === void 0 ? void 0 : await (await machineTables()).readCeilings(ceilingsFile);
  for (const { profile } of reading.parts) profile.ceilings = ceilings;
  return reading;
}
async function readSources(sources, { warmup, perDispatch, region }) {
  const secondsOf = ({ main, companions }) => sumBy([main, ...companions], secondsToRead);
  const seconds = sumBy(sources, secondsOf);
  const cores = threadsFor(seconds);
  const jobs = [...sources.entries()].sort(([, a], [, b]) => secondsOf(b) - secondsOf(a)).map(([at, source]) => {
    const share = secondsOf(source) / seconds || 0;
    return { at, source, options: { warmup, perDispatch, region }, threads: Math.max(1, Math.round(cores * share)) };
  });
  const sharing = {
    threads: Math.max(1, cores - sumBy(jobs, ({ threads }) => threads - 1)),
    batch: 1,
    ahead: jobs.length
  };
  const readings = [];
  let [next, rows] = [0, 0];
  for await (const reading of inThreads("source", jobs, sharing)) {
    readings[jobs[next++]?.at ?? 0] = reading;
    rows += sumBy(reading.parts, ({ dispatchIds }) => dispatchIds.length);
    if (perDispatch) checkLimit("rows", rows, reading.path);
  }
  return readings;
}

export {
  Ranges,
  readInto,
  readSource,
  readSources
};
