// The geometry of a roofline: its scales, and where labels have room.
import { scaleLog } from 'd3-scale';
import type { Position } from './roofline-views.ts';

const LINE_HEIGHT = 15;
const CHARACTER_WIDTH = 7.3;

export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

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

/** Hands out room for labels so that none overlaps another, a mark, or the edge. */
export class LabelSpace {
  private readonly taken: Frame[] = [];

  constructor(private readonly frame: Frame) {}

  reserve(box: Frame): void {
    this.taken.push(box);
  }

  reserveLine(from: Position, to: Position): void {
    const steps = 60;
    for (let step = 0; step <= steps; step++) {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      this.reserve({ left: x, right: x, top: y, bottom: y });
    }
  }

  /** Where the text starts, beside a mark of this radius, or undefined if there is no room. */
  place(text: string, { x, y }: Position, radius: number): Position | undefined {
    const width = text.length * CHARACTER_WIDTH;
    const gap = radius + 5;
    const { frame } = this;
    const centred = Math.max(frame.left + 2, Math.min(x - width / 2, frame.right - width));
    const starts = [
      [x + gap, y],
      [x - gap - width, y],
      [x + gap, y + LINE_HEIGHT / 2],
      [x - gap - width, y - LINE_HEIGHT],
      [centred, y + gap + LINE_HEIGHT / 2],
      [centred, y - gap - LINE_HEIGHT / 2],
    ] as const;
    const box = starts
      .map(([left, middle]) => ({
        left,
        right: left + width,
        top: middle - LINE_HEIGHT / 2,
        bottom: middle + LINE_HEIGHT / 2,
      }))
      .find(
        ({ left, right, top, bottom }) =>
          left >= frame.left &&
          right <= frame.right &&
          top >= frame.top &&
          bottom <= frame.bottom &&
          !this.taken.some(
            (other) => left < other.right && other.left < right && top < other.bottom && other.top < bottom,
          ),
      );
    if (box) this.reserve(box);
    return box && { x: box.left, y: box.bottom - 3 };
  }
}
