// The GPUs that a workload can use, from the driver's topology and the environment where it runs.
import { agentOf } from '../../formats/parse/agents.ts';
import type { Environment } from '../../hardware/device.ts';

export interface Gpu extends Pick<Environment, 'target' | 'deviceId' | 'firmware' | 'pciAddress'> {
  /** The same in every container of the host. Each compute partition has its own. */
  renderNode: string;
  uuid?: string;
}

/** Bash that describes the GPUs. rocprofiler-sdk takes another topology from the same variable. */
export const DESCRIBE_GPUS = `
for name in ROCR_VISIBLE_DEVICES HIP_VISIBLE_DEVICES CUDA_VISIBLE_DEVICES GPU_DEVICE_ORDINAL; do echo "$name \${!name}"; done
for device in /dev/dri/renderD*; do { : <"$device"; } 2>/dev/null && echo "opens \${device##*/}"; done
for node in "\${ROCPROFILER_KFD_TOPOLOGY:-/sys/class/kfd/kfd/topology/nodes}"/*; do
  echo "node \${node##*/}"
  cat "$node/properties" 2>/dev/null
done
true`;

function parseNode(text: string): Gpu[] {
  const found = (name: string) => new RegExp(`^${name} (\\d+)`, 'm').exec(text)?.[1];
  const property = (name: string) => BigInt(found(name) ?? 0);
  // A CPU, or hidden from us by cgroups.
  if (property('simd_count') === 0n) return [];
  const serial = property('unique_id');
  const version = property('gfx_target_version');
  return [
    {
      renderNode: `renderD${property('drm_render_minor')}`,
      target: `gfx${version / 10000n}${((version / 100n) % 100n).toString(16)}${(version % 100n).toString(16)}`,
      uuid: serial ? `GPU-${serial.toString(16).padStart(16, '0')}` : undefined,
      pciAddress: agentOf({ domain: found('domain'), location_id: found('location_id') }, []).environment.pciAddress,
      deviceId: Number(property('device_id')),
      firmware: found('fw_version') === undefined ? undefined : Number(property('fw_version')),
    },
  ];
}

/** The runtime's filter comes first, and HIP's numbers what that leaves. */
function filtersIn(text: string): string[][] {
  const variable = (name: string) => new RegExp(`^${name} (.*)`, 'm').exec(text)?.[1];
  const filters = [
    variable('ROCR_VISIBLE_DEVICES'),
    variable('HIP_VISIBLE_DEVICES') || variable('CUDA_VISIBLE_DEVICES') || variable('GPU_DEVICE_ORDINAL'),
  ];
  return filters.flatMap((filter) => (filter ? [filter.split(',').map((item) => item.trim())] : []));
}

/** From the output of `DESCRIBE_GPUS`. Empty where it cannot be told which GPUs they are. */
export function visibleGpus(description = ''): Gpu[] {
  const [head = '', ...nodes] = description.split(/^node /m);
  const opened: string[] = head.match(/(?<=^opens ).*/gm) ?? [];
  const listed = nodes.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10)).flatMap(parseNode);
  // A container's topology may list all the host's GPUs. The runtime numbers only those that it can open.
  const usable = listed.filter(({ renderNode }) => opened.length === 0 || opened.includes(renderNode));
  const filters = filtersIn(head);

  const unlisted = (): Gpu[] => {
    if (opened.length === 1) return opened.map((renderNode) => ({ renderNode }));
    // The first filter's own words are then the only names there are.
    return (filters.shift() ?? []).map((item) => ({ renderNode: item.replace(/[^\w-]/g, '_'), uuid: item }));
  };
  const known = usable.length > 0 ? usable : unlisted();
  const visible = filters.reduce(
    (left, filter) => filter.flatMap((item) => left.find(({ uuid }, at) => item === uuid || item === String(at)) ?? []),
    known,
  );
  return [...new Map(visible.map((gpu) => [gpu.renderNode, gpu])).values()];
}
