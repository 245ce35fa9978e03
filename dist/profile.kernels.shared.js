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
function sumAt(column, launches) {
  let total = 0;
  for (const at of launches) total += column[at] ?? 0;
  return total;
}
function steadyNs(run, launches) {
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
  return (calls > warmupCalls ? (totalNs - warmupNs) / (calls - warmupCalls) : totalNs / calls) || Number.NaN;
}

export {
  shapeKey,
  kernelsOf,
  sumAt,
  steadyNs
};
