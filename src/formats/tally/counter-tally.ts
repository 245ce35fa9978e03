// Adds a process's counter values to their cells.
import { entry } from '../../collections.ts';
import { RAISED_BY_ANY_DISPATCH } from '../../profile/dead-counters.ts';
import { checkLimit } from '../limits.ts';
import { detach } from '../parse/text.ts';
import type { CounterValues } from '../records.ts';
import { Bits } from './bits.ts';
import type { Cell } from './cells.ts';

export interface Counter {
  name: string;
  index: number;
  /** Where passes are merged in one file, a dispatch takes its time from the one whose counter comes first by this. */
  timingOrder: number;
  /** The places of the dispatches that came in fragments and had it. */
  seen: Bits;
  /** The places of the dispatches on which it was 0. */
  zeros: Bits;
}

/** A count that has wrapped around is past this. */
const LARGEST_COUNT = 2 ** 63;

export class CounterTally {
  readonly all: Counter[] = [];
  /** The names of those that had a value that cannot be a count. */
  readonly impossible = new Set<string>();
  private readonly byName = new Map<string, Counter>();
  /** The previous dispatch's counters, which the next one almost always repeats. */
  private readonly recent: { name: string; counter: Counter }[] = [];

  constructor(private readonly path: string) {}

  /**
   * Returns the counter whose pass should give the dispatch its time: `timedBy`, or one of these. A fragment's
   * dispatch may come again, and each of its values counts once.
   */
  add(
    cell: Cell,
    place: number,
    { names, values }: CounterValues,
    isFragment = false,
    timedBy?: Counter,
  ): Counter | undefined {
    let first = timedBy;
    for (let at = 0; at < names.length; at++) {
      const value = values[at] as number;
      if (Number.isNaN(value)) continue;
      const counter = this.counterAt(names[at] as string, at);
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
  dropUncounted(cells: Cell[], cellOfPlace: Int32Array): number {
    const witnesses = this.all.filter(
      ({ name, index }) => RAISED_BY_ANY_DISPATCH.test(name) && cells.some(({ sums }) => sums[index]),
    );
    const places = new Set(witnesses.flatMap(({ zeros }) => [...zeros]));
    for (const place of places) {
      const { dispatches } = cells[cellOfPlace[place] as number] as Cell;
      for (const { index, zeros } of this.all)
        if (zeros.has(place)) dispatches[index] = (dispatches[index] as number) - 1;
    }
    return places.size;
  }

  private counterAt(name: string, at: number): Counter {
    const recent = this.recent[at];
    if (recent?.name === name) {
      // The very same string is quicker to compare than an equal one.
      recent.name = name;
      return recent.counter;
    }
    const counter = entry(this.byName, name, () => this.create(detach(name)));
    this.recent[at] = { name, counter };
    return counter;
  }

  private create(name: string): Counter {
    checkLimit('counters', this.all.length + 1, this.path);
    const counter = {
      name,
      index: this.all.length,
      timingOrder: 0,
      seen: new Bits(),
      zeros: new Bits(),
    };
    this.all.push(counter);
    const keyOf = (each: Counter) => (each.name === 'SQ_INSTS_VALU' ? '' : each.name);
    for (const other of this.all) {
      if (keyOf(other) < keyOf(counter)) counter.timingOrder++;
      else if (other !== counter) other.timingOrder++;
    }
    return counter;
  }
}

function addValue({ sums, dispatches }: Cell, index: number, value: number): void {
  while (sums.length <= index) {
    sums.push(0);
    dispatches.push(0);
  }
  sums[index] = (sums[index] as number) + value;
  dispatches[index] = (dispatches[index] as number) + 1;
}
