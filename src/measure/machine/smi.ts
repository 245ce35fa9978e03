// Readings from amd-smi or rocm-smi. Their keys vary by version, and any value may be "N/A".
import * as v from 'valibot';
import type { MachineState } from '../../profile/profile.ts';

export interface Reading extends MachineState {
  /** The PCI address, as 0000:05:00. */
  address?: string;
  busyPercent?: number;
  throttled?: boolean;
  /** Ticks in all, and those spent throttled by heat. The power cap is left out: heavy kernels always meet it. */
  ticks?: number;
  hotTicks?: number;
  processes: string[];
}

const THERMAL_CAUSES = ['prochot', 'socket_thermal', 'vr_thermal', 'hbm_thermal'];

function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (v.is(v.looseObject({}), inner) ? inner[key] : undefined), value);
}

/** From 5, "5.0", "(2100Mhz)" or { value: 5 }. */
function numberOf(value: unknown): number | undefined {
  const digits = /^\(?(\d+(\.\d+)?)/.exec(String(at(value, 'value') ?? value))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function parseJson(text: string | undefined = ''): unknown {
  try {
    // Both tools can print warnings first.
    return JSON.parse(text.slice(text.search(/^\s*[[{]/m)));
  } catch {
    return undefined;
  }
}

const addressOf = (text: unknown) => /^[\da-f]{4}:[\da-f]{2}:[\da-f]{2}/.exec(String(text).toLowerCase())?.[0];
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function gpusIn(text: string | undefined): unknown[] {
  const root = parseJson(text);
  return listOf(at(root, 'gpu_data') ?? root);
}

/** The outputs of `amd-smi metric`, `process` and `list`. */
export function parseAmdSmi(metric?: string, processes?: string, list?: string): Reading[] {
  const [running, listed] = [gpusIn(processes), gpusIn(list)];
  return gpusIn(metric).map((gpu) => {
    const same = (other: unknown) => at(other, 'gpu') === at(gpu, 'gpu');
    const hot = THERMAL_CAUSES.flatMap((cause) => numberOf(at(gpu, 'throttle', `${cause}_accumulated`)) ?? []);
    return {
      address: addressOf(at(listed.find(same), 'bdf')),
      clockMHz: numberOf(at(gpu, 'clock', 'gfx_0', 'clk')),
      powerW: numberOf(at(gpu, 'power', 'socket_power')),
      temperatureC: numberOf(at(gpu, 'temperature', 'hotspot')) ?? numberOf(at(gpu, 'temperature', 'edge')),
      busyPercent: numberOf(at(gpu, 'usage', 'gfx_activity')),
      throttled: at(gpu, 'power', 'throttle_status') === 'THROTTLED',
      ticks: numberOf(at(gpu, 'throttle', 'accumulation_counter')),
      hotTicks: hot.length > 0 ? hot.reduce((sum, ticks) => sum + ticks) : undefined,
      processes: listOf(at(running.find(same), 'process_list'))
        .map((item) => at(item, 'process_info'))
        .filter((info) => at(info, 'pid') !== undefined && numberOf(at(info, 'memory_usage', 'vram_mem')) !== 0)
        .map((info) => `${at(info, 'name')} (pid ${at(info, 'pid')})`),
    };
  });
}

export const ROCM_SMI_FLAGS = '--showuse --showtemp --showpower --showclocks --showbus --showpids --json';

export function parseRocmSmi(text?: string): Reading[] {
  const entries = (value: unknown) => (v.is(v.looseObject({}), value) ? Object.entries(value) : []);
  const root = parseJson(text);
  const processes = entries(at(root, 'system'))
    .filter(([key]) => /^PID\d+$/.test(key))
    .map(([key, fields]) => ({ pid: key.slice(3), fields: String(fields).split(/,\s*/) }))
    .filter(({ fields }) => fields[1] !== '0')
    .map(({ pid, fields }) => `${fields[0]} (pid ${pid})`);

  const cards = entries(root).filter(([key]) => /^card\d+$/.test(key));
  return cards.map(([, card]) => {
    const first = (...keys: string[]) =>
      keys.map((key) => numberOf(at(card, key))).find((value) => value !== undefined);
    const busyPercent = first('GPU use (%)');
    return {
      address: addressOf(at(card, 'PCI Bus')),
      clockMHz: first('sclk clock speed:'),
      powerW: first('Current Socket Graphics Package Power (W)', 'Average Graphics Package Power (W)'),
      temperatureC: first('Temperature (Sensor junction) (C)', 'Temperature (Sensor edge) (C)'),
      busyPercent,
      // It does not say which card a process uses.
      processes: busyPercent === 0 ? [] : processes,
    };
  });
}
