// The log-log plot: a mark for each kernel, and an arrow from the baseline for each that moved.
import { useState } from 'preact/hooks';
import { MEMORY_LEVELS } from '../../../metrics/catalog.ts';
import { clip } from '../../escape.ts';
import { formatPair } from '../../numbers.ts';
import { nearestRoof } from '../../wording/roof.ts';
import type { PageKernel } from '../data.ts';
import { kernelLink, type Scope, useScope } from '../scope.ts';
import { Axes, drawCeilings, formatRate, LabelText, type Peak } from './axes.tsx';
import { type Label, LabelSpace } from './labels.ts';
import { Mark, type Point, pointedAt, radiusOf } from './marks.tsx';
import { scalesFor } from './scales.ts';
import { boundingPrecisions, type Position, type View } from './views.ts';

const MOST_LABELS = 10;
/** Labels keep clear of this many marks. Among hundreds, they would find no room at all. */
const MARKS_KEPT_CLEAR = 40;
const LONGEST_LABEL = 44;

function describe({ kernel, at, from }: Point, { work }: View): string {
  const across =
    work.unit === 'B' ? formatPair(from?.x, at.x, 'bytes') : `${formatPair(from?.x, at.x, 'ratio')} ${work.unit}/B`;
  const rate = [from, at].flatMap((position) => (position ? formatRate(position.y, work) : [])).join(' → ');
  const roof = kernel.roof && `; ${kernel.roof} of its nearest roof, ${nearestRoof(kernel)}`;
  return `${kernel.shortName}: ${rate} at ${across}${roof}`;
}

function ceilingsOf({ section, read }: Scope, points: Point[], { level, work }: View) {
  const { bandwidth, throughput } = section.devices.after?.ceilings ?? {};
  const memory = bandwidth?.[level] || undefined;
  if (work.unit === 'B') return { peaks: memory ? [{ label: MEMORY_LEVELS[level], value: memory }] : [] };
  const kernels = points.map(({ kernel }) => kernel);
  const peaks = boundingPrecisions(kernels, work, read)
    .map(({ label, ceiling = '' }): Peak => ({ label, value: throughput?.[ceiling] ?? 0 }))
    .filter(({ value }) => value > 0);
  return { peaks, slope: memory };
}

/** A name that has no room beside its mark becomes a number, which a key under the chart explains. */
function labelKernels(points: Point[], space: LabelSpace) {
  const key: PageKernel[] = [];
  const labels = points.slice(0, MOST_LABELS).map(({ kernel, at }): [PageKernel, Label | undefined] => {
    const gap = radiusOf(kernel) + 5;
    const named = space.beside(clip(kernel.shortName, LONGEST_LABEL), [at], gap);
    return [kernel, named ?? space.near(`${key.push(kernel)}`, [at], gap)];
  });
  return { labels, key };
}

function layOut(scope: Scope, points: Point[], view: View, width: number) {
  const height = Math.round(Math.max(380, Math.min(460, 0.45 * width)));
  const frame = { left: 46, right: width - 18, top: 26, bottom: height - 42 };
  const { peaks, slope } = ceilingsOf(scope, points, view);
  const positions = points.flatMap(({ at, from }) => (from ? [at, from] : [at]));
  const flats = peaks.map(({ value }) => value);
  const scales = scalesFor(positions, flats, slope, frame);
  const pixel = ({ x, y }: Position) => ({ x: +scales.x(x).toFixed(2), y: +scales.y(y).toFixed(2) });
  const drawn = points.map(({ kernel, at, from }): Point => ({ kernel, at: pixel(at), from: from && pixel(from) }));

  const space = new LabelSpace(frame);
  for (const { kernel, at, from } of drawn.slice(0, MARKS_KEPT_CLEAR)) {
    space.reserve(at, radiusOf(kernel) - 1);
    if (from) space.reserveLine(from, at);
  }
  const ceilings = drawCeilings({ scales, frame, view, peaks, slope, space });
  return { height, frame, scales, drawn, ceilings, ...labelKernels(drawn, space) };
}

export function RooflinePlot({ points, view, width }: { points: Point[]; view: View; width: number }) {
  const scope = useScope();
  const [pointed, setPointed] = useState<PageKernel>();
  const { height, frame, scales, drawn, ceilings, labels, key } = layOut(scope, points, view, width);
  const under = (event: MouseEvent & { currentTarget: Element }) => {
    if (event.target instanceof Element && event.target.closest('.label')) return undefined;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return pointedAt(drawn, { x: event.clientX - left, y: event.clientY - top })?.kernel;
  };
  const labelLink = (kernel: PageKernel) => ({
    ...kernelLink(scope, kernel),
    onMouseEnter: () => setPointed(kernel),
    onFocus: () => setPointed(kernel),
  });
  const current = points.find(({ kernel }) => kernel === pointed) ?? points[0];
  const classOf = (kernel: PageKernel) => `${kernel.status}${kernel === pointed ? ' pointed' : ''}`;
  return (
    <>
      <div class="scroll">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the labels and the table take the keyboard to the same kernels */}
        <svg
          class={scope.live ? 'chart roofline' : 'chart roofline fixed'}
          viewBox={`0 0 ${width} ${height}`}
          aria-label="Roofline"
          onMouseMove={(event) => setPointed(under(event) ?? pointed)}
          onClick={(event) => {
            const kernel = under(event);
            if (kernel) kernelLink(scope, kernel).onClick(event);
          }}
        >
          {ceilings}
          <Axes scales={scales} frame={frame} view={view} />
          {drawn.toReversed().map((point) => (
            <a href={kernelLink(scope, point.kernel).href} class={`point ${classOf(point.kernel)}`} tabindex={-1}>
              {!scope.live && <title>{point.kernel.shortName}</title>}
              <Mark point={point} />
            </a>
          ))}
          {labels.map(
            ([kernel, label]) =>
              label && (
                <a
                  {...labelLink(kernel)}
                  href={kernelLink(scope, kernel).href}
                  class={`label ${classOf(kernel)}`}
                  aria-label={kernel.shortName}
                >
                  <LabelText label={label} />
                </a>
              ),
          )}
        </svg>
      </div>
      {key.length > 0 && (
        <ol class="key">
          {key.map((kernel) => (
            <li class={kernel.status}>
              <a {...labelLink(kernel)} tabindex={-1}>
                <code>{kernel.shortName}</code>
              </a>
            </li>
          ))}
        </ol>
      )}
      <p class="readout">{current ? describe(current, view) : 'No kernel has a place in this view.'}</p>
    </>
  );
}
