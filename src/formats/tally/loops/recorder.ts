// Tells apart the builds of each shape as the tally meets them, and gives a timing run's loops at the end.
import { entry } from '../../../collections.ts';
import type { Loop } from '../../../profile/loops.ts';
import { roleOf } from '../../../profile/names.ts';
import { inRegion } from '../../../profile/pattern.ts';
import type { Dispatch } from '../../records.ts';
import type { Cell, ShapeOnAgent } from '../cells.ts';
import type { Columns } from '../dispatch-log.ts';
import { findLoops } from './find.ts';
import type { Span, Trace } from './trace.ts';

const mix = (hash: number, value = 0) => (Math.imul(hash, 1_000_033) + value) >>> 0;

/** Takes the dispatches outside the region out of the trace, and their time out of its clock. */
function keepOnly(trace: Trace, isInside: boolean[]): Trace {
  const { start, durationNs, launch } = trace;
  const kept: number[] = [];
  let [busyUntil, skippedNs] = [0, 0];
  launch.forEach((cell, at) => {
    if (!isInside[cell]) return;
    const from = start[at] ?? 0;
    if (kept.length > 0 && kept.at(-1) !== at - 1) skippedNs += Math.max(0, from - busyUntil);
    busyUntil = Math.max(busyUntil, from + (durationNs[at] ?? 0));
    start[at] = from - skippedNs;
    kept.push(at);
  });
  const only = <Column extends Float64Array | Float32Array | Int32Array>(column: Column) =>
    column.slice(0, kept.length).map((_, at) => column[kept[at] ?? 0] ?? 0) as Column;
  return {
    ...trace,
    start: only(start),
    durationNs: only(durationNs),
    launch: only(launch),
    kernel: only(trace.kernel),
    variant: only(trace.variant),
    weight: only(trace.weight),
    copies: skippedNs > 0 ? [] : trace.copies,
  };
}

export class LoopRecorder {
  private readonly variants = new Map<ShapeOnAgent, Map<number, number>>();
  private readonly signatures: number[] = [];

  variantOf({ grid, workgroup, vgprs, agprs, ldsBytes, scratchBytes }: Dispatch, shape: ShapeOnAgent): number {
    const signature = mix(mix(mix(mix(mix(grid % 2 ** 31, workgroup), vgprs), agprs), ldsBytes), scratchBytes);
    const ofShape = entry(this.variants, shape, () => new Map<number, number>());
    return entry(ofShape, signature, () => this.signatures.push(signature) - 1);
  }

  /** `warmUp` has, for each shape, the part of each of its first dispatches that is warm-up. */
  loops(
    timeline: Columns,
    cells: Cell[],
    warmUp: Map<ShapeOnAgent, number[]>,
    copies: Span[],
    region?: string,
  ): Loop[] {
    const { start, durationNs, cell, variant } = timeline;
    const columns = { start, durationNs, launch: cell, variant };
    const names = new Map<string, number>();
    const kernelOf = cells.map(({ launch }) => entry(names, launch.kernel, () => names.size));
    const left = new Map([...warmUp].map(([shape, shares]) => [shape, shares.toReversed()]));
    const sharesOf = cells.map(({ shape }) => left.get(shape) ?? []);
    const { length } = columns.launch;
    const [kernel, weight] = [new Int32Array(length), new Float32Array(length)];
    for (let at = 0; at < length; at++) {
      const cell = columns.launch[at] ?? 0;
      kernel[at] = kernelOf[cell] ?? 0;
      weight[at] = 1 - (sharesOf[cell]?.pop() ?? 0);
    }
    const trace: Trace = {
      ...columns,
      kernel,
      weight,
      signatures: this.signatures,
      isCollective: [...names.keys()].map((name) => roleOf(name) === 'collective'),
      copies: copies.toSorted((a, b) => a.start - b.start),
    };
    if (region === undefined) return findLoops(trace, cells.length);
    const isInside = cells.map(({ launch }) => inRegion(region, launch.range));
    return findLoops(keepOnly(trace, isInside), cells.length);
  }
}
