// Hands out room in a chart for labels, so that none overlaps another, a mark, a line or the edge.
import type { Position } from './views.ts';

/** Labels are set in a 12 px monospace font, so their size is known without a browser. */
export const LINE_HEIGHT = 15;
export const widthOf = (text: string) => text.length * 7.3;

const RING_STEP = 12;
const DIRECTIONS = [0, 4, 1, 7, 3, 5, 2, 6].map((eighth) => (eighth * Math.PI) / 4);

export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Label {
  text: string;
  box: Frame;
  /** Where a line must lead, for a label that had no room beside its subject. */
  leader?: Position;
}

export class LabelSpace {
  private readonly taken: Frame[] = [];

  constructor(private readonly frame: Frame) {}

  reserve({ x, y }: Position, radius = 0): void {
    this.taken.push({ left: x - radius, right: x + radius, top: y - radius, bottom: y + radius });
  }

  reserveLine(from: Position, to: Position): void {
    for (const point of along(from, to, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 6))) this.reserve(point);
  }

  /** Right beside the first of these points that has room, `gap` pixels from it. */
  beside(text: string, points: Position[], gap: number): Label | undefined {
    const { frame } = this;
    const isFree = ({ left, right, top, bottom }: Frame) =>
      left >= frame.left &&
      right <= frame.right &&
      top >= frame.top &&
      bottom <= frame.bottom &&
      !this.taken.some((other) => left < other.right && other.left < right && top < other.bottom && other.top < bottom);
    const box = points.flatMap((point) => DIRECTIONS.map((angle) => boxAt(text, point, gap, angle))).find(isFree);
    if (box) this.taken.push(box);
    return box && { text, box };
  }

  /** Beside one of the points, or else at the nearest free place, with a line back to the first. */
  near(text: string, points: Position[], gap: number): Label | undefined {
    const label = this.beside(text, points, gap);
    const [leader] = points;
    if (label || !leader) return label;
    for (let reach = gap + RING_STEP; reach < this.frame.right; reach += RING_STEP) {
      const distant = this.beside(text, [leader], reach);
      if (!distant) continue;
      this.reserveLine(nearestIn(distant.box, leader), leader);
      return { ...distant, leader };
    }
    return undefined;
  }
}

function boxAt(text: string, { x, y }: Position, gap: number, angle: number): Frame {
  const [across, down] = [Math.cos(angle), -Math.sin(angle)];
  const width = widthOf(text);
  const left = x + gap * across + ((Math.round(across) - 1) * width) / 2;
  const top = y + gap * down + ((Math.round(down) - 1) * LINE_HEIGHT) / 2;
  return { left, right: left + width, top, bottom: top + LINE_HEIGHT };
}

/** Both ends, and the points that cut the way between them into `parts`. */
export function along(from: Position, to: Position, parts: number): Position[] {
  return Array.from({ length: parts + 1 }, (_, part) => ({
    x: from.x + ((to.x - from.x) * part) / (parts || 1),
    y: from.y + ((to.y - from.y) * part) / (parts || 1),
  }));
}

export const nearestIn = ({ left, right, top, bottom }: Frame, { x, y }: Position): Position => ({
  x: Math.max(left, Math.min(x, right)),
  y: Math.max(top, Math.min(y, bottom)),
});
