import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  columnsOf,
  counterColumns,
  hasDispatchIds,
  isHardwareCounter,
  profilerOf,
  sizeColumns
} from "./formats.parse.csv.dispatch-columns.shared.js";
import {
  inPieces,
  inThreads
} from "./formats.threads.pool.shared.js";
import {
  Header,
  readHeader,
  readRows,
  refusingTruncation
} from "./formats.parse.csv.header.shared.js";
import {
  impossibleDuration,
  impossibleShape,
  queueOf
} from "./formats.records.shared.js";
import {
  kindOfOperation
} from "./formats.parse.operations.shared.js";
import {
  bytesAt
} from "./formats.errors.shared.js";
import {
  entry
} from "./collections.shared.js";
import {
  UserError
} from "./errors.shared.js";

// src/formats/parse/csv/slices.ts
import { statSync } from "node:fs";

// src/formats/threads/tape.ts
var [WHOLE, FRAGMENT] = [0, 1];
var MOST_FIELDS = 24;
var TapeWriter = class {
  numbers = new Float64Array(1 << 16);
  length = 0;
  texts = /* @__PURE__ */ new Map();
  dispatch(record, counters) {
    this.write(WHOLE, record, counters);
  }
  fragment(record, counters) {
    this.write(FRAGMENT, record, counters);
  }
  finish() {
    return { numbers: this.numbers.slice(0, this.length), texts: [...this.texts.keys()] };
  }
  put(value = Number.NaN) {
    this.numbers[this.length++] = value;
  }
  putText(text) {
    this.put(this.texts.get(text) ?? entry(this.texts, text, () => this.texts.size));
  }
  write(kind, record, counters) {
    const count = counters?.names.length ?? 0;
    const needed = this.length + MOST_FIELDS + 2 * count;
    if (needed > this.numbers.length) {
      const grown = new Float64Array(2 * needed);
      grown.set(this.numbers);
      this.numbers = grown;
    }
    this.put(kind);
    this.put(record.line);
    this.putText(record.session);
    this.putText(record.process);
    this.put(record.thread);
    this.put(record.correlation);
    this.put(record.id);
    this.putText(record.agent);
    this.put(record.queue);
    this.putText(record.symbol);
    this.put(record.grid);
    this.put(record.workgroup);
    this.put(record.start);
    this.put(record.durationNs);
    this.put(record.vgprs);
    this.put(record.agprs);
    this.put(record.sgprs);
    this.put(record.ldsBytes);
    this.put(record.scratchBytes);
    this.put(count);
    for (let at = 0; at < count; at++) {
      this.putText(counters?.names[at] ?? "");
      this.put(counters?.values[at]);
    }
  }
};
function playTape({ numbers, texts }, linesBefore, sink) {
  let at = 0;
  const number = () => numbers[at++];
  const text = () => texts[number()];
  const known2 = () => {
    const value = number();
    return value >= 0 ? value : void 0;
  };
  while (at < numbers.length) {
    const kind = number();
    const record = {
      line: linesBefore + number(),
      session: text(),
      process: text(),
      thread: number(),
      correlation: number(),
      id: number(),
      agent: text(),
      queue: known2(),
      symbol: text(),
      grid: number(),
      workgroup: number(),
      start: number(),
      durationNs: number(),
      vgprs: known2(),
      agprs: known2(),
      sgprs: known2(),
      ldsBytes: known2(),
      scratchBytes: known2()
    };
    const counters = { names: [], values: [] };
    for (let count = number(); count > 0; count--) {
      counters.names.push(text());
      counters.values.push(number());
    }
    if (kind === FRAGMENT) sink.fragment(record, counters);
    else sink.dispatch(record, counters.names.length > 0 ? counters : void 0);
  }
}

