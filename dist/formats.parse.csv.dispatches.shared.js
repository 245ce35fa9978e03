import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  playSlices
} from "./formats.threads.slices.shared.js";
import {
  columnsOf,
  counterColumns,
  hasDispatchIds,
  hostEventReader,
  isHardwareCounter,
  profilerOf,
  sizeColumns
} from "./formats.parse.csv.dispatch-columns.shared.js";
import {
  ENDS_A_ROW,
  readHeader,
  readRows
} from "./formats.parse.csv.row.shared.js";
import {
  Header
} from "./formats.parse.csv.header.shared.js";
import {
  slicesOf
} from "./formats.parse.slices.shared.js";
import {
  kindOfOperation
} from "./formats.parse.operations.shared.js";
import {
  onTape
} from "./formats.threads.tape.shared.js";
import {
  impossibleDuration,
  impossibleShape,
  queueOf,
  recordSink,
  refusingTruncation
} from "./formats.records.shared.js";
import {
  UserError
} from "./errors.shared.js";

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
function dispatchReader(header, sink, path) {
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
var READERS = { dispatches: dispatchReader, "host-events": hostEventReader };
function readInto({ path, kind, header: { names, layout }, slice }, sink) {
  const header = new Header(names, layout);
  return readRows(path, header, READERS[kind](header, sink, path), (line, why) => sink.damaged(line, why), slice);
}
var readSlice = (job) => onTape((writer) => readInto(job, writer));
async function readLargeTable(kind, path, sink, threads) {
  const header = await readHeader(path);
  const records = recordSink(
    sink,
    refusingTruncation(path, (line, reason) => sink.damaged(`${path}:${line}`, reason))
  );
  if (kind === "dispatches") sink.environment({ profiler: profilerOf(header) });
  if (threads === 1 || kind === "dispatches" && !hasDispatchIds(header))
    return void await readInto({ path, kind, header }, records);
  const findCut = (text) => text.indexOf(header.layout.lineEnd, text.search(ENDS_A_ROW)) + 1;
  await playSlices("tableSlice", slicesOf({ path, kind, header }, findCut), threads, records);
}

export {
  readSlice,
  readLargeTable
};
