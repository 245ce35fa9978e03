// What a kernel's name says about it.

export type Role = 'compute' | 'runtime' | 'collective';

const DESCRIPTOR_SUFFIX = /(\.kd| \(\.kd\)| \[clone \.kd\])$/;

/** The name of a kernel, whichever profiler printed its symbol. */
export function kernelName(symbol: string): string {
  return symbol.trim().replace(DESCRIPTOR_SUFFIX, '');
}

export function roleOf(name: string): Role {
  if (name.startsWith('__amd_rocclr_')) return 'runtime';
  return /^(void |_Z\d+)?(nccl|rccl|msccl)\w*[Kk]ernel/.test(name) ? 'collective' : 'compute';
}

/** The qualified function name, without return type, template arguments and parameters. */
export function baseName(name: string): string {
  const [qualified = ''] = name.replaceAll('(anonymous namespace)::', '').split(/[<(]/, 1);
  return qualified.slice(qualified.trimEnd().lastIndexOf(' ') + 1).trimEnd();
}

/**
 * Compilers number some kernels by source line or by order, so that an edit elsewhere renames them, perhaps to the
 * name that a neighbour had. Gives the part that stays and the number that orders the siblings.
 */
export function numberedName(name: string): { stem: string; number: number } | undefined {
  const parts =
    /^(__omp_offloading_)[0-9a-f]+_[0-9a-f]+_(.*)_l(\d+)(?:_(\d+))?$/.exec(name) ??
    /^(triton_)((?:poi|red|per|tem|for|unk|spl)_.*)_(\d+)$/.exec(name);
  if (!parts) return undefined;
  // Several target regions on one line get a count after it.
  return { stem: `${parts[1]}${parts[2]}`, number: Number(parts[3]) + Number(parts[4] ?? 0) / 1000 };
}

/** Tensile's tile parameters, Triton's argument specialisations, and the block sizes of an autotuned kernel. */
const TUNING_SUFFIX = /_MT\d+x\d+x\d+.*|_(\d+[cde]+)+\d*$|_+(BLOCK|GROUP|num_warps|num_stages|waves_per_eu)_?\w*\d$/;

export function withoutTuning(name: string): string {
  return name.replace(TUNING_SUFFIX, '');
}
