// A kernel's time per call: in each run of the two sides, and over its history.
import { scaleLinear } from 'd3-scale';
import { formatValue } from '../../numbers.ts';
import { shortCommit } from '../../wording/context.ts';
import type { PageHistory } from '../data.ts';
import { useScope } from '../scope.ts';

const WIDTH = 380;
const LEFT = 66;
const RIGHT = WIDTH - 28;

/** Spans at least a tenth of the time, so that noise does not look like a trend. */
function timeScale(values: number[], range: [number, number]) {
  const low = values.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const margin = Math.max(0.1 * (high - low), 0.05 * high - (high - low) / 2);
  return scaleLinear([Math.max(0, low - margin), high + margin], range);
}

const times = (values: number[]) => values.map((ns) => formatValue(ns, 'ns')).join(', ');

export function RunsChart({ before, after }: { before: number[]; after: number[] }) {
  const x = timeScale([...before, ...after], [LEFT, RIGHT]);
  const sides = [
    { label: 'Baseline', name: 'before', values: before, y: 14 },
    { label: 'Candidate', name: 'after', values: after, y: 38 },
  ];
  return (
    <>
      <svg class="chart small" viewBox={`0 0 ${WIDTH} 72`} role="img" aria-label="Time per call in each run">
        {x.ticks(3).map((tick) => (
          <g transform={`translate(${x(tick)})`}>
            <line class="grid" y1={2} y2={52} />
            <text y={66} text-anchor="middle">
              {formatValue(tick, 'ns')}
            </text>
          </g>
        ))}
        {sides.map(({ label, name, values, y }) => (
          <g transform={`translate(0 ${y})`}>
            <text dy={4}>{label}</text>
            {values.map((ns) => (
              <circle class={`dot ${name}`} cx={x(ns)} r={4.5} />
            ))}
          </g>
        ))}
      </svg>
      <p class="note">
        Baseline: {times(before)}.<br />
        Candidate: {times(after)}.
      </p>
    </>
  );
}

export function HistoryChart({ history, now }: { history: PageHistory; now?: number }) {
  const { commits } = useScope().section;
  const { ns, steps, outliers } = history;
  const series = now === undefined ? ns : [...ns, now];
  const x = scaleLinear([0, Math.max(1, series.length - 1)], [LEFT, RIGHT]);
  const y = timeScale(series, [104, 6]);
  const commitAt = (place: number) => shortCommit(commits[history.commits[place] ?? -1] || `profile ${place + 1}`);
  const line = ns.flatMap((value, place) => (outliers.includes(place) ? [] : `${x(place)},${y(value)}`));
  return (
    <>
      <h3>History</h3>
      <svg class="chart small history" viewBox={`0 0 ${WIDTH} 124`} role="img" aria-label="Time per call, oldest first">
        {y.ticks(3).map((tick) => (
          <g transform={`translate(0 ${y(tick)})`}>
            <line class="grid" x1={LEFT - 6} x2={RIGHT + 6} />
            <text x={LEFT - 10} dy={4} text-anchor="end">
              {formatValue(tick, 'ns')}
            </text>
          </g>
        ))}
        {steps.map((place) => (
          <line class="step" transform={`translate(${x(place - 0.5)})`} y1={2} y2={106} />
        ))}
        <polyline points={line.join(' ')} />
        {ns.map((value, place) => (
          <g transform={`translate(${x(place)} ${y(value)})`}>
            <title>{`${commitAt(place)}: ${formatValue(value, 'ns')}`}</title>
            {outliers.includes(place) ? (
              <path class="cross" d="M-3-3 3 3M-3 3 3-3" />
            ) : (
              <circle class="dot before" r={3} />
            )}
          </g>
        ))}
        {now !== undefined && <circle class="dot after" cx={x(ns.length)} cy={y(now)} r={4.5} />}
        <text x={LEFT} y={120}>
          {commitAt(0)}
        </text>
        <text x={RIGHT + 6} y={120} text-anchor="end">
          {now === undefined ? commitAt(ns.length - 1) : 'candidate'}
        </text>
      </svg>
      <p class="note">
        {steps.length > 0 ? `Dashed: a new level from ${steps.map(commitAt).join(', ')}.` : 'No step in this history.'}
        {outliers.length > 0 && ' Crosses: disturbed jobs, which were left out.'}
      </p>
    </>
  );
}
