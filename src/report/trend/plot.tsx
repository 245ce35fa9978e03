// One quantity along the commits. Each kind of mark is one path, so thousands of commits cost a few elements.
import { scaleLinear } from 'd3-scale';
import { extent } from 'simple-statistics';
import { formatValue } from '../numbers.ts';
import { shortCommit } from '../wording/context.ts';
import { type Chart, dayOf, directionOf, type PageWorkload, rangeUrl, type TrendData } from './data.ts';

export const HEIGHT = 150;
export const [TOP, BOTTOM] = [18, HEIGHT - 24];
const LEFT = 66;
const DATE_WIDTH = 150;

/** The commits from the place `from` to the workload's head, across a chart of this width. */
export const commitScale = ({ head }: PageWorkload, from: number, width: number) =>
  scaleLinear([from - 0.5, head + 0.5], [LEFT, width - 8]);

export type CommitScale = ReturnType<typeof commitScale>;

/** Spans at least a tenth of the value, so that noise does not look like a trend. */
function valueScale(values: number[]) {
  const [low, high] = values.length > 0 ? extent(values) : [0, 0];
  const margin = Math.max(0.08 * (high - low), 0.05 * Math.abs(high) - (high - low) / 2) || 1;
  return scaleLinear([low < 0 ? low - margin : Math.max(0, low - margin), high + margin], [BOTTOM, TOP]).clamp(true);
}

/** Draws once for each pixel that any of these falls on. */
const marks = (positions: number[], shape: string) =>
  [...new Set(positions.map(Math.round))].map((left) => `M${left}${shape}`).join('');

/** A dot for each job, or where several share a column of pixels, a line over their range. */
function dots(points: { x: number; y: number }[]): string {
  const columns = new Map<number, [number, number]>();
  for (const { x, y } of points) {
    const [top, bottom] = columns.get(Math.round(x)) ?? [y, y];
    columns.set(Math.round(x), [Math.min(top, y), Math.max(bottom, y)]);
  }
  return [...columns].map(([x, [top, bottom]]) => `M${x} ${top.toFixed(1)}V${bottom.toFixed(1)}`).join('');
}

function gaps({ commits, head }: PageWorkload, jobs: number[], x: CommitScale): string {
  const [start = 0] = x.domain();
  const measured = [start - 0.5, ...jobs.map((job) => commits[job] ?? 0), head + 1];
  return measured
    .flatMap((commit, place) => {
      const [left, right] = [(measured[place - 1] ?? commit) + 0.5, commit - 0.5];
      return right > left ? `M${x(left).toFixed(1)} ${TOP}V${BOTTOM}H${x(right).toFixed(1)}V${TOP}` : [];
    })
    .join('');
}

function Dates({ data, x }: { data: TrendData; x: CommitScale }) {
  const [[start = 0, end = 0], [left = 0, right = 0]] = [x.domain(), x.range()];
  const count = Math.max(1, Math.floor((right - left) / DATE_WIDTH));
  const labels = Array.from({ length: count + 1 }, (_, tick) => {
    const commit = data.commits[Math.round(start + 0.5 + ((end - start - 1) * tick) / count)];
    return dayOf(commit) || shortCommit(commit?.id ?? '');
  });
  return (
    <>
      {labels.map(
        (label, tick) =>
          label !== labels[tick - 1] && (
            <text
              x={left + ((right - left) * tick) / count}
              y={HEIGHT - 4}
              text-anchor={tick === 0 ? 'start' : tick === count ? 'end' : 'middle'}
            >
              {label}
            </text>
          ),
      )}
    </>
  );
}

export function Plot(props: { data: TrendData; workload: PageWorkload; chart: Chart; x: CommitScale }) {
  const { data, workload, chart, x } = props;
  const [[start = 0], [left = 0, right = 0]] = [x.domain(), x.range()];
  const commitOf = (job: number) => workload.commits[job] ?? 0;
  const inView = (job: number) => commitOf(job) > start;
  const at = (job: number) => x(commitOf(job));
  const outliers = new Set(chart.outliers);
  const jobs = [...chart.values.keys()].filter((job) => chart.values[job] !== null && inView(job));
  const trusted = jobs.filter((job) => !outliers.has(job));
  const levels = chart.levels.filter(({ last }) => inView(last));
  const y = valueScale([...trusted.map((job) => chart.values[job] ?? 0), ...levels.flatMap(({ band }) => band)]);
  const pointOf = (job: number) => ({ x: at(job), y: y(chart.values[job] ?? 0) });
  const spans = levels.map(({ first, last, value, band: [low, high] }) => {
    const [from, to] = [Math.max(left, x(commitOf(first) - 0.5)), x(commitOf(last) + 0.5)];
    return { level: `M${from} ${y(value)}H${to}`, band: `M${from} ${y(low)}H${to}V${y(high)}H${from}` };
  });
  const changes = (list: PageWorkload['rocm']) =>
    list.slice(1).flatMap(([job]) => (inView(job) ? x(commitOf(job) - 0.5) : []));
  return (
    <>
      <path class="gaps" d={gaps(workload, jobs, x)} />
      {y.ticks(3).map((tick) => (
        <g transform={`translate(0 ${y(tick)})`}>
          <line class="grid" x1={left} x2={right} />
          <text x={left - 6} dy={4} text-anchor="end">
            {formatValue(tick, chart.unit)}
          </text>
        </g>
      ))}
      <path class="band" d={spans.map(({ band }) => band).join('')} />
      <path class="rocm" d={marks(changes(workload.rocm), ` ${TOP}V${BOTTOM}`)} />
      <path class="cards" d={marks(changes(workload.cards), ` ${BOTTOM}v7`)} />
      <path class="accepted" d={marks(workload.accepted.filter(inView).map(at), ` ${BOTTOM - 8}m-4 0 3 4 6-9`)} />
      <path class={jobs.length > (right - left) / 3 ? 'dots dense' : 'dots'} d={dots(trusted.map(pointOf))} />
      <path class="level-line" d={spans.map(({ level }) => level).join('')} />
      <path
        class="cross"
        d={jobs.flatMap((job) => (outliers.has(job) ? `M${at(job)} ${pointOf(job).y}m-3-3 6 6m0-6-6 6` : [])).join('')}
      />
      {chart.levels.map(({ first, value }, place) => {
        const before = chart.levels[place - 1];
        if (!before || !inView(first)) return null;
        const direction = directionOf(chart, before.value, value);
        return (
          <a
            class={`step-link ${direction}`}
            href={rangeUrl(data, commitOf(before.last), commitOf(first))}
            tabindex={-1}
          >
            <path
              transform={`translate(${at(first)} 9)`}
              d={direction === 'slower' ? 'M0-7 7 5H-7Z' : 'M0 7 7-5H-7Z'}
            />
          </a>
        );
      })}
      <Dates data={data} x={x} />
    </>
  );
}
