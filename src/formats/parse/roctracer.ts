// roctracer's text traces, in files of their own or mixed into a program's output.
import { entry } from '../../collections.ts';
import { shortened } from '../../profile/long-names.ts';
import { truncated } from '../errors.ts';
import { type Dispatch, impossibleDuration, queueOf, type Sink } from '../records.ts';
import { kindOfOperation } from './operations.ts';
import { detach, eachLine } from './text.ts';
import { durationBetween } from './timestamps.ts';

/** BEGIN:END, then PID:TID for a call or DEVICE:QUEUE for a GPU operation. */
const TIMED = /(?<!\d)(\d{6,20}):(\d{6,20}) (?:(\d+):(\d+) )?(.*)$/;
const CALL = /^((?:__)?(hip|hsa_)\w*)\(.*\)(?: = \S+)?(?: kernel=.*?)?(?: :([\da-f]+))?$/;
/** Names hold colons, so the two ids are taken from the right. */
const OPERATION = /^(.*\S):(\d+):(\d+)$/;
const MARKER = /(?<!\d)(\d{6,20}) (\d+):(\d+) (\d):\d+:"(.*)"$/;
const [PUSH, POP] = ['1', '2'];

export const isRoctracerText = (head: string) =>
  /\d{6}:\d{6,20} (\d+:\d+ \S|async-copy)|\d{6} \d+:\d+ \d:\d+:"/.test(head);

type LaunchCall = Pick<Dispatch, 'symbol' | 'grid' | 'workgroup' | 'thread'>;

/** The product of the named arguments, each a number or an {x, y, z}; 0 if the trace left them out. */
function volume(call: string, names: RegExp): number {
  const sizes = [...call.matchAll(names)].flatMap(([, value = '']) => value.match(/\d+/g) ?? []);
  return sizes.reduce((size, each) => size * Number(each), Math.sign(sizes.length));
}

function launchOf(call: string, thread: number): LaunchCall | undefined {
  const symbol = / kernel=(.*?)(?: :\d+)?$/.exec(call)?.[1];
  if (!symbol) return undefined;
  const workgroup = volume(call, /(?:dimBlocks|blockDim[XYZ]?|(?:local|blockDim)WorkSize[XYZ])=(\{.*?\}|\d+)/g);
  const workgroups = volume(call, /(?:numBlocks|gridDim[XYZ]?)=(\{.*?\}|\d+)/g);
  const grid = workgroups * workgroup || volume(call, /globalWorkSize[XYZ]=(\d+)/g);
  return { symbol: detach(symbol), grid, workgroup, thread };
}

async function readLines(paths: string[], sink: Sink, visit: (text: string, line: number) => string | undefined) {
  for (const path of paths) {
    await eachLine(path, (text, line, isEnded) => {
      const fault = visit(text, line);
      if (fault && !isEnded) throw truncated(`${path}:${line}`);
      if (fault) sink.damaged(`${path}:${line}`, fault);
    });
  }
}

/** Reads the files twice, since an operation may be written before the call that names its kernel. */
export async function readRoctracer(paths: string[], sink: Sink): Promise<void> {
  const launches = new Map<string, LaunchCall>();
  const symbols = new Map<string, string>();
  const openRanges = new Map<string, { name: string; start: string }[]>();
  sink.environment({ profiler: 'rocprof' });

  const readMarker = (text: string) => {
    const [, time = '', session = '', thread, operation, name = ''] = MARKER.exec(text) ?? [];
    const stack = openRanges.get(`${session}:${thread}`) ?? [];
    if (operation === PUSH) openRanges.set(`${session}:${thread}`, [...stack, { name, start: time }]);
    const range = operation === POP ? stack.pop() : undefined;
    if (!range) return;
    const timing = { start: Number(range.start), durationNs: durationBetween(range.start, time) };
    sink.hostEvent({
      kind: 'range',
      name: range.name,
      session,
      thread: Number(thread),
      correlation: Number.NaN,
      ...timing,
    });
  };

  await readLines(paths, sink, (text) => {
    const [, begin, end = '', session = '', thread, rest = ''] = TIMED.exec(text) ?? [];
    if (begin === undefined) return void readMarker(text);
    if (OPERATION.test(rest)) return undefined;
    const [, name, family, correlation] = CALL.exec(rest) ?? [];
    if (name === undefined) return 'the line is neither a whole call nor a whole GPU operation';
    const launch = launchOf(rest, Number(thread));
    if (launch) launches.set(`${session}:${correlation}`, launch);
    const timing = { start: Number(begin), durationNs: durationBetween(begin, end) };
    const ids = { session, thread: Number(thread), correlation: Number(correlation) };
    return void sink.hostEvent({ kind: family === 'hip' ? 'hip' : 'hsa', name, ...ids, ...timing });
  });

  await readLines(paths, sink, (text, line) => {
    const [, begin = '', end = '', agent = '', queue, rest = ''] = TIMED.exec(text) ?? [];
    const [, name, correlation, session = ''] = OPERATION.exec(rest) ?? [];
    const kind = name && kindOfOperation(name);
    if (!kind) return undefined;
    const timed = {
      session,
      correlation: Number(correlation),
      start: Number(begin),
      durationNs: durationBetween(begin, end),
    };
    if (kind === 'copy') return void sink.hostEvent({ kind, name, thread: 0, ...timed });
    const fault = impossibleDuration(timed);
    if (fault) return fault;
    // Some versions name every kernel KernelExecution, and leave its real name to the call.
    const launch = launches.get(`${session}:${correlation}`) ?? { symbol: name, grid: 0, workgroup: 0, thread: 0 };
    const symbol = shortened(name === 'KernelExecution' ? launch.symbol : name);
    return void sink.dispatch({
      ...timed,
      ...launch,
      symbol: entry(symbols, symbol, () => detach(symbol)),
      line,
      id: timed.correlation,
      process: session,
      agent,
      queue: queueOf(Number(queue), 0),
    });
  });
}
