// What a file's name says about its part in a run.
import { basename } from 'node:path';

const OUTPUT_SUFFIX =
  /[_.]?(kernel_trace|counter_collection(_trace)?|agent_info|(marker|hip|hsa)_api_trace|memory_copy_trace|regions_trace|(hcc_ops|async_copy|roctx)_trace|pc_sampling_(host_trap|stochastic)|pt\.trace|((kernel|(hip|hsa)(_api)?|(memory_)?copy)_|(?<=\.))stats|sysinfo)?\.\w+(\.gz)?$/i;

/** What rocprofv3's -o gave: the files of one process share it. */
export const prefixOf = (path: string) =>
  basename(path)
    .replace(OUTPUT_SUFFIX, '')
    .replace(/[_.]?results$/i, '');
export const isMergedByCompute = (path: string) => /^pmc_perf\.csv(\.gz)?$/.test(basename(path));

/** What rocprof-compute profiles into, before its analysis joins them as pmc_perf.csv. */
export const isComputeResult = (path: string) => /^results_.*\.csv(\.gz)?$/.test(basename(path));
/** Older rocprof-compute times the kernels in a run without counters, and saves that run beside pmc_perf.csv. */
export const isComputeTiming = (path: string) => /^timestamps\.csv(\.gz)?$/.test(basename(path));
