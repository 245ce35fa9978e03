import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  shortened
} from "./digest.shared.js";

// src/profile/names.ts
var DESCRIPTOR_SUFFIX = /(\.kd| \(\.kd\)| \[clone \.kd\])$/;
function kernelName(symbol) {
  return shortened(symbol.trim().replace(DESCRIPTOR_SUFFIX, ""));
}
function roleOf(name) {
  if (name.startsWith("__amd_rocclr_")) return "runtime";
  return /^(void |_Z\d+)?(nccl|rccl|msccl)\w*[Kk]ernel/.test(name) ? "collective" : "compute";
}
var withoutAnonymous = (name) => name.replaceAll("(anonymous namespace)::", "");
function splitSignature(name) {
  const plain = withoutAnonymous(name);
  const open = plain.search(/[<(]|$/);
  const head = plain.slice(0, open).trimEnd();
  return { qualified: head.slice(head.lastIndexOf(" ") + 1), rest: plain.slice(open) };
}
var baseName = (name) => splitSignature(name).qualified;
function openMpRegion(name) {
  const [, host, line, order] = /^__omp_offloading_[\da-f]+_[\da-f]+_(.+)_l(\d+)(?:_(\d+)|_\w+)?$/.exec(name) ?? [];
  return host === void 0 ? void 0 : { host, line: Number(line), order: Number(order ?? 0) };
}
function inductorKernel(name) {
  const [, kind, fused = "", number] = /^(triton_(?:poi|red|per|tem|for|unk|spl))_(.*)_(\d+)$/.exec(name) ?? [];
  return kind === void 0 ? void 0 : { kind, fused, number: Number(number) };
}
var TENSILE_TILE = /_(MT\d+x\d+x\d+)(_MI[\dx]+)?.*/;
function tensileKernel(name) {
  const problem = /^(?:Custom_)?Cijk_A[a-z]+_B[a-z]+_[A-Z\d]+(?=_)/.exec(name)?.[0];
  const [, tile, instruction = ""] = problem && TENSILE_TILE.exec(name) || [];
  return problem && tile ? { problem, tile, instruction } : void 0;
}
var withoutTritonArguments = (name) => name.replace(/_0(?=\d*[cde])[cde]{0,2}1[\dcde]*$/, "");
function numberedName(name) {
  const region = openMpRegion(name);
  if (region) return { stem: `__omp_offloading_${region.host}`, number: region.line + region.order / 1e3 };
  const kernel = inductorKernel(name);
  return kernel && { stem: `${kernel.kind}_${kernel.fused}`, number: kernel.number };
}
var BLOCK_SIZES = /_+(BLOCK|GROUP|num_warps|num_stages|waves_per_eu)_?\w*\d$/;
function withoutTuning(name) {
  return withoutTritonArguments(name).replace(TENSILE_TILE, "").replace(BLOCK_SIZES, "");
}

export {
  kernelName,
  roleOf,
  withoutAnonymous,
  splitSignature,
  baseName,
  openMpRegion,
  inductorKernel,
  tensileKernel,
  withoutTritonArguments,
  numberedName,
  withoutTuning
};
