import type { Environment } from '../../../src/hardware/device.ts';
import { emptyProfile, type Profile } from '../../../src/profile/profile.ts';

export const MI300X: Environment = {
  target: 'gfx942',
  deviceId: 0x74a1,
  computeUnits: 304,
  xcds: 8,
  rocm: '7.0.2',
  card: 'one',
};
export const MI250X: Environment = { target: 'gfx90a', deviceId: 0x740c, computeUnits: 110, xcds: 1, rocm: '7.0.2' };

/** A made-up profile of four steady runs. Times are µs per call, beside `gemm` and `copy` at 1,000. */
export function timed(times: Record<string, number> = {}, environment = MI300X): Profile {
  const kernels = Object.entries({ gemm: 1000, copy: 1000, ...times });
  const each = (value: (ns: number) => number) => kernels.map(([, us]) => Math.round(value(us * 1000)));
  return {
    ...emptyProfile(),
    environment,
    launches: kernels.map(([kernel], index) => ({ kernel, grid: 65_536, workgroup: 256, rank: 0, firstNs: index })),
    runs: [1, 1.001, 0.999, 1].map((noise) => ({
      calls: each(() => 101),
      totalNs: each((ns) => ns * 101 * noise),
      warmupCalls: each(() => 1),
      warmupNs: each((ns) => ns),
    })),
  };
}
