// Lays a lap's kernels and copies out in rows, for the page to draw.

import type { LoopComparison } from '../../../compare/comparison.ts';
import type { Phrase, Table } from '../../phrase.ts';
import type { KernelIndex } from '../../wording/kernels.ts';
import { lapTable } from '../../wording/laps.ts';
import type { Side } from '../data.ts';

export interface Bar {
  startNs: number;
  durationNs: number;
  /** Among the kernels of the section. Absent for a copy, and for a kernel that the report does not list. */
  place?: number;
}

export interface Track {
  elapsedNs: number;
  /** Its length in mean laps. */
  size: number;
  /** Where the bars end, in a lap that has more than a profile keeps. */
  cutAtNs?: number;
  /** Kernels that ran beside each other are in different rows. */
  rows: Bar[][];
  copies: Bar[];
  idle: Bar[];
}

export interface PageLoop {
  title: Phrase;
  table: Table;
  tracks: Partial<Record<Side, Track>>;
}

const MOST_LOOPS = 6;

const endOf = ({ startNs, durationNs }: Bar) => startNs + durationNs;

function trackOf(
  { timeline, elapsedNs: meanNs }: LoopComparison['after'],
  placeOf: (name: string) => number | undefined,
): Track | undefined {
  if (!timeline) return undefined;
  const { elapsedNs, cutAtNs, events } = timeline;
  const track: Track = { elapsedNs, size: elapsedNs / meanNs, cutAtNs, rows: [], copies: [], idle: [] };
  let busyUntil = 0;
  const idleUntil = (ns: number) => {
    if (ns > busyUntil) track.idle.push({ startNs: busyUntil, durationNs: ns - busyUntil });
  };
  for (const { kernel, startNs, durationNs } of events) {
    const bar = { startNs, durationNs, place: kernel === undefined ? undefined : placeOf(kernel) };
    idleUntil(startNs);
    busyUntil = Math.max(busyUntil, endOf(bar));
    const free = track.rows.find((row) => endOf(row.at(-1) as Bar) <= startNs);
    if (kernel === undefined) track.copies.push(bar);
    else if (free) free.push(bar);
    else track.rows.push([bar]);
  }
  idleUntil(cutAtNs ?? elapsedNs);
  return track;
}

export function packLoops(loops: LoopComparison[], index: KernelIndex): PageLoop[] {
  const placesBy = (side: Side) => new Map(index.kernels.map((kernel, place) => [kernel[side]?.name, place]));
  const [older, newer] = [placesBy('before'), placesBy('after')];
  return loops.slice(0, MOST_LOOPS).map((loop) => {
    const { kernel, rank, before, after } = loop;
    return {
      title: ['The loop around ', index.label(kernel), ...(rank === undefined ? [] : [` on rank ${rank}`])],
      table: lapTable(loop),
      tracks: {
        before: trackOf(before, (name) => older.get(name) ?? newer.get(name)),
        after: trackOf(after, (name) => newer.get(name)),
      },
    };
  });
}
