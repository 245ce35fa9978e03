// Request counts to bytes at each memory level. The formulas go by gfx target, never by which counters exist:
// TCC_BUBBLE is a valid name everywhere but means 128-byte reads on gfx942 alone.
import type { Environment } from '../hardware/device.ts';
import { isAtLeast } from '../hardware/versions.ts';
import type { Metrics } from './catalog.ts';
import { orElse, type Read } from './counters.ts';

const LDS_BYTES_PER_CYCLE = 128;

function hbmBytes(read: Read, target: string): [read: number, written: number] {
  const prefix = target === 'gfx908' || target === 'gfx90a' ? 'TCC_EA' : 'TCC_EA0';
  const requests = (kind: string) => read(`${prefix}_${kind}_sum`);
  const written = 64 * requests('WRREQ_64B') + 32 * Math.max(0, requests('WRREQ') - requests('WRREQ_64B'));
  if (target === 'gfx950') {
    const bySize = 32 * requests('RDREQ_32B') + 64 * requests('RDREQ_64B') + 128 * requests('RDREQ_128B');
    const toDram = 32 * (requests('WRREQ_WRITE_DRAM_32B') + requests('WRREQ_ATOMIC_DRAM_32B'));
    return [orElse(32 * requests('RDREQ_DRAM_32B'), bySize), orElse(toDram, written)];
  }
  // The one-pass set has no slot on gfx942 for 32-byte reads, which were 0 in every recording.
  const small = target === 'gfx942' ? orElse(requests('RDREQ_32B'), 0) : requests('RDREQ_32B');
  const large = target === 'gfx942' ? read('TCC_BUBBLE_sum') : 0;
  return [32 * small + 128 * large + 64 * Math.max(0, requests('RDREQ') - large - small), written];
}

/** The profiler's own totals, in KiB. Its formula for reads halves them in these versions, and in an unknown one may. */
function reportedHbmBytes(read: Read, { target, rocm }: Environment): [read: number, written: number] {
  const isHalved = target === 'gfx950' ? !isAtLeast(rocm, '7.13') : target === 'gfx942' && rocm?.startsWith('6.2');
  const fetched = isHalved ? Number.NaN : orElse(read('FETCH_SIZE'), read('FetchSize'));
  return [1024 * fetched, 1024 * orElse(read('WRITE_SIZE'), read('WriteSize'))];
}

const L2_READ_BYTES: Record<string, number> = { gfx908: 64, gfx90a: 64, gfx942: 128, gfx950: 128 };

/** NaN where unknown. */
export function countTraffic(read: Read, environment: Environment): Metrics {
  const { target = '' } = environment;
  const conflicts = read('SQ_LDS_BANK_CONFLICT');
  const ldsAccesses = read('SQ_LDS_IDX_ACTIVE') - conflicts;
  const l1Accesses = read('TCP_TOTAL_CACHE_ACCESSES_sum');
  const l2Reads = read('TCP_TCC_READ_REQ_sum');
  // The one-pass set leaves out the atomics too, which most kernels do not have.
  const l2Writes =
    read('TCP_TCC_WRITE_REQ_sum') +
    orElse(read('TCP_TCC_ATOMIC_WITH_RET_REQ_sum'), 0) +
    orElse(read('TCP_TCC_ATOMIC_WITHOUT_RET_REQ_sum'), 0);
  const ratios: Metrics = {
    l2HitPercent: (100 * read('TCC_HIT_sum')) / (read('TCC_HIT_sum') + read('TCC_MISS_sum')),
    l1HitPercent: 100 * Math.max(0, 1 - (l2Reads + l2Writes) / (l1Accesses || Number.NaN)),
    ldsConflictsPerAccess: ldsAccesses > 0 ? conflicts / ldsAccesses : Number.NaN,
    coalescingPercent: (1600 * read('TA_TOTAL_WAVEFRONTS_sum')) / read('TCP_TOTAL_ACCESSES_sum'),
    l2RequestsPerInstruction: (l2Reads + l2Writes) / read('SQ_INSTS_VMEM'),
  };

  const l2ReadBytes = L2_READ_BYTES[target];
  // On a GPU that we do not know, the size of a request is unknown too.
  const isKnown = typeof l2ReadBytes === 'number';
  const [counted, reported] = [isKnown ? hbmBytes(read, target) : [], reportedHbmBytes(read, environment)];
  const hbmReadBytes = orElse(counted[0] ?? Number.NaN, reported[0]);
  const hbmWriteBytes = orElse(counted[1] ?? Number.NaN, reported[1]);
  Object.assign(ratios, { hbmBytes: hbmReadBytes + hbmWriteBytes, hbmReadBytes, hbmWriteBytes });
  if (!isKnown) return ratios;
  return Object.assign(ratios, {
    l2Bytes: l2ReadBytes * l2Reads + 64 * l2Writes,
    l1Bytes: 64 * l1Accesses,
    ldsBytes: LDS_BYTES_PER_CYCLE * Math.max(0, ldsAccesses),
  });
}
