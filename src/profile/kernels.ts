// A profile's launches by kernel and shape, and the sums over them.
import type { Launch, Profile, Run } from './profile.ts';

export interface Shape {
  grid: number;
  workgroup: number;
  firstNs: number;
  /** Indexes into the profile's launches and columns. */
  launches: number[];
}

export interface Kernel {
  name: string;
  firstNs: number;
  launches: number[];
  shapes: Shape[];
}

export const shapeKey = ({ grid, workgroup }: Pick<Launch, 'grid' | 'workgroup'>) => `${grid}/${workgroup}`;

/** In the order of their names. A profile keeps its launches sorted, so those of a kernel or shape lie together. */
export function kernelsOf({ launches }: Profile): Kernel[] {
  const kernels: Kernel[] = [];
  let kernel: Kernel | undefined;
  launches.forEach(({ kernel: name, grid, workgroup, firstNs }, at) => {
    const shape = kernel?.shapes.at(-1);
    if (!shape || kernel?.name !== name) {
      // Most kernels have one launch, and so need one list.
      const own = [at];
      kernel = { name, firstNs, launches: own, shapes: [{ grid, workgroup, firstNs, launches: own }] };
      kernels.push(kernel);
      return;
    }
    if (kernel.launches === shape.launches) kernel.launches = [...shape.launches];
    const isSameShape = shape.grid === grid && shape.workgroup === workgroup;
    if (!isSameShape) kernel.shapes.push({ grid, workgroup, firstNs, launches: [at] });
    for (const group of isSameShape ? [kernel, shape] : [kernel]) {
      group.launches.push(at);
      group.firstNs = Math.min(group.firstNs, firstNs);
    }
  });
  return kernels;
}

export function sumAt(column: ArrayLike<number>, launches: number[]): number {
  let total = 0;
  for (const at of launches) total += column[at] ?? 0;
  return total;
}

/** Time per call after warm-up. NaN if the launches did not run or have no durations. */
export function steadyNs(run: Run, launches: number[]): number {
  let calls = 0;
  let totalNs = 0;
  let warmupCalls = 0;
  let warmupNs = 0;
  for (const at of launches) {
    calls += run.calls[at] ?? 0;
    totalNs += run.totalNs[at] ?? 0;
    warmupCalls += run.warmupCalls[at] ?? 0;
    warmupNs += run.warmupNs[at] ?? 0;
  }
  // A range may hold nothing but warm-up.
  return (calls > warmupCalls ? (totalNs - warmupNs) / (calls - warmupCalls) : totalNs / calls) || Number.NaN;
}
