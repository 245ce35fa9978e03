// One process's dispatches as columns, kept until all are in and their order is known.

const COLUMNS = {
  id: Float64Array,
  /** NaN where the file has no timestamps. */
  start: Float64Array,
  durationNs: Float64Array,
  cell: Int32Array,
  variant: Int32Array,
  /** From 1, or 0 where the file does not say. */
  queue: Int32Array,
  /** From 1, the counter whose pass gave the times. 0 for a dispatch without counters. */
  timedBy: Int32Array,
};

export type Columns = { [Name in keyof typeof COLUMNS]: InstanceType<(typeof COLUMNS)[Name]> };
type Column = Columns[keyof Columns];

const NAMES = Object.keys(COLUMNS) as (keyof Columns)[];

const FIRST_SIZE = 512;

export class DispatchLog {
  length = 0;
  readonly columns = Object.fromEntries(NAMES.map((name) => [name, new COLUMNS[name](FIRST_SIZE)])) as Columns;

  /** Makes room for one more, and gives its place. */
  add(): number {
    if (this.length === this.columns.id.length) this.replace(2 * this.length, (from, to) => to.set(from));
    return this.length++;
  }

  /** Rows come in any order. Without timestamps, ids give it. */
  sorted(): Columns {
    const { length, columns } = this;
    for (const name of NAMES) Object.assign(columns, { [name]: columns[name].subarray(0, length) });
    const keys = columns.start.includes(Number.NaN) ? columns.id : columns.start;
    let at = 1;
    while (at < length && (keys[at - 1] as number) <= (keys[at] as number)) at++;
    if (at >= length) return columns;

    const order = Array.from(keys.keys()).sort((a, b) => (keys[a] as number) - (keys[b] as number));
    this.replace(length, (from, to) => {
      for (let place = 0; place < length; place++) to[place] = from[order[place] as number] as number;
    });
    return columns;
  }

  private replace(size: number, fill: (from: Column, to: Column) => void): void {
    for (const name of NAMES) {
      const column = new COLUMNS[name](size);
      fill(this.columns[name], column);
      Object.assign(this.columns, { [name]: column });
    }
  }
}
