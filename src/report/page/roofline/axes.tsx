// A roofline's grid, axis titles and ceilings.
import { MEMORY_LEVELS } from '../../../metrics/catalog.ts';
import { formatValue } from '../../numbers.ts';
import { along, type Frame, type Label, type LabelSpace, nearestIn } from './labels.ts';
import { type Scales, ticksOf } from './scales.ts';
import type { View, Work } from './views.ts';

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

export function LabelText({ label: { text, box, leader } }: { label: Label }) {
  const start = leader && nearestIn(box, leader);
  return (
    <>
      {start && <path class="leader" d={`M${start.x} ${start.y} ${leader.x} ${leader.y}`} />}
      <rect
        class="focus"
        x={box.left - 2}
        y={box.top - 1}
        width={box.right - box.left + 4}
        height={box.bottom - box.top + 2}
      />
      <text x={box.left} y={box.bottom - 3.5}>
        {text}
      </text>
    </>
  );
}

/** Not a component, since it must reserve room for its labels before the kernels ask for theirs. */
export function drawCeilings({ scales: { x, y }, frame, view, peaks, slope, space }: Props) {
  const { left, right, top, bottom } = frame;
  const highest = peaks.toSorted((a, b) => b.value - a.value);
  const lines = highest.map(({ label, value }) => ({
    kind: 'flat',
    text: `${label} ${formatRate(value, view.work)}`,
    from: { x: right, y: y(value) },
    to: { x: slope ? Math.max(left, x(value / slope)) : left, y: y(value) },
  }));
  let shade = '';
  if (slope) {
    const at = (intensity: number) => ({ x: x(intensity), y: y(intensity * slope) });
    const from = at(Math.min(x.invert(right), (highest[0]?.value ?? y.invert(top)) / slope));
    const to = at(Math.max(x.invert(left), y.invert(bottom) / slope));
    lines.push({ kind: 'slope', text: `${MEMORY_LEVELS[view.level]} ${formatValue(slope, 'GB/s')}`, from, to });
    shade = `${to.x},${bottom} ${to.x},${to.y} ${from.x},${from.y} ${right},${from.y} ${right},${bottom}`;
  }
  for (const { from, to } of lines) space.reserveLine(from, to);
  return [
    shade && <polygon class="attainable" points={shade} />,
    ...lines.map(({ kind, text, from, to }) => {
      // A slope's top is crowded with the flat lines that meet it, so its label starts looking further down.
      const spots = kind === 'flat' ? along({ x: right - 4, y: from.y }, to, 12) : along(from, to, 12).slice(5);
      const label = space.near(text, spots, kind === 'flat' ? 4 : 7);
      return (
        <g class={`ceiling ${kind}`}>
          <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
          {label && <LabelText label={label} />}
        </g>
      );
    }),
  ];
}
