// The log-log plot: a mark for each kernel, and an arrow from the baseline for each that moved.
import { useState } from 'preact/hooks';
import { MEMORY_LEVELS } from '../../metrics/catalog.ts';
import { clip } from '../escape.ts';
import { formatPair } from '../numbers.ts';
import { hasMoved, type PageKernel } from './data.ts';
import { Axes, drawCeilings, formatRate, type Peak } from './roofline-axes.tsx';
import { LabelSpace, scalesFor } from './roofline-layout.ts';
import { boundingPrecisions, type Position, type View } from './roofline-views.ts';
import { kernelLink, type Scope, useScope } from './scope.ts';

export interface Point {
  kernel: PageKernel;
  at: Position;
  /** The baseline's position, if the kernel moved. */
  from?: Position;
}

const MOST_LABELS = 10;
/** Outlines of radius 1. */
const SHAPES: Partial<Record<PageKernel['status'], string>> = {
  slower: 'M0-1.2 1.1.8H-1.1Z',
  faster: 'M0 1.2 1.1-.8H-1.1Z',
  unsure: 'M0-1.2 1.2 0 0 1.2-1.2 0Z',
};

const radiusOf = (kernel: PageKernel) =>
  (hasMoved(kernel) ? 5 : 3.5) + 4 * Math.sqrt(Math.max(0, Math.min(1, kernel.after?.share ?? 0)));

function describe({ kernel, at, from }: Point, { work }: View): string {
  const across =
    work.unit === 'B' ? formatPair(from?.x, at.x, 'bytes') : `${formatPair(from?.x, at.x, 'ratio')} ${work.unit}/B`;
  const rate = [from, at].flatMap((position) => (position ? formatRate(position.y, work) : [])).join(' → ');
  return `${kernel.shortName}: ${rate} at ${across}${kernel.roof && `, ${kernel.roof} of its roof`}`;
}

function Arrow({ from, to, radius }: { from: Position; to: Position; radius: number }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(dx, dy) - radius - 1;
  return (
    <g class="arrow" transform={`translate(${from.x} ${from.y})`}>
      <circle r={3} />
      {tip > 6 && <path transform={`rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`} d={`M3 0H${tip}m-6-4 6 4-6 4`} />}
    </g>
  );
}

function ceilingsOf(
  { section, read }: Scope,
  points: Point[],
  { level, work }: View,
): { peaks: Peak[]; slope?: number } {
  const { bandwidth, throughput } = section.device?.ceilings ?? {};
  const memory = bandwidth?.[level] ?? 0;
  if (work.unit === 'B') return { peaks: memory > 0 ? [{ label: MEMORY_LEVELS[level], value: memory }] : [] };
  const kernels = points.map(({ kernel }) => kernel);
  const peaks = boundingPrecisions(kernels, work, read)
    .map(({ label, ceiling = '' }) => ({ label, value: throughput?.[ceiling] ?? 0 }))
    .filter(({ value }) => value > 0);
  return { peaks, slope: memory > 0 ? memory : undefined };
}

export function RooflinePlot({ points, view, width }: { points: Point[]; view: View; width: number }) {
  const scope = useScope();
  const [pointed, setPointed] = useState<PageKernel>();
  const height = Math.round(Math.max(330, Math.min(460, 0.45 * width)));
  const frame = { left: 46, right: width - 14, top: 26, bottom: height - 42 };
  const { peaks, slope } = ceilingsOf(scope, points, view);
  const positions = points.flatMap(({ at, from }) => (from ? [at, from] : [at]));
  const scales = scalesFor(
    positions,
    peaks.map(({ value }) => value),
    slope,
    frame,
  );
  const pixel = ({ x, y }: Position) => ({ x: +scales.x(x).toFixed(2), y: +scales.y(y).toFixed(2) });

  const space = new LabelSpace(frame);
  const ceilings = drawCeilings({ scales, frame, view, peaks, slope, space });
  for (const { at, from } of points.slice(0, 4 * MOST_LABELS)) {
    const { x, y } = pixel(at);
    space.reserve({ left: x - 4, right: x + 4, top: y - 4, bottom: y + 4 });
    if (from) space.reserveLine(pixel(from), { x, y });
  }
  const marks = points.map((point, order) => {
    const { kernel, from } = point;
    const [at, radius, shape] = [pixel(point.at), radiusOf(kernel), SHAPES[kernel.status]];
    const name = clip(kernel.shortName, Math.min(44, Math.floor(width / 14)));
    const label = order < MOST_LABELS ? space.place(name, at, radius) : undefined;
    const link = kernelLink(scope, kernel.place);
    const pointAt = () => setPointed(kernel);
    return (
      <a
        href={link.href}
        onClick={link.onClick}
        class={`point ${kernel.status}`}
        tabindex={order < MOST_LABELS ? 0 : -1}
        onMouseEnter={pointAt}
        onFocus={pointAt}
      >
        <title>{describe(point, view)}</title>
        {from && <Arrow from={pixel(from)} to={at} radius={radius} />}
        <g class="mark" transform={`translate(${at.x} ${at.y}) scale(${radius.toFixed(1)})`}>
          {shape ? <path d={shape} /> : <circle r={1} />}
        </g>
        {label && <text {...label}>{name}</text>}
      </a>
    );
  });
  const current = points.find(({ kernel }) => kernel === pointed) ?? points[0];
  return (
    <>
      <div class="scroll">
        <svg
          class={scope.live ? 'chart roofline' : 'chart roofline fixed'}
          viewBox={`0 0 ${width} ${height}`}
          aria-label="Roofline"
        >
          {ceilings}
          <Axes scales={scales} frame={frame} view={view} />
          <text x={frame.right} y={frame.top - 9} text-anchor="end">
            {clip(scope.section.deviceLabel, Math.floor(width / 14))}
          </text>
          {marks.reverse()}
        </svg>
      </div>
      <p class="readout">{current ? describe(current, view) : 'No kernel has a place in this view.'}</p>
    </>
  );
}
