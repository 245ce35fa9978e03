// From a kernel's description to its time and counters. Both follow from the same work, so they agree.
import type { Kernel } from '../workload/gpu.ts';
import { gpu } from './machine.ts';

const LAUNCH_NS = 2000;
const ARGUMENT_BYTES = 128;
/** How near its tightest roof a kernel runs. */
const EFFICIENCY = 0.8;

function workOf(kernel: Kernel) {
  const { grid, loads, stores, fmas = 0, mfmaFlops = 0, ldsAccesses = 0, overfetch = 1, reuse = 0 } = kernel;
  // Even a kernel that loads nothing reads its arguments.
  const l2Read = Math.max(ARGUMENT_BYTES, 4 * grid * loads * overfetch);
  const ldsCycles = (4 * grid * ldsAccesses) / 128;
  return {
    waves: Math.ceil(grid / 64),
    fmaFlops: 2 * grid * fmas,
    mfmaFlops: grid * mfmaFlops,
    l2Read,
    hbmRead: l2Read * (1 - reuse),
    written: 4 * grid * stores,
    ldsCycles,
    conflictCycles: ldsCycles * (kernel.ldsConflictsPerAccess ?? 0),
  };
}

export function durationNs(kernel: Kernel): number {
  const work = workOf(kernel);
  const boundNs = Math.max(
    work.fmaFlops / gpu.fma + work.mfmaFlops / gpu.mfma,
    (work.hbmRead + work.written) / gpu.hbm,
    (work.l2Read + work.written) / gpu.l2,
    (128 * (work.ldsCycles + work.conflictCycles)) / gpu.lds,
  );
  return (LAUNCH_NS + boundNs / EFFICIENCY) * (kernel.slowdown ?? 1);
}

/** Hardware counters, summed over their instances, and the two derived sizes. Any other counter reads 0. */
export function countersOf(kernel: Kernel, ns: number, cacheNoise: number): Record<string, number> {
  const { waves, mfmaFlops, l2Read, written, ldsCycles, conflictCycles, ...work } = workOf(kernel);
  const { loads, stores, fmas = 0, ldsAccesses = 0, overfetch = 1, activeLanes = 64 } = kernel;
  const hbmRead = work.hbmRead * cacheNoise;
  const line = gpu.xcds > 1 ? 128 : 64;
  const memory = waves * (loads + stores);
  const mfma = mfmaFlops / 8192;
  const integer = 4 * waves + memory;
  const valu = waves * fmas + integer + mfma;
  const cycles = (ns * gpu.clockMHz) / 1000;
  const waveCycles = (cycles * Math.min(waves, 8 * gpu.computeUnits)) / 4;
  const requests = l2Read / line + written / 64;
  const misses = Math.min(requests, hbmRead / line + written / 128);
  const ea = line === 128 ? 'TCC_EA0' : 'TCC_EA';

  return {
    SQ_WAVES: waves,
    SQ_INSTS_VALU: valu,
    SQ_INSTS_SALU: 12 * waves,
    SQ_INSTS_VMEM: memory,
    SQ_INSTS_VMEM_RD: waves * loads,
    SQ_INSTS_VMEM_WR: waves * stores,
    SQ_INSTS_LDS: waves * ldsAccesses,
    SQ_INSTS_MFMA: mfma,
    SQ_INSTS_VALU_FMA_F32: waves * fmas,
    SQ_INSTS_VALU_INT32: integer,
    SQ_INSTS_VALU_MFMA_F16: mfma,
    SQ_INSTS_VALU_MFMA_MOPS_F16: mfmaFlops / 512,
    SQ_VALU_MFMA_BUSY_CYCLES: (4 * gpu.computeUnits * cycles * mfmaFlops) / gpu.mfma / ns,
    SQ_ACTIVE_INST_VALU: valu,
    SQ_THREAD_CYCLES_VALU: valu * activeLanes,
    SQ_LDS_IDX_ACTIVE: ldsCycles + conflictCycles,
    SQ_LDS_BANK_CONFLICT: conflictCycles,
    SQ_WAVE_CYCLES: waveCycles,
    SQ_WAIT_ANY: 0.6 * waveCycles,
    SQ_WAIT_INST_ANY: 0.15 * waveCycles,
    SQ_ACTIVE_INST_ANY: 0.25 * waveCycles,
    GRBM_GUI_ACTIVE: (cycles + 14500) * gpu.xcds,
    TA_TOTAL_WAVEFRONTS: memory,
    TCP_TOTAL_ACCESSES: 16 * waves * (loads * overfetch + stores),
    TCP_TOTAL_CACHE_ACCESSES: (l2Read + written) / 64,
    TCP_TCC_READ_REQ: l2Read / line,
    TCP_TCC_WRITE_REQ: written / 64,
    TCC_REQ: requests,
    TCC_HIT: requests - misses,
    TCC_MISS: misses,
    // Only gfx942 counts its 128-byte reads here.
    TCC_BUBBLE: gpu.target === 'gfx942' ? hbmRead / 128 : 0,
    [`${ea}_RDREQ`]: hbmRead / line,
    [`${ea}_WRREQ`]: written / 64,
    [`${ea}_WRREQ_64B`]: written / 64,
    TCC_EA0_RDREQ_128B: hbmRead / 128,
    TCC_EA0_RDREQ_DRAM_32B: hbmRead / 32,
    TCC_EA0_WRREQ_WRITE_DRAM_32B: written / 32,
    FETCH_SIZE: hbmRead / 1024,
    WRITE_SIZE: written / 1024,
  };
}
