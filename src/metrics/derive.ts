// One call of a kernel, from its counters, resources and duration to its metrics and its place under the roof.
import type { Ceilings, Environment, Profile, Resources } from '../profile/profile.ts';
import type { MetricName, Metrics } from './catalog.ts';
import { CYCLE_PASS_NS, type Read, readerOf } from './counters.ts';
import { identifyGpu, recogniseDevice } from './devices.ts';
import { occupancyOf, trustedResources } from './occupancy.ts';
import { countOperations } from './operations.ts';
import { countTraffic } from './traffic.ts';

export interface Call {
  counters: Map<string, number>;
  /** 0 where unknown. */
  durationNs: number;
  workgroup: number;
  resources: Resources;
}

export interface Derived {
  metrics: Metrics;
  limiter?: string;
  computeRoof?: number;
  occupancyLimit?: string;
}

/** What the formulas need to know of the GPU. */
export interface Hardware {
  environment: Environment;
  xcds?: number;
  maxClockMHz?: number;
  ceilings?: Ceilings;
}

/** The cycle count includes some 15,000 cycles around the kernel, which swamp a shorter one. */
const SHORTEST_NS_FOR_CYCLES = 1e6;

const LEVELS = (['hbm', 'l2', 'l1', 'lds'] as const).map((level) => ({
  level,
  bytes: `${level}Bytes` as const,
  intensity: `${level}Intensity` as const,
  bandwidth: `${level}GBPerS` as const,
}));

export function hardwareOf({ environment, ceilings }: Pick<Profile, 'environment' | 'ceilings'>): Hardware {
  const { spec, xcds } = identifyGpu(environment);
  const maxClockMHz = environment.clockMHz || spec?.clockMHz;
  return { environment, xcds, maxClockMHz, ceilings: recogniseDevice(environment, ceilings)?.ceilings };
}

function cycleMetrics(read: Read, { environment, xcds = Number.NaN, maxClockMHz }: Hardware): Metrics {
  // Above 100, the counters came from passes that ran differently.
  const waveShare = (name: string) => {
    const share = (100 * read(name)) / read('SQ_WAVE_CYCLES');
    return share <= 100 ? share : Number.NaN;
  };
  const passNs = read(CYCLE_PASS_NS);
  const cycles = passNs >= SHORTEST_NS_FOR_CYCLES ? read('GRBM_GUI_ACTIVE') / xcds : Number.NaN;
  const cuCycles = cycles * (environment.computeUnits ?? Number.NaN);
  const clockMHz = (1000 * cycles) / passNs;
  return {
    activeLanes: read('SQ_THREAD_CYCLES_VALU') / read('SQ_ACTIVE_INST_VALU'),
    dependencyWaitPercent: waveShare('SQ_WAIT_ANY'),
    issueWaitPercent: waveShare('SQ_WAIT_INST_ANY'),
    valuBusyPercent: (100 * read('SQ_ACTIVE_INST_VALU')) / cuCycles,
    mfmaBusyPercent: (100 * read('SQ_VALU_MFMA_BUSY_CYCLES')) / (4 * cuCycles),
    achievedWavesPerCu: (4 * read('SQ_WAVE_CYCLES')) / cuCycles,
    clockMHz: clockMHz <= (maxClockMHz ?? 0) ? clockMHz : Number.NaN,
  };
}

function rooflineOf(read: Read, durationNs: number, { environment, ceilings }: Hardware): Derived {
  const operations = countOperations(read, ceilings?.throughput);
  const metrics = Object.assign(operations.metrics, countTraffic(read, environment.target));
  const flops = metrics.flops ?? Number.NaN;
  metrics.gflopsPerS = flops / durationNs;

  // gfx908 cannot count FLOPs, so memory is the only roof that it can have.
  let nearest = { limiter: 'compute', ns: environment.target === 'gfx908' ? 0 : operations.computeNs };
  for (const { level, bytes, intensity, bandwidth } of LEVELS) {
    const moved = metrics[bytes] ?? Number.NaN;
    metrics[intensity] = flops / moved;
    metrics[bandwidth] = moved / durationNs;
    const ns = moved / (ceilings?.bandwidth[level] ?? Number.NaN);
    if (ns > nearest.ns) nearest = { limiter: level, ns };
  }
  const computeRoof = flops > 0 && operations.computeNs > 0 ? flops / operations.computeNs : undefined;
  if (!(nearest.ns > 0 && Number.isFinite(metrics.hbmBytes))) return { metrics, computeRoof };
  metrics.percentOfRoof = (100 * nearest.ns) / durationNs;
  return { metrics, limiter: nearest.limiter, computeRoof };
}

export function deriveMetrics({ counters, durationNs, workgroup, resources }: Call, hardware: Hardware): Derived {
  const read = readerOf(counters);
  const roofline = counters.size > 0 ? rooflineOf(read, durationNs, hardware) : { metrics: {} };
  const trusted = trustedResources(resources, hardware.environment);
  const occupancy = occupancyOf(trusted, workgroup, hardware.environment.target);
  const { vgprs, agprs, sgprs, ldsBytes: ldsPerWorkgroup, scratchBytes } = trusted;
  const parts: Metrics[] = [
    roofline.metrics,
    counters.size > 0 ? cycleMetrics(read, hardware) : {},
    { occupancy: occupancy?.wavesPerCu, vgprs, agprs, sgprs, ldsPerWorkgroup, scratchBytes },
  ];

  const metrics: Metrics = {};
  for (const part of parts) {
    for (const name in part) {
      const value = part[name as MetricName];
      if (Number.isFinite(value)) metrics[name as MetricName] = value;
    }
  }
  return { ...roofline, metrics, occupancyLimit: occupancy?.limit };
}
