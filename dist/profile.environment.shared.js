import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  identifyGpu
} from "./counters.devices.shared.js";

// src/profile/environment.ts
function describe({ environment, runs, region }) {
  const gpu = identifyGpu(environment);
  return {
    "GPU target": environment.target,
    "GPU model": gpu.model ?? (environment.deviceId ? `device ${environment.deviceId.toString(16)}` : void 0),
    partition: gpu.partition,
    "compute units": environment.computeUnits?.toString(),
    ROCm: environment.rocm?.match(/^\d+\.\d+/)?.[0],
    profiler: environment.profiler,
    "source of durations": runs[0] && (runs[0].serialised ? "a counter pass" : "a timing run"),
    region: region ?? "the whole workload"
  };
}
function environmentDifferences(before, after) {
  const now = describe(after);
  return Object.entries(describe(before)).filter(([field, was]) => was !== void 0 && now[field] !== void 0 && was !== now[field]).filter(([field]) => field !== "ROCm").map(([field, was]) => `${field} ${was} \u2192 ${now[field]}`);
}
function environmentKey(profile) {
  const fields = describe(profile);
  const parts = [
    fields["GPU model"] ?? fields["GPU target"] ?? "unknown-gpu",
    fields["compute units"] && `${fields["compute units"]}cu`,
    fields.ROCm && `rocm${fields.ROCm}`,
    fields.profiler
  ];
  return parts.filter(Boolean).join("-").toLowerCase().replace(/[^a-z0-9.]+/g, "-");
}

export {
  environmentDifferences,
  environmentKey
};
