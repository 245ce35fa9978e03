// Joins the records of roctracer's text traces: markers into ranges, and each kernel with the call that launched it.
import { entry } from '../../../collections.ts';
import {
  type Dispatch,
  type HostEvent,
  type RecordSink,
  recordSink,
  refusingTruncation,
  type Sink,
} from '../../records.ts';
import { playSlices } from '../../threads/slices.ts';
import { playTape, TapeWriter } from '../../threads/tape.ts';
import { slicesOf } from '../slices.ts';
import { readLines } from './lines.ts';

const [PUSH, POP] = [1, 2];

const launchKey = ({ session, correlation }: Dispatch) => `${session}:${correlation}`;

export async function readRoctracer(paths: string[], sink: Sink, threads: number): Promise<void> {
  const launches = new Map<string, Pick<Dispatch, 'symbol' | 'grid' | 'workgroup' | 'thread'>>();
  const openRanges = new Map<string, HostEvent[]>();
  // A kernel may be written before the call that names it, so all of them wait for the end.
  const kernels = new TapeWriter();
  sink.environment({ profiler: 'rocprof' });

  const hostEvent = (event: HostEvent) => {
    if (event.kind !== 'range') return sink.hostEvent(event);
    const stack = entry(openRanges, `${event.session}:${event.thread}`, () => []);
    if (event.correlation === PUSH) stack.push(event);
    const range = event.correlation === POP ? stack.pop() : undefined;
    if (range) sink.hostEvent({ ...range, correlation: Number.NaN, durationNs: event.start - range.start });
  };
  const dispatch = (record: Dispatch) => {
    const { symbol, grid, workgroup, thread, durationNs } = record;
    if (Number.isNaN(durationNs)) launches.set(launchKey(record), { symbol, grid, workgroup, thread });
    else kernels.dispatch(record);
  };
  for (const path of paths) {
    const damaged = refusingTruncation(path, (line, reason) => sink.damaged(`${path}:${line}`, reason));
    const records: RecordSink = { ...recordSink(sink, damaged), hostEvent, dispatch };
    if (threads === 1) await readLines({ path }, records);
    else
      await playSlices(
        'lineSlice',
        slicesOf({ path }, (text) => text.indexOf('\n') + 1),
        threads,
        records,
      );
  }

  const withLaunch = (kernel: Dispatch) => {
    // Some versions name every kernel KernelExecution, and leave its real name to the call.
    const own = kernel.symbol === 'KernelExecution' ? undefined : { symbol: kernel.symbol };
    sink.dispatch(Object.assign(kernel, launches.get(launchKey(kernel)), own));
  };
  playTape(kernels.finish(), { ...recordSink(sink, () => {}), dispatch: withLaunch });
}
