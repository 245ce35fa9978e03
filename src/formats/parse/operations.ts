// The names that roctracer gives to GPU operations and HIP calls, which every tool built on it repeats.

const COPY = /^(Copy[A-Z]\w*|async-copy)$/;
const NOT_A_KERNEL =
  /^(Marker|Barrier|FillBuffer|FillImage|InternalMarker|StreamWait|StreamWrite|Unknown command type)$/;

/** An operation that is neither is of no use to us. */
export function kindOfOperation(name: string): 'kernel' | 'copy' | undefined {
  if (COPY.test(name)) return 'copy';
  return NOT_A_KERNEL.test(name) ? undefined : 'kernel';
}

/** A launch's grid in work-items. Most calls give it in workgroups. */
export function workItems(call: string, grid: number, workgroup: number): number {
  return /^hip(Ext|Hcc)ModuleLaunch/.test(call) ? grid : grid * workgroup;
}
