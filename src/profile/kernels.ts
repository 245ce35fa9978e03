// A profile's launches by kernel and shape, and the sums over them.
import { entry } from '../collections.ts';
import type { Launch, Profile } from './profile.ts';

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

export function kernelsOf({ launches }: Profile): Kernel[] {
  const kernels = new Map<string, Kernel>();
  launches.forEach(({ kernel: name, grid, workgroup, firstNs }, at) => {
    const kernel = entry(kernels, name, () => ({ name, firstNs, launches: [], shapes: [] }));
    // A profile keeps the launches of one shape together.
    let shape = kernel.shapes.at(-1);
    if (shape?.grid !== grid || shape.workgroup !== workgroup) {
      shape = { grid, workgroup, firstNs, launches: [] };
      kernel.shapes.push(shape);
    }
    for (const group of [kernel, shape]) {
      group.launches.push(at);
      group.firstNs = Math.min(group.firstNs, firstNs);
    }
  });
  return [...kernels.values()];
}

export function sumAt(column: ArrayLike<number>, launches: number[]): number {
  let total = 0;
  for (const at of launches) total += column[at] ?? 0;
  return total;
}
