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

// src/profile/pattern.ts
function matchesWhole(pattern, text) {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === void 0) return pattern === text;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}
var stable = (name) => numberedName(name)?.stem ?? withoutTuning(name);
function matchesPattern(pattern, kernelName2) {
  const base = baseName(kernelName2);
  const declared = kernelName2.slice(Math.max(0, kernelName2.indexOf(base)));
  const forms = [kernelName2, declared, declared.split("(", 1)[0] ?? "", base, base.slice(base.lastIndexOf(":") + 1)];
  return forms.some((form) => matchesWhole(pattern, form)) || matchesWhole(stable(pattern), stable(kernelName2));
}
function inRegion(region, range) {
  return range !== void 0 && matchesWhole(`*/${region}/*`, `/${range}/`);
}

export {
  kernelName,
  roleOf,
  baseName,
  numberedName,
  withoutTuning,
  matchesWhole,
  matchesPattern,
  inRegion
};
