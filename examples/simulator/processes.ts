// The workload's processes, as their event files show them.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { GpuEvent } from '../workload/gpu.ts';

export interface Process {
  pid: number;
  events: GpuEvent[];
  /** How many times the workload had waited for all its earlier processes before this one started. */
  turn: number;
  /** It was killed before it could end normally. */
  isLost: boolean;
}

export function isRunning(pid: number): boolean {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

export const pidsIn = (folder: string) => readdirSync(folder).map((file) => Number.parseInt(file, 10));

export function readProcesses(folder: string): Process[] {
  const lives = pidsIn(folder).map((pid) => {
    const path = join(folder, `${pid}.jsonl`);
    const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
    const events = lines.map((line): GpuEvent => JSON.parse(line));
    const startMs = events.find((event) => 'startedMs' in event)?.startedMs ?? 0;
    return { pid, events, startMs, endMs: statSync(path).mtimeMs };
  });
  let [turn, lastEndMs] = [0, Number.NaN];
  return lives
    .sort((a, b) => a.startMs - b.startMs)
    .map(({ pid, events, startMs, endMs }) => {
      if (startMs > lastEndMs) turn++;
      lastEndMs = Math.max(endMs, lastEndMs || 0);
      return { pid, events, turn, isLost: events.findLast((event) => 'unfinished' in event)?.unfinished ?? false };
    });
}
