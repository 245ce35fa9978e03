// The example's kernels, and what each switch does to them.
import type { Kernel } from './gpu.ts';
import type { Switches } from './switches.ts';

const MEBI = 1 << 20;

export function describeKernels(switches: Switches) {
  const kernel = (description: Omit<Kernel, 'workgroup'> & Partial<Kernel>): Kernel => ({
    workgroup: 256,
    slowdown: description.name.includes(switches.kernel) ? 1 + Number.parseFloat(switches.slowdown) / 100 : 1,
    ...description,
  });
  const winner = Number(switches.winner);

  return {
    fill: kernel({ name: '__amd_rocclr_fillBufferAligned', grid: MEBI, vgprs: 12, loads: 0, stores: 4 }),
    initialise: kernel({
      name: 'init_random(float*, unsigned long, int)',
      grid: 16 * MEBI,
      vgprs: 24,
      loads: 0,
      stores: 4,
      fmas: switches['slow-setup'] ? 4000 : 40,
    }),
    gemm: kernel({
      name: 'void gemm<_Float16, 128, 128>(_Float16 const*, _Float16 const*, float*, int)',
      grid: MEBI / 4,
      vgprs: 120,
      ldsBytes: 32768,
      loads: 1024,
      stores: 64,
      ldsAccesses: 2048,
      reuse: 0.9,
      ...(switches['no-mfma'] ? { fmas: 131072 } : { fmas: 64, mfmaFlops: 262144 }),
    }),
    transpose: kernel({
      name: 'void transpose<float>(float*, float const*, int, int)',
      grid: 16 * MEBI,
      vgprs: 16,
      ldsBytes: switches['bank-conflicts'] ? 4096 : 4224,
      loads: 1,
      stores: 1,
      ldsAccesses: 6,
      ldsConflictsPerAccess: switches['bank-conflicts'] ? 15.5 : 0,
    }),
    stencil: kernel({
      name: 'stencil7(float*, float const*, int, int, int)',
      grid: 32 * MEBI,
      vgprs: 64,
      fmas: 14,
      reuse: 0.8,
      ...(switches.spills ? { vgprs: 128, scratchBytes: 96, loads: 10, stores: 3 } : { loads: 7, stores: 1 }),
    }),
    saxpy: kernel({
      name: 'saxpy(float, float const*, float*, int)',
      grid: 32 * MEBI,
      vgprs: 8,
      loads: 2,
      stores: 1,
      fmas: 1,
      overfetch: switches.uncoalesced ? 4 : 1,
    }),
    // Autotuned: another winner keeps the name, and has other registers and another shape.
    softmax: kernel({
      name: 'softmax_kernel',
      grid: 4 * MEBI,
      workgroup: 256 << winner,
      vgprs: 40 + 16 * winner,
      ldsBytes: 1024,
      loads: 4,
      stores: 4,
      fmas: switches.divergence ? 1600 : 400,
      ldsAccesses: 4,
      activeLanes: switches.divergence ? 16 : 64,
    }),
    factorise: kernel({
      name: 'factorise(double*, int)',
      grid: 4 * MEBI,
      vgprs: 96,
      loads: 64,
      stores: 8,
      fmas: 30000,
    }),
    allReduce: kernel({
      name: 'ncclDevKernel_Generic(ncclDevComm*, channelMasks, ncclWork*)',
      grid: 16384,
      vgprs: 128,
      loads: 2048,
      stores: 2048,
    }),
  };
}
