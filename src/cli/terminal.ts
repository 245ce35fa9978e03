import { inertJson, terminalSafe } from '../report/escape.ts';
import { EXIT } from './exit-codes.ts';

export type Streams = Record<'stdout' | 'stderr', { write(text: string): unknown }>;

/** All that one run of a command gives back. Its functions may be passed on by themselves. */
export class Terminal {
  exitCode: number = EXIT.pass;

  constructor(private readonly streams: Streams) {}

  readonly write = (text: string): void => void this.streams.stdout.write(text);
  readonly writeLine = (line: string): void => this.write(`${line}\n`);
  readonly writeJson = (value: unknown, indent?: number): void =>
    this.writeLine(inertJson(JSON.stringify(value, undefined, indent)));

  /** A line on standard error, for the person watching. */
  readonly progress = (line: string): void => void this.streams.stderr.write(`${terminalSafe(line)}\n`);
}
