// The lines of roctracer's text traces, in files of their own or mixed into a program's output, each as a record.
import { shortened } from '../../../profile/long-names.ts';
import { type Dispatch, impossibleDuration, queueOf, type RecordSink, UNENDED } from '../../records.ts';
import { onTape } from '../../threads/tape.ts';
import { kindOfOperation } from '../operations.ts';
import type { Slice } from '../slices.ts';
import { detach, eachLine } from '../text.ts';
import { durationBetween } from '../timestamps.ts';

/** BEGIN:END, then PID:TID for a call or DEVICE:QUEUE for a GPU operation. */
const TIMED = /(?<!\d)(\d{6,20}):(\d{6,20}) (?:(\d+):(\d+) )?(.*)$/;
const CALL = /^((?:__)?(hip|hsa_)\w*)\(.*\)(?: = \S+)?(?: kernel=.*?)?(?: :([\da-f]+))?$/;
/** Names hold colons, so the two ids are taken from the right. */
const OPERATION = /^(.*\S):(\d+):(\d+)$/;
const MARKER = /(?<!\d)(\d{6,20}) (\d+):(\d+) (\d):\d+:"(.*)"$/;

export const isRoctracerText = (head: string) =>
  /\d{6}:\d{6,20} (\d+:\d+ \S|async-copy)|\d{6} \d+:\d+ \d:\d+:"/.test(head);

type Timing = Pick<Dispatch, 'session' | 'thread' | 'start' | 'durationNs'>;

/** The product of the named arguments, each a number or an {x, y, z}; 0 if the trace left them out. */
function volume(call: string, names: RegExp): number {
  const sizes = [...call.matchAll(names)].flatMap(([, value = '']) => value.match(/\d+/g) ?? []);
  return sizes.reduce((size, each) => size * Number(each), Math.sign(sizes.length));
}

/** Gives each line as a record that needs no other line, so a range is its two markers and a kernel its call and its run. */
class LineReader {
  private readonly names = new Map<string, string>();

  constructor(private readonly sink: RecordSink) {}

  /** Returns why the line is damaged, if it is. */
  read(text: string, line: number): string | undefined {
    const [, begin, end = '', first = '', second, rest = ''] = TIMED.exec(text) ?? [];
    if (begin === undefined) return void this.readMarker(text);
    const [start, durationNs] = [Number(begin), durationBetween(begin, end)];
    const [, operation, id, session = ''] = OPERATION.exec(rest) ?? [];
    if (operation === undefined)
      return this.readCall(rest, { session: first, thread: Number(second), start, durationNs }, line);

    const kind = kindOfOperation(operation);
    const [name, correlation] = [this.copyOf(operation), Number(id)];
    if (kind === 'copy') this.sink.hostEvent({ kind, name, session, thread: 0, correlation, start, durationNs });
    if (kind !== 'kernel') return undefined;
    const queue = queueOf(Number(second), 0);
    const run = {
      line,
      session,
      process: session,
      thread: 0,
      correlation,
      id: correlation,
      agent: first,
      queue,
      symbol: name,
      grid: 0,
      workgroup: 0,
      start,
      durationNs,
    };
    return impossibleDuration(run) ?? void this.sink.dispatch(run);
  }

  /** The operation's number stands in for a correlation id. */
  private readMarker(text: string): void {
    const [, time, session = '', thread, operation, name = ''] = MARKER.exec(text) ?? [];
    if (time === undefined) return;
    this.sink.hostEvent({
      kind: 'range',
      name: this.copyOf(name),
      session,
      thread: Number(thread),
      correlation: Number(operation),
      start: Number(time),
      durationNs: 0,
    });
  }

  /** A call that launches a kernel is also a dispatch with no duration. */
  private readCall(call: string, { session, thread, start, durationNs }: Timing, line: number): string | undefined {
    const [, name, family, id] = CALL.exec(call) ?? [];
    if (name === undefined) return 'the line is neither a whole call nor a whole GPU operation';
    const correlation = Number(id);
    this.sink.hostEvent({
      kind: family === 'hip' ? 'hip' : 'hsa',
      name: this.copyOf(name),
      session,
      thread,
      correlation,
      start,
      durationNs,
    });
    const symbol = / kernel=(.*?)(?: :\d+)?$/.exec(call)?.[1];
    if (!symbol) return undefined;
    const workgroup = volume(call, /(?:dimBlocks|blockDim[XYZ]?|(?:local|blockDim)WorkSize[XYZ])=(\{.*?\}|\d+)/g);
    const workgroups = volume(call, /(?:numBlocks|gridDim[XYZ]?)=(\{.*?\}|\d+)/g);
    const grid = workgroups * workgroup || volume(call, /globalWorkSize[XYZ]=(\d+)/g);
    return void this.sink.dispatch({
      line,
      session,
      process: session,
      thread,
      correlation,
      id: correlation,
      agent: '',
      queue: undefined,
      symbol: this.copyOf(symbol),
      grid,
      workgroup,
      start,
      durationNs: Number.NaN,
    });
  }

  /** One for each name, which does not keep alive the piece of the file that it was cut from. */
  private copyOf(text: string): string {
    const name = shortened(text);
    const copy = this.names.get(name) ?? detach(name);
    this.names.set(copy, copy);
    return copy;
  }
}

export interface LineSlice {
  path: string;
  /** Absent for the whole file. */
  slice?: Slice;
}

export function readLines({ path, slice }: LineSlice, sink: RecordSink): Promise<number> {
  const reader = new LineReader(sink);
  const visit = (text: string, line: number, isEnded: boolean) => {
    const fault = reader.read(text, line);
    if (fault) sink.damaged(line, isEnded ? fault : UNENDED);
  };
  return eachLine(path, visit, slice);
}

export const readSlice = (job: LineSlice) => onTape((writer) => readLines(job, writer));
