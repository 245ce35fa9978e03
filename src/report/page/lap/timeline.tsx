// One lap of each side, on one scale of time.
import { scaleLinear } from 'd3-scale';
import { useState } from 'preact/hooks';
import { clip } from '../../escape.ts';
import { formatFraction, formatValue } from '../../numbers.ts';
import { hasMoved, SIDES, type Side, STATUS_SIGNS } from '../data.ts';
import { widthOf } from '../roofline/labels.ts';
import { kernelLink, useScope } from '../scope.ts';
import type { Bar, PageLoop, Track } from './pack.ts';

const ROW = 22;
const HEADING = 20;
const AXIS = 20;
const UNEVEN = 0.2;
const SIDE_NAMES = { before: 'Baseline', after: 'Candidate' };

const rowsOf = ({ rows, copies }: Track) => rows.length + Math.sign(copies.length);
const heightOf = (track: Track) => HEADING + ROW * rowsOf(track) + 6;

/** A step of the program may hold several laps, such as one for each layer of a model, and is drawn whole. */
function heading(side: Side, { size, elapsedNs, cutAtNs }: Track): string {
  const parts = [
    SIDE_NAMES[side],
    Math.abs(size - 1) > UNEVEN && `${size.toFixed(1)} laps long`,
    cutAtNs !== undefined && `its first ${formatFraction(cutAtNs / elapsedNs)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function Timeline({ tracks, width }: { tracks: PageLoop['tracks']; width: number }) {
  const scope = useScope();
  const [readout, setReadout] = useState('');
  const drawn = SIDES.flatMap((side) => {
    const track = tracks[side];
    return track ? [{ side, track }] : [];
  });
  const longestNs = Math.max(...drawn.map(({ track }) => track.cutAtNs ?? track.elapsedNs));
  const x = scaleLinear([0, longestNs || 1], [0, width]).clamp(true);
  const tops = drawn.map((_, place) => drawn.slice(0, place).reduce((sum, { track }) => sum + heightOf(track), 0));
  const bottom = drawn.reduce((sum, { track }) => sum + heightOf(track), 0);

  const box = ({ startNs, durationNs }: Bar, what: string, { elapsedNs }: Track) => {
    const words = `${what}: ${formatValue(durationNs, 'ns')}, from ${formatValue(startNs, 'ns')} into this lap`;
    const [left, right] = [x(startNs), x(Math.min(elapsedNs, startNs + durationNs))];
    return {
      x: +left.toFixed(1),
      width: +(right - left).toFixed(2),
      onMouseEnter: () => setReadout(words),
    };
  };
  const kernelBar = (bar: Bar, row: number, track: Track) => {
    const kernel = scope.byPlace.get(bar.place ?? -1);
    const name = kernel?.shortName ?? 'A kernel';
    const shape = box(bar, name, track);
    const room = Math.floor((shape.width - 6) / widthOf(' '));
    const sign = kernel && STATUS_SIGNS[kernel.status];
    const kind = kernel && (hasMoved(kernel) || ['new', 'removed'].includes(kernel.status)) ? kernel.status : 'steady';
    return (
      <a {...(kernel && kernelLink(scope, kernel))} class={`call ${kind}`} tabindex={-1}>
        <rect {...shape} y={row * ROW + 2} height={ROW - 4} />
        {room >= 4 && (
          <text x={shape.x + 3} y={row * ROW + 15}>
            {clip(sign ? `${sign} ${name}` : name, room)}
          </text>
        )}
      </a>
    );
  };
  return (
    <>
      <div class="pan">
        <svg
          class="chart timeline"
          style={`min-width:${width}px`}
          viewBox={`0 0 ${width} ${bottom + AXIS}`}
          aria-label="One lap"
        >
          {x.ticks(Math.floor(width / 110)).map(
            (tick) =>
              x(tick) < width - 60 && (
                <g transform={`translate(${x(tick)} ${bottom})`}>
                  <line class="grid" y2={AXIS} />
                  <text x={4} y={14}>
                    {formatValue(tick, 'ns')}
                  </text>
                </g>
              ),
          )}
          {drawn.map(({ side, track }, place) => (
            <g class={side} transform={`translate(0 ${(tops[place] ?? 0) + HEADING})`}>
              <text y={-5}>{heading(side, track)}</text>
              {track.idle.map((bar) => (
                <rect class="idle" {...box(bar, 'Idle', track)} height={ROW * rowsOf(track)} />
              ))}
              {track.rows.map((bars, row) => bars.map((bar) => kernelBar(bar, row, track)))}
              {track.copies.map((bar) => (
                <rect class="copy" {...box(bar, 'A copy', track)} y={track.rows.length * ROW + 6} height={ROW - 12} />
              ))}
            </g>
          ))}
        </svg>
      </div>
      {scope.live && <p class="readout">{readout}</p>}
    </>
  );
}
