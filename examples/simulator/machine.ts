// The simulated runner, chosen by SIMULATOR_* variables.
import { findTarget, type Target } from '../../src/hardware/targets.ts';

export interface Gpu {
  target: string;
  model: string;
  deviceId: number;
  computeUnits: number;
  xcds: number;
  clockMHz: number;
  /** What a good kernel can reach, in GB/s and GFLOP/s. */
  hbm: number;
  l2: number;
  lds: number;
  fma: number;
  mfma: number;
}

const GPUS: Record<string, [string, number, number, number, number, number, number, number, number, number]> = {
  gfx908: ['MI100', 29580, 120, 1, 1502, 1000, 3000, 17000, 20000, 150000],
  gfx90a: ['MI210', 29711, 104, 1, 1700, 1389, 5017, 17716, 20900, 164900],
  gfx942: ['MI300X', 29857, 304, 8, 2100, 4224, 26655, 75657, 95600, 1140000],
  gfx950: ['MI355X', 30115, 256, 8, 2400, 6198, 34800, 67368, 124600, 2484000],
  gfx1250: ['GPU', 30145, 192, 4, 2000, 5000, 25000, 60000, 100000, 1500000],
};

/** Each as a number that orders it, in which 7.14 is 714, and its rocprofiler-sdk. */
const RELEASES: Record<string, [number, string]> = {
  '6.3': [603, '0.5.0'],
  '6.4': [604, '0.6.0'],
  '7.0': [700, '1.0.0'],
  '7.2': [702, '1.1.0'],
  '7.14': [714, '1.3.2'],
  '10.0': [1000, '1.3.5'],
  'rocpd-only': [1100, '1.5.0'],
};

function choose<Value>(variable: string, choices: Record<string, Value>, fallback: string): [string, Value] {
  const name = process.env[variable] || fallback;
  const value = choices[name];
  if (value !== undefined) return [name, value];
  console.error(`${variable} must be one of ${Object.keys(choices).join(', ')}.`);
  process.exit(2);
}

const [target, figures] = choose('SIMULATOR_GPU', GPUS, 'gfx942');
const [model, deviceId, computeUnits, xcds, clockMHz, hbm, l2, lds, fma, mfma] = figures;

export const gpu: Gpu = { target, model, deviceId, computeUnits, xcds, clockMHz, hbm, l2, lds, fma, mfma };
export const [, [release, sdk]] = choose('SIMULATOR_ROCM', RELEASES, '7.14');
export const firmware = Number(process.env.SIMULATOR_FIRMWARE || 192);
export const faults = (process.env.SIMULATOR_FAULTS ?? '').split(',');

/** The GPU that rocprof-gate does not know has a few of the usual counters, and fewer slots. */
const UNKNOWN_COUNTERS = ['SQ_WAVES', 'SQ_INSTS_VALU', 'SQ_INSTS_SALU', 'SQ_WAVE_CYCLES', 'GRBM_GUI_ACTIVE'];

export const hardware: Pick<Target, 'slots' | 'counters'> = findTarget(target) ?? {
  slots: { SQ: 4, GRBM: 2 },
  counters: new Map(UNKNOWN_COUNTERS.map((name) => [name, [name]])),
};
