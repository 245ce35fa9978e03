import { release } from './machine.ts';

/** A line in the layout of the release's logging library: glog, and Abseil from ROCm 7.13. */
export function log(level: 'W' | 'E' | 'F', file: string, text: string): void {
  console.error(`${level}${release >= 713 ? '' : '2026'}0101 00:00:00.000000 ${process.pid} ${file}:1] ${text}`);
}
