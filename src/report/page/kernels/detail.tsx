// All that is known of one kernel.
import { formatFraction } from '../../numbers.ts';
import { plainText } from '../../phrase.ts';
import { changePhrase } from '../../wording/findings.ts';
import { INTERVAL_NOTE } from '../../wording/interval.ts';
import { usageTables } from '../../wording/usage.ts';
import { FullName } from '../controls.tsx';
import type { PageKernel } from '../data.ts';
import { useScope } from '../scope.ts';
import { Remarks, Words, WordTable } from '../words.tsx';
import { CeilingBars } from './ceiling-bars.tsx';
import { KernelCode } from './code.tsx';
import { FigureTables } from './figure-tables.tsx';
import { HistoryChart, RunsChart } from './time-charts.tsx';

export function KernelDetail({ kernel }: { kernel: PageKernel }) {
  const { name, formerName, before, after, time, history, judgedShapes, code } = kernel;
  const { live } = useScope();
  const inRow = plainText(kernel.flag?.phrase ?? []);
  const limits = [...new Set([before?.occupancyLimit, after?.occupancyLimit].filter(Boolean))];
  return (
    <div class="kernel">
      <FullName name={name} live={live} />
      {formerName && <pre class="full-name">{`In the baseline: ${formerName}`}</pre>}
      <Remarks remarks={kernel.remarks?.filter(({ phrase }) => plainText(phrase) !== inRow)} />
      <div class="panels">
        <div>
          {time && (
            <>
              <h3>Time per call in each run</h3>
              <RunsChart before={time.beforeRuns} after={time.afterRuns} />
              <p class="note">
                <Words phrase={changePhrase(time)} /> after warm-up. A slowdown from {formatFraction(time.detectable)}{' '}
                would show. {time.interval && `${INTERVAL_NOTE}.`}
              </p>
            </>
          )}
          {history && <HistoryChart history={history} now={time?.after} />}
          <CeilingBars kernel={kernel} />
          {limits.length > 0 && (
            <p class="note">
              Occupancy {limits.length > 1 ? 'was' : 'is'} limited by {limits.join(', and now is by ')}.
            </p>
          )}
          {usageTables(after, before, {
            whole: time && after && { ...time, calls: after.calls },
            shapes: judgedShapes,
          }).map((table) => (
            <WordTable table={table} />
          ))}
        </div>
        <FigureTables kernel={kernel} />
      </div>
      {code && <KernelCode code={code} />}
    </div>
  );
}
