// Tables of what exists besides counters. The first row is the heading, and the first column is searched.
import { SETTINGS, settingName } from '../config/settings.ts';
import { METRICS } from '../metrics/catalog.ts';

export const CATALOGS = {
  metrics: [
    ['Metric', 'Meaning', 'Unit', 'Worse when'],
    ...Object.entries(METRICS).map(([name, { label, unit, worse }]) => [name, label, unit, worse]),
  ],
  apis: [
    ['API', 'Setting', 'What is compared'],
    ['HIP runtime', 'host-calls', 'Calls of each hip* function, such as hipDeviceSynchronize and hipMalloc'],
    ['HSA', 'host-calls', 'Calls of each hsa_* function'],
    ['Memory copies', 'host-calls', 'Copies in each direction'],
    ['ROCTx', 'operators, region', 'Kernels by the range that launched them'],
    ['PyTorch', 'operators', 'Kernels by module and operator'],
    ['pytest', 'pytest-ranges', 'Kernels by test'],
  ],
  settings: [
    ['Setting', 'Default', 'Meaning'],
    ...SETTINGS.map(([key, { default: fallback = '', help }]) => [settingName(key), fallback, help]),
  ],
};
