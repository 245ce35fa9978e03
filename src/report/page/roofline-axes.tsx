// A roofline's grid, axis titles and ceilings.
import { MEMORY_LEVELS } from '../../metrics/catalog.ts';
import { formatValue } from '../numbers.ts';
import { type Frame, type LabelSpace, type Scales, ticksOf } from './roofline-layout.ts';
import type { View, Work } from './roofline-views.ts';

export interface Peak {
  label: string;
  value: number;
}

export function formatRate(value: number, { unit }: Work): string {
  return unit === 'B' ? formatValue(value, 'GB/s') : formatValue(value, 'GFLOP/s').replace('FLOP', unit);
}

const PREFIXES = ['', 'k', 'M', 'G', 'T', 'P', 'E'];

function tickLabel(value: number, unit = ''): string {
  const thousands = Math.floor(Math.log10(value) / 3 + 1e-9);
  const prefix = PREFIXES[thousands];
  return prefix === undefined ? String(value) : `${Math.round(value / 1000 ** thousands)} ${prefix}${unit}`.trim();
}

export function Axes({ scales: { x, y }, frame, view: { level, work } }: { scales: Scales; frame: Frame; view: View }) {
  const { left, right, top, bottom } = frame;
  const memory = MEMORY_LEVELS[level];
  const bandwidth = work.unit === 'B';
  return (
    <>
      {ticksOf(x, 44).map((tick) => (
        <g class="x-tick" transform={`translate(${x(tick)})`}>
          <line class="grid" y1={top} y2={bottom} />
          <text y={bottom + 16} text-anchor="middle">
            {tickLabel(tick, bandwidth ? 'B' : '')}
          </text>
        </g>
      ))}
      {ticksOf(y, 28).map((tick) => (
        <g class="y-tick" transform={`translate(0 ${y(tick)})`}>
          <line class="grid" x1={left} x2={right} />
          <text x={left - 6} dy={4} text-anchor="end">
            {tickLabel(tick * 1e9)}
          </text>
        </g>
      ))}
      <rect class="frame" x={left} y={top} width={right - left} height={bottom - top} />
      <text x={(left + right) / 2} y={bottom + 36} text-anchor="middle">
        {bandwidth ? `${memory} traffic per call` : `Intensity at ${memory}, ${work.unit}s per byte`}
      </text>
      <text y={top - 9}>{bandwidth ? `${memory} bytes per second` : `${work.label} per second`}</text>
    </>
  );
}

interface Props {
  scales: Scales;
  frame: Frame;
  view: View;
  peaks: Peak[];
  slope?: number;
  space: LabelSpace;
}

/** Not a component, since it must reserve room for its labels before the kernels ask for theirs. */
export function drawCeilings({ scales: { x, y }, frame, view, peaks, slope, space }: Props) {
  const { left, right, top, bottom } = frame;
  const highest = peaks.toSorted((a, b) => b.value - a.value);
  const start = (value: number) => (slope ? Math.max(left, x(value / slope)) : left);

  let free = top;
  const flats = highest.map(({ label, value }) => {
    const text = `${label} ${formatRate(value, view.work)}`;
    // Where ceilings lie close, a label goes under its line, or under the label before it.
    const baseline = y(value) - 17 >= free ? y(value) - 5 : Math.max(free, y(value)) + 14;
    free = Math.max(baseline, y(value)) + 1;
    space.reserveLine({ x: start(value), y: y(value) }, { x: right, y: y(value) });
    space.reserve({ left: right - 6.6 * text.length, right, top: baseline - 11, bottom: baseline + 3 });
    return (
      <g class="ceiling">
        <line x1={start(value)} x2={right} y1={y(value)} y2={y(value)} />
        <text x={right - 6} y={baseline} text-anchor="end">
          {text}
        </text>
      </g>
    );
  });
  if (!slope) return flats;

  const from = Math.max(x.invert(left), y.invert(bottom) / slope);
  const to = Math.min(x.invert(right), (highest[0]?.value ?? y.invert(top)) / slope);
  const [x1, y1, x2, y2] = [x(from), y(from * slope), x(to), y(to * slope)];
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const [midX, midY] = [(x1 + x2) / 2, (y1 + y2) / 2];
  space.reserveLine({ x: x1, y: y1 }, { x: x2, y: y2 });
  space.reserve({ left: midX - 50, right: midX + 40, top: midY - 36, bottom: midY + 10 });
  return [
    <polygon class="attainable" points={`${x1},${bottom} ${x1},${y1} ${x2},${y2} ${right},${y2} ${right},${bottom}`} />,
    <g class="ceiling slope">
      <line x1={x1} y1={y1} x2={x2} y2={y2} />
      <text transform={`translate(${midX} ${midY}) rotate(${degrees})`} y={-7} text-anchor="middle">
        {`${MEMORY_LEVELS[view.level]} ${formatValue(slope, 'GB/s')}`}
      </text>
    </g>,
    ...flats,
  ];
}
