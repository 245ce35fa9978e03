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
