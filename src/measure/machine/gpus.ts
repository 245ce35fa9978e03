// The GPUs that a workload started from here can use, from the driver's topology and the environment.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const TOPOLOGY = '/sys/class/kfd/kfd/topology/nodes';

export interface Gpu {
  /** The same in every container of the host. Each compute partition has its own. */
  renderNode: string;
  target: string;
  uuid: string;
}

function readNode(folder: string): Gpu[] {
  let text: string;
  try {
    text = readFileSync(join(folder, 'properties'), 'utf8');
  } catch {
    // Hidden from us by cgroups.
    return [];
  }
  const property = (name: string) => BigInt(new RegExp(`^${name} (\\d+)`, 'm').exec(text)?.[1] ?? 0);
  if (property('simd_count') === 0n) return [];
  const version = property('gfx_target_version');
  return [
    {
      renderNode: `renderD${property('drm_render_minor')}`,
      target: `gfx${version / 10000n}${((version / 100n) % 100n).toString(16)}${(version % 100n).toString(16)}`,
      uuid: `GPU-${property('unique_id').toString(16).padStart(16, '0')}`,
    },
  ];
}

export function hostGpus(topology = TOPOLOGY): Gpu[] {
  let nodes: string[];
  try {
    nodes = readdirSync(topology);
  } catch {
    return [];
  }
  return nodes.sort((a, b) => Number(a) - Number(b)).flatMap((node) => readNode(join(topology, node)));
}

/** The runtime's filter comes first, and HIP's numbers what that leaves. */
function filtersIn(env: NodeJS.ProcessEnv): string[][] {
  const filters = [
    env.ROCR_VISIBLE_DEVICES,
    env.HIP_VISIBLE_DEVICES || env.CUDA_VISIBLE_DEVICES || env.GPU_DEVICE_ORDINAL,
  ];
  return filters.flatMap((filter) => (filter ? [filter.split(',').map((item) => item.trim())] : []));
}

/** Names for the visible GPUs. Empty where it cannot be told which they are. */
export function visibleGpus(env: NodeJS.ProcessEnv, gpus = hostGpus()): string[] {
  const filters = filtersIn(env);
  // Without a topology, the first filter's own words are the only names there are.
  const named = gpus.length > 0 ? gpus : (filters.shift() ?? []).map((item) => ({ renderNode: item, uuid: item }));
  const visible = filters.reduce(
    (left, filter) => filter.flatMap((item) => left.find(({ uuid }, at) => item === uuid || item === String(at)) ?? []),
    named,
  );
  return [...new Set(visible.map(({ renderNode }) => renderNode.replace(/[^\w-]/g, '_')))].sort();
}
