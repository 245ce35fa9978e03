// rocprofv3's description of each CPU and GPU, which has the same keys in CSV, JSON and rocpd.
import type { Agent } from '../records.ts';

export type AgentFields = Record<string, unknown>;

export const positive = (value: unknown) =>
  typeof value !== 'object' && Number(value) > 0 && Number.isFinite(Number(value)) ? Number(value) : undefined;
export const nonEmpty = (value: unknown) =>
  typeof value === 'string' && value.trim() !== '' ? value.trim() : undefined;

/** The location holds the bus, the device and the function, of which a partition changes only the last. */
function pciAddressOf({ domain, location_id }: AgentFields): string | undefined {
  const location = positive(location_id);
  const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');
  return location
    ? `${hex(positive(domain) ?? 0, 4)}:${hex(location >> 8, 2)}:${hex((location >> 3) & 31, 2)}`
    : undefined;
}

/** 0 is a version too. JSON and rocpd give it in parts. */
function firmwareOf(version: unknown): number | undefined {
  const number = `${(version as { uCode?: unknown } | undefined)?.uCode ?? version}`;
  return /^\d{1,9}$/.test(number) ? Number(number) : undefined;
}

export function agentOf(fields: AgentFields, names: string[]): Agent {
  return {
    names,
    hive: positive(fields.hive_id) ? `${fields.hive_id}` : undefined,
    environment: {
      target: nonEmpty(fields.name),
      deviceId: positive(fields.device_id),
      computeUnits: positive(fields.cu_count),
      xcds: positive(fields.num_xcc),
      clockMHz: positive(fields.max_engine_clk_fcompute),
      product: nonEmpty(fields.product_name),
      pciAddress: pciAddressOf(fields),
      firmware: firmwareOf(fields.fw_version),
    },
  };
}
