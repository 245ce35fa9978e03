import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/profile/names.ts
var DESCRIPTOR_SUFFIX = /(\.kd| \(\.kd\)| \[clone \.kd\])$/;
function kernelName(symbol) {
  return symbol.trim().replace(DESCRIPTOR_SUFFIX, "");
}
function roleOf(name) {
  if (name.startsWith("__amd_rocclr_")) return "runtime";
  return /^(void |_Z\d+)?(nccl|rccl|msccl)\w*[Kk]ernel/.test(name) ? "collective" : "compute";
}
function baseName(name) {
  const [qualified = ""] = name.replaceAll("(anonymous namespace)::", "").split(/[<(]/, 1);
  return qualified.slice(qualified.trimEnd().lastIndexOf(" ") + 1).trimEnd();
}
function numberedName(name) {
  const parts = /^(__omp_offloading_)[0-9a-f]+_[0-9a-f]+_(.*)_l(\d+)(?:_(\d+))?$/.exec(name) ?? /^(triton_)((?:poi|red|per|tem|for|unk|spl)_.*)_(\d+)$/.exec(name);
  if (!parts) return void 0;
  return { stem: `${parts[1]}${parts[2]}`, number: Number(parts[3]) + Number(parts[4] ?? 0) / 1e3 };
}
var TUNING_SUFFIX = /_MT\d+x\d+x\d+.*|_(\d+[cde]+)+\d*$|_+(BLOCK|GROUP|num_warps|num_stages|waves_per_eu)_?\w*\d$/;
function withoutTuning(name) {
  return name.replace(TUNING_SUFFIX, "");
}

export {
  kernelName,
  roleOf,
  baseName,
  numberedName,
  withoutTuning
};
