// The columns of the kernel table: what each shows, and what it sorts by.
import type { ComponentChildren } from 'preact';
import { formatChange, formatFraction, formatPair, formatValue } from '../numbers.ts';
import { limiterLabel, timePerCall } from '../wording/kernels.ts';
import { hasMoved, type PageKernel } from './data.ts';
import type { ReadFigure } from './figures.ts';

export interface KernelColumn {
  title: string;
  /** `number` aligns right, and `wide` is left out on a phone. */
  class?: string;
  cell: (kernel: PageKernel) => ComponentChildren;
  /** Undefined where the kernel has nothing in this column. */
  key: (kernel: PageKernel, read: ReadFigure) => number | string | undefined;
}

/** Each has a shape of its own, so that no status rests on colour. */
export const STATUS_SIGNS = {
  slower: '▲',
  unsure: '◆',
  faster: '▼',
  unchanged: '',
  new: '+',
  removed: '−',
  unjudged: '',
};

const timeOf = ({ time, after, before }: PageKernel) => time?.after ?? timePerCall(after ?? before);

export const NAME_COLUMN: KernelColumn = {
  title: 'Kernel',
  cell: ({ shortName }) => <code>{shortName}</code>,
  key: ({ shortName }) => shortName.toLowerCase(),
};

export const STATUS_COLUMN: KernelColumn = {
  title: 'Status',
  class: 'wide',
  cell: ({ status }) => <span class={status}>{status === 'unjudged' ? 'not judged' : status}</span>,
  key: ({ status }) => Object.keys(STATUS_SIGNS).reverse().indexOf(status),
};

export const FIGURE_COLUMNS: KernelColumn[] = [
  {
    title: 'Calls',
    class: 'number wide',
    cell: ({ before, after }) =>
      formatPair(before?.calls === after?.calls ? undefined : before?.calls, after?.calls, 'count'),
    key: ({ before, after }) => (after ?? before)?.calls,
  },
  {
    title: 'Time per call',
    class: 'number',
    cell: (kernel) =>
      formatPair(kernel.time?.before ?? (kernel.after && timePerCall(kernel.before)), timeOf(kernel), 'ns'),
    key: timeOf,
  },
  {
    title: 'Change',
    class: 'number',
    cell: (kernel) => {
      const { status, time } = kernel;
      const text = time ? formatChange(time.change) : status === 'new' || status === 'removed' ? status : '';
      return hasMoved(kernel) ? <b class={status}>{`${STATUS_SIGNS[status]} ${text}`}</b> : text;
    },
    key: ({ time }) => time?.change,
  },
  {
    title: 'Time in all',
    class: 'number wide',
    cell: ({ after }) => formatValue(after?.totalNs, 'ns'),
    key: ({ after }) => after?.totalNs,
  },
  {
    title: 'Share',
    class: 'number share',
    cell: ({ after }) =>
      after?.share !== undefined && (
        <span style={`--share:${(100 * after.share).toFixed(1)}%`}>{formatFraction(after.share)}</span>
      ),
    key: ({ after }) => after?.share,
  },
  {
    title: 'Of roof',
    class: 'number wide',
    cell: ({ roof }) => roof,
    key: ({ place }, read) => read(place, 'after', 'percentOfRoof'),
  },
  {
    title: 'Nearest roof',
    class: 'wide',
    cell: ({ after }) => limiterLabel(after?.limiter),
    key: ({ after }) => after?.limiter,
  },
];

export interface Sort {
  column: KernelColumn;
  descending: boolean;
}

export function sorted(kernels: PageKernel[], { column, descending }: Sort, read: ReadFigure): PageKernel[] {
  const keyed = kernels.map((kernel) => ({ kernel, key: column.key(kernel, read) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return a === b ? 0 : a < b === descending ? 1 : -1;
  });
  return keyed.map(({ kernel }) => kernel);
}
