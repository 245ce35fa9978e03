// The order in which a timing run launched its kernels, which decides the counter group that each call would meet.
import { entry } from '../../../collections.ts';
import { findSources } from '../../../formats/discover/sources.ts';
import { detach } from '../../../formats/parse/text.ts';
import { readInto } from '../../../formats/read-source.ts';
import type { Dispatch, HostEvent, Sink } from '../../../formats/records.ts';
import { Ranges } from '../../../formats/tally/ranges.ts';
import { kernelName } from '../../../profile/names.ts';
import { inRegion } from '../../../profile/pattern.ts';

/** One kernel with one grid and workgroup size. */
export interface Shape {
  kernel: string;
  key: string;
}

export interface Call {
  shape: Shape;
  id: number;
  ns: number;
  /** Counts its kernel's calls in its sequence, from 1, as rocprofv3's filter does. */
  iteration: number;
  /** One outside the region moves the rotation on, and adds to no figure. */
  isInRegion: boolean;
}

/** The calls of one process on one GPU, which has a rotation of its own. */
export type Sequence = Call[];

/** Counter files multiply the grid in 32 bits. */
export const keyOfShape = ({ grid, workgroup }: Pick<Dispatch, 'grid' | 'workgroup'>) =>
  `${grid % 2 ** 32}/${workgroup}`;

function numberCalls(calls: Call[]): Sequence {
  const counts = new Map<string, number>();
  for (const call of calls.sort((a, b) => a.id - b.id)) {
    call.iteration = (counts.get(call.shape.kernel) ?? 0) + 1;
    counts.set(call.shape.kernel, call.iteration);
  }
  return calls;
}

export async function readOrder(folder: string, region?: string): Promise<Sequence[]> {
  const shapes = new Map<string, Map<string, Shape>>();
  const sequences: Sequence[] = [];
  for (const source of (await findSources(folder)).sources) {
    const ranges = new Ranges();
    const byAgent = new Map<string, Call[]>();
    const dispatch = (record: Dispatch) => {
      const { symbol, id, agent, durationNs } = record;
      const ofKernel = shapes.get(symbol) ?? entry(shapes, detach(symbol), () => new Map<string, Shape>());
      const key = keyOfShape(record);
      const shape = entry(ofKernel, key, () => ({ kernel: kernelName(detach(symbol)), key }));
      const isInRegion = region === undefined || inRegion(region, ranges.pathOf(record));
      entry(byAgent, agent, () => []).push({ shape, id, ns: durationNs, iteration: 0, isInRegion });
    };
    const hostEvent = (event: HostEvent) => region === undefined || ranges.add(event);
    const ignore = () => {};
    const sink: Sink = { dispatch, fragment: dispatch, hostEvent, agent: ignore, environment: ignore, damaged: ignore };
    await readInto(source, sink);
    sequences.push(...[...byAgent.values()].map(numberCalls));
  }
  return sequences;
}
