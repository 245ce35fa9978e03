// Every metric and counter of every kernel, per call. There can be a million, so they travel as one block of floats,
// which is several times quicker to write and to read than JSON.
import type { Side } from './data.ts';

export interface PackedFigures {
  metrics: string[];
  counters: string[];
  /** Base64 of 32-bit floats: for each kernel its baseline's figures, then its own. NaN is unknown. */
  values: string;
}

export const rowOf = (place: number, side: Side) => 2 * place + (side === 'after' ? 1 : 0);

export type ReadFigure = (place: number, side: Side, name: string) => number | undefined;

export function figureReader({ metrics, counters, values }: PackedFigures): ReadFigure {
  const columns = new Map([...metrics, ...counters].map((name, column) => [name, column]));
  const width = metrics.length + counters.length;
  const text = atob(values);
  const cell = new DataView(new ArrayBuffer(4));
  return (place, side, name) => {
    const column = columns.get(name);
    if (column === undefined) return undefined;
    const start = 4 * (rowOf(place, side) * width + column);
    for (let byte = 0; byte < 4; byte++) cell.setUint8(byte, text.charCodeAt(start + byte));
    const value = cell.getFloat32(0, true);
    return Number.isFinite(value) ? value : undefined;
  };
}
