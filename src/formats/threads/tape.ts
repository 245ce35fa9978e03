// Dispatches as one array of numbers, which passes between threads far more quickly than objects do.
import { entry } from '../../collections.ts';
import type { DispatchSink } from '../parse/csv/dispatches.ts';
import type { CounterValues, Dispatch } from '../records.ts';

export interface Tape {
  numbers: Float64Array;
  texts: string[];
}

const [WHOLE, FRAGMENT] = [0, 1];
const MOST_FIELDS = 24;

export class TapeWriter implements Omit<DispatchSink, 'hostEvent'> {
  private numbers = new Float64Array(1 << 16);
  private length = 0;
  private readonly texts = new Map<string, number>();

  dispatch(record: Dispatch, counters?: CounterValues): void {
    this.write(WHOLE, record, counters);
  }

  fragment(record: Dispatch, counters: CounterValues): void {
    this.write(FRAGMENT, record, counters);
  }

  finish(): Tape {
    return { numbers: this.numbers.slice(0, this.length), texts: [...this.texts.keys()] };
  }

  private put(value = Number.NaN): void {
    this.numbers[this.length++] = value;
  }

  private putText(text: string): void {
    this.put(this.texts.get(text) ?? entry(this.texts, text, () => this.texts.size));
  }

  private write(kind: number, record: Dispatch, counters: CounterValues | undefined): void {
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
      this.putText(counters?.names[at] ?? '');
      this.put(counters?.values[at]);
    }
  }
}

/** `linesBefore` is how many lines of the file came before those on the tape. */
export function playTape({ numbers, texts }: Tape, linesBefore: number, sink: DispatchSink): void {
  let at = 0;
  const number = () => numbers[at++] as number;
  const text = () => texts[number()] as string;
  const known = () => {
    const value = number();
    return value >= 0 ? value : undefined;
  };
  while (at < numbers.length) {
    const kind = number();
    const record: Dispatch = {
      line: linesBefore + number(),
      session: text(),
      process: text(),
      thread: number(),
      correlation: number(),
      id: number(),
      agent: text(),
      queue: known(),
      symbol: text(),
      grid: number(),
      workgroup: number(),
      start: number(),
      durationNs: number(),
      vgprs: known(),
      agprs: known(),
      sgprs: known(),
      ldsBytes: known(),
      scratchBytes: known(),
    };
    const counters: CounterValues = { names: [], values: [] };
    for (let count = number(); count > 0; count--) {
      counters.names.push(text());
      counters.values.push(number());
    }
    if (kind === FRAGMENT) sink.fragment(record, counters);
    else sink.dispatch(record, counters.names.length > 0 ? counters : undefined);
  }
}
