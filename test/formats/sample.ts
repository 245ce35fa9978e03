import type { Launched } from '../support/profiles.ts';
import { countersCsv, text, traceCsv } from '../support/writers.ts';

export const GEMM = 'void gemm<64, 64>(float*, int)';

/** 300 dispatches: 100 of a 5,001 ns kernel, each followed by two of a 1,001 ns one. */
export const DISPATCHES: Launched[] = Array.from({ length: 100 }).flatMap(() => [
  { name: GEMM, ns: 5001, grid: 4096 },
  { name: 'scale', ns: 1001 },
  { name: 'scale', ns: 1001 },
]);

export const counting = (counters: Record<string, number>, dispatches = DISPATCHES) =>
  dispatches.map((each) => ({ ...each, counters }));

export const TRACE = text(traceCsv(DISPATCHES));
export const WAVES = text(countersCsv(counting({ SQ_WAVES: 16, SQ_INSTS_VALU: 100 })));
export const HITS = text(
  countersCsv(counting({ TCC_HIT_sum: 3, TCC_MISS_sum: 1 }), { pid: 8, firstNs: 5n * 10n ** 15n }),
);

export const totals = (processes = 1) => [
  { name: GEMM, calls: 100 * processes, totalNs: 500_100 * processes },
  { name: 'scale', calls: 200 * processes, totalNs: 200_200 * processes },
];
