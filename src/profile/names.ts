// What a kernel's name says about it. Matching and short names both read names through this one grammar.
import { shortened } from './long-names.ts';

export type Role = 'compute' | 'runtime' | 'collective';

const DESCRIPTOR_SUFFIX = /(\.kd| \(\.kd\)| \[clone \.kd\])$/;

/** The name of a kernel, whichever profiler printed its symbol. */
export function kernelName(symbol: string): string {
  return shortened(symbol.trim().replace(DESCRIPTOR_SUFFIX, ''));
}

export function roleOf(name: string): Role {
  if (name.startsWith('__amd_rocclr_')) return 'runtime';
  return /^(void |_Z\d+)?(nccl|rccl|msccl)\w*[Kk]ernel/.test(name) ? 'collective' : 'compute';
}

export const withoutAnonymous = (name: string) => name.replaceAll('(anonymous namespace)::', '');

/** A C++ name, cut where its template arguments or parameters open. `rest` is empty for any other name. */
export function splitSignature(name: string): { qualified: string; rest: string } {
  const plain = withoutAnonymous(name);
  const open = plain.search(/[<(]|$/);
  const head = plain.slice(0, open).trimEnd();
  return { qualified: head.slice(head.lastIndexOf(' ') + 1), rest: plain.slice(open) };
}

/** The qualified function name, without return type, template arguments and parameters. */
export const baseName = (name: string) => splitSignature(name).qualified;

/** An OpenMP target region: the function that holds it, its line, and its order among the regions on that line. */
export function openMpRegion(name: string): { host: string; line: number; order: number } | undefined {
  const [, host, line, order] = /^__omp_offloading_[\da-f]+_[\da-f]+_(.+)_l(\d+)(?:_(\d+)|_\w+)?$/.exec(name) ?? [];
  return host === undefined ? undefined : { host, line: Number(line), order: Number(order ?? 0) };
}

/** A kernel that Inductor wrote: its kind, such as `triton_poi`, what it fused, and its number in the graph. */
export function inductorKernel(name: string): { kind: string; fused: string; number: number } | undefined {
  const [, kind, fused = '', number] = /^(triton_(?:poi|red|per|tem|for|unk|spl))_(.*)_(\d+)$/.exec(name) ?? [];
  return kind === undefined ? undefined : { kind, fused, number: Number(number) };
}

const TENSILE_TILE = /_(MT\d+x\d+x\d+)(_MI[\dx]+)?.*/;

/** A Tensile GEMM: its layouts and data types, its macro tile, and its matrix instruction if it names one. */
export function tensileKernel(name: string): { problem: string; tile: string; instruction: string } | undefined {
  const problem = /^(?:Custom_)?Cijk_A[a-z]+_B[a-z]+_[A-Z\d]+(?=_)/.exec(name)?.[0];
  const [, tile, instruction = ''] = (problem && TENSILE_TILE.exec(name)) || [];
  return problem && tile ? { problem, tile, instruction } : undefined;
}

/** Older Triton appends the number and specialisation of each argument, such as _0d1d2de3c. */
export const withoutTritonArguments = (name: string) => name.replace(/_0(?=\d*[cde])[cde]{0,2}1[\dcde]*$/, '');

/**
 * Compilers number some kernels by source line or by order, so that an edit elsewhere renames them, perhaps to the
 * name that a neighbour had. Gives the part that stays and the number that orders the siblings.
 */
export function numberedName(name: string): { stem: string; number: number } | undefined {
  const region = openMpRegion(name);
  if (region) return { stem: `__omp_offloading_${region.host}`, number: region.line + region.order / 1000 };
  const kernel = inductorKernel(name);
  return kernel && { stem: `${kernel.kind}_${kernel.fused}`, number: kernel.number };
}

const BLOCK_SIZES = /_+(BLOCK|GROUP|num_warps|num_stages|waves_per_eu)_?\w*\d$/;

/** Without Tensile's tile parameters, Triton's argument specialisations, and the block sizes of an autotuned kernel. */
export function withoutTuning(name: string): string {
  return withoutTritonArguments(name).replace(TENSILE_TILE, '').replace(BLOCK_SIZES, '');
}
