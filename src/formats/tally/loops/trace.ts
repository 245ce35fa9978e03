// One process's dispatches and copies in time, as columns, for as long as it takes to find its loops.

export interface Span {
  start: number;
  durationNs: number;
}

/** Every column has one entry for each dispatch, in order of start. */
export interface Trace {
  start: Float64Array;
  durationNs: Float64Array;
  launch: Int32Array;
  kernel: Int32Array;
  /** One build of a kernel at one shape. */
  variant: Int32Array;
  /** 1, less the part of the dispatch that is warm-up. */
  weight: Float32Array;
  /** By variant. */
  signatures: number[];
  /** By kernel. */
  isCollective: boolean[];
  /** In order of start. */
  copies: Span[];
}

const PAGE = 4096;
const FIELDS = 4;

/** Grows a page at a time, so that nothing is copied and thousands of small processes stay small. */
export class DispatchLog {
  length = 0;
  private readonly pages: number[][] = [];
  private page: number[] = [];

  add(start: number, durationNs: number, launch: number, variant: number): void {
    if (this.length++ % PAGE === 0) {
      this.page = [];
      this.pages.push(this.page);
    }
    this.page.push(start, durationNs, launch, variant);
  }

  /** Rows come in any order. */
  sorted(): Pick<Trace, 'start' | 'durationNs' | 'launch' | 'variant'> {
    const { length, pages } = this;
    const field = (at: number, which: number) => pages[(at / PAGE) | 0]?.[(at % PAGE) * FIELDS + which] ?? 0;
    const start = new Float64Array(length);
    const order = new Int32Array(length);
    let isSorted = true;
    for (let at = 0; at < length; at++) {
      order[at] = at;
      start[at] = field(at, 0);
      isSorted &&= at === 0 || field(at - 1, 0) <= field(at, 0);
    }
    if (!isSorted) order.set(Array.from(order).sort((a, b) => (start[a] ?? 0) - (start[b] ?? 0)));
    const columns = { start, durationNs: new Float64Array(length), launch: new Int32Array(length), variant: order };
    for (let at = 0; at < length; at++) {
      const from = order[at] ?? 0;
      start[at] = field(from, 0);
      columns.durationNs[at] = field(from, 1);
      columns.launch[at] = field(from, 2);
      order[at] = field(from, 3);
    }
    return columns;
  }
}

/** The places from `from` up to `to`, by their value in a column. */
export function placesBy(column: Int32Array, from: number, to: number): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (let at = from; at < to; at++) {
    const group = groups.get(column[at] ?? 0);
    if (group) group.push(at);
    else groups.set(column[at] ?? 0, [at]);
  }
  return groups;
}
