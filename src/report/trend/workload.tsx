// One workload: what changed, and a chart for each quantity, with one cursor through them all.
import { useMemo, useState } from 'preact/hooks';
import { maxBy } from '../../collections.ts';
import { formatInteger, formatValue, plural } from '../numbers.ts';
import type { Address } from '../page/address.ts';
import { FullName, useWidth } from '../page/controls.tsx';
import { Words, WordTable } from '../page/words.tsx';
import { joinPhrases, type Phrase, plainText } from '../phrase.ts';
import { changesTable, rangePhrase } from './changes.ts';
import { type Chart, dayOf, type PageWorkload, type TrendData, UNTIMED, valueAt } from './data.ts';
import { BOTTOM, commitScale, HEIGHT, Plot, TOP } from './plot.tsx';

export const workloadAnchor = ({ id }: PageWorkload) => `workload=${id}`;

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

function jobPhrase(data: TrendData, { commits, rocm, cards, accepted }: PageWorkload, job: number): Phrase {
  const commit = commits[job] ?? 0;
  const [version, card] = [valueAt(rocm, job), valueAt(cards, job)];
  const facts = [
    dayOf(data.commits[commit]),
    version && `ROCm ${version}`,
    card && `card ${card}`,
    accepted.includes(job) && 'accepted',
  ];
  return joinPhrases(
    [rangePhrase(data, commit - 1, commit), ...facts.flatMap((fact) => (fact ? [[fact]] : []))],
    ' · ',
  );
}

function reading({ values, outliers, unit }: Chart, job: number): string {
  const value = values[job] ?? undefined;
  if (value === undefined) return 'not measured';
  return formatValue(value, unit) + (outliers.includes(job) ? ', disturbed' : '');
}

interface Props {
  data: TrendData;
  workload: PageWorkload;
  /** How many commits to draw, back from the newest. */
  last: number;
  address: Address;
  live: boolean;
}

export function Workload({ data, workload, last, address, live }: Props) {
  const { commits, head, charts } = workload;
  const { box, width } = useWidth();
  const start = Math.max(commits[0] ?? 0, head + 1 - last);
  const { x, plots, changes, jobs } = useMemo(() => {
    const x = commitScale(workload, start, width);
    return {
      x,
      plots: charts.map((chart) => <Plot data={data} workload={workload} chart={chart} x={x} />),
      changes: <WordTable table={changesTable(data, workload, start)} class="changes stacked" />,
      jobs: [...commits.keys()].filter((job) => (commits[job] ?? 0) >= start),
    };
  }, [data, workload, start, width]);

  const [hovered, setHovered] = useState<number>();
  const idAt = (job: number) => data.commits[commits[job] ?? 0]?.id;
  const pinned = address.get('commit');
  const cursor = hovered ?? jobs.findLast((job) => idAt(job) === pinned) ?? jobs.at(-1);
  const pin = (job: number | undefined) => {
    setHovered(job);
    if (job !== undefined) address.change({ commit: idAt(job) }, 'replace');
  };
  const under = (event: MouseEvent & { currentTarget: Element }) => {
    const commit = x.invert(event.clientX - event.currentTarget.getBoundingClientRect().left);
    return maxBy(jobs, (job) => -Math.abs((commits[job] ?? 0) - commit));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined || cursor === undefined || event.altKey) return;
    event.preventDefault();
    pin(jobs[Math.max(0, Math.min(jobs.length - 1, jobs.indexOf(cursor) + step))]);
  };
  const measured = new Set(jobs.map((job) => commits[job])).size;
  return (
    <article id={workloadAnchor(workload)} ref={box}>
      <h2>
        <Words phrase={workload.title} />
      </h2>
      <p class="note">{`Measured at ${formatInteger(measured)} of the last ${plural(head + 1 - start, 'commit')}.`}</p>
      {charts.length === 0 && <p>{UNTIMED}</p>}
      {changes}
      {cursor !== undefined && (
        <>
          <p class="at-cursor">
            <Words phrase={jobPhrase(data, workload, cursor)} />
          </p>
          {charts.map((chart, place) => (
            <figure>
              <figcaption>
                {chart.fullName ? (
                  <details>
                    <summary>
                      <Words phrase={chart.title} />
                    </summary>
                    <FullName name={chart.fullName} live={live} />
                  </details>
                ) : (
                  <b>
                    <Words phrase={chart.title} />
                  </b>
                )}
                <span class="number">{reading(chart, cursor)}</span>
              </figcaption>
              <div
                class="scroll"
                role="slider"
                tabIndex={0}
                aria-label={`Commit in the chart of ${plainText(chart.title)}`}
                aria-valuemin={jobs[0]}
                aria-valuemax={jobs.at(-1)}
                aria-valuenow={cursor}
                aria-valuetext={`${idAt(cursor)}: ${reading(chart, cursor)}`}
                onMouseMove={(event) => setHovered(under(event))}
                onMouseLeave={() => setHovered(undefined)}
                onClick={(event) => pin(under(event))}
                onKeyDown={onKeyDown}
              >
                <svg
                  class={live ? 'chart trend' : 'chart trend fixed'}
                  viewBox={`0 0 ${width} ${HEIGHT}`}
                  aria-hidden="true"
                >
                  <path class="cursor" d={`M${x(commits[cursor] ?? 0)} ${TOP}V${BOTTOM}`} />
                  {plots[place]}
                </svg>
              </div>
            </figure>
          ))}
        </>
      )}
    </article>
  );
}
