// The whole trend page.
import { useLayoutEffect } from 'preact/hooks';
import { formatInteger, plural } from '../numbers.ts';
import { useAddress } from '../page/address.ts';
import { Choice } from '../page/controls.tsx';
import { Remarks } from '../page/words.tsx';
import type { TrendData } from './data.ts';
import { Overview } from './overview.tsx';
import { Workload, workloadAnchor } from './workload.tsx';

const SPANS = [30, 100, 300, 1000, 3000];
/** Until one is chosen, this many workloads have their charts drawn. */
const OPEN_WORKLOADS = 4;

/** By the class of each mark: a sample of it, and its meaning. */
const LEGEND = {
  dots: ['M4 7h0m8 2h0', 'a job'],
  'level-line': ['M0 8H16', 'its level'],
  band: ['M0 3H16V13H0', 'noise'],
  'step-link slower': ['M8 1 15 13H1Z', 'a step for the worse'],
  'step-link faster': ['M8 15 15 3H1Z', 'for the better'],
  accepted: ['M3 9l3 4 6-9', 'accepted'],
  rocm: ['M8 0V16', 'another ROCm'],
  cards: ['M8 5v7', 'another card'],
  cross: ['M5 5l6 6m0-6-6 6', 'disturbed'],
  gaps: ['M2 0V16H14V0', 'not measured'],
};

export function TrendPage({ data, live }: { data: TrendData; live: boolean }) {
  const { workloads, commits, warnings } = data;
  const address = useAddress(live);
  const spans = SPANS.filter((span) => span < commits.length);
  const last = spans.find((span) => `${span}` === address.get('last')) ?? commits.length;
  const chosen = workloads.find(({ id }) => id === address.get('workload'));
  const shown = chosen ? [chosen] : workloads.slice(0, OPEN_WORKLOADS);
  useLayoutEffect(() => {
    if (chosen) requestAnimationFrame(() => document.getElementById(workloadAnchor(chosen))?.scrollIntoView());
  }, [address.arrivals]);
  const spanLabel = (span: number) => (span < commits.length ? `the last ${formatInteger(span)}` : 'all');
  return (
    <>
      <header class="verdict">
        <div class="bar">
          <h1>Trends</h1>
          {live && spans.length > 0 && (
            <Choice
              label="Commits"
              options={[...spans, commits.length].map(spanLabel)}
              chosen={spanLabel(last)}
              onChoose={(place) => address.change({ last: spans[place]?.toString() })}
            />
          )}
        </div>
        <p class="facts">
          {`${plural(workloads.length, 'workload')} over ${plural(commits.length, 'commit')}. `}A kernel's time is per
          call, after warm-up.
        </p>
        <p class="note signs">
          {Object.entries(LEGEND).map(([name, [shape, meaning]]) => (
            <span>
              <svg viewBox="0 0 16 16" aria-hidden="true">
                <path class={name} d={shape} />
              </svg>
              {meaning}
            </span>
          ))}
        </p>
        <Remarks remarks={warnings.map((warning) => ({ level: 'warn', phrase: [warning] }))} />
      </header>
      {workloads.length > 1 && <Overview workloads={workloads} last={last} address={address} live={live} />}
      {shown.map((workload) => (
        <Workload key={workload.id} data={data} workload={workload} last={last} address={address} live={live} />
      ))}
      <footer>
        {!chosen && workloads.length > shown.length && 'Choose a workload in the table for its charts. '}
        Made by rocprof-gate.{live ? '' : ' Choosing a workload or a span of commits needs scripts.'}
      </footer>
    </>
  );
}
