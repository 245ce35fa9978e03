// Counter values per call, from the passes of a profile.
import { compareText, remembered } from '../collections.ts';
import { sumAt } from '../profile/kernels.ts';
import type { Profile } from '../profile/profile.ts';

export type Counters = Record<string, number>;

/** A counter's value, or NaN, which then makes every formula that needs it unknown. */
export type Read = (name: string) => number;

/** Launches that are alike, and how many calls they stand for. */
export interface Weighted {
  launches: number[];
  weight: number;
}

interface Column {
  name: string;
  sums: number[];
  dispatches: number[];
  /** For each launch, the passes that hold this counter. Absent where one pass alone has it. */
  passes?: number[];
}

/** The serialised time of the pass that counted cycles, carried beside the counters to give the clock. */
export const CYCLE_PASS_NS = 'cyclePassNs';

export class CounterTable {
  private readonly columns: Column[];
  /** Of each pass. */
  private readonly calls: number[][];

  constructor({ passes }: Profile) {
    const added = (a: number[], b: number[]) => a.map((value, at) => value + (b[at] ?? 0));
    const counted = (dispatches: number[]) => dispatches.map((count) => Math.sign(count));
    const columns = new Map<string, Column>();
    const add = (name: string, sums: number[], dispatches: number[]) => {
      const known = columns.get(name);
      columns.set(name, {
        name,
        sums: known ? added(known.sums, sums) : sums,
        dispatches: known ? added(known.dispatches, dispatches) : dispatches,
        passes: known && added(known.passes ?? counted(known.dispatches), counted(dispatches)),
      });
    };
    for (const { calls, totalNs, counters } of passes) {
      for (const [name, { sums, dispatches }] of Object.entries(counters)) add(name, sums, dispatches ?? calls);
      if (counters.GRBM_GUI_ACTIVE) add(CYCLE_PASS_NS, totalNs, calls);
    }
    this.calls = passes.map(({ calls }) => calls);
    this.columns = [...columns.values()].sort((a, b) => compareText(a.name, b.name));
  }

  get size(): number {
    return this.columns.length;
  }

  covers(launches: number[]): boolean {
    return this.calls.some((calls) => sumAt(calls, launches) > 0);
  }

  /** What was counted in one execution, and over how many dispatches. */
  measured(launches: number[], visit: (name: string, sum: number, dispatches: number) => void): void {
    for (const { name, sums, dispatches, passes } of this.columns) {
      let [sum, count] = [0, 0];
      for (const at of launches) {
        sum += (sums[at] ?? 0) / (passes?.[at] || 1);
        count += (dispatches[at] ?? 0) / (passes?.[at] || 1);
      }
      if (count > 0 && name !== CYCLE_PASS_NS) visit(name, sum, count);
    }
  }

  /** Passes join here, by kernel and shape: each counter is averaged over the dispatches that it covers. */
  perCall(groups: Weighted[]): Map<string, number> {
    const values = new Map<string, number>();
    for (const { name, sums, dispatches } of this.columns) {
      let total = 0;
      let weights = 0;
      for (const { launches, weight } of groups) {
        const count = sumAt(dispatches, launches);
        if (count === 0) continue;
        total += (weight * sumAt(sums, launches)) / count;
        weights += weight;
      }
      if (weights > 0) values.set(name, total / weights);
    }
    return values;
  }
}

const withoutSum = remembered((name: string) => name.replace(/_sum$/, ''));

/** rocprofv3 sums a counter over its instances whether or not it was asked for with `_sum`. */
export function readerOf(values: Map<string, number>): Read {
  return (name) => values.get(name) ?? values.get(withoutSum(name)) ?? Number.NaN;
}

export const orElse = (value: number, fallback: number) => (Number.isNaN(value) ? fallback : value);
