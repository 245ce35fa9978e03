// Every metric and counter of one kernel, per call, before and after.
import { describeQuantity } from '../../../metrics/catalog.ts';
import { counterUnit } from '../../counter-units.ts';
import { formatChange, formatValue } from '../../numbers.ts';
import { BORROWED_MARK, BORROWED_NOTE } from '../../wording/roof.ts';
import type { PageKernel } from '../data.ts';
import { useScope } from '../scope.ts';

/** Only draws the eye. Whether a change matters is for the findings to say. */
const NOTABLE_CHANGE = 0.05;

interface Figure {
  name: string;
  old?: number;
  now?: number;
}

const changeOf = ({ old, now }: Figure) => (old === undefined || now === undefined || old === now ? 0 : now / old - 1);
const isNotable = (figure: Figure) => Math.abs(changeOf(figure)) >= NOTABLE_CHANGE;
const isZero = ({ old, now }: Figure) => !old && !now;
const capitalised = (text: string) => (/^v[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));

interface Props {
  kernel: PageKernel;
  title: string;
  figures: Figure[];
  open?: boolean;
  /** Counters go by their own names. */
  raw?: boolean;
}

function FigureTable({ kernel: { before, after, fromBaseline }, title, figures, open, raw }: Props) {
  if (figures.length === 0) return null;
  const row = (figure: Figure) => {
    const { name, old, now } = figure;
    const { label, unit } = describeQuantity(name);
    const change = changeOf(figure);
    return (
      <tr class={isZero(figure) ? 'zero' : raw && isNotable(figure) ? 'notable' : undefined}>
        {raw ? (
          <td>
            <span class="counter">{name}</span> <small>{counterUnit(name)}</small>
          </td>
        ) : (
          <td title={name}>{capitalised(label)}</td>
        )}
        {before && <td>{formatValue(old, unit)}</td>}
        {after && <td>{formatValue(now, unit) + (fromBaseline?.includes(name) ? BORROWED_MARK : '')}</td>}
        {before && after && <td>{change === 0 ? '' : old === 0 ? 'from 0' : formatChange(change)}</td>}
      </tr>
    );
  };
  return (
    <details open={open}>
      <summary>{`${title} (${figures.length})`}</summary>
      <div class="scroll">
        <table class="figures">
          <thead>
            <tr>
              <th>Per call</th>
              {before && <th>Baseline</th>}
              {after && <th>{before ? 'Candidate' : 'Value'}</th>}
              {before && after && <th>Change</th>}
            </tr>
          </thead>
          <tbody>{figures.map(row)}</tbody>
        </table>
      </div>
    </details>
  );
}

export function FigureTables({ kernel }: { kernel: PageKernel }) {
  const { section, read } = useScope();
  // Most kernels use one or two precisions, so zeros go last.
  const known = (names: string[]) =>
    names
      .map((name) => ({ name, old: read(kernel.place, 'before', name), now: read(kernel.place, 'after', name) }))
      .filter(({ old, now }) => (old ?? now) !== undefined)
      .sort((a, b) => Number(isZero(a)) - Number(isZero(b)));
  const metrics = known(section.figures.metrics);
  const moved = metrics.filter(isNotable);
  const others = metrics.filter((figure) => !isNotable(figure));
  return (
    <div>
      <FigureTable
        kernel={kernel}
        title={`Metrics that moved by ${100 * NOTABLE_CHANGE}% or more`}
        figures={moved}
        open
      />
      <FigureTable
        kernel={kernel}
        title={moved.length > 0 ? 'Other metrics' : 'Metrics'}
        figures={others}
        open={!kernel.before}
      />
      <FigureTable kernel={kernel} title="Counters" figures={known(section.figures.counters)} raw />
      {Boolean(kernel.fromBaseline?.length) && <p class="note">{BORROWED_NOTE}.</p>}
    </div>
  );
}
