import { createHash } from 'node:crypto';
import type { Environment } from '../../hardware/device.ts';
import type { Profiler } from '../rocprofv3/profiler.ts';

/** A digest that names the physical GPU that ran. Equal PCI addresses on two hosts are two cards. */
export function cardOf({ pciAddress }: Environment, { gpus, hosts }: Profiler): string | undefined {
  const [host, ...others] = new Set(hosts);
  if (pciAddress === undefined || others.length > 0) return undefined;
  const serial = gpus.find((gpu) => gpu.pciAddress === pciAddress)?.uuid;
  return createHash('sha256')
    .update(serial ?? `${host}/${pciAddress}`)
    .digest('hex')
    .slice(0, 12);
}
