import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  firstKnown
} from "./chunk-LM2CWQDX.js";
import {
  kernelName
} from "./chunk-ISJNKCCF.js";
import {
  readAgentTable,
  readCeilings,
  readDispatchTable,
  readHostTable,
  readRoctracer,
  readSystemTable
} from "./chunk-UTGA3J5L.js";
import {
  RESOURCES,
  emptyProfile
} from "./chunk-32CIHY6P.js";
import {
  checkLimit,
  detach
} from "./chunk-OACDSAI6.js";
import {
  compareText,
  entry,
  groupBy,
  maxBy,
  sumBy
} from "./chunk-AXPIPRA2.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";

// src/formats/warm-up.ts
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

// src/formats/part.ts
function runOf({ cells, options }) {
  const warmupCalls = cells.map(() => 0);
  const warmupNs = cells.map(() => 0);
  for (const { earliest, calls, totalNs } of new Set(cells.map((cell) => cell.shape))) {
    const shares = warmUpShares(
      earliest.map(({ durationNs }) => durationNs),
      calls,
      totalNs,
      options.warmup
    );
    earliest.forEach(({ cell, durationNs }, at) => {
      const share = shares[at] ?? 0;
      warmupCalls[cell.index] = (warmupCalls[cell.index] ?? 0) + share;
      warmupNs[cell.index] = (warmupNs[cell.index] ?? 0) + share * durationNs;
    });
  }
  return { calls: cells.map((cell) => cell.calls), totalNs: cells.map((cell) => cell.totalNs), warmupCalls, warmupNs };
}
var wholeCounter = (name) => name.replace(/\[\d+\]$/, "_sum");
function passOf({ cells, counters }) {
  const pass = {
    calls: cells.map((cell) => cell.countedCalls),
    totalNs: cells.map((cell) => cell.countedNs),
    counters: {}
  };
  const columns = /* @__PURE__ */ new Map();
  for (const [name, all] of groupBy(counters, (counter) => wholeCounter(counter.name))) {
    const whole = all.filter((counter) => counter.name === name);
    const indexes = (whole.length > 0 ? whole : all).map(({ index }) => index);
    const dispatches = cells.map((cell) => Math.max(...indexes.map((index) => cell.dispatches[index] ?? 0)));
    columns.set(name, {
      sums: cells.map((cell) => indexes.reduce((sum, index) => sum + (cell.sums[index] ?? 0), 0)),
      dispatches: dispatches.every((count2, at) => count2 === pass.calls[at]) ? void 0 : dispatches
    });
  }
  return { ...pass, counters: Object.fromEntries([...columns].sort(([a], [b]) => compareText(a, b))) };
}
function partOf(tally, path, process) {
  const { cells, firstLine, firstStart, lastEnd } = tally;
  const profile = {
    ...emptyProfile(),
    launches: cells.map(({ launch }) => ({ ...launch, firstNs: launch.firstNs - firstStart })),
    runs: [runOf(tally)],
    passes: tally.counters.length > 0 ? [passOf(tally)] : []
  };
  return { path, process, profile, dispatchIds: cells.map((cell) => cell.dispatchId), firstLine, firstStart, lastEnd };
}

// src/formats/paged-column.ts
var PAGE_SIZE = 1024;
var PagedColumn = class {
  pages = /* @__PURE__ */ new Map();
  pageNumber = -1;
  page;
  get(id) {
    return this.turnTo(id)?.[id % PAGE_SIZE] ?? 0;
  }
  set(id, value) {
    if (!this.turnTo(id)) {
      this.page = new Float64Array(PAGE_SIZE);
      this.pages.set(this.pageNumber, this.page);
    }
    this.page[id % PAGE_SIZE] = value;
  }
  /** The ids whose number is not 0. */
  *ids() {
    for (const [pageNumber, page] of this.pages) {
      for (let at = 0; at < PAGE_SIZE; at++) if (page[at] !== 0) yield pageNumber * PAGE_SIZE + at;
    }
  }
  turnTo(id) {
    const pageNumber = Math.floor(id / PAGE_SIZE);
    if (pageNumber !== this.pageNumber) {
      this.pageNumber = pageNumber;
      this.page = this.pages.get(pageNumber);
    }
    return this.page;
  }
};

