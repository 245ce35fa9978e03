// Recognises the GPU from its agent information, and gives its ceilings.
import deviceTable from '../../counters/devices.yaml';
import type { Ceilings, Device, Environment } from './device.ts';

interface Model {
  model: string;
  target: string;
  deviceIds: number[];
  computeUnits: number;
  xcds: number;
  clockMHz: number;
  estimated?: boolean;
  ceilings: Ceilings;
}

export interface Gpu {
  /** Absent when the files fit several models, which then share `spec`'s figures. */
  model?: string;
  spec?: Model;
  partition?: string;
  xcds?: number;
}

const MODELS = deviceTable as Model[];

function candidates({ target, deviceId, computeUnits, product }: Environment): Model[] {
  const ofTarget = MODELS.filter((model) => model.target === target);
  const sameSize = (models: Model[]) => models.filter((model) => model.computeUnits === computeUnits);
  if (deviceId) {
    const withId = ofTarget.filter((model) => model.deviceIds.includes(deviceId));
    return sameSize(withId).length > 0 ? sameSize(withId) : withId;
  }
  // Older rocprof-compute saves no device id, but names the model.
  const named = ofTarget.filter(({ model }) => product?.split(/[^A-Z0-9]/).includes(model));
  return named.length > 0 ? named : sameSize(ofTarget);
}

export function identifyGpu(environment: Environment): Gpu {
  const [spec, ...others] = candidates(environment);
  if (!spec) return { xcds: environment.xcds };
  // Some versions of rocprof-compute report one XCD for a whole chip.
  const xcds = environment.computeUnits === spec.computeUnits ? spec.xcds : (environment.xcds ?? spec.xcds);
  const modes: Record<number, string> = { 1: 'SPX', 2: 'DPX', 3: 'TPX', 4: 'QPX', [spec.xcds]: 'CPX' };
  const partition = spec.xcds > 1 ? modes[spec.xcds / xcds] : undefined;
  return { model: others.length === 0 ? spec.model : undefined, spec, partition, xcds };
}

const scale = (figures: Record<string, number>, share: (name: string) => number) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, value * share(name)]));

function tableCeilings({ ceilings, computeUnits, xcds }: Model, environment: Environment, gpu: Gpu): Ceilings {
  const cuShare = (environment.computeUnits ?? computeUnits) / computeUnits;
  const xcdShare = (gpu.xcds ?? xcds) / xcds;
  return {
    bandwidth: scale(ceilings.bandwidth, (level) => (level === 'hbm' || level === 'l2' ? xcdShare : cuShare)),
    throughput: scale(ceilings.throughput, () => cuShare),
  };
}

/** `measured` ceilings win; the table fills in the instruction classes that rocprof-compute does not measure. */
export function recogniseDevice(environment: Environment, measured?: Ceilings): Device | undefined {
  const gpu = identifyGpu(environment);
  const { spec, model, partition = 'SPX' } = gpu;
  const label = environment.product && environment.product !== 'unknown' ? environment.product : environment.target;
  const name = model ? `${model}${partition === 'SPX' ? '' : ` ${partition}`}` : (label ?? (measured && 'GPU'));
  if (name === undefined) return undefined;

  const table = spec && tableCeilings(spec, environment, gpu);
  if (measured) {
    const bandwidth = { ...table?.bandwidth, ...measured.bandwidth };
    const throughput = { ...table?.throughput, ...measured.throughput };
    return { name, ceilings: { bandwidth, throughput }, ceilingsSource: 'machine' };
  }
  if (!spec) return { name };
  const isEstimate = spec.estimated || (environment.computeUnits ?? spec.computeUnits) !== spec.computeUnits;
  return { name, ceilings: table, ceilingsSource: isEstimate ? 'estimate' : 'table' };
}
