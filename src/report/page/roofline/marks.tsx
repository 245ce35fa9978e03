// A kernel on the roofline: its mark, its arrow from the baseline, and which one a pointer means.
import { maxBy } from '../../../collections.ts';
import { hasMoved, type PageKernel } from '../data.ts';
import type { Position } from './views.ts';

export interface Point {
  kernel: PageKernel;
  at: Position;
  /** The baseline's position, if the kernel moved. */
  from?: Position;
}

/** Outlines of radius 1. */
const SHAPES: Partial<Record<PageKernel['status'], string>> = {
  slower: 'M0-1.2 1.1.8H-1.1Z',
  faster: 'M0 1.2 1.1-.8H-1.1Z',
  unsure: 'M0-1.2 1.2 0 0 1.2-1.2 0Z',
};
const TAIL_RADIUS = 3;
/** How far a finger may miss by. */
const REACH = 14;

export const radiusOf = (kernel: PageKernel) =>
  (hasMoved(kernel) ? 5 : 3.5) + 4 * Math.sqrt(Math.max(0, Math.min(1, kernel.after?.share ?? 0)));

function Arrow({ from, to, radius }: { from: Position; to: Position; radius: number }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(dx, dy) - radius - 1;
  return (
    <g class="arrow" transform={`translate(${from.x} ${from.y})`}>
      <circle r={TAIL_RADIUS} />
      {tip > 6 && <path transform={`rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`} d={`M3 0H${tip}m-6-4 6 4-6 4`} />}
    </g>
  );
}

/** The point is in pixels. */
export function Mark({ point: { kernel, at, from } }: { point: Point }) {
  const [radius, shape] = [radiusOf(kernel), SHAPES[kernel.status]];
  return (
    <>
      {from && <Arrow from={from} to={at} radius={radius} />}
      <g class="mark" transform={`translate(${at.x} ${at.y}) scale(${radius.toFixed(1)})`}>
        {shape ? <path d={shape} /> : <circle r={1} />}
      </g>
    </>
  );
}

function distanceTo({ at, from = at }: Point, { x, y }: Position): number {
  const [dx, dy] = [at.x - from.x, at.y - from.y];
  const share = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - from.x - share * dx, y - from.y - share * dy);
}

/**
 * The kernel whose arrow or centre is nearest. The browser would pick whatever is painted there, which beside a thin
 * arrow or inside its hollow tail is another kernel. An arrow wins over a mark that lies under it.
 */
export function pointedAt(points: Point[], pointer: Position): Point | undefined {
  const nearest = maxBy(points, (point) => (point.from ? TAIL_RADIUS : 0) - distanceTo(point, pointer));
  return nearest && distanceTo(nearest, pointer) <= REACH ? nearest : undefined;
}
