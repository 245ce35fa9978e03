// A row for each workload: its first quantity, then and now.
import { scaleLinear } from 'd3-scale';
import { useState } from 'preact/hooks';
import { extent } from 'simple-statistics';
import { formatInteger, formatValue } from '../numbers.ts';
import { type Address, linkTo } from '../page/address.ts';
import { matching, Search } from '../page/controls.tsx';
import { Words } from '../page/words.tsx';
import { plainText } from '../phrase.ts';
import { levelChange } from './changes.ts';
import { directionOf, type Level, type PageWorkload } from './data.ts';
import { workloadAnchor } from './workload.tsx';

const PAGE_ROWS = 25;

function Sparkline({ levels }: { levels: Level[] }) {
  const x = scaleLinear([levels[0]?.first ?? 0, (levels.at(-1)?.last ?? 0) + 1], [0, 100]);
  const y = scaleLinear(extent(levels.flatMap(({ band }) => band)), [19, 1]);
  const corners = levels.map(({ first, last, value }) => `${x(first)} ${y(value)}H${x(last + 1)}`);
  return (
    <svg class="sparkline" viewBox="0 0 100 20" aria-hidden="true">
      <path d={`M${corners.join('L')}`} />
    </svg>
  );
}

function Row({ workload, last, address }: { workload: PageWorkload; last: number; address: Address }) {
  const { id, title, charts, commits, head } = workload;
  const [chart] = charts;
  const levels = chart?.levels.filter((level) => (commits[level.last] ?? 0) > head - last) ?? [];
  const [then, now] = [levels[0], levels.at(-1)];
  return (
    <tr>
      <td data-label="Workload">
        <a {...linkTo(workloadAnchor(workload), () => address.change({ workload: id }, 'jump'))}>
          <Words phrase={title} />
        </a>
      </td>
      <td data-label="Quantity">{chart && <Words phrase={chart.title} />}</td>
      <td class="number" data-label="Level">
        {!(chart && then && now) ? (
          'not measured'
        ) : then === now ? (
          formatValue(now.value, chart.unit)
        ) : (
          <b class={directionOf(chart, then.value, now.value)}>{levelChange(chart, then.value, now.value)}</b>
        )}
      </td>
      <td>{now && <Sparkline levels={levels} />}</td>
    </tr>
  );
}

export function Overview(props: { workloads: PageWorkload[]; last: number; address: Address; live: boolean }) {
  const { workloads, last, address, live } = props;
  const [limit, setLimit] = useState(PAGE_ROWS);
  const query = address.get('search') ?? '';
  const found = matching(workloads, query, ({ title }) => plainText(title));
  const rest = found.length - limit;
  return (
    <section>
      <div class="bar">
        <h2>Workloads</h2>
        <output>{`${formatInteger(found.length)} of ${formatInteger(workloads.length)}`}</output>
        {live && (
          <Search label="Search workloads" query={query} onSearch={(search) => address.change({ search }, 'replace')} />
        )}
      </div>
      <table class="overview stacked">
        <thead>
          <tr>
            <th>Workload</th>
            <th>Quantity</th>
            <th class="number">Level</th>
            <th />
          </tr>
        </thead>
        <tbody>
          {found.slice(0, limit).map((workload) => (
            <Row workload={workload} last={last} address={address} />
          ))}
        </tbody>
      </table>
      {live && rest > 0 && (
        <button type="button" class="boxed more" onClick={() => setLimit(2 * limit)}>
          Show {formatInteger(Math.min(limit, rest))} more
        </button>
      )}
    </section>
  );
}
