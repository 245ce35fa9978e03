import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  shortened
} from "./digest.shared.js";
import {
  entry
} from "./collections.shared.js";

// src/formats/threads/tape.ts
var [WHOLE, FRAGMENT, HOST_EVENT, DAMAGE] = [0, 1, 2, 3];
var MOST_FIELDS = 24;
var RECENT_SETS = 16;
var PAGE_LENGTH = 1 << 15;
var TapeWriter = class {
  tape = { pages: [], texts: [], sets: [] };
  places = /* @__PURE__ */ new Map();
  page = new Float64Array();
  length = 0;
  dispatch(record, counters) {
    this.write(WHOLE, record, counters);
  }
  fragment(record, counters) {
    this.write(FRAGMENT, record, counters);
  }
  hostEvent(record) {
    this.begin(HOST_EVENT);
    this.putText(record.kind);
    this.putText(record.name);
    this.putText(record.session);
    this.put(record.thread);
    this.put(record.correlation);
    this.put(record.start);
    this.put(record.durationNs);
    this.put(record.bytes);
  }
  damaged(line, reason) {
    this.begin(DAMAGE);
    this.put(line);
    this.putText(reason);
  }
  finish() {
    this.turnPage(0);
    return this.tape;
  }
  turnPage(room) {
    this.tape.pages.push(this.page.subarray(0, this.length));
    [this.page, this.length] = [new Float64Array(room), 0];
  }
  begin(kind, counters = 0) {
    const room = MOST_FIELDS + counters;
    if (this.length + room > this.page.length) this.turnPage(Math.max(room, PAGE_LENGTH));
    this.put(kind);
  }
  put(value = Number.NaN) {
    this.page[this.length++] = value;
  }
  putText(text) {
    const key = shortened(text);
    this.put(this.places.get(key) ?? entry(this.places, key, () => this.tape.texts.push(text) - 1));
  }
  write(kind, record, counters) {
    const count = counters?.names.length ?? 0;
    this.begin(kind, count);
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
    this.put(counters && this.placeOfSet(counters.names));
    for (let at = 0; at < count; at++) this.put(counters?.values[at]);
  }
  placeOfSet(names) {
    const { sets } = this.tape;
    for (let place = sets.length - 1; place >= Math.max(0, sets.length - RECENT_SETS); place--) {
      const set = sets[place];
      if (set === names || set.length === names.length && set.every((name, at) => name === names[at])) return place;
    }
    return sets.push(names) - 1;
  }
};
async function onTape(read) {
  const writer = new TapeWriter();
  const lines = await read(writer);
  return { tape: writer.finish(), lines };
}
var PageReader = class {
  constructor(numbers, tape, linesBefore) {
    this.numbers = numbers;
    this.tape = tape;
    this.linesBefore = linesBefore;
  }
  numbers;
  tape;
  linesBefore;
  at = 0;
  play(sink) {
    while (this.at < this.numbers.length) {
      const kind = this.number();
      if (kind === DAMAGE) sink.damaged(this.linesBefore + this.number(), this.text());
      else if (kind === HOST_EVENT) sink.hostEvent(this.hostEvent());
      else if (kind === FRAGMENT) sink.fragment(this.dispatch(), this.counters());
      else sink.dispatch(this.dispatch(), this.counters());
    }
  }
  number() {
    return this.numbers[this.at++];
  }
  text() {
    return this.tape.texts[this.number()];
  }
  known() {
    const value = this.number();
    return value >= 0 ? value : void 0;
  }
  hostEvent() {
    return {
      kind: this.text(),
      name: this.text(),
      session: this.text(),
      thread: this.number(),
      correlation: this.number(),
      start: this.number(),
      durationNs: this.number(),
      bytes: this.known()
    };
  }
  dispatch() {
    return {
      line: this.linesBefore + this.number(),
      session: this.text(),
      process: this.text(),
      thread: this.number(),
      correlation: this.number(),
      id: this.number(),
      agent: this.text(),
      queue: this.known(),
      symbol: this.text(),
      grid: this.number(),
      workgroup: this.number(),
      start: this.number(),
      durationNs: this.number(),
      vgprs: this.known(),
      agprs: this.known(),
      sgprs: this.known(),
      ldsBytes: this.known(),
      scratchBytes: this.known()
    };
  }
  counters() {
    const place = this.known();
    const names = place === void 0 ? void 0 : this.tape.sets[place];
    return names && { names, values: names.map(() => this.number()) };
  }
};
function playTape(tape, sink, linesBefore = 0) {
  const { pages } = tape;
  for (let page = pages.shift(); page; page = pages.shift()) new PageReader(page, tape, linesBefore).play(sink);
}

export {
  TapeWriter,
  onTape,
  playTape
};
