// Records as arrays of numbers, which take less room than objects, and pass between threads far more quickly.
import { entry } from '../../collections.ts';
import { shortened } from '../../profile/long-names.ts';
import type { CounterValues, Dispatch, HostEvent, RecordSink } from '../records.ts';

export interface Tape {
  /** No record spans two. */
  pages: Float64Array[];
  texts: string[];
  /** The names of each set of counters. */
  sets: string[][];
}

const [WHOLE, FRAGMENT, HOST_EVENT, DAMAGE] = [0, 1, 2, 3];
const MOST_FIELDS = 24;
/** A multiplexed pass goes round this many at most. */
const RECENT_SETS = 16;
const PAGE_LENGTH = 1 << 15;

export class TapeWriter implements RecordSink {
  private readonly tape: Tape = { pages: [], texts: [], sets: [] };
  private readonly places = new Map<string, number>();
  private page = new Float64Array();
  private length = 0;

  dispatch(record: Dispatch, counters?: CounterValues): void {
    this.write(WHOLE, record, counters);
  }

  fragment(record: Dispatch, counters: CounterValues): void {
    this.write(FRAGMENT, record, counters);
  }

  hostEvent(record: HostEvent): void {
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

  damaged(line: number, reason: string): void {
    this.begin(DAMAGE);
    this.put(line);
    this.putText(reason);
  }

  finish(): Tape {
    this.turnPage(0);
    return this.tape;
  }

  private turnPage(room: number): void {
    this.tape.pages.push(this.page.subarray(0, this.length));
    [this.page, this.length] = [new Float64Array(room), 0];
  }

  private begin(kind: number, counters = 0): void {
    const room = MOST_FIELDS + counters;
    if (this.length + room > this.page.length) this.turnPage(Math.max(room, PAGE_LENGTH));
    this.put(kind);
  }

  private put(value = Number.NaN): void {
    this.page[this.length++] = value;
  }

  private putText(text: string): void {
    const key = shortened(text);
    // Asking first spares a closure for each text.
    this.put(this.places.get(key) ?? entry(this.places, key, () => this.tape.texts.push(text) - 1));
  }

  private write(kind: number, record: Dispatch, counters: CounterValues | undefined): void {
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

  private placeOfSet(names: string[]): number {
    const { sets } = this.tape;
    for (let place = sets.length - 1; place >= Math.max(0, sets.length - RECENT_SETS); place--) {
      const set = sets[place] as string[];
      if (set === names || (set.length === names.length && set.every((name, at) => name === names[at]))) return place;
    }
    return sets.push(names) - 1;
  }
}

/** `read` returns how many lines it read. */
export async function onTape(read: (sink: RecordSink) => Promise<number>) {
  const writer = new TapeWriter();
  const lines = await read(writer);
  return { tape: writer.finish(), lines };
}

class PageReader {
  private at = 0;

  constructor(
    private readonly numbers: Float64Array,
    private readonly tape: Tape,
    private readonly linesBefore: number,
  ) {}

  play(sink: RecordSink): void {
    while (this.at < this.numbers.length) {
      const kind = this.number();
      if (kind === DAMAGE) sink.damaged(this.linesBefore + this.number(), this.text());
      else if (kind === HOST_EVENT) sink.hostEvent(this.hostEvent());
      else if (kind === FRAGMENT) sink.fragment(this.dispatch(), this.counters() as CounterValues);
      else sink.dispatch(this.dispatch(), this.counters());
    }
  }

  private number(): number {
    return this.numbers[this.at++] as number;
  }

  private text(): string {
    return this.tape.texts[this.number()] as string;
  }

  private known(): number | undefined {
    const value = this.number();
    return value >= 0 ? value : undefined;
  }

  private hostEvent(): HostEvent {
    return {
      kind: this.text() as HostEvent['kind'],
      name: this.text(),
      session: this.text(),
      thread: this.number(),
      correlation: this.number(),
      start: this.number(),
      durationNs: this.number(),
      bytes: this.known(),
    };
  }

  private dispatch(): Dispatch {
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
      scratchBytes: this.known(),
    };
  }

  private counters(): CounterValues | undefined {
    const place = this.known();
    const names = place === undefined ? undefined : this.tape.sets[place];
    return names && { names, values: names.map(() => this.number()) };
  }
}

/** Uses the tape up. `linesBefore` is how many lines or items came before those on it. */
export function playTape(tape: Tape, sink: RecordSink, linesBefore = 0): void {
  const { pages } = tape;
  for (let page = pages.shift(); page; page = pages.shift()) new PageReader(page, tape, linesBefore).play(sink);
}
