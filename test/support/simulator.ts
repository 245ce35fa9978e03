import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './cli.ts';
import { scratch } from './scratch.ts';

export const SIMULATOR = join(ROOT, 'examples/simulator/rocprofv3');
export const BENCH = join(ROOT, 'examples/workload/bench');

export interface Machine {
  rocm?: '6.3' | '6.4' | '7.0' | '7.2' | '7.14' | '10.0' | 'rocpd-only';
  gpu?: 'gfx908' | 'gfx90a' | 'gfx942' | 'gfx950' | 'gfx1250';
  seed?: string | number;
  noise?: number;
  firmware?: number;
  faults?: string;
}

/** A runner with a simulated GPU of its own, so that tests do not wait for each other's locks. */
export function simulated(machine: Machine = {}, folder = scratch()) {
  const log = join(folder, 'rocprofv3.jsonl');
  const env: Record<string, string> = {
    PATH: [join(SIMULATOR, '..'), process.env.PATH].join(delimiter),
    ROCPROF_GATE_LOCK_DIR: folder,
    SIMULATOR_LOG: log,
  };
  for (const [key, value] of Object.entries(machine)) env[`SIMULATOR_${key.toUpperCase()}`] = String(value);

  /** The rocprofv3 command lines so far that started a workload: one for each execution and rank. */
  function executions(): string[][] {
    const lines = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
    return lines.map((line): string[] => JSON.parse(line)).filter((words) => words.includes('--'));
  }
  return { env, executions };
}
