// The stand-in for HIP. A workload describes what it would ask of a GPU, and the simulated rocprofv3 reads that.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** Names the folder in which each process leaves `<pid>.jsonl`, one event to a line. Unset when unprofiled. */
export const EVENTS_VARIABLE = 'SIMULATOR_EVENTS';

export interface Kernel {
  name: string;
  /** Work-items. */
  grid: number;
  workgroup: number;
  vgprs: number;
  ldsBytes?: number;
  scratchBytes?: number;
  /** For each work-item: 4-byte loads and stores, F32 multiply-adds, F16 matrix FLOPs and LDS accesses. */
  loads: number;
  stores: number;
  fmas?: number;
  mfmaFlops?: number;
  ldsAccesses?: number;
  ldsConflictsPerAccess?: number;
  /** Bytes fetched for each byte used. 1 is coalesced. */
  overfetch?: number;
  /** The share of L2 reads that hit. */
  reuse?: number;
  activeLanes?: number;
  /** Multiplies the time and changes no work count. */
  slowdown?: number;
}

export type GpuEvent =
  | { launch: Kernel }
  | { call: string }
  | { copy: 'HOST_TO_DEVICE' | 'DEVICE_TO_HOST'; bytes: number }
  | { push: string }
  | { pop: true };

export function submit(events: GpuEvent[]): void {
  const folder = process.env[EVENTS_VARIABLE];
  if (folder === undefined) return;
  appendFileSync(join(folder, `${process.pid}.jsonl`), events.map((event) => `${JSON.stringify(event)}\n`).join(''));
}

export const inRange = (name: string, events: GpuEvent[]): GpuEvent[] => [{ push: name }, ...events, { pop: true }];
