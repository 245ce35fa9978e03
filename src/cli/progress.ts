import { terminalSafe } from '../report/escape.ts';

export function progress(line: string): void {
  process.stderr.write(`${terminalSafe(line)}\n`);
}
