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

/** The places from `from` up to `to`, by their value in a column. They are counted first, since growing is slow. */
export function placesBy(column: Int32Array, from: number, to: number): Map<number, number[]> {
  const values: number[] = [];
  const counts: number[] = [];
  for (let at = from; at < to; at++) {
    const value = column[at] as number;
    if (!counts[value]) values.push(value);
    counts[value] = (counts[value] ?? 0) + 1;
  }
  const groups: number[][] = [];
  for (const value of values) groups[value] = new Array(counts[value]);
  for (let at = to - 1; at >= from; at--) {
    const value = column[at] as number;
    (groups[value] as number[])[--(counts[value] as number)] = at;
  }
  return new Map(values.map((value) => [value, groups[value] as number[]]));
}
