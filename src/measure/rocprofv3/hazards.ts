// The versions and machines on which rocprofv3 is known to hang a job or reset a card.
import type { Environment } from '../../hardware/device.ts';
import { isAtLeast } from '../../hardware/versions.ts';

type Machine = Pick<Environment, 'target' | 'deviceId' | 'firmware'>;

const LEAST_SAFE_FIRMWARE = 186;
/** The card, and its virtual function. */
const MI300A = [29856, 29876];

/** Lines of bash for each rank. SDK 1.3.2 to 1.3.4 can hang in their new way of tracing. A user's own choice stands. */
export function safeguards({ sdk }: Pick<Environment, 'sdk'>): string[] {
  const mayHang = isAtLeast(sdk, '1.3.2') && !isAtLeast(sdk, '1.3.5');
  return mayHang ? [`export ROCPROFILER_QUEUE_INTERPOSITION=\${ROCPROFILER_QUEUE_INTERPOSITION:-0}`] : [];
}

/** Why counters must not be collected on these GPUs, if they must not. */
export function firmwareHazard(gpus: Machine[]): string | undefined {
  const old = gpus.find(
    ({ target = '', firmware }) =>
      /^gfx94[012]$/.test(target) && firmware !== undefined && firmware < LEAST_SAFE_FIRMWARE,
  );
  return (
    old &&
    `No counters are collected, since they can reset this GPU: its CP firmware is version ${old.firmware}. Update the amdgpu firmware to ${LEAST_SAFE_FIRMWARE} or later.`
  );
}

export const NODE_RESET =
  'Under ROCm 10.0.0, profiling several MI300A GPUs at once can reset the whole node. Use one rank or another ROCm, or set allow-node-reset.';

export function mayResetNode({ rocm }: Pick<Environment, 'rocm'>, gpus: Machine[]): boolean {
  const isAffected = isAtLeast(rocm, '10.0.0') && !isAtLeast(rocm, '10.0.1');
  return isAffected && gpus.some(({ deviceId = 0 }) => MI300A.includes(deviceId));
}
