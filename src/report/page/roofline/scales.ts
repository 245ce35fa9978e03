// The geometry of a roofline: its scales and their ticks.
import { scaleLog } from 'd3-scale';
import { type Frame, LINE_HEIGHT } from './labels.ts';
import type { Position } from './views.ts';

/** Covers the values with room around them, over more than a decade. */
function logScale(values: number[], range: [number, number]) {
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 1];
  const room = Math.max(1.5, (high / low) ** 0.07, Math.sqrt((15 * low) / high));
  return scaleLog([low / room, high * room], range);
}

/** `peaks` are the flat ceilings, and `slope` the bandwidth under the sloping one. */
export function scalesFor(positions: Position[], peaks: number[], slope: number | undefined, frame: Frame) {
  const ridges = slope ? peaks.flatMap((peak) => [peak / slope / 4, (4 * peak) / slope]) : [];
  return {
    x: logScale([...positions.map(({ x }) => x), ...ridges], [frame.left, frame.right]),
    // The highest ceiling's label goes above it, clear of the kernels just under it.
    y: logScale([...positions.map(({ y }) => y), ...peaks], [frame.bottom, frame.top + LINE_HEIGHT]),
  };
}

export type Scales = ReturnType<typeof scalesFor>;

/** Powers of ten, thinned until they are `gap` pixels apart, or with their twos and fives where there is room. */
export function ticksOf(scale: Scales['x'], gap: number): number[] {
  const [low = 1, high = 1] = scale.domain();
  const decade = Math.abs(scale(10) - scale(1));
  const stride = Math.ceil(gap / decade);
  const digits = decade * Math.log10(2) >= gap ? [1, 2, 5] : [1];
  const ticks: number[] = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high && ticks.length < 60; power += stride) {
    ticks.push(...digits.map((digit) => Number(`${digit}e${power}`)));
  }
  return ticks.filter((tick) => tick >= low && tick <= high);
}
