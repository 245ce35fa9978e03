// Counter values per call, from the passes of a profile.
import { compareText, entry } from '../collections.ts';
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
  sums: Float64Array;
  dispatches: Float64Array;
  /** For each launch, the passes that hold this counter. */
  passes: Float64Array;
}

/** The serialised time of the pass that counted cycles, carried beside the counters to give the clock. */
export const CYCLE_PASS_NS = 'cyclePassNs';

export class CounterTable {
  private readonly columns: Column[];
  private readonly covered: Float64Array;

  constructor({ launches, passes }: Profile) {
    const columns = new Map<string, Column>();
    const zeros = () => new Float64Array(launches.length);
    const addTo = (totals: Float64Array, values: number[]) => {
      for (let at = 0; at < totals.length; at++) totals[at] = (totals[at] ?? 0) + (values[at] ?? 0);
    };
    const add = (name: string, sums: number[], dispatches: number[]) => {
      const column = entry(columns, name, () => ({ name, sums: zeros(), dispatches: zeros(), passes: zeros() }));
      addTo(column.sums, sums);
      addTo(column.dispatches, dispatches);
      for (let at = 0; at < dispatches.length; at++)
        if (dispatches[at]) column.passes[at] = (column.passes[at] ?? 0) + 1;
    };
    this.covered = zeros();
    for (const { calls, totalNs, counters } of passes) {
      addTo(this.covered, calls);
      for (const [name, { sums, dispatches }] of Object.entries(counters)) add(name, sums, dispatches ?? calls);
      if (counters.GRBM_GUI_ACTIVE) add(CYCLE_PASS_NS, totalNs, calls);
    }
    this.columns = [...columns.values()].sort((a, b) => compareText(a.name, b.name));
  }

  get size(): number {
    return this.columns.length;
  }

  covers(launches: number[]): boolean {
    return sumAt(this.covered, launches) > 0;
  }

  /** What was counted in one execution, and over how many dispatches. */
  measured(launches: number[], visit: (name: string, sum: number, dispatches: number) => void): void {
    for (const { name, sums, dispatches, passes } of this.columns) {
      let [sum, count] = [0, 0];
      for (const at of launches) {
        sum += (sums[at] ?? 0) / (passes[at] || 1);
        count += (dispatches[at] ?? 0) / (passes[at] || 1);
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

/** rocprofv3 sums a counter over its instances whether or not it was asked for with `_sum`. */
export function readerOf(values: Map<string, number>): Read {
  return (name) =>
    values.get(name) ?? (name.endsWith('_sum') ? values.get(name.slice(0, -4)) : undefined) ?? Number.NaN;
}

export const orElse = (value: number, fallback: number) => (Number.isNaN(value) ? fallback : value);
