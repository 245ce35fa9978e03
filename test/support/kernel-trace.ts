/** Dispatch n, from 1, is of the nth kernel. */
export function kernelTrace(kernels: string[]): string {
  const rows = kernels.map(
    (name, at) => `"KERNEL_DISPATCH",1,${at + 1},"${name}",${1000 * at + 1000},${1000 * at + 1500},64,64\n`,
  );
  return `"Kind","Agent_Id","Dispatch_Id","Kernel_Name","Start_Timestamp","End_Timestamp","Workgroup_Size","Grid_Size"\n${rows.join('')}`;
}
