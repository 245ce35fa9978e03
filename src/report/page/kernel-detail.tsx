// All that is known of one kernel.
import { describeQuantity } from '../../metrics/catalog.ts';
import { formatChange, formatFraction, formatValue } from '../numbers.ts';
import { changePhrase } from '../wording/findings.ts';
import { BORROWED_MARK, BORROWED_NOTE } from '../wording/kernels.ts';
import { usageTables } from '../wording/usage.ts';
import { CeilingBars } from './ceiling-bars.tsx';
import type { PageKernel } from './data.ts';
import { useScope } from './scope.ts';
import { HistoryChart, RunsChart } from './time-charts.tsx';
import { Remarks, Words, WordTable } from './words.tsx';

/** Only draws the eye. Whether a change matters is for the findings to say. */
const NOTABLE_CHANGE = 0.05;

const capitalised = (text: string) => (/^v[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));

function Figures({ kernel, title, names, raw }: { kernel: PageKernel; title: string; names: string[]; raw?: boolean }) {
  const { read } = useScope();
  const { place, before, after, fromBaseline } = kernel;
  const rows = names
    .map((name) => ({ name, old: read(place, 'before', name), now: read(place, 'after', name) }))
    .filter(({ old, now }) => (old ?? now) !== undefined);
  if (rows.length === 0) return null;
  const compared = before && after;
  const row = ({ name, old, now }: (typeof rows)[number]) => {
    const { label, unit } = describeQuantity(name);
    const change = old && now !== undefined ? now / old - 1 : undefined;
    const fromZero = old === 0 && now;
    const notable = fromZero || Math.abs(change ?? 0) >= NOTABLE_CHANGE;
    return (
      <tr class={notable ? 'notable' : old || now ? undefined : 'zero'}>
        <td title={name}>{raw ? <code>{name}</code> : capitalised(label)}</td>
        {before && <td class="number">{formatValue(old, unit)}</td>}
        {after && (
          <td class="number">{formatValue(now, unit) + (fromBaseline?.includes(name) ? BORROWED_MARK : '')}</td>
        )}
        {compared && <td class="number">{fromZero ? 'from 0' : change ? formatChange(change) : ''}</td>}
      </tr>
    );
  };
  // Most kernels use one or two precisions, so zeros go last.
  const isZero = ({ old, now }: (typeof rows)[number]) => Number(!old && !now);
  return (
    <details open={!raw}>
      <summary>{`${title} per call (${rows.length})`}</summary>
      <div class="scroll">
        <table class="figures">
          <thead>
            <tr>
              <th>Name</th>
              {before && <th class="number">Baseline</th>}
              {after && <th class="number">{before ? 'Candidate' : 'Value'}</th>}
              {compared && <th class="number">Change</th>}
            </tr>
          </thead>
          <tbody>{rows.sort((a, b) => isZero(a) - isZero(b)).map(row)}</tbody>
        </table>
      </div>
    </details>
  );
}

export function KernelDetail({ kernel }: { kernel: PageKernel }) {
  const { metrics, counters } = useScope().section.figures;
  const { name, formerName, before, after, time, history, fromBaseline } = kernel;
  const limits = [...new Set([before?.occupancyLimit, after?.occupancyLimit].filter(Boolean))];
  return (
    <div class="kernel">
      <pre class="full-name">{name}</pre>
      {formerName && <pre class="full-name">{`In the baseline: ${formerName}`}</pre>}
      <Remarks remarks={kernel.remarks} />
      <div class="panels">
        <div>
          {time && (
            <>
              <h3>Time per call in each run</h3>
              <RunsChart before={time.beforeRuns} after={time.afterRuns} />
              <p class="note">
                <Words phrase={changePhrase(time)} /> after warm-up. A slowdown from {formatFraction(time.detectable)}{' '}
                would show.
              </p>
            </>
          )}
          {history && <HistoryChart history={history} now={time?.after} />}
          <CeilingBars kernel={kernel} />
          {limits.length > 0 && <p class="note">Occupancy is limited by {limits.join(', and now by ')}.</p>}
          {usageTables(after, before).map((table) => (
            <WordTable table={table} />
          ))}
        </div>
        <div>
          <Figures kernel={kernel} title="Metrics" names={metrics} />
          {fromBaseline && fromBaseline.length > 0 && <p class="note">{BORROWED_NOTE}.</p>}
          <Figures kernel={kernel} title="Counters" names={counters} raw />
        </div>
      </div>
    </div>
  );
}