// src/formats/process-tally.ts
var LDS_GRANULE = 512;
var ProcessTally = class {
  constructor(path, options) {
    this.path = path;
    this.options = options;
  }
  path;
  options;
  cells = [];
  counters = [];
  firstLine = 0;
  firstStart = Number.POSITIVE_INFINITY;
  lastEnd = Number.NEGATIVE_INFINITY;
  kernels = /* @__PURE__ */ new Map();
  countersByName = /* @__PURE__ */ new Map();
  /** The previous dispatch's counters, which the next one almost always repeats. */
  recentCounters = [];
  startsByThread = /* @__PURE__ */ new Map();
  pending = {
    cell: new PagedColumn(),
    start: new PagedColumn(),
    durationNs: new PagedColumn(),
    timedBy: new PagedColumn()
  };
  addDispatch(record, range, counters) {
    const starts = entry(this.startsByThread, record.thread, () => new PagedColumn());
    if (record.start > 0 && starts.get(record.id) === record.start) return;
    starts.set(record.id, record.start);
    const cell = this.cellOf(record, range);
    let isCounted = false;
    counters?.values.forEach((value, at) => {
      if (!Number.isFinite(value)) return;
      this.addCounter(cell, this.counterAt(counters.names, at), value);
      isCounted = true;
    });
    this.addTime(cell, record.id, record.start, record.durationNs, isCounted);
  }
  /** Returns why the fragment cannot belong to the dispatch with its id, if it cannot. */
  addFragment(record, range, { names, values }) {
    const { pending } = this;
    const { id } = record;
    const earlier = this.cells[pending.cell.get(id) - 1];
    if (earlier && earlier.launch.kernel !== this.kernelOf(record.symbol).name) {
      return `dispatch ${id} is of another kernel on an earlier row`;
    }
    const cell = earlier ?? this.cellOf(record, range);
    pending.cell.set(id, cell.index + 1);
    const before = this.counters[pending.timedBy.get(id) - 1];
    let timedBy = before;
    const word = Math.floor(id / 32);
    const bit = 1 << id % 32;
    for (let at = 0; at < names.length; at++) {
      const counter = this.counterAt(names, at);
      const seen = counter.seen.get(word);
      if (seen & bit) continue;
      counter.seen.set(word, seen | bit);
      this.addCounter(cell, counter, values[at] ?? 0);
      if (!timedBy || counter.timingOrder < timedBy.timingOrder) timedBy = counter;
    }
    if (earlier && timedBy === before && pending.durationNs.get(id) > 0) return void 0;
    pending.timedBy.set(id, (timedBy?.index ?? -1) + 1);
    pending.start.set(id, record.start);
    pending.durationNs.set(id, record.durationNs);
    return void 0;
  }
  /** Adds the time of the dispatches that came in fragments, now that no more can come. */
  finish() {
    const { cell, start, durationNs, timedBy } = this.pending;
    for (const id of cell.ids()) {
      this.addTime(this.cells[cell.get(id) - 1], id, start.get(id), durationNs.get(id), timedBy.get(id) > 0);
    }
  }
  kernelOf(symbol) {
    let kernel = this.kernels.get(symbol);
    if (!kernel) {
      checkLimit("kernels", this.kernels.size + 1, this.path);
      const copy = detach(symbol);
      kernel = { name: kernelName(copy), shapes: /* @__PURE__ */ new Map() };
      this.kernels.set(copy, kernel);
    }
    return kernel;
  }
  cellOf(record, range) {
    const { grid, workgroup, agent } = record;
    const kernel = this.kernelOf(record.symbol);
    const shape = entry(kernel.shapes, `${grid}/${workgroup}/${agent}`, () => ({
      agent: detach(agent),
      calls: 0,
      totalNs: 0,
      cells: /* @__PURE__ */ new Map(),
      earliest: []
    }));
    const cell = entry(shape.cells, this.options.perDispatch ? this.cells.length : range, () => {
      this.firstLine ||= record.line;
      const launch = { kernel: kernel.name, grid, workgroup, range, rank: 0, firstNs: Number.POSITIVE_INFINITY };
      const counts = { calls: 0, totalNs: 0, countedCalls: 0, countedNs: 0, sums: [], dispatches: [] };
      const created = { index: this.cells.length, launch, shape, dispatchId: record.id, ...counts };
      this.cells.push(created);
      return created;
    });
    for (const resource of RESOURCES) {
      const amount = record[resource];
      if (typeof amount !== "number" || amount <= (cell.launch[resource] ?? -1)) continue;
      cell.launch[resource] = resource === "ldsBytes" ? Math.ceil(amount / LDS_GRANULE) * LDS_GRANULE : amount;
    }
    return cell;
  }
  counterAt(names, at) {
    const name = names[at] ?? "";
    const recent = this.recentCounters[at];
    if (recent?.name === name) return recent;
    const counter = entry(this.countersByName, name, () => {
      checkLimit("counters", this.counters.length + 1, this.path);
      const copy = detach(name);
      const timingOrder = copy === "SQ_INSTS_VALU" ? "" : copy;
      const created = { name: copy, index: this.counters.length, timingOrder, seen: new PagedColumn() };
      this.counters.push(created);
      return created;
    });
    this.recentCounters[at] = counter;
    return counter;
  }
  addCounter({ sums, dispatches }, { index }, value) {
    while (sums.length <= index) {
      sums.push(0);
      dispatches.push(0);
    }
    sums[index] = (sums[index] ?? 0) + value;
    dispatches[index] = (dispatches[index] ?? 0) + 1;
  }
  addTime(cell, id, timestamp, duration, isCounted) {
    const start = Number.isNaN(timestamp) ? id : timestamp;
    const durationNs = duration || 0;
    cell.calls++;
    cell.totalNs += durationNs;
    if (isCounted) {
      cell.countedCalls++;
      cell.countedNs += durationNs;
    }
    cell.launch.firstNs = Math.min(cell.launch.firstNs, start);
    this.firstStart = Math.min(this.firstStart, start);
    this.lastEnd = Math.max(this.lastEnd, start + durationNs);
    const { earliest } = cell.shape;
    const kept = earliestToKeep(this.options.warmup);
    cell.shape.calls++;
    cell.shape.totalNs += durationNs;
    if (earliest.length === kept && start >= (earliest.at(-1)?.start ?? 0)) return;
    earliest.splice(earliest.findLastIndex((each) => each.start <= start) + 1, 0, { start, durationNs, cell });
    if (earliest.length > kept) earliest.pop();
  }
};

