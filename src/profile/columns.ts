import * as v from 'valibot';

/** Checked in a bare loop, since a history holds millions of numbers. */
function columnFrom(least: number) {
  return v.custom<number[]>((values) => {
    if (!Array.isArray(values)) return false;
    for (let at = 0; at < values.length; at++) {
      const value: unknown = values[at];
      if (typeof value !== 'number' || !(value >= least && value <= Number.MAX_VALUE)) return false;
    }
    return true;
  });
}

export const column = columnFrom(-Number.MAX_VALUE);
export const amounts = columnFrom(0);