// src/formats/parse/csv/dispatches.ts
var NOT_A_VALUE = "a counter value is not a number";
var known = (value) => value >= 0 ? value : void 0;
function product(row, columns) {
  let size = Math.sign(columns.length);
  for (let at = 0; at < columns.length; at++) size *= row.number(columns[at]);
  return size;
}
var DispatchParser = class {
  at;
  grid;
  workgroup;
  constructor(header) {
    this.at = columnsOf(header);
    this.grid = sizeColumns(header, this.at.grid, "grid_size");
    this.workgroup = sizeColumns(header, this.at.workgroup, "workgroup_size");
  }
  get isTimed() {
    return this.at.start >= 0 && this.at.end >= 0;
  }
  /** Gives the row's dispatch, or why it is damaged. */
  parse(row) {
    const { at } = this;
    const record = {
      line: row.line,
      session: row.text(at.session),
      process: row.text(at.process),
      thread: known(row.number(at.thread)) ?? 0,
      correlation: row.number(at.correlation),
      id: at.id < 0 ? row.line : row.number(at.id),
      agent: row.text(at.agent),
      queue: queueOf(row.number(at.queue), row.number(at.stream)),
      symbol: row.text(at.symbol),
      grid: product(row, this.grid),
      workgroup: product(row, this.workgroup),
      start: row.number(at.start),
      durationNs: row.duration(at.start, at.end),
      vgprs: known(row.number(at.vgprs)),
      agprs: known(row.number(at.agprs)),
      sgprs: known(row.number(at.sgprs)),
      ldsBytes: known(row.number(at.ldsBytes)),
      scratchBytes: known(row.number(at.scratchBytes))
    };
    if (record.symbol === "" && at.operation < 0) return "the kernel has no name";
    return impossibleShape(record) || this.isTimed && impossibleDuration(record) || record;
  }
};
var DispatchReader = class {
  constructor(parser, sink) {
    this.parser = parser;
    this.sink = sink;
    this.textColumn = parser.at.symbol;
  }
  parser;
  sink;
  textColumn;
  /** Hands on what the last rows held. */
  flush() {
  }
};
var RowPerDispatch = class extends DispatchReader {
  constructor(parser, sink, counters) {
    super(parser, sink);
    this.counters = counters;
    this.names = counters.map(({ name }) => name);
  }
  counters;
  names;
  read(row) {
    const record = this.parser.parse(row);
    if (typeof record === "string") return record;
    if (this.names.length === 0) return void this.sink.dispatch(record);
    const values = [];
    for (const { column, name } of this.counters) {
      const value = row.number(column);
      if (!Number.isFinite(value) && !/^(nan|n\/a)?$/i.test(row.text(column)) && isHardwareCounter(name))
        return NOT_A_VALUE;
      values.push(value);
    }
    return void this.sink.dispatch(record, { names: this.names, values });
  }
};
var RowPerOperation = class extends DispatchReader {
  read(row) {
    const name = row.text(this.parser.at.operation);
    const kind = kindOfOperation(name);
    const record = kind && this.parser.parse(row);
    if (typeof record !== "object") return record;
    if (kind === "copy") return void this.sink.hostEvent({ ...record, kind, name });
    return void this.sink.dispatch({ ...record, symbol: record.symbol || name });
  }
};
var isSame = (a, b) => a.id === b.id && a.process === b.process && a.symbol === b.symbol && Object.is(a.start, b.start);
var RowPerCounter = class extends DispatchReader {
  column = this.parser.at.counter;
  repeats = this.parser.at.id >= 0 && this.parser.at.value === this.column + 1 ? this : void 0;
  record = void 0;
  counters = { names: [], values: [] };
  read(row) {
    const record = this.parser.parse(row);
    if (typeof record === "string") return record;
    if (!this.record || !isSame(record, this.record)) {
      this.flush();
      this.record = record;
    }
    return this.readRepeat(row) ? void 0 : NOT_A_VALUE;
  }
  readRepeat(row) {
    const name = row.text(this.column);
    const value = row.number(this.parser.at.value);
    if (name === "" || !Number.isFinite(value)) return false;
    this.counters.names.push(name);
    this.counters.values.push(value);
    return true;
  }
  flush() {
    if (!this.record || this.counters.names.length === 0) return;
    this.sink.fragment(this.record, this.counters);
    this.counters = { names: [], values: [] };
  }
};
function dispatchReader(path, header, sink) {
  const parser = new DispatchParser(header);
  const { at } = parser;
  const refusal = (fault) => new UserError(`${path}:${header.layout.line}: the header has ${fault}`);
  if (at.counter < 0 !== at.value < 0) {
    throw refusal("only one of Counter_Name and Counter_Value. Pass the file as the profiler wrote it.");
  }
  if (at.counter >= 0) return new RowPerCounter(parser, sink);
  const counters = counterColumns(header);
  if (counters.length === 0 && !parser.isTimed) {
    throw refusal(
      "neither counters nor both Start_Timestamp and End_Timestamp, so nothing was measured. Profile again with --kernel-trace (rocprof: --timestamp on)."
    );
  }
  return at.operation >= 0 ? new RowPerOperation(parser, sink) : new RowPerDispatch(parser, sink, counters);
}

// src/formats/parse/csv/slices.ts
var SLICE_BYTES = 4 << 20;
var LOOK_FOR_LINE_END = 1 << 16;
async function readRange(path, header, sink, damaged, range) {
  const reader = dispatchReader(path, header, sink);
  const lines = await readRows(path, header, reader, damaged, range);
  reader.flush();
  return lines;
}
async function readSlice({ path, header: { names, layout }, range }) {
  const writer = new TapeWriter();
  const damage = [];
  const sink = Object.assign(writer, { hostEvent() {
  } });
  const lines = await readRange(path, new Header(names, layout), sink, (...fault) => damage.push(fault), range);
  return { tape: writer.finish(), damage, lines };
}
function rangesOf(path, lineEnd) {
  const { size } = statSync(path);
  const cuts = [0];
  for (let near = SLICE_BYTES; near < size; near += SLICE_BYTES) {
    const at = bytesAt(path, near, LOOK_FOR_LINE_END).indexOf(lineEnd);
    if (at >= 0) cuts.push(near + at + 1);
  }
  return cuts.map((from, at) => ({ from, to: cuts[at + 1] ?? size }));
}
async function readDispatchTable(path, sink, threads) {
  const header = await readHeader(path);
  const damaged = refusingTruncation(path, (line, reason) => sink.damaged(`${path}:${line}`, reason));
  sink.environment({ profiler: profilerOf(header) });
  if (threads === 1 || !hasDispatchIds(header)) return void await readRange(path, header, sink, damaged);
  const slices = rangesOf(path, header.layout.lineEnd).map((range) => ({ path, header, range }));
  let linesBefore = 0;
  for await (const { tape, damage, lines } of inThreads("tableSlice", slices, inPieces(threads))) {
    playTape(tape, linesBefore, sink);
    for (const [line, reason] of damage) damaged(linesBefore + line, reason);
    linesBefore += lines;
  }
}

export {
  readSlice,
  readDispatchTable
};
