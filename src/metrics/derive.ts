// One call of a kernel, from its counters, resources and duration to its metrics and its place under the roof.
import type { Ceilings, Environment } from '../hardware/device.ts';
import { identifyGpu, recogniseDevice } from '../hardware/devices.ts';
import type { Profile, Resources } from '../profile/profile.ts';
import { type Figures, METRICS, type MetricInfo, type MetricName, type Metrics } from './catalog.ts';
import { CYCLE_PASS_NS, type Read, readerOf } from './counters.ts';
import { occupancyOf, trustedResources } from './occupancy.ts';
import { countOperations } from './operations.ts';
import { countTraffic } from './traffic.ts';

export interface Call {
  counters: Map<string, number>;
  /** 0 where unknown. */
  durationNs: number;
  workgroup: number;
  resources: Resources & { spills?: number };
}

export interface Derived {
  figures: Figures;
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

const CATALOG = Object.entries(METRICS) as [MetricName, MetricInfo][];
const UNKNOWN = Object.fromEntries(CATALOG.map(([name]) => [name, Number.NaN])) as Figures;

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

/** Fills in the work, traffic and roofline figures. */
function placeUnderRoof(figures: Figures, read: Read, durationNs: number, { environment, ceilings }: Hardware) {
  const computeNs = countOperations(figures, read, ceilings?.throughput);
  Object.assign(figures, countTraffic(read, environment));
  const { flops } = figures;
  figures.gflopsPerS = flops / durationNs;

  // gfx908 cannot count FLOPs, so memory is the only roof that it can have.
  let nearest = { limiter: 'compute', ns: environment.target === 'gfx908' ? 0 : computeNs };
  for (const { level, bytes, intensity, bandwidth } of LEVELS) {
    const moved = figures[bytes];
    figures[intensity] = flops / moved;
    figures[bandwidth] = moved / durationNs;
    const ns = moved / (ceilings?.bandwidth[level] ?? Number.NaN);
    if (ns > nearest.ns) nearest = { limiter: level, ns };
  }
  const hasRoof = nearest.ns > 0 && Number.isFinite(figures.hbmBytes);
  if (hasRoof) figures.percentOfRoof = (100 * nearest.ns) / durationNs;
  return {
    limiter: hasRoof ? nearest.limiter : undefined,
    computeRoof: flops > 0 && computeNs > 0 ? flops / computeNs : undefined,
  };
}

export function deriveMetrics({ counters, durationNs, workgroup, resources }: Call, hardware: Hardware): Derived {
  const figures: Figures = { ...UNKNOWN };
  // Resources with spills were checked against the machine code already.
  const { vgprs, agprs, sgprs, ldsBytes, scratchBytes } =
    resources.spills === undefined ? trustedResources(resources, hardware.environment) : resources;
  const occupancy = occupancyOf({ vgprs, agprs, sgprs, ldsBytes }, workgroup, hardware.environment.target);
  figures.occupancy = occupancy?.wavesPerCu ?? Number.NaN;
  figures.vgprs = vgprs ?? Number.NaN;
  figures.agprs = agprs ?? Number.NaN;
  figures.sgprs = sgprs ?? Number.NaN;
  figures.ldsPerWorkgroup = ldsBytes ?? Number.NaN;
  figures.scratchBytes = scratchBytes ?? Number.NaN;
  figures.spills = resources.spills ?? Number.NaN;
  if (counters.size === 0) return { figures, occupancyLimit: occupancy?.limit };

  const read = readerOf(counters);
  Object.assign(figures, cycleMetrics(read, hardware));
  const { limiter, computeRoof } = placeUnderRoof(figures, read, durationNs, hardware);
  return { figures, limiter, computeRoof, occupancyLimit: occupancy?.limit };
}

/** The figures that are known, with the additive ones scaled to this many calls. */
export function knownMetrics({ figures }: Derived, calls: number): Metrics {
  const metrics: Metrics = {};
  for (const [name, { additive }] of CATALOG) {
    const value = figures[name];
    if (Number.isFinite(value)) metrics[name] = additive ? value * calls : value;
  }
  return metrics;
}