// src/formats/ranges.ts
var LAUNCHING_CALL = /Launch|Memcpy|Memset/;
var PER_CALL_DETAIL = /, (?:stashed )?(?:seq|op_id) = -?\d+|, input_op_ids = \[.*\]/g;
var COMPUTE_CONTEXT = /:#\d+@.*$/s;
var Ranges = class {
  byThread = /* @__PURE__ */ new Map();
  byCorrelation = /* @__PURE__ */ new Map();
  callThreads = new PagedColumn();
  callStarts = new PagedColumn();
  texts = /* @__PURE__ */ new Map();
  isNested = false;
  add({ kind, name, thread, correlation, start, durationNs }) {
    if (kind === "hip" && correlation >= 0 && LAUNCHING_CALL.test(name)) {
      this.callThreads.set(correlation, thread);
      this.callStarts.set(correlation, start);
    }
    if (kind !== "range" || durationNs === 0) return;
    const isWholePath = COMPUTE_CONTEXT.test(name);
    const text = isWholePath ? name.replace(COMPUTE_CONTEXT, "").replaceAll("%2F", "/").replaceAll("%25", "%") : name.replace(PER_CALL_DETAIL, "");
    const range = { name: this.intern(text), isWholePath, thread, start, end: start + durationNs };
    entry(this.byThread, thread, () => []).push(range);
    this.byCorrelation.set(correlation, range);
  }
  pathOf({ correlation, thread }) {
    if (this.byThread.size === 0 || !(correlation >= 0)) return void 0;
    if (!this.isNested) this.nest();
    const own = this.byCorrelation.get(correlation);
    if (own && (thread === 0 || thread === own.thread)) return own.path;
    return this.innermostAt(this.callThreads.get(correlation), this.callStarts.get(correlation))?.path;
  }
  intern(text) {
    const known = this.texts.get(text);
    if (known !== void 0) return known;
    const copy = detach(text);
    this.texts.set(copy, copy);
    return copy;
  }
  nest() {
    this.isNested = true;
    for (const ranges of this.byThread.values()) {
      let parent;
      for (const range of ranges.sort((a, b) => a.start - b.start || b.end - a.end)) {
        while (parent && parent.end < range.end) parent = parent.parent;
        range.parent = parent;
        range.path = parent && !range.isWholePath ? this.intern(`${parent.path}/${range.name}`) : range.name;
        parent = range;
      }
    }
  }
  innermostAt(thread, time) {
    const ranges = this.byThread.get(thread) ?? [];
    let [low, high] = [0, ranges.length];
    while (low < high) {
      const middle = low + high >>> 1;
      if (ranges[middle].start <= time) low = middle + 1;
      else high = middle;
    }
    let range = ranges[low - 1];
    while (range && range.end < time) range = range.parent;
    return range;
  }
};

