// What must be equal for two profiles to be comparable.
import { identifyGpu } from '../hardware/devices.ts';
import type { Profile } from './profile.ts';

function describe({ environment, runs, region }: Profile) {
  const gpu = identifyGpu(environment);
  return {
    'GPU target': environment.target,
    'GPU model': gpu.model ?? (environment.deviceId ? `device ${environment.deviceId.toString(16)}` : undefined),
    partition: gpu.partition,
    'compute units': environment.computeUnits?.toString(),
    ROCm: environment.rocm?.match(/^\d+\.\d+/)?.[0],
    profiler: environment.profiler,
    'source of durations': runs[0] && (runs[0].serialised ? 'a counter pass' : 'a timing run'),
    region: region ?? 'the whole workload',
  };
}

/** Only known differences: a field that either side lacks is none. Another ROCm is compared with, and said. */
export function environmentDifferences(before: Profile, after: Profile): string[] {
  const now: Record<string, string | undefined> = describe(after);
  return Object.entries(describe(before))
    .filter(([field, was]) => was !== undefined && now[field] !== undefined && was !== now[field])
    .filter(([field]) => field !== 'ROCm')
    .map(([field, was]) => `${field} ${was} → ${now[field]}`);
}

/** Safe as a file name. */
export function environmentKey(profile: Profile): string {
  const fields = describe(profile);
  const parts = [
    fields['GPU model'] ?? fields['GPU target'] ?? 'unknown-gpu',
    fields['compute units'] && `${fields['compute units']}cu`,
    fields.ROCm && `rocm${fields.ROCm}`,
    fields.profiler,
  ];
  return parts
    .filter(Boolean)
    .join('-')
    .toLowerCase()
    .replace(/[^a-z0-9.]+/g, '-');
}
