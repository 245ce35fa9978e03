import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/parse/operations.ts
var COPY = /^(Copy[A-Z]\w*|async-copy)$/;
var NOT_A_KERNEL = /^(Marker|Barrier|FillBuffer|FillImage|InternalMarker|StreamWait|StreamWrite|Unknown command type)$/;
function kindOfOperation(name) {
  if (COPY.test(name)) return "copy";
  return NOT_A_KERNEL.test(name) ? void 0 : "kernel";
}
function workItems(call, grid, workgroup) {
  return /^hip(Ext|Hcc)ModuleLaunch/.test(call) ? grid : grid * workgroup;
}

export {
  kindOfOperation,
  workItems
};