// src/formats/source-tally.ts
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
  agents = [];
  known = [];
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
    call.calls++;
    call.totalNs += record.durationNs;
    if (record.bytes) call.bytes = (call.bytes ?? 0) + record.bytes;
  }
  agent(record) {
    this.agents.push(record);
  }
  environment(known) {
    this.known.push(known);
  }
  damaged(place, reason) {
    this.droppedRows++;
    this.firstDamage ??= `${place}: ${reason}`;
    if (this.rows === 0 && this.droppedRows >= HOPELESS_ROWS) throw this.tooDamaged();
  }
  finish() {
    const { path, droppedRows } = this;
    if (droppedRows > MOST_DAMAGED_SHARE * (this.rows + droppedRows)) throw this.tooDamaged();
    const warnings = droppedRows > 0 ? [`${count(droppedRows)} left out. The first is ${this.firstDamage}.`] : [];
    const parts = [...this.processes].map(([process, tally]) => {
      tally.finish();
      const part = partOf(tally, path, process);
      part.profile.environment = firstKnown([...this.known, this.gpuOf(tally, warnings)]);
      return part;
    });
    return { path, parts, hostCalls: [...this.hostCalls.values()], droppedRows, warnings };
  }
  processOf({ process }) {
    return entry(this.processes, process, () => new ProcessTally(this.path, this.options));
  }
  /** The model that did most of the work. The agent table lists every GPU of the machine, used or not. */
  gpuOf({ cells }, warnings) {
    const agentNamed = (name) => maxBy(this.agents, ({ names }) => names.includes(name) ? -names.indexOf(name) : -Number.MAX_VALUE);
    const used = [...groupBy(cells, (cell) => cell.shape.agent)].map(([name, on]) => ({
      environment: agentNamed(name)?.environment ?? {},
      totalNs: sumBy(on, (cell) => cell.totalNs)
    }));
    if (new Set(used.map(({ environment }) => `${environment.target}/${environment.computeUnits}`)).size > 1) {
      warnings.push("The kernels ran on GPUs of different models. Metrics are for the one that did most of the work.");
    }
    return maxBy(used, ({ totalNs }) => totalNs)?.environment ?? {};
  }
  tooDamaged() {
    return new UserError(
      `${this.firstDamage}. With ${count(this.droppedRows)} among ${this.rows + this.droppedRows}, too much is lost to trust the rest. Pass the file as the profiler wrote it; if several GPUs wrote it at once, measure again.`
    );
  }
};
var count = (rows) => `${rows} damaged ${rows === 1 ? "row" : "rows"}`;

// src/formats/read-source.ts
async function readSource({ main, companions }, options) {
  const tally = new SourceTally(main.path, options);
  const files = [...companions, main];
  for (const { path, kind } of files) {
    if (kind === "agents") await readAgentTable(path, tally);
    else if (kind === "system") await readSystemTable(path, tally);
    else if (kind === "host-events") await readHostTable(path, tally);
    else if (kind === "dispatches") await readDispatchTable(path, tally);
    else if (kind === "json") await (await import("./json-MATYYPRO.js")).readJson(path, tally);
    else if (kind === "rocpd") await (await import("./rocpd-KI6KDLCO.js")).readRocpd(path, tally);
  }
  const pathsOf = (wanted) => files.filter(({ kind }) => kind === wanted).map(({ path }) => path);
  if (main.kind === "roctracer") await readRoctracer(pathsOf("roctracer"), tally);
  const reading = tally.finish();
  const [ceilingsFile] = pathsOf("ceilings");
  const ceilings = ceilingsFile === void 0 ? void 0 : await readCeilings(ceilingsFile);
  for (const { profile } of reading.parts) profile.ceilings = ceilings;
  return reading;
}

export {
  readSource
};
