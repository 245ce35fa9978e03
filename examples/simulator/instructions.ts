// A kernel's description as one loop of real gfx9 instructions, on lines of a source file that does not exist.
import type { Kernel } from '../workload/gpu.ts';
import { durationNs } from './model.ts';

export interface Step {
  /** The line of the made-up source, and what a sample there shows. */
  line: number;
  text: string;
  stall?: string;
  words: number[];
  /** The time that this step adds to a call. */
  ns: number;
}

const WAIT = 0xbf8c0f70;
const repeat = (count: number, ...words: number[]) => Array.from({ length: Math.min(count, 16) }, () => words).flat();

export function stepsOf(kernel: Kernel): Step[] {
  const { loads, stores, fmas = 0, mfmaFlops = 0, ldsAccesses = 0, scratchBytes = 0 } = kernel;
  const idle = { ...kernel, loads: 0, stores: 0, fmas: 0, mfmaFlops: 0, ldsAccesses: 0 };
  const timeOf = (work: Partial<Kernel>) => durationNs({ ...idle, ...work }) - durationNs(idle);
  const steps: Step[] = [
    {
      line: 10,
      text: 's_waitcnt vmcnt(0)',
      stall: 'WAITCNT',
      // global_load_dword, and for spills scratch_store_dword and scratch_load_dword.
      words: [
        ...repeat(loads, 0xdc508000, 0x017f0002),
        ...repeat(scratchBytes / 8, 0xdc704000, 0x00200100, 0xdc504000, 0x01200000),
        WAIT,
      ],
      ns: timeOf({ loads }),
    },
    {
      line: 12,
      text: 'ds_read_b32 v1, v0',
      stall: 'ARBITER_WIN_EX_STALL',
      words: repeat(ldsAccesses, 0xd86c0000, 0x01000000),
      ns: timeOf({ ldsAccesses }),
    },
    {
      line: 14,
      text: 'v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]',
      words: repeat(mfmaFlops, 0xd3cc8000, 0x04020500),
      ns: timeOf({ mfmaFlops }),
    },
    { line: 16, text: 'v_fmac_f32_e32 v1, v0, v0', words: repeat(fmas, 0x76020100), ns: timeOf({ fmas }) },
    {
      line: 18,
      text: 'global_store_dword v[2:3], v1, off',
      words: repeat(stores, 0xdc708000, 0x007f0102),
      ns: timeOf({ stores }),
    },
  ];
  return steps.filter(({ words }) => words.length > 0);
}

/** Whatever the description says of the work is in the code. Its grid, and a plain slowdown, are not. */
export function machineCode(kernel: Kernel): Buffer {
  const {
    loads,
    stores,
    fmas = 0,
    ldsAccesses = 0,
    ldsConflictsPerAccess = 0,
    overfetch = 1,
    activeLanes = 64,
  } = kernel;
  const constants = [kernel.vgprs, loads, stores, fmas, ldsAccesses, ldsConflictsPerAccess, overfetch, activeLanes];
  const loop = stepsOf(kernel).flatMap(({ words }) => words);
  // s_mov_b32 for each constant, the loop, s_cbranch_scc0 to its start, and s_endpgm.
  const words = [...constants.flatMap((value) => [0xbe8000ff, value]), ...loop, 0xbf84ffff - loop.length, 0xbf810000];
  return Buffer.from(Uint32Array.from(words).buffer);
}
