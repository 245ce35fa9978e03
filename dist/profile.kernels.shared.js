import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/profile/kernels.ts
var shapeKey = ({ grid, workgroup }) => `${grid}/${workgroup}`;
function kernelsOf({ launches }) {
  const kernels = [];
  let kernel;
  launches.forEach(({ kernel: name, grid, workgroup, firstNs }, at) => {
    const shape = kernel?.shapes.at(-1);
    if (!shape || kernel?.name !== name) {
      kernel = { name, firstNs, launches: [at], shapes: [{ grid, workgroup, firstNs, launches: [at] }] };
      kernels.push(kernel);
      return;
    }
    const isSameShape = shape.grid === grid && shape.workgroup === workgroup;
    if (!isSameShape) kernel.shapes.push({ grid, workgroup, firstNs, launches: [at] });
    for (const group of isSameShape ? [kernel, shape] : [kernel]) {
      group.launches.push(at);
      group.firstNs = Math.min(group.firstNs, firstNs);
    }
  });
  return kernels;
}
function sumAt(column, launches) {
  let total = 0;
  for (const at of launches) total += column[at] ?? 0;
  return total;
}

export {
  shapeKey,
  kernelsOf,
  sumAt
};
