// The stand-in for HIP. A workload describes what it would ask of a GPU, and the simulated rocprofv3 reads that.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** Names the folder in which each process leaves `<pid>.jsonl`, one event to a line. Unset when unprofiled. */
export const EVENTS_VARIABLE = 'SIMULATOR_EVENTS';

/** Set while the profiler takes the place of the program's own signal handlers. */
export const SIGNALS_VARIABLE = 'SIMULATOR_TAKES_SIGNALS';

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
  | { pop: true }
  /** When its process started, which tells processes that ran in turn from those that ran together. */
  | { startedMs: number }
  /** While this holds, an end of the process is one that leaves no output, such as SIGKILL. */
  | { unfinished: boolean };

export function submit(events: GpuEvent[]): void {
  const folder = process.env[EVENTS_VARIABLE];
  if (folder === undefined) return;
  appendFileSync(join(folder, `${process.pid}.jsonl`), events.map((event) => `${JSON.stringify(event)}\n`).join(''));
}

/** Once, as a program installs its handler. The profiler's own writes the output, and raises the signal again. */
export function onSignal(signal: NodeJS.Signals, handler: () => void): void {
  const profilers = () => {
    submit([{ unfinished: false }]);
    process.kill(process.pid, signal);
  };
  process.once(signal, process.env[SIGNALS_VARIABLE] ? profilers : handler);
}

export const inRange = (name: string, events: GpuEvent[]): GpuEvent[] => [{ push: name }, ...events, { pop: true }];
